//! Drives, against a plain pass over a fine grid that knows only the path's headings.

use portamento::Drive;
use portamento::prelude::*;
use proptest::prelude::*;

use crate::glide::pursuit::limits;
use crate::support::{decades, for_all, near};

type Point = [f64; 2];

const NO_JERK: f64 = f64::INFINITY;

fn apart(a: Point, b: Point) -> f64 {
    f64::hypot(a[0] - b[0], a[1] - b[1])
}

/// The least time from rest to rest, on an even grid of distances.
fn least_time(path: &Path<Point>, limits: Limits) -> f64 {
    const CELLS: usize = 12_000;
    let ds = path.length() / CELLS as f64;
    let headings = Vec::from_iter((0..CELLS).map(|cell| path.heading((cell as f64 + 0.5) * ds)));
    let turns = headings.windows(2).map(|pair| apart(pair[0], pair[1]));
    let turns = Vec::from_iter([0.0].into_iter().chain(turns).chain([0.0]));
    // The two ends, and any turn that is made all at once.
    let is_stop = |at: usize| {
        at.is_multiple_of(CELLS) || turns[at] > 1e-5 + 30.0 * turns[at - 1].max(turns[at + 1])
    };
    let load = |at: usize| if is_stop(at) { 0.0 } else { turns[at] / ds / limits.acceleration() };
    let loads = Vec::from_iter((0..=CELLS).map(load));
    let most =
        |at: usize| if is_stop(at) { 0.0 } else { limits.speed().powi(2).min(1.0 / loads[at]) };
    let mut squares = Vec::from_iter((0..=CELLS).map(most));
    let mut pass = |from: usize, to: usize, limit: f64| {
        let left = (1.0 - (loads[from] * squares[from]).powi(2)).max(0.0).sqrt();
        squares[to] = squares[to].min(squares[from] + 2.0 * ds * limit * left);
    };
    (0..CELLS).for_each(|cell| pass(cell, cell + 1, limits.acceleration()));
    (0..CELLS).rev().for_each(|cell| pass(cell + 1, cell, limits.braking()));
    squares.windows(2).map(|pair| 2.0 * ds / (pair[0].sqrt() + pair[1].sqrt())).sum()
}

/// Checks `time` seconds of a motion: the whole acceleration by its values alone, and that along the path by its speed.
fn assert_within_limits<M>(motion: &M, limits: Limits, time: f64)
where
    M: Kinematic<Value = Point, Velocity = Point> + Clone,
{
    let (mut motion, dt) = (motion.clone(), time / 3000.0);
    let frames =
        Vec::from_iter((0..3000).map(|_| (motion.step(dt), apart(motion.velocity(), [0.0; 2]))));
    for three in frames[..2999].windows(3) {
        let [(a, _), (b, before), (c, after)] = [three[0], three[1], three[2]];
        let whole = apart([0, 1].map(|axis| a[axis] + c[axis]), b.map(|x| 2.0 * x)) / (dt * dt);
        let gain = (after - before) / dt;
        assert!(
            apart(a, b) / dt <= limits.speed() * (1.0 + 1e-9),
            "a speed of {}",
            apart(a, b) / dt
        );
        assert!(
            whole <= 1.001 * limits.acceleration().max(limits.braking()),
            "an acceleration of {whole}"
        );
        assert!(
            (-1.001 * limits.braking()..=1.001 * limits.acceleration()).contains(&gain),
            "a gain of {gain}"
        );
    }
}

/// Points on a coarse grid repeat, lie in line and double back, and so make cusps.
fn points() -> impl Strategy<Value = Vec<Point>> {
    let coarse = prop::array::uniform2((-1..=1).prop_map(|x| 5.0 * f64::from(x)));
    prop_oneof![
        prop::collection::vec(prop::array::uniform2(-9.0..9.0), 7),
        prop::collection::vec(coarse, 7)
    ]
}

fn paths() -> impl Strategy<Value = Path<Point>> {
    (points(), 0..4, any::<bool>()).prop_map(|(points, kind, is_closed)| {
        let path = match kind {
            0 => Path::smooth(points),
            1 => Path::bezier(points),
            2 => Path::rounded(points, 0.7),
            _ => Path::polyline(points),
        };
        if is_closed { path.unwrap().closed() } else { path.unwrap() }
    })
}

fn any_limits() -> impl Strategy<Value = Limits> {
    (decades(0.0, 1.3), prop_oneof![Just(4.0), 1.5..12.0])
        .prop_map(|(speed, braking)| limits(speed, 4.0, NO_JERK).with_braking(braking).unwrap())
}

