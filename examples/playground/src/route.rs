//! A path that the user has drawn, and the drive along it.

use portamento::Drive;
use portamento::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::Failure;
use crate::export::rust::program;

const SAMPLES: u32 = 800;
const MOST_POINTS: usize = 40;

/// The width and the height of the field.
const SIZE: [f64; 2] = [100.0, 60.0];

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    Smooth,
    Rounded,
    Straight,
}

#[derive(Debug, PartialEq, Deserialize, Serialize)]
pub struct Route {
    pub points: Vec<[f64; 2]>,
    pub shape: Shape,
    /// How far a rounded path may pass from a corner.
    pub cut: f64,
    pub closed: bool,
    pub speed: f64,
    pub acceleration: f64,
    pub braking: f64,
}

impl Route {
    fn drive(&self) -> Result<Drive<[f64; 2]>, Failure> {
        let is_inside = |point: &[f64; 2]| {
            point.iter().zip(SIZE).all(|(part, most)| (0.0..=most).contains(part))
        };
        if !(2..=MOST_POINTS).contains(&self.points.len()) || !self.points.iter().all(is_inside) {
            let [width, height] = SIZE;
            return Err(format!(
                "a path here has 2 to {MOST_POINTS} points, in a field of {width} by {height}"
            )
            .into());
        }
        let points = self.points.iter().copied();
        let path = match self.shape {
            Shape::Smooth => Path::smooth(points)?,
            Shape::Rounded => Path::rounded(points, self.cut)?,
            Shape::Straight => Path::polyline(points)?,
        };
        let limits = Limits::new(self.speed, self.acceleration)?.with_braking(self.braking)?;
        Ok(if self.closed {
            Drive::try_new(path.closed(), limits)?.lapping()?
        } else {
            Drive::try_new(path, limits)?
        })
    }

    /// Its place and its speed at even times, and the rest that the page shows.
    pub fn plan(&self) -> Result<Value, Failure> {
        let mut drive = self.drive()?;
        let duration = drive.duration().get();
        let samples = Vec::from_iter((0..=SAMPLES).map(|index| {
            drive.seek(duration * (f64::from(index) / f64::from(SAMPLES)));
            let [x, y] = drive.value();
            [x, y, drive.speed()]
        }));
        Ok(
            json!({ "route": self, "duration": duration, "length": drive.path().length(), "samples": samples, "rust": self.rust() }),
        )
    }

    fn rust(&self) -> String {
        let Self { points, cut, speed, acceleration, braking, .. } = self;
        let path = match self.shape {
            Shape::Smooth => "smooth(points)".into(),
            Shape::Rounded => format!("rounded(points, {cut:?})"),
            Shape::Straight => "polyline(points)".into(),
        };
        let (closed, lapping) = if self.closed { (".closed()", ".lapping()?") } else { ("", "") };
        let brakes = if braking == acceleration {
            String::new()
        } else {
            format!(".with_braking({braking:?})?")
        };
        let lines = [
            format!("let points = {points:?};"),
            format!("let path = Path::{path}?{closed};"),
            format!("let limits = Limits::new({speed:?}, {acceleration:?})?{brakes};"),
            format!("let mut motion = portamento::Drive::new(path, limits){lapping};"),
        ];
        program("portamento::Error", &lines, "println!(\"{:?}\", motion.step(1.0 / 60.0));")
    }
}
