use portamento::prelude::*;
use proptest::prelude::*;

use crate::support::{decades, for_all, near, numbers, table, uneven};

#[test]
fn it_matches_the_table_in_one_step_and_in_a_thousand() {
    for row in table("log_follower", 300) {
        let [start, target, energy, t, position, velocity] = numbers(&row);
        let gap = (target - start).abs();
        let fresh = LogFollower::new(start, target, energy).with_tolerance(0.0);
        let (mut one, mut many, mut restarted) = (fresh.clone(), fresh.clone(), fresh);
        near!(one.step(t), position, 1e-12 * gap, "{row:?}");
        // The same bound, carried through the law from the gap to the velocity.
        near!(one.velocity(), velocity, 1e-12 * gap * energy / (1.0 + one.distance()), "{row:?}");
        for dt in uneven(t, 1000) {
            many.step(dt);
            restarted.set_energy(0.0);
            restarted.set_energy(energy);
            restarted.step(dt);
        }
        near!(many.value(), position, 1e-9 * gap, "{row:?}");
        near!(restarted.value(), position, 1e-9 * gap, "{row:?}");
    }
}

/// The time that the law takes from one gap down to another, at energy 1: the integral of
/// `1 / ln(1 + g)`, by Simpson's rule.
fn time_between(wide: f64, narrow: f64) -> f64 {
    let h = (wide - narrow) / 4000.0;
    let f = |i: u32| 1.0 / (narrow + h * f64::from(i)).ln_1p();
    (0..2000).map(|i| f(2 * i) + 4.0 * f(2 * i + 1) + f(2 * i + 2)).sum::<f64>() * (h / 3.0)
}

#[test]
fn it_is_right_for_gaps_from_1e_minus_12_to_1e300() {
    let gaps = prop_oneof![decades(-12.0, 6.0), decades(6.0, 300.0)];
    for_all(1500, (gaps, decades(-5.0, -0.2)), |(gap, part)| {
        let left = gap * (1.0 - part);
        let mut follower = LogFollower::new(-gap, 0.0, 1.0).with_tolerance(0.0);
        near!(follower.step(time_between(gap, left)), -left, 1e-13 * gap);
    });
}

#[test]
fn its_first_steps_are_not_lost_beside_a_huge_gap() {
    near!(LogFollower::new(0.0, 1e300, 2.0).step(0.5), 1e300_f64.ln(), 1e-12);
}

#[test]
fn it_never_overshoots_or_turns_back_at_any_energy() {
    for_all(500, (-1e3..1e3, -1e3..1e3_f64, decades(-2.0, 12.0)), |(from, to, energy)| {
        let mut follower = LogFollower::new(from, to, energy);
        let mut last = from;
        for dt in uneven(2e3 / energy, 300) {
            let value = follower.step(dt);
            assert!((last.min(to)..=last.max(to)).contains(&value), "{last} to {value}");
            last = value;
        }
        assert_eq!(last, to);
    });
}

#[test]
fn it_works_alike_upward_downward_and_among_negative_numbers() {
    let gap = |from: f64, to: f64| (LogFollower::new(from, to, 1.0).step(1.0) - to).abs();
    for (from, to) in [(0.0, 2.0), (4.0, 2.0), (-7.0, -9.0), (-1.0, 1.0)] {
        near!(gap(from, to), 2.0 - 0.915469781, 1e-9);
    }
    for (from, to) in [(10.0, 2.0), (3.0, 2.0), (100.0, 0.0)] {
        let mut follower = LogFollower::new(from, to, 1.0);
        assert_eq!(
            (follower.step(100.0), follower.arrived(), follower.distance()),
            (to, true, 0.0)
        );
    }
}

#[test]
fn it_arrives_when_the_law_meets_the_tolerance() {
    let follower = LogFollower::new(0.0, 3.0, 2.0).with_tolerance(0.5);
    near!(follower.duration().get(), time_between(3.0, 0.5) / 2.0, 1e-12);
}

#[test]
fn a_vector_closes_its_euclidean_gap() {
    let [x, y] = LogFollower::new([0.0, 0.0], [1.2, -1.6], 1.0).step(1.0);
    near!(x, 0.6 * 0.915469781, 1e-9);
    near!(y, -0.8 * 0.915469781, 1e-9);
}