#[test]
fn it_takes_the_least_time_within_its_limits() {
    for_all(80, (paths(), any_limits()), |(path, limits)| {
        let (least, drive) = (least_time(&path, limits), Drive::new(path, limits));
        let time = drive.duration().get();
        if time == 0.0 {
            return assert_eq!(drive.path().length(), 0.0);
        }
        assert!((0.995 * least..=1.03 * least).contains(&time), "{time} against {least}");
        assert_within_limits(&drive, limits, time);
        for (time, &distance) in drive.times().zip(drive.path().distances()) {
            near!(apart(drive.sample(time), drive.path().at(distance)), 0.0, 1e-9);
        }
    });
}

#[test]
fn it_stops_at_a_corner_and_not_on_a_straight_line() {
    let limits = limits(100.0, 200.0, NO_JERK);
    let square =
        Path::polyline([[0.0, 0.0], [100.0, 0.0], [100.0, 0.0], [100.0, 100.0], [0.0, 100.0]])
            .unwrap();
    let mut pen = Drive::new(square, limits);
    assert!(pen.times().map(Seconds::get).eq([0.0, 1.5, 1.5, 3.0, 4.5]));
    assert_eq!((pen.step(1.5), pen.speed(), pen.heading()), ([100.0, 0.0], 0.0, [0.0, 1.0]));

    // Points of `f32` that were meant to be in line, also far from the origin, and lines drawn as curves.
    for origin in [0.0, 5000.0] {
        let points = || {
            (0..=30_u8)
                .map(|index| [0.6, 0.8].map(|part: f32| origin + part * 3.3 * f32::from(index)))
        };
        let [first, last] = [points().next().unwrap(), points().next_back().unwrap()];
        let paths = [
            Path::polyline(points()),
            Path::smooth(points()),
            Path::rounded(points(), 1.0),
            Path::bezier(points()),
            Path::bezier([first, first, last, last]),
        ];
        for path in paths {
            near!(Drive::new(path.unwrap(), limits).duration().get(), 1.49, 1e-3);
        }
    }
}

#[test]
fn it_stops_on_a_cusp_which_has_a_heading() {
    let there_and_back = Path::bezier([[0.0, 0.0], [10.0, 0.0], [10.0, 0.0], [0.0, 0.0]]).unwrap();
    assert_eq!(there_and_back.heading(there_and_back.length() / 2.0).map(f64::abs), [1.0, 0.0]);
    let limits = limits(2.0, 4.0, NO_JERK);
    near!(Drive::new(there_and_back, limits).duration().get(), 2.0 * (7.5 / 2.0 + 0.5), 1e-4);

    for nudge in [0.0, 1e-12, 1e-8, 1e-5, 1e-3, 0.1] {
        let path = Path::bezier([[0.0, 0.0], [9.0, 9.0], [nudge, 9.0], [9.0, 0.0]]).unwrap();
        let (least, drive) = (least_time(&path, limits), Drive::new(path, limits));
        near!(drive.duration().get() / least, 1.0, 0.03);
        assert_within_limits(&drive, limits, least);
    }
}

#[test]
fn a_circle_is_lapped_at_the_speed_that_its_radius_allows() {
    let circle =
        Path::rounded([[-2.0, -2.0], [2.0, -2.0], [2.0, 2.0], [-2.0, 2.0]], 9.0).unwrap().closed();
    near!(circle.length(), 4.0 * std::f64::consts::PI, 1e-12);
    let lap = Drive::new(circle, limits(6.0, 4.0, NO_JERK)).lapping().unwrap();
    let mut car = lap.forever();
    for _ in 0..100 {
        near!(apart(car.step(0.37), [0.0; 2]), 2.0, 1e-12);
        near!(apart(car.velocity(), [0.0; 2]), 8_f64.sqrt(), 1e-9);
    }
}

#[test]
fn laps_and_a_start_at_speed_keep_the_limits() {
    for_all(40, (paths(), any_limits()), |(path, limits)| {
        let drive = Drive::new(path.clone(), limits);
        assert_eq!(drive.clone().lapping().is_ok(), path.is_closed());
        let lap = Drive::new(path.clone().closed(), limits).lapping().unwrap();
        let out_lap = Drive::new(path.closed(), limits).with_end_speed(lap.speed()).unwrap();
        let race = out_lap.then(lap.repeat(2));
        assert_within_limits(&race, limits, 0.9 * race.duration().get());

        let top = drive.top_start_speed();
        assert!(drive.clone().with_start_speed(1.001 * top + 1e-9).is_err());
        let flying = drive.with_start_speed(f64::from(top as f32)).unwrap();
        near!(flying.speed(), top, 1e-6 * top);
        assert_within_limits(&flying, limits, flying.duration().get());
    });
}

