//! An egui panel that springs open, and asks for repaints only while it moves.

#[cfg(test)]
mod tests;

use egui::{Frame, Panel, Ui};
use portamento::prelude::*;

/// A panel at the left edge. Keep it in your app, and [`show`](Self::show) it on every frame.
pub struct Drawer {
    /// It can change at any moment: the drawer turns round without a jolt.
    pub open: bool,
    full_width: f32,
    width: Spring<f32>,
}

impl Drawer {
    /// A closed drawer.
    pub fn new(full_width: f32, params: SpringParams) -> Self {
        // Nobody sees the last tenth of a point, so it is not worth any repaints.
        let width = Spring::new(0.0, 0.0, params).with_tolerance(0.1);
        Self { open: false, full_width, width }
    }

    /// Moves it on by one frame, and draws it unless it is shut.
    pub fn show(&mut self, ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
        self.width.set_target(if self.open { self.full_width } else { 0.0 });
        // `stable_dt` leaves out the time for which egui slept.
        let width = self.width.step(ui.input(|input| input.stable_dt));
        if !self.width.arrived() {
            ui.request_repaint();
        }
        if width > 0.0 {
            let panel = Panel::left("drawer").frame(Frame::NONE).resizable(false);
            panel.exact_size(width).show(ui, contents);
        }
    }
}
