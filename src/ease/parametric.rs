//! The constructors of curves that take parameters.

use super::formula::bezier::Bezier;
use super::formula::cruise::Cruise;
use super::formula::penner::{Back, Power};
use super::formula::ringing::{Damped, Elastic};
use super::formula::steps::Steps;
use super::formula::{Formula, LARGEST};
use super::{Ease, Jump};
use crate::base::error::{Error, within};

fn fraction(name: &'static str, value: f64) -> Result<f64, Error> {
    within(name, value, 0.0..=1.0, "from 0 to 1")
}

fn moderate(name: &'static str, value: f64) -> Result<f64, Error> {
    within(name, value, -LARGEST..=LARGEST, "from -1e100 to 1e100")
}

impl Ease {
    /// Accelerate, cruise, decelerate, with no jump in speed or acceleration.
    ///
    /// The speed rises as half a cosine over the part `ramp_in` of the time, holds at
    /// `1 / (1 - (ramp_in + ramp_out) / 2)`, and falls likewise over `ramp_out`.
    /// [`Tween::pan`](crate::Tween::pan) takes the ramps in seconds.
    ///
    #[doc = include_str!("../../docs/curves/cruise.svg")]
    ///
    /// # Errors
    ///
    /// If a ramp is negative, or the two add up to more than 1.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// assert_eq!(Ease::cruise(0.1, 0.3)?.slope(0.5), 1.25);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn cruise(ramp_in: impl Into<f64>, ramp_out: impl Into<f64>) -> Result<Self, Error> {
        let ramp_in = fraction("ramp_in", ramp_in.into())?;
        let ramp_out = fraction("ramp_out", ramp_out.into())?;
        // 0.6 and 0.4 add up to a rounding more than 1, if they are `f32`s.
        let most = f64::from(1_f32.next_up());
        let sum = within("ramp_in + ramp_out", ramp_in + ramp_out, ..=most, "at most 1")?;
        let ramp_out = if sum > 1_f64.next_up() { 1.0 - ramp_in } else { ramp_out };
        Ok(Self::of(Formula::Cruise(Cruise { ramp_in, ramp_out })))
    }

    /// `x` to any positive power, as an "in" curve.
    ///
    #[doc = include_str!("../../docs/curves/power.svg")]
    ///
    /// # Errors
    ///
    /// Unless `exponent` is from 1e-100 to 1e100.
    pub fn power(exponent: impl Into<f64>) -> Result<Self, Error> {
        let exponent = exponent.into();
        within("exponent", exponent, 1e-100..=LARGEST, "more than 0 (from 1e-100 to 1e100)")?;
        Ok(match exponent {
            1.0 => Self::Linear,
            2.0 => Self::QuadIn,
            3.0 => Self::CubicIn,
            4.0 => Self::QuartIn,
            5.0 => Self::QuintIn,
            _ => Self::of(Formula::Power(Power { exponent })),
        })
    }

    /// An "in" curve that first backs away. Penner's `overshoot` of 1.70158 backs away by 10%.
    ///
    #[doc = include_str!("../../docs/curves/back.svg")]
    ///
    /// # Errors
    ///
    /// Unless `overshoot` is from 0 to 1e100.
    pub fn back(overshoot: impl Into<f64>) -> Result<Self, Error> {
        let overshoot = overshoot.into();
        let overshoot = within("overshoot", overshoot, 0.0..=LARGEST, "from 0 to 1e100")?;
        Ok(Self::formed(Formula::Back(Back { overshoot }), false, false))
    }

    /// An "in" curve that swings ever wider, once in each `period` (a part of the whole time).
    /// Penner's has an `amplitude` of 1 and a `period` of 0.3.
    ///
    #[doc = include_str!("../../docs/curves/elastic.svg")]
    ///
    /// # Errors
    ///
    /// Unless `amplitude` is from 1 to 1e100, and `period` from 0.001 to 1e100.
    pub fn elastic(amplitude: impl Into<f64>, period: impl Into<f64>) -> Result<Self, Error> {
        let (amplitude, period) = (amplitude.into(), period.into());
        within("amplitude", amplitude, 1.0..=LARGEST, "from 1 to 1e100")?;
        within("period", period, 1e-3..=LARGEST, "from 0.001 to 1e100")?;
        Ok(Self::formed(Formula::Elastic(Elastic { amplitude, period }), false, false))
    }

    /// The elastic "out" of Penner and of GSAP. Above an `amplitude` of 1 it shoots further than the
    /// reverse of [`elastic`](Self::elastic), which is d3's and first pulls back.
    ///
    /// # Errors
    ///
    /// As for [`elastic`](Self::elastic).
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// assert!((Ease::elastic_out(2.0, 0.3)?.at(0.05) - 1.707).abs() < 0.001);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn elastic_out(amplitude: impl Into<f64>, period: impl Into<f64>) -> Result<Self, Error> {
        let (amplitude, period) = (amplitude.into(), period.into());
        let mut ease = Self::elastic(amplitude, period)?;
        if amplitude > 1.0 {
            ease.formula = Formula::Elastic(Elastic { amplitude: -amplitude, period });
        }
        Ok(ease.reversed())
    }

    /// The `cubic-bezier()` of CSS, solved to rounding.
    ///
    #[doc = include_str!("../../docs/curves/cubic_bezier.svg")]
    ///
    /// # Errors
    ///
    /// Unless each `x` is from 0 to 1, and each `y` from -1e100 to 1e100.
    ///
    /// ```
    /// # use portamento::Ease;
    /// assert_eq!(Ease::cubic_bezier(0.42, 0.0, 1.0, 1.0)?, Ease::CssEaseIn);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn cubic_bezier(
        x1: impl Into<f64>,
        y1: impl Into<f64>,
        x2: impl Into<f64>,
        y2: impl Into<f64>,
    ) -> Result<Self, Error> {
        let (x1, y1, x2, y2) = (x1.into(), y1.into(), x2.into(), y2.into());
        let (x1, y1) = (fraction("x1", x1)?, moderate("y1", y1)?);
        let (x2, y2) = (fraction("x2", x2)?, moderate("y2", y2)?);
        Ok(Self::of(Formula::Bezier(Bezier::new(x1, y1, x2, y2))))
    }

    /// A cubic Bézier easing curve in a `const` or a `static`, where bad numbers stop the build.
    ///
    /// # Panics
    ///
    /// Where `cubic_bezier` gives an error.
    ///
    /// ```
    /// # use portamento::Ease;
    /// const STANDARD: Ease = Ease::const_cubic_bezier(0.2, 0.0, 0.0, 1.0);
    /// assert_eq!("0.2, 0, 0, 1".parse(), Ok(STANDARD));
    /// ```
    #[track_caller]
    pub const fn const_cubic_bezier(x1: f64, y1: f64, x2: f64, y2: f64) -> Self {
        assert!(matches!((x1, x2), (0.0..=1.0, 0.0..=1.0)), "`x1` and `x2` must be from 0 to 1");
        assert!(
            y1.abs() <= LARGEST && y2.abs() <= LARGEST,
            "`y1` and `y2` must be from -1e100 to 1e100"
        );
        Self::of(Formula::Bezier(Bezier::new(x1 + 0.0, y1 + 0.0, x2 + 0.0, y2 + 0.0)))
    }

    /// The `steps()` of CSS. At a jump the later value holds, and the slope is 0.
    ///
    #[doc = include_str!("../../docs/curves/steps.svg")]
    ///
    /// # Errors
    ///
    /// If `count` is 0, above `i32::MAX`, or 1 with [`Jump::None`].
    ///
    /// ```
    /// # use portamento::{Jump, prelude::*};
    /// assert_eq!(Ease::steps(4, Jump::End)?.at(0.6), 0.5);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn steps(count: u32, jump: Jump) -> Result<Self, Error> {
        let (least, allowed) = match jump {
            Jump::None => (2.0, "from 2 to 2147483647 with `jump-none`"),
            _ => (1.0, "from 1 to 2147483647"),
        };
        within("count", count.into(), least..=Steps::MOST.into(), allowed)?;
        Ok(Self::of(Formula::Steps(Steps { count, jump })))
    }

    /// A spring of mass 1, with the whole move and the whole time as its units.
    pub(crate) fn damped(stiffness: f64, damping: f64, velocity: f64) -> Result<Self, Error> {
        within("stiffness", stiffness, 1e-30..=1e30, "from 1e-30 to 1e30")?;
        let damping = within("damping", damping, 0.0..=1e30, "from 0 to 1e30")?;
        let spring = Damped::new(stiffness, damping, moderate("velocity", velocity)?);
        // Inverting and exporting a curve take time for each swing.
        let oscillator = spring.oscillator();
        if oscillator.rings {
            let swings = oscillator.frequency / core::f64::consts::TAU;
            within("the number of swings", swings, ..=1e4, "at most 10000")?;
        }
        Ok(Self::of(Formula::Damped(spring)))
    }
}
