//! A fountain of sparks in one pool, drawn as text. Each that lands is replaced by a new one.

use portamento::batch::Pool;
use portamento::prelude::*;

const WIDTH: usize = 61;
const HEIGHT: usize = 15;

/// Sends spark number `n` out from the middle, at the golden angle from the one before.
fn emit(sparks: &mut Pool<Tween<[f32; 2]>>, n: u32) {
    let (sin, cos) = (n as f32 * 2.399_963).sin_cos();
    sparks.insert([30.0, 7.0], [30.0 + 30.0 * cos, 7.0 + 7.0 * sin], 0.5 + (n % 97) as f32 / 97.0);
}

fn main() {
    let mut sparks = Pool::tweens(Ease::QuadOut);
    let mut emitted = 200;
    (0..emitted).for_each(|n| emit(&mut sparks, n));

    for _ in 0..180 {
        sparks.step(1.0 / 60.0);
        while let Some(spark) = sparks.next_arrival() {
            sparks.remove(spark);
            emit(&mut sparks, emitted);
            emitted += 1;
        }
    }

    let mut screen = [[' '; WIDTH]; HEIGHT];
    for [x, y] in sparks.values() {
        screen[y.round() as usize][x.round() as usize] = '*';
    }
    screen.iter().for_each(|line| println!("{}", String::from_iter(line)));
    println!("{} sparks in flight, {emitted} emitted in 3 s", sparks.len());
}
