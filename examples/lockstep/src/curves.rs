//! Every family of curves.

use portamento::{Error, Jump, prelude::*};

use crate::tape::{Dice, Tape};

type Named = (Ease, fn(f32) -> f32);

macro_rules! named {
    ($($constant:ident $function:ident)*) => {
        const NAMED: &[Named] = &[$((Ease::$constant, ease::$function)),*];
    };
}

named! {
    Linear linear  Cosine cosine  Acdc acdc  Smoothstep smoothstep  Smootherstep smootherstep
    SineIn sine_in  QuadIn quad_in  CubicOut cubic_out  QuartInOut quart_in_out  QuintIn quint_in
    ExpoOut expo_out  CircIn circ_in  BackInOut back_in_out  ElasticOut elastic_out
    ElasticInOut elastic_in_out  BounceOut bounce_out  CssEase css_ease  StepStart step_start
}

/// One or more of each family, each also reversed and in its in-out form.
pub fn all() -> Result<Vec<Ease>, Error> {
    let parametric = [
        Ease::cruise(0.1, 0.3)?,
        Ease::power(2.7)?,
        Ease::back(2.5)?,
        Ease::elastic(1.4, 0.23)?,
        Ease::cubic_bezier(0.3, -0.4, 0.6, 1.5)?,
        Ease::steps(5, Jump::Both)?,
        Ease::from_css("linear(0, 0.3 20%, 1.1 70%, 1)")?,
        Ease::from_renpy("easein_back")?,
        Spring::new(0.0, 1.0, SpringParams::duration_bounce(0.5, 0.4)?).to_ease()?.0,
    ];
    let plain = NAMED.iter().map(|(curve, _)| curve.clone()).chain(parametric);
    Ok(plain.flat_map(|curve| [curve.clone().reversed(), curve.clone().in_out(), curve]).collect())
}

pub fn play(tape: &mut Tape, dice: &mut Dice) -> Result<(), Error> {
    for curve in all()? {
        for _ in 0..200 {
            let x = dice.between(-0.02, 1.02);
            tape.record(&(curve.at(x), curve.slope(x), curve.inverse(x)));
        }
        tape.record(&(curve.to_string(), curve.to_css(0.01).ok()));
    }
    tape.cut("Ease");

    for (_, function) in NAMED {
        (0..500).for_each(|_| tape.record(&function(dice.between(-0.02, 1.02) as f32)));
    }
    tape.cut("curves as f32 functions");
    Ok(())
}
