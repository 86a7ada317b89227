#[test]
fn seek_works_beside_the_prelude_of_std_io() {
    use std::io::prelude::*;

    use portamento::prelude::*;

    let mut slide = Translation::new(0.0, 9.0, 2.0);
    slide.seek(1.0);
    let mut text = Vec::new();
    write!(text, "{}", slide.value()).unwrap();
    assert_eq!(text, b"2");
}

/// A constant is a pattern only while its type is plain data, which no check of the API sees.
#[test]
fn a_named_curve_is_a_pattern() {
    use portamento::Ease;

    let name = |ease: Ease| match ease {
        Ease::Linear => "linear",
        Ease::CubicOut | Ease::CssEase | Ease::ElasticOut => "named",
        _ => "other",
    };
    let names =
        ["linear", "ease", "ease-out-cubic", "power(2.5)"].map(|text| name(text.parse().unwrap()));
    assert_eq!(names, ["linear", "named", "named", "other"]);
}
