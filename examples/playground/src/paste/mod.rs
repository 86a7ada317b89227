//! Telling what pasted text is. It can be anything that the page exports.

mod clip;
mod css;
mod rust;

use std::f64::consts::TAU;

use portamento::{Ease, Transition};
use serde::Serialize;

use crate::Failure;
use crate::choice::Choice;
use crate::route::Route;
use crate::trip::{Trip, rounded};

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Pasted {
    Curve(String),
    Motion(Choice, Trip),
    Scene(String),
    Route(Route),
}

pub fn read(text: &str) -> Result<Pasted, Failure> {
    let lower_words = words(&text.to_ascii_lowercase());
    let has_word = |word: &str| lower_words.iter().any(|it| it == word);
    if ["portamento::", "let "].iter().any(|sign| text.contains(sign)) && text.contains("::") {
        rust::read(text)
    } else if ["tracks", "cues", "labels"].into_iter().any(has_word) {
        Ok(Pasted::Scene(text.into()))
    } else if let Some(read) = css::read(text) {
        read
    } else if has_word("from") && text.trim_start().starts_with(['{', '(', '[']) {
        Ok(clip::read(text))
    } else {
        setting(&unwrapped(text.trim().trim_matches('"')))
    }
}

fn words(text: &str) -> Vec<String> {
    let words = text.split(|it: char| !it.is_alphanumeric() && it != '-');
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}

/// The setting within what a designer's tool shows: a link to cubic-bezier.com, a JSX attribute, SwiftUI's call, or fields with
/// no braces.
fn unwrapped(text: &str) -> String {
    let inside =
        |opening: &str, closing: char| text.split_once(opening)?.1.trim_end().strip_suffix(closing);
    let parts = Vec::from_iter(
        text.split([' ', '\t', '\r', '\n', ',', ':', ';']).filter(|it| !it.is_empty()),
    );
    let is_field = |pair: &[&str]| matches!(pair, [name, number] if name.chars().all(char::is_alphabetic) && number.parse::<f64>().is_ok());
    if let Some((_, numbers)) = text.split_once("cubic-bezier.com/#") {
        numbers.into()
    } else if let Some(object) = inside("={", '}') {
        object.into()
    } else if let Some(fields) = inside(".spring(", ')') {
        format!("{{{fields}}}")
    } else if parts.len() >= 4 && parts.chunks(2).all(is_field) {
        format!("{{{}}}", Vec::from_iter(parts.chunks(2).map(|pair| pair.join(": "))).join(", "))
    } else {
        text.into()
    }
}

fn setting(text: &str) -> Result<Pasted, Failure> {
    const EXAMPLES: &str = "Besides a curve, this takes `300ms ease-out`, a `transition:` declaration, or a spring such as \
        `{ stiffness: 170, damping: 26 }`.";
    match (text.parse::<Ease>(), text.parse::<Transition>()) {
        (Ok(curve), _) => Ok(Pasted::Curve(curve.to_string())),
        (_, Ok(transition)) => Ok(Pasted::Motion(choice(transition), Trip::default())),
        // The reader that came further is the one that was meant. An error in the values has no position.
        (Err(curve), Err(transition)) => {
            let [a, b] = [&curve, &transition].map(|error| error.position().unwrap_or(usize::MAX));
            Err(if b > a { transition.into() } else { format!("{curve}\n{EXAMPLES}").into() })
        }
    }
}

/// A spring whose duration and bounce are round numbers gets those as its sliders, and any other its stiffness and damping.
fn choice(transition: Transition) -> Choice {
    let as_spring =
        transition.spring_params().filter(|_| transition.delay() == 0.0).and_then(|spring| {
            let ratio = spring.damping_ratio();
            let exact = [
                TAU / spring.stiffness().sqrt(),
                if ratio <= 1.0 { 1.0 - ratio } else { 1.0 / ratio - 1.0 },
            ];
            let [duration, bounce] = exact.map(|number| rounded(number, 3));
            ((duration - exact[0]).hypot(bounce - exact[1]) < 1e-9)
                .then_some(Choice::Spring { duration, bounce })
        });
    as_spring.unwrap_or_else(|| Choice::Transition { text: transition.to_string() })
}
