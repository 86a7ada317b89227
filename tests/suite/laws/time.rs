//! The laws about time.

use portamento::prelude::*;

use super::samples::{Sample, length};
use super::subjects::{Case, Entry};
use crate::support::{near, uneven};

pub fn steps_add_up<T: Sample>((mut whole, ..): Entry<T>, case: &Case) {
    let [a, b] = case.times;
    let (mut two, mut many) = (whole.fork(), whole.fork());
    let expected = whole.step(a + b);
    two.step(a);
    two.step(b);
    for dt in uneven(a + b, 50) {
        many.step(dt);
    }
    for split in [two, many] {
        near!(T::distance(split.value(), expected), 0.0, T::GRAIN, "{split:?}");
        assert_eq!(split.arrived(), whole.arrived());
    }
}

/// Law 12: frames that a host has rounded, to `f32` or to whole nanoseconds, and that are now and then empty.
pub fn rounded_frames_change_little<T: Sample>((mut exact, ..): Entry<T>, case: &Case) {
    let total = case.times[0] + case.times[1];
    let (mut floats, mut ticks) = (exact.fork(), exact.fork());
    for dt in uneven(total, 8) {
        floats.step(dt as f32);
        floats.step(0.0_f32);
        ticks.step(std::time::Duration::from_secs_f64(dt));
    }
    // The clocks are off by up to 3e-7 s, and no subject is faster than 3,000 a second.
    let expected = exact.step(total);
    for rounded in [floats, ticks] {
        near!(T::distance(rounded.value(), expected), 0.0, T::GRAIN + 1e-3, "{rounded:?}");
    }
}

pub fn ends_are_exact<T: Sample>((mut motion, start, end): Entry<T>, case: &Case) {
    assert_eq!((motion.value(), motion.step(0.0)), (start, start), "{motion:?}");
    let Some(end) = end else { return assert_eq!(motion.duration(), Seconds::INFINITY) };
    let duration = motion.duration().get();
    let mut skipped = motion.fork();
    assert_eq!((skipped.step(duration), skipped.arrived()), (end, true), "{skipped:?}");
    motion.step(duration * 0.999);
    assert_eq!(motion.arrived(), duration == 0.0, "{motion:?}");
    for dt in [duration * 0.0011, case.times[0], 1e12] {
        assert_eq!((motion.step(dt), motion.arrived()), (end, true), "{motion:?}");
        assert_eq!((length(&motion.speeds()), motion.idle()), (0.0, Seconds::INFINITY));
    }
}

pub fn no_time_is_lost<T: Sample>((mut motion, ..): Entry<T>, case: &Case) {
    let duration = motion.duration().get();
    for total in [case.times[0], duration.min(50.0) + case.times[1]] {
        let mut motion = motion.fork();
        let unused: f64 =
            uneven(total, 7).into_iter().map(|dt| motion.advance(dt.into()).get()).sum();
        near!(unused, (total - duration).max(0.0), 1e-12, "{motion:?}");
    }
    if duration.is_finite() {
        motion.step(duration + 1.0);
        assert_eq!(motion.advance(0.125.into()).get(), 0.125);
    }
}

pub fn any_dt_is_safe<T: Sample>((mut motion, _, end): Entry<T>, case: &Case) {
    motion.step(case.times[0] / 4.0);
    let mut twin = motion.fork();
    for dt in [-1.0, f64::NAN, f64::NEG_INFINITY, -0.0] {
        assert_eq!(motion.advance(dt.into()).get().to_bits(), 0);
        assert_eq!(motion.value(), twin.value());
    }
    assert_eq!(motion.step(0.1), twin.step(0.1));

    let unused = motion.advance(Seconds::INFINITY);
    assert_eq!(unused, if end.is_some() { Seconds::INFINITY } else { Seconds::ZERO });
    assert_eq!((motion.value(), motion.arrived()), (end.unwrap_or(twin.value()), end.is_some()));
    for dt in [5e-324, 1e300, f64::MAX, f64::MAX, 0.1] {
        let value = twin.step(dt);
        assert!(T::distance(value, value).is_finite() && length(&twin.speeds()).is_finite());
    }
    assert!(end.is_none_or(|end| twin.value() == end));
}

