//! Glides that 0.1.0 saved in a turn, by a law that broke their limits.

use portamento::prelude::*;
use portamento::{Delay, Repeat};
use serde::Deserialize;

type Crane = Glide<[f64; 3]>;

/// A motion, and the value, the velocity and the target that it had.
type Saved<M> = (M, [[f64; 3]; 3]);

#[derive(Deserialize)]
struct Cranes {
    bare: Vec<Saved<Crane>>,
    delayed: Vec<Saved<Delay<Crane>>>,
    looped: Vec<Saved<Repeat<Crane>>>,
}

fn goes_on_from_where_it_was<M>((mut motion, [value, velocity, target]): Saved<M>)
where
    M: Kinematic<Value = [f64; 3], Velocity = [f64; 3]>,
{
    approx::assert_abs_diff_eq!(motion.value()[..], value[..], epsilon = 1e-9);
    approx::assert_abs_diff_eq!(motion.velocity()[..], velocity[..], epsilon = 1e-9);
    approx::assert_abs_diff_eq!(motion.step(1e-6)[..], value[..], epsilon = 1e-5);
    assert_eq!(motion.step(1e3), target);
}

#[test]
fn a_glide_that_was_saved_in_a_turn_loads_where_it_was_and_gets_within_its_limits() {
    let Cranes { bare, delayed, looped } =
        postcard::from_bytes(&super::golden("v2-cranes.postcard")).unwrap();
    assert_eq!([bare.len(), delayed.len(), looped.len()], [24, 4, 8]);
    for (crane, _) in &bare {
        let mut crane = crane.clone();
        crane.step(1.0);
        let [speed, acceleration] = [crane.velocity(), crane.acceleration()]
            .map(|it| it.iter().map(|x| x * x).sum::<f64>().sqrt());
        assert!(speed <= 5.0 + 1e-9 && acceleration <= 10.0 + 1e-9, "{crane:?}");
    }
    bare.into_iter().for_each(goes_on_from_where_it_was);
    delayed.into_iter().for_each(goes_on_from_where_it_was);
    looped.into_iter().for_each(goes_on_from_where_it_was);
}
