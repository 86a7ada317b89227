//! What the page exports. `exports.md` holds its Rust, which the doctests compile and run. To write that
//! file again, set `BLESS`.

use playground::choice::Choice;
use playground::export::Export;
use playground::paste::{self, Pasted};
use playground::trip::Trip;
use portamento::prelude::*;
use portamento::{Animated, Clip, Transition};
use serde_json::{Value, json};

fn choices() -> Vec<Choice> {
    let curves = [
        "cosine",
        "ease",
        "ease-in-out",
        "ease-out",
        "easeInOutQuad",
        "bounce.out",
        "step-end",
        "0.2, 0, 0, 1",
        "cruise(1e-9, 0.3)",
        "ease-in-elastic(2, 0.2)",
        "back.out(3)",
        "steps(4, start)",
        "linear(0, 1.2 40%, 1)",
    ];
    let others = [
        json!({ "kind": "spring", "duration": 0.6, "bounce": 0.4 }),
        json!({ "kind": "smooth", "half_life": 0.1 }),
        json!({ "kind": "log_follower", "energy": 30 }),
        json!({ "kind": "translation", "speed": 90 }),
        json!({ "kind": "glide", "speed": 150, "acceleration": 400, "jerk": 0 }),
        json!({ "kind": "glide", "speed": 150, "acceleration": 400, "jerk": 2000 }),
        json!({ "kind": "fling", "friction": 4 }),
        json!({ "kind": "transition", "text": "500ms ease-out 50ms" }),
        json!({ "kind": "transition", "text": "spring(1 100 10 0) 100ms" }),
    ];
    let tweens = curves.map(|curve| json!({ "kind": "tween", "duration": 1, "curve": curve }));
    tweens.into_iter().chain(others).map(|choice| serde_json::from_value(choice).unwrap()).collect()
}

/// Each choice across the stage, and one of each kind also from elsewhere, thrown and turned.
fn moves() -> Vec<(Choice, Trip)> {
    let back = Trip { from: 80.5, to: 12.0, ..Trip::default() };
    let turned = Trip { turns: vec![(0.12, 30.0), (0.1, 64.25)], ..back.clone() };
    let thrown = Trip { from: 100.0, thrown: Some(-400.0), ..Trip::default() };
    let mut moves = Vec::from_iter(choices().into_iter().map(|choice| (choice, Trip::default())));
    for choice in choices().into_iter().skip(12) {
        let trips = [&back, &turned].into_iter().chain(choice.has_inertia().then_some(&thrown));
        moves.extend(trips.map(|trip| (choice.clone(), trip.clone())));
    }
    moves
}

fn shown(choice: &Choice, trip: &Trip, time: f64) -> f64 {
    trip.values(choice, [time]).unwrap()[0]
}

fn ask(request: Value) -> Value {
    let answer = playground::answer(request.to_string().as_bytes());
    assert!(answer.get("error").is_none(), "{answer}");
    answer["ok"].clone()
}

fn routes() -> [Value; 3] {
    [("smooth", false, 30.0), ("rounded", true, 60.0), ("straight", false, 30.0)].map(|(shape, closed, braking)| {
        let points = [[5.0, 5.0], [90.0, 10.5], [50.0, 55.0]];
        json!({ "points": points, "shape": shape, "cut": 3.0, "closed": closed, "speed": 40.0, "acceleration": 30.0, "braking": braking })
    })
}

#[test]
fn the_rust_that_the_doctests_run_is_what_the_page_exports() {
    let mut blocks = Vec::from_iter(moves().iter().map(|(choice, trip)| {
        let value = shown(choice, trip, 0.3 + trip.turns.iter().map(|turn| turn.0).sum::<f64>());
        let check =
            format!("#   assert!(f64::abs(motion.step(0.3) - {value:?}) < 1e-12);\n    while");
        Export::of(choice, trip).unwrap().rust.replace("    while", &check)
    }));
    blocks.extend(routes().map(|route| {
        let plan = ask(json!({ "ask": "plan", "route": route }));
        let check =
            format!("#   assert_eq!(motion.duration().get(), {});\n    while", plan["duration"]);
        plan["rust"].as_str().unwrap().replace("    while", &check)
    }));
    for text in [
        include_str!("../site/scene.ron"),
        r##"{"cues": [[1, "#1"]]}"##,
        "tracks.x = { from = [0, 0], to = [1, 2], speed = 3 }",
    ] {
        blocks.push(
            ask(json!({ "ask": "load_scene", "text": text }))["rust"].as_str().unwrap().into(),
        );
        assert_eq!(
            paste::read(&blocks[blocks.len() - 1]).unwrap(),
            Pasted::Scene(text.trim().into())
        );
    }
    let page = String::from_iter(blocks.iter().map(|block| format!("```rust\n{block}\n```\n")));
    if std::env::var_os("BLESS").is_some() {
        return std::fs::write("tests/exports.md", page).unwrap();
    }
    assert_eq!(page, include_str!("exports.md"));
}

