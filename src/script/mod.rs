//! Layer 4: animations that write to the caller's own state, and run by themselves.
//!
//! # Why a script is exact
//!
//! A script is a tree of [parts](part::Part). Nothing in it is stepped. Each part is told the time on the
//! script's clock at which it starts, and so knows when it will end. A step goes from one such *instant* to the
//! next, and does the same at each:
//!
//! 1. Every running move writes its field as it is at that instant.
//! 2. The parts that end there hand over to those that follow, which read their starts and make their calls.
//!
//! After the last instant, the moves write their fields as they are at the end of the step. The instants are sums of
//! durations, so no frame has any say in them. Only an `until`, or a field that the host has taken away, makes one
//! at a frame's time.

mod actions;
mod build;
mod groups;
mod moves;
mod part;
pub(crate) mod scripts;

use alloc::boxed::Box;
use core::fmt;

use part::{FieldGone, Instant, Outcome, Part, Remaining};

use crate::base::error::non_negative;
use crate::base::math::{max, min};
use crate::base::time::{Clock, Seconds};

/// Moves, waits and calls on your own state `S`, which are started in one place and then run by themselves.
///
/// A *field* is a closure that finds a value in the state. If it gives `None`, the whole script ends quietly. A
/// move reads its start when its turn comes, writes nothing before, and leaves its exact end behind. One long step
/// leaves the same state as many short ones.
///
/// Step a script yourself, or hand it to [`Scripts`](crate::Scripts). The [manual](crate::manual::scripts) has the rest.
///
/// ```
/// # use portamento::{Script, Transition, prelude::*};
/// struct Game { x: f32, alpha: f32, score: u32 }
/// let second = || Transition::new(1.0, Ease::Linear);
///
/// let mut collect = Script::to(|g: &mut Game| Some(&mut g.x), 100.0, second())
///     .then(Script::to(|g: &mut Game| Some(&mut g.alpha), 0.0, second()))
///     .then(Script::call(|g: &mut Game| g.score += 1));
///
/// let mut game = Game { x: 0.0, alpha: 1.0, score: 0 };
/// collect.step(1.25, &mut game);
/// assert_eq!((game.x, game.alpha, game.score), (100.0, 0.75, 0));
/// ```
#[must_use = "a script does nothing until it is stepped"]
#[doc(alias("DOTween", "sequence", "coroutine"))]
pub struct Script<S: ?Sized> {
    root: Box<dyn Part<S>>,
    stage: Stage,
    /// The script's own time, which its scale has been applied to.
    clock: Clock,
    scale: f64,
    /// The time of the latest instant that has been played.
    instant: f64,
    /// How many of the host's seconds the latest infinite step took.
    skipped: f64,
    summary: Summary,
}

#[derive(Clone, Copy, Debug)]
enum Stage {
    /// It has had no step yet.
    Ready,
    /// Its next instant is `due`. If it `polls`, a part waits on the state, and the next step must ask that first.
    Running {
        due: f64,
        polls: bool,
    },
    Over,
}

/// What a script knows of its parts, and hands on when it becomes part of another.
#[derive(Clone, Copy, Default)]
struct Summary {
    has_until: bool,
    has_forever: bool,
    /// The number of the latest instant that any of them has seen.
    instants: u64,
}

impl<S: ?Sized> Script<S> {
    /// Plays on for `dt`, and writes to `state`. The first step starts the script, also if `dt` is zero.
    ///
    /// Negative or NaN counts as zero. An infinite step is a skip: it plays on until all that has a set length has ended, with
    /// every call on the way. Loops then go on from there, and an `until` still waits.
    #[inline]
    pub fn step(&mut self, dt: impl Into<Seconds>, state: &mut S) {
        let dt = if self.scale == 1.0 { dt.into() } else { dt.into() * self.scale };
        if self.scale > 0.0 && self.play_for(dt, state).is_err() {
            self.stage = Stage::Over;
        }
    }

    /// Plays the script to its end at once, with its calls, also if it is paused. To leave its loops running, give it an
    /// infinite [step](Self::step).
    ///
    /// An `until` does not wait, a `forever` ends with its present lap, and a motion that has no end stays where only its loops remain.
    pub fn finish(&mut self, state: &mut S) {
        let mut instant = Instant::new(state, true);
        let mut time = Some(self.shown_at(self.clock.now()));
        while let Some(now) = time.filter(|_| !self.arrived()) {
            time = self.play_instant(now, &mut instant).ok().and(self.due());
        }
        self.stage = Stage::Over;
    }

    /// Whether the script is over: it has played to its end, or one of its fields has gone.
    #[must_use]
    pub fn arrived(&self) -> bool {
        matches!(self.stage, Stage::Over)
    }

    /// Whether all in the script that can end has ended: it has arrived, or only its loops are left. One that is paused
    /// cannot end, and so counts as a loop.
    #[must_use]
    pub fn only_loops_remain(&self) -> bool {
        match self.stage {
            _ if self.scale == 0.0 => true,
            Stage::Ready => false,
            Stage::Running { .. } => self.root.remaining() == Remaining::Loops,
            Stage::Over => true,
        }
    }

