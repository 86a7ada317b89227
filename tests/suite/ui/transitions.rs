use portamento::prelude::*;
use portamento::{Animated, Transition};
use proptest::prelude::*;

use crate::support::{for_all, near, table};

fn animated(text: &str) -> Animated<f64> {
    Animated::new(0.0, text.parse().unwrap())
}

#[test]
fn every_row_of_chromiums_is_matched_by_time_stamps_and_by_steps() {
    for row in table("css_transitions", 300) {
        let [time, value] = crate::support::numbers(&row[2..]);
        let (mut stamped, mut stepped, mut now) = (animated(&row[0]), animated(&row[0]), 0.0);
        let changes = row[1].split(' ').map(|change| change.split_once(':').unwrap());
        for (at, target) in
            changes.map(|(at, target)| (at.parse::<f64>().unwrap(), target.parse().unwrap()))
        {
            assert!(stamped.go(target, 1000.0 + at));
            (0..7).for_each(|_| _ = stepped.step((at - now) / 7.0));
            stepped.set_target(target);
            now = at;
        }
        near!(stamped.at(1000.0 + time), value, 5e-3, "{row:?}");
        near!(stepped.step(time - now), stamped.at(1000.0 + time), 1e-8, "{row:?}");
    }
}

fn transitions() -> impl Strategy<Value = Transition> {
    let texts = [
        "none",
        "0s 0.2s",
        "300ms",
        "1s linear(0, 0.7 30%, 1) 0.1s",
        "0.5s steps(3, start)",
        "0.4s back.out",
        "spring(1 100 10 0)",
        "spring(1 400 50 0) 150ms",
    ];
    prop::sample::select(texts.map(|text| text.parse().unwrap()).to_vec())
}

#[test]
fn any_mix_of_transitions_is_seamless_sleeps_safely_and_ends_on_its_target() {
    let changes = prop::collection::vec((0.001..0.6, 0..3, prop::option::of(transitions())), 1..8);
    for_all(1500, (transitions(), changes), |(usual, changes)| {
        let (mut stepped, mut now) = (Animated::new(0.0, usual.clone()), 0.0);
        let mut stamped = stepped.clone();
        for (dt, target, other) in changes {
            let (idle, before) = (stepped.idle().get(), stepped.value());
            let counted = allocation_counter::measure(|| {
                _ = (stepped.step(dt), stamped.at(now + dt), stamped.idle_at(now + dt))
            });
            now += dt;
            assert!(counted.count_total == 0 && (dt >= idle - 1e-6 || stepped.value() == before));
            near!(stamped.at(now), stepped.value(), 1e-9);

            let (target, transition) = (50.0 * f64::from(target), other.as_ref().unwrap_or(&usual));
            let (value, velocity, resting) =
                (stepped.value(), stepped.velocity(), stepped.arrived());
            let waiting = stepped.idle() > Seconds::ZERO && !resting;
            assert!(
                stepped.set_value(value)
                    && stepped.shift_to(value)
                    && !stepped.set_target(f64::NAN)
            );
            match other.clone() {
                Some(other) => assert!(
                    stepped.set_target_with(target, other.clone())
                        && stamped.go_with(target, other, now)
                ),
                None => assert!(stepped.set_target(target) && stamped.go(target, now)),
            }
            // CSS takes a move that is turned back before it has begun to have made no way.
            let cancelled = waiting && stepped.arrived() && transition.duration().is_some();
            if *transition != Transition::INSTANT && !cancelled {
                near!(stepped.value(), value, 1e-4, "{stepped:?}");
            }
            if transition.spring_params().is_some() && !resting && !stepped.arrived() {
                near!(stepped.velocity(), velocity, 1e-9);
            }
            #[cfg(feature = "serde")]
            for mut loaded in crate::saving::reloaded(&stepped) {
                assert!(loaded == stepped && loaded.step(0.2) == stepped.clone().step(0.2));
            }
        }
        assert_eq!(
            (stamped.at(now + 9.0), stepped.step(Seconds::INFINITY)),
            (stepped.target(), stepped.target())
        );
        assert!(stepped.arrived() && stamped.idle_at(now + 9.0) == Seconds::INFINITY);
    });
}

#[test]
fn a_change_made_during_a_sleep_starts_when_it_is_made_and_ends_on_time() {
    for now in [5.0, 1.7e9] {
        let mut fade = animated("200ms linear 500ms");
        fade.go(1.0, now);
        near!(fade.idle_at(now).get(), 0.5, 1e-6);
        near!(fade.at(now + 0.6), 0.5, 1e-5);
        assert_eq!(
            (fade.at(now - 1.0), fade.at(now + 0.7), fade.idle_at(now + 0.7)),
            (0.0, 1.0, Seconds::INFINITY)
        );
    }
}

#[test]
fn reduced_motion_turns_moves_into_cuts_and_keeps_waits() {
    for text in ["1s linear 2s", "spring(1 100 10 0) 2s"] {
        let (mut waiting, mut moving) = (animated(text), animated(text));
        for (value, time) in [(&mut waiting, 0.5), (&mut moving, 2.1)] {
            value.set_target(8.0);
            value.step(time);
            value.set_reduced_motion(true);
        }
        assert_eq!((moving.value(), moving.arrived()), (8.0, true));
        assert_eq!((waiting.idle().get(), waiting.step(1.25), waiting.step(0.25)), (1.5, 0.0, 8.0));
        waiting.set_target(0.0);
        assert_eq!([1.75, 0.25].map(|dt| waiting.step(dt)), [8.0, 0.0]);
    }
}

#[test]
fn a_new_transition_leaves_the_move_that_is_under_way() {
    let mut width = animated("1s easeInQuad");
    width.set_target(16.0);
    width.step(0.25);
    width.set_transition("4s linear".parse().unwrap());
    assert_eq!(width.step(0.25), 4.0);
    width.set_target(8.0);
    assert_eq!(width.step(1.0), 5.0);
}

#[test]
fn it_can_be_pushed_shifted_and_put_to_rest() {
    for text in ["1s easeInQuad", "1s linear 1s", "spring(1 100 10 0) 0.1s"] {
        let mut alone = animated(text);
        alone.set_target(16.0);
        let value = alone.step(0.5);
        let [mut shifted, mut pushed, mut jumped] = [(); 3].map(|()| alone.clone());
        assert!(shifted.shift_to(value + 100.0) && pushed.set_value(8.0) && jumped.jump_to(-3.0));
        assert_eq!((pushed.value(), jumped.step(0.0), jumped.arrived()), (8.0, -3.0, true));
        for dt in [0.0, 0.25, 0.5, 9.0] {
            near!(shifted.step(dt), alone.step(dt) + 100.0, 1e-12);
        }
        assert_eq!(pushed.step(9.0), 16.0);
        assert!(pushed.set_value(3.0) && pushed.value() == 3.0 && pushed.step(9.0) == 16.0);
    }
}
