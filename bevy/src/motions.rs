use bevy_ecs::prelude::*;
use bevy_reflect::{Reflect, std_traits::ReflectDefault};
use bevy_transform::components::Transform;
use portamento::Animatable;

use crate::animation::Animation;
use crate::clock::Deltas;
use crate::field::{Field, is_part};

/// The animations of an entity: one for each field, and any overlays.
///
/// An animation stays here at rest after it has arrived, so that any system can send it elsewhere or play
/// it again. To be rid of one, [`stop`](Self::stop) it; to stop all, remove this component.
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_portamento::prelude::*;
/// fn recoil(mut gun: Single<&mut Motions>) {
///     if let Some(spring) = gun.get_mut::<Spring<Vec3>>(TRANSLATION) {
///         spring.impulse(Vec3::NEG_X * 40.0);
///     }
/// }
/// ```
#[derive(Component, Reflect, Debug, Default)]
#[reflect(Component, Debug, Default)]
pub struct Motions {
    pub(crate) animations: Vec<Animation>,
    /// What its animations need, so that a frame can pass over it without reading them: the bit of each
    /// clock that one of them runs on, and those below.
    #[reflect(ignore)]
    pub(crate) needs: u8,
    /// Whether the field of one animation may be a part of another's.
    #[reflect(ignore)]
    pub(crate) has_parts: bool,
}

impl Motions {
    pub(crate) const FOLLOWING: u8 = 1 << 4;
    pub(crate) const OVERLAID: u8 = 1 << 5;

    /// With one more animation, for an entity that is yet to be spawned.
    #[must_use]
    pub fn with(mut self, animation: Animation) -> Self {
        self.add(animation);
        self
    }

    /// Starts an animation. It replaces the one on the same field, unless it is
    /// [queued](Animation::queued) or an [overlay](Field::overlay).
    pub fn add(&mut self, animation: Animation) {
        let (key, overlay) = (animation.key(), animation.driver.is_overlay());
        let kind = |animation: &Animation| animation.driver.motion().map(|motion| motion.type_id());
        let count = self.animations.len();
        self.animations.retain(|old| overlay || !(old.resting && is_part(old.key(), key)));
        let lost_parts = self.animations.len() < count;
        self.has_parts |=
            self.animations.iter().any(|old| is_part(old.key(), key) || is_part(key, old.key()));
        let makes_way = |old: &Animation| {
            old.key() == key
                && old.driver.is_overlay() == overlay
                && (!overlay
                    || animation.is_queued()
                    || old.resting && kind(old) == kind(&animation))
        };
        if let Some(index) = self.animations.iter().rposition(makes_way) {
            self.animations[index].yield_to(animation);
            if lost_parts {
                self.animations[index].start_from_field();
            }
        } else {
            // Most entities have one, and a frame is faster the closer together they lie.
            self.animations.reserve_exact(usize::from(self.animations.is_empty()));
            self.animations.push(animation);
        }
        self.take_stock();
    }

    /// Removes every animation of a field, which keeps its own value.
    pub fn stop<O, T>(&mut self, field: Field<O, T>) {
        self.animations.retain(|animation| animation.key() != field.key());
    }

    /// Sends a field's motion to a new target, and ends any following. One that was at rest starts from
    /// the field's value, should something else have changed that.
    ///
    /// It returns `false` for a value that is not finite, or if the field has no motion with a target.
    /// For a motion of your own, or one inside a combinator, use [`get_mut`](Self::get_mut).
    pub fn set_target<O, T: Animatable + Send + Sync + 'static>(
        &mut self,
        field: Field<O, T>,
        target: impl Into<T>,
    ) -> bool {
        let done =
            self.animation_mut(field).is_some_and(|animation| animation.set_target(target.into()));
        self.take_stock();
        done
    }

    /// The motion of type `M` that drives a field.
    #[must_use]
    pub fn get<M: 'static>(&self, field: Field<impl Sized, impl Sized>) -> Option<&M> {
        let mut on_field =
            self.animations.iter().filter(|animation| animation.key() == field.key());
        on_field.find_map(|animation| animation.driver.motion()?.downcast_ref())
    }

    /// The motion of type `M` that drives a field, to push, seek or reverse it. It goes on from its own
    /// value: if something else has changed the field, call its `set_value` too.
    pub fn get_mut<M: 'static>(&mut self, field: Field<impl Sized, impl Sized>) -> Option<&mut M> {
        let animation = self.animations.iter_mut().find(|animation| {
            animation.key() == field.key()
                && animation.driver.motion().is_some_and(|motion| motion.is::<M>())
        })?;
        animation.resting = false;
        self.needs |= animation.clock.bit();
        animation.driver.motion_mut()?.downcast_mut()
    }

    /// The animation of a field, not counting overlays, to pause or slow it.
    pub fn animation_mut<O, T>(&mut self, field: Field<O, T>) -> Option<&mut Animation> {
        self.iter_mut()
            .find(|animation| animation.key() == field.key() && !animation.driver.is_overlay())
    }

    /// Every animation.
    pub fn iter(&self) -> impl Iterator<Item = &Animation> {
        self.animations.iter()
    }

    /// Every animation, to pause or slow them all.
    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Animation> {
        self.animations.iter_mut()
    }

    /// Whether all have come to their ends.
    #[must_use]
    pub fn arrived(&self) -> bool {
        self.iter().all(Animation::arrived)
    }

    /// Gives each animation the time of its clock. Returns whether one needs a visit.
    #[inline]
    pub(crate) fn step(
        &mut self,
        deltas: &Deltas,
        transform: Option<&mut Mut<'_, Transform>>,
    ) -> bool {
        let (mut transform, mut is_due) = (transform.filter(|_| !self.has_parts), false);
        for animation in &mut self.animations {
            if let Some(dt) = deltas.get(animation.clock) {
                is_due |= animation.step(dt, transform.as_deref_mut());
            }
        }
        is_due
    }

    pub(crate) fn take_stock(&mut self) {
        self.needs =
            self.iter().filter(|animation| !animation.resting).fold(0, |needs, animation| {
                needs
                    | animation.clock.bit()
                    | if animation.leader.is_some() { Self::FOLLOWING } else { 0 }
                    | if animation.driver.is_overlay() { Self::OVERLAID } else { 0 }
            });
    }
}

impl From<Animation> for Motions {
    fn from(animation: Animation) -> Self {
        Self::default().with(animation)
    }
}

/// Gives `EntityCommands` and `EntityWorldMut` the method `animate`.
pub trait Animate {
    /// Adds an animation to the entity's [`Motions`]. It does nothing if the entity is despawned first.
    fn animate(&mut self, animation: Animation) -> &mut Self;
}

impl Animate for EntityWorldMut<'_> {
    fn animate(&mut self, animation: Animation) -> &mut Self {
        match self.get_mut::<Motions>() {
            Some(mut motions) => motions.add(animation),
            None => _ = self.insert(Motions::from(animation)),
        }
        self
    }
}

impl Animate for EntityCommands<'_> {
    fn animate(&mut self, animation: Animation) -> &mut Self {
        self.queue_silenced(|mut entity: EntityWorldMut<'_>| _ = entity.animate(animation))
    }
}
