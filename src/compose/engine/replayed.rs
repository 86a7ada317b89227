//! One part, sought to wherever a playhead of its own says: in laps, and forward or backward.

use super::{SeekTiming, Timing};
use crate::base::clock::Clock;
use crate::base::math::min;
use crate::base::playhead::Playhead;
use crate::base::seconds::Seconds;
use crate::traits::Seek;

#[derive(Clone, PartialEq)]
pub(crate) struct Replayed<M> {
    pub(crate) motion: M,
    /// Each of its laps is the motion's timeline, in the direction of that lap.
    pub(crate) head: Playhead,
    /// The direction of the first lap.
    pub(crate) backward: bool,
    pub(crate) alternating: bool,
    /// The motion's duration and elapsed time when it was handed out to be changed.
    lent_at: Option<[Seconds; 2]>,
}

impl<M> Replayed<M> {
    pub(crate) fn new(motion: M, head: Playhead, backward: bool, alternating: bool) -> Self {
        Self { motion, head, backward, alternating, lent_at: None }
    }

    fn is_backward(&self, lap: u64) -> bool {
        self.backward != (self.alternating && lap % 2 == 1)
    }

    /// The lap that it is in, or has ended with, and the time into it.
    pub(crate) fn lap(head: &Playhead) -> (u64, f64) {
        match head.laps_and_rest() {
            (laps @ 1.., _) if head.is_over() => (laps - 1, head.lap()),
            within => within,
        }
    }

    /// The time on the motion's own timeline.
    ///
    /// Played back to its start, the motion is before it. The start of a lap is at it: the loop is
    /// under way there.
    pub(crate) fn inner_time(&self, head: &Playhead) -> Seconds {
        let ((lap, time), now) = (Self::lap(head), head.time());
        match self.is_backward(lap) {
            true if head.is_over() => Seconds::BEFORE_START,
            true => Seconds::new(head.lap() - time).with_margin(head.lap_margin()),
            false if now.is_before_start() || head.plays() == Some(0) => Seconds::BEFORE_START,
            false if head.plays() == Some(1) => Seconds::new(time).with_margin(now.margin()),
            false => Seconds::new(time).with_margin(head.lap_margin()),
        }
    }
}

impl<M: Seek> Replayed<M> {
    pub(crate) fn following(mut self) -> Self {
        self.follow(self.head);
        self
    }

    pub(crate) fn set_head(&mut self, head: Playhead) {
        (self.head, self.lent_at) = (head, None);
    }

    /// Takes on `head`, and puts the motion where that says.
    #[inline]
    pub(crate) fn follow(&mut self, head: Playhead) {
        self.set_head(head);
        self.motion.seek_to(self.inner_time(&head));
    }

    /// The playhead. If the motion has been changed, the present lap goes on from where that now is.
    #[inline]
    pub(crate) fn head(&self) -> Playhead {
        if !self.is_changed() {
            return self.head;
        }
        let lap =
            if self.motion.duration() < Seconds::INFINITY { Self::lap(&self.head).0 } else { 0 };
        self.head_at(self.motion.elapsed().get(), lap, self.is_backward(lap))
    }

    /// Whether the motion has been given another timeline, or another place on it, from outside.
    #[inline]
    pub(crate) fn is_changed(&self) -> bool {
        self.lent_at.is_some_and(|then| then != self.timeline()) && !self.is_stalled()
    }

    /// Whether the motion has been paused from outside. It then has no timeline to be sought on, so the
    /// playhead waits with it.
    #[inline]
    pub(crate) fn is_stalled(&self) -> bool {
        let endless = |time: Seconds| time == Seconds::INFINITY;
        self.lent_at.is_some() && endless(self.motion.duration()) && endless(self.motion.idle())
    }

    /// A playhead that has the motion at `position` in this lap. A motion that has no end plays
    /// backward from that position.
    pub(crate) fn head_at(&self, position: f64, lap: u64, backward: bool) -> Playhead {
        let (length, time) = match (self.motion.duration().get(), backward) {
            (length, false) => (length, position),
            (f64::INFINITY, true) => (position, 0.0),
            (length, true) => (length, length - position),
        };
        let head = Playhead::looping(length, self.head.plays());
        let lap = lap.min(head.last_lap().map_or(u64::MAX, |last| last.saturating_sub(1)));
        let mut head = head.placed(lap, Clock::default());
        head.pass(if self.head.time().is_before_start() && time == 0.0 {
            Seconds::BEFORE_START
        } else {
            time.into()
        });
        head
    }

    fn timeline(&self) -> [Seconds; 2] {
        [self.motion.duration(), self.motion.elapsed()]
    }

    pub(crate) fn motion_mut(&mut self) -> &mut M {
        (self.head, self.lent_at) = (self.head(), Some(self.timeline()));
        &mut self.motion
    }

    /// The factor on the motion's velocity.
    pub(crate) fn direction(&self) -> f64 {
        match self.head() {
            head if head.is_over() => 0.0,
            head if self.is_backward(Self::lap(&head).0) => -1.0,
            _ => 1.0,
        }
    }

    pub(crate) fn sample_at(&self, time: Seconds) -> M::Value {
        if self.is_stalled() {
            return self.motion.value();
        }
        self.motion.sample_at(self.inner_time(&self.head().at(time)))
    }

    /// How long the motion stays as it is, in the present lap or against it.
    fn still(&self, head: &Playhead, against: bool) -> f64 {
        let (lap, time) = Self::lap(head);
        let backward = self.is_backward(lap) != against;
        let idle = if backward { self.motion.idle_backward() } else { self.motion.idle() };
        min(idle.get(), if against { time } else { head.lap() - time })
    }
}

impl<M: Seek> Timing for Replayed<M> {
    #[inline]
    fn advance(&mut self, dt: Seconds) -> Seconds {
        if self.is_stalled() {
            return Seconds::ZERO;
        }
        let mut head = self.head();
        let unused = head.pass(dt).0;
        self.follow(head);
        unused
    }

    #[inline]
    fn arrived(&self) -> bool {
        self.head().is_over() && !self.is_stalled()
    }

    fn idle(&self) -> Seconds {
        let head = self.head();
        if head.is_over() || self.is_stalled() {
            return Seconds::INFINITY;
        }
        if self.is_changed() { 0.0 } else { min(self.still(&head, false), head.left()) }.into()
    }
}

impl<M: Seek> SeekTiming for Replayed<M> {
    fn duration(&self) -> Seconds {
        if self.is_stalled() { Seconds::INFINITY } else { self.head().total().into() }
    }

    fn elapsed(&self) -> Seconds {
        if self.is_stalled() { Seconds::ZERO } else { self.head().position().into() }
    }

    fn seek_to(&mut self, time: Seconds) {
        if !self.is_stalled() {
            self.follow(self.head().at(time));
        }
    }

    fn idle_backward(&self) -> Seconds {
        self.still(&self.head(), true).into()
    }
}
