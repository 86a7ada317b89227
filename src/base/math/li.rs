//! The logarithmic integral of `1 + g`, and its inverse, for every positive `g`.
//!
//! Both are piecewise polynomials, good to about 1e-15, so each costs one or two elementary
//! functions and no iteration.

use super::fitted::{GAP_FAR, GAP_MIDDLE, GAP_NEAR, LI_FAR, LI_NEAR};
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
