"""Fits the polynomials of src/batch/fitted.rs, as tools/fit.py does for the scalar code.

    pip install mpmath
    python3 tools/fit_batch.py > src/batch/fitted.rs
"""

import mpmath as mp  # type: ignore[import-untyped]

from fit import Real, fit, gap, table


def log2_remainder(s: Real) -> Real:
    return 2 * mp.atanh(mp.sqrt(s)) / mp.sqrt(s) / mp.ln2


def middle_gap(z: Real) -> Real:
    v = 4 / (z + mp.mpf(5) / 8)
    return gap(v - 4) / v**2


def far_gap(z: Real) -> Real:
    v = 16 / (z + mp.mpf(7) / 8)
    return gap(2 ** (v - 8)) / (2 ** (v - 8) * v)


def main() -> None:
    print("//! Polynomial coefficients, from the constant term up. Written by `tools/fit_batch.py`.")
    widest = (3 - 2 * mp.sqrt(2)) ** 2
    table("LOG2", "`log2(m) / q` by `q²`, where `q = (m - 1) / (m + 1)`, for `m` from `√½` to `√2`.",
          [fit(log2_remainder, 0, widest, 4)])
    table("GAP_NEAR", "`g / w` by `w`, where `li(1 + g) = ln w`, for `w` from 0 to 1.",
          [fit(lambda w: gap(mp.log(w)) / w, 0, 1, 8)])
    table("GAP_MIDDLE", "`g / v²` by `4 / v - 5/8`, where `li(1 + g) = v - 4`, for `v` from 4 to 20.",
          [fit(middle_gap, 4 / 20 - 5 / 8, 4 / 4 - 5 / 8, 14)])
    table("GAP_FAR",
          "`g / (u v)` by `16 / v - 7/8`, where `li(1 + g) = u = 2^(v - 8)`, for `v` from 12 to 40.",
          [fit(far_gap, 16 / 40 - 7 / 8, 16 / 12 - 7 / 8, 13)])


if __name__ == "__main__":
    main()
