//! The damped oscillator `g'' + damping g' + stiffness g = 0`, in closed form.
//!
//! With `a = damping / 2` and `ω² = stiffness`, every solution is `g = g0 A + v0 B`, where
//!
//! ```text
//! a < ω:   b = √(ω² - a²)   B = exp(-a t) sin(b t) / b    A = exp(-a t) cos(b t) + a B
//! a ≥ ω:   b = √(a² - ω²)   B = exp(-s t) φ               A = exp(-s t) + s B
//!          s = ω² / (a + b)   φ = (1 - exp(-2 b t)) / (2 b)
//! ```
//!
//! Both `sin(b t) / b` and `φ` tend to `t` as `b` falls to 0, so critical damping is no special
//! case, and nothing cancels near it. The slow rate `s` is `a - b` without the subtraction, and
//! no exponential grows, so huge damping is safe as well.

use core::f64::consts::{FRAC_1_PI, PI, TAU};

use super::sin_cos::sin_cos_pi;
use super::{
    atan2, clamp, coast, const_sqrt, decay, floor, hypot, ln, log1p, max, min, roots, sqrt,
};

/// The rates of one oscillator, for a mass of 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Oscillator {
    pub(crate) stiffness: f64,
    pub(crate) damping: f64,
    /// How fast the envelope decays: `a` if it rings, else `s`.
    pub(crate) decay_rate: f64,
    /// The damped angular frequency `b` if it rings. If not, `2 b`: the gap between its two rates of decay.
    pub(crate) frequency: f64,
    pub(crate) rings: bool,
}

/// What has become of a unit gap and a unit velocity after some time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Response {
    /// `A`, the part of the gap that is left. Its rate is `-stiffness B`.
    pub(crate) left: f64,
    /// `1 - A`, precise also when it is tiny.
    pub(crate) gone: f64,
    /// `B`, how far the velocity has carried.
    pub(crate) carried: f64,
    /// `B'`, the part of the velocity that is left.
    pub(crate) kept: f64,
}

impl Oscillator {
    /// Takes a stiffness from 1e-30 to 1e30, and a damping from 0 to 1e30.
    pub(crate) fn new(stiffness: f64, damping: f64) -> Self {
        let (a, omega) = (damping / 2.0, sqrt(stiffness));
        Self::of(stiffness, damping, omega, sqrt((a - omega).abs() * (a + omega)))
    }

    /// The same bits, more slowly, at compile time.
    pub(crate) const fn const_new(stiffness: f64, damping: f64) -> Self {
        let (a, omega) = (damping / 2.0, const_sqrt(stiffness));
        Self::of(stiffness, damping, omega, const_sqrt((a - omega).abs() * (a + omega)))
    }

    const fn of(stiffness: f64, damping: f64, omega: f64, b: f64) -> Self {
        let a = damping / 2.0;
        let rings = a < omega;
        let (decay_rate, frequency) = if rings { (a, b) } else { (stiffness / (a + b), 2.0 * b) };
        Self { stiffness, damping, decay_rate, frequency, rings }
    }

    /// The time after which an undamped oscillator repeats itself.
    pub(crate) fn period(&self) -> Option<f64> {
        (self.damping == 0.0).then(|| TAU / self.frequency)
    }

    #[inline]
    pub(crate) fn response(&self, t: f64) -> Response {
        let (left, gone, carried, kept);
        if self.rings {
            let envelope = decay(self.decay_rate * t).0;
            let (sin, cos) = sin_cos_pi(self.frequency * FRAC_1_PI * t);
            carried = envelope / self.frequency * sin;
            left = envelope * cos + self.decay_rate * carried;
            kept = envelope * cos - self.decay_rate * carried;
            gone = 1.0 - left;
        } else {
            let (envelope, faded) = decay(self.decay_rate * t);
            let phi = coast(self.frequency, t);
            carried = envelope * phi;
            left = envelope + self.decay_rate * carried;
            kept = envelope * (1.0 - self.frequency * phi) - self.decay_rate * carried;
            gone = faded - self.decay_rate * carried;
        }
        // The closed forms of `gone` cancel at first, where its Taylor series converges fast.
        let (k, c) = (self.stiffness * t * t, self.damping * t);
        let gone = if k < 1e-6 && c < 1e-3 {
            let fourth = (c * c - k) / 24.0 - c * (c * c - 2.0 * k) / 120.0;
            k * (0.5 - c / 6.0 + fourth)
        } else {
            gone
        };
        Response { left, gone, carried, kept }
    }

    /// About how far a kick carries it, over the speed of the kick.
    #[inline]
    pub(crate) fn reach_per_speed(&self) -> f64 {
        1.0 / max(self.damping, if self.rings { self.frequency } else { 0.0 })
    }

