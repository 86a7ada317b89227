use bevy_ecs::prelude::*;
use bevy_reflect::{Reflect, std_traits::ReflectDefault};
use portamento::Animatable;
use serde::{Deserialize, Serialize};

use crate::animation::Animation;
use crate::clock::{Deltas, FIXED, FRAME};
use crate::driver::Driver;
use crate::field::{Field, Host, is_part};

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
#[derive(Component, Reflect, Clone, Debug, Default, Serialize, Deserialize)]
#[reflect(Component, Clone, Debug, Default)]
pub struct Motions {
    #[entities]
    pub(crate) animations: Vec<Animation>,
    #[reflect(ignore)]
    #[serde(skip)]
    pub(crate) stock: Stock,
}

/// What a frame must know of an entity's animations, so that it can pass over it without reading them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stock {
    /// The bit of each clock that one of them runs on, and those of `Motions`. It may hold too many.
    pub(crate) needs: u8,
    /// Whether the field of one animation may be a part of another's.
    pub(crate) has_parts: bool,
}

/// Nothing is known yet, as after loading.
impl Default for Stock {
    fn default() -> Self {
        Self { needs: u8::MAX, has_parts: true }
    }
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

    /// Starts an animation. It replaces those on the same fields, unless it is
    /// [queued](Animation::queued) or an [overlay](Field::overlay).
    pub fn add(&mut self, animation: Animation) {
        let count = self.animations.len();
        let is_within =
            |old: &Animation| old.sets_any(|part| animation.sets_any(|whole| is_part(part, whole)));
        self.animations.retain(|old| !(old.is_resting() && is_within(old)));
        let lost_parts = self.animations.len() < count;
        let kind =
            |it: &Animation| it.driver().and_then(Driver::motion).map(|motion| motion.type_id());
        let makes_way = |old: &Animation| match animation.is_overlay() {
            true => {
                old.is_overlay()
                    && old.first_key() == animation.first_key()
                    && (animation.is_queued() || old.is_resting() && kind(old) == kind(&animation))
            }
            // One that sets no field, such as a wait, has no other reason to go.
            false => {
                old.sets_any(|key| animation.sets_any(|own| own == key))
                    || old.is_resting() && old.first_key().is_none()
            }
        };
        let mut rivals = Vec::from_iter(
            (0..self.animations.len()).filter(|&index| makes_way(&self.animations[index])),
        );
        if animation.is_queued() || animation.is_overlay() {
            let last = rivals
                .iter()
                .rfind(|&&index| !self.animations[index].is_resting())
                .or(rivals.last());
            rivals = Vec::from_iter(last.copied());
        }
        if let [first, ref others @ ..] = rivals[..] {
            self.animations[first].yield_to(animation);
            for &index in others.iter().rev() {
                let old = self.animations.remove(index);
                self.animations[first].succeed(old);
            }
            if lost_parts {
                self.animations[first].start_from_field();
            }
        } else {
            // Most entities have one, and a frame is faster the closer together they lie.
            self.animations.reserve_exact(usize::from(self.animations.is_empty()));
            self.animations.push(animation);
        }
        self.stock.has_parts = true;
        self.take_stock();
    }

    /// Removes every animation of a field, which keeps its own value. A sequence that has the field goes as a whole.
    pub fn stop<O, T>(&mut self, field: Field<O, T>) {
        let is_of_field =
            |leaf: &Animation| leaf.driver().is_some_and(|driver| driver.key() == field.key());
        self.animations.retain(|animation| !animation.any_leaf(&mut |leaf| is_of_field(leaf)));
    }

