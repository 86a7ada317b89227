use core::f64::consts::{PI, TAU};
use core::fmt;

use super::{Animatable, Coordinates};
use crate::base::math::{fmod, round, saturate};

/// A direction in a plane. It turns the short way round, unless its target asks for another. Half a turn goes as it was
/// written: up from 30° to 210°, and down to -150°.
///
/// Speeds and tolerances are in radians. On its way, the number runs on from the start without
/// wrapping (170°, 180°, 189°); on arrival it is the target's own (-170°). Two angles are equal
/// when their numbers are.
///
/// ```
/// # use portamento::prelude::*;
/// let mut dial = Tween::cosine(Angle::degrees(170.0), Angle::degrees(-170.0), 1.0);
/// assert!((dial.step(0.5).to_degrees() - 180.0).abs() < 1e-9);
/// assert_eq!(dial.step(0.5), Angle::degrees(-170.0));
/// ```
#[derive(Clone, Copy, Default)]
pub struct Angle {
    pub(crate) radians: f64,
    /// Whole turns that `radians` has dropped in landing on targets, which a host that applies
    /// relative transforms must still be given.
    pub(crate) dropped: i32,
    pub(crate) route: Route,
}

/// The way to a target, with the number of extra whole turns.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Route {
    #[default]
    Short,
    Increasing(u32),
    Decreasing(u32),
}

impl Angle {
    /// An angle in radians.
    #[must_use]
    pub const fn radians(radians: f64) -> Self {
        Self { radians, dropped: 0, route: Route::Short }
    }

    /// An angle in degrees.
    #[must_use]
    pub const fn degrees(degrees: f64) -> Self {
        Self::radians(degrees.to_radians())
    }

    /// The number of radians.
    #[must_use]
    pub const fn to_radians(self) -> f64 {
        self.radians
    }

    /// The number of degrees.
    #[must_use]
    pub const fn to_degrees(self) -> f64 {
        self.radians.to_degrees()
    }

    /// This angle as a target that is reached by turning upward, after `turns` extra whole turns.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let up = Angle::degrees(0.0);
    /// let mut spinner = Tween::new(up, up.increasing(1), 1.0, Ease::Linear).forever();
    /// assert_eq!(spinner.step(5.25).to_degrees(), 90.0);
    /// ```
    #[must_use]
    pub const fn increasing(self, turns: u32) -> Self {
        Self { route: Route::Increasing(turns), ..self }
    }

    /// This angle as a target that is reached by turning downward, after `turns` extra whole turns.
    #[must_use]
    pub const fn decreasing(self, turns: u32) -> Self {
        Self { route: Route::Decreasing(turns), ..self }
    }
}

/// The call that makes it.
impl fmt::Debug for Angle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Angle::radians({:?})", self.radians)?;
        match self.route {
            Route::Short => Ok(()),
            Route::Increasing(turns) => write!(f, ".increasing({turns})"),
            Route::Decreasing(turns) => write!(f, ".decreasing({turns})"),
        }
    }
}

impl PartialEq for Angle {
    fn eq(&self, other: &Self) -> bool {
        self.radians == other.radians
    }
}

/// A turn that is longer than a half by up to this is a tie, and goes as it was written. That allows for an `f32`.
pub(super) const TIE: f64 = 2e-6;

/// The turn from one direction to another, from -π to π.
#[inline]
fn short_way(from: f64, to: f64) -> f64 {
    let turn = saturate(to - from);
    if turn.abs() <= PI + TIE {
        return turn;
    }
    let turn = fmod(turn, TAU);
    if turn.abs() <= PI + TIE { turn } else { turn - TAU.copysign(turn) }
}

impl Coordinates for Angle {
    type Offset = f64;
    super::coordinates::plain_form_items!();

    const ROUNDING: f64 = f64::EPSILON;
    const GOES_ROUND: bool = true;
    const IS_PLAIN: bool = false;

    #[inline]
    fn fault(value: Self) -> Option<(f64, &'static str)> {
        f64::fault(value.radians)
    }

    #[inline]
    fn sound(value: Self, other: Self) -> Self {
        [value, other].into_iter().find(|it| !it.radians.is_nan()).unwrap_or_default()
    }

    #[inline]
    fn grain(value: Self) -> f64 {
        f64::grain(value.radians)
    }

    #[inline]
    fn same(a: Self, b: Self) -> bool {
        (a.radians, a.route) == (b.radians, b.route)
    }

    #[inline]
    fn offset(from: Self, to: Self, left: Option<f64>) -> f64 {
        // 10° and 370° differ by a rounding error, which must not count as almost a whole turn.
        const NO_TURN: f64 = 1e-12;
        let short = short_way(from.radians, to.radians);
        let turns = match (to.route, left) {
            (Route::Short, _) => return short,
            (_, Some(left)) => round((left - short) / TAU),
            (Route::Increasing(turns), None) => f64::from(turns) + f64::from(short < -NO_TURN),
            (Route::Decreasing(turns), None) => -f64::from(turns) - f64::from(short > NO_TURN),
        };
        saturate(short + TAU * turns)
    }

    #[inline]
    fn between(from: Self, _: Self, gone: f64, _: f64) -> (Self, f64) {
        let radians = saturate(from.radians + gone);
        (
            Self { radians, dropped: from.dropped, route: Route::Short },
            gone - (radians - from.radians),
        )
    }

    #[inline]
    fn whole_turns(to: Self, way: f64) -> f64 {
        if to.route == Route::Short { saturate(TAU * round(way / TAU)) } else { 0.0 }
    }

    #[inline]
    fn way_near(way: f64, about: f64) -> f64 {
        if (about - way).abs() <= PI {
            way
        } else {
            saturate(way + TAU * round((about - way) / TAU))
        }
    }

    #[inline]
    fn landed(from: Self, to: Self, span: f64) -> Option<Self> {
        let turns = round((from.radians - to.radians + span) / TAU) as i32;
        let dropped = from.dropped.wrapping_add(turns);
        ((dropped, Route::Short) != (to.dropped, to.route))
            .then_some(Self { dropped, ..Self::radians(to.radians) })
    }

    #[inline]
    fn change(before: Self, after: Self) -> f64 {
        after.radians - before.radians + TAU * f64::from(after.dropped.wrapping_sub(before.dropped))
    }
}

impl Animatable for Angle {
    type Velocity = f64;

    #[inline]
    fn to_velocity(rate: f64) -> f64 {
        saturate(rate)
    }

    #[inline]
    fn from_velocity(velocity: f64) -> f64 {
        velocity
    }
}
