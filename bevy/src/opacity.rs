//! Fading an entity with all its descendants.

use bevy_ecs::prelude::*;
use bevy_reflect::{Reflect, std_traits::ReflectDefault};

/// Fades the sprites, texts, images, backgrounds and borders of this entity and of all its descendants.
/// [`OPACITY`](crate::fields::OPACITY) animates it.
///
/// Like an [overlay](crate::Field::overlay), it is laid over their own alphas at the end of a frame, so your systems see
/// and set those without it. One inside another multiplies.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq)]
#[reflect(Component, Debug, Default)]
pub struct Opacity(pub f32);

impl Default for Opacity {
    fn default() -> Self {
        Self(1.0)
    }
}

#[cfg(any(feature = "sprite", feature = "ui"))]
pub(crate) fn lay(world: &mut World, faded: &mut QueryState<(Entity, &Opacity)>) {
    use crate::driver::overlay::lay;
    use crate::fields;

    let faded = faded.iter(world).filter(|(_, opacity)| opacity.0 < 1.0);
    for (root, Opacity(part)) in Vec::from_iter(faded.map(|(root, &opacity)| (root, opacity))) {
        let fade = |alpha: f32| alpha * part.max(0.0);
        for entity in crate::scene::cast::family(world, root) {
            #[cfg(feature = "sprite")]
            lay(fields::SPRITE_ALPHA, world, entity, fade);
            #[cfg(feature = "ui")]
            {
                use bevy_color::Alpha;
                use bevy_ui::BorderColor;

                lay(fields::TEXT_ALPHA, world, entity, fade);
                lay(fields::IMAGE_ALPHA, world, entity, fade);
                lay(fields::BACKGROUND_ALPHA, world, entity, fade);
                let border =
                    crate::Field::component("", BorderColor::clone, |it, colors| *it = colors);
                lay(border, world, entity, |own| {
                    let [top, right, bottom, left] = [own.top, own.right, own.bottom, own.left]
                        .map(|it| it.with_alpha(fade(it.alpha())));
                    BorderColor { top, right, bottom, left }
                });
            }
        }
    }
}
