//! Times a whole frame of an app in which 100,000 transforms move or 100,000 sprites change colour, with each plugin
//! used as its docs advise. The apps take turns, so that all meet the same machine.
//!
//! An argument sets the number of threads; without one there are as many as cores.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::tasks::{ComputeTaskPool, TaskPoolBuilder};
use bevy::time::TimeUpdateStrategy;

const COUNT: usize = 100_000;
const FRAME: Duration = Duration::from_millis(10);
const LENGTH: Duration = Duration::from_secs(4);
const FRAMES: u32 = 200;

/// Both are in Oklab, so that every plugin mixes them alike.
const COLORS: [Color; 2] = [Color::oklab(0.0, 0.0, 0.0), Color::oklab(1.0, 0.0, 0.0)];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Work {
    Transforms,
    Colours,
}

/// Starts an entity on its way: to that place, or else to the second of the colours.
type Start = fn(&mut EntityCommands, Option<Vec3>);

/// An app whose every entity has been given to `start`, and has had its first frame.
fn app<M>(plugins: impl bevy::app::Plugins<M>, work: Work, start: Start) -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, AssetPlugin::default(), plugins))
        .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME))
        .add_systems(Startup, move |mut commands: Commands| {
            for index in 0..COUNT {
                match work {
                    Work::Transforms => start(
                        &mut commands.spawn(Transform::IDENTITY),
                        Some(vec3(1.0, index as f32, -50.0)),
                    ),
                    Work::Colours => {
                        start(&mut commands.spawn(Sprite::from_color(COLORS[0], Vec2::ONE)), None)
                    }
                }
            }
        });
    app.update();
    app
}

fn ours(work: Work) -> App {
    use bevy_portamento::prelude::*;
    app(MotionPlugin, work, |entity, place| {
        entity.animate(match place {
            Some(place) => TRANSLATION.tween_to(place, LENGTH, Easing::QuadInOut),
            None => SPRITE_COLOR.tween_to(COLORS[1], LENGTH, Easing::QuadInOut),
        });
    })
}

fn ours_at_rest(work: Work) -> App {
    use bevy_portamento::prelude::*;
    app(MotionPlugin, work, |entity, place| {
        entity.animate(match place {
            Some(place) => TRANSLATION.to(place, Transition::INSTANT),
            None => SPRITE_COLOR.to(COLORS[1], Transition::INSTANT),
        });
    })
}

/// The peers' own lenses for a sprite's colour would bring the renderer with them.
struct Fade([Color; 2]);

impl bevy_tweening::Lens<Sprite> for Fade {
    fn lerp(&mut self, mut sprite: Mut<Sprite>, part: f32) {
        sprite.color = self.0[0].mix(&self.0[1], part);
    }
}

impl bevy_tween::interpolate::Interpolator for Fade {
    type Item = Sprite;

    fn interpolate(&self, sprite: &mut Sprite, part: f32, _: f32) {
        sprite.color = self.0[0].mix(&self.0[1], part);
    }
}

fn tweening(work: Work) -> App {
    use bevy_tweening::{Tween, TweenAnim, TweeningPlugin, lens::*};
    app(TweeningPlugin, work, |entity, place| {
        let curve = EaseFunction::QuadraticInOut;
        entity.insert(TweenAnim::new(match place {
            Some(end) => {
                Tween::new(curve, LENGTH, TransformPositionLens { start: Vec3::ZERO, end })
            }
            None => Tween::new(curve, LENGTH, Fade(COLORS)),
        }));
    })
}

fn tween(work: Work) -> App {
    use bevy_tween::interpolate::translation;
    use bevy_tween::prelude::*;
    let fades = |app: &mut App| {
        _ = app.add_tween_systems(PostUpdate, bevy_tween::component_tween_system::<Fade>())
    };
    app((DefaultTweenPlugins::<()>::default(), fades), work, |entity, place| {
        let (target, curve) = (entity.id().into_target(), EaseKind::QuadraticInOut);
        match place {
            Some(to) => entity.animation().insert_tween_here(
                LENGTH,
                curve,
                target.with(translation(Vec3::ZERO, to)),
            ),
            None => entity.animation().insert_tween_here(LENGTH, curve, target.with(Fade(COLORS))),
        };
    })
}

fn compare(work: Work) {
    // With each, the part of the way that its entities must have gone: half the time is half the way.
    let mut apps = [
        ("bevy_portamento", ours(work), 0.5),
        ("bevy_tweening", tweening(work), 0.5),
        ("bevy_tween", tween(work), 0.5),
        ("bevy_portamento, all at rest", ours_at_rest(work), 1.0),
        ("no plugin", app((), work, |_, _| ()), 0.0),
    ]
    .map(|(name, app, part)| (name, app, part, Vec::new()));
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
    println!("| {work:?} | Median frame | Beside ours |\n|---|---|---|");
    for (name, app, part, times) in &mut apps {
        let world = app.world_mut();
        let gone = |(pose, sprite): (&Transform, Option<&Sprite>)| {
            sprite.map_or(pose.translation.x, |it| Oklaba::from(it.color).lightness)
        };
        let there = world
            .query::<(&Transform, Option<&Sprite>)>()
            .iter(world)
            .filter(|&it| (gone(it) - *part).abs() < 1e-4)
            .count();
        assert_eq!(there, COUNT, "{name} has not done the same work");
        times.sort_by(f64::total_cmp);
        let median = times[times.len() / 2];
        println!("| {name} | {median:.2} ms | {:.2} |", median / *first.get_or_insert(median));
    }
}

fn main() -> Result {
    // Left to itself, Bevy keeps cores back for other work.
    let threads = std::env::args()
        .nth(1)
        .map_or(Ok(bevy::tasks::available_parallelism()), |text| text.parse())?;
    ComputeTaskPool::get_or_init(|| TaskPoolBuilder::new().num_threads(threads).build());
    [Work::Transforms, Work::Colours].into_iter().for_each(compare);
    Ok(())
}
