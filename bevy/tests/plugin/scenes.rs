use std::path::Path;

use bevy::asset::io::memory::{Dir, MemoryAssetReader};
use bevy::asset::io::{AssetSourceBuilder, AssetSourceId};
use bevy::asset::{AssetLoadFailedEvent, LoadState};
use bevy::reflect::GetPath;

use super::*;

const DOOR: &str = r#"(
    tracks: { "door.x": (from: 0, to: 10, duration: 1) },
    cues: [(0.25, "creak"), (1, "slam")],
)"#;

/// A game whose assets are in memory.
struct Studio {
    game: Game,
    files: Dir,
}

impl Studio {
    fn new() -> Self {
        let (mut app, files) = (App::new(), Dir::default());
        let root = files.clone();
        let source =
            AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() }));
        app.register_asset_source(AssetSourceId::Default, source);
        let mut game = Game::with(app);
        game.record::<Cue>();
        game.record::<Arrived>();
        Self { game, files }
    }

    /// Writes a file and has it read, in frames that take no time.
    fn save(&mut self, path: &'static str, text: &str) -> Handle<SceneFile> {
        self.files.insert_asset_text(Path::new(path), text);
        let server = self.game.world().resource::<AssetServer>().clone();
        let mut loaded =
            self.game.world().resource::<Messages<AssetEvent<SceneFile>>>().get_cursor_current();
        let mut failed = self
            .game
            .world()
            .resource::<Messages<AssetLoadFailedEvent<SceneFile>>>()
            .get_cursor_current();
        let file = server
            .get_handle(path)
            .inspect(|_| server.reload(path))
            .unwrap_or_else(|| server.load(path));
        for _ in 0..10_000 {
            self.game.run(1, 0);
            let world = self.game.world();
            if loaded.read(world.resource()).any(|event| event.is_loaded_with_dependencies(&file))
                || failed.read(world.resource()).next().is_some()
            {
                return file;
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        panic!("{path} was never read");
    }

    /// A player, with a child of that name.
    fn stage(&mut self, player: ScenePlayer, name: &'static str) -> (Entity, Entity) {
        let player = self.game.world().spawn((player, Transform::IDENTITY)).id();
        let child =
            self.game.world().spawn((Name::new(name), Transform::IDENTITY, ChildOf(player))).id();
        self.game.run(1, 0);
        (player, child)
    }

    fn player(&mut self, entity: Entity) -> Mut<'_, ScenePlayer> {
        self.game.world().get_mut(entity).unwrap()
    }

    fn cues(&self) -> String {
        Vec::from_iter(
            self.game
                .heard(|cue: &Cue| cue.tag.clone())
                .into_iter()
                .map(|(time, tag)| format!("{time} {tag}")),
        )
        .join(", ")
    }
}

#[test]
fn files_of_each_format_play_on_entities_by_name() {
    let json =
        "\u{feff}{\"tracks\": {\"door . X\": {\"from\": 0, \"to\": 10, \"duration\": \"1s\"}}}\r\n";
    let toml = "[tracks.'door.x']\nfrom = 0\nto = 10\nduration = 1";
    for (path, text) in [("a.motion.ron", DOOR), ("a.motion.json", json), ("a.motion.toml", toml)] {
        let mut studio = Studio::new();
        let file = studio.save(path, text);
        let (_, door) = studio.stage(ScenePlayer::new(file), "door");
        studio.game.run(2, 250);
        assert_eq!(studio.game.at(door).x, 5.0, "{path}");
    }
}

#[test]
fn the_readmes_scene_plays() {
    let text = include_str!("../../README.md")
        .split("```ron")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    let mut studio = Studio::new();
    let file = studio.save("intro.motion.ron", text);
    let [hero, door, lamp] = ["hero", "door", "lamp"]
        .map(|name| studio.game.world().spawn((Name::new(name), Sprite::default())).id());
    studio.game.world().spawn(ScenePlayer::new(file).anywhere());
    studio.game.run(1, 0);
    assert_eq!(studio.game.at(hero).x, -200.0);
    studio.game.run(11, 100);
    assert_eq!(studio.game.get::<Sprite>(lamp).color, Color::srgb(0.5, 0.4, 0.15));
    studio.game.run(40, 100);
    assert_near(studio.game.get::<Transform>(door).right().into(), Vec3::Y);
    assert_eq!(studio.cues(), "1000 knock.ogg");
}

