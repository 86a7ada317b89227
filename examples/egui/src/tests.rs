use std::time::Duration;

use egui::{Context, Event, Modifiers, PointerButton, Pos2, RawInput, ViewportId};

use super::*;

const FRAME: f64 = 1.0 / 60.0;
const TOKENS: &str = include_str!("../tokens.json");

/// Stands in for a window, which draws only on input or when egui asks for it.
struct Window {
    egui: Context,
    time: f64,
    /// How long egui has said that it may sleep.
    sleep: Duration,
    screen: Screen,
}

impl Window {
    fn new(tokens: &str) -> Self {
        Self {
            egui: Context::default(),
            time: 0.0,
            sleep: Duration::ZERO,
            screen: Screen::new(tokens).unwrap(),
        }
    }

    /// One that has come to rest, and has then slept for an hour.
    fn asleep() -> Self {
        let mut window = Self::new(TOKENS);
        window.draw_until_rest();
        window.time += 3600.0;
        window
    }

    fn draw(&mut self, events: Vec<Event>) -> Shown {
        self.time += FRAME;
        let (input, mut shown) =
            (RawInput { time: Some(self.time), events, ..RawInput::default() }, Shown::default());
        let output = self.egui.run_ui(input, |ui| shown = self.screen.show(ui));
        self.sleep = output.viewport_output[&ViewportId::ROOT].repaint_delay;
        output.drop_without_applying_deltas();
        shown
    }

    /// Each frame that it asks for, with its time from now.
    fn draw_until_rest(&mut self) -> Vec<(f64, Shown)> {
        let (start, mut frames) = (self.time, Vec::new());
        while self.sleep < Duration::MAX {
            assert!(frames.len() < 600, "still repainting");
            self.time += self.sleep.as_secs_f64();
            let shown = self.draw(vec![]);
            frames.push((self.time - start, shown));
        }
        frames
    }

    fn point(&mut self, pos: Pos2) -> Shown {
        self.draw(vec![Event::PointerMoved(pos)])
    }

    fn press(&mut self, pos: Pos2, pressed: bool) -> Shown {
        self.draw(vec![Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        }])
    }

    fn click(&mut self) {
        self.point(BUTTON.center());
        self.press(BUTTON.center(), true);
        self.press(BUTTON.center(), false);
    }

    /// Drags the list upward by `step` on each of eight frames, and gives where the pointer is then.
    fn drag(&mut self, step: f32) -> Pos2 {
        let at = |frame: u8| LIST.center() - vec2(0.0, step * f32::from(frame));
        self.point(at(0));
        self.press(at(0), true);
        (1..=8).for_each(|frame| _ = self.point(at(frame)));
        at(8)
    }
}

#[test]
fn rows_enter_one_after_another_and_then_repaints_stop() {
    let frames = Window::new(TOKENS).draw_until_rest();
    for item in [0, 5, 19] {
        let (time, _) = frames.iter().find(|(_, shown)| shown.rows[item].1 == 1.0).unwrap();
        assert!((time - FRAME - 0.2 - 0.04 * item as f64).abs() <= FRAME, "item {item} at {time}");
    }
}

#[test]
fn a_hover_after_a_long_sleep_starts_then_and_a_brief_one_leaves_briefly() {
    let mut window = Window::asleep();
    assert_eq!(window.point(BUTTON.center()).glow, 0.0);
    (0..2).for_each(|_| _ = window.draw(vec![]));
    let glow = window.point(pos2(500.0, 500.0)).glow;
    assert!((f64::from(glow) - Ease::CssEaseOut.at(3.0 * FRAME / 0.3)).abs() < 1e-6);
    let (time, _) =
        window.draw_until_rest().into_iter().find(|(_, shown)| shown.glow == 0.0).unwrap();
    assert!((0.0..=FRAME).contains(&(time - 0.3 * f64::from(glow))), "{time}");
}

#[test]
fn a_press_squeezes_the_button_while_it_lasts() {
    let mut window = Window::asleep();
    window.point(BUTTON.center());
    window.press(BUTTON.center(), true);
    assert_eq!([(); 4].map(|()| window.draw(vec![]))[3].squeeze, 1.0);
    window.press(BUTTON.center(), false);
    assert_eq!(window.draw_until_rest().last().unwrap().1.squeeze, 0.0);
}

#[test]
fn rows_change_places_and_the_toast_waits_with_no_frames() {
    let mut window = Window::asleep();
    window.click();
    let frames = window.draw_until_rest();
    let during =
        |from: f64, to: f64| frames.iter().filter(move |(time, _)| (from..to).contains(time));
    assert!(during(0.0, 0.1).all(|(_, shown)| (0.1..759.0).contains(&shown.rows[0].0)));
    assert_eq!(during(1.2, 3.15).count(), 0);
    assert!(during(0.22, 3.2).all(|(_, shown)| shown.toast == 1.0));
    let (gone, shown) =
        frames.iter().find(|(time, shown)| *time > 1.0 && shown.toast == 0.0).unwrap();
    assert!(
        (gone - 3.4).abs() <= 2.0 * FRAME && (shown.rows[0].0, shown.rows[1].0) == (760.0, 0.0),
        "{gone}"
    );
}

#[test]
fn a_delayed_fade_takes_its_own_time_in_a_window_that_sleeps() {
    let mut window = Window::new(&TOKENS.replace("60ms ease-out", "200ms linear 500ms"));
    window.draw_until_rest();
    window.point(BUTTON.center());
    window.draw_until_rest();
    window.press(BUTTON.center(), true);
    let (time, _) =
        window.draw_until_rest().into_iter().find(|(_, shown)| shown.squeeze == 1.0).unwrap();
    assert!((time - 0.7).abs() <= FRAME, "{time}");
}

#[test]
fn with_reduced_motion_it_cuts_but_the_toast_stays_as_long() {
    let mut window = Window::asleep();
    window.screen.set_reduced_motion(true);
    window.click();
    let frames = window.draw_until_rest();
    assert!(
        frames.iter().all(|(time, shown)| shown.rows[0].0 == 760.0
            && shown.toast == f32::from(*time < 3.0 - 1e-6))
    );
    assert!(frames.len() < 12 && frames.last().unwrap().1.toast == 0.0);
}

#[test]
fn a_flung_list_coasts_by_the_fingers_speed() {
    let mut window = Window::asleep();
    let end = window.drag(10.0);
    let released = window.press(end, false).scroll;
    let rest = window.draw_until_rest().last().unwrap().1.scroll;
    assert!((rest - released - 600.0 / 2.002).abs() < 0.1, "{released} to {rest}");
}

#[test]
fn a_list_that_is_pulled_past_its_top_resists_can_be_caught_and_springs_back() {
    let mut window = Window::asleep();
    let end = window.drag(-15.0);
    let pulled = window.press(end, false).scroll;
    assert!((-70.0..-40.0).contains(&pulled), "{pulled}");
    (0..5).for_each(|_| _ = window.draw(vec![]));
    let caught = window.press(end, true).scroll;
    assert!(caught < -5.0 && (window.draw(vec![]).scroll - caught).abs() < 1e-3, "{caught}");
    window.press(end, false);
    assert_eq!(window.draw_until_rest().last().unwrap().1.scroll, 0.0);
}
