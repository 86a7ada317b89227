//! The default tolerance fits the move.

use portamento::prelude::*;
use portamento::{Animated, Transition};
use proptest::prelude::*;

use crate::fixtures::FRAME;
use crate::support::{decades, for_all, near};

fn spring<T: Animatable>(from: T, to: T) -> Spring<T> {
    Spring::new(from, to, SpringParams::default())
}

/// Those whose law is the same at every scale.
fn linear(from: f64, to: f64) -> [Box<dyn Retarget<Value = f64>>; 4] {
    let mut animated = Animated::new(from, Transition::spring(SpringParams::default()));
    animated.set_target(to);
    let fling = Fling::new(from, 9.0 * (to - from), 9.0);
    [
        Box::new(spring(from, to)),
        Box::new(Smooth::new(from, to, 9.0)),
        Box::new(fling),
        Box::new(animated),
    ]
}

fn frames_to_arrive(
    motion: &mut dyn Retarget<Value = f64>,
    mut each: impl FnMut(&mut dyn Retarget<Value = f64>),
) -> usize {
    (1..600).find(|_| (each(motion), motion.advance(FRAME.into()), motion.arrived()).2).unwrap()
}

#[test]
fn a_map_pin_moves_and_a_panel_does_not_linger() {
    let mut pin = spring(13.4, 13.4 + 0.00008);
    near!((pin.step(0.1) - 13.4) / 0.00008, 0.37, 0.005);
    for to in [0.00008, 1.0, 400.0] {
        near!(spring(0.0, to).duration().get(), 0.90, 0.005);
    }
    let tolerances = [1e-9, 400.0, 1e6].map(|to| LogFollower::new(0.0, to, 9.0).tolerance());
    assert_eq!(tolerances, [1e-4 * 1e-9, 0.04, 0.05]);
}

#[test]
fn a_move_of_any_size_takes_as_long_also_after_a_larger_one_and_with_a_restless_target() {
    for_all(60, decades(-9.0, 2.6), |size| {
        let motions = linear(0.0, 1.0).into_iter().zip(linear(0.0, size)).zip(linear(0.0, size));
        for ((mut unit, mut sized), mut restless) in motions {
            let (frames, mut wobble) = (frames_to_arrive(&mut *unit, |_| {}), 1e-9 * size);
            assert_eq!(frames_to_arrive(&mut *sized, |_| {}), frames);
            let mut shake = |motion: &mut dyn Retarget<Value = f64>| {
                wobble = -wobble;
                motion.set_target(size + wobble);
            };
            assert_eq!(frames_to_arrive(&mut *restless, &mut shake), frames);
            assert!((0..100).all(|_| frames_to_arrive(&mut *restless, &mut shake) == 1));

            let shown = sized.value();
            assert!(unit.set_target(2.0) && sized.set_target(size * (1.0 + 1e-5)));
            assert_eq!(sized.value(), shown);
            assert_eq!(frames_to_arrive(&mut *sized, |_| {}), frames_to_arrive(&mut *unit, |_| {}));
        }
    });
}

#[test]
fn a_target_that_creeps_on_after_a_long_move_is_soon_followed_as_after_none() {
    // A flight, and then a fix every few frames from a car.
    for tick in [1, 6, 11] {
        let fix = |frame: u32| 52.52 + 1e-4 * f64::from(frame / tick * tick) * FRAME;
        for (mut flown, mut local) in linear(48.85, 52.52).into_iter().zip(linear(52.52, 52.52)) {
            for frame in 0..600 {
                assert!(flown.set_target(fix(frame)) && local.set_target(fix(frame)));
                let [a, b] = [&mut flown, &mut local].map(|motion| motion.step(FRAME));
                assert!(frame < 480 || (a - b).abs() < 1e-9 && !flown.arrived(), "frame {frame}");
            }
        }
    }
}

#[cfg(feature = "batch")]
#[test]
fn a_pool_follows_a_creeping_target_after_a_long_move_too() {
    use portamento::batch::Pool;
    let mut pools = [(); 2].map(|()| Pool::springs(SpringParams::default()));
    let handles = pools.each_mut().map(|pool| pool.insert(400.0_f32, 0.0));
    let (mut followers, mut target) = (Pool::log_followers(), 0.0);
    let follower = followers.insert(400.0_f32, 0.0, 90.0);
    for _ in 0..900 {
        target += 1e-4;
        assert!(pools[0].set_target(handles[0], target) && followers.set_target(follower, target));
        _ = (pools[0].step(FRAME), followers.step(FRAME));
        pools[1].track(&[target], FRAME);
    }
    // A spring trails by its damping over its stiffness, in seconds.
    let lags = [pools[0].values(), pools[1].values(), followers.values()].map(|it| target - it[0]);
    assert!(lags[0] > 8e-4 && lags[1] > 8e-4 && lags[2] > 2e-5, "{lags:?}");
}

#[test]
fn a_value_and_a_target_that_are_set_together_make_one_move() {
    let right = spring(52.52, 52.52005).duration();
    let changes: [fn(&mut Spring<f64>) -> bool; 3] = [
        |pin| pin.set_value(52.52) && pin.set_target(52.52005),
        |pin| pin.set_target(52.52005) && pin.set_value(52.52),
        |pin| pin.jump_to(52.52) && pin.set_target(52.52005),
    ];
    for change in changes {
        let mut pin = spring(0.0, 0.0);
        assert!(change(&mut pin));
        near!(pin.duration().get(), right.get(), 1e-6);
    }
}

#[test]
fn a_kick_from_rest_is_a_move_too() {
    let times =
        [1e-6, 1.0, 300.0].map(|speed| spring(5.0, 5.0).with_velocity(speed).duration().get());
    assert!(times.iter().all(|time| (time - times[1]).abs() < 1e-9 && *time > 0.5), "{times:?}");
}

