use portamento::prelude::*;
use proptest::prelude::*;

use crate::support::{decades, for_all, near};

#[test]
fn speed_along_a_curve_is_true_and_the_heading_is_its_direction() {
    let point = (decades(-1.0, 1.0), prop::array::uniform2(-9.0..9.0))
        .prop_map(|(size, point): (f64, [f64; 2])| point.map(|x| x * size));
    for_all(200, (prop::collection::vec(point, 2..7), any::<bool>()), |(points, closed)| {
        let open = Path::smooth(points.iter().copied()).unwrap();
        let path = if closed { open.closed() } else { open };
        let h = 1e-6;
        for i in 0..100 {
            let distance = path.length() * (f64::from(i) + 0.37) / 100.0;
            let ([ax, ay], [bx, by], [x, y]) =
                (path.at(distance - h), path.at(distance + h), path.heading(distance));
            near!((bx - ax).hypot(by - ay) / (2.0 * h), 1.0, 1e-6);
            near!((bx - ax) / (2.0 * h), x, 1e-5);
            near!((by - ay) / (2.0 * h), y, 1e-5);
        }
        assert_eq!(
            [path.at(0.0), path.at(path.length())],
            [points[0], points[if closed { 0 } else { points.len() - 1 }]]
        );
    });
}

#[test]
fn a_smooth_ring_passes_through_its_points_with_no_corner() {
    let points = [[0.0, 0.0], [9.0, 1.0], [10.0, 2.0], [3.0, 8.0]];
    let ring = Path::smooth(points).unwrap().closed();
    let places: Vec<[f64; 2]> =
        (0..=20_001).map(|i| ring.at(ring.length() * f64::from(i) / 20_000.0)).collect();
    let apart = |a: [f64; 2], b: [f64; 2]| (a[0] - b[0]).hypot(a[1] - b[1]);
    for point in points {
        assert!(places.iter().any(|&place| apart(place, point) < 1e-3));
    }
    let step = ring.length() / 20_000.0;
    for three in places.windows(3) {
        near!(apart(three[0], three[2]), 2.0 * step, 1e-4 * step);
    }
}

#[test]
fn many_points_of_a_circle_give_its_length() {
    let points =
        (0..200).map(|i| f64::from(i) * std::f64::consts::TAU / 200.0).map(|a| [a.cos(), a.sin()]);
    near!(Path::smooth(points).unwrap().closed().length(), std::f64::consts::TAU, 1e-6);
}

#[test]
fn a_curve_is_the_centripetal_spline() {
    // Steps of 1 and 4 are 1 and 2 apart in time. The parabola through the three points then
    // leaves the middle one at 2/3 of the first step's velocity plus 1/3 of the second's.
    let path = Path::smooth([[0.0_f64, 0.0], [1.0, 0.0], [1.0, 4.0]]).unwrap();
    let top = (0..100_000)
        .map(|i| f64::from(i) * 2e-5)
        .find(|&distance| path.at(distance)[0] >= 1.0)
        .unwrap();
    near!(path.heading(top)[0], path.heading(top)[1], 1e-3);
}

#[test]
fn repeated_points_are_harmless() {
    let (a, b, c) = ([0.0, 0.0], [3.0, 4.0], [9.0, 0.0]);
    for make in [Path::<[f64; 2]>::smooth as fn(Vec<[f64; 2]>) -> _, Path::polyline] {
        let (plain, stuttering) = (
            make(vec![a, b, c]).unwrap().closed(),
            make(vec![a, a, b, b, b, c, a]).unwrap().closed(),
        );
        for distance in [0.0, 2.0, 5.0, 11.0, -3.0, f64::NAN] {
            assert_eq!(
                (plain.at(distance), plain.heading(distance)),
                (stuttering.at(distance), stuttering.heading(distance))
            );
        }
        let spot = make(vec![b, b]).unwrap().closed();
        assert_eq!((spot.length(), spot.at(1.0), spot.heading(1.0)), (0.0, b, a));
        let back = make(vec![a, b, a]).unwrap();
        near!(back.length(), 10.0, 1e-12);
        near!(back.heading(5.0)[0].abs(), 0.6, 1e-12);
        assert!(make(vec![]).is_err() && make(vec![a, [1e300, 0.0]]).is_err());
    }
}

#[test]
fn a_motion_beyond_an_open_path_stands_on_its_end() {
    let mut runner =
        Translation::new(-1.0, 9.0, 2.0).along(Path::polyline([[0.0, 0.0], [3.0, 4.0]]).unwrap());
    let seen = [0.0, 1.75, 2.0].map(|dt| (runner.step(dt), runner.velocity()));
    assert_eq!(seen, [([0.0; 2], [0.0; 2]), ([1.5, 2.0], [1.2, 1.6]), ([3.0, 4.0], [0.0; 2])]);
}

#[test]
fn a_ring_whose_last_point_is_its_first_but_for_rounding_has_no_kink() {
    for centre in [0.0, 1000.0] {
        let point = |i: u8| (45.0 * f32::from(i)).to_radians().sin_cos().into();
        let ring = |count| {
            let points =
                (0..count).map(point).map(|[y, x]: [f32; 2]| [centre + 10.0 * x, 10.0 * y]);
            Path::smooth(points).unwrap().closed()
        };
        let (nine, eight) = (ring(9), ring(8));
        for distance in [0.0, 1.0, -1.0, -1e-7] {
            (0..2).for_each(|axis| {
                near!(nine.heading(distance)[axis], eight.heading(distance)[axis], 1e-5)
            });
        }
    }
}

#[test]
fn a_last_point_that_differs_by_rounding_is_reached_but_does_not_steer() {
    let points = [[0.0, 0.3], [10.0, 0.3], [10.0, 0.1 + 0.2]];
    for path in [Path::smooth(points).unwrap(), Path::polyline(points).unwrap()] {
        assert_eq!((path.heading(path.length()), path.at(99.0)), ([1.0, 0.0], points[2]));
    }
    let hook = Path::polyline([[0.0, 0.0], [1e5, 0.0], [1e5, 1e-3]]).unwrap();
    assert_eq!(hook.heading(hook.length()), [0.0, 1.0]);
}
