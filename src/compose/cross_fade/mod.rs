pub(crate) mod fade_out;
mod interrupt;
pub(crate) mod resumed;
pub(crate) mod winding;

use core::fmt;

use fade_out::FadeOut;
use resumed::Resumed;
use winding::{Winding, looks_in};

use super::engine::side_by_side::SideBySide;
use super::engine::{SeekTiming, Timing};
use crate::base::error::{Error, or_panic};
use crate::base::time::{Playhead, Seconds};
use crate::ease::curve::Ease;
use crate::traits::{Kinematic, Motion, Seek, Warp};
use crate::value::mix::mix_along;
use crate::value::{Animatable, Vector, turned};

/// The longest step in which two angles are taken to turn by less than half a turn each. A longer one
/// that ends within the fade is taken in parts.
const LONGEST_STEP: f64 = 0.25;

/// A blend from one running motion to another, along the cosine ease: from a walk cycle to a run, or from
/// one camera to the next. Both go on playing during the fade, and either may be a loop. After the fade, only
/// the second is stepped.
///
/// Its timeline starts when it is made, with each motion where it then is. It has arrived when the fade is
/// over and the second motion has arrived. Angles and rotations set out the short way, and keep to that way
/// round if they pass opposite each other.
///
/// For a state machine, in which one fade interrupts another, start with [`playing`](Self::playing) and call
/// [`fade_to`](Self::fade_to).
///
/// ```
/// # use portamento::{CrossFade, prelude::*};
/// let walk = Tween::cosine(0.0, 1.0, 0.5).yoyo().forever();
/// let run = Tween::cosine(0.0, 3.0, 0.25).yoyo().forever();
/// let mut stride = CrossFade::new(walk, run, 0.5);
/// assert_eq!(stride.step(0.25), 1.75);
/// stride.step(0.25);
/// assert!(stride.is_faded());
/// let run = stride.into_parts().1;
/// ```
#[derive(Clone, PartialEq)]
#[must_use]
pub struct CrossFade<A, B> {
    engine: SideBySide<(FadeOut<A>, Resumed<B>)>,
    pub(crate) winding: Winding,
}

impl<T: Animatable, A: Motion<Value = T>, B: Motion<Value = T>> CrossFade<A, B> {
    /// Fades from `from` to `to` in `duration`. Each plays on from where it is.
    ///
    /// # Panics
    ///
    /// Where [`try_new`](Self::try_new) gives an error.
    #[track_caller]
    pub fn new(from: A, to: B, duration: impl Into<Seconds>) -> Self {
        or_panic(Self::try_new(from, to, duration))
    }

    /// Creates a cross-fade, or returns an error where [`new`](Self::new) would panic.
    ///
    /// # Errors
    ///
    /// If `duration` is negative or not finite.
    pub fn try_new(from: A, to: B, duration: impl Into<Seconds>) -> Result<Self, Error> {
        let head = Playhead::once(duration.into().checked("duration")?);
        let fade = FadeOut { from: Resumed::new(from), head };
        Ok(Self::of(fade, Resumed::new(to), Winding::SHORT_WAY))
    }

    fn values(&self) -> [T; 2] {
        [self.fade().from.value(), self.second().value()]
    }

    /// Steps both motions, and follows the gap between their angles.
    fn advance_round(&mut self, dt: Seconds) -> Seconds {
        let before = self.values();
        let unused = self.engine.advance(dt);
        self.winding = self.winding.after(before, self.values());
        unused
    }
}

impl<A, B> CrossFade<A, B> {
    pub(crate) fn of(fade: FadeOut<A>, second: Resumed<B>, winding: Winding) -> Self {
        Self { engine: SideBySide((fade, second)), winding }
    }

    pub(crate) fn fade(&self) -> &FadeOut<A> {
        &self.engine.parts().0
    }

    pub(crate) fn second(&self) -> &Resumed<B> {
        &self.engine.parts().1
    }

    /// Whether the fade is over, so that only the second motion shows.
    #[must_use]
    pub fn is_faded(&self) -> bool {
        self.fade().head.arrived()
    }

    /// The motion that fades out, and the one that fades in.
    pub fn parts(&self) -> (&A, &B) {
        (&self.fade().from.motion, &self.second().motion)
    }

    /// The two motions, to change them in flight.
    pub fn parts_mut(&mut self) -> (&mut A, &mut B) {
        let (fade, second) = self.engine.parts_mut();
        (fade.from.motion_mut(), second.motion_mut())
    }

    /// Unwraps the two motions, where they are now. The first has played no further than the fade's end.
    pub fn into_parts(self) -> (A, B) {
        let (fade, second) = self.engine.into_parts();
        (fade.from.motion, second.motion)
    }
}

