//! Turns what was written for a clip into motions.

use alloc::boxed::Box;
use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::String;
use alloc::vec::Vec;
use core::cell::RefCell;

use super::fields::{self, Fields, each, key_time, list, number, row, time};
use super::node::Node;
use super::numbers::{Count, Numbers};
use super::{Quoted, in_place, listed};
use crate::base::error::{Error, non_negative};
use crate::base::time::Seconds;
use crate::compose::Compose;
use crate::compose::sequence::Sequence;
use crate::ease::curve::Ease;
use crate::motion::fling::Fling;
use crate::motion::glide::Glide;
use crate::motion::glide::limits::Limits;
use crate::motion::keyframes::Keyframes;
use crate::motion::log_follower::LogFollower;
use crate::motion::smooth::Smooth;
use crate::motion::spring::Spring;
use crate::motion::translation::Translation;
use crate::motion::tween::Tween;
use crate::text::spring::authored::AuthoredSpring;
use crate::traits::{Kinematic, Seek};
use crate::value::{Animatable, Vector, moved};

/// Any motion that a clip can be made of.
pub(crate) trait Part<T: Animatable>:
    Seek<Value = T> + Kinematic<Velocity = T::Velocity> + Send + Sync
{
    fn duplicate(&self) -> Box<dyn Part<T>>;
}

impl<T: Animatable, M> Part<T> for M
where
    M: Seek<Value = T> + Kinematic<Velocity = T::Velocity> + Clone + Send + Sync + 'static,
{
    fn duplicate(&self) -> Box<dyn Part<T>> {
        Box::new(self.clone())
    }
}

impl<T: Animatable> Clone for Box<dyn Part<T>> {
    fn clone(&self) -> Self {
        (**self).duplicate()
    }
}

#[derive(Clone, Copy)]
pub(super) enum Kind {
    Tween,
    Spring,
    Translation,
    LogFollower,
    Smooth,
    HalfLife,
    Glide,
    Fling,
    Keys,
    Wait,
    List,
}

/// Each kind, its name, and its fields. The first field tells the kind.
const KINDS: [(Kind, &str, &[&str]); 11] = [
    (Kind::Tween, "a tween", &["duration", "from", "to", "by", "ease"]),
    (Kind::Spring, "a spring", &["spring", "from", "to", "by", "velocity", "tolerance"]),
    (Kind::Translation, "a move at a set speed", &["speed", "from", "to", "by"]),
    (Kind::LogFollower, "a log follower", &["energy", "from", "to", "by", "tolerance"]),
    (Kind::Smooth, "a smooth approach", &["rate", "from", "to", "by", "tolerance"]),
    (Kind::HalfLife, "a smooth approach", &["half_life", "from", "to", "by", "tolerance"]),
    (Kind::Glide, "a glide", &["limits", "from", "to", "by", "velocity"]),
    (Kind::Fling, "a fling", &["friction", "from", "velocity", "tolerance"]),
    (Kind::Keys, "a clip of keys", &["keys", "smooth"]),
    (Kind::Wait, "a wait", &["wait", "from"]),
    (Kind::List, "a list of clips", &["clips"]),
];

/// The fields that any clip may have. Only one directly on a track may have the last.
const COMMON: [&str; 4] = ["delay", "repeat", "alternate", "at"];

const KEY: [&str; 3] = ["at", "value", "ease"];

/// The fields that belong to some kinds, and tell none.
const OTHERS: [&str; 7] = ["from", "to", "by", "ease", "velocity", "tolerance", "smooth"];

/// The numbers that the game has given for each name.
pub(super) type Given = BTreeMap<String, Vec<f64>>;

/// Where the values come from that a file leaves to the game.
#[derive(Clone, Copy)]
enum Game<'a> {
    /// A clip on its own has no game.
    None,
    /// A track is only being checked, so zeros stand in.
    NotYet,
    Gives {
        given: &'a Given,
        track: &'a str,
    },
}

/// Makes the motions of one clip or track.
pub(crate) struct Maker<'a> {
    /// The first value that is written, which a wait shows if it comes before all else.
    opening: Option<&'a Node>,
    /// `None` if the program has named the type. If not: how many numbers each value must have, if that is known.
    untyped: Option<Option<usize>>,
    game: Game<'a>,
    /// The names that have been looked up.
    pub(super) names: RefCell<BTreeSet<String>>,
}

