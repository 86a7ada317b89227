//! Times that arithmetic has left a little off, or that are tiny, zero or before the start.

use portamento::Playhead;
use portamento::prelude::*;
use proptest::prelude::*;

use crate::fixtures::{FRAME, line};
use crate::support::{decades, for_all, near};

#[test]
fn a_time_that_only_rounding_made_negative_is_zero() {
    for nothing in [0.3 - 0.1 - 0.2, f64::from(0.7_f32 - 0.6 - 0.1), -0.0] {
        assert_eq!(line(0.0, 4.0, 1.0).delay(nothing).hold(nothing).step(0.25), 1.0);
        assert!(line(0.0, 4.0, nothing).arrived());
        assert_eq!(Tween::pan(0.0, 4.0, 1.0, nothing, nothing).step(0.25), 1.0);
        assert_eq!(Smooth::half_life(0.0, 4.0, nothing).step(FRAME), 4.0);
    }
    assert!(Tween::try_new(0.0, 1.0, -1e-3, Ease::Linear).is_err());
}

#[test]
fn a_half_life_of_zero_is_always_on_its_target() {
    let mut camera = Smooth::half_life([0.0_f64; 2], [3.0, 4.0], 0.0);
    assert_eq!((camera.step(FRAME), camera.arrived()), ([3.0, 4.0], true));
    camera.set_target([1e9, 0.0]);
    assert_eq!(camera.step(1e-9), [1e9, 0.0]);
    assert_eq!(camera.track([5.0, 5.0], FRAME), [5.0, 5.0]);
    assert!(camera.velocity().iter().all(|part| part.is_finite()));
}

#[test]
fn no_distance_over_no_speed_is_no_move() {
    let motions: [Box<dyn Motion<Value = f64>>; 3] = [
        Box::new(Tween::cosine(3.0, 3.0, f64::NAN)),
        Box::new(Tween::pan(3.0, 3.0, f64::NAN, 0.1, 0.1)),
        Box::new(Translation::new(3.0, 3.0, f64::NAN)),
    ];
    for mut motion in motions {
        assert_eq!((motion.arrived(), motion.step(FRAME)), (true, 3.0));
    }
    assert!(Tween::try_new(3.0, 4.0, f64::NAN, Ease::Linear).is_err());
}

#[test]
#[should_panic(expected = "write `.reversed().forever()`")]
fn what_has_no_end_is_not_played_from_it() {
    _ = line(0.0, 1.0, 1.0).forever().reversed();
}

#[test]
fn a_short_ramp_after_a_long_wait_is_played_whole() {
    let sample = 1.0 / 48_000.0;
    let mut gain = line(0.0, 1.0, 48.0 * sample).delay(600.0);
    gain.step(600.0);
    near!((0..44).map(|_| gain.step(sample)).last().unwrap(), 0.917, 1e-3);

    for_all(200, (decades(0.0, 4.0), 10..100_u32), |(wait, samples)| {
        let length = f64::from(samples) * sample;
        let ramp = || line(0.0, 1.0, length);
        let motions: [Box<dyn Motion<Value = f64>>; 4] = [
            Box::new(ramp().delay(wait)),
            Box::new(line(0.0, 0.0, wait).then(ramp())),
            Box::new(Sequence::from_iter([line(0.0, 0.0, wait), ramp(), line(1.0, 1.0, 1.0)])),
            Box::new(Keyframes::new([(wait, 0.0), (wait + length, 1.0)]).unwrap()),
        ];
        for (which, mut motion) in motions.into_iter().enumerate() {
            motion.step(wait);
            for done in 1..=samples {
                let right = f64::from(done) / f64::from(samples);
                near!(motion.step(sample), right, 1e-4, "motion {which}, sample {done}");
            }
        }
    });
}