/// `free` is the same motion with no tolerance.
fn arrives_when_it_shows_its_end_for_good<T: PartialEq + std::fmt::Debug, M: Seek<Value = T>>(
    motion: M,
    free: M,
) {
    let (time, end) = (motion.duration().get(), motion.sample(Seconds::INFINITY));
    assert!(time == 0.0 || free.sample(time * (1.0 - 1e-6)) != end, "it is late");
    assert!(
        (1..200).all(|part| free.sample(time + 1e-6 + f64::from(part - 1) / 50.0) == end),
        "it is early"
    );
}

#[test]
fn an_integer_arrives_when_it_shows_its_end_for_good() {
    let mut fade = Smooth::half_life(255_u8, 0, 0.1);
    assert_eq!((fade.step(0.89), fade.step(0.01), fade.arrived()), (1, 0, true));

    for_all(200, (any::<[[i8; 3]; 2]>(), 0.2..2.0), |([from, to], ratio): ([[i8; 3]; 2], f64)| {
        let [from, to] = [from, to].map(|end| end.map(i32::from));
        let smooth = Smooth::new(from, to, 5.0);
        arrives_when_it_shows_its_end_for_good(smooth.clone(), smooth.with_tolerance(0.0));
        let log = LogFollower::new(from, to, 50.0);
        arrives_when_it_shows_its_end_for_good(log.clone(), log.with_tolerance(0.0));
        let spring = Spring::new(from, to, SpringParams::frequency(1.0, ratio).unwrap());
        arrives_when_it_shows_its_end_for_good(spring.clone(), spring.with_tolerance(0.0));
        let fling = Fling::new(from[0], 0.45 + f64::from(to[0]), 1.0);
        arrives_when_it_shows_its_end_for_good(fling.clone(), fling.with_tolerance(0.0));
    });
}

#[test]
fn an_f32_far_out_does_not_wait_for_what_it_cannot_show() {
    // Its neighbours are 2 apart, so within 1 it shows its end.
    assert_eq!(spring(3e7_f32, 3e7 + 400.0).tolerance(), 1.0);
    assert_eq!(spring((0_u8, 0.0_f32), (9, 1.0)).tolerance(), 1e-4 * 82_f64.sqrt());
}

#[test]
fn a_given_tolerance_stays_as_it_is() {
    let mut pin = spring(0.0, 400.0).with_tolerance(1e-4);
    near!(pin.duration().get(), 1.40, 0.005);
    pin.step(9.0);
    assert!(pin.set_target(400.00008) && pin.arrived() && pin.tolerance() == 1e-4);
}

#[cfg(feature = "serde")]
#[test]
fn a_clip_keeps_the_tolerance_of_its_format_unless_it_asks_to_fit() {
    let times = ["", r#", "tolerance": "Auto""#].map(|more| {
        let text = format!(
            r#"{{"from": 0, "to": 400, "spring": {{"stiffness": 169, "damping": 26}}{more}}}"#
        );
        serde_json::from_str::<portamento::Clip<f64>>(&text).unwrap().duration()
    });
    assert_eq!(
        times,
        [spring(0.0, 400.0).with_tolerance(1e-4).duration(), spring(0.0, 400.0).duration()]
    );
}

#[cfg(feature = "batch")]
#[test]
fn each_item_of_a_pool_arrives_by_the_size_of_its_own_move() {
    use portamento::batch::Pool;

    let sizes = [0.00008_f32, 1.0, 400.0];
    for is_tracked in [false, true] {
        let mut pool = Pool::springs(SpringParams::default());
        let handles = sizes.map(|_| pool.insert(-9.0, 0.0));
        pool.step(9.0);
        while pool.next_arrival().is_some() {}
        let mut frames = [0; 3];
        for frame in 1..200_u8 {
            let targets = sizes.map(|size| size * (1.0 + f32::from(frame % 2) * f32::EPSILON));
            if is_tracked {
                pool.track(&targets, FRAME);
            } else {
                assert!((0..3).all(|item| pool.set_target(handles[item], targets[item])));
                pool.step(FRAME);
            }
            while let Some(handle) = pool.next_arrival() {
                let first = &mut frames[pool.index(handle).unwrap()];
                *first = if *first == 0 { frame } else { *first };
            }
            assert!(frame < 60 || pool.values() == targets, "it has woken at {frame}");
        }
        assert!(frames.iter().all(|frame| (54..=58).contains(frame)), "{frames:?}");
    }
    let mut pool = Pool::log_followers();
    pool.insert(0.0_f32, 0.00008, 5.0);
    near!(pool.step(0.1)[0], LogFollower::new(0.0_f32, 0.00008, 5.0).step(0.1), 1e-10);
}

#[test]
fn a_new_velocity_starts_from_what_an_integer_shows() {
    let fling = Fling::new(10_u32, -500.0, 2.0);
    for mut list in [fling.clone(), fling.with_tolerance(1e-4)] {
        assert_eq!(list.step(0.5), 0);
        assert!(list.set_velocity(200.0));
        assert_eq!(list.step(60.0), 100);
    }
    let mut belt = Glide::new(10_u32, 10, Limits::new(100.0, 1e6).unwrap());
    assert!(
        belt.set_target_velocity(-100.0) && belt.step(60.0) == 0 && belt.set_target_velocity(100.0)
    );
    assert_eq!(belt.step(1.0), 100);
    let mut needle = spring(10_u8, 10).with_velocity(-5000.0);
    assert!(needle.step(0.05) == 0 && needle.set_velocity(500.0));
    assert_eq!(needle.step(0.02), spring(0_u8, 10).with_velocity(500.0).step(0.02));
}
