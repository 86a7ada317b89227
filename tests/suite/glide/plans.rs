use portamento::prelude::*;
use proptest::prelude::*;

use crate::support::{decades, for_all, near, numbers, table};

fn limits(speed: f64, acceleration: f64, jerk: Option<f64>) -> Limits {
    let limits = Limits::new(speed, acceleration).unwrap();
    jerk.map_or(limits, |jerk| limits.with_jerk(jerk).unwrap())
}

fn assert_matches(glide: &Glide<f64>, duration: f64, quarters: [f64; 3], row: &[String]) {
    near!(glide.duration().get(), duration, 1e-8 * duration.min(1.0), "{row:?}");
    let size = quarters.iter().fold(glide.value().abs(), |size, p| size.max(p.abs()));
    for (part, position) in [0.25, 0.5, 0.75].into_iter().zip(quarters) {
        near!(glide.sample(part * duration), position, 1e-8 * size, "{row:?}");
    }
}

/// Plays it out, checking that it is continuous, and within its limits from the time `grace` on.
fn assert_sound(mut glide: Glide<f64>, grace: f64) {
    let (limits, dt) = (glide.limits(), glide.duration().get() / 200.0);
    let most = limits.acceleration().max(glide.acceleration().abs());
    let margin = 1.0 + 1e-9;
    for frame in 1..=200 {
        let (p, v, a) = (glide.value(), glide.velocity(), glide.acceleration());
        glide.step(dt);
        let rounding = 1e-13 * (p.abs() + glide.target().abs() + glide.sample(0.0).abs());
        near!(
            glide.value() - p,
            dt * (v + glide.velocity()) / 2.0,
            most * dt * dt / 2.0 + rounding,
            "{glide:?}"
        );
        near!(glide.velocity(), v, most * dt * margin, "{glide:?}");
        near!(glide.acceleration(), a, limits.jerk().map_or(2.0 * most, |jerk| jerk * dt) * margin);
        if f64::from(frame) * dt >= grace {
            assert!(glide.velocity().abs() <= limits.speed() * margin, "{glide:?}");
            assert!(glide.acceleration().abs() <= limits.acceleration() * margin, "{glide:?}");
        }
    }
    assert_eq!((glide.value(), glide.arrived()), (glide.target(), true));
}

/// A bound on the time to get within the limits: ramp to full braking, brake, and ramp back.
fn time_to_recover(v: f64, a: f64, limits: Limits) -> f64 {
    let lag = limits.jerk().map_or(0.0, f64::recip);
    let excess = v.abs().max((v + a * a.abs() * lag / 2.0).abs()) - limits.speed();
    if excess <= 0.0 && a.abs() <= limits.acceleration() {
        return 0.0;
    }
    (a.abs() + 2.0 * limits.acceleration()) * lag + excess.max(0.0) / limits.acceleration()
}

#[test]
fn it_matches_the_table_under_an_acceleration_limit() {
    for row in table("accel_limited", 200) {
        let [p0, v0, target, speed, acceleration, duration, p25, p50, p75] = numbers(&row);
        let glide = Glide::new(p0, target, limits(speed, acceleration, None)).with_velocity(v0);
        assert_matches(&glide, duration, [p25, p50, p75], &row);
        let grace = time_to_recover(v0, 0.0, glide.limits());
        assert_sound(glide, grace);
    }
}

#[test]
fn it_matches_the_table_under_a_jerk_limit_and_recovers_from_beyond_the_limits() {
    for row in table("jerk_limited", 400) {
        let [p0, v0, a0, target, speed, acceleration, jerk, duration, p25, p50, p75, within] =
            numbers(&row);
        let limits = limits(speed, acceleration, Some(jerk));
        let glide = Glide::new(p0, target, limits).with_velocity(v0).with_acceleration(a0);
        if within == 1.0 {
            assert_matches(&glide, duration, [p25, p50, p75], &row);
        }
        assert_sound(glide, if within == 1.0 { 0.0 } else { time_to_recover(v0, a0, limits) });
    }
}

