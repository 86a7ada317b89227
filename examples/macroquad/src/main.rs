//! Four motions chase the pointer. Space switches between 60 frames a second and a stuttering 7.
//!
//! The chase runs twice. One copy takes a single step a frame, however long, and leaves dots. The
//! other never takes more than a sixtieth of a second, and leaves lines. The dots stay on the lines.

mod chase;
mod draw;

use std::{thread, time::Duration};

use chase::Chase;
use draw::Trail;
use macroquad::prelude::*;

/// The lengths of seven uneven frames that fill a second, in sixtieths.
const STUTTER: [u8; 7] = [7, 12, 4, 9, 15, 5, 8];

fn window() -> Conf {
    Conf {
        window_title: "portamento".into(),
        window_width: 640,
        window_height: 440,
        sample_count: 4,
        ..Conf::default()
    }
}

#[macroquad::main(window)]
async fn main() {
    let mut shown = Chase::new().expect("the parameters are in range");
    let mut steady = shown.clone();
    let (mut dots, mut lines) = (Trail::default(), Trail::default());
    let (mut stutter, mut widest_gap) = (false, 0.0_f32);
    let mut before = get_time();

    for sixtieths in STUTTER.into_iter().cycle() {
        stutter ^= is_key_pressed(KeyCode::Space);
        if mouse_delta_position() != Vec2::ZERO {
            shown.aim(mouse_position().into(), 3.0);
            steady.aim(mouse_position().into(), 3.0);
        }

        let due = before + f64::from(if stutter { sixtieths } else { 1 }) / 60.0;
        thread::sleep(Duration::from_secs_f64((due - get_time()).max(0.0)));
        let dt = get_time() - before;
        before += dt;

        shown.advance(dt);
        dots.push(dt, shown.places());

        let steps = (dt * 60.0).ceil();
        for _ in 0..steps as u32 {
            steady.advance(dt / steps);
            lines.push(dt / steps, steady.places());
        }
        widest_gap = widest_gap.max(shown.gap(&steady));

        draw::scene(&shown, &dots, &lines);
        draw::captions(stutter, dots.rate(), widest_gap);
        next_frame().await;
    }
}