impl<T: Animatable, A: Motion<Value = T>, B: Motion<Value = T>> Motion for CrossFade<A, B> {
    type Value = T;

    #[inline]
    fn advance(&mut self, dt: Seconds) -> Seconds {
        if !T::GOES_ROUND || dt.get() >= self.fade().head.left() {
            return self.engine.advance(dt);
        }
        if dt.get() <= LONGEST_STEP {
            return self.advance_round(dt);
        }
        let looks = looks_in(dt.get());
        let part = dt.with_number(dt.get() / f64::from(looks));
        (0..looks).map(|_| self.advance_round(part)).sum()
    }

    fn move_origin(&mut self, from: T, to: T) -> bool {
        let (fade, second) = self.engine.parts_mut();
        super::move_both_origins((&mut fade.from.motion, &mut second.motion), from, to)
    }

    fn value(&self) -> T {
        if self.is_faded() {
            return self.second().value();
        }
        let values @ [from, to] = self.values();
        mix_along(from, to, self.winding.gap(values), self.fade().value())
    }

    #[inline]
    fn arrived(&self) -> bool {
        self.engine.arrived()
    }

    fn only_loops_remain(&self) -> bool {
        self.engine.only_loops_remain()
    }

    fn idle(&self) -> Seconds {
        self.engine.idle()
    }
}

impl<T: Animatable, A, B> Kinematic for CrossFade<A, B>
where
    A: Kinematic<Value = T, Velocity = T::Velocity>,
    B: Kinematic<Value = T, Velocity = T::Velocity>,
{
    type Velocity = T::Velocity;

    /// The value is the first, moved by `weight` times the `gap` to the second, and all three change.
    fn velocity(&self) -> T::Velocity {
        let (from, to, fading) = (&self.fade().from, self.second(), self.fade());
        if self.is_faded() {
            return to.velocity();
        }
        let (gap, weight) = (self.winding.gap(self.values()), fading.value());
        let [first, second] = [from.velocity(), to.velocity()].map(T::from_velocity);
        let widening = T::offset_rate(gap, second.minus(turned::<T>(gap, first)));
        let fading = Ease::Cosine.slope(fading.head.value()) / fading.head.lap_length();
        let own = T::value_rate(gap.times(weight), gap.times(fading).plus(widening.times(weight)));
        T::to_velocity(own.plus(turned::<T>(gap.times(weight), first)))
    }
}

impl<T: Animatable, A: Seek<Value = T>, B: Seek<Value = T>> CrossFade<A, B> {
    fn values_at(&self, time: Seconds) -> [T; 2] {
        [self.fade().from.sample_at(time), self.second().sample_at(time)]
    }

    /// The winding at a `time` within the fade: followed on from now, or from the start if that time has passed.
    fn winding_at(&self, time: Seconds) -> Winding {
        if !T::GOES_ROUND || time.get() == 0.0 {
            return Winding::SHORT_WAY;
        }
        let (start, mut winding, mut before) = match self.fade().head.position() {
            now if now <= time.get() => (now, self.winding, self.values()),
            _ => (0.0, Winding::SHORT_WAY, self.values_at(Seconds::ZERO)),
        };
        let (stretch, looks) = (time.get() - start, looks_in(time.get() - start));
        for look in 1..=looks {
            let values =
                self.values_at(time - stretch * f64::from(looks - look) / f64::from(looks));
            (winding, before) = (winding.after(before, values), values);
        }
        winding
    }
}

impl<T: Animatable, A: Seek<Value = T>, B: Seek<Value = T>> Seek for CrossFade<A, B> {
    fn duration(&self) -> Seconds {
        self.engine.duration()
    }

    fn elapsed(&self) -> Seconds {
        self.engine.elapsed()
    }

    fn sample_at(&self, time: Seconds) -> T {
        if self.fade().head.at(time).arrived() {
            return self.second().sample_at(self.engine.part_times(time)(self.engine.parts(), 1));
        }
        let values @ [from, to] = self.values_at(time);
        mix_along(from, to, self.winding_at(time).gap(values), self.fade().sample_at(time))
    }

    fn seek_to(&mut self, time: Seconds) {
        if !self.fade().head.at(time).arrived() {
            self.winding = self.winding_at(time);
        }
        self.engine.seek_to(time);
    }

    fn idle_backward(&self) -> Seconds {
        self.engine.idle_backward()
    }
}

impl<A: fmt::Debug, B: fmt::Debug> fmt::Debug for CrossFade<A, B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("CrossFade")
            .field("from", self.parts().0)
            .field("to", self.parts().1)
            .field("fade", &self.fade().head)
            .finish()
    }
}
