//! A move across the stage as Rust, as CSS, and as text for a file.

use portamento::prelude::*;
use portamento::{Error, Transition};
use serde::Serialize;

use crate::choice::{Choice, TOLERANCE, WAY};

/// How far CSS may be from the motion, as a part of the way.
const CSS_TOLERANCE: f64 = 0.002;

/// In seconds.
const LONGEST_CSS: f64 = 60.0;

#[derive(Serialize)]
pub struct Export {
    pub rust: String,
    pub css: String,
    pub file: String,
}

impl Export {
    pub fn of(choice: &Choice) -> Result<Self, Error> {
        choice.start(0.0, WAY, None)?;
        let css =
            css(choice).unwrap_or_else(|error| format!("/* CSS cannot hold this: {error} */"));
        Ok(Self { rust: rust(choice)?, css, file: file(choice)? })
    }
}

fn rust(choice: &Choice) -> Result<String, Error> {
    let (ends, near) = (format!("0.0, {WAY:?}"), format!(".with_tolerance({TOLERANCE})"));
    let motion = |expression: String| format!("let mut motion = {expression};");
    let lines = match choice {
        Choice::Tween { duration, curve } => {
            vec![motion(format!(
                "Tween::new({ends}, {duration:?}, {})",
                rust_curve(&curve.parse()?)
            ))]
        }
        Choice::Spring { duration, bounce } => vec![
            format!("let params = SpringParams::duration_bounce({duration:?}, {bounce:?})?;"),
            motion(format!("Spring::new({ends}, params){near}")),
        ],
        Choice::Smooth { half_life } => {
            vec![motion(format!("Smooth::half_life({ends}, {half_life:?}){near}"))]
        }
        Choice::LogFollower { energy } => {
            vec![motion(format!("LogFollower::new({ends}, {energy:?}){near}"))]
        }
        Choice::Translation { speed } => {
            vec![motion(format!("Translation::new({ends}, {speed:?})"))]
        }
        Choice::Glide { speed, acceleration, jerk } => {
            let jerk = if *jerk == 0.0 { String::new() } else { format!(".with_jerk({jerk:?})?") };
            vec![
                format!("let limits = Limits::new({speed:?}, {acceleration:?})?{jerk};"),
                motion(format!("Glide::new({ends}, limits)")),
            ]
        }
        Choice::Fling { friction } => {
            vec![motion(format!("Fling::new(0.0, {:?}, {friction:?}){near}", WAY * friction))]
        }
        Choice::Transition { text } => vec![
            format!("let transition = {:?}.parse()?;", text.parse::<Transition>()?.to_string()),
            motion(format!("portamento::Animated::new(0.0, transition){near}")),
            format!("motion.set_target({WAY:?});"),
        ],
    };
    Ok(program("portamento::Error", &lines, "println!(\"{}\", motion.step(1.0 / 60.0));"))
}

/// A whole program, whose `setup` makes a `motion`.
pub(crate) fn program(error: &str, setup: &[String], frame: &str) -> String {
    let setup = setup.join("\n    ");
    format!(
        "use portamento::prelude::*;

fn main() -> Result<(), {error}> {{
    {setup}
    while !motion.arrived() {{
        {frame}
    }}
    Ok(())
}}"
    )
}

/// A constant or a constructor where there is one, and else the curve's text.
fn rust_curve(curve: &Ease) -> String {
    let text = curve.to_string();
    let camel = |words: &str| {
        String::from_iter(words.split('-').map(|word| word[..1].to_uppercase() + &word[1..]))
    };
    match text.strip_suffix(')').and_then(|call| call.split_once('(')) {
        Some((name @ ("cubic-bezier" | "cruise" | "power" | "back" | "elastic"), numbers)) => {
            let float = |number: &str| {
                if number.contains(['.', 'e']) { number.into() } else { format!("{number}.0") }
            };
            format!(
                "Ease::{}({})?",
                name.replace('-', "_"),
                Vec::from_iter(numbers.split(", ").map(float)).join(", ")
            )
        }
        Some(_) => format!("{text:?}.parse::<Ease>()?"),
        None => match text.strip_prefix("ease-").and_then(|rest| rest.rsplit_once('-')) {
            Some((direction, family)) if family != "out" => {
                format!("Ease::{}{}", camel(family), camel(direction))
            }
            _ if text.starts_with("ease") => format!("Ease::Css{}", camel(&text)),
            _ => format!("Ease::{}", camel(&text)),
        },
    }
}

fn css(choice: &Choice) -> Result<String, crate::Failure> {
    let timed = match choice {
        Choice::Tween { duration, curve } => Some(Transition::try_new(*duration, curve.parse()?)?),
        Choice::Transition { text } => Some(text.parse()?),
        _ => None,
    };
    let (duration, curve, delay) =
        match timed.as_ref().and_then(|it| Some((it.duration()?, it.ease()?, it.delay()))) {
            Some((duration, curve, delay)) => (duration.get(), curve.to_css(CSS_TOLERANCE)?, delay),
            None => {
                let duration =
                    LONGEST_CSS - choice.start(0.0, WAY, None)?.advance(LONGEST_CSS.into()).get();
                if duration >= LONGEST_CSS {
                    return Err("it takes more than a minute".into());
                }
                let duration = (1000.0 * duration).ceil() / 1000.0;
                (duration, traced(choice, duration)?, 0.0)
            }
        };
    let delay = if delay == 0.0 { String::new() } else { format!(" {delay}s") };
    Ok(format!("transition: translate {duration}s {curve}{delay};"))
}

/// A `linear()` list that keeps only the samples that a straight line would miss.
fn traced(choice: &Choice, duration: f64) -> Result<String, Error> {
    const SAMPLES: usize = 1000;
    let mut motion = choice.start(0.0, WAY, None)?;
    let steps = (0..SAMPLES).map(|_| motion.step(duration / SAMPLES as f64) / WAY);
    let ys = Vec::from_iter([0.0].into_iter().chain(steps));
    let fits = |from: usize, to: usize| {
        let slope = (ys[to] - ys[from]) / (to - from) as f64;
        (from..to)
            .all(|i| (ys[from] + slope * (i - from) as f64 - ys[i]).abs() <= 0.9 * CSS_TOLERANCE)
    };
    let (mut list, mut from) = (String::from("linear(0"), 0);
    while let Some(miss) = (from + 2..=SAMPLES).find(|&to| !fits(from, to)) {
        from = miss - 1;
        list += &format!(", {:.4} {}%", ys[from], from as f64 / 10.0);
    }
    Ok(list + ", 1)")
}

/// A clip, or a transition's text.
fn file(choice: &Choice) -> Result<String, Error> {
    let (ends, near) =
        (format!(r#""from": 0, "to": {WAY}"#), format!(r#""tolerance": {TOLERANCE}"#));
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
            format!(r#""from": 0, "velocity": {}, "friction": {friction}, {near}"#, WAY * friction)
        }
        Choice::Transition { text } => return Ok(format!("\"{}\"", text.parse::<Transition>()?)),
    };
    Ok(format!("{{ {fields} }}"))
}
