//! The animated values of a screen's widgets, by their ids.

use std::collections::HashMap;

use egui::{Id, Ui};
use portamento::prelude::*;
use portamento::{Animated, Transition};

#[derive(Default)]
pub struct Motions {
    pub reduced: bool,
    values: HashMap<Id, Animated<f32>>,
}

impl Motions {
    /// The value of `id`, which starts on `first` and is on its way to `target`. It asks egui for the
    /// next frame that this value needs, which may be seconds away, or never.
    pub fn animate(
        &mut self,
        ui: &Ui,
        id: Id,
        [first, target]: [f32; 2],
        transition: &Transition,
    ) -> f32 {
        let now = ui.input(|input| input.time);
        let value = self
            .values
            .entry(id)
            .or_insert_with(|| Animated::new(first, Transition::INSTANT).with_tolerance(0.1));
        value.step_to(now);
        value.set_reduced_motion(self.reduced);
        value.set_target_with(target, transition.clone());
        if value.idle() < Seconds::INFINITY {
            ui.request_repaint_after(value.idle().into());
        }
        value.value()
    }
}
