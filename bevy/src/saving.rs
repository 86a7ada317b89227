//! Copying and saving a driver.
//!
//! A save holds the name of a built-in field, and the text of what moves it. Any other driver is lost, and its animation
//! is dropped in the first frame after loading. `tests/golden` pins the form.

use std::any::TypeId;

use bevy_ecs::entity::Entity;
use portamento::Animatable;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::driver::Driver;
use crate::driver::played::Value;
use crate::driver::ways::Kept;
use crate::field::{Field, Owner, fields};

pub(crate) enum Driven {
    Driver(Box<dyn Driver>),
    /// It could not be copied or saved.
    Lost,
}

impl Clone for Driven {
    fn clone(&self) -> Self {
        let Self::Driver(driver) = self else { return Self::Lost };
        driver.copy().map_or(Self::Lost, Self::Driver)
    }
}

#[derive(Serialize, Deserialize)]
struct Saved {
    field: String,
    of: Option<Entity>,
    motion: String,
}

trait BuiltIn {
    fn is_driven_by(&self, driver: &dyn Driver) -> bool;

    fn load(&self, saved: &Saved) -> Result<Box<dyn Driver>, ron::de::SpannedError>;
}

impl<O, T: Animatable + Value> BuiltIn for Field<O, T> {
    fn is_driven_by(&self, driver: &dyn Driver) -> bool {
        (driver.key().0, driver.key().1, driver.value_type())
            == (TypeId::of::<O>(), self.name, TypeId::of::<T>())
    }

    fn load(&self, saved: &Saved) -> Result<Box<dyn Driver>, ron::de::SpannedError> {
        let mut driver = ron::from_str::<Kept<T>>(&saved.motion)?.driver(*self);
        *driver.owner_mut() = saved.of.map_or(Owner::Host, Owner::Entity);
        Ok(driver)
    }
}

macro_rules! built_in {
    ($($(#[$cfg:meta])? $field:ident)*) => {
        const BUILT_IN: &[(&str, &dyn BuiltIn)] = &[$($(#[$cfg])? (stringify!($field), &fields::$field)),*];
    };
}

built_in! {
    TRANSFORM TRANSLATION ROTATION ANGLE SCALE OPACITY
    #[cfg(feature = "sprite")] SPRITE_COLOR
    #[cfg(feature = "sprite")] SPRITE_ALPHA
    #[cfg(feature = "sprite")] SPRITE_FRAME
    #[cfg(feature = "ui")] BACKGROUND_COLOR
    #[cfg(feature = "ui")] BACKGROUND_ALPHA
    #[cfg(feature = "ui")] TEXT_COLOR
    #[cfg(feature = "ui")] TEXT_ALPHA
    #[cfg(feature = "ui")] IMAGE_COLOR
    #[cfg(feature = "ui")] IMAGE_ALPHA
    #[cfg(feature = "ui")] UI_TRANSLATION
    #[cfg(feature = "ui")] UI_X
    #[cfg(feature = "ui")] UI_Y
    #[cfg(feature = "ui")] UI_ANGLE
    #[cfg(feature = "ui")] UI_SCALE
}

impl Driven {
    fn saved(&self) -> Option<Saved> {
        let Self::Driver(driver) = self else { return None };
        let (field, _) = BUILT_IN.iter().find(|(_, field)| field.is_driven_by(&**driver))?;
        let of = if let Owner::Entity(entity) = driver.key().2 { Some(entity) } else { None };
        Some(Saved { field: (*field).into(), of, motion: driver.save()? })
    }
}

impl Serialize for Driven {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.saved().serialize(serializer)
    }
}

/// A field that this build has no feature for is lost. A damaged motion is an error.
impl<'de> Deserialize<'de> for Driven {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Some(saved) = Option::<Saved>::deserialize(deserializer)? else {
            return Ok(Self::Lost);
        };
        let field = BUILT_IN.iter().find(|(name, _)| *name == saved.field);
        field.map_or(Ok(Self::Lost), |(_, field)| {
            field.load(&saved).map(Self::Driver).map_err(de::Error::custom)
        })
    }
}
