//! Every curve without parameters, as a plain function and as a constant of [`Ease`].

use num_traits::Float;

use super::formula::Formula;
use super::formula::bezier::Bezier;
use super::formula::penner::Back;
use super::formula::ringing::Elastic;
use super::formula::steps::Steps;
use super::{Ease, Jump};
use crate::base::math::clamp;
use crate::base::math::haversine::{cast, haversine};

/// Each row gives a function, a constant, their curve, and its value at 0.25 for the examples.
macro_rules! named {
    ($($(#[$doc:meta])* $function:ident, $constant:ident = $ease:expr, $quarter:literal;)*) => {
        $(
            $(#[$doc])*
            ///
            #[doc = include_str!(concat!("../../docs/curves/", stringify!($function), ".svg"))]
            ///
            /// ```
            #[doc = concat!("let y = portamento::ease::", stringify!($function), "(0.25_f32);")]
            #[doc = concat!("assert!((y - ", stringify!($quarter), ").abs() < 0.002);")]
            /// ```
            #[inline]
            #[must_use]
            pub fn $function<F: Float>(x: F) -> F {
                evaluate(const { &Ease::$constant }, x)
            }
        )*

        #[expect(non_upper_case_globals, reason = "they read, and match, as variants do")]
        impl Ease {$(
            $(#[$doc])*
            ///
            #[doc = concat!("See [`ease::", stringify!($function), "`](", stringify!($function), ") for its picture.")]
            ///
            /// ```
            /// # use portamento::prelude::*;
            #[doc = concat!("assert_eq!(Ease::", stringify!($constant), ".at(0.25), ease::", stringify!($function), "(0.25));")]
            /// ```
            pub const $constant: Self = $ease;
        )*}
    };
}

/// Inlined with a constant `ease`, this leaves only that curve's formula.
#[inline(always)]
fn evaluate<F: Float>(ease: &Ease, x: F) -> F {
    match ease.formula {
        // In its own precision, twice as many `f32`s fit into a vector register.
        Formula::Cosine => haversine(x),
        _ => cast(ease.inside(clamp(x.to_f64().unwrap_or(0.0), 0.0, 1.0))),
    }
}

const fn out(formula: Formula) -> Ease {
    Ease { formula, reversed: true, in_out: false }
}

const fn in_out(formula: Formula) -> Ease {
    Ease { formula, reversed: false, in_out: true }
}

const fn back(overshoot: f64) -> Formula {
    Formula::Back(Back { overshoot })
}

const fn elastic(period: f64) -> Formula {
    Formula::Elastic(Elastic { amplitude: 1.0, period })
}

const fn bezier(x1: f64, y1: f64, x2: f64, y2: f64) -> Ease {
    Ease::of(Formula::Bezier(Bezier::new(x1, y1, x2, y2)))
}

const fn step(jump: Jump) -> Ease {
    Ease::of(Formula::Steps(Steps { count: 1, jump }))
}

named! {
    /// Constant speed.
    linear, Linear = Ease::of(Formula::Linear), 0.25;
    /// The cosine ease, `(1 - cos(πx)) / 2`, for almost every short move. Ren'Py calls it `ease`.
    cosine, Cosine = Ease::of(Formula::Cosine), 0.146;
    /// Accelerate, cruise, decelerate, for long, slow camera pans.
    ///
    /// It is `(1 - cos(5πx)) / 18` below 0.1, `(20x - 1) / 18` up to 0.9, and mirrored above. Its
    /// speed jumps from 0.873 to 1.111 at the joins; [`Ease::cruise`] is the smooth, general form.
    acdc, Acdc = Ease::of(Formula::Acdc), 0.222;
    /// `3x² - 2x³`.
    smoothstep, Smoothstep = Ease::of(Formula::Smoothstep), 0.156;
    /// `10x³ - 15x⁴ + 6x⁵`, the move of least jerk.
    smootherstep, Smootherstep = Ease::of(Formula::Smootherstep), 0.104;

    /// Penner's sine in: `1 - cos(πx / 2)`.
    sine_in, SineIn = Ease::of(Formula::Sine), 0.076;
    /// Penner's sine out: the reverse of sine in.
    sine_out, SineOut = out(Formula::Sine), 0.383;
    /// Penner's sine in-out: the cosine ease.
    sine_in_out, SineInOut = Ease::Cosine, 0.146;
    /// Penner's quad in: `x²`.
    quad_in, QuadIn = Ease::of(Formula::Quad), 0.062;
    /// Penner's quad out: the reverse of quad in.
    quad_out, QuadOut = out(Formula::Quad), 0.438;
    /// Penner's quad in-out: quad in, then quad out.
    quad_in_out, QuadInOut = in_out(Formula::Quad), 0.125;
    /// Penner's cubic in: `x³`.
    cubic_in, CubicIn = Ease::of(Formula::Cubic), 0.016;
    /// Penner's cubic out: the reverse of cubic in.
    cubic_out, CubicOut = out(Formula::Cubic), 0.578;
    /// Penner's cubic in-out: cubic in, then cubic out.
    cubic_in_out, CubicInOut = in_out(Formula::Cubic), 0.062;
    /// Penner's quart in: `x⁴`.
    quart_in, QuartIn = Ease::of(Formula::Quart), 0.004;
    /// Penner's quart out: the reverse of quart in.
    quart_out, QuartOut = out(Formula::Quart), 0.684;
    /// Penner's quart in-out: quart in, then quart out.
    quart_in_out, QuartInOut = in_out(Formula::Quart), 0.031;
    /// Penner's quint in: `x⁵`.
    quint_in, QuintIn = Ease::of(Formula::Quint), 0.001;
    /// Penner's quint out: the reverse of quint in.
    quint_out, QuintOut = out(Formula::Quint), 0.763;
    /// Penner's quint in-out: quint in, then quint out.
    quint_in_out, QuintInOut = in_out(Formula::Quint), 0.016;
    /// Penner's expo in: `2^(10x - 10)`, rescaled so that it starts from 0 with no jump.
    expo_in, ExpoIn = Ease::of(Formula::Expo), 0.006;
    /// Penner's expo out: the reverse of expo in.
    expo_out, ExpoOut = out(Formula::Expo), 0.823;
    /// Penner's expo in-out: expo in, then expo out.
    expo_in_out, ExpoInOut = in_out(Formula::Expo), 0.016;
    /// Penner's circ in: a quarter circle.
    circ_in, CircIn = Ease::of(Formula::Circ), 0.032;
    /// Penner's circ out: the reverse of circ in.
    circ_out, CircOut = out(Formula::Circ), 0.661;
    /// Penner's circ in-out: circ in, then circ out.
    circ_in_out, CircInOut = in_out(Formula::Circ), 0.067;
    /// Penner's back in: a cubic that first backs away by 10%.
    back_in, BackIn = Ease::of(back(1.70158)), -0.064;
    /// Penner's back out: the reverse of back in.
    back_out, BackOut = out(back(1.70158)), 0.817;
    /// Penner's back in-out: its overshoot is 1.525 times that of back in.
    back_in_out, BackInOut = in_out(back(1.70158 * 1.525)), -0.100;
    /// Penner's elastic in: a growing wave, tilted so that it starts from 0 with no jump.
    elastic_in, ElasticIn = Ease::of(elastic(0.3)), -0.006;
    /// Penner's elastic out: the reverse of elastic in.
    elastic_out, ElasticOut = out(elastic(0.3)), 0.912;
    /// Penner's elastic in-out: its period is 0.45, where elastic in has 0.3.
    elastic_in_out, ElasticInOut = in_out(elastic(0.45)), 0.012;
    /// Penner's bounce in: three growing hops and a leap.
    bounce_in, BounceIn = Ease::of(Formula::Bounce), 0.027;
    /// Penner's bounce out: the reverse of bounce in.
    bounce_out, BounceOut = out(Formula::Bounce), 0.473;
    /// Penner's bounce in-out: bounce in, then bounce out.
    bounce_in_out, BounceInOut = in_out(Formula::Bounce), 0.117;

    /// The `ease` of CSS.
    css_ease, CssEase = bezier(0.25, 0.1, 0.25, 1.0), 0.409;
    /// The `ease-in` of CSS.
    css_ease_in, CssEaseIn = bezier(0.42, 0.0, 1.0, 1.0), 0.093;
    /// The `ease-out` of CSS.
    css_ease_out, CssEaseOut = bezier(0.0, 0.0, 0.58, 1.0), 0.378;
    /// The `ease-in-out` of CSS.
    css_ease_in_out, CssEaseInOut = bezier(0.42, 0.0, 0.58, 1.0), 0.129;
    /// The `step-start` of CSS and the `instant` of Ren'Py: 1 from the start.
    step_start, StepStart = step(Jump::Start), 1.0;
    /// The `step-end` of CSS and the `pause` of Ren'Py: 0 until the end.
    step_end, StepEnd = step(Jump::End), 0.0;
}
