//! A new target for a field, in an animation of its own or in a sequence.

use std::mem::{replace, take};
use std::sync::Arc;

use portamento::{Animatable, Animated, Playhead, Seek, Transition};

use super::group::{self, Group};
use super::{Animation, Body, Errand, Life};
use crate::driver::known::{Order, retarget};
use crate::field::Key;

impl Animation {
    /// For one that sets the field of this `key`.
    pub(crate) fn set_target<T: Animatable + Send + Sync + 'static>(
        &mut self,
        key: Key,
        target: T,
    ) -> bool {
        let order = Order { target: Some(target), find: retarget::<T> };
        Animated::try_new(target, Transition::INSTANT).is_ok()
            && self.send_last_part(key, order).unwrap_or_else(|| self.send_beside(key, order))
    }

    fn sets(&self, key: Key) -> bool {
        self.sets_any(|own| own == key)
    }

    /// Gives the order to the last part that has the field. It is `None` if the turn of that is over, or it is played again
    /// or backward.
    fn send_last_part<T: Copy + Send + Sync + 'static>(
        &mut self,
        key: Key,
        order: Order<T>,
    ) -> Option<bool> {
        let Body::Group(group) = &mut self.v1.body else { return Some(self.send(order)) };
        let last = group.parts.iter().rposition(|part| part.sets(key))?;
        match group.order {
            _ if self.v1.life == Life::Rewinding => return None,
            group::Order::InTurn { playing } if playing <= last => {}
            group::Order::Together => {}
            _ => return None,
        }
        let is_sent = group.parts[last].send_last_part(key, order)?;
        self.wake();
        Some(is_sent)
    }

    /// Takes the field out of the sequence. The part that has it now goes to the target, beside all the rest.
    fn send_beside<T: Copy + Send + Sync + 'static>(&mut self, key: Key, order: Order<T>) -> bool {
        let mut sent = None;
        let mut take_out = |leaf: &mut Self| {
            let wait = leaf.stand_in();
            if sent.is_none() && leaf.sets(key) && leaf.send(order) {
                sent = Some(replace(leaf, wait));
            }
        };
        match self.writer_of(key) {
            Some((writer, _)) => take_out(writer),
            None => self.each_leaf_mut(&mut take_out),
        }
        let Some(sent) = sent else { return false };
        self.each_leaf_mut(&mut |leaf| {
            if leaf.sets(key) {
                (leaf.v1.body, leaf.v1.leader) = (leaf.stand_in().v1.body, None);
            }
        });

        let mut both = Group::new(group::Order::Together, vec![Self::wait(0.0), sent]);
        let is_idle_loop = self.first_key().is_none()
            && self.timeline().is_some_and(|it| it.duration == f64::INFINITY);
        if let Body::Group(old) = &mut self.v1.body {
            both.pens = take(&mut old.pens);
            if !is_idle_loop {
                let rest = replace(&mut **old, Group::new(group::Order::Together, Vec::new()));
                both.parts[0] = Self::of(Body::Group(Box::new(rest)));
                both.parts[0].set_life(self.v1.life);
            }
            **old = both;
        }
        self.set_life(match self.v1.life {
            Life::Resting => Life::Woken,
            Life::Rewinding => Life::Moving,
            life => life,
        });
        true
    }

    /// A wait that takes its place, and so keeps the timing of the other parts.
    fn stand_in(&self) -> Self {
        let (elapsed, duration) =
            self.timeline().map_or((0.0, 0.0), |it| (it.elapsed, it.duration));
        let mut head = Playhead::new(duration);
        head.seek(elapsed);
        let mut wait =
            Self::of(Body::Group(Box::new(Group::new(group::Order::Wait(head), Vec::new()))));
        wait.set_life(if self.v1.life == Life::OnLeader { Life::Moving } else { self.v1.life });
        Self { speed: self.speed, ..wait }
    }

    /// A follower first follows up to the present, and a motion that only a closure can make is made, before the target counts.
    fn send<T: Copy + Send + Sync + 'static>(&mut self, mut order: Order<T>) -> bool {
        let is_following = self.v1.leader.is_some();
        let Some(driver) = self.driver_mut() else { return false };
        let is_made = driver.motion().is_some();
        if !is_made && driver.obey(&order, None) {
            return true;
        }
        let at_once = Order { target: order.target.take_if(|_| is_made && !is_following), ..order };
        if is_made && !driver.obey(&at_once, None) {
            return false;
        }
        if self.v1.life == Life::Rewinding {
            self.set_life(Life::Moving);
        }
        self.ask(Errand::Obey(Arc::new(order)));
        true
    }
}