#[test]
fn rounding_at_a_limit_is_no_error() {
    let glide = Glide::new(0.02853333333333339, 0.0, limits(1.0, 10.0, Some(100.0)));
    let glide = glide.with_velocity(0.6800000000000006).with_acceleration(7.999999999999993);
    near!(glide.duration().get(), 0.58, 1e-8);
}

#[test]
fn a_glide_to_where_it_is_has_arrived() {
    let mut glide = Glide::new(3.0, 3.0, limits(1.0, 1.0, Some(1.0)));
    assert_eq!((glide.arrived(), glide.advance(2.0.into()).get(), glide.value()), (true, 2.0, 3.0));
}

#[test]
fn it_plans_from_any_state_at_any_scale() {
    let signed =
        || (decades(-4.0, 3.0), -1..=1).prop_map(|(size, sign): (f64, i32)| size * f64::from(sign));
    let sizes = (decades(-2.0, 3.0), decades(-2.0, 3.0), prop::option::of(decades(-2.0, 4.0)));
    for_all(
        3000,
        (signed(), signed(), signed(), sizes),
        |(to, v, a, (speed, acceleration, jerk))| {
            let limits = limits(speed, acceleration, jerk);
            let glide = Glide::new(0.0, to, limits).with_velocity(v).with_acceleration(a);
            let reach = (0..200)
                .map(|i| glide.sample(glide.duration().get() * f64::from(i) / 200.0).abs())
                .fold(0.0, f64::max);
            near!(glide.sample(glide.duration().get() * (1.0 - 1e-6)), to, 1e-5 * reach);
            let mut replanned = glide.clone();
            let half = glide.duration().get() / 2.0;
            replanned.step(half);
            replanned.set_velocity(replanned.velocity());
            near!(replanned.step(half / 2.0), glide.sample(1.5 * half), 1e-6 * reach);
        },
    );
}

#[test]
fn limits_too_large_to_matter_do_no_harm() {
    near!(Glide::new(0.0, 4.0, limits(f64::MAX, 1.0, None)).duration().get(), 4.0, 1e-9);
    near!(Glide::new(0.0, 2.0, limits(1e300, 1e300, Some(1.0))).duration().get(), 4.0, 1e-9);
    near!(Glide::new(0.0, 4.0, limits(2.0, 1e300, Some(1e300))).duration().get(), 2.0, 1e-9);
}

fn size<const N: usize>(vector: [f64; N]) -> f64 {
    vector.iter().map(|x| x * x).sum::<f64>().sqrt()
}

#[test]
fn a_vector_from_rest_moves_as_a_number_does_along_its_line() {
    let limits = limits(2.0, 1.0, Some(3.0));
    let (mut vector, mut number) =
        (Glide::new([1.0; 3], [3.0, 4.0, 7.0], limits), Glide::new(0.0, 7.0, limits));
    while !number.arrived() {
        let (point, way) = (vector.step(0.1), number.step(0.1));
        for (x, part) in point.into_iter().zip([2.0, 3.0, 6.0]) {
            near!(x, 1.0 + way * part / 7.0, 1e-12);
        }
    }
    assert!(vector.arrived());
}