#[test]
fn keys_before_time_0_shape_the_start() {
    let mut keys = Keyframes::new([(-0.5, 0.0), (0.5, 8.0)]).unwrap();
    assert_eq!((keys.value(), keys.velocity(), keys.duration().get()), (4.0, 8.0, 0.5));
    assert_eq!([keys.step(0.25), keys.clone().yoyo().step(1.0)], [6.0, 4.0]);
    let over = Keyframes::new([(-2.0, 0.0), (-1.0, 8.0)]).unwrap();
    assert_eq!((over.value(), over.arrived()), (8.0, true));

    for_all(200, (prop::collection::vec(-9.0..9.0, 5), 0.0..4.0), |(values, early)| {
        let keys =
            |early: f64| (0..).zip(&values).map(move |(at, &it)| (f64::from(at) - early, it));
        let [whole, cut] = [0.0, early].map(|early| Keyframes::new(keys(early)).unwrap().smooth());
        for time in [0.0, 0.3, 1.7, 9.0] {
            near!(cut.sample(time), whole.sample(time + early), 1e-9);
        }
    });
}

#[cfg(feature = "serde")]
#[test]
fn keys_before_time_0_are_read_from_a_file_and_saved() {
    let text = r#"{"keys": [[-0.5, 0], ["500ms", 8]]}"#;
    assert_eq!(serde_json::from_str::<portamento::Clip<f32>>(text).unwrap().value(), 4.0);
    let keys = Keyframes::new([(-0.5, 0.0), (0.5, 8.0)]).unwrap();
    assert_eq!(crate::saving::reloaded(&keys).map(|keys| keys.value()), [4.0; 3]);
}

#[cfg(feature = "batch")]
#[test]
fn a_pool_meets_a_jump_or_a_corner_as_a_tween_does() {
    use portamento::batch::Pool;
    let jump = Ease::from_css("linear(0 0%, 0 50%, 1 50%, 1)").unwrap();
    for half in 1..=60 {
        let duration = f64::from(2 * half) * FRAME;
        let mut tween = Tween::new(0.0_f32, 100.0, duration, jump.clone());
        let mut pool = Pool::tweens(jump.clone());
        pool.insert(0.0_f32, 100.0, duration);
        for frame in 1..=2 * half {
            let right = if frame < half { 0.0 } else { 100.0 };
            assert_eq!([pool.step(FRAME)[0], tween.step(FRAME)], [right; 2], "{frame} of {half}");
        }
    }

    let bent = Ease::from_css("linear(0, 0.8 25%, 0.9 50%, 1)").unwrap();
    for (ease, frames) in [Ease::Acdc, Ease::BounceOut, bent].into_iter().zip([30, 33, 36]) {
        for turn in 1..frames {
            let duration = f64::from(frames) / 60.0;
            let mut tween = Tween::new(0.0_f32, 100.0, duration, ease.clone());
            let mut pool = Pool::tweens(ease.clone());
            let handle = pool.insert(0.0_f32, 100.0, duration);
            for frame in 0..turn + frames {
                if frame == turn {
                    assert!(pool.set_target(handle, -80.0) && tween.set_target(-80.0));
                }
                near!(pool.step(FRAME)[0], tween.step(FRAME), 0.01, "{ease}, turned at {turn}");
            }
        }
    }
}

#[test]
fn seconds_do_arithmetic_and_print() {
    let mut time = Seconds::new(2.0);
    time += 1.5;
    time -= 0.5;
    assert_eq!([time, time.min(1.0), time.min(4.0)].map(Seconds::get), [3.0, 1.0, 3.0]);
    assert_eq!([time, time].into_iter().sum::<Seconds>().get(), 6.0);
    let before = Seconds::BEFORE_START;
    assert_eq!(format!("{time:.1} {time:?} {before:?}"), "3.0 Seconds(3.0) Seconds::BEFORE_START");
    assert_eq!(
        format!("{:?}", Playhead::new(2.0).at(0.5)),
        "Playhead { duration: 2.0, elapsed: 0.5 }"
    );
}
