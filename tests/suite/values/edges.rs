//! Values at the edges of their types: ties, lengths, overshoots and NaN.

use core::f64::consts::PI;

use portamento::prelude::*;
use portamento::{Rotation, RubberBand, Shake, mix};
use proptest::prelude::*;

use crate::fixtures::FRAME;
use crate::support::{decades, for_all, near};

#[test]
fn half_a_turn_goes_as_it_was_written() {
    let half_way = |from: f64, to: f64| mix(Angle::degrees(from), Angle::degrees(to), 0.5);
    near!(half_way(30.0, 210.0).to_degrees(), 120.0, 1e-12);
    for from in (-720..=720).map(f64::from) {
        for turn in [180.0, -180.0] {
            near!(half_way(from, from + turn).to_degrees(), from + turn / 2.0, 1e-9);
            let [start, end] = [from, from + turn].map(|it| f64::from((it as f32).to_radians()));
            let mut spring = Smooth::half_life(Angle::radians(start), Angle::radians(end), 1.0);
            near!(spring.step(1.0).to_degrees(), from + turn / 2.0, 1e-3);
        }
    }
}

#[test]
fn half_a_turn_of_a_quaternion_goes_as_it_was_written() {
    let about_z = |radians: f32| {
        Rotation::from_xyzw([0.0, 0.0, (radians / 2.0).sin(), (radians / 2.0).cos()])
    };
    for from in (-12..=12).map(|twelfths| twelfths as f32 * 0.25) {
        for turn in [PI as f32, -PI as f32] {
            let mut tween = Tween::cosine(about_z(from), about_z(from + turn), 1.0);
            tween.step(0.5);
            near!(tween.velocity()[2], f64::from(turn) * PI / 2.0, 1e-4, "from {from}");
        }
    }
}

#[test]
fn a_quaternion_from_8_bit_data_is_shown_at_length_1() {
    let length = |it: Rotation<f32>| it.to_xyzw().iter().map(|x| x * x).sum::<f32>().sqrt();
    let rough = Rotation::from_xyzw([0.0, 0.0, 90.0 / 127.0, 90.0 / 127.0]);
    let plain = Rotation::from_xyzw([0.0, 0.0, 0.0, 1.0]);
    for (from, to) in [(plain, rough), (rough, plain), (rough, rough)] {
        let motions: [Box<dyn Motion<Value = Rotation<f32>>>; 6] = [
            Box::new(Tween::cosine(from, to, 0.5)),
            Box::new(Tween::cosine(from, to, 0.5).delay(0.2).yoyo()),
            Box::new(Spring::new(from, to, SpringParams::default())),
            Box::new(Translation::new(from, to, 3.0)),
            Box::new(Glide::new(from, to, Limits::new(3.0, 9.0).unwrap())),
            Box::new(Keyframes::new([(0.1, from), (0.5, to), (1.0, from)]).unwrap()),
        ];
        for (which, mut motion) in motions.into_iter().enumerate() {
            for dt in [0.0].into_iter().chain([FRAME; 120]) {
                near!(length(motion.step(dt)), 1.0, 1e-6, "motion {which}");
            }
        }
        for weight in [0.0, 0.5, 1.0] {
            near!(length(mix(from, to, weight)), 1.0, 1e-6);
        }
    }
}

#[cfg(feature = "color")]
#[test]
fn a_colour_that_overshoots_as_it_fades_stays_near_its_ends() {
    use color::{AlphaColor, Oklab};
    let grey = |lightness: f32, alpha: f32| AlphaColor::<Oklab>::new([lightness, 0.0, 0.0, alpha]);
    let mut fade = Tween::new(grey(0.0, 1.0), grey(1.0, 0.1), 1.0, Ease::BackOut);
    near!(fade.step(35.0 * FRAME).components[0], 1.0, 0.11);

    for_all(300, prop::array::uniform4(0.0..=1.0_f32), |[a, b, alpha_a, alpha_b]| {
        let (from, to) = (grey(a, alpha_a), grey(b, alpha_b));
        let motions: [Box<dyn Motion<Value = AlphaColor<Oklab>>>; 3] = [
            Box::new(Tween::new(from, to, 1.0, Ease::BackInOut)),
            Box::new(Tween::new(from, to, 1.0, Ease::ElasticOut)),
            Box::new(Spring::new(from, to, SpringParams::frequency(2.0, 0.3).unwrap())),
        ];
        for mut motion in motions {
            for _ in 0..60 {
                // None of these overshoots by half of its way.
                near!(
                    motion.step(FRAME).components[0],
                    (a + b) / 2.0,
                    f64::from(a - b).abs() + 1e-5
                );
            }
        }
    });
}

