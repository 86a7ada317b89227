//! What moves a playback: time, its speed, seeks and skips.

use super::Playback;
use super::cursor::Cursor;
use super::section::WHOLE;
use crate::base::math::{fmod, min};
use crate::base::time::{Playhead, Seconds};
use crate::compose::engine::Timing;
use crate::compose::engine::replayed::Standing;
use crate::compose::macros::origin_methods;
use crate::compose::scaled;
use crate::scene::cues::passed::Crossed;
use crate::traits::{Kinematic, Motion, Seek};
use crate::value::Animatable;

impl<M: Seek, K> Playback<M, K> {
    /// Changes the playback's speed from now on: 0 pauses, and a negative one plays backward. One that is not
    /// finite is refused with `false`.
    pub fn set_speed(&mut self, speed: impl Into<f64>) -> bool {
        let speed = speed.into();
        if speed.is_finite() {
            self.speed = speed;
            if speed != 0.0 {
                self.head_toward(speed < 0.0);
            }
        }
        speed.is_finite()
    }

    /// Starts or stops going round and round. When it stops, it plays out its present lap. A motion that
    /// has no end has no laps.
    pub fn set_looping(&mut self, looping: bool) {
        if looping != self.looping {
            self.catch_up();
            self.looping = looping;
            self.lay_head();
        }
    }

    /// Goes to `time` in the motion's own time, in silence, also while paused. In a loop, a time beyond
    /// the end comes round.
    pub fn seek(&mut self, time: impl Into<Seconds>) {
        let (mut time, end) = (time.into(), self.duration());
        if time == Seconds::INFINITY && end == time {
            time = self.position().max(end.finite_part());
        } else if self.looping && time > end && time < Seconds::INFINITY {
            time = fmod(time.get(), end.get()).into();
        }
        self.place(time);
        self.cursor = match time > end {
            true if !self.engine.backward => Cursor::after(self.cues.len()),
            _ => self.sought_cursor(),
        };
        self.passed.counts = 0..0;
    }

    /// Goes to the end at once, whatever its speed, and passes all the cues that remain. That is the end of the
    /// [range](Self::set_range), if there is one. A [looping](Self::looping) playback ends with its present lap.
    ///
    /// If the motion has no end, this goes to where [only loops remain](Motion::only_loops_remain), with the cues up to there,
    /// and those loops then play on.
    ///
    /// ```
    /// # use portamento::{Playback, prelude::*};
    /// let hero = Tween::cosine(0.0, 100.0, 1.0).join(Tween::cosine(0.0, 4.0, 0.3).yoyo().forever());
    /// let mut play = Playback::new(hero).with_cues([(0.5, "footstep")])?;
    /// assert!(!play.only_loops_remain());
    /// play.skip();
    /// assert!(play.only_loops_remain() && play.passed().eq(&["footstep"]));
    /// assert_eq!((play.position().get(), play.arrived()), (1.0, false));
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn skip(&mut self) {
        self.passed.counts = 0..0;
        if self.played_range()[1] < f64::INFINITY {
            self.set_looping(false);
        }
        self.head_toward(false);
        self.travel(Seconds::INFINITY);
        self.set_speed(self.speed);
    }

    /// Puts the motion at `time`, and the playhead with it.
    pub(super) fn place(&mut self, time: Seconds) {
        let start = if self.engine.backward && time == Seconds::ZERO && !self.looping {
            Seconds::BEFORE_START
        } else {
            time
        };
        let start = if self.looping { self.engine.head.in_lap(start.get()) } else { start };
        self.engine.motion.whole.seek_to(start);
        self.lay_head_as(self.looping);
    }

    /// Makes a new playhead from where the motion is, with the cursor in its first lap.
    pub(super) fn lay_head(&mut self) {
        self.lay_head_as(self.engine.head.time().is_past_start());
    }

