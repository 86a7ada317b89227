//! Putting clips and labels on a timeline.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::sync::Arc;
use core::any::Any;

use super::Timeline;
use super::clock::OwnTime;
use super::track::{Clips, Source, Track};
use crate::base::error::{Error, or_panic};
use crate::base::time::{Playhead, Seconds};
use crate::traits::Seek;

impl Timeline {
    /// Makes a new track, on which `motion` starts at the time `at`.
    ///
    /// If `motion` is itself a timeline or a `Scene`, its tracks become readable here, through the same handles, and its
    /// cues become [this one's](Self::play).
    ///
    /// # Panics
    ///
    /// Where [`try_add`](Self::try_add) gives an error.
    #[track_caller]
    pub fn add<M: Seek + Send + Sync + 'static>(
        &mut self,
        at: impl Into<Seconds>,
        motion: M,
    ) -> Track<M::Value> {
        or_panic(self.try_add(at, motion))
    }

    /// Adds a track, or returns an error where [`add`](Self::add) would panic.
    ///
    /// # Errors
    ///
    /// If `at` is negative or not finite.
    pub fn try_add<M: Seek + Send + Sync + 'static>(
        &mut self,
        at: impl Into<Seconds>,
        motion: M,
    ) -> Result<Track<M::Value>, Error> {
        let (track, start) = (Track::unique(), at.into().checked("at")?);
        self.put(track, Clips::new());
        self.add_to(track, start, motion);
        Ok(track)
    }

    /// Adds another clip to a track. From the time `at` on, it takes over from any that started sooner.
    ///
    /// # Panics
    ///
    /// If `at` is negative or not finite, or `track` is not of this timeline.
    ///
    /// ```
    /// # use portamento::{Timeline, prelude::*};
    /// let mut scene = Timeline::new();
    /// let door = scene.add(0.0, Tween::cosine(0.0, 4.0, 2.0));
    /// scene.add_to(door, 1.0, Tween::cosine(scene.get_at(door, 1.0), 0.0, 1.0));
    /// assert_eq!(scene.get_at(door, 1.5), 1.0);
    /// ```
    #[track_caller]
    pub fn add_to<M: Seek + Send + Sync + 'static>(
        &mut self,
        track: Track<M::Value>,
        at: impl Into<Seconds>,
        motion: M,
    ) {
        let at = at.into();
        if let Some(nested) = crate::scene::timeline_of(&motion) {
            self.nest(at, nested, |clock| clock);
        }
        self.place(track, at, Source::of(motion));
    }

    /// Makes a new track for a value that only switches: a `bool`, an enum, a sprite's frame. It shows
    /// `first` until a [`set`](Self::set) says otherwise.
    ///
    /// ```
    /// # use portamento::Timeline;
    /// let mut scene = Timeline::new();
    /// let lamp = scene.add_switch(false);
    /// scene.set(lamp, 2.0, true);
    /// assert_eq!([1.9, 2.0].map(|time| scene.get_at(lamp, time)), [false, true]);
    /// ```
    pub fn add_switch<T: Clone + Send + Sync + 'static>(&mut self, first: T) -> Track<T> {
        let (track, mut clips) = (Track::unique(), Clips::new());
        clips.insert(0.0, Source::constant(first));
        self.put(track, clips);
        track
    }

    /// Makes any track show `value` from the time `at` on. That counts as a clip of zero duration.
    ///
    /// # Panics
    ///
    /// As [`add_to`](Self::add_to) does.
    #[track_caller]
    pub fn set<T: Clone + Send + Sync + 'static>(
        &mut self,
        track: Track<T>,
        at: impl Into<Seconds>,
        value: T,
    ) {
        self.place(track, at.into(), Source::constant(value));
    }

    /// Nests another timeline from the time `at` on, played as `play` says: it is given that timeline's
    /// clock, to loop, reverse or slow down. The nested tracks become readable here, and each nested cue fires
    /// whenever that clock crosses it, for the first 10,000 laps of a loop. For a `Scene`, give its `timeline()`.
    ///
    /// # Panics
    ///
    /// If `at` is negative or not finite.
    ///
    /// ```
    /// # use portamento::{Timeline, prelude::*};
    /// let mut wave = Timeline::new();
    /// let hand = wave.add(0.0, Translation::new(0.0, 8.0, 8.0));
    /// let mut scene = Timeline::new();
    /// scene.nest(10.0, &wave, |clock| clock.yoyo().repeat(3));
    /// assert_eq!((scene.get_at(hand, 13.25), scene.duration().get()), (6.0, 16.0));
    /// ```
    #[track_caller]
    pub fn nest<C: Seek<Value = Seconds> + Send + Sync + 'static>(
        &mut self,
        at: impl Into<Seconds>,
        nested: &Self,
        play: impl FnOnce(Box<dyn Seek<Value = Seconds> + Send + Sync>) -> C,
    ) {
        let start = or_panic(at.into().checked("at"));
        let mut clock = play(Box::new(OwnTime::new(nested.duration())));
        let crossings = super::cues::crossings(&mut clock, &nested.sorted_cues());
        let (clock, contents) = (Source::of(clock), Arc::make_mut(&mut self.contents));
        contents.cues.extend(crossings.into_iter().map(|(time, name)| (start + time, name)));
        let tracks = &mut contents.tracks;
        for (&id, clips) in &nested.contents.tracks {
            let mut track = tracks.remove(&id);
            clips.nest(&mut track, start, &clock);
            tracks.extend(track.map(|track| (id, track)));
        }
        self.note(start, &clock);
    }

    /// Names a time, in place of any that had this name. The timeline lasts at least until then.
    ///
    /// # Panics
    ///
    /// If `at` is negative or not finite.
    ///
    /// ```
    /// # use portamento::{Timeline, prelude::*};
    /// let mut scene = Timeline::new();
    /// let impact = scene.set_label("impact", 2.0);
    /// scene.add(impact + 0.25, Tween::cosine(0.0, 1.0, 1.0));
    /// assert_eq!(scene.label("impact"), Some(impact));
    /// ```
    #[track_caller]
    pub fn set_label(&mut self, name: impl Into<String>, at: impl Into<Seconds>) -> Seconds {
        let time = or_panic(at.into().checked("at"));
        Arc::make_mut(&mut self.contents).labels.insert(name.into(), time);
        self.last_until(time);
        time.into()
    }

    /// Makes the timeline last at least until `time`: for a closing pause, or for ever, to keep a loop playing. A
    /// skip then goes to the end of its last clip, label or cue.
    pub fn last_until(&mut self, time: impl Into<Seconds>) {
        self.set_duration(self.duration().max(time));
    }

    #[inline]
    pub(crate) fn set_duration(&mut self, duration: Seconds) {
        if duration != self.duration() {
            self.head = Playhead::once(duration.get()).at(self.head.time());
        }
        let finite_part = duration.finite_part().get();
        if duration == Seconds::INFINITY && finite_part != self.contents.finite_part {
            Arc::make_mut(&mut self.contents).finite_part = finite_part;
        }
    }

    /// Makes `clips` the whole of a track.
    pub(crate) fn put<T: 'static>(&mut self, track: Track<T>, clips: Clips<T>) {
        Arc::make_mut(&mut self.contents).tracks.insert(track.id, Box::new(Arc::new(clips)));
    }

    #[track_caller]
    fn place<T: 'static>(&mut self, track: Track<T>, at: Seconds, source: Source<T>) {
        let start = or_panic(at.checked("at"));
        let tracks = &mut Arc::make_mut(&mut self.contents).tracks;
        let clips = tracks
            .get_mut(&track.id)
            .and_then(|clips| (&mut **clips as &mut dyn Any).downcast_mut());
        let Some(clips) = clips else { super::unknown_track() };
        Arc::<Clips<T>>::make_mut(clips).insert(start, source.clone());
        self.note(start, &source);
    }

    fn note<T: 'static>(&mut self, start: f64, source: &Source<T>) {
        let end = source.end(start);
        let previous_end = if source.duration < Seconds::INFINITY { end } else { start };
        Arc::make_mut(&mut self.contents).previous = [start, previous_end];
        self.last_until(end);
    }
}
