//! Law 12 on a moved origin: after `shift_to`, a motion does what its unshifted twin does.

use portamento::prelude::*;
use portamento::{Animated, Playback, Transition};
use proptest::prelude::*;

use super::samples::{Sample, difference};
use super::subjects::{Case, cases, motions};
use crate::hosts::{Float, on_both_floats};
use crate::support::{for_all, near};

/// Every motion that has a target: as it sets out, turned in flight, and in each state of its own.
pub fn states<T: Sample>(case: &Case) -> Vec<AnyMotion<T>> {
    let [from, to, elsewhere] = case.values::<T>();
    let mut all = motions::<T>(case);
    for mut motion in motions::<T>(case) {
        motion.step(case.pace / 3.0);
        match motion.clone() {
            AnyMotion::Tween(mut tween) => {
                all.extend(tween.move_end(elsewhere).then(|| tween.into()))
            }
            AnyMotion::Glide(mut glide) => {
                glide.set_target(elsewhere);
                assert!(glide.arrive_in(glide.least_time() + 2.0));
                all.push(glide.into());
            }
            _ => {}
        }
        motion.set_target(elsewhere);
        all.push(motion);
    }
    all.push(Fling::take_over(&Translation::new(from, to, 3.0), 4.0 / case.pace).into());
    all
}

/// Steps two motions alike, and checks that they make the same way from where they are.
fn assert_twins<T: Sample>(
    plain: &mut dyn Kinematic<Value = T, Velocity = T::Velocity>,
    shifted: &mut dyn Kinematic<Value = T, Velocity = T::Velocity>,
    case: &Case,
) {
    let (here, there) = (plain.value(), shifted.value());
    for dt in [0.0, 0.05, case.times[1] / 4.0, case.times[1], 3.0, 1e3] {
        let unused = [plain.advance(dt.into()), shifted.advance(dt.into())];
        let ways = [T::way(here, plain.value()), T::way(there, shifted.value())];
        near!(difference(&ways[0], &ways[1]), 0.0, 40.0 * T::GRAIN.min(1e-3), "after {dt}");
        let speeds = [plain.velocity(), shifted.velocity()].map(T::speeds);
        near!(difference(&speeds[0], &speeds[1]), 0.0, 1e3 * T::SPEED_GRAIN, "after {dt}");
        near!(unused[0].get(), unused[1].get(), 1e3 * T::SPEED_GRAIN, "after {dt}");
    }
}

pub fn a_moved_origin_changes_nothing_else<T: Sample>(mut motion: AnyMotion<T>, case: &Case) {
    motion.step(case.times[0]);
    let (mut shifted, there) = (motion.clone(), T::make(case.seeds[1].map(|x| -x)));
    assert!(shifted.shift_to(there));
    near!(T::distance(shifted.value(), there), 0.0, T::GRAIN, "{shifted:?}");
    near!(shifted.elapsed().get(), motion.elapsed().get(), 1e3 * T::SPEED_GRAIN);
    #[cfg(feature = "serde")]
    assert!(
        crate::saving::reloaded(&shifted).iter().all(|loaded| *loaded == shifted),
        "{shifted:?}"
    );
    assert_twins(&mut motion, &mut shifted, case);
}

/// Runs `motion` for a while, has `shift` move it, and holds it to its twin.
fn assert_shifts<M>(mut motion: M, shift: fn(&mut M, [f64; 2]) -> bool, case: &Case)
where
    M: Kinematic<Value = [f64; 2], Velocity = [f64; 2]> + Clone,
{
    let (here, mut shifted) = (motion.step(case.times[0]), motion.clone());
    assert!(shift(&mut shifted, here.map(|x| x + 64.0)));
    near!(Sample::distance(shifted.value(), here.map(|x| x + 64.0)), 0.0, 1e-12);
    assert_twins(&mut motion, &mut shifted, case);
}