#[test]
fn a_short_shake_is_seen_whatever_its_seed() {
    let peak = |mut shake: Shake<f64>, seconds: f64| {
        (0..100).map(|_| shake.step(seconds / 100.0).abs()).fold(0.0, f64::max)
    };
    for seed in 0..200 {
        let peak = peak(Shake::new(10.0, 10.0, seed).with_duration(0.05), 0.05);
        assert!((10.0 / 3.0..=10.0).contains(&peak), "{peak} for {seed}");
    }
    for_all(300, (decades(0.0, 1.7), decades(-2.0, 0.3), any::<u64>()), |(hertz, time, seed)| {
        let mut shake = Shake::new(1.0, hertz, seed).with_duration(time);
        for _ in 0..2 {
            let peak = peak(shake.clone(), time.min(1.0 / hertz));
            assert!((1.0 / 3.0..=1.0).contains(&peak), "{peak}");
            shake.step(2.0 * time);
            shake.hit(1.0);
        }
    });
}

#[test]
fn an_integer_that_was_held_at_its_limit_leaves_from_there() {
    let mut list = Fling::new(10_u32, -500.0, 2.0);
    assert_eq!(list.step(0.5), 0);
    list.set_velocity(200.0);
    assert_eq!(list.step(60.0), 100);

    let mut level = Fling::new(250_u8, 500.0, 2.0);
    assert_eq!(level.step(0.5), 255);
    level.set_velocity(-200.0);
    assert_eq!(level.step(60.0), 155);
}

#[test]
fn a_nan_at_one_end_gives_the_other() {
    for weight in [-1.0, 0.0, 0.1, 1.0, 2.0] {
        assert_eq!(mix([0.0_f32; 2], [f32::NAN; 2], weight), [0.0; 2]);
        assert_eq!(mix(f64::NAN, 3.0, weight), 3.0);
        assert_eq!(mix((1_u8, f32::NAN), (1, 5.0), weight), (1, 5.0));
        assert_eq!(mix(f64::NAN, f64::NAN, weight), 0.0);
        let turn = Rotation::from_xyzw([0.0, 0.0, 0.0, 1.0]);
        assert_eq!(mix(turn, Rotation::from_xyzw([f64::NAN; 4]), weight), turn);
    }
    assert_eq!(mix([0.0, 2.0], [f64::NAN, 4.0], 0.5), [0.0, 3.0]);

    let band = RubberBand::new([2.0, -9.0], [9.0, 9.0], 5.0);
    assert_eq!(band.stretch([f64::NAN, 4.0]), [2.0, 4.0]);
    assert_eq!(band.drag([3.0, f64::NAN], [1.0, 1.0]), [4.0, 1.0]);
}

#[test]
fn the_changes_of_an_angle_add_up_across_joints_and_laps() {
    let turn = |from: f64, to: f64| Tween::cosine(Angle::degrees(from), Angle::degrees(to), 0.5);
    let motions: [(Box<dyn Motion<Value = Angle>>, f64); 5] = [
        (Box::new(turn(0.0, 170.0).then(turn(170.0, -20.0)).then(turn(-20.0, 90.0))), 450.0),
        (
            Box::new(turn(0.0, 120.0).then(turn(120.0, 240.0)).then(turn(240.0, 0.0)).repeat(3)),
            1080.0,
        ),
        (Box::new(Sequence::from_iter([turn(100.0, -100.0), turn(-100.0, 0.0)]).delay(0.3)), 260.0),
        (Box::new(turn(100.0, -100.0).then(turn(-100.0, 0.0)).yoyo()), 0.0),
        (Box::new(turn(100.0, -100.0).then(turn(-100.0, 0.0)).reversed()), -260.0),
    ];
    for (row, (motion, degrees)) in motions.into_iter().enumerate() {
        let mut screw = motion.relative();
        let changes = Vec::from_iter((0..400).map(|_| screw.step(0.013).to_degrees()));
        near!(changes.iter().sum::<f64>(), degrees, 1e-9, "row {row}");
        assert!(changes.iter().all(|change| change.abs() < 8.0), "row {row}");
    }
}
