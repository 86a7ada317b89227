//! Each pool and a list of scalar motions get the same random orders, and must agree.

use super::std::vec::Vec;

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{continuous, levels, seeded};
use crate::base::time::Seconds;
use crate::batch::{Element, Handle, Pool, Pooled};
use crate::ease::curve::Ease;
use crate::motion::log_follower::LogFollower;
use crate::motion::spring::Spring;
use crate::motion::spring::params::SpringParams;
use crate::motion::tween::Tween;
use crate::traits::{Retarget, Seek};
use crate::value::Vector;

#[derive(Clone, Debug)]
enum Order {
    /// From, to, and a duration or an energy.
    Insert([f32; 3], [f32; 3], f64),
    Retarget(Index, [f32; 3]),
    Remove(Index),
    Step(f64),
}

/// Orders whose values are at most `size`, which is given with them.
fn orders() -> impl Strategy<Value = (f64, Vec<Order>)> {
    select(&[0.01_f32, 1.0, 30.0, 1e3, 1e7, 1e12]).prop_flat_map(|size| {
        let value = || [-size..size, -size..size, -size..size];
        let timing = prop_oneof![9 => 0.05..5.0, 1 => Just(0.0)];
        let dt = prop_oneof![
            20 => 1e-3..0.05,
            4 => 0.05..1.0,
            1 => select(&[0.0, -1.0, f64::NAN, 1e4, 1e300, f64::INFINITY]),
        ];
        let order = prop_oneof![
            5 => (value(), value(), timing).prop_map(|(a, b, timing)| Order::Insert(a, b, timing)),
            3 => (any::<Index>(), value()).prop_map(|(index, to)| Order::Retarget(index, to)),
            1 => any::<Index>().prop_map(Order::Remove),
            5 => dt.prop_map(Order::Step),
        ];
        (Just(f64::from(size)), proptest::collection::vec(order, 0..200))
    })
}

/// How far a pool may be from its scalar motions.
#[derive(Clone, Copy)]
struct Leeway {
    value: f64,
    /// How much later an item may arrive.
    time: f64,
}

fn check<T: Element, M: Pooled<Value = T> + Retarget + Seek>(
    empty: &Pool<M>,
    orders: &[Order],
    leeway: Leeway,
    insert: impl Fn(&mut Pool<M>, T, T, f64) -> (Handle, M),
) {
    let value = |axes: [f32; 3]| T::from_axes(|axis| axes[axis]);
    let distance = |a: T, b: T| T::offset(a, b, None).fold(0.0, |most, x| x.abs().max(most));
    for level in levels() {
        let mut pool = empty.clone();
        // Each with the time since the scalar motion arrived, and whether the pool has said so.
        let mut twins: Vec<(Handle, M, f64, bool)> = Vec::new();
        for order in orders {
            let before: Vec<_> = pool.handles().zip(pool.values().iter().copied()).collect();
            match *order {
                Order::Insert(from, to, timing) => {
                    let (handle, motion) = insert(&mut pool, value(from), value(to), timing);
                    twins.push((handle, motion, 0.0, false));
                }
                Order::Retarget(index, to) if !twins.is_empty() => {
                    let (handle, motion, rested, reported) = index.get_mut(&mut twins);
                    assert!(pool.set_target(*handle, value(to)) && motion.set_target(value(to)));
                    (*rested, *reported) = (0.0, false);
                }
                Order::Remove(index) if !twins.is_empty() => {
                    let (handle, ..) = twins.swap_remove(index.index(twins.len()));
                    assert!(pool.remove(handle).is_some());
                }
                Order::Step(dt) => {
                    pool.step_at(level, Seconds::from(dt).get());
                    while let Some(handle) = pool.next_arrival() {
                        let reported = &mut twins[pool.index(handle).unwrap()].3;
                        assert!(!core::mem::replace(reported, true), "reported twice");
                    }
                    for (handle, motion, rested, reported) in &mut twins {
                        *rested += motion.advance(dt.into()).get();
                        if *reported {
                            assert!(motion.arrived(), "early");
                            assert_eq!(
                                distance(pool.value(*handle).unwrap(), motion.target()),
                                0.0
                            );
                        } else {
                            assert!(!motion.arrived() || *rested < leeway.time, "{rested} s late");
                        }
                    }
                }
                _ => {}
            }
            assert!(pool.handles().eq(twins.iter().map(|twin| twin.0)));
            for (&value, (handle, motion, ..)) in pool.values().iter().zip(&twins) {
                // Until time passes, an item keeps its value. A scalar motion that is woken from
                // its rest shows at once what lay beneath.
                let stayed = |&(old, was): &(Handle, T)| old == *handle && T::same(was, value);
                if !matches!(order, Order::Step(dt) if *dt > 0.0) && before.iter().any(stayed) {
                    continue;
                }
                let miss = distance(value, motion.value());
                assert!(miss <= leeway.value, "off by {miss:e} after {order:?}, {level:?}");
            }
        }
    }
}