#[test]
fn a_vector_turned_in_flight_keeps_its_bounds_and_has_no_jumps() {
    let turns = prop::collection::vec(
        (prop::array::uniform3(-1.0..1.0_f64), decades(-1.0, 2.0), 1..40_u32),
        1..60,
    );
    for_all(400, (turns, prop::option::weighted(0.7, decades(-0.7, 1.5))), |(turns, jerk)| {
        let mut glide = Glide::new([0.0; 3], [0.0; 3], limits(1.0, 1.0, jerk));
        let bound = 1.0 + 1e-9;
        for (direction, reach, frames) in turns {
            let (here, velocity, acceleration) =
                (glide.value(), glide.velocity(), glide.acceleration());
            assert!(glide.set_target([0, 1, 2].map(|i| here[i] + reach * direction[i])));
            let mut next = glide.clone();
            next.step(1e-9);
            for i in 0..3 {
                near!(next.velocity()[i], velocity[i], 1e-8);
                near!(
                    next.acceleration()[i],
                    acceleration[i],
                    if jerk.is_some() { 1e-6 } else { 3.0 }
                );
            }
            for _ in 0..frames {
                glide.step(0.05);
                assert!(
                    size(glide.velocity()) <= bound && size(glide.acceleration()) <= bound,
                    "{glide:?}"
                );
            }
        }
        let last = glide.sample(glide.duration().get() - 1e-3);
        near!(size([0, 1, 2].map(|i| last[i] - glide.target()[i])), 0.0, 1e-6);
    });
}

#[test]
fn a_target_that_circles_to_pump_it_up_does_not_break_the_bounds() {
    for_all(
        300,
        (
            0.0..3.2_f64,
            0.0..6.3_f64,
            decades(-1.0, 2.0),
            prop::option::weighted(0.8, decades(-0.7, 1.5)),
        ),
        |(lead, roll, reach, jerk)| {
            let mut glide = Glide::new([0.0_f64; 3], [9.0, 0.0, 0.0], limits(1.0, 1.0, jerk));
            let bound = 1.0 + 1e-9;
            glide.step(3.0);
            for frame in 0..600 {
                let (here, [vx, vy, vz]) = (glide.value(), glide.velocity());
                let (heading, climb) = (
                    vy.atan2(vx) + lead,
                    vz + (roll * f64::from(frame) / 60.0).sin() * roll.floor() / 6.0,
                );
                glide.set_target([
                    here[0] + reach * heading.cos(),
                    here[1] + reach * heading.sin(),
                    here[2] + reach * climb,
                ]);
                glide.step(0.05);
                assert!(
                    size(glide.velocity()) <= bound && size(glide.acceleration()) <= bound,
                    "{glide:?}"
                );
            }
        },
    );
}

#[test]
fn in_more_dimensions_it_keeps_its_limits_too() {
    for_all(
        200,
        (0.0..3.2_f64, decades(-1.0, 2.0), decades(-2.0, 1.0), decades(-3.0, 0.0)),
        |(lead, reach, jerk, stray)| {
            let mut glide =
                Glide::new([0.0_f64; 5], [99.0, 0.0, 0.0, 0.0, 0.0], limits(1.0, 1.0, Some(jerk)));
            for frame in 0..1000 {
                let (mut target, velocity) =
                    (glide.step(0.05 / jerk.min(1.0).sqrt()), glide.velocity());
                let heading = velocity[1].atan2(velocity[0]) + lead;
                let wander = |rate: f64| stray * (rate * f64::from(frame)).sin();
                let way = [heading.cos(), heading.sin(), wander(0.03), wander(0.11), wander(0.7)];
                target.iter_mut().zip(way).for_each(|(x, way)| *x += reach * way);
                glide.set_target(target);
                assert!(size(velocity).max(size(glide.acceleration())) <= 1.0 + 1e-9, "{glide:?}");
            }
        },
    );
}

#[test]
fn a_vector_that_is_turned_within_its_limits_heads_straight_for_its_target() {
    // Along the new line, its speed would level off at 0.5 + 0.8² / 8: within the limit.
    let mut glide = Glide::new([0.0_f64; 2], [0.0, 90.0], limits(0.6, 1.0, Some(4.0)));
    glide = glide.with_velocity([0.3, 0.4]).with_acceleration([0.48, 0.64]);
    glide.set_target([30.0, 40.0]);
    let [x, y] = glide.step(30.0);
    near!(x / y, 0.75, 1e-12);
}
