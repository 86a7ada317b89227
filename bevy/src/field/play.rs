//! The ways to set a motion on a field.

use std::ops::Range;
use std::sync::Arc;

use bevy_ecs::entity::Entity;
use portamento::{Animatable, Ease, Jump, Motion, Playback, Seconds, Seek, Transition, Tween};

use super::Field;
use crate::animation::Animation;
use crate::curve::{Curve, IntoWarp};
use crate::driver::following::{Aim, Follower, Following, Pursuit};
use crate::driver::overlay::Overlay;
use crate::driver::played::{Plain, Tweening, WithCues};
use crate::driver::playing::Playing;
use crate::driver::starting::{Each, Once, Starting};
use crate::driver::ways::Way;

impl<O, T: Clone + PartialEq + Send + Sync + 'static> Field<O, T> {
    /// Has any motion drive this field: a tween, a spring, a loop, a sequence, or your own.
    ///
    /// All that is known of it is that it can be stepped, so it plays once. For one that is to be repeated, sought,
    /// reversed or cloned, use [`play_each`](Self::play_each).
    pub fn play(self, motion: impl Motion<Value = T> + Send + Sync + 'static) -> Animation {
        Animation::new(Playing::boxed(self, Plain(motion)))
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
        Animation::new(Starting::boxed(
            self,
            Once::new(move |value, _| Ok(Playing::boxed(self, Plain(make(value))))),
        ))
    }

    /// Like [`play_from`](Self::play_from), but it can be repeated, sought, reversed and cloned. The motion is made anew
    /// for each lap, from the value that the field has then.
    ///
    /// ```
    /// # use bevy::prelude::*;
    /// # use bevy_portamento::prelude::*;
    /// let stairs = TRANSLATION.play_each(|at| Tween::cosine(at, at + vec3(30.0, 20.0, 0.0), 0.2)).repeat(12);
    /// ```
    pub fn play_each<M: Seek<Value = T> + Send + Sync + 'static>(
        self,
        make: impl Fn(T) -> M + Send + Sync + 'static,
    ) -> Animation {
        Animation::new(Starting::boxed(self, Each(Arc::new(make))))
    }

    /// Plays a `Playback`, and triggers a [`Cue<K>`](crate::Cue) for each cue that it crosses.
    pub fn play_with_cues<M, K>(self, playback: Playback<M, K>) -> Animation
    where
        M: Seek<Value = T> + Send + Sync + 'static,
        K: Clone + Send + Sync + 'static,
    {
        Animation::new(Playing::boxed(self, WithCues(playback)))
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
        Animation::new(Box::new(Overlay::new(self, motion, combine)))
    }
}

impl<O, T: Animatable + PartialEq + Send + Sync + 'static> Field<O, T> {
    /// Tweens from the field's value to `target`, along portamento's `Easing`, Bevy's `EaseFunction` or a closure.
    ///
    /// A value that is not finite, or a negative duration, is logged as an error and changes nothing.
    pub fn tween_to(
        self,
        target: impl Into<T>,
        duration: impl Into<Seconds>,
        curve: impl IntoWarp,
    ) -> Animation {
        let (target, duration, warp) = (target.into(), duration.into(), curve.into_warp());
        Animation::new(
            match Curve::of(&warp).zip(Tween::try_new(target, target, duration, Ease::Linear).ok())
            {
                Some((curve, _)) => Starting::boxed(self, Way::TweenTo { target, duration, curve }),
                None => Starting::boxed(
                    self,
                    Once::new(move |value, _| {
                        Ok(Playing::boxed(
                            self,
                            Tweening(Tween::try_new(value, target, duration, warp)?),
                        ))
                    }),
                ),
            },
        )
    }

    /// Goes from the field's value to `target` by a `Transition` or by `SpringParams`.
    ///
    /// It is made to be interrupted, as on hover. A spring keeps the velocity of the motion that it
    /// replaces, and a timed move that turns back is shortened as in CSS. The motion is an `Animated<T>`.
    /// The same target again changes nothing, so it can be given on every frame. A value that is not
    /// finite is logged as an error and changes nothing.
    pub fn to(self, target: impl Into<T>, transition: impl Into<Transition>) -> Animation {
        Animation::new(Starting::boxed(
            self,
            Way::GoTo { target: target.into(), transition: transition.into() },
        ))
    }

    /// Follows the same field of another entity: by `SpringParams`, `Limits`, a `Transition`, or another [`Follower`].
    ///
    /// It reads the leader after that has moved in this frame, also if the leader follows in turn. For a
    /// leader that moves steadily between frames, its path is the same at any frame rate. If the leader is
    /// despawned, it goes on to the place where that was last.
    ///
    /// It arrives when it has come to rest on the leader, or has caught it, and goes on following. For an earlier
    /// arrival, see [`within`](Animation::within).
    pub fn follow(self, leader: Entity, follower: impl Follower<T>) -> Animation {
        match Pursuit::of(&follower) {
            Some(pursuit) => {
                Animation::new(Starting::boxed(self, Way::Follow(pursuit))).led_by(leader)
            }
            None => self.follow_aimed(leader, follower, None),
        }
    }

    /// Like [`follow`](Self::follow), with a function from the leader's value to the follower's target. The function
    /// may keep state, as for a dead zone.
    ///
    /// ```
    /// # use bevy::prelude::*;
    /// # use bevy_portamento::prelude::*;
    /// # let player = Entity::PLACEHOLDER;
    /// let camera = TRANSLATION.follow_with(player, SpringParams::default(), |at| at + vec3(0.0, 4.0, 9.0));
    ///
    /// let (mut aim, zone) = (Vec3::ZERO, vec3(80.0, 40.0, 0.0));
    /// let lazy_camera = TRANSLATION.follow_with(player, SpringParams::default(), move |at| {
    ///     aim = aim.clamp(at - zone, at + zone);
    ///     aim
    /// });
    /// ```
    pub fn follow_with<F: Follower<T>>(
        self,
        leader: Entity,
        follower: F,
        aim: impl FnMut(T) -> T + Send + Sync + 'static,
    ) -> Animation {
        self.follow_aimed(leader, follower, Some(Box::new(aim)))
    }

    fn follow_aimed(
        self,
        leader: Entity,
        follower: impl Follower<T>,
        aim: Option<Box<Aim<T>>>,
    ) -> Animation {
        let start =
            Once::new(move |value, before| Following::start(self, follower, aim, value, before));
        Animation::new(Starting::boxed(self, start)).led_by(leader)
    }
}

impl<O> Field<O, usize> {
    /// Shows each of `frames` for the time `each`, as of a sprite sheet. Add [`forever`](Animation::forever) for a cycle.
    ///
    /// # Panics
    ///
    /// If there are no frames, or `each` is negative or not finite.
    ///
    /// ```
    /// # use bevy_portamento::prelude::*;
    /// let walk = SPRITE_FRAME.frames(8..14, 0.1).forever();
    /// ```
    #[track_caller]
    pub fn frames(self, frames: Range<usize>, each: impl Into<Seconds>) -> Animation {
        let count = u32::try_from(frames.len())
            .ok()
            .filter(|&count| count > 0)
            .expect("there must be a frame to show");
        let stairs = Ease::steps(count, Jump::None).unwrap_or(Ease::Linear);
        let tween =
            Tween::new(frames.start, frames.end - 1, each.into() * f64::from(count), stairs);
        Animation::new(Playing::boxed(self, Tweening(tween)))
    }
}
