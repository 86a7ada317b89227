//! `LogFollower::track`.

use portamento::prelude::*;
use proptest::num::f64::{NEGATIVE, NORMAL, POSITIVE, SUBNORMAL, ZERO};
use proptest::prelude::*;

use crate::support::{decades, for_all, near, numbers, table, uneven};

type Point = [f64; 2];

/// A follower that starts at the origin, and a target that moves steadily.
#[derive(Clone, Copy, Debug)]
struct Chase {
    target: Point,
    velocity: Point,
    energy: f64,
    time: f64,
}

impl Chase {
    fn target_at(self, time: f64) -> Point {
        [0, 1].map(|axis| self.target[axis] + self.velocity[axis] * time)
    }

    /// The end, for a follower of the values that `pick` makes of points.
    fn tracked<T: Animatable>(self, frames: u32, pick: impl Fn(Point) -> T) -> T {
        let mut follower =
            LogFollower::new(pick([0.0; 2]), pick(self.target), self.energy).with_tolerance(0.0);
        let mut now = 0.0;
        for dt in uneven(self.time, frames) {
            now += dt;
            follower.track(pick(self.target_at(now)), dt);
        }
        follower.value()
    }

    /// The end by the midpoint rule, in steps over which neither the gap nor its rate changes by more than 1/2000.
    fn integrated(self) -> Point {
        let velocity = |time: f64, [x, y]: Point| {
            let [to_x, to_y] = self.target_at(time);
            let gap = (to_x - x).hypot(to_y - y);
            let pull = self.energy * if gap == 0.0 { 1.0 } else { gap.ln_1p() / gap };
            ([pull * (to_x - x), pull * (to_y - y)], gap)
        };
        let (mut time, mut at) = (0.0, [0.0; 2]);
        while time < self.time {
            let ([x, y], gap) = velocity(time, at);
            let pace = (self.energy + length([x, y]) + length(self.velocity)) / (1.0 + gap);
            let h = (5e-4 / pace).min(self.time / 2000.0).min(self.time - time);
            let [x, y] = velocity(time + h / 2.0, [at[0] + x * h / 2.0, at[1] + y * h / 2.0]).0;
            (time, at) = (time + h, [at[0] + x * h, at[1] + y * h]);
        }
        at
    }
}

fn length([x, y]: Point) -> f64 {
    x.hypot(y)
}

fn distance(a: Point, b: Point) -> f64 {
    length([a[0] - b[0], a[1] - b[1]])
}

#[test]
fn it_matches_the_table_in_any_number_of_frames() {
    let mut passes = 0;
    for row in table("log_pursuit", 150) {
        let [target_x, target_y, vx, vy, energy, time, x, y] = numbers(&row);
        let chase = Chase { target: [target_x, target_y], velocity: [vx, vy], energy, time };
        let (size, is_on_line) =
            (length(chase.target).max(length([x, y])), [target_y, vy] == [0.0; 2]);
        passes += u32::from(is_on_line && target_x * (chase.target_at(time)[0] - x) < 0.0);
        for frames in [1, 3, 120] {
            let bound = size * if is_on_line { 1e-8 } else { 1e-5 };
            near!(distance(chase.tracked(frames, |point| point), [x, y]), 0.0, bound, "{row:?}");
            if is_on_line {
                near!(chase.tracked(frames, |[x, _]| x), x, bound, "{row:?}");
                let slanted = chase.tracked(frames, |[x, _]| [0.48 * x, -0.6 * x, 0.64 * x]);
                near!(slanted[1], -0.6 * x, bound, "{row:?}");
            }
        }
    }
    assert!(passes > 20, "the target passes through the follower in {passes} rows");
}

#[test]
fn behind_a_pedal_that_moves_on_every_frame_the_lag_is_the_same_at_7_hz_as_at_60() {
    for rate in [7, 60] {
        let mut speed = LogFollower::new(0.0, 0.0, 30.0);
        for frame in 1..=2 * rate {
            speed.track(50.0 * f64::from(frame) / f64::from(rate), 1.0 / f64::from(rate));
        }
        near!(speed.distance(), 4.29, 0.005);
    }
}

fn signed(low: f64, high: f64) -> impl Strategy<Value = f64> {
    (decades(low, high), any::<bool>()).prop_map(|(size, up)| if up { size } else { -size })
}

