//! The stored form: golden files, and damage. Round trips are among the laws.

use std::sync::LazyLock;

use portamento::prelude::*;
use proptest::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::support::{for_all, near};

#[path = "../formats/game.rs"]
mod game;
use game::Game;

pub trait Saved: Serialize + DeserializeOwned + 'static {}
impl<T: Serialize + DeserializeOwned + 'static> Saved for T {}

/// Copies that have been through JSON, RON and a binary format. The first save of each shape goes through every
/// other format too, in every container.
pub fn reloaded<T: Saved>(original: &T) -> [T; 3] {
    crate::containers::copies(original)
}

fn golden(extension: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/golden/v1.{extension}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn loaded() -> [Game; 3] {
    [
        serde_json::from_slice(&golden("json")).unwrap(),
        ron::de::from_bytes(&golden("ron")).unwrap(),
        postcard::from_bytes(&golden("postcard")).unwrap(),
    ]
}

/// The game that the golden files hold.
fn game() -> Result<Game, portamento::Error> {
    let (from, to) = ([0.0, 1.5], [10.0, -4.0]);
    let mut movers = Actions::<String, AnyMotion<[f32; 2]>>::new();
    movers.insert(
        "tween".into(),
        Tween::new(from, to, 2.0, "cubic-bezier(0.2, 0, 0, 1)".parse()?).into(),
    );
    movers.insert("translation".into(), Translation::new(from, to, 2.0).into());
    movers.insert("log".into(), LogFollower::new(from, to, 3.0).with_tolerance(1e-4).into());
    movers.insert("smooth".into(), Smooth::new(from, to, 2.0).with_tolerance(0.0).into());
    movers.insert(
        "spring".into(),
        Spring::new(from, to, SpringParams::physical(2.0, 90.0, 5.0)?).with_tolerance(1e-4).into(),
    );
    movers.insert("fling".into(), Fling::new(from, [4.0, 1.0], 2.002).with_tolerance(1e-4).into());
    movers.insert(
        "glide".into(),
        Glide::new(from, to, Limits::new(3.0, 2.0)?.with_jerk(5.0)?).into(),
    );
    movers.step(0.25, |_, _, _| {});
    let keys: Vec<String> = movers.iter().map(|(key, _)| key.clone()).collect();
    keys.iter().for_each(|key| _ = movers.get_mut(key).map(|mover| mover.set_target([-3.0, 8.0])));

    let tween = |seconds| Tween::cosine(0.0, 1.0, seconds);
    let ring = Path::smooth([[0, 0], [40, 0], [20, 30]])?.closed();
    let mut rewind = Fling::new(0.0, 2.0, 0.0).reversible();
    rewind.step(3.0);
    rewind.turn_round();
    let mut game = Game {
        movers,
        list: Fling::new(0.0, 900.0, 2.0).with_tolerance(1e-4).with_bounds(
            0.0,
            100.0,
            SpringParams::default(),
        ),
        wheel: Translation::new(Angle::degrees(10.0), Angle::degrees(0.0).decreasing(2), 3.0)
            .relative(),
        scene: tween(0.2).hold(0.1).then(tween(3.0).delay(0.05)).time_scale(0.75),
        pulse: tween(0.3).yoyo().forever().join(rewind),
        keys: Keyframes::eased([
            (0.0, (0, 1.0), Ease::Linear),
            (1.0, (u64::MAX, 2.0), Ease::BackOut),
            (2.0, (7, 0.0), Ease::Linear),
        ])?
        .smooth(),
        guard: Translation::new(0.0, 500.0, 20.0).along(ring),
        steps: Sequence::new([tween(0.5), tween(1.5)])?,
        rows: Group::stagger([tween(1.0), tween(1.0)], 0.5)?,
        cues: Cues::looping(0.5, [(0.125, 1), (0.5, 2)])?.with_plays(9),
        settings: (
            "in-out(linear(0, 0.3 80%, 1))".parse()?,
            Seconds::INFINITY,
            Limits::new(1.0, 2.0)?,
        ),
    };
    for _ in 0..40 {
        game.step(1.0 / 60.0);
    }
    Ok(game)
}

#[test]
fn the_golden_files_open_and_go_on_as_the_game_does() {
    for mut loaded in loaded() {
        let mut kept = game().unwrap();
        assert_eq!(loaded.settings, kept.settings);
        // These two were turned by the law of version 1. `tests/formats` pins how they go on.
        for name in ["tween", "glide"] {
            kept.movers.insert(name.into(), loaded.movers.get(name).unwrap().clone());
        }
        for dt in [0.0, 0.1, 0.7, 2.0, 100.0] {
            let (seen, expected) = (loaded.step(dt), kept.step(dt));
            assert_eq!(seen.len(), expected.len());
            for (seen, expected) in seen.into_iter().zip(expected) {
                near!(seen, expected, 1e-12 * (1.0 + expected.abs()));
            }
        }
    }
}

#[test]
fn the_golden_files_of_every_format_hold_the_same_game() {
    let [game, from_ron, from_binary] = loaded();
    assert!(game == from_ron && game == from_binary);
}

#[test]
fn a_whole_game_goes_on_bit_for_bit_whenever_it_is_saved() {
    let mut kept = game().unwrap();
    for dt in [0.01, 0.3, 1.0, 1e9, f64::INFINITY] {
        let copies = reloaded(&kept);
        assert!(copies.iter().all(|copy| *copy == kept));
        let expected = kept.step(dt);
        assert!(copies.into_iter().all(|mut copy| copy.step(dt) == expected));
    }
}

/// The JSON pointer of everything in a document.
fn pointers(value: &Value, here: &str) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Array(items) => {
            items.iter().enumerate().map(|(index, item)| (index.to_string(), item)).collect()
        }
        Value::Object(fields) => fields.iter().map(|(name, field)| (name.clone(), field)).collect(),
        _ => vec![],
    };
    children
        .into_iter()
        .flat_map(|(name, child)| pointers(child, &format!("{here}/{name}")))
        .chain([here.into()])
        .collect()
}

