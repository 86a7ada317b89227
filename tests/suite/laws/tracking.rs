//! The laws about `track`, for the motions that trail a moving target.

use portamento::mix;
use portamento::prelude::*;

use super::samples::Sample;
use super::subjects::Case;
use crate::support::near;

/// Each follower, at rest on the first value of the case.
pub fn followers<T: Sample>(case: &Case) -> Vec<AnyMotion<T>> {
    let [start, ..] = case.values::<T>();
    let spring = SpringParams::frequency(1.0 / case.pace, 0.6).unwrap();
    vec![
        LogFollower::new(start, start, 6.0 / case.pace).into(),
        Smooth::new(start, start, 4.0 / case.pace).into(),
        Spring::new(start, start, spring).into(),
    ]
}

fn track<T: Sample>(motion: &mut AnyMotion<T>, target: T, dt: f64) -> T {
    match motion {
        AnyMotion::LogFollower(follower) => follower.track(target, dt),
        AnyMotion::Smooth(follower) => follower.track(target, dt),
        AnyMotion::Spring(follower) => follower.track(target, dt),
        _ => panic!("say how a new kind of follower tracks"),
    }
}

pub fn tracked_steps_add_up<T: Sample>(mut once: AnyMotion<T>, case: &Case) {
    let ([start, end, _], time, mut often) = (case.values::<T>(), case.times[0], once.clone());
    let counted = allocation_counter::measure(|| {
        for frame in 1..=12 {
            track(&mut often, mix(start, end, f64::from(frame) / 12.0), time / 12.0);
        }
    });
    // The target is rounded on its way in, and the value on its way out. Either may have arrived, and so be on its target.
    let snap = if often.arrived() { 1e-4 } else { 0.0 };
    near!(
        T::distance(track(&mut once, end, time), often.value()),
        0.0,
        3.0 * T::GRAIN + 1e-9 + snap,
        "{often:?}"
    );
    assert_eq!((often.target(), counted.count_total), (end, 0));
    #[cfg(feature = "serde")]
    assert!(crate::saving::reloaded(&often).iter().all(|loaded| *loaded == often));
}

pub fn tracking_what_stands_still_or_is_bad_is_a_step<T: Sample>(
    mut tracked: AnyMotion<T>,
    case: &Case,
) {
    let target = case.values::<T>()[1];
    track(&mut tracked, target, case.times[1] / 8.0);
    let mut stepped = tracked.clone();
    for dt in [case.times[0] / 8.0, -1.0, f64::NAN, case.times[1], f64::INFINITY] {
        assert_eq!(track(&mut tracked, target, dt), stepped.step(dt));
        assert_eq!(track(&mut tracked, T::bad().unwrap_or(target), dt), stepped.step(dt));
    }
    assert_eq!((tracked.value(), tracked.arrived()), (target, true));
}
