use portamento::prelude::*;

use crate::support::near;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Card {
    x: f32,
    opacity: f32,
}
portamento::animatable!(Card { x: f32, opacity: f32 => 200.0 });

#[test]
fn each_field_of_a_card_settles_and_moves_in_its_own_units() {
    let (hidden, shown) = (Card { x: 0.0, opacity: 0.0 }, Card { x: 0.3, opacity: 1.0 });
    let mut card = Spring::new(hidden, shown, SpringParams::default()).with_tolerance(0.5);
    near!(card.step(card.duration() - 1e-6).opacity, 1.0, 0.5 / 200.0 + 1e-6);
    assert_eq!(card.step(1e-5), shown);
    let mut fade = Translation::new(hidden, Card { x: 0.0, ..shown }, 100.0);
    assert_eq!((fade.step(1.0).opacity, fade.velocity()), (0.5, (0.0, 0.5)));
}

#[cfg(feature = "color")]
#[test]
fn a_fade_from_transparent_black_to_white_is_white_all_the_way() {
    use color::{AlphaColor, Oklab, Srgb};
    let mut fade = Tween::cosine(AlphaColor::<Srgb>::TRANSPARENT, AlphaColor::WHITE, 1.0);
    assert_eq!(fade.step(0.5).components, [1.0, 1.0, 1.0, 0.5]);

    let [from, to] = [[0.0; 4], [0.2, 0.4, 0.9, 0.7]]
        .map(|parts| AlphaColor::<Srgb>::new(parts).convert::<Oklab>());
    let mut fade = Spring::new(from, to, SpringParams::default());
    let seen = fade.step(0.1).convert::<Srgb>().components;
    (0..3).for_each(|channel| near!(seen[channel], [0.2, 0.4, 0.9][channel], 1e-5));
    #[cfg(feature = "serde")]
    assert!(crate::saving::reloaded(&fade).iter().all(|loaded| *loaded == fade));
    assert_eq!(fade.step(9.0), to);
}

#[cfg(all(feature = "glam029", feature = "glam030", feature = "glam034", feature = "mint"))]
#[test]
fn integer_vectors_round_and_have_float_velocities() {
    let mut old = Translation::new(glam029::U8Vec2::ZERO, glam029::U8Vec2::new(30, 40), 5.0);
    assert_eq!(
        (old.step(0.5), old.velocity()),
        (glam029::U8Vec2::new(2, 2), glam029::DVec2::new(3.0, 4.0))
    );
    assert_eq!(
        Tween::cosine(glam030::USizeVec3::ZERO, glam030::USizeVec3::splat(8), 1.0).step(0.5).z,
        4
    );
    assert_eq!(
        Tween::cosine(glam034::I64Vec4::MIN, glam034::I64Vec4::MAX, 1.0).step(1.0),
        glam034::I64Vec4::MAX
    );
    assert_eq!(
        Tween::cosine(mint::Point2 { x: 0_i16, y: 0 }, mint::Point2 { x: -8, y: 2 }, 1.0)
            .step(0.5)
            .x,
        -4
    );
}
