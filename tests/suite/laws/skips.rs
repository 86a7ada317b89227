//! A skip goes to where the last thing that can end has ended, however that is nested among loops.

use portamento::prelude::*;
use portamento::{CrossFade, Playback, Script, Scripts, Timeline, Transition};
use proptest::prelude::*;

use super::trees::{At, Tree, trees};
use crate::fixtures::line;
use crate::support::{for_all, near};

const FRAME: f64 = 1.0 / 64.0;

/// Trees, of which most have a loop beside or after something that ends.
fn mixed_trees() -> impl Strategy<Value = Tree> {
    let looped = || Box::new(Tree::Repeat(Box::new(Tree::Line(0.0, 7.0)), None, true));
    let mixed = move || {
        let with_loop = (trees(), any::<bool>()).prop_map(move |(tree, is_beside)| {
            (if is_beside { Tree::Join } else { Tree::Then })(Box::new(tree), looped())
        });
        prop_oneof![trees(), with_loop].prop_map(Box::new)
    };
    let wrapped = (mixed(), mixed(), 0..8).prop_map(|(a, b, kind)| match kind {
        0 => Tree::Wrapped(a),
        1 => Tree::Delay(a, 5.0),
        2 => Tree::Hold(a, 5.0),
        3 => Tree::Scaled(a, 0.5),
        4 => Tree::Reversible(a),
        5 => Tree::Repeat(a, Some(2), false),
        6 => Tree::Then(a, b),
        _ => Tree::Join(a, b),
    });
    (wrapped, mixed()).prop_map(|(a, b)| Tree::Join(Box::new(a), b))
}

fn starts() -> impl Strategy<Value = f64> {
    prop_oneof![0..12_u32, 0..600_u32].prop_map(f64::from)
}

#[test]
fn an_infinite_step_seek_or_sample_of_any_tree_lands_where_only_loops_remain() {
    for_all(3000, (mixed_trees(), starts(), any::<bool>()), |(tree, start, is_sought)| {
        let (mut motion, end) = (tree.build(FRAME), tree.finite_part());
        assert_eq!(motion.duration().finite_part().get(), end * FRAME);
        motion.step(start * FRAME);
        // An outside wrapper does not pass this question on, so it is right only once that has arrived.
        let can_tell = !format!("{tree:?}").contains("Wrapped");
        assert!(!motion.only_loops_remain() || start >= end);
        assert!(motion.only_loops_remain() || start < end || !can_tell);

        let (landing, sampled) = (start.max(end), motion.sample(Seconds::INFINITY));
        let counted = allocation_counter::measure(|| match is_sought {
            true => motion.seek(Seconds::INFINITY),
            false => near!(
                motion.advance(Seconds::INFINITY).finite_part().get(),
                (landing - start) * FRAME,
                1e-12
            ),
        });
        assert_eq!((motion.only_loops_remain() || !can_tell, counted.count_total), (true, 0));
        assert_eq!(motion.arrived(), tree.duration().is_finite());
        near!(motion.elapsed().get(), landing.min(tree.duration()) * FRAME, 1e-12);
        near!(sampled, tree.value(At::Time(landing)), 1e-9);
        near!(motion.value(), sampled, 1e-9);
        near!(motion.step(3.0 * FRAME), tree.value(At::Time(landing + 3.0)), 1e-9);
        near!(motion.sample(motion.elapsed()), motion.value(), 1e-9);
    });
}

