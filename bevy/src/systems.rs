//! The systems that run every `Motions`. `CLOCKS` is the set of clocks that one serves.

use std::iter::successors;
use std::mem::take;

use bevy_ecs::batching::BatchingStrategy;
use bevy_ecs::entity::EntityHashSet;
use bevy_ecs::prelude::*;
use bevy_tasks::{ComputeTaskPool, TaskPool};
use bevy_transform::components::Transform;
use bevy_utils::Parallel;

use crate::animation::Animation;
use crate::clock::{Clock, Deltas};
use crate::events::Outbox;
use crate::field::is_part;
use crate::motions::Motions;

/// The `needs` of all entities together, or more. With it, a system that has nothing to do reads none of them.
#[derive(Resource, Default)]
pub(crate) struct Needs(u8);

type Hosts = QueryState<(Entity, &'static mut Motions, Option<&'static mut Transform>)>;
type Touched = QueryState<Entity, Changed<Motions>>;

/// Brings all to the present, but for followers, which only note the time.
pub(crate) fn step<const CLOCKS: u8>(world: &mut World, hosts: &mut Hosts, touched: &mut Touched) {
    if world.resource::<Needs>().0 & CLOCKS == 0 && touched.iter(world).next().is_none() {
        return;
    }
    ComputeTaskPool::get_or_init(TaskPool::default);
    let (deltas, mut found) = (Deltas::of(world, CLOCKS), Parallel::<(u8, Vec<Entity>)>::default());
    hosts
        .par_iter_mut(world)
        .batching_strategy(BatchingStrategy::new().min_batch_size(1024))
        .for_each_init(
            || found.borrow_local_mut(),
            |found, (host, mut motions, mut transform)| {
                found.0 |= motions.needs;
                if motions.needs & CLOCKS != 0
                    && motions.bypass_change_detection().step(&deltas, transform.as_mut())
                {
                    found.1.push(host);
                }
            },
        );
    world.resource_mut::<Needs>().0 = found.iter_mut().fold(0, |needs, found| needs | found.0);
    let mut due = Vec::from_iter(found.iter_mut().flat_map(|found| take(&mut found.1)));
    // So that the order of events does not depend on threads.
    due.sort_unstable_by_key(|host| host.index_u32());
    let mut outbox = Outbox::default();
    due.into_iter().for_each(|host| visit(world, host, 0, &mut outbox));
    outbox.send(world);
}

/// The entities that need all of `needs`, on one of `clocks`.
fn needing(
    world: &World,
    hosts: &mut QueryState<(Entity, &Motions)>,
    needs: u8,
    clocks: u8,
) -> Vec<Entity> {
    let fits = |has: u8| has & needs == needs && has & clocks != 0;
    if !fits(world.resource::<Needs>().0) {
        return Vec::new();
    }
    hosts.iter(world).filter(|(_, motions)| fits(motions.needs)).map(|(host, _)| host).collect()
}

/// Shows what systems have changed, and moves each follower after whatever its leader's place depends on.
pub(crate) fn show<const CLOCKS: u8>(
    world: &mut World,
    hosts: &mut QueryState<(Entity, &'static Motions)>,
    touched: &mut Touched,
) {
    let mut due = needing(world, hosts, Motions::FOLLOWING, CLOCKS);
    touched.iter(world).for_each(|host| due.push(host));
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
    for host in needing(world, hosts, Motions::OVERLAID, u8::MAX) {
        lend(world, host, |world, animations| {
            animations.iter().for_each(|it| it.driver.lay(world, host))
        });
    }
}

/// Visits the animations of one entity. Followers are among them only on the clocks that are given.
fn visit(world: &mut World, host: Entity, following: u8, outbox: &mut Outbox) {
    let has_parts = world.get::<Motions>(host).is_some_and(|motions| motions.has_parts);
    lend(world, host, |world, animations| {
        let moving = Vec::from_iter(
            animations.iter().filter(|it| has_parts && !it.resting).map(Animation::key),
        );
        animations.retain_mut(|animation| {
            // One on the fixed clock first sees its leader at the end of the frame, before the next tick.
            let starts =
                following & Clock::Virtual.bit() != 0 && animation.driver.motion().is_none();
            let waits =
                animation.leader.is_some() && animation.clock.bit() & following == 0 && !starts;
            waits || animation.visit(world, host, outbox)
        });
        let parts =
            animations.iter().filter(|it| moving.iter().any(|&whole| is_part(it.key(), whole)));
        parts.for_each(|part| part.driver.restore(world, host));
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
        let needs = motions.needs;
        world.resource_mut::<Needs>().0 |= needs;
    }
}
