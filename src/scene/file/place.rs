//! Where in a file a value stands, and what can be checked of it before the rest has been read.
//!
//! Every check here is made again on the whole file, by the same function. None may refuse what the rest of the
//! file could yet make right.

use alloc::rc::Rc;
use alloc::string::String;

use super::fields::{Fields, is_named, time};
use super::node::Node;
use super::parts::{self, Maker};
use super::tracks::{self, Labels, moment};
use super::{Quoted, in_place, scene};
use crate::base::error::Error;
use crate::base::time::Seconds;

pub(crate) struct Place<'a> {
    parent: Option<&'a Place<'a>>,
    step: Step<'a>,
    role: Role<'a>,
    /// The scene's labels, if they came earlier in the file.
    labels: Option<Rc<Labels>>,
    /// How many numbers each value of this track has, if an earlier clip has told.
    count: Option<usize>,
}

/// What a message calls a place, within its parent.
#[derive(Clone, Copy)]
enum Step<'a> {
    Unnamed,
    Named(&'static str, &'a str),
    Numbered(&'static str, usize),
}

#[derive(Clone, Copy)]
enum Role<'a> {
    Unchecked,
    Scene,
    /// A field of a scene, and the fields before it.
    SceneField(&'a str, Fields<'a>),
    Label(&'a str),
    Cue,
    /// A list of clips, one clip, or a switch.
    Track,
    Switch,
    /// A whole file, which may also be a clip's save.
    ClipFile,
    Clip {
        on_track: bool,
    },
    ClipField {
        name: &'a str,
        earlier: Fields<'a>,
        on_track: bool,
    },
    /// A key, and the one before it.
    Key(Option<&'a Node>),
}

impl Place<'static> {
    const fn root(role: Role<'static>) -> Self {
        Self { parent: None, step: Step::Unnamed, role, labels: None, count: None }
    }

    pub(super) const SCENE: Self = Self::root(Role::Scene);
    pub(crate) const CLIP: Self = Self::root(Role::ClipFile);
    pub(crate) const UNCHECKED: Self = Self::root(Role::Unchecked);
}

impl<'a> Place<'a> {
    pub(super) fn is_scene(&self) -> bool {
        matches!(self.role, Role::Scene)
    }

    fn child(&'a self, step: Step<'a>, role: Role<'a>) -> Self {
        Self { parent: Some(self), step, role, labels: self.labels.clone(), count: self.count }
    }

    /// The place of a field of the map that stands here.
    pub(super) fn field(&'a self, name: &'a str, earlier: &'a [(String, Node)]) -> Self {
        let earlier = Fields(earlier);
        let of_clip =
            |on_track| self.child(Step::Unnamed, Role::ClipField { name, earlier, on_track });
        match self.role {
            // No scene has so many fields, and each more would cost a look at all before it.
            Role::Scene if earlier.0.len() < 16 || is_named(name, "version") => {
                let is_timed = is_named(name, "tracks") || is_named(name, "cues");
                let labels = earlier
                    .get("labels")
                    .filter(|_| is_timed)
                    .and_then(|labels| scene::labels(Some(labels)).ok());
                Self {
                    labels: labels.map(Rc::new),
                    ..self.child(Step::Unnamed, Role::SceneField(name, earlier))
                }
            }
            Role::SceneField(field, _) if is_named(field, "tracks") => {
                self.child(Step::Named("track", name.trim()), Role::Track)
            }
            Role::SceneField(field, _) if is_named(field, "labels") => {
                self.child(Step::Named("label", name.trim()), Role::Label(name.trim()))
            }
            Role::Track if is_named(name, "switch") => of_clip(true),
            Role::Track if earlier.get("switch").is_none() => {
                Self { step: Step::Numbered("clip", 1), ..of_clip(true) }
            }
            Role::ClipFile if !is_of_a_save(name) => of_clip(false),
            Role::Clip { on_track } => of_clip(on_track),
            _ => self.child(Step::Unnamed, Role::Unchecked),
        }
    }

