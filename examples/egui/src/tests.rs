use egui::{Context, RawInput};

use super::*;

const WIDTH: f32 = 240.0;

/// Stands in for a window, which draws only on input or when egui asks for it.
struct Window {
    egui: Context,
    time: f64,
    drawer: Drawer,
}

impl Window {
    fn new() -> Self {
        let drawer = Drawer::new(WIDTH, SpringParams::duration_bounce(0.4, 0.3).unwrap());
        let mut window = Self { egui: Context::default(), time: 0.0, drawer };
        window.draw_until_rest();
        window
    }

    /// Gives the width that the drawer took from the rest of the window.
    fn draw(&mut self) -> f32 {
        self.time += 1.0 / 60.0;
        let input = RawInput { time: Some(self.time), ..RawInput::default() };
        let mut width = f32::NAN;
        let output = self.egui.run_ui(input, |ui| {
            self.drawer.show(ui, |_| ());
            width = ui.available_rect_before_wrap().left();
        });
        output.drop_without_applying_deltas();
        width
    }

    fn draw_until_rest(&mut self) -> Vec<f32> {
        let mut widths = vec![self.draw()];
        while self.egui.has_requested_repaint() {
            assert!(widths.len() < 60, "still repainting after a second");
            widths.push(self.draw());
        }
        widths
    }
}

#[test]
fn it_springs_past_its_width_and_then_repaints_stop() {
    let mut window = Window::new();
    window.drawer.open = true;
    let widths = window.draw_until_rest();
    // A damping ratio of 0.7 overshoots by exp(-0.7 pi / sqrt(1 - 0.7²)) = 4.6%.
    let widest = widths.iter().copied().fold(0.0, f32::max);
    assert!((widest - 1.046 * WIDTH).abs() < 1.0, "{widths:?}");
    assert_eq!(widths.last(), Some(&WIDTH));
    assert_eq!(window.draw_until_rest(), [WIDTH]);
}

#[test]
fn it_does_not_skip_ahead_after_a_long_sleep() {
    let mut window = Window::new();
    window.time += 3600.0;
    window.drawer.open = true;
    assert!((1.0..0.05 * WIDTH).contains(&window.draw()));
}

#[test]
fn closed_half_way_it_carries_on_for_a_moment_and_then_shuts() {
    let mut window = Window::new();
    window.drawer.open = true;
    let [.., half_way] = [(); 5].map(|()| window.draw());
    window.drawer.open = false;
    let widths = window.draw_until_rest();
    assert!(widths[0] > half_way, "{half_way}, then {widths:?}");
    assert_eq!(widths.last(), Some(&0.0));
}
