//! Changing keys, as an editor does.

use super::Keyframes;
use super::columns::Key;
use super::list::Keys;
use crate::base::time::Seconds;
use crate::compose::macros::shift_to_method;
use crate::ease::curve::Ease;
use crate::traits::{Motion, Seek};
use crate::value::{Animatable, checked_rate};

/// Editing. A key is named by its index in [`keys`](Self::keys). The track keeps its time, unless it now ends before that, and
/// shows the changed keys at once, which [`push`](Self::push) never does. A bad index, a negative time or a number
/// that is not finite is refused, and nothing changes.
impl<T: Animatable> Keyframes<T> {
    /// Adds a key, after any others at that time, and returns its index. It has the ease of the key before it. In a
    /// [Hermite](Self::hermite) segment it gets the velocity that is there, so a key on the curve keeps the shape.
    pub fn insert_key(&mut self, time: impl Into<Seconds>, value: T) -> Option<usize> {
        let time = fit(time.into(), value)?;
        let index = self.keys.partition(|key| key <= time);
        let mut key = Key::new(time, value, Ease::Linear);
        if let Some(before) = index.checked_sub(1) {
            key.ease = self.ease(before).clone();
            key.velocities = self.hermite_velocity(before, time).map(|velocity| [velocity; 2]);
        }
        self.edit(|keys| keys.insert(index, key));
        Some(index)
    }

    /// The velocity at `time` in the segment from the key at `index`, if given velocities shape that segment.
    fn hermite_velocity(&self, index: usize, time: f64) -> Option<T::Offset> {
        let (length, _) = self.chord(index)?;
        self.keys.velocities(index).or(self.keys.velocities(index + 1))?;
        self.cubic(index).map(|_| self.rate_in(index, (time - self.keys.time(index)) / length))
    }

    /// Moves a key to another time and value, with its ease and its velocities, and returns its new index. It passes a key
    /// at the same time only by going beyond it.
    pub fn set_key(&mut self, index: usize, time: impl Into<Seconds>, value: T) -> Option<usize> {
        let (time, old) =
            (time.into(), (index < self.keys.count()).then(|| self.keys.time(index))?);
        // A key that is before time 0 may stay there.
        let time = if time.signed() == old {
            T::fault(value).is_none().then_some(old)
        } else {
            fit(time, value)
        }?;
        let (key, mut place) = (Key { time, value, ..self.keys.key(index) }, index);
        self.edit(|keys| {
            keys.remove(index);
            // Among keys at the same time, it stays as near to its place as it can.
            place =
                index.clamp(keys.partition(|key| key < time), keys.partition(|key| key <= time));
            keys.insert(place, key);
        });
        Some(place)
    }

    /// Changes the ease that leads from a key to the next. Any but `Linear` shapes that segment in place of its velocities.
    pub fn set_ease(&mut self, index: usize, ease: Ease) -> bool {
        (index < self.keys.count())
            .then(|| self.edit(|keys| keys.reshape(index, |key| key.ease = ease)))
            .is_some()
    }

    /// Gives a key the velocities with which it is reached and left, or takes them away. A segment with a linear ease is a
    /// [Hermite](Self::hermite) cubic if both its keys have them. They must be finite: to hold a value, as Unity's infinite
    /// tangent does, set the ease to [`Ease::StepEnd`].
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut toss = Keyframes::new([(0.0, 0.0), (2.0, 0.0)])?;
    /// assert!(toss.set_velocities(0, Some((0.0, 10.0))) && toss.set_velocities(1, Some((-10.0, 0.0))));
    /// assert_eq!(toss.sample(1.0), 5.0);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn set_velocities(
        &mut self,
        index: usize,
        velocities: Option<(T::Velocity, T::Velocity)>,
    ) -> bool {
        let rate = |velocity: T::Velocity| checked_rate::<T>("velocity", velocity).ok();
        let pair =
            velocities.and_then(|(arriving, leaving)| Some([rate(arriving)?, rate(leaving)?]));
        let fit = index < self.keys.count() && pair.is_some() == velocities.is_some();
        fit.then(|| self.edit(|keys| keys.reshape(index, |key| key.velocities = pair))).is_some()
    }

    /// Removes a key, unless it is the only one.
    pub fn remove_key(&mut self, index: usize) -> bool {
        (index < self.keys.count() && self.keys.count() > 1)
            .then(|| self.edit(|keys| keys.remove(index)))
            .is_some()
    }

    shift_to_method!(T);

    fn edit(&mut self, change: impl FnOnce(&mut super::OwnedKeys<T>)) {
        let now = self.now();
        self.keys.correction = None;
        change(&mut self.keys);
        self.lay_head(now);
        if now == Seconds::ZERO && now.is_past_start() {
            // It had no length, and so was over at once. Now it is at its start.
            self.seek_to(Seconds::ZERO);
        }
    }
}

/// The time of a key, if both that and its value are fit.
fn fit<T: Animatable>(time: Seconds, value: T) -> Option<f64> {
    time.checked("time").ok().filter(|_| T::fault(value).is_none())
}
