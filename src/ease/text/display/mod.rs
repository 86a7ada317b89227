//! Prints a curve so that it reads back as an equal value.

use core::fmt::{self, Formatter};

use super::names::{CSS, DIRECTIONS, FAMILIES, JUMPS, OURS};
use crate::base::error::Readable;
use crate::ease::curve::Ease;
use crate::ease::formula::Formula;
use crate::ease::formula::steps::Jump;

#[cfg(feature = "alloc")]
mod list;
#[cfg(feature = "alloc")]
pub(super) use list::check_length;

impl fmt::Display for Ease {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if let Some((name, _)) = CSS.iter().chain(&OURS).find(|(_, ease)| ease == self) {
            return f.write_str(name);
        }
        for family in &FAMILIES {
            if let Some(index) = family.curves.iter().position(|ease| ease == self) {
                return write!(f, "ease-{}-{}", DIRECTIONS[index], family.name);
            }
        }
        if self.in_out {
            return write!(f, "in-out({})", Self { in_out: false, ..self.clone() });
        }
        if self.reversed {
            return write!(f, "reverse({})", Self::of(self.formula.clone()));
        }
        match &self.formula {
            Formula::Power(c) => call(f, "power", &[c.exponent]),
            Formula::Back(c) => call(f, "back", &[c.overshoot]),
            Formula::Elastic(c) if c.amplitude < 0.0 => {
                call(f, "elastic.in", &[-c.amplitude, c.period])
            }
            Formula::Elastic(c) => call(f, "elastic", &[c.amplitude, c.period]),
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
            Formula::Points(points) => list::print(f, points),
            _ => unreachable!("every formula without parameters has a name"),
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
