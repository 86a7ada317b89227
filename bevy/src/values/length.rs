use bevy_ui::Val;
use portamento::Composite;

const UNITS: [fn(f32) -> Val; 8] =
    [Val::Px, Val::Percent, Val::Vw, Val::Vh, Val::VMin, Val::VMax, Val::Em, Val::Rem];

/// A `Val` that motions can move. It keeps its unit, and zero goes with any unit, as does `Val::Auto`.
///
/// Only the layout can tell how long two units are beside each other. So between two lengths of different units, it
/// shrinks in the first, and then jumps and grows in the second.
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_portamento::{Length, prelude::*};
/// let fill = field!(Node, width as Length).tween_to(percent(75), 0.3, Easing::QuadOut);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Length {
    val: Val,
    /// How much it has of each of the units.
    amounts: [f32; UNITS.len()],
}

/// The number of a `Val`, in its own unit.
pub(crate) fn number(val: Val) -> f32 {
    use Val::*;
    match val {
        Auto => 0.0,
        Px(x) | Percent(x) | Vw(x) | Vh(x) | VMin(x) | VMax(x) | Em(x) | Rem(x) => x,
    }
}

/// The index of a `Val`'s unit. `Auto` counts as pixels.
fn unit(val: Val) -> usize {
    UNITS
        .iter()
        .position(|unit| std::mem::discriminant(&unit(0.0)) == std::mem::discriminant(&val))
        .unwrap_or(0)
}

/// Gives a `Val` another number in the same unit.
pub(crate) fn set_number(val: &mut Val, number: f32) {
    *val = UNITS[unit(*val)](number);
}

impl From<Val> for Length {
    fn from(val: Val) -> Self {
        let mut amounts = [0.0; UNITS.len()];
        amounts[unit(val)] = number(val);
        Self { val, amounts }
    }
}

impl From<Length> for Val {
    fn from(length: Length) -> Self {
        length.val
    }
}

impl Composite for Length {
    type Parts = [f32; UNITS.len()];

    fn to_parts(self) -> Self::Parts {
        self.amounts
    }

    fn from_parts(amounts: Self::Parts) -> Self {
        let most = (0..UNITS.len()).fold(0, |most, unit| {
            if amounts[unit].abs() > amounts[most].abs() { unit } else { most }
        });
        Self { val: UNITS[most](amounts[most]), amounts }
    }
}
