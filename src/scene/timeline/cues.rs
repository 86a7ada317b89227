//! A timeline's named cues, and when those of a nested timeline are crossed.

use alloc::string::String;
use alloc::vec::Vec;

use super::Timeline;
use crate::base::error::or_panic;
use crate::base::math::{clamp, max, min};
use crate::base::time::Seconds;
use crate::base::time::tolerance::{CLEAR_OF_ANY_END, same_sums};
use crate::scene::playback::Playback;
use crate::traits::Seek;

/// The most stretches of a nested clock in which cues are looked for. A loop has one to a lap.
const MOST_STRETCHES: usize = 10_000;

impl Timeline {
    /// Adds a cue, which a playback from [`play`](Self::play) reports by its `name`. The timeline lasts at least until then.
    ///
    /// # Panics
    ///
    /// If `at` is negative or not finite.
    ///
    /// ```
    /// # use portamento::{Timeline, prelude::*};
    /// let mut scene = Timeline::new();
    /// scene.add_cue(2.0, "bell");
    /// assert_eq!(scene.duration().get(), 2.0);
    /// ```
    #[track_caller]
    pub fn add_cue(&mut self, at: impl Into<Seconds>, name: impl Into<String>) {
        let time = or_panic(at.into().checked("at"));
        alloc::sync::Arc::make_mut(&mut self.contents).cues.push((time, name.into()));
        self.last_until(time);
    }

    /// A playback of the timeline from its start, with its cues and those of all that is nested in it.
    /// [`Playback::new`] has none of those.
    ///
    /// ```
    /// # use portamento::{Timeline, prelude::*};
    /// let (mut knock, mut scene) = (Timeline::new(), Timeline::new());
    /// knock.add_cue(0.5, "knock");
    /// scene.add(10.0, knock);
    /// let mut play = scene.play();
    /// play.step(10.5);
    /// assert!(play.passed().eq(["knock"]));
    /// ```
    #[inline]
    pub fn play(&self) -> Playback<Self, String> {
        let mut timeline = self.clone();
        timeline.seek(Seconds::ZERO);
        Playback::new(timeline).with_sorted_cues(self.sorted_cues().into())
    }

    /// The cues up to the timeline's end, in order of time.
    #[inline]
    pub(crate) fn sorted_cues(&self) -> Vec<(f64, String)> {
        let end = *self.duration().same_moments().end();
        let mut cues =
            Vec::from_iter(self.contents.cues.iter().filter(|cue| cue.0 <= end).cloned());
        cues.sort_by(|a, b| a.0.total_cmp(&b.0));
        cues
    }
}

/// The times at which a nested `clock` crosses each of `cues`, which are in order of the clock's value.
pub(super) fn crossings(
    clock: &mut impl Seek<Value = Seconds>,
    cues: &[(f64, String)],
) -> Vec<(f64, String)> {
    let Some(&(last_cue, _)) = cues.last() else { return Vec::new() };
    let (end, near) = (
        clock.duration().get(),
        *Seconds::new(max(last_cue, 1.0)).same_moments().end() - max(last_cue, 1.0),
    );
    let (mut found, mut start, mut ended_on) = (Vec::new(), 0.0, f64::NAN);
    for _ in 0..MOST_STRETCHES {
        clock.seek(Seconds::JUST_BEGUN + start);
        // A clock that cannot tell where it turns is taken in short stretches, and an endless stretch in parts.
        let length = match clock.idle().get() {
            0.0 if end < f64::INFINITY => end / 1024.0,
            0.0 => 1.0 / 16.0,
            f64::INFINITY => max(start, 1.0),
            idle => idle,
        };
        let stretch = Stretch { clock: &*clock, start, end: min(start + length, end), near };
        let [from, to] = [stretch.start, stretch.end].map(|time| stretch.value(time));
        let first = cues.partition_point(|cue| cue.0 < min(from, to) - near);
        let crossed = cues[first..].iter().take_while(|cue| cue.0 <= max(from, to) + near);
        // A cue at which the clock turns, or only goes on, has been crossed by the stretch before.
        let is_joined = (from - ended_on).abs() <= near;
        let crossed = crossed.filter(|cue| !is_joined || (cue.0 - from).abs() > near);
        let count = found.len();
        found.extend(
            crossed.map(|(value, name)| (stretch.time_of(*value, to < from), name.clone())),
        );
        if to < from {
            found[count..].reverse();
        }
        (start, ended_on) = (stretch.end, to);
        if start >= *same_sums(min(end, 1e12)).start() {
            break;
        }
    }
    found
}

/// A time in which a clock runs only one way, with no jump.
struct Stretch<'a, C> {
    clock: &'a C,
    start: f64,
    end: f64,
    /// Values of the clock that are this near count as the same.
    near: f64,
}

impl<C: Seek<Value = Seconds>> Stretch<'_, C> {
    /// The clock's value, which is just below 0 while it waits. The end of a lap shows the start of the next, so the
    /// last moments are taken from the line through those before.
    fn value(&self, time: f64) -> f64 {
        let sample = |time: f64| match self.clock.sample(Seconds::JUST_BEGUN + time) {
            value if value.is_before_start() => -2.0 * self.near,
            value => value.get(),
        };
        let gap = min(CLEAR_OF_ANY_END, (self.end - self.start) / 4.0);
        let clear = self.end - gap;
        if time <= clear {
            sample(time)
        } else {
            sample(clear) + (sample(clear) - sample(clear - gap)) * ((time - clear) / gap)
        }
    }

    /// When the clock comes to `value`.
    fn time_of(&self, value: f64, is_backward: bool) -> f64 {
        // Most clocks run evenly, and then a line gives the time without a search.
        let middle = self.start.midpoint(self.end);
        let [first, halfway] = [self.start, middle].map(|time| self.value(time));
        let guess = self.start + (value - first) * ((middle - self.start) / (halfway - first));
        let guess = clamp(guess, self.start, self.end);
        if (self.value(guess) - value).abs() <= 0.01 * self.near {
            return guess;
        }
        let halve = |[early, late]: [f64; 2], _| match (early.midpoint(late), is_backward) {
            (middle, true) if self.value(middle) > value => [middle, late],
            (middle, false) if self.value(middle) < value => [middle, late],
            (middle, _) => [early, middle],
        };
        (0..f64::MANTISSA_DIGITS).fold([self.start, self.end], halve)[1]
    }
}