#[test]
fn a_skip_of_any_tree_in_a_playback_a_timeline_or_a_script_does_the_same() {
    for_all(1000, (mixed_trees(), starts()), |(tree, start)| {
        let (end, landing) = (tree.finite_part(), start.max(tree.finite_part()));
        let [there, later] = [landing, landing + 3.0].map(|time| tree.value(At::Time(time)));

        let cues = [0.0, 4.0, 9.0, end, end + 2.0].into_iter().filter(|&at| at <= tree.duration());
        let mut cues = Vec::from_iter(cues);
        cues.sort_by(f64::total_cmp);
        let mut play = Playback::new(tree.build(FRAME))
            .with_cues(cues.iter().map(|&at| (at * FRAME, at)))
            .unwrap();
        play.step(start * FRAME);
        let mut heard = Vec::from_iter(play.passed().copied());
        play.skip();
        heard.extend(play.passed());
        assert_eq!(heard, Vec::from_iter(cues.iter().copied().filter(|&at| at <= landing)));
        assert!(play.only_loops_remain());
        near!(play.value(), there, 1e-9);
        near!(play.step(3.0 * FRAME), later, 1e-9);
        assert!(play.passed().eq(cues.iter().filter(|&&at| landing < at && at <= landing + 3.0)));

        let (mut inner, mut outer) = (Timeline::new(), Timeline::new());
        let track = inner.add(0.0, tree.build(FRAME));
        assert_eq!(inner.duration().get(), end * FRAME);
        inner.last_until(Seconds::INFINITY);
        outer.last_until(Seconds::INFINITY);
        outer.nest(1.0, &inner, |clock| clock.time_scale(2.0));
        let mut play = outer.play();
        play.step(1.0 + start * FRAME / 2.0);
        assert_eq!(play.only_loops_remain(), start >= end);
        near!(play.inner().get_at(track, Seconds::INFINITY), there, 1e-9);
        play.skip();
        near!(play.get(track), there, 1e-9);
        play.step(1.5 * FRAME);
        near!(play.get(track), later, 1e-9);

        let (made, mut x) = (tree.clone(), 0.0);
        let mut script = Script::play(|x: &mut f64| Some(x), move |_| made.build(FRAME));
        script.step(start * FRAME, &mut x);
        assert_eq!(script.only_loops_remain(), start >= end);
        script.step(Seconds::INFINITY, &mut x);
        assert_eq!(
            (script.only_loops_remain(), script.arrived()),
            (true, tree.duration().is_finite())
        );
        near!(x, there, 1e-9);
        script.step(3.0 * FRAME, &mut x);
        near!(x, later, 1e-9);
    });
}

/// From 0 to 70 in 0.3 s, for ever. At 1 s it shows a third of that.
fn idle() -> portamento::Repeat<Tween<f64>> {
    line(0.0, 70.0, 0.3).forever()
}

#[test]
fn an_entrance_beside_an_idle_loop_can_be_skipped() {
    let mut hero = Tween::cosine(0.0, 100.0, 1.0).join(idle());
    let mut play = Playback::new(hero.clone())
        .with_cues([(0.5, "step"), (1.0, "bow"), (9.0, "yawn")])
        .unwrap();
    play.step(0.1);
    play.set_speed(0.0);
    play.skip();
    assert!(play.passed().eq(&["step", "bow"]) && play.only_loops_remain() && !play.arrived());
    hero.step(0.1);
    for (x, bob) in [play.value(), hero.step(Seconds::INFINITY), hero.sample(hero.elapsed())] {
        assert_eq!(x, 100.0);
        near!(bob, 70.0 / 3.0, 1e-9);
    }
    play.skip();
    assert_eq!((play.passed().count(), play.position().get()), (0, 1.0));
}

#[test]
fn what_reports_on_its_last_step_reports_the_whole_of_a_skip() {
    let cues = [0.5, 1.0, 1.5, 2.5, 9.0].map(|at| (at, at));
    let play = |time| Playback::new(line(0.0, 1.0, time).join(idle())).with_cues(cues).unwrap();
    let mut crowd = Group::new([1.0, 3.0, 0.0, 2.0, 0.7].map(play));
    crowd.step(Seconds::INFINITY);
    for play in crowd.parts() {
        near!(play.position().get(), 3.0, 1e-12);
        assert!(play.passed().eq(&[0.5, 1.0, 1.5, 2.5]));
    }

    let steps = Playback::new(line(0.0, 1.0, 1.0)).with_cues([(0.25, 'l'), (0.75, 'r')]).unwrap();
    let mut walk =
        steps.clone().join(steps.looping()).join(line(0.0, 1.0, 2.5)).join(line(0.0, 1.0, 4.0));
    walk.step(Seconds::INFINITY);
    let (once, looping) = walk.parts().0.parts().0.parts();
    assert_eq!([once, looping].map(|play| String::from_iter(play.passed())), ["lr", "lrlrlrlr"]);

    let hops = line(0.0, 5.0, 1.0).then(line(5.0, 6.0, 1.0).forever().additive());
    let (change, _) = hops.relative().join(line(0.0, 1.0, 3.5)).step(Seconds::INFINITY);
    near!(change, 7.5, 1e-12);
}

