//! Combinators at their corners: changed from inside, paused, compared and asked about.

use portamento::prelude::*;
use portamento::{Animated, CrossFade, Playback, Playhead, Transition};

use crate::fixtures::{cut, line};

#[test]
fn combinators_tell_how_they_were_made() {
    let hop = || line(0.0, 1.0, 1.0);
    let mut hops = hop().repeat(4).additive();
    hops.step(2.5);
    assert_eq!((hops.laps(), hops.duration().get()), (2, 4.0));
    assert_eq!(hop().delay(2.0).relative().idle().get(), 2.0);
    assert!(
        format!("{:?}", hop().along(Path::polyline([0.0, 1.0]).unwrap()))
            .starts_with("Along { motion: Tween")
    );
    assert!(!Keyframes::new([(0.0, 1.0)]).unwrap().is_smooth());
    let spring = SpringParams::default();
    assert_eq!(
        Fling::new(0.0, 1.0, 1.0).with_bounds(-1.0, 2.0, spring).bounds(),
        Some((-1.0, 2.0, spring))
    );
    assert_eq!(Transition::from(spring).spring_params(), Some(spring));
}

#[test]
fn combinators_differ_by_their_parts_and_by_their_time() {
    assert_ne!(line(0.0, 1.0, 1.0).relative(), line(0.0, 2.0, 1.0).relative());
    let chain = |to| line(0.0, 1.0, 1.0).then(line(1.0, to, 1.0));
    assert_eq!(chain(2.0), chain(2.0));
    assert_ne!(chain(2.0), chain(3.0));
}

#[test]
fn a_list_follows_changes_to_its_parts() {
    let mut list = Sequence::new([line(0.0, 1.0, 1.0), line(1.0, 3.0, 1.0)]).unwrap();
    assert_eq!(list.duration().get(), 2.0);
    list.parts_mut()[0].set_duration(4.0);
    assert_eq!((list.duration().get(), list.sample(4.5)), (5.0, 2.0));
    list.step(9.0);
    list.parts_mut();
    assert_eq!((list.index(), list.arrived()), (1, true));
    list.extend([line(list.sample(Seconds::INFINITY), 5.0, 1.0)]);
    assert_eq!((list.index(), list.arrived()), (2, false));
    assert_eq!(list.step(0.5), 4.0);
}

#[test]
fn a_held_motion_that_is_retargeted_moves_again() {
    let mut held = line(0.0, 1.0, 1.0).hold(5.0);
    held.step(2.0);
    held.set_target(3.0);
    assert_eq!(held.step(0.5), 2.0);
}

#[test]
fn a_held_motion_goes_on_getting_time() {
    let mut held = line(0.0, 1.0, 1.0).relative().hold(5.0);
    assert_eq!([held.step(1.5), held.step(0.5)], [1.0, 0.0]);
}

#[test]
fn a_first_part_that_is_sent_on_plays_again_while_the_second_stands_still() {
    let mut chain = line(0.0, 1.0, 1.0).then(line(1.0, 2.0, 1.0));
    chain.step(1.25);
    chain.parts_mut().0.set_target(9.0);
    assert_eq!([chain.step(0.25), chain.parts().1.value()], [3.0, 1.25]);
    assert_eq!(chain.step(1.0), 1.5);
}

#[test]
fn a_delayed_jump_shows_its_start_until_it_is_due_also_after_a_change() {
    let mut delayed = line(0.0, 1.0, 1.0).delay(1.0);
    delayed.inner_mut().set_duration(0.0);
    assert_eq!(delayed.value(), 0.0);
    *delayed.inner_mut() = line(2.0, 5.0, 0.0);
    assert_eq!([delayed.step(0.0), delayed.step(0.5), delayed.step(1.0)], [2.0, 2.0, 5.0]);
    *delayed.inner_mut() = line(6.0, 7.0, 0.0);
    assert_eq!(delayed.value(), 7.0);
}

#[test]
fn a_waiting_playhead_of_zero_duration_ends_with_any_step() {
    let mut head = Playhead::new(0.0);
    head.advance(Seconds::BEFORE_START);
    assert!(!head.arrived());
    assert_eq!((head.advance(0.25.into()).get(), head.arrived()), (0.25, true));
}

#[test]
fn a_time_scale_hands_on_whole_steps_and_starts_nothing_with_an_empty_one() {
    for scale in [0.0, 0.7, 3.0, 49.0] {
        let mut done = line(0.0, 1.0, 0.0).time_scale(scale);
        for dt in (1..100).map(|i| f64::from(i) / 97.0) {
            assert_eq!(done.advance(dt.into()).get(), dt);
        }
    }
    assert_eq!(line(0.0, 1.0, 1.0).time_scale(0.0).advance(0.5.into()).get(), 0.0);
    let keys = Keyframes::new([(0.0, 4.0), (0.0, 8.0), (1.0, 0.0)]).unwrap();
    assert_eq!(keys.time_scale(2.0).step(0.0), 4.0);
}

#[test]
fn laps_that_alternate_gain_nothing() {
    let mut swing = line(0.0, 4.0, 1.0).repeat(4).alternating().additive();
    assert_eq!([1.25, 1.0].map(|dt| swing.step(dt)), [3.0, 1.0]);
}

