//! The logarithmic integral of `1 + g`, and its inverse, for every positive `g`; and the exponential integral,
//! `Ei(y) = li(exp y)`, for every `y`.
//!
//! All are piecewise polynomials, good to about 1e-15, so each costs one or two elementary
//! functions and no iteration.

use super::fitted::{EI_BELOW, EI_TAILS, GAP_FAR, GAP_MIDDLE, GAP_NEAR, LI_FAR, LI_NEAR};
use super::{decay, ln};

/// `li(1 + gap)`, given `log = ln(1 + gap)`. It is minus infinity for a gap of 0.
#[inline]
pub(crate) fn level(gap: f64, log: f64) -> f64 {
    if log < 2.0 {
        ln(log) + polynomial(&LI_NEAR, log - 1.0)
    } else {
        (1.0 + gap) / log * by_octave(&LI_FAR, 1, log)
    }
}

/// The gap whose [`level`] is given.
#[inline]
pub(crate) fn gap(level: f64) -> f64 {
    if level < 0.0 {
        let w = decay(-level).0;
        w * polynomial(&GAP_NEAR, 2.0 * w - 1.0)
    } else if level < 60.0 {
        by_octave(&GAP_MIDDLE, 1, level + 2.0)
    } else {
        level * by_octave(&GAP_FAR, 2, ln(level))
    }
}

/// `Ei(y) - ln |y|`, for `y` from -2 to 2.
#[inline]
pub(crate) fn ei_less_log(y: f64) -> f64 {
    if y < 0.0 { polynomial(&EI_BELOW, y + 1.0) } else { polynomial(&LI_NEAR, y - 1.0) }
}

/// `exp(-y) Ei(y)`, for any `y` that is not between -2 and 2.
#[inline]
pub(crate) fn scaled_ei(y: f64) -> f64 {
    let inverse = 1.0 / y;
    let tail = |piece: usize, low: f64, high: f64| {
        polynomial(&EI_TAILS[piece], (2.0 * inverse - (low + high)) * (1.0 / (high - low)))
    };
    inverse
        * match y {
            2.0..1024.0 => by_octave(&LI_FAR, 1, y),
            -8.0..0.0 => tail(0, -0.5, -0.125),
            _ => tail(1, -0.125, 1.0 / 1024.0),
        }
}

/// Evaluates a table whose pieces cover one octave each, from `2^first` up.
#[inline]
fn by_octave(table: &[[f64; 20]], first: u64, x: f64) -> f64 {
    const FRACTION: u64 = (1 << 52) - 1;
    let piece = (x.to_bits() >> 52).wrapping_sub(1023 + first) as usize;
    let two_to_four = f64::from_bits(x.to_bits() & FRACTION | 2_f64.to_bits());
    polynomial(&table[piece.min(table.len() - 1)], two_to_four - 3.0)
}

/// Horner's rule in four interleaved chains, which a processor runs side by side.
#[inline]
fn polynomial(c: &[f64; 20], z: f64) -> f64 {
    let z2 = z * z;
    let z4 = z2 * z2;
    let chain =
        |i: usize| c[i] + z4 * (c[i + 4] + z4 * (c[i + 8] + z4 * (c[i + 12] + z4 * c[i + 16])));
    (chain(0) + z * chain(1)) + z2 * (chain(2) + z * chain(3))
}
