//! A scroll offset that is dragged, stretched at its ends, and flung.

use egui::Response;
use portamento::prelude::*;
use portamento::{RubberBand, VelocityTracker};

/// That of iOS.
const FRICTION: f64 = 2.002;

pub struct Scroll {
    offset: Fling<f32>,
    /// While it is held: the offset at which it was caught, and how far the finger has dragged it since.
    caught_at: f32,
    dragged_by: f32,
    finger: VelocityTracker<f32>,
    last_frame: f64,
}

impl Scroll {
    pub fn new() -> Self {
        let offset = Fling::new(0.0, 0.0, FRICTION).with_tolerance(0.1);
        Self {
            offset,
            caught_at: 0.0,
            dragged_by: 0.0,
            finger: VelocityTracker::new(),
            last_frame: 0.0,
        }
    }

    /// Takes this frame's input on `view`, and gives the offset, which rests between 0 and `end`.
    pub fn update(&mut self, view: &Response, end: f32, edge: SpringParams) -> f32 {
        let now = view.ctx.input(|input| input.time);
        // Time passes first, so that a change made after a sleep starts now.
        self.offset.step(now - std::mem::replace(&mut self.last_frame, now));
        self.offset.set_bounds(0.0, end, edge);

        let band = RubberBand::new(0.0, end, view.rect.height());
        if view.drag_started() {
            (self.caught_at, self.dragged_by) = (self.offset.value(), 0.0);
            self.finger.clear();
        }
        if view.dragged() || view.drag_stopped() {
            self.dragged_by -= view.drag_delta().y;
            let shown = band.drag(self.caught_at, self.dragged_by);
            self.finger.push(now, shown);
            self.offset.jump_to(shown);
        }
        if view.drag_stopped() {
            self.offset.set_velocity(self.finger.velocity());
        }
        if !view.dragged() && !self.offset.arrived() {
            view.ctx.request_repaint();
        }
        self.offset.value()
    }
}
