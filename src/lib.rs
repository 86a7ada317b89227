//! Exact easing, tweens, springs and timelines for games and UIs: the same at any frame rate.
//!
//! Make a motion, and call [`step`](Motion::step) from your loop. The crate never reads a clock.
//!
//! ```
//! use portamento::prelude::*;
//!
//! let mut throttle = LogFollower::new(0.0, 100.0, 20.0); // from, to, how hard it pulls
//! let mut door = Tween::cosine([0.0, 0.0], [4.0, 1.0], 0.5); // from, to, seconds
//! let mut pan = Tween::acdc(0.0, 800.0, 3.0); // accelerates, cruises, decelerates
//! let mut belt = Translation::new(0.0, 6.0, 2.0); // from, to, speed
//! for dt in [1.0 / 60.0; 180] { // your frame time: f32, f64 or Duration
//!     println!("{:6.2} {:.2?} {:6.1} {:.2}", throttle.step(dt), door.step(dt), pan.step(dt), belt.step(dt));
//! }
//! ```
//!
//! New here? The [guide](manual::guide) builds a small game screen in ten minutes, and the [`manual`] has a page for each topic.
//!
//! # Move one value
//!
//! Each of these is a [`Motion`]. To change your mind in flight, call [`set_target`](Retarget::set_target).
//!
//! | To | Use |
//! |---|---|
//! | follow a pedal, or any target that keeps moving | [`LogFollower`] |
//! | make a short move in a set time | [`Tween::cosine`] |
//! | pan slowly: accelerate, cruise, decelerate | [`Tween::acdc`], [`Tween::pan_at_speed`] |
//! | go at a set speed | [`Translation`] |
//! | take a set time, along any easing curve | [`Tween`], with an [`Ease`] |
//! | replace a `lerp` on each frame | [`Smooth`] |
//! | bounce, or follow with momentum | [`Spring`], with [`SpringParams`] |
//! | keep to a top speed and acceleration | [`Glide`], with [`Limits`]; a [`Drive`] to follow a [`Path`] |
//! | pass through keys | [`Keyframes`] |
//! | shake | [`Shake`] |
//!
//! # Move many things
//!
//! | To | Use |
//! |---|---|
//! | move a field of your state, then another, then call, and forget it | [`Script`], kept in [`Scripts`] |
//! | play, pause and skip a cut-scene | a [`Scene`] from a file, or a [`Timeline`] in code; a [`Playback`] plays either |
//! | delay, loop or chain one motion | the methods of [`Compose`], which make the [`combinators`] |
//! | move thousands of particles | [`batch`], with the feature of that name |
//!
//! # Build an interface
//!
//! | To | Use |
//! |---|---|
//! | animate a widget as CSS does | [`Animated`], with a [`Transition`] |
//! | drag, and coast after a throw | [`VelocityTracker`], [`RubberBand`], [`Fling`] |
//! | stop the timer when nothing moves | [`Actions`], [`Heartbeat`] |
//!
//! # Values, curves and time
//!
//! | To | Use |
//! |---|---|
//! | see what can move | [`Animatable`]; [`Angle`] and [`Rotation`] turn the short way, and [`animatable!`] adds your struct |
//! | sample a curve, or blend two values, with no motion | [`ease`], [`mix`] |
//! | look at another time, or go there | [`Seek::sample`], [`Seek::seek`] |
//! | write a motion of your own | [`Playhead`] |

#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]
// The reference names items of every feature.
#![cfg_attr(not(all(feature = "serde", feature = "batch")), allow(rustdoc::broken_intra_doc_links))]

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
#[cfg(feature = "alloc")]
mod script;
mod text;
mod ui;

mod interop;

pub mod combinators;
#[cfg(any(doc, doctest))]
pub mod manual;
pub mod prelude;

pub use base::error::Error;
pub use base::time::{Playhead, Seconds};
#[doc(hidden)]
pub use combinators::{
    Additive, CrossFade, Delay, Hold, Join, Map, Relative, Repeat, Reversible, Then, TimeScale,
};
#[cfg(feature = "alloc")]
#[doc(hidden)]
pub use combinators::{Along, Group, Sequence};
pub use compose::Compose;
#[doc(inline)]
pub use ease::curve::Ease;
pub use ease::formula::steps::Jump;
#[cfg(feature = "alloc")]
pub use many::actions::Actions;
pub use many::{heartbeat::Heartbeat, status::Status};
#[cfg(feature = "alloc")]
pub use motion::drive::Drive;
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
#[cfg(all(feature = "alloc", feature = "serde", target_has_atomic = "ptr"))]
pub use scene::{clip::Clip, file::scene::Scene};
#[cfg(all(feature = "alloc", target_has_atomic = "ptr"))]
pub use scene::{playback::Playback, timeline::Timeline, timeline::track::Track};
#[cfg(feature = "alloc")]
pub use script::{Script, scripts::Scripts};
pub use traits::{Kinematic, Motion, Retarget, Seek, Warp};
pub use ui::{
    animated::Animated, rubber_band::RubberBand, transition::Transition,
    velocity_tracker::VelocityTracker,
};
#[doc(hidden)]
pub use value::premultiplied::tame_overshoot;
pub use value::{Animatable, angle::Angle, composite::Composite, mix::mix, rotation::Rotation};
