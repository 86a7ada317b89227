//! The kinds of motion that a driver plays, each with what can be done with it.

use std::any::Any;
use std::sync::Arc;

use portamento::{
    Animatable, Animated, Ease, Motion, Playback, Retarget, Seconds, Seek, Tween, Warp,
};
use serde::{Deserialize, Serialize};

use super::playing::Playing;
use super::ways::Made;
use super::{Driver, Progress, Timeline, Visit};
use crate::curve::Curve;
use crate::field::Field;
use crate::field::pen::Pen;

/// What a field's value must be.
pub(crate) trait Value: Clone + PartialEq + Send + Sync + 'static {}

impl<T: Clone + PartialEq + Send + Sync + 'static> Value for T {}

pub(crate) trait Played<T: Value>: Send + Sync + 'static {
    /// The type by which [`Motions::get`](crate::Motions::get) finds it.
    type Motion: Motion<Value = T> + 'static;

    /// Whether [`advance`](Self::advance) is all that a frame needs of it.
    const IS_SELF_CONTAINED: bool = true;

    fn motion(&self) -> &Self::Motion;

    fn motion_mut(&mut self) -> &mut Self::Motion;

    #[inline]
    fn advance(&mut self, dt: Seconds) -> Seconds {
        self.motion_mut().advance(dt)
    }

    /// Steps it and gives its value, if it has a short way to do so and is sure not to arrive.
    #[inline]
    fn step_in_flight(&mut self, _dt: Seconds) -> Option<T> {
        None
    }

    /// Steps it, with the world at hand.
    fn play<O>(&mut self, _: &mut Pen<O, T>, _: &mut Visit<'_>, dt: Seconds) -> Progress {
        step(self, dt)
    }

    fn with_target(&mut self) -> Option<&mut dyn Retarget<Value = T>> {
        None
    }

    fn timeline(&self) -> Option<Timeline> {
        None
    }

    fn seek(&mut self, _time: f64) {}

    /// Takes where its leader is at the start or the end of a tick.
    fn watch_tick(&mut self, _read_leader: impl FnOnce(T) -> Option<T>, _is_end: bool) {}

    /// A driver of the same motion, which `is_shown` if its value counts as written.
    fn copy<O>(&self, _: Field<O, T>, _is_shown: bool) -> Option<Box<dyn Driver>> {
        None
    }

    fn save(&self, _is_shown: bool) -> Option<String> {
        None
    }
}

pub(super) fn step<T: Value>(played: &mut (impl Played<T> + ?Sized), dt: Seconds) -> Progress {
    let anew = !played.motion().arrived();
    let unused = if dt > Seconds::ZERO { played.advance(dt) } else { Seconds::ZERO };
    if played.motion().arrived() {
        Progress::Arrived { unused, anew }
    } else {
        Progress::Moving(unused)
    }
}

/// The methods that reach the motion in a field.
macro_rules! motion_in {
    ($field:tt: $motion:ty) => {
        type Motion = $motion;

        #[inline]
        fn motion(&self) -> &$motion {
            &self.$field
        }

        #[inline]
        fn motion_mut(&mut self) -> &mut $motion {
            &mut self.$field
        }
    };
}

/// The methods of a motion that has `Seek`.
macro_rules! sought_in {
    ($field:tt) => {
        fn timeline(&self) -> Option<Timeline> {
            Some(Timeline {
                elapsed: self.$field.elapsed().get(),
                duration: self.$field.duration().get(),
            })
        }

        fn seek(&mut self, time: f64) {
            self.$field.seek_to(time.into());
        }
    };
}

/// The methods of a kind whose `made` gives it as plain data.
macro_rules! copied_as_made {
    () => {
        fn copy<O>(&self, field: Field<O, T>, is_shown: bool) -> Option<Box<dyn Driver>> {
            Some(self.made()?.driver(field, is_shown))
        }

        fn save(&self, is_shown: bool) -> Option<String> {
            $crate::driver::ways::Kept::Made(self.made()?, is_shown).text()
        }
    };
}
pub(super) use {copied_as_made, motion_in};

/// A motion that can only be stepped.
pub(crate) struct Plain<M>(pub(crate) M);

impl<T: Value, M: Motion<Value = T> + Send + Sync + 'static> Played<T> for Plain<M> {
    motion_in!(0: M);
}

/// A motion that a function has made from its `start`, and can make again.
pub(crate) struct Remade<T, M, F> {
    motion: M,
    start: T,
    make: Arc<F>,
}

impl<T: Value, M, F: Fn(T) -> M> Remade<T, M, F> {
    pub(super) fn new(make: &Arc<F>, start: T) -> Self {
        Self { motion: make(start.clone()), start, make: make.clone() }
    }
}

impl<T: Value, M, F> Played<T> for Remade<T, M, F>
where
    M: Seek<Value = T> + Send + Sync + 'static,
    F: Fn(T) -> M + Send + Sync + 'static,
{
    motion_in!(motion: M);
    sought_in!(motion);

    fn copy<O>(&self, field: Field<O, T>, is_shown: bool) -> Option<Box<dyn Driver>> {
        let mut copy = Self::new(&self.make, self.start.clone());
        copy.motion.seek_to(self.motion.elapsed());
        Some(Playing::resumed(field, copy, is_shown))
    }
}

