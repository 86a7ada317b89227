//! Reads a [`Clip`] as a person wrote it, or as it was saved in flight.

use alloc::string::String;
use alloc::vec::Vec;

use serde::de;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::time::{Elapsed, Margin};
use crate::base::error::{Error, within};
use crate::base::time::Playhead;
use crate::scene::clip::Clip;
use crate::scene::file::fields::Fields;
use crate::scene::file::node::Node;
use crate::scene::file::place::Place;
use crate::scene::file::read::{Budget, read};
use crate::text::real::Real;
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
        Self { saved: 1, clip, elapsed: Elapsed::of_head(head), margin: Margin::of(head.time()).0 }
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

fn load<T: Animatable + Send + Sync + 'static, C>(
    mut written: Node,
    save: Option<Saved<C>>,
) -> Result<Clip<T>, Error> {
    restore_numbers(&mut written);
    Clip::from_written(written, |duration| {
        let Some(save) = save else { return Ok(Playhead::once(duration)) };
        within(
            "saved",
            save.saved.into(),
            1.0..=1.0,
            "1, the only version that this release knows",
        )?;
        save.elapsed.head(duration, Margin(save.margin))
    })
}

/// A node for binary formats: a flat list of these, so that no reader recurses without a limit.
#[derive(Serialize, Deserialize)]
enum Token<S> {
    Nothing,
    Flag(bool),
    /// Whether it is negative, and its size.
    Whole(bool, u64),
    Number(f64),
    Text(S),
    List(usize),
    Map(usize),
}

fn flatten<'a>(node: &'a Node, tokens: &mut Vec<Token<&'a str>>) {
    match node {
        Node::Nothing => tokens.push(Token::Nothing),
        Node::Flag(flag) => tokens.push(Token::Flag(*flag)),
        Node::Whole(whole) => tokens.push(Token::Whole(*whole < 0, whole.unsigned_abs() as u64)),
        Node::Number(number) => tokens.push(Token::Number(*number)),
        Node::Text(text) => tokens.push(Token::Text(text)),
        Node::Curve(text, _) => tokens.push(Token::Text(text)),
        Node::List(items) => {
            tokens.push(Token::List(items.len()));
            items.iter().for_each(|item| flatten(item, tokens));
        }
        Node::Map(fields) => {
            tokens.push(Token::Map(fields.len()));
            for (name, value) in fields {
                tokens.push(Token::Text(name));
                flatten(value, tokens);
            }
        }
    }
}

/// Takes one node from the front of `tokens`.
fn assemble<E: de::Error>(
    budget: Budget<'_>,
    tokens: &mut impl Iterator<Item = Token<String>>,
) -> Result<Node, E> {
    budget.spend()?;
    Ok(match tokens.next().ok_or_else(|| E::custom("the clip is cut short"))? {
        Token::Nothing => Node::Nothing,
        Token::Flag(flag) => Node::Flag(flag),
        Token::Whole(true, size) => Node::Whole(-i128::from(size)),
        Token::Whole(false, size) => Node::Whole(size.into()),
        Token::Number(number) => Node::Number(number),
        Token::Text(text) => budget.text(&text)?,
        Token::List(count) => {
            let item = |_| assemble(budget.deeper()?, tokens);
            Node::List((0..count).map(item).collect::<Result<_, E>>()?)
        }
        Token::Map(count) => {
            let field = |_| match tokens.next() {
                Some(Token::Text(name)) => Ok((name, assemble(budget.deeper()?, tokens)?)),
                _ => Err(E::custom("a field has no name")),
            };
            Node::Map((0..count).map(field).collect::<Result<_, E>>()?)
        }
    })
}

impl<T: Animatable> Serialize for Clip<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            return Saved::of(&*self.written, self.engine.head).serialize(serializer);
        }
        let mut tokens = Vec::new();
        flatten(&self.written, &mut tokens);
        Saved::of(tokens, self.engine.head).serialize(serializer)
    }
}

impl<'de, T: Animatable + Send + Sync + 'static> Deserialize<'de> for Clip<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if !deserializer.is_human_readable() {
            return from_tokens(Saved::deserialize(deserializer)?);
        }
        let node = read(deserializer, &Place::CLIP, 1)?;
        let saved_clip = match &node {
            Node::Map(fields) if Fields(fields).get("saved").is_some() => {
                Some(Fields(fields).get("clip").unwrap_or(&Node::Nothing))
            }
            Node::List(items)
                if matches!(items[..], [Node::Whole(_), Node::List(_) | Node::Map(_), _, _]) =>
            {
                Some(&items[1])
            }
            _ => None,
        };
        // Inside `#[serde(flatten)]` or an untagged enum, serde passes a binary format off as text.
        if saved_clip.is_some_and(are_tokens) {
            return from_tokens(node.read().map_err(de::Error::custom)?);
        }
        let save = saved_clip
            .map(|_| node.read::<Saved<de::IgnoredAny>>())
            .transpose()
            .map_err(de::Error::custom)?;
        // The clip itself gets none of the room that was allowed for a save's wrapping.
        let written = read(saved_clip.unwrap_or(&node), &Place::UNCHECKED, 0);
        load(written.map_err(de::Error::custom)?, save).map_err(de::Error::custom)
    }
}

/// Whether a list starts as the tokens of a clip do. No clip has a field named `Map` or `List`.
fn are_tokens(node: &Node) -> bool {
    let Node::List(items) = node else { return false };
    matches!(items.first(), Some(Node::Map(fields)) if fields.iter().any(|(name, _)| name == "Map" || name == "List"))
}

fn from_tokens<T: Animatable + Send + Sync + 'static, E: de::Error>(
    mut save: Saved<Vec<Token<String>>>,
) -> Result<Clip<T>, E> {
    let written = Budget::with(0, |budget| assemble(budget, &mut save.clip.drain(..)))?;
    load(written, Some(save)).map_err(de::Error::custom)
}
