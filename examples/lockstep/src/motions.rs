//! Every motion, on one kind of value.

use std::fmt::Debug;

use portamento::{Error, prelude::*};

use crate::tape::{Dice, Tape};

pub fn play<T: Animatable + Debug>(
    tape: &mut Tape,
    dice: &mut Dice,
    kind: &str,
    value: fn(&mut Dice) -> T,
) -> Result<(), Error> {
    let [from, to] = [value(dice), value(dice)];
    let slide = Translation::new(from, to, 7.3);
    let limits = Limits::new(9.0, 14.0)?;
    let spring = |damping| SpringParams::physical(2.0, 50.0, damping);
    let motions: [(&str, Vec<AnyMotion<T>>); _] = [
        (
            "Tween",
            vec![
                Tween::cosine(from, to, 1.3).into(),
                Tween::acdc(from, to, 2.1).into(),
                Tween::pan(from, to, 3.0, 0.4, 0.9).into(),
                Tween::new(from, to, 0.9, Ease::ElasticOut).into(),
            ],
        ),
        ("LogFollower", [0.7, 30.0].map(|energy| LogFollower::new(from, to, energy).into()).into()),
        ("Translation", vec![slide.clone().into()]),
        ("Smooth", vec![Smooth::new(from, to, 3.7).into()]),
        (
            "Spring",
            vec![
                Spring::new(from, to, spring(0.0)?).into(),
                Spring::take_over(&slide, to, spring(6.0)?).into(),
                Spring::new(from, to, spring(20.0)?).into(),
                Spring::new(from, to, spring(90.0)?).into(),
            ],
        ),
        ("Fling", vec![Fling::take_over(&slide, 1.9).into()]),
        (
            "Glide",
            vec![
                Glide::new(from, to, limits).into(),
                Glide::take_over(&slide, to, limits.with_jerk(40.0)?).into(),
            ],
        ),
    ];
    for (name, variants) in motions {
        for mut motion in variants {
            for frame in 1..=300 {
                let unused = motion.advance(dice.dt()).get();
                tape.record(&(unused, motion.value(), motion.velocity(), motion.arrived()));
                // A burst of targets on every frame, and then calm with a few.
                if (40..60).contains(&frame) || frame % 37 == 0 {
                    tape.record(&(motion.set_target(value(dice)), motion.duration()));
                } else if frame % 101 == 0 {
                    tape.record(&(motion.set_value(value(dice)), motion.duration()));
                }
            }
        }
        tape.cut(&format!("{name} of {kind}"));
    }

    let mut spring = Spring::new(from, to, SpringParams::smooth_time(0.3)?);
    let mut smooth = Smooth::half_life(from, to, 0.2);
    let mut follower = LogFollower::new(from, to, 40.0);
    let mut glide = Glide::new(from, to, Limits::new(9.0, 20.0)?.with_jerk(70.0)?);
    for _ in 0..200 {
        let (target, dt) = (value(dice), dice.dt());
        tape.record(&(glide.track(target, dt), glide.stopping_point()));
        tape.record(&(spring.track(target, dt), smooth.track(target, dt)));
        tape.record(&follower.track(target, dt));
    }
    tape.cut(&format!("tracking of {kind}"));

    let mut ghost = Keyframes::new([(0.0, from)])?.smooth().with_coast(0.25);
    let mut knee = portamento::CrossFade::playing(Tween::cosine(from, to, 0.7));
    for tick in 1..200 {
        let (time, dt) = (f64::from(tick) / 20.0 + dice.between(-0.2, 0.2), dice.between(0.0, 0.1));
        let added = if tick % 30 == 0 { Keyframes::push_cut } else { Keyframes::push }(
            &mut ghost,
            time,
            value(dice),
        );
        if tick % 5 == 0 {
            knee.fade_to(Tween::cosine(value(dice), value(dice), 0.7), 0.4);
        }
        tape.record(&(added, ghost.step(dt), ghost.velocity(), knee.step(dt), knee.velocity()));
    }
    tape.cut(&format!("live keys and fades of {kind}"));

    let keys = [0.0, 0.7, 1.1, 2.9, 4.0].map(|time| (time, value(dice)));
    let eased = Keyframes::eased(keys.map(|(time, value)| (time, value, Ease::BackOut)))?;
    for mut keyframes in [Keyframes::new(keys)?, Keyframes::new(keys)?.smooth(), eased] {
        for _ in 0..100 {
            tape.record(&(keyframes.step(dice.dt()), keyframes.velocity()));
            keyframes.seek(dice.between(0.0, 4.0));
        }
    }
    tape.cut(&format!("Keyframes of {kind}"));

    let points = keys.map(|(_, value)| value);
    for path in [Path::polyline(points)?, Path::smooth(points)?, Path::smooth(points)?.closed()] {
        for _ in 0..100 {
            let distance = dice.between(-0.1, 1.1) * path.length();
            tape.record(&(distance, path.at(distance), path.heading(distance)));
        }
    }
    tape.cut(&format!("Path of {kind}"));
    Ok(())
}
