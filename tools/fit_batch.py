"""Fits the polynomials of src/batch/fitted.rs, as tools/fit.py does for the scalar code.

    pip install mpmath
    python3 tools/fit_batch.py > src/batch/fitted.rs
"""

import mpmath as mp  # type: ignore[import-untyped]

from fit import Real, fit, gap, table


def exp2_remainder(f: Real) -> Real:
    return mp.expm1(f * mp.ln2) / f if f else mp.ln2


def log2_remainder(s: Real) -> Real:
    return 2 * mp.atanh(mp.sqrt(s)) / mp.sqrt(s) / mp.ln2


def sine_remainder(s: Real) -> Real:
    return mp.sin(2 * mp.pi * mp.sqrt(s)) / mp.sqrt(s)


def ramp_remainder(s: Real) -> Real:
    p = mp.sqrt(s)
    return (p - mp.sin(mp.pi * p) / mp.pi) / (2 * p**3)


def middle_gap(z: Real) -> Real:
    v = 4 / (z + mp.mpf(5) / 8)
    return gap(v - 4) / v**2


def far_gap(z: Real) -> Real:
    v = 16 / (z + mp.mpf(7) / 8)
    return gap(2 ** (v - 8)) / (2 ** (v - 8) * v)


def main() -> None:
    print("//! Polynomial coefficients, from the constant term up. Written by `tools/fit_batch.py`.")
    widest = (3 - 2 * mp.sqrt(2)) ** 2
    table("EXP2", "`(2^f - 1) / f`, for `f` from -1/2 to 1/2.",
          [fit(exp2_remainder, -0.5, 0.5, 8)])
    table("EXP2_SHORT", "The same to the precision of `f32`.",
          [fit(exp2_remainder, -0.5, 0.5, 6)])
    table("LOG2", "`log2(m) / q` by `q²`, where `q = (m - 1) / (m + 1)`, for `m` from `√½` to `√2`.",
          [fit(log2_remainder, 0, widest, 5)])
    table("LOG2_SHORT", "The same to the precision of `f32`.",
          [fit(log2_remainder, 0, widest, 4)])
    table("SINE", "`sin(2πu) / u` by `u²`, for `u` up to 1/4.",
          [fit(sine_remainder, 0, mp.mpf(1) / 16, 6)])
    table("RAMP", "`(p - sin(πp) / π) / 2p³` by `p²`, for `p` up to 1.",
          [fit(ramp_remainder, 0, 1, 5)])
    table("GAP_NEAR", "`g / w` by `w`, where `li(1 + g) = ln w`, for `w` from 0 to 1.",
          [fit(lambda w: gap(mp.log(w)) / w, 0, 1, 8)])
    table("GAP_MIDDLE", "`g / v²` by `4 / v - 5/8`, where `li(1 + g) = v - 4`, for `v` from 4 to 20.",
          [fit(middle_gap, 4 / 20 - 5 / 8, 4 / 4 - 5 / 8, 14)])
    table("GAP_FAR",
          "`g / (u v)` by `16 / v - 7/8`, where `li(1 + g) = u = 2^(v - 8)`, for `v` from 12 to 40.",
          [fit(far_gap, 16 / 40 - 7 / 8, 16 / 12 - 7 / 8, 13)])


if __name__ == "__main__":
    main()
