//! Tells the `SpringParams` that a program has stored from two numbers that a person has pasted.
//!
//! Both are a stiffness and a damping. Where those could have another meaning, a program marks its own: in text with a
//! `mass`, and in a binary format, which may have no room for a third field, by negating both.

use super::fields::doubt;
use crate::motion::spring::params::SpringParams;
use crate::text::real::Real;

/// The spring of two numbers that need no mark: they have one meaning, or more digits than a person types.
pub(crate) fn unmarked([stiffness, damping]: [f64; 2]) -> Option<SpringParams> {
    let could_be_typed = Real(stiffness).is_short() && Real(damping).is_short();
    let spring = SpringParams::physical(1.0, stiffness, damping).ok()?;
    (!could_be_typed || doubt(spring).is_none()).then_some(spring)
}

/// The spring of two numbers that a binary format has marked.
pub(crate) fn negated([stiffness, damping]: [f64; 2]) -> Option<SpringParams> {
    let numbers = [-stiffness, -damping];
    SpringParams::physical(1.0, numbers[0], numbers[1]).ok().filter(|_| unmarked(numbers).is_none())
}

/// The spring that these numbers are, if a program has stored them.
pub(super) fn read(numbers: &[f64]) -> Option<SpringParams> {
    match *numbers {
        [stiffness, damping] => {
            unmarked([stiffness, damping]).or_else(|| negated([stiffness, damping]))
        }
        [stiffness, damping, 1.0] => SpringParams::physical(1.0, stiffness, damping).ok(),
        _ => None,
    }
}