    /// How long a host can sleep without missing a change. It is zero while a field moves or an `until` waits, and
    /// infinite when the script is paused or over.
    #[must_use]
    pub fn idle(&self) -> Seconds {
        match self.stage {
            _ if self.scale == 0.0 => Seconds::INFINITY,
            Stage::Over => Seconds::INFINITY,
            Stage::Ready => Seconds::ZERO,
            Stage::Running { due, .. } => {
                Seconds::from(min(due - self.clock.now(), self.root.idle())) / self.scale
            }
        }
    }

    /// How many of the script's seconds pass in one of the host's.
    #[must_use]
    pub fn scale(&self) -> f64 {
        self.scale
    }

    /// Changes the script's speed from now on. At 0 it is paused, and neither writes nor calls. A `scale` that is
    /// negative or not finite is refused with `false`.
    #[doc(alias("pause", "resume"))]
    pub fn set_scale(&mut self, scale: impl Into<f64>) -> bool {
        let scale = scale.into();
        non_negative("scale", scale).map(|scale| self.scale = scale).is_ok()
    }

    #[inline]
    fn play_for(&mut self, dt: Seconds, state: &mut S) -> Result<(), FieldGone> {
        let (before, is_endless) = (self.clock.now(), dt == Seconds::INFINITY);
        if !is_endless {
            self.clock.take_phase(dt, true);
            self.clock.add(dt.get());
        }
        match self.stage {
            Stage::Over => return Ok(()),
            Stage::Running { due, polls: false }
                if !is_endless && !self.clock.time().reaches(due) => {}
            _ => return self.play_instants(before, is_endless, state),
        }
        self.root.show(self.present(), state)
    }

    /// Plays the instants from the time `before` a step up to the clock's time, or in a skip, for as long as any part has a set end.
    fn play_instants(
        &mut self,
        before: f64,
        is_skip: bool,
        state: &mut S,
    ) -> Result<(), FieldGone> {
        let mut instant = Instant::new(state, false);
        if let Stage::Ready | Stage::Running { polls: true, .. } = self.stage {
            // What the host has changed since the last step was there when this one began.
            self.play_instant(self.shown_at(before), &mut instant)?;
        }
        while let Some(due) = self.due() {
            let is_skipped_to = is_skip && self.root.remaining() == Remaining::Timed;
            if !is_skipped_to && !self.clock.time().reaches(due) {
                break;
            } else if instant.laps_left == 0 {
                // The fields stay at the last instant, and the next step catches up from there.
                return Ok(());
            } else if is_skipped_to && due > self.clock.now() {
                (self.clock, self.skipped) = (Clock::at(due.into()), (due - before) / self.scale);
            }
            self.play_instant(due, &mut instant)?;
        }
        match self.stage {
            Stage::Over => Ok(()),
            _ => self.root.show(self.present(), instant.state),
        }
    }

    fn play_instant(&mut self, time: f64, instant: &mut Instant<'_, S>) -> Result<(), FieldGone> {
        let now = Seconds::JUST_BEGUN.with_number(time).for_parts();
        match self.stage {
            Stage::Ready => self.root.start(Clock::ZERO, 1.0),
            _ => self.root.show(now, instant.state)?,
        }
        self.summary.instants += 1;
        (self.instant, instant.time, instant.number) = (time, time, self.summary.instants);
        loop {
            (instant.has_called, instant.is_polling) = (false, false);
            let Outcome::DueAt(due) = self.root.resume(instant)? else {
                self.stage = Stage::Over;
                return Ok(());
            };
            self.stage = Stage::Running { due, polls: instant.is_polling };
            if !instant.has_called {
                return Ok(());
            }
            // A call may have taken a field away, or done what an `until` before it is waiting for.
            self.root.show(now, instant.state)?;
            if !instant.is_polling {
                return Ok(());
            }
        }
    }

    /// The time at the end of a step, as the moves are told it.
    #[inline]
    fn present(&self) -> Seconds {
        let now =
            if self.clock.time().is_past_start() { self.clock.time() } else { Seconds::JUST_BEGUN };
        now.for_parts().at_least(self.instant)
    }

    /// The next instant, if there is one.
    fn due(&self) -> Option<f64> {
        match self.stage {
            Stage::Running { due, .. } if due < f64::INFINITY => Some(due),
            _ => None,
        }
    }

    /// The time that the fields show when the clock reads `now`. That is later if an instant was played a rounding
    /// early, and earlier if a step has run out of laps.
    fn shown_at(&self, now: f64) -> f64 {
        min(max(now, self.instant), self.due().unwrap_or(f64::MAX))
    }
}

impl<S: ?Sized> fmt::Debug for Script<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Script")
            .field("elapsed", &self.clock.now())
            .field("scale", &self.scale)
            .field("arrived", &self.arrived())
            .finish_non_exhaustive()
    }
}
