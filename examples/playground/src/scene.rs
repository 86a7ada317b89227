//! The scene that is being played and scrubbed.

use std::cell::RefCell;

use portamento::prelude::*;
use portamento::{Playback, Scene, Track};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::Failure;
use crate::export::rust::program;
use crate::scene_text;

const SAMPLES: u32 = 300;

/// The most tracks, and the most labels and cues, that the page draws.
const MOST: usize = 200;

struct Loaded {
    play: Playback<Scene, String>,
    /// Each track's name, and its handle if it is a switch.
    tracks: Vec<(String, Option<Track<Value>>)>,
}

thread_local! {
    static LOADED: RefCell<Option<Loaded>> = const { RefCell::new(None) };
}

impl Loaded {
    /// Each track's numbers, or the text of a switch.
    fn at(&self, time: f64) -> Vec<Value> {
        let scene = self.play.inner();
        let value = |(name, switch): &(String, Option<Track<Value>>)| match switch {
            Some(track) => json!(scene.timeline().get_at(*track, time).to_string()),
            None => json!(scene.preview(name, time).unwrap_or_default()),
        };
        self.tracks.iter().map(value).collect()
    }
}

/// Reads a file, and goes on with it from the same position. After a fault, the scene before stays.
pub fn load(text: &str) -> Result<Value, Failure> {
    let text = text.trim_start_matches('\u{feff}');
    let (mut scene, format) = match scene_text::read(text) {
        Ok(read) => read,
        Err(fault) => return Ok(json!({ "fault": fault })),
    };
    // A clip with no end stops with its scene, so one that has only such clips would never move.
    let repeats = ["forever", "infinite"].iter().any(|word| text.to_lowercase().contains(word));
    let endless = scene_text::made_endless(text, format)
        .filter(|_| repeats && scene.duration() == Seconds::ZERO);
    let endless = endless.and_then(|text| Some((scene_text::read(&text).ok()?.0, text)));
    let (is_made_endless, text) =
        (endless.is_some(), endless.as_ref().map_or(text, |(_, text)| text));
    if let Some((longer, _)) = &endless {
        scene = longer.clone();
    }
    if scene.track_names().len().max(scene.play().cues().len() + scene.timeline().labels().len())
        > MOST
    {
        let message =
            format!("this page shows up to {MOST} tracks, and up to {MOST} labels and cues");
        return Ok(json!({ "fault": { "message": message } }));
    }
    let names = Vec::from_iter(scene.track_names().map(String::from));
    let tracks = Vec::from_iter(names.iter().map(|name| (name.clone(), scene.switch(name).ok())));
    let mut loaded = Loaded { play: scene.play().looping(), tracks };
    // Of a scene that has no end, or no length, ten seconds are shown, or enough for its labels and cues.
    let marks = scene
        .timeline()
        .labels()
        .map(|(_, time)| time)
        .chain(loaded.play.cues().map(|(time, _)| time));
    let shown = marks.fold(10.0, |end: f64, time| end.max(1.25 * time.get()).min(f64::MAX));
    let end = Some(scene.duration().get()).filter(|end| end.is_normal()).unwrap_or(shown);
    loaded.play.set_range(0.0, end);
    loaded.play.seek(
        LOADED.with_borrow(|old| old.as_ref().map_or(Seconds::ZERO, |old| old.play.position())),
    );

    let labels = scene.timeline().labels().map(|(name, time)| json!([time.get(), name]));
    let answer = json!({
        "end": end,
        "is_made_endless": is_made_endless,
        "is_cut_short": repeats && !is_made_endless && scene.duration() < Seconds::INFINITY,
        "names": names,
        "samples": Vec::from_iter((0..=SAMPLES).map(|i| loaded.at(end * (f64::from(i) / f64::from(SAMPLES))))),
        "labels": Vec::from_iter(labels),
        "cues": Vec::from_iter(loaded.play.cues().map(|(time, name)| json!([time.get(), name]))),
        "rust": rust(text.trim(), format, &loaded),
    });
    LOADED.set(Some(loaded));
    Ok(answer)
}

fn rust(text: &str, format: &str, loaded: &Loaded) -> String {
    let fence = "#".repeat(
        1 + text
            .split('"')
            .map(|part| part.len() - part.trim_start_matches('#').len())
            .max()
            .unwrap_or(0),
    );
    let mut lines = vec![format!("let text = r{fence}\"{}\"{fence};", text.replace('\r', ""))];
    let moving =
        loaded.tracks.iter().zip(loaded.at(0.0)).find_map(|((name, _), value)| {
            match value.as_array()?.len() {
                1 => Some((name, "f32".into())),
                count @ (2 | 3) => Some((name, format!("[f32; {count}]"))),
                _ => None,
            }
        });
    lines.push(format!(
        "let {}scene: portamento::Scene = {format}::from_str(text)?;",
        if moving.is_some() { "mut " } else { "" }
    ));
    lines.extend(
        moving
            .iter()
            .map(|(name, value)| format!("let track = scene.track::<{value}>({name:?})?;")),
    );
    lines.push("let mut motion = scene.play();".into());
    let shown = if moving.is_some() { "motion.get(track)" } else { "motion.position()" };
    let frame = format!(
        "motion.step(1.0 / 60.0);\n        println!(\"{{:?}} {{:?}}\", {shown}, Vec::from_iter(motion.passed()));"
    );
    program("Box<dyn std::error::Error>", &lines, &frame)
}

#[derive(Deserialize)]
pub struct Move {
    seek: Option<f64>,
    speed: f64,
    dt: f64,
}

impl Move {
    pub fn apply(&self) -> Result<Value, Failure> {
        LOADED.with_borrow_mut(|loaded| {
            let loaded = loaded.as_mut().ok_or("no scene is loaded")?;
            let play = &mut loaded.play;
            self.seek.inspect(|&time| play.seek(time));
            play.set_speed(self.speed);
            play.step(self.dt);
            // A very short loop can pass any number of cues in a frame.
            let (position, passed) =
                (play.position().get(), json!(Vec::from_iter(play.passed().take(MOST))));
            Ok(json!({ "position": position, "values": loaded.at(position), "passed": passed }))
        })
    }
}
