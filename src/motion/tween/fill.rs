//! A block of a tween's values.

use core::array::from_fn;

use super::Tween;
use crate::base::math::haversine::first_half;
use crate::base::math::min;
use crate::base::time::Seconds;
use crate::ease::formula::Formula;
use crate::motion::run::fill::{CHUNK, Parts};
use crate::traits::Warp;
use crate::value::Animatable;

impl<T: Animatable, W: Warp> Tween<T, W> {
    /// Fills `block` with the values after each of that many steps of `dt`, such as a block of audio
    /// samples. They are those of [`step`](crate::Motion::step) to rounding.
    ///
    /// It costs far less than the steps for [`Ease::Linear`](crate::Ease::Linear) and
    /// [`Ease::Cosine`](crate::Ease::Cosine), unless the tween has been turned in flight. Give it a new
    /// target with [`restart_to`](Self::restart_to) to keep that speed.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let (mut fade, mut block) = (Tween::new(1.0_f32, 0.0, 0.01, Ease::Linear), [0.0; 512]);
    /// fade.fill(&mut block, 1.0 / 48_000.0);
    /// assert_eq!((block[239], block[479], block[511]), (0.5, 0.0, 0.0));
    /// ```
    pub fn fill(&mut self, block: &mut [T], dt: impl Into<Seconds>) {
        let (dt, law) = (dt.into(), &self.run.law);
        let (duration, stride) = (law.duration, min(dt.get() / law.duration, 1.0));
        let strides: [f64; CHUNK] = from_fn(|steps| steps as f64 * stride);
        let progress = |t: f64| from_fn(|i| t / duration + strides[i]);
        let ease = law.warp.as_ease().filter(|_| law.is_plain());
        match ease.map(|ease| &ease.formula) {
            Some(Formula::Linear) => self.run.fill(block, dt, |t| linear(progress(t))),
            Some(Formula::Cosine) => self.run.fill(block, dt, |t| cosine(progress(t))),
            _ => self.run.fill_by_steps(block, dt),
        }
    }
}

#[inline]
fn linear(xs: [f64; CHUNK]) -> Parts {
    [xs, from_fn(|i| 1.0 - xs[i])]
}

#[inline]
fn cosine(xs: [f64; CHUNK]) -> Parts {
    let mut near = xs;
    near.iter_mut().for_each(|x| *x = first_half(min(*x, 1.0 - *x)));
    let gone = from_fn(|i| if xs[i] > 0.5 { 1.0 - near[i] } else { near[i] });
    [gone, from_fn(|i| if xs[i] > 0.5 { near[i] } else { 1.0 - near[i] })]
}
