//! Layer 3: motions made of motions.

pub(crate) mod additive;
#[cfg(feature = "alloc")]
pub(crate) mod along;
pub(crate) mod cross_fade;
pub(crate) mod delay;
pub(crate) mod engine;
mod extension;
#[cfg(feature = "alloc")]
pub(crate) mod group;
pub(crate) mod hold;
pub(crate) mod join;
pub(crate) mod macros;
pub(crate) mod map;
pub(crate) mod relative;
pub(crate) mod repeat;
pub(crate) mod reversible;
#[cfg(feature = "alloc")]
pub(crate) mod sequence;
pub(crate) mod then;
pub(crate) mod time_scale;

pub use extension::Compose;

use crate::base::time::Seconds;
use crate::traits::Motion;
use crate::value::{Animatable, Vector};

/// How long nothing changes while `motion` has `wait` left before it starts. If it has nothing to do, the end of the
/// wait is the change.
fn idle_while_waiting(motion: &impl Motion, wait: f64) -> Seconds {
    if motion.arrived() { wait.into() } else { motion.idle() + wait }
}

/// Moves the origin of all the `parts`, or of none.
fn move_origins<T: Animatable>(parts: &mut [impl Motion<Value = T>], from: T, to: T) -> bool {
    let moved = parts.iter_mut().map_while(|part| part.move_origin(from, to).then_some(())).count();
    let is_whole = moved == parts.len();
    if !is_whole {
        parts[..moved].iter_mut().for_each(|part| _ = part.move_origin(to, from));
    }
    is_whole
}

/// The same for two motions.
fn move_both_origins<T: Animatable>(
    (a, b): (&mut impl Motion<Value = T>, &mut impl Motion<Value = T>),
    from: T,
    to: T,
) -> bool {
    move_origins::<T>(&mut [a as &mut dyn Motion<Value = T>, b], from, to)
}

/// A velocity, on a clock that runs `factor` times as fast.
pub(crate) fn scaled<T: Animatable>(velocity: T::Velocity, factor: f64) -> T::Velocity {
    T::to_velocity(T::from_velocity(velocity).times(factor))
}
