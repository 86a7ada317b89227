//! Keys with tangents, closed keys, live keys, and paths from control points.

use portamento::prelude::*;
use proptest::prelude::*;

use crate::support::{for_all, near};

/// The cubic spline of the glTF 2.0 specification, appendix C.
fn spline(from: f64, out: f64, to: f64, into: f64, span: f64, t: f64) -> f64 {
    (2.0 * t.powi(3) - 3.0 * t * t + 1.0) * from
        + span * (t.powi(3) - 2.0 * t * t + t) * out
        + (-2.0 * t.powi(3) + 3.0 * t * t) * to
        + span * (t.powi(3) - t * t) * into
}

#[test]
fn the_three_samplers_of_gltf_follow_its_formulas() {
    let keys = prop::array::uniform3(prop::array::uniform3(prop::array::uniform4(-1.0..1.0)));
    for_all(200, (keys, 0..2_usize, 0.001..0.999), |(keys, k, t): ([[[f64; 4]; 3]; 3], _, f64)| {
        let times = [0.5, 0.75, 2.0];
        let (span, [a, b]) = (times[k + 1] - times[k], [keys[k], keys[k + 1]]);
        let time = times[k] + t * span;
        let step = Keyframes::eased((0..3).map(|i| (times[i], keys[i][1], Ease::StepEnd)));
        assert_eq!(step.unwrap().sample(time), a[1]);

        let cubic =
            Keyframes::hermite((0..3).map(|i| (times[i], keys[i][1], keys[i][0], keys[i][2])));
        for (i, value) in cubic.unwrap().sample(time).into_iter().enumerate() {
            near!(value, spline(a[1][i], a[2][i], b[1][i], b[0][i], span, t), 1e-12);
        }

        #[cfg(feature = "glam034")]
        {
            use glam034::{DQuat, DVec4};
            let unit = |i: usize| DVec4::from(keys[i][1]).normalize();
            let linear =
                Keyframes::new((0..3).map(|i| (times[i], DQuat::from_vec4(unit(i))))).unwrap();
            let dot = unit(k).dot(unit(k + 1));
            let angle = dot.abs().acos();
            let slerp = (((1.0 - t) * angle).sin() * unit(k)
                + dot.signum() * (t * angle).sin() * unit(k + 1))
                / angle.sin();
            near!(DVec4::from(linear.sample(time)).dot(slerp).abs(), 1.0, 1e-12);
        }
    });
}

#[test]
fn an_infinite_tangent_holds_and_nan_is_refused() {
    let keys = Keyframes::hermite([(0.0, 1.0, 0.0, f64::INFINITY), (1.0, 5.0, 3.0, 0.0)]).unwrap();
    assert_eq!([0.99, 1.0].map(|time| keys.sample(time)), [1.0, 5.0]);
    assert!(Keyframes::hermite([(0.0, 1.0, 0.0, f64::NAN)]).is_err());
}

#[test]
fn closed_keys_pass_their_seam_as_fast_as_the_opposite_key() {
    let round = (0..=8).map(|i| {
        (f64::from(i), <[f64; 2]>::from((f64::from(i % 8) * std::f64::consts::FRAC_PI_4).sin_cos()))
    });
    let orbit = Keyframes::new(round).unwrap().smooth().closed().forever();
    let speed = |time: f64| {
        let mut orbit = orbit.clone();
        orbit.step(time);
        f64::hypot(orbit.velocity()[0], orbit.velocity()[1])
    };
    assert!(speed(4.0) > 0.7);
    for time in [0.0, 8.0 - 1e-9, 8.0, 16.0 + 1e-9] {
        near!(speed(time), speed(4.0), 1e-8, "at {time}");
    }
}

#[test]
fn late_and_lost_snapshots_play_smoothly_for_a_day_in_few_keys() {
    let truth = |time: f64| 5.0 * (0.4 * time).sin();
    let mut ghost = Keyframes::new([(0.0, 0.0)]).unwrap().smooth().with_coast(0.25);
    let mut before = 0.0;
    for tick in 0..864_000_u64 {
        // Each is up to three ticks late, and every 17th is lost. The ghost plays two ticks behind.
        for sent in (tick.max(2) - 1..=tick + 2).filter(|sent| sent % 17 != 0) {
            if sent + (sent * sent + sent / 3) % 4 == tick + 2 {
                ghost.push(sent as f64 / 10.0, truth(sent as f64 / 10.0));
            }
        }
        let now = ghost.step(0.1);
        ghost.drop_before(ghost.elapsed());
        assert!(ghost.keys().len() <= 8);
        if tick > 9 {
            near!(now, truth((tick + 1) as f64 / 10.0), 0.15, "at {tick}");
            assert!((now - before).abs() < 0.35, "at {tick}");
        }
        before = now;
    }
}

