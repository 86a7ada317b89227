//! Scene files as a game uses them: values that it gives, nesting, reloading, and mistakes with their lines.

use std::sync::atomic::{AtomicU32, Ordering};

use portamento::prelude::*;
use portamento::{Clip, Playback, Scene, Timeline};

use crate::support::near;

fn scene(text: &str) -> Scene {
    serde_json::from_str(text).unwrap()
}

fn clip<T: Animatable + Send + Sync + 'static>(text: &str) -> Result<Clip<T>, String> {
    serde_json::from_str(text).map_err(|error| error.to_string())
}

#[test]
fn a_track_starts_where_its_actor_is_and_goes_to_what_the_game_names()
-> Result<(), portamento::Error> {
    let text = include_str!("../../golden/scene_with_names.json");
    let mut file = scene(text);
    let missing = file.track::<[f32; 2]>("hero").unwrap_err().to_string();
    assert!(
        missing.contains("track `hero`: clip 1: `from` is missing")
            && missing.contains("Scene::give"),
        "{missing}"
    );
    file.give("hero", [0, 0])?;
    assert!(
        file.track::<[f32; 2]>("hero").unwrap_err().to_string().contains("no value for `door`")
    );
    file.give("door", [6.0, 8.0])?;
    let (hero, lamp) = (file.track::<[f32; 2]>("hero")?, file.track::<[u8; 4]>("lamp")?);
    let (cape, mut play) = (file.track::<[f32; 2]>("cape")?, file.play());
    assert_eq!([3.5, 3.0].map(|dt| (play.step(dt), play.get(hero)).1), [[3.0, 4.0], [6.0, 7.0]]);
    assert_eq!((play.duration().get(), play.get(lamp)), (7.0, [255, 136, 0, 255]));

    // The next time, the hero stands at the door, and so the overlap has nothing to overlap.
    file.give("hero", [6.0_f32, 8.0])?;
    assert_eq!((file.duration().get(), file.timeline().get_at(hero, 9.0)), (2.0, [6.0, 6.0]));
    assert_eq!(file.timeline().get_at(cape, 0.5), [6.0, 8.5]);
    assert!(file.give("door", 1.0).is_err() && file.give("door", [f32::NAN; 2]).is_err());
    file.give("hero", [6.0, 4.0])?;
    assert_eq!(file.timeline().get_at(hero, 2.0), [6.0, 6.0]);

    play.reload(scene(&text.replace("-2]", "-4]")))?;
    assert_eq!(play.get(hero), [6.0, 6.0]);
    Ok(())
}

