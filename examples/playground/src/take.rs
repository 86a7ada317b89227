//! A take is all that the user has done since the stage was last at rest. It is played again from its start
//! after each change, so the plots show what is to come, and a slider changes the whole of them.

use portamento::prelude::*;
use portamento::{Error, VelocityTracker};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::Failure;
use crate::choice::{Choice, Mover};

/// In seconds: the most that is played after the last input, and the most that is plotted.
const AHEAD: f64 = 10.0;
const WINDOW: f64 = 12.0;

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
}

impl Player<'_> {
    fn go_to(&mut self, time: f64) -> Result<f64, Error> {
        while let Some(&(at, input)) = self.inputs.first().filter(|(at, _)| *at <= time) {
            let value = self.motion.step(at - self.now);
            (self.now, self.inputs) = (at, &self.inputs[1..]);
            match input {
                Input::Send(target) => {
                    self.target = target;
                    if self.motion.arrived() {
                        self.motion = self.choice.start(value, target, None)?;
                    } else {
                        self.motion.set_target(target);
                    }
                }
                Input::Hold(place) => {
                    self.hand.push(at, place);
                    self.motion.jump_to(place);
                }
                Input::Throw(velocity) => {
                    self.hand.push(at, value);
                    let velocity = velocity.unwrap_or(self.hand.velocity());
                    self.motion = self.choice.start(value, self.target, Some(velocity))?;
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
        let last = self.inputs.last().map_or(0.0, |input| input.0);
        let mut rest = 0.0_f64;
        for lane in 0..2 {
            let mut player = self.player(lane)?;
            player.go_to(last)?;
            rest = rest.max(AHEAD - player.motion.advance(AHEAD.into()).get());
        }
        let frames = frame_times(self.rate, self.stutter, last + (1.1 * rest).max(1.0));
        let end = frames[frames.len() - 1];
        let start = (end - WINDOW).max(0.0);
        let hidden = frames.partition_point(|&time| time < start);

        let (lerp, tuned) = (self.lerp(&frames), self.lerp(&frame_times(60.0, false, end + 0.1)));
        let strays = frames
            .iter()
            .zip(&lerp)
            .map(|(time, x)| (x - tuned[(time * 60.0).round() as usize]).abs());
        Ok(json!({
            "start": start,
            "end": end,
            "times": frames[hidden..],
            "lanes": [self.lane(0, &frames, hidden, start)?, self.lane(1, &frames, hidden, start)?],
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
        })
    }

    /// A motion's true path, its value on each frame, and how far those stray from where one leap puts it.
    fn lane(&self, lane: usize, frames: &[f64], hidden: usize, start: f64) -> Result<Value, Error> {
        let (mut player, end) = (self.player(lane)?, frames[frames.len() - 1]);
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
        Ok(
            json!({ "values": values, "velocities": velocities, "frames": shown[hidden..], "stray": stray }),
        )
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
