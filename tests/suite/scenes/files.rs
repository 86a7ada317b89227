use portamento::prelude::*;
use portamento::{Clip, Playback, Playhead, Scene, Timeline};
use proptest::prelude::*;

use crate::fixtures::FRAME;
use crate::saving::reloaded;
use crate::support::for_all;

use crate::fuzzed::authored;

const JSON: &str = include_str!("../../golden/scene.json");
const RON: &str = include_str!("../../golden/scene.ron");
const CLIP: &str = include_str!("../../golden/clip.json");

fn scenes() -> [Scene; 3] {
    let toml = toml::from_str(include_str!("../../golden/scene.toml"));
    [serde_json::from_str(JSON).unwrap(), ron::from_str(RON).unwrap(), toml.unwrap()]
}

#[test]
fn the_golden_scene_gives_the_bits_of_the_same_scene_in_code() -> Result<(), portamento::Error> {
    let mut code = Timeline::new();
    let door = code.add(
        0.5,
        Tween::new(Angle::degrees(0.0), Angle::degrees(10.0), 0.1, Ease::Linear)
            .repeat(4)
            .alternating(),
    );
    let spring = Spring::new(
        Angle::degrees(0.0),
        Angle::degrees(90.0),
        SpringParams::duration_bounce(0.5, 0.3)?,
    )
    .with_tolerance(1e-4);
    code.add_to(door, 1.75, spring.with_tolerance(0.01));
    let shut = Tween::new(
        Angle::degrees(90.0),
        Angle::degrees(0.0),
        0.4,
        Ease::cubic_bezier(0.2, 0.0, 0.0, 1.0)?,
    );
    code.add_to(door, code.previous_end() + 1.0, shut);
    let keys = [
        (0.0, [0.0_f32, 1.0, 0.0], Ease::Linear),
        (1.0, [4.0, 2.0, 0.0], Ease::CssEaseOut),
        (2.0, [5.0, 2.0, 1.0], Ease::Linear),
    ];
    let eye = code.add(0.0, Keyframes::eased(keys)?.smooth());
    code.add_to(
        eye,
        2.25,
        Glide::new([5.0, 2.0, 1.0], [0.0; 3], Limits::new(4.0, 8.0)?.with_jerk(30.0)?),
    );
    code.add_to(
        eye,
        3.25,
        Fling::new(code.get_at(eye, 3.25), [1.0, 0.0, 0.0], 9.0).with_tolerance(1e-4),
    );
    let glow = code.add(0.0, Tween::cosine(0.2_f32, 1.0, 0.7).forever().alternating());
    code.last_until(5.0);

    for mut scene in scenes() {
        let tracks = (
            scene.track("door")?,
            scene.track("eye")?,
            scene.track("glow")?,
            scene.switch("lamp")?,
        );
        let (mut play, mut twin, mut heard) = (scene.play(), code.clone(), Vec::new());
        for frame in 1..=300 {
            play.step(FRAME);
            twin.step(FRAME);
            let seen =
                (play.get(tracks.0), play.get(tracks.1), play.get(tracks.2), play.get(tracks.3));
            assert_eq!(
                seen,
                (twin.get(door), twin.get(eye), twin.get(glow), frame >= 120),
                "frame {frame}"
            );
            heard.extend(play.passed().map(|cue| (frame, cue.clone())));
        }
        assert!(play.arrived());
        assert_eq!(heard, [(30, "knock.ogg".into()), (126, "creak.ogg".into())]);
    }
    Ok(())
}

#[test]
fn the_golden_clip_is_the_same_clip_in_code_and_goes_on_when_saved() -> Result<(), portamento::Error>
{
    let parts: [AnyMotion<f64>; 7] = [
        Tween::cosine(1.0, 1.0, 0.25).into(),
        Tween::new(1.0, 0.123456789012345, 0.3, Ease::CssEaseOut).into(),
        Translation::new(0.123456789012345, 3.0, 4.0).into(),
        LogFollower::new(3.0, 2.0, 20.0).with_tolerance(1e-4).into(),
        Smooth::new(2.0, 5.0, 30.0).with_tolerance(0.01).into(),
        Smooth::half_life(5.0, 0.0, 0.02).with_tolerance(1e-4).into(),
        Spring::new(0.0, 1.0, SpringParams::physical(1.0, 400.0, 30.0)?)
            .with_tolerance(1e-4)
            .with_velocity(-3.0)
            .into(),
    ];
    let (mut code, mut clip) = (
        Sequence::new(parts)?.repeat(2).delay(0.1),
        serde_json::from_str::<Clip<f64>>(CLIP).unwrap(),
    );
    while !code.arrived() {
        let copies = reloaded(&clip);
        assert!(copies.iter().all(|copy| *copy == clip));
        let value = clip.step(0.07);
        crate::support::near!(value, code.step(0.07), 1e-12);
        assert!(
            copies
                .into_iter()
                .all(|mut copy| (copy.step(0.07), copy.velocity()) == (value, clip.velocity()))
        );
    }
    assert!(clip.arrived());
    Ok(())
}

