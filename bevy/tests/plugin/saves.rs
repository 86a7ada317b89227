use bevy::ecs::entity::{EntityHashMap, MapEntities};
use bevy::world_serialization::{DynamicWorldBuilder, serde::WorldDeserializer};
use serde::de::DeserializeSeed;

use super::*;

impl Game {
    pub fn save(&mut self, entities: &[Entity]) -> String {
        self.try_save(entities).unwrap()
    }

    fn try_save(&mut self, entities: &[Entity]) -> ron::Result<String> {
        let registry = self.world().resource::<AppTypeRegistry>().clone();
        let registry = registry.read();
        let builder = DynamicWorldBuilder::from_world(self.world(), &registry);
        let builder = builder
            .allow_component::<Transform>()
            .allow_component::<Motions>()
            .allow_component::<ScenePlayer>();
        builder.extract_entities(entities.iter().copied()).build().serialize(&registry)
    }

    /// Loads a save among other entities, and gives the new entities in the order of the old.
    pub fn load(&mut self, text: &str) -> Vec<Entity> {
        self.world().spawn_batch([Transform::IDENTITY; 9]).count();
        let (registry, mut server) = (
            self.world().resource::<AppTypeRegistry>().clone(),
            self.world().resource::<AssetServer>().clone(),
        );
        let reader =
            WorldDeserializer { type_registry: &registry.read(), load_from_path: &mut server };
        let saved = reader.deserialize(&mut ron::Deserializer::from_str(text).unwrap()).unwrap();
        let mut map = EntityHashMap::default();
        saved.write_to_world(self.world(), &mut map).unwrap();
        let mut pairs = Vec::from_iter(map);
        pairs.sort_by_key(|(old, _)| old.index_u32());
        pairs.into_iter().map(|(_, new)| new).collect()
    }
}

fn new_game() -> Game {
    let mut game = Game::new();
    game.0.register_type::<Transform>();
    game
}

/// A leader, and an entity for each built-in way.
fn level(game: &mut Game) -> Vec<Entity> {
    let (far, timed) =
        (vec3(9.0, 4.0, 0.0), || Transition::new(0.9, Easing::BackOut).with_delay(0.1));
    let leader = game.spawn(x_to(30.0, 3.0));
    let animations = [
        TRANSLATION.tween_to(far, 1.0, EaseFunction::BounceOut),
        TRANSLATION.to(far, spring()),
        ANGLE.to(9.0, timed()),
        TRANSFORM.tween_to(
            Transform::from_translation(far).looking_at(Vec3::Z, Vec3::Y),
            1.0,
            Easing::Cosine,
        ),
        TRANSLATION.follow(leader, spring()),
        TRANSLATION.follow(leader, timed()),
        x_to(3.0, 0.2).then(SCALE.to(far, timed()).yoyo()).then(x_to(1.0, 0.1)).repeat(2),
        SCALE.of(leader).tween_to(far, 1.0, Easing::Linear).delay(0.5),
        x_to(5.0, 0.1).tag(5_u16),
    ];
    let all = Vec::from_iter([leader].into_iter().chain(animations.map(|it| game.spawn(it))));
    game.animate(all[2], x_to(-5.0, 0.3).queued());
    all
}

fn assert_alike((game, entities): (&mut Game, &[Entity]), (other, twins): (&mut Game, &[Entity])) {
    assert_eq!(entities.len(), twins.len());
    for _ in 0..20 {
        game.run(1, 150);
        other.run(1, 150);
        for (index, (&entity, &twin)) in entities.iter().zip(twins).enumerate() {
            let [a, b] = [game.get::<Transform>(entity), other.get(twin)].map(|it| it.to_matrix());
            assert!(a.abs_diff_eq(b, 1e-4), "entity {index}: {a} and {b}");
        }
    }
}

#[test]
fn every_built_in_way_goes_on_after_loading_whenever_it_is_saved() {
    for frames in [0, 1, 2, 5] {
        let [mut game, mut loaded] = [(); 2].map(|()| new_game());
        let entities = level(&mut game);
        game.run(frames, 150);
        let twins = loaded.load(&game.save(&entities));
        assert_alike((&mut game, &entities), (&mut loaded, &twins));
    }
}