#[test]
fn players_of_one_file_each_drive_their_own_descendants_even_after_one_is_despawned() {
    let mut studio = Studio::new();
    let file = studio.save("door.motion.ron", DOOR);
    let (first, lost) = studio.stage(ScenePlayer::new(file.clone()), "door");
    studio.game.run(1, 250);
    let (_, door) = studio.stage(ScenePlayer::new(file), "door");
    studio.game.world().despawn(lost);
    studio.game.run(1, 250);
    assert_eq!(studio.game.at(door).x, 2.5);
    assert!(studio.player(first).problems()[0].contains("named `door`"));

    let late =
        studio.game.world().spawn((Name::new("door"), Transform::IDENTITY, ChildOf(first))).id();
    studio.game.run(1, 250);
    assert_eq!((studio.game.at(late).x, studio.player(first).problems().len()), (7.5, 0));
}

#[test]
fn a_file_reloads_while_it_plays_and_a_broken_one_changes_nothing() {
    let mut studio = Studio::new();
    let file = studio.save("door.motion.ron", DOOR);
    let (_, door) = studio.stage(ScenePlayer::new(file), "door");
    studio.game.run(1, 250);
    studio.save(
        "door.motion.ron",
        &DOOR.replace("door.x", "door.y").replace("to: 10", "to: 20").replace("slam", "click"),
    );
    assert_eq!(studio.game.at(door), vec3(2.5, 5.0, 0.0));

    let file = studio.save("door.motion.ron", &DOOR.replace("duration", "time"));
    let LoadState::Failed(error) = studio.game.world().resource::<AssetServer>().load_state(&file)
    else {
        panic!()
    };
    assert!(
        error.to_string().contains("track `door.x`: clip 1: a clip has no field `time`"),
        "{error}"
    );
    studio.game.run(4, 250);
    assert_eq!(studio.game.at(door), vec3(2.5, 20.0, 0.0));
    assert_eq!(studio.cues(), "250 creak, 1000 click");
}

#[test]
fn a_scene_is_skipped_from_a_pause_menu_and_then_played_backward() {
    let mut studio = Studio::new();
    let file = studio.save("door.motion.ron", DOOR);
    let (player, door) = studio.stage(ScenePlayer::new(file), "door");
    studio.game.run(1, 100);
    studio.game.world().resource_mut::<Time<Virtual>>().pause();
    studio.player(player).skip();
    studio.game.run(3, 100);
    assert_eq!((studio.game.at(door).x, studio.cues().as_str()), (10.0, "100 creak, 100 slam"));
    assert_eq!(studio.game.heard(|arrived: &Arrived| arrived.entity), [(100, player)]);

    studio.game.world().resource_mut::<Time<Virtual>>().unpause();
    studio.player(player).set_speed(-2.0);
    studio.game.run(1, 100);
    assert_eq!(studio.game.at(door).x, 8.0);
    studio.game.run(9, 100);
    assert_eq!(studio.game.heard(|_: &Arrived| ()), [(100, ()), (600, ())]);
}

#[test]
fn a_paused_loop_is_scrubbed_by_a_system_and_by_an_inspector() {
    let mut studio = Studio::new();
    let file = studio.save("door.motion.ron", DOOR);
    let (player, door) = studio.stage(ScenePlayer::new(file).looping().on(Clock::Real), "door");
    studio.game.run(1, 1500);
    assert_eq!((studio.game.at(door).x, studio.game.heard(|_: &Cue| ()).len()), (5.0, 3));
    studio.player(player).set_speed(0.0);
    studio.player(player).seek(0.125);
    studio.game.run(2, 100);
    assert_eq!(studio.game.at(door).x, 1.25);
    *studio.player(player).path_mut("position").unwrap() = 0.75_f64;
    studio.game.run(2, 100);
    assert_eq!((studio.game.at(door).x, studio.game.heard(|_: &Cue| ()).len()), (7.5, 3));
}

