//! A playback within a range, and the cues of nested timelines.

use portamento::prelude::*;
use portamento::{Playback, Timeline};
use proptest::prelude::*;

use crate::fixtures::line;
use crate::support::{for_all, near};

fn heard<M: Seek, K: Clone>(play: &Playback<M, K>) -> Vec<K> {
    play.passed().cloned().collect()
}

#[test]
fn play_waits_exactly_on_the_end_of_its_range() {
    let mut play = Playback::new(line(0.0, 3.0, 3.0)).with_cues([(1.0, 'a'), (1.1, 'b')]).unwrap();
    assert!(play.set_range(0.0, 1.0));
    play.step(0.95);
    near!(play.advance(0.25.into()).get(), 0.2, 1e-12);
    assert_eq!((play.position().get(), play.arrived(), heard(&play)), (1.0, true, vec!['a']));
    assert_eq!(
        (play.step(5.0), play.velocity(), play.idle(), heard(&play)),
        (1.0, 0.0, Seconds::INFINITY, vec![])
    );
    for (from, to) in [(-1.0, 2.0), (2.0, 1.0), (0.0, f64::NAN), (f64::INFINITY, f64::INFINITY)] {
        assert!(!play.set_range(from, to));
    }
    assert!(play.set_range(1.0, f64::INFINITY) && !play.arrived());
    assert_eq!((play.step(0.5), heard(&play)), (1.5, vec!['b']));
}

#[test]
fn a_gate_and_a_seam_come_on_their_frame_with_f32_steps_and_a_loop_does_not_drift() {
    let endless = line(0.0, 1.0, 1.0).forever();
    let mut play = Playback::new(endless).with_cues([(0.1, 'a'), (0.5, 'z')]).unwrap();
    play.set_range(0.1, 0.5);
    for frame in 1..=25 {
        play.step(0.02_f32);
        assert_eq!(play.arrived(), frame == 25);
    }
    play.set_looping(true);
    play.step(86_400.125);
    near!(play.position().get(), 0.225, 1e-9);
    assert_eq!(play.passed().count(), 2 * 216_000 + 1);
    play.skip();
    assert_eq!((play.position().get(), heard(&play)), (0.5, vec!['z']));
}

#[test]
fn a_motion_that_is_paused_from_outside_holds_a_range_still() {
    let mut play =
        Playback::new(line(0.0, 8.0, 8.0).time_scale(1.0)).with_cues([(3.0, ())]).unwrap();
    play.set_range(0.0, 4.0);
    play.step(2.0);
    play.inner_mut().set_scale(0.0);
    assert_eq!((play.step(9.0), play.passed().count(), play.arrived()), (2.0, 0, false));
    play.inner_mut().set_scale(1.0);
    assert_eq!((play.step(9.0), play.passed().count(), play.arrived()), (4.0, 1, true));
}

/// A playback of 12 ticks with a cue on each, which goes tick by tick.
struct Model {
    position: i32,
    range: [i32; 2],
    direction: i32,
    looping: bool,
    /// Whether the cue on the playhead is yet to fire.
    is_due: bool,
    /// Whether a seek has put it here, so that a turn leaves that cue due.
    is_sought: bool,
}

impl Model {
    fn step(&mut self, mut ticks: i32) -> Vec<i32> {
        let [entry, exit] =
            if self.direction > 0 { self.range } else { [self.range[1], self.range[0]] };
        let mut heard = Vec::new();
        if self.looping && (self.position - exit) * self.direction > 0 {
            (self.position, self.is_due) = (entry, true);
        }
        self.is_sought = false;
        loop {
            heard.extend(std::mem::take(&mut self.is_due).then_some(self.position));
            if self.looping && self.position == exit && entry != exit {
                (self.position, self.is_due) = (entry, true);
            } else if ticks > 0 && (exit - self.position) * self.direction > 0 {
                (self.position, self.is_due, ticks) =
                    (self.position + self.direction, true, ticks - 1);
            } else {
                return heard;
            }
        }
    }
}

#[test]
fn random_calls_agree_with_a_model_also_through_a_save() {
    let calls = prop::collection::vec((0..9, 0..=12, 0..=12), 1..25);
    for_all(
        3000,
        (calls, prop::sample::select(vec![0.25, 0.1])),
        |(calls, tick): (Vec<(i32, i32, i32)>, f64)| {
            let time = |ticks: i32| f64::from(ticks) * tick;
            let fresh = || {
                Playback::new(line(0.0, 12.0, time(12)))
                    .with_cues((0..=12).map(|cue| (time(cue), cue)))
                    .unwrap()
            };
            let mut play = fresh();
            let mut model = Model {
                position: 0,
                range: [0, 12],
                direction: 1,
                looping: false,
                is_due: true,
                is_sought: true,
            };
            for (call, a, b) in calls {
                match call {
                    0 | 1 => {
                        model.range = [a.min(b), a.max(b)];
                        assert!(play.set_range(time(a.min(b)), time(a.max(b))));
                    }
                    2 => {
                        model.direction *= -1;
                        model.is_due = if model.is_sought {
                            model.direction > 0 || model.position > 0
                        } else {
                            !model.is_due
                        };
                        play.set_speed(model.direction);
                    }
                    3 => {
                        model.looping ^= true;
                        play.set_looping(model.looping);
                    }
                    4 => {
                        (model.position, model.is_due, model.is_sought) =
                            (a, model.direction > 0 || a > 0, true);
                        play.seek(time(a));
                    }
                    5 => {
                        let saved = play.save();
                        #[cfg(feature = "serde")]
                        let saved = crate::saving::reloaded(&saved)
                            .into_iter()
                            .nth(a as usize % 3)
                            .unwrap();
                        assert!(saved.passed().eq(play.passed()));
                        play = fresh();
                        play.restore(&saved);
                    }
                    _ => {
                        play.step(time(1 + a * b / 4));
                        assert_eq!(heard(&play), model.step(1 + a * b / 4));
                    }
                }
                near!(play.value(), model.position, 1e-9);
            }
        },
    );
}

