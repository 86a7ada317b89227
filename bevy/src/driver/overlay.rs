//! An overlay is laid over its field at the end of a frame, and lifted off at the start of the next.

use std::any::{Any, TypeId, type_name};

use bevy_ecs::prelude::*;
use portamento::{Motion, Seconds};

use super::played::Value;
use super::{Driver, Progress, Visit};
use crate::field::{Field, Key, Owner};

pub(crate) struct Overlay<O: 'static, T, M: Motion> {
    field: Field<O, T>,
    motion: M,
    combine: fn(T, M::Value) -> T,
    /// Once its last value has become part of the field's own: the field before and after that.
    settled: Option<[T; 2]>,
}

impl<O, T, M: Motion> Overlay<O, T, M> {
    pub(crate) fn new(field: Field<O, T>, motion: M, combine: fn(T, M::Value) -> T) -> Self {
        Self { field, motion, combine, settled: None }
    }
}

impl<O, T, M> Driver for Overlay<O, T, M>
where
    T: Value,
    M: Motion + Send + Sync + 'static,
{
    fn key(&self) -> Key {
        self.field.key()
    }

    fn owner_mut(&mut self) -> &mut Owner {
        &mut self.field.owner
    }

    fn value_type(&self) -> TypeId {
        TypeId::of::<T>()
    }

    fn run(&mut self, visit: &mut Visit<'_>, dt: Seconds) -> Progress {
        // One that sets out again takes back what it left.
        if let Some([before, after]) = self.settled.take_if(|_| !self.motion.arrived())
            && self.field.read(visit.world, visit.host) == Some(after)
        {
            self.field.write(visit.world, visit.host, before);
        }
        let unused = if dt > Seconds::ZERO { self.motion.advance(dt) } else { Seconds::ZERO };
        let Some(own) = self.field.read(visit.world, visit.host) else {
            return Progress::Missing(type_name::<O>());
        };
        if !self.motion.arrived() {
            return Progress::Moving(unused);
        }
        let anew = self.settled.is_none();
        if anew {
            self.field.write(
                visit.world,
                visit.host,
                (self.combine)(own.clone(), self.motion.value()),
            );
            self.settled = self.field.read(visit.world, visit.host).map(|after| [own, after]);
        }
        Progress::Arrived { unused, anew }
    }

    fn motion(&self) -> Option<&dyn Any> {
        Some(&self.motion)
    }

    fn motion_mut(&mut self) -> Option<&mut dyn Any> {
        Some(&mut self.motion)
    }

    fn only_loops_remain(&self) -> bool {
        self.motion.only_loops_remain()
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn lay(&self, world: &mut World, host: Entity) {
        if self.settled.is_none() {
            lay(self.field, world, host, |own| (self.combine)(own, self.motion.value()));
        }
    }
}

/// Shows what `change` makes of a field's own value, until the next frame.
pub(crate) fn lay<O, T: Value>(
    field: Field<O, T>,
    world: &mut World,
    host: Entity,
    change: impl FnOnce(T) -> T,
) {
    let Some(own) = field.read(world, host) else { return };
    let changed = change(own.clone());
    if changed != own {
        field.write(world, host, changed);
        let laid = field.read(world, host);
        world.resource_mut::<Laid>().0.push(Box::new(move |world| {
            // A value that something has set since is the field's own.
            if field.read(world, host) == laid {
                field.write(world, host, own);
            }
        }));
    }
}

type Lift = dyn FnOnce(&mut World) + Send + Sync;

/// How to lift each overlay that is laid. It outlives an overlay that is removed meanwhile.
#[derive(Resource, Default)]
pub(crate) struct Laid(Vec<Box<Lift>>);

pub(crate) fn lift(world: &mut World) {
    let laid = std::mem::take(&mut world.resource_mut::<Laid>().0);
    laid.into_iter().rev().for_each(|lift| lift(world));
}
