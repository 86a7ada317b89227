//! Jumps, waits and ends that fall on a frame.

use std::cell::Cell;

use portamento::Jump;
use portamento::prelude::*;

use crate::fixtures::{FRAME, cut, line};
use crate::laws::outside::{Counted, Wrapper};
use crate::support::near;

type Boxed<'a> = Box<dyn Seek<Value = f64> + 'a>;

fn stairs(count: u32, jump: Jump, seconds: f64) -> Tween<f64> {
    Tween::new(0.0, count.into(), seconds, Ease::steps(count, jump).unwrap())
}

fn frames(mut motion: impl Motion, dt: impl Into<Seconds> + Copy) -> usize {
    (1..9999).find(|_| (motion.step(dt), motion.arrived()).1).unwrap()
}

#[test]
fn whatever_is_made_of_cuts_shows_its_start_while_it_waits() {
    let keys = Keyframes::new([(0.0, 0.0), (0.0, 1.0)]).unwrap();
    let motions: [(Boxed, f64); 6] = [
        (Box::new(cut().repeat(3)), 1.0),
        (Box::new(cut().yoyo()), 0.0),
        (Box::new(cut().reversible()), 1.0),
        (Box::new(keys), 1.0),
        (Box::new(cut().hold(2.0)), 1.0),
        (Box::new(Wrapper(cut())), 1.0),
    ];
    for (motion, end) in motions {
        let mut delayed = motion.delay(1.0);
        assert_eq!([delayed.value(), delayed.sample(0.5), delayed.step(0.5)], [0.0; 3]);
        assert_eq!([delayed.sample(1.0), delayed.step(0.5)], [end; 2]);
        delayed.seek(0.5);
        assert_eq!(delayed.value(), 0.0);
    }
    let mut group = Group::new([cut(), cut()]).delay(1.0);
    for value in [0.0, 1.0] {
        group.step(0.5);
        assert!(group.inner().values().eq([value; 2]));
    }
}

#[test]
fn a_cut_that_is_played_backward_or_not_at_all_shows_its_start() {
    assert_eq!([cut().reversed().step(1.0), cut().repeat(0).step(1.0)], [0.0; 2]);
    let mut switch = cut().reversible();
    assert_eq!(
        [true, false].map(|back| (switch.set_backward(back), switch.step(FRAME)).1),
        [0.0, 1.0]
    );
}

#[test]
fn relative_changes_include_a_cut_and_cross_from_part_to_part() {
    let mut jump = cut().relative();
    assert_eq!(jump.value() + jump.step(FRAME) + jump.step(FRAME), 1.0);
    let mut both = line(0.0, 10.0, 1.0).then(line(10.0, 20.0, 1.0)).relative();
    near!((0..8).map(|_| both.step(0.3)).sum::<f64>(), 20.0, 1e-12);
    let mut paused = line(0.0, 10.0, 1.0).relative().time_scale(1.0);
    paused.step(0.5);
    paused.set_scale(0.0);
    assert_eq!(paused.step(0.1), 0.0);
}

#[test]
fn a_jump_on_the_start_is_the_same_stepped_sought_and_sampled() {
    let mut stepped = Keyframes::new([(0.0, 4.0), (0.0, 8.0), (1.0, 1.0)]).unwrap().delay(0.3);
    let mut sought = stepped.clone();
    (0..3).for_each(|_| _ = stepped.step(0.1));
    sought.seek(0.3);
    near!(stepped.value(), 8.0, 1e-14);
    assert_eq!([sought.value(), sought.sample(0.3)], [8.0; 2]);
}

#[test]
fn a_short_list_after_a_long_wait_ends_on_its_frame_also_in_a_users_wrapper() {
    let list = || Sequence::new([line(0.0, 1.0, 0.2), cut()]).unwrap();
    let dt = 1.0_f32 / 50.0;
    assert_eq!([frames(list().delay(9.8), dt), frames(Wrapper(list()).delay(9.8), dt)], [500; 2]);
}

#[test]
fn a_looped_staircase_never_shows_the_level_before_its_first() {
    let mut looped = stairs(4, Jump::Start, 8.0 * FRAME).forever();
    for frame in 0..400 {
        assert_eq!(looped.value(), f64::from(1 + frame % 8 / 2), "frame {frame}");
        looped.step(FRAME);
    }
}

#[test]
fn each_level_of_a_staircase_lasts_as_long() {
    let list = "linear(0 0% 12.5%, 0.125 12.5% 25%, 0.25 25% 37.5%, 0.375 37.5% 50%, 0.5 50% 62.5%, \
        0.625 62.5% 75%, 0.75 75% 87.5%, 0.875 87.5% 100%)";
    for curve in ["steps(8)", list].map(|text| text.parse::<Ease>().unwrap()) {
        for (dt, each) in [(Seconds::from(FRAME), 6), (0.02_f32.into(), 5)] {
            let mut tween = Tween::new(0.0, 8.0, 0.8, curve.clone());
            let mut keys =
                Keyframes::eased([(0.0, 0.0, curve.clone()), (0.8, 8.0, Ease::Linear)]).unwrap();
            let mut late = tween.clone().delay(9.0);
            (0..90 * each).for_each(|_| _ = late.step(dt));
            for frame in 1..=8 * each {
                assert_eq!(
                    [tween.step(dt), keys.step(dt), late.step(dt)],
                    [f64::from(frame / each); 3]
                );
            }
        }
    }
}

