//! A pasted setting gives its source's motion, or a refusal that says what to write.

use portamento::prelude::*;
use portamento::{Animated, Transition};

use super::settings::{readings, reads, refuses};
use crate::support::{near, numbers, table};

fn progress(transition: Transition, time: f64) -> f64 {
    let mut value = Animated::new(0.0, transition);
    value.go(1.0, 0.0);
    value.at(time)
}

#[test]
fn the_objects_of_motion_move_as_they_do_there() {
    for row in table("motion_settings", 84) {
        let [time, expected] = numbers(&row[1..]);
        for reading in readings::<Transition>(&row[0]) {
            near!(progress(reading.expect(&row[0]), time), expected, 3e-3, "{row:?}");
        }
    }
    near!(progress("{type: \"spring\", duration: 0.5}".parse().unwrap(), 0.14), 0.925, 1e-3);
    for (curve, time, expected) in [("backInOut", 0.33, 0.030), ("backOut", 0.365, 0.971)] {
        let text = format!("{{type: 'tween', duration: 1, ease: '{curve}'}}");
        near!(progress(text.parse().unwrap(), time), expected, 3e-3, "{curve}");
    }
}

#[test]
fn what_has_two_readings_is_refused_with_both() {
    refuses::<Transition>(&[
        (r#"{duration: 300, easing: "ease-out", delay: 50}"#, "`300ms`"),
        (r#"{"duration": 300}"#, "`300s`"),
        (r#"{"duration": "300"}"#, "`300s`"),
        (r#"{"duration": 0.3, "delay": 50}"#, "`50ms`"),
        (r#"{"duration": 0.3, "delay": -50}"#, "50ms`"),
        (r#"{"type": "tween", "duration": 300}"#, "`300ms`"),
        (r#"{"duration": 500, "bounce": 0.2}"#, "`500ms`"),
        (r#"{"stiffness": 380, "damping": 0.8}"#, "`dampingRatio`"),
        (r#"{"spring": {"stiffness": 380, "damping": 0.8}}"#, "`mass: 1`"),
        (r#"{"spring": [0.5, 0.3]}"#, "name them"),
        ("0.8s spring(1 100 10 0)", "after the spring"),
        (r#"{"type": "tween", "stiffness": 100}"#, "two different kinds"),
        (r#"{"tension": 170, "friction": 26, "delay": 20}"#, "`20ms`"),
        (r#"{"tension": 170, "friction": 26, "clamp": true}"#, "with_hard_stop"),
        (r#"{"duration": "{motion.fast}"}"#, "looked up"),
        (r##"{"duration": {"$ref": "#/motion/fast"}}"##, "looked up"),
        (r##"{"$ref": "#/motion/fast"}"##, "looked up"),
        ("300ms ease allow-discrete", "whether a property waits"),
        ("300ms allow-discrete", "from_css"),
        ("300ms steps(2) 1s allow-discrete", "from_css"),
        (r#"{"stiffness": 0.15, "damping": 0.8}"#, "Svelte"),
        (r#"{"duration": 1, "ease": "back(1.7)"}"#, "`back.in` or `back.out`"),
        (r#"{"duration": 1, "value": 2, "unit": "s"}"#, "twice"),
        (r#"{"type": "inertia"}"#, "`spring` or `tween`"),
        (r#"{"type": "spring", "velocity": 4}"#, "initial velocity"),
    ]);
    refuses::<SpringParams>(&[
        ("{stiffness: 380, damping: 0.8}", "`dampingRatio`"),
        (r#"{"stiffness": 380, "damping": 0.8}"#, "`dampingRatio`"),
        (r#"{"stiffness": 380.0, "damping": 0.8}"#, "`mass: 1`"),
        (r#"{"stiffness": 0.15, "damping": 0.8}"#, "Svelte"),
        (r#"{"stiffness": 0.1, "damping": 0.25, "precision": 0.01}"#, "Svelte"),
        (r#"{"stiffness": -170, "damping": -26}"#, "`stiffness` is -170"),
        ("[0.5, 0.3]", "name them"),
        ("0.5, 0.3", "name them"),
        (r#"{"response": 550, "dampingFraction": 0.8}"#, "`550ms`"),
    ]);
    refuses::<Seconds>(&[(r##"{"$ref": "#/motion/fast"}"##, "looked up")]);
    for (text, advice) in [("back(1.7)", "`back.out`"), (" Elastic (1, 0.3)", "`elastic.out`")] {
        assert!(text.parse::<Ease>().unwrap_err().to_string().contains(advice), "{text}");
        assert!(
            format!("1s {text}").parse::<Transition>().unwrap_err().to_string().contains(advice)
        );
    }

    reads(&[r#"{"duration": "300s"}"#, "300s"], Transition::new(300.0, Ease::CssEase));
    reads(&[r#"{"duration": 49.5}"#], Transition::new(49.5, Ease::CssEase));
    let ringing = SpringParams::const_physical(1.0, 380.0, 0.8);
    reads(&[r#"{"stiffness": 380, "damping": 0.8, "mass": 1}"#, "spring(1 380 0.8 0)"], ringing);
}

#[test]
fn a_token_of_a_time_is_read_wherever_a_time_is() {
    let time = r#"{"value": 200, "unit": "ms"}"#;
    let token = format!(r#"{{"$type": "duration", "$value": {time}}}"#);
    reads(&[time, &token], Seconds::from(0.2));
    reads(&[time, &token], Transition::new(0.2, Ease::CssEase));
    let both = format!(r#"{{"duration": {token}, "delay": {time}}}"#);
    reads(&[&both], Transition::new(0.2, Ease::CssEase).with_delay(0.2));
    reads(&[&format!(r#"{{"duration": {time}}}"#)], SpringParams::const_duration_bounce(0.2, 0.0));

    #[cfg(feature = "serde")]
    {
        let file = r#"{"duration": T, "labels": {"a": T}, "cues": [[T, "b"]], "tracks": {
            "lamp": {"switch": [[T, true]]},
            "x": [{"at": T, "delay": T, "from": 0, "to": 1, "duration": T}, {"wait": T}, {"to": 2, "half_life": T},
                {"keys": [[0, 2], [T, 3]]}, {"to": 4, "spring": {"response": T, "dampingFraction": 1}}]}}"#;
        let [bare, with_units, with_tokens] = ["0.2", time, &token].map(|time| {
            let scene: portamento::Scene = serde_json::from_str(&file.replace('T', time)).unwrap();
            (scene.duration(), [0.5, 0.9, 3.5, 3.7].map(|time| scene.preview("x", time)))
        });
        assert!(bare == with_units && bare == with_tokens);
    }
}

#[test]
fn a_name_with_a_dot_is_the_curve_of_gsap() {
    for row in table("gsap_names", 344) {
        let [x, expected] = numbers(&row[1..]);
        // GSAP's elastic jumps at its ends.
        let bound = if row[0].to_lowercase().starts_with("elastic") { 1e-3 } else { 1e-12 };
        near!(row[0].parse::<Ease>().unwrap().at(x), expected, bound, "{row:?}");
    }
}

#[test]
fn a_damping_ratio_is_read_and_what_changes_no_path_is_passed_over() {
    let material = SpringParams::stiffness_damping_ratio(380.0, 0.8).unwrap();
    near!(material.damping(), 1.6 * 380_f64.sqrt(), 1e-12);
    let texts = [
        r#"{"stiffness": 380, "dampingRatio": 0.8}"#,
        "{ // spatial\r\n stiffness: 380, // default\n dampingRatio: 0.8 }",
        r#"{"stiffness": 760, "damping_ratio": 0.8, "mass": 2}"#,
        r#"{"stiffness": 380, "dampingRatio": 0.8, "restDelta": 0.01, "precision": 1e-3, "blendDuration": 0}"#,
    ];
    reads(&texts, material);
    reads(&texts, Transition::spring(material));
}

#[cfg(feature = "serde")]
#[test]
fn saves_and_clips_keep_their_meaning() {
    let ringing = SpringParams::const_physical(1.0, 380.0, 0.8);
    assert_eq!(crate::saving::reloaded(&ringing), [ringing; 3]);
    for (stiffness, damping) in
        [(0.15, 0.8), (1.0, 1.0), (0.5, 0.0), (1.0 / 3.0, 0.8), (170.0, 26.0)]
    {
        let params = SpringParams::physical(1.0, stiffness, damping).unwrap();
        assert_eq!(crate::saving::reloaded(&params), [params; 3]);
        let spring = Spring::new(0.0, 1.0, params);
        assert!(crate::saving::reloaded(&spring).iter().all(|copy| *copy == spring));
    }
    assert!(serde_json::from_str::<SpringParams>("[170.0, 26.0]").is_err());
    // As 0.1.0 stored them.
    let slack: SpringParams =
        serde_json::from_str(r#"{"stiffness":"39.47841760435743","damping":0.5}"#).unwrap();
    assert_eq!(slack.damping(), 0.5);
    assert_eq!(serde_json::from_str(r#""back(1.7)""#).ok(), Ease::back(1.7).ok());
    assert_eq!(ron::from_str(r#""elastic(2, 0.3)""#).ok(), Ease::elastic(2.0, 0.3).ok());
    assert_eq!(
        ron::from_str(r#""1s back(1.7)""#).ok(),
        Some(Transition::new(1.0, Ease::back(1.7).unwrap()))
    );
    let slow = Transition::new(300.0, Ease::Linear).with_delay(50.0);
    assert!(crate::saving::reloaded(&slow).iter().all(|copy| *copy == slow));

    let clip = |fields: &str| -> portamento::Clip<f64> {
        serde_json::from_str(&format!(r#"{{"from": 0, "to": 1, {fields}}}"#)).unwrap()
    };
    assert_eq!(clip(r#""duration": 300"#).duration().get(), 300.0);
    assert_eq!(
        clip(r#""duration": 1, "ease": "back(1.7)""#).sample(0.5),
        Ease::back(1.7).unwrap().at(0.5)
    );
    for (spring, params) in [
        (r#"{"stiffness": 380, "damping": 0.8}"#, ringing),
        ("[380, 0.8]", ringing),
        (r#"{"type": "spring", "duration": 0.5}"#, SpringParams::const_duration_bounce(0.5, 0.0)),
    ] {
        let clip = clip(&format!(r#""spring": {spring}"#));
        assert_eq!(clip.sample(0.14), Spring::new(0.0, 1.0, params).sample(0.14), "{spring}");
    }
}

#[test]
fn a_css_declaration_gives_each_property_its_transition() {
    let list = "transition: opacity 0.2s, transform 300ms ease-out 50ms;";
    for (declaration, property, expected) in [
        (list, "opacity", "0.2s"),
        (list, "transform", "300ms ease-out 50ms"),
        (list, "color", "none"),
        (
            "\u{feff}TRANSITION :\r\n\tOpacity .2S /* a, b */ ,\r\n color 1s ;\r\n",
            " opacity ",
            ".2s",
        ),
        ("all 1s, opacity 2s", "opacity", "2s"),
        ("opacity 2s, all 1s", "opacity", "1s"),
        ("1s linear", "width", "1s linear"),
        ("ease-in 1s 2s width !important", "width", "1s ease-in 2s"),
        ("top 1s cubic-bezier(0, 0, .2, 1), left 2s steps(2, end)", "left", "2s steps(2)"),
        ("display 1s allow-discrete", "display", "1s"),
        ("background 1s", "background-color", "1s"),
        ("background 1s, margin-top 2s", "backgroundColor", "1s"),
        ("background 1s, margin-top 2s", "margin_top", "2s"),
        ("top 1s", "--top", "none"),
        ("border 1s", "border-radius", "none"),
        ("--Glow 1s, --glow 2s", "--Glow", "1s"),
        ("-webkit-transform 1s, transform 2s -1s", "transform", "2s -1s"),
        ("none", "opacity", "none"),
    ] {
        assert_eq!(Transition::from_css(declaration, property), expected.parse(), "{declaration}");
    }
    for (declaration, cause) in [
        ("opacity 1s eas-out", "a curve of CSS"),
        ("opacity 1s color 2s", "`,`"),
        (".2s easeOut", "`ease-out`"),
        ("opacity 300", "unit"),
        ("opacity -1s", "`duration` is -1"),
        ("opacity 1s,", "expected a property"),
        ("opacity var(--fast)", "style sheet"),
        ("opacity 1s, none", "`none`"),
        ("animation: spin 1s", "`transition`"),
    ] {
        let said = Transition::from_css(declaration, "opacity").unwrap_err().to_string();
        assert!(said.contains(cause), "{declaration}: {said}");
    }
    refuses::<Transition>(&[(list, "from_css"), ("eas-out 1s", "expected a time or a curve")]);
}

/// The manual's table of names that mean something else in their source.
#[test]
fn released_names_keep_their_meaning() {
    for (text, x, ours) in [
        ("steps(12)", 0.695, 0.667),
        ("easeBackInOut", 0.335, -0.042),
        ("easeElasticInOut", 0.45, 0.043),
        ("backInOut", 0.33, -0.048),
        ("backOut", 0.365, 0.994),
    ] {
        near!(text.parse::<Ease>().unwrap().at(x), ours, 1e-3, "{text}");
    }
    near!(progress("spring(1 100 40 0)".parse().unwrap(), 0.3), 0.518, 1e-3);

    // What the table says to write in their place.
    for (text, x, theirs) in [
        ("back.out(1.7)", 0.5, 1.087),
        ("steps(13, jump-none)", 0.695, 0.75),
        ("back.inOut", 0.335, 0.024),
        ("in-out(elastic(1, 0.3))", 0.45, -0.125),
    ] {
        near!(text.parse::<Ease>().unwrap().at(x), theirs, 1e-3, "{text}");
    }
    near!(progress("spring(1 100 20 0)".parse().unwrap(), 0.3), 0.801, 1e-3);
}