pub fn a_frame_allocates_nothing<T: Sample>((mut motion, ..): Entry<T>, case: &Case) {
    let counted = allocation_counter::measure(|| {
        for dt in [case.times[0], case.times[1], 100.0] {
            std::hint::black_box((motion.step(dt), motion.idle(), motion.sample(dt)));
        }
    });
    assert_eq!(counted.count_total, 0);
}

pub fn seeking_agrees_with_stepping<T: Sample>((mut stepped, start, end): Entry<T>, case: &Case) {
    let [time, other] = case.times;
    let mut sought = stepped.fork();
    let (expected, duration) = (stepped.step(time), stepped.duration());
    near!(T::distance(sought.sample(time), expected), 0.0, T::GRAIN, "{sought:?}");
    for first in [other, 1e3] {
        sought.step(first);
        sought.seek(time);
        near!(T::distance(sought.value(), expected), 0.0, T::GRAIN, "{sought:?}");
        assert_eq!((sought.arrived(), sought.duration()), (stepped.arrived(), duration));
    }
    for motion in [&sought, &stepped] {
        near!(motion.elapsed().get(), time.min(duration.get()), 1e-12, "{motion:?}");
    }
    near!(T::distance(sought.step(other), stepped.step(other)), 0.0, T::GRAIN);
    assert_eq!(sought.sample(f64::NAN), start);
    assert_eq!(sought.sample(duration), end.unwrap_or(sought.value()));
    sought.seek(duration);
    assert_eq!(sought.arrived(), end.is_some());
    sought.seek(-1.0);
    assert_eq!(sought.value(), start);
}

pub fn velocity_is_the_derivative<T: Sample>((mut motion, ..): Entry<T>, case: &Case) {
    // Short enough for the curvature not to show, and long enough for the rounding not to.
    let h = (T::GRAIN.sqrt() / 10.0).min(1e-3);
    motion.step(case.times[0]);
    // A jump or a corner can spoil one short step, but not three that lie apart.
    let misses = [(); 3].map(|()| {
        let (before, early) = (motion.step(0.017), motion.speeds());
        let (after, late) = (motion.step(h), motion.speeds());
        let pairs = T::way(before, after).into_iter().zip(early.iter().zip(&late));
        length(&Vec::from_iter(pairs.map(|(way, (early, late))| way / h - early.midpoint(*late))))
    });
    let bound = 2.0 * T::GRAIN / h + 1e-4 + 2e4 * h * h;
    assert!(misses.iter().filter(|&&miss| miss <= bound).count() >= 2, "{misses:?}: {motion:?}");
}

pub fn it_waits_on_its_start<T: Sample>((mut motion, ..): Entry<T>, case: &Case) {
    let (mut twin, start) = (motion.fork(), motion.sample(Seconds::BEFORE_START));
    motion.step(case.times[0]);
    motion.seek(Seconds::BEFORE_START);
    assert_eq!((motion.step(0.0), motion.arrived(), motion.progress()), (start, false, 0.0));
    #[cfg(feature = "serde")]
    assert!(motion.reloaded().iter().all(|loaded| loaded.value() == start && !loaded.arrived()));
    assert_eq!(motion.step(case.times[1]), twin.step(case.times[1]), "{motion:?}");
}

pub fn nothing_changes_while_idle<T: Sample>((mut motion, ..): Entry<T>, case: &Case) {
    for dt in uneven(3.0 * case.times[0], 12) {
        let (value, arrived) = (motion.value(), motion.arrived());
        let mut sleeper = motion.fork();
        assert_eq!((sleeper.step(motion.idle().get() * 0.99), sleeper.arrived()), (value, arrived));
        motion.step(dt);
    }
}

#[cfg(feature = "serde")]
pub fn a_loaded_motion_goes_on_bit_for_bit<T: Sample>((mut motion, ..): Entry<T>, case: &Case) {
    for dt in uneven(case.times[0], 5) {
        motion.step(dt);
    }
    for mut loaded in motion.reloaded() {
        let mut kept = motion.fork();
        for dt in [0.0, 1.0 / 60.0, case.times[1], 1e3] {
            assert_eq!(loaded.advance(dt.into()), kept.advance(dt.into()));
            assert_eq!((loaded.value(), loaded.speeds()), (kept.value(), kept.speeds()));
        }
    }
}