#[test]
fn idle_is_the_time_to_the_next_change() {
    let flat: Ease = "linear(0, 0.5 25% 50%, 0.5 75%, 1)".parse().unwrap();
    let keys = || {
        Keyframes::eased([
            (1.0, 2.0, Ease::Linear),
            (2.0, 2.0, Ease::StepEnd),
            (5.0, 0.0, Ease::Linear),
        ])
        .unwrap()
    };
    let toast = || line(0.0, 1.0, 1.0).hold(3.0);
    let rows: [(Boxed, f64, f64); 12] = [
        (Box::new(stairs(2, Jump::End, 1.0)), 0.125, 0.375),
        (Box::new(stairs(2, Jump::Start, 1.0)), 0.0, 0.0),
        (Box::new(stairs(2, Jump::End, 1.0).delay(1.0).delay(2.0)), 0.5, 3.0),
        (Box::new(stairs(2, Jump::End, 1.0).reversed()), 0.125, 0.375),
        (Box::new(stairs(2, Jump::Start, 1.0).hold(1.0).reversed()), 0.25, 1.25),
        (Box::new(Tween::new(0.0, 1.0, 4.0, flat)), 1.5, 1.5),
        (Box::new(keys()), 0.5, 4.5),
        (Box::new(keys().reversed()), 0.5, 4.5),
        (Box::new(toast().reversed()), 0.5, 2.5),
        (Box::new(toast().yoyo().time_scale(2.0)), 2.5, 1.0),
        (Box::new(toast().reversed().reversed()), 2.0, 2.0),
        (Box::new(toast().join(line(0.0, 1.0, 2.0)).map(|(a, b)| a + b).reversed()), 0.5, 1.5),
    ];
    for (row, (mut motion, time, idle)) in rows.into_iter().enumerate() {
        motion.step(time);
        assert_eq!(motion.idle().get(), idle, "row {row}");
    }
}

#[test]
fn the_calls_of_a_frame_grow_no_faster_than_the_nesting() {
    let calls = Cell::new(0);
    fn counted<'a>(motion: impl Seek<Value = f64> + 'a, calls: &'a Cell<u32>) -> Boxed<'a> {
        Box::new(Counted(motion, calls))
    }
    for kind in 0..6 {
        let nest = |inner, _| match kind {
            0 => counted(Sequence::new([inner, counted(cut(), &calls)]).unwrap(), &calls),
            1 => counted(Sequence::new([counted(cut(), &calls), inner]).unwrap(), &calls),
            2 => counted(Compose::then(inner, cut()), &calls),
            3 => counted(Compose::delay(inner, 0.0), &calls),
            4 => counted(Compose::hold(inner, 0.1), &calls),
            _ => counted(Compose::hold(inner, 0.1).repeat(2), &calls),
        };
        let mut nested = (0..48).fold(counted(line(0.0, 60.0, 1.0), &calls), nest);
        nested.seek(FRAME);
        calls.set(0);
        near!(nested.step(FRAME), 2.0, 1e-12);
        nested.seek(0.5);
        assert!(!nested.arrived() && nested.idle() == Seconds::ZERO);
        assert!(calls.get() <= 16 * 48, "kind {kind}: {} calls", calls.get());
    }
}

#[test]
fn a_frame_or_a_sample_of_a_long_looped_list_asks_only_a_few_parts() {
    let calls = Cell::new(0);
    let parts = (0..10_000).map(|i| Counted(line(i.into(), (i + 1).into(), 1.0), &calls));
    let mut looped = Sequence::from_iter(parts).forever();
    looped.step(17_000.25);
    calls.set(0);
    assert_eq!([looped.step(1.0), looped.sample(9_000.5)], [7001.25, 9000.5]);
    assert!(calls.get() < 10, "{} calls", calls.get());
}

/// Keeps the step that it was last given.
struct Listener(Seconds);

impl Motion for Listener {
    type Value = Seconds;

    fn advance(&mut self, dt: Seconds) -> Seconds {
        self.0 = dt;
        Seconds::ZERO
    }

    fn value(&self) -> Seconds {
        self.0
    }

    fn arrived(&self) -> bool {
        false
    }
}

#[test]
fn sums_and_extremes_keep_the_allowance_of_either_side() {
    // After 100 s, a part is told that the steps so far may be off by 2e-5 s.
    let handed = Listener(Seconds::ZERO).delay(100.0).step(100.5);
    let ends = |dt: Seconds| {
        let mut tween = line(0.0, 1.0, dt.get() + 1e-5);
        tween.advance(dt);
        tween.arrived()
    };
    for plain in [0.25, 0.75].map(Seconds::new) {
        assert!(!ends(plain));
        for (a, b) in [(handed, plain), (plain, handed)] {
            assert_eq!([a + b, a.max(b), a.min(b)].map(ends), [true; 3], "{a} {b}");
        }
    }
    let (before, zero) = (Seconds::BEFORE_START, Seconds::ZERO);
    for (a, b) in [(before, zero), (zero, before)] {
        assert_eq!(cut().sample(a + b), cut().sample(b + a));
        assert_eq!(cut().sample(a.min(b)), cut().sample(before));
    }
}

#[cfg(feature = "serde")]
#[test]
fn a_saved_time_stays_before_the_start() {
    assert_ne!(cut().sample(Seconds::BEFORE_START), cut().sample(0.0));
    for time in [Seconds::BEFORE_START, Seconds::ZERO] {
        let copies: [Seconds; 3] = [
            serde_json::from_str(&serde_json::to_string(&time).unwrap()).unwrap(),
            ron::from_str(&ron::to_string(&time).unwrap()).unwrap(),
            postcard::from_bytes(&postcard::to_allocvec(&time).unwrap()).unwrap(),
        ];
        assert_eq!(copies.map(|copy| cut().sample(copy)), [cut().sample(time); 3]);
    }
}
