//! What a save must hold of a fling, and the fling that goes on from that.

use super::Fling;
use super::bounds::{Bounds, coast_from};
use super::law::{Coasting, NEVER};
use crate::base::error::{Error, within};
use crate::base::math::{max, min};
use crate::motion::run::Run;
use crate::motion::spring::params::SpringParams;
use crate::value::leg::Leg;
use crate::value::{Animatable, Vector};

/// When a spring takes over on each axis, and which spring.
type Catch<V> = (V, SpringParams);

/// The fields of a [`Fling`] that decide where a throw ends.
#[derive(Clone, Copy)]
pub(crate) struct Throw<T> {
    pub(crate) bounds: Option<Bounds<T>>,
    pub(crate) aimed: bool,
    pub(crate) is_shifted: bool,
}

impl<T: Animatable> Throw<T> {
    /// Makes the bounds hard, and gives `law` the `walls` that were saved with it.
    pub(crate) fn harden(
        &mut self,
        law: &mut Coasting<T::Offset>,
        walls: [T::Offset; 2],
    ) -> Result<(), Error> {
        within("the way to the lower wall", walls[0].fold(f64::MIN, max), ..=0.0, "at most 0")?;
        within("the way to the upper wall", walls[1].fold(f64::MAX, min), 0.0.., "at least 0")?;
        self.bounds.as_mut().ok_or(Error::missing("bounds", "`walls` need them"))?.is_hard = true;
        law.walls = Some(walls);
        Ok(())
    }

    /// The law of a saved `leg`. With no `catch` given, both follow from the state at the leg's start.
    pub(crate) fn law(
        self,
        leg: &mut Leg<T>,
        mut law: Coasting<T::Offset>,
        catch: Option<Catch<T::Offset>>,
    ) -> Result<Coasting<T::Offset>, Error> {
        match catch {
            Some((times, spring)) => {
                let times = times.each(|time| if time < 0.0 { NEVER } else { time });
                within("the latest catch", times.fold(NEVER, max), 0.0.., "at least 0")?;
                law.catch = Some((times, spring.0));
            }
            None if self.is_shifted => {}
            None if self.aimed => law = law.aimed(leg.span),
            None => {
                (*leg, law) = coast_from((leg.from, leg.residue), law, self.bounds, Vector::ZERO)
            }
        }
        Ok(law)
    }
}

impl<T: Animatable> Fling<T> {
    pub(crate) fn resumed(
        run: Run<T, Coasting<T::Offset>>,
        throw: Throw<T>,
        snap_spring: Option<SpringParams>,
    ) -> Self {
        let Throw { bounds, aimed, is_shifted } = throw;
        Self { run, bounds, aimed, is_shifted, snap_spring }
    }

    /// The catch, unless [`Throw::law`] would find the same without it.
    pub(crate) fn unusual_catch(&self) -> Option<Catch<T::Offset>> {
        let (mut leg, law) = (self.run.leg, self.run.law);
        let usual = Throw { bounds: self.bounds, aimed: self.aimed, is_shifted: false }
            .law(&mut leg, law, None);
        let is_usual = !self.is_shifted && usual == Ok(law) && leg.span == self.run.leg.span;
        law.catch.filter(|_| !is_usual).map(|(times, spring)| (times, SpringParams(spring)))
    }
}
