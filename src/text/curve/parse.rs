//! The grammar of a curve.

use super::names;
use crate::base::error::Error;
use crate::ease::curve::Ease;
use crate::ease::formula::steps::{Jump, Steps};
use crate::text::reader::{Dialect, Reader, Word};

/// How deep `reverse()` and `in-out()` may nest. Two levels say all that can be said.
const DEEPEST: u8 = 8;

#[inline]
pub(super) fn curve(reader: &mut Reader<'_>, depth: u8) -> Result<Ease, Error> {
    let word = reader.word()?;
    if !reader.open()? {
        return names::keyword(word)?.ok_or_else(|| unknown(reader, word));
    }
    let typed = |name: &str| word.dialect == Dialect::Typed && word.is(&[name]);
    // GSAP reads these as "out". It has no `reverse()` or `in-out()`, so inside those they are Penner's "in".
    let may_be_gsap = (typed("back") || typed("elastic")) && depth == 0 && !reader.may_be_stored;
    let built = if word.is(&["linear"]) {
        return points(reader);
    } else if word.is(&["steps"]) {
        let (count, jump) = steps(reader)?;
        Ease::steps(count, jump)
    } else if word.is(&["cubic-bezier"]) {
        let [x1, y1, x2, y2] = numbers(reader)?;
        Ease::cubic_bezier(x1, y1, x2, y2)
    } else if typed("cruise") {
        let [ramp_in, ramp_out] = numbers(reader)?;
        Ease::cruise(ramp_in, ramp_out)
    } else if typed("power") {
        let [exponent] = numbers(reader)?;
        Ease::power(exponent)
    } else if typed("back") {
        let [overshoot] = numbers(reader)?;
        Ease::back(overshoot)
    } else if typed("elastic") || typed("ease-in-elastic") {
        let [amplitude, period] = numbers(reader)?;
        Ease::elastic(amplitude, period)
    } else if typed("damped") {
        let [stiffness, damping, velocity] = numbers(reader)?;
        Ease::damped(stiffness, damping, velocity)
    } else if let Some(direction) = names::direction_of("back", word) {
        let [overshoot] = numbers(reader)?;
        Ease::back(overshoot).map(direction)
    } else if let Some(direction) = names::direction_of("elastic", word) {
        gsap_elastic(reader, word).map(|ease| ease.map(direction))?
    } else if typed("reverse") || typed("in-out") {
        if depth == DEEPEST {
            return Err(word.error("expected a plain curve, since curves nest only 8 deep"));
        }
        let inner = curve(reader, depth + 1)?;
        reader.close("expected `)`")?;
        Ok(if typed("reverse") { inner.reversed() } else { inner.in_out() })
    } else {
        return Err(unknown(reader, word));
    };
    let built = built.map_err(|error| error.at_byte(word.position))?;
    if may_be_gsap {
        return Err(word.error(match typed("back") {
            true => "that is ambiguous: Penner's is \"in\", and GSAP's \"out\"; write `back.in` or `back.out`",
            false => "that is ambiguous: Penner's is \"in\", and GSAP's \"out\"; write `elastic.in` or `elastic.out`",
        }));
    }
    Ok(built)
}

#[inline]
fn unknown(reader: &Reader<'_>, word: Word<'_>) -> Error {
    let expected = match word.dialect {
        Dialect::Css => {
            "expected `linear`, `ease`, `ease-in`, `ease-out`, `ease-in-out`, `step-start`, \
             `step-end`, `cubic-bezier(...)`, `steps(...)` or `linear(...)`"
        }
        Dialect::Typed => {
            "expected a curve, such as `cosine`, `acdc`, `ease-out`, `easeInOutQuad`, \
             `cruise(0.1, 0.3)` or `cubic-bezier(0.2, 0, 0, 1)`"
        }
    };
    reader.error_at(word.position, expected)
}

fn numbers<const N: usize>(reader: &mut Reader<'_>) -> Result<[f64; N], Error> {
    let mut values = [0.0; N];
    for (index, value) in values.iter_mut().enumerate() {
        if index > 0 && !reader.take(',')? {
            return Err(reader.unexpected("expected `,` and another number"));
        }
        *value = reader.plain_number()?.value;
    }
    reader.close("expected `)`")?;
    Ok(values)
}

