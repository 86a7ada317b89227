//! What a system can ask of an animation while it runs.

use portamento::Seconds;

use super::{Animation, Body, Errand, Life};
use crate::driver::Timeline;

/// While it runs. What is asked here is shown at the end of this frame, also while it is paused.
impl Animation {
    /// Whether it has come to its end.
    #[must_use]
    pub fn arrived(&self) -> bool {
        matches!(self.v1.life, Life::Resting | Life::OnLeader)
    }

    /// Whether it is paused.
    #[must_use]
    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// Pauses or resumes it.
    pub fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
    }

    /// How many of the motion's seconds pass in one of its clock's.
    #[must_use]
    pub fn speed(&self) -> f64 {
        self.speed
    }

    /// Slows or hurries it. A speed that is negative or not finite is refused with `false`: to play
    /// backward, [`reverse`](Self::reverse) it.
    pub fn set_speed(&mut self, speed: impl Into<f64>) -> bool {
        let speed = speed.into();
        let fit = speed.is_finite() && speed >= 0.0;
        self.speed = if fit { speed } else { self.speed };
        fit
    }

    /// Has it [despawn](Self::despawn_on_arrival) when it arrives, or calls that off, as when a closing panel is opened again.
    pub fn set_despawn_on_arrival(&mut self, despawns: bool) {
        self.rare().despawns = despawns;
    }

    /// How far into its move it is; `.get()` gives that as an `f64`. This, `duration`, `progress`, `seek` and `reverse` need a timeline, which all have but
    /// [`play`](crate::Field::play), `play_from`, followers, overlays, and sequences that hold one of those.
    #[must_use]
    pub fn elapsed(&self) -> Option<Seconds> {
        self.timeline().map(|timeline| timeline.elapsed.into())
    }

    /// How long its move takes. A spring or a `play_each` that has not yet started is only an estimate.
    #[must_use]
    pub fn duration(&self) -> Option<Seconds> {
        self.timeline().map(|timeline| timeline.duration.into())
    }

    /// The part of its duration that has passed, from 0 to 1. An endless one stays at 0.
    #[must_use]
    pub fn progress(&self) -> Option<f64> {
        let Timeline { elapsed, duration } = self.timeline()?;
        Some(if duration > 0.0 { (elapsed / duration).min(1.0) } else { f64::from(self.arrived()) })
    }

    /// Goes to `time` from its start, with no events from the parts on the way, and plays on in the same direction.
    /// It returns `false` if it has no timeline.
    pub fn seek(&mut self, time: impl Into<Seconds>) -> bool {
        let fit = self.timeline().is_some();
        if fit {
            self.ask(Errand::Seek(time.into().get()));
        }
        fit
    }

    /// Turns round, and plays back the way that it has come. It arrives again on its start. One at rest sets out for its
    /// other end. That calls off a [despawn](Self::set_despawn_on_arrival), so ask for one afterwards. It returns `false` if it
    /// has no timeline.
    pub fn reverse(&mut self) -> bool {
        let Some(Timeline { elapsed, .. }) = self.timeline() else { return false };
        self.v1.rare.iter_mut().for_each(|rare| rare.despawns = false);
        let is_sought = self.v1.rare.as_ref().is_some_and(|rare| !rare.errands.is_empty());
        self.set_life(match self.v1.life {
            Life::Rewinding => Life::Moving,
            Life::Resting | Life::Woken if elapsed == 0.0 && !is_sought => Life::Moving,
            _ => Life::Rewinding,
        });
        true
    }

    /// Goes at once to where all in it that can end has ended, in the direction that it is playing, with every event on
    /// the way. Its loops go on from there. If it has none, this is [`finish`](Self::finish).
    pub fn skip(&mut self) {
        if !self.is_resting() {
            self.ask(Errand::Skip);
        }
    }

    /// Whether all in it that can end has ended: it has arrived, or only its loops are left, as after a [`skip`](Self::skip).
    #[must_use]
    pub fn only_loops_remain(&self) -> bool {
        match (self.v1.life, &self.v1.body) {
            (Life::New | Life::Rewinding, _) => false,
            _ if self.arrived() => true,
            (_, Body::Field(_)) => self.driver().is_some_and(|driver| driver.only_loops_remain()),
            (_, Body::Group(group)) => group.only_loops_remain(),
        }
    }

    /// Goes to its end at once, in the direction that it is playing, with every event on the way. A
    /// [`forever`](Self::forever) ends with its present lap, and a motion that has no end stays where only its loops remain.
    pub fn finish(&mut self) {
        if !self.is_resting() {
            self.ask(Errand::Finish);
        }
    }
}

impl Animation {
    pub(super) fn timeline(&self) -> Option<Timeline> {
        match &self.v1.body {
            Body::Field(_) => self.driver()?.timeline(),
            Body::Group(group) => group.timeline(),
        }
    }

    /// Has the next frame look at it again, if it rests.
    pub(crate) fn wake(&mut self) {
        if self.is_resting() {
            self.set_life(Life::Woken);
        }
    }

    pub(super) fn ask(&mut self, errand: Errand) {
        self.rare().errands.push(errand);
        self.wake();
    }
}