#[test]
fn the_file_and_the_css_move_as_the_page_shows() {
    for (choice, trip) in moves() {
        let Export { file, css, .. } = Export::of(&choice, &trip).unwrap();
        let animated = |transition: Transition, [from, to]: [f64; 2]| {
            let mut value = Animated::new(from, transition).with_tolerance(0.05);
            value.set_target(to);
            value
        };
        let browser = match css.split_once("animation: move") {
            Some((_, rest)) => {
                let place = |index| {
                    rest.split("translate: ")
                        .nth(index)
                        .unwrap()
                        .split_once("px")
                        .unwrap()
                        .0
                        .parse()
                        .unwrap()
                };
                animated(rest.split_once("both").unwrap().0.parse().unwrap(), [1, 2].map(place))
            }
            None => {
                animated(Transition::from_css(&css, "translate").unwrap(), [trip.from, trip.to])
            }
        };
        let is_traced = file.contains("linear(") && !matches!(choice, Choice::Tween { .. })
            || !trip.turns.is_empty();
        for time in (0..200).map(|i| 0.0123 * f64::from(i) + 1e-9) {
            let read = match serde_json::from_str(&file).unwrap() {
                Value::String(_) => {
                    animated(serde_json::from_str(&file).unwrap(), [trip.from, trip.to]).at(time)
                }
                _ => serde_json::from_str::<Clip<f64>>(&file).unwrap().sample(time),
            };
            let value = shown(&choice, &trip, time);
            assert!((read - value).abs() < if is_traced { 0.2 } else { 1e-9 }, "{file} at {time}");
            assert!((browser.at(time) - value).abs() <= 0.2, "{css} at {time}");
        }
    }
}

#[test]
fn whatever_is_exported_is_pasted_back_as_the_same_move() {
    for (choice, trip) in moves() {
        let Export { rust, css, file } = Export::of(&choice, &trip).unwrap();
        for text in [&rust, &rust.replace('\n', "\r\n"), &css, &file] {
            let Ok(Pasted::Motion(read, mut read_trip)) = paste::read(text) else {
                panic!("{text}")
            };
            if text.starts_with("use") {
                assert_eq!(Export::of(&read, &read_trip).unwrap().rust, rust);
            } else if text.starts_with("transition") || text.starts_with('"') {
                // A transition does not say where it goes.
                read_trip = trip.clone();
            }
            for time in (1..40).map(|i| 0.0615 * f64::from(i)) {
                assert!(
                    (shown(&read, &read_trip, time) - shown(&choice, &trip, time)).abs() <= 0.2,
                    "{text} at {time}"
                );
            }
        }
    }
    for route in routes() {
        let rust = ask(json!({ "ask": "plan", "route": route }))["rust"].clone();
        assert_eq!(ask(json!({ "ask": "paste", "text": rust }))["route"], route);
    }
}

