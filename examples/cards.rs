//! A card game deals a hand. The player grabs one card in flight, and then skips the rest of the deal.

use portamento::prelude::*;
use portamento::{Script, Scripts, Transition};

const FLIGHT: Transition = Transition::const_new(0.4, Ease::CubicOut);
const HALF_FLIP: Transition = Transition::const_new(0.1, Ease::SineInOut);
const HAND: usize = 5;
const DISCARD_PILE: [f32; 2] = [-200.0, 0.0];

#[derive(Clone, Copy, Debug, PartialEq)]
struct Card {
    at: [f32; 2],
    /// From 1 down to 0 and back, as it turns over.
    width: f32,
    face_up: bool,
}

struct Table {
    cards: Vec<Card>,
    dealt: usize,
}

fn seat(card: usize) -> [f32; 2] {
    [80.0 * card as f32, 300.0]
}

fn fly(card: usize, to: [f32; 2]) -> Script<Table> {
    Script::to(move |table: &mut Table| Some(&mut table.cards.get_mut(card)?.at), to, FLIGHT)
}

fn flip(card: usize) -> Script<Table> {
    let narrow = |to| {
        Script::to(
            move |table: &mut Table| Some(&mut table.cards.get_mut(card)?.width),
            to,
            HALF_FLIP,
        )
    };
    narrow(0.0)
        .then(Script::call(move |table: &mut Table| table.cards[card].face_up = true))
        .then(narrow(1.0))
}

/// Plays the deal at this frame rate, and gives `watch` the time and the table on every frame.
fn play(frames_a_second: u32, mut watch: impl FnMut(f64, &Table)) -> Table {
    let deck = Card { at: [0.0; 2], width: 1.0, face_up: false };
    let mut table = Table { cards: vec![deck; HAND], dealt: 0 };

    // Each card is its own key, so that one can be redirected while the others fly on.
    let mut scripts = Scripts::new();
    for card in 0..HAND {
        let deal = fly(card, seat(card)).join(flip(card).delay(0.2));
        scripts.insert(
            card,
            deal.then(Script::call(|table: &mut Table| table.dealt += 1)).delay(0.25 * card as f64),
        );
    }

    let dt = 1.0 / f64::from(frames_a_second);
    let mut frame = 0;
    while !scripts.is_empty() {
        scripts.step(dt, &mut table);
        frame += 1;
        if 10 * frame == 4 * frames_a_second {
            // The redirect: this replaces the card's deal, and starts from where the card is.
            scripts.insert(1, fly(1, DISCARD_PILE));
        } else if 10 * frame == 6 * frames_a_second {
            // The skip: the cards that are still to be dealt land at once, face up and counted.
            (2..HAND).for_each(|card| _ = scripts.finish(&card, &mut table));
        }
        watch(f64::from(frame) * dt, &table);
    }
    table
}

fn main() {
    play(10, |time, table| {
        print!("{time:.1} s, {} dealt:", table.dealt);
        for Card { at: [x, y], face_up, .. } in &table.cards {
            print!("  {} {x:4.0},{y:3.0}", if *face_up { "up  " } else { "down" });
        }
        println!();
    });
}

#[test]
fn the_deal_ends_the_same_at_any_frame_rate() {
    for rate in [5, 10, 60, 1000] {
        let table = play(rate, |_, _| {});
        assert_eq!(table.dealt, HAND - 1);
        for (index, card) in table.cards.into_iter().enumerate() {
            let at = if index == 1 { DISCARD_PILE } else { seat(index) };
            assert_eq!(card, Card { at, width: 1.0, face_up: index != 1 }, "{rate}");
        }
    }
}
