//! Layer 2: what motions and curves can do.

mod kinematic;
mod motion;
mod playhead;
mod retarget;
mod seek;
mod warp;

pub use kinematic::Kinematic;
pub use motion::Motion;
pub use retarget::Retarget;
pub(crate) use retarget::shift_origin;
pub use seek::Seek;
pub use warp::Warp;
pub(crate) use warp::{clamped_slope, impl_warp_for_pointers};

/// Implements a trait for `&mut M` and `Box<M>` with one body.
macro_rules! impl_for_pointers {
    ($trait:ident { $($body:tt)* }) => {
        impl<M: $trait + ?Sized> $trait for &mut M { $($body)* }

        #[cfg(feature = "alloc")]
        impl<M: $trait + ?Sized> $trait for alloc::boxed::Box<M> { $($body)* }
    };
}
use impl_for_pointers;
