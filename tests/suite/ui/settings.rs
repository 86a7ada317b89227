use std::fmt::Debug;
use std::str::FromStr;

use portamento::Transition;
use portamento::prelude::*;

use crate::support::{decades, for_all, near, numbers, table};

#[cfg(feature = "serde")]
use serde::de::DeserializeOwned as Read;
#[cfg(not(feature = "serde"))]
use std::any::Any as Read;

/// What `text` gives by `str::parse`, and by serde as a string and, if it is JSON, as JSON.
pub fn readings<T: FromStr<Err = portamento::Error> + Read>(text: &str) -> Vec<Result<T, String>> {
    let parsed = [text.parse().map_err(|error: portamento::Error| error.to_string())].into_iter();
    #[cfg(feature = "serde")]
    let parsed = {
        let values = [Some(text.into()), serde_json::from_str(text).ok()].into_iter().flatten();
        parsed.chain(
            values.map(|value| serde_json::from_value(value).map_err(|error| error.to_string())),
        )
    };
    parsed.collect()
}

pub fn reads<T: FromStr<Err = portamento::Error> + Read + PartialEq + Debug>(
    texts: &[&str],
    expected: T,
) {
    for text in texts {
        for reading in
            readings::<T>(text).into_iter().chain(readings(&format!("\u{feff} {text};\r\n")))
        {
            assert_eq!(reading.as_ref(), Ok(&expected), "{text}");
        }
    }
}

pub fn refuses<T: FromStr<Err = portamento::Error> + Read + Debug>(rows: &[(&str, &str)]) {
    for (text, cause) in rows {
        for reading in readings::<T>(text) {
            assert!(
                reading.as_ref().is_err_and(|error| error.contains(cause)),
                "{text}: {reading:?}"
            );
        }
    }
}

