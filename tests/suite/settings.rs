//! What a motion was given can be read back, as an editor needs.

use portamento::prelude::*;
use portamento::{Animated, CrossFade, Drive, Script, Timeline, Transition};

use crate::fixtures::line;

#[test]
fn rates_and_scales_read_back() {
    assert_eq!(Translation::new(0.0, 1.0, 3.0).speed(), 3.0);
    assert_eq!(LogFollower::new(0.0, 1.0, 4.0).energy(), 4.0);
    assert_eq!(Smooth::new(0.0, 1.0, 5.0).rate(), 5.0);
    assert_eq!(Fling::new(0.0, 1.0, 6.0).friction(), 6.0);
    assert_eq!(line(0.0, 1.0, 1.0).time_scale(2.0).scale(), 2.0);
    assert_eq!(Script::<()>::wait(1.0).time_scale(0.5).scale(), 0.5);
    assert_eq!(Heartbeat::new(0.02).period().get(), 0.02);
}

#[test]
fn combinators_give_their_parts_back_in_order() {
    let [a, b] = [1.0, 2.0].map(|to| line(0.0, to, 1.0));
    let pair = (a.clone(), b.clone());
    assert_eq!(a.clone().join(b.clone()).into_parts(), pair);
    assert_eq!(Group::new([a.clone(), b.clone()]).into_parts(), [pair.0, pair.1]);
    let (first, second) = CrossFade::new(a, b, 0.5).into_parts();
    assert_eq!((first.target(), second.target()), (1.0, 2.0));
}

#[test]
fn a_timeline_tells_its_labels_and_its_last_clip() {
    let mut timeline = Timeline::new();
    timeline.set_label("impact", 2.0);
    timeline.add(1.0, line(0.0, 1.0, 2.0));
    assert!(timeline.labels().eq([("impact", 2.0.into())]));
    assert_eq!((timeline.label("impact"), timeline.label("other")), (Some(2.0.into()), None));
    assert_eq!((timeline.previous_start().get(), timeline.previous_end().get()), (1.0, 3.0));
}

#[test]
fn keys_tell_their_cuts() {
    let mut keys = Keyframes::new([(0.0, 4.0), (1.0, 9.0)]).unwrap();
    assert!(keys.push_cut(2.0, 0.0));
    assert_eq!([1, 2, 3].map(|index| keys.is_cut(index)), [false, true, false]);
}

#[test]
fn a_path_tells_its_points_and_a_drive_when_it_passes_a_place() {
    let path = Path::polyline([0.0, 10.0]).unwrap();
    assert_eq!(path.points(), [0.0, 10.0]);
    // Two seconds to reach the speed of 2, two units on, and one second for the next two.
    assert_eq!(Drive::new(path, Limits::new(2.0, 1.0).unwrap()).time_at(4.0).get(), 3.0);
}

#[test]
fn an_animated_value_tells_its_transition() {
    static ENTER: Transition = Transition::const_new(0.4, Ease::Linear);
    let mut value = Animated::new(0.0, ENTER.clone());
    assert_eq!((value.transition(), value.reduced_motion()), (&ENTER, false));
    assert_eq!(ENTER.duration(), Some(0.4.into()));
    value.set_reduced_motion(true);
    assert!(value.reduced_motion());
}
