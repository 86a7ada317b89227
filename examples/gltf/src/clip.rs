//! A glTF animation as keyframes.

use std::error::Error;

use glam::{Quat, Vec3, Vec4};
use gltf::animation::util::ReadOutputs;
use gltf::animation::{Animation, Interpolation};
use portamento::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub translation: Vec3,
    pub rotation: Quat,
    pub scale: Vec3,
}

impl Pose {
    pub fn at_rest(node: gltf::Node<'_>) -> Self {
        let (translation, rotation, scale) = node.transform().decomposed();
        Self {
            translation: translation.into(),
            rotation: Quat::from_array(rotation),
            scale: scale.into(),
        }
    }
}

#[derive(Clone)]
enum Track {
    Translation(Keyframes<Vec3>),
    Scale(Keyframes<Vec3>),
    Rotation(Keyframes<Quat>),
    /// glTF's cubic splines treat a rotation as four numbers, and normalise the result.
    CubicRotation(Keyframes<Vec4>),
}

/// The tracks of one animation, each with the index of its node. Clones share the keys.
#[derive(Clone)]
pub struct Clip {
    tracks: Vec<(usize, Track)>,
    pub seconds: f64,
}

impl Clip {
    /// Morph targets are left out.
    pub fn read(
        animation: &Animation<'_>,
        buffers: &[gltf::buffer::Data],
    ) -> Result<Self, Box<dyn Error>> {
        let mut clip = Self { tracks: Vec::new(), seconds: 0.0 };
        for channel in animation.channels() {
            let reader = channel.reader(|buffer| Some(&buffers[buffer.index()]));
            let times = Vec::from_iter(reader.read_inputs().ok_or("a channel has no times")?);
            let way = channel.sampler().interpolation();
            let track = match reader.read_outputs().ok_or("a channel has no values")? {
                ReadOutputs::Translations(values) => {
                    Track::Translation(keys(&times, values.map(Vec3::from), way)?)
                }
                ReadOutputs::Scales(values) => {
                    Track::Scale(keys(&times, values.map(Vec3::from), way)?)
                }
                ReadOutputs::Rotations(values) if way == Interpolation::CubicSpline => {
                    Track::CubicRotation(keys(&times, values.into_f32().map(Vec4::from), way)?)
                }
                ReadOutputs::Rotations(values) => {
                    let turns = values.into_f32().map(|turn| Quat::from_array(turn).normalize());
                    Track::Rotation(plain_keys(&times, turns, way)?)
                }
                ReadOutputs::MorphTargetWeights(_) => continue,
            };
            clip.tracks.push((channel.target().node().index(), track));
            clip.seconds = times.last().map_or(clip.seconds, |&end| clip.seconds.max(end.into()));
        }
        Ok(clip)
    }

    /// Moves the nodes that it has tracks for to where they are at `time`.
    pub fn pose(&self, time: f64, poses: &mut [Pose]) {
        for (node, track) in &self.tracks {
            let pose = &mut poses[*node];
            match track {
                Track::Translation(keys) => pose.translation = keys.sample(time),
                Track::Scale(keys) => pose.scale = keys.sample(time),
                Track::Rotation(keys) => pose.rotation = keys.sample(time),
                Track::CubicRotation(keys) => {
                    pose.rotation = Quat::from_vec4(keys.sample(time)).normalize()
                }
            }
        }
    }
}

fn keys<T: Animatable<Velocity = T>>(
    times: &[f32],
    values: impl Iterator<Item = T>,
    way: Interpolation,
) -> Result<Keyframes<T>, portamento::Error> {
    if way != Interpolation::CubicSpline {
        return plain_keys(times, values, way);
    }
    let values = Vec::from_iter(values);
    let keys = times.iter().zip(values.as_chunks().0);
    Keyframes::hermite(
        keys.map(|(&time, &[arriving, value, leaving])| (time, value, arriving, leaving)),
    )
}

/// Between quaternions, a linear ease is the slerp that glTF asks for.
fn plain_keys<T: Animatable>(
    times: &[f32],
    values: impl Iterator<Item = T>,
    way: Interpolation,
) -> Result<Keyframes<T>, portamento::Error> {
    let ease = if way == Interpolation::Step { Ease::StepEnd } else { Ease::Linear };
    Keyframes::eased(times.iter().zip(values).map(|(&time, value)| (time, value, ease.clone())))
}
