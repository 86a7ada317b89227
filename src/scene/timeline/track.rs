//! One track of a timeline: its handle, and its clips.

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::sync::Arc;
use core::any::Any;
use core::fmt;
use core::hash::{Hash, Hasher};
use core::marker::PhantomData;
use core::ops::Bound::{Excluded, Unbounded};
use core::sync::atomic::{AtomicUsize, Ordering};

use crate::base::time::Seconds;
use crate::base::time::tolerance::same_sums;
use crate::traits::Seek;

/// Names a track of a [`Timeline`](crate::Timeline), whose values are of the type `T`.
///
/// It also works on the timeline's clones, and on any timeline that it is nested in.
pub struct Track<T> {
    pub(crate) id: usize,
    value: PhantomData<fn() -> T>,
}

impl<T> Track<T> {
    /// A handle that no other has been equal to.
    pub(crate) fn unique() -> Self {
        static NEXT: AtomicUsize = AtomicUsize::new(0);
        Self::numbered(NEXT.fetch_add(1, Ordering::Relaxed))
    }

    pub(crate) fn numbered(id: usize) -> Self {
        Self { id, value: PhantomData }
    }
}

impl<T> Clone for Track<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Track<T> {}

impl<T> PartialEq for Track<T> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl<T> Eq for Track<T> {}

impl<T> Hash for Track<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

impl<T> fmt::Debug for Track<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Track").field(&self.id).finish()
    }
}

/// A clip: its value at any time from its own start.
pub(crate) struct Source<T> {
    pub(crate) duration: Seconds,
    sample: Arc<dyn Fn(Seconds) -> T + Send + Sync>,
}

impl<T: 'static> Source<T> {
    pub(crate) fn of(mut motion: impl Seek<Value = T> + Send + Sync + 'static) -> Self {
        // A spring then knows when it arrives, and no sample has to work that out.
        motion.seek(Seconds::ZERO);
        Self { duration: motion.duration(), sample: Arc::new(move |time| motion.sample_at(time)) }
    }

    pub(crate) fn constant(value: T) -> Self
    where
        T: Clone + Send + Sync,
    {
        Self { duration: Seconds::ZERO, sample: Arc::new(move |_| value.clone()) }
    }

    /// Where the clip ends if it starts at `start`. A clip that has no end counts up to where only its loops remain.
    pub(crate) fn end(&self, start: f64) -> f64 {
        start + self.duration.finite_part().get()
    }

    /// The clip's value at a time of the timeline.
    pub(crate) fn at(&self, start: f64, time: Seconds) -> T {
        (self.sample)(time.in_part(start, self.duration.get()))
    }
}

impl<T> Clone for Source<T> {
    fn clone(&self) -> Self {
        Self { duration: self.duration, sample: self.sample.clone() }
    }
}

/// The clips of a track, by start and then by the order of adding. The bits of a time that is not
/// negative sort as the time does.
pub(crate) struct Clips<T>(BTreeMap<(u64, usize), Source<T>>);

impl<T: 'static> Clips<T> {
    pub(crate) fn new() -> Self {
        Self(BTreeMap::new())
    }

    pub(crate) fn insert(&mut self, start: f64, source: Source<T>) {
        // Starts that differ only by the rounding of their sums are one start.
        let [low, high] = <[f64; 2]>::from(same_sums(start).into_inner()).map(f64::to_bits);
        let same = self.0.range((low, 0)..=(high, usize::MAX)).next_back();
        self.0.insert((same.map_or(start.to_bits(), |(key, _)| key.0), self.0.len()), source);
    }

    /// The greatest key that a clip which has started by `time` can have.
    fn started_by(time: Seconds) -> (u64, usize) {
        (time.latest().to_bits(), usize::MAX)
    }

    /// The clip that has started last by `time`, and its start.
    fn latest(&self, time: Seconds) -> Option<(f64, &Source<T>)> {
        let latest = self.0.range(..=Self::started_by(time)).next_back();
        latest.filter(|_| !time.is_before_start()).map(|(key, clip)| (f64::from_bits(key.0), clip))
    }

    /// The value at `time`, unless there is no clip.
    pub(crate) fn at(&self, time: Seconds) -> Option<T> {
        let time = time.for_parts();
        match self.latest(time) {
            Some((start, clip)) => Some(clip.at(start, time)),
            None => self.0.values().next().map(|first| (first.sample)(Seconds::BEFORE_START)),
        }
    }
}

impl<T> Clone for Clips<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

/// The shared clips of a track of any type.
pub(crate) trait AnyClips: Any + Send + Sync {
    fn share(&self) -> Box<dyn AnyClips>;

    /// The times between which no clip plays or starts; both are `time` if one plays then.
    fn still_between(&self, time: Seconds) -> [f64; 2];

    /// Adds these clips, read at the times that `clock` gives, as one clip of `track`.
    fn nest(&self, track: &mut Option<Box<dyn AnyClips>>, start: f64, clock: &Source<Seconds>);
}

impl<T: 'static> AnyClips for Arc<Clips<T>> {
    fn share(&self) -> Box<dyn AnyClips> {
        Box::new(self.clone())
    }

    fn still_between(&self, time: Seconds) -> [f64; 2] {
        let time = time.for_parts();
        let since = self.latest(time).map_or(0.0, |(start, clip)| start + clip.duration.get());
        if !time.reaches(since) {
            return [time.get(); 2];
        }
        let next = self.0.range((Excluded(Clips::<T>::started_by(time)), Unbounded)).next();
        [since, next.map_or(f64::INFINITY, |(key, _)| f64::from_bits(key.0))]
    }

    fn nest(&self, track: &mut Option<Box<dyn AnyClips>>, start: f64, clock: &Source<Seconds>) {
        let (clips, time_of) = (self.clone(), clock.sample.clone());
        let sample = Arc::new(move |time| clips.at(time_of(time)).expect("a track has a clip"));
        let track: &mut dyn Any =
            &mut **track.get_or_insert_with(|| Box::new(Arc::new(Clips::<T>::new())));
        let clips = track.downcast_mut::<Self>().expect("a handle has one type");
        Arc::make_mut(clips).insert(start, Source { duration: clock.duration, sample });
    }
}
