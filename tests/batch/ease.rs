use portamento::{Ease, batch};

#[test]
fn a_result_does_not_depend_on_the_length_or_on_its_place() {
    let xs: Vec<f32> = (0..70).map(|i| i as f32 / 69.0).collect();
    for ease in [Ease::Cosine, Ease::BounceOut, Ease::CssEase, Ease::ElasticInOut] {
        let mut whole = vec![0.0; xs.len()];
        batch::ease(&ease, &xs, &mut whole);
        for start in 0..=xs.len() {
            let mut part = vec![f32::NAN; xs.len() - start];
            batch::ease(&ease, &xs[start..], &mut part);
            assert_eq!(part, whole[start..]);
        }
    }
}

#[test]
fn x_clamps_and_nan_is_zero() {
    let mut ys = [0.5; 5];
    batch::ease(
        &Ease::BackInOut,
        &[f32::NAN, f32::NEG_INFINITY, -0.1, 1.1, f32::INFINITY],
        &mut ys,
    );
    assert_eq!(ys, [0.0, 0.0, 0.0, 1.0, 1.0]);
}

#[test]
#[should_panic(expected = "`ys` has length 2, but must be as long as `xs`: 3")]
fn unequal_lengths_are_refused() {
    batch::ease(&Ease::Cosine, &[0.0; 3], &mut [0.0; 2]);
}
