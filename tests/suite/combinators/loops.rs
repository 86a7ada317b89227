use portamento::prelude::*;

use crate::fixtures::line;
use crate::support::near;

#[test]
fn there_and_back_turns_on_its_ends() {
    let bounce = line(0.0, 10.0, 1.0).yoyo().forever();
    assert_eq!([1.0, 1.25, 2.0, 2.5].map(|time| bounce.clone().step(time)), [10.0, 7.5, 0.0, 5.0]);
    assert_eq!(
        [0, 1, 2, 3].map(|legs| line(0.0, 10.0, 1.0).repeat(legs).alternating().step(99.0)),
        [0.0, 10.0, 0.0, 10.0]
    );
}

#[test]
fn a_day_at_sixty_frames_a_second_is_off_by_less_than_a_tenth_of_a_microsecond() {
    let mut clock = line(0.0, 0.3, 0.3).forever();
    (0..86_400 * 60 + 6).for_each(|_| _ = clock.advance((1.0 / 60.0).into()));
    near!(clock.value(), 0.1, 1e-10);
    assert_eq!(clock.laps(), 288_000);
}

#[test]
fn an_old_loop_is_as_good_as_a_new_one() {
    for age in [524_288.0, 1e15, 1e30_f32] {
        let mut clock = Tween::new(0.0_f32, 1.0, 1.0, Ease::Linear).forever();
        clock.step(age);
        (0..15).for_each(|_| _ = clock.step(1.0_f32 / 60.0));
        near!(clock.value(), 0.25, 3e-8);
    }
}

#[test]
fn a_loop_of_no_length_returns_at_once() {
    let mut flicker = line(0.0, 1.0, 0.0).forever();
    assert_eq!(
        (flicker.advance(0.5.into()).get(), flicker.value(), flicker.arrived()),
        (0.5, 1.0, true)
    );
    let mut blur = line(0.0, 1.0, 5e-324).forever();
    assert!((0.0..=1.0).contains(&blur.step(1e300)) && blur.laps() == u64::MAX);
}

#[test]
fn laps_are_counted_on_the_frame_that_they_are_due() {
    let mut pulse = line(0.0, 1.0, 1.0).repeat(3);
    for frame in 1..=200_u64 {
        pulse.step(std::time::Duration::from_nanos(16_666_666));
        assert_eq!(pulse.laps(), (frame / 60).min(3));
    }
}

#[test]
fn a_pause_in_a_loop_is_idle_time() {
    let mut blink = line(0.0, 1.0, 1.0).hold(3.0).forever();
    assert_eq!(
        [40.5, 1.0].map(|dt| (blink.step(dt), blink.idle().get())),
        [(0.5, 0.0), (1.0, 2.5)]
    );
}
