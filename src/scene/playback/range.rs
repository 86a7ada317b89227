//! The range to which a playback keeps, and the section of its motion that follows from that.

use super::Playback;
use super::section::{Span, WHOLE};
use crate::base::error::{Error, non_negative, within};
use crate::base::math::{max, min};
use crate::base::time::Seconds;
use crate::traits::Seek;

pub(crate) fn checked_span([from, to]: Span) -> Result<Span, Error> {
    let from = non_negative("from", from)?;
    Ok([from, within("to", to, from.., "no earlier than `from`")?])
}

impl<M: Seek, K> Playback<M, K> {
    /// Keeps play within a range of the motion's own time: to wait at a label, or to loop a section.
    ///
    /// Play stops exactly on the end that it is heading for, where the playback has arrived until it gets a new range.
    /// A cue on that end fires once. A [looping](Self::looping) playback goes round within the range instead.
    ///
    /// The call itself moves nothing. A playhead that is before the range plays into it. One that is beyond it stays
    /// there, or in a loop comes round with the next step. `to` may be infinite, so `set_range(0.0, f64::INFINITY)` lifts
    /// the range. It returns `false`, with no change, if `from` is negative or not finite, or `to` is before it.
    ///
    /// ```
    /// # use portamento::{Playback, prelude::*};
    /// let mut play = Playback::new(Translation::new(0.0, 30.0, 10.0)).with_cues([(1.0, "ask"), (1.1, "give")])?;
    /// play.set_range(0.0, 1.0);
    /// assert_eq!(play.step(1.2), 10.0);
    /// assert!(play.arrived() && play.passed().eq(&["ask"]));
    ///
    /// play.set_range(1.0, f64::INFINITY); // the key is pressed
    /// assert_eq!(play.step(0.5), 15.0);
    /// assert!(play.passed().eq(&["give"]));
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[doc(alias("play_to", "tweenTo", "gate"))]
    pub fn set_range(&mut self, from: impl Into<Seconds>, to: impl Into<Seconds>) -> bool {
        let Ok(range) = checked_span([from.into().signed(), to.into().signed()]) else {
            return false;
        };
        if range != self.range {
            self.catch_up();
            self.range = range;
            self.lay_head();
        }
        true
    }

    /// The range that [`set_range`](Self::set_range) has given; at first, from 0 to infinity.
    #[must_use]
    pub fn range(&self) -> (Seconds, Seconds) {
        (self.range[0].into(), self.range[1].into())
    }

    /// The range, within the motion's duration.
    pub(super) fn played_range(&self) -> Span {
        self.range.map(|time| min(time, self.duration().get()))
    }

    /// The span that the playhead must run over from where the motion is, and whether it goes round in that. Only a
    /// loop needs both ends of the range. A single play needs just the one that it is heading for.
    pub(super) fn span_to_play(&self) -> (Span, bool) {
        let ([from, to], position) = (self.played_range(), self.position());
        // To the very end is to wherever that is, so that a cue which an edit has left beyond it still fires.
        let open = |end: f64| if end < self.duration().get() { end } else { f64::INFINITY };
        let (earliest, latest) = position.same_moments().into_inner();
        if self.looping
            && to < f64::INFINITY
            && (self.range == WHOLE || from <= latest && earliest <= to)
        {
            ([from, open(to)], true)
        } else if self.engine.backward {
            ([min(from, position.get()), f64::INFINITY], false)
        } else {
            ([0.0, open(max(to, position.get()))], false)
        }
    }

    /// Where a loop enters its range, if the playhead has yet to get there.
    pub(super) fn loop_entry(&self) -> Option<f64> {
        if !self.looping || self.engine.head.plays().is_none() || self.engine.is_paused() {
            return None;
        }
        let [from, to] = self.played_range();
        (to < f64::INFINITY).then_some(if self.engine.backward { to } else { from })
    }
}