pub(crate) type Made<T> = Result<Box<dyn Part<T>>, Error>;

fn opening(node: &Node) -> Option<&Node> {
    match node {
        Node::List(clips) => {
            let moves = |clip: &Node| {
                let Node::Map(fields) = clip else { return false };
                ["to", "by", "velocity"].iter().any(|name| Fields(fields).get(name).is_some())
            };
            clips.iter().find_map(|clip| opening(clip).map(Some).or(moves(clip).then_some(None)))?
        }
        Node::Map(fields) => {
            let fields = Fields(fields);
            let key = || Some(row(list(fields.get("keys")?).ok()?.first()?, "", &KEY).ok()?.1);
            fields.get("from").or_else(key).or_else(|| opening(fields.get("clips")?))
        }
        _ => None,
    }
}

/// The numbers of a value, with zeros for what the game is yet to give.
fn unbound(node: &Node) -> Result<Numbers, Error> {
    Numbers::of(node, &|_| Ok(None))
}

/// How many numbers the first value of a clip has, if that can be told.
pub(super) fn opening_count(clip: &Node) -> Option<usize> {
    unbound(opening(clip)?).ok()?.count()
}

/// The most numbers that any value in these clips is written with.
pub(super) fn widest(node: &Node) -> usize {
    let width = |value: &Node| unbound(value).map_or(0, |numbers| numbers.written());
    let of_field = |(name, value): &(String, Node)| match value {
        _ if ["from", "to", "by"].iter().any(|known| fields::is_named(name, known)) => width(value),
        Node::List(keys) if fields::is_named(name, "keys") => keys
            .iter()
            .filter_map(|key| row(key, "", &KEY).ok())
            .map(|key| width(key.1))
            .max()
            .unwrap_or(0),
        _ if fields::is_named(name, "clips") => widest(value),
        _ => 0,
    };
    match node {
        Node::List(clips) => clips.iter().map(widest).max(),
        Node::Map(fields) => fields.iter().map(of_field).max(),
        _ => None,
    }
    .unwrap_or(0)
}

/// Whether some kind of clip has a field of this name.
pub(super) fn is_field(name: &str) -> bool {
    let telling = KINDS.iter().map(|(.., names)| names[0]);
    OTHERS.into_iter().chain(telling).chain(COMMON).any(|known| fields::is_named(name, known))
}

/// The kind of a clip whose fields go together, whatever their values.
pub(super) fn check_shape(fields: Fields<'_>, on_track: bool) -> Result<Kind, Error> {
    let kind = kind(fields, on_track)?;
    let has_target = !matches!(kind, Kind::Fling | Kind::Keys | Kind::Wait | Kind::List);
    match (fields.get("to"), fields.get("by")) {
        (Some(_), Some(_)) => Err(Error::clash("to", "by", "say the same thing twice; keep one")),
        (None, None) if has_target => Err(Error::message("`to` is missing; give that or `by`")),
        _ => Ok(kind),
    }
}

/// Which kind of clip these fields are, if they all belong to it.
pub(super) fn kind(fields: Fields<'_>, on_track: bool) -> Result<Kind, Error> {
    let common = COMMON[..COMMON.len() - usize::from(!on_track)].iter().copied();
    let mut kinds = KINDS.iter().filter(|(.., names)| fields.get(names[0]).is_some());
    match (kinds.next(), kinds.next()) {
        (Some(&(kind, name, own)), None) => {
            fields.only(name, own.iter().copied().chain(common)).map(|_| kind)
        }
        (Some(first), Some(second)) => Err(Error::clash(
            first.2[0],
            second.2[0],
            "belong to two different kinds of clip; keep one",
        )),
        (None, _) => {
            let telling = KINDS.iter().map(|(.., names)| names[0]);
            let switch = on_track.then_some("switch").filter(|name| fields.get(name).is_none());
            fields.only("a clip", telling.clone().chain(switch).chain(OTHERS).chain(common))?;
            Err(Error::message(format_args!("a clip needs one of {}", listed(telling))))
        }
    }
}

/// The tolerance of a clip that names none. The times of the clips after it depend on that, so it is part of the format.
const TOLERANCE: f64 = 1e-4;

