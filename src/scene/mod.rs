//! Layer 4: what plays motions as a scene.

pub(crate) mod cues;
// These share their contents through an `Arc`.
#[cfg(all(feature = "serde", target_has_atomic = "ptr"))]
pub(crate) mod clip;
#[cfg(all(feature = "serde", target_has_atomic = "ptr"))]
pub(crate) mod file;
#[cfg(target_has_atomic = "ptr")]
pub(crate) mod playback;
#[cfg(target_has_atomic = "ptr")]
pub(crate) mod timeline;

/// The timeline that `motion` is, or that it holds if it is a scene.
#[cfg(target_has_atomic = "ptr")]
fn timeline_of(motion: &dyn core::any::Any) -> Option<&timeline::Timeline> {
    #[cfg(feature = "serde")]
    if let Some(scene) = motion.downcast_ref::<file::scene::Scene>() {
        return Some(scene.timeline());
    }
    motion.downcast_ref()
}
