//! One formula serves the plain functions, `Ease::sample` and `Warp::at`, in both precisions.

use portamento::prelude::*;

use super::every_curve;
use crate::support::{for_all, near};

type Named = (Ease, fn(f32) -> f32, fn(f64) -> f64);

macro_rules! named {
    ($($constant:ident $function:ident)*) => {
        const NAMED: &[Named] = &[$((Ease::$constant, ease::$function, ease::$function)),*];
    };
}

named! {
    Linear linear  Cosine cosine  Acdc acdc  Smoothstep smoothstep  Smootherstep smootherstep
    SineIn sine_in  SineOut sine_out  SineInOut sine_in_out
    QuadIn quad_in  QuadOut quad_out  QuadInOut quad_in_out
    CubicIn cubic_in  CubicOut cubic_out  CubicInOut cubic_in_out
    QuartIn quart_in  QuartOut quart_out  QuartInOut quart_in_out
    QuintIn quint_in  QuintOut quint_out  QuintInOut quint_in_out
    ExpoIn expo_in  ExpoOut expo_out  ExpoInOut expo_in_out
    CircIn circ_in  CircOut circ_out  CircInOut circ_in_out
    BackIn back_in  BackOut back_out  BackInOut back_in_out
    ElasticIn elastic_in  ElasticOut elastic_out  ElasticInOut elastic_in_out
    BounceIn bounce_in  BounceOut bounce_out  BounceInOut bounce_in_out
    CssEase css_ease  CssEaseIn css_ease_in  CssEaseOut css_ease_out  CssEaseInOut css_ease_in_out
    StepStart step_start  StepEnd step_end
}

/// An even grid, and every scale near 0, 1/2 and 1.
fn probes() -> Vec<f32> {
    let grid = (0..=997_u16).map(|i| f32::from(i) / 997.0);
    let smalls = (2..300_u16).map(|i| (-0.49 * f32::from(i)).exp2());
    grid.chain(smalls.flat_map(|small| [small, 0.5 - small, 0.5 + small, 1.0 - small])).collect()
}

#[test]
fn a_named_curve_gives_the_bits_of_its_function_in_either_precision() {
    for (curve, narrow, wide) in NAMED {
        for x in probes().into_iter().chain([f32::NAN, -1.0, 2.0]) {
            assert_eq!(curve.sample(x).to_bits(), narrow(x).to_bits(), "{curve} at {x}");
            let x = f64::from(x);
            assert_eq!([curve.sample(x), curve.at(x)].map(f64::to_bits), [wide(x).to_bits(); 2]);
        }
    }
}

#[test]
fn an_f32_is_within_a_millionth_of_an_f64_on_every_curve() {
    let xs = probes();
    for curve in every_curve() {
        for &x in &xs {
            let exact = curve.at(x.into());
            near!(f64::from(curve.sample(x)), exact, 1e-6 * exact.abs().max(1.0), "{curve} at {x}");
        }
    }
}

#[test]
fn a_function_is_exact_at_its_ends_and_beyond_them() {
    for (curve, narrow, wide) in NAMED {
        let start = if *curve == Ease::StepStart { 1.0 } else { 0.0 };
        let before = [0.0, -0.0, -1e-30, -3.0, f32::NEG_INFINITY, f32::NAN].map(|x| (x, start));
        let after = [1.0, 1_f32.next_up(), 3.0, f32::INFINITY].map(|x| (x, 1_f32));
        for (x, y) in before.into_iter().chain(after) {
            assert_eq!(narrow(x).to_bits(), y.to_bits(), "{curve} at {x}");
            assert_eq!(wide(x.into()).to_bits(), f64::from(y).to_bits(), "{curve} at {x}");
        }
    }
}

#[test]
fn only_back_and_elastic_curves_ever_leave_the_unit_range() {
    let overshoots = |name: String| name.contains("back") || name.contains("elastic");
    for (curve, narrow, wide) in NAMED.iter().filter(|it| !overshoots(it.0.to_string())) {
        let last_floats = (1..3000).map(|count| f32::from_bits(1_f32.to_bits() - count));
        for x in probes().into_iter().chain(last_floats) {
            assert!((0.0..=1.0).contains(&narrow(x)), "{curve} at {x}");
            let near_one = 1.0 - (1.0 - f64::from(x)) * 2e-9;
            assert!(
                [x.into(), near_one].iter().all(|&x| (0.0..=1.0).contains(&wide(x))),
                "{curve}"
            );
        }
    }
}

#[test]
fn a_bezier_curve_passes_through_each_of_its_points_to_rounding() {
    let coordinate =
        |a: f64, b: f64, t: f64| 3.0 * (1.0 - t) * t * ((1.0 - t) * a + t * b) + t * t * t;
    let across =
        || proptest::prop_oneof![3 => 0.0..1.0, 1 => proptest::sample::select(&[0.0, 1.0])];
    for_all(4000, (across(), -1.0..2.0, across(), -1.0..2.0, 0.0..1.0), |(x1, y1, x2, y2, t)| {
        let (curve, x) = (Ease::cubic_bezier(x1, y1, x2, y2).unwrap(), coordinate(x1, x2, t));
        let allowed = 2e-15 * (1.0 + curve.slope(x).abs());
        near!(curve.at(x), coordinate(y1, y2, t), allowed, "{curve} at {x}");
    });
}
