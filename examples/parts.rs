//! The parts of an assembly move and turn in 3-D, under a timer that stops when they have. The host is a CAD
//! program that only takes relative transforms, in world coordinates.

use std::collections::BTreeMap;
use std::f64::consts::{FRAC_PI_2, TAU};
use std::time::Instant;

use nalgebra::{Isometry3, UnitQuaternion, Vector3};
use portamento::Rotation;
use portamento::prelude::*;

/// The host's side: where each part is, in metres.
type Assembly = BTreeMap<&'static str, Isometry3<f64>>;

/// What one step does to a part: how far its origin moves, and its turn as an axis times an angle.
type Change = ([f64; 3], [f64; 3]);

fn assembly() -> Assembly {
    let parts = [("drawer", [0.0, 0.5, 0.2]), ("lid", [0.6, 0.0, 0.6]), ("screw", [0.3, 0.4, 0.9])];
    parts.map(|(name, [x, y, z])| (name, Isometry3::translation(x, y, z))).into()
}

/// Moves by `way` at 1 m/s, and meanwhile turns by `radians` about `axis` at half a turn a second.
fn move_and_turn(way: [f64; 3], axis: [f64; 3], radians: f64) -> Box<dyn Motion<Value = Change>> {
    let [unturned, turned] = [0.0, radians].map(|radians| Rotation::from_axis_angle(axis, radians));
    let turn = Translation::new(unturned, turned, TAU / 2.0);
    Box::new(Translation::new([0.0; 3], way, 1.0).join(turn).relative())
}

/// Backs a screw out along z. A `Rotation` would go the short way, which is nowhere; an `Angle` counts whole turns.
/// For more turns after these, chain with `then_from`, which goes on with that count.
fn unscrew(turns: u32, pitch: f64) -> Box<dyn Motion<Value = Change>> {
    let start = Angle::degrees(0.0);
    let turn = Translation::new(start, start.increasing(turns), 3.0 * TAU).relative();
    Box::new(turn.map(move |radians| ([0.0, 0.0, pitch * radians / TAU], [0.0, 0.0, radians])))
}

/// The host turns a part about the world's origin, so the transform must carry the part's own origin back from there.
/// With `way` alone as its translation, the lid would end over a metre off.
fn about_own_origin(pose: &Isometry3<f64>, (way, turn): Change) -> Isometry3<f64> {
    let (origin, turn) = (pose.translation.vector, UnitQuaternion::new(turn.into()));
    Isometry3::from_parts((origin + Vector3::from(way) - turn * origin).into(), turn)
}

/// `beat` waits for the host's timer, and tells the time since the last one.
fn take_apart(assembly: &mut Assembly, mut beat: impl FnMut() -> Seconds) {
    let mut actions = Actions::from_iter([
        ("drawer", move_and_turn([0.4, 0.0, 0.0], [0.0, 0.0, 1.0], 0.0)),
        ("lid", move_and_turn([0.0, 0.0, 0.3], [0.0, 1.0, 0.0], FRAC_PI_2)),
        ("screw", unscrew(3, 0.002)),
    ]);
    while !actions.is_empty() {
        actions.step(beat(), |name, change, _| {
            assembly.entry(name).and_modify(|pose| *pose = about_own_origin(pose, change) * *pose);
        });
    }
}

fn main() {
    let (mut assembly, start, mut heart) = (assembly(), Instant::now(), Heartbeat::new(0.05));
    take_apart(&mut assembly, || {
        std::thread::sleep(heart.period().into());
        heart.beat(start.elapsed())
    });
    heart.rest();
    for (name, pose) in assembly {
        let (origin, degrees) = (pose.translation.vector, pose.rotation.angle().to_degrees());
        println!("{name:6} is at {:.3?}, turned by {degrees:.0}°", origin.as_slice());
    }
}

#[test]
fn each_part_ends_where_it_was_sent_at_any_timer_period() {
    for period in [0.001, 0.05, 0.7, 9.0] {
        let mut assembly = assembly();
        take_apart(&mut assembly, || period.into());
        let ends = [([0.4, 0.5, 0.2], 0.0), ([0.6, 0.0, 0.9], FRAC_PI_2), ([0.3, 0.4, 0.906], 0.0)];
        for (pose, (origin, radians)) in assembly.values().zip(ends) {
            let due = Isometry3::new(origin.into(), Vector3::y() * radians);
            assert!((pose.to_matrix() - due.to_matrix()).norm() < 1e-12, "{pose}");
        }
    }
}
