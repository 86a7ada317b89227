#![doc = include_str!("../README.md")]

mod animation;
mod clock;
mod curve;
mod driver;
mod events;
mod field;
mod motions;
mod opacity;
mod plugin;
mod saving;
mod scene;
mod systems;
mod tag;
mod values;

pub use animation::Animation;
pub use clock::Clock;
pub use curve::{BevyEase, ClosureEase, IntoWarp};
pub use driver::following::Follower;
pub use events::{Arrived, Cue};
pub use field::{Field, fields};
pub use motions::{Animate, Motions};
pub use opacity::Opacity;
pub use plugin::{MotionPlugin, MotionSystems};
pub use portamento;
pub use scene::{fields::AddSceneField, file::SceneFile, player::ScenePlayer};
#[cfg(feature = "ui")]
pub use values::length::Length;
pub use values::{Pose, Turn, tint::Tint};

/// The one import, which works beside `bevy::prelude::*`.
///
/// Bevy has a trait called `Ease`, so portamento's curves are called `Easing` here.
pub mod prelude {
    #[doc(no_inline)]
    pub use portamento::{
        Animated, Compose as _, Ease as Easing, Fling, Glide, Keyframes, Kinematic as _, Limits,
        LogFollower, Motion, Playback, Retarget as _, Seconds, Seek as _, Sequence, Shake, Smooth,
        Spring, SpringParams, Transition, Translation, Tween,
    };

    #[doc(no_inline)]
    pub use crate::{
        AddSceneField as _, Animate as _, Animation, Arrived, Clock, Cue, Field, IntoWarp as _,
        MotionPlugin, MotionSystems, Motions, SceneFile, ScenePlayer, Tint, field, fields::*,
    };
}
