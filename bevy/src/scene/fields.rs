//! The names by which a scene file refers to fields.

use std::any::Any;
use std::collections::BTreeMap;

use bevy_app::App;
use bevy_color::Color;
use bevy_ecs::prelude::*;
use bevy_transform::components::Transform;
use color::{AlphaColor, Srgb};
use portamento::{Animatable, Error, Scene, Timeline, Track};
use serde::de::DeserializeOwned;

use crate::field;
use crate::field::{Field, Key, fields};
use crate::tint::Tint;

/// Gives `App` the methods that name your own fields for scene files.
///
/// A name may be given to several fields. An entity then uses the last of them that it has.
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_portamento::prelude::*;
/// #[derive(Component)]
/// struct Lamp { power: f32, lit: bool }
///
/// App::new()
///     .add_scene_field("power", field!(Lamp, power)) // for a track such as "porch.power"
///     .add_scene_switch("lit", field!(Lamp, lit));
/// ```
pub trait AddSceneField {
    /// Names a field that moves. A [`Tint`] is written as sRGB and alpha, from 0 to 1, and moves in sRGB.
    fn add_scene_field<O, T>(&mut self, name: &str, field: Field<O, T>) -> &mut Self
    where
        T: Animatable + PartialEq + Send + Sync + 'static;

    /// Names a field that only switches, such as a `bool`, an enum or a text.
    fn add_scene_switch<O, T>(&mut self, name: &str, field: Field<O, T>) -> &mut Self
    where
        T: DeserializeOwned + Clone + PartialEq + Send + Sync + 'static;
}

impl AddSceneField for App {
    fn add_scene_field<O, T>(&mut self, name: &str, field: Field<O, T>) -> &mut Self
    where
        T: Animatable + PartialEq + Send + Sync + 'static,
    {
        self.world_mut().get_resource_or_init::<SceneFields>().moving(name, field);
        self
    }

    fn add_scene_switch<O, T>(&mut self, name: &str, field: Field<O, T>) -> &mut Self
    where
        T: DeserializeOwned + Clone + PartialEq + Send + Sync + 'static,
    {
        self.world_mut().get_resource_or_init::<SceneFields>().add(
            name,
            field,
            Scene::switch,
            |value| value,
        );
        self
    }
}

/// A track of a scene, and a field that it can play on.
pub(crate) trait Channel: Send + Sync {
    fn key(&self) -> Key;

    /// What plays it on `entity`, if that has the field.
    fn writer(&self, world: &World, entity: Entity) -> Option<Box<Writer>>;
}

/// Writes a track's value if it has changed or is asked for `again`, and tells whether it did.
pub(crate) type Writer = dyn FnMut(&Timeline, &mut World, bool) -> bool + Send + Sync;

struct Matched<O: 'static, T, W> {
    field: Field<O, T>,
    track: Track<W>,
    convert: fn(W) -> T,
}

impl<O, T: 'static, W: Clone + PartialEq + Send + Sync + 'static> Channel for Matched<O, T, W> {
    fn key(&self) -> Key {
        self.field.key()
    }

    fn writer(&self, world: &World, entity: Entity) -> Option<Box<Writer>> {
        let (&Self { field, track, convert }, mut shown) = (self, None);
        field.read(world, entity)?;
        Some(Box::new(move |timeline, world, again| {
            let value = timeline.get(track);
            let wrote = (again || shown.as_ref() != Some(&value))
                && field.write(world, entity, convert(value.clone()));
            if wrote {
                shown = Some(value);
            }
            wrote
        }))
    }
}

type Ask = dyn Fn(&mut Scene, &str) -> Result<Box<dyn Channel>, Error> + Send + Sync;

#[derive(Resource)]
pub(crate) struct SceneFields(BTreeMap<String, Vec<Box<Ask>>>);

/// Letter case, spaces, `-` and `_` make no difference in a field's name.
fn plain(name: &str) -> String {
    name.to_lowercase().replace([' ', '-', '_'], "").replace("colour", "color")
}

impl SceneFields {
    fn add<O, T: 'static, W: Clone + PartialEq + Send + Sync + 'static>(
        &mut self,
        name: &str,
        field: Field<O, T>,
        ask: fn(&mut Scene, &str) -> Result<Track<W>, Error>,
        convert: fn(W) -> T,
    ) {
        let ask = move |scene: &mut Scene, track: &str| {
            Ok(Box::new(Matched { field, track: ask(scene, track)?, convert }) as _)
        };
        self.0.entry(plain(name)).or_default().insert(0, Box::new(ask));
    }

    fn moving<O, T: Animatable + PartialEq + Send + Sync + 'static>(
        &mut self,
        name: &str,
        field: Field<O, T>,
    ) {
        match (&field as &dyn Any).downcast_ref::<Field<O, Tint>>() {
            Some(&field) => self.add(name, field, Scene::track, |color: AlphaColor<Srgb>| {
                let [red, green, blue, alpha] = color.components;
                Color::srgba(red, green, blue, alpha.clamp(0.0, 1.0)).into()
            }),
            None => self.add(name, field, Scene::track, |value| value),
        }
    }

    /// Asks `scene` for `track`, as each field of that name whose type fits.
    pub(crate) fn channels(
        &self,
        scene: &mut Scene,
        track: &str,
        field: &str,
    ) -> Result<Vec<Box<dyn Channel>>, String> {
        let Some(asks) = self.0.get(&plain(field)) else {
            let known = Vec::from_iter(self.0.keys().map(String::as_str)).join(", ");
            return Err(format!(
                "track `{track}`: there is no field `{field}`; the fields are {known}"
            ));
        };
        let (mut channels, mut error) = (Vec::new(), None);
        for ask in asks {
            match ask(scene, track) {
                Ok(channel) => channels.push(channel),
                Err(this) => error = error.or(Some(this)),
            }
        }
        error.filter(|_| channels.is_empty()).map_or(Ok(channels), |error| Err(error.to_string()))
    }
}

impl Default for SceneFields {
    fn default() -> Self {
        let mut all = Self(BTreeMap::new());
        all.moving("translation", fields::TRANSLATION);
        all.moving("x", field!(Transform, translation.x));
        all.moving("y", field!(Transform, translation.y));
        all.moving("z", field!(Transform, translation.z));
        all.moving("rotation", fields::ROTATION);
        all.moving("angle", fields::ANGLE);
        all.moving("scale", fields::SCALE);
        #[cfg(feature = "ui")]
        {
            all.moving("translation", fields::UI_TRANSLATION);
            all.moving("scale", fields::UI_SCALE);
            all.moving("color", fields::BACKGROUND_COLOR);
            all.moving("color", fields::TEXT_COLOR);
        }
        #[cfg(feature = "sprite")]
        {
            all.moving("color", fields::SPRITE_COLOR);
            all.moving("alpha", fields::SPRITE_ALPHA);
        }
        #[cfg(any(feature = "sprite", feature = "ui"))]
        {
            use bevy_camera::visibility::Visibility::{self, Hidden, Inherited};
            let set = |it: &mut Visibility, visible| *it = if visible { Inherited } else { Hidden };
            all.add(
                "visible",
                Field::component("", |it| *it != Hidden, set),
                Scene::switch,
                |visible| visible,
            );
        }
        all
    }
}
