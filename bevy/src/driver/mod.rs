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

    /// The value that it last wrote.
    fn shown(&self) -> Option<&dyn Any> {
        None
    }

    /// Whether its field is as it left it.
    fn is_in_place(&self, _: &World, _host: Entity) -> bool {
        false
    }

    /// Writes its last value again, if an animation of the whole that its field is part of has changed that.
    fn restore(&self, _: &mut World, _host: Entity) {}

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
    /// The value that the animation before this one left in the field, if it is still there. It can tell
    /// more than the field does, such as the turns of an angle.
    pub(crate) value_before: Option<&'a dyn Any>,
    /// That animation's motion, if its velocity is also the field's.
    pub(crate) motion_before: Option<&'a dyn Any>,
    /// For a motion that has a new target: puts it on a value of its field.
    pub(crate) catch_up: Option<fn(&mut dyn Any, &dyn Any)>,
}

pub(crate) enum Progress {
    Moving,
    /// Its last value is written. It is there `anew` if it has been away since it last ran.
    Arrived {
        unused: Seconds,
        anew: bool,
    },
    /// The component, resource or asset that it names is not there.
    Missing(&'static str),
    /// It has made its motion, for which this is the driver; or the one before it does the same, and is to go on.
    Started(Option<Box<dyn Driver>>),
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
