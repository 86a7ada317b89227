//! Scripts: what each part does, and random ones against a model.

mod model;

use portamento::prelude::*;
use portamento::{Script, Scripts, Transition};

use crate::support::{near, uneven};

#[derive(Clone, Debug, Default, PartialEq)]
struct Game {
    x: f64,
    y: f64,
    boss: Option<f64>,
    key_down: bool,
    seen: Vec<f64>,
}

fn linear(seconds: f64) -> Transition {
    Transition::new(seconds, Ease::Linear)
}

fn x_to(target: f64, seconds: f64) -> Script<Game> {
    Script::to(|g: &mut Game| Some(&mut g.x), target, linear(seconds))
}

fn y_to(target: f64, seconds: f64) -> Script<Game> {
    Script::to(|g: &mut Game| Some(&mut g.y), target, linear(seconds))
}

fn note_x() -> Script<Game> {
    Script::call(|g: &mut Game| g.seen.push(g.x))
}

fn key() -> Script<Game> {
    Script::until(|g: &Game| g.key_down)
}

/// The game after these steps.
fn after(mut script: Script<Game>, steps: &[f64]) -> Game {
    let mut game = Game { boss: Some(0.0), ..Game::default() };
    steps.iter().for_each(|&dt| script.step(dt, &mut game));
    game
}

#[test]
fn a_chain_across_two_fields_leaves_the_first_on_its_end_at_any_frame_rate() {
    for steps in [vec![0.5], vec![0.005, 0.495], vec![1.0 / 60.0; 30], uneven(0.5, 1000)] {
        let game = after(x_to(100.0, 0.115).then(y_to(77.0, 0.77)), &steps);
        assert_eq!(game.x, 100.0);
        near!(game.y, 38.5, 1e-12);
    }
}

#[test]
fn a_part_writes_nothing_while_it_waits_and_starts_from_what_it_then_finds() {
    let delayed = Script::to(|g: &mut Game| Some(&mut g.x), 10.0, linear(1.0).with_delay(1.0));
    for mut script in [delayed, x_to(10.0, 1.0).delay(1.0)] {
        let mut game = Game::default();
        for x in [3.0, 6.0] {
            game.x = x;
            script.step(0.25, &mut game);
            assert_eq!(game.x, x);
        }
        script.step(1.0, &mut game);
        assert_eq!(game.x, 8.0);
    }
    let early = Script::to(|g: &mut Game| Some(&mut g.x), 8.0, linear(1.0).with_delay(-0.5));
    assert_eq!(after(early.then(y_to(8.0, 1.0)), &[0.75]).y, 2.0);
}

#[test]
fn a_spring_is_the_bare_spring_and_hands_on_when_that_arrives() {
    let params = SpringParams::duration_bounce(0.4, 0.3).unwrap();
    let bare = Spring::new(0.0, 5.0, params);
    let script =
        || Script::to(|g: &mut Game| Some(&mut g.x), 5.0, params.into()).then(y_to(1.0, 1.0));
    near!(after(script(), &[0.1, 0.2]).x, bare.sample(0.3), 1e-12);
    let game = after(script(), &[bare.duration().get() + 0.25]);
    assert_eq!(game.x, 5.0);
    near!(game.y, 0.25, 1e-12);
}

#[test]
fn parts_end_on_the_frame_that_they_are_due_with_f32_steps() {
    let (mut script, mut game) =
        (x_to(1.0, 0.1).then(note_x()).delay(0.4).repeat(20), Game::default());
    for frame in 1..=500 {
        script.step(0.02_f32, &mut game);
        assert_eq!((game.seen.len(), script.arrived()), (frame / 25, frame == 500));
    }
}

#[test]
fn a_day_of_laps_does_not_drift() {
    let lap =
        Script::play(|g: &mut Game| Some(&mut g.x), |_| Tween::new(0.0, 1.0, 0.1, Ease::Linear));
    near!(after(lap.forever(), &[86_400.0, 0.025]).x, 0.25, 1e-9);
}

#[test]
fn a_field_that_is_gone_ends_the_whole_script_at_that_instant() {
    let boss = || Script::to(|g: &mut Game| g.boss.as_mut(), 1.0, linear(2.0));
    let kill = || Script::call(|g: &mut Game| g.boss = None).delay(0.5);
    for steps in [&[9.0][..], &[0.25; 36]] {
        let game = after(x_to(8.0, 1.0).join(boss()).join(kill()).then(note_x()), steps);
        assert_eq!((game.x, game.seen), (4.0, vec![]));
    }
    let (mut script, mut game) = (boss().then(note_x()), Game::default());
    script.finish(&mut game);
    assert!(script.arrived() && game.seen.is_empty());
}

