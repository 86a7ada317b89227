//! A move as a clip in JSON, or as a transition's text.

use portamento::{Ease, Transition};

use super::traced::Traced;
use crate::Failure;
use crate::choice::{Choice, TOLERANCE, fling_velocity};
use crate::trip::Trip;

pub(super) fn clip(choice: &Choice, trip: &Trip) -> Result<String, Failure> {
    // A clip has no turns, and no bounds for a fling, so those moves are traced.
    let is_special =
        trip.thrown.is_some() && matches!(choice, Choice::Fling { .. } | Choice::Transition { .. });
    if is_special || !trip.turns.is_empty() {
        let Traced { duration, curve, ends: [from, to] } = Traced::of(choice, trip)?;
        return clip(&Choice::Tween { duration, curve }, &Trip { from, to, ..Trip::default() });
    }
    let Trip { from, to, thrown, .. } = *trip;
    let velocity = thrown.map_or(String::new(), |velocity| format!(r#", "velocity": {velocity}"#));
    let (ends, near) = (
        format!(r#""from": {from}, "to": {to}{velocity}"#),
        format!(r#""tolerance": {TOLERANCE}"#),
    );
    let fields = match choice {
        Choice::Tween { duration, curve } => {
            format!(r#"{ends}, "duration": {duration}, "ease": "{}""#, curve.parse::<Ease>()?)
        }
        Choice::Spring { duration, bounce } => {
            format!(r#"{ends}, "spring": {{ "duration": {duration}, "bounce": {bounce} }}, {near}"#)
        }
        Choice::Smooth { half_life } => format!(r#"{ends}, "half_life": {half_life}, {near}"#),
        Choice::LogFollower { energy } => format!(r#"{ends}, "energy": {energy}, {near}"#),
        Choice::Translation { speed } => format!(r#"{ends}, "speed": {speed}"#),
        Choice::Glide { speed, acceleration, jerk } => {
            let jerk = if *jerk == 0.0 { String::new() } else { format!(r#", "jerk": {jerk}"#) };
            format!(
                r#"{ends}, "limits": {{ "speed": {speed}, "acceleration": {acceleration}{jerk} }}"#
            )
        }
        Choice::Fling { friction } => {
            format!(
                r#""from": {from}, "velocity": {}, "friction": {friction}, {near}"#,
                fling_velocity(from, to, *friction)
            )
        }
        Choice::Transition { text } => return Ok(format!("\"{}\"", text.parse::<Transition>()?)),
    };
    Ok(format!("{{ {fields} }}"))
}