#[test]
fn a_loop_keeps_pace_with_every_kind_of_motion_that_is_skipped_beside_it() {
    let case =
        super::subjects::Case { seeds: [[1.0; 4], [2.0; 4], [4.0; 4]], pace: 1.0, times: [1.0; 2] };
    let kinds = [
        super::subjects::plain,
        super::subjects::combined,
        super::subjects::directed,
        super::subjects::of_floats,
    ];
    for (mut motion, ..) in kinds.into_iter().flat_map(|kind| kind(&case)) {
        let name = motion.type_name();
        let motion: &mut dyn Seek<Value = f64> = &mut *motion;
        let (end, mut both) = (motion.duration().finite_part(), motion.join(idle()));
        both.step(end / 3.0);
        assert_eq!(both.only_loops_remain(), end == Seconds::ZERO, "{name}");
        both.step(Seconds::INFINITY);
        assert!(both.only_loops_remain(), "{name}");
        near!(both.parts().1.elapsed().get(), end.get(), 1e-9, "{name}");
    }
    let mut hover = portamento::Animated::new(0.0, "300ms linear 200ms".parse().unwrap());
    hover.set_target(1.0);
    let mut both = hover.join(idle());
    both.step(Seconds::INFINITY);
    near!(both.parts().1.elapsed().get(), 0.5, 1e-12);
}

#[test]
fn a_fade_into_a_loop_is_skipped_to_its_end() {
    let mut running = idle();
    running.step(0.1);
    let mut fade = CrossFade::new(idle(), running, 1.0);
    fade.step(0.2);
    let (mut sought, sampled) = (fade.clone(), fade.sample(Seconds::INFINITY));
    sought.seek(Seconds::INFINITY);
    for value in [fade.step(Seconds::INFINITY), sought.value(), sampled] {
        near!(value, 140.0 / 3.0, 1e-9);
    }
    assert!(fade.only_loops_remain() && sought.only_loops_remain());

    let mut running = line(0.0, 8.0, 4.0);
    running.step(1.0);
    let mut fade = CrossFade::new(idle(), running, 1.0);
    fade.step(Seconds::INFINITY);
    assert_eq!((fade.duration().get(), fade.sample(2.0)), (3.0, 6.0));
}

#[test]
fn a_part_that_is_sent_on_beside_an_old_loop_can_be_skipped_again() {
    let mut hero = line(0.0, 1.0, 1.0).join(idle()).delay(1.0).time_scale(1.0);
    hero.step(31.0);
    hero.inner_mut().inner_mut().parts_mut().0.set_target(5.0);
    assert!(!hero.only_loops_remain());
    near!(hero.sample(Seconds::INFINITY).1, 70.0 / 3.0, 1e-9);
    near!(hero.step(Seconds::INFINITY).1, 70.0 / 3.0, 1e-9);
    assert!(hero.only_loops_remain() && hero.value().0 == 5.0);
}

#[test]
fn an_infinite_step_plays_the_way_into_a_looping_range() {
    let mut play =
        Playback::new(line(0.0, 9.0, 9.0)).with_cues([(1.0, 'a'), (5.0, 'b')]).unwrap().looping();
    play.set_range(4.0, 6.0);
    assert!(!play.only_loops_remain());
    assert_eq!(play.step(Seconds::INFINITY), 4.0);
    assert!(play.only_loops_remain() && play.passed().eq(&['a']));
    assert_eq!(play.step(3.5), 5.5);
}

