//! The laws about new targets and values.

use portamento::prelude::*;

use super::samples::{Sample, difference, length};
use super::subjects::Case;
use crate::support::{near, uneven};

fn speeds<T: Sample>(motion: &impl Kinematic<Velocity = T::Velocity>) -> Vec<f64> {
    T::speeds(motion.velocity())
}

pub fn interruption_is_seamless<T: Sample>(mut motion: AnyMotion<T>, case: &Case) {
    let [first, _, third] = case.values::<T>();
    let inertia = !matches!(
        motion,
        AnyMotion::Translation(_) | AnyMotion::Smooth(_) | AnyMotion::LogFollower(_)
    );
    for (time, target) in [(case.times[0], third), (0.0, first), (case.times[1] / 4.0, third)] {
        let (before, velocity, resting) =
            (motion.step(time), speeds::<T>(&motion), motion.arrived());
        let counted = allocation_counter::measure(|| assert!(motion.set_target(target)));
        assert_eq!((motion.target(), counted.count_total), (target, 0));
        let snap = if resting || motion.arrived() { 1e-4 } else { 0.0 };
        near!(T::distance(motion.value(), before), 0.0, snap + T::GRAIN, "{motion:?}");
        near!(
            T::distance(motion.clone().step(1e-9), before),
            0.0,
            snap + T::GRAIN + 1e-6,
            "{motion:?}"
        );
        if inertia && !resting && !motion.arrived() {
            let mut later = motion.clone();
            later.step(1e-9);
            let size = 1.0 + length(&velocity);
            near!(
                difference(&speeds::<T>(&motion), &velocity),
                0.0,
                T::SPEED_GRAIN * size,
                "{motion:?}"
            );
            near!(difference(&speeds::<T>(&later), &velocity), 0.0, 1e-4 * size, "{motion:?}");
        }
        #[cfg(feature = "serde")]
        assert!(
            crate::saving::reloaded(&motion).iter().all(|loaded| *loaded == motion),
            "{motion:?}"
        );
    }
    assert_eq!(motion.step(1e3), third);
}

pub fn the_same_target_changes_nothing<T: Sample>(mut motion: AnyMotion<T>, case: &Case) {
    let mut left_alone = motion.clone();
    for dt in uneven(4.0 * case.times[0], 10) {
        assert!(motion.set_target(motion.target()));
        assert_eq!(motion.step(dt), left_alone.step(dt));
    }
    assert_eq!(motion, left_alone);
}

pub fn a_push_goes_on_to_the_same_target<T: Sample>(mut motion: AnyMotion<T>, case: &Case) {
    let [_, target, elsewhere] = case.values::<T>();
    for time in [case.times[0], 1e3] {
        motion.step(time);
        assert!(motion.set_value(elsewhere));
        assert_eq!((motion.value(), motion.target()), (elsewhere, target));
        near!(T::distance(motion.step(1e-9), elsewhere), 0.0, T::GRAIN + 1e-6);
    }
    assert_eq!(motion.step(1e3), target);
}

pub fn bad_values_are_refused<T: Sample>(mut motion: AnyMotion<T>, case: &Case) {
    let Some(bad) = T::bad() else { return };
    motion.step(case.times[0]);
    let before = motion.clone();
    assert!(!motion.set_target(bad) && !motion.set_value(bad));
    assert_eq!(motion, before);
    assert!(
        Translation::try_new(bad, motion.target(), 1.0).unwrap_err().to_string().contains("`from`")
    );
    assert!(
        Translation::try_new(motion.target(), bad, 1.0).unwrap_err().to_string().contains("`to`")
    );
}

pub fn relative_changes_add_up<T: Sample>(motion: AnyMotion<T>, case: &Case) {
    let whole = T::way(motion.value(), motion.target());
    let mut changes = motion.relative();
    let mut sum = T::speeds(changes.value());
    for dt in uneven(case.pace, 20).into_iter().chain([1e3, 1.0]) {
        sum.iter_mut().zip(T::speeds(changes.step(dt))).for_each(|(sum, change)| *sum += change);
    }
    near!(difference(&sum, &whole), 0.0, 40.0 * T::SPEED_GRAIN, "{changes:?}");
}

pub fn any_motion_hands_over<T: Sample>(mut motion: AnyMotion<T>, case: &Case) {
    let to = case.values::<T>()[2];
    motion.step(case.times[0] / 8.0);
    let heirs: [AnyMotion<T>; 3] = [
        Spring::take_over(&motion, to, SpringParams::default()).with_tolerance(0.0).into(),
        Glide::take_over(&motion, to, Limits::new(5.0, 9.0).unwrap()).into(),
        Fling::take_over(&motion, 2.0).with_tolerance(0.0).into(),
    ];
    for heir in heirs {
        near!(T::distance(heir.value(), motion.value()), 0.0, T::GRAIN);
        assert_eq!(heir.velocity(), motion.velocity());
    }
}
