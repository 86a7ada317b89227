use bevy::reflect::GetPath;

use super::*;

#[test]
fn an_inspector_reads_and_edits_an_animation() {
    let mut game = Game::new();
    let ship = game.spawn(field!(Transform, translation.x).tween_to(10.0, 1.0, Easing::Linear));
    game.run(1, 250);
    let registry = game.world().resource::<AppTypeRegistry>().clone();
    let component = registry
        .read()
        .get_type_data::<ReflectComponent>(std::any::TypeId::of::<Motions>())
        .unwrap()
        .clone();
    let mut motions = component.reflect_mut(game.world().entity_mut(ship)).unwrap();
    assert_eq!(motions.path::<&str>("animations[0].field"), Ok(&"translation.x"));
    assert_eq!(motions.path::<bool>("animations[0].arrived"), Ok(&false));
    *motions.path_mut("animations[0].speed").unwrap() = 2.0_f64;
    *motions.path_mut("animations[0].clock").unwrap() = Clock::Real;
    game.world().resource_mut::<Time<Virtual>>().pause();
    game.run(1, 0);
    game.run(1, 250);
    assert_eq!(game.at(ship).x, 7.5);
}

#[test]
fn a_cloned_entity_stands_still_if_its_motion_cannot_be_copied() {
    let mut game = Game::new();
    let ship = game.spawn(TRANSLATION.play(slide()));
    game.run(1, 250);
    let twin = game.world().entity_mut(ship).clone_and_spawn();
    game.run(1, 250);
    assert_eq!([game.at(ship).x, game.at(twin).x], [5.0, 2.5]);
}
