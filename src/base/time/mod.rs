//! The model of time. Every comparison of times, and every allowance for rounding, is in this module.
//!
//! # The problem
//!
//! Fifty `f32` steps of 0.02 s should finish a move of 1 s, but they add up to a little less. And a move of no
//! duration has two values at time 0: its start while it waits, and its end once it plays. So a number
//! alone cannot say where a motion is.
//!
//! # A time is a number and a phase
//!
//! ```text
//!                 number = 0                              number > 0
//!   ┌─────────────────┬───────────┬───────────┐
//! ──┤   BeforeStart   │   Fresh   │   Begun   ├───────────────────────────░░░░░░│──────▶
//!   └─────────────────┴───────────┴───────────┘                           margin end
//!     waiting: nothing   as it was   what jumps      an end counts as reached
//!     has happened       made        at 0 has        from a margin before it
//! ```
//!
//! A [`Seconds`] holds both, and the private [`Phase`](phase::Phase) names these states. A number from
//! a host is `Fresh`, which says nothing. The margin is 2e-7 of the end's own time up to 0.1 ms, or what `Begun`
//! carries if that is more. [`Seconds::reaches`] is the one rule for an end, and [`tolerance`] gives the reason for each figure.
//!
//! # The phase travels from a whole to its parts
//!
//! A move of 0.1 s after a wait of 10 s inherits the rounding of all 10.1 s. So a combinator keeps the time of
//! the whole, and hands each part its share of a step as `whole.for_parts().with_number(share)`. The part's
//! [`Clock`] takes on that phase. A wrapper that only passes a `Seconds` on does the right thing unawares.
//! A loop does not step its part, but seeks it to a time that [`Playhead::in_lap`] has given the phase.
//!
//! The same channel tells a part to wait: a step of [`Seconds::BEFORE_START`] puts a clock that has not
//! started before its start. A clock that has started ignores it; only a seek takes that one back.
//!
//! A margin changes only what is reported. The time that is left over, and so what the next part gets, is
//! always worked out from the true end.
//!
//! What an infinite time carries instead is told in [`skip`].
//!
//! # The three keepers of time
//!
//! | Type | Is | Used by |
//! |---|---|---|
//! | [`Seconds`] | a step, or a place on a timeline | every call |
//! | [`Clock`] | a sum of steps that does not drift, and the last phase given | motions with a target |
//! | [`Playhead`] | a clock with an end, and laps | all else that has a duration |

mod clock;
mod phase;
mod playhead;
mod seconds;
mod skip;
pub(crate) mod tolerance;

pub(crate) use clock::{Clock, past};
pub use playhead::Playhead;
pub use seconds::Seconds;
pub(crate) use tolerance::End;