#[test]
fn a_declaration_is_pasted_as_a_style_sheet_has_it() {
    for (text, expected) in [
        ("transition: transform 0.6s ease;", "0.6s ease"),
        (
            ".card {\r\n  color: red;\r\n  TRANSITION : opacity .2s, transform 300ms ease-out 50ms\r\n}",
            "0.3s ease-out 0.05s",
        ),
        ("transition: opacity 1s linear, color 2s", "1s linear"),
        ("animation: pop 2s ease-in forwards;", "2s ease-in"),
        ("animation: slide 1s ease-in-out Infinite alternate;", "1s ease-in-out"),
        ("transform 300ms ease", "0.3s ease"),
        ("transition-duration: 200ms;\ntransition-timing-function: ease-in;", "0.2s ease-in"),
        ("animation-delay: 1s; animation-duration: 2s !important", "2s ease 1s"),
        ("transition: all 1s linear; transition-delay: 50ms", "1s linear 0.05s"),
        (
            "transition-property: color, opacity, transform; transition-duration: 1s, 2s, 3s;\
             transition-timing-function: cubic-bezier(0.1, 0.2, 0.3, 1), linear",
            "3s cubic-bezier(0.1, 0.2, 0.3, 1)",
        ),
        ("--quick: 150ms ease-out;", "0.15s ease-out"),
    ] {
        let choice = Choice::Transition { text: expected.into() };
        assert_eq!(paste::read(text).unwrap(), Pasted::Motion(choice, Trip::default()));
    }
    assert_eq!(
        paste::read("transition-timing-function: ease-in;").unwrap(),
        Pasted::Curve("ease-in".into())
    );
    assert!(matches!(
        paste::read(r#"{"from": 0, "to": 9, "duration": 1, "repeat": 3}"#).unwrap(),
        Pasted::Scene(_)
    ));
    assert!(
        ["transition: none", "300ms wobbly", "let x = Foo::new();"]
            .iter()
            .all(|text| paste::read(text).is_err())
    );
}

#[test]
fn a_setting_is_found_in_what_a_designers_tool_shows() {
    for (text, plain) in [
        ("--Ease-Out: cubic-bezier(0.16, 1, 0.3, 1);", "0.16, 1, 0.3, 1"),
        ("https://cubic-bezier.com/#.17,.67,.83,.67", ".17, .67, .83, .67"),
        ("mass: 1, stiffness: 100, damping: 15", "spring(1 100 15 0)"),
        ("Stiffness\r\n300\r\nDamping\r\n20\r\nMass\r\n1", "spring(1 300 20 0)"),
        (".spring(response: 0.5, dampingFraction: 0.8)", "{response: 0.5, dampingFraction: 0.8}"),
        (r#"transition={{ type: "spring", stiffness: 400, damping: 17 }}"#, "spring(1 400 17 0)"),
    ] {
        assert_eq!(paste::read(text).unwrap(), paste::read(plain).unwrap());
    }
    for (text, told) in [
        ("transition: transform 300ms ease-ot;", "at character 29"),
        ("ease-ot 300ms", "{ stiffness: 170"),
        (r#"{ type: "spring", stifness: 260 }"#, "`stiffness`"),
        ("animation-timing-function: spring(1, 100, 15, 0); animation-duration: 800ms;", "WebKit"),
        ("transition-delay: 1s", "transition-duration"),
    ] {
        let error = paste::read(text).unwrap_err().to_string();
        assert!(error.contains(told), "{text}: {error}");
    }
}

#[test]
fn a_fault_in_a_scene_has_its_own_line_and_format() {
    for (text, start) in [
        (
            "\n\n\n(\n  tracks: {\n\n    \"x\": (from: 0, to: 1,\n      duraton: 1),\n  },\n)",
            "RON, line 8: ",
        ),
        ("\r\n\r\n{\r\n\"tracks\": {\"x\": {\"from\": 0 \"to\": 1}}\r\n}", "JSON, line 4: "),
        ("\n# A door.\n[tracks.x]\nfrom = 0\nto = = 1\n", "TOML, line 5: "),
        ("{\n\"tracks\": {\"x\": {\"eas },\n\"y\": {}}}", "JSON, line 2: a quote is not"),
        ("( // 5\" wide\ncues: [(1, \"a\\\"),\n(2, \"b\")])", "RON, line 2: a quote is not"),
        ("// A door.\n  tracks: {},\n)", "RON, line 2: a `(` is missing"),
        ("\n\"tracks\": {}\n}", "JSON, line 2: a `{` is missing"),
    ] {
        let fault = &ask(json!({ "ask": "load_scene", "text": text }))["fault"];
        assert!(fault["message"].as_str().is_some_and(|it| it.starts_with(start)), "{fault}");
    }
}

#[test]
fn an_endless_clip_is_drawn_and_played() {
    let text =
        r#"(tracks: {"glow": (from: 0, to: 1, duration: 1, repeat: "forever", alternate: true)})"#;
    let scene = ask(json!({ "ask": "load_scene", "text": text }));
    assert_eq!([&scene["samples"][30], &scene["samples"][45]], [&json!([[1.0]]), &json!([[0.5]])]);
    let now = ask(json!({ "ask": "move_scene", "speed": 1, "dt": 13.25 }));
    assert_eq!((&now["position"], &now["values"]), (&json!(3.25), &json!([[0.75]])));
}
