use portamento::ease::*;
use portamento::prelude::*;

use crate::support::{for_all, near, numbers, table};

#[test]
fn cosine_and_acdc_match_the_table_in_both_precisions() {
    for row in table("warps", 201) {
        let [x, cos, ramped] = numbers(&row);
        let wide = [
            (cosine(x), cos),
            (acdc(x), ramped),
            (Ease::Cosine.at(x), cos),
            (Ease::Acdc.at(x), ramped),
        ];
        let narrow = [(cosine(x as f32), cos), (acdc(x as f32), ramped)];
        for (y, expected, bound) in wide
            .map(|(y, e)| (y, e, 1e-15))
            .into_iter()
            .chain(narrow.map(|(y, e)| (y.into(), e, 2e-7)))
        {
            near!(y, expected, bound, "{row:?}");
            assert!((0.0..=1.0).contains(&y));
        }
    }
}

#[test]
fn cosine_is_right_between_the_rows_too() {
    for_all(20_000, 0.0..1.0_f32, |x| {
        let exact = (f64::from(x) * std::f64::consts::FRAC_PI_2).sin().powi(2);
        near!(cosine(x), exact, 2e-7);
        near!(cosine(f64::from(x)), exact, 1e-15 * exact);
    });
}

#[test]
fn inputs_clamp_and_nan_is_zero() {
    for (x, y) in
        [(-1.0, 0.0), (f64::NEG_INFINITY, 0.0), (f64::NAN, 0.0), (7.0, 1.0), (f64::INFINITY, 1.0)]
    {
        assert_eq!(
            [linear(x), cosine(x), acdc(x), back_in(x), Ease::Cosine.at(x), (|x: f64| x).at(x)],
            [y; 6]
        );
        assert_eq!([cosine(x as f32), bounce_out(x as f32)], [y as f32; 2]);
        assert_eq!([Ease::Linear.slope(x), (|x: f64| x).slope(x)], [f64::from(x.is_nan()); 2]);
    }
}

fn bound(name: &str) -> f64 {
    let name = name.to_lowercase();
    if name.contains("expo") || name.contains("elastic") { 1e-3 } else { 1e-12 }
}

#[test]
fn penners_curves_match_the_table_as_functions_and_as_values() {
    type Function = fn(f64) -> f64;
    let functions: [[Function; 3]; 10] = [
        [sine_in, sine_out, sine_in_out],
        [quad_in, quad_out, quad_in_out],
        [cubic_in, cubic_out, cubic_in_out],
        [quart_in, quart_out, quart_in_out],
        [quint_in, quint_out, quint_in_out],
        [expo_in, expo_out, expo_in_out],
        [circ_in, circ_out, circ_in_out],
        [back_in, back_out, back_in_out],
        [elastic_in, elastic_out, elastic_in_out],
        [bounce_in, bounce_out, bounce_in_out],
    ];
    for row in table("penner", 1230) {
        let (name, [x, y]) = (&row[0], numbers(&row[1..]));
        let family = super::FAMILIES.iter().position(|family| name.ends_with(family)).unwrap();
        let direction = ["In", "Out", "InOut"]
            .iter()
            .position(|way| *name == format!("ease{way}{}", super::FAMILIES[family]));
        let function = functions[family][direction.unwrap()];
        near!(function(x), y, bound(name), "{row:?}");
        assert_eq!(name.parse::<Ease>().unwrap().at(x), function(x));
        assert_eq!([function(0.0), function(1.0)], [0.0, 1.0], "{name}");
        near!(function(1e-13), 0.0, 1e-6, "{name} jumps");
        near!(function(1.0 - 1e-13), 1.0, 1e-6, "{name} jumps");
    }
}

