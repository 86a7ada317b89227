//! How the chase looks.

use std::collections::VecDeque;

use macroquad::prelude::*;
use portamento::prelude::*;

use crate::chase::{Chase, NAMES};

const SKY: Color = Color::from_hex(0x12_16_24);
const HILLS: [Color; 2] = [Color::from_hex(0x18_1e_31), Color::from_hex(0x1f_27_3e)];
const BRIGHT: Color = Color::from_hex(0xee_f1_f8);
const DIM: Color = Color::from_hex(0x9a_a5_c0);
const COLOURS: [Color; 4] = [
    Color::from_hex(0xff_7a_70),
    Color::from_hex(0xff_cf_5c),
    Color::from_hex(0x5c_dc_b4),
    Color::from_hex(0x82_aa_ff),
];
const TRAIL_SECONDS: f64 = 3.3;

/// Where the chasers have been lately, and when.
#[derive(Default)]
pub struct Trail(VecDeque<(f64, [Vec2; 4])>);

impl Trail {
    pub fn push(&mut self, dt: f64, places: [Vec2; 4]) {
        let now = self.0.back().map_or(0.0, |(time, _)| time + dt);
        self.0.retain(|(time, _)| now - time < TRAIL_SECONDS);
        self.0.push_back((now, places));
    }

    /// How many entries a second it has had lately.
    pub fn rate(&self) -> f64 {
        let entries = self.0.len() - 1;
        entries as f64 / (self.0[entries].0 - self.0[0].0)
    }

    /// One chaser's places, in a colour that fades with age.
    fn of(&self, chaser: usize) -> impl Iterator<Item = (Vec2, Color)> {
        let now = self.0.back().map_or(0.0, |&(time, _)| time);
        self.0.iter().map(move |(time, places)| {
            let faded = ease::cubic_in((now - time) / TRAIL_SECONDS) as f32;
            (places[chaser], COLOURS[chaser].with_alpha(1.0 - faded))
        })
    }
}

pub fn scene(chase: &Chase, dots: &Trail, lines: &Trail) {
    clear_background(SKY);
    hills(0.4 * chase.pan.value() + 900.0, 230.0, HILLS[0]);
    hills(chase.pan.value(), 120.0, HILLS[1]);

    for (i, place) in chase.places().into_iter().enumerate() {
        for ((a, colour), (b, _)) in lines.of(i).zip(lines.of(i).skip(1)) {
            draw_line(a.x, a.y, b.x, b.y, 1.5, colour);
        }
        for (dot, colour) in dots.of(i) {
            draw_poly(dot.x, dot.y, 8, 3.0, 0.0, colour);
        }
        draw_circle(place.x, place.y, 11.0, SKY);
        draw_circle(place.x, place.y, 9.0, COLOURS[i]);
    }
    let target = chase.chasers[0].target();
    draw_poly_lines(target.x, target.y, 48, 14.0, 0.0, 2.0, BRIGHT);
}

fn hills(pan: f32, height: f32, colour: Color) {
    let floor = screen_height();
    let ridge = |x: f32| {
        let along = x + pan;
        vec2(x, floor - height + 36.0 * (along / 130.0).sin() + 14.0 * (along / 47.0).sin())
    };
    for x in (0..screen_width() as u32).step_by(10) {
        let (a, b) = (ridge(x as f32), ridge(x as f32 + 10.0));
        draw_triangle(a, b, b.with_y(floor), colour);
        draw_triangle(a, a.with_y(floor), b.with_y(floor), colour);
    }
}

pub fn captions(stutter: bool, rate: f64, widest_gap: f32) {
    let pace = if stutter { "Stuttering" } else { "Steady" };
    draw_text(format!("{pace}: {rate:.0} frames a second"), 20.0, 36.0, 32.0, BRIGHT);
    let key =
        format!("Dots: one a frame. Lines: a twin in fine steps. Widest gap: {widest_gap:.4} px");
    draw_text(key, 20.0, 58.0, 16.0, DIM);

    let (mut x, y) = (25.0, screen_height() - 20.0);
    for (name, colour) in NAMES.into_iter().zip(COLOURS) {
        draw_circle(x, y, 5.0, colour);
        x += 44.0 + draw_text(name, x + 12.0, y + 4.0, 16.0, colour).width;
    }
    draw_text("Space: 60 or 7", screen_width() - 120.0, y + 4.0, 16.0, DIM);
}
