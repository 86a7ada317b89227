//! The names by which a scene file refers to fields.

use std::any::Any;
use std::collections::BTreeMap;
use std::sync::Arc;

use bevy_app::App;
use bevy_color::{Color, ColorToComponents, Oklaba};
use bevy_ecs::prelude::*;
use bevy_transform::components::Transform;
use color::{AlphaColor, Oklab, Srgb};
use portamento::{Animatable, Error, Motion, Scene, Seconds, Timeline, Track, Translation};
use serde::de::DeserializeOwned;

use crate::driver::played::Value;
use crate::field;
use crate::field::{Field, Key, fields};
use crate::values::tint::Tint;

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
    /// Names a field that moves. A [`Tint`] is written as sRGB and alpha, from 0 to 1, and moves in sRGB. With `_oklab`
    /// after its name, it moves in Oklab, as animations do.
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
        self.world_mut().get_resource_or_init::<SceneFields>().add(name, Switching(field));
        self
    }
}

/// A track of a scene, and a field that it can play on.
pub(crate) trait Channel: Send + Sync {
    fn key(&self) -> Key;

    /// What plays it on `entity`, if that has the field.
    fn writer(&self, world: &World, entity: Entity) -> Option<Box<dyn Writer>>;
}

/// Plays a track on one entity.
pub(crate) trait Writer: Send + Sync {
    /// Writes the track's value if that has changed or is asked for `again`, and tells whether it did.
    fn write(&mut self, timeline: &Timeline, world: &mut World, again: bool) -> bool;

    /// Whether the track still stands on a start that it took from the entity, which has been changed since.
    fn has_stale_start(&self, timeline: &Timeline, world: &World) -> bool;
}

struct Matched<O: 'static, T, W> {
    field: Field<O, T>,
    track: Track<W>,
    convert: fn(W) -> T,
    /// Its first value, if that is its entity's.
    taken_start: Option<W>,
}

impl<O, T: Value, W: Value> Channel for Matched<O, T, W> {
    fn key(&self) -> Key {
        self.field.key()
    }

    fn writer(&self, world: &World, entity: Entity) -> Option<Box<dyn Writer>> {
        self.field.read(world, entity)?;
        let channel = Self { taken_start: self.taken_start.clone(), ..*self };
        Some(Box::new(Acting { channel, entity, shown: None, left_at: None }))
    }
}

struct Acting<O: 'static, T, W> {
    channel: Matched<O, T, W>,
    entity: Entity,
    shown: Option<W>,
    /// How the field read once the taken start was written, while that is the last value shown.
    left_at: Option<T>,
}

impl<O, T: Value, W: Value> Writer for Acting<O, T, W> {
    fn write(&mut self, timeline: &Timeline, world: &mut World, again: bool) -> bool {
        let Matched { field, track, convert, ref taken_start } = self.channel;
        let value = timeline.get(track);
        let wrote = (again || self.shown.as_ref() != Some(&value))
            && field.write(world, self.entity, convert(value.clone()));
        if wrote {
            self.shown = Some(value);
            self.left_at =
                (self.shown == *taken_start).then(|| field.read(world, self.entity)).flatten();
        }
        wrote
    }

    fn has_stale_start(&self, timeline: &Timeline, world: &World) -> bool {
        self.left_at.is_some()
            && self.shown == Some(timeline.get(self.channel.track))
            && self
                .channel
                .field
                .read(world, self.entity)
                .is_some_and(|now| Some(now) != self.left_at)
    }
}

/// A field that tracks can name.
pub(crate) trait Named: Send + Sync {
    fn key(&self) -> Key;

    /// Its value on `entity` as text, if that has the field.
    fn read(&self, world: &World, entity: Entity) -> Option<String>;

    /// Asks `scene` for `track`, after giving it any `start`, which is text from [`read`](Self::read).
    fn channel(
        &self,
        scene: &mut Scene,
        track: &str,
        start: Option<&str>,
    ) -> Result<Arc<dyn Channel>, Error>;
}

/// A field of the type `T`, whose tracks are of the type `W`.
struct Moving<O: 'static, T, W> {
    field: Field<O, T>,
    to_field: fn(W) -> T,
    to_track: fn(T) -> W,
}

impl<O, T: Value, W: Animatable + Value> Named for Moving<O, T, W> {
    fn key(&self) -> Key {
        self.field.key()
    }

    /// A motion that stands on the value can be saved, whatever its type.
    fn read(&self, world: &World, entity: Entity) -> Option<String> {
        let value = (self.to_track)(self.field.read(world, entity)?);
        ron::to_string(&Translation::try_new(value, value, 0.0).ok()?).ok()
    }

    fn channel(
        &self,
        scene: &mut Scene,
        track: &str,
        start: Option<&str>,
    ) -> Result<Arc<dyn Channel>, Error> {
        let start = start.and_then(|text| ron::from_str::<Translation<W>>(text).ok());
        start.as_ref().map(|start| scene.give(track, start.value())).transpose()?;
        let track = scene.track(track)?;
        let taken_start = start.map(|_| scene.timeline().get_at(track, Seconds::BEFORE_START));
        Ok(Arc::new(Matched { field: self.field, track, convert: self.to_field, taken_start }))
    }
}

