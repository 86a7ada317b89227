//! The formula of every curve, a family to a file.

pub(crate) mod anticipate;
pub(crate) mod bezier;
pub(crate) mod cruise;
pub(crate) mod penner;
#[cfg(feature = "alloc")]
pub(crate) mod points;
pub(crate) mod ringing;
mod smooth;
pub(crate) mod steps;

/// The largest size of a curve's parameter, which keeps every value and slope from overflowing.
pub(crate) const LARGEST: f64 = 1e100;

/// A function on `0..=1`. Callers clamp `x`.
pub(crate) trait Curve {
    fn at(&self, x: f64) -> f64;

    fn slope(&self, x: f64) -> f64;

    /// How many places there are where it jumps, has a corner, or starts to bend the other way.
    fn bends(&self) -> usize {
        0
    }

    /// Those places, in order. They may repeat, or lie outside `0..=1`.
    fn bend(&self, _index: usize) -> f64 {
        0.5
    }
}

/// Declares [`Formula`], which passes each call on to the [`Curve`] of its variant.
macro_rules! formulas {
    (
        fixed { $($fixed:ident = $curve:expr,)* }
        held { $($(#[$cfg:meta])? $held:ident($type:ty),)* }
    ) => {
        #[derive(Clone, Debug, PartialEq)]
        pub(crate) enum Formula {
            $($fixed,)*
            $($(#[$cfg])? $held($type),)*
        }

        impl Curve for Formula {
            #[inline(always)]
            fn at(&self, x: f64) -> f64 {
                match self {
                    $(Self::$fixed => $curve.at(x),)*
                    $($(#[$cfg])? Self::$held(curve) => curve.at(x),)*
                }
            }

            fn slope(&self, x: f64) -> f64 {
                self.with(|curve| curve.slope(x))
            }

            fn bends(&self) -> usize {
                self.with(|curve| curve.bends())
            }

            fn bend(&self, index: usize) -> f64 {
                self.with(|curve| curve.bend(index))
            }
        }

        impl Formula {
            fn with<R>(&self, f: impl FnOnce(&dyn Curve) -> R) -> R {
                f(match self {
                    $(Self::$fixed => &$curve,)*
                    $($(#[$cfg])? Self::$held(curve) => curve,)*
                })
            }
        }
    };
}

formulas! {
    fixed {
        Linear = penner::Monomial(1),
        Cosine = smooth::Cosine,
        Acdc = cruise::Acdc,
        Smoothstep = smooth::Smoothstep,
        Smootherstep = smooth::Smootherstep,
        Sine = penner::Sine,
        Quad = penner::Monomial(2),
        Cubic = penner::Monomial(3),
        Quart = penner::Monomial(4),
        Quint = penner::Monomial(5),
        Expo = penner::Expo,
        GsapExpo = penner::GsapExpo,
        Circ = penner::Circ,
        Bounce = penner::Bounce,
        Anticipate = anticipate::Anticipate,
    }
    held {
        Power(penner::Power),
        Back(penner::Back),
        Elastic(ringing::Elastic),
        Damped(ringing::Damped),
        Cruise(cruise::Cruise),
        Bezier(bezier::Bezier),
        Steps(steps::Steps),
        #[cfg(feature = "alloc")]
        Points(points::Points),
    }
}

impl Formula {
    /// The reverse, where that is exactly another formula.
    pub(crate) fn reverse(&self) -> Option<Self> {
        match self {
            Self::Linear | Self::Cosine | Self::Acdc | Self::Smoothstep | Self::Smootherstep => {
                Some(self.clone())
            }
            Self::Cruise(cruise) => Some(Self::Cruise(cruise.reverse())),
            Self::Steps(steps) => Some(Self::Steps(steps.reverse())),
            _ => None,
        }
    }
}