#[test]
fn a_saved_clip_and_playback_keep_opening() {
    let saved = r#"{"v1":{"motion":{"saved":1,"clip":{"from":0,"to":8,"duration":"2s"},"elapsed":[0.5,0.0],"margin":0.0},
        "speed":-0.5,"backward":true,"looping":false,"turned_at":null,"laps":{"plays":1,"done":0,"elapsed":[1.5,0.0]},
        "cues":[[0.25,"a"],[1.0,"b"]],"cursor":[0,1,false],"passed":[0,1,true]}}"#;
    let mut play: Playback<Clip<f32>, char> = serde_json::from_str(saved).unwrap();
    assert_eq!(serde_json::to_string(&play).unwrap(), saved.replace(char::is_whitespace, ""));
    assert_eq!((play.value(), String::from_iter(play.passed())), (2.0, "b".into()));
    assert_eq!((play.step(0.75), String::from_iter(play.passed())), (0.5, "a".into()));
}

#[test]
fn values_of_any_type_are_written_as_their_numbers() {
    fn end<T: Animatable + Send + Sync + 'static>(value: &str) -> T {
        let text = format!(r#"{{"From": {value}, " TO ": {value}, "half-life": 1}}"#);
        serde_json::from_str::<Clip<T>>(&text).unwrap().value()
    }
    assert_eq!(
        (end("18446744073709551615"), end("2.0"), end("\"0.5turn\"")),
        (u64::MAX, 2_u8, Angle::degrees(180.0))
    );
    assert_eq!(["[[1, 2], 3]", "[1, 2, 3]"].map(end::<([f32; 2], i32)>), [([1.0, 2.0], 3); 2]);
    #[cfg(feature = "glam034")]
    assert_eq!(end::<glam034::Quat>("[0, 0, 0, 1]"), glam034::Quat::IDENTITY);
}