struct Switching<O: 'static, T>(Field<O, T>);

impl<O, T: DeserializeOwned + Value> Named for Switching<O, T> {
    fn key(&self) -> Key {
        self.0.key()
    }

    fn read(&self, world: &World, entity: Entity) -> Option<String> {
        self.0.read(world, entity).map(|_| String::new())
    }

    fn channel(
        &self,
        scene: &mut Scene,
        track: &str,
        _: Option<&str>,
    ) -> Result<Arc<dyn Channel>, Error> {
        Ok(Arc::new(Matched {
            field: self.0,
            track: scene.switch(track)?,
            convert: |value| value,
            taken_start: None,
        }))
    }
}

#[derive(Resource)]
pub(crate) struct SceneFields(BTreeMap<String, Vec<Arc<dyn Named>>>);

/// Letter case, spaces, `-` and `_` make no difference in a field's name.
fn plain(name: &str) -> String {
    name.to_lowercase().replace([' ', '-', '_'], "").replace("colour", "color")
}

impl SceneFields {
    fn add(&mut self, name: &str, field: impl Named + 'static) {
        self.0.entry(plain(name)).or_default().insert(0, Arc::new(field));
    }

    fn moving<O, T: Animatable + Value>(&mut self, name: &str, field: Field<O, T>) {
        let Some(&field) = (&field as &dyn Any).downcast_ref::<Field<O, Tint>>() else {
            return self
                .add(name, Moving { field, to_field: |value| value, to_track: |value| value });
        };
        let from_srgb = |color: AlphaColor<Srgb>| {
            let [red, green, blue, alpha] = color.components;
            Color::srgba(red, green, blue, alpha.clamp(0.0, 1.0)).into()
        };
        let from_oklab = |color: AlphaColor<Oklab>| {
            let [lightness, a, b, alpha] = color.components;
            Color::oklaba(lightness, a, b, alpha.clamp(0.0, 1.0)).into()
        };
        let to_srgb = |tint: Tint| AlphaColor::new(Color::from(tint).to_srgba().to_f32_array());
        let to_oklab = |tint: Tint| AlphaColor::new(Oklaba::from(tint).to_f32_array());
        self.add(name, Moving { field, to_field: from_srgb, to_track: to_srgb });
        self.add(
            &format!("{name}_oklab"),
            Moving { field, to_field: from_oklab, to_track: to_oklab },
        );
    }

    /// The fields that are called `field`, of which the one to prefer comes first.
    pub(crate) fn named(&self, track: &str, field: &str) -> Result<&[Arc<dyn Named>], String> {
        self.0.get(&plain(field)).map(Vec::as_slice).ok_or_else(|| {
            let known = Vec::from_iter(self.0.keys().map(|name| name.replace("oklab", "_oklab")))
                .join(", ");
            format!("track `{track}`: there is no field `{field}`; the fields are {known}")
        })
    }
}

impl Default for SceneFields {
    fn default() -> Self {
        let mut all = Self(BTreeMap::new());
        #[cfg(feature = "ui")]
        {
            use bevy_ui::UiTransform;

            use crate::values::length::{number, set_number};

            let x = Field::<UiTransform, f32>::component(
                "translation.x",
                |it| number(it.translation.x),
                |it, x| set_number(&mut it.translation.x, x),
            );
            let y = Field::<UiTransform, f32>::component(
                "translation.y",
                |it| number(it.translation.y),
                |it, y| set_number(&mut it.translation.y, y),
            );
            all.moving("x", x);
            all.moving("y", y);
            all.moving("angle", fields::UI_ANGLE);
        }
        all.moving("translation", fields::TRANSLATION);
        all.moving("x", field!(Transform, translation.x));
        all.moving("y", field!(Transform, translation.y));
        all.moving("z", field!(Transform, translation.z));
        all.moving("rotation", fields::ROTATION);
        all.moving("angle", fields::ANGLE);
        all.moving("scale", fields::SCALE);
        all.moving("opacity", fields::OPACITY);
        #[cfg(feature = "ui")]
        {
            all.moving("translation", fields::UI_TRANSLATION);
            all.moving("scale", fields::UI_SCALE);
            all.moving("color", fields::BACKGROUND_COLOR);
            all.moving("color", fields::IMAGE_COLOR);
            all.moving("color", fields::TEXT_COLOR);
            all.moving("alpha", fields::BACKGROUND_ALPHA);
            all.moving("alpha", fields::IMAGE_ALPHA);
            all.moving("alpha", fields::TEXT_ALPHA);
        }
        #[cfg(feature = "sprite")]
        {
            all.moving("color", fields::SPRITE_COLOR);
            all.moving("alpha", fields::SPRITE_ALPHA);
            all.moving("frame", fields::SPRITE_FRAME);
        }
        #[cfg(any(feature = "sprite", feature = "ui"))]
        {
            use bevy_camera::visibility::Visibility::{self, Hidden, Inherited};
            let set = |it: &mut Visibility, visible| *it = if visible { Inherited } else { Hidden };
            all.add("visible", Switching(Field::component("", |it| *it != Hidden, set)));
        }
        all
    }
}
