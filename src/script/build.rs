//! Making scripts, and putting them together.

use alloc::boxed::Box;

use super::actions::{Call, Until, Wait};
use super::groups::{Chain, Loop, Optional, Scaled, Stagger};
use super::moves::Move;
use super::part::{Order, Part, Parts};
use super::{Script, Stage, Summary};
use crate::base::error::{non_negative, or_panic};
use crate::base::math::{max, saturate};
use crate::base::time::{Clock, Seconds};
use crate::motion::spring::Spring;
use crate::motion::tween::Tween;
use crate::traits::Seek;
use crate::ui::transition::{Pace, Transition};
use crate::value::{Animatable, checked};

/// The parts.
impl<S: ?Sized + 'static> Script<S> {
    /// Moves a field from the value that it has when this part starts to `target`, by a tween or a spring.
    ///
    /// During the transition's delay it writes nothing. A spring starts from rest. A field that holds NaN starts on
    /// the target.
    ///
    /// # Panics
    ///
    /// If `target` is not finite.
    ///
    /// ```
    /// # use portamento::Script;
    /// let mut cards = vec![0.0_f32, 10.0];
    /// let mut slide = Script::to(|cards: &mut Vec<f32>| cards.get_mut(1), 30.0, "1s linear".parse()?);
    /// slide.step(0.5, &mut cards);
    /// assert_eq!(cards, [0.0, 20.0]);
    /// # Ok::<(), portamento::Error>(())
    /// ```
    #[track_caller]
    pub fn to<T: Animatable + Send + Sync + 'static>(
        field: impl FnMut(&mut S) -> Option<&mut T> + Send + Sync + 'static,
        target: T,
        transition: Transition,
    ) -> Self {
        let (target, delay) = (or_panic(checked("target", target)), transition.delay());
        let start = move |found: T| checked("from", found).unwrap_or(target);
        // A negative delay starts the move that far in.
        let head_start = max(-delay, 0.0);
        let script = match transition.pace {
            Pace::Seconds(duration) => Self::play(field, move |found| {
                sought(
                    Tween::new(start(found), target, duration, transition.ease.clone()),
                    head_start,
                )
            }),
            Pace::Spring(params) => Self::play(field, move |found| {
                sought(Spring::new(start(found), target, params), head_start)
            }),
        };
        if delay > 0.0 { script.delay(delay) } else { script }
    }

    /// Plays any motion on a field. `make` is given the value that the field has when this part starts, anew in each lap.
    ///
    /// ```
    /// # use portamento::{Script, prelude::*};
    /// let mut hop = Script::play(|y: &mut f32| Some(y), |now| Tween::cosine(now, now + 2.0, 0.5).yoyo());
    /// let mut y = 7.0;
    /// hop.step(0.5, &mut y);
    /// assert_eq!(y, 9.0);
    /// ```
    pub fn play<T: Clone + 'static, M: Seek<Value = T> + Send + Sync + 'static>(
        field: impl FnMut(&mut S) -> Option<&mut T> + Send + Sync + 'static,
        make: impl FnMut(T) -> M + Send + Sync + 'static,
    ) -> Self {
        Self::of(Move::new(field, make), Summary::default())
    }

    /// Does nothing for `time`.
    ///
    /// # Panics
    ///
    /// If `time` is negative or not finite.
    #[track_caller]
    pub fn wait(time: impl Into<Seconds>) -> Self {
        Self::of(
            Wait { duration: or_panic(time.into().checked("time")), end: None },
            Summary::default(),
        )
    }

    /// Waits until `is_met` holds. This is the one part that depends on frames.
    ///
    /// It asks when its turn comes, at the beginning of each step, and whenever another part of the script starts or
    /// ends. So what follows it gets the whole of the first step that finds it true.
    ///
    /// ```
    /// let mut gate = portamento::Script::until(|key_down: &bool| *key_down);
    /// gate.step(9.0, &mut false);
    /// assert!(!gate.arrived());
    /// gate.step(0.0, &mut true);
    /// assert!(gate.arrived());
    /// ```
    pub fn until(is_met: impl FnMut(&S) -> bool + Send + Sync + 'static) -> Self {
        Self::of(Until { is_met, passed_at: 0 }, Summary { has_until: true, ..Summary::default() })
    }

    /// Calls `call`, and takes no time. The call sees every field of its script as it is at that instant.
    ///
    /// ```
    /// let mut score = 0;
    /// portamento::Script::call(|score: &mut u32| *score += 1).step(0.0, &mut score);
    /// assert_eq!(score, 1);
    /// ```
    pub fn call(call: impl FnMut(&mut S) + Send + Sync + 'static) -> Self {
        Self::of(Call { call, time: Clock::ZERO }, Summary::default())
    }

    fn of(root: impl Part<S> + 'static, summary: Summary) -> Self {
        Self::boxed(Box::new(root), summary)
    }

    fn boxed(root: Box<dyn Part<S>>, summary: Summary) -> Self {
        let (stage, clock) = (Stage::Ready, Clock::ZERO);
        Self { root, stage, clock, scale: 1.0, instant: 0.0, skipped: 0.0, summary }
    }
}

fn sought<M: Seek>(mut motion: M, time: f64) -> M {
    motion.seek(time);
    motion
}

