//! Times a whole frame of an app in which 100,000 transforms move, with each plugin used as its docs advise.
//! The apps take turns, so that all meet the same machine.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;

const COUNT: usize = 100_000;
const FRAME: Duration = Duration::from_millis(10);
const LENGTH: Duration = Duration::from_secs(4);
const FRAMES: u32 = 200;

fn target(index: usize) -> Vec3 {
    vec3(100.0, index as f32, -50.0)
}

/// An app whose every entity has been given to `start`, and has had its first frame.
fn app<M>(plugins: impl bevy::app::Plugins<M>, start: fn(&mut EntityCommands, Vec3)) -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, AssetPlugin::default(), plugins))
        .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME))
        .add_systems(Startup, move |mut commands: Commands| {
            (0..COUNT)
                .for_each(|index| start(&mut commands.spawn(Transform::IDENTITY), target(index)));
        });
    app.update();
    app
}

fn ours(at_rest: bool) -> App {
    use bevy_portamento::prelude::*;
    match at_rest {
        true => app(MotionPlugin, |entity, to| {
            _ = entity.animate(TRANSLATION.to(to, Transition::INSTANT))
        }),
        false => app(MotionPlugin, |entity, to| {
            _ = entity.animate(TRANSLATION.tween_to(to, LENGTH, Easing::QuadInOut))
        }),
    }
}

fn tweening() -> App {
    use bevy_tweening::{Tween, TweenAnim, TweeningPlugin, lens::TransformPositionLens};
    app(TweeningPlugin, |entity, end| {
        let lens = TransformPositionLens { start: Vec3::ZERO, end };
        entity.insert(TweenAnim::new(Tween::new(EaseFunction::QuadraticInOut, LENGTH, lens)));
    })
}

fn tween() -> App {
    use bevy_tween::{interpolate::translation, prelude::*};
    app(DefaultTweenPlugins::<()>::default(), |entity, to| {
        let tween = entity.id().into_target().with(translation(Vec3::ZERO, to));
        entity.animation().insert_tween_here(LENGTH, EaseKind::QuadraticInOut, tween);
    })
}

fn main() {
    // With each, the x that its entities must have reached: half the time is half the way.
    let mut apps = [
        ("bevy_portamento", ours(false), 50.0),
        ("bevy_tweening", tweening(), 50.0),
        ("bevy_tween", tween(), 50.0),
        ("bevy_portamento, all at rest", ours(true), 100.0),
        ("no plugin", app((), |_, _| ()), 0.0),
    ]
    .map(|(name, app, x)| (name, app, x, Vec::new()));
    for _ in 0..FRAMES / 20 {
        for (_, app, _, times) in &mut apps {
            times.extend((0..20).map(|_| {
                let start = Instant::now();
                app.update();
                start.elapsed().as_secs_f64() * 1e3
            }));
        }
    }
    let mut first = None;
    println!("| Plugin | Median frame | Beside ours |\n|---|---|---|");
    for (name, app, x, times) in &mut apps {
        let world = app.world_mut();
        let there = world
            .query::<&Transform>()
            .iter(world)
            .filter(|it| (it.translation.x - *x).abs() < 0.01)
            .count();
        assert_eq!(there, COUNT, "{name} has not done the same work");
        times.sort_by(f64::total_cmp);
        let median = times[times.len() / 2];
        println!("| {name} | {median:.2} ms | {:.2} |", median / *first.get_or_insert(median));
    }
}
