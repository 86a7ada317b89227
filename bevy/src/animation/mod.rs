mod compose;
mod control;
mod group;
mod life;
mod retarget;

use std::any::Any;
use std::collections::VecDeque;
use std::fmt;
use std::sync::Arc;

use bevy_ecs::entity::MapEntities;
use bevy_ecs::prelude::*;
use bevy_reflect::{Reflect, ReflectDeserialize, ReflectSerialize};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::clock::Clock;
use crate::driver::Driver;
use crate::field::{Key, Owner};
use crate::saving::Driven;
use crate::tag::{self, Tag};
use group::Group;

/// A motion that drives a field, or a sequence of such. The methods of [`Field`](crate::Field) make one,
/// [`then`](Self::then) and the like put them together, and [`animate`](crate::Animate::animate) or
/// [`Motions::add`](crate::Motions::add) starts it.
///
/// A clone or a save of one goes on as the [crate's page](crate#saves-and-clones) says.
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_portamento::prelude::*;
/// #[derive(Clone)]
/// struct Closed;
/// let close = SCALE.tween_to(Vec3::ZERO, 0.2, Easing::BackIn).on(Clock::Real).tag(Closed).despawn_on_arrival();
/// ```
#[derive(Reflect, Clone, Serialize, Deserialize)]
#[reflect(Clone)]
#[must_use = "an animation does nothing until it is given to `animate` or to `Motions`"]
pub struct Animation {
    /// This and `arrived` are only shown to an inspector.
    #[reflect(skip_serializing, default)]
    #[serde(skip)]
    field: Name,
    pub(crate) clock: Clock,
    speed: f64,
    paused: bool,
    arrived: bool,
    v1: Work,
}

/// By this name, serde does not take it for text to borrow from its input.
type Name = &'static str;

/// All that an inspector does not see. The field that holds it is named for the version of its saved form.
#[derive(Reflect, Clone, Serialize, Deserialize)]
#[reflect(opaque)]
#[reflect(Clone, Serialize, Deserialize)]
struct Work {
    life: Life,
    /// The entity that it follows; for a sequence, that of a part which is playing.
    leader: Option<Entity>,
    body: Body,
    /// Time of its clock that it has yet to be given.
    owed: f64,
    rare: Option<Box<Rare>>,
}

/// ```text
/// New ──▶ Moving ◀──▶ Rewinding
///          │  ▲           │
///          ▼  └─ Woken    │      a follower: Moving ◀──▶ OnLeader
///        Resting ──▲ ◀────┘
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Life {
    /// It has written nothing yet.
    New,
    Moving,
    /// It is playing backward.
    Rewinding,
    /// It has arrived on its leader, and goes on following.
    OnLeader,
    /// It has arrived, and costs nothing.
    Resting,
    /// It was resting, and has been touched, so it may have been sent off.
    Woken,
}

#[derive(Clone, Serialize, Deserialize)]
enum Body {
    Field(Driven),
    Group(Box<Group>),
}

/// What most animations do without. It is kept apart, so that a frame reads less memory.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Rare {
    #[serde(default)]
    tag: Option<Tag>,
    despawns: bool,
    /// How near its leader it has arrived.
    radius: Option<f64>,
    is_queued: bool,
    queue: VecDeque<Animation>,
    /// The animations that it replaces, until it has started.
    before: Vec<Animation>,
    #[serde(skip)]
    errands: Vec<Errand>,
    #[serde(skip)]
    has_warned: bool,
}

/// What a system has asked for, and is done when the world is next at hand.
#[derive(Clone)]
enum Errand {
    Obey(Arc<dyn Any + Send + Sync>),
    Seek(f64),
    Skip,
    Finish,
}

/// Setting up.
impl Animation {
    /// Chooses its clock. The default is [`Clock::Virtual`].
    pub fn on(mut self, clock: Clock) -> Self {
        self.clock = clock;
        self
    }

