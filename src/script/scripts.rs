use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::borrow::Borrow;
use core::fmt;

use super::Script;
use crate::base::math::{max, min};
use crate::base::time::Seconds;

/// [`Script`]s on the state `S`, which are stepped together and dropped when they end.
///
/// A script needs a key `K` only if you mean to replace, pause, finish or stop it. A step plays the scripts one by
/// one: in the order of their keys, and then those with no key in the order of adding. So where two write one field,
/// the later shows.
///
/// ```
/// # use portamento::{Script, Scripts};
/// struct Game { door: f32 }
/// let swing = |to| Ok::<_, portamento::Error>(Script::to(|g: &mut Game| Some(&mut g.door), to, "1s linear".parse()?));
///
/// let (mut scripts, mut game) = (Scripts::new(), Game { door: 0.0 });
/// scripts.insert("door", swing(90.0)?);
/// scripts.step(0.5, &mut game);
/// scripts.insert("door", swing(0.0)?); // shut it, from where it is
/// scripts.step(0.5, &mut game);
/// assert_eq!(game.door, 22.5);
/// # Ok::<(), portamento::Error>(())
/// ```
#[must_use]
pub struct Scripts<S: ?Sized, K = ()> {
    keyed: BTreeMap<K, Script<S>>,
    unkeyed: Vec<Script<S>>,
}

impl<S: ?Sized, K> Scripts<S, K> {
    /// Creates an empty list of scripts.
    pub const fn new() -> Self {
        Self { keyed: BTreeMap::new(), unkeyed: Vec::new() }
    }

    /// Adds a script with no key. It starts with the next step.
    #[doc(alias("add", "spawn", "start"))]
    pub fn push(&mut self, script: Script<S>) {
        self.unkeyed.push(script);
    }

    /// How many scripts have yet to end.
    #[must_use]
    pub fn len(&self) -> usize {
        self.keyed.len() + self.unkeyed.len()
    }

    /// Whether every script has ended, so that the host's timer can stop.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Whether all that can end has ended, in [every script](Script::only_loops_remain).
    #[must_use]
    pub fn only_loops_remain(&self) -> bool {
        self.keyed.values().chain(&self.unkeyed).all(Script::only_loops_remain)
    }

    /// The scripts that have a key, in order.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&K, &Script<S>)> + ExactSizeIterator {
        self.keyed.iter()
    }

    /// Stops every script where it is.
    pub fn clear(&mut self) {
        self.keyed.clear();
        self.unkeyed.clear();
    }

    /// How long the host can sleep before a step has anything to do: the earliest [`Script::idle`]. The step after
    /// such a sleep must include it.
    #[must_use]
    pub fn idle(&self) -> Seconds {
        let all = self.keyed.values().chain(&self.unkeyed);
        let waits = all.map(|script| if script.arrived() { 0.0 } else { script.idle().get() });
        waits.fold(f64::INFINITY, min).into()
    }
}

impl<S: ?Sized, K: Ord> Scripts<S, K> {
    /// Adds a script, which starts with the next step. One that has the same key stops where it is, and is returned.
    pub fn insert(&mut self, key: K, script: Script<S>) -> Option<Script<S>> {
        self.keyed.insert(key, script)
    }

    /// Moves all the scripts of `other` here, as `insert` and `push` would. A call starts a script by leaving it in a
    /// list within the state, for this to fetch after the step.
    ///
    /// ```
    /// # use portamento::{Script, Scripts};
    /// #[derive(Default)]
    /// struct Game { pending: Scripts<Game> }
    ///
    /// let (mut scripts, mut game) = (Scripts::new(), Game::default());
    /// scripts.push(Script::call(|g: &mut Game| g.pending.push(Script::wait(1.0))));
    /// scripts.step(0.1, &mut game);
    /// scripts.append(&mut game.pending);
    /// assert_eq!(scripts.len(), 1);
    /// ```
    pub fn append(&mut self, other: &mut Self) {
        self.keyed.extend(core::mem::take(&mut other.keyed));
        self.unkeyed.append(&mut other.unkeyed);
    }

    /// The script of a key, unless it has ended.
    pub fn get<Q: Ord + ?Sized>(&self, key: &Q) -> Option<&Script<S>>
    where
        K: Borrow<Q>,
    {
        self.keyed.get(key)
    }

    /// The script of a key, to pause it or change its speed.
    pub fn get_mut<Q: Ord + ?Sized>(&mut self, key: &Q) -> Option<&mut Script<S>>
    where
        K: Borrow<Q>,
    {
        self.keyed.get_mut(key)
    }

    /// Stops a script where it is, with no further write or call.
    pub fn remove<Q: Ord + ?Sized>(&mut self, key: &Q) -> Option<Script<S>>
    where
        K: Borrow<Q>,
    {
        self.keyed.remove(key)
    }

    /// Plays a script to its end at once, as [`Script::finish`] does, and drops it. It tells whether there was one.
    pub fn finish<Q: Ord + ?Sized>(&mut self, key: &Q, state: &mut S) -> bool
    where
        K: Borrow<Q>,
    {
        self.remove(key).map(|mut script| script.finish(state)).is_some()
    }

    /// Stops, where they are, the scripts for whose key `keep` gives `false`. Those with no key stay.
    pub fn retain(&mut self, keep: impl FnMut(&K, &mut Script<S>) -> bool) {
        self.keyed.retain(keep);
    }

    /// Steps every script, as [`Script::step`] does, and drops those that end. An infinite step takes them all as far as the
    /// longest needs.
    pub fn step(&mut self, dt: impl Into<Seconds>, state: &mut S) {
        let (dt, mut any_ended) = (dt.into(), false);
        if dt == Seconds::INFINITY {
            self.skip(state);
            any_ended = true;
        } else {
            for script in self.all_mut() {
                script.step(dt, state);
                any_ended |= script.arrived();
            }
        }
        if any_ended {
            self.keyed.retain(|_, script| !script.arrived());
            self.unkeyed.retain(|script| !script.arrived());
        }
    }

    #[cold]
    fn skip(&mut self, state: &mut S) {
        let mut longest = 0.0;
        for script in self.all_mut() {
            script.skipped = 0.0;
            script.step(Seconds::INFINITY, state);
            longest = max(script.skipped, longest);
        }
        for script in self.all_mut().filter(|script| script.skipped < longest) {
            script.step(min(longest - script.skipped, f64::MAX), state);
        }
    }

    fn all_mut(&mut self) -> impl Iterator<Item = &mut Script<S>> {
        self.keyed.values_mut().chain(&mut self.unkeyed)
    }
}

impl<S: ?Sized, K> Default for Scripts<S, K> {
    fn default() -> Self {
        Self::new()
    }
}

impl<S: ?Sized, K: Ord> Extend<(K, Script<S>)> for Scripts<S, K> {
    fn extend<I: IntoIterator<Item = (K, Script<S>)>>(&mut self, scripts: I) {
        self.keyed.extend(scripts);
    }
}

impl<S: ?Sized, K: Ord> FromIterator<(K, Script<S>)> for Scripts<S, K> {
    fn from_iter<I: IntoIterator<Item = (K, Script<S>)>>(scripts: I) -> Self {
        Self { keyed: scripts.into_iter().collect(), unkeyed: Vec::new() }
    }
}

impl<S: ?Sized, K: fmt::Debug> fmt::Debug for Scripts<S, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scripts")
            .field("keyed", &self.keyed)
            .field("unkeyed", &self.unkeyed)
            .finish()
    }
}
