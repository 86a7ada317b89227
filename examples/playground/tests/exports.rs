//! What the page exports. `exports.md` holds its Rust, which the doctests compile and run. To write that
//! file again, set `BLESS`.

use playground::choice::Choice;
use playground::export::Export;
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
        "elastic(2, 0.2)",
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

fn shown(choice: &Choice, time: f64) -> f64 {
    choice.start(0.0, 100.0, None).unwrap().step(time)
}

#[test]
fn the_rust_that_the_doctests_run_is_what_the_page_exports() {
    let mut blocks = Vec::from_iter(choices().iter().map(|choice| {
        let check =
            format!("#   assert_eq!(motion.step(0.3), {:?});\n    while", shown(choice, 0.3));
        Export::of(choice).unwrap().rust.replace("    while", &check)
    }));
    for text in [
        include_str!("../site/scene.ron"),
        r##"{"cues": [[1, "#1"]]}"##,
        "tracks.x = { from = [0, 0], to = [1, 2], speed = 3 }",
    ] {
        let answer =
            playground::answer(json!({ "ask": "load_scene", "text": text }).to_string().as_bytes());
        blocks.push(answer["ok"]["rust"].as_str().unwrap().into());
    }
    let page = String::from_iter(blocks.iter().map(|block| format!("```rust\n{block}\n```\n")));
    if std::env::var_os("BLESS").is_some() {
        return std::fs::write("tests/exports.md", page).unwrap();
    }
    assert_eq!(page, include_str!("exports.md"));
}

#[test]
fn the_file_and_the_css_move_as_the_page_shows() {
    for choice in choices() {
        let Export { file, css, .. } = Export::of(&choice).unwrap();
        let animated = |transition: Transition| {
            let mut value = Animated::new(0.0, transition).with_tolerance(0.05);
            value.set_target(100.0);
            value
        };
        let browser = animated(css.strip_prefix("transition: translate").unwrap().parse().unwrap());
        for time in (0..200).map(|i| 0.0123 * f64::from(i)) {
            let read = match serde_json::from_str(&file).unwrap() {
                Value::String(_) => animated(serde_json::from_str(&file).unwrap()).at(time),
                _ => serde_json::from_str::<Clip<f64>>(&file).unwrap().sample(time),
            };
            assert!((read - shown(&choice, time)).abs() < 1e-9, "{file} at {time}");
            assert!((browser.at(time) - shown(&choice, time)).abs() <= 0.2, "{css} at {time}");
        }
    }
}