#[test]
fn on_a_line_it_is_the_same_in_any_frames_at_every_scale() {
    let chases = (signed(-9.0, 9.0), signed(-9.0, 9.0), decades(-4.0, 6.0), decades(-3.0, 3.0));
    for_all(3000, chases, |(target, velocity, energy, time)| {
        let chase = Chase { target: [target, 0.0], velocity: [velocity, 0.0], energy, time };
        let [once, often] = [1, 60].map(|frames| chase.tracked(frames, |[x, _]| x));
        near!(once, often, 1e-10 * (target.abs() + velocity.abs() * time));
    });
}

#[test]
fn it_keeps_to_its_law_on_a_line_and_across_it() {
    let directions = prop_oneof![-3.2..3.2_f64, signed(-7.0, -1.0), Just(0.0)];
    let ends = (signed(-3.0, 5.0), signed(-2.0, 2.0), directions);
    for_all(300, (ends, decades(-1.0, 3.0), decades(-1.5, 1.5)), |(ends, energy, spent)| {
        let (gap, drift, angle) = ends;
        // A wide gap needs longer, if the target is to come by.
        let time = (spent * (1.0 + gap.abs() / 3.0)).min(100.0) / energy;
        let velocity = [angle.cos(), angle.sin()].map(|part| part * drift * energy);
        let chase = Chase { target: [gap, 0.0], velocity, energy, time };
        let expected = chase.integrated();
        let way = length(expected).max(chase.time.min(1.0 / energy) * energy * gap.abs().ln_1p());
        for frames in [1, 3, 120] {
            let missed = distance(chase.tracked(frames, |point| point), expected);
            near!(missed, 0.0, way * if angle == 0.0 { 1e-6 } else { 1e-4 }, "in {frames} frames");
        }
    });
}

#[test]
fn a_vector_settles_straight_behind_its_target_however_long_the_frame() {
    for energy in [5.0, 1e3, 1e9] {
        for (target, time) in [([0.0, 7.0], 100.0), ([-900.0, 0.1], 1e3), ([1e6, 1e6], 1e6)] {
            let chase = Chase { target, velocity: [6.0, -8.0], energy, time };
            let (end, lag) = (chase.target_at(time), (10.0 / energy).exp_m1());
            let expected = [end[0] - 0.6 * lag, end[1] + 0.8 * lag];
            near!(
                distance(chase.tracked(1, |point| point), expected),
                0.0,
                1e-12 * length(end),
                "{chase:?}"
            );
        }
    }
}

#[test]
fn whatever_the_numbers_it_stays_between_its_start_and_its_targets() {
    let floats = || prop_oneof![POSITIVE | NEGATIVE | NORMAL | SUBNORMAL | ZERO, signed(-3.0, 3.0)];
    for_all(20_000, (prop::array::uniform6(floats()), floats(), floats()), |(at, energy, dt)| {
        let [from, old, new, from_y, old_y, new_y] = at;
        let is_between = |value: f64, ends: [f64; 3], size: f64| {
            ends.iter().any(|&end| value >= end - size)
                && ends.iter().any(|&end| value <= end + size)
        };
        let size = |ends: &[f64]| ends.iter().fold(1e-300, |size: f64, end| size.max(end.abs()));
        let x = LogFollower::new(from, old, energy.abs()).with_tolerance(0.0).track(new, dt.abs());
        assert!(is_between(x, [from, old, new], 1e-11 * size(&at[..3])), "{x:e}");
        let mut point = LogFollower::new([from, from_y], [old, old_y], energy.abs());
        let [x, y] = point.track([new, new_y], dt.abs());
        let slack = 1e-4 * size(&at).max(1.0);
        assert!(
            is_between(x, [from, old, new], slack) && is_between(y, [from_y, old_y, new_y], slack),
            "{x:e}, {y:e}"
        );
    });
}

#[test]
fn with_no_energy_or_no_time_it_stays_and_takes_the_target() {
    for (energy, dt) in [(0.0, 1.0), (9.0, 0.0), (9.0, f64::NAN), (9.0, 5e-324), (9.0, 1e-15)] {
        let mut follower = LogFollower::new(1.0, 2.0, energy);
        near!(follower.track(-5.0, dt), 1.0, 1e-13);
        assert_eq!(follower.target(), -5.0);
    }
}

#[test]
fn an_angle_is_tracked_round_and_round() {
    let mut needle = LogFollower::new(Angle::radians(0.0), Angle::radians(0.0), 10.0);
    for frame in 1..=600 {
        needle.track(Angle::radians((f64::from(frame) / 20.0) % std::f64::consts::TAU), 1.0 / 60.0);
    }
    near!(needle.distance(), 0.3_f64.exp_m1(), 1e-9);
    near!(needle.velocity(), 3.0, 1e-9);
}
