//! Root finding on non-negative numbers, in a bounded number of steps.

/// Half way between two non-negative floats by count, so that 64 halvings close any bracket.
fn halfway(low: f64, high: f64) -> f64 {
    f64::from_bits(u64::midpoint(low.abs().to_bits(), high.to_bits()))
}

/// The least `x` above `low` for which `holds`, given that it holds from there up to `high`.
pub(crate) fn first(mut low: f64, mut high: f64, holds: impl Fn(f64) -> bool) -> f64 {
    loop {
        let middle = halfway(low, high);
        if middle <= low {
            return high;
        }
        if holds(middle) {
            high = middle;
        } else {
            low = middle;
        }
    }
}

/// The root of a function that is negative at `low` and changes sign once before `high`.
///
/// `f` gives a value and its slope; a NaN value counts as positive. This is Newton's method,
/// which bisects whenever a step would leave the bracket or fails to shrink. It stops after a
/// step of 1e-11 of the root, which leaves a simple root right to rounding.
#[inline]
pub(crate) fn solve(mut low: f64, mut high: f64, guess: f64, f: impl Fn(f64) -> (f64, f64)) -> f64 {
    let mut x = super::clamp(guess, low, high);
    let mut steps = [f64::INFINITY; 2];
    for round in 0..160 {
        let (value, slope) = f(x);
        if value == 0.0 {
            break;
        }
        if value < 0.0 {
            low = x;
        } else {
            high = x;
        }
        let newton = x - value / slope;
        let step = (newton - x).abs();
        if step <= 1e-11 * x && slope.is_finite() {
            return super::clamp(newton, low, high);
        }
        let next = if low < newton && newton < high && step < 0.4 * steps[0] {
            newton
        } else if round < 12 {
            low.midpoint(high)
        } else {
            halfway(low, high)
        };
        if next == x {
            break;
        }
        steps = [steps[1], (next - x).abs()];
        x = next;
    }
    x
}
