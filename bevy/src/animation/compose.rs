//! Animations out of animations.

use portamento::{Playhead, Seconds};

use super::group::{Group, Order};
use super::{Animation, Body, Life};
use crate::clock::Clock;

/// Sequences, in the words of portamento's `Script`.
///
/// A part reads its field when its turn comes, and gets the time that the part before it has left over. One whose entity
/// is gone is passed over. A follower ends when it arrives, unless nothing comes after it: then it goes on following. The whole is one animation, on one clock and with one arrival. It replaces the animations of all
/// its fields, and a new animation of any of them replaces it.
impl Animation {
    /// Plays this, and then `next`.
    ///
    /// ```
    /// # use bevy::prelude::*;
    /// # use bevy_portamento::prelude::*;
    /// # #[derive(Clone)] struct Dealt;
    /// let deal = TRANSLATION
    ///     .tween_to(vec3(120.0, -80.0, 0.0), 0.25, Easing::CubicOut)
    ///     .then(ROTATION.tween_to(Quat::from_rotation_y(3.14), 0.25, Easing::Cosine))
    ///     .tag(Dealt);
    /// ```
    pub fn then(self, next: Self) -> Self {
        self.combined(next, Order::InTurn { playing: 0 })
    }

    /// Plays this and `other` side by side, until both have arrived.
    pub fn join(self, other: Self) -> Self {
        self.combined(other, Order::Together)
    }

    /// Plays `animations` side by side, each starting `gap` after the one before. For other entities, use
    /// [`Field::of`](crate::Field::of).
    ///
    /// # Panics
    ///
    /// If `gap` is negative or NaN.
    #[track_caller]
    pub fn stagger(animations: impl IntoIterator<Item = Self>, gap: impl Into<Seconds>) -> Self {
        let gap = portamento::Seek::duration(&Playhead::new(gap));
        let parts = animations
            .into_iter()
            .zip(0_u32..)
            .map(|(it, index)| Self::wait(gap * f64::from(index)).then(it));
        Self::group(Order::Together, parts.collect())
    }

    /// Does nothing for `time`.
    ///
    /// # Panics
    ///
    /// If `time` is negative or NaN.
    #[track_caller]
    pub fn wait(time: impl Into<Seconds>) -> Self {
        Self::group(Order::Wait(Playhead::new(time)), Vec::new())
    }

    /// Waits for `time` first, and neither reads nor writes meanwhile.
    ///
    /// # Panics
    ///
    /// If `time` is negative or NaN.
    #[track_caller]
    pub fn delay(self, time: impl Into<Seconds>) -> Self {
        let wait = Self::wait(time);
        self.wrapped(|inner| wait.then(inner))
    }

    /// Plays `plays` times in all. Each lap starts from the values that it finds, so to go to and fro, repeat a
    /// [`yoyo`](Self::yoyo).
    ///
    /// Every part must be one that can be made again: any but `play`, `play_from`, `play_with_cues`, `follow_with` and
    /// `overlay`. Otherwise it logs an error, and plays once.
    pub fn repeat(self, plays: u32) -> Self {
        self.looped(Some(plays))
    }

    /// Plays again and again, as [`repeat`](Self::repeat) does. The loop ends after a lap that took no time.
    pub fn forever(self) -> Self {
        self.looped(None)
    }

    /// Plays to its end, and then back the same way to where it started.
    ///
    /// It needs a [timeline](Self::elapsed). Otherwise it logs an error, and stays at its end.
    ///
    /// ```
    /// # use bevy::prelude::*;
    /// # use bevy_portamento::prelude::*;
    /// let pulse = SCALE.tween_to(Vec3::splat(1.2), 0.4, Easing::Cosine).yoyo().forever();
    /// ```
    pub fn yoyo(self) -> Self {
        if self.timeline().is_none() {
            log::error!("the animation of `{}` cannot play backward; use `play_each`", self.field);
            return self;
        }
        self.wrapped(|inner| Self::group(Order::ThereAndBack { is_back: false }, vec![inner]))
    }

    fn looped(self, plays: Option<u32>) -> Self {
        if self.any_leaf(&mut |leaf| leaf.driver().is_some_and(|driver| driver.copy().is_none())) {
            log::error!("the animation of `{}` cannot be repeated; use `play_each`", self.field);
            return self;
        }
        self.wrapped(|inner| {
            Self::group(Order::Laps { plays, done: 0, time_done: 0.0 }, vec![inner])
        })
    }

    /// What `wrap` makes of it, with its tag and its despawn at the end of the whole.
    fn wrapped(mut self, wrap: impl FnOnce(Self) -> Self) -> Self {
        let ending =
            self.v1.rare.as_mut().map(|rare| (rare.tag.take(), std::mem::take(&mut rare.despawns)));
        let mut whole = wrap(self);
        if let Some(ending) = ending {
            let rare = whole.rare();
            (rare.tag, rare.despawns) = ending;
        }
        whole
    }

    /// A long list does not nest.
    fn combined(mut self, other: Self, order: Order) -> Self {
        let has_ending =
            self.v1.rare.as_ref().is_some_and(|rare| rare.tag.is_some() || rare.despawns);
        let is_bare = !has_ending && self.v1.life == Life::New && self.speed == 1.0;
        match &mut self.v1.body {
            Body::Group(group) if is_bare && group.order == order => group.parts.push(other),
            _ => return Self::group(order, vec![self, other]),
        }
        self.adopt_settings_of_last_part();
        self
    }

    fn group(order: Order, parts: Vec<Self>) -> Self {
        let (clock, is_queued) = (
            parts.iter().map(|part| part.clock).find(|&clock| clock != Clock::default()),
            parts.iter().any(Self::is_queued),
        );
        let whole =
            Self::of(Body::Group(Box::new(Group::new(order, parts)))).on(clock.unwrap_or_default());
        if is_queued { whole.queued() } else { whole }
    }

    /// The whole has the first clock that any part has chosen, and is queued if any part is.
    fn adopt_settings_of_last_part(&mut self) {
        let Body::Group(group) = &self.v1.body else { return };
        let Some((clock, is_queued)) =
            group.parts.last().map(|last| (last.clock, last.is_queued()))
        else {
            return;
        };
        if self.clock == Clock::default() {
            self.clock = clock;
        }
        if is_queued {
            self.rare().is_queued = true;
        }
    }
}
