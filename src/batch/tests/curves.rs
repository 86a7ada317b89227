use super::std::vec::Vec;
use super::std::{format, vec};

use proptest::prelude::*;
use proptest::sample::select;

use super::{JUMPS, continuous, levels, seeded};
use crate::batch::curve::map;
use crate::ease::curve::Ease;
use crate::traits::Warp;

/// An even grid, every scale near 0, 1/2 and 1, and the neighbours of each of `marks`.
fn probes(grid: u16, marks: &[f64]) -> Vec<f32> {
    let mut xs = vec![f32::NAN, f32::INFINITY, f32::NEG_INFINITY, -3.0, 7.0, -0.0];
    xs.extend((0..=grid).map(|i| f32::from(i) / f32::from(grid)));
    xs.extend((0..150).map(|i| libm::exp2f(-0.999 * i as f32)));
    for small in (2..60).map(|i| libm::exp2f(-0.43 * i as f32)) {
        xs.extend([0.5 - small, 0.5 + small, 1.0 - small]);
    }
    for mark in marks.iter().flat_map(|&m| [m, 1.0 - m]).flat_map(|m| [m, m / 2.0, 0.5 + m / 2.0]) {
        xs.extend([(mark as f32).next_down(), mark as f32, (mark as f32).next_up()]);
    }
    xs
}

/// Checks the curve, its reverse, and the in-out form of both.
fn check(ease: &Ease, xs: &[f32]) {
    let forms = [ease.clone(), ease.clone().reversed()];
    for ease in forms.clone().into_iter().chain(forms.map(Ease::in_out)) {
        let exact: Vec<f64> = xs.iter().map(|&x| ease.at(x.into())).collect();
        for level in levels() {
            let mut ys = vec![f32::NAN; xs.len()];
            map(level, &ease, xs, &mut ys);
            for ((&x, &y), &exact) in xs.iter().zip(&ys).zip(&exact) {
                let allowed = if exact.abs() > 2.0 { 1e-6 * exact.abs() } else { 1e-6 };
                let close = 0.0 < x && x < 1.0 && (f64::from(y) - exact).abs() <= allowed;
                assert!(close || y == exact as f32, "{ease} at {x:e}, {level:?}: {y}, not {exact}");
            }
        }
    }
}

/// Mostly from `low` to `high`, evenly in the logarithm; sometimes one of `odd`.
fn parameter(low: f64, high: f64, odd: &'static [f64]) -> impl Strategy<Value = f64> {
    prop_oneof![3 => (libm::log(low)..libm::log(high)).prop_map(libm::exp), 1 => select(odd)]
}

fn fraction() -> impl Strategy<Value = f64> {
    prop_oneof![3 => 0.0..1.0, 1 => select(&[0.0, 1e-300, 1e-9, 0.5, 1.0 - 1e-9, 1.0])]
}

#[test]
fn every_shape_is_within_a_millionth_and_exact_at_its_ends() {
    let xs = probes(9973, &[0.1, 0.25 / 2.75, 0.75 / 2.75, 1.75 / 2.75]);
    continuous().iter().for_each(|ease| check(ease, &xs));
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn any_power_agrees(exponent in parameter(1e-3, 1e9, &[1e-100, 0.2, 0.5, 1.0, 12.0, 1e100])) {
        check(&Ease::power(exponent)?, &probes(499, &[]));
    }

    #[test]
    fn any_back_agrees(overshoot in parameter(0.1, 100.0, &[0.0, 5.0, 1e9, 1e100])) {
        check(&Ease::back(overshoot)?, &probes(499, &[]));
    }

    #[test]
    fn any_elastic_agrees(
        amplitude in parameter(1.0, 3e3, &[1.0, 1.25, 1e3, 1e100]),
        period in parameter(1.1e-3, 10.0, &[1e-3, 0.2, 1e100]),
    ) {
        check(&Ease::elastic(amplitude, period)?, &probes(499, &[]));
    }

    #[test]
    fn any_spring_curve_agrees(
        omega in parameter(0.01, 6e4, &[1e-14, 13.0]),
        ratio in parameter(1e-3, 1e3, &[0.0, 1.0 - 1e-9, 0.9999, 1.0, 1.0 + 1e-9, 1.001, 1e12]),
        speed in parameter(0.1, 1e4, &[0.0, 1e30]),
        sign in select(&[-1.0, 1.0]),
    ) {
        check(&Ease::damped(omega * omega, 2.0 * ratio * omega, sign * speed)?, &probes(499, &[]));
    }

    #[test]
    fn any_cruise_agrees(ramp_in in fraction(), part in fraction()) {
        let ramp_out = part * (1.0 - ramp_in);
        check(&Ease::cruise(ramp_in, ramp_out)?, &probes(499, &[ramp_in, ramp_out]));
    }

    #[test]
    fn any_bezier_agrees_however_steep(
        xs in [fraction(), fraction()],
        ys in proptest::array::uniform2(prop_oneof![4 => -1.0..2.0, 4 => fraction(), 1 => -1e3..1e3]),
    ) {
        check(&Ease::cubic_bezier(xs[0], ys[0], xs[1], ys[1])?, &probes(499, &[]));
    }

    #[test]
    fn steps_jump_where_the_scalar_curve_does(
        count in prop_oneof![2..40_u32, 2..=i32::MAX as u32],
        jump in select(&JUMPS),
    ) {
        let jumps: Vec<f64> = (0..40).map(|step| f64::from(step) / f64::from(count)).collect();
        check(&Ease::steps(count, jump)?, &probes(499, &jumps));
    }

    #[cfg(feature = "alloc")]
    #[test]
    fn any_list_of_points_agrees(
        mut stops in proptest::collection::vec((-2..24, -1.0..2.0), 2..20),
    ) {
        stops.sort_by_key(|&(twentieths, _)| twentieths);
        let texts: Vec<_> = stops.iter().map(|(x, y)| format!("{y} {}%", 5 * x)).collect();
        let corners: Vec<f64> = stops.iter().map(|&(x, _)| f64::from(x) / 20.0).collect();
        check(&Ease::from_css(&format!("linear({})", texts.join(", ")))?, &probes(499, &corners));
    }
}
