//! The ways to set a motion on a field.

use std::any::Any;

use bevy_ecs::entity::Entity;
use portamento::{
    Animatable, Animated, Motion, Playback, Retarget, Seconds, Seek, Transition, Tween,
};

use super::Field;
use crate::animation::Animation;
use crate::curve::IntoWarp;
use crate::driver::following::{Follower, Following};
use crate::driver::known::kinematic;
use crate::driver::overlay::Overlay;
use crate::driver::playing::{Playing, WithCues};
use crate::driver::starting::Starting;

impl<O, T: Clone + PartialEq + Send + Sync + 'static> Field<O, T> {
    /// Has any motion drive this field: a tween, a spring, a loop, a sequence, or your own.
    pub fn play(self, motion: impl Motion<Value = T> + Send + Sync + 'static) -> Animation {
        Animation::new(Playing::new(self, motion))
    }

    /// Plays a motion that is made from the field's value, when the animation starts.
    ///
    /// ```
    /// # use bevy::prelude::*;
    /// # use bevy_portamento::prelude::*;
    /// let hop = TRANSLATION.play_from(|at| Tween::new(at, at + Vec3::Y, 0.2, Easing::QuadOut).yoyo());
    /// ```
    pub fn play_from<M: Motion<Value = T> + Send + Sync + 'static>(
        self,
        make: impl FnOnce(T) -> M + Send + Sync + 'static,
    ) -> Animation {
        Animation::new(Starting::new(self, move |value, _| {
            Ok(Some(Playing::new(self, make(value))))
        }))
    }

    /// Plays a `Playback`, and triggers a [`Cue<K>`](crate::Cue) for each cue that it crosses.
    pub fn play_with_cues<M, K>(self, playback: Playback<M, K>) -> Animation
    where
        M: Seek<Value = T> + Send + Sync + 'static,
        K: Clone + Send + Sync + 'static,
    {
        Animation::new(WithCues(Playing::new(self, playback)))
    }

    /// Lays a motion over whatever else sets this field, such as a shake over a camera that follows.
    ///
    /// `combine` is given the field's own value and the motion's. Your systems see and set the field
    /// without it, as long as they run before [`MotionSystems::Show`](crate::MotionSystems::Show). What it
    /// adds when it arrives becomes the field's own, so it can also move a thing *by* an amount, unless
    /// another animation goes on setting the field. One that is stopped leaves nothing.
    ///
    /// Overlays stack. A new one replaces only one of the same type of motion that has arrived.
    ///
    /// ```
    /// # use bevy::prelude::*;
    /// # use bevy_portamento::prelude::*;
    /// let hit = TRANSLATION.overlay(Shake::new(Vec2::splat(8.0), 20.0, 1), |at, by| at + by.extend(0.0));
    /// ```
    pub fn overlay<M: Motion + Send + Sync + 'static>(
        self,
        motion: M,
        combine: fn(T, M::Value) -> T,
    ) -> Animation {
        Animation::new(Overlay::new(self, motion, combine))
    }
}

impl<O, T: Animatable + PartialEq + Send + Sync + 'static> Field<O, T> {
    /// Tweens from the field's value to `target`, along portamento's `Easing` or Bevy's `EaseFunction`.
    ///
    /// A value that is not finite, or a negative duration, is logged as an error and changes nothing.
    pub fn tween_to(
        self,
        target: impl Into<T>,
        duration: impl Into<Seconds>,
        curve: impl IntoWarp,
    ) -> Animation {
        let (target, duration, warp) = (target.into(), duration.into(), curve.into_warp());
        Animation::new(Starting::new(self, move |value, _| {
            Ok(Some(Playing::new(self, Tween::try_new(value, target, duration, warp)?)))
        }))
    }

    /// Goes from the field's value to `target` by a `Transition` or by `SpringParams`.
    ///
    /// It is made to be interrupted, as on hover. A spring keeps the velocity of the motion that it
    /// replaces, and a timed move that turns back is shortened as in CSS. The motion is an `Animated<T>`.
    /// The same target again changes nothing, so it can be given on every frame. A value that is not
    /// finite is logged as an error and changes nothing.
    pub fn to(self, target: impl Into<T>, transition: impl Into<Transition>) -> Animation {
        let (target, transition) = (target.into(), transition.into());
        Animation::new(Starting::new(self, move |value, before: Option<&dyn Any>| {
            // Both values are checked here, since the calls below would panic or refuse silently.
            drop(Tween::try_new(value, target, 0.0, portamento::Ease::Linear)?);
            let motion = match (
                before.and_then(<dyn Any>::downcast_ref::<Animated<T>>),
                before.and_then(kinematic),
            ) {
                (Some(before), _) if before.target() == target => return Ok(None),
                (Some(before), _) => {
                    let mut motion = before.clone();
                    motion.set_transition(transition);
                    motion.set_target(target);
                    motion
                }
                (_, Some(before)) => Animated::take_over(before, target, transition),
                _ => Animated::take_over(
                    &Animated::new(value, Transition::INSTANT),
                    target,
                    transition,
                ),
            };
            Ok(Some(Playing::new(self, motion)))
        }))
    }

    /// Follows the same field of another entity: by `SpringParams`, by `Limits`, or by another [`Follower`].
    ///
    /// It reads the leader after that has moved in this frame, also if the leader follows in turn. For a
    /// leader that moves steadily between frames, its path is the same at any frame rate. If the leader is
    /// despawned, it goes on to the place where that was last.
    pub fn follow(self, leader: Entity, follower: impl Follower<T>) -> Animation {
        self.follow_with(leader, follower, |value| value)
    }

    /// Like [`follow`](Self::follow), with a function from the leader's value to the follower's target.
    ///
    /// ```
    /// # use bevy::prelude::*;
    /// # use bevy_portamento::prelude::*;
    /// # let player = Entity::PLACEHOLDER;
    /// let camera = TRANSLATION.follow_with(player, SpringParams::default(), |at| at + vec3(0.0, 4.0, 9.0));
    /// ```
    pub fn follow_with<F: Follower<T>>(
        self,
        leader: Entity,
        follower: F,
        aim: impl Fn(T) -> T + Send + Sync + 'static,
    ) -> Animation {
        let start = move |value, before: Option<&dyn Any>| {
            let resting = Animated::try_new(value, Transition::INSTANT)?;
            let motion = follower.start(before.and_then(kinematic).unwrap_or(&resting));
            Ok(Some(Following::<O, T, F, _>::new(self, motion, aim)))
        };
        Animation::new(Starting::new(self, start)).led_by(leader)
    }
}
