//! What the program has added to a scene file: the tracks that it has asked for, and the values that it has given.

use alloc::boxed::Box;
use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::any::TypeId;

use super::node::Node;
use super::parts::{Given, Maker};
use super::tracks::Labels;
use super::{Quoted, in_place};
use crate::base::error::Error;
use crate::scene::timeline::Timeline;
use crate::scene::timeline::track::{Clips, Track};

#[derive(Clone, Default)]
pub(super) struct Bindings {
    pub(super) given: Given,
    /// By the number of their handle.
    builders: BTreeMap<usize, Builder>,
    /// The number of the handle for each track, as each kind that it has been asked for.
    handles: BTreeMap<(String, Asked), usize>,
    /// For each given name, the handles of the tracks that use it.
    users: BTreeMap<String, BTreeSet<usize>>,
    /// Where each track of the file ends, which is sure only once its type is known. The set has the same in
    /// order, since the bits of a time sort as the time does.
    ends: BTreeMap<String, f64>,
    by_end: BTreeSet<(u64, String)>,
}

/// A track's type, and whether it is a switch.
pub(super) type Asked = (TypeId, bool);

/// Builds a track of a file as the type that the program has asked for, always for the same handle.
#[derive(Clone)]
pub(super) struct Builder {
    pub(super) name: String,
    asked: Asked,
    id: usize,
    build: Arc<Build>,
}

type Build = dyn Fn(&Node, &Labels, &Maker<'_>) -> Result<(Put, f64), Error> + Send + Sync;
type Put = Box<dyn FnOnce(&mut Timeline)>;

/// A track that is ready to go on a timeline.
pub(super) struct Built {
    builder: Builder,
    put: Put,
    end: f64,
    names: BTreeSet<String>,
}

impl Builder {
    pub(super) fn new<T: 'static>(
        track: Track<T>,
        name: &str,
        asked: Asked,
        build: impl Fn(&Node, &Labels, &Maker<'_>) -> Result<(Clips<T>, f64), Error>
        + Send
        + Sync
        + 'static,
    ) -> Self {
        let build = move |node: &Node, labels: &Labels, maker: &Maker<'_>| {
            let (clips, end) = build(node, labels, maker)?;
            Ok((Box::new(move |timeline: &mut Timeline| timeline.put(track, clips)) as Put, end))
        };
        Self { name: name.into(), asked, id: track.id, build: Arc::new(build) }
    }

    pub(super) fn build(self, node: &Node, labels: &Labels, given: &Given) -> Result<Built, Error> {
        let maker = Maker::for_track(node, &self.name, given);
        let in_track = |error| in_place(format_args!("track {}", Quoted(&self.name)))(error);
        let (put, end) = (self.build)(node, labels, &maker).map_err(in_track)?;
        Ok(Built { names: maker.names.into_inner(), builder: self, put, end })
    }
}

impl Bindings {
    pub(super) fn new(ends: impl Iterator<Item = (String, f64)>) -> Self {
        let mut bindings = Self::default();
        ends.for_each(|(name, end)| bindings.set_end(name, end));
        bindings
    }

    pub(super) fn handle<T>(&self, name: &str, asked: Asked) -> Option<Track<T>> {
        self.handles.get(&(name.into(), asked)).copied().map(Track::numbered)
    }

    pub(super) fn builders(&self) -> Vec<Builder> {
        self.builders.values().cloned().collect()
    }

    /// The tracks that must be built again when the value of `name` changes.
    pub(super) fn users_of(&self, name: &str) -> Vec<Builder> {
        self.users.get(name).into_iter().flatten().map(|id| self.builders[id].clone()).collect()
    }

    pub(super) fn install(
        &mut self,
        Built { builder, put, end, names }: Built,
        timeline: &mut Timeline,
    ) {
        put(timeline);
        names
            .into_iter()
            .for_each(|name| _ = self.users.entry(name).or_default().insert(builder.id));
        self.set_end(builder.name.clone(), end);
        self.handles.insert((builder.name.clone(), builder.asked), builder.id);
        self.builders.insert(builder.id, builder);
    }

    pub(super) fn latest_end(&self) -> f64 {
        self.by_end.last().map_or(0.0, |&(bits, _)| f64::from_bits(bits))
    }

    fn set_end(&mut self, name: String, end: f64) {
        if let Some(old) = self.ends.insert(name.clone(), end) {
            self.by_end.remove(&(old.to_bits(), name.clone()));
        }
        self.by_end.insert((end.to_bits(), name));
    }
}
