use super::engine::replayed::Replayed;
use super::macros::{impl_debug_of_engine, impl_motion_by_replay, inner_methods};
use crate::base::error::{or_panic, within};
use crate::base::time::{Playhead, Seconds};
use crate::traits::Seek;

/// A motion that plays forward or backward, and can turn round in flight with no jump.
/// [`reversible`](crate::Compose::reversible) and [`reversed`](crate::Compose::reversed) make it.
///
/// It has arrived when it is at the end that it is heading for, and its timeline runs that way.
///
/// ```
/// # use portamento::{Reversible, prelude::*};
/// let mut glow: Reversible<Tween<f32>> = Tween::cosine(0.0, 1.0, 0.5).reversible();
/// for hovered in [true, true, false, false] {
///     glow.set_backward(!hovered);
///     glow.step(0.125);
/// }
/// assert_eq!(glow.value(), 0.0);
/// ```
#[derive(Clone, PartialEq)]
#[must_use]
pub struct Reversible<M> {
    pub(crate) engine: Replayed<M>,
}

impl<M: Seek> Reversible<M> {
    pub(crate) fn from_here(motion: M) -> Self {
        let position = motion.elapsed().get();
        Self::heading(motion, position, false)
    }

    #[track_caller]
    pub(crate) fn from_end(motion: M) -> Self {
        let allowed = "finite, to play it from its end; for a loop that runs backward, write `.reversed().forever()`";
        let end =
            or_panic(within("the duration", motion.duration().get(), ..f64::INFINITY, allowed));
        Self::heading(motion, end, true)
    }

    fn heading(motion: M, position: f64, backward: bool) -> Self {
        let mut engine = Replayed::new(motion, Playhead::ENDLESS, backward, false);
        engine.follow(engine.head_at(position, 0, backward));
        Self { engine }
    }

    /// Whether the motion is heading for its start.
    #[must_use]
    pub fn is_backward(&self) -> bool {
        self.engine.backward
    }

    /// Chooses the direction. The same one again changes nothing.
    pub fn set_backward(&mut self, backward: bool) {
        let engine = &mut self.engine;
        if backward == engine.backward {
            return;
        }
        if engine.is_paused() {
            engine.backward = backward;
            return;
        }
        let position = engine.inner_time(&engine.current_head());
        let mut head = engine.head_at(position.get(), 0, backward);
        if position.is_before_start() && !head.is_over() {
            head.pass(Seconds::BEFORE_START);
        }
        engine.backward = backward;
        // In flight the motion stays just where it is: the mirrored time would round.
        if head.is_over() { engine.follow(head) } else { engine.set_head(head) }
    }

    /// Plays the other way from where it is.
    pub fn turn_round(&mut self) {
        self.set_backward(!self.is_backward());
    }

    inner_methods!(
        /// It goes on from where the motion then is on its new timeline.
    );
}

impl_motion_by_replay!(Reversible);
impl_debug_of_engine!([M] Reversible<M>, |it| { backward: it.backward, motion: it.motion });