    /// The mean of `gone` over the time `t`: how much of a steady move of the target it has made.
    pub(crate) fn mean_gone(&self, response: Response, t: f64) -> f64 {
        // Integrating the equation once gives the integral of A as B + damping (1 - A) / stiffness.
        1.0 - (response.carried + self.damping * response.gone / self.stiffness) / t
    }

    /// The first time from 0 on at which `S / C` is `rise / run`, for `S = sin(b t) / b` and
    /// `C = cos(b t)` if it rings, and `S = φ`, `C = 1` if not. Then there may be no such time.
    pub(super) fn time_of_ratio(&self, rise: f64, run: f64) -> Option<f64> {
        if self.rings {
            let angle = atan2((rise * self.frequency).abs(), run * rise.signum());
            return Some(angle / self.frequency);
        }
        let phi = rise / run;
        // With huge damping a true root rounds to the limit of φ, so that limit is moved inside.
        let part = min(self.frequency * phi, 1_f64.next_down());
        let t = if self.frequency == 0.0 { phi } else { -log1p(-part) / self.frequency };
        (phi > 0.0 && t.is_finite()).then_some(t)
    }

    /// `p`, `q` such that a solution with this gap and velocity is `envelope (p C + q S)`.
    pub(super) fn weights(&self, gap: f64, velocity: f64) -> [f64; 2] {
        [gap, velocity + self.decay_rate * gap]
    }

    /// The same for the solution's rate.
    fn rate_weights(&self, gap: f64, velocity: f64) -> [f64; 2] {
        [velocity, -(self.damping - self.decay_rate) * velocity - self.stiffness * gap]
    }

    /// When the acceleration of a solution is first 0. If it rings, that recurs every `π / b`.
    pub(crate) fn first_inflection(&self, gap: f64, velocity: f64) -> Option<f64> {
        let acceleration = -self.damping * velocity - self.stiffness * gap;
        let [p, q] = self.rate_weights(velocity, acceleration);
        self.time_of_ratio(-p, q)
    }

    /// The time from which the distance to the target stays within `tolerance`, or infinity.
    ///
    /// The motion lies in a plane. `along` and `across` are the velocity's parts along the gap
    /// (positive where it widens) and across it.
    ///
    /// The distance peaks where `g · g'` turns negative, which is one root of a quadratic in
    /// `S / C`. A ringing spring has that peak every `π / b`, each lower by a fixed factor, and
    /// any other has it once at most. So the last peak above the tolerance is known in closed
    /// form, and the distance crosses the tolerance just once after it.
    pub(crate) fn settling_time(&self, gap: f64, along: f64, across: f64, tolerance: f64) -> f64 {
        let size = max(gap, max(along.abs(), across));
        if size == 0.0 {
            return 0.0;
        }
        if tolerance == 0.0 {
            return f64::INFINITY;
        }
        let (gap, along, across) = (gap / size, along / size, across / size);
        let tolerance = max(tolerance / size, f64::MIN_POSITIVE);
        // How far the distance is inside the tolerance, as a logarithm, and the rate of that.
        let margin = |t: f64| {
            let r = self.response(t);
            let (x, y) = (gap * r.left + along * r.carried, across * r.carried);
            let (dx, dy) = (along * r.kept - self.stiffness * gap * r.carried, across * r.kept);
            let distance = hypot(x, y);
            (ln(tolerance / distance), -(x / distance * dx + y / distance * dy) / distance)
        };

        let axes = [(gap, along), (0.0, across)];
        let [mut c0, mut c1, mut c2] = [0.0; 3];
        for (g, v) in axes {
            let ([p, q], [dp, dq]) = (self.weights(g, v), self.rate_weights(g, v));
            (c0, c1, c2) = (c0 + p * dp, c1 + p * dq + q * dp, c2 + q * dq);
        }
        let root = sqrt(max(c1 * c1 - 4.0 * c0 * c2, 0.0));
        let (rise, run) = if c1 < 0.0 { (2.0 * c0, root - c1) } else { (-c1 - root, 2.0 * c2) };

        let peak = self.time_of_ratio(rise, run).map(|t| (t, margin(t).0));
        let start = match peak {
            Some((t, inside)) if inside < 0.0 && self.rings => {
                let half_period = PI / self.frequency;
                t + half_period * floor(-inside / (self.decay_rate * half_period))
            }
            Some((t, inside)) if inside < 0.0 => t,
            _ if gap > tolerance => 0.0,
            _ => return 0.0,
        };
        if !start.is_finite() || self.decay_rate == 0.0 {
            return f64::INFINITY;
        }
        let mut reach = clamp(
            1.0 / self.decay_rate,
            0.0,
            if self.rings { PI / self.frequency } else { f64::MAX },
        );
        while margin(start + reach).0 < 0.0 {
            reach *= 2.0;
        }
        roots::solve(start, start + reach, start + reach / 2.0, margin)
    }
}
