//! Prints a curve so that it reads back as an equal value.

use core::fmt::{self, Formatter};

use super::names::{CSS, DIRECTIONS, FAMILIES, JUMPS};
use crate::base::error::Readable;
use crate::ease::curve::Ease;
use crate::ease::formula::Formula;
use crate::ease::formula::steps::Jump;

impl fmt::Display for Ease {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.print(f, false)
    }
}

impl Ease {
    /// `back` and `elastic` need no direction where they are nested in `reverse()` or `in-out()`.
    fn print(&self, f: &mut Formatter<'_>, is_nested: bool) -> fmt::Result {
        if let Some((name, _)) = CSS.iter().find(|(_, ease)| ease == self) {
            return f.write_str(name);
        }
        let is_changed = self.reversed || self.in_out;
        let has_parameters = matches!(self.formula, Formula::Back(_) | Formula::Elastic(_));
        for family in FAMILIES.iter().filter(|_| is_changed || has_parameters) {
            if let Some(index) = family.curves.iter().position(|ease| ease == self) {
                return write!(f, "ease-{}-{}", DIRECTIONS[index], family.name);
            }
        }
        if is_changed {
            f.write_str(if self.in_out { "in-out(" } else { "reverse(" })?;
            let reversed = self.reversed && self.in_out;
            Self::formed(self.formula.clone(), reversed, false).print(f, true)?;
            return f.write_str(")");
        }
        match &self.formula {
            Formula::Power(c) => call(f, "power", &[c.exponent]),
            Formula::Back(c) => call(f, if is_nested { "back" } else { "back.in" }, &[c.overshoot]),
            Formula::Elastic(c) if c.amplitude < 0.0 => {
                call(f, "elastic.in", &[-c.amplitude, c.period])
            }
            Formula::Elastic(c) => call(
                f,
                if is_nested { "elastic" } else { "ease-in-elastic" },
                &[c.amplitude, c.period],
            ),
            Formula::Damped(c) => call(f, "damped", &[c.stiffness, c.damping, c.velocity]),
            Formula::Cruise(c) => call(f, "cruise", &[c.ramp_in, c.ramp_out]),
            Formula::Bezier(c) => call(f, "cubic-bezier", &[c.x[0], c.y[0], c.x[1], c.y[1]]),
            Formula::Steps(c) => {
                match JUMPS.iter().find(|(_, jump)| *jump == c.jump && c.jump != Jump::End) {
                    Some((term, _)) => write!(f, "steps({}, {term})", c.count),
                    None => write!(f, "steps({})", c.count),
                }
            }
            #[cfg(feature = "alloc")]
            Formula::Points(points) => f.write_str(&super::list::text(points)),
            // With no wildcard, a new formula does not compile until it has a text.
            Formula::Linear => f.write_str("linear"),
            Formula::Cosine => f.write_str("cosine"),
            Formula::Acdc => f.write_str("acdc"),
            Formula::Smoothstep => f.write_str("smoothstep"),
            Formula::Smootherstep => f.write_str("smootherstep"),
            Formula::Sine => f.write_str("ease-in-sine"),
            Formula::Quad => f.write_str("ease-in-quad"),
            Formula::Cubic => f.write_str("ease-in-cubic"),
            Formula::Quart => f.write_str("ease-in-quart"),
            Formula::Quint => f.write_str("ease-in-quint"),
            Formula::Expo => f.write_str("ease-in-expo"),
            Formula::GsapExpo => f.write_str("expo.in"),
            Formula::Circ => f.write_str("ease-in-circ"),
            Formula::Bounce => f.write_str("ease-in-bounce"),
            Formula::Anticipate => f.write_str("anticipate"),
        }
    }
}

fn call(f: &mut Formatter<'_>, name: &str, numbers: &[f64]) -> fmt::Result {
    f.write_str(name)?;
    for (index, &number) in numbers.iter().enumerate() {
        write!(f, "{}{}", if index == 0 { "(" } else { ", " }, Readable(number))?;
    }
    f.write_str(")")
}
