//! The clocks inside motions.

use serde::{Deserialize, Serialize};

use super::impl_serde;
use crate::base::error::{Error, non_negative, within};
use crate::base::time::{Clock, Playhead, Seconds};
use crate::compose::engine::replayed::Replayed;
use crate::compose::engine::whole::Whole;
use crate::text::real::Real;
use crate::traits::Seek;

/// What version 2 adds to a clock.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Margin(#[serde(deserialize_with = "Real::in_newtype")] pub(super) Real);

impl Margin {
    pub(super) fn of(time: Seconds) -> Self {
        Self(Real(Clock::at(time).to_stored()[2]))
    }
}

/// Seconds, and a correction too small to add to them.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Elapsed(Real, Real);

impl Elapsed {
    pub(super) fn of(clock: Clock) -> Self {
        let [sum, lost, _] = clock.to_stored().map(Real);
        Self(sum, lost)
    }

    /// The time of a playhead that has one lap.
    pub(super) fn of_head(head: Playhead) -> Self {
        match head.place() {
            (0, clock) => Self::of(clock),
            _ => Self::of(Clock::at(head.lap_length().into())),
        }
    }

    pub(super) fn clock(self, margin: Margin) -> Result<Clock, Error> {
        Clock::from_stored([self.0.0, self.1.0, margin.0.0])
    }

    pub(super) fn head(self, duration: f64, margin: Margin) -> Result<Playhead, Error> {
        let (head, clock) = (Playhead::once(duration), self.clock(margin)?);
        Ok(match clock.now() < duration || duration == 0.0 {
            true => head.placed(0, clock),
            false => head.placed(1, Clock::at(clock.time().with_number(0.0))),
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Whole", deny_unknown_fields)]
pub(super) struct WholeForm {
    elapsed: Elapsed,
    /// The rounding by which version 1 had put a last part ahead, to end on its frame. Only a wait can take it back.
    lent: Real,
}

impl WholeForm {
    pub(super) fn of(whole: Whole) -> (Self, Margin) {
        let head = whole.head;
        (Self { elapsed: Elapsed::of_head(head), lent: Real(0.0) }, Margin::of(head.time()))
    }

    /// A `wait` that is over, put back by what was lent, and with a margin that still has it over.
    pub(super) fn owing(&self, wait: Playhead) -> Result<Playhead, Error> {
        let (length, lent) = (wait.lap_length(), self.lent.0);
        if !(wait.is_over() && 0.0 < lent && lent < length) {
            return Ok(wait);
        }
        let put_back = wait.placed(0, Clock::from_stored([length - lent, 0.0, 2.0 * lent])?);
        Ok(if put_back.is_over() { put_back } else { wait })
    }

    pub(super) fn load(self, margin: Margin) -> Result<Whole, Error> {
        let head = self.elapsed.head(f64::INFINITY, margin)?;
        within("lent", self.lent.0, 0.0..=1e-3 + 1e-9 * head.position(), "a rounding error")?;
        Ok(Whole { head, is_disturbed: true })
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename = "Laps", deny_unknown_fields)]
pub(super) struct LapsForm {
    plays: Option<u32>,
    done: u64,
    elapsed: Elapsed,
}

impl LapsForm {
    pub(super) fn of(head: Playhead) -> Self {
        let (done, clock) = head.place();
        Self { plays: head.plays(), done, elapsed: Elapsed::of(clock) }
    }

    pub(super) fn head(self, lap: f64, margin: Margin) -> Result<Playhead, Error> {
        let (head, clock) = (Playhead::looping(lap, self.plays), self.elapsed.clock(margin)?);
        let last = head.lap_count().unwrap_or(u64::MAX);
        within("done", self.done as f64, ..=last as f64, "at most `plays`")?;
        within(
            "elapsed",
            clock.now(),
            ..=*Seconds::new(lap).same_moments().end(),
            "at most one lap",
        )?;
        Ok(head.placed(self.done, clock))
    }
}

/// What version 2 adds to a loop, a reversal or a playback.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ReplayAdded {
    margin: Margin,
    /// If the motion has been paused from outside: how long a lap was before that.
    stalled: Option<Real>,
}

impl ReplayAdded {
    pub(super) fn of<M: Seek>(engine: &Replayed<M>) -> Self {
        let head = engine.current_head();
        Self {
            margin: Margin::of(head.time()),
            stalled: engine.is_paused().then_some(Real(head.lap_length())),
        }
    }

    #[cfg(all(feature = "alloc", target_has_atomic = "ptr"))]
    pub(super) fn is_stalled(&self) -> bool {
        self.stalled.is_some()
    }

    /// The engine, with the playhead that `head` makes from the length of a lap and the margin.
    pub(super) fn engine<M: Seek>(
        self,
        motion: M,
        turned_at: Option<Real>,
        [backward, alternating]: [bool; 2],
        head: impl Fn(f64, Margin) -> Result<Playhead, Error>,
    ) -> Result<Replayed<M>, Error> {
        let lap = match (self.stalled, motion.duration().get()) {
            (Some(lap), _) => within("stalled", lap.0, 0.0.., "at least 0")?,
            (None, f64::INFINITY) if backward => {
                non_negative("turned_at", turned_at.map_or(f64::INFINITY, |time| time.0))?
            }
            (None, duration) => duration,
        };
        // A motion whose law has been corrected sets out again as it is loaded. The lap then goes on from there.
        let is_at_start = self.stalled.is_none() && motion.elapsed() == Seconds::ZERO;
        let fitting = head(lap, self.margin);
        let has_shrunk = is_at_start && fitting.is_err();
        let head = if has_shrunk { head(f64::MAX, self.margin) } else { fitting }?;
        let mut engine = Replayed::new(motion, head, backward, alternating);
        if self.stalled.is_some() {
            engine.motion_mut();
        } else if has_shrunk || is_at_start && (1e-9..lap - 1e-9).contains(&head.laps_and_rest().1)
        {
            let laps = head.laps_and_rest().0;
            engine.set_head(engine.head_at(0.0, laps, engine.is_backward(laps)));
        }
        Ok(engine)
    }
}

/// Where a motion that has no end turned round.
pub(super) fn turned_at<M: Seek>(engine: &Replayed<M>) -> Option<Real> {
    Some(engine.current_head().lap_length())
        .filter(|&lap| lap < engine.motion.duration().get())
        .map(Real)
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Playhead", deny_unknown_fields)]
struct PlayheadForm {
    duration: Real,
    elapsed: Elapsed,
}

impl_serde! {
    for Playhead {}
    save: |it| (PlayheadForm { duration: Real(it.lap_length()), elapsed: Elapsed::of_head(*it) }, Margin::of(it.time())),
    load: |form: PlayheadForm, margin: Margin| form.elapsed.head(Self::try_new(form.duration.0)?.lap_length(), margin),
}
