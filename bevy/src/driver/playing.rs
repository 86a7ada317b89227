use std::any::{Any, TypeId, type_name};

use bevy_ecs::prelude::*;
use portamento::{Motion, Seconds};

use super::known::Order;
use super::played::{Played, Value};
use super::{Driver, Progress, Timeline, Visit};
use crate::field::pen::{AnyPen, Pen};
use crate::field::{Field, Host, Key, Owner};

/// Writes a motion's value to a field.
// What a frame reads of a motion is at its start, and so lies beside the pen.
#[repr(C)]
pub(crate) struct Playing<O: 'static, T, P> {
    pen: Pen<O, T>,
    played: P,
}

impl<O, T: Value, P: Played<T>> Playing<O, T, P> {
    pub(crate) fn boxed(field: Field<O, T>, played: P) -> Box<dyn Driver> {
        Self::resumed(field, played, false)
    }

    /// If it `is_shown`, its present value counts as written.
    pub(super) fn resumed(field: Field<O, T>, played: P, is_shown: bool) -> Box<dyn Driver> {
        Box::new(Self { pen: Pen::new(field, is_shown.then(|| played.motion().value())), played })
    }
}

impl<O, T: Value, P: Played<T>> Driver for Playing<O, T, P> {
    fn key(&self) -> Key {
        self.pen.field.key()
    }

    fn owner_mut(&mut self) -> &mut Owner {
        &mut self.pen.field.owner
    }

    fn value_type(&self) -> TypeId {
        TypeId::of::<T>()
    }

    fn run(&mut self, visit: &mut Visit<'_>, dt: Seconds) -> Progress {
        let progress = self.played.play(&mut self.pen, visit, dt);
        match (self.pen.write(visit.world, visit.host, self.played.motion().value()), progress) {
            (None, _) => Progress::Missing(type_name::<O>()),
            // A leader that creeps moves its follower without that ever being away.
            (Some(true), Progress::Arrived { unused, .. }) if visit.leader.is_none() => {
                Progress::Arrived { unused, anew: true }
            }
            (_, progress) => progress,
        }
    }

    fn run_on_host(&mut self, host: &mut Host<'_, '_>, dt: Seconds) -> Option<Seconds> {
        // Moving the owner out of its `Option` would stall the processor.
        let mut owner = if P::IS_SELF_CONTAINED { self.pen.field.on_host(host) } else { None };
        let Some(owner) = &mut owner else { return Some(dt) };
        if let Some(value) = self.played.step_in_flight(dt) {
            self.pen.write_to(owner, value);
            return None;
        }
        let unused = self.played.advance(dt);
        self.pen.write_to(owner, self.played.motion().value());
        self.played.motion().arrived().then_some(unused)
    }

    fn motion(&self) -> Option<&dyn Any> {
        Some(self.played.motion())
    }

    fn motion_mut(&mut self) -> Option<&mut dyn Any> {
        Some(self.played.motion_mut())
    }

    fn pen(&self) -> Option<&dyn AnyPen> {
        Some(&self.pen)
    }

    fn pen_mut(&mut self) -> Option<&mut dyn AnyPen> {
        Some(&mut self.pen)
    }

    fn obey(&mut self, order: &dyn Any, place: Option<(&World, Entity)>) -> bool {
        let Some(Order { target, find }) = order.downcast_ref::<Order<T>>() else { return false };
        let motion = match self.played.with_target() {
            Some(motion) => Some(motion),
            None => find(self.played.motion_mut()),
        };
        let Some(motion) = motion else { return false };
        if let Some(value) = place.and_then(|(world, host)| self.pen.displaced(world, host)) {
            motion.set_value(value);
            self.pen.forget();
        }
        target.clone().is_none_or(|target| motion.set_target(target))
    }

    fn only_loops_remain(&self) -> bool {
        self.played.motion().only_loops_remain()
    }

    fn timeline(&self) -> Option<Timeline> {
        self.played.timeline()
    }

    fn seek(&mut self, time: f64) {
        self.played.seek(time);
        self.pen.forget();
    }

    fn look_ahead(&mut self, step: f64, values: &mut dyn Any) {
        let Some(values) = values.downcast_mut::<Option<[T; 3]>>() else { return };
        *values = Some([0.0, step, step].map(|step| {
            match self.played.timeline().filter(|_| step < 0.0) {
                Some(Timeline { elapsed, .. }) => self.played.seek(elapsed + step),
                None => _ = self.played.advance(step.into()),
            }
            self.played.motion().value()
        }));
    }

    fn watch_tick(&mut self, world: &World, host: Entity, leader: Entity, is_end: bool) {
        self.played
            .watch_tick(|near| self.pen.field.read_leader(world, host, leader, near), is_end);
    }

    fn copy(&self) -> Option<Box<dyn Driver>> {
        self.played.copy(self.pen.field, self.pen.shown().is_some())
    }

    fn save(&self) -> Option<String> {
        self.played.save(self.pen.shown().is_some())
    }
}
