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
    /// How the field read on arrival, which tells if something else has changed it since.
    left_at: Option<T>,
}

impl<O, T: Clone + PartialEq + 'static, M: Motion<Value = T> + 'static> Playing<O, T, M> {
    pub(crate) fn new(field: Field<O, T>, motion: M) -> Self {
        Self { field, motion, shown: None, left_at: None }
    }

    /// Steps the motion. A step of no time would still change some, such as a `Playback`'s cues.
    pub(super) fn advance(&mut self, visit: &Visit<'_>, dt: Seconds) -> Seconds {
        if let Some(put) = visit.catch_up {
            let now = self.field.read(visit.world, visit.host);
            if let Some(now) = now.filter(|now| Some(now) != self.left_at.as_ref()) {
                put(&mut self.motion, &now);
            }
        }
        if dt > Seconds::ZERO { self.motion.advance(dt) } else { Seconds::ZERO }
    }

    pub(super) fn show(&mut self, visit: &mut Visit<'_>, unused: Seconds) -> Progress {
        let value = self.motion.value();
        if self.shown.as_ref() != Some(&value) {
            if !self.field.write(visit.world, visit.host, value.clone()) {
                return Progress::Missing(type_name::<O>());
            }
            self.shown = Some(value);
        }
        if !self.motion.arrived() {
            return Progress::Moving;
        }
        self.left_at = self.field.read(visit.world, visit.host);
        Progress::Arrived(unused)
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
        let unused = self.advance(visit, dt);
        self.show(visit, unused)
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
            self.shown = Some(value);
        }
        self.motion.arrived().then_some(unused)
    }

    fn motion(&self) -> Option<&dyn Any> {
        Some(&self.motion)
    }

    fn motion_mut(&mut self) -> Option<&mut dyn Any> {
        Some(&mut self.motion)
    }
}

/// Also reports the cues of a playback.
pub(crate) struct WithCues<O: 'static, T, M, K>(pub(crate) Playing<O, T, Playback<M, K>>);

impl<O, T, M, K> Driver for WithCues<O, T, M, K>
where
    T: Clone + PartialEq + Send + Sync + 'static,
    M: Seek<Value = T> + Send + Sync + 'static,
    K: Clone + Send + Sync + 'static,
{
    fn key(&self) -> Key {
        self.0.key()
    }

    fn run(&mut self, visit: &mut Visit<'_>, dt: Seconds) -> Progress {
        let playback = &mut self.0.motion;
        // The first are those of a skip that a system has made. Any step forgets them.
        visit.outbox.cues(visit.host, playback.passed());
        let unused = playback.advance(dt);
        visit.outbox.cues(visit.host, playback.passed());
        if playback.passed().next().is_some() {
            playback.advance(Seconds::ZERO);
        }
        self.0.show(visit, unused)
    }

    fn motion(&self) -> Option<&dyn Any> {
        self.0.motion()
    }

    fn motion_mut(&mut self) -> Option<&mut dyn Any> {
        self.0.motion_mut()
    }
}