#[test]
fn a_field_that_holds_nan_starts_on_the_target() {
    let mut game = Game { x: f64::NAN, ..Game::default() };
    x_to(3.0, 1.0).step(0.5, &mut game);
    assert_eq!(game.x, 3.0);
}

#[test]
fn what_follows_an_until_gets_the_whole_step_and_a_call_beside_it_opens_it_at_once() {
    let (mut script, mut game) = (key().then(x_to(8.0, 1.0)), Game::default());
    script.step(5.0, &mut game);
    assert_eq!(script.idle(), Seconds::ZERO);
    game.key_down = true;
    script.step(0.25, &mut game);
    assert_eq!(game.x, 2.0);

    let press = Script::call(|g: &mut Game| g.key_down = true).delay(0.5);
    assert_eq!(after(key().then(x_to(8.0, 1.0)).join(press), &[0.75]).x, 2.0);
}

#[test]
fn a_loop_that_takes_no_time_cannot_hang_a_frame() {
    assert_eq!(
        after(note_x().forever().then(y_to(8.0, 1.0)), &[0.5]),
        after(note_x().then(y_to(8.0, 1.0)), &[0.5])
    );

    let (mut held, mut game) = (key().then(note_x()).forever(), Game::default());
    held.step(0.1, &mut game);
    game.key_down = true;
    (0..5).for_each(|_| held.step(0.1, &mut game));
    assert_eq!(game.seen.len(), 5);

    let count = || Script::call(|count: &mut u64| *count += 1);
    for mut script in [count().repeat(u32::MAX).repeat(u32::MAX), count().delay(1e-12).forever()] {
        let mut count = 0;
        script.step(1.0, &mut count);
        assert!((999_000..=1_000_000).contains(&count) && !script.arrived(), "{count}");
    }
    let (mut script, mut calls) = (count().repeat(1_200_000), 0);
    (0..2).for_each(|_| script.step(0.0, &mut calls));
    assert!(calls == 1_200_000 && script.arrived());
}

#[test]
fn finish_passes_gates_and_loops_and_makes_every_call_in_order() {
    let spin = Script::play(
        |g: &mut Game| Some(&mut g.y),
        |_| Tween::new(0.0, 8.0, 1.0, Ease::Linear).forever(),
    );
    let script = x_to(8.0, 1.0)
        .join(note_x().delay(0.75))
        .join(spin)
        .then(key())
        .then(x_to(2.0, 1.0).then(note_x()).forever());
    let (mut scripts, mut game) =
        (Scripts::from_iter([(1, script.then(note_x()).time_scale(2.0))]), Game::default());
    scripts.step(0.125, &mut game);
    assert!(scripts.get_mut(&1).unwrap().set_scale(0.0) && scripts.finish(&1, &mut game));
    assert_eq!((game.x, game.y, &game.seen[..]), (2.0, 2.0, &[6.0, 2.0, 2.0][..]));
    assert!(scripts.is_empty() && !scripts.finish(&1, &mut game));
}

#[test]
fn any_step_is_safe() {
    let script = || x_to(8.0, 1.0).then(key()).then(note_x());
    assert_eq!(after(script(), &[0.5, -1.0, f64::NAN, 0.0]).x, 4.0);
    let game = after(script(), &[f64::INFINITY]);
    assert_eq!((game.x, game.seen), (8.0, vec![]));
    assert_eq!(after(x_to(8.0, 1.0).forever(), &[0.25, f64::INFINITY, 0.25]).x, 4.0);
}

#[test]
fn a_paused_script_leaves_its_field_alone_and_idle_tells_the_next_change() {
    let (mut script, mut game) = (x_to(8.0, 1.0).delay(2.0).time_scale(2.0), Game::default());
    assert_eq!(script.idle(), Seconds::ZERO);
    script.step(0.25, &mut game);
    assert_eq!(script.idle().get(), 0.75);
    script.step(1.0, &mut game);
    assert_eq!((game.x, script.idle()), (4.0, Seconds::ZERO));
    assert!(script.set_scale(0.0) && !script.set_scale(-1.0));
    game.x = -1.0;
    script.step(9.0, &mut game);
    assert_eq!((game.x, script.idle()), (-1.0, Seconds::INFINITY));
    script.set_scale(1.0);
    script.step(0.25, &mut game);
    assert_eq!(game.x, 6.0);
}

