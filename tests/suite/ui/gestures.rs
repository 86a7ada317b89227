use portamento::prelude::*;
use portamento::{RubberBand, VelocityTracker};
use proptest::prelude::*;

use crate::support::{for_all, near};

fn tracked(samples: impl IntoIterator<Item = (f64, f64)>) -> VelocityTracker<f64> {
    let mut finger = VelocityTracker::new();
    samples.into_iter().for_each(|(time, position)| _ = finger.push(time, position));
    finger
}

#[test]
fn a_steady_finger_is_exact_at_any_rate_also_when_it_lifts_and_zero_after_a_rest() {
    let rates = prop::sample::select(vec![15.0, 30.0, 60.0, 120.0, 1000.0, 8000.0]);
    for_all(
        1000,
        (rates, prop::collection::vec(0.7..1.3, 2..200), -3000.0..3000.0),
        |(rate, gaps, speed)| {
            let times = Vec::from_iter(
                gaps.iter()
                    .scan(500.0, |time, gap| Some(std::mem::replace(time, *time + gap / rate))),
            );
            let (last, at) = (times[times.len() - 1], |time: f64| speed * (time - 500.0));
            let mut finger = tracked(times.iter().map(|&time| (time, at(time))));
            // Samples that span less than 3 ms tell no velocity.
            let speed = if last - 500.0 < 0.003 { 0.0 } else { speed };
            near!(finger.velocity(), speed, 1e-6);
            assert!(
                finger.push(last, at(last))
                    && !finger.push(last - 0.01, 0.0)
                    && !finger.push(f64::NAN, 0.0)
            );
            finger.push(last + 0.016, at(last));
            near!(finger.velocity(), speed, 1e-6);
            (2..8).for_each(|frame| _ = finger.push(last + 0.016 * f64::from(frame), at(last)));
            assert_eq!(finger.velocity(), 0.0);
        },
    );
}

#[test]
fn an_accelerating_finger_is_exact_and_whole_pixels_cost_little() {
    let times = || (0..=30).map(|frame| f64::from(frame) / 120.0);
    near!(tracked(times().map(|t| (t, 4000.0 * t * t))).velocity(), 2000.0, 1e-8);
    near!(tracked(times().map(|t| (t, (700.0 * t).round()))).velocity(), 700.0, 14.0);
}

#[test]
fn only_the_movement_since_a_rest_or_a_new_clock_counts() {
    let rest = (0..30).map(|frame| (0.1 + 0.016 * f64::from(frame), 90.0));
    near!(
        tracked([(0.0, 0.0)].into_iter().chain(rest).chain([(0.58, 82.0)])).velocity(),
        -500.0,
        1e-9
    );
    near!(tracked([(50.0, 0.0), (50.01, 90.0), (0.0, 5.0), (0.01, 6.0)]).velocity(), 100.0, 1e-9);
    near!(tracked([(0.0, 0.0), (0.01, 7.0), (0.01, 1.0)]).velocity(), 100.0, 1e-9);
}

#[test]
fn a_dial_that_is_spun_past_the_seam_keeps_its_velocity() {
    let mut finger = VelocityTracker::new();
    let counted = allocation_counter::measure(|| {
        (0..12).for_each(|frame| {
            _ = finger.push(f64::from(frame) / 100.0, Angle::degrees(f64::from(frame * 70 % 360)))
        });
        near!(finger.velocity().to_degrees(), 7000.0, 1e-6);
    });
    assert_eq!(counted.count_total, 0);
}

#[test]
fn a_rubber_band_is_monotone_within_its_reach_and_can_be_undone() {
    let band = RubberBand::new([0.0, -5.0], [900.0, 5.0], 400.0);
    for_all(2000, prop::array::uniform2(-5000.0..5000.0_f64), |finger| {
        let (shown, further) = (band.stretch(finger), band.stretch(finger.map(|x| x + 1.0)));
        assert!(
            (-400.0..1300.0).contains(&shown[0]) && shown[0] < further[0] && shown[1] < further[1]
        );
        assert_eq!(shown[0] == finger[0], (0.0..=900.0).contains(&finger[0]));
        (0..2).for_each(|axis| near!(band.unstretch(shown)[axis], finger[axis], 1e-9));
    });
    assert!(band.unstretch([-1e9, 0.0])[0].is_finite());
}