#[test]
fn a_games_own_fields_play_and_tracks_that_cannot_are_named() {
    #[derive(Component, Default)]
    struct Lamp {
        power: f32,
        label: String,
    }
    let mut studio = Studio::new();
    studio
        .game
        .0
        .add_scene_field("power", field!(Lamp, power))
        .add_scene_switch("label", field!(Lamp, label));
    let text = r#"(tracks: {
        "Lamp.001.power": (from: 0, to: 4, duration: 1),
        "Lamp.001.label": (switch: [(0, "off"), (0.5, "on")]),
        "Lamp.001.visible": (switch: [(0, false)]),
        "Lamp.001.pwoer": (from: 0, to: 4, duration: 1),
        "rotation": (from: 0, to: 4, duration: 1),
        "scale": (from: (1, 1, 1), to: (3, 3, 3), duration: 1),
    })"#;
    let file = studio.save("lamp.motion.ron", text);
    let (player, lamp) = studio.stage(ScenePlayer::new(file).despawn_on_arrival(), "Lamp.001");
    studio.game.world().entity_mut(lamp).insert((Lamp::default(), Visibility::Inherited));
    studio.game.run(2, 250);
    let Lamp { power, label } = studio.game.get(lamp);
    assert_eq!((*power, label.as_str(), studio.game.get(lamp)), (2.0, "on", &Visibility::Hidden));
    assert_eq!(studio.game.get::<Transform>(player).scale, Vec3::splat(2.0));
    let problems = studio.player(player).problems();
    assert!(
        problems.len() == 2
            && problems[0].contains("no field `pwoer`")
            && problems[1].contains("`rotation`"),
        "{problems:?}"
    );
    studio.game.run(2, 250);
    assert!(studio.game.world().get_entity(lamp).is_err());
}

#[test]
fn an_alpha_wins_over_a_colour_and_a_replay_puts_every_track_back() {
    let text = r#"(tracks: {
        "door.alpha": (from: 1, to: 0.5, duration: 0.25),
        "door.colour": (from: (1, 0, 0, 1), to: (0, 0, 1, 1), duration: 1),
        "door.y": (switch: [(0, 3)]),
    })"#;
    let mut studio = Studio::new();
    let file = studio.save("door.motion.ron", text);
    let (player, door) = studio.stage(ScenePlayer::new(file), "door");
    studio.game.world().entity_mut(door).insert(Sprite::default());
    studio.game.run(2, 250);
    assert_eq!(studio.game.get::<Sprite>(door).color, Color::srgba(0.5, 0.0, 0.5, 0.5));
    studio.game.run(2, 250);
    studio.game.world().get_mut::<Transform>(door).unwrap().translation.y = 9.0;
    studio.player(player).set_speed(-1.0);
    studio.player(player).seek(0.5);
    studio.player(player).skip();
    studio.game.run(2, 250);
    assert_eq!((studio.game.at(door).y, studio.game.heard(|_: &Arrived| ()).len()), (3.0, 2));
    assert_eq!(studio.game.get::<Sprite>(door).color, Color::srgba(0.0, 0.0, 1.0, 0.5));
}

const GUEST: &str = r#"(
    tracks: { "door.x": (from: 0, to: 10, duration: 2), "guest.x": (at: 1, from: 500, to: 300, duration: 1) },
    cues: [(1, "enter")],
)"#;

#[test]
fn skipping_leaves_the_same_world_as_watching() {
    for is_skipped in [false, true] {
        let mut studio = Studio::new();
        let file = studio.save("guest.motion.ron", GUEST);
        let (player, door) =
            studio.stage(ScenePlayer::new(file).anywhere().despawn_on_arrival(), "door");
        studio.game.0.add_observer(
            move |_: On<Cue>, mut commands: Commands, poses: Query<&Transform>| {
                commands.spawn((
                    Name::new("guest"),
                    Transform::from_xyz(0.0, poses.get(door).unwrap().translation.x, 0.0),
                ));
            },
        );
        let guest = |studio: &mut Studio| {
            let world = studio.game.world();
            world
                .query::<(&Name, &Transform)>()
                .iter(world)
                .find(|(name, _)| name.as_str() == "guest")
                .unwrap()
                .1
                .translation
        };
        if is_skipped {
            studio.player(player).skip();
            studio.game.run(1, 0);
        } else {
            studio.game.run(4, 250);
            assert_eq!(guest(&mut studio).x, 500.0);
            studio.game.run(4, 250);
        }
        assert_eq!(guest(&mut studio), vec3(300.0, 5.0, 0.0));
        assert_eq!(
            Vec::from_iter(studio.game.heard(|cue: &Cue| cue.skipped).into_iter().map(|it| it.1)),
            [is_skipped]
        );
        assert!(studio.game.world().get_entity(player).is_err());
    }
}

