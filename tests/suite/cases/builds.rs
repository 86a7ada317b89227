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
