use portamento::prelude::*;
use portamento::{Playback, Timeline};
use proptest::prelude::*;

use crate::fixtures::{FRAME, line};
use crate::laws::trees::{At, trees};
use crate::support::{for_all, near};

#[test]
fn a_track_shows_the_clip_that_started_last() {
    let clips = prop::collection::vec((0..30_u32, trees()), 1..5);
    for_all(
        600,
        (clips, 0..9_u32, prop::collection::vec(1..9_u32, 1..20)),
        |(mut clips, offset, steps)| {
            let mut inner = Timeline::new();
            let track = inner.add(f64::from(clips[0].0) * FRAME, clips[0].1.build(FRAME));
            clips[1..].iter().for_each(|(start, tree)| {
                inner.add_to(track, f64::from(*start) * FRAME, tree.build(FRAME))
            });
            let mut scene = Timeline::new();
            scene.add(f64::from(offset) * FRAME, inner);

            clips.sort_by_key(|clip| clip.0);
            let ends = clips.iter().map(|(start, tree)| f64::from(*start) + tree.finite_part());
            let (end, mut now) = (ends.fold(0.0, f64::max), -f64::from(offset));
            for frames in steps {
                let (idle, before) = (scene.idle().get() / FRAME, scene.get(track));
                let counted = allocation_counter::measure(|| {
                    _ = (scene.step(f64::from(frames) * FRAME), scene.get(track))
                });
                now = end.min(now + f64::from(frames));
                let expected = match clips.iter().rfind(|clip| f64::from(clip.0) <= now) {
                    Some((start, tree)) => tree.value(At::Time(now - f64::from(*start))),
                    None => clips[0].1.value(At::Before),
                };
                near!(scene.get(track), expected, 1e-8, "at {now}");
                assert_eq!((scene.arrived(), counted.count_total), (now == end, 0));
                assert!(f64::from(frames) >= idle - 1e-9 || scene.get(track) == before);
                if now + f64::from(offset) > 0.0 {
                    near!(scene.get_at(track, (now + f64::from(offset)) * FRAME), expected, 1e-8);
                }
            }
        },
    );
}

#[test]
fn a_switch_flips_on_its_frame_both_ways_and_sleeps_until_then() {
    let mut scene = Timeline::new();
    let lamp = scene.add_switch("off");
    scene.set(lamp, 9.8, "on");
    scene.set_label("end", 10.0);
    assert_eq!(scene.idle().get(), 9.8);
    let mut play = Playback::new(scene);
    for frame in 1..=500 {
        play.step(0.02_f32);
        assert_eq!(
            (play.get(lamp), play.arrived()),
            (if frame < 490 { "off" } else { "on" }, frame == 500)
        );
    }
    play.set_speed(-1.0);
    near!(play.idle().get(), 0.2, 1e-12);
    play.step(0.25);
    assert_eq!(play.get(lamp), "off");
}

#[test]
fn a_spring_on_a_timeline_is_the_spring() {
    let spring =
        Spring::new([0.0_f32, 0.0], [5.0, 2.0], SpringParams::duration_bounce(0.5, 0.4).unwrap());
    let mut scene = Timeline::new();
    let track = scene.add(1.5, spring.clone());
    assert_eq!(scene.duration(), spring.duration() + 1.5);
    assert_eq!(
        [0.25, 99.0].map(|time| scene.get_at(track, 1.5 + time)),
        [spring.sample(0.25), [5.0, 2.0]]
    );
}

#[test]
fn a_nested_timeline_can_loop_and_be_used_twice() {
    let mut blink = Timeline::new();
    let lid = blink.add(0.0, line(0.0, 1.0, 0.0));
    blink.add_to(lid, 0.5, line(1.0, 5.0, 0.5));
    let mut scene = Timeline::new();
    scene.add(1.0, blink.clone());
    scene.nest(4.0, &blink, |clock| clock.yoyo().time_scale(2.0));
    assert_eq!(
        [0.5, 1.0, 1.75, 3.0, 4.0, 4.625, 5.0].map(|time| scene.get_at(lid, time)),
        [0.0, 1.0, 3.0, 5.0, 1.0, 3.0, 0.0]
    );
    assert_eq!(blink.duration().get(), 1.0);
}

#[test]
fn ten_thousand_playbacks_share_one_timeline_across_threads() {
    let mut scene = Timeline::new();
    let x = scene.add(0.0, line(0.0, 1.0, 1.0));
    (1..1000)
        .for_each(|i| scene.add_to(x, scene.previous_end(), line(i.into(), (i + 1).into(), 1.0)));
    let first = Playback::new(scene).with_cues([(5.0, "five")]).unwrap();
    let mut crowd = Vec::with_capacity(10_000);
    assert_eq!(allocation_counter::measure(|| crowd.resize(10_000, first.clone())).count_total, 0);
    assert!(size_of_val(&first) <= 256);
    std::thread::scope(|threads| {
        for half in crowd.chunks_mut(5000) {
            threads.spawn(move || {
                for (play, time) in half.iter_mut().zip((0..).map(|i| f64::from(i) / 8.0)) {
                    play.step(time);
                    assert_eq!(
                        (play.get(x), play.passed().count()),
                        (time, usize::from(time >= 5.0))
                    );
                }
            });
        }
    });
}

#[test]
#[should_panic(expected = "must be of this timeline")]
fn a_handle_of_another_timeline_is_refused() {
    let [mut one, mut other] = [Timeline::new(), Timeline::new()];
    other.add(0.0, line(0.0, 1.0, 1.0));
    other.get(one.add(0.0, line(0.0, 1.0, 1.0)));
}
