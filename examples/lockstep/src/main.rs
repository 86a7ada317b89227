//! Plays one fixed script of every scalar motion, and prints a hash of the results of each part.
//! The lines that start with `scalar` are the same on every target. It then checks `batch`.

mod combinators;
mod console;
mod curves;
mod motions;
mod tape;
mod vectors;

use mint::Quaternion;
use portamento::{Angle, Error};
use tape::{Dice, Tape};

#[derive(Clone, Copy, Debug)]
struct Sprite {
    at: [f32; 2],
    facing: Angle,
    alpha: u8,
}
portamento::animatable!(Sprite { at: [f32; 2], facing: Angle, alpha: u8 });

fn main() {
    console::show_panics();
    let mut tape = Tape::BLANK;
    script(&mut tape, &mut Dice::default()).expect("the script's numbers are in range");
}

fn script(tape: &mut Tape, dice: &mut Dice) -> Result<(), Error> {
    curves::play(tape, dice)?;
    motions::play(tape, dice, "f64", number)?;
    motions::play(tape, dice, "f32 near 1e6", |dice| (1e6 + number(dice)) as f32)?;
    motions::play(tape, dice, "i64", |dice| (3.0 * number(dice)) as i64)?;
    motions::play(tape, dice, "Angle", angle)?;
    motions::play(tape, dice, "[f64; 3]", |dice| [(); 3].map(|()| number(dice)))?;
    motions::play(tape, dice, "Quaternion<f64>", |dice| Quaternion::from(rotation(dice)))?;
    motions::play(tape, dice, "Quaternion<f32>", |dice| {
        Quaternion::from(rotation(dice).map(|x| x as f32))
    })?;
    motions::play(tape, dice, "a struct", |dice| Sprite {
        at: [number(dice) as f32, number(dice) as f32],
        facing: angle(dice),
        alpha: dice.between(0.0, 20.0) as u8,
    })?;
    combinators::play(tape, dice)?;
    vectors::check(dice)
}

fn number(dice: &mut Dice) -> f64 {
    dice.between(-10.0, 10.0)
}

fn angle(dice: &mut Dice) -> Angle {
    Angle::degrees(dice.between(-400.0, 400.0))
}

fn rotation(dice: &mut Dice) -> [f64; 4] {
    let parts = [(); 4].map(|()| number(dice));
    let length = parts.iter().map(|x| x * x).sum::<f64>().sqrt();
    parts.map(|x| x / length)
}