type Clock = Box<dyn Seek<Value = Seconds> + Send + Sync>;

#[test]
fn a_nested_cue_fires_whenever_its_clock_crosses_it() {
    let mut inner = Timeline::new();
    [(0.0, "start"), (0.5, "mid"), (2.0, "end")]
        .into_iter()
        .for_each(|(at, name)| inner.add_cue(at, name));
    type Row = (fn(Clock) -> Clock, &'static [(f64, &'static str)]);
    let rows: [Row; 8] = [
        (|clock| clock, &[(0.0, "start"), (0.5, "mid"), (2.0, "end")]),
        (|clock| Box::new(clock.reversed()), &[(0.0, "end"), (1.5, "mid"), (2.0, "start")]),
        (
            |clock| Box::new(clock.yoyo()),
            &[(0.0, "start"), (0.5, "mid"), (2.0, "end"), (3.5, "mid"), (4.0, "start")],
        ),
        (
            |clock| Box::new(clock.time_scale(0.5).hold(3.0).delay(1.0)),
            &[(1.0, "start"), (2.0, "mid"), (5.0, "end")],
        ),
        (
            |clock| Box::new(clock.delay(0.1).repeat(2)),
            &[
                (0.1, "start"),
                (0.6, "mid"),
                (2.1, "end"),
                (2.2, "start"),
                (2.7, "mid"),
                (4.2, "end"),
            ],
        ),
        (
            |clock| Box::new(clock.time_scale(0.5).forever()),
            &[
                (0.0, "start"),
                (1.0, "mid"),
                (4.0, "end"),
                (4.0, "start"),
                (5.0, "mid"),
                (8.0, "end"),
                (8.0, "start"),
            ],
        ),
        (
            |clock| Box::new(clock.map(|time| time * (time.get() / 2.0))),
            &[(0.0, "start"), (1.0, "mid"), (2.0, "end")],
        ),
        (|_| Box::new(line(0.0, 1.0, 4.0).map(Seconds::from)), &[(0.0, "start"), (2.0, "mid")]),
    ];
    for (row, (clock, due)) in rows.into_iter().enumerate() {
        let (mut middle, mut outer) = (Timeline::new(), Timeline::new());
        middle.nest(1.0, &inner, clock);
        middle.last_until(9.5);
        outer.add(9.0, middle);
        let play = outer.play();
        assert_eq!(play.cues().len(), due.len(), "row {row}: {play:?}");
        for ((time, name), due) in play.cues().zip(due) {
            near!(time.get(), 10.0 + due.0, 1e-6, "row {row}");
            assert_eq!(name, due.1, "row {row}");
        }
    }
}

#[test]
fn a_nested_cue_fires_under_a_clock_that_cannot_tell_where_it_turns() {
    use core::f64::consts::PI;
    let mut inner = Timeline::new();
    inner.add_cue(0.5, "low");
    inner.add_cue(1.5, "high");
    // It swings from 0 to 2 and back in 2π seconds.
    let swing = |time: f64| Seconds::from(1.0 - time.cos());
    let lap = [(1.0, "low"), (2.0, "high"), (4.0, "high"), (5.0, "low")];
    let due = |laps: u32| {
        (0..laps).flat_map(move |done| {
            lap.map(|(thirds, name)| (PI * (2.0 * f64::from(done) + thirds / 3.0), name))
        })
    };
    let clocks: [Clock; 2] = [
        Box::new(line(0.0, 19.0, 19.0).map(swing)),
        Box::new(Fling::new(0.0, 1.0, 0.0).map(swing)),
    ];
    for (clock, laps) in clocks.into_iter().zip([3, 20]) {
        let mut outer = Timeline::new();
        outer.nest(0.0, &inner, |_| clock);
        outer.last_until(126.0);
        let play = outer.play();
        assert_eq!(play.cues().len(), 4 * laps as usize);
        for ((time, name), due) in play.cues().zip(due(laps)) {
            near!(time.get(), due.0, 1e-5);
            assert_eq!(name, due.1);
        }
    }
}