    /// At time 0, the playhead also notes whether the motion `has_begun`.
    fn lay_head_as(&mut self, has_begun: bool) {
        if self.engine.is_paused() {
            return;
        }
        let (span, laps) = self.span_to_play();
        (self.engine.motion.span, self.engine.motion.was_lent) = (span, false);
        let waiting = self.engine.head.time().is_before_start();
        let head = Playhead::looping(f64::INFINITY, (!laps).then_some(1));
        self.engine.set_head(if waiting { head.at(Seconds::BEFORE_START) } else { head });
        let mut head =
            self.engine.head_at(self.engine.motion.elapsed().get(), 0, self.engine.backward);
        if has_begun && !waiting && !head.time().is_past_start() {
            head.pass(Seconds::JUST_BEGUN);
        }
        self.engine.set_head(head);
        self.cursor.lap = 0;
    }

    /// Takes in a change that was made through `inner_mut`.
    pub(crate) fn catch_up(&mut self) {
        if self.engine.standing() == Standing::Changed {
            self.cursor = self.cursor();
            self.lay_head_as(false);
        }
    }

    /// The cursor, as it is once a change of the motion has been taken in.
    pub(crate) fn cursor(&self) -> Cursor {
        if self.engine.standing() == Standing::Changed { self.sought_cursor() } else { self.cursor }
    }

    fn head_toward(&mut self, backward: bool) {
        if backward == self.engine.backward {
            return;
        }
        self.catch_up();
        self.engine.backward = backward;
        self.lay_head();
        self.cursor = match self.cursor.sought {
            true => self.sought_cursor(),
            false => Cursor::after(self.cues.len() - self.cursor.behind()),
        };
        if self.arrived() {
            // It has turned on the end that it now heads for, so it shows at once what its next step would.
            let mut head = self.engine.head;
            head.pass(Seconds::JUST_BEGUN);
            self.engine.follow(head);
        }
    }

    /// How far ahead a `time` of the motion lies, in the direction of travel.
    fn way_to(&self, time: f64) -> f64 {
        (time - self.position().get()) * if self.engine.backward { -1.0 } else { 1.0 }
    }

    /// Moves on by `way`, in the motion's time, and returns what is left of that.
    fn travel(&mut self, way: Seconds) -> Seconds {
        self.catch_up();
        let Some(entry) = self.loop_entry() else { return self.travel_in_span(way) };
        let ahead = self.way_to(entry);
        if way == Seconds::INFINITY {
            // The way into the loop is all that can end.
            self.travel(Seconds::JUST_BEGUN + ahead);
            return Seconds::ZERO.having_skipped(ahead);
        } else if way.get() < ahead || way == Seconds::ZERO {
            return self.travel_in_span(way);
        }
        // The loop's own playhead takes over at the entry. From beyond the range, no cue lies on the way there.
        let is_beyond = self.engine.arrived() && ahead < 0.0;
        self.place(entry.into());
        if is_beyond {
            self.cursor = Cursor::after(self.crossing(&self.cues).in_span().start);
        }
        self.travel_in_span(Seconds::JUST_BEGUN + (way - ahead))
    }

    fn travel_in_span(&mut self, way: Seconds) -> Seconds {
        let (mut head, backward) = (self.engine.head, self.engine.backward);
        let goes_round = head.plays().is_none() && head.lap_length() > 0.0;
        if way == Seconds::INFINITY && goes_round || self.engine.is_paused() {
            return Seconds::ZERO;
        }
        let unused = head.pass_in(way, || self.duration() - self.engine.motion.span[0]);
        if way.is_past_start() {
            let cues = self.crossing(&self.cues);
            let (counts, is_whole) = (self.cursor.cross_to(&cues, &head), cues.span == WHOLE);
            let lap = (!is_whole && !counts.is_empty()).then(|| cues.in_span());
            let lap = lap.map(|lap| lap.start as u32..lap.end as u32);
            self.passed = Crossed { counts, backward, lap };
            if !head.is_over() {
                // Laps are counted afresh, so that the count can never run out.
                let (done, clock) = head.place();
                head = head.placed(0, clock);
                if done > 0 && !head.time().is_past_start() {
                    head.pass(Seconds::JUST_BEGUN);
                }
            }
        }
        // Past its end the motion gets time as it would alone, so a live track that has run dry does not fall behind.
        let runs_on = !backward && self.engine.motion.span == WHOLE && unused > Seconds::ZERO;
        // A step of zero leaves the motion just where a seek or a turn has put it.
        if way > Seconds::ZERO
            && !(runs_on && self.engine.head.left() == 0.0 && self.inner().arrived())
            || head.time().is_before_start()
            || !self.engine.head.time().is_past_start() && way.is_past_start()
        {
            self.engine.follow(head);
        } else {
            self.engine.set_head(head);
        }
        if runs_on {
            self.engine.motion.whole.advance(unused.get().into());
        }
        unused
    }

