//! Gives text to every reader of curves, and checks whatever is accepted.

use portamento::prelude::*;

pub fn run(text: &str) {
    for read in [text.parse(), Ease::from_css(text), Ease::from_renpy(text)] {
        let curve = match read {
            Ok(curve) => curve,
            Err(error) => {
                assert!(error.position().is_none_or(|at| text.is_char_boundary(at)), "{error}");
                continue;
            }
        };
        assert_eq!(curve.to_string().parse().as_ref(), Ok(&curve));
        for x in [0.0, 5e-324, 1e-9, 0.3, 0.5, 0.75, 1_f64.next_down(), 1.0, f64::NAN] {
            assert!(curve.at(x).is_finite() && !curve.slope(x).is_nan(), "{curve} at {x}");
        }
        assert!(curve.inverse(0.6).is_none_or(|x| (0.0..=1.0).contains(&x)), "{curve}");
    }
}