#[test]
fn times_are_read_as_they_are_pasted() {
    reads(
        &[
            "300ms",
            ".3s",
            "0.3 S",
            "300 MS",
            "0.3",
            "3e2ms",
            r#"{"value": 300, "unit": "ms"}"#,
            "{ unit: 's', value: .3, }",
        ],
        Seconds::from(0.3),
    );
    reads(
        &[
            r#"{"$type": "duration", "$value": {"value": 70, "unit": "ms"}, "$description": "a, {b}"}"#,
        ],
        Seconds::from(0.07),
    );
    refuses::<Seconds>(&[
        ("-1s", "at least 0"),
        ("1,5s", "decimal comma"),
        ("3px", "`s` or `ms`"),
        ("", "expected a time"),
        (r#"{"value": 70}"#, "`unit` is missing"),
        (r#"{"value": 70, "units": "ms"}"#, "units"),
        ("{motion.fast}", "reference"),
        (&format!("{}1{}", r#"{"$value":"#.repeat(20), "}".repeat(20)), "8 deep"),
    ]);
}

#[test]
fn the_web_names_in_the_table_give_the_curves_of_their_sources() {
    for row in table("web_names", 497) {
        let [x, y] = numbers(&row[2..]);
        near!(row[1].parse::<Ease>().expect(&row[1]).at(x), y, 3e-3, "{row:?}");
    }
}

#[test]
fn curves_are_read_as_they_are_pasted() {
    reads(
        &[
            "[0.2, 0, 0, 1]",
            "0.2, 0, 0, 1",
            ".2,0,0,1",
            "\"cubic-bezier(0.2, 0, 0, 1)\"",
            r#"{"$value": [0.2, 0, 0, 1]}"#,
        ],
        Ease::const_cubic_bezier(0.2, 0.0, 0.0, 1.0),
    );
    reads(&["power2.out", "Power2.easeOut", "power2", "easeCubicOut"], Ease::CubicOut);
    reads(&["easeOut"], Ease::CssEaseOut);
    reads(&["elastic.out(1)", "elastic.out(0.5, 0.15)"], Ease::ElasticOut);
    for family in crate::curves::FAMILIES {
        let [out_in, out] =
            ["OutIn", "Out"].map(|way| format!("ease{way}{family}").parse::<Ease>().unwrap());
        near!(out_in.at(0.2), out.at(0.4) / 2.0, 1e-15);
        near!(out_in.at(0.8), 1.0 - out.at(0.4) / 2.0, 1e-15);
    }
    refuses::<Ease>(&[
        ("easeout", "Ren'Py"),
        ("[0.2, 0, 1]", "four numbers"),
        ("[2, 0, 0, 1]", "`x1` is 2"),
        ("0,2, 0, 0, 1", "decimal comma"),
    ]);
}

#[test]
fn an_elastic_curve_is_within_a_1024th_of_its_amplitude_of_the_unmended_one() {
    for (amplitude, period) in [(2.0, 0.3), (3.0, 0.8), (1.0, 0.3)] {
        let omega = std::f64::consts::TAU / period;
        let shift = f64::asin(1.0 / amplitude) / omega;
        for x in (0..=100).map(|i| f64::from(i) / 100.0) {
            let out = 1.0 + amplitude * (-10.0 * x).exp2() * ((x - shift) * omega).sin();
            let into = -amplitude * (10.0 * (x - 1.0)).exp2() * ((x - 1.0 - shift) * omega).sin();
            near!(
                Ease::elastic_out(amplitude, period).unwrap().at(x),
                out,
                amplitude / 1024.0 + 1e-12
            );
            near!(
                Ease::elastic(amplitude, period).unwrap().at(x),
                into,
                amplitude / 1024.0 + 1e-12
            );
        }
    }
}

#[test]
fn springs_are_read_as_they_are_pasted() {
    let physical = [
        "spring(1 100 10 0)",
        "Spring(2, 200, 20, 0)",
        "spring(1 100 10)",
        r#"{"stiffness": 100, "damping": 10}"#,
        r#"{"type": "spring", "mass": 2, "stiffness": 200, "damping": 20}"#,
        "{ tension: 100, friction: 10 }",
    ];
    reads(&physical, SpringParams::const_physical(1.0, 100.0, 10.0));
    let perceived = [
        r#"{"duration": 0.5, "bounce": 0.25}"#,
        r#"{"duration": "500ms", "bounce": 0.25}"#,
        r#"{"response": 0.5, "dampingFraction": 0.75}"#,
    ];
    reads(&perceived, SpringParams::const_duration_bounce(0.5, 0.25));
    reads(
        &[r#"{"visualDuration": 0.5, "bounce": 0.25}"#],
        SpringParams::const_duration_bounce(0.6, 0.25),
    );
    refuses::<SpringParams>(&[
        (r#"{"stiffness": 100, "bounce": 0.3}"#, "`stiffness` and `bounce`"),
        (r#"{"duration": 1, "visualDuration": 1}"#, "`duration` and `visualDuration`"),
        (r#"{"tension": 100, "damping": 3}"#, "`damping` and `tension`"),
        (r#"{"stiffness": 100}"#, "`damping` is missing"),
        (r#"{"stifness": 100, "damping": 3}"#, "stifness"),
        ("{ mass: 1, mass: 2 }", "twice"),
        ("spring(1 100 10 5)", "initial velocity"),
        ("spring(1 100 10,5)", "decimal comma"),
    ]);
}

#[test]
fn constant_springs_have_the_bits_of_the_others() {
    for_all(20_000, (decades(-9.0, 9.0), decades(-9.0, 9.0)), |(stiffness, damping)| {
        assert_eq!(
            SpringParams::physical(1.0, stiffness, damping),
            Ok(SpringParams::const_physical(1.0, stiffness, damping))
        );
    });
    assert_eq!(SpringParams::const_physical(1.0, 169.0, 26.0), SpringParams::default());
}

#[test]
fn transitions_are_read_as_they_are_pasted_and_print_back() {
    let hover = [
        "300ms ease-out 50ms",
        "ease-out .3s 0.05s",
        "0.3 s 50 ms EASE-OUT",
        "transition: all 300ms cubic-bezier(0, 0, 0.58, 1) 50ms",
        r#"{"duration": {"value": 300, "unit": "ms"}, "delay": {"value": 50, "unit": "ms"}, "timingFunction": [0, 0, 0.58, 1]}"#,
        r#"{"$type": "transition", "$value": {"duration": "300ms", "delay": "50ms", "timingFunction": "ease-out"}}"#,
        "{ duration: 0.3, ease: 'easeOut', delay: 0.05 }",
    ];
    reads(&hover, Transition::new(0.3, Ease::CssEaseOut).with_delay(0.05));
    reads(&["1s linear -50ms"], Transition::new(1.0, Ease::Linear).with_delay(-0.05));
    reads(&["none", "0s", "0", "none 1s", "1s none", "0s all"], Transition::INSTANT);
    let token =
        r#"{"$description":"a \"}\"","$value":"1s","$extensions":{"a":[1,{}]},"$deprecated":true}"#;
    assert_eq!(token.parse::<Seconds>().unwrap().get(), 1.0);
    let bouncy = Transition::spring(SpringParams::const_duration_bounce(0.5, 0.3)).with_delay(0.1);
    reads(
        &[
            r#"{"duration": 0.5, "bounce": 0.3, "delay": 0.1}"#,
            r#"{"spring": {"duration": 0.5, "bounce": 0.3}, "delay": "100ms"}"#,
            &bouncy.to_string(),
        ],
        bouncy,
    );
    for curve in crate::curves::every_curve() {
        let transition = Transition::new(1.0 / 3.0, curve).with_delay(-1e-9);
        assert_eq!(transition.to_string().parse(), Ok(transition));
    }
    refuses::<Transition>(&[
        ("300 ease", "unit"),
        ("-1s", "`duration` is -1"),
        ("opacity 300ms", "property"),
        ("300ms eas-out", "expected a curve"),
        ("1s ease, 2s linear", "only one transition"),
        ("1s 2s 3s", "the end of the text"),
        ("ease-out", "`duration` is missing"),
        ("1s spring(1 100 10 0) 1s", "`spring` and `duration`"),
        (r#"{"duration": 1, "timing": "ease"}"#, "timing"),
        (r#"{"stiffness": 1, "damping": 1, "duration": 1}"#, "`stiffness` and `duration`"),
    ]);
}
