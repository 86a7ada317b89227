"""Fits the polynomials of src/base/math/fitted.rs.

    pip install mpmath
    python3 tools/fit.py > src/base/math/fitted.rs

Each polynomial interpolates its function at Chebyshev nodes, at 60 digits. The
worst relative error of each table goes to standard error.
"""

import sys
from collections.abc import Callable
from typing import Any

import mpmath as mp  # type: ignore[import-untyped]

Real = Any
Function = Callable[[Real], Real]

mp.mp.dps = 60
TERMS = 20


def fit(f: Function, low: Real, high: Real, terms: int) -> tuple[list[float], float]:
    """Coefficients from the constant up, and their worst relative error."""
    angles = [mp.pi * (i + 0.5) / terms for i in range(terms)]
    nodes = [low + (high - low) * (1 + mp.cos(angle)) / 2 for angle in angles]
    powers = mp.matrix([[x**k for k in range(terms)] for x in nodes])
    rounded = [float(c) for c in mp.lu_solve(powers, [f(x) for x in nodes])]
    probes = [low + (high - low) * (mp.mpf(i) + 0.5) / 64 for i in range(64)]
    errors = [sum(c * x**k for k, c in enumerate(rounded)) / f(x) - 1 for x in probes]
    return rounded, float(max(abs(error) for error in errors))


def centred(f: Function, low: Real, high: Real) -> tuple[list[float], float]:
    """A fit in the variable that runs from -1 at `low` to 1 at `high`."""
    return fit(lambda z: f(low + (high - low) * (z + 1) / 2), -1, 1, TERMS)


def lines(numbers: list[float], indent: str) -> str:
    rows = [numbers[i : i + 4] for i in range(0, len(numbers), 4)]
    return "".join(indent + " ".join(f"{c!r}," for c in row) + "\n" for row in rows)


def table(name: str, doc: str, fits: list[tuple[list[float], float]]) -> None:
    print(f"{name}: {max(error for _, error in fits):.1e}", file=sys.stderr)
    kind = f"[f64; {len(fits[0][0])}]"
    print(f"\n/// {doc}\n#[rustfmt::skip]")
    if len(fits) == 1:
        print(f"pub(crate) const {name}: {kind} = [\n{lines(fits[0][0], ' ' * 4)}];")
    else:
        body = "".join(f"    [\n{lines(c, ' ' * 8)}    ],\n" for c, _ in fits)
        print(f"pub(crate) static {name}: [{kind}; {len(fits)}] = [\n{body}];")


def octaves(f: Function, first: int, last: int) -> list[tuple[list[float], float]]:
    return [centred(f, 2**k, 2 ** (k + 1)) for k in range(first, last)]


def haversine_remainder(s: Real) -> Real:
    return (mp.sin(mp.pi * mp.sqrt(s) / 2) ** 2 / s - 2) / (mp.mpf(1) / 4 - s)


def ramp_remainder(s: Real) -> Real:
    p = mp.sqrt(s)
    return (p - mp.sin(mp.pi * p) / mp.pi) / (2 * p**3)


def exp2_remainder(f: Real) -> Real:
    return mp.expm1(f * mp.ln2) / f if f else mp.ln2


def gap(u: Real) -> Real:
    """The g with li(1 + g) = u, by Newton's method on y = ln(1 + g)."""
    y = mp.log1p(mp.exp(u - mp.euler)) if u < 3 else mp.log(u * mp.log(u))
    for _ in range(40):
        step = (mp.ei(y) - u) * y * mp.exp(-y)
        y = max(y - step, y / 2)
        if abs(step) < y * mp.mpf(10) ** -50:
            return mp.expm1(y)
    raise ArithmeticError(f"no convergence at {u}")


def ei_tail(r: Real) -> Real:
    return mp.exp(-1 / r) * mp.ei(1 / r) / r


def slowing(r: Real, m: Real) -> Real:
    """Its Taylor series. The nth derivative of the part closed is `w P(w) / u^(n - 1)`, for a polynomial `P`."""
    p, total = [mp.mpf(1)], 0
    for n in range(1, 40):
        p = [(n - 1) * lower - (k + 1) * same for k, (lower, same) in enumerate(zip([0, *p], [*p, 0]))]
        total += r ** (n - 1) * mp.polyval(p[::-1], m / r) / mp.factorial(n + 1)
    return total


