use std::sync::{Arc, OnceLock};

use bevy_asset::{Asset, AssetLoader, LoadContext, io::Reader};
use bevy_ecs::prelude::*;
use bevy_reflect::TypePath;
use portamento::Scene;

use super::cast::Starts;
use super::fields::{Channel, Named, SceneFields};

/// A scene of portamento's as an asset: a file whose name ends in `.motion.ron`, `.motion.json` or
/// `.motion.toml`. A [`ScenePlayer`](crate::ScenePlayer) plays it.
#[derive(Asset, TypePath)]
pub struct SceneFile {
    scene: Scene,
    script: OnceLock<Arc<Script>>,
}

/// A scene with each of its tracks matched to a field. All players of a file share it.
pub(crate) struct Script {
    /// As it was read.
    pub(crate) written: Scene,
    /// With its tracks asked for.
    pub(crate) scene: Scene,
    pub(crate) parts: Vec<Part>,
    pub(crate) errors: Vec<String>,
}

/// One track.
pub(crate) struct Part {
    pub(crate) track: String,
    /// The `Name` of its entity, unless that is the player's own.
    pub(crate) actor: Option<String>,
    /// The first of these that the entity has is played.
    /// There are none if the track needs a start from its entity, or does not fit.
    pub(crate) channels: Vec<Arc<dyn Channel>>,
    /// The fields that have the track's name.
    fields: Vec<Arc<dyn Named>>,
}

impl Part {
    /// The channel of the first of its fields that `entity` has, with that field's value as the track's start.
    pub(super) fn channel_for(
        &self,
        entity: Entity,
        world: &World,
        starts: &mut Starts,
        scene: &mut Scene,
    ) -> Option<Result<Arc<dyn Channel>, String>> {
        let (field, present) =
            self.fields.iter().find_map(|field| Some((field, field.read(world, entity)?)))?;
        let index =
            starts.iter().position(|(track, _)| *track == self.track).unwrap_or_else(|| {
                starts.push((self.track.clone(), present));
                starts.len() - 1
            });
        Some(
            field
                .channel(scene, &self.track, Some(&starts[index].1))
                .map_err(|error| error.to_string()),
        )
    }
}

impl SceneFile {
    /// The scene, for its labels and its duration.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub(crate) fn script(&self, fields: &SceneFields) -> &Arc<Script> {
        self.script.get_or_init(|| {
            let (mut scene, mut parts, mut errors) = (self.scene.clone(), Vec::new(), Vec::new());
            for track in self.scene.track_names() {
                let (actor, field) = track
                    .rsplit_once('.')
                    .map_or((None, track), |(actor, field)| (Some(actor), field));
                match fields.named(track, field) {
                    Ok(fields) => parts.push(Part {
                        track: track.into(),
                        actor: actor.map(|name| name.trim().into()),
                        channels: fields
                            .iter()
                            .filter_map(|field| field.channel(&mut scene, track, None).ok())
                            .collect(),
                        fields: fields.to_vec(),
                    }),
                    Err(error) => errors.push(error),
                }
            }
            // By entity, and a whole before its parts.
            parts.sort_by_cached_key(|part| {
                (
                    part.actor.clone(),
                    part.fields[0].key().1.split('.').filter(|name| !name.is_empty()).count(),
                )
            });
            errors.iter().for_each(|error| log::error!("a scene plays without a track: {error}"));
            Arc::new(Script { written: self.scene.clone(), scene, parts, errors })
        })
    }
}

impl From<Scene> for SceneFile {
    fn from(scene: Scene) -> Self {
        Self { scene, script: OnceLock::new() }
    }
}

impl std::fmt::Debug for SceneFile {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("SceneFile").field(&self.scene).finish()
    }
}

#[derive(TypePath)]
pub(crate) struct SceneLoader;

impl AssetLoader for SceneLoader {
    type Asset = SceneFile;
    type Settings = ();
    type Error = BevyError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        _: &(),
        context: &mut LoadContext<'_>,
    ) -> Result<SceneFile, BevyError> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        // Some editors start a file with a byte order mark.
        let text = str::from_utf8(&bytes)?.trim_start_matches('\u{feff}');
        let extension = context.path().path().extension().unwrap_or_default().to_ascii_lowercase();
        let scene: Scene = match extension.to_str() {
            Some("json") => serde_json::from_str(text)?,
            Some("toml") => toml::from_str(text)?,
            _ => ron::from_str(text)?,
        };
        Ok(scene.into())
    }

    fn extensions(&self) -> &[&str] {
        &["motion.ron", "motion.json", "motion.toml"]
    }
}
