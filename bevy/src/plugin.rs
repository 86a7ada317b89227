use bevy_app::{AnimationSystems, prelude::*};
use bevy_asset::{AssetApp, AssetEventSystems, AssetServer};
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::ScheduleConfigs;
use bevy_ecs::system::ScheduleSystem;
use bevy_time::TimeSystems;
use bevy_transform::TransformSystems;

use crate::clock::{FIXED, FRAME};
use crate::driver::overlay::{self, Laid};
use crate::events::{Arrived, Cue};
use crate::motions::Motions;
use crate::opacity::Opacity;
use crate::scene::fields::SceneFields;
use crate::scene::file::{SceneFile, SceneLoader};
use crate::scene::names::{self, NewNames};
use crate::scene::player::ScenePlayer;
use crate::{scene, systems};

/// Runs every [`Animation`](crate::Animation) and [`ScenePlayer`].
///
/// For scene files, add it after Bevy's `AssetPlugin`, which is one of the `DefaultPlugins`.
#[derive(Clone, Copy, Debug, Default)]
pub struct MotionPlugin;

/// When the plugin's work is done. Your systems in `Update` and `FixedUpdate` lie between the two
/// sets, so they see the present values, and what they change counts from the present time.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MotionSystems {
    /// Steps motions to the present time. It is in `First`, and for the fixed [`Clock`](crate::Clock) in `FixedPreUpdate`.
    /// A run condition on it freezes them all.
    Step,
    /// Shows what is new or changed, moves followers and lays overlays. It is in `PostUpdate`, after Bevy's own
    /// animations and before cameras, transforms, layouts and changed assets are worked out. For the fixed clock it is in
    /// `FixedPostUpdate`.
    Show,
}

/// The systems that step a set of clocks.
fn step<const CLOCKS: u8>() -> ScheduleConfigs<ScheduleSystem> {
    let motions = systems::step::<CLOCKS>.run_if(systems::has_work::<CLOCKS>);
    let scenes =
        scene::find_due::<CLOCKS>.pipe(scene::play).run_if(any_with_component::<ScenePlayer>);
    (motions, systems::visit_due.run_if(systems::any_is_due), scenes)
        .chain()
        .in_set(MotionSystems::Step)
}

impl Plugin for MotionPlugin {
    fn build(&self, app: &mut App) {
        use MotionSystems::{Show, Step};

        if app.world().contains_resource::<AssetServer>() {
            app.init_asset::<SceneFile>().register_asset_loader(SceneLoader);
        }
        let show = (
            (
                names::find_renamed.run_if(names::is_time_to_look),
                scene::find_due::<0>.pipe(scene::play),
            )
                .chain()
                .run_if(any_with_component::<ScenePlayer>),
            names::end_frame,
            systems::show::<FRAME>,
            systems::lay_overlays.run_if(systems::any_needs::<{ Motions::OVERLAID }>),
            #[cfg(any(feature = "sprite", feature = "ui"))]
            crate::opacity::lay.run_if(any_with_component::<Opacity>),
        );
        let is_any_following = || systems::any_needs::<{ Motions::FOLLOWING }>;
        app.init_resource::<Laid>()
            .init_resource::<systems::Agenda>()
            .init_resource::<SceneFields>()
            .init_resource::<NewNames>()
            .register_type::<Motions>()
            .register_type::<Opacity>()
            .register_type::<ScenePlayer>()
            .add_message::<Arrived>()
            .add_message::<Cue>()
            .add_observer(names::note)
            .configure_sets(First, Step.after(TimeSystems))
            .configure_sets(
                PostUpdate,
                Show.in_set(AnimationSystems)
                    .before(TransformSystems::Propagate)
                    .before(AssetEventSystems),
            )
            // Overlays are lifted also while a run condition stops the steps.
            .add_systems(First, (overlay::lift.before(Step), step::<FRAME>()))
            .add_systems(FixedFirst, systems::watch_tick::<false>.run_if(is_any_following()))
            .add_systems(FixedPreUpdate, step::<FIXED>())
            .add_systems(FixedPostUpdate, systems::show::<FIXED>.in_set(Show))
            .add_systems(FixedLast, systems::watch_tick::<true>.run_if(is_any_following()))
            .add_systems(PostUpdate, show.chain().in_set(Show));
        #[cfg(feature = "animation")]
        app.configure_sets(PostUpdate, Show.after(bevy_animation::animate_targets));
        #[cfg(any(feature = "sprite", feature = "ui"))]
        app.configure_sets(PostUpdate, Show.before(bevy_camera::CameraUpdateSystems));
    }
}
