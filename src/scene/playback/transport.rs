//! What moves a playback: time, its speed, seeks and skips.

use super::Playback;
use super::cursor::Cursor;
use crate::base::math::{fmod, min};
use crate::base::playhead::Playhead;
use crate::base::seconds::Seconds;
use crate::compose::engine::Timing;
use crate::compose::scaled;
use crate::traits::{Kinematic, Motion, Seek};
use crate::value::Animatable;

impl<M: Seek, K> Playback<M, K> {
    /// Changes the playback's speed from now on: 0 pauses, and a negative one plays backward. One that is not
    /// finite is refused with `false`.
    ///
    /// ```
    /// # use portamento::{Playback, prelude::*};
    /// let mut play = Playback::new(Tween::cosine(0.0, 1.0, 1.0));
    /// play.step(0.5);
    /// assert!(play.set_speed(0.0));
    /// assert_eq!(play.step(60.0), 0.5);
    /// ```
    pub fn set_speed(&mut self, speed: f64) -> bool {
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
    ///
    /// ```
    /// # use portamento::{Playback, prelude::*};
    /// let mut spinner = Playback::new(Tween::cosine(0.0, 1.0, 1.0)).looping();
    /// spinner.step(7.5);
    /// spinner.set_looping(false);
    /// assert_eq!((spinner.step(0.5), spinner.arrived()), (1.0, true));
    /// ```
    pub fn set_looping(&mut self, looping: bool) {
        if looping != self.looping {
            self.catch_up();
            self.looping = looping;
            self.lay_head();
        }
    }

    /// Goes to `time` in the motion's own time, in silence, also while paused. In a loop, a time beyond
    /// the end comes round.
    ///
    /// ```
    /// # use portamento::{Playback, prelude::*};
    /// let mut play = Playback::new(Translation::new(0.0, 9.0, 2.0));
    /// play.set_speed(0.0);
    /// play.seek(3.0);
    /// assert_eq!(play.value(), 6.0);
    /// ```
    pub fn seek(&mut self, time: impl Into<Seconds>) {
        let (mut time, end) = (time.into(), self.duration());
        if time == Seconds::INFINITY && end == time {
            time = self.position();
        } else if self.looping && time > end && time < Seconds::INFINITY {
            time = fmod(time.get(), end.get()).into();
        }
        self.place(time);
        self.cursor = match time > end {
            true if !self.engine.backward => {
                Cursor { behind: self.cues.len(), ..Cursor::default() }
            }
            _ => Cursor::sought(&self.cues, self.position().get(), self.engine.backward),
        };
        self.passed.0 = 0..0;
    }

    /// Goes to the end at once, whatever its speed, and passes all the cues that remain. A loop ends with
    /// its present lap. If the motion has no end, nothing happens.
    ///
    /// ```
    /// # use portamento::{Playback, prelude::*};
    /// let mut play = Playback::new(Tween::cosine(0.0, 1.0, 9.0)).with_cues([(5.0, "key given")])?;
    /// play.set_speed(0.0);
    /// play.skip();
    /// assert!(play.arrived() && play.passed().eq(&["key given"]));
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn skip(&mut self) {
        self.passed.0 = 0..0;
        if self.duration() < Seconds::INFINITY {
            self.set_looping(false);
            self.head_toward(false);
            self.travel(Seconds::INFINITY);
            self.set_speed(self.speed);
        }
    }

    /// Puts the motion at `time`, and the playhead with it.
    pub(super) fn place(&mut self, time: Seconds) {
        let start = if self.engine.backward && time == Seconds::ZERO && !self.looping {
            Seconds::BEFORE_START
        } else {
            time
        };
        let margin = if self.looping { self.engine.head.lap_margin() } else { start.margin() };
        self.engine.motion.seek_to(start.with_margin(margin));
        self.lay_head();
    }

    /// Makes a new playhead from where the motion is, with the cursor in its first lap.
    fn lay_head(&mut self) {
        if self.engine.is_stalled() {
            return;
        }
        let laps = self.looping && self.duration() < Seconds::INFINITY;
        let waiting = self.engine.head.time().is_before_start();
        let head = Playhead::looping(f64::INFINITY, (!laps).then_some(1));
        self.engine.set_head(if waiting { head.at(Seconds::BEFORE_START) } else { head });
        self.engine.set_head(self.engine.head_at(self.position().get(), 0, self.engine.backward));
        self.cursor.lap = 0;
    }

    /// Takes in a change that was made through `inner_mut`.
    pub(crate) fn catch_up(&mut self) {
        if self.engine.is_changed() {
            self.cursor = self.cursor();
            self.lay_head();
        }
    }

    /// The cursor, as it is once a change of the motion has been taken in.
    pub(crate) fn cursor(&self) -> Cursor {
        let sought = || Cursor::sought(&self.cues, self.position().get(), self.engine.backward);
        if self.engine.is_changed() { sought() } else { self.cursor }
    }

    fn head_toward(&mut self, backward: bool) {
        if backward == self.engine.backward {
            return;
        }
        self.catch_up();
        self.engine.backward = backward;
        self.lay_head();
        self.cursor = match self.cursor.sought {
            true => Cursor::sought(&self.cues, self.position().get(), backward),
            false => Cursor { behind: self.cues.len() - self.cursor.behind, ..self.cursor },
        };
    }

    /// Moves on by `way`, in the motion's time, and returns what is left of that.
    fn travel(&mut self, way: Seconds) -> Seconds {
        self.catch_up();
        let (mut head, backward) = (self.engine.head, self.engine.backward);
        if way == Seconds::INFINITY && head.total() == f64::INFINITY || self.engine.is_stalled() {
            return Seconds::ZERO;
        }
        let unused = head.pass(way).0;
        if way.is_past_start() {
            let reached = Cursor::reached(&self.cues, &head, backward);
            self.passed = (self.cursor.cross(reached, self.cues.len()), backward);
            if !head.is_over() {
                // Laps are counted afresh, so that the count can never run out.
                let (done, clock) = head.place();
                (head, self.cursor.lap) = (head.placed(0, clock), self.cursor.lap - done);
            }
        }
        // A step of zero leaves the motion just where a seek or a turn has put it.
        if way > Seconds::ZERO
            || head.time().is_before_start()
            || !self.engine.head.time().is_past_start() && way.is_past_start()
        {
            self.engine.follow(head);
        } else {
            self.engine.set_head(head);
        }
        unused
    }
}

impl<M: Seek, K> Motion for Playback<M, K> {
    type Value = M::Value;

