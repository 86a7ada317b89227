//! What joins one motion to one field. There is a driver for each way of doing so, behind one trait, so
//! that one component and one system serve every type.

pub(crate) mod following;
pub(crate) mod known;
pub(crate) mod overlay;
pub(crate) mod playing;
pub(crate) mod starting;

use std::any::{Any, TypeId};

use bevy_ecs::prelude::*;
use bevy_transform::components::Transform;
use portamento::Seconds;

use crate::events::Outbox;
use crate::field::{Key, Owner};

pub(crate) trait Driver: Send + Sync + 'static {
    fn key(&self) -> Key;

    /// Steps the motion and writes its value.
    fn run(&mut self, visit: &mut Visit<'_>, dt: Seconds) -> Progress;

    /// A short cut for a field of the host's own `Transform`, which needs no look-up in the world.
    /// Returns the time to call [`run`](Self::run) with, if that is still needed.
    fn run_on_transform(&mut self, _: &mut Mut<'_, Transform>, dt: Seconds) -> Option<Seconds> {
        Some(dt)
    }

    /// The motion, once it has been made.
    fn motion(&self) -> Option<&dyn Any> {
        None
    }

    fn motion_mut(&mut self) -> Option<&mut dyn Any> {
        None
    }

    fn is_overlay(&self) -> bool {
        false
    }

    /// Lays an overlay over its field, until the next frame.
    fn lay(&self, _: &mut World, _host: Entity) {}
}

/// What a driver is given besides time.
pub(crate) struct Visit<'a> {
    pub(crate) world: &'a mut World,
    pub(crate) outbox: &'a mut Outbox,
    pub(crate) host: Entity,
    pub(crate) leader: Option<Entity>,
    /// The motion that this one replaces, if that was still moving.
    pub(crate) before: Option<&'a dyn Any>,
    /// For a motion that was at rest and has a new target: puts it on a value of its field.
    pub(crate) catch_up: Option<fn(&mut dyn Any, &dyn Any)>,
}

pub(crate) enum Progress {
    Moving,
    /// Its last value is written. This much time was left over.
    Arrived(Seconds),
    /// The component, resource or asset that it names is not there.
    Missing(&'static str),
    /// It has made its motion, for which this is the driver.
    Started(Box<dyn Driver>),
    Failed(portamento::Error),
    /// It drives nothing.
    Empty,
}

/// What is left of a driver that reflection has copied.
struct Empty;

impl Driver for Empty {
    fn key(&self) -> Key {
        (TypeId::of::<Self>(), "", Owner::Host)
    }

    fn run(&mut self, _: &mut Visit<'_>, _: Seconds) -> Progress {
        Progress::Empty
    }
}

impl Default for Box<dyn Driver> {
    fn default() -> Self {
        Box::new(Empty)
    }
}