    /// Sends a field's motion to a new target, and ends any following. One that was at rest starts from
    /// the field's value, should something else have changed that.
    ///
    /// In a sequence, the last part that moves the field gets the target. If its turn is over, or it is in a loop or a yoyo, the field
    /// leaves the sequence and goes there at once, while the other fields play on.
    ///
    /// It returns `false` for a value that is not finite, or if the field has no motion with a target.
    /// For a motion of your own, or one inside a combinator of portamento's, use [`get_mut`](Self::get_mut).
    pub fn set_target<O, T: Animatable + Send + Sync + 'static>(
        &mut self,
        field: Field<O, T>,
        target: impl Into<T>,
    ) -> bool {
        let done = self
            .animation_mut(field)
            .is_some_and(|animation| animation.set_target(field.key(), target.into()));
        self.take_stock();
        done
    }

    /// The motion of type `M` that drives a field.
    #[must_use]
    pub fn get<M: 'static>(&self, field: Field<impl Sized, impl Sized>) -> Option<&M> {
        let mut on_field =
            self.iter().filter_map(Animation::driver).filter(|driver| driver.key() == field.key());
        on_field.find_map(|driver| driver.motion()?.downcast_ref())
    }

    /// The motion of type `M` that drives a field, to push, seek or reverse it. It goes on from its own
    /// value: if something else has changed the field, call its `set_value` too.
    pub fn get_mut<M: 'static>(&mut self, field: Field<impl Sized, impl Sized>) -> Option<&mut M> {
        let is_it = |driver: &dyn Driver| {
            driver.key() == field.key() && driver.motion().is_some_and(|motion| motion.is::<M>())
        };
        let animation = self.iter_mut().find(|animation| animation.driver().is_some_and(is_it))?;
        animation.wake();
        animation.driver_mut()?.motion_mut()?.downcast_mut()
    }

    /// The animation of a field, or the sequence that has it, not counting overlays.
    #[must_use]
    pub fn animation<O, T>(&self, field: Field<O, T>) -> Option<&Animation> {
        self.iter().find(|animation| animation.sets_any(|key| key == field.key()))
    }

    /// The same, to pause, slow, seek, reverse or finish it.
    pub fn animation_mut<O, T>(&mut self, field: Field<O, T>) -> Option<&mut Animation> {
        self.iter_mut().find(|animation| animation.sets_any(|key| key == field.key()))
    }

    /// Every animation.
    pub fn iter(&self) -> impl Iterator<Item = &Animation> {
        self.animations.iter()
    }

    /// Every animation, to pause or slow them all.
    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Animation> {
        // Any of them may be woken.
        self.stock.needs |= FRAME | FIXED;
        self.animations.iter_mut()
    }

    /// Whether all have come to their ends.
    #[must_use]
    pub fn arrived(&self) -> bool {
        self.iter().all(Animation::arrived)
    }

    /// Gives each animation the time of its clock. Returns whether one needs a visit.
    #[inline]
    pub(crate) fn step(&mut self, deltas: &Deltas, host: &mut Host<'_, '_>) -> bool {
        let (mut host, mut is_due) = (Some(host).filter(|_| !self.stock.has_parts), false);
        for animation in &mut self.animations {
            if let Some(dt) = deltas.get(animation.clock) {
                is_due |= animation.step(dt, host.as_deref_mut());
            }
        }
        is_due
    }

    pub(crate) fn take_stock(&mut self) {
        let needs =
            self.iter().filter(|animation| !animation.is_resting()).fold(0, |needs, animation| {
                needs
                    | animation.clock.bit()
                    | if animation.leader().is_some() { Self::FOLLOWING } else { 0 }
                    | if animation.any_leaf(&mut Animation::is_overlay) {
                        Self::OVERLAID
                    } else {
                        0
                    }
            });
        let is_part_of_another = |(index, part): (usize, &Animation)| {
            let mut others = self.iter().enumerate().filter(|&(other, _)| other != index);
            others.any(|(_, whole)| {
                part.sets_any(|part| whole.sets_any(|whole| is_part(part, whole)))
            })
        };
        self.stock = Stock {
            needs,
            has_parts: self.stock.has_parts && self.iter().enumerate().any(is_part_of_another),
        };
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
