//! The only door to `libm`, so that every platform and feature set gives the same bits.

pub(crate) mod fitted;
pub(crate) mod haversine;
pub(crate) mod li;
pub(crate) mod oscillator;
pub(crate) mod roots;

pub(crate) use libm::{
    atan2, cbrt, exp, exp2, expm1, floor, fmod, hypot, log as ln, log1p, pow, round, sin, sincos,
    sqrt,
};

/// The lesser number, or `b` if `a` is NaN. Unlike `f64::min`, it is one instruction, and treats
/// signed zeros alike on every platform.
#[inline]
pub(crate) fn min(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

/// The greater number, or `b` if `a` is NaN.
#[inline]
pub(crate) fn max(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

/// `x` held between `low` and `high`; NaN gives `low`.
#[inline]
pub(crate) fn clamp(x: f64, low: f64, high: f64) -> f64 {
    min(max(x, low), high)
}

/// The nearest finite number; NaN gives 0.
#[inline]
pub(crate) fn saturate(x: f64) -> f64 {
    if x.is_nan() { 0.0 } else { clamp(x, f64::MIN, f64::MAX) }
}

/// `exp(-x)` and `1 - exp(-x)` for `x >= 0`, each to full relative precision.
#[inline]
pub(crate) fn decay(x: f64) -> (f64, f64) {
    if x < 0.5 {
        let gone = -expm1(-x);
        (1.0 - gone, gone)
    } else {
        let left = exp(-x);
        (left, 1.0 - left)
    }
}

/// How far a unit speed goes in time `t` while it decays at `rate`: `(1 - exp(-rate t)) / rate`.
#[inline]
pub(crate) fn coast(rate: f64, t: f64) -> f64 {
    let x = rate * t;
    if x < f64::EPSILON { t } else { decay(x).1 / rate }
}
