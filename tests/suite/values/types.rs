//! What is particular to each value type.

use portamento::prelude::*;

use crate::support::{for_all, near, uneven};

#[test]
fn an_angle_turns_the_short_way() {
    let half_way =
        |from: f64, to: Angle| Tween::cosine(Angle::degrees(from), to, 1.0).step(0.5).to_degrees();
    near!(half_way(170.0, Angle::degrees(-170.0)), 180.0, 1e-12);
    near!(half_way(10.0, Angle::degrees(350.0)), 0.0, 1e-12);
    near!(half_way(200.0, Angle::degrees(300.0 + 3600.0)), 250.0, 1e-10);
    near!(half_way(10.0, Angle::degrees(370.0).increasing(0)), 10.0, 1e-12);
    near!(half_way(10.0, Angle::degrees(370.0).decreasing(0)), 10.0, 1e-12);
    near!(half_way(10.0, Angle::degrees(0.0).increasing(1)), 365.0, 1e-12);
    near!(half_way(10.0, Angle::degrees(0.0).decreasing(2)), -355.0, 1e-12);
}

#[test]
fn a_spinner_keeps_turning() {
    let up = Angle::degrees(0.0);
    let mut spinner = Tween::new(up, up.increasing(1), 1.0, Ease::Linear).forever();
    for eighth in 1..100 {
        near!(spinner.step(0.125).to_degrees(), f64::from(eighth % 8 * 45), 1e-12);
        assert_eq!(spinner.velocity(), std::f64::consts::TAU);
    }
}

#[test]
fn whole_turns_are_made_once_whatever_changes_on_the_way() {
    let target = Angle::degrees(90.0).increasing(2);
    let mut wheel = Translation::new(Angle::degrees(0.0), target, 1.0).relative();
    let mut turned = 0.0;
    for frame in 0..100 {
        turned += wheel.step(0.1);
        wheel.inner_mut().set_speed(1.0 + f64::from(frame % 3));
        wheel.inner_mut().set_target(target);
    }
    assert!(wheel.arrived());
    wheel.inner_mut().set_target(Angle::degrees(80.0));
    near!((turned + wheel.step(9.0)).to_degrees(), 800.0, 1e-9);
    // A value that has landed asks for no more turns when it becomes a target.
    let landed = Translation::new(Angle::degrees(0.0), target, 1.0).step(99.0);
    assert!(Translation::new(Angle::degrees(90.0), landed, 1.0).arrived());
}

#[test]
fn integers_round_to_nearest_upward_and_downward() {
    for_all(500, (0..=255_u8, 0..=255_u8, 0.0..1.0_f64), |(from, to, t)| {
        let exact = f64::from(from) + (f64::from(to) - f64::from(from)) * t;
        assert_eq!(Tween::new(from, to, 1.0, Ease::Linear).step(t), exact.round() as u8);
    });
}

#[test]
fn integers_saturate_when_a_curve_overshoots() {
    let mut tween = Tween::new(0_u8, 255, 1.0, Ease::BackInOut);
    let values: Vec<u8> = uneven(1.0, 200).into_iter().map(|dt| tween.step(dt)).collect();
    assert!(values.is_sorted() && values[30] == 0 && values[170] == 255);
}

#[test]
fn wide_integers_are_exact_at_both_ends() {
    let across = Tween::new(i64::MIN + 1, i64::MAX - 1, 1.0, Ease::Linear);
    assert_eq!(
        [0.0, 1e-19, 1.0].map(|t| across.sample(t)),
        [i64::MIN + 1, i64::MIN + 3, i64::MAX - 1]
    );
    assert_eq!(Translation::new(u64::MAX, u64::MAX - 10, 1.0).step(3.0), u64::MAX - 3);
    assert_eq!(
        Smooth::new(0, u64::MAX - 1, 1.0).step(64_f64 * 2_f64.ln() - 4_f64.ln()),
        u64::MAX - 5
    );
}

#[test]
fn vectors_of_any_size_keep_their_direction() {
    for size in [1e-200, 1.0, 1e200] {
        let [x, y] = Translation::new([0.0; 2], [3.0 * size, 4.0 * size], size).step(2.5);
        near!(x / size, 1.5, 1e-14);
        near!(y / size, 2.0, 1e-14);
    }
}

