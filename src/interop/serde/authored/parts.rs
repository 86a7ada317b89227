//! Turns what was written for a clip into motions.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::fields::{self, Fields, each, list, number, row, time};
use super::numbers::Numbers;
use super::{in_place, listed};
use crate::base::error::{Error, non_negative};
use crate::base::seconds::Seconds;
use crate::compose::Compose;
use crate::compose::sequence::Sequence;
use crate::ease::curve::Ease;
use crate::motion::DEFAULT_TOLERANCE;
use crate::motion::fling::Fling;
use crate::motion::glide::Glide;
use crate::motion::keyframes::Keyframes;
use crate::motion::log_follower::LogFollower;
use crate::motion::smooth::Smooth;
use crate::motion::spring::Spring;
use crate::motion::translation::Translation;
use crate::motion::tween::Tween;
use crate::scene::clip::{Node, Part};
use crate::traits::Seek;
use crate::value::Animatable;

#[derive(Clone, Copy)]
enum Kind {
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
    (Kind::Tween, "a tween", &["duration", "from", "to", "ease"]),
    (Kind::Spring, "a spring", &["spring", "from", "to", "velocity", "tolerance"]),
    (Kind::Translation, "a move at a set speed", &["speed", "from", "to"]),
    (Kind::LogFollower, "a log follower", &["energy", "from", "to", "tolerance"]),
    (Kind::Smooth, "a smooth approach", &["rate", "from", "to", "tolerance"]),
    (Kind::HalfLife, "a smooth approach", &["half_life", "from", "to", "tolerance"]),
    (Kind::Glide, "a glide", &["limits", "from", "to", "velocity"]),
    (Kind::Fling, "a fling", &["friction", "from", "velocity", "tolerance"]),
    (Kind::Keys, "a clip of keys", &["keys", "smooth"]),
    (Kind::Wait, "a wait", &["wait", "from"]),
    (Kind::List, "a list of clips", &["clips"]),
];

/// The fields that any clip may have. Only one directly on a track may have the last.
const COMMON: [&str; 4] = ["delay", "repeat", "alternate", "at"];

/// Makes the motions of one clip or track.
pub(super) struct Maker<'a> {
    /// The first value that is written, which a wait shows if it comes before all else.
    opening: Option<&'a Node>,
    /// If the track's type is not known yet: how many numbers each value must have.
    pub(super) untyped: Option<usize>,
}

pub(super) type Made<T> = Result<Box<dyn Part<T>>, Error>;

fn opening(node: &Node) -> Option<&Node> {
    match node {
        Node::List(clips) => {
            let moves = |clip: &Node| {
                let Node::Map(fields) = clip else { return false };
                ["to", "velocity"].iter().any(|name| Fields(fields).get(name).is_some())
            };
            clips.iter().find_map(|clip| opening(clip).map(Some).or(moves(clip).then_some(None)))?
        }
        Node::Map(fields) => {
            let fields = Fields(fields);
            let key = || {
                Some(
                    row(list(fields.get("keys")?).ok()?.first()?, "", &["at", "value", "ease"])
                        .ok()?
                        .1,
                )
            };
            fields.get("from").or_else(key).or_else(|| opening(fields.get("clips")?))
        }
        _ => None,
    }
}

/// Which kind of clip these fields are, if they all belong to it.
fn kind(fields: Fields<'_>, on_track: bool) -> Result<Kind, Error> {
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
            let others = ["from", "to", "ease", "velocity", "tolerance", "smooth"];
            fields.only("a clip", telling.clone().chain(others).chain(common))?;
            Err(Error::message(format_args!("a clip needs one of {}", listed(telling))))
        }
    }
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
        _ => Numbers::of(node)
            .and_then(Numbers::exactly)
            .map(Some)
            .map_err(|_| node.unexpected("a whole number of plays, or `forever`")),
    }
}

impl<'a> Maker<'a> {
    pub(super) fn typed(root: &'a Node) -> Self {
        Self { opening: opening(root), untyped: None }
    }

    pub(super) fn untyped(root: &'a Node) -> Self {
        let opening = opening(root);
        Self {
            opening,
            untyped: Some(
                opening
                    .and_then(|value| Numbers::of(value).ok())
                    .map_or(1, |numbers| numbers.count()),
            ),
        }
    }

