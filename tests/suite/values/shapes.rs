use portamento::Composite;
use portamento::prelude::*;

use crate::support::near;

#[cfg(feature = "glam034")]
#[test]
fn smooth_rotations_keep_their_axis_through_a_key() {
    use glam034::{DQuat, DVec3};
    let turn =
        |x, y| DQuat::from_axis_angle(DVec3::new(x, y, 0.0).normalize(), 90_f64.to_radians());
    let points = [DQuat::IDENTITY, turn(1.0, 3.0), turn(3.0, 1.0) * turn(1.0, 3.0)];
    let mut keys = Keyframes::new([0.0, 1.0, 2.0].into_iter().zip(points)).unwrap().smooth();
    let [before, after] = [1.0 - 1e-6, 2e-6].map(|dt| (keys.step(dt), keys.velocity()).1);
    near!(before.distance(after), 0.0, 1e-4);
    assert!(after.length() > 0.5);

    let path = Path::smooth(points).unwrap();
    let headings: Vec<_> =
        (0..=2000).map(|i| path.heading(path.length() * f64::from(i) / 2000.0)).collect();
    headings.windows(2).for_each(|pair| near!(pair[0].distance(pair[1]), 0.0, 0.01));
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Zoom(f64);

impl Composite for Zoom {
    type Parts = f64;

    fn to_parts(self) -> f64 {
        self.0.ln()
    }

    fn from_parts(log: f64) -> Self {
        Self(log.exp())
    }
}

#[test]
fn a_composite_that_moves_its_logarithm_has_exact_ends() {
    let mut zoom =
        Tween::cosine((Zoom(3.0), Angle::degrees(0.0)), (Zoom(10.0), Angle::degrees(350.0)), 1.0);
    assert_eq!([zoom.value().0, zoom.step(1.0).0], [Zoom(3.0), Zoom(10.0)]);
    assert_eq!(Spring::new(Zoom(1.0), Zoom(10.0), SpringParams::default()).step(9.0), Zoom(10.0));
    assert_eq!(
        Keyframes::new([(0.0, Zoom(1.0)), (1.0, Zoom(10.0))]).unwrap().step(1.0),
        Zoom(10.0)
    );
}
