//! Writing to a field, and telling later whether something else has.

use std::any::Any;

use bevy_ecs::prelude::*;

use super::{Field, Key};

/// Writes values to a field, whenever they change.
pub(crate) struct Pen<O: 'static, T> {
    pub(crate) field: Field<O, T>,
    /// The value that was last written, and how the field read then. They differ for an angle of many turns.
    last: Option<(T, T)>,
}

impl<O, T: Clone + PartialEq> Pen<O, T> {
    /// `shown` is the value that counts as written already.
    pub(crate) fn new(field: Field<O, T>, shown: Option<T>) -> Self {
        Self { field, last: shown.map(|value| (value.clone(), value)) }
    }

    pub(crate) fn shown(&self) -> Option<&T> {
        self.last.as_ref().map(|(shown, _)| shown)
    }

    /// The field's value, if something else has changed it since the pen wrote.
    pub(crate) fn displaced(&self, world: &World, host: Entity) -> Option<T> {
        let (_, left_at) = self.last.as_ref()?;
        self.field.read(world, host).filter(|now| now != left_at)
    }

    /// Tells whether the value is new; `None` if the field is not there.
    pub(crate) fn write(&mut self, world: &mut World, host: Entity, value: T) -> Option<bool> {
        let is_new = self.shown() != Some(&value);
        if is_new {
            self.field.write(world, host, value.clone());
            self.last = Some((value, self.field.read(world, host)?));
        }
        Some(is_new)
    }

    #[inline(always)]
    pub(crate) fn write_to(&mut self, owner: &mut Mut<'_, O>, value: T) {
        match &mut self.last {
            Some((shown, _)) if *shown == value => {}
            // In place, since a copy of both at once would wait for every store before it.
            Some((shown, left_at)) => {
                shown.clone_from(&value);
                (self.field.set)(owner, value);
                *left_at = (self.field.get)(owner);
            }
            None => {
                (self.field.set)(owner, value.clone());
                self.last = Some((value, (self.field.get)(owner)));
            }
        }
    }

    /// Has the next value written, even if it is the same as the last.
    pub(crate) fn forget(&mut self) {
        self.last = None;
    }
}

/// A pen of any type.
pub(crate) trait AnyPen: Send + Sync {
    fn key(&self) -> Key;

    /// The value that it wrote last, if the field is still as it left it.
    fn value_in_place(&self, world: &World, host: Entity) -> Option<&dyn Any>;

    /// Writes its last value again, if an animation of the whole that its field is part of has changed that.
    fn restore(&self, world: &mut World, host: Entity);

    /// Takes the field as it is now for its own doing.
    fn accept(&mut self, world: &World, host: Entity);

    fn copy(&self) -> Box<dyn AnyPen>;
}

impl<O, T: Clone + PartialEq + Send + Sync + 'static> AnyPen for Pen<O, T> {
    fn key(&self) -> Key {
        self.field.key()
    }

    fn value_in_place(&self, world: &World, host: Entity) -> Option<&dyn Any> {
        Some(self.shown().filter(|_| self.displaced(world, host).is_none())?)
    }

    fn restore(&self, world: &mut World, host: Entity) {
        if let Some(shown) = self.shown().filter(|_| self.displaced(world, host).is_some()) {
            self.field.write(world, host, shown.clone());
        }
    }

    fn accept(&mut self, world: &World, host: Entity) {
        if let Some(((_, left_at), now)) = self.last.as_mut().zip(self.field.read(world, host)) {
            *left_at = now;
        }
    }

    fn copy(&self) -> Box<dyn AnyPen> {
        Box::new(Self { field: self.field, last: self.last.clone() })
    }
}
