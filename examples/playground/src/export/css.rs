//! A move as a CSS transition, or where none can make it, as an animation.

use portamento::Transition;

use super::traced::{TOLERANCE, Traced};
use crate::Failure;
use crate::choice::Choice;
use crate::trip::Trip;

pub(super) fn rule(choice: &Choice, trip: &Trip) -> Result<String, Failure> {
    if !trip.is_plain() {
        let Traced { duration, curve, ends } = Traced::of(choice, trip)?;
        return Ok(animation(duration, &curve, ends));
    }
    let timed = match choice {
        Choice::Tween { duration, curve } => Some(Transition::try_new(*duration, curve.parse()?)?),
        Choice::Transition { text } => Some(text.parse()?),
        _ => None,
    };
    let ((duration, curve), delay) =
        match timed.as_ref().and_then(|it| Some((it.duration()?, it.ease()?, it.delay()))) {
            Some((duration, curve, delay)) => ((duration.get(), curve.to_css(TOLERANCE)?), delay),
            None => (Traced::of(choice, trip).map(|it| (it.duration, it.curve))?, 0.0),
        };
    if trip.first_place(choice)? != trip.from {
        return Ok(animation(duration, &curve, [trip.from, trip.to]));
    }
    let delay = if delay == 0.0 { String::new() } else { format!(" {delay}s") };
    Ok(format!("transition: translate {duration}s {curve}{delay};"))
}

fn animation(duration: f64, curve: &str, [from, to]: [f64; 2]) -> String {
    format!(
        ".ball {{ animation: move {duration}s {curve} both; }}\n\
         @keyframes move {{ from {{ translate: {from}px; }} to {{ translate: {to}px; }} }}"
    )
}