#[test]
fn renpys_warpers_match_the_table() {
    for row in table("renpy", 1353) {
        let [x, y] = numbers(&row[1..]);
        near!(Ease::from_renpy(&row[0]).unwrap().at(x), y, bound(&row[0]), "{row:?}");
    }
    assert_eq!(Ease::from_renpy(" EaseIn_Quad\r\n"), Ok(Ease::QuadOut));
    for name in ["acdc_warp", " ACDC_Warp\n"] {
        assert_eq!(Ease::from_renpy(name), Ok(Ease::Acdc));
    }
    for name in ["", "ease-in", "easeInQuad", "acdc", "ease ease", "easein_sine"] {
        assert!(Ease::from_renpy(name).is_err(), "{name}");
    }
}

#[test]
fn css_curves_match_the_table() {
    for row in table("css_values", 1329) {
        let (curve, [x, browser, exact]) = (Ease::from_css(&row[0]).unwrap(), numbers(&row[1..]));
        near!(curve.at(x), exact, 1e-9, "{row:?}");
        near!(curve.at(x), browser, 1e-4, "{row:?}");
    }
    near!(Ease::from_css("cubic-bezier(1, 0, 0, 1)").unwrap().at(0.667), 0.9368674, 1e-7);
    assert_eq!(Ease::from_css("linear(0 50%, 1 50%)").unwrap().at(0.25), 0.0);
}

#[test]
fn a_bezier_is_solved_to_1e_minus_12_in_x() {
    let control = || proptest::prop_oneof![0.0..1.0, proptest::sample::select(vec![0.0, 1.0])];
    for_all(20_000, (control(), control(), 0.0..1.0, 0..12), |(x1, x2, t, nearness)| {
        // With these heights, `y` is the parameter itself.
        let curve = Ease::cubic_bezier(x1, 1.0 / 3.0, x2, 2.0 / 3.0).unwrap();
        let x_of = |t: f64| 3.0 * (1.0 - t) * t * ((1.0 - t) * x1 + t * x2) + t * t * t;
        let tiny = t * 0.1_f64.powi(nearness);
        for x in [tiny, 0.5 + tiny / 2.0, 1.0 - tiny] {
            near!(x_of(curve.at(x)), x, 1e-12);
        }
    });
}

#[test]
fn the_other_curves_follow_their_formulas() {
    use std::f64::consts::{PI, TAU};
    for_all(500, (0.0..1.0_f64, 0.01..0.5_f64, 0.01..0.5_f64), |(x, r1, r2)| {
        near!(smoothstep(x), 3.0 * x * x - 2.0 * x.powi(3), 1e-14);
        near!(smootherstep(x), 10.0 * x.powi(3) - 15.0 * x.powi(4) + 6.0 * x.powi(5), 1e-14);
        near!(Ease::power(2.7).unwrap().at(x), x.powf(2.7), 1e-15);
        let phase = (x - 1.0) * TAU / r1 - (1.0 / 1.5_f64).asin();
        near!(
            Ease::elastic(1.5, r1).unwrap().at(x),
            -1.5 * (10.0 * x - 10.0).exp2() * phase.sin(),
            1.5e-3
        );

        let (cruise, top) = (Ease::cruise(r1, r2).unwrap(), 1.0 / (1.0 - (r1 + r2) / 2.0));
        let ramp = |t: f64, r: f64| {
            if t < r { (t - r / PI * (PI * t / r).sin()) / 2.0 } else { t - r / 2.0 }
        };
        for x in [x, x / 100.0] {
            near!(
                cruise.at(x),
                if x < 0.5 { top * ramp(x, r1) } else { 1.0 - top * ramp(1.0 - x, r2) },
                1e-15
            );
        }
        assert_eq!([cruise.at(0.0), cruise.at(1.0)], [0.0, 1.0]);
    });
    assert_eq!(
        [1.0, 2.0, 4.0, 5.0].map(|n| Ease::power(n).unwrap()),
        [Ease::Linear, Ease::QuadIn, Ease::QuartIn, Ease::QuintIn]
    );
}
