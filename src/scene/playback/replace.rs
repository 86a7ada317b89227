//! A playback's place, carried over to another motion, to other cues, or through a save.

use alloc::sync::Arc;

use super::Playback;
use super::section::Section;
use crate::base::time::{Playhead, Seconds};
use crate::compose::engine::replayed::Replayed;
use crate::traits::Seek;

impl<M: Seek, K> Playback<M, K> {
    /// All of the playback but its motion: the position, the speed, the range, and which cues have fired. It can be
    /// serialised, also where the motion cannot, as with a timeline or a scene. [`restore`](Self::restore) goes on from it.
    ///
    /// ```
    /// # use portamento::{Playback, prelude::*};
    /// let door = || Playback::new(Translation::new(0.0, 8.0, 1.0).map(|x| x * x)); // a closure cannot be saved
    /// let mut play = door();
    /// play.step(3.0);
    /// let saved = play.save(); // this can
    ///
    /// let mut loaded = door();
    /// loaded.restore(&saved);
    /// assert_eq!(loaded.value(), 9.0);
    /// ```
    #[doc(alias("bookmark", "snapshot"))]
    pub fn save(&self) -> Playback<Playhead, K> {
        self.with_motion(Playhead::once(self.duration().get()))
    }

    /// Goes on from what [`save`](Self::save) gave, in silence. It keeps its own motion and its own cues, so a scene may
    /// have been edited since the save.
    #[doc(alias = "load")]
    pub fn restore(&mut self, saved: &Playback<Playhead, K>) {
        let cues = self.cues.clone();
        self.take_place_of(saved);
        self.replace_cues(cues);
        self.passed.counts = 0..0;
    }

    /// The same playback of another motion, such as an edited one: its position, speed, range and cues carry over.
    ///
    /// ```
    /// # use portamento::{Playback, prelude::*};
    /// let mut play = Playback::new(Translation::new(0.0, 8.0, 1.0));
    /// play.step(3.0);
    /// assert_eq!(play.with_motion(Translation::new(0.0, 8.0, 2.0)).value(), 6.0);
    /// ```
    pub fn with_motion<N: Seek>(&self, motion: N) -> Playback<N, K> {
        let engine =
            Replayed::new(Section::new(motion, self.range), Playhead::ENDLESS, false, false);
        let Self { range, speed, looping, cursor, .. } = *self;
        let (cues, passed) = (self.cues.clone(), self.passed.clone());
        let mut play = Playback { engine, range, speed, looping, cues, cursor, passed };
        play.take_place_of(self);
        play
    }

    /// Takes on all of `other` but its motion.
    fn take_place_of<N: Seek>(&mut self, other: &Playback<N, K>) {
        let (head, position) = (other.engine.current_head(), other.position());
        Playback {
            range: self.range,
            speed: self.speed,
            looping: self.looping,
            cursor: self.cursor,
            ..
        } = *other;
        (self.cues, self.passed) = (other.cues.clone(), other.passed.clone());
        (self.engine.backward, self.engine.motion.span) =
            (other.engine.backward, other.engine.motion.span);
        self.engine.set_head(head);

        if !head.time().is_past_start()
            && !head.time().is_before_start()
            && !self.engine.backward
            && position == Seconds::ZERO
        {
            // It has not been played, so what jumps at the start has not jumped.
            self.engine.motion.whole.seek_to(Seconds::ZERO);
            self.lay_head();
        } else if self.duration() != other.duration() {
            self.place(position);
            let clamped = self.position() < position && self.engine.backward;
            self.cursor = if clamped { self.sought_cursor() } else { other.cursor.in_first_lap() };
        } else if other.cursor.sought || other.is_outside_its_span() {
            self.place(position);
        } else {
            self.engine.follow(head);
            // On the seam of a loop, the playhead does not tell which end is shown.
            if (self.position().get() - position.get()).abs()
                > self.engine.motion.duration().get() / 2.0
            {
                self.place(position);
            }
        }
    }

    /// Whether a change through `inner_mut` has taken the motion out of the span that the playhead runs over.
    fn is_outside_its_span(&self) -> bool {
        let ([from, to], (earliest, latest)) =
            (self.engine.motion.span, self.position().same_moments().into_inner());
        latest < from || to < earliest
    }

    /// Swaps the cues in flight. A cue that is on the playhead stays on its side of it.
    pub(crate) fn replace_cues(&mut self, cues: Arc<[(f64, K)]>) {
        if !cues.iter().map(|cue| cue.0).eq(self.cues.iter().map(|cue| cue.0)) {
            let (old, new) = (self.crossing(&self.cues), self.crossing(&cues));
            self.cursor = self.cursor.among(&old, &new, self.position());
            self.passed = Default::default();
        }
        self.cues = cues;
    }

    /// A playback from a save, if its parts agree with each other.
    #[cfg(feature = "serde")]
    pub(crate) fn resumed(mut self) -> Result<Self, crate::base::error::Error> {
        use crate::base::error::within;
        let (head, all) = (self.engine.head, self.cues.len());
        let along = if self.engine.backward { -self.speed } else { self.speed };
        within("the speed in its direction", along, 0.0..f64::INFINITY, "finite and at least 0")?;
        within(
            "the number of cues crossed",
            self.cursor.behind() as f64,
            ..=all as f64,
            "at most that of all",
        )?;
        within("done", head.place().0 as f64, ..=1.0, "at most 1")?;
        within("the cursor's lap", self.cursor.lap.into(), ..=1.0, "at most 1")?;
        within("plays", head.plays().map_or(1.0, f64::from), 1.0..=1.0, "1, or none for a loop")?;
        let lap = self.passed.lap_among(all);
        within(
            "the end of the cues in a lap",
            lap.end as f64,
            lap.start as f64..=all as f64,
            "from their start to the number of all",
        )?;
        if lap.is_empty() && self.passed.counts.end > lap.end {
            self.passed.counts = 0..0;
        }
        if self.is_outside_its_span() && !self.engine.is_paused() {
            self.lay_head();
        }
        Ok(self)
    }
}
