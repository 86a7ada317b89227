use portamento::prelude::*;

use super::every_curve;
use crate::support::near;

/// Places that fall on no jump or corner.
fn places(count: u32) -> impl Iterator<Item = f64> + Clone {
    (0..count).map(move |i| (f64::from(i) + 0.371) / f64::from(count))
}

#[test]
fn the_slope_is_the_derivative() {
    for curve in every_curve() {
        for x in places(97) {
            let (slope, seen) = (curve.slope(x), (curve.at(x + 1e-7) - curve.at(x - 1e-7)) / 2e-7);
            near!(slope, seen, 1e-6 * (1.0 + slope.abs()), "{curve} at {x}");
        }
        for (end, inside) in [(0.0, 1e-13), (1.0, 1.0 - 1e-13)] {
            let (slope, nearby) = (curve.slope(end), curve.slope(inside));
            assert!(
                (slope - nearby).abs() < 1e-3
                    || slope.is_infinite() && nearby * slope.signum() > 1e3,
                "{curve}"
            );
        }
    }
}

#[test]
fn a_closures_slope_is_close() {
    for x in places(20).chain([0.0, 1.0]) {
        near!((|x: f64| x.powi(3)).slope(x), 3.0 * x * x, 1e-9);
    }
}

#[test]
fn the_reverse_mirrors_it_and_the_in_out_form_joins_the_two() {
    for curve in every_curve() {
        let (reverse, both) = (curve.clone().reversed(), curve.clone().in_out());
        assert_eq!(reverse.clone().reversed(), curve);
        for x in places(53) {
            near!(reverse.at(x), 1.0 - curve.at(1.0 - x), 1e-12, "{curve}");
            near!(both.at(x), 1.0 - both.at(1.0 - x), 1e-12, "{curve}");
            if both != curve {
                near!(both.at(x / 2.0), curve.at(x) / 2.0, 1e-12, "{curve}");
            }
        }
    }
}

#[test]
fn the_inverse_is_the_first_time_that_a_value_is_reached() {
    for curve in every_curve() {
        let start = if curve.to_string().contains("step") { 0.0 } else { curve.at(0.0) };
        let samples: Vec<(f64, f64)> = places(2000).map(|x| (x, curve.at(x))).collect();
        for y in (-70..170).map(|i| f64::from(i) / 100.0 + 0.0013) {
            let reaches = |value: f64| (value - y) * (y - start).signum() >= 0.0;
            let first_seen = samples
                .iter()
                .find(|(_, value)| reaches(*value))
                .map_or(f64::INFINITY, |(x, _)| *x);
            match curve.inverse(y) {
                Some(x) => {
                    assert!(x <= first_seen && reaches(curve.at(x)), "{curve} gives {x} for {y}")
                }
                None => assert!(first_seen.is_infinite(), "{curve} misses {y}"),
            }
        }
        assert_eq!((curve.inverse(start), curve.inverse(f64::NAN)), (Some(0.0), None), "{curve}");
    }
}

#[test]
fn the_inverse_finds_values_that_are_only_touched() {
    assert_eq!(
        [Ease::QuintOut, Ease::Cosine, Ease::StepEnd].map(|curve| curve.inverse(1.0)),
        [Some(1.0); 3]
    );
    near!(Ease::BounceOut.inverse(1.0).unwrap(), 1.0 / 2.75, 1e-15);
    near!(Ease::BounceIn.inverse(0.015625).unwrap(), 0.125 / 2.75, 1e-9);
    near!(Ease::QuadIn.inverse(1e-40).unwrap(), 1e-20, 1e-34);
    assert_eq!(Ease::from_css("linear(0, 0.5 25% 75%, 1)").unwrap().inverse(0.5), Some(0.25));
}

#[test]
fn css_export_stays_within_its_tolerance() {
    for curve in every_curve() {
        for tolerance in [0.05, 1e-3, 1e-5] {
            let css = Ease::from_css(&curve.to_css(tolerance).unwrap()).unwrap();
            let ends = (1..12)
                .flat_map(|i| [0.2_f64.powi(i), 1.0 - 0.2_f64.powi(i), 0.5 + 0.2_f64.powi(i)]);
            for x in places(3001).chain(ends.map(|x| x * (1.0 - 1e-9))).chain([1.0]) {
                near!(css.at(x), curve.at(x), tolerance, "{curve} at {x}");
            }
        }
    }
}

#[test]
fn css_export_is_short_and_exact_where_it_can_be() {
    for text in [
        "linear",
        "ease-in",
        "steps(4, jump-both)",
        "cubic-bezier(0.2, 0, 0, 1)",
        "linear(0, 0.25 75%, 1)",
    ] {
        assert_eq!(Ease::from_css(text).unwrap().to_css(0.1).unwrap(), text);
    }
    let reversed = Ease::cubic_bezier(0.25, 0.0, 0.5, 2.0).unwrap().reversed();
    assert_eq!(reversed.to_css(0.1).unwrap(), "cubic-bezier(0.5, -1, 0.75, 1)");
    assert!(Ease::Acdc.to_css(1e-3).unwrap().len() < 170);
    assert!(Ease::Cosine.to_css(1e-3).unwrap().len() < 350);
    assert!("in-out(steps(2000000000))".parse::<Ease>().unwrap().to_css(1e-9).is_err());
}

#[test]
fn every_curve_prints_as_text_that_reads_back() {
    for curve in every_curve() {
        assert_eq!(curve.to_string().parse(), Ok(curve));
    }
    assert_eq!(
        format!("{:?} {}", Ease::default(), Ease::QuadInOut),
        "Ease(linear) ease-in-out-quad"
    );
}
