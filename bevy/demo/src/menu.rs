//! Buttons that spring in, and grow under the pointer.

use bevy::{color::palettes::tailwind::*, prelude::*};
use bevy_portamento::prelude::*;

const BOUNCY: SpringParams = SpringParams::const_duration_bounce(0.5, 0.35);
const HOVER: Transition = Transition::const_new(0.15, Easing::QuadOut);

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, menu);
}

fn menu(mut commands: Commands) {
    let actions = [
        ("Skip", commands.register_system(crate::intro::skip)),
        ("Deal", commands.register_system(crate::table::deal)),
        (
            "Save",
            commands.register_system(|world: &mut World| {
                crate::saves::save(world).unwrap_or_else(|error| error!("{error}"))
            }),
        ),
        (
            "Load",
            commands.register_system(|world: &mut World| {
                crate::saves::load(world).unwrap_or_else(|error| error!("{error}"))
            }),
        ),
    ];
    let column = Node {
        flex_direction: FlexDirection::Column,
        margin: px(20).all(),
        row_gap: px(10),
        ..default()
    };
    let column = commands.spawn(column).id();
    for (row, (label, action)) in actions.into_iter().enumerate() {
        let node = Node {
            padding: UiRect::axes(px(18), px(8)),
            border_radius: BorderRadius::all(px(8)),
            ..default()
        };
        let enter = UI_X.to(px(0), BOUNCY).delay(0.5 + 0.12 * row as f64);
        commands
            .spawn((
                node,
                UiTransform::from_translation(Val2::percent(-150.0, 0.0)),
                BackgroundColor(SLATE_800.into()),
                ChildOf(column),
                children![(Text::new(label), Pickable::IGNORE)],
            ))
            .animate(enter.on(Clock::Real))
            .observe(|over: On<PointerOver>, commands: Commands| {
                restyle(commands, over.entity, 1.1, INDIGO_600)
            })
            .observe(|out: On<PointerOut>, commands: Commands| {
                restyle(commands, out.entity, 1.0, SLATE_800)
            })
            .observe(move |_: On<PointerClick>, mut commands: Commands| {
                commands.run_system(action)
            });
    }
}

fn restyle(mut commands: Commands, button: Entity, scale: f32, color: Srgba) {
    commands
        .entity(button)
        .animate(UI_SCALE.to(Vec2::splat(scale), BOUNCY).on(Clock::Real))
        .animate(BACKGROUND_COLOR.to(color, HOVER).on(Clock::Real));
}
