//! Draws the tracks, labels and cues of a scene on one time axis.

use portamento::prelude::*;
use portamento::{Error, Scene};
use serde_json::Value;

use crate::chart::{self, COLUMNS};

const SAMPLES: u32 = 1024;

pub fn print(mut scene: Scene) -> Result<(), Error> {
    // Of a scene that has no end, or no length, the first ten seconds are shown.
    let end = Some(scene.duration().get()).filter(|end| end.is_normal()).unwrap_or(10.0);
    let times = || (0..=SAMPLES).map(|i| end * f64::from(i) / f64::from(SAMPLES));
    let mark = |time: f64, what: &str| {
        let column = ((time / end).min(1.0) * (COLUMNS - 1) as f64).round() as usize;
        println!("{time:8.2} │{}▲ {what}", " ".repeat(column));
    };

    for name in Vec::from_iter(scene.track_names().map(String::from)) {
        println!("{}", name.escape_debug());
        if let Some(rows) =
            times().map(|time| scene.preview(&name, time)).collect::<Option<Vec<Vec<f64>>>>()
        {
            let lines = (0..rows[0].len()).map(|axis| rows.iter().map(|row| row[axis]).collect());
            chart::print(&Vec::from_iter(lines), &format!("{end:.2} s"));
            continue;
        }
        let track = scene.switch::<Value>(&name)?;
        let mut changes =
            Vec::from_iter(times().map(|time| (time, scene.timeline().get_at(track, time))));
        changes.dedup_by(|later, earlier| later.1 == earlier.1);
        changes.iter().for_each(|(time, value)| mark(*time, &value.to_string()));
        println!();
    }
    println!("labels");
    scene
        .timeline()
        .labels()
        .for_each(|(name, time)| mark(time.get(), &name.escape_debug().to_string()));
    println!("\ncues");
    scene.play().cues().for_each(|(time, name)| mark(time.get(), &name.escape_debug().to_string()));
    Ok(())
}
