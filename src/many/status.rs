/// Whether a reported value is a motion's last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// More will follow.
    Moving,
    /// This is its last value, and the motion is now gone.
    Arrived,
}