#[test]
fn each_axis_of_a_bounded_vector_is_the_fling_of_that_axis() {
    let axis = (-100.0..600.0, -3000.0..3000.0_f64);
    for_all(300, (prop::array::uniform2(axis), 0.0..1.0), |(axes, grown_at)| {
        let spring = SpringParams::duration_bounce(0.5, 0.2).unwrap();
        let mut both = Fling::new(axes.map(|axis| axis.0), axes.map(|axis| axis.1), 2.0)
            .with_tolerance(1e-4)
            .with_bounds([0.0; 2], [500.0, 2000.0], spring);
        let mut alone = [(axes[0], 500.0), (axes[1], 2000.0)].map(|((from, speed), max)| {
            Fling::new(from, speed, 2.0).with_tolerance(1e-4).with_bounds(0.0, max, spring)
        });
        for dt in [grown_at, 0.05, 0.1, 0.3, 1.0, 99.0] {
            let value = both.step(dt);
            for (axis, alone) in alone.iter_mut().enumerate() {
                near!(value[axis], alone.step(dt), 1e-3);
                alone.set_bounds(0.0, [700.0, 2000.0][axis], spring);
            }
            assert!(both.set_bounds([0.0; 2], [700.0, 2000.0], spring));
            #[cfg(feature = "serde")]
            assert!(crate::saving::reloaded(&both).iter().all(|loaded| *loaded == both));
        }
        assert!(both.arrived());
    });
}

#[test]
fn a_pager_goes_on_by_just_one_page() {
    for (from, speed, page) in [
        (60.0, 900.0, 390.0),
        (60.0, 8000.0, 390.0),
        (390.0, 8000.0, 780.0),
        (390.0, -900.0, 0.0),
        (450.0, -8000.0, 390.0),
        (60.0, 20.0, 0.0),
        (300.0, -20.0, 390.0),
        (800.0, 900.0, 1000.0),
        (980.0, 0.0, 1000.0),
        (990.0, -900.0, 780.0),
        (-30.0, -900.0, 0.0),
        (-30.0, 900.0, 0.0),
        (1030.0, -900.0, 1000.0),
        (1000.0, -900.0, 780.0),
    ] {
        let spring = SpringParams::default();
        let mut pager = Fling::new(from, speed, 10.05)
            .with_bounds(0.0, 1000.0, spring)
            .with_snap_spring(spring);
        assert!(pager.turn_page(0.0, 390.0));
        assert_eq!((pager.velocity(), pager.step(9.0)), (speed, page), "from {from} at {speed}");
    }
}

#[test]
fn a_snap_is_as_fast_as_its_spring() {
    let spring = SpringParams::duration_bounce(0.3, 0.1).unwrap();
    let mut sheet = Fling::new(250.0, 0.0, 2.0).with_snap_spring(spring);
    sheet.snap_to([300.0]);
    let alone = Spring::new(250.0, 300.0, spring);
    #[cfg(feature = "serde")]
    assert!(crate::saving::reloaded(&sheet).iter().all(|loaded| *loaded == sheet));
    assert_eq!((sheet.duration(), sheet.step(0.1)), (alone.duration(), alone.sample(0.1)));
}

#[test]
fn a_last_page_that_is_not_whole_can_be_reached() {
    for (speed, rest) in [(5000.0, 1000.0), (120.0, 1000.0), (60.0, 900.0)] {
        let mut list =
            Fling::new(900.0, speed, 2.0).with_bounds(0.0, 1000.0, SpringParams::default());
        assert!(list.snap_to_pages(0.0, 300.0));
        assert_eq!(list.step(60.0), rest);
    }
}

#[test]
fn a_tremor_as_the_finger_lifts_neither_slows_a_flick_nor_makes_one() {
    let flick = (0..5).map(|i| (0.016 * f64::from(i), 16.0 * f64::from(i)));
    near!(tracked(flick.chain([(0.08, 64.01)])).velocity(), 1000.0, 1e-9);
    let hold = (0..60).map(|i| (0.008 * f64::from(i), 100.0));
    assert_eq!(tracked(hold.chain([(0.473, 101.0)])).velocity(), 0.0);
}

#[test]
fn a_snap_on_a_bound_stays_when_the_list_grows() {
    let spring = SpringParams::default();
    let mut list = Fling::new(900.0, 5000.0, 10.0).with_bounds(0.0, 1000.0, spring);
    assert!(list.snap_to([0.0, 1000.0]) && list.set_bounds(0.0, 3000.0, spring));
    assert_eq!(list.step(9.0), 1000.0);
}

#[test]
fn an_axis_that_does_not_snap_goes_on_as_it_was() {
    let spring = SpringParams::default();
    for end in [800.0, 5000.0] {
        let mut free = Fling::new([0.0, 0.0], [500.0, 2000.0], 2.0)
            .with_tolerance(1e-4)
            .with_snap_spring(spring);
        assert!(free.set_bounds([0.0, 0.0], [5000.0, end], spring));
        let mut table = free.clone();
        assert!(table.snap_to_grid([0.0, 0.0], [120.0, 0.0]));
        for _ in 0..15 {
            near!(table.step(0.1)[1], free.step(0.1)[1], 1e-3);
        }
        assert_eq!(table.step(60.0)[0], 240.0);
    }
}

#[test]
fn tiny_pages_snap_in_place() {
    let mut list = Fling::new(0.0, 20.0, 2.0);
    assert!(list.snap_to_pages(0.0, 1e-320));
    assert_eq!(list.target(), 10.0);
}
