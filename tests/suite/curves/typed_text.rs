use portamento::prelude::*;

#[test]
fn penners_names_are_read_in_their_usual_spellings() {
    let spellings = [
        "easeInOutQuad",
        "ease-in-out-quad",
        "quad_in_out",
        "QuadInOut",
        "InOutQuad",
        "EASE_IN_OUT_QUAD",
        "Ease In Out Quad",
        "Quad.easeInOut",
        "QuadraticInOut",
        "ease_quad",
        "easeInOut_quad",
    ];
    for spelling in spellings {
        assert_eq!(spelling.parse(), Ok(Ease::QuadInOut), "{spelling}");
    }
    for (spelling, curve) in [
        ("easeinquad", Ease::QuadIn),
        ("ease_out_quad", Ease::QuadOut),
        ("ease_in", Ease::CssEaseIn),
        ("ease", Ease::CssEase),
    ] {
        assert_eq!(spelling.parse(), Ok(curve), "{spelling}");
    }
}

#[test]
fn case_marks_spaces_and_a_semicolon_make_no_difference() {
    for curve in super::every_curve() {
        let text = curve.to_string();
        let typed = [
            text.to_uppercase(),
            format!("\u{feff}{text}\r\n"),
            format!("\u{a0}\t {text} ;\n"),
            format!("{text};{}", " ".repeat(200)),
            format!("{text}{}", " ".repeat(200)),
            text.replace(' ', "\u{a0}"),
            text.replace('(', " ( ").replace(')', " )"),
            text.replace(", ", ","),
        ];
        for typed in typed {
            assert_eq!(typed.parse().as_ref(), Ok(&curve), "{typed:?}");
        }
    }
}

fn refusal(text: &str) -> String {
    text.parse::<Ease>().expect_err(text).to_string()
}

#[test]
fn a_spelling_that_means_the_opposite_in_renpy_is_refused_with_both_meanings() {
    for (text, renpy, others) in [
        ("easein", "ease-out-sine", "ease-in"),
        (" EaseOut;", "ease-in-sine", "ease-out"),
        ("easeout_quad", "ease-in-quad", "ease-out-quad"),
        ("reverse(EASEIN_BOUNCE)", "ease-out-bounce", "ease-in-bounce"),
    ] {
        assert!(
            refusal(text)
                .contains(&format!("in Ren'Py it means `{renpy}`, but elsewhere `{others}`")),
            "{text}"
        );
    }
}

#[test]
fn a_decimal_comma_is_refused_as_such() {
    let texts = [
        "cruise(0,1, 0,3)",
        "cruise(0,1,0,3)",
        "cruise(0,1; 0,3)",
        "cruise(0,1 0,3)",
        "back(1,7)",
        "steps(2,5)",
        "cubic-bezier(0,25, 0,1, 0,25, 1)",
        "linear(0, 0,5, 1)",
        "linear(0, 0.5 12,5%, 1)",
        "cruise(0.1, 0,3)",
    ];
    for text in texts {
        assert!(refusal(text).contains("decimal comma"), "{text}: {}", refusal(text));
    }
    for text in ["cubic-bezier(0,0, 1,1)", "linear(0,0.5, 1)", "linear(0,1)"] {
        assert_eq!(text.parse(), Ease::from_css(text), "{text}");
    }
    assert!(
        !refusal("cubic-bezier(0,0,1)").contains("decimal")
            && !refusal("cruise(0,1) 2").contains("decimal")
    );
}

#[test]
fn what_is_no_curve_is_refused() {
    for text in [
        "",
        ";",
        "quad",
        "-ease",
        "ease-",
        "ease ease",
        "cosine()",
        "cruise",
        "ease;ease",
        "easeInQuad(2)",
    ] {
        assert!(refusal(text).contains("expected"), "{text}");
    }
}
