use std::any::Any;
use std::collections::VecDeque;
use std::fmt;
use std::mem::take;

use bevy_ecs::prelude::*;
use bevy_reflect::Reflect;
use bevy_transform::components::Transform;
use portamento::{Animatable, Seconds};

use crate::clock::Clock;
use crate::driver::known::retarget;
use crate::driver::{Driver, Progress, Visit};
use crate::events::{Ending, Outbox};
use crate::field::{Key, Owner};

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
    /// A follower's new target, which counts once it has followed up to the present.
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
    pub fn despawn_on_arrival(mut self) -> Self {
        self.rare().ending.despawns = true;
        self
    }

    /// Has it wait for the animations that its field has already, instead of replacing them. It starts at
    /// the very time that the last of them arrives.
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

    /// Makes way for `new`, at once or after all that is queued.
    pub(crate) fn yield_to(&mut self, new: Self) {
        if new.is_queued() && !self.resting {
            return self.rare().queue.push_back(new);
        }
        let mut old = std::mem::replace(self, new);
        let earlier = old.rare.take().and_then(|rare| rare.before);
        let before = if old.driver.motion().is_some() { Some(old) } else { earlier };
        if let Some(before) = before.filter(|before| !before.resting) {
            self.rare().before = Some(before);
        }
    }

    pub(crate) fn set_target<T: Animatable + Send + Sync + 'static>(&mut self, target: T) -> bool {
        let Some(motion) = self.driver.motion_mut().and_then(retarget::<T>) else { return false };
        if self.leader.is_some() {
            let fit =
                portamento::Animated::try_new(target, portamento::Transition::INSTANT).is_ok();
            if fit {
                self.rare().leave = Some(Box::new(move |motion| {
                    _ = retarget(motion).map(|it| it.set_target(target))
                }));
            }
            return fit;
        }
        let fit = motion.set_target(target);
        if fit && take(&mut self.resting) {
            self.rare().catch_up = Some(|motion, value| {
                retarget::<T>(motion)
                    .zip(value.downcast_ref())
                    .map(|(it, &value)| it.set_value(value));
            });
        }
        fit
    }

    /// Gives it time. Returns whether it now needs a [`visit`](Self::visit), unless it waits for its leader.
    #[inline]
    pub(crate) fn step(&mut self, dt: Seconds, transform: Option<&mut Mut<'_, Transform>>) -> bool {
        if self.resting || self.paused {
            return false;
        }
        let dt = dt * self.speed;
        let owed = match transform {
            // Only a visit can tell that it has left its end, or has been sent off.
            Some(transform) if !self.arrived && self.leader.is_none() => {
                self.driver.run_on_transform(transform, dt)
            }
            _ => Some(dt),
        };
        let Some(owed) = owed else { return false };
        self.owed += owed.get();
        self.leader.is_none()
    }

    /// Does all that needs the world. Returns whether the animation is to be kept.
    pub(crate) fn visit(&mut self, world: &mut World, host: Entity, outbox: &mut Outbox) -> bool {
        if world.get_entity(self.key().2.entity(host)).is_err() {
            return false;
        }
        while !self.resting {
            self.leader.take_if(|leader| world.get_entity(*leader).is_err());
            match self.run(world, host, outbox) {
                Progress::Started(driver) => {
                    self.driver = driver;
                    continue;
                }
                Progress::Moving => self.arrived = false,
                Progress::Arrived(unused) => {
                    if self.arrive(unused, host, outbox) {
                        continue;
                    }
                }
                Progress::Missing(owner) => self.warn_of(owner, host),
                Progress::Failed(error) => {
                    log::error!("the animation of `{}` on {host} is dropped: {error}", self.field);
                    if self.start_next(Seconds::ZERO) {
                        continue;
                    }
                    return false;
                }
                Progress::Empty => return false,
            }
            break;
        }
        true
    }

    fn run(&mut self, world: &mut World, host: Entity, outbox: &mut Outbox) -> Progress {
        let (mut before, leave, catch_up) = match &mut self.rare {
            Some(rare) => (rare.before.take(), rare.leave.take(), rare.catch_up.take()),
            None => (None, None, None),
        };
        // A follower is not yet at the present when a system replaces it.
        if let Some(before) = before.as_mut().filter(|before| before.leader.is_some()) {
            before.run(world, host, outbox);
        }
        let before = before.as_ref().filter(|before| !before.arrived || before.leader.is_some());
        let (leader, before) = (self.leader, before.and_then(|before| before.driver.motion()));
        let mut visit = Visit { world, outbox, host, leader, before, catch_up };
        let mut progress = self.driver.run(&mut visit, self.owed.into());
        if !matches!(progress, Progress::Started(_)) {
            self.owed = 0.0;
        }
        if let Some((leave, motion)) = leave.zip(self.driver.motion_mut()) {
            leave(motion);
            (self.leader, visit.leader) = (None, None);
            progress = self.driver.run(&mut visit, Seconds::ZERO);
        }
        progress
    }

    /// Returns whether one that was queued has taken its place.
    fn arrive(&mut self, unused: Seconds, host: Entity, outbox: &mut Outbox) -> bool {
        if !std::mem::replace(&mut self.arrived, true) {
            self.rare.as_ref().map_or(&Ending::default(), |rare| &rare.ending).report(host, outbox);
        }
        self.resting = self.leader.is_none();
        self.start_next(unused / self.speed)
    }

    fn start_next(&mut self, unused: Seconds) -> bool {
        let mut queue = self.rare.as_mut().map(|rare| take(&mut rare.queue)).unwrap_or_default();
        let Some(mut next) = queue.pop_front() else { return false };
        next.rare().queue = queue;
        let owed = if next.clock == self.clock && !next.paused {
            unused * next.speed
        } else {
            Seconds::ZERO
        };
        *self = Self { owed: owed.get(), ..next };
        true
    }

    /// An asset that is still loading is no mistake.
    fn warn_of(&mut self, owner: &str, host: Entity) {
        let whose = self.key().2;
        if !matches!(whose, Owner::Asset(_))
            && !std::mem::replace(&mut self.rare().has_warned, true)
        {
            log::warn!(
                "the animation of `{}` on {} finds no `{owner}`",
                self.field,
                whose.entity(host)
            );
        }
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
