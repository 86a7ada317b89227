//! Frame counts, old clocks and large values.

use std::time::Duration;

use portamento::prelude::*;

use crate::support::near;

fn sixtieths() -> [Seconds; 5] {
    let truncated = Duration::from_nanos(16_666_666);
    [
        (1.0_f32 / 60.0).into(),
        (1.0_f64 / 60.0).into(),
        truncated.into(),
        (Duration::from_secs(1) / 60).into(),
        Duration::from_nanos(16_666_667).into(),
    ]
}

#[test]
fn sixty_steps_finish_a_second_on_the_sixtieth() {
    type Boxed = Box<dyn Motion<Value = f64>>;
    let tween = |seconds: f64| Tween::cosine(0.0, 1.0, seconds);
    for dt in sixtieths() {
        let motions: [Boxed; 11] = [
            Box::new(tween(1.0)),
            Box::new(Translation::new(0.0, 1.0, 1.0)),
            Box::new(Glide::new(0.0, 1.0, Limits::new(9.0, 4.0).unwrap())),
            Box::new(Keyframes::new([(0.0, 0.0), (0.99, 3.0), (1.0, 1.0)]).unwrap()),
            Box::new(tween(0.05).repeat(20)),
            Box::new(tween(0.05).delay(0.95)),
            Box::new(tween(0.95).hold(0.05)),
            Box::new(tween(0.95).then(tween(0.02).then(tween(0.03)))),
            Box::new(
                tween(0.01)
                    .repeat(2)
                    .time_scale(0.5)
                    .reversed()
                    .reversed()
                    .relative()
                    .map(|_| 1.0)
                    .delay(0.96),
            ),
            Box::new(Sequence::new(vec![tween(0.05); 20]).unwrap()),
            Box::new(Group::stagger(vec![tween(0.05); 20], 0.05).unwrap().map(|()| 1.0)),
        ];
        for (index, mut motion) in motions.into_iter().enumerate() {
            let mut unused = 0.0;
            for frame in 1..=62 {
                unused += motion.advance(dt).get();
                assert_eq!(motion.arrived(), frame >= 60, "motion {index}, frame {frame}, {dt:?}");
            }
            assert_eq!(motion.value(), 1.0);
            near!(unused, 62.0 * dt.get() - 1.0, 1e-14, "motion {index}");
        }
    }
}

#[test]
fn the_end_tolerance_is_at_most_a_tenth_of_a_millisecond() {
    let mut tween = Tween::cosine(0.0, 1.0, 1e6);
    tween.step(1e6 - 2e-4);
    assert!(!tween.arrived());
    tween.step(1.5e-4);
    assert!(tween.arrived());
}

#[test]
fn a_day_of_frames_does_not_drift() {
    let mut clock = Translation::new(0.0, 1e6, 1.0);
    (0..86_400 * 60).for_each(|_| _ = clock.advance((1.0 / 60.0).into()));
    near!(clock.value(), 86_400.0, 1e-10);
}

#[test]
fn writing_back_the_value_loses_nothing() {
    let mut slide = Translation::new(1e6_f32, 1e6 + 10.0, 1.0);
    for _ in 0..600 {
        let value = slide.step(1.0 / 60.0);
        slide.set_value(value);
    }
    assert_eq!(slide.value(), 1e6 + 10.0);
}

#[test]
fn a_rate_of_zero_holds_still_until_it_is_raised() {
    let mut slide = Translation::new(0.0, 9.0, 0.0);
    assert_eq!(
        (slide.step(1e300), slide.step(Seconds::INFINITY), slide.idle()),
        (0.0, 0.0, Seconds::INFINITY)
    );
    assert!(slide.set_speed(2.0));
    assert_eq!((slide.step(1.0), slide.distance(), slide.idle()), (2.0, 7.0, Seconds::ZERO));
    assert!(Translation::new(4.0, 4.0, 0.0).arrived());
    for mut held in
        [AnyMotion::from(LogFollower::new(1.0, 9.0, 0.0)), Smooth::new(1.0, 9.0, 0.0).into()]
    {
        assert_eq!(
            (held.step(1e300), held.step(Seconds::INFINITY), held.arrived()),
            (1.0, 1.0, false)
        );
        assert_eq!((held.idle(), held.velocity()), (Seconds::INFINITY, 0.0));
    }
}

#[test]
fn huge_steps_add_up_too() {
    let mut slide = Translation::new(0.0, 1e300, 1.0);
    assert_eq!([1e200, 1e200].map(|dt| slide.step(dt)), [1e200, 2e200]);
}
