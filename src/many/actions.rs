use alloc::collections::BTreeMap;
use core::borrow::Borrow;

use crate::base::math::min;
use crate::base::time::Seconds;
use crate::many::status::Status;
use crate::traits::Motion;

/// Motions by key, stepped in the order of their keys, and dropped when they arrive.
///
/// The usual way to run many moves is [`Scripts`](crate::Scripts), which writes to your own fields. Use this when the list must be
/// saved, or when you pass each value on yourself.
///
/// When the list [is empty](Self::is_empty), the host can stop its timer. To mix kinds of motion,
/// hold [`AnyMotion`](crate::AnyMotion)s or `Box<dyn Motion>`s.
///
/// Every motion is reported on every step, also while it waits.
///
/// ```
/// # use portamento::prelude::*;
/// let mut actions: Actions<&str, Box<dyn Motion<Value = f32>>> = Actions::new();
/// actions.insert("door", Box::new(Translation::new(0.0, 1.0, 2.0)));
/// actions.insert("lamp", Box::new(Tween::cosine(1.0, 0.0, 3.0)));
/// while !actions.is_empty() {
///     actions.step(1.0 / 60.0, |part, value, _| println!("{part} is at {value}"));
/// }
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Actions<K, M> {
    pub(crate) motions: BTreeMap<K, M>,
}

impl<K, M> Actions<K, M> {
    /// Creates an empty list of motions.
    pub const fn new() -> Self {
        Self { motions: BTreeMap::new() }
    }

    /// How many motions have yet to report their last value.
    #[must_use]
    pub fn len(&self) -> usize {
        self.motions.len()
    }

    /// Whether nothing is left to move, so that the host's timer can stop.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.motions.is_empty()
    }

    /// Stops every motion where it is, with no further report.
    pub fn clear(&mut self) {
        self.motions.clear();
    }

    /// The keys and their motions, in order.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&K, &M)> + ExactSizeIterator {
        self.motions.iter()
    }
}

impl<K: Ord, M: Motion> Actions<K, M> {
    /// Starts a motion. If the key is live, its motion is replaced and returned.
    pub fn insert(&mut self, key: K, motion: M) -> Option<M> {
        self.motions.insert(key, motion)
    }

    /// The motion of a live key.
    pub fn get<Q: Ord + ?Sized>(&self, key: &Q) -> Option<&M>
    where
        K: Borrow<Q>,
    {
        self.motions.get(key)
    }

    /// The motion of a live key, to change it in flight.
    pub fn get_mut<Q: Ord + ?Sized>(&mut self, key: &Q) -> Option<&mut M>
    where
        K: Borrow<Q>,
    {
        self.motions.get_mut(key)
    }

    /// Stops a motion where it is, with no further report.
    pub fn remove<Q: Ord + ?Sized>(&mut self, key: &Q) -> Option<M>
    where
        K: Borrow<Q>,
    {
        self.motions.remove(key)
    }

    /// Stops the motions for which `keep` gives `false`, with no further report.
    pub fn retain(&mut self, keep: impl FnMut(&K, &mut M) -> bool) {
        self.motions.retain(keep);
    }

    /// Steps every motion and reports its value. One that has arrived is reported once as
    /// [`Status::Arrived`], and dropped. The time is linear, however many arrive.
    ///
    /// The motions share no timeline, so each takes an infinite step by itself.
    pub fn step(&mut self, dt: impl Into<Seconds>, mut report: impl FnMut(&K, M::Value, Status)) {
        let dt = dt.into();
        self.motions.retain(|key, motion| {
            let value = motion.step(dt);
            let status = if motion.arrived() { Status::Arrived } else { Status::Moving };
            report(key, value, status);
            status == Status::Moving
        });
    }

    /// How long the host can sleep before a step has anything new to report: the earliest
    /// [`Motion::idle`]. The step after such a sleep must include it.
    #[must_use]
    pub fn idle(&self) -> Seconds {
        let waits = self
            .motions
            .values()
            .map(|motion| if motion.arrived() { 0.0 } else { motion.idle().get() });
        waits.fold(f64::INFINITY, min).into()
    }
}

impl<K, M> Default for Actions<K, M> {
    fn default() -> Self {
        Self::new()
    }
}

impl<K: Ord, M: Motion> Extend<(K, M)> for Actions<K, M> {
    fn extend<I: IntoIterator<Item = (K, M)>>(&mut self, motions: I) {
        self.motions.extend(motions);
    }
}

impl<K: Ord, M: Motion> FromIterator<(K, M)> for Actions<K, M> {
    fn from_iter<I: IntoIterator<Item = (K, M)>>(motions: I) -> Self {
        Self { motions: motions.into_iter().collect() }
    }
}
