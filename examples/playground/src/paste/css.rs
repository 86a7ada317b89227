//! Reading declarations from a style sheet.

use portamento::{Ease, Transition};

use super::{Pasted, choice, setting, words};
use crate::Failure;
use crate::trip::Trip;

/// Those that are exported, the likelier first. Of a list, the entry for one of them is taken.
const MOVING: [&str; 2] = ["translate", "transform"];

/// A declaration's value can come without its name. It is known by one of these, so that no mistyped curve is taken for a property.
const COMMON_PROPERTIES: &str = "all transform translate scale rotate opacity color background background-color filter box-shadow width height top left";

/// The words of an `animation` that change nothing in its first play.
const PASSED_OVER: [&str; 6] =
    ["both", "forwards", "backwards", "infinite", "alternate", "running"];

/// `None` if the text is no CSS.
pub(super) fn read(text: &str) -> Option<Result<Pasted, Failure>> {
    let value = |part: &str| {
        ["transition", "animation"].iter().find_map(|name| value_of(text, &format!("{name}{part}")))
    };
    let first_word = words(&text.to_lowercase()).into_iter().next()?;
    let is_bare_value =
        COMMON_PROPERTIES.split(' ').any(|it| it == first_word) && !text.contains([':', '{']);
    let whole = value("").or(is_bare_value.then(|| text.into()));
    let parts = ["-duration", "-timing-function", "-delay"].map(value);
    if whole.is_some() || parts.iter().any(Option::is_some) {
        Some(declared(text, whole, parts, value("-property")))
    } else {
        let variable = value_of(text, &first_word).filter(|_| first_word.starts_with("--"))?;
        Some(setting(&variable))
    }
}

/// The value of a declaration. Spaces stand for all before it, so that an error counts characters as in the whole text.
fn value_of(text: &str, name: &str) -> Option<String> {
    let lower = text.to_ascii_lowercase();
    let mut found = lower.match_indices(name).map(|(start, _)| &text[start + name.len()..]);
    let rest = found.find_map(|rest| rest.trim_start().strip_prefix(':'))?;
    // In a script, a transition may be an object.
    let value = rest.split([';', '}']).next().filter(|value| !value.contains('{'))?;
    Some(" ".repeat(text.chars().count() - rest.chars().count()) + value)
}

/// The transition of a shorthand, of a duration, a curve and a delay by themselves, or of the one changed by the others.
fn declared(
    text: &str,
    whole: Option<String>,
    parts: [Option<String>; 3],
    properties: Option<String>,
) -> Result<Pasted, Failure> {
    let properties = entries(&properties.unwrap_or_default().to_lowercase());
    let index = MOVING.iter().find_map(|name| properties.iter().position(|it| it.trim() == *name));
    // As in a browser, a list that is too short starts again.
    let [duration, curve, delay] =
        parts.map(|list| entries(&list?).into_iter().cycle().nth(index.unwrap_or(0)));
    let transition =
        match (whole.map(|value| shorthand(&value)).transpose()?, duration, curve, delay) {
            (Some(whole), None, None, None) => whole,
            (None, None, Some(curve), None) => return setting(&curve),
            (None, None, ..) => return Err("a delay needs a `transition-duration` too".into()),
            (whole, duration, curve, delay) => {
                let whole = whole.unwrap_or(Transition::INSTANT);
                let old_curve = whole
                    .ease()
                    .map(Ease::to_string)
                    .or(whole.spring_params().map(|it| Transition::spring(it).to_string()));
                let old_duration = whole.duration().map(|time| format!("{}s", time.get()));
                let parts = [
                    duration.or(old_duration),
                    curve.or(old_curve),
                    delay.or(Some(format!("{}s", whole.delay()))),
                ];
                let joined =
                    Vec::from_iter(parts.iter().flatten().map(|part| part.trim())).join(" ");
                Transition::from_css(&joined, "translate")
                    .map_err(|error| format!("in `{joined}`, {error}"))?
            }
        };
    Ok(Pasted::Motion(choice(transition), keyframes(&text.to_lowercase()).unwrap_or_default()))
}

/// An animation's name stands where a property does. Of a list, the entry that moves is taken, or else the first.
fn shorthand(value: &str) -> Result<Transition, Failure> {
    let blanked = |word: &str| match PASSED_OVER.contains(&word.trim().to_lowercase().as_str()) {
        true => " ".repeat(word.len()),
        false => word.into(),
    };
    let value = String::from_iter(value.split_inclusive(char::is_whitespace).map(blanked));
    for property in MOVING.map(String::from).into_iter().chain(words(&value).into_iter().take(64)) {
        let transition = Transition::from_css(&value, &property)?;
        if transition != Transition::INSTANT {
            return Ok(transition);
        }
    }
    Err("nothing in that takes any time".into())
}

/// What lies between the commas of a list, but for those in brackets.
fn entries(list: &str) -> Vec<String> {
    let mut depth = 0;
    let is_between = |letter: char| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        letter == ',' && depth == 0
    };
    let list = list.rsplit_once('!').map_or(list, |(before_important, _)| before_important);
    list.split(is_between).map(String::from).collect()
}

/// The way of an animation as the page exports it.
fn keyframes(text: &str) -> Option<Trip> {
    let places = text.split_once("@keyframes")?.1.split("translate:").skip(1);
    let places = places
        .map(|rest| rest.split_once("px")?.0.trim().parse().ok())
        .collect::<Option<Vec<f64>>>()?;
    let [from, to] = places.try_into().ok()?;
    Some(Trip { from, to, ..Trip::default() }).filter(Trip::is_on_stage)
}
