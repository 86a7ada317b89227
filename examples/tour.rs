//! A tour of the four core motions, plotted in the terminal.

use std::time::Duration;

use portamento::prelude::*;

#[path = "support/chart.rs"]
mod chart;

/// Plays for whole `seconds` at `rate` frames a second. `each_second` may interfere.
fn play<M: Motion<Value = f64>>(
    mut motion: M,
    seconds: u32,
    rate: u32,
    each_second: impl Fn(&mut M, u32),
) -> Vec<f64> {
    let mut values = vec![motion.value()];
    for second in 0..seconds {
        each_second(&mut motion, second);
        values.extend((0..rate).map(|_| motion.step(1.0 / f64::from(rate))));
    }
    values
}

fn throttle(rate: u32) -> Vec<f64> {
    play(LogFollower::new(0.0, 0.0, 10.0), 12, rate, |speed, second| {
        speed.set_target([0.0, 100.0, 60.0, 0.0][[1, 5, 8].partition_point(|&at| at <= second)]);
    })
}

fn nudge(rate: u32) -> Vec<f64> {
    play(Tween::cosine(0.0, 400.0, 2.5), 30, rate, |_, _| {})
}

fn pan(rate: u32) -> Vec<f64> {
    play(Tween::acdc(0.0, 1000.0, 30.0), 30, rate, |_, _| {})
}

fn slide(rate: u32) -> Vec<f64> {
    play(Translation::new(0.0, 50.0, 7.0), 12, rate, |_, _| {})
}

/// A drawer and a dial, moved by a timer that runs only while they do.
fn parts() -> [Vec<f64>; 2] {
    const TICK: Duration = Duration::from_millis(20);
    let mut actions: Actions<usize, Box<dyn Motion<Value = f64>>> = Actions::new();
    let mut heart = Heartbeat::new(TICK);
    let (mut shown, mut history) = ([0.0; 2], [Vec::new(), Vec::new()]);

    for now in (0..400).map(|tick| tick * TICK) {
        if let Some((drawer, dial)) = [(500, (60.0, 120.0)), (5000, (20.0, 0.0))]
            .into_iter()
            .find_map(|(at, order)| (now.as_millis() == at).then_some(order))
        {
            println!("{now:>8.2?}  the timer starts");
            let turn = Translation::new(
                Angle::degrees(shown[1]),
                Angle::degrees(dial),
                60_f64.to_radians(),
            );
            actions.insert(0, Box::new(Translation::new(shown[0], drawer, 50.0)));
            actions.insert(1, Box::new(turn.map(Angle::to_degrees)));
        }
        if !actions.is_empty() {
            actions.step(heart.beat(now), |&part, value, status| {
                shown[part] = value;
                if status == Status::Arrived {
                    println!("{now:>8.2?}  the {} arrives at {value:.0}", ["drawer", "dial"][part]);
                }
            });
            if actions.is_empty() {
                println!("{now:>8.2?}  nothing moves: the timer stops");
                heart.rest();
            }
        }
        history.iter_mut().zip(shown).for_each(|(line, value)| line.push(value));
    }
    history
}

fn main() {
    println!(
        "A car's speed (LogFollower): throttle pressed at 1 s, eased off at 5 s, released at 8 s\n"
    );
    chart::print(&[throttle(60)], "12 s");

    println!("A short cosine move beside a 30 s accelerate-cruise-decelerate pan (Tween)\n");
    chart::print(&[nudge(60), pan(60)], "30 s");

    println!("A drawer slides and a dial turns (Translation), under Actions and a Heartbeat\n");
    let lines = parts();
    println!();
    chart::print(&lines, "8 s");

    println!("The same positions at any frame rate\n");
    println!("{:>18}{:>18}{:>18}{:>18}", "frames a second", 7, 60, 1000);
    for (name, scene, second) in [
        ("throttle", throttle as fn(u32) -> Vec<f64>, 6),
        ("cosine", nudge, 1),
        ("pan", pan, 2),
        ("slide", slide, 5),
    ] {
        let [slow, usual, fast] = [7, 60, 1000].map(|rate| scene(rate)[(second * rate) as usize]);
        println!("{:>18}{slow:>18.10}{usual:>18.10}{fast:>18.10}", format!("{name} at {second} s"));
    }
}
