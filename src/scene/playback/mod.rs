pub(crate) mod cursor;
pub(crate) mod range;
mod replace;
pub(crate) mod section;
mod transport;

use alloc::sync::Arc;
use core::fmt;

use cursor::Cursor;
use section::{Section, Span, WHOLE};

use super::cues::Cues;
use super::cues::crossing::Crossing;
use super::cues::passed::{Crossed, Passed};
use super::timeline::Timeline;
use super::timeline::track::Track;
use crate::base::error::Error;
use crate::base::time::{Playhead, Seconds};
use crate::compose::engine::replayed::Replayed;
use crate::traits::Seek;

/// Plays, pauses, scrubs, reverses and loops any [`Seek`] motion, or a [range](Self::set_range) of it, and reports the cues that it crosses.
///
/// Its [position](Self::position) is in the motion's own time, whatever its speed. It has arrived when
/// it is at the end that it is heading for. A clone shares the list of cues.
///
/// | Call | [`passed`](Self::passed) then yields |
/// |---|---|
/// | `step(dt)` | each cue crossed, once a crossing, in order; also one that it lands on |
/// | [`skip`](Self::skip), `step(Seconds::INFINITY)` | all that remain before the end, or before only loops remain; also while paused |
/// | [`seek`](Self::seek) | nothing; a cue just there comes with the next step |
///
/// ```
/// # use portamento::{Playback, prelude::*};
/// let door = Tween::new(0.0, 8.0, 1.0, Ease::Linear);
/// let mut play = Playback::new(door).with_cues([(0.25, "creak"), (1.0, "slam")])?;
/// assert_eq!(play.step(0.5), 4.0);
/// assert!(play.passed().eq(&["creak"]));
///
/// play.set_speed(-0.5);
/// assert_eq!(play.step(0.75), 1.0);
/// assert!(play.passed().is_backward() && play.passed().eq(&["creak"]));
/// # Ok::<(), portamento::Error>(())
/// ```
#[derive(Clone, PartialEq)]
#[must_use]
pub struct Playback<M, K = ()> {
    /// Its playhead runs in the direction of travel.
    pub(crate) engine: Replayed<Section<M>>,
    pub(crate) range: Span,
    pub(crate) speed: f64,
    pub(crate) looping: bool,
    /// In order of time.
    pub(crate) cues: Arc<[(f64, K)]>,
    pub(crate) cursor: Cursor,
    /// What the last step crossed.
    pub(crate) passed: Crossed,
}

impl<M: Seek> Playback<M> {
    /// Plays `motion` on from where it is, forward, at a speed of 1.
    pub fn new(motion: M) -> Self {
        let mut engine =
            Replayed::new(Section::new(motion, WHOLE), Playhead::ENDLESS, false, false);
        engine.set_head(engine.head_at(engine.motion.elapsed().get(), 0, false));
        let (cursor, passed) = Default::default();
        Self {
            engine,
            range: WHOLE,
            speed: 1.0,
            looping: false,
            cues: Arc::new([]),
            cursor,
            passed,
        }
    }
}

impl<M: Seek, K> Playback<M, K> {
    /// Gives the playback cues, as `(time, key)` in the motion's own time, in place of any that it had. Those at
    /// the same time keep their order.
    ///
    /// # Errors
    ///
    /// If a time is negative, not finite, or after the motion's end. The error names its index.
    ///
    /// ```
    /// # use portamento::{Playback, prelude::*};
    /// let play = Playback::new(Tween::cosine(0.0, 1.0, 2.0));
    /// assert_eq!(play.with_cues([(1.0, 'a'), (3.0, 'b')]).unwrap_err().position(), Some(1));
    /// ```
    pub fn with_cues<S: Into<Seconds>, L>(
        self,
        cues: impl IntoIterator<Item = (S, L)>,
    ) -> Result<Playback<M, L>, Error> {
        let end = *self.duration().same_moments().end();
        Ok(self.with_sorted_cues(Cues::sorted(cues, end)?.into()))
    }

    pub(crate) fn with_sorted_cues<L>(self, cues: Arc<[(f64, L)]>) -> Playback<M, L> {
        let cursor = Cursor::sought(&self.crossing(&cues), self.position());
        let Self { engine, range, speed, looping, .. } = self;
        Playback { engine, range, speed, looping, cues, cursor, passed: Default::default() }
    }

    /// These cues, as the playback crosses them in its present direction.
    fn crossing<'a, L>(&self, marks: &'a [(f64, L)]) -> Crossing<'a, L> {
        Crossing { marks, backward: self.engine.backward, span: self.engine.motion.span }
    }

    /// The cursor after a seek to where the motion is.
    fn sought_cursor(&self) -> Cursor {
        Cursor::sought(&self.crossing(&self.cues), self.position())
    }

    /// Makes the playback go round and round, in whichever direction it plays.
    pub fn looping(mut self) -> Self {
        self.set_looping(true);
        self
    }

    /// Where the playback is, in the motion's own time.
    #[must_use]
    pub fn position(&self) -> Seconds {
        self.inner().elapsed()
    }

    /// The length of the motion, in its own time.
    #[must_use]
    pub fn duration(&self) -> Seconds {
        self.inner().duration()
    }

    /// How many of the motion's seconds pass in one of the host's.
    #[must_use]
    pub fn speed(&self) -> f64 {
        self.speed
    }

    /// Whether the playback goes round and round.
    #[must_use]
    pub fn is_looping(&self) -> bool {
        self.looping
    }

    /// The time of each cue, and its key, in order.
    pub fn cues(&self) -> impl DoubleEndedIterator<Item = (Seconds, &K)> + ExactSizeIterator {
        self.cues.iter().map(|(time, key)| ((*time).into(), key))
    }

    /// The cues that the last step or skip crossed.
    pub fn passed(&self) -> Passed<'_, K> {
        Passed { marks: &self.cues, crossed: self.passed.clone() }
    }

    /// The motion that it plays.
    pub fn inner(&self) -> &M {
        &self.engine.motion.whole
    }

    /// The motion that it plays, to change it. It goes on from where the motion then is, as after a seek.
    pub fn inner_mut(&mut self) -> &mut M {
        self.catch_up();
        let section = self.engine.motion_mut();
        section.was_lent = section.span != WHOLE;
        &mut section.whole
    }

    /// Unwraps the motion, where it is now.
    pub fn into_inner(self) -> M {
        self.engine.motion.whole
    }
}

impl<M: AsRef<Timeline>, K> Playback<M, K> {
    /// The present value of a track of the timeline that it plays.
    ///
    /// # Panics
    ///
    /// As [`Timeline::get`] does.
    #[track_caller]
    pub fn get<T: 'static>(&self, track: Track<T>) -> T {
        self.engine.motion.whole.as_ref().get(track)
    }
}

impl<M: fmt::Debug, K: fmt::Debug> fmt::Debug for Playback<M, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Playback")
            .field("speed", &self.speed)
            .field("looping", &self.looping)
            .field("range", &self.range)
            .field("cues", &self.cues)
            .field("motion", &self.engine.motion.whole)
            .finish()
    }
}
