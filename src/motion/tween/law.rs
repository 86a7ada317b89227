//! Where a tween is at any time.

use super::blend::{Blend, Lag, finite_or_zero};
use super::pace::Pace;
use crate::base::error::Error;
use crate::base::math::min;
use crate::base::time::Seconds;
use crate::ease::curve::Ease;
use crate::motion::law::{ALWAYS, Law, Start};
use crate::traits::Warp;
use crate::value::Vector;
use crate::value::leg::{MOST_SPANS, Place};

/// A duration for a move over `span`. One that goes nowhere may have NaN, which is its distance over a speed of zero.
pub(crate) fn checked_duration<V: Vector>(duration: Seconds, span: V) -> Result<f64, Error> {
    if duration.signed().is_nan() && span == V::ZERO {
        Ok(0.0)
    } else {
        duration.checked("duration")
    }
}

#[derive(Clone, Debug, PartialEq)]
#[repr(C)]
pub(crate) struct Warped<V, W> {
    pub(crate) duration: f64,
    /// 1 over that.
    per_second: f64,
    pub(crate) warp: W,
    pub(crate) blend: Option<Blend<V>>,
    pub(crate) lag: Option<Lag<V>>,
    /// What the duration and the warp follow from, if they are chosen anew for each move.
    pub(crate) pace: Option<Pace>,
}

impl<V: Vector, W: Warp> Warped<V, W> {
    #[cfg(feature = "serde")]
    pub(crate) fn new(duration: Seconds, warp: W) -> Result<Self, Error> {
        Ok(Self::plain(duration.checked("duration")?, warp))
    }

    #[inline]
    pub(crate) fn plain(duration: f64, warp: W) -> Self {
        Self { duration, per_second: 1.0 / duration, warp, blend: None, lag: None, pace: None }
    }

    /// The plain law of the same duration along another curve.
    #[inline]
    pub(crate) fn along<'a>(&self, warp: &'a Ease) -> Warped<V, &'a Ease> {
        Warped { per_second: self.per_second, ..Warped::plain(self.duration, warp) }
    }

    #[inline]
    pub(super) fn set_duration(&mut self, duration: f64) {
        (self.duration, self.per_second) = (duration, 1.0 / duration);
    }

    /// The duration and the warp for a move over `span` from `velocity`, if it has a pace to keep to.
    pub(super) fn paced(&self, span: V, velocity: impl FnOnce() -> V) -> Option<(f64, W)> {
        let (duration, ease) = self.warp.as_ease().and(self.pace)?.plan(span, velocity());
        Some((duration, W::from_ease(ease)?))
    }

    #[inline]
    pub(super) fn is_plain(&self) -> bool {
        self.blend.is_none() && self.lag.is_none()
    }

    /// The parts of the way that are gone and left at `x`, in line, if its curve is a named one.
    #[inline(always)]
    fn by_tag(&self, x: f64) -> Option<(f64, f64)> {
        self.warp.as_ease()?.gone_and_left_by_tag(x)
    }

    /// The place and the velocity of a tween that has been interrupted, where its curve has `slope`.
    #[inline(never)]
    fn bent(&self, span: V, t: f64, slope: f64) -> (Place<V>, V) {
        let x = t / self.duration;
        let (curve, curve_left) = self.warp.gone_and_left(x);
        let unfaded = (V::ZERO.each(|_| 1.0), V::ZERO);
        let (fade, fading) = self.blend.as_ref().and_then(|blend| blend.fade(x)).unwrap_or(unfaded);
        let gone = fade.times(curve);
        let left = fade.zip(gone, |fade, gone| if fade == 1.0 { curve_left } else { 1.0 - gone });
        let rate = fade.times(slope).plus(fading.times(curve)).over(self.duration);
        let mut place = Place { gone: span.scaled(gone), left: span.scaled(left) };
        let mut velocity = span.scaled(rate);
        let mut add =
            |offset: V, more: V| (place, velocity) = (place.shifted(offset), velocity.plus(more));
        if let Some(blend) = &self.blend {
            // Only an `Ease` is a cruise. Saying so spares the flash of a tween on a function.
            let (offset, more) = match self.warp.as_ease().is_some() && blend.onset.is_cruise {
                true => blend.carried_on_cruise(t, left, rate),
                false => blend.carried(t, left, rate),
            };
            add(offset, more);
        }
        if let Some((lag, growth)) = self.lag.map(|lag| lag.at(x)) {
            add(lag.scaled(gone), lag.scaled(rate).plus(growth.scaled(gone.over(self.duration))));
        }
        (place, velocity)
    }
}

impl<V: Vector, W: Warp> Law<V> for Warped<V, W> {
    const IS_STRAIGHT: bool = true;

    #[inline(always)]
    fn place(&self, span: V, t: f64) -> Place<V> {
        if !self.is_plain() {
            return self.bent(span, t, 0.0).0;
        }
        let (gone, left) = self.warp.gone_and_left(t / self.duration);
        Place::along(span, gone, left)
    }

    #[inline]
    fn is_routine(&self) -> bool {
        self.is_plain() && !self.warp.as_ease().is_some_and(Ease::can_jump)
    }

    #[inline(always)]
    fn routine_place(&self, span: V, t: f64) -> Place<V> {
        let x = t / self.duration;
        let (gone, left) = self.by_tag(x).unwrap_or_else(|| self.warp.gone_and_left(x));
        Place::along(span, gone, left)
    }

    #[inline(always)]
    fn straight_way(&self, span: V, t: f64) -> Option<V> {
        let x = t * self.per_second;
        let y = match self.by_tag(x) {
            Some((gone, _)) => gone,
            None => Some(self.warp.at(x)).filter(|y| y.abs() < MOST_SPANS)?,
        };
        Some(span.times(y))
    }

    fn velocity(&self, span: V, t: f64) -> V {
        let slope = finite_or_zero(self.warp.slope(t / self.duration));
        match &self.blend {
            _ if self.duration == 0.0 => V::ZERO,
            _ if self.is_plain() => span.times(slope / self.duration),
            Some(blend) if t == 0.0 => blend.velocity,
            _ => self.bent(span, t, slope).1,
        }
    }

    #[inline]
    fn duration(&self, _: V) -> f64 {
        self.duration
    }

    fn restart(&mut self, start: Start<V>) {
        (self.blend, self.lag) = (None, None);
        if let Some((duration, warp)) = self.paced(start.span, || V::ZERO) {
            self.set_duration(duration);
            self.warp = warp;
        }
    }

    #[inline]
    fn read_time(&self, time: Seconds) -> f64 {
        self.warp.as_ease().map_or(time.get(), |ease| ease.read_time(time, self.duration))
    }

    fn still_between(&self, span: V, time: Seconds) -> Option<[f64; 2]> {
        if self.lag.is_some() || self.blend.is_some_and(|blend| blend.velocity != V::ZERO) {
            return None;
        }
        if span == V::ZERO {
            return Some(ALWAYS);
        }
        let ease = self.warp.as_ease()?;
        let x = min(self.read_time(time) / self.duration, 1_f64.next_down());
        // Its start and its target are shown whatever the curve is there.
        let shown = match time.is_past_start() {
            false => 0.0,
            true if time.reaches(self.duration) => 1.0,
            true => ease.at(x),
        };
        let [from, to] = ease.flat_around(x).filter(|_| ease.at(x) == shown)?;
        let fading = self.blend.is_some_and(|blend| blend.fade(from).is_some());
        (!fading).then_some([from * self.duration, to * self.duration])
    }
}
