//! A value as a person writes it: a number, a list of as many as its type has, a colour, or a name that the
//! game gives a value for.

use alloc::vec::Vec;
use core::f64::consts::TAU;

use serde::de::DeserializeOwned;

use super::node::Node;
use crate::base::error::Error;
use crate::base::math::floor;
use crate::value::{Animatable, NumberSource, checked};

/// The numbers that a name stands for; `None` if they cannot be known yet.
pub(super) type LookUp<'a> = &'a dyn Fn(&str) -> Result<Option<Vec<f64>>, Error>;

/// The numbers of one value, in order. Brackets inside it only group them.
#[derive(Default)]
pub(super) struct Numbers {
    numbers: Vec<Node>,
    /// Red, green, blue and alpha, if the value is a colour. `numbers` then has those that were written.
    colour: Option<[u8; 4]>,
    /// The indices of the bare numbers that stand in brackets of their own.
    bracketed: Vec<usize>,
    /// Whether it holds a name whose numbers are not known.
    is_open: bool,
    /// How many a type has asked for. It is given zeros beyond the end.
    taken: usize,
    /// The error for the first number that did not fit its part of the type.
    misfit: Option<Error>,
}

/// A number, with an angle's unit if it has one.
fn from_text(text: &str) -> Option<f64> {
    let text = text.trim().to_ascii_lowercase();
    let number = |digits: &str| digits.trim_end().parse::<f64>().ok();
    let with = |unit: &str| text.strip_suffix(unit).and_then(number);
    let degrees = with("deg").or_else(|| with("°")).map(f64::to_radians);
    degrees
        .or_else(|| with("turn").map(|turns| turns * TAU))
        .or_else(|| with("rad"))
        .or_else(|| number(&text))
}

/// The three or four channels of `ff8800`, `ff880080`, `f80` or `f808`.
fn channels(hex: &str) -> Option<Vec<u8>> {
    let digits: Vec<u8> = hex
        .chars()
        .take(9)
        .map(|c| c.to_digit(16).map(|digit| digit as u8))
        .collect::<Option<_>>()?;
    match digits.len() {
        3 | 4 => Some(digits.iter().map(|digit| 17 * digit).collect()),
        6 | 8 => Some(digits.chunks(2).map(|pair| 16 * pair[0] + pair[1]).collect()),
        _ => None,
    }
}

impl Numbers {
    pub(super) fn of(node: &Node, look_up: LookUp<'_>) -> Result<Self, Error> {
        let mut numbers = Self::default();
        let Some(hex) = text_after('#', node) else {
            return numbers.gather(node, look_up).map(|()| numbers);
        };
        let channels = channels(hex)
            .ok_or_else(|| node.unexpected("a colour of 3, 4, 6 or 8 hexadecimal digits"))?;
        numbers.colour =
            Some([0, 1, 2, 3].map(|index| channels.get(index).copied().unwrap_or(u8::MAX)));
        numbers.numbers.resize(channels.len(), Node::Nothing);
        Ok(numbers)
    }

    fn gather(&mut self, node: &Node, look_up: LookUp<'_>) -> Result<(), Error> {
        if let Some(name) = text_after('$', node) {
            let given = look_up(name.trim())?;
            self.is_open |= given.is_none();
            return given
                .into_iter()
                .flatten()
                .try_for_each(|number| self.gather(&Node::Number(number), look_up));
        }
        let number = match node {
            Node::List(items) if !items.is_empty() => {
                if let [Node::Whole(_) | Node::Number(_)] = items[..] {
                    self.bracketed.push(self.numbers.len());
                }
                return items.iter().try_for_each(|item| self.gather(item, look_up));
            }
            Node::Text(text) => from_text(text).map(Node::Number),
            _ => Some(node.clone()),
        };
        self.numbers.push(match number {
            // So that `2.0` does for an integer too.
            Some(Node::Number(x)) if floor(x) == x && x.abs() < 1e15 => Node::Whole(x as i128),
            Some(number @ (Node::Whole(_) | Node::Number(_))) => number,
            _ => return Err(node.unexpected(EXPECTED)),
        });
        Ok(())
    }

    /// How many numbers the value has, unless that depends on its type or on the game.
    pub(super) fn count(&self) -> Option<usize> {
        (!self.is_open && self.colour.is_none()).then_some(self.numbers.len())
    }

    /// How many numbers were written, or are known.
    pub(super) fn written(&self) -> usize {
        self.numbers.len()
    }

    /// The value that the first of them make, with zeros for any that are missing.
    pub(super) fn padded<T: Animatable>(&mut self) -> Result<T, Error> {
        let value = T::take_numbers(self);
        self.misfit.clone().map_or_else(|| checked("the value", value), Err)
    }

    /// The value that all of them make. A colour with no alpha is opaque.
    pub(super) fn exactly<T: Animatable>(mut self) -> Result<T, Error> {
        let value = self.padded();
        let (found, needed) = (self.written(), self.taken);
        let fits = found == needed || self.colour.is_some() && needed == 4;
        if fits || self.misfit.is_some() || value.is_err() && found > needed {
            return value;
        }
        Err(Error::message(format_args!(
            "found {}, but the type that the program asks for has {needed}",
            Count(found)
        )))
    }
}

/// How many numbers, for a message.
pub(super) struct Count(pub(super) usize);

impl core::fmt::Display for Count {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(f, "{} number{}", self.0, if self.0 == 1 { "" } else { "s" })
    }
}

const EXPECTED: &str = "a number, an angle such as `90deg`, a name such as `$door` for a value that the game gives, \
    a list of those, or a colour such as `#ff8800`";

fn text_after(mark: char, node: &Node) -> Option<&str> {
    if let Node::Text(text) = node { text.trim().strip_prefix(mark) } else { None }
}

impl NumberSource for Numbers {
    fn take<N: DeserializeOwned + Default>(&mut self) -> N {
        let number = match self.colour.and_then(|channels| channels.get(self.taken).copied()) {
            // A float takes a channel from 0 to 1, and an integer from 0 to 255.
            Some(byte) => Node::Number(f64::from(byte) / 255.0)
                .read()
                .or_else(|_| Node::Whole(byte.into()).read()),
            None => self.numbers.get(self.taken).map_or(Ok(N::default()), Node::read),
        };
        self.taken += 1;
        number.map_err(|error| self.misfit.get_or_insert(error)).unwrap_or_default()
    }

    /// RON drops the name of `Deg(90)`, which leaves a list of one.
    fn take_angle(&mut self) -> f64 {
        if self.bracketed.contains(&self.taken) {
            let message = "found an angle in brackets, such as `Deg(90)`, whose unit cannot be read; write `\"90deg\"`, or a bare number of radians";
            self.misfit.get_or_insert(Error::message(message));
        }
        self.take()
    }

    fn colour(&self) -> Option<[f32; 4]> {
        self.colour.map(|channels| channels.map(|byte| f32::from(byte) / 255.0))
    }
}