/// The same checks for every version of `glam`.
macro_rules! glam {
    ($($feature:literal $glam:ident),*) => {$(
        #[cfg(feature = $feature)]
        mod $glam {
            use ::$glam::{DVec2, IVec2, Quat, Vec3, Vec3A};

            use super::*;

            #[test]
            fn vectors_move_by_euclidean_distance() {
                let mut slide = Translation::new(Vec3A::ZERO, Vec3A::new(2.0, 3.0, 6.0), 3.5);
                assert_eq!((slide.step(1.0), slide.velocity()), (Vec3A::new(1.0, 1.5, 3.0), Vec3A::new(1.0, 1.5, 3.0)));
                let mut cursor = Translation::new(IVec2::ZERO, IVec2::new(30, -40), 5.0);
                assert_eq!((cursor.step(1.0), cursor.velocity()), (IVec2::new(3, -4), DVec2::new(3.0, -4.0)));
            }

            #[test]
            fn rotations_take_the_short_way_at_their_angular_speed() {
                let (from, to) = (Quat::from_rotation_x(0.5), Quat::from_rotation_y(1.0) * Quat::from_rotation_x(0.5));
                for to in [to, -to] {
                    let mut turn = Translation::new(from, to, 0.5);
                    assert!(turn.step(1.0).abs_diff_eq(Quat::from_rotation_y(0.5) * from, 1e-6));
                    assert!(turn.velocity().abs_diff_eq(Vec3::Y * 0.5, 1e-6));
                    assert_eq!(turn.step(1.1), to);
                }
            }

            #[test]
            fn a_quaternion_and_its_negative_are_no_turn_apart() {
                let q = Quat::from_axis_angle(Vec3::new(0.6, 0.0, 0.8), 2.0);
                assert!(Tween::cosine(q, -q, 1.0).step(0.5).abs_diff_eq(q, 1e-6));
                assert!(Spring::new(q, -q, SpringParams::default()).with_tolerance(0.0).arrived());
            }

            #[test]
            fn a_turn_too_slow_for_f32_still_adds_up() {
                let start = Quat::from_rotation_z(1.0);
                let mut turn = Translation::new(start, start, 1e-6);
                for frame in 0..20_000 {
                    turn.set_target(Quat::from_rotation_z(2.0 + (frame % 2) as f32));
                    turn.step(0.01);
                }
                assert!(turn.value().abs_diff_eq(Quat::from_rotation_z(1.0002), 1e-6));
            }
        }
    )*};
}

glam!("glam027" glam027, "glam032" glam032, "glam033" glam033, "glam034" glam034);

#[cfg(feature = "glam034")]
#[test]
fn a_gliding_rotation_keeps_its_angular_acceleration_when_turned() {
    use ::glam034::DQuat;
    let limits = Limits::new(2.0, 3.0).unwrap().with_jerk(4.0).unwrap();
    let mut glide = Glide::new(DQuat::IDENTITY, DQuat::from_rotation_x(3.0), limits);
    glide.step(1.0);
    glide.set_target(DQuat::from_rotation_y(2.0));
    glide.step(0.6);
    let (velocity, acceleration) = (glide.velocity(), glide.acceleration());
    for target in [glide.target(), DQuat::from_rotation_z(1.0)] {
        let mut later = glide.clone();
        later.set_target(target);
        later.step(1e-6);
        assert!(((later.velocity() - velocity) / 1e-6).abs_diff_eq(acceleration, 1e-4));
    }
}

#[cfg(feature = "mint")]
#[test]
fn mint_quaternions_turn_about_the_right_axis() {
    let [from, to] =
        [[0.0, 0.0, 0.0, 1.0], [0.0, 1.0, 0.0, 0.0]].map(mint::Quaternion::<f64>::from);
    let mut turn = Translation::new(from, to, 1.0);
    near!(turn.step(1.0).v.y, 0.5_f64.sin(), 1e-15);
    assert_eq!(turn.velocity(), mint::Vector3::from([0.0, 1.0, 0.0]));
}

#[test]
fn nested_arrays_move_by_their_whole_distance() {
    assert_eq!(Translation::new([[0.0; 2]; 2], [[1.0, -1.0], [-1.0, 1.0]], 1.0).distance(), 2.0);
}

#[test]
fn a_rotation_is_made_from_any_axis_and_angle() {
    use nalgebra::{Unit, UnitQuaternion, Vector3};
    use portamento::Rotation;
    let axes = proptest::array::uniform3(-1.0..1.0_f64);
    crate::support::for_all(
        300,
        (axes, crate::support::decades(-200.0, 200.0), -20.0..20.0_f64),
        |(axis, length, radians)| {
            let due =
                UnitQuaternion::from_axis_angle(&Unit::new_normalize(Vector3::from(axis)), radians);
            let wide = Rotation::from_axis_angle(axis.map(|x| x * length), radians).to_xyzw();
            let narrow =
                Rotation::from_axis_angle(axis.map(|x| x as f32), radians as f32).to_xyzw();
            for index in 0..4 {
                near!(wide[index], due.coords[index], 1e-15);
                near!(narrow[index], due.coords[index], 1e-6);
            }
        },
    );
    let level = Rotation::from_axis_angle([0.0; 3], 2.0);
    assert_eq!(level.to_xyzw(), [0.0, 0.0, 0.0, 1.0]);
    for (axis, radians) in
        [([f64::NAN, 0.0, 1.0], 0.01), ([f64::INFINITY; 3], 0.0), ([1.0; 3], f64::NAN)]
    {
        assert!(
            Tween::try_new(level, Rotation::from_axis_angle(axis, radians), 1.0, Ease::Linear)
                .is_err()
        );
    }
}
