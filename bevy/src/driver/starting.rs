use std::any::{Any, TypeId, type_name};
use std::sync::Arc;

use bevy_ecs::prelude::{Entity, World};
use portamento::{Error, Seconds, Seek};

use super::before::Before;
use super::known::Order;
use super::played::{Remade, Value};
use super::playing::Playing;
use super::{Driver, Progress, Timeline, Visit};
use crate::field::{Field, Key, Owner};

/// How to make a driver, once the value of its field is known.
pub(crate) trait Start<O, T>: Sized + Send + Sync + 'static {
    fn start(
        &mut self,
        field: Field<O, T>,
        value: T,
        before: Option<Before<'_>>,
    ) -> Result<Progress, Error>;

    /// The target that its motion will have, if it knows that.
    fn target_mut(&mut self) -> Option<&mut T> {
        None
    }

    /// About how long its motion will take, if that can be sought.
    fn duration(&self) -> Option<f64> {
        None
    }

    fn copy(&self) -> Option<Self> {
        None
    }

    fn save(&self) -> Option<String> {
        None
    }
}

/// Waits until its field can be read, and then makes the real driver from that value and the motion before.
pub(crate) struct Starting<O: 'static, T, S> {
    field: Field<O, T>,
    start: S,
}

impl<O, T: Value, S: Start<O, T>> Starting<O, T, S> {
    pub(crate) fn boxed(field: Field<O, T>, start: S) -> Box<dyn Driver> {
        Box::new(Self { field, start })
    }
}

impl<O, T: Value, S: Start<O, T>> Driver for Starting<O, T, S> {
    fn key(&self) -> Key {
        self.field.key()
    }

    fn owner_mut(&mut self) -> &mut Owner {
        &mut self.field.owner
    }

    fn value_type(&self) -> TypeId {
        TypeId::of::<T>()
    }

    fn run(&mut self, visit: &mut Visit<'_>, _: Seconds) -> Progress {
        let Some(value) = self.field.read(visit.world, visit.host) else {
            return Progress::Missing(type_name::<O>());
        };
        let left = visit
            .pen_before
            .as_ref()
            .and_then(|pen| pen.value_in_place(visit.world, visit.host)?.downcast_ref::<T>());
        let before = visit.before.take().filter(|_| left.is_some());
        self.start
            .start(self.field, left.cloned().unwrap_or(value), before)
            .unwrap_or_else(Progress::Failed)
    }

    fn obey(&mut self, order: &dyn Any, _: Option<(&World, Entity)>) -> bool {
        let new = order.downcast_ref::<Order<T>>().and_then(|order| order.target.clone());
        self.start.target_mut().zip(new).map(|(target, new)| *target = new).is_some()
    }

    fn timeline(&self) -> Option<Timeline> {
        self.start.duration().map(|duration| Timeline { elapsed: 0.0, duration })
    }

    fn copy(&self) -> Option<Box<dyn Driver>> {
        Some(Self::boxed(self.field, self.start.copy()?))
    }

    fn save(&self) -> Option<String> {
        self.start.save()
    }
}

/// A function that makes the driver, and is used up by that.
pub(crate) struct Once<F>(Option<F>);

impl<F> Once<F> {
    pub(crate) fn new<T>(start: F) -> Self
    where
        F: FnOnce(T, Option<Before<'_>>) -> Result<Box<dyn Driver>, Error>,
    {
        Self(Some(start))
    }
}

impl<O, T, F> Start<O, T> for Once<F>
where
    F: FnOnce(T, Option<Before<'_>>) -> Result<Box<dyn Driver>, Error> + Send + Sync + 'static,
{
    fn start(
        &mut self,
        _: Field<O, T>,
        value: T,
        before: Option<Before<'_>>,
    ) -> Result<Progress, Error> {
        self.0
            .take()
            .map_or(Ok(Progress::Needless), |start| start(value, before).map(Progress::Started))
    }
}

/// A function that makes a motion as often as it is asked.
pub(crate) struct Each<F>(pub(crate) Arc<F>);

impl<O, T: Value, M, F> Start<O, T> for Each<F>
where
    M: Seek<Value = T> + Send + Sync + 'static,
    F: Fn(T) -> M + Send + Sync + 'static,
{
    fn start(
        &mut self,
        field: Field<O, T>,
        value: T,
        _: Option<Before<'_>>,
    ) -> Result<Progress, Error> {
        Ok(Progress::Started(Playing::boxed(field, Remade::new(&self.0, value))))
    }

    fn duration(&self) -> Option<f64> {
        Some(0.0)
    }

    fn copy(&self) -> Option<Self> {
        Some(Self(self.0.clone()))
    }
}
