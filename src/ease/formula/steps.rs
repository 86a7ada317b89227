//! The staircase of CSS.

use super::Curve;
use crate::base::math::float::nearest;
use crate::base::math::min;

/// At which ends [`Ease::steps`](crate::Ease::steps) jumps: the `jump-` terms of CSS.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Jump {
    /// It leaves 0 at once, and spends its last step on 1.
    Start,
    /// It spends its first step on 0, and reaches 1 at the very end.
    #[default]
    End,
    /// It spends a step on 0 and a step on 1.
    None,
    /// It spends no time on either.
    Both,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Steps {
    pub(crate) count: u32,
    pub(crate) jump: Jump,
}

impl Steps {
    /// CSS counts steps in a signed 32-bit integer.
    pub(crate) const MOST: u32 = i32::MAX as u32;

    /// The number of jumps made at the start, and in all.
    #[inline]
    fn jumps(self) -> (f64, f64) {
        let at_start = f64::from(matches!(self.jump, Jump::Start | Jump::Both));
        let at_end = f64::from(matches!(self.jump, Jump::End | Jump::Both));
        (at_start, f64::from(self.count) - 1.0 + at_start + at_end)
    }

    /// The reverse, with the later value still holding at each jump.
    pub(crate) fn reverse(self) -> Self {
        let jump = match self.jump {
            Jump::Start => Jump::End,
            Jump::End => Jump::Start,
            even => even,
        };
        Self { jump, ..self }
    }

    #[inline(always)]
    pub(crate) fn at(&self, x: f64) -> f64 {
        let (at_start, all) = self.jumps();
        let steps = x * f64::from(self.count);
        let whole_steps = nearest(steps) - if nearest(steps) > steps { 1.0 } else { 0.0 };
        min(whole_steps + at_start, all) / all
    }
}

impl Curve for Steps {
    fn slope(&self, _: f64) -> f64 {
        0.0
    }

    fn bends(&self) -> usize {
        self.count as usize - 1
    }

    fn bend(&self, index: usize) -> f64 {
        (index + 1) as f64 / f64::from(self.count)
    }
}
