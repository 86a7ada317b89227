//! Prints a `linear()` list. One that is too long to read back in comfort is printed as tightly as
//! CSS allows, which is never longer than the text that it was read from.

use alloc::format;
use alloc::string::{String, ToString};

use crate::base::error::{Error, Readable};
use crate::ease::formula::points::Points;
use crate::text::reader::{LIMIT, Reader};

/// What `in-out(reverse())` adds around a list.
const WRAPPERS: usize = 17;
/// Lists of up to this many stops are under the limit however they are printed.
const FEW: usize = LIMIT / 64;

/// Refuses a list whose text would be over the limit once it is reversed and folded.
pub(super) fn check_length(points: &Points) -> Result<(), Error> {
    let length = if points.stops.len() <= FEW { 0 } else { text(points).len() + WRAPPERS };
    if length <= LIMIT { Ok(()) } else { Err(Reader::too_long(length)) }
}

pub(super) fn text(points: &Points) -> String {
    let tight = points.stops.len() > FEW;
    let spell = |number: f64| if tight { shortest(number) } else { Readable(number).to_string() };
    let mut text = String::from("linear(");
    let mut rest = &points.stops[..];
    while let [stop, others @ ..] = rest {
        // Two stops of one output are written as one, unless that would leave the list only one.
        let twin = others.first().filter(|next| {
            next.y == stop.y && stop.percent.and(next.percent).is_some() && points.stops.len() > 2
        });
        text += &spell(stop.y);
        for percent in stop.percent.into_iter().chain(twin.and_then(|twin| twin.percent)) {
            text += &format!(" {}%", spell(percent));
        }
        rest = &others[usize::from(twin.is_some())..];
        text += match (rest.is_empty(), tight) {
            (true, _) => ")",
            (false, true) => ",",
            (false, false) => ", ",
        };
    }
    text
}

/// The shorter of `.025` and `25e-3`.
fn shortest(number: f64) -> String {
    let size = number.abs();
    let plain = size.to_string();
    let plain = plain.strip_prefix("0.").map_or_else(|| plain.clone(), |part| format!(".{part}"));
    let scientific = format!("{size:e}");
    let (digits, exponent) = scientific.split_once('e').unwrap_or_default();
    let (first, others) = digits.split_once('.').unwrap_or((digits, ""));
    let exponent = exponent.parse::<isize>().unwrap_or(0) - others.len() as isize;
    let scientific = format!("{first}{others}e{exponent}");
    let sign = if number < 0.0 { "-" } else { "" };
    format!("{sign}{}", if plain.len() <= scientific.len() { plain } else { scientific })
}
