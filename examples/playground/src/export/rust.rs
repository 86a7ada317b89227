//! A move as a whole program.

use portamento::{Ease, Error, Transition};

use crate::choice::{Choice, TOLERANCE, WAY, fling_velocity};
use crate::trip::Trip;

pub(super) fn motion(choice: &Choice, trip: &Trip) -> Result<String, Error> {
    let Trip { from, to, thrown, ref turns } = *trip;
    let (ends, near) = (format!("{from:?}, {to:?}"), format!(".with_tolerance({TOLERANCE})"));
    let push = thrown.map_or(String::new(), |velocity| format!(".with_velocity({velocity:?})"));
    let motion = |expression: String| format!("let mut motion = {expression};");
    let mut lines = match choice {
        Choice::Tween { duration, curve } => {
            vec![motion(format!(
                "Tween::new({ends}, {duration:?}, {})",
                rust_curve(&curve.parse()?)
            ))]
        }
        Choice::Spring { duration, bounce } => vec![
            format!("let params = SpringParams::duration_bounce({duration:?}, {bounce:?})?;"),
            motion(format!("Spring::new({ends}, params){near}{push}")),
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
                motion(format!("Glide::new({ends}, limits){push}")),
            ]
        }
        Choice::Fling { friction } => {
            let velocity = thrown.unwrap_or(fling_velocity(from, to, *friction));
            let bounds = thrown.map_or(String::new(), |_| {
                format!(".with_bounds(0.0, {WAY:?}, SpringParams::default())")
            });
            vec![motion(format!("Fling::new({from:?}, {velocity:?}, {friction:?}){near}{bounds}"))]
        }
        Choice::Transition { text } => {
            let start = match thrown {
                Some(velocity) => [
                    format!("let hand = Fling::new({from:?}, {velocity:?}, 0.0);"),
                    motion(format!(
                        "portamento::Animated::take_over(&hand, {to:?}, transition){near}"
                    )),
                ],
                None => [
                    motion(format!("portamento::Animated::new({from:?}, transition){near}")),
                    format!("motion.set_target({to:?});"),
                ],
            };
            [format!("let transition = {:?}.parse()?;", text.parse::<Transition>()?.to_string())]
                .into_iter()
                .chain(start)
                .collect()
        }
    };
    if !turns.is_empty() {
        lines.push(format!("let turns = {turns:?};"));
        let body = [
            "for (wait, target) in turns {",
            "    motion.step(wait);",
            "    motion.set_target(target);",
            "}",
        ];
        lines.extend(body.map(String::from));
    }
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
