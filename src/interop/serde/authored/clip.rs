//! Reads a [`Clip`] as a person wrote it, or as it was saved in flight.

use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;

use serde::de::{self, DeserializeSeed};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::fields::Fields;
use super::node::{Budget, Token};
use super::parts::Maker;
use crate::base::error::{Error, within};
use crate::base::playhead::Playhead;
use crate::compose::engine::replayed::Replayed;
use crate::interop::serde::number::Real;
use crate::interop::serde::time::{Elapsed, Margin};
use crate::scene::clip::{Clip, Node};
use crate::traits::Seek;
use crate::value::Animatable;

/// The version is a field, since a variant's name could not be told from a clip in every format.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Clip", deny_unknown_fields)]
struct Saved<C> {
    saved: u32,
    clip: C,
    elapsed: Elapsed,
    margin: Real,
}

impl<C> Saved<C> {
    fn of(clip: C, head: Playhead) -> Self {
        Self { saved: 1, clip, elapsed: Elapsed::of_head(head), margin: Real(head.time().margin()) }
    }
}

/// Turns text that is just a number back into that number, as a save writes long ones.
fn restore_numbers(node: &mut Node) {
    match node {
        Node::Text(text) => {
            if let Some(number) =
                text.parse().ok().filter(|number: &f64| alloc::format!("{number:?}") == *text)
            {
                *node = Node::Number(number);
            }
        }
        Node::List(items) => items.iter_mut().for_each(restore_numbers),
        Node::Map(fields) => fields.iter_mut().for_each(|(_, value)| restore_numbers(value)),
        _ => {}
    }
}

impl<T: Animatable + Send + Sync + 'static> Clip<T> {
    fn made<C>(mut written: Node, save: Option<Saved<C>>) -> Result<Self, Error> {
        restore_numbers(&mut written);
        let motion = Maker::typed(&written).clip(&written, None, false)?;
        let duration = motion.duration().get();
        let head = save.map_or(Ok(Playhead::once(duration)), |save| {
            within(
                "saved",
                save.saved.into(),
                1.0..=1.0,
                "1, the only version that this release knows",
            )?;
            save.elapsed.head(duration, Margin(save.margin))
        })?;
        Ok(Self {
            written: Arc::new(written),
            engine: Replayed::new(motion, head, false, false).following(),
        })
    }
}

impl<T: Animatable> Serialize for Clip<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            return Saved::of(&*self.written, self.engine.head).serialize(serializer);
        }
        let mut tokens = Vec::new();
        self.written.flatten(&mut tokens);
        Saved::of(tokens, self.engine.head).serialize(serializer)
    }
}

impl<'de, T: Animatable + Send + Sync + 'static> Deserialize<'de> for Clip<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if !deserializer.is_human_readable() {
            let mut save = Saved::<Vec<Token<String>>>::deserialize(deserializer)?;
            let written = Budget::with(0, |budget| budget.assemble(&mut save.clip.drain(..)))?;
            return Self::made(written, Some(save)).map_err(de::Error::custom);
        }
        let node = Budget::with(1, |budget| budget.deserialize(deserializer))?;
        let (written, save) = match &node {
            Node::Map(fields) if Fields(fields).get("saved").is_some() => {
                let save = node.read::<Saved<de::IgnoredAny>>().map_err(de::Error::custom)?;
                (Fields(fields).get("clip").cloned().unwrap_or(Node::Nothing), Some(save))
            }
            _ => (node, None),
        };
        Budget::with(0, |budget| budget.check(&written))?;
        Self::made(written, save).map_err(de::Error::custom)
    }
}
