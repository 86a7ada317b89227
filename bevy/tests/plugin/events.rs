use super::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Tag {
    Docked,
    Grown,
}

fn tags(game: &Game) -> Vec<(u128, Tag)> {
    game.heard(|arrived: &Arrived<Tag>| arrived.tag)
}

#[test]
fn an_arrival_is_told_once_on_its_frame_and_again_after_a_new_target() {
    let mut game = Game::new();
    game.record::<Arrived<Tag>>();
    let ship = game.spawn(TRANSLATION.play(slide()).tag(Tag::Docked));
    game.animate(ship, SCALE.to(Vec3::ONE, Transition::INSTANT).tag(Tag::Grown));
    game.run(100, 20);
    assert!(game.motions(ship).arrived());
    assert!(
        game.motions(ship).set_target(TRANSLATION, Vec3::ZERO) && !game.motions(ship).arrived()
    );
    game.run(100, 20);
    assert_eq!(tags(&game), [(20, Tag::Grown), (1000, Tag::Docked), (3000, Tag::Docked)]);
}

#[test]
fn an_entity_is_despawned_after_its_observers_have_seen_the_last_values() {
    let mut game = Game::new();
    game.record::<Arrived<Tag>>();
    let ship = game.spawn(TRANSLATION.play(slide()).tag(Tag::Docked).despawn_on_arrival());
    game.animate(ship, SCALE.play(slide()).tag(Tag::Grown).despawn_on_arrival());
    let flame = game.world().spawn(ChildOf(ship)).id();
    game.0.add_observer(|arrived: On<Arrived<Tag>>, poses: Query<&Transform>| {
        let pose = poses.get(arrived.entity).unwrap();
        assert_eq!([pose.translation.x, pose.scale.x], [10.0; 2]);
    });
    game.run(5, 250);
    assert_eq!(tags(&game), [(1000, Tag::Docked), (1000, Tag::Grown)]);
    assert!([ship, flame].iter().all(|&entity| game.world().get_entity(entity).is_err()));
}

#[test]
fn an_observer_may_despawn_entities_that_arrive_on_the_same_frame() {
    let mut game = Game::new();
    game.record::<Arrived>();
    let ships = [(); 3].map(|()| game.spawn(TRANSLATION.play(slide()).despawn_on_arrival()));
    game.0.add_observer(move |_: On<Arrived>, mut commands: Commands| {
        ships.into_iter().for_each(|ship| commands.entity(ship).despawn());
    });
    game.run(5, 250);
    assert_eq!(game.heard(|_: &Arrived| ()).len(), 1);
}

#[test]
fn an_observer_starts_the_next_animation() {
    let mut game = Game::new();
    let ship = game.spawn(TRANSLATION.play(slide()).tag(Tag::Docked));
    game.world().entity_mut(ship).observe(|docked: On<Arrived<Tag>>, mut commands: Commands| {
        commands.entity(docked.entity).animate(TRANSLATION.tween_to(
            Vec3::ZERO,
            1.0,
            Easing::Linear,
        ));
    });
    game.run(5, 250);
    assert_eq!(game.at(ship).x, 7.5);
}

#[test]
fn cues_come_once_in_order_in_both_directions_and_on_a_skip() {
    type Walk = Playback<Tween<Vec3>, char>;
    let mut game = Game::new();
    game.record::<Cue<char>>();
    let walk: Walk =
        Playback::new(slide()).with_cues([(0.0, 'a'), (0.1, 'b'), (0.2, 'c'), (0.9, 'd')]).unwrap();
    let ship = game.spawn(TRANSLATION.play_with_cues(walk));
    let change = |change: fn(&mut Walk)| {
        move |world: &mut World| {
            change(world.get_mut::<Motions>(ship).unwrap().get_mut(TRANSLATION).unwrap())
        }
    };
    game.run_doing(250, change(|walk| _ = walk.set_speed(-0.5)));
    game.run_doing(200, change(|walk| _ = walk.set_speed(0.0)));
    game.run_doing(100, change(Walk::skip));
    assert_eq!(game.at(ship).x, 10.0);
    game.run(3, 100);
    let forward = |time, tag| (time, (tag, false));
    assert_eq!(
        game.heard(|cue: &Cue<char>| (cue.tag, cue.backward)),
        [
            forward(250, 'a'),
            forward(250, 'b'),
            forward(250, 'c'),
            (450, ('c', true)),
            forward(550, 'c'),
            forward(550, 'd')
        ]
    );
}