    /// Plays for `dt` of the host's seconds, and returns what is left of that.
    #[inline]
    fn play(&mut self, dt: Seconds) -> Seconds {
        if self.speed == 0.0 && !dt.is_before_start() {
            if dt == Seconds::INFINITY && !self.looping {
                self.skip();
            }
            return if self.arrived() { dt.get().into() } else { Seconds::ZERO };
        }
        // A finite step stays finite, or a loop would ignore it.
        let way = dt * self.speed.abs();
        let way = if way == Seconds::INFINITY && dt < way { f64::MAX.into() } else { way };
        let unused = self.travel(way);
        let untouched = unused == way && self.arrived();
        let unused = unused / self.speed.abs();
        Seconds::new(if untouched { dt.get() } else { min(unused.get(), dt.get()) })
            .having_skipped(unused.skipped())
    }
}

impl<M: Seek, K> Motion for Playback<M, K> {
    type Value = M::Value;

    origin_methods!(inner: engine.motion.whole, travel: engine.motion.whole);

    fn advance(&mut self, dt: Seconds) -> Seconds {
        let earlier = dt.is_rest_of_skip().then(|| self.passed.clone());
        self.passed.counts = 0..0;
        let unused = self.play(dt);
        if let Some(earlier) = earlier {
            self.passed.follow(earlier);
        }
        unused
    }

    #[inline]
    fn value(&self) -> M::Value {
        self.engine.motion.value()
    }

    fn arrived(&self) -> bool {
        self.engine.arrived() && self.loop_entry().is_none()
    }

    /// Its own laps count as a loop, as those of an endless motion do.
    fn only_loops_remain(&self) -> bool {
        match self.played_range() {
            _ if self.arrived() => true,
            [_, f64::INFINITY] => {
                !self.engine.backward
                    && self.position().reaches(self.duration().finite_part().get())
            }
            _ => self.looping && self.loop_entry().is_none_or(|entry| self.way_to(entry) <= 0.0),
        }
    }

    /// It counts the next cue as a change.
    fn idle(&self) -> Seconds {
        if self.speed == 0.0 {
            return Seconds::INFINITY;
        }
        let (cursor, position) = (self.cursor(), self.position());
        let next = match self.engine.backward {
            false => self.cues.get(cursor.behind()).map(|cue| Seconds::from(cue.0) - position),
            true => self.cues.iter().nth_back(cursor.behind()).map(|cue| position - cue.0),
        };
        let next = next.filter(|_| cursor.behind() < self.crossing(&self.cues).in_span().end);
        if self.engine.arrived() && self.loop_entry().is_some() {
            return Seconds::ZERO;
        }
        // On the seam of a loop, the playhead is a lap ahead of what is shown.
        let on_seam =
            !self.arrived() && self.engine.current_head().laps_and_rest().0 > cursor.lap.into();
        let idle = if on_seam { 0.0 } else { self.engine.idle().get() };
        Seconds::from(next.map_or(idle, |next| min(next.get(), idle))) / self.speed.abs()
    }
}

impl<T: Animatable, M: Seek + Kinematic<Value = T, Velocity = T::Velocity>, K> Kinematic
    for Playback<M, K>
{
    type Velocity = T::Velocity;

    fn velocity(&self) -> T::Velocity {
        scaled::<T>(self.inner().velocity(), self.engine.direction() * self.speed.abs())
    }
}