/// A clip's tolerance; `None` if it is to fit the move.
fn tolerance(node: &Node) -> Result<Option<f64>, Error> {
    match node {
        Node::Text(text) if fields::is_named(text, "auto") => Ok(None),
        _ => {
            non_negative("it", number(node).map_err(|_| node.unexpected("a distance, or `auto`"))?)
                .map(Some)
        }
    }
}

/// The motion with the `tolerance` that its clip gives.
fn within<T: Animatable, M: Part<T> + 'static>(
    tolerance: Option<f64>,
    with_tolerance: fn(M, f64) -> M,
    motion: M,
) -> Box<dyn Part<T>> {
    Box::new(tolerance.into_iter().fold(motion, with_tolerance))
}

/// How many times it plays; `None` is for ever.
fn plays(node: &Node) -> Result<Option<u32>, Error> {
    match node {
        Node::Text(text)
            if ["forever", "infinite"].iter().any(|word| fields::is_named(text, word)) =>
        {
            Ok(None)
        }
        Node::Number(f64::INFINITY) => Ok(None),
        _ => unbound(node)
            .and_then(Numbers::exactly)
            .map(Some)
            .map_err(|_| node.unexpected("a whole number of plays, or `forever`")),
    }
}

impl<'a> Maker<'a> {
    fn of(root: &'a Node, untyped: Option<Option<usize>>, game: Game<'a>) -> Self {
        Self { opening: opening(root), untyped, game, names: RefCell::default() }
    }

    pub(crate) fn for_clip(root: &'a Node) -> Self {
        Self::of(root, None, Game::None)
    }

    /// For a track that the program has asked for.
    pub(super) fn for_track(root: &'a Node, track: &'a str, given: &'a Given) -> Self {
        Self::of(root, None, Game::Gives { given, track })
    }

    /// For a track whose type is not known yet.
    pub(super) fn for_outline(root: &'a Node) -> Self {
        Self::of(root, Some(opening_count(root)), Game::NotYet)
    }

    /// For single fields, whose values must have `count` numbers if that is known.
    pub(super) fn for_checks(count: Option<usize>) -> Self {
        Self::of(&Node::Nothing, Some(count), Game::NotYet)
    }

    /// Whether the times of what it has made depend on the game.
    pub(super) fn has_used_names(&self) -> bool {
        !self.names.borrow().is_empty()
    }

    fn look_up(&self, name: &str) -> Result<Option<Vec<f64>>, Error> {
        self.names.borrow_mut().insert(name.into());
        match self.game {
            Game::None => Err(Error::message("only a scene can take a value from the game")),
            Game::NotYet => Ok(None),
            Game::Gives { given, .. } => given.get(name).cloned().map(Some).ok_or_else(|| {
                let (name, known) = (Quoted(name), listed(given.keys().map(String::as_str)));
                Error::message(format_args!(
                    "the game has given no value for {name}, by `Scene::give`; it has given {known}"
                ))
            }),
        }
    }

    pub(super) fn value<T: Animatable>(&self, node: &Node) -> Result<T, Error> {
        let mut numbers = Numbers::of(node, &|name| self.look_up(name))?;
        match (self.untyped, numbers.count()) {
            (None, _) => numbers.exactly(),
            (Some(Some(count)), Some(found)) if found != count => Err(Error::message(
                format_args!("found {}, but the track's first value has {count}", Count(found)),
            )),
            _ => numbers.padded(),
        }
    }

    /// The start of a track that has no first `from`: the value that the game has given under the track's name.
    fn actor<T: Animatable>(&self) -> Result<T, Error> {
        let name = match self.game {
            Game::None => {
                return Err(Error::message(
                    "`from` is missing, and there is no clip before it to start from",
                ));
            }
            Game::NotYet => "",
            Game::Gives { track, .. } => track,
        };
        self.value(&Node::Text(alloc::format!("${name}"))).map_err(in_place("`from` is missing"))
    }

    /// A velocity, or the way of a `by`. A quaternion's has fewer numbers than its value, so only a known type can count them.
    fn offset<T: Animatable>(&self, node: &Node) -> Result<T::Offset, Error> {
        let mut numbers = Numbers::of(node, &|name| self.look_up(name))?;
        if self.untyped.is_some() { numbers.padded() } else { numbers.exactly() }
            .map(T::in_shared_units)
    }

