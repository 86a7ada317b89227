use crate::base::error::{Error, or_panic};
use crate::base::time::Seconds;
use crate::ease::curve::Ease;
use crate::motion::spring::params::SpringParams;

/// How a value gets to wherever it is sent: in a set time along a curve, by a spring, or at once, after
/// an optional delay. [`Animated`](crate::Animated) is a value under one.
///
/// `str::parse` and serde read it as CSS or as a design token; the [manual](crate::manual::settings) has
/// the forms. `Display` prints text that reads back as an equal value.
///
/// ```
/// # use portamento::{Transition, prelude::*};
/// const HOVER: Transition = Transition::const_new(0.3, Ease::CssEaseOut).with_delay(0.05);
/// assert_eq!("300ms ease-out 50ms".parse(), Ok(HOVER));
/// ```
#[derive(Clone, PartialEq)]
#[must_use]
pub struct Transition {
    pub(crate) pace: Pace,
    /// Not used if the pace is a spring.
    pub(crate) ease: Ease,
    delay: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Pace {
    Seconds(f64),
    Spring(SpringParams),
}

impl Transition {
    /// The transition that jumps at once. With a delay, it is a timed cut.
    pub const INSTANT: Self = Self::const_new(0.0, Ease::CssEase);

    /// A move that takes `duration`, along `ease`.
    ///
    /// # Panics
    ///
    /// Where [`try_new`](Self::try_new) gives an error.
    #[track_caller]
    pub fn new(duration: impl Into<Seconds>, ease: Ease) -> Self {
        or_panic(Self::try_new(duration, ease))
    }

    /// Creates a transition, or returns an error where [`new`](Self::new) would panic.
    ///
    /// # Errors
    ///
    /// If `duration` is negative or not finite.
    pub fn try_new(duration: impl Into<Seconds>, ease: Ease) -> Result<Self, Error> {
        duration.into().checked("duration").map(|seconds| Self::const_new(seconds, ease))
    }

    /// Creates a timed transition in a `const` or a `static`, where a bad number stops the build.
    ///
    /// # Panics
    ///
    /// If `seconds` is negative or not finite.
    #[track_caller]
    pub const fn const_new(seconds: f64, ease: Ease) -> Self {
        assert!(seconds >= 0.0 && seconds.is_finite(), "`seconds` must be finite and at least 0");
        Self { pace: Pace::Seconds(seconds + 0.0), ease, delay: 0.0 }
    }

    /// A move by a spring, which keeps the velocity that the value has.
    ///
    /// ```
    /// # use portamento::{Transition, prelude::*};
    /// const POP: Transition = Transition::spring(SpringParams::const_physical(1.0, 100.0, 10.0));
    /// assert_eq!("spring(1 100 10 0)".parse(), Ok(POP));
    /// ```
    pub const fn spring(params: SpringParams) -> Self {
        Self { pace: Pace::Spring(params), ease: Ease::Linear, delay: 0.0 }
    }

    /// Makes the transition wait for `seconds` first. With a negative delay it starts that far in, as in CSS.
    ///
    /// # Panics
    ///
    /// If `seconds` is not finite.
    #[track_caller]
    pub const fn with_delay(mut self, seconds: f64) -> Self {
        assert!(seconds.is_finite(), "the delay must be finite");
        self.delay = seconds + 0.0;
        self
    }

    /// The transition's delay in seconds, which may be negative.
    #[must_use]
    pub fn delay(&self) -> f64 {
        self.delay
    }

    /// How long the transition takes after its delay, unless it is a spring.
    #[must_use]
    pub fn duration(&self) -> Option<Seconds> {
        if let Pace::Seconds(seconds) = self.pace { Some(seconds.into()) } else { None }
    }

    /// The transition's curve, unless it is a spring.
    #[must_use]
    pub fn ease(&self) -> Option<&Ease> {
        self.duration().map(|_| &self.ease)
    }

    /// The transition's parameters, if it is a spring.
    #[must_use]
    pub fn spring_params(&self) -> Option<SpringParams> {
        if let Pace::Spring(params) = self.pace { Some(params) } else { None }
    }
}

/// [`Transition::INSTANT`].
impl Default for Transition {
    fn default() -> Self {
        Self::INSTANT
    }
}

impl From<SpringParams> for Transition {
    fn from(params: SpringParams) -> Self {
        Self::spring(params)
    }
}