fn tweens<T: Element>(ease: &Ease, (size, orders): &(f64, Vec<Order>)) {
    // A way is up to twice the size. Progress is off by up to 2e-7, which the slope magnifies.
    let steepest = (1..100).map(|i| crate::traits::Warp::slope(ease, f64::from(i) / 100.0).abs());
    let value = 2.0 * size * (1e-6 + 2e-7 * steepest.fold(0.0, f64::max));
    check(
        &Pool::tweens(ease.clone()),
        orders,
        Leeway { value, time: 0.0 },
        |pool, a: T, b, time| (pool.insert(a, b, time), Tween::new(a, b, time, ease.clone())),
    );
}

fn springs<T: Element>(params: SpringParams, (size, orders): &(f64, Vec<Order>)) {
    let half_swing = core::f64::consts::PI / libm::sqrt(params.stiffness());
    let leeway = Leeway { value: 2.0 * size * 1e-6 + 1e-4, time: half_swing };
    check(&Pool::springs(params).with_tolerance(1e-4), orders, leeway, |pool, from: T, to, _| {
        (pool.insert(from, to), Spring::new(from, to, params).with_tolerance(1e-4))
    });
    // No move is longer than the diagonal, and only one of the two may rest within its tolerance.
    let leeway = Leeway { value: 2.0 * size * 1e-6 + (3.5e-4 * size).min(0.05), ..leeway };
    check(&Pool::springs(params), orders, leeway, |pool, from: T, to, _| {
        (pool.insert(from, to), Spring::new(from, to, params))
    });
}

fn log_followers<T: Element>((size, orders): &(f64, Vec<Order>)) {
    let leeway = Leeway { value: 2.0 * size * 1e-6, time: 0.0 };
    check(
        &Pool::log_followers().with_tolerance(1e-4),
        orders,
        leeway,
        |pool, from: T, to, timing| {
            let energy = timing * (3.0 + size / 10.0);
            (pool.insert(from, to, energy), LogFollower::new(from, to, energy).with_tolerance(1e-4))
        },
    );
    check(&Pool::log_followers(), orders, leeway, |pool, from: T, to, timing| {
        let energy = timing * (3.0 + size / 10.0);
        (pool.insert(from, to, energy), LogFollower::new(from, to, energy))
    });
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_pool_of_tweens_is_its_scalar_tweens(
        ease in select(continuous()).prop_filter("of finite slope", |ease| *ease != Ease::CircIn),
        reversed: bool,
        orders in orders(),
    ) {
        let ease = if reversed { ease.reversed() } else { ease };
        tweens::<f32>(&ease, &orders);
        tweens::<[f32; 3]>(&ease, &orders);
    }

    #[test]
    fn a_pool_of_springs_is_its_scalar_springs(
        frequency in 0.2..8.0,
        ratio in prop_oneof![0.05..2.0, select(&[1.0, 1.0 - 1e-9, 30.0, 1e4])],
        orders in orders(),
    ) {
        let params = SpringParams::frequency(frequency, ratio)?;
        springs::<f32>(params, &orders);
        springs::<[f32; 3]>(params, &orders);
    }

    #[test]
    fn a_pool_of_log_followers_is_its_scalar_followers(orders in orders()) {
        log_followers::<f32>(&orders);
        log_followers::<[f32; 3]>(&orders);
    }
}

#[test]
fn a_gap_of_any_size_is_within_a_millionth_of_itself() {
    let gaps = (-1100..3800).map(|i| libm::exp10(f64::from(i) / 100.0) as f32);
    for level in levels() {
        let mut pool = Pool::log_followers().with_tolerance(1e-12);
        gaps.clone().for_each(|gap| _ = pool.insert(gap, 0.0, 0.0));
        pool.step_at(level, 1.0);
        for (gap, value) in gaps.clone().zip(pool.values()) {
            let allowed = if gap < 1e-4 { 3e-6 } else { 1e-6 };
            assert!((value - gap).abs() <= allowed * gap, "{value}, not {gap}, {level:?}");
        }
    }
}