    /// The target that is `by` away from `from`.
    fn moved_by<T: Animatable>(&self, from: T, by: &Node) -> Result<T, Error> {
        let by = self.offset::<T>(by)?;
        let to = moved(from, by);
        if T::GOES_ROUND && T::way_near(T::offset(from, to, None), by) != T::offset(from, to, None)
        {
            return Err(Error::message(
                "an angle turns the short way, so this must be less than half a turn; use several clips, or a plain float",
            ));
        }
        Ok(to)
    }

    /// Passes the value of a clip's field, as far as it can be judged alone.
    pub(super) fn check_field(&self, name: &str, node: &Node) -> Result<(), Error> {
        let is = |names: &[&'static str]| {
            names.iter().copied().find(|known| fields::is_named(name, known))
        };
        if let Some(rate) = is(&["speed", "energy", "rate", "friction"]) {
            return non_negative(rate, number(node).map_err(in_place(Quoted(rate)))?).map(drop);
        }
        let Some(name) = is(&OTHERS).or(is(&COMMON)).or(is(&[
            "duration",
            "wait",
            "half_life",
            "spring",
            "limits",
        ])) else {
            return Ok(());
        };
        match name {
            "from" | "to" => self.value::<[f64; 4]>(node).map(drop),
            "by" | "velocity" => self.offset::<[f64; 4]>(node).map(drop),
            "ease" => node.ease().map(drop),
            "spring" => node.read::<AuthoredSpring>().map(drop),
            "limits" => node.read::<Limits>().map(drop),
            "tolerance" => tolerance(node).map(drop),
            "repeat" => plays(node).map(drop),
            "alternate" | "smooth" => node.read::<bool>().map(drop),
            _ => time(node).map(drop),
        }
        .map_err(in_place(Quoted(name)))
    }

    pub(super) fn check_key(&self, key: &Node, before: Option<&Node>) -> Result<(), Error> {
        let earliest = before.and_then(|before| key_time(row(before, "", &KEY).ok()?.0).ok());
        self.key::<[f64; 4]>(key, earliest.unwrap_or(f64::MIN)).map(drop)
    }

