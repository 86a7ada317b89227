//! Laws 6, 7 and 10, on every motion: rest, magnitude, and tiny changes.

use portamento::prelude::*;

use super::interruption::retune;
use super::samples::Sample;
use super::subjects::{cases, motions, motions_between};
use crate::support::{for_all, near};

#[test]
fn rest_comes_at_the_same_time_at_any_frame_rate() {
    for motion in motions_between(0.0, 1.0, 1.0) {
        for rate in [7.0, 60.0, 1000.0] {
            let (mut motion, mut used) = (motion.clone(), 0.0);
            while !motion.arrived() {
                used += 1.0 / rate - motion.advance((1.0 / rate).into()).get();
            }
            near!(used, motion.duration().get(), 1e-11, "{motion:?}");
        }
    }
}

/// The same motion with no tolerance, if it has one.
fn never_snapping(motion: AnyMotion<f64>) -> AnyMotion<f64> {
    match motion {
        AnyMotion::LogFollower(m) => m.with_tolerance(0.0).into(),
        AnyMotion::Smooth(m) => m.with_tolerance(0.0).into(),
        AnyMotion::Spring(m) => m.with_tolerance(0.0).into(),
        AnyMotion::Fling(m) => m.with_tolerance(0.0).into(),
        AnyMotion::Tween(_) | AnyMotion::Translation(_) | AnyMotion::Glide(_) => motion,
        _ => panic!("say whether a new kind of motion has a tolerance"),
    }
}

#[test]
fn a_creeping_target_is_still_followed_by_the_law() {
    for mut snapping in motions_between(0.0, 1.0, 1.0) {
        let mut exact = never_snapping(snapping.clone());
        for frame in 0..3000 {
            let target = 1.0 + 5e-5 * f64::from((frame - 1000).max(0));
            assert!(snapping.set_target(target) && exact.set_target(target));
            near!(snapping.step(1.0 / 60.0), exact.step(1.0 / 60.0), 1e-4);
            assert!(frame != 999 || snapping.arrived());
        }
        near!(snapping.value(), exact.value(), 1e-12, "{snapping:?}");
        assert_eq!(snapping.arrived(), exact.arrived());
    }
}

/// Retargets and writes back on every frame, once near 0 in `f64` and once far out in `T`, where a
/// step is less than half of the gap between neighbouring values.
fn assert_moves_far_out<T: Animatable>(
    at: impl Fn(i32) -> T,
    offset: impl Fn(T) -> f64,
    grain: f64,
) {
    for (mut far, mut home) in
        motions_between(at(0), at(10), 3.0).into_iter().zip(motions_between(0.0, 10.0, 3.0))
    {
        for frame in 0..600 {
            far.set_target(at(10 + frame % 2));
            home.set_target(f64::from(10 + frame % 2));
            far.set_value(far.value());
            near!(
                offset(far.step(1.0 / 120.0)),
                home.step(1.0 / 120.0),
                grain / 2.0 + 1e-9,
                "{home:?}"
            );
        }
        assert!(home.value().abs() > 1.0, "{home:?}");
    }
}

#[test]
fn magnitude_does_not_matter() {
    assert_moves_far_out(|x| 1e6 + x as f32, |x| f64::from(x) - 1e6, 0.0625);
    assert_moves_far_out(|x| 1e15 + f64::from(x), |x| x - 1e15, 0.125);
    assert_moves_far_out(|x| (1 << 63) + x as u64, |x| x.wrapping_sub(1 << 63) as i64 as f64, 1.0);
}

fn assert_a_tiny_change_changes_little<T: Sample>(nudged: fn(T) -> T) {
    for_all(150, cases(), |case| {
        // A tween takes its time again.
        for mut alone in
            motions::<T>(&case).into_iter().filter(|m| !matches!(m, AnyMotion::Tween(_)))
        {
            alone.step(case.pace / 3.0);
            alone.set_target(case.values::<T>()[2]);
            alone.step(case.times[0] / 2.0);
            let mut changed = [alone.clone(), alone.clone(), alone.clone()];
            changed[0].set_target(nudged(alone.target()));
            changed[1].set_value(nudged(alone.value()));
            retune(&mut changed[2], 1.0 + 1e-9);
            for _ in 0..20 {
                let value = alone.step(0.2);
                for (call, motion) in changed.iter_mut().enumerate() {
                    // Arriving may come a frame sooner or later, and snaps by the tolerance.
                    near!(
                        T::distance(motion.step(0.2), value),
                        0.0,
                        2e-4,
                        "call {call}: {alone:?}"
                    );
                }
            }
        }
    });
}

#[test]
fn a_tiny_change_of_target_value_or_parameter_changes_the_path_only_a_little() {
    assert_a_tiny_change_changes_little::<f64>(|x| x + 1e-9);
    assert_a_tiny_change_changes_little::<[f64; 2]>(|[x, y]| [x + 1e-9, y]);
    assert_a_tiny_change_changes_little::<[f64; 3]>(|[x, y, z]| [x, y, z - 1e-9]);
}
