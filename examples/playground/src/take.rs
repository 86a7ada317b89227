//! A take is all that the user has done since the stage was last at rest. It is played again from its start
//! after each change, so the plots show what is to come, and a slider changes the whole of them.

use portamento::prelude::*;
use portamento::{Error, VelocityTracker};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::Failure;
use crate::choice::{Choice, Mover, TOLERANCE};
use crate::trip::{LONGEST, MOMENT, Trip, is_near_stage, rounded};

/// In seconds: the most that is plotted, unless the last move is longer, and the latest time of an input.
const WINDOW: f64 = 12.0;
const LATEST: f64 = 300.0;

const SAMPLES: u32 = 400;

/// The part of the gap that the per-frame `lerp` closes, as if it had been tuned at 60 frames a second.
const LERP: f64 = 0.1;

#[derive(Deserialize)]
pub struct Take {
    choices: [Choice; 2],
    /// Where the two motions and the `lerp` start.
    from: [f64; 3],
    inputs: Vec<(f64, Input)>,
    rate: f64,
    stutter: bool,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Input {
    Send(f64),
    Hold(f64),
    /// At the velocity of the hand, unless one is given.
    Throw(Option<f64>),
}

/// Plays one motion through the inputs. It splits a step at each, as a game does with time-stamped input.
struct Player<'a> {
    choice: &'a Choice,
    motion: Box<dyn Mover>,
    inputs: &'a [(f64, Input)],
    hand: VelocityTracker<f64>,
    target: f64,
    now: f64,
    /// What it has done since it last set out, and when that last changed.
    trip: Trip,
    changed_at: f64,
}

impl Player<'_> {
    fn set_out(&mut self, from: f64, thrown: Option<f64>) -> Result<(), Error> {
        self.trip = Trip { from: rounded(from, 2), to: self.target, thrown, turns: Vec::new() };
        (self.motion, self.changed_at) =
            (self.choice.start(self.trip.from, self.target, thrown)?, self.now);
        if self.trip.first_place(self.choice)? != self.trip.from {
            self.motion.step(MOMENT);
        }
        Ok(())
    }

    fn go_to(&mut self, time: f64) -> Result<f64, Error> {
        while let Some(&(at, input)) = self.inputs.first().filter(|(at, _)| *at <= time) {
            let value = self.motion.step(at - self.now);
            (self.now, self.inputs) = (at, &self.inputs[1..]);
            match input {
                Input::Send(target) => {
                    self.target = target;
                    let is_unmoved = at == self.changed_at
                        && self.trip.thrown.is_none()
                        && self.trip.turns.is_empty();
                    if self.motion.arrived() || is_unmoved {
                        self.set_out(value, None)?;
                    } else {
                        self.motion.set_target(target);
                        self.trip.turns.push((rounded(at - self.changed_at, 6), target));
                        self.changed_at = at;
                    }
                }
                Input::Hold(place) => {
                    self.hand.push(at, place);
                    self.motion.jump_to(place);
                    self.trip = Trip { from: place, to: place, ..Trip::default() };
                }
                Input::Throw(velocity) => {
                    self.hand.push(at, value);
                    let velocity = velocity.unwrap_or(self.hand.velocity());
                    self.set_out(
                        value,
                        Some(rounded(velocity, 1)).filter(|_| self.choice.has_inertia()),
                    )?;
                    self.hand.clear();
                }
            }
        }
        Ok(self.motion.step(time - std::mem::replace(&mut self.now, time)))
    }
}

