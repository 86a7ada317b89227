mod run;

use std::any::Any;
use std::collections::VecDeque;
use std::fmt;

use bevy_ecs::prelude::*;
use bevy_reflect::Reflect;

use crate::clock::Clock;
use crate::driver::Driver;
use crate::events::Ending;
use crate::field::Key;

/// A motion that drives a field. The methods of [`Field`](crate::Field) make one, and
/// [`animate`](crate::Animate::animate) or [`Motions::add`](crate::Motions::add) starts it.
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_portamento::prelude::*;
/// #[derive(Clone)]
/// struct Closed;
/// let close = SCALE.tween_to(Vec3::ZERO, 0.2, Easing::BackIn).on(Clock::Real).tag(Closed).despawn_on_arrival();
/// ```
#[derive(Reflect)]
#[must_use = "an animation does nothing until it is given to `animate` or to `Motions`"]
pub struct Animation {
    field: &'static str,
    pub(crate) clock: Clock,
    speed: f64,
    paused: bool,
    arrived: bool,
    /// Whether it has arrived and has not been touched since.
    #[reflect(ignore)]
    pub(crate) resting: bool,
    #[reflect(ignore)]
    pub(crate) leader: Option<Entity>,
    #[reflect(ignore)]
    pub(crate) driver: Box<dyn Driver>,
    /// Time of its clock that the motion has yet to be given.
    #[reflect(ignore)]
    owed: f64,
    #[reflect(ignore)]
    rare: Option<Box<Rare>>,
}

/// What most animations do without. It is kept apart, so that a frame reads less memory.
#[derive(Default)]
struct Rare {
    ending: Ending,
    is_queued: bool,
    queue: VecDeque<Animation>,
    /// The animation that it replaces, until it has started.
    before: Option<Animation>,
    /// A new target, which counts once the motion has been made, or has followed up to the present.
    leave: Option<Box<Leave>>,
    catch_up: Option<fn(&mut dyn Any, &dyn Any)>,
    has_warned: bool,
}

type Leave = dyn FnOnce(&mut dyn Any) + Send + Sync;

/// Setting up.
impl Animation {
    /// Chooses its clock. The default is [`Clock::Virtual`].
    pub fn on(mut self, clock: Clock) -> Self {
        self.clock = clock;
        self
    }

    /// Has it trigger [`Arrived<T>`](crate::Arrived) with this tag, in place of `Arrived<()>`.
    pub fn tag<T: Clone + Send + Sync + 'static>(mut self, tag: T) -> Self {
        self.rare().ending.set_tag(tag);
        self
    }

    /// Despawns the entity that holds it, with its children, once its arrival has been observed.
    /// That also ends its other animations. A motion that starts on its target arrives at once.
    pub fn despawn_on_arrival(mut self) -> Self {
        self.rare().ending.despawns = true;
        self
    }

    /// Has it wait for the animations that its field has already, instead of replacing them. It starts at
    /// the very time that the last of them arrives, and at that one's speed. If either of the two follows an
    /// entity, or their clocks differ, it starts at the end of that frame.
    pub fn queued(mut self) -> Self {
        self.rare().is_queued = true;
        self
    }
}

/// While it runs.
impl Animation {
    /// Whether it has come to its end.
    #[must_use]
    pub fn arrived(&self) -> bool {
        // One that has been touched may have been sent off.
        self.arrived && (self.resting || self.leader.is_some())
    }

    /// Whether it is paused.
    #[must_use]
    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// Pauses or resumes it.
    pub fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
    }

    /// How many of the motion's seconds pass in one of its clock's.
    #[must_use]
    pub fn speed(&self) -> f64 {
        self.speed
    }

    /// Slows or hurries it. A speed that is negative or not finite is refused with `false`: to play
    /// backward, play a `Playback` and set the speed of that.
    pub fn set_speed(&mut self, speed: f64) -> bool {
        let fit = speed.is_finite() && speed >= 0.0;
        self.speed = if fit { speed } else { self.speed };
        fit
    }
}

impl Animation {
    pub(crate) fn new(driver: impl Driver) -> Self {
        Self {
            field: driver.key().1,
            clock: Clock::default(),
            speed: 1.0,
            paused: false,
            arrived: false,
            resting: false,
            leader: None,
            driver: Box::new(driver),
            owed: 0.0,
            rare: None,
        }
    }

    pub(crate) fn led_by(self, leader: Entity) -> Self {
        Self { leader: Some(leader), ..self }
    }

    fn rare(&mut self) -> &mut Rare {
        self.rare.get_or_insert_default()
    }

    pub(crate) fn key(&self) -> Key {
        self.driver.key()
    }

    pub(crate) fn is_queued(&self) -> bool {
        self.rare.as_ref().is_some_and(|rare| rare.is_queued)
    }
}

impl fmt::Debug for Animation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Animation")
            .field("field", &self.field)
            .field("clock", &self.clock)
            .field("speed", &self.speed)
            .field("paused", &self.paused)
            .field("arrived", &self.arrived)
            .finish_non_exhaustive()
    }
}