#[test]
fn a_jerk_limit_is_refused_and_extremes_are_safe() {
    let path = |size: f64| Path::smooth([[0.0, 0.0], [size, 0.0], [size, size]]).unwrap();
    assert!(
        Drive::try_new(path(1.0), limits(1.0, 1.0, 1.0)).unwrap_err().to_string().contains("jerk")
    );
    let unit = Drive::new(path(1.0), limits(1.0, 1.0, NO_JERK)).duration().get();
    for size in [1e-100, 1e100] {
        near!(Drive::new(path(size), limits(size, size, NO_JERK)).duration().get(), unit, 1e-9);
    }
    let sizes = [5e-324, 1e-200, 1.0, 1e200, f64::MAX];
    for (speed, acceleration) in
        sizes.into_iter().flat_map(|speed| sizes.map(|other| (speed, other)))
    {
        for size in [0.0, 1e-300, 1.0, 1e289] {
            if let Ok(mut drive) = Drive::try_new(path(size), limits(speed, acceleration, NO_JERK))
            {
                let half = drive.step(drive.duration() / 2.0);
                assert!([half, drive.velocity()].as_flattened().iter().all(|x| x.is_finite()));
                assert_eq!(drive.step(Seconds::INFINITY), [size; 2]);
            }
        }
    }
}

#[test]
fn a_rounded_path_keeps_near_its_corners_and_has_no_kink() {
    for_all(200, (points(), decades(-2.0, 1.0), any::<bool>()), |(points, distance, is_closed)| {
        let [path, lines] =
            [Path::rounded(points.clone(), distance), Path::polyline(points.clone())]
                .map(|path| if is_closed { path.unwrap().closed() } else { path.unwrap() });
        assert!(
            path.distances().is_sorted()
                && path.distances().len() == 7
                && path.length() <= lines.length() + 1e-12
        );
        for (&point, &at) in points.iter().zip(path.distances()) {
            assert!(apart(point, path.at(at)) <= distance + 1e-12, "{point:?}");
        }
        assert!(is_closed || [path.at(0.0), path.at(1e9)] == [points[0], points[6]]);
        let ds = path.length() / 500.0;
        for at in (0..500).map(|index| f64::from(index) * ds) {
            assert!(apart(path.at(at), path.at(at + ds)) <= ds + 1e-12);
        }
    });

    // Points on the way do not make the arc smaller.
    let [sparse, dense] = [10, 1].map(|gap| {
        let across = (0..10).step_by(gap).map(|x| [f64::from(x), 0.0]);
        Path::rounded(across.chain((0..=10).step_by(gap).map(|y| [10.0, f64::from(y)])), 1.0)
            .unwrap()
    });
    assert_eq!((sparse.length(), sparse.distances()[1]), (dense.length(), dense.distances()[10]));
    for off in [0.0, 1e-12, 1e-4] {
        let road = Path::rounded([[0.0, 0.0], [20.0, 0.0], [20.0, off], [40.0, 0.0]], 0.5).unwrap();
        near!(Drive::new(road, limits(6.0, 2.0, NO_JERK)).duration().get(), 40.0 / 6.0 + 3.0, 1e-6);
    }
    assert!(Path::rounded([0.0, 1.0], -1.0).is_err());
}

#[test]
fn a_drive_that_is_rerouted_on_every_frame_turns_within_its_limits() {
    let goals = prop::array::uniform2(-40.0..40.0);
    for_all(16, (goals, 0.5..6.0), |([x, y], start)| {
        let road = Path::polyline([[0.0, 0.0], [90.0, 0.0]]).unwrap();
        let mut van = Drive::new(road, Limits::new(6.0, 2.0).unwrap());
        van.step(start);
        let mut once = van.clone();
        once.reroute([[x, y]], 1.0).unwrap();
        let mut time = 0.0;
        while !van.arrived() || time < 3.0 {
            // The goal creeps for a while, so that each call is for another route.
            let (goal, before) = ([x, y + 0.01 * f64::max(2.0 - time, 0.0)], van.velocity());
            van.reroute([goal], 1.0).unwrap();
            near!(van.velocity()[0], before[0], 1e-6);
            near!(van.velocity()[1], before[1], 1e-6);
            van.step(0.1);
            time += 0.1;
            let change = (van.velocity()[0] - before[0]).hypot(van.velocity()[1] - before[1]);
            assert!(van.speed() <= 6.0 + 1e-9 && change <= 0.2 * (1.0 + 1e-3), "{change}");
            assert!(
                time < f64::max(1.1 * once.duration().get() + 0.3, 3.2),
                "still at {:?}",
                van.value()
            );
        }
        assert_eq!(van.value(), [x, y]);
    });
}