#[test]
fn an_actor_joins_a_paused_scene_also_by_a_new_name_but_not_one_that_is_long_over() {
    let mut studio = Studio::new();
    let file = studio.save("guest.motion.ron", GUEST);
    let (player, _) = studio.stage(ScenePlayer::new(file).anywhere(), "door");
    studio.player(player).set_speed(0.0);
    studio.game.run(3, 100);
    let [guest, stranger] = ["guest", "stranger"]
        .map(|name| studio.game.world().spawn((Name::new(name), Transform::IDENTITY)).id());
    studio.game.run(1, 100);
    assert_eq!(studio.game.at(guest).x, 500.0);

    studio.game.world().despawn(guest);
    studio.game.run(3, 100);
    studio.game.world().get_mut::<Name>(stranger).unwrap().set("guest");
    studio.game.run(33, 100);
    assert_eq!(studio.game.at(stranger).x, 500.0);

    studio.game.world().despawn(stranger);
    studio.player(player).skip();
    studio.game.run(5, 100);
    let late = studio.game.world().spawn((Name::new("guest"), Transform::IDENTITY)).id();
    studio.game.run(5, 100);
    assert_eq!(studio.game.at(late).x, 0.0);
}

#[test]
fn a_scene_starts_from_where_its_actor_is_waits_at_a_label_and_is_saved_there() {
    let text = r#"(labels: { "ask": 1 }, tracks: { "x": (to: 10, duration: 2) }, cues: [("ask", "yes?")])"#;
    let [mut studio, mut later] = [(); 2].map(|()| Studio::new());
    let [file, _kept] = [&mut studio, &mut later].map(|studio| {
        studio.game.0.register_type::<Transform>();
        studio.save("walk.motion.ron", text)
    });
    let mut player = ScenePlayer::new(file).despawn_on_arrival();
    player.wait_at("ask");
    let hero = studio.game.world().spawn((player, Transform::from_xyz(2.0, 0.0, 0.0))).id();
    studio.game.run(9, 230);
    assert!(studio.player(hero).is_waiting() && studio.player(hero).problems().is_empty());
    assert_eq!((studio.game.at(hero).x, studio.game.heard(|_: &Cue| ()).len()), (6.0, 1));

    let loaded = later.game.load(&studio.game.save(&[hero]))[0];
    let clone = studio.game.world().entity_mut(hero).clone_and_spawn();
    for (studio, hero, cues) in [(&mut later, loaded, 0), (&mut studio, clone, 1)] {
        studio.game.run(2, 250);
        studio.player(hero).go_on();
        studio.game.run(2, 250);
        assert_eq!((studio.game.at(hero).x, studio.game.heard(|_: &Cue| ()).len()), (8.0, cues));
        studio.game.run(2, 250);
        assert!(studio.game.world().get_entity(hero).is_err());
    }
    assert!(!studio.player(hero).set_range(2.0, 1.0) && studio.player(hero).set_range(0.0, 1.5));
    studio.game.run(9, 250);
    assert_eq!(studio.game.at(hero).x, 8.0);
}

#[test]
fn tracks_reach_ui_nodes_and_can_mix_in_oklab() {
    let text = r##"(tracks: {
        "icon.color": (from: "#ff0000", to: "#ff0000", duration: 1),
        "panel.x": (from: 0, to: 8, duration: 1),
        "panel.angle": (from: 0, to: 1, duration: 1),
        "panel.alpha": (from: 1, to: 0, duration: 1),
        "label.color_oklab": (from: "#000", to: "#fff", duration: 1),
    })"##;
    let mut studio = Studio::new();
    let file = studio.save("menu.motion.ron", text);
    let icon = studio.game.world().spawn((Name::new("icon"), ImageNode::default())).id();
    let panel = studio.game.world().spawn((Name::new("panel"), Node::default())).id();
    let label = studio.game.world().spawn((Name::new("label"), Text::new("Play"))).id();
    studio.stage(ScenePlayer::new(file).anywhere(), "");
    let game = &mut studio.game;
    game.run(2, 250);
    assert_eq!(
        (game.get::<ImageNode>(icon).color, game.get::<BackgroundColor>(icon).0),
        (Srgba::RED.into(), Color::NONE)
    );
    let shown = game.get::<UiTransform>(panel);
    assert_eq!(
        (shown.translation.x, shown.rotation, game.get::<BackgroundColor>(panel).0.alpha()),
        (px(4), Rot2::radians(0.5), 0.5)
    );
    assert!((Oklaba::from(game.get::<TextColor>(label).0).lightness - 0.5).abs() < 1e-4);
}

