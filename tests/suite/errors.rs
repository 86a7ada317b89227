//! What is refused, and how.

use portamento::prelude::*;
use portamento::{
    Animated, CrossFade, Delay, Drive, Error, Hold, Jump, Playhead, RubberBand, Shake, TimeScale,
    Timeline, Transition,
};

#[test]
fn constructors_name_the_bad_parameter_and_its_value() {
    let tween = || Tween::cosine(0.0, 1.0, 1.0);
    for bad in [f64::NAN, f64::INFINITY, -2.5] {
        let errors: Vec<(&str, Option<Error>)> = vec![
            ("duration", Tween::try_new(0.0, 1.0, bad, Ease::Linear).err()),
            ("ramp_out", Tween::try_pan(0.0, 1.0, 9.0, 1.0, bad).err()),
            ("speed", Translation::try_new(0.0, 1.0, bad).err()),
            ("energy", LogFollower::try_new(0.0, 1.0, bad).err()),
            ("rate", Smooth::try_new(0.0, 1.0, bad).err()),
            ("half_life", Smooth::try_half_life(0.0, 1.0, bad).err()),
            ("friction", Fling::try_new(0.0, 1.0, bad).err()),
            ("mass", SpringParams::physical(bad, 1.0, 1.0).err()),
            ("stiffness", SpringParams::physical(1.0, bad, 1.0).err()),
            ("damping", SpringParams::physical(1.0, 1.0, bad).err()),
            ("frequency", SpringParams::frequency(bad, 1.0).err()),
            ("damping_ratio", SpringParams::frequency(1.0, bad).err()),
            ("duration", SpringParams::duration_bounce(bad, 0.0).err()),
            ("bounce", SpringParams::duration_bounce(1.0, bad).err()),
            ("smooth_time", SpringParams::smooth_time(bad).err()),
            ("half_life", SpringParams::half_life(bad).err()),
            ("speed", Limits::new(bad, 1.0).err()),
            ("acceleration", Limits::new(1.0, bad).err()),
            ("jerk", Limits::new(1.0, 1.0).unwrap().with_jerk(bad).err()),
            ("ramp_in", Ease::cruise(bad, 0.1).err()),
            ("exponent", Ease::power(bad).err()),
            ("overshoot", Ease::back(bad).err()),
            ("amplitude", Ease::elastic(bad, 0.3).err()),
            ("period", Ease::elastic(1.0, bad).err()),
            ("x2", Ease::cubic_bezier(0.0, 0.0, bad, 1.0).err()),
            ("tolerance", Ease::Acdc.to_css(bad).err()),
            ("delay", Delay::try_new(tween(), bad).err()),
            ("hold", Hold::try_new(tween(), bad).err()),
            ("scale", TimeScale::try_new(tween(), bad).err()),
            ("gap", Group::stagger([tween()], bad).err()),
            ("period", Cues::looping(bad, [(0.0, ())]).err()),
            ("period", Heartbeat::try_new(bad).err()),
            ("speed", Tween::try_pan_at_speed(0.0, 1.0, bad, 2.0, 2.0).err()),
            ("duration", CrossFade::try_new(tween(), tween(), bad).err()),
            ("duration", Transition::try_new(bad, Ease::Linear).err()),
            ("frequency", Shake::try_new(1.0, bad, 1).err()),
            ("reach", RubberBand::try_new(0.0, 9.0, bad).err()),
            ("at", Timeline::new().try_add(bad, tween()).err()),
        ];
        for (name, error) in errors {
            let message = error.unwrap_or_else(|| panic!("{name} took {bad}")).to_string();
            assert!(message.starts_with(&format!("`{name}` is {bad}, but must be ")), "{message}");
        }
    }
    let limits = Limits::new(2.0, 1.0).unwrap();
    assert!(Playhead::try_new(-1.0).is_err() && Shake::try_new(1.0, 0.0, 1).is_err());
    assert!(Tween::try_pan_at_speed(0.0, 1.0, 0.0, 2.0, 2.0).is_err());
    assert!(Glide::try_new(0.0, f64::INFINITY, limits).is_err());
    assert!(Spring::try_new(f64::NAN, 1.0, SpringParams::default()).is_err());
    assert!(Animated::try_new(f32::NAN, Transition::INSTANT).is_err());
    assert!(
        Drive::try_new(Path::polyline([0.0, 10.0]).unwrap(), limits.with_jerk(1.0).unwrap())
            .is_err()
    );
    assert!(Ease::cruise(0.6, 0.5).is_err() && Ease::cruise(0.7, 0.3).is_ok());
    assert!(Ease::steps(0, Jump::End).is_err() && Ease::steps(u32::MAX, Jump::End).is_err());
    assert!(
        SpringParams::duration_bounce(1.0, -1.0).is_err()
            && SpringParams::physical(0.0, 1.0, 1.0).is_err()
    );
    assert!(
        SpringParams::physical(1e-40, 1.0, 0.0).is_err()
            && SpringParams::physical(1.0, 1.0, 1e40).is_err()
    );
}

#[test]
#[should_panic(expected = "`to` is NaN, but must be finite")]
fn new_panics_with_the_message_of_try_new() {
    let _ = LogFollower::new([0.0, 0.0], [1.0, f32::NAN], 1.0);
}

#[test]
fn setters_refuse_bad_numbers_and_lose_nothing() {
    let mut motions = (
        Translation::new(0.0, 9.0, 1.0),
        LogFollower::new(0.0, 9.0, 1.0),
        Smooth::new(0.0, 9.0, 1.0).time_scale(2.0),
    );
    motions.0.step(0.3);
    motions.1.step(0.3);
    motions.2.step(0.3);
    let before = motions.clone();
    for bad in [f64::NAN, f64::INFINITY, -1.0] {
        assert!(
            !motions.0.set_speed(bad)
                && !motions.1.set_energy(bad)
                && !motions.1.set_tolerance(bad)
        );
        assert!(!motions.2.set_scale(bad) && !motions.2.inner_mut().set_rate(bad));
    }
    assert!(motions.0.set_speed(1.0));
    assert_eq!(motions, before);
    assert_ne!(motions.0, Translation::new(0.0, 9.0, 1.0));
}

#[test]
fn public_types_can_cross_threads() {
    fn crosses<T: Send + Sync + 'static>(_: T) -> bool {
        true
    }
    let any = AnyMotion::from(Tween::cosine([0.0; 2], [1.0; 2], 1.0));
    assert!(crosses((
        Actions::from_iter([(0, any.yoyo().delay(1.0))]),
        Ease::from_css("?"),
        Path::smooth([0.0])
    )));
}
