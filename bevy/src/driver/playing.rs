use std::any::{Any, type_name};

use bevy_ecs::prelude::*;
use bevy_transform::components::Transform;
use portamento::{Motion, Playback, Seconds, Seek};

use super::{Driver, Progress, Visit};
use crate::field::{Field, Key, Owner};

/// Writes a motion's value to a field, whenever it changes.
pub(crate) struct Playing<O: 'static, T, M> {
    pub(super) field: Field<O, T>,
    pub(super) motion: M,
    /// The value that was last written.
    shown: Option<T>,
    /// How the field read when it came to a halt, which tells if something else has changed it since.
    left_at: Option<T>,
}

impl<O, T: Clone + PartialEq + 'static, M: Motion<Value = T> + 'static> Playing<O, T, M> {
    pub(crate) fn new(field: Field<O, T>, motion: M) -> Self {
        Self { field, motion, shown: None, left_at: None }
    }

    /// The field's value, if something else has changed it while this was at a halt.
    pub(super) fn displaced(&self, world: &World, host: Entity) -> Option<T> {
        let left_at = self.left_at.as_ref()?;
        self.field.read(world, host).filter(|now| now != left_at)
    }

    /// Writes the value, after a step of `dt` that left `unused`, from where it `had_arrived` or not.
    pub(super) fn show(
        &mut self,
        visit: &mut Visit<'_>,
        [dt, unused]: [Seconds; 2],
        had_arrived: bool,
    ) -> Progress {
        let (value, arrived) = (self.motion.value(), self.motion.arrived());
        let is_new = self.shown.as_ref() != Some(&value);
        if is_new {
            if !self.field.write(visit.world, visit.host, value.clone()) {
                return Progress::Missing(type_name::<O>());
            }
            (self.shown, self.left_at) = (Some(value), None);
        }
        if self.left_at.is_none() && (arrived || dt == Seconds::ZERO) {
            self.left_at = self.field.read(visit.world, visit.host);
        }
        if arrived {
            Progress::Arrived { unused, anew: is_new || !had_arrived }
        } else {
            Progress::Moving
        }
    }
}

impl<O, T, M> Driver for Playing<O, T, M>
where
    T: Clone + PartialEq + Send + Sync + 'static,
    M: Motion<Value = T> + Send + Sync + 'static,
{
    fn key(&self) -> Key {
        self.field.key()
    }

    fn run(&mut self, visit: &mut Visit<'_>, dt: Seconds) -> Progress {
        if let Some(put) = visit.catch_up
            && let Some(value) = self.displaced(visit.world, visit.host)
        {
            put(&mut self.motion, &value);
        }
        let had_arrived = self.motion.arrived();
        let unused = if dt > Seconds::ZERO { self.motion.advance(dt) } else { Seconds::ZERO };
        self.show(visit, [dt, unused], had_arrived)
    }

    fn run_on_transform(
        &mut self,
        transform: &mut Mut<'_, Transform>,
        dt: Seconds,
    ) -> Option<Seconds> {
        let untracked: &mut dyn Any = transform.bypass_change_detection();
        let (Some(owner), Owner::Host) = (untracked.downcast_mut::<O>(), self.field.owner) else {
            return Some(dt);
        };
        let unused = self.motion.advance(dt);
        let value = self.motion.value();
        if self.shown.as_ref() != Some(&value) {
            (self.field.set)(owner, value.clone());
            transform.set_changed();
            (self.shown, self.left_at) = (Some(value), None);
        }
        self.motion.arrived().then_some(unused)
    }

    fn motion(&self) -> Option<&dyn Any> {
        Some(&self.motion)
    }

    fn motion_mut(&mut self) -> Option<&mut dyn Any> {
        Some(&mut self.motion)
    }

    fn shown(&self) -> Option<&dyn Any> {
        Some(self.shown.as_ref()?)
    }

    fn is_in_place(&self, world: &World, host: Entity) -> bool {
        self.displaced(world, host).is_none()
    }

    fn restore(&self, world: &mut World, host: Entity) {
        if let Some(shown) =
            self.shown.clone().filter(|shown| self.field.read(world, host).as_ref() != Some(shown))
        {
            self.field.write(world, host, shown);
        }
    }
}

/// The methods of `Driver` that a wrapper leaves to the `Playing` inside it.
macro_rules! passed_on_to {
    ($playing:tt) => {
        fn key(&self) -> Key {
            self.$playing.key()
        }

        fn motion(&self) -> Option<&dyn Any> {
            self.$playing.motion()
        }

        fn motion_mut(&mut self) -> Option<&mut dyn Any> {
            self.$playing.motion_mut()
        }

        fn shown(&self) -> Option<&dyn Any> {
            self.$playing.shown()
        }

        fn is_in_place(&self, world: &World, host: Entity) -> bool {
            self.$playing.is_in_place(world, host)
        }

        fn restore(&self, world: &mut World, host: Entity) {
            self.$playing.restore(world, host);
        }
    };
}
pub(super) use passed_on_to;

/// Also reports the cues of a playback.
pub(crate) struct WithCues<O: 'static, T, M, K>(pub(crate) Playing<O, T, Playback<M, K>>);

impl<O, T, M, K> Driver for WithCues<O, T, M, K>
where
    T: Clone + PartialEq + Send + Sync + 'static,
    M: Seek<Value = T> + Send + Sync + 'static,
    K: Clone + Send + Sync + 'static,
{
    passed_on_to!(0);

    fn run(&mut self, visit: &mut Visit<'_>, dt: Seconds) -> Progress {
        let playback = &mut self.0.motion;
        let had_arrived = playback.arrived();
        // The first are those of a skip that a system has made. Any step forgets them.
        visit.outbox.cues(visit.host, playback.passed());
        let unused = playback.advance(dt);
        visit.outbox.cues(visit.host, playback.passed());
        if playback.passed().next().is_some() {
            playback.advance(Seconds::ZERO);
        }
        self.0.show(visit, [dt, unused], had_arrived)
    }
}