#[test]
fn a_cue_finds_the_tracks_as_they_are_at_its_time_whatever_the_frames() {
    #[derive(Resource, Default)]
    struct Seen(Vec<f32>);
    let text = r#"(tracks: { "door.x": (from: 0, to: 10, duration: 1) }, cues: [(0.25, "a"), (0.3, "b")])"#;
    for (millis, speed) in [(10, 1.0), (230, 1.0), (2300, 1.0), (230, -1.0), (2300, -1.0)] {
        let mut studio = Studio::new();
        let file = studio.save("door.motion.ron", text);
        let (player, door) = studio.stage(ScenePlayer::new(file).looping().on(Clock::Real), "door");
        studio.game.0.init_resource::<Seen>().add_observer(
            move |_: On<Cue>, poses: Query<&Transform>, mut seen: ResMut<Seen>| {
                seen.0.push(poses.get(door).unwrap().translation.x)
            },
        );
        studio.player(player).seek(0.5);
        studio.player(player).set_speed(speed);
        studio.game.run(2300 / millis, millis);
        let (seen, end) = (&studio.game.0.world().resource::<Seen>().0, studio.game.at(door).x);
        match speed > 0.0 {
            true => assert_eq!((&seen[..], end), (&[2.5, 3.0, 2.5, 3.0][..], 8.0)),
            false => assert_eq!((&seen[..], end), (&[3.0, 2.5, 3.0, 2.5, 3.0, 2.5][..], 2.0)),
        }
    }
}

#[test]
fn an_observer_pauses_a_scene_on_its_cue() {
    let mut studio = Studio::new();
    let file = studio.save("door.motion.ron", DOOR);
    let (_, door) = studio.stage(ScenePlayer::new(file), "door");
    studio
        .game
        .0
        .add_observer(|_: On<Cue>, mut player: Single<&mut ScenePlayer>| _ = player.set_speed(0.0));
    studio.game.run(9, 230);
    assert_eq!(studio.game.at(door).x, 2.5);
}

#[test]
fn a_late_track_sets_out_from_where_the_game_has_put_its_actor_meanwhile() {
    let text = r#"(labels: { "ask": 1 }, tracks: { "hero.x": (at: 2, to: 100, duration: 1, ease: "linear") })"#;
    let mut studio = Studio::new();
    let file = studio.save("walk.motion.ron", text);
    let (player, hero) = studio.stage(ScenePlayer::new(file), "hero");
    studio.player(player).wait_at("ask");
    for x in [20.0, 80.0] {
        studio.game.run(6, 250);
        studio.game.world().get_mut::<Transform>(hero).unwrap().translation.x = x;
    }
    studio.player(player).go_on();
    let places = [(); 8].map(|()| {
        studio.game.run(1, 250);
        studio.game.at(hero).x
    });
    assert_eq!(places, [80.0, 80.0, 80.0, 80.0, 85.0, 90.0, 95.0, 100.0]);
}

#[test]
fn a_scene_with_no_end_is_skipped_to_where_only_its_loops_remain() {
    let text = r#"(duration: "inf", cues: [(0.5, "creak")], tracks: {
        "door.x": (from: 0, to: 10, duration: 1),
        "door.y": (from: 0, to: 8, duration: 0.8, ease: "linear", repeat: "forever"),
    })"#;
    let mut studio = Studio::new();
    let file = studio.save("idle.motion.ron", text);
    let (player, door) = studio.stage(ScenePlayer::new(file), "door");
    studio.game.run(1, 100);
    assert!(!studio.player(player).only_loops_remain());
    studio.player(player).skip();
    studio.game.run(1, 0);
    assert_eq!((studio.game.at(door), studio.cues().as_str()), (vec3(10.0, 2.0, 0.0), "100 creak"));
    assert!(studio.player(player).only_loops_remain());
    studio.game.run(1, 100);
    assert_eq!(
        (studio.game.at(door), studio.game.heard(|_: &Arrived| ()).len()),
        (vec3(10.0, 3.0, 0.0), 0)
    );
}