#[test]
fn the_first_form_of_a_save_goes_on_as_the_same_motions() {
    let [mut game, mut loaded] = [(); 2].map(|()| new_game());
    let entities = level(&mut game);
    game.run(2, 150);
    let twins = loaded.load(include_str!("../golden/world-v1.ron"));
    assert_alike((&mut game, &entities), (&mut loaded, &twins));
}

#[test]
fn a_clone_goes_on_too_and_keeps_its_ending() {
    let mut game = new_game();
    game.record::<Arrived<u8>>();
    let mut entities = level(&mut game);
    entities.push(
        game.spawn(field!(Transform, translation.y).tween_to(3.0, 1.0, |x: f32| x * x).tag(1_u8)),
    );
    game.run(2, 150);
    let twins = Vec::from_iter(
        entities[1..].iter().map(|&it| game.world().entity_mut(it).clone_and_spawn()),
    );
    game.run(9, 150);
    entities[1..]
        .iter()
        .zip(twins)
        .for_each(|(&it, twin)| assert_near(game.pose(it), game.pose(twin)));
    assert_eq!(game.heard(|_: &Arrived<u8>| ()).len(), 2);
}

#[test]
fn what_cannot_be_saved_stops_where_it_is_and_what_has_arrived_stays_quiet() {
    let [mut game, mut loaded] = [(); 2].map(|()| new_game());
    loaded.record::<Arrived>();
    let animations = [
        TRANSLATION.play(slide()),
        TRANSLATION.tween_to(Vec3::X * 10.0, 1.0, |x: f32| x),
        TRANSLATION.overlay(slide(), |at, by| at + by),
        x_to(2.5, 0.1),
        x_to(1.0, 0.5).despawn_on_arrival(),
    ];
    let entities = animations.map(|it| game.spawn(it));
    game.run(1, 250);
    let twins = loaded.load(&game.save(&entities));
    loaded.run(9, 250);
    assert!(twins[..4].iter().all(|&it| loaded.at(it).x == 2.5 && loaded.motions(it).arrived()));
    assert_eq!(loaded.heard(|it: &Arrived| it.entity), [(250, twins[4])]);
    assert!(loaded.world().get_entity(twins[4]).is_err());
}

#[test]
fn tags_and_new_targets_are_kept_by_a_save() {
    #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize, MapEntities)]
    struct Dealt(#[entities] Entity, u32);
    Animation::register_tag::<Dealt>("dealt");

    let [mut game, mut loaded] = [(); 2].map(|()| new_game());
    loaded.record::<Arrived<Dealt>>();
    loaded.record::<Arrived<u8>>();
    let player = game.spawn(x_to(1.0, 0.5).tag(1_u8));
    let card = game.spawn(x_to(1.0, 0.75).tag(2_u8).then(x_to(2.0, 0.25)).tag(Dealt(player, 7)));
    game.animate(player, x_to(2.0, 1.0).tag(3_u8).queued());
    game.run(1, 250);
    assert!(game.world().get_mut::<Motions>(card).unwrap().set_target(TRANSLATION, Vec3::Y));
    let twins = loaded.load(&game.save(&[player, card]));
    loaded.run(9, 250);
    assert_eq!(loaded.heard(|it: &Arrived<u8>| it.tag), [(250, 1), (500, 2), (1250, 3)]);
    assert_eq!(loaded.heard(|it: &Arrived<Dealt>| it.tag.clone()), [(750, Dealt(twins[0], 7))]);
    assert_eq!(loaded.at(twins[1]), Vec3::Y);
}

#[test]
fn a_tag_that_could_not_be_loaded_is_refused_when_it_is_saved() {
    #[derive(Clone)]
    struct Unknown;
    let mut game = new_game();
    let card = game.spawn(x_to(1.0, 0.5).tag(Unknown));
    let player = game.world().spawn(ScenePlayer::default().tag(Unknown)).id();
    for entity in [card, player] {
        let refusal = game.try_save(&[entity]).unwrap_err().to_string();
        assert!(refusal.contains("Unknown") && refusal.contains("register_tag"), "{refusal}");
    }
}
