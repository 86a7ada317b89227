//! Mixes, cross-fades, loops that add up, and shakes.

#[cfg(feature = "glam034")]
use glam034::DQuat;
use portamento::prelude::*;
use portamento::{CrossFade, Shake, mix};
use proptest::prelude::*;

use crate::support::{for_all, near, uneven};

#[test]
fn a_mix_is_exact_at_its_ends_and_never_panics() {
    for_all(2000, any::<[u64; 3]>(), |bits| {
        let [a, b, weight] = bits.map(f64::from_bits);
        if a.is_finite() && b.is_finite() {
            assert_eq!([mix(a, b, 0.0), mix(a, b, 1.0)], [a, b]);
            assert!(mix(a, b, weight).is_finite());
        }
        let [i, j, _] = bits.map(|bits| bits as i32);
        assert_eq!([mix(i, j, 0.0), mix(i, j, 1.0)], [i, j]);
        let _ = (
            mix(i, j, weight),
            mix(Angle::radians(a), Angle::radians(b), weight),
            mix(a, f64::NAN, weight),
        );
        #[cfg(feature = "glam034")]
        let _ = mix(DQuat::from_xyzw(a, b, 0.0, 0.0), DQuat::from_xyzw(0.0, 0.0, 0.0, 0.0), weight);
    });
}

#[test]
fn rotations_mix_the_short_way() {
    near!(
        mix(Angle::degrees(350.0), Angle::degrees(30.0), 0.5).to_radians().sin(),
        10_f64.to_radians().sin(),
        1e-12
    );
    #[cfg(feature = "glam034")]
    {
        let [a, b, middle] = [0.2, 0.6, 0.4].map(DQuat::from_rotation_z);
        near!(mix(a, -b, 0.5).dot(middle).abs(), 1.0, 1e-15);
    }
}

#[test]
fn a_fade_between_loops_is_seamless_and_can_be_faded_again() {
    let gait = |height, time| Tween::cosine(0.0, height, time).yoyo().forever();
    let (mut walk, mut run) = (gait(1.0, 0.5), gait(3.0, 0.3));
    walk.step(7.2);
    let mut stride = CrossFade::new(walk.clone(), run.clone(), 0.4);
    assert_eq!((stride.value(), stride.velocity()), (walk.value(), walk.velocity()));
    stride.step(0.2);
    assert!(!stride.is_faded());
    let mut stop = CrossFade::new(stride.clone(), Tween::cosine(0.0, 0.0, 0.0), 0.3);
    assert_eq!((stop.value(), stop.velocity()), (stride.value(), stride.velocity()));
    assert_eq!((stop.step(0.3), stop.arrived()), (0.0, true));
    assert_eq!(stride.step(0.2), run.step(0.4));
    assert!(stride.is_faded() && !stride.arrived());
}

#[test]
fn three_hops_go_three_times_as_far() {
    let hop = Keyframes::new([(0.0, [1.0, 0.0]), (0.5, [2.0, 1.0]), (1.0, [3.0, 0.0])]).unwrap();
    let mut hops = hop.clone().repeat(3).additive();
    assert_eq!([1.5, 0.5, 9.0].map(|dt| hops.step(dt)), [[4.0, 1.0], [5.0, 0.0], [7.0, 0.0]]);
    assert_eq!(hops.reversed().step(0.5), [6.0, 1.0]);
    assert_eq!(hop.forever().additive().step(1e6 + 0.5), [2e6 + 2.0, 1.0]);
}

#[test]
fn a_shake_depends_on_time_and_seed_alone() {
    let shake = |seed| Shake::new([8.0, 4.0], 15.0, seed);
    let mut stepped = shake(7);
    uneven(0.4, 99).into_iter().for_each(|dt| _ = stepped.step(dt));
    near!(stepped.value()[0], shake(7).sample(0.4)[0], 1e-11);
    assert_ne!(shake(8).sample(0.4), shake(7).sample(0.4));
    let ms: Vec<[f64; 2]> = (0..=1000).map(|i| shake(7).sample(f64::from(i) / 1000.0)).collect();
    assert!(
        ms.iter().all(|[x, y]| x.abs() <= 8.0 && y.abs() <= 4.0)
            && ms.iter().any(|[x, _]| x.abs() > 2.0)
    );
    assert_eq!([ms[0], ms[1000]], [[0.0; 2]; 2]);
}

#[test]
fn hits_add_up_with_no_jump_and_die_out() {
    let mut shake = Shake::new(1.0, 12.0, 3);
    for dt in uneven(3.0, 30) {
        let (before, strength) = (shake.step(dt), shake.strength());
        assert!(shake.hit(0.5) && !shake.hit(-1.0) && !shake.hit(f64::NAN));
        near!(shake.value(), before, 1e-12);
        near!(shake.strength(), strength + 0.5, 1e-12);
        let mut soon = shake.clone();
        near!((soon.step(1e-7) - before) / 1e-7, shake.velocity(), 1e-2);
        #[cfg(feature = "serde")]
        assert!(crate::saving::reloaded(&shake).iter().all(|copy| *copy == shake));
    }
    assert_eq!((shake.step(1.0), shake.velocity(), shake.arrived()), (0.0, 0.0, true));
}