    /// Has it trigger [`Arrived<T>`](crate::Arrived) with this tag, in place of `Arrived<()>`. A part of a sequence
    /// triggers that only if it has a tag.
    pub fn tag<T: Clone + Send + Sync + 'static>(mut self, tag: T) -> Self {
        self.rare().tag = Some(Tag::new(tag));
        self
    }

    /// Lets tags of this type be saved and loaded, under a `name` that saves then hold. Call it once, as the program starts.
    /// Numbers, `bool`, `String` and `Entity` need no call. Saving a tag of any other type is an error.
    ///
    /// # Panics
    ///
    /// If another type has that name.
    ///
    /// ```
    /// # use bevy::{ecs::entity::MapEntities, prelude::*};
    /// # use bevy_portamento::prelude::*;
    /// #[derive(Clone, serde::Serialize, serde::Deserialize, MapEntities)]
    /// struct Dealt { #[entities] to: Entity }
    /// Animation::register_tag::<Dealt>("dealt");
    /// ```
    #[track_caller]
    pub fn register_tag<T>(name: &'static str)
    where
        T: Clone + Serialize + DeserializeOwned + MapEntities + Send + Sync + 'static,
    {
        tag::register::<T>(name);
    }

    /// Despawns the entity that it moves, with its children, once its arrival has been observed.
    /// That also ends its other animations. A motion that starts on its target arrives at once.
    ///
    /// A new animation of the field calls that off, and so do [`reverse`](Self::reverse) and
    /// [`set_despawn_on_arrival`](Self::set_despawn_on_arrival).
    ///
    /// On a field [of](crate::Field::of) another entity, that one goes. For a sequence that moves several entities, a
    /// [`stagger`](Self::stagger) over entities, a resource or an asset, it is the entity that holds the animation.
    pub fn despawn_on_arrival(mut self) -> Self {
        self.set_despawn_on_arrival(true);
        self
    }

    /// Has a [follower](crate::Field::follow) arrive as soon as its target is within `radius`, as a coin that is picked up.
    pub fn within(mut self, radius: impl Into<f64>) -> Self {
        let radius = radius.into().clamp(0.0, f32::MAX.into());
        self.each_leaf_mut(&mut |leaf| leaf.rare().radius = Some(radius));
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

impl Animation {
    pub(crate) fn new(driver: Box<dyn Driver>) -> Self {
        Self::of(Body::Field(Driven::Driver(driver)))
    }

    fn of(body: Body) -> Self {
        let v1 = Work { life: Life::New, leader: None, body, owed: 0.0, rare: None };
        let mut animation = Self {
            field: "",
            clock: Clock::default(),
            speed: 1.0,
            paused: false,
            arrived: false,
            v1,
        };
        animation.set_life(Life::New);
        animation
    }

    pub(crate) fn led_by(mut self, leader: Entity) -> Self {
        self.v1.leader = Some(leader);
        self
    }

    fn set_life(&mut self, life: Life) {
        (self.v1.life, self.arrived) = (life, matches!(life, Life::Resting | Life::OnLeader));
        self.field = self.first_key().map_or("", |key| key.1);
    }

    fn rare(&mut self) -> &mut Rare {
        self.v1.rare.get_or_insert_default()
    }

    /// Its driver, unless it is a sequence or has been lost in a save.
    pub(crate) fn driver(&self) -> Option<&dyn Driver> {
        if let Body::Field(Driven::Driver(driver)) = &self.v1.body { Some(&**driver) } else { None }
    }

    pub(crate) fn driver_mut(&mut self) -> Option<&mut dyn Driver> {
        if let Body::Field(Driven::Driver(driver)) = &mut self.v1.body {
            Some(&mut **driver)
        } else {
            None
        }
    }

    pub(crate) fn leader(&self) -> Option<Entity> {
        self.v1.leader
    }

    pub(crate) fn is_resting(&self) -> bool {
        self.v1.life == Life::Resting
    }

    pub(crate) fn is_new(&self) -> bool {
        self.v1.life == Life::New
    }

    pub(crate) fn is_overlay(&self) -> bool {
        self.driver().is_some_and(Driver::is_overlay)
    }

    pub(crate) fn is_queued(&self) -> bool {
        self.v1.rare.as_ref().is_some_and(|rare| rare.is_queued)
    }

    /// Whether `holds` is true of it, or if it is a sequence, of any animation of one field within it.
    pub(crate) fn any_leaf<'a>(&'a self, holds: &mut dyn FnMut(&'a Self) -> bool) -> bool {
        match &self.v1.body {
            Body::Field(_) => holds(self),
            Body::Group(group) => group.parts.iter().any(|part| part.any_leaf(holds)),
        }
    }

    pub(crate) fn each_leaf_mut(&mut self, change: &mut dyn FnMut(&mut Self)) {
        match &mut self.v1.body {
            Body::Field(_) => change(self),
            Body::Group(group) => {
                group.parts.iter_mut().for_each(|part| part.each_leaf_mut(change))
            }
        }
    }

    /// Whether `holds` is true of any field that it sets. An overlay sets none.
    pub(crate) fn sets_any(&self, mut holds: impl FnMut(Key) -> bool) -> bool {
        self.any_leaf(&mut |leaf| {
            leaf.driver().is_some_and(|driver| !driver.is_overlay() && holds(driver.key()))
        })
    }

    /// The entity that it is about: the one that it moves, or the `host` if it moves several. `None` if it moves nothing.
    fn subject(&self, host: Entity) -> Option<Entity> {
        match &self.v1.body {
            Body::Field(_) => self.driver().map(|driver| driver.key().2.entity(host)),
            // A stagger means the same when its list happens to be short.
            Body::Group(group)
                if group.order == group::Order::Together && group.parts.len() == 1 =>
            {
                Some(host)
            }
            Body::Group(group) => {
                let subjects = group.parts.iter().filter_map(|part| part.subject(host));
                subjects.reduce(|one, other| if one == other { one } else { host })
            }
        }
    }

    pub(crate) fn first_key(&self) -> Option<Key> {
        let mut first = None;
        self.any_leaf(&mut |leaf| {
            first = leaf.driver().map(Driver::key);
            first.is_some()
        });
        first
    }
}

impl MapEntities for Animation {
    fn map_entities<E: EntityMapper>(&mut self, mapper: &mut E) {
        self.v1.leader.map_entities(mapper);
        if let Some(Owner::Entity(entity)) = self.driver_mut().map(Driver::owner_mut) {
            entity.map_entities(mapper);
        }
        if let Body::Group(group) = &mut self.v1.body {
            group.parts.map_entities(mapper);
        }
        if let Some(rare) = &mut self.v1.rare {
            rare.tag.map_entities(mapper);
            rare.queue
                .iter_mut()
                .chain(&mut rare.before)
                .for_each(|other| other.map_entities(mapper));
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
