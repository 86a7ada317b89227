//! The systems that run every `Motions`. `CLOCKS` is the set of clocks that one serves.

use std::iter::successors;
use std::mem::take;

use bevy_ecs::entity::EntityHashSet;
use bevy_ecs::prelude::*;
use bevy_transform::components::Transform;

use crate::animation::Animation;
use crate::clock::{Clock, Deltas};
use crate::events::Outbox;
use crate::motions::Motions;

type Stepped = (Entity, &'static mut Motions, Option<&'static mut Transform>);

/// Brings all to the present, but for followers, which only note the time.
pub(crate) fn step<const CLOCKS: u8>(world: &mut World, hosts: &mut QueryState<Stepped>) {
    let (deltas, mut due) = (Deltas::of(world, CLOCKS), Vec::new());
    hosts.iter_mut(world).for_each(|(host, mut motions, mut transform)| {
        if motions.needs & CLOCKS == 0 {
            return;
        }
        let mut is_due = false;
        for animation in &mut motions.bypass_change_detection().animations {
            if let Some(dt) = deltas.get(animation.clock) {
                // Animations write in their order, so none takes the short cut past one that has to wait.
                is_due |= animation.step(dt, transform.as_mut().filter(|_| !is_due));
            }
        }
        due.extend(is_due.then_some(host));
    });
    let mut outbox = Outbox::default();
    due.into_iter().for_each(|host| visit(world, host, 0, &mut outbox));
    outbox.send(world);
}

/// Shows what systems have changed, and moves each follower after whatever its leader's place depends on.
pub(crate) fn show<const CLOCKS: u8>(
    world: &mut World,
    hosts: &mut QueryState<(Entity, Ref<'static, Motions>)>,
) {
    let mut due = Vec::new();
    hosts.iter(world).for_each(|(host, motions)| {
        let follows = motions.needs & Motions::FOLLOWING != 0 && motions.needs & CLOCKS != 0;
        due.extend((follows || motions.is_changed()).then_some(host));
    });
    let mut waiting = EntityHashSet::from_iter(due.iter().copied());
    // A stack of its own, since a snake can be longer than the call stack is deep.
    let mut stack = Vec::from_iter(due.into_iter().rev().map(|host| (host, false)));
    let mut outbox = Outbox::default();
    while let Some((host, is_ready)) = stack.pop() {
        if is_ready {
            visit(world, host, CLOCKS, &mut outbox);
        } else if waiting.remove(&host) {
            stack.push((host, true));
            stack.extend(needed_by(world, host).map(|entity| (entity, false)));
        }
    }
    outbox.send(world);
}

/// The leaders of an entity, and the ancestors of them all.
fn needed_by(world: &World, host: Entity) -> impl Iterator<Item = Entity> {
    let leaders =
        world.get::<Motions>(host).into_iter().flat_map(Motions::iter).filter_map(|it| it.leader);
    let family = |entity| {
        successors(Some(entity), |&entity| world.get::<ChildOf>(entity).map(ChildOf::parent))
    };
    leaders.flat_map(move |leader| family(leader).chain(family(host)))
}

pub(crate) fn lay_overlays(world: &mut World, hosts: &mut QueryState<(Entity, &'static Motions)>) {
    let overlaid = hosts.iter(world).filter(|(_, motions)| motions.needs & Motions::OVERLAID != 0);
    for host in Vec::from_iter(overlaid.map(|(host, _)| host)) {
        lend(world, host, |world, animations| {
            animations.iter().for_each(|it| it.driver.lay(world, host))
        });
    }
}

/// Visits the animations of one entity. Followers are among them only on the clocks that are given.
fn visit(world: &mut World, host: Entity, following: u8, outbox: &mut Outbox) {
    lend(world, host, |world, animations| {
        animations.retain_mut(|animation| {
            // One on the fixed clock first sees its leader at the end of the frame, before the next tick.
            let starts =
                following & Clock::Virtual.bit() != 0 && animation.driver.motion().is_none();
            let waits =
                animation.leader.is_some() && animation.clock.bit() & following == 0 && !starts;
            waits || animation.visit(world, host, outbox)
        });
    });
}

/// Takes an entity's animations out of the world for a while, so that they can write to all of it.
fn lend(world: &mut World, host: Entity, work: impl FnOnce(&mut World, &mut Vec<Animation>)) {
    let Some(mut motions) = world.get_mut::<Motions>(host) else { return };
    let mut animations = take(&mut motions.bypass_change_detection().animations);
    work(world, &mut animations);
    if let Some(mut motions) = world.get_mut::<Motions>(host) {
        let motions = motions.bypass_change_detection();
        motions.animations = animations;
        motions.take_stock();
    }
}