impl Take {
    pub fn play(&self) -> Result<Value, Failure> {
        if !(5.0..=240.0).contains(&self.rate) {
            return Err("the frame rate must be from 5 to 240".into());
        }
        let times =
            || [0.0].into_iter().chain(self.inputs.iter().map(|input| input.0)).chain([LATEST]);
        let places = self.inputs.iter().filter_map(|&(_, input)| match input {
            Input::Send(place) | Input::Hold(place) => Some(place),
            Input::Throw(_) => None,
        });
        if !times().is_sorted() || !places.chain(self.from).all(is_near_stage) {
            return Err(
                format!("the moves must be on the stage, in order, and within {LATEST} s").into()
            );
        }
        let last = self.inputs.last().map_or(0.0, |input| input.0);
        let mut rest = 0.0_f64;
        for lane in 0..2 {
            let mut player = self.player(lane)?;
            player.go_to(last)?;
            rest = rest.max(LONGEST - player.motion.advance(LONGEST.into()).get());
        }
        // At a low rate the `lerp` needs far longer than the plots show, and up to twice that in a stutter.
        let lerp_frames = (TOLERANCE / 200.0).ln() / (1.0 - LERP).ln();
        let lerp_time = lerp_frames / self.rate * if self.stutter { 2.0 } else { 1.0 };
        let end = last + (1.1 * rest).max(1.0);
        let frames = frame_times(self.rate, self.stutter, end.max(last + lerp_time));
        let (end, over) =
            (frames[frames.partition_point(|&time| time < end)], frames[frames.len() - 1]);
        let start = (end - WINDOW).clamp(0.0, last);
        let hidden = frames.partition_point(|&time| time < start);

        let (lerp, tuned) = (self.lerp(&frames), self.lerp(&frame_times(60.0, false, over + 0.1)));
        let strays = frames
            .iter()
            .zip(&lerp)
            .map(|(time, x)| (x - tuned[(time * 60.0).round() as usize]).abs());
        Ok(json!({
            "start": start,
            "end": end,
            "over": over,
            "times": frames[hidden..],
            "lanes": [self.lane(0, &frames, hidden, [start, end])?, self.lane(1, &frames, hidden, [start, end])?],
            "lerp": { "frames": lerp[hidden..], "stray": strays.fold(0.0, f64::max) },
        }))
    }

    fn player(&self, lane: usize) -> Result<Player<'_>, Error> {
        let (choice, from) = (&self.choices[lane], self.from[lane]);
        let mut motion = choice.start(from, from, None)?;
        motion.jump_to(from);
        Ok(Player {
            choice,
            motion,
            inputs: &self.inputs,
            hand: VelocityTracker::new(),
            target: from,
            now: 0.0,
            trip: Trip { from, to: from, ..Trip::default() },
            changed_at: 0.0,
        })
    }

    /// A motion's true path, its value on each frame, how far those stray from where one leap puts it, and its last trip.
    fn lane(
        &self,
        lane: usize,
        frames: &[f64],
        hidden: usize,
        [start, end]: [f64; 2],
    ) -> Result<Value, Error> {
        let mut player = self.player(lane)?;
        let (mut values, mut velocities) = (Vec::new(), Vec::new());
        for sample in 0..=SAMPLES {
            values.push(
                player.go_to(start + (end - start) * f64::from(sample) / f64::from(SAMPLES))?,
            );
            velocities.push(player.motion.velocity());
        }
        let mut player = self.player(lane)?;
        let shown = frames.iter().map(|&time| player.go_to(time)).collect::<Result<Vec<_>, _>>()?;
        let mut stray = 0.0_f64;
        for (&time, value) in frames.iter().zip(&shown).step_by(frames.len() / 16 + 1) {
            stray = stray.max((self.player(lane)?.go_to(time)? - value).abs());
        }
        Ok(json!({
            "values": values,
            "velocities": velocities,
            "frames": shown[hidden..],
            "stray": stray,
            "first": player.trip.first_place(player.choice)?,
            "trip": player.trip,
        }))
    }

    fn lerp(&self, frames: &[f64]) -> Vec<f64> {
        let (mut x, mut target, mut held) = (self.from[2], self.from[2], false);
        let mut inputs = self.inputs.iter().peekable();
        let frame = |&time: &f64| {
            while let Some((_, input)) = inputs.next_if(|(at, _)| *at < time) {
                match *input {
                    Input::Send(to) => target = to,
                    Input::Hold(place) => (x, held) = (place, true),
                    Input::Throw(_) => held = false,
                }
            }
            x += if held { 0.0 } else { LERP * (target - x) };
            x
        };
        frames.iter().map(frame).collect()
    }
}

/// From 0 until just past `end`. A stutter makes frames uneven, and some several times as long.
fn frame_times(rate: f64, stutter: bool, end: f64) -> Vec<f64> {
    const STUTTER: [f64; 13] = [1.0, 0.6, 1.3, 4.0, 0.5, 0.9, 1.0, 0.4, 2.6, 0.7, 1.1, 0.5, 6.0];
    let (mut times, mut frames) = (vec![0.0], 0.0);
    while frames / rate < end {
        frames += if stutter { STUTTER[times.len() % STUTTER.len()] } else { 1.0 };
        times.push(frames / rate);
    }
    times
}
