//! Reading back the Rust that the page exports, also with other numbers in it, or after `rustfmt`.

use portamento::Ease;

use super::Pasted;
use crate::Failure;
use crate::choice::Choice;
use crate::route::{Route, Shape};
use crate::trip::{Trip, rounded};

pub(super) fn read(text: &str) -> Result<Pasted, Failure> {
    if let Some((fence, rest)) =
        text.split_once("let text = r").and_then(|(_, rest)| rest.split_once('"'))
    {
        let (scene, _) =
            rest.rsplit_once(&format!("\"{fence};")).ok_or("the scene's text has no end")?;
        return Ok(Pasted::Scene(scene.into()));
    }
    let pasted = if text.contains("Drive::new(") { route(text) } else { motion(text) };
    Ok(pasted.ok_or("this is not Rust as the page writes it; paste just the curve, the spring or the transition")?)
}

/// What follows `opening`, which has opened a bracket, up to the bracket that closes that.
fn inside<'a>(text: &'a str, opening: &str) -> Option<&'a str> {
    let (rest, mut depth) = (text.split_once(opening)?.1, 1);
    let end = rest.find(|letter: char| {
        depth += i32::from("([".contains(letter)) - i32::from(")]".contains(letter));
        depth == 0
    })?;
    Some(&rest[..end])
}

/// Every number of a list, however that is nested.
fn list(text: &str) -> Option<Vec<f64>> {
    let items =
        text.split([',', '(', ')', '[', ']']).map(str::trim).filter(|item| !item.is_empty());
    items.map(|item| item.parse().ok()).collect()
}

/// The first arguments of a call, or those after the last comma of its `opening`.
fn numbers<const N: usize>(text: &str, opening: &str) -> Option<[f64; N]> {
    let first = inside(text, opening)?.split(',').take(N).map(|item| item.trim().parse().ok());
    first.collect::<Option<Vec<f64>>>()?.try_into().ok()
}

fn quoted(text: &str) -> Option<&str> {
    text.split('"').nth(1)
}

fn motion(text: &str) -> Option<Pasted> {
    let one = |opening: &str| numbers(text, opening).map(|[number]| number);
    let mut thrown = one(".with_velocity(");
    let (choice, from, to) = if let Some([from, to, duration]) = numbers(text, "Tween::new(") {
        let code = inside(text, "Tween::new(")?.splitn(4, ',').nth(3)?;
        let name = || match code.trim().trim_start_matches("Ease::").trim_end_matches([',', '?']) {
            "CssEase" => "ease",
            "CssEaseIn" => "ease-in",
            "CssEaseOut" => "ease-out",
            "CssEaseInOut" => "ease-in-out",
            name => name,
        };
        let curve = quoted(code).unwrap_or_else(name).parse::<Ease>().ok()?.to_string();
        (Choice::Tween { duration, curve }, from, to)
    } else if let Some([from, to]) = numbers(text, "Spring::new(") {
        let [duration, bounce] = numbers(text, "duration_bounce(")?;
        (Choice::Spring { duration, bounce }, from, to)
    } else if let Some([from, to, half_life]) = numbers(text, "Smooth::half_life(") {
        (Choice::Smooth { half_life }, from, to)
    } else if let Some([from, to, energy]) = numbers(text, "LogFollower::new(") {
        (Choice::LogFollower { energy }, from, to)
    } else if let Some([from, to, speed]) = numbers(text, "Translation::new(") {
        (Choice::Translation { speed }, from, to)
    } else if let Some([from, to]) = numbers(text, "Glide::new(") {
        let [speed, acceleration] = numbers(text, "Limits::new(")?;
        (Choice::Glide { speed, acceleration, jerk: one(".with_jerk(").unwrap_or(0.0) }, from, to)
    } else if let Some([from, velocity, friction]) = numbers(text, "let mut motion = Fling::new(") {
        thrown = text.contains(".with_bounds(").then_some(velocity);
        (
            Choice::Fling { friction },
            from,
            if thrown.is_some() { from } else { rounded(from + velocity / friction, 6) },
        )
    } else {
        let choice = Choice::Transition { text: quoted(text)?.into() };
        let [from, velocity] = numbers(text, "let hand = Fling::new(")
            .or_else(|| Some([one("Animated::new(")?, f64::NAN]))?;
        thrown = Some(velocity).filter(|velocity| !velocity.is_nan());
        (choice, from, one("take_over(&hand,").or_else(|| one(".set_target("))?)
    };
    let turns = inside(text, "let turns = [").map_or(Some(Vec::new()), list)?;
    let turns = turns.as_chunks().0.iter().map(|&[wait, target]| (wait, target)).collect();
    Some(Pasted::Motion(choice, Trip { from, to, thrown, turns }))
}

fn route(text: &str) -> Option<Pasted> {
    let [speed, acceleration] = numbers(text, "Limits::new(")?;
    let cut = numbers(text, "Path::rounded(points,").map(|[cut]| cut);
    let straight_or_smooth =
        if text.contains("Path::polyline(") { Shape::Straight } else { Shape::Smooth };
    Some(Pasted::Route(Route {
        points: list(inside(text, "let points = [")?)?.as_chunks().0.into(),
        shape: cut.map_or(straight_or_smooth, |_| Shape::Rounded),
        cut: cut.unwrap_or(3.0),
        closed: text.contains(".closed()"),
        speed,
        acceleration,
        braking: numbers(text, ".with_braking(").map_or(acceleration, |[braking]| braking),
    }))
}