    /// The place of the next item of the list that stands here.
    pub(super) fn item(&'a self, earlier: &'a [Node]) -> Self {
        let numbered = |noun, role| self.child(Step::Numbered(noun, earlier.len() + 1), role);
        let nested = Role::Clip { on_track: false };
        match self.role {
            Role::SceneField(field, _) if is_named(field, "cues") => numbered("cue", Role::Cue),
            Role::Track => Self {
                count: earlier.first().and_then(parts::opening_count),
                ..numbered("clip", Role::Clip { on_track: true })
            },
            // Some binary formats write a save as a list, which starts with its version.
            Role::ClipFile
                if matches!(earlier.first(), None | Some(Node::Map(_) | Node::List(_))) =>
            {
                numbered("clip", nested)
            }
            Role::Clip { .. } => numbered("clip", nested),
            Role::ClipField { .. } if self.is_switch_list() => numbered("switch", Role::Switch),
            Role::ClipField { name, .. } if is_named(name, "clips") => numbered("clip", nested),
            Role::ClipField { name, .. } if is_named(name, "keys") => {
                numbered("key", Role::Key(earlier.last()))
            }
            _ => self.child(Step::Unnamed, Role::Unchecked),
        }
    }

    fn is_switch_list(&self) -> bool {
        let is_on_track = self.parent.is_some_and(|parent| matches!(parent.role, Role::Track));
        is_on_track && matches!(self.role, Role::ClipField { name, .. } if is_named(name, "switch"))
    }

    /// Refuses a field that cannot stand here, whatever its value.
    pub(super) fn check_name(&self) -> Result<(), Error> {
        match self.role {
            // An unknown field may be of a later version, unless the version has been seen.
            Role::SceneField(name, earlier) if earlier.get("version").is_some() => {
                scene::check_names(&with_name(earlier, name))
            }
            Role::ClipField { name, earlier, on_track }
                if !self.is_switch_list()
                    && (!parts::is_field(name) || earlier.get(name).is_some()) =>
            {
                parts::kind(Fields(&with_name(earlier, name)), on_track).map(drop)
            }
            _ => Ok(()),
        }
    }

    /// Refuses a value that cannot stand here.
    pub(super) fn check(&self, node: &Node) -> Result<(), Error> {
        let maker = || Maker::for_checks(self.count);
        let when = |node: &Node, previous: Option<[f64; 2]>| match (&self.labels, node) {
            (Some(labels), _) => moment(node, labels, previous).map(drop),
            (None, Node::Text(_)) => Ok(()),
            (None, _) => time(node).map(drop),
        };
        match (self.role, node) {
            (Role::SceneField(..), Node::Nothing) => Ok(()),
            (Role::SceneField(name, _), _) if is_named(name, "version") => {
                scene::check_version(node)
            }
            (Role::SceneField(name, _), _) if is_named(name, "duration") => {
                node.read::<Seconds>().map(drop).map_err(in_place("`duration`"))
            }
            (Role::Label(name), _) => scene::label(name, node).map(drop),
            (Role::Cue, _) => scene::cue(node, |at| when(at, None)).map(drop),
            (Role::Switch, _) => tracks::switch(node, |at| when(at, None)).map(drop),
            (Role::Track, Node::Map(fields)) if tracks::switches(node).is_none() => {
                parts::check_shape(Fields(fields), true).map(drop).map_err(in_place("clip 1"))
            }
            (Role::ClipFile, Node::Map(fields))
                if !fields.iter().any(|(name, _)| is_of_a_save(name)) =>
            {
                parts::check_shape(Fields(fields), false).map(drop)
            }
            (Role::Clip { on_track }, Node::Map(fields)) => {
                parts::check_shape(Fields(fields), on_track).map(drop)
            }
            // How long the clip before is cannot be known yet, so it is taken to be long.
            (Role::ClipField { name, .. }, _) if is_named(name, "at") => {
                when(node, Some([1e300; 2])).map_err(in_place("`at`"))
            }
            (Role::ClipField { name, .. }, _) => maker().check_field(name, node),
            (Role::Key(before), _) => maker().check_key(node, before),
            _ => Ok(()),
        }
    }

    /// Puts this place in front of an error.
    pub(super) fn locate(&self, error: Error) -> Error {
        let error = match self.step {
            Step::Unnamed => error,
            Step::Named(noun, name) => in_place(format_args!("{noun} {}", Quoted(name)))(error),
            Step::Numbered(noun, number) => in_place(format_args!("{noun} {number}"))(error),
        };
        let error = if let Role::Key(_) = self.role { in_place("`keys`")(error) } else { error };
        match self.parent {
            Some(parent) => parent.locate(error),
            None => error,
        }
    }
}

fn is_of_a_save(name: &str) -> bool {
    ["saved", "clip", "elapsed", "margin"].contains(&name)
}

/// The names of the `earlier` fields and one more, with no values.
fn with_name(earlier: Fields<'_>, name: &str) -> alloc::vec::Vec<(String, Node)> {
    let names = earlier.0.iter().map(|(name, _)| name.as_str()).chain([name]);
    names.map(|name| (name.into(), Node::Nothing)).collect()
}