#[test]
fn what_has_played_back_to_before_a_jump_turns_round_without_it() {
    let mut door = line(0.0, 1.0, 0.0).hold(1.0).reversible();
    door.step(0.5);
    door.turn_round();
    assert_eq!(door.step(1.0), 0.0);
    door.turn_round();
    assert_eq!([door.step(0.0), door.step(0.1)], [0.0, 1.0]);
}

#[test]
fn a_seek_beyond_a_loop_comes_round() {
    let mut play = Playback::new(line(0.0, 4.0, 1.0)).looping();
    play.seek(2.25);
    assert_eq!(play.value(), 1.0);
}

#[test]
fn a_transition_ends_on_time_on_a_clock_that_counts_from_1970() {
    for start in (0..50).map(|i| 1.7e9 + 0.013 * f64::from(i)) {
        let mut value = Animated::new(0.0, Transition::new(0.1, Ease::Linear));
        value.go(1.0, start);
        assert_eq!(value.at(start + 0.1), 1.0);
    }
}

#[test]
fn a_rest_is_as_long_backward_as_it_has_lasted() {
    fn rested(mut motion: impl Seek, time: f64) -> f64 {
        motion.advance(time.into());
        motion.idle_backward().get()
    }
    let toast = || line(0.0, 1.0, 1.0).hold(3.0);
    assert_eq!([0.5, 2.5, 4.5].map(|time| rested(toast().delay(2.0), time)), [0.5, 0.0, 1.5]);
    assert_eq!([2.5, 4.5, 5.5].map(|time| rested(toast().then(toast()), time)), [1.5, 0.0, 0.5]);
    let fade = |length| CrossFade::new(toast(), toast(), length);
    assert_eq!([0.5, 2.0].map(|length| rested(fade(length), 3.5)), [2.5, 1.5]);
}

#[test]
fn a_delay_of_what_is_at_rest_wakes_when_it_is_over() {
    let mut wait = Spring::new(1.0, 1.0, SpringParams::default()).delay(2.0);
    wait.step(0.5);
    assert_eq!((wait.idle().get(), wait.arrived()), (1.5, false));
}

#[test]
fn delays_differ_by_their_motion_their_wait_and_their_place() {
    let late = |to, wait| line(0.0, to, 1.0).delay(wait);
    let mut stepped = late(1.0, 2.0);
    assert_eq!(stepped, late(1.0, 2.0));
    stepped.step(0.5);
    for other in [late(3.0, 2.0), late(1.0, 3.0), stepped] {
        assert_ne!(other, late(1.0, 2.0));
    }
}

#[test]
fn a_fade_prints_its_two_motions() {
    let (from, to) = (line(0.0, 1.0, 1.0), line(2.0, 3.0, 1.0));
    let start = format!("CrossFade {{ from: {from:?}, to: {to:?}, fade: ");
    assert!(format!("{:?}", CrossFade::new(from, to, 0.5)).starts_with(&start));
}

#[test]
fn a_chain_with_a_part_that_cannot_be_moved_stays_as_it_was() {
    let mut chain = line(0.0, 4.0, 1.0).then(line(2.0, 4.0, 1.0).map(|it| 2.0 * it));
    assert!(!chain.shift_to(100.0) && !line(0.0, 1.0, 1.0).move_origin(0.0, f64::NAN));
    assert_eq!([chain.step(0.5), chain.step(1.0)], [2.0, 6.0]);
}

#[test]
fn lists_can_be_collected_and_extended() {
    let mut list: Sequence<_> = [line(0.0, 1.0, 1.0)].into_iter().collect();
    list.step(5.0);
    list.extend([line(1.0, 3.0, 1.0), cut()]);
    assert_eq!((list.step(0.5), list.duration().get(), list.parts()[2].value()), (2.0, 2.0, 0.0));

    let (mut group, mut actions, mut cues) =
        (Group::default(), Actions::default(), Cues::default());
    group.extend([cut()]);
    actions.extend([(1, cut())]);
    cues.extend([(1.0, 'a'), (3.0, 'c')]);
    assert_eq!(
        (group.parts().len(), actions.len(), String::from_iter(cues.step(1.5))),
        (1, 1, "a".into())
    );
    cues.extend([(0.5, 'x'), (2.0, 'b'), (4.0, 'd')]);
    assert_eq!(String::from_iter(cues.step(9.0)), "bcd");
    cues.extend([(5.0, 'e')]);
    cues.seek(4.5);
    cues.extend([(4.5, 'y')]);
    assert_eq!(String::from_iter(cues.step(9.0)), "ye");
}

#[test]
fn debug_shows_settings_and_no_internals() {
    let motion = Translation::new(0.0, 4.0, 2.0).delay(1.0).time_scale(2.0);
    assert_eq!(
        format!("{motion:?}"),
        "TimeScale { scale: 2.0, motion: Delay { wait: 1.0, waited: 0.0, motion: \
         Translation { value: 0.0, velocity: 2.0, target: 4.0, speed: 2.0 } } }"
    );
}