def fit_slowing() -> tuple[list[float], float]:
    """A least-squares fit at Chebyshev nodes, in the order in which the crate reads its terms."""
    nodes = [mp.cos(mp.pi * (i + 0.5) / 12) for i in range(12)]
    low, high = -mp.mpf(1) / 1024, mp.mpf(1) / 8
    points = [(low + (high - low) * (1 + a) / 2, b / 32) for a in nodes for b in nodes]
    terms = [(i, j + odd) for j in range(0, 8, 2) for i in range(8 - j) for odd in range(2)]
    powers = mp.matrix([[r**i * m**j for i, j in terms] for r, m in points])
    values = mp.matrix([slowing(r, m) for r, m in points])
    rounded = [float(c) for c in mp.lu_solve(powers.T * powers, powers.T * values)]
    return rounded, float(max(abs(fitted / value - 1) for fitted, value in zip(powers * mp.matrix(rounded), values)))


def main() -> None:
    print("//! Polynomial coefficients, from the constant term up. Written by `tools/fit.py`.")
    print("//!\n//! The `LI`, `EI` and `GAP` tables take a variable that runs from -1 to 1 over each piece.")
    quarter = mp.mpf(1) / 4
    table("HAVERSINE", "`R(s)` in `sin²(πh/2) = s (2 + (1/4 - s) R(s))`, with `s = h²` up to 1/4.",
          [fit(haversine_remainder, 0, quarter, 7)])
    table("HAVERSINE_SHORT", "The same to the precision of `f32`.",
          [fit(haversine_remainder, 0, quarter, 4)])
    table("SINE", "`sin(πh) / h`, as a function of `s = h²` up to 1/4.",
          [fit(lambda s: mp.sin(mp.pi * mp.sqrt(s)) / mp.sqrt(s), 0, quarter, 8)])
    table("RAMP", "`(p - sin(πp) / π) / 2p³`, as a function of `s = p²` up to 1.",
          [fit(ramp_remainder, 0, 1, 10)])
    table("RAMP_SHORT", "The same to the precision of `f32`.",
          [fit(ramp_remainder, 0, 1, 5)])
    table("EXP2_SHORT", "`(2^f - 1) / f`, for `f` from -1/2 to 1/2, to the precision of `f32`.",
          [fit(exp2_remainder, -0.5, 0.5, 5)])
    table("HALVINGS", "`2^(-i / 64)` for each index `i`: a table of values, not a polynomial.",
          [([float(mp.mpf(2) ** (-mp.mpf(i) / 64)) for i in range(64)], 2**-53)])
    table("SLOWING", "The log follower's `slowing(r, m)`. For each even power of `m`, and each power of `r` up to a sum of 7,"
          "\n/// that term and the one with the next power of `m`.", [fit_slowing()])
    table("LI_NEAR", "`Ei(y) - ln y`, for `y` from 0 to 2.",
          [centred(lambda y: mp.ei(y) - mp.log(y), 0, 2)])
    table("LI_FAR", "`y exp(-y) Ei(y)`, for each octave of `y` from 2 to 1024.",
          octaves(lambda y: y * mp.exp(-y) * mp.ei(y), 1, 10))
    table("EI_BELOW", "`Ei(y) - ln(-y)`, for `y` from -2 to 0.",
          [centred(lambda y: mp.ei(y) - mp.log(-y), -2, 0)])
    table("EI_TAILS", "`y exp(-y) Ei(y)`, for `1 / y` from -1/2 to -1/8, and from there to 1/1024.",
          [centred(ei_tail, -mp.mpf(1) / 2, -mp.mpf(1) / 8),
           centred(ei_tail, -mp.mpf(1) / 8, mp.mpf(1) / 1024)])
    table("GAP_NEAR", "`g / w` where `li(1 + g) = ln w`, for `w` from 0 to 1.",
          [centred(lambda w: gap(mp.log(w)) / w, 0, 1)])
    table("GAP_MIDDLE", "`g` where `li(1 + g) = v - 2`, for each octave of `v` from 2 to 64.",
          octaves(lambda v: gap(v - 2), 1, 6))
    table("GAP_FAR", "`g exp(-l)` where `li(1 + g) = exp l`, for each octave of `l` from 4 to 1024.",
          octaves(lambda l: gap(mp.exp(l)) * mp.exp(-l), 2, 10))


if __name__ == "__main__":
    main()