static DOCUMENT: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_slice(&golden("json")).unwrap());

fn damaged(pointer: &str, with: &str) -> Result<Game, serde_json::Error> {
    let mut document = DOCUMENT.clone();
    *document.pointer_mut(pointer).unwrap() = serde_json::from_str(with).unwrap();
    serde_json::from_value(document)
}

#[test]
fn damage_to_any_field_gives_an_error_or_a_sound_game() {
    let damage = [
        "-1",
        "0",
        "5e-324",
        "1e308",
        "-1e308",
        "18446744073709551615",
        "\"NaN\"",
        "\"inf\"",
        "null",
        "[]",
        "true",
    ];
    for pointer in pointers(&DOCUMENT, "") {
        for mut game in damage.iter().filter_map(|with| damaged(&pointer, with).ok()) {
            game.check();
        }
    }
}

#[test]
fn damage_to_a_binary_file_gives_an_error_or_a_sound_game() {
    let whole = golden("postcard");
    for_all(4000, prop::collection::vec((0..whole.len(), any::<u8>()), 1..4), |edits| {
        let mut bytes = whole.clone();
        edits.into_iter().for_each(|(at, byte)| bytes[at] = byte);
        _ = postcard::from_bytes(&bytes).map(|mut game: Game| game.check());
    });
}

#[test]
fn loading_names_what_is_wrong() {
    for (pointer, with, named) in [
        ("/list/v1/friction", "-1", "`friction` is -1"),
        ("/list/v1/leg/from", "\"NaN\"", "`from` is NaN"),
        ("/list/v1/leg/elapsed/0", "-2", "`elapsed` is -2"),
        ("/list/v1/leg/elapsed/1", "-0.1", "correction"),
        ("/list/v1/bounds/min", "200", "`max - min`"),
        ("/list/v1/bounds/spring/stiffness", "0", "`stiffness` is 0"),
        ("/steps/v1/index", "2", "`index` is 2"),
        ("/steps/v1/whole/lent", "0.002", "`lent`"),
        ("/cues/v1/laps/done", "10", "`done` is 10"),
        ("/movers/v1/0/0", "\"glide\"", "repeated keys"),
        ("/movers/v1/0/1/fling/v1/leg/to", "[1]", "2 components"),
        ("/settings/0", "\"easein\"", "Ren'Py"),
        ("/settings/1", "\"soon\"", "a number"),
        ("/settings/1", "-1", "at least 0"),
        ("/settings/1", "\"NaN\"", "expected a time"),
        ("/cues/v1/laps/elapsed/0", "1e9", "at most one lap"),
        ("/list", "{\"v4\": 0}", "unknown variant `v4`"),
    ] {
        let message = damaged(pointer, with).expect_err(pointer).to_string();
        assert!(message.contains(named), "{message}");
    }
}

#[test]
fn parameters_can_be_written_by_hand() {
    let text = r#"[{"stiffness": 169, "damping": 26}, {"speed": 1, "acceleration": 2}, {"radians": -1}, "OutQuad"]"#;
    let expected = (
        SpringParams::default(),
        Limits::new(1.0, 2.0).unwrap(),
        Angle::radians(-1.0),
        Ease::QuadOut,
    );
    assert_eq!(
        serde_json::from_str::<(SpringParams, Limits, Angle, Ease)>(text).unwrap(),
        expected
    );
}
