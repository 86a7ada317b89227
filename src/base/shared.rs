//! What clones have in common.

#[cfg(target_has_atomic = "ptr")]
pub(crate) type Shared<T> = alloc::sync::Arc<T>;
/// With no atomics, nothing can be both shared and sent.
#[cfg(not(target_has_atomic = "ptr"))]
pub(crate) type Shared<T> = alloc::boxed::Box<T>;
