//! Exact easing, tweens, springs and timelines for games and UIs: the same at any frame rate.
//!
//! Make a motion, and call [`step`](Motion::step) from your loop. The crate never reads a clock.
//!
//! ```
//! use portamento::prelude::*;
//!
//! let mut camera = Spring::new([0.0, 0.0], [40.0, 10.0], SpringParams::default());
//! while !camera.arrived() {
//!     let [x, y]: [f32; 2] = camera.step(1.0 / 60.0);
//!     println!("{x:.2} {y:.2}");
//! }
//! ```
//!
//! | To | Use |
//! |---|---|
//! | tween in a set time, along an easing curve | [`Tween`], with an [`Ease`] |
//! | move at a set speed | [`Translation`]; [`Glide`] for smooth ends |
//! | follow a target that keeps moving, by a spring or a damped `lerp` | [`Spring`], [`Smooth`], [`LogFollower`]; [`Glide::track`] to catch it |
//! | animate a widget as CSS does | [`Animated`], with a [`Transition`] |
//! | drag, and coast after a throw | [`VelocityTracker`], [`RubberBand`], [`Fling`] |
//! | shake, or blend two values or motions | [`Shake`], [`mix`], [`CrossFade`] |
//! | pass through keys or points | [`Keyframes`], [`Path`] |
//! | chain, loop, reverse, pause | [`Compose`], [`Sequence`], [`Group`], [`Cues`] |
//! | play, pause and scrub a timeline of many tracks | [`Timeline`], [`Playback`] |
//! | run many, and rest when idle | [`Actions`], [`Heartbeat`] |
//! | sample a curve directly | [`ease`] |
//!
//! [`Animatable`] lists what can move, and the [`manual`] has the rest.

#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(feature = "alloc")]
extern crate alloc;

// In layers: each module uses only those of earlier groups.
mod base;

mod value;

pub mod ease;
#[cfg(feature = "alloc")]
mod path;
mod traits;

mod compose;
mod motion;

#[cfg(feature = "batch")]
pub mod batch;
mod many;
#[cfg(feature = "alloc")]
mod scene;
mod ui;

mod interop;

#[cfg(any(doc, doctest))]
pub mod manual;
pub mod prelude;

pub use base::error::Error;
pub use base::playhead::Playhead;
pub use base::seconds::Seconds;
pub use compose::{
    Compose, additive::Additive, cross_fade::CrossFade, delay::Delay, hold::Hold, join::Join,
    map::Map, relative::Relative, repeat::Repeat, reversible::Reversible, then::Then,
    time_scale::TimeScale,
};
#[cfg(feature = "alloc")]
pub use compose::{along::Along, group::Group, sequence::Sequence};
#[doc(inline)]
pub use ease::curve::Ease;
pub use ease::formula::steps::Jump;
#[cfg(feature = "alloc")]
pub use many::actions::Actions;
pub use many::{heartbeat::Heartbeat, status::Status};
pub use motion::keyframes::{Keyframes, OwnedKeys, list::KeyList};
pub use motion::{
    any::AnyMotion, fling::Fling, glide::Glide, glide::limits::Limits, log_follower::LogFollower,
    shake::Shake, smooth::Smooth, spring::Spring, spring::params::SpringParams,
    translation::Translation, tween::Tween,
};
#[cfg(feature = "alloc")]
pub use path::Path;
#[cfg(feature = "alloc")]
pub use scene::cues::{Cues, passed::Passed};
#[cfg(all(feature = "alloc", target_has_atomic = "ptr"))]
pub use scene::{playback::Playback, timeline::Timeline, timeline::track::Track};
pub use traits::{Kinematic, Motion, Retarget, Seek, Warp};
pub use ui::{
    animated::Animated, rubber_band::RubberBand, transition::Transition,
    velocity_tracker::VelocityTracker,
};
pub use value::{Animatable, angle::Angle, composite::Composite, mix::mix, rotation::Rotation};
#[cfg(all(feature = "alloc", feature = "serde", target_has_atomic = "ptr"))]
pub use {interop::serde::authored::scene::Scene, scene::clip::Clip};
