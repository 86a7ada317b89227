use portamento::prelude::*;
use proptest::prelude::*;

use crate::support::{decades, for_all, near};

#[test]
fn equal_times_are_a_cut() {
    let mut keys = Keyframes::new([(0.0, 0.0), (1.0, 5.0), (1.0, 9.0)]).unwrap();
    assert_eq!([0.5, 0.5].map(|dt| keys.step(dt)), [2.5, 9.0]);
    let opening = Keyframes::new([(0.0, 1.0), (0.0, 4.0), (1.0, 8.0)]).unwrap();
    assert_eq!((opening.value(), opening.velocity(), opening.sample(0.25)), (1.0, 0.0, 5.0));
    assert!(Keyframes::new([(0.0, 3)]).unwrap().arrived());
}

#[test]
fn waits_and_holds_are_idle_time() {
    let keys = [
        (1.0, 0.0, Ease::StepEnd),
        (3.0, 5.0, Ease::Linear),
        (7.0, 5.0, Ease::Linear),
        (8.0, 6.0, Ease::Linear),
    ];
    let mut keys = Keyframes::eased(keys).unwrap().smooth();
    let seen = [0.25, 1.0, 2.0, 4.25].map(|dt| (keys.step(dt), keys.idle().get()));
    assert_eq!(seen, [(0.0, 2.75), (0.0, 1.75), (5.0, 3.75), (5.5, 0.0)]);
}

#[test]
fn bad_keys_get_an_error_that_names_the_index() {
    let lists: [&[(f64, f64)]; 5] = [
        &[],
        &[(0.0, 0.0), (f64::NAN, 1.0)],
        &[(0.0, 0.0), (1.0, f64::INFINITY)],
        &[(f64::NEG_INFINITY, 0.0)],
        &[(0.0, 0.0), (2.0, 0.0), (1.0, 0.0)],
    ];
    for keys in lists {
        let message = Keyframes::new(keys.iter().copied()).unwrap_err().to_string();
        assert!(
            message.starts_with(&format!("at index {}: ", keys.len().saturating_sub(1))),
            "{message}"
        );
    }
}

#[test]
fn smooth_keys_are_passed_through_with_no_overshoot_and_no_kink() {
    for_all(300, prop::collection::vec((decades(-1.5, 1.0), -9.0..9.0_f64), 2..8), |steps| {
        let keys: Vec<(f64, f64)> = steps
            .iter()
            .scan(0.0, |time, (dt, value)| Some((std::mem::replace(time, *time + dt), *value)))
            .collect();
        let curve = Keyframes::new(keys.iter().copied()).unwrap().smooth();
        for pair in keys.windows(2) {
            let ((start, from), (end, to)) = (pair[0], pair[1]);
            assert_eq!(curve.sample(end), to);
            let mut last = from;
            for i in 1..=50 {
                let value = curve.sample(start + (end - start) * f64::from(i) / 50.0);
                assert!((last.min(to) - 1e-12..=last.max(to) + 1e-12).contains(&value));
                last = value;
            }
            let [before, after] = [-2e-5, 2e-5].map(|h| {
                let mut curve = curve.clone();
                curve.seek(end + h);
                curve.velocity()
            });
            near!(before, after, 2e-5 * 12.0 * 18.0 / 1e-3);
        }
    });
}

#[test]
fn smooth_keys_keep_moving_through_a_key_on_the_way() {
    let mut curve = Keyframes::new([(0.0, 0.0), (1.0, 2.0), (3.0, 4.0)]).unwrap().smooth();
    curve.step(1.0);
    // The harmonic mean of the slopes 2 and 1, with the weights 5/9 and 4/9.
    near!(curve.velocity(), 18.0 / 13.0, 1e-14);
    near!(curve.sample(0.5), 1.0 - 18.0 / 13.0 / 8.0, 1e-14);
}

#[test]
fn keys_are_open_until_they_are_closed() {
    let keys = Keyframes::from_list([(0.0, 1.0), (1.0, 2.0)]).unwrap();
    assert!(!keys.is_closed() && keys.closed().is_closed());
}

#[test]
fn a_second_key_at_one_time_is_refused() {
    let mut keys = Keyframes::new([(0.0, 0.0), (1.0, 1.0), (2.0, 2.0)]).unwrap();
    assert!(!keys.push(1.0, 9.0) && !keys.push(2.0, 9.0));
}