    /// The clip that `node` describes, after one that ended on `before`. On a track, its `at` and its
    /// `delay` are the caller's to read.
    pub(crate) fn clip<T: Animatable + Send + Sync + 'static>(
        &self,
        node: &Node,
        before: Option<T>,
        on_track: bool,
    ) -> Made<T> {
        let fields = match node {
            Node::List(clips) => return self.list(clips, before),
            Node::Map(fields) => Fields(fields),
            _ => return Err(node.unexpected("a clip, which is a map of fields or a list of clips")),
        };
        let mut part = self.motion(check_shape(fields, on_track)?, fields, before)?;
        let alternate = fields.optional("alternate", Node::read)?.unwrap_or(false);
        match fields.optional("repeat", plays)? {
            Some(plays) => {
                let looped = crate::compose::repeat::Repeat::new(part, plays);
                part = Box::new(if alternate { looped.alternating() } else { looped });
            }
            None if alternate => {
                return Err(Error::message("`alternate` needs a `repeat`; 2 goes there and back"));
            }
            None => {}
        }
        Ok(match fields.optional("delay", time)?.filter(|_| !on_track) {
            Some(delay) => Box::new(part.delay(delay)),
            None => part,
        })
    }

    fn list<T: Animatable + Send + Sync + 'static>(
        &self,
        clips: &[Node],
        mut before: Option<T>,
    ) -> Made<T> {
        let mut endless = false;
        let parts = each("clip", clips, |clip| {
            if endless {
                return Err(Error::message(
                    "it would never start, since the clip before it has no end",
                ));
            }
            let part = self.clip(clip, before, false)?;
            (before, endless) =
                (Some(part.sample(Seconds::INFINITY)), part.duration() == Seconds::INFINITY);
            Ok(part)
        })?;
        Ok(Box::new(
            Sequence::new(parts).map_err(|_| Error::message("the list of clips is empty"))?,
        ))
    }

    fn motion<T: Animatable + Send + Sync + 'static>(
        &self,
        kind: Kind,
        fields: Fields<'_>,
        before: Option<T>,
    ) -> Made<T> {
        let start = fields.optional("from", |node| self.value(node))?.or(before);
        let from = || start.map_or_else(|| self.actor(), Ok);
        let to = || match fields.get("by") {
            Some(by) => self.moved_by(from()?, by).map_err(in_place("`by`")),
            None => fields.required("to", |node| self.value(node)),
        };
        let velocity =
            fields.optional("velocity", |node| self.offset::<T>(node))?.map(T::to_velocity);
        let at_rest = T::to_velocity(Vector::ZERO);
        let tolerance = fields.optional("tolerance", tolerance)?.unwrap_or(Some(TOLERANCE));
        let rate = |name| fields.required(name, number);
        Ok(match kind {
            Kind::Tween => {
                let ease: Ease = fields.optional("ease", Node::ease)?.unwrap_or_default();
                Box::new(Tween::try_new(from()?, to()?, fields.required("duration", time)?, ease)?)
            }
            Kind::Spring => {
                let spring = Spring::try_new(
                    from()?,
                    to()?,
                    fields.required("spring", Node::read::<AuthoredSpring>)?.0,
                )?;
                within(
                    tolerance,
                    Spring::with_tolerance,
                    spring.with_velocity(velocity.unwrap_or(at_rest)),
                )
            }
            Kind::Translation => Box::new(Translation::try_new(from()?, to()?, rate("speed")?)?),
            Kind::LogFollower => within(
                tolerance,
                LogFollower::with_tolerance,
                LogFollower::try_new(from()?, to()?, rate("energy")?)?,
            ),
            Kind::Smooth => within(
                tolerance,
                Smooth::with_tolerance,
                Smooth::try_new(from()?, to()?, rate("rate")?)?,
            ),
            Kind::HalfLife => within(
                tolerance,
                Smooth::with_tolerance,
                Smooth::try_half_life(from()?, to()?, fields.required("half_life", time)?)?,
            ),
            Kind::Glide => {
                let glide = Glide::try_new(from()?, to()?, fields.required("limits", Node::read)?)?;
                Box::new(glide.with_velocity(velocity.unwrap_or(at_rest)))
            }
            Kind::Fling => {
                let velocity = velocity.ok_or_else(|| Error::message("`velocity` is missing"))?;
                within(
                    tolerance,
                    Fling::with_tolerance,
                    Fling::try_new(from()?, velocity, rate("friction")?)?,
                )
            }
            Kind::Keys => {
                let keys = fields.required("keys", |keys| self.keys(list(keys)?))?;
                Box::new(if fields.optional("smooth", Node::read)?.unwrap_or(false) {
                    keys.smooth()
                } else {
                    keys
                })
            }
            Kind::Wait => {
                let value = self
                    .opening
                    .filter(|_| start.is_none())
                    .map_or_else(from, |opening| self.value(opening))?;
                Box::new(Tween::try_new(
                    value,
                    value,
                    fields.required("wait", time)?,
                    Ease::Linear,
                )?)
            }
            Kind::List => self.list(fields.required("clips", list)?, before)?,
        })
    }

    /// The time, the value and any ease of a key that is no earlier than `earliest`.
    fn key<T: Animatable>(
        &self,
        key: &Node,
        earliest: f64,
    ) -> Result<(f64, T, Option<Ease>), Error> {
        let (at, value, ease) = row(key, "a key", &KEY)?;
        let at = key_time(at).map_err(in_place("`at`"))?;
        if at < earliest {
            return Err(Error::message("`at` is earlier than that of the key before"));
        }
        let ease = ease.map(Node::ease).transpose().map_err(in_place("`ease`"))?;
        Ok((at, self.value(value).map_err(in_place("`value`"))?, ease))
    }

    fn keys<T: Animatable>(&self, keys: &[Node]) -> Result<Keyframes<T>, Error> {
        let (mut latest, mut eased) = (f64::MIN, Vec::new());
        let keys: Vec<_> = each("key", keys, |key| {
            let (at, value, ease) = self.key(key, latest)?;
            latest = at;
            eased.push(ease.is_some());
            Ok((at, value, ease.unwrap_or_default()))
        })?;
        if matches!(eased[..], [false, .., true]) {
            return Err(Error::message(
                "the last key has an `ease` and the first has none, but an ease shapes the way out of its key",
            ));
        }
        Keyframes::eased(keys).map_err(|_| Error::message("the list of keys is empty"))
    }
}