#[test]
fn scripts_are_replaced_stopped_and_stepped_in_order() {
    fn is_send_and_sync<T: Send + Sync>(_: &T) {}
    is_send_and_sync(&Scripts::<std::rc::Rc<u8>>::new());

    let (mut scripts, mut game) = (Scripts::new(), Game::default());
    scripts.push(note_x());
    scripts.extend([
        ((2, 'x'), x_to(80.0, 1.0)),
        ((1, 'x'), x_to(8.0, 1.0)),
        ((2, 'y'), y_to(8.0, 1.0).then(note_x())),
    ]);
    scripts.step(0.5, &mut game);
    // The second found the first's value of this frame.
    assert_eq!((game.x, &game.seen[..], scripts.len()), (42.0, &[42.0][..], 3));
    scripts.retain(|key, _| key.0 != 2);
    assert!(scripts.insert((1, 'x'), x_to(0.0, 1.0)).is_some());
    scripts.step(0.5, &mut game);
    assert!(scripts.remove(&(1, 'x')).is_some() && scripts.is_empty());
    scripts.step(9.0, &mut game);
    assert_eq!((game.x, game.y, game.seen.len()), (21.0, 4.0, 1));
}

#[test]
fn playing_allocates_nothing() {
    let lap = Script::stagger([x_to(8.0, 0.3), y_to(8.0, 0.3)], 0.1)
        .then(x_to(0.0, 0.2).join(y_to(0.0, 0.1)).join(Script::wait(0.1)));
    let (mut scripts, mut game) = (Scripts::from_iter([(1, lap.forever())]), Game::default());
    let counted =
        allocation_counter::measure(|| (0..200).for_each(|_| scripts.step(1.0 / 60.0, &mut game)));
    assert_eq!(counted.count_total, 0);
}

#[test]
fn long_lists_do_not_nest_and_a_stagger_asks_only_what_moves() {
    let bump = || Script::call(|count: &mut u32| *count += 1).delay(0.001);
    type Fold = fn(Script<u32>, Script<u32>) -> Script<u32>;
    let folds: [Fold; 3] = [Script::then, |all, one| one.then(all), Script::join];
    for fold in folds {
        let mut count = 0;
        (1..100_000).map(|_| bump()).fold(bump(), fold).step(101.0, &mut count);
        assert_eq!(count, 100_000);
    }
    let mut state = (0_u32, 0.0);
    let card =
        |_| Script::to(|(asked, x): &mut (u32, f64)| Some((*asked += 1, x).1), 1.0, linear(0.25));
    Script::stagger((0..10_000).map(card), 0.125).step(9999.0, &mut state);
    assert!(state.0 < 10 * 10_000, "{}", state.0);
}

#[test]
fn an_optional_part_ends_when_its_field_goes_and_the_rest_plays_on() {
    let fade = || Script::to(|g: &mut Game| g.boss.as_mut(), 8.0, linear(4.0)).optional();
    let slay = || Script::call(|g: &mut Game| g.boss = None).delay(1.0);
    for steps in [vec![1.5], uneven(1.5, 100)] {
        // Taken by a call of the same script, which comes before or after it.
        near!(after(fade().then(x_to(10.0, 1.0)).join(slay()), &steps).x, 5.0, 1e-12);
        near!(after(slay().join(fade().then(x_to(10.0, 1.0))), &steps).x, 5.0, 1e-12);

        // Taken by the host: what follows gets the whole of the next step.
        let (mut script, mut game) = (fade().then(x_to(10.0, 3.0)), after(note_x(), &[]));
        script.step(1.0, &mut game);
        assert_eq!(game.boss.take(), Some(2.0));
        steps.iter().for_each(|&dt| script.step(dt, &mut game));
        near!(game.x, 5.0, 1e-12);
    }
    let mut nap = Script::wait(2.0).optional();
    nap.step(0.5, &mut ());
    assert_eq!(nap.idle().get(), 1.5);
}

#[test]
fn then_adds_to_a_script_that_is_running_paused_or_over() {
    for first in [|| x_to(10.0, 1.0), || note_x().then(x_to(10.0, 1.0))] {
        let (mut queue, mut game) = (first(), Game::default());
        queue.step(0.5, &mut game);
        let calls = game.seen.len();
        queue = queue.then(y_to(10.0, 1.0));
        queue.step(1.0, &mut game);
        assert_eq!((game.x, game.y, game.seen.len()), (10.0, 5.0, calls));

        queue.set_scale(0.0);
        queue = queue.then(x_to(0.0, 1.0));
        queue.step(9.0, &mut game);
        queue.set_scale(1.0);
        queue.step(1.0, &mut game);
        assert_eq!((game.x, game.y), (5.0, 10.0));

        queue.finish(&mut game);
        queue.then(y_to(0.0, 1.0)).step(0.5, &mut game);
        assert_eq!((game.x, game.y), (0.0, 5.0));
    }
}

#[test]
fn a_paused_part_waits_until_the_script_is_finished() {
    let (mut script, mut game) =
        (x_to(1.0, 1.0).then(y_to(1.0, 1.0).time_scale(0.0)), Game::default());
    script.step(9.0, &mut game);
    assert_eq!((game.x, game.y, script.idle()), (1.0, 0.0, Seconds::INFINITY));
    script.finish(&mut game);
    assert_eq!(game.y, 1.0);
}
