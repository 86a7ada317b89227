//! Telling a scene file's format, and the line of its fault.

use portamento::Scene;
use serde::Serialize;

/// Why a text is no scene.
#[derive(Serialize)]
pub struct Fault {
    pub message: String,
    /// Counted from 1.
    pub line: Option<usize>,
}

/// The scene, and the name of the crate that has read it.
pub fn read(text: &str) -> Result<(Scene, &'static str), Fault> {
    let fault = |format: &str, line: Option<usize>, message: &dyn ToString| {
        let place = line.map_or(String::new(), |line| format!(", line {line}"));
        Fault { message: format!("{format}{place}: {}", message.to_string().trim()), line }
    };
    // A reader notices an open quote only on a later line.
    let bracketed_fault = |format: &str, line: Option<usize>, message: &dyn ToString| match text
        .lines()
        .take(line.unwrap_or(0))
        .position(has_open_quote)
    {
        Some(index) => fault(format, Some(index + 1), &"a quote is not closed"),
        None => fault(format, line, message),
    };
    let line_at =
        |offset: usize| 1 + text.as_bytes()[..offset].iter().filter(|&&byte| byte == b'\n').count();
    let start = past_comments(text);
    let after_name = match start.strip_prefix('"') {
        Some(quoted) => quoted.split_once('"').map_or("", |(_, rest)| rest),
        None => start.trim_start_matches(|it: char| it.is_alphanumeric() || it == '_'),
    };
    if after_name.trim_start().starts_with(':') {
        let (format, bracket) = if start.starts_with('"') { ("JSON", '{') } else { ("RON", '(') };
        let message = format!("a `{bracket}` is missing before the first field");
        Err(fault(format, Some(line_at(text.len() - start.len())), &message))
    } else if start.starts_with('{') {
        serde_json::from_str(text).map(|scene| (scene, "serde_json")).map_err(|error| {
            let message = error
                .to_string()
                .replace(&format!(" at line {} column {}", error.line(), error.column()), "");
            bracketed_fault("JSON", Some(error.line()).filter(|&line| line > 0), &message)
        })
    } else if after_name.trim_start().starts_with('(') {
        let scene = ron::from_str(text)
            .map_err(|error| bracketed_fault("RON", Some(error.span.end.line), &error.code))?;
        Ok((scene, "ron"))
    } else {
        let scene = toml::from_str(text).map_err(|error| {
            fault("TOML", error.span().map(|span| line_at(span.start)), &error.message())
        })?;
        Ok((scene, "toml"))
    }
}

fn has_open_quote(line: &str) -> bool {
    let line = line.replace(r"\\", "").replace(r#"\""#, "");
    // Of the pieces between quotes, every other one is outside them, and can start a comment.
    let pieces = Vec::from_iter(line.split('"'));
    pieces.len() % 2 == 0
        && !pieces.iter().step_by(2).any(|it| it.contains("//") || it.contains("/*"))
}

/// The text with a `duration` that has no end.
pub fn made_endless(text: &str, format: &str) -> Option<String> {
    let (bracket, field) = match format {
        "ron" => ('(', r#"duration: "inf", "#),
        "serde_json" => ('{', r#""duration": "inf", "#),
        _ => return Some(format!("duration = \"inf\"\n{text}")),
    };
    let start = past_comments(text);
    let (head, rest) = text.split_at(text.len() - start.len() + start.find(bracket)? + 1);
    Some(format!("{head}{field}{rest}"))
}

/// What follows the spaces and the comments at the start, in any of the formats.
fn past_comments(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        let end = if text.starts_with("/*") {
            "*/"
        } else if text.starts_with("//") || text.starts_with('#') {
            "\n"
        } else {
            return text;
        };
        text = text.split_once(end).map_or("", |(_, rest)| rest);
    }
}
