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
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// assert!(Actions::<u32, Tween<f32>>::new().is_empty());
    /// ```
    pub const fn new() -> Self {
        Self { motions: BTreeMap::new() }
    }

    /// How many motions have yet to report their last value.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// assert_eq!(Actions::from_iter([(1, Tween::cosine(0.0, 1.0, 1.0))]).len(), 1);
    /// ```
    #[must_use]
    pub fn len(&self) -> usize {
        self.motions.len()
    }

    /// Whether nothing is left to move, so that the host's timer can stop.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut actions = Actions::from_iter([(1, Tween::cosine(0.0, 1.0, 1.0))]);
    /// actions.step(1.0, |_, _, _| {});
    /// assert!(actions.is_empty());
    /// ```
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.motions.is_empty()
    }

    /// Stops every motion where it is, with no further report.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut actions = Actions::from_iter([(1, Tween::cosine(0.0, 1.0, 1.0))]);
    /// actions.clear();
    /// assert!(actions.is_empty());
    /// ```
    pub fn clear(&mut self) {
        self.motions.clear();
    }

    /// The keys and their motions, in order.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let actions = Actions::from_iter([2, 1].map(|key| (key, Tween::cosine(0.0, 1.0, 1.0))));
    /// assert!(actions.iter().map(|(key, _)| *key).eq([1, 2]));
    /// ```
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&K, &M)> + ExactSizeIterator {
        self.motions.iter()
    }
}

impl<K: Ord, M: Motion> Actions<K, M> {
    /// Starts a motion. If the key is live, its motion is replaced and returned.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut actions = Actions::new();
    /// assert!(actions.insert("door", Translation::new(0.0, 1.0, 2.0)).is_none());
    /// assert!(actions.insert("door", Translation::new(1.0, 0.0, 2.0)).is_some());
    /// ```
    pub fn insert(&mut self, key: K, motion: M) -> Option<M> {
        self.motions.insert(key, motion)
    }

    /// The motion of a live key.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let actions = Actions::from_iter([("door", Translation::new(0.0, 1.0, 2.0))]);
    /// assert_eq!(actions.get("door").map(Retarget::target), Some(1.0));
    /// ```
    pub fn get<Q: Ord + ?Sized>(&self, key: &Q) -> Option<&M>
    where
        K: Borrow<Q>,
    {
        self.motions.get(key)
    }

    /// The motion of a live key, to change it in flight.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut actions = Actions::from_iter([("door", Translation::new(0.0, 1.0, 2.0))]);
    /// assert!(actions.get_mut("door").is_some_and(|door| door.set_target(0.5)));
    /// ```
    pub fn get_mut<Q: Ord + ?Sized>(&mut self, key: &Q) -> Option<&mut M>
    where
        K: Borrow<Q>,
    {
        self.motions.get_mut(key)
    }

    /// Stops a motion where it is, with no further report.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut actions = Actions::from_iter([("door", Translation::new(0.0, 1.0, 2.0))]);
    /// assert!(actions.remove("door").is_some() && actions.is_empty());
    /// ```
    pub fn remove<Q: Ord + ?Sized>(&mut self, key: &Q) -> Option<M>
    where
        K: Borrow<Q>,
    {
        self.motions.remove(key)
    }

    /// Stops the motions for which `keep` gives `false`, with no further report.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut actions = Actions::from_iter([(7, 'x'), (7, 'y'), (8, 'x')].map(|key| (key, Tween::cosine(0.0, 1.0, 1.0))));
    /// actions.retain(|&(owner, _), _| owner != 7);
    /// assert_eq!(actions.len(), 1);
    /// ```
    pub fn retain(&mut self, keep: impl FnMut(&K, &mut M) -> bool) {
        self.motions.retain(keep);
    }

    /// Steps every motion and reports its value. One that has arrived is reported once as
    /// [`Status::Arrived`], and dropped. The time is linear, however many arrive.
    ///
    /// The motions share no timeline, so each takes an infinite step by itself.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut actions = Actions::from_iter([(7, Translation::new(0.0, 1.0, 2.0))]);
    /// let mut reports = Vec::new();
    /// for _ in 0..3 {
    ///     actions.step(0.25, |key, value, status| reports.push((*key, value, status)));
    /// }
    /// assert_eq!(reports, [(7, 0.5, Status::Moving), (7, 1.0, Status::Arrived)]);
    /// ```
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
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let fade = Tween::cosine(1.0, 0.0, 0.3);
    /// let toasts = Actions::from_iter([(1, fade.clone().delay(4.0)), (2, fade.delay(2.5))]);
    /// assert_eq!(toasts.idle().get(), 2.5);
    /// ```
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