/// The "in" form of GSAP's `elastic(amplitude, period)`, where the period is optional, and an
/// amplitude below 1 lengthens the period instead.
#[inline]
fn gsap_elastic(reader: &mut Reader<'_>, word: Word<'_>) -> Result<Result<Ease, Error>, Error> {
    let amplitude = reader.plain_number()?.value;
    let usual =
        if word.is(&["elastic-in-out"]) || word.is(&["elastic-ease-in-out"]) { 0.45 } else { 0.3 };
    let period = if reader.take(',')? { reader.plain_number()?.value } else { usual };
    reader.close("expected `)`")?;
    let (amplitude, period) = match amplitude {
        0.0..1.0 => (1.0, period / amplitude),
        _ => (amplitude, period),
    };
    Ok(Ease::elastic_out(amplitude, period).map(Ease::reversed))
}

#[inline]
fn steps(reader: &mut Reader<'_>) -> Result<(u32, Jump), Error> {
    let count = reader.plain_number()?;
    if !count.whole || count.value < 0.0 {
        return Err(reader.error_at(count.position, "expected a positive whole number of steps"));
    }
    let mut jump = Jump::End;
    if reader.take(',')? {
        let word = reader.word()?;
        let expected =
            "expected `jump-start`, `jump-end`, `jump-none`, `jump-both`, `start` or `end`";
        jump = names::jump(word).ok_or_else(|| reader.unexpected_at(word.position, expected))?;
    }
    reader.close("expected `)`, or `,` and one jump term")?;
    Ok(((count.value as u32).min(Steps::MOST), jump))
}

#[cfg(not(feature = "alloc"))]
#[inline]
fn points(reader: &mut Reader<'_>) -> Result<Ease, Error> {
    Err(reader.unexpected("`linear()` lists are not supported without the `alloc` feature"))
}

#[cfg(feature = "alloc")]
#[inline]
fn points(reader: &mut Reader<'_>) -> Result<Ease, Error> {
    use crate::ease::formula::Formula;
    use crate::ease::formula::points::{Points, Stop};

    let mut stops = alloc::vec::Vec::new();
    let (mut commas, mut spaced) = (0, false);
    loop {
        let (y, [first, second]) = stop(reader)?;
        stops.push(Stop { x: 0.0, y, percent: first });
        stops.extend(second.map(|_| Stop { x: 0.0, y, percent: second }));
        if !reader.take(',')? {
            break;
        }
        commas += 1;
        spaced |= reader.rest().starts_with([' ', '\u{a0}']);
    }
    if commas == 0 {
        return Err(reader.unexpected("expected `,` and a second stop"));
    }
    reader.close("expected `,` or `)`")?;
    // Any count of numbers is valid here, so only the spacing gives `linear(0, 0,5, 1)` away.
    if let (Dialect::Typed, true, Some(comma)) = (reader.dialect, spaced, reader.tight_comma) {
        let message = "that looks like a decimal comma; write 0.5 for one number, or 0, 5 for two";
        return Err(reader.error_at(comma, message));
    }
    let points = Points::new(stops);
    super::list::check_length(&points)?;
    Ok(Ease::of(Formula::Points(points)))
}

/// One number, with up to two percentages either before or after it.
#[cfg(feature = "alloc")]
#[inline]
fn stop(reader: &mut Reader<'_>) -> Result<(f64, [Option<f64>; 2]), Error> {
    let (mut y, mut percents, mut room) = (None, [None; 2], 2);
    while let Some(number) = reader.number()? {
        if number.percent && room > 0 {
            percents[2 - room] = Some(number.value);
            room -= 1;
        } else if !number.percent && y.is_none() {
            y = Some(number.value);
            room = if room == 2 { 2 } else { 0 };
        } else {
            let expected = "expected `,` or `)`: a stop is one number, with up to two percentages on one side of it";
            return Err(reader.unexpected_at(number.position, expected));
        }
    }
    Ok((y.ok_or_else(|| reader.unexpected("expected a number"))?, percents))
}