#[test]
fn what_wraps_a_motion_goes_on_as_its_twin_does() {
    for_all(40, cases(), |case| {
        for one in states::<[f64; 2]>(&case) {
            assert_shifts(
                one.clone().delay(0.7).time_scale(0.8).hold(0.3),
                Retarget::shift_to,
                &case,
            );
            assert_shifts(
                one.clone().repeat(3).alternating(),
                |it, to| it.inner_mut().shift_to(to),
                &case,
            );
            assert_shifts(one.clone().reversed(), |it, to| it.inner_mut().shift_to(to), &case);
            assert_shifts(Playback::new(one), |it, to| it.inner_mut().shift_to(to), &case);
        }
        let [from, to, _] = case.values::<[f64; 2]>();
        for transition in
            [Transition::new(case.pace, Ease::BackOut), SpringParams::default().into()]
        {
            for delay in [0.0, 0.6] {
                let mut animated = Animated::new(from, transition.clone().with_delay(delay));
                animated.set_target(to);
                assert_shifts(animated, Retarget::shift_to, &case);
            }
        }
    });
}

fn a_fling_keeps_its_page_and_its_spring_back<F: Float>() {
    let throws = (-80.0..1080.0, -4000.0..4000.0, 0.0..1.0, 0..3);
    let shifts = prop::sample::select(vec![390.0, -390.0, 5000.0]);
    for_all(
        600,
        (throws, shifts, any::<bool>()),
        |((from, speed, time, snap), by, sets_bounds)| {
            let spring = SpringParams::duration_bounce(0.5, 0.2).unwrap();
            let mut plain = Fling::new(F::of(from), F::of(speed), 3.0).with_bounds(
                F::of(0.0),
                F::of(1000.0),
                spring,
            );
            match snap {
                1 => assert!(plain.turn_page(F::of(0.0), F::of(390.0))),
                2 => assert!(plain.snap_to_pages(F::of(0.0), 390.0)),
                _ => {}
            }
            let (here, mut shifted) = (plain.step(time).wide(), plain.clone());
            assert!(shifted.shift_to(F::of(here + by)));
            assert_eq!(shifted.bounds(), plain.bounds());
            if sets_bounds {
                assert!(shifted.set_bounds(F::of(by), F::of(1000.0 + by), spring));
            }
            #[cfg(feature = "serde")]
            assert!(crate::saving::reloaded(&shifted).iter().all(|loaded| *loaded == shifted));
            for dt in [0.0, 0.05, 0.1, 0.3, 1.0, 99.0] {
                near!(shifted.step(dt).wide(), plain.step(dt).wide() + by, 2e-3);
            }
        },
    );
}

fn a_chase_goes_on_as_its_twin_does<F: Float>() {
    let limits = Limits::new(9.0, 15.0).unwrap();
    let mut plain = Glide::new(F::of(5000.0), F::of(5004.0), limits);
    let (mut shifted, mut by) = (plain.clone(), 0.0);
    for (count, frame) in crate::hosts::frames::frames(144.0, 0.3, 4.0, 0).enumerate() {
        if count % 100 == 50 {
            by -= 1000.0;
            assert!(shifted.shift_to(F::of(shifted.value().wide() - 1000.0)));
        }
        let target = 5004.0 + 5.0 * frame.last_tick(20.0);
        near!(
            shifted.track(F::of(target + by), frame.dt).wide(),
            plain.track(F::of(target), frame.dt).wide() + by,
            2e-3
        );
    }
}

fn a_transition_knows_its_ends_after_a_shift<F: Float>() {
    for_all(300, (0.05..0.9, -5000.0..5000.0, any::<bool>()), |(time, by, turns_back)| {
        let mut plain = Animated::new(F::of(0.0), Transition::new(1.0, Ease::Cosine));
        plain.set_target(F::of(100.0));
        let (here, mut shifted) = (plain.step(time).wide(), plain.clone());
        assert!(shifted.shift_to(F::of(here + by)));
        // A host names its target on every frame, and works the shifted one out with roundings of its own.
        let target = if turns_back { 0.0 } else { 100.0 };
        assert!(plain.set_target(F::of(target)) && shifted.set_target(F::of(target + by)));
        for dt in [0.02, 0.1, 2.0] {
            near!(shifted.step(dt).wide(), plain.step(dt).wide() + by, 2e-3);
        }
        assert_eq!(shifted.value(), F::of(target + by));
    });
}

on_both_floats! {
    a_fling_keeps_its_page_and_its_spring_back
    a_chase_goes_on_as_its_twin_does
    a_transition_knows_its_ends_after_a_shift
}
