/// Whether a reported value is a motion's last.
///
/// ```
/// # #[cfg(feature = "alloc")] {
/// # use portamento::prelude::*;
/// let mut actions = Actions::new();
/// actions.insert("door", Translation::new(0.0, 1.0, 1.0));
/// actions.step(2.0, |_, _, status| assert_eq!(status, Status::Arrived));
/// # }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// More will follow.
    Moving,
    /// This is its last value, and the motion is now gone.
    Arrived,
}
