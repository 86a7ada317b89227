use std::any::{Any, type_name};

use portamento::{Error, Seconds};

use super::{Driver, Progress, Visit};
use crate::field::{Field, Key};

/// Waits until its field can be read, and then makes the real driver from that value.
pub(crate) struct Starting<O: 'static, T, F> {
    field: Field<O, T>,
    start: Option<F>,
}

impl<O, T, D, F: FnOnce(T, Option<&dyn Any>) -> Result<D, Error>> Starting<O, T, F> {
    pub(crate) fn new(field: Field<O, T>, start: F) -> Self {
        Self { field, start: Some(start) }
    }
}

impl<O, T: 'static, D: Driver, F> Driver for Starting<O, T, F>
where
    F: FnOnce(T, Option<&dyn Any>) -> Result<D, Error> + Send + Sync + 'static,
{
    fn key(&self) -> Key {
        self.field.key()
    }

    fn run(&mut self, visit: &mut Visit<'_>, _: Seconds) -> Progress {
        let Some(value) = self.field.read(visit.world, visit.host) else {
            return Progress::Missing(type_name::<O>());
        };
        match self.start.take().map(|start| start(value, visit.before)) {
            Some(Ok(driver)) => Progress::Started(Box::new(driver)),
            Some(Err(error)) => Progress::Failed(error),
            None => Progress::Empty,
        }
    }
}
