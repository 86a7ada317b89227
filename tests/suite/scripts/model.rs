//! Random scripts, held to a model that lays out every part on whole ticks and then plays those one by one.

use portamento::prelude::*;
use portamento::{Script, Transition};
use proptest::prelude::*;

use crate::support::{for_all, near, uneven};

/// No sum of ticks is exact, so instants that ought to be the same differ by rounding.
const TICK: f64 = 0.01;

#[derive(Clone, Debug)]
enum Plan {
    To {
        field: usize,
        target: f64,
        ticks: u32,
    },
    By {
        field: usize,
        way: f64,
        ticks: u32,
    },
    Wait(u32),
    /// Notes every field, and then adds 1 to this one.
    Call(usize),
    Then(Box<Plan>, Box<Plan>),
    Join(Box<Plan>, Box<Plan>),
    Stagger(Vec<Plan>, u32),
    Repeat(Box<Plan>, u32),
    HalfSpeed(Box<Plan>),
}

fn plans() -> impl Strategy<Value = Plan> {
    let (field, ticks) = (0..3_usize, 0..12_u32);
    let leaves = prop_oneof![
        (field.clone(), -9.0..9.0, ticks.clone()).prop_map(|(field, target, ticks)| Plan::To {
            field,
            target,
            ticks
        }),
        (field.clone(), -9.0..9.0, ticks.clone()).prop_map(|(field, way, ticks)| Plan::By {
            field,
            way,
            ticks
        }),
        ticks.prop_map(Plan::Wait),
        field.prop_map(Plan::Call),
    ];
    leaves.prop_recursive(5, 40, 3, |plan| {
        let boxed = plan.clone().prop_map(Box::new);
        prop_oneof![
            3 => (boxed.clone(), boxed.clone()).prop_map(|(a, b)| Plan::Then(a, b)),
            3 => (boxed.clone(), boxed.clone()).prop_map(|(a, b)| Plan::Join(a, b)),
            1 => (prop::collection::vec(plan, 0..4), 0..5_u32).prop_map(|(plans, gap)| Plan::Stagger(plans, gap)),
            1 => (boxed.clone(), 0..4_u32).prop_map(|(plan, plays)| Plan::Repeat(plan, plays)),
            1 => boxed.prop_map(Plan::HalfSpeed),
        ]
    })
}

#[derive(Debug, Default)]
struct World {
    fields: [f64; 3],
    noted: Vec<f64>,
}

impl World {
    fn call(&mut self, field: usize) {
        self.noted.extend(self.fields);
        self.fields[field] += 1.0;
    }
}

fn script(plan: &Plan) -> Script<World> {
    let seconds = |ticks: u32| f64::from(ticks) * TICK;
    match *plan {
        Plan::To { field, target, ticks } => Script::to(
            move |world: &mut World| Some(&mut world.fields[field]),
            target,
            Transition::new(seconds(ticks), Ease::QuadIn),
        ),
        Plan::By { field, way, ticks } => Script::play(
            move |world: &mut World| Some(&mut world.fields[field]),
            move |now| Tween::new(now, now + way, seconds(ticks), Ease::QuadIn),
        ),
        Plan::Wait(ticks) => Script::wait(seconds(ticks)),
        Plan::Call(field) => Script::call(move |world: &mut World| world.call(field)),
        Plan::Then(ref a, ref b) => script(a).then(script(b)),
        Plan::Join(ref a, ref b) => script(a).join(script(b)),
        Plan::Stagger(ref plans, gap) => Script::stagger(plans.iter().map(script), seconds(gap)),
        Plan::Repeat(ref plan, plays) => script(plan).repeat(plays),
        Plan::HalfSpeed(ref plan) => script(plan).time_scale(0.5),
    }
}

