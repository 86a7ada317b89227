use portamento::prelude::*;
use proptest::prelude::*;

use crate::support::{for_all, near, table};

use crate::fuzzed::text as script;

fn rows() -> impl Iterator<Item = (String, Vec<String>)> {
    table("css_syntax", 126).into_iter().map(|row| (serde_json::from_str(&row[0]).unwrap(), row))
}

#[test]
fn it_accepts_and_refuses_what_chromium_does() {
    for (text, row) in rows() {
        match Ease::from_css(&text) {
            Ok(curve) => {
                assert_eq!(row[1], "1", "{row:?}");
                assert_eq!(text.parse().as_ref(), Ok(&curve));
                let serialised =
                    Ease::from_css(&serde_json::from_str::<String>(&row[2]).unwrap()).unwrap();
                // Chromium clamps a huge number to the range of `f32`, and we to 1e100.
                for x in [0.1, 0.45, 0.9].into_iter().filter(|_| !text.contains("1e999")) {
                    near!(
                        curve.at(x),
                        serialised.at(x),
                        1e-5 * (1.0 + curve.at(x).abs()),
                        "{row:?}"
                    );
                }
            }
            Err(error) if row[3] == "1" => {
                assert!(error.to_string().contains("not supported"), "{error}")
            }
            Err(error) => assert!(row[1] == "0" && error.position().is_some(), "{row:?}: {error}"),
        }
    }
}

#[test]
fn an_error_gives_the_position_and_what_was_expected() {
    for (text, message) in [
        ("steps(3 end)", "at character 9: found \"end)\"; expected `)`, or `,` and one jump term"),
        ("cubic-bezier(0, 0, 1)", "at character 21: found \")\"; expected `,` and another number"),
        ("linear(0, 1) x", "at character 14: found \"x\"; expected the end of the text"),
        (" cubic-bezier(2, 0, 1, 1)", "at character 2: `x1` is 2, but must be from 0 to 1"),
        ("steps(", "at character 7: found the end of the text; expected a number"),
        (
            "steps(a123456789012345678901é)",
            "at character 7: found \"a123456789012345678901é\"...; expected a number",
        ),
    ] {
        assert_eq!(Ease::from_css(text).unwrap_err().to_string(), message);
    }
}

#[test]
fn text_over_the_limit_is_refused_and_a_list_under_it_reads_back() {
    assert!(Ease::from_css(&format!("ease{}", " ".repeat((1 << 20) - 4))).is_ok());
    assert!(" ".repeat((1 << 20) + 1).parse::<Ease>().unwrap_err().to_string().contains("1 MiB"));
    // A list of over 16,384 stops prints no longer than it was typed. Each of these fills the limit.
    for stop in ["0,", ".5,", "-1e9,", "25e-7 1%,", ".123456789 1% 2%,"] {
        let text = format!("linear({}1)", stop.repeat(1_048_540 / stop.len()));
        let curve = Ease::from_css(&text).unwrap().reversed().in_out();
        let printed = curve.to_string();
        assert!(printed.len() <= text.len() + "in-out(reverse())".len(), "{stop}");
        assert_eq!(printed.parse(), Ok(curve));
    }
    assert!(Ease::from_css(&format!("linear({}1)", "0,".repeat(524_283))).is_err());
    assert!("reverse(".repeat(100_000).parse::<Ease>().unwrap_err().to_string().contains("8 deep"));
}

#[test]
fn arbitrary_text_never_panics() {
    for_all(3000, any::<String>(), |text| script::run(&text));
}

#[test]
fn mutated_text_never_panics_and_no_curve_gives_nan() {
    let texts: Vec<String> = rows()
        .map(|(text, _)| text)
        .chain(super::every_curve().iter().map(Ease::to_string))
        .collect();
    let pieces = [
        "", "0", "1", "9", "-", ".", ",", "%", " ", "(", ")", "e99", "e-320", "e308", "/*", "\\",
        ";", "é", "\u{a0}",
    ];
    let edits = prop::collection::vec(
        (any::<prop::sample::Index>(), prop::sample::select(pieces.to_vec()), 0..2_usize),
        1..4,
    );
    for_all(30_000, (prop::sample::select(texts), edits), |(text, edits)| {
        let mut letters: Vec<char> = text.chars().collect();
        for (place, piece, cut) in edits {
            let at = place.index(letters.len() + 1);
            letters.splice(at..(at + cut).min(letters.len()), piece.chars());
        }
        script::run(&String::from_iter(letters));
    });
}