#[test]
fn a_switch_holds_any_type_that_serde_reads() {
    #[derive(Clone, Debug, PartialEq, serde::Deserialize)]
    enum Pose {
        Idle,
        Point { at: f32 },
    }
    let mut scene: Scene =
        ron::from_str(r#"(tracks: (pose: (switch: [(0, "Idle"), (1, (Point: (at: 2)))])))"#)
            .unwrap();
    let pose = scene.switch::<Pose>("pose").unwrap();
    assert_eq!(
        [0.5, 1.0].map(|time| scene.timeline().get_at(pose, time)),
        [Pose::Idle, Pose::Point { at: 2.0 }]
    );
}

#[test]
fn a_mistake_names_the_track_the_clip_and_the_field() {
    for (old, new, message) in [
        (
            "\"duration\": 0.4",
            "\"durration\": 0.4",
            "track `door`: clip 3: a clip has no field `durration`",
        ),
        (
            "\"ease\": \"sine",
            "\"easing\": \"sine",
            "track `glow`: clip 1: a tween has no field `easing`",
        ),
        (
            "open - 0.25",
            "opne - 0.25",
            "track `door`: clip 2: `at`: `opne - 0.25 s` is no time or label; the labels are `knock`",
        ),
        (
            "open - 0.25",
            "open - 3",
            "track `door`: clip 2: `at`: `open - 3 s` is 1 s before the scene starts",
        ),
        ("\"250ms\"", "\"-250ms\"", "track `eye`: clip 2: `delay`: `the time` is -0.25"),
        ("\"250ms\"", "\"0,25s\"", "decimal comma"),
        ("\"250ms\"", "\"250mz\"", "expected the unit"),
        ("\"to\": 0,", "\"to\": true,", "track `door`: clip 3: `to`: found true"),
        ("\"to\": 0,", "\"to\": 0, \"To\": 1,", "`to` is given twice"),
        ("\"to\": 0,", "\"to\": 0, \"speed\": 1,", "`duration` and `speed` belong to two"),
        (
            "[0, 0, 0]",
            "[0, 0]",
            "track `eye`: clip 2: `to`: found 2 numbers, but the track's first value has 3",
        ),
        ("\"ease-out\"", "\"ease-ot\"", "track `eye`: clip 1: `keys`: key 2: `ease`"),
        ("\"2s\"", "0.5", "key 3: `at` is earlier"),
        ("\"bounce\"", "\"damping\"", "clip 2: `spring`: `damping` and `duration` belong to two"),
        ("\"repeat\": 4,", "", "`alternate` needs a `repeat`"),
        (
            "\"repeat\": 4,",
            "\"repeat\": -1,",
            "`repeat`: found -1; expected a whole number of plays",
        ),
        ("\"friction\": 9", "\"friction\": -9", "clip 3: `friction` is -9"),
        ("\"tolerance\": 0.01", "\"repeat\": \"forever\"", "clip 3: `at`: it would never start"),
        ("[\"open\", true]", "[\"opn\", true]", "track `lamp`: switch 2: `at`"),
        ("\"lamp\"", "\"glow\"", "track `glow`: that name is given twice"),
        ("\"cues\"", "\"cue\"", "a scene has no field `cue`"),
        ("\"knock.ogg\"", "5", "cue 1: `name`"),
        ("\"version\": 1", "\"version\": 2", "`version`"),
    ] {
        assert!(JSON.contains(old), "{old}");
        let error =
            serde_json::from_str::<Scene>(&JSON.replace(old, new)).expect_err(new).to_string();
        assert!(error.contains(message), "{error}");
    }
    let [mut scene, ..] = scenes();
    let mut no_start: Scene = serde_json::from_str(&JSON.replace("\"from\": 0.2,", "")).unwrap();
    for (error, message) in [
        (no_start.track::<f32>("glow").err(), "track `glow`: clip 1: `from` is missing"),
        (scene.track::<f32>("dor").err(), "there is no track `dor`; the tracks are `door`, `eye`"),
        (
            scene.track::<[f32; 2]>("eye").err(),
            "track `eye`: clip 1: `keys`: key 1: `value`: found 3 numbers, but",
        ),
        (
            scene.track::<u8>("glow").err(),
            "track `glow`: clip 1: `from`: invalid type: floating point",
        ),
        (scene.switch::<bool>("glow").err(), "track `glow`: it moves"),
        (scene.switch::<String>("lamp").err(), "track `lamp`: switch 1: `value`"),
    ] {
        assert!(
            error.as_ref().is_some_and(|error| error.to_string().contains(message)),
            "{error:?}"
        );
    }
}

#[test]
fn a_file_past_a_limit_is_refused_and_one_within_it_is_read() {
    let nested =
        |depth| format!(r#"{}{{"from": 0, "wait": 1}}{}"#, "[".repeat(depth), "]".repeat(depth));
    let deepest: Clip<f32> = serde_json::from_str(&nested(31)).unwrap();
    assert!(reloaded(&deepest).contains(&deepest));
    for depth in [32, 100_000] {
        assert!(
            serde_json::from_str::<Clip<f32>>(&nested(depth))
                .unwrap_err()
                .to_string()
                .contains("limit of 32")
        );
    }
    let mut binary = vec![1, 0xa0, 0x8d, 0x06];
    binary.extend([5, 1].repeat(100_000).into_iter().chain([0; 24]));
    assert!(postcard::from_bytes::<Clip<f32>>(&binary).is_err());
    let wide = format!("[{}0]", "0,".repeat(2_000_010));
    assert!(
        serde_json::from_str::<Scene>(&wide).unwrap_err().to_string().contains("limit of 2000000")
    );
}

#[test]
fn a_reloaded_scene_goes_on_from_the_same_position_with_its_handles() {
    let [mut scene, ..] = scenes();
    let (glow, mut play) = (scene.track::<f32>("glow").unwrap(), scene.play());
    (0..30).for_each(|_| play.step(FRAME));
    let (position, edited) =
        (play.position(), |old, new| serde_json::from_str(&JSON.replace(old, new)).unwrap());
    assert!(play.reload(edited("\"glow\"", "\"shine\"")).is_err());
    for (old, new) in [("\"duration\": 5", "\"duration\": 9"), ("\"to\": 1,", "\"to\": 0.2,")] {
        play.reload(edited(old, new)).unwrap();
        assert_eq!(play.position(), position);
    }
    play.step(9.0);
    assert!(play.get(glow) == 0.2 && play.passed().eq(["creak.ogg"]));
}

#[test]
fn the_playback_of_a_scene_is_saved_by_its_playhead() {
    let [mut scene, ..] = scenes();
    let (eye, mut play) = (scene.track::<[f32; 3]>("eye").unwrap(), scene.play().looping());
    play.set_speed(-0.7);
    (0..100).for_each(|_| play.step(FRAME));
    for saved in reloaded(&play.save()) {
        let (mut loaded, mut kept) = (saved.with_motion(scene.clone()), play.clone());
        for dt in [0.0, 0.3, 7.7] {
            loaded.step(dt);
            kept.step(dt);
            assert!(
                (loaded.position(), loaded.get(eye)) == (kept.position(), kept.get(eye))
                    && loaded.passed().eq(kept.passed())
            );
        }
    }
}

#[test]
fn a_damaged_file_gives_an_error_or_plays() {
    let words = [
        "0",
        "-1",
        "1e308",
        "5e-324",
        "\"inf\"",
        "\"NaN\"",
        "[]",
        "true",
        "\"after\"",
        "4294967295",
        "[1, 2]",
    ];
    let files = prop::sample::select(vec![JSON, RON, CLIP]);
    for_all(
        1500,
        (files, prop::collection::vec((0..60_usize, prop::sample::select(words.to_vec())), 1..3)),
        |(file, edits)| {
            let mut pieces = Vec::from_iter(file.split(' ').map(String::from));
            let numbers = Vec::from_iter(
                (0..pieces.len()).filter(|&i| pieces[i].starts_with(|c: char| c.is_ascii_digit())),
            );
            for (index, word) in edits {
                let piece = &mut pieces[numbers[index % numbers.len()]];
                *piece = word.to_owned()
                    + piece.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
            }
            authored::check(&pieces.join(" "));
        },
    );
}

fn track(clips: &str) -> Result<impl Fn(f64) -> f64 + use<>, String> {
    let text = format!(r#"{{"labels": {{"a": 0.1}}, "tracks": {{"x": {clips}}}}}"#);
    let mut scene: Scene = serde_json::from_str(&text).map_err(|error| error.to_string())?;
    let x = scene.track::<f64>("x").map_err(|error| error.to_string())?;
    Ok(move |time| scene.timeline().get_at(x, time))
}

#[test]
fn rounding_does_not_decide_between_clips_that_start_together() {
    let clips = r#"[{"at":0.1,"from":0,"to":1,"duration":0.2},{"wait":1},{"at":0.3,"from":7,"to":8,"duration":1}]"#;
    assert_eq!(track(clips).unwrap()(9.0), 8.0);
    assert_eq!(track(r#"{"switch": [[0,0],["a + 2e-1",1],[0.3,2]]}"#).unwrap()(9.0), 2.0);
    let clips = r#"[{"from":0,"to":1,"duration":0.7},{"wait":0.1},{"at":"after - 0.8","from":4,"to":5,"duration":1}]"#;
    assert_eq!(track(clips).unwrap()(0.5), 4.5);
}

#[test]
fn a_clip_starts_from_one_that_is_written_after_it() {
    let clips = r#"[{"from":0,"to":1,"duration":1},{"at":3,"to":9,"duration":1},{"at":1,"to":5,"duration":1}]"#;
    assert_eq!([1.5, 3.0, 3.5].map(track(clips).unwrap()), [3.0, 5.0, 7.0]);
}

#[test]
fn what_would_be_misread_is_refused() {
    for (clips, cause) in [
        (r#"{"at":"+0.5","from":0,"to":1,"duration":1}"#, "`+` needs a label"),
        (r#"{"keys":[[1,0],[2,4,"ease-in"]]}"#, "the way out of its key"),
        (
            r#"[{"wait":1},{"to":3,"duration":1},{"from":7,"to":8,"duration":1}]"#,
            "`from` is missing",
        ),
    ] {
        let error = track(clips).err().unwrap();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_reload_or_a_bookmark_neither_loses_nor_repeats_a_cue() {
    let file = |more: &str| {
        let text = format!(r#"{{"cues": [[0,"a"],[0.5,"b"],[1,"c"]{more}]}}"#);
        serde_json::from_str::<Scene>(&text).unwrap()
    };
    for_all(200, prop::collection::vec(0..9, 14), |calls| {
        let mut plays = [(); 4].map(|()| file("").play());
        for (index, call) in calls.into_iter().enumerate() {
            for play in &mut plays {
                match call {
                    0..3 => _ = play.set_speed(f64::from(call - 1)),
                    3 => play.set_looping(!play.is_looping()),
                    4 => play.skip(),
                    5 => play.seek(0.5),
                    _ => play.step([0.25, 0.5, 1.0][call as usize - 6]),
                }
            }
            plays[1].reload(file("")).unwrap();
            plays[2] = plays[2].with_motion(Playhead::new(1.0)).with_motion(file(""));
            let seen = plays.each_ref().map(|play| {
                (
                    play.position(),
                    Vec::from_iter(play.passed().filter(|cue| *cue != "new").cloned()),
                )
            });
            // New cue times empty `passed` until the next step or skip.
            let compared = if call < 4 { 3 } else { 4 };
            assert!(seen[..compared].iter().all(|one| *one == seen[0]), "{seen:?}");
            plays[3].reload(file(if index % 2 == 0 { r#",[0.3,"new"]"# } else { "" })).unwrap();
        }
    });
}

#[test]
fn infinitely_many_plays_are_forever() {
    let clip: Clip<f64> = toml::from_str("from = 0\nto = 1\nduration = 1\nrepeat = inf").unwrap();
    assert_eq!((clip.duration(), clip.sample(7.25)), (Seconds::INFINITY, 0.25));
}
