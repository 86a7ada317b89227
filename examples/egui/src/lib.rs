//! A small egui screen: a button that shuffles a list, and a toast that says so. It takes its timing from
//! `tokens.json`, and asks for no frame while nothing moves.

mod motions;
mod scroll;
#[cfg(test)]
mod tests;

use egui::{Align2, Color32, FontId, Id, Painter, Rect, Sense, Ui, pos2, vec2};
use motions::Motions;
use portamento::Transition;
use portamento::prelude::*;
use scroll::Scroll;

const BUTTON: Rect = Rect::from_min_max(pos2(20.0, 20.0), pos2(180.0, 60.0));
const LIST: Rect = Rect::from_min_max(pos2(20.0, 80.0), pos2(340.0, 380.0));
const TOAST: Rect = Rect::from_min_max(pos2(20.0, 400.0), pos2(340.0, 440.0));
const ROW: f32 = 40.0;

#[derive(serde::Deserialize)]
struct Tokens {
    hover: Transition,
    press: Transition,
    enter: Transition,
    toast_leave: Transition,
    reorder: Transition,
    edge: SpringParams,
    stagger: Seconds,
}

/// Keep it in your app, and [`show`](Self::show) it on every frame.
pub struct Screen {
    tokens: Tokens,
    motions: Motions,
    scroll: Scroll,
    /// The items of the list, from the top.
    order: Vec<u8>,
    toast_entering: bool,
}

/// The animated numbers of one frame.
#[derive(Debug, Default)]
pub struct Shown {
    pub glow: f32,
    pub squeeze: f32,
    pub toast: f32,
    pub scroll: f32,
    /// For each item, in its first order: its distance from the top of the list, and its opacity.
    pub rows: Vec<(f32, f32)>,
}

impl Screen {
    /// A screen with the timing of a token file.
    ///
    /// # Errors
    ///
    /// If a token is missing or cannot be read.
    pub fn new(tokens: &str) -> serde_json::Result<Self> {
        let (tokens, order) = (serde_json::from_str(tokens)?, (0..20).collect());
        Ok(Self {
            tokens,
            motions: Motions::default(),
            scroll: Scroll::new(),
            order,
            toast_entering: false,
        })
    }

    /// Turns its transitions into cuts, or back.
    pub fn set_reduced_motion(&mut self, on: bool) {
        self.motions.reduced = on;
    }

    pub fn show(&mut self, ui: &mut Ui) -> Shown {
        let Self { tokens, motions, .. } = self;
        let button = ui.interact(BUTTON, Id::unique("button"), Sense::click());
        let glow = motions.animate(
            ui,
            button.id.with("glow"),
            [0.0, button.hovered().into()],
            &tokens.hover,
        );
        let pressed = button.is_pointer_button_down_on();
        let squeeze =
            motions.animate(ui, button.id.with("press"), [0.0, pressed.into()], &tokens.press);
        let colour = Color32::DARK_BLUE.lerp_to_gamma(Color32::BLUE, glow);
        card(ui.painter(), BUTTON.shrink(3.0 * squeeze), colour, 1.0, "Shuffle");
        if button.clicked() {
            self.order.rotate_left(1);
            self.toast_entering = true;
        }
        let (scroll, rows) = self.list(ui);
        Shown { glow, squeeze, toast: self.toast(ui), scroll, rows }
    }

    fn list(&mut self, ui: &Ui) -> (f32, Vec<(f32, f32)>) {
        let Self { tokens, motions, order, .. } = self;
        let view = ui.interact(LIST, Id::unique("list"), Sense::drag());
        let scroll =
            self.scroll.update(&view, ROW * order.len() as f32 - LIST.height(), tokens.edge);
        let mut rows = vec![(0.0, 0.0); order.len()];
        for (place, &item) in order.iter().enumerate() {
            let (id, top) = (view.id.with(item), ROW * place as f32);
            let enter = tokens.enter.clone().with_delay(tokens.stagger.get() * place as f64);
            let opacity = motions.animate(ui, id.with("opacity"), [0.0, 1.0], &enter);
            let y = motions.animate(ui, id, [top, top], &tokens.reorder);
            let rect = Rect::from_min_size(
                LIST.min + vec2(0.0, y - scroll),
                vec2(LIST.width(), ROW - 4.0),
            );
            card(&ui.painter_at(LIST), rect, Color32::DARK_GRAY, opacity, &format!("Item {item}"));
            rows[usize::from(item)] = (y, opacity);
        }
        (scroll, rows)
    }

    /// It fades in, and is then at once sent out again, by a transition that waits first.
    fn toast(&mut self, ui: &Ui) -> f32 {
        let mut fade = |target, transition| {
            self.motions.animate(ui, Id::unique("toast"), [0.0, target], transition)
        };
        self.toast_entering = self.toast_entering && fade(1.0, &self.tokens.enter) < 1.0;
        let opacity = if self.toast_entering {
            fade(1.0, &self.tokens.enter)
        } else {
            fade(0.0, &self.tokens.toast_leave)
        };
        card(ui.painter(), TOAST, Color32::DARK_GREEN, opacity, "Shuffled");
        opacity
    }
}

fn card(painter: &Painter, rect: Rect, colour: Color32, opacity: f32, text: &str) {
    painter.rect_filled(rect, 6.0, colour.gamma_multiply(opacity));
    painter.text(
        rect.center(),
        Align2::CENTER_CENTER,
        text,
        FontId::default(),
        Color32::WHITE.gamma_multiply(opacity),
    );
}