    pub(super) fn value<T: Animatable>(&self, node: &Node) -> Result<T, Error> {
        let mut numbers = Numbers::of(node)?;
        match self.untyped {
            None => numbers.exactly(),
            Some(count) if count == numbers.count() => numbers.padded(),
            Some(count) => Err(Error::message(format_args!(
                "found {} numbers, but the track's first value has {count}",
                numbers.count()
            ))),
        }
    }

    /// A quaternion's velocity has fewer numbers than its value, so only a known type can count them.
    fn velocity<T: Animatable>(&self, node: &Node) -> Result<T::Velocity, Error> {
        let mut numbers = Numbers::of(node)?;
        if self.untyped.is_some() { numbers.padded() } else { numbers.exactly() }
            .map(T::in_shared_units)
            .map(T::to_velocity)
    }

    /// The clip that `node` describes, after one that ended on `before`. On a track, its `at` and its
    /// `delay` are the caller's to read.
    pub(super) fn clip<T: Animatable + Send + Sync + 'static>(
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
        let mut part = self.motion(kind(fields, on_track)?, fields, before)?;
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
        let missing =
            || Error::message("`from` is missing, and there is no clip before it to start from");
        let (from, to) =
            (|| start.ok_or_else(missing), || fields.required("to", |node| self.value(node)));
        let velocity = fields.optional("velocity", |node| self.velocity::<T>(node))?;
        let at_rest = T::to_velocity(crate::value::Vector::ZERO);
        let tolerance = fields
            .optional("tolerance", |node| non_negative("it", number(node)?))?
            .unwrap_or(DEFAULT_TOLERANCE);
        let rate = |name| fields.required(name, number);
        Ok(match kind {
            Kind::Tween => {
                let ease: Ease = fields.optional("ease", Node::read)?.unwrap_or_default();
                Box::new(Tween::try_new(from()?, to()?, fields.required("duration", time)?, ease)?)
            }
            Kind::Spring => {
                let spring =
                    Spring::try_new(from()?, to()?, fields.required("spring", Node::read)?)?;
                Box::new(
                    spring.with_velocity(velocity.unwrap_or(at_rest)).with_tolerance(tolerance),
                )
            }
            Kind::Translation => Box::new(Translation::try_new(from()?, to()?, rate("speed")?)?),
            Kind::LogFollower => Box::new(
                LogFollower::try_new(from()?, to()?, rate("energy")?)?.with_tolerance(tolerance),
            ),
            Kind::Smooth => {
                Box::new(Smooth::try_new(from()?, to()?, rate("rate")?)?.with_tolerance(tolerance))
            }
            Kind::HalfLife => Box::new(
                Smooth::try_half_life(from()?, to()?, fields.required("half_life", time)?)?
                    .with_tolerance(tolerance),
            ),
            Kind::Glide => {
                let glide = Glide::try_new(from()?, to()?, fields.required("limits", Node::read)?)?;
                Box::new(glide.with_velocity(velocity.unwrap_or(at_rest)))
            }
            Kind::Fling => {
                let velocity = velocity.ok_or_else(|| Error::message("`velocity` is missing"))?;
                Box::new(
                    Fling::try_new(from()?, velocity, rate("friction")?)?.with_tolerance(tolerance),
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
                let value =
                    start.map_or_else(|| self.value(self.opening.ok_or_else(missing)?), Ok)?;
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

    fn keys<T: Animatable>(&self, keys: &[Node]) -> Result<Keyframes<T>, Error> {
        let (mut latest, mut eased) = (0.0, Vec::new());
        let keys: Vec<_> = each("key", keys, |key| {
            let (at, value, ease) = row(key, "a key", &["at", "value", "ease"])?;
            let at = time(at).map_err(in_place("`at`"))?;
            if at < core::mem::replace(&mut latest, at) {
                return Err(Error::message("`at` is earlier than that of the key before"));
            }
            eased.push(ease.is_some());
            let ease = ease.map(Node::read).transpose().map_err(in_place("`ease`"))?;
            Ok((at, self.value(value).map_err(in_place("`value`"))?, ease.unwrap_or_default()))
        })?;
        if matches!(eased[..], [false, .., true]) {
            return Err(Error::message(
                "the last key has an `ease` and the first has none, but an ease shapes the way out of its key",
            ));
        }
        Keyframes::eased(keys).map_err(|_| Error::message("the list of keys is empty"))
    }
}
