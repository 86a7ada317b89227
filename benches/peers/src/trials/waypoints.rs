//! Ways to follow one route within a speed of 6 and an acceleration of 4.

use glam::DVec2;
use portamento::Drive;
use portamento::prelude::*;
use rsruckig::prelude::{InputParameter, Ruckig, ThrowErrorHandler, Trajectory};

use crate::bench::Bench;

const POINTS: [[f64; 2]; 6] =
    [[0.0, 0.0], [8.0, 1.0], [14.0, 5.0], [15.0, 12.0], [8.0, 15.0], [0.0, 13.0]];
const SPEED: f64 = 6.0;
const ACCELERATION: f64 = 4.0;

pub fn run(bench: &mut Bench) {
    bench.table("Through six waypoints.", "Way | Seconds | Greatest acceleration");
    let limits = Limits::new(SPEED, ACCELERATION).unwrap();
    let (smooth, rounded) = (Path::smooth(POINTS).unwrap(), Path::rounded(POINTS, 0.5).unwrap());
    row(bench, "`Drive`, on a smooth path through the points", Drive::new(smooth.clone(), limits));
    row(bench, "`Drive`, on a path that cuts each corner by 0.5", Drive::new(rounded, limits));
    let along = Glide::new(0.0, smooth.length(), limits).along(smooth);
    row(bench, "`Glide::along` the smooth path, which ignores bends", along);

    // It cannot be given the points between the ends, so each straight stretch is a plan of its own.
    let mut planner = Ruckig::<1, ThrowErrorHandler>::new(None, 0.01);
    let (mut input, mut trajectory) = (InputParameter::new(None), Trajectory::new(None));
    (input.max_velocity[0], input.max_acceleration[0], input.max_jerk[0]) =
        (SPEED, ACCELERATION, f64::INFINITY);
    let (mut seconds, mut greatest) = (0.0, 0.0_f64);
    for ends in POINTS.windows(2) {
        input.target_position[0] = DVec2::from(ends[0]).distance(ends[1].into());
        planner.calculate(&input, &mut trajectory).unwrap();
        seconds += trajectory.get_duration();
        greatest =
            trajectory.get_profiles()[0][0].a.iter().fold(greatest, |most, it| most.max(it.abs()));
    }
    bench.row(format!("`rsruckig`, which stops at each point | {seconds:.1} | {greatest:.1}"));
}

/// The acceleration is taken from the values alone.
fn row(bench: &mut Bench, way: &str, motion: impl Seek<Value = [f64; 2]>) {
    const STEP: f64 = 0.005;
    let seconds = motion.duration().get();
    let at = |tick: u32| DVec2::from(motion.sample(f64::from(tick) * STEP));
    let bends = (1..(seconds / STEP) as u32)
        .map(|tick| (at(tick + 1) - 2.0 * at(tick) + at(tick - 1)).length());
    bench.row(format!("{way} | {seconds:.1} | {:.1}", bends.fold(0.0, f64::max) / (STEP * STEP)));
}
