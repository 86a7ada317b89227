//! The stretch from where a motion was last disturbed to its target.

use crate::base::error::Error;
use crate::base::math::max;
use crate::value::{Animatable, Vector, checked};

/// How many times its span from its start [`Leg::onward`] may be asked to go.
pub(crate) const MOST_SPANS: f64 = 1e6;

/// A point of a leg, measured from both ends. The two add up to the leg's span, but each is
/// precise also when it is tiny beside the other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Place<V> {
    pub(crate) gone: V,
    pub(crate) left: V,
}

impl<V: Vector> Place<V> {
    #[inline]
    pub(crate) fn start(span: V) -> Self {
        Self { gone: V::ZERO, left: span }
    }

    /// On the straight line along `way`, at these multiples of it from either end.
    #[inline]
    pub(crate) fn along(way: V, gone: f64, left: f64) -> Self {
        Self { gone: way.times(gone), left: way.times(left) }
    }

    #[inline]
    pub(crate) fn shifted(self, by: V) -> Self {
        Self { gone: self.gone.plus(by), left: self.left.minus(by) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Leg<T: Animatable> {
    pub(crate) from: T,
    /// The true start, less `from`. It keeps what a step too small for `T` has moved.
    pub(crate) residue: T::Offset,
    pub(crate) to: T,
    /// The way from the true start to `to`.
    pub(crate) span: T::Offset,
}

impl<T: Animatable> Leg<T> {
    #[inline]
    pub(crate) fn try_new(from: T, to: T) -> Result<Self, Error> {
        Ok(Self::new(Self::exactly(checked("from", from)?), checked("to", to)?, None))
    }

    /// `left` is about how far there is to go, if the target is not new.
    #[inline]
    pub(crate) fn new((from, residue): (T, T::Offset), to: T, left: Option<T::Offset>) -> Self {
        let residue = residue.saturated();
        Self { from, residue, to, span: T::offset(from, to, left).minus(residue).saturated() }
    }

    /// The leg whose span is nearest to `about`, which tells how many whole turns an angle makes.
    #[inline]
    pub(crate) fn near(start: (T, T::Offset), to: T, about: T::Offset) -> Self {
        Self::new(start, to, Some(about)).turned_toward(about)
    }

    /// With whole turns added to each angle that leaves its route open, to come near `about`.
    #[inline]
    pub(crate) fn turned_toward(self, about: T::Offset) -> Self {
        let turns = T::whole_turns(self.to, about.minus(self.span));
        Self { span: self.span.plus(turns).saturated(), ..self }
    }

    /// The whole leg, moved so that its `place`, which shows `old`, shows `new`.
    pub(crate) fn carried(self, place: Place<T::Offset>, old: T, new: T) -> Self {
        let (from, rounding) = carried(self.from, place.gone.times(-1.0), old, new);
        let leg = Self::near(
            (from, self.residue.plus(rounding)),
            carried(self.to, place.left, old, new).0,
            self.span,
        );
        // Rounding must not put a start on another side of its target, which would decide a hard stop.
        let side = |way: f64| way.partial_cmp(&0.0);
        let has_crossed = leg.span.zip(self.span, |new, old| f64::from(side(new) != side(old)));
        if has_crossed == Vector::ZERO {
            return leg;
        }
        let exact = T::offset(from, leg.to, Some(self.span)).minus(self.span);
        let residue = T::Offset::from_components(|axis| {
            if has_crossed.component(axis) == 0.0 { leg.residue } else { exact }.component(axis)
        });
        Self::near((from, residue), leg.to, self.span)
    }

    /// A leg that goes nowhere, whatever turns `value` asks for as a target.
    pub(crate) fn staying(value: T) -> Self {
        let (from, residue) = Self::exactly(value);
        Self { from, residue, to: value, span: Vector::ZERO }
    }

    /// A start with no residue.
    #[inline]
    pub(crate) fn exactly(value: T) -> (T, T::Offset) {
        (T::landed(value, value, Vector::ZERO).unwrap_or(value), Vector::ZERO)
    }

    /// A start without the way that its law has gone beyond the end of the type's range, which is not shown.
    pub(crate) fn shown((from, residue): (T, T::Offset)) -> (T, T::Offset) {
        let is_beyond = |residue: f64, grain: f64| residue.abs() > max(2.0 * grain, 0.5);
        (
            from,
            residue.zip(
                T::grain(from),
                |residue, grain| if is_beyond(residue, grain) { 0.0 } else { residue },
            ),
        )
    }

    /// The value at a place, and its residue.
    #[inline]
    pub(crate) fn locate(&self, place: Place<T::Offset>) -> (T, T::Offset) {
        T::between(self.from, self.to, self.residue.plus(place.gone), place.left)
    }

    /// Whether [`onward`](Self::onward) serves for this leg: it ends on the target, and so never rounds beyond that, and no
    /// way of up to [`MOST_SPANS`] overflows.
    #[inline]
    pub(crate) fn allows_onward(&self) -> bool {
        // The grain stands for the size of the start, which is then under 2e30.
        T::IS_ALL_F32
            && self.span.each(f64::abs).plus(T::grain(self.from)).sum() < 1e23
            && T::same(self.onward(self.span), self.to)
    }

    /// The value that is `gone` beyond the start, in the fewest operations.
    #[inline(always)]
    pub(crate) fn onward(&self, gone: T::Offset) -> T {
        T::onward(self.from, self.to, self.residue, gone)
    }

    /// The target, as it is reported on arrival.
    #[inline]
    pub(crate) fn end(&self) -> T {
        T::landed(self.from, self.to, self.residue.plus(self.span)).unwrap_or(self.to)
    }
}

/// Where `point` goes when what was at `from` goes to `to`; `None` if the type has no room for it there.
pub(crate) fn carry<T: Animatable>(point: T, from: T, to: T) -> Option<T> {
    let (moved, rounding) = carried(point, T::offset(from, point, None), from, to);
    (T::fault(from).or(T::fault(to)).is_none() && Leg::shown((moved, rounding)).1 == rounding)
        .then_some(moved)
}

/// Where `point`, which is `about` so far from `old`, goes when `old` is carried to `new`; and what
/// rounding has left out of that.
fn carried<T: Animatable>(point: T, about: T::Offset, old: T, new: T) -> (T, T::Offset) {
    match Leg::near((old, Vector::ZERO), point, about).span {
        way if way == Vector::ZERO => Leg::exactly(new),
        way => T::between(new, new, way, way.times(-1.0)),
    }
}
