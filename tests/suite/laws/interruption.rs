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
    let Some(bad) = T::bad() else {
        return assert_eq!(T::GRAIN, 1.0, "only integers have no bad value");
    };
    motion.step(case.times[0]);
    let before = motion.clone();
    assert!(!motion.set_target(bad) && !motion.set_value(bad));
    assert!(!motion.jump_to(bad) && !motion.shift_to(bad));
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

pub fn writing_back_changes_nothing<T: Sample>(mut motion: AnyMotion<T>, case: &Case) {
    for dt in uneven(4.0 * case.times[0], 6).into_iter().chain([1e3]) {
        let (value, before) = (motion.step(dt), motion.clone());
        assert!(motion.set_value(value) && motion.shift_to(value));
        retune(&mut motion, 1.0);
        assert_eq!(motion, before);
    }
}

/// Sets each parameter to `factor` times what it is.
pub fn retune<T: Animatable>(motion: &mut AnyMotion<T>, factor: f64) {
    match motion {
        AnyMotion::Tween(m) => {
            m.set_warp(m.warp().clone());
            assert!(m.set_duration(m.duration() * factor));
        }
        AnyMotion::Translation(m) => assert!(m.set_speed(m.speed() * factor)),
        AnyMotion::LogFollower(m) => assert!(m.set_energy(m.energy() * factor)),
        AnyMotion::Smooth(m) => assert!(m.set_rate(m.rate() * factor)),
        AnyMotion::Fling(m) => assert!(m.set_friction(m.friction() * factor)),
        AnyMotion::Spring(m) => {
            let (stiffness, damping) = (m.params().stiffness(), m.params().damping());
            m.set_params(SpringParams::physical(1.0, stiffness * factor, damping).unwrap());
        }
        AnyMotion::Glide(m) => {
            let limits =
                Limits::new(m.limits().speed() * factor, m.limits().acceleration()).unwrap();
            let limits = limits.with_braking(m.limits().braking()).unwrap();
            m.set_limits(m.limits().jerk().map_or(limits, |jerk| limits.with_jerk(jerk).unwrap()));
        }
        _ => panic!("say how to retune a new kind of motion"),
    }
}

pub fn a_jump_comes_to_rest<T: Sample>(mut motion: AnyMotion<T>, case: &Case) {
    let [from, _, elsewhere] = case.values::<T>();
    motion.step(case.times[0] / 4.0);
    assert!(motion.jump_to(elsewhere));
    for dt in [0.0, case.times[1]] {
        assert_eq!(
            (motion.step(dt), motion.target(), motion.arrived()),
            (elsewhere, elsewhere, true)
        );
    }
    motion.set_target(from);
    if matches!(motion, AnyMotion::Spring(_) | AnyMotion::Glide(_) | AnyMotion::Fling(_)) {
        assert_eq!(length(&speeds::<T>(&motion)), 0.0);
    }
    assert_eq!(motion.step(1e3), from);
}

pub fn a_shift_moves_the_whole_path<T: Sample>(mut motion: AnyMotion<T>, case: &Case) {
    let elsewhere = case.values::<T>()[2];
    let here = motion.step(case.times[0]);
    let mut shifted = motion.clone();
    assert!(shifted.shift_to(elsewhere));
    near!(T::distance(shifted.value(), elsewhere), 0.0, T::GRAIN, "{shifted:?}");
    for dt in [0.0, 0.05, case.times[1] / 4.0, 1e3] {
        let (way, shifted_way) =
            (T::way(here, motion.step(dt)), T::way(elsewhere, shifted.step(dt)));
        near!(difference(&way, &shifted_way), 0.0, 4.0 * T::GRAIN, "{shifted:?}");
        near!(
            difference(&speeds::<T>(&motion), &speeds::<T>(&shifted)),
            0.0,
            1e3 * T::SPEED_GRAIN,
            "{shifted:?}"
        );
    }
}

pub fn wrappers_pass_a_change_on<T: Sample>(mut motion: AnyMotion<T>, case: &Case) {
    let values = case.values::<T>();
    let mut wrapped = motion.clone().delay(0.0).time_scale(1.0).join(motion.clone().hold(1.0));
    for call in 0..4 {
        let value = values[(call + 2) % 3];
        assert!(match call {
            0 => motion.set_target(value) && wrapped.set_target((value, value)),
            1 => motion.set_value(value) && wrapped.set_value((value, value)),
            2 => motion.shift_to(value) && wrapped.shift_to((value, value)),
            _ => motion.jump_to(value) && wrapped.jump_to((value, value)) && wrapped.arrived(),
        });
        let value = motion.step(case.times[0] / 8.0);
        assert_eq!(wrapped.step(case.times[0] / 8.0), (value, value));
        assert_eq!(wrapped.target(), (motion.target(), motion.target()));
    }
}