#[test]
fn a_new_key_never_makes_the_value_jump() {
    let events = prop::collection::vec((0.0..0.3, -0.3..0.5, -9.0..9.0), 40);
    for_all(100, (events, any::<bool>()), |(events, smooth): (Vec<(f64, f64, f64)>, _)| {
        let keys = Keyframes::new([(0.0, 0.0)]).unwrap().with_coast(0.2);
        let (mut ghost, mut now) = (if smooth { keys.smooth() } else { keys }, 0.0);
        for (dt, ahead, value) in events {
            now += dt;
            let before = ghost.step(dt);
            ghost.drop_before(now);
            near!(ghost.value(), before, 1e-9);
            if ahead > 0.0 {
                assert!(ghost.push(now + ahead, value));
                near!(ghost.value(), before, 1e-9);
                // A wrong guess takes 0.2 s to fade, so only a key that far ahead is sure to be met.
                assert!(ahead < 0.2 || (ghost.clone().step(ahead) - value).abs() <= 1e-6);
            } else {
                ghost.push(now + ahead, value);
                assert_eq!(ghost.value(), before);
            }
        }
    });
}

#[test]
fn a_punch_reaches_just_its_peak_and_ends_where_it_began() {
    let punch = Keyframes::punch(0.1, 0.7, 0.6).unwrap();
    near!((0..=600).map(|i| punch.sample(f64::from(i) / 1000.0)).fold(0.0, f64::max), 0.7, 1e-15);
    assert_eq!((punch.duration().get(), punch.sample(0.0), punch.sample(0.6)), (0.6, 0.1, 0.1));
}

#[test]
fn a_bezier_path_lies_on_its_curve() {
    let points =
        [[0.0, 0.0], [0.0, 0.0], [4.0, 3.0], [4.0, 0.0], [4.0, -2.0], [7.0, 1.0], [9.0, 1.0]];
    let path = Path::bezier(points).unwrap();
    let (mut gone, mut before) = (0.0, points[0]);
    for p in points.windows(4).step_by(3) {
        for t in (1..=4000).map(|i| f64::from(i) / 4000.0) {
            let u = 1.0 - t;
            let here = [0, 1].map(|i| {
                u * u * u * p[0][i]
                    + 3.0 * u * t * (u * p[1][i] + t * p[2][i])
                    + t * t * t * p[3][i]
            });
            gone += f64::hypot(here[0] - before[0], here[1] - before[1]);
            near!(f64::hypot(path.at(gone)[0] - here[0], path.at(gone)[1] - here[1]), 0.0, 1e-5);
            before = here;
        }
    }
    near!(path.heading(0.0)[0], 0.8, 1e-6);
    assert!(Path::bezier([0.0, 1.0, 2.0]).is_err());
}

#[test]
fn each_post_lies_at_its_distance() {
    let posts = [[0.0, 0.0], [6.0, 1.0], [6.0, 1.0], [8.0, 5.0], [3.0, 7.0]];
    let [straight, smooth] = [Path::polyline(posts), Path::smooth(posts)].map(Result::unwrap);
    for path in [straight, smooth.clone(), smooth.closed()] {
        assert_eq!(
            path.distances().iter().map(|&distance| path.at(distance)).collect::<Vec<_>>(),
            posts
        );
    }
}

#[test]
fn the_direction_of_travel_turns_on_the_way_back() {
    let path = Path::polyline([[0.0, 0.0], [3.0, 4.0]]).unwrap();
    let mut guard = Translation::new(0.0, 5.0, 5.0).yoyo().along(path);
    let ways = [0.5, 1.0].map(|dt| (guard.step(dt), guard.direction()).1);
    assert_eq!(ways, [[0.6, 0.8], [-0.6, -0.8]]);
}
