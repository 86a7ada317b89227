//! The systems that run every `Motions`. `CLOCKS` is the set of clocks that one serves.

use std::iter::successors;
use std::mem::take;

use bevy_ecs::batching::BatchingStrategy;
use bevy_ecs::entity::EntityHashSet;
use bevy_ecs::prelude::*;
use bevy_ecs::resource::IsResource;
use bevy_tasks::{ComputeTaskPool, TaskPool};
use bevy_transform::components::Transform;
use bevy_utils::Parallel;

use crate::animation::Animation;
use crate::clock::{Clock, Clocks, FRAME};
use crate::driver::Driver;
use crate::events::Outbox;
use crate::field::{Host, Others, is_part};
use crate::motions::Motions;

#[derive(Resource, Default)]
pub(crate) struct Agenda {
    /// The `needs` of all entities together, or more. With it, a system that has nothing to do reads none of them.
    needs: u8,
    /// The entities that [`step`] could not finish with.
    due: Vec<Entity>,
}

type Hosts<'w, 's> = Query<
    'w,
    's,
    (Entity, &'static mut Motions, Option<&'static mut Transform>, Others<'static, 'static>),
    Without<IsResource>,
>;
type Touched = QueryState<Entity, Changed<Motions>>;

pub(crate) fn has_work<const CLOCKS: u8>(
    agenda: Res<'_, Agenda>,
    touched: Query<'_, '_, (), Changed<Motions>>,
) -> bool {
    agenda.needs & CLOCKS != 0 || !touched.is_empty()
}

/// Brings all to the present that write only to their own entity, on every thread. The others only note the time.
pub(crate) fn step<const CLOCKS: u8>(
    mut hosts: Hosts<'_, '_>,
    clocks: Clocks<'_>,
    mut agenda: ResMut<'_, Agenda>,
) {
    ComputeTaskPool::get_or_init(TaskPool::default);
    let (deltas, mut found) = (clocks.deltas(CLOCKS), Parallel::<(u8, Vec<Entity>)>::default());
    hosts
        .par_iter_mut()
        .batching_strategy(BatchingStrategy::new().min_batch_size(1024))
        .for_each_init(
            || found.borrow_local_mut(),
            |found, (entity, mut motions, transform, others)| {
                let needs = motions.stock.needs;
                found.0 |= needs;
                if needs & CLOCKS != 0
                    && motions
                        .bypass_change_detection()
                        .step(&deltas, &mut Host { transform, others })
                {
                    found.1.push(entity);
                }
            },
        );
    agenda.needs = found.iter_mut().fold(0, |needs, found| needs | found.0);
    agenda.due.extend(found.iter_mut().flat_map(|found| take(&mut found.1)));
}

pub(crate) fn any_is_due(agenda: Res<'_, Agenda>) -> bool {
    !agenda.due.is_empty()
}

/// Does the rest of a step: starts, arrivals, sequences, and fields elsewhere in the world.
pub(crate) fn visit_due(world: &mut World) {
    let mut due = take(&mut world.resource_mut::<Agenda>().due);
    // So that the order of events does not depend on threads.
    due.sort_unstable_by_key(|host| host.index_u32());
    let mut outbox = Outbox::default();
    due.into_iter().for_each(|host| visit(world, host, 0, &mut outbox));
    outbox.send(world);
}

pub(crate) fn any_needs<const NEEDS: u8>(agenda: Res<'_, Agenda>) -> bool {
    agenda.needs & NEEDS != 0
}

/// Has the followers on a frame's clock see what their leaders do in a tick of the fixed one.
pub(crate) fn watch_tick<const IS_END: bool>(
    world: &mut World,
    hosts: &mut QueryState<(Entity, &'static Motions)>,
) {
    for host in needing(world, hosts, Motions::FOLLOWING, FRAME) {
        lend(world, host, |world, animations| {
            for animation in animations.iter_mut().filter(|it| it.clock != Clock::Fixed) {
                animation.each_leaf_mut(&mut |leaf| {
                    if let Some((leader, driver)) = leaf.leader().zip(leaf.driver_mut()) {
                        driver.watch_tick(world, host, leader, IS_END);
                    }
                });
            }
        });
    }
}

/// The entities that need all of `needs`, on one of `clocks`.
fn needing(
    world: &World,
    hosts: &mut QueryState<(Entity, &Motions)>,
    needs: u8,
    clocks: u8,
) -> Vec<Entity> {
    let fits = |has: u8| has & needs == needs && has & clocks != 0;
    if !fits(world.resource::<Agenda>().needs) {
        return Vec::new();
    }
    hosts
        .iter(world)
        .filter(|(_, motions)| fits(motions.stock.needs))
        .map(|(host, _)| host)
        .collect()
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
    let leaders = world
        .get::<Motions>(host)
        .into_iter()
        .flat_map(Motions::iter)
        .filter_map(Animation::leader);
    let family = |entity| {
        successors(Some(entity), |&entity| world.get::<ChildOf>(entity).map(ChildOf::parent))
    };
    leaders.flat_map(move |leader| family(leader).chain(family(host)))
}

pub(crate) fn lay_overlays(world: &mut World, hosts: &mut QueryState<(Entity, &'static Motions)>) {
    for host in needing(world, hosts, Motions::OVERLAID, u8::MAX) {
        lend(world, host, |world, animations| {
            for animation in animations {
                animation.each_leaf_mut(&mut |leaf| {
                    leaf.driver()
                        .filter(|_| !leaf.is_new())
                        .into_iter()
                        .for_each(|it| it.lay(world, host))
                });
            }
        });
    }
}

/// Visits the animations of one entity. Followers are among them only on the clocks that are given.
fn visit(world: &mut World, host: Entity, following: u8, outbox: &mut Outbox) {
    let has_parts = world.get::<Motions>(host).is_some_and(|motions| motions.stock.has_parts);
    lend(world, host, |world, animations| {
        // One on the fixed clock first sees its leader at the end of the frame, before the next tick.
        let waits = |it: &Animation| {
            it.leader().is_some()
                && it.clock.bit() & following == 0
                && !(it.is_new() && following & FRAME != 0)
        };
        let (mut moving, mut undisturbed) = (Vec::new(), Vec::new());
        for animation in animations.iter().filter(|it| has_parts && !it.is_resting()) {
            animation.sets_any(|key| {
                moving.push(key);
                false
            });
            let pen = animation.driver().and_then(Driver::pen);
            let is_run = !waits(animation) && !animation.is_paused();
            undisturbed.extend(
                pen.filter(|pen| is_run || pen.value_in_place(world, host).is_some())
                    .map(|pen| pen.key()),
            );
        }
        animations.retain_mut(|animation| waits(animation) || animation.visit(world, host, outbox));
        if has_parts {
            // A part wins over its whole, and that must not take it for a write of the game's.
            let pens = animations.iter().filter_map(|it| it.driver()?.pen());
            pens.filter(|pen| moving.iter().any(|&whole| is_part(pen.key(), whole)))
                .for_each(|pen| pen.restore(world, host));
            let pens = animations
                .iter_mut()
                .filter(|it| !it.is_resting())
                .filter_map(|it| it.driver_mut()?.pen_mut());
            pens.filter(|pen| undisturbed.contains(&pen.key()))
                .for_each(|pen| pen.accept(world, host));
        }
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
        let needs = motions.stock.needs;
        world.resource_mut::<Agenda>().needs |= needs;
    }
}
