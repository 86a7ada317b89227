//! A motion as the user has set it up.

use portamento::prelude::*;
use portamento::{Animated, Error, Transition};
use serde::{Deserialize, Serialize};

use crate::trip::rounded;

/// The stage runs from 0 to this.
pub const WAY: f64 = 100.0;

/// Well under a pixel.
pub const TOLERANCE: f64 = 0.05;

/// The curve and the transition are text, so that a mistake in them gives the crate's own error.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Choice {
    Tween {
        duration: f64,
        curve: String,
    },
    Spring {
        duration: f64,
        bounce: f64,
    },
    Smooth {
        half_life: f64,
    },
    LogFollower {
        energy: f64,
    },
    Translation {
        speed: f64,
    },
    /// A `jerk` of 0 is no limit.
    Glide {
        speed: f64,
        acceleration: f64,
        #[serde(default)]
        jerk: f64,
    },
    Fling {
        friction: f64,
    },
    Transition {
        text: String,
    },
}

pub trait Mover: Retarget<Value = f64> + Kinematic<Velocity = f64> {}

impl<M: Retarget<Value = f64> + Kinematic<Velocity = f64>> Mover for M {}

/// The velocity with which a fling comes to rest on `to`.
pub fn fling_velocity(from: f64, to: f64, friction: f64) -> f64 {
    rounded((to - from) * friction, 9)
}

impl Choice {
    /// Whether a throw gives it a velocity.
    pub fn has_inertia(&self) -> bool {
        match self {
            Self::Spring { .. } | Self::Glide { .. } | Self::Fling { .. } => true,
            Self::Transition { text } => {
                text.parse::<Transition>().is_ok_and(|it| it.spring_params().is_some())
            }
            _ => false,
        }
    }

    /// Sets out for `to`. A `thrown` motion starts at that velocity, if it has inertia; a thrown fling has no
    /// target, and bounces off the ends of the stage.
    pub fn start(&self, from: f64, to: f64, thrown: Option<f64>) -> Result<Box<dyn Mover>, Error> {
        let velocity = thrown.unwrap_or(0.0);
        Ok(match *self {
            Self::Tween { duration, ref curve } => {
                Box::new(Tween::try_new(from, to, duration, curve.parse::<Ease>()?)?)
            }
            Self::Spring { duration, bounce } => {
                let spring =
                    Spring::try_new(from, to, SpringParams::duration_bounce(duration, bounce)?)?;
                Box::new(spring.with_tolerance(TOLERANCE).with_velocity(velocity))
            }
            Self::Smooth { half_life } => {
                Box::new(Smooth::try_half_life(from, to, half_life)?.with_tolerance(TOLERANCE))
            }
            Self::LogFollower { energy } => {
                Box::new(LogFollower::try_new(from, to, energy)?.with_tolerance(TOLERANCE))
            }
            Self::Translation { speed } => Box::new(Translation::try_new(from, to, speed)?),
            Self::Glide { speed, acceleration, jerk } => {
                let limits = Limits::new(speed, acceleration)?;
                let limits = if jerk == 0.0 { limits } else { limits.with_jerk(jerk)? };
                Box::new(Glide::try_new(from, to, limits)?.with_velocity(velocity))
            }
            Self::Fling { friction } => {
                let fling = Fling::try_new(
                    from,
                    thrown.unwrap_or(fling_velocity(from, to, friction)),
                    friction,
                )?
                .with_tolerance(TOLERANCE);
                Box::new(if thrown.is_some() {
                    fling.with_bounds(0.0, WAY, SpringParams::default())
                } else {
                    fling
                })
            }
            Self::Transition { ref text } => {
                let transition = text.parse::<Transition>()?;
                if thrown.is_some() {
                    let hand = Fling::try_new(from, velocity, 0.0)?;
                    return Ok(Box::new(
                        Animated::take_over(&hand, to, transition).with_tolerance(TOLERANCE),
                    ));
                }
                let mut value = Animated::try_new(from, transition)?.with_tolerance(TOLERANCE);
                value.set_target(to);
                Box::new(value)
            }
        })
    }
}
