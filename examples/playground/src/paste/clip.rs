//! Reading a clip.

use serde_json::{Map, Value, json};

use super::Pasted;
use crate::choice::{Choice, TOLERANCE};
use crate::trip::{Trip, rounded};

/// One that the sliders cannot hold, as when it repeats, is shown as a scene.
pub(super) fn read(text: &str) -> Pasted {
    let scene = || match text.contains("\"from\"") {
        true => format!("{{\"tracks\": {{\"clip\": {text}}}}}"),
        false => format!("(tracks: {{\"clip\": {text}}})"),
    };
    serde_json::from_str(text).ok().and_then(motion).unwrap_or_else(|| Pasted::Scene(scene()))
}

fn motion(mut fields: Map<String, Value>) -> Option<Pasted> {
    let mut number =
        |name: &str| fields.remove(name).map(|value| value.as_f64().ok_or(())).transpose();
    let [from, mut to, mut thrown, tolerance] = [
        number("from").ok()?,
        number("to").ok()?,
        number("velocity").ok()?,
        number("tolerance").ok()?,
    ];
    let kinds = [
        ("duration", "tween"),
        ("spring", "spring"),
        ("half_life", "smooth"),
        ("energy", "log_follower"),
        ("speed", "translation"),
        ("limits", "glide"),
        ("friction", "fling"),
    ];
    let (field, kind) = kinds.into_iter().find(|(field, _)| fields.contains_key(*field))?;
    if let Some(Value::Object(inner)) = fields.get(field).cloned() {
        fields.remove(field);
        fields.extend(inner);
    }
    if kind == "tween" {
        let curve = fields.remove("ease").unwrap_or(json!("linear"));
        fields.insert("curve".into(), curve);
    }
    fields.insert("kind".into(), json!(kind));
    let choice: Choice = serde_json::from_value(fields.into()).ok()?;
    if let Choice::Fling { friction } = choice {
        to = Some(rounded(from? + thrown.take()? / friction, 6));
    }
    let trip = Trip { from: from?, to: to?, thrown, turns: Vec::new() };
    let fits = trip.is_on_stage()
        && tolerance.is_none_or(|it| it == TOLERANCE)
        && (thrown.is_none() || choice.has_inertia());
    fits.then_some(Pasted::Motion(choice, trip))
}