    fn advance(&mut self, dt: Seconds) -> Seconds {
        self.passed.0 = 0..0;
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
        if untouched { dt.get() } else { min((unused / self.speed.abs()).get(), dt.get()) }.into()
    }

    #[inline]
    fn value(&self) -> M::Value {
        self.engine.motion.value()
    }

    fn arrived(&self) -> bool {
        self.engine.arrived()
    }

    /// It counts the next cue as a change.
    fn idle(&self) -> Seconds {
        if self.speed == 0.0 {
            return Seconds::INFINITY;
        }
        let (cursor, position) = (self.cursor(), self.position());
        let next = match self.engine.backward {
            false => self.cues.get(cursor.behind).map(|cue| Seconds::from(cue.0) - position),
            true => self.cues.iter().nth_back(cursor.behind).map(|cue| position - cue.0),
        };
        // On the seam of a loop, the playhead is a lap ahead of what is shown.
        let on_seam = !self.arrived() && self.engine.head().laps_and_rest().0 > cursor.lap;
        let idle = if on_seam { 0.0 } else { self.engine.idle().get() };
        Seconds::from(next.map_or(idle, |next| min(next.get(), idle))) / self.speed.abs()
    }
}

impl<T: Animatable, M: Seek + Kinematic<Value = T, Velocity = T::Velocity>, K> Kinematic
    for Playback<M, K>
{
    type Velocity = T::Velocity;

    fn velocity(&self) -> T::Velocity {
        scaled::<T>(self.engine.motion.velocity(), self.engine.direction() * self.speed.abs())
    }
}