/// Lists each move and call in the order of writing, with its first and its last tick. Returns the plan's last tick.
fn lay_out<'a>(plan: &'a Plan, start: u32, slow: u32, list: &mut Vec<(&'a Plan, u32, u32)>) -> u32 {
    match plan {
        Plan::To { ticks, .. } | Plan::By { ticks, .. } => {
            (list.push((plan, start, start + ticks * slow)), start + ticks * slow).1
        }
        Plan::Call(_) => (list.push((plan, start, start)), start).1,
        Plan::Wait(ticks) => start + ticks * slow,
        Plan::Then(a, b) => {
            [a, b].into_iter().fold(start, |at, plan| lay_out(plan, at, slow, list))
        }
        Plan::Join(a, b) => lay_out(a, start, slow, list).max(lay_out(b, start, slow, list)),
        Plan::Stagger(plans, gap) => plans
            .iter()
            .zip(0..)
            .map(|(plan, index)| lay_out(plan, start + index * gap * slow, slow, list))
            .fold(start, u32::max),
        Plan::Repeat(plan, plays) => (0..*plays).fold(start, |at, _| lay_out(plan, at, slow, list)),
        Plan::HalfSpeed(plan) => lay_out(plan, start, 2 * slow, list),
    }
}

/// The world after `ticks`, and whether the plan has ended by then.
fn model(plan: &Plan, ticks: u32) -> (World, bool) {
    let (mut world, mut list) = (World::default(), Vec::new());
    let last = lay_out(plan, 0, 1, &mut list);
    let mut legs = vec![None; list.len()];
    let show =
        |world: &mut World, legs: &[Option<(usize, f64, f64)>], tick: u32, with_ending: bool| {
            for (leg, &(_, start, end)) in legs.iter().zip(&list) {
                if let Some((field, from, to)) =
                    leg.filter(|_| tick < end || with_ending && tick == end)
                {
                    world.fields[field] = from
                        + (to - from) * (f64::from(tick - start) / f64::from(end - start)).powi(2);
                }
            }
        };
    for tick in 0..=ticks.min(last) {
        show(&mut world, &legs, tick, true);
        for (index, &(part, start, end)) in
            list.iter().enumerate().filter(|(_, part)| part.1 == tick)
        {
            let (field, to) = match *part {
                Plan::To { field, target, .. } => (field, target),
                Plan::By { field, way, .. } => (field, world.fields[field] + way),
                Plan::Call(field) => {
                    world.call(field);
                    continue;
                }
                _ => unreachable!(),
            };
            if start == end {
                world.fields[field] = to;
            } else {
                legs[index] = Some((field, world.fields[field], to));
            }
        }
        show(&mut world, &legs, tick, false);
    }
    (world, last <= ticks)
}

#[track_caller]
fn assert_same(got: &World, due: &World) {
    assert_eq!(got.noted.len(), due.noted.len());
    for (&got, &due) in got.fields.iter().chain(&got.noted).zip(due.fields.iter().chain(&due.noted))
    {
        near!(got, due, 1e-9);
    }
}

#[test]
fn one_step_and_a_thousand_both_leave_what_the_model_does() {
    for_all(1500, (plans(), 0..60_u32), |(plan, ticks)| {
        let ((due, has_ended), time) = (model(&plan, ticks), f64::from(ticks) * TICK);
        for steps in [vec![time], vec![TICK; ticks as usize], uneven(time, 1000)] {
            let (mut script, mut world) = (script(&plan), World::default());
            [0.0].into_iter().chain(steps).for_each(|dt| script.step(dt, &mut world));
            assert_same(&world, &due);
            assert_eq!(script.arrived(), has_ended);
        }
    });
}

#[test]
fn finishing_at_any_moment_leaves_what_playing_on_would() {
    for_all(1500, (plans(), 0.0..0.3), |(plan, time)| {
        let (mut script, mut world) = (script(&plan), World::default());
        script.step(time, &mut world);
        script.finish(&mut world);
        assert_same(&world, &model(&plan, u32::MAX).0);
    });
}