pub(crate) struct Tweening<T: Animatable, W>(pub(crate) Tween<T, W>);

impl<T: Animatable + Value, W: Warp + 'static> Tweening<T, W> {
    /// Only a tween on an `Ease` is plain data itself. One on another curve is made again, or if it has been turned in
    /// flight, set out afresh for the time that is left.
    fn made(&self) -> Option<Made<T>> {
        let tween = &self.0;
        if let Some(plain) = (tween as &dyn Any).downcast_ref::<Tween<T>>() {
            return Some(Made::Tween(plain.clone()));
        }
        let (start, target, duration) =
            (tween.sample(Seconds::BEFORE_START), tween.target(), tween.duration());
        let is_unturned = Tween::new(start, target, duration, |x: f64| tween.warp().at(x))
            .sample(tween.elapsed())
            == tween.value();
        let mut span = match is_unturned {
            true => Tween::new(start, target, duration, Ease::Linear),
            false => Tween::new(tween.value(), target, duration - tween.elapsed(), Ease::Linear),
        };
        span.seek(if is_unturned { tween.elapsed() } else { Seconds::ZERO });
        Some(Made::TweenOn(Curve::of(tween.warp())?, span))
    }
}

impl<T: Animatable + Value, W: Warp + Send + Sync + 'static> Played<T> for Tweening<T, W> {
    motion_in!(0: Tween<T, W>);
    sought_in!(0);
    copied_as_made!();

    #[inline]
    fn step_in_flight(&mut self, dt: Seconds) -> Option<T> {
        // An end is reported at most a tenth of this early.
        const CLEAR: f64 = 1e-3;
        (self.0.elapsed().get() + dt.get() + CLEAR < self.0.duration().get())
            .then(|| self.0.step(dt))
    }

    fn with_target(&mut self) -> Option<&mut dyn Retarget<Value = T>> {
        Some(&mut self.0)
    }
}

/// An `Animated` value, which has no timeline of its own, and so is sought by playing its move again.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Going<T: Animatable> {
    now: Animated<T>,
    /// As it was when it set out, and the time since; `None` if that is now.
    start: Option<(Box<Animated<T>>, f64)>,
}

impl<T: Animatable> Going<T> {
    pub(super) fn new(now: Animated<T>) -> Self {
        Self { now, start: None }
    }

    fn made(&self) -> Option<Made<T>> {
        Some(Made::Going(Box::new(self.clone())))
    }
}

/// How long a motion takes from now, or infinity if that is over an hour.
pub(super) fn time_to_arrive(mut motion: impl Motion) -> f64 {
    const HOUR: f64 = 3600.0;
    let unused = motion.advance(HOUR.into()).get();
    if motion.arrived() { HOUR - unused } else { f64::INFINITY }
}

impl<T: Animatable + Value> Played<T> for Going<T> {
    type Motion = Animated<T>;
    copied_as_made!();

    fn motion(&self) -> &Animated<T> {
        &self.now
    }

    /// Whatever is done with it starts a new move.
    fn motion_mut(&mut self) -> &mut Animated<T> {
        self.start = None;
        &mut self.now
    }

    fn advance(&mut self, dt: Seconds) -> Seconds {
        let (_, elapsed) = self.start.get_or_insert_with(|| (Box::new(self.now.clone()), 0.0));
        *elapsed = (*elapsed + dt.get()).min(f64::MAX);
        self.now.advance(dt)
    }

    fn with_target(&mut self) -> Option<&mut dyn Retarget<Value = T>> {
        Some(self.motion_mut())
    }

    fn timeline(&self) -> Option<Timeline> {
        let (start, elapsed) =
            self.start.as_ref().map_or((&self.now, 0.0), |(start, elapsed)| (start, *elapsed));
        let duration = time_to_arrive(start.clone());
        Some(Timeline { elapsed: if self.now.arrived() { duration } else { elapsed }, duration })
    }

    fn seek(&mut self, time: f64) {
        if let Some((start, elapsed)) = &mut self.start {
            (self.now, *elapsed) = ((**start).clone(), 0.0);
        }
        self.advance(time.into());
    }
}

/// A playback, whose cues are reported.
pub(crate) struct WithCues<M, K>(pub(crate) Playback<M, K>);

impl<T: Value, M, K> Played<T> for WithCues<M, K>
where
    M: Seek<Value = T> + Send + Sync + 'static,
    K: Clone + Send + Sync + 'static,
{
    motion_in!(0: Playback<M, K>);
    const IS_SELF_CONTAINED: bool = false;

    fn play<O>(&mut self, _: &mut Pen<O, T>, visit: &mut Visit<'_>, dt: Seconds) -> Progress {
        let anew = !self.0.arrived();
        // The first are those of a skip that a system has made. Any step forgets them.
        visit.outbox.cues(visit.host, self.0.passed(), true);
        let unused = self.0.advance(dt);
        if visit.outbox.cues(visit.host, self.0.passed(), dt == Seconds::INFINITY) {
            self.0.advance(Seconds::ZERO);
        }
        if self.0.arrived() { Progress::Arrived { unused, anew } } else { Progress::Moving(unused) }
    }

    fn timeline(&self) -> Option<Timeline> {
        Some(Timeline { elapsed: self.0.position().get(), duration: self.0.duration().get() })
    }

    fn seek(&mut self, time: f64) {
        self.0.seek(time);
    }
}
