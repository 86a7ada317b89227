//! The velocity that an animation takes over from the one that it replaces.

use portamento::{Animatable, Animated, Ease, Error, Kinematic, Transition, Translation, Tween};

use super::Driver;
use super::known::kinematic;

/// The animation that is being replaced.
pub(crate) struct Before<'a> {
    pub(crate) driver: &'a mut dyn Driver,
    /// How many of its seconds pass in one of the new animation's; negative if it plays backward.
    pub(crate) pace: f64,
}

/// The distance between two values, as motions count it.
pub(crate) fn distance<T: Animatable>(a: T, b: T) -> f64 {
    Translation::try_new(a, b, 1.0).map_or(f64::INFINITY, |way| way.distance())
}

impl Before<'_> {
    /// Its motion, if that is an `M` and runs at the new animation's pace.
    pub(crate) fn motion<M: 'static>(&self) -> Option<&M> {
        self.driver.motion().filter(|_| self.pace == 1.0)?.downcast_ref()
    }

    /// A straight move from the field's `value` at the velocity that the motion shows over its next moments.
    ///
    /// It is about to be dropped, so it can be stepped on, which is more exact than its last two frames are. A jump
    /// can spoil one of two steps, but not both.
    fn tangent<T: Animatable + 'static>(self, value: T) -> Option<Tween<T>> {
        const STEP: f64 = 1.0 / 512.0;
        let mut values = None::<[T; 3]>;
        self.driver.look_ahead(STEP * self.pace, &mut values);
        let [now, next, last] = values?;
        let (from, to) = if distance(now, next) <= 2.0 * distance(next, last) {
            (now, next)
        } else {
            (next, last)
        };
        let mut tangent = Tween::try_new(from, to, STEP, Ease::Linear).ok()?;
        portamento::Retarget::shift_to(&mut tangent, value);
        Some(tangent)
    }
}

/// Gives `start` a motion with the field's `value` and velocity.
pub(crate) fn take_over<T: Animatable + 'static, R>(
    value: T,
    before: Option<Before<'_>>,
    start: impl FnOnce(&dyn Kinematic<Value = T, Velocity = T::Velocity>) -> R,
) -> Result<R, Error> {
    let resting = Animated::try_new(value, Transition::INSTANT)?;
    let exact =
        before.as_ref().filter(|it| it.pace == 1.0).and_then(|it| kinematic(it.driver.motion()?));
    if let Some(motion) = exact {
        return Ok(start(motion));
    }
    Ok(match before.and_then(|before| before.tangent(value)) {
        Some(tangent) => start(&tangent),
        None => start(&resting),
    })
}
