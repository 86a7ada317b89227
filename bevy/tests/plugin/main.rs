//! The plugin as a game uses it, with no window. Every module has just the two imports below.

mod clocks;
mod events;
mod fields;
mod following;
mod interrupting;
mod ownership;
mod reflection;
mod saves;
mod scenes;
mod sequences;
mod threads;
mod values;

use std::time::Duration;

use bevy::prelude::*;
use bevy_portamento::prelude::*;

struct Game(App);

impl Game {
    fn new() -> Self {
        Self::with(App::new())
    }

    fn with(mut app: App) -> Self {
        // On a machine with few cores, Bevy would keep one thread for this, and step nothing in parallel.
        bevy::tasks::ComputeTaskPool::get_or_init(|| {
            bevy::tasks::TaskPoolBuilder::new().num_threads(3).build()
        });
        app.add_plugins((MinimalPlugins, AssetPlugin::default(), TransformPlugin, MotionPlugin));
        let mut game = Self(app);
        // Bevy's first frame takes no time.
        game.run(1, 0);
        game
    }

    fn run(&mut self, frames: u64, millis: u64) {
        let frame = bevy::time::TimeUpdateStrategy::ManualDuration(Duration::from_millis(millis));
        self.0.insert_resource(frame);
        (0..frames).for_each(|_| self.0.update());
    }

    /// A frame in whose `Update` a system does `work`.
    fn run_doing(&mut self, millis: u64, work: impl FnOnce(&mut World) + Send + Sync + 'static) {
        let mut work = Some(work);
        self.0.add_systems(Update, move |world: &mut World| {
            work.take().map_or((), |work| work(world))
        });
        self.run(1, millis);
    }

    fn world(&mut self) -> &mut World {
        self.0.world_mut()
    }

    fn spawn(&mut self, animation: Animation) -> Entity {
        self.world().spawn(Transform::IDENTITY).animate(animation).id()
    }

    fn animate(&mut self, entity: Entity, animation: Animation) {
        self.world().entity_mut(entity).animate(animation);
    }

    fn get<C: Component>(&self, entity: Entity) -> &C {
        self.0.world().get(entity).unwrap()
    }

    fn at(&self, entity: Entity) -> Vec3 {
        self.get::<Transform>(entity).translation
    }

    fn motions(&mut self, entity: Entity) -> Mut<'_, Motions> {
        self.world().get_mut(entity).unwrap()
    }

    /// Keeps each event of a type, with the virtual time in milliseconds.
    fn record<E: Event + Clone>(&mut self) {
        self.0.insert_resource(Heard::<E>(Vec::new()));
        self.0.add_observer(
            |event: On<E>, time: Res<Time<Virtual>>, mut heard: ResMut<Heard<E>>| {
                heard.0.push((time.elapsed().as_millis(), event.event().clone()));
            },
        );
    }

    fn heard<E: Event, R>(&self, read: impl Fn(&E) -> R) -> Vec<(u128, R)> {
        self.0
            .world()
            .resource::<Heard<E>>()
            .0
            .iter()
            .map(|(time, event)| (*time, read(event)))
            .collect()
    }
}

#[derive(Resource)]
struct Heard<E: Event>(Vec<(u128, E)>);

/// Along x at 10 units a second, for a second.
fn slide() -> Tween<Vec3> {
    Tween::new(Vec3::ZERO, Vec3::X * 10.0, 1.0, Easing::Linear)
}

/// To `x`, at a steady speed.
fn x_to(x: f32, seconds: f64) -> Animation {
    TRANSLATION.tween_to(Vec3::X * x, seconds, Easing::Linear)
}

/// Critically damped, at 10 radians a second.
fn spring() -> SpringParams {
    SpringParams::physical(1.0, 100.0, 20.0).unwrap()
}

#[track_caller]
fn assert_near(got: Vec3, want: Vec3) {
    assert!(got.abs_diff_eq(want, 1e-4), "{got} is not {want}");
}

#[test]
fn curves_of_both_crates_are_named_beside_bevys_prelude() {
    let mut game = Game::new();
    let ours = game.spawn(TRANSLATION.tween_to(Vec3::X, 1.0, Easing::QuadOut));
    let bevys = game.spawn(TRANSLATION.tween_to(Vec3::X, 1.0, EaseFunction::QuadraticOut));
    game.run(2, 250);
    assert_eq!([game.at(ours).x, game.at(bevys).x], [0.75; 2]);

    let mut tween = Tween::new(0.0_f64, 1.0, 1.0, EaseFunction::SineIn.into_warp());
    tween.step(0.3);
    let quarter = std::f64::consts::FRAC_PI_2;
    assert!((tween.velocity() - quarter * (0.3 * quarter).sin()).abs() < 1e-4);
}