/// Scripts out of scripts. Only [`then`](Self::then) goes on with a script that has begun; in the others it starts
/// afresh. A part that is paused waits for ever, or for [`finish`](Self::finish).
impl<S: ?Sized + 'static> Script<S> {
    /// Plays this script, and then `next`, which gets the time that is left over.
    ///
    /// If this script has begun or is paused, it goes on from where it is, and its [scale](Self::scale) holds for `next`
    /// too. So `then` can add to a queue.
    pub fn then(self, next: Self) -> Self {
        match self.stage {
            Stage::Over => next,
            Stage::Ready if self.scale > 0.0 => self.combined(next, Order::OneAfterAnother),
            _ => self.with_last_part(next),
        }
    }

    /// Plays this script and `other` side by side, until both have ended. At any one instant, this one goes first.
    ///
    /// ```
    /// # use portamento::Script;
    /// let mut both = Script::wait(0.25).join(Script::wait(0.5));
    /// both.step(0.5, &mut ());
    /// assert!(both.arrived());
    /// ```
    pub fn join(self, other: Self) -> Self {
        self.combined(other, Order::SideBySide)
    }

    /// Plays `scripts` side by side, each starting `gap` after the one before.
    ///
    /// # Panics
    ///
    /// If `gap` is negative or not finite.
    ///
    /// ```
    /// # use portamento::Script;
    /// let light = |index: usize| Script::call(move |lamps: &mut [bool; 3]| lamps[index] = true);
    /// let mut lamps = [false; 3];
    /// Script::stagger((0..3).map(light), 0.25).step(0.3, &mut lamps);
    /// assert_eq!(lamps, [true, true, false]);
    /// ```
    #[track_caller]
    pub fn stagger(scripts: impl IntoIterator<Item = Self>, gap: impl Into<Seconds>) -> Self {
        let (gap, mut summary) = (or_panic(gap.into().checked("gap")), Summary::default());
        let parts =
            Parts::from_iter(scripts.into_iter().map(|script| script.into_part(&mut summary)));
        Self::of(Stagger::new(parts, gap), summary)
    }

    /// Waits for `time` first, and neither reads nor writes meanwhile.
    ///
    /// # Panics
    ///
    /// If `time` is negative or not finite.
    #[track_caller]
    pub fn delay(self, time: impl Into<Seconds>) -> Self {
        Self::wait(time).then(self)
    }

    /// Plays `plays` times in all. Each lap starts from the values that it finds.
    pub fn repeat(self, plays: u32) -> Self {
        if plays == 0 { Self::wait(0.0) } else { self.looped(Some(plays)) }
    }

    /// Plays again and again. The loop ends after a lap that took no time, unless it has an `until` in it.
    pub fn forever(self) -> Self {
        self.looped(None)
    }

    /// Lets this part end by itself when one of its fields has gone, so that the script around it goes on.
    ///
    /// ```
    /// # use portamento::Script;
    /// let flash = Script::to(|(enemy, _): &mut (Option<f32>, u32)| enemy.as_mut(), 1.0, "1s".parse()?);
    /// let mut game = (None, 0);
    /// flash.optional().then(Script::call(|(_, turn)| *turn += 1)).step(0.0, &mut game);
    /// assert_eq!(game, (None, 1));
    /// # Ok::<(), portamento::Error>(())
    /// ```
    pub fn optional(self) -> Self {
        let mut summary = Summary::default();
        let part = self.into_part(&mut summary);
        Self::of(Optional { part, has_lost_a_field: false }, summary)
    }

    /// Runs `scale` times as fast as it did. [`set_scale`](Self::set_scale) changes that in flight.
    ///
    /// # Panics
    ///
    /// If `scale` is negative or not finite.
    #[track_caller]
    pub fn time_scale(self, scale: impl Into<f64>) -> Self {
        let scale = scale.into();
        Self { scale: saturate(self.scale * or_panic(non_negative("scale", scale))), ..self }
    }

    fn looped(self, plays: Option<u32>) -> Self {
        let mut summary = Summary::default();
        let part = Loop::new(self.into_part(&mut summary), plays, summary);
        Self::of(part, Summary { has_forever: summary.has_forever || plays.is_none(), ..summary })
    }

    /// Adds `next` at the end, and keeps the script's place and scale.
    fn with_last_part(mut self, next: Self) -> Self {
        let next = next.into_part(&mut self.summary);
        match self.root.parts_mut(Order::OneAfterAnother) {
            Some(parts) => parts.push_back(next),
            None => self.root = Box::new(Chain::new([self.root, next].into())),
        }
        self
    }

    fn combined(self, other: Self, order: Order) -> Self {
        let mut summary = Summary::default();
        let (mut first, mut second) = (self.into_part(&mut summary), other.into_part(&mut summary));
        // The shorter side goes into the longer, so that building a long list takes linear time.
        match (first.parts_mut(order), second.parts_mut(order)) {
            (Some(parts), Some(more)) if parts.len() >= more.len() => parts.append(more),
            (Some(parts), None) => parts.push_back(second),
            (Some(parts), Some(more)) => {
                parts.drain(..).rev().for_each(|part| more.push_front(part));
                first = second;
            }
            (None, Some(parts)) => {
                parts.push_front(first);
                first = second;
            }
            (None, None) if order == Order::SideBySide => {
                first = Box::new(Stagger::new([first, second].into(), 0.0))
            }
            (None, None) => first = Box::new(Chain::new([first, second].into())),
        }
        first.make_room();
        Self::boxed(first, summary)
    }

    /// The script as a part of another, whose `summary` it adds to.
    fn into_part(self, summary: &mut Summary) -> Box<dyn Part<S>> {
        summary.has_until |= self.summary.has_until;
        summary.has_forever |= self.summary.has_forever;
        summary.instants = summary.instants.max(self.summary.instants);
        match self.scale {
            0.0 => {
                let pause: Box<dyn Part<S>> = Box::new(Wait { duration: f64::INFINITY, end: None });
                Box::new(Chain::new([pause, self.root].into()))
            }
            1.0 => self.root,
            scale => Box::new(Scaled { part: self.root, scale }),
        }
    }
}
