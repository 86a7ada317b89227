use bevy_app::{AnimationSystems, prelude::*};
use bevy_asset::{AssetApp, AssetServer};
use bevy_ecs::prelude::*;
use bevy_time::TimeSystems;
use bevy_transform::TransformSystems;

use crate::clock::Clock;
use crate::driver::overlay::{self, Laid};
use crate::motions::Motions;
use crate::scene::fields::SceneFields;
use crate::scene::file::{SceneFile, SceneLoader};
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
    /// Steps motions to the present time. It is in `First`, and for [`Clock::Fixed`] in `FixedPreUpdate`.
    Step,
    /// Shows what is new or changed, moves followers and lays overlays. It is in `PostUpdate`, before
    /// transforms and layouts are worked out, and for [`Clock::Fixed`] in `FixedPostUpdate`.
    Show,
}

const FRAME: u8 = Clock::Virtual.bit() | Clock::Real.bit();
const FIXED: u8 = Clock::Fixed.bit();

impl Plugin for MotionPlugin {
    fn build(&self, app: &mut App) {
        use MotionSystems::{Show, Step};

        if app.world().contains_resource::<AssetServer>() {
            app.init_asset::<SceneFile>().register_asset_loader(SceneLoader);
        }
        let step = (overlay::lift, systems::step::<FRAME>, scene::step::<FRAME>);
        let step_fixed = (systems::step::<FIXED>, scene::step::<FIXED>);
        let show = (scene::step::<0>, systems::show::<FRAME>, systems::lay_overlays);
        app.init_resource::<Laid>()
            .init_resource::<systems::Needs>()
            .init_resource::<SceneFields>()
            .register_type::<Motions>()
            .register_type::<ScenePlayer>()
            .configure_sets(First, Step.after(TimeSystems))
            .configure_sets(
                PostUpdate,
                Show.in_set(AnimationSystems).before(TransformSystems::Propagate),
            )
            .add_systems(First, step.chain().in_set(Step))
            .add_systems(FixedPreUpdate, step_fixed.chain().in_set(Step))
            .add_systems(FixedPostUpdate, systems::show::<FIXED>.in_set(Show))
            .add_systems(PostUpdate, show.chain().in_set(Show));
    }
}
