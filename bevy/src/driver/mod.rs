//! What joins one motion to one field. There is a driver for each stage and way of doing so, behind one trait, so
//! that one component and one system serve every type.
//!
//! A [`Starting`](starting::Starting) driver waits for its field's value, and makes a [`Playing`](playing::Playing)
//! one. What that can do with its motion is settled when it is built, by the kind of [`Played`](played::Played) that
//! it is given.

pub(crate) mod before;
pub(crate) mod following;
pub(crate) mod known;
pub(crate) mod overlay;
pub(crate) mod played;
pub(crate) mod playing;
pub(crate) mod starting;
pub(crate) mod ways;

use std::any::{Any, TypeId};

use bevy_ecs::prelude::*;
use portamento::Seconds;

use crate::events::Outbox;
use crate::field::pen::AnyPen;
use crate::field::{Host, Key, Owner};
use before::Before;

pub(crate) trait Driver: Send + Sync + 'static {
    fn key(&self) -> Key;

    fn owner_mut(&mut self) -> &mut Owner;

    fn value_type(&self) -> TypeId;

    /// Steps the motion and writes its value.
    fn run(&mut self, visit: &mut Visit<'_>, dt: Seconds) -> Progress;

    /// A short cut for a field of the host's own components, which any thread can take.
    /// Returns the time to call [`run`](Self::run) with, if that is still needed.
    fn run_on_host(&mut self, _: &mut Host<'_, '_>, dt: Seconds) -> Option<Seconds> {
        Some(dt)
    }

    /// The motion, once it has been made.
    fn motion(&self) -> Option<&dyn Any> {
        None
    }

    fn motion_mut(&mut self) -> Option<&mut dyn Any> {
        None
    }

    fn pen(&self) -> Option<&dyn AnyPen> {
        None
    }

    fn pen_mut(&mut self) -> Option<&mut dyn AnyPen> {
        None
    }

    /// Carries out an [`Order`](known::Order), if its motion has a target. With a `place`, it first goes on from any
    /// value that something else has written to its field.
    fn obey(&mut self, _order: &dyn Any, _place: Option<(&World, Entity)>) -> bool {
        false
    }

    fn only_loops_remain(&self) -> bool {
        false
    }

    /// `None` if it cannot be sought.
    fn timeline(&self) -> Option<Timeline> {
        None
    }

    /// Goes to `time`, which the next run shows.
    fn seek(&mut self, _time: f64) {}

    /// Fills in an `Option<[T; 3]>` with its value now, and after one and two of `step`. It uses the motion up.
    fn look_ahead(&mut self, _step: f64, _values: &mut dyn Any) {}

    /// Has a follower see where its leader is at the start or the `end` of a tick of the fixed clock.
    fn watch_tick(&mut self, _: &World, _host: Entity, _leader: Entity, _is_end: bool) {}

    fn copy(&self) -> Option<Box<dyn Driver>> {
        None
    }

    /// All of it but its field, as the text of a [`Kept`](ways::Kept).
    fn save(&self) -> Option<String> {
        None
    }

    fn is_overlay(&self) -> bool {
        false
    }

    /// Lays an overlay over its field, until the next frame.
    fn lay(&self, _: &mut World, _host: Entity) {}
}

/// In the motion's own seconds.
#[derive(Clone, Copy)]
pub(crate) struct Timeline {
    pub(crate) elapsed: f64,
    pub(crate) duration: f64,
}

/// What a driver is given besides time.
pub(crate) struct Visit<'a> {
    pub(crate) world: &'a mut World,
    pub(crate) outbox: &'a mut Outbox,
    pub(crate) host: Entity,
    pub(crate) leader: Option<Entity>,
    /// How near its leader a follower has arrived.
    pub(crate) radius: Option<f64>,
    /// The pen of the animation before this one. Its last value can tell more than the field does, such as the turns
    /// of an angle.
    pub(crate) pen_before: Option<Box<dyn AnyPen>>,
    /// That animation, if it is still moving the field.
    pub(crate) before: Option<Before<'a>>,
}

pub(crate) enum Progress {
    /// With what its motion has handed back, which after an infinite step tells how long that took.
    Moving(Seconds),
    /// Its last value is written. It is there `anew` if it has been away since it last ran.
    Arrived {
        unused: Seconds,
        anew: bool,
    },
    /// The component, resource or asset that it names is not there.
    Missing(&'static str),
    /// It has made its motion, for which this is the driver.
    Started(Box<dyn Driver>),
    /// The driver before it does the same already, and is to go on.
    Needless,
    Failed(portamento::Error),
}
