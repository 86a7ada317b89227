//! Every curve without parameters, as a plain function and as a constant of [`Ease`].

use num_traits::Float;

use super::formula::bezier::Bezier;
use super::formula::cruise::Acdc;
use super::formula::penner::{Back, Bounce, Circ, Expo, Monomial, Sine};
use super::formula::ringing::Elastic;
use super::formula::smooth::{Cosine, Smootherstep, Smoothstep};
use super::formula::steps::Steps;
use super::formula::{Formula, Shape};
use super::{Ease, Jump};
use crate::base::math::float::{in_f64, unit};
use crate::base::math::haversine::mirrored;

/// Writes a curve's function and its constant.
macro_rules! declare_curve {
    ($(#[$doc:meta])* $function:ident, $constant:ident = $ease:expr, |$x:ident| $y:expr) => {
        $(#[$doc])*
        ///
        #[doc = include_str!(concat!("../../docs/curves/", stringify!($function), ".svg"))]
        #[inline]
        #[must_use]
        pub fn $function<F: Float>($x: F) -> F {
            $y
        }

        #[expect(non_upper_case_globals, reason = "they read, and match, as variants do")]
        impl Ease {
            $(#[$doc])*
            ///
            #[doc = concat!("See [`ease::", stringify!($function), "`](", stringify!($function), ") for its picture.")]
            pub const $constant: Self = $ease;
        }
    };
}

/// Writes [`Tag`], and each curve's function and constant. A `tagged` row gives the form of a shape, and that shape as a formula.
/// The `untagged` are those that a tag would make no quicker.
macro_rules! declare_curves {
    (
        tagged { $($(#[$doc:meta])* $function:ident, $constant:ident = $form:ident($shape:expr), $formula:expr;)* }
        untagged { $($(#[$other_doc:meta])* $other_function:ident, $other:ident = $other_formula:expr;)* }
    ) => {
        $(declare_curve! {
            $(#[$other_doc])* $other_function, $other = Ease::of($other_formula),
            |x| in_f64(unit(x), |x| const { &$other_formula }.at(x, 1.0 - x))
        })*

        $(declare_curve! {
            $(#[$doc])* $function, $constant = Form::$form.of($formula, Tag::$constant),
            |x| Form::$form.at($shape, unit(x))
        })*

        /// Which named curve an [`Ease`] is, so that one jump leads to its whole formula.
        #[derive(Clone, Copy, PartialEq)]
        pub(crate) enum Tag {
            $($constant,)*
            /// It has parameters or a form of its own.
            Other,
        }

        impl Ease {
            /// Every curve that has a name, once each, for a menu. It prints as that name, which `parse` reads back.
            ///
            /// ```
            /// # use portamento::Ease;
            /// let menu = Vec::from_iter(Ease::NAMED.iter().map(Ease::to_string));
            /// assert_eq!(menu[..3], ["linear", "cosine", "acdc"]);
            /// ```
            #[doc(alias("ALL", "variants"))]
            pub const NAMED: &'static [Self] = &[$(Self::$constant,)* $(Self::$other),*];
        }

        impl Tag {
            /// The curve at an `x` in `0..=1`; `None` if it has no name.
            #[cfg_attr(not(debug_assertions), inline(always))]
            pub(crate) fn at<F: Float>(self, x: F) -> Option<F> {
                match self {
                    $(Self::$constant => Some(Form::$form.at($shape, x)),)*
                    Self::Other => None,
                }
            }

            /// Gives `job` the curve's function; gives the job back if it has no name.
            #[cfg(feature = "batch")]
            pub(crate) fn run<J: CurveJob>(self, job: J) -> Option<J> {
                match self {
                    $(Self::$constant => job.run(#[inline(always)] |x| Form::$form.at($shape, unit(x))),)*
                    Self::Other => return Some(job),
                }
                None
            }
        }
    };
}

/// Work that is compiled anew for each named curve.
#[cfg(feature = "batch")]
pub(crate) trait CurveJob {
    fn run(self, curve: impl Fn(f32) -> f32);
}

/// How a named curve is made from its shape.
#[derive(Clone, Copy)]
enum Form {
    Forward,
    Reversed,
    InOut,
}

impl Form {
    /// The curve at an `x` in `0..=1`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn at<F: Float>(self, shape: impl Shape, x: F) -> F {
        let rest = F::one() - x;
        match self {
            Self::Forward => shape.at(x, rest),
            Self::Reversed => F::one() - shape.at(rest, x),
            Self::InOut => mirrored(
                x,
                rest,
                0.5,
                #[inline(always)]
                |h| shape.at(h + h, F::one() - (h + h)),
            ),
        }
    }

    const fn of(self, formula: Formula, tag: Tag) -> Ease {
        let (reversed, in_out) = (matches!(self, Self::Reversed), matches!(self, Self::InOut));
        Ease { tag, reversed, in_out, formula }
    }
}

const BACK: Back = Back { overshoot: 1.70158 };
const BACK_IN_OUT: Back = Back { overshoot: 1.70158 * 1.525 };
const ELASTIC: Elastic = Elastic { amplitude: 1.0, period: 0.3 };
const ELASTIC_IN_OUT: Elastic = Elastic { amplitude: 1.0, period: 0.45 };

const fn bezier(x1: f64, y1: f64, x2: f64, y2: f64) -> Formula {
    Formula::Bezier(Bezier::new(x1, y1, x2, y2))
}

const fn step(jump: Jump) -> Formula {
    Formula::Steps(Steps { count: 1, jump })
}

declare_curves! {
    tagged {
        /// Constant speed.
        linear, Linear = Forward(Monomial::<1>), Formula::Linear;
        /// The cosine ease, `(1 - cos(πx)) / 2`, for almost every short move. Ren'Py calls it `ease`.
        cosine, Cosine = Forward(Cosine), Formula::Cosine;
        /// Accelerate, cruise, decelerate, for long, slow camera pans.
        ///
        /// It is `(1 - cos(5πx)) / 18` below 0.1, `(20x - 1) / 18` up to 0.9, and mirrored above. Its
        /// speed jumps from 0.873 to 1.111 at the joins; [`Ease::cruise`] is the smooth, general form.
        acdc, Acdc = Forward(Acdc), Formula::Acdc;
        /// `3x² - 2x³`.
        smoothstep, Smoothstep = Forward(Smoothstep), Formula::Smoothstep;
        /// `10x³ - 15x⁴ + 6x⁵`, the move of least jerk.
        smootherstep, Smootherstep = Forward(Smootherstep), Formula::Smootherstep;

        /// Penner's sine in: `1 - cos(πx / 2)`.
        sine_in, SineIn = Forward(Sine), Formula::Sine;
        /// Penner's sine out: the reverse of sine in.
        sine_out, SineOut = Reversed(Sine), Formula::Sine;
        /// Penner's quad in: `x²`.
        quad_in, QuadIn = Forward(Monomial::<2>), Formula::Quad;
        /// Penner's quad out: the reverse of quad in.
        quad_out, QuadOut = Reversed(Monomial::<2>), Formula::Quad;
        /// Penner's quad in-out: quad in, then quad out.
        quad_in_out, QuadInOut = InOut(Monomial::<2>), Formula::Quad;
        /// Penner's cubic in: `x³`.
        cubic_in, CubicIn = Forward(Monomial::<3>), Formula::Cubic;
        /// Penner's cubic out: the reverse of cubic in.
        cubic_out, CubicOut = Reversed(Monomial::<3>), Formula::Cubic;
        /// Penner's cubic in-out: cubic in, then cubic out.
        cubic_in_out, CubicInOut = InOut(Monomial::<3>), Formula::Cubic;
        /// Penner's quart in: `x⁴`.
        quart_in, QuartIn = Forward(Monomial::<4>), Formula::Quart;
        /// Penner's quart out: the reverse of quart in.
        quart_out, QuartOut = Reversed(Monomial::<4>), Formula::Quart;
        /// Penner's quart in-out: quart in, then quart out.
        quart_in_out, QuartInOut = InOut(Monomial::<4>), Formula::Quart;
        /// Penner's quint in: `x⁵`.
        quint_in, QuintIn = Forward(Monomial::<5>), Formula::Quint;
        /// Penner's quint out: the reverse of quint in.
        quint_out, QuintOut = Reversed(Monomial::<5>), Formula::Quint;
        /// Penner's quint in-out: quint in, then quint out.
        quint_in_out, QuintInOut = InOut(Monomial::<5>), Formula::Quint;
        /// Penner's expo in: `2^(10x - 10)`, rescaled so that it starts from 0 with no jump.
        expo_in, ExpoIn = Forward(Expo), Formula::Expo;
        /// Penner's expo out: the reverse of expo in.
        expo_out, ExpoOut = Reversed(Expo), Formula::Expo;
        /// Penner's expo in-out: expo in, then expo out.
        expo_in_out, ExpoInOut = InOut(Expo), Formula::Expo;
        /// Penner's circ in: a quarter circle.
        circ_in, CircIn = Forward(Circ), Formula::Circ;
        /// Penner's circ out: the reverse of circ in.
        circ_out, CircOut = Reversed(Circ), Formula::Circ;
        /// Penner's circ in-out: circ in, then circ out.
        circ_in_out, CircInOut = InOut(Circ), Formula::Circ;
        /// Penner's back in: a cubic that first backs away by 10%.
        back_in, BackIn = Forward(BACK), Formula::Back(BACK);
        /// Penner's back out: the reverse of back in.
        back_out, BackOut = Reversed(BACK), Formula::Back(BACK);
        /// Penner's back in-out: its overshoot is 1.525 times that of back in.
        back_in_out, BackInOut = InOut(BACK_IN_OUT), Formula::Back(BACK_IN_OUT);
        /// Penner's elastic in: a growing wave, tilted so that it starts from 0 with no jump.
        elastic_in, ElasticIn = Forward(ELASTIC), Formula::Elastic(ELASTIC);
        /// Penner's elastic out: the reverse of elastic in.
        elastic_out, ElasticOut = Reversed(ELASTIC), Formula::Elastic(ELASTIC);
        /// Penner's elastic in-out: its period is 0.45, where elastic in has 0.3.
        elastic_in_out, ElasticInOut = InOut(ELASTIC_IN_OUT), Formula::Elastic(ELASTIC_IN_OUT);
        /// Penner's bounce in: three growing hops and a leap.
        bounce_in, BounceIn = Forward(Bounce), Formula::Bounce;
        /// Penner's bounce out: the reverse of bounce in.
        bounce_out, BounceOut = Reversed(Bounce), Formula::Bounce;
        /// Penner's bounce in-out: bounce in, then bounce out.
        bounce_in_out, BounceInOut = InOut(Bounce), Formula::Bounce;
    }
    untagged {
        /// The `ease` of CSS.
        css_ease, CssEase = bezier(0.25, 0.1, 0.25, 1.0);
        /// The `ease-in` of CSS.
        css_ease_in, CssEaseIn = bezier(0.42, 0.0, 1.0, 1.0);
        /// The `ease-out` of CSS.
        css_ease_out, CssEaseOut = bezier(0.0, 0.0, 0.58, 1.0);
        /// The `ease-in-out` of CSS.
        css_ease_in_out, CssEaseInOut = bezier(0.42, 0.0, 0.58, 1.0);
        /// The `step-start` of CSS and the `instant` of Ren'Py: 1 from the start.
        step_start, StepStart = step(Jump::Start);
        /// The `step-end` of CSS and the `pause` of Ren'Py: 0 until the end.
        step_end, StepEnd = step(Jump::End);
    }
}

declare_curve! {
    /// Penner's sine in-out: the cosine ease.
    sine_in_out, SineInOut = Ease::Cosine, |x| cosine(x)
}