#[cfg(feature = "serde")]
#[test]
fn a_scene_with_no_end_is_skipped_to_its_last_clip_or_cue() {
    let text = r#"(duration: "inf", cues: [(0.5, "step"), (1.25, "line")], tracks: {
        "x": (from: 0, to: "$mark", speed: 100),
        "bob": (from: 0, to: 70, duration: 0.3, ease: "linear", repeat: "forever"),
    })"#;
    for (mark, end) in [(100.0, 1.25), (400.0, 4.0)] {
        let mut scene: portamento::Scene = ron::from_str(text).unwrap();
        scene.give("mark", 900.0).unwrap();
        let [x, bob] = ["x", "bob"].map(|name| scene.track::<f64>(name).unwrap());
        scene.give("mark", mark).unwrap();
        let mut play = scene.play();
        play.step(0.1);
        play.skip();
        assert!(play.passed().eq(["step", "line"]) && play.only_loops_remain());
        assert_eq!((play.get(x), play.position().get()), (mark, end));
        play.step(0.1);
        near!(play.get(bob), idle().sample(end + 0.1), 1e-9);
    }
}

#[derive(Debug, Default, PartialEq)]
struct Stage {
    x: f64,
    bob: f64,
    log: String,
}

fn entrance() -> Script<Stage> {
    let walk = Script::to(
        |stage: &mut Stage| Some(&mut stage.x),
        100.0,
        Transition::new(1.0, Ease::Cosine),
    );
    walk.then(say('!')).repeat(2).delay(0.125)
}

fn say(letter: char) -> Script<Stage> {
    Script::call(move |stage: &mut Stage| stage.log.push(letter))
}

fn bobbing() -> Script<Stage> {
    Script::play(|stage: &mut Stage| Some(&mut stage.bob), |_| line(0.0, 8.0, 0.5))
        .then(say('.'))
        .forever()
}

#[test]
fn a_skipped_script_leaves_what_watching_it_would() {
    type Make = fn() -> Script<Stage>;
    let scripts: [(Make, f64); 5] = [
        (|| entrance().join(bobbing()), 2.125),
        (|| entrance().then(bobbing()).then(say('?')), 2.125),
        (
            || Script::stagger([bobbing(), entrance().optional(), bobbing()], 2.0).time_scale(2.0),
            2.0625,
        ),
        (|| bobbing().join(entrance().time_scale(0.5)).forever(), 4.25),
        (|| bobbing().join(Script::wait(0.75).then(say('!'))).repeat(3), 0.75),
    ];
    for (make, end) in scripts {
        let ([mut skipped, mut watched], [mut stage, mut expected]) =
            ([make(), make()], Default::default());
        skipped.step(0.25, &mut stage);
        assert!(!skipped.only_loops_remain());
        for (dt, watched_for) in [(f64::INFINITY, end), (f64::INFINITY, 0.0), (0.625, 0.625)] {
            skipped.step(dt, &mut stage);
            watched.step(watched_for, &mut expected);
            assert_eq!(stage, expected);
            assert!(
                skipped.only_loops_remain() && watched.only_loops_remain() && !skipped.arrived()
            );
        }
    }
}

#[test]
fn a_skip_stops_where_a_script_waits_for_the_player() {
    let asks = Script::until(|stage: &Stage| stage.log.ends_with('y'));
    let mut script = Script::wait(0.75).then(asks).then(entrance()).join(bobbing());
    let mut stage = Stage::default();
    script.step(Seconds::INFINITY, &mut stage);
    assert_eq!((stage.x, stage.bob, script.only_loops_remain()), (0.0, 4.0, false));
    stage.log.push('y');
    script.step(Seconds::INFINITY, &mut stage);
    assert_eq!((stage.x, stage.bob, script.only_loops_remain()), (100.0, 6.0, true));
}

#[test]
fn scripts_that_run_together_are_skipped_together() {
    let mut scripts = Scripts::from_iter([("bob", bobbing()), ("enter", entrance())]);
    let mut stage = Stage::default();
    scripts.step(0.25, &mut stage);
    assert!(!scripts.only_loops_remain());
    for _ in 0..2 {
        scripts.step(Seconds::INFINITY, &mut stage);
        assert_eq!((stage.x, stage.bob, stage.log.len()), (100.0, 2.0, 6));
        assert!(scripts.only_loops_remain() && scripts.len() == 1);
    }
    scripts.insert("paused", entrance().time_scale(0.0));
    assert!(scripts.only_loops_remain());
}
