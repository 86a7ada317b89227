//! Holds `batch` to the scalar results. Its last bits depend on the processor, so it is not hashed.

use portamento::batch::{self, Handle, Pool, Pooled};
use portamento::{Error, prelude::*};

use crate::{console, curves, number, tape::Dice};

type Point = [f32; 2];

pub fn check(dice: &mut Dice) -> Result<(), Error> {
    eases(dice)?;

    let params = SpringParams::physical(2.0, 50.0, 6.0)?;
    pool("tweens", dice, Pool::tweens(Ease::Cosine), |pool, from, to, size| {
        (pool.insert(from, to, size), Tween::cosine(from, to, size))
    });
    // A pool may arrive a frame apart from its twin, so the tolerance must be within what is allowed below.
    pool("springs", dice, Pool::springs(params).with_tolerance(1e-4), |pool, from, to, _| {
        (pool.insert(from, to), Spring::new(from, to, params).with_tolerance(1e-4))
    });
    pool(
        "log followers",
        dice,
        Pool::log_followers().with_tolerance(1e-4),
        |pool, from, to, size| {
            (
                pool.insert(from, to, 4.0 * size),
                LogFollower::new(from, to, 4.0 * size).with_tolerance(1e-4),
            )
        },
    );
    Ok(())
}

fn eases(dice: &mut Dice) -> Result<(), Error> {
    // An odd length leaves the last vector part full.
    let mut xs = vec![0.0, 1.0, f32::NAN, f32::NEG_INFINITY, f32::INFINITY];
    xs.resize_with(1001, || dice.between(-0.02, 1.02) as f32);
    let mut worst = 0.0_f64;
    for curve in curves::all()? {
        let mut ys = vec![f32::NAN; xs.len()];
        batch::ease(&curve, &xs, &mut ys);
        assert_eq!(ys[..2], [curve.at(0.0) as f32, curve.at(1.0) as f32], "the ends of {curve}");
        for (&x, y) in xs.iter().zip(ys) {
            let error = (f64::from(y) - curve.at(x.into())).abs();
            assert!(error <= 1e-6, "{curve} is off by {error:e} at {x}");
            worst = worst.max(error);
        }
    }
    console::say(&format!("batch  {worst:.1e} at worst in curves"));
    Ok(())
}

/// Steps a pool beside the scalar twins of its items, which `insert` makes.
fn pool<M: Pooled<Value = Point> + Retarget>(
    name: &str,
    dice: &mut Dice,
    mut pool: Pool<M>,
    insert: impl Fn(&mut Pool<M>, Point, Point, f64) -> (Handle, M),
) {
    let point = |dice: &mut Dice| [number(dice) as f32, number(dice) as f32];
    let mut twins =
        [(); 67].map(|()| insert(&mut pool, point(dice), point(dice), dice.between(0.2, 3.0)));
    let mut worst = 0.0_f32;
    for frame in 0..300 {
        let ((handle, twin), target) = (&mut twins[frame % 67], point(dice));
        assert!(pool.set_target(*handle, target) && twin.set_target(target));
        let dt = dice.dt();
        pool.step(dt);
        for (handle, twin) in &mut twins {
            let (pooled, scalar) = (pool.value(*handle).unwrap(), twin.step(dt));
            for error in [0, 1].map(|axis| (pooled[axis] - scalar[axis]).abs()) {
                assert!(error <= 2e-4, "{name}: {pooled:?} is not {scalar:?} on frame {frame}");
                worst = worst.max(error);
            }
        }
    }
    pool.step(100.0);
    for (handle, twin) in twins {
        assert_eq!(pool.value(handle), Some(twin.target()), "{name} at rest");
    }
    console::say(&format!("batch  {worst:.1e} at worst in {name}"));
}