#[test]
fn by_is_a_way_from_the_start() {
    assert_eq!(
        clip::<u8>(r#"[{"from": 9, "by": -4, "speed": 1}, {"by": 1, "duration": 1}]"#)
            .unwrap()
            .step(9.0),
        6
    );
    let turn =
        |by: &str| clip::<Angle>(&format!(r#"{{"from": "170deg", "by": "{by}", "duration": 1}}"#));
    near!(turn("90deg").unwrap().step(0.5).to_degrees(), 215.0, 1e-9);
    assert!(turn("270deg").unwrap_err().contains("less than half a turn"));
    assert!(
        clip::<f32>(r#"{"from": 0, "to": 1, "by": 1, "duration": 1}"#)
            .unwrap_err()
            .contains("keep one")
    );
    assert!(
        clip::<f32>(r#"{"from": 0, "to": "$door", "duration": 1}"#)
            .unwrap_err()
            .contains("only a scene")
    );
}

#[test]
fn a_colour_is_read_as_srgb_into_any_type() {
    fn value<T: Animatable + Send + Sync + 'static>(text: &str) -> Result<T, String> {
        clip(&format!(r#"{{"from": "{text}", "wait": 1}}"#)).map(|clip| clip.value())
    }
    assert_eq!(["#ff8800", " #F80 "].map(value), [Ok([255_u8, 136, 0]), Ok([255, 136, 0])]);
    assert_eq!(
        ["#f30", "#ff330033"].map(value),
        [Ok([1.0, 0.2, 0.0, 1.0]), Ok([1.0_f32, 0.2, 0.0, 0.2])]
    );
    assert!(value::<[f32; 3]>("#f808").is_err() && value::<f32>("#f80").is_err());
    assert!(value::<[f32; 3]>("#ff88zz").unwrap_err().contains("hexadecimal"));
    #[cfg(feature = "color")]
    {
        near!(
            value::<color::OpaqueColor<color::LinearSrgb>>("#808080").unwrap().components[0],
            0.21586,
            1e-5
        );
        near!(
            value::<color::AlphaColor<color::Oklab>>("#f00").unwrap().components[0],
            0.62796,
            1e-4
        );
        assert_eq!(
            value::<color::PremulColor<color::Srgb>>("#ff000033").unwrap().components,
            [0.2, 0.0, 0.0, 0.2]
        );
    }
}

const DOOR: &str =
    r#"{"tracks": {"x": {"from": 0, "to": 8, "duration": 2}}, "cues": [[1, "creak"]]}"#;

#[test]
fn a_nested_scene_keeps_its_handles_and_its_cue_once_each_way() {
    let (mut inner, mut outer) = (scene(DOOR), Timeline::new());
    let x = inner.track::<f32>("x").unwrap();
    outer.add(3.0, inner);
    let mut play = outer.play();
    for (speed, dt, value) in [(1.0, 4.5, 6.0), (-1.0, 1.0, 2.0)] {
        play.set_speed(speed);
        play.step(dt);
        assert!(play.get(x) == value && play.passed().eq(["creak"]));
    }
}

#[test]
#[should_panic = "the track was made after the timeline or scene was played"]
fn a_track_that_is_asked_for_too_late_is_told_so() {
    let mut scene = scene(DOOR);
    let play = scene.play();
    play.get(scene.track::<f32>("x").unwrap());
}

/// The allocations of `work` tell how it grows, with no clock.
fn allocations(work: impl FnOnce()) -> u64 {
    allocation_counter::measure(work).bytes_total
}

#[test]
fn asking_for_tracks_is_linear_and_reloading_is_flat() {
    let [few, many] = [500, 2000].map(|count| {
        let tracks = Vec::from_iter(
            (0..count).map(|i| format!(r#""{i}": {{"from": 0, "to": 0.7, "speed": 1}}"#)),
        );
        let mut scene = scene(&format!(r#"{{"tracks": {{{}}}}}"#, tracks.join(",")));
        let bytes = allocations(|| {
            (0..count).for_each(|i| _ = scene.track::<f32>(&i.to_string()).unwrap())
        });
        assert_eq!(scene.duration().get(), f64::from(0.7_f32));
        bytes
    });
    assert!(many < 5 * few, "{few} {many}");

    static READS: AtomicU32 = AtomicU32::new(0);
    #[derive(Clone)]
    struct Counted;
    impl<'de> serde::Deserialize<'de> for Counted {
        fn deserialize<D: serde::Deserializer<'de>>(_: D) -> Result<Self, D::Error> {
            READS.fetch_add(1, Ordering::Relaxed);
            Ok(Self)
        }
    }
    let mut scene = scene(r#"{"tracks": {"x": {"switch": [[0, 1]]}}}"#);
    scene.switch::<Counted>("x").unwrap();
    let mut play = scene.play();
    (0..16).for_each(|_| play.reload(play.inner().clone()).unwrap());
    assert_eq!(READS.load(Ordering::Relaxed), 17);
}

#[test]
fn what_has_arrived_is_not_changed_by_a_step() {
    let mut play = Playback::new(clip::<f32>(r#"{"from": 3, "to": 1, "duration": 0}"#).unwrap());
    for (speed, value) in [(-1.0, 3.0), (1.0, 1.0), (-1.0, 3.0)] {
        play.set_speed(speed);
        assert_eq!((play.arrived(), play.value(), play.step(0.1)), (true, value, value));
    }
}

#[test]
fn reloading_the_same_file_changes_nothing_at_the_start() {
    let text = r#"{"tracks": {"x": {"from": 2, "to": 6, "duration": 1, "ease": "step-start"}}}"#;
    for (looping, call) in
        [false, true].into_iter().flat_map(|looping| (0..4).map(move |call| (looping, call)))
    {
        let mut file = scene(text);
        let (x, mut play) = (file.track::<f32>("x").unwrap(), file.play());
        play.set_looping(looping);
        match call {
            0 => assert_eq!(play.get(x), 2.0),
            1 => play.step(0.0),
            2 => play.step(1.0),
            _ => (play.step(0.5), play.seek(0.0)).1,
        }
        let before = play.get(x);
        play.reload(scene(text)).unwrap();
        assert_eq!(play.get(x), before, "{looping} {call}");
    }
}

const FILES: [&str; 3] = [
    "(\nlabels: (a: 1),\ntracks: (x: [\n(from: 0,\nto: 1,\nease: \"linear\",\nduration: \"1s\"\n),\n(at: \"a\", to: 2, speed: 3),\n(keys: [\n(0, 5),\n(1, 6),\n]),\n]),\ncues: [\n(4, \"c\"),\n],\n)\n",
    "{\n\"labels\": {\"a\": 1},\n\"tracks\": {\"x\": [\n{\"from\": 0,\n\"to\": 1,\n\"ease\": \"linear\",\n\"duration\": \"1s\"\n},\n{\"at\": \"a\", \"to\": 2, \"speed\": 3},\n{\"keys\": [\n[0, 5],\n[1, 6]\n]}\n]},\n\"cues\": [\n[4, \"c\"]\n]\n}\n",
    "cues = [\n[4, \"c\"],\n]\nlabels = {a = 1}\n[[tracks.x]]\nfrom = 0\nto = 1\nease = \"linear\"\nduration = \"1s\"\n[[tracks.x]]\nat = \"a\"\nto = 2\nspeed = 3\n[[tracks.x]]\nkeys = [\n[0, 5],\n[1, 6],\n]\n",
];

/// The message and the line of the error that a text gives in each of the formats of `FILES`.
fn fault(format: usize, text: &str) -> Option<(String, usize)> {
    match format {
        0 => ron::from_str::<Scene>(text)
            .err()
            .map(|error| (error.code.to_string(), error.span.end.line)),
        1 => {
            serde_json::from_str::<Scene>(text).err().map(|error| (error.to_string(), error.line()))
        }
        _ => toml::from_str::<Scene>(text).err().map(|error| {
            (
                error.message().into(),
                error.span().map_or(0, |span| 1 + text[..span.start].matches('\n').count()),
            )
        }),
    }
}

#[test]
fn an_error_gives_the_line_of_its_fault_in_every_format() {
    for (format, file) in FILES.into_iter().enumerate() {
        assert_eq!(fault(format, file), None);
        for (old, new, message) in [
            ("linear", "linaer", "track `x`: clip 1: `ease`: at character 1: found \"linaer"),
            ("ease", "esae", "has no field `esae`"),
            ("1s", "1 parsec", "clip 1: `duration`: at character 3"),
            ("3", "-3", "clip 2: `speed` is -3"),
            ("2", "true", "clip 2: `to`: found true"),
            ("2", "[2, 2]", "the track's first value has 1"),
            ("1, 6", "-1, 6", "clip 3: `keys`: key 2: `at`"),
            ("\"c\"", "7", "cue 1: `name`"),
            ("\"a\",", "\"b\",", "clip 2: `at`: `b` is no time or label"),
        ] {
            let (old, new) =
                if format == 2 && old == "\"a\"," { ("\"a\"", "\"b\"") } else { (old, new) };
            let line = 1 + file[..file.find(old).unwrap()].matches('\n').count();
            let (text, found) = fault(format, &file.replacen(old, new, 1)).unwrap();
            assert!(
                text.contains(message) && found == line,
                "format {format}, line {line}: {found}: {text}"
            );
        }
    }
    // Only the whole file tells that a label is not in it.
    assert_eq!(fault(1, "{\n\"cues\": [[\"a\", \"c\"]]\n}").unwrap().1, 0);
    let error = "\u{a0}\u{a0}x".parse::<Ease>().unwrap_err();
    assert!(error.to_string().starts_with("at character 3:") && error.position() == Some(4));
}

#[test]
fn the_version_is_checked_before_the_fields() {
    for (format, text) in [
        (1, r#"{"version": 2, "audio": 1}"#),
        (1, r#"{"audio": 1, "version": 2}"#),
        (0, "(audio: 1, version: 2)"),
        (0, "(version: 2, tracks: (x: (wobble: 1)))"),
        (2, "version = 2\naudio = 1\n[tracks.x]\nwobble = 1"),
    ] {
        assert!(
            fault(format, text).unwrap().0.starts_with("`version`: `the version` is 2"),
            "{text}"
        );
    }
    assert!(fault(2, "version = 1\n[tracks.x]\nwobble = 1").unwrap().0.contains("wobble"));
    let bare = scene(
        r#"{"$schema": "scene.json", "cues": null, "labels": null, "tracks": null, "duration": null}"#,
    );
    assert_eq!((bare.play().cues().len(), bare.duration()), (0, Seconds::ZERO));
}

#[test]
fn a_bare_name_in_some_is_refused_and_not_read_as_none() {
    #[derive(Clone, Debug, PartialEq, serde::Deserialize)]
    enum Face {
        Calm,
    }
    let text = r#"(tracks: (face: (switch: [(0, None), (1, Some("Calm"))])))"#;
    let mut scene: Scene = ron::from_str(text).unwrap();
    let face = scene.switch::<Option<Face>>("face").unwrap();
    assert_eq!(
        [0.0, 1.0].map(|time| scene.timeline().get_at(face, time)),
        [None, Some(Face::Calm)]
    );
    assert!(
        fault(0, &text.replace('"', ""))
            .unwrap()
            .0
            .contains("track `face`: switch 2: a name in `Some(..)` needs quotes")
    );
}

#[test]
fn a_saved_clip_loads_from_cbor_and_message_pack_also_when_flattened() {
    #[derive(Debug, PartialEq, serde::Serialize, serde::Deserialize)]
    struct Inner {
        clip: Clip<f32>,
    }
    #[derive(Debug, PartialEq, serde::Serialize, serde::Deserialize)]
    struct Save {
        plain: Inner,
        #[serde(flatten)]
        flat: Inner,
    }
    let mut clip = clip::<f32>(
        r#"[{"from": -1, "to": 0.123456789, "duration": "2s", "alternate": false}, {"wait": 1}]"#,
    )
    .unwrap();
    clip.step(0.7);
    let (save, mut cbor) =
        (Save { plain: Inner { clip: clip.clone() }, flat: Inner { clip } }, Vec::new());
    ciborium::into_writer(&save, &mut cbor).unwrap();
    assert_eq!(ciborium::from_reader::<Save, _>(&cbor[..]).unwrap(), save);
    for packed in [rmp_serde::to_vec(&save), rmp_serde::to_vec_named(&save)] {
        assert_eq!(rmp_serde::from_slice::<Save>(&packed.unwrap()).unwrap(), save);
    }

    // As the manual says, a binary format takes a setting by way of its text.
    let packed = rmp_serde::to_vec("300ms").unwrap();
    assert_eq!(rmp_serde::from_slice::<String>(&packed).unwrap().parse(), Ok(Seconds::new(0.3)));
}

#[test]
fn a_saved_range_keeps_opening() {
    let saved = r#"{"v3":{"form":{"motion":{"v1":{"duration":4.0,"elapsed":[1.25,0.0]}},"speed":1.0,"backward":false,"looping":true,
        "turned_at":null,"laps":{"plays":null,"done":0,"elapsed":[0.25,0.0]},"cues":[[0.5,"a"],[1.5,"b"],[3.0,"c"]],
        "cursor":[0,1,false],"passed":[0,3,false]},"added":{"margin":0.0,"stalled":null},
        "more":{"range":[1.0,2.0],"span":[1.0,2.0],"passed_lap":[1,2]}}}"#;
    let mut play: Playback<portamento::Playhead, char> = serde_json::from_str(saved).unwrap();
    assert_eq!(serde_json::to_string(&play).unwrap(), saved.replace(char::is_whitespace, ""));
    assert_eq!(String::from_iter(play.passed()), "abb");
    assert_eq!((play.step(1.5), String::from_iter(play.passed())), (1.75 / 4.0, "bb".into()));
    for (old, new) in [
        ("[1,2]}", "[1,9]}"),
        ("[1,2]}", "[2,1]}"),
        ("\"span\":[1.0", "\"span\":[3.0"),
        ("\"range\":[1.0", "\"range\":[-1.0"),
    ] {
        assert!(
            serde_json::from_str::<Playback<portamento::Playhead, char>>(&saved.replace(old, new))
                .is_err(),
            "{new}"
        );
    }
}

#[test]
fn common_slips_in_a_file_are_named() {
    for (format, text, message) in [
        (0, "(cues: [(1, Thud)])", "cue 1: `name`: found nothing (a name needs quotes)"),
        (1, r#"{"labels": {"a": 1, "b": "a + 1s"}}"#, "a label cannot stand on another"),
        (1, r#"{"cues": [["hit", "thud"]]}"#, "the scene has no labels"),
        (1, r#"{"tracks": {"lamp": {"swich": [[0, 1]]}}}"#, "`switch`"),
        (1, r#"{"tracks": {"x": {"from": [0, 0], "to": 1, "speed": 1}}}"#, "found 1 number,"),
    ] {
        let (said, _) = fault(format, text).unwrap();
        assert!(said.contains(message), "{said}");
    }
}
