use std::any::{Any, type_name};

use portamento::{Error, Seconds};

use super::{Driver, Progress, Visit};
use crate::field::{Field, Key};

/// Waits until its field can be read, and then makes the real driver from that value and the motion before.
/// It makes none if that motion does the same already.
pub(crate) struct Starting<O: 'static, T, F> {
    field: Field<O, T>,
    start: Option<F>,
}

impl<O, T, D, F: FnOnce(T, Option<&dyn Any>) -> Result<Option<D>, Error>> Starting<O, T, F> {
    pub(crate) fn new(field: Field<O, T>, start: F) -> Self {
        Self { field, start: Some(start) }
    }
}

impl<O, T: Clone + 'static, D: Driver, F> Driver for Starting<O, T, F>
where
    F: FnOnce(T, Option<&dyn Any>) -> Result<Option<D>, Error> + Send + Sync + 'static,
{
    fn key(&self) -> Key {
        self.field.key()
    }

    fn run(&mut self, visit: &mut Visit<'_>, _: Seconds) -> Progress {
        let Some(value) = self.field.read(visit.world, visit.host) else {
            return Progress::Missing(type_name::<O>());
        };
        let value = visit.value_before.and_then(<dyn Any>::downcast_ref).cloned().unwrap_or(value);
        match self.start.take().map(|start| start(value, visit.motion_before)) {
            Some(Ok(driver)) => Progress::Started(driver.map(|driver| Box::new(driver) as _)),
            Some(Err(error)) => Progress::Failed(error),
            None => Progress::Empty,
        }
    }
}
