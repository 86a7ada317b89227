//! One move on the stage, which is what gets copied.

use portamento::{Error, Motion};
use serde::{Deserialize, Serialize};

use crate::choice::{Choice, WAY};

/// In seconds: the longest that a motion is followed after the last input.
pub const LONGEST: f64 = 60.0;

/// A move that ends this near to its start has no way to measure a traced curve by.
pub const ROUND_TRIP: f64 = 0.05 * WAY;

/// In seconds: too short for anything but a leap at the very start.
pub const MOMENT: f64 = 1e-9;

/// All that has been done to a motion since it last set out from rest or was thrown.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Trip {
    pub from: f64,
    pub to: f64,
    /// The velocity that it starts with.
    pub thrown: Option<f64>,
    /// Each new target in flight, with the time since the one before.
    pub turns: Vec<(f64, f64)>,
}

/// Across the stage.
impl Default for Trip {
    fn default() -> Self {
        Self { from: 0.0, to: WAY, thrown: None, turns: Vec::new() }
    }
}

impl Trip {
    /// Whether it only goes from one rest to another.
    pub fn is_plain(&self) -> bool {
        self.from != self.to && self.thrown.is_none() && self.turns.is_empty()
    }

    /// Where it is first seen. That is `from`, but for the traced curve of a round trip, whose `from` is only a measure.
    pub fn first_place(&self, choice: &Choice) -> Result<f64, Error> {
        let is_traced = matches!(choice, Choice::Tween { curve: text, .. } | Choice::Transition { text } if text.contains("linear("));
        let seen = rounded(self.values(choice, [MOMENT])?[0], 2);
        Ok(if is_traced && (seen - self.to).abs() <= ROUND_TRIP { seen } else { self.from })
    }

    pub fn is_on_stage(&self) -> bool {
        let targets = self.turns.iter().map(|turn| turn.1);
        [self.from, self.to].into_iter().chain(targets).all(is_near_stage)
    }

    /// Its value at each of the `times`, which rise.
    pub fn values(
        &self,
        choice: &Choice,
        times: impl IntoIterator<Item = f64>,
    ) -> Result<Vec<f64>, Error> {
        let mut motion = choice.start(self.from, self.to, self.thrown)?;
        let (mut turns, mut turned_at, mut now) = (self.turns.iter().peekable(), 0.0, 0.0);
        let value = |time: f64| {
            while let Some(&(wait, target)) = turns.next_if(|(wait, _)| turned_at + wait <= time) {
                turned_at += wait;
                motion.step(turned_at - std::mem::replace(&mut now, turned_at));
                motion.set_target(target);
            }
            motion.step(time - std::mem::replace(&mut now, time))
        };
        Ok(times.into_iter().map(value).collect())
    }

    /// In whole milliseconds; `None` if it is not over in the [`LONGEST`] time.
    pub fn duration(&self, choice: &Choice) -> Result<Option<f64>, Error> {
        let mut motion = choice.start(self.from, self.to, self.thrown)?;
        for &(wait, target) in &self.turns {
            motion.step(wait);
            motion.set_target(target);
        }
        let time = self.turns.iter().map(|turn| turn.0).sum::<f64>() + LONGEST
            - motion.advance(LONGEST.into()).get();
        Ok(motion.arrived().then(|| (1000.0 * time - 1e-6).ceil().max(1.0) / 1000.0))
    }
}

/// Whether a place is on the stage, or in the room beside it.
pub fn is_near_stage(place: f64) -> bool {
    (-0.5 * WAY..=1.5 * WAY).contains(&place)
}

/// With no more than this many digits after the point, so that it reads well in code.
pub fn rounded(number: f64, digits: i32) -> f64 {
    let scale = 10_f64.powi(digits);
    (number * scale).round() / scale + 0.0
}
