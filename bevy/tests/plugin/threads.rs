use std::collections::HashSet;
use std::sync::{Arc, Mutex};
use std::thread;

use super::*;

#[test]
fn a_crowd_is_stepped_on_several_threads_and_arrives_in_the_order_of_its_entities() {
    let mut game = Game::new();
    game.record::<Arrived>();
    let threads = Arc::new(Mutex::new(HashSet::new()));
    let ships = Vec::from_iter((0..5000).map(|index| {
        let threads = threads.clone();
        let noting_its_thread = move |place: Vec3| {
            threads.lock().unwrap().insert(thread::current().id());
            place + Vec3::Y * index as f32
        };
        game.spawn(TRANSLATION.play(slide().map(noting_its_thread)))
    }));
    game.run(1, 0);
    threads.lock().unwrap().clear();

    // One thread can be done with a frame before the next has woken, but not with them all.
    game.run(100, 5);
    assert!(threads.lock().unwrap().len() > 1);
    for (index, &ship) in ships.iter().enumerate() {
        assert_near(game.at(ship), vec3(5.0, index as f32, 0.0));
    }
    game.run(3, 200);
    let arrivals = Vec::from_iter(
        game.heard(|arrived: &Arrived| arrived.entity).into_iter().map(|heard| heard.1),
    );
    assert!(arrivals.len() == ships.len() && arrivals.is_sorted_by_key(|ship| ship.index_u32()));
}

#[test]
fn any_component_is_written_on_several_threads() {
    #[derive(Component)]
    struct Writer(Option<thread::ThreadId>);
    let field =
        Field::<Writer, f32>::component("", |_| 0.0, |it, _| it.0 = Some(thread::current().id()));
    let mut game = Game::new();
    (0..5000).for_each(|_| {
        _ = game.world().spawn(Writer(None)).animate(field.tween_to(1.0, 9.0, Easing::Linear))
    });
    let mut threads = HashSet::new();
    for _ in 0..100 {
        game.run(1, 5);
        let world = game.world();
        threads.extend(world.query::<&Writer>().iter(world).filter_map(|it| it.0));
    }
    assert!(threads.len() > 1);
}
