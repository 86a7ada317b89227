//! Motions made of motions, and the rest that has no value kind of its own.

use std::{fmt::Debug, time::Duration};

use portamento::{Error, prelude::*};

use crate::tape::{Dice, Tape};

pub fn play(tape: &mut Tape, dice: &mut Dice) -> Result<(), Error> {
    let tween = || Tween::cosine(0.3, 7.1, 1.7);
    let spring = || Spring::new(7.1, -2.0, SpringParams::default());
    let path = Path::smooth([[0.0, 0.0], [3.0, 1.0], [4.0, 5.0], [-1.0, 2.0]])?;

    run(tape, dice, "then", tween().then(spring()).then_from(|end| Smooth::new(end, 1.0, 2.0)));
    run(tape, dice, "join, delay, hold", tween().delay(0.37).join(spring().hold(0.9)));
    run(tape, dice, "repeat, yoyo, reversed", spring().reversed().yoyo().repeat(3));
    run(tape, dice, "time_scale, map", tween().time_scale(0.31).map(|x| x as f32));
    run(tape, dice, "relative", spring().relative());
    run(tape, dice, "along", tween().along(path));
    run(tape, dice, "Sequence", Sequence::new([AnyMotion::from(tween()), spring().into()])?);

    run(tape, dice, "CrossFade", portamento::CrossFade::new(tween(), spring(), 0.9));
    run(tape, dice, "additive", tween().forever().additive());
    run(tape, dice, "Shake", portamento::Shake::new([3.0, 0.2], 11.0, 7).with_duration(9.0));

    let mut days_on = tween().forever();
    days_on.step(1e6);
    run(tape, dice, "forever", days_on);

    let mut bounded = Fling::new(0.0, 40.0, 1.3).with_bounds(-5.0, 9.0, SpringParams::default());
    run(tape, dice, "Fling with bounds", &mut bounded);
    let mut paged = Fling::new(0.0, 40.0, 1.3);
    assert!(paged.snap_to_pages(0.5, 7.0));
    run(tape, dice, "Fling to pages", paged);

    let mut hover = spring().reversible();
    let mut group = Group::stagger([tween(), tween(), tween()], 0.43)?;
    let mut cues = Cues::looping(0.7, [(0.1, 'a'), (0.45, 'b')])?;
    for frame in 0..200 {
        let dt = dice.dt();
        hover.set_backward(frame % 13 > 7);
        group.advance(dt);
        tape.record(&(hover.step(dt), Vec::from_iter(group.values())));
        tape.record(&(Vec::from_iter(cues.step(dt).copied()), cues.idle()));
    }
    tape.cut("reversible, Group, Cues");

    let (mut actions, mut heartbeat) = (Actions::new(), Heartbeat::new(0.02));
    let mut now = Duration::ZERO;
    for frame in 0..200 {
        actions.insert(frame % 17, Translation::new(0.0, dice.between(-9.0, 9.0), 5.0));
        now += dice.dt().into();
        actions.step(heartbeat.beat(now), |key, value, status| tape.record(&(key, value, status)));
    }
    tape.cut("Actions, Heartbeat");
    Ok(())
}

fn run(tape: &mut Tape, dice: &mut Dice, part: &str, mut motion: impl Motion<Value: Debug>) {
    for _ in 0..200 {
        let unused = motion.advance(dice.dt()).get();
        tape.record(&(unused, motion.value(), motion.arrived(), motion.idle()));
    }
    tape.cut(part);
}
