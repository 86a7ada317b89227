//! Frame rates, magnitudes, moving targets and Bézier curves.

use animato::{SpringConfig, Update};
use glam::Vec2;
use keyframe::EasingFunction;
use portamento::batch;
use portamento::prelude::*;

use crate::bench::{Bench, FRAME, Random};

pub fn run(bench: &mut Bench) {
    frame_rates(bench);
    magnitudes(bench);
    following(bench);
    beziers(bench);
}

fn frame_rates(bench: &mut Bench) {
    const RATES: [u32; 5] = [1000, 144, 60, 30, 18];
    // Critically damped at 13 radians a second, so the gap is `(1 + 13 t) exp(-13 t)`.
    let row = |bench: &mut Bench, name: &str, new: &dyn Fn() -> Box<dyn FnMut(f64) -> f64>| {
        let errors = RATES.map(|rate| {
            let (mut step, dt) = (new(), 1.0 / f64::from(rate));
            let errors = (1..=rate).map(|frame| {
                let x = 13.0 * f64::from(frame) * dt;
                (step(dt) - (1.0 + x) * (-x).exp()).abs()
            });
            format!("{:.0e}", errors.fold(0.0, f64::max))
        });
        bench.row(format!("{name} | {}", errors.join(" | ")));
    };
    bench.table(
        "The worst error of a spring (stiffness 169, damping 26) over 1 s of a way of 1.",
        &format!("Frames a second | {}", RATES.map(|rate| rate.to_string()).join(" | ")),
    );
    row(bench, "`portamento`", &|| {
        let mut spring = Spring::new(1.0, 0.0, SpringParams::default()).with_tolerance(0.0);
        Box::new(move |dt| spring.step(dt))
    });
    row(bench, "`portamento`, in a pool", &|| {
        let mut pool = batch::Pool::springs(SpringParams::default()).with_tolerance(1e-9);
        pool.insert(1.0_f32, 0.0);
        Box::new(move |dt| pool.step(dt)[0].into())
    });
    row(bench, "`charmed-harmonica`", &|| {
        let mut state = (1.0, 0.0);
        Box::new(move |dt| {
            state = harmonica::Spring::new(dt, 13.0, 1.0).update(state.0, state.1, 0.0);
            state.0
        })
    });
    for (name, rk4) in [("`animato`", false), ("`animato`, `use_rk4`", true)] {
        row(bench, name, &|| {
            let config = SpringConfig { stiffness: 169.0, damping: 26.0, mass: 1.0, epsilon: 0.0 };
            let mut spring = animato::Spring::from_velocity(1.0, 0.0, 0.0, config).use_rk4(rk4);
            Box::new(move |dt| {
                spring.update(dt as f32);
                spring.position().into()
            })
        });
    }
    row(bench, "`spanda`", &|| {
        let config =
            spanda::SpringConfig { stiffness: 169.0, damping: 26.0, mass: 1.0, epsilon: 0.0 };
        let mut spring = spanda::Spring::new(config).with_position(1.0);
        spring.set_target(0.0);
        Box::new(move |dt| {
            spanda::Update::update(&mut spring, dt as f32);
            spring.position().into()
        })
    });
}

fn magnitudes(bench: &mut Bench) {
    bench.table("Moving at a set speed.", "Trial | `portamento` | `glam`'s `move_towards`");
    let (from, to) = (Vec2::new(1e6, 0.0), Vec2::new(1e6 + 10.0, 0.0));
    let mut translation = Translation::new(from.x, to.x, 1.0);
    let ours = (0..600).fold(from.x, |_, _| translation.step(FRAME));
    let theirs = (0..600).fold(from, |at, _| at.move_towards(to, FRAME as f32)).x;
    bench.row(format!("Units moved of 10, at 1e6 | {} | {}", ours - from.x, theirs - from.x));

    // Counts the way made between two posts, at a speed of 3, for 1,000 s.
    let (length, frames, dt) = (2.05_f32, 30_000, 1.0 / 30.0);
    let mut patrol = Translation::new(0.0, length, 3.0).yoyo().forever();
    let mut theirs = (Vec2::ZERO, Vec2::X * length);
    let lost = |step: &mut dyn FnMut() -> f32| {
        let (mut turns, mut at, mut outward) = (0, 0.0, true);
        for _ in 0..frames {
            let next = step();
            if next != at && (next > at) != outward {
                (turns, outward) = (turns + 1, !outward);
            }
            at = next;
        }
        let part = f64::from(if outward { at } else { length - at });
        100.0 * (1.0 - (f64::from(turns) * f64::from(length) + part) / 3000.0)
    };
    let ours = lost(&mut || patrol.step(dt));
    let theirs = lost(&mut || {
        theirs.0 = theirs.0.move_towards(theirs.1, 3.0 * dt as f32);
        if theirs.0 == theirs.1 {
            theirs.1 = Vec2::X * length - theirs.1;
        }
        theirs.0.x
    });
    bench.row(format!("Way lost by a patrol at 30 Hz | {:.2}% | {theirs:.2}%", ours.abs()));
}

fn following(bench: &mut Bench) {
    bench.table(
        "Following a target at 10 m/s, with frames of 4 to 50 ms.",
        "Spring | The gap wobbles by, in metres",
    );
    let mut row = |name: &str, follow: &mut dyn FnMut(f64, f64) -> f64| {
        let (mut random, mut target) = (Random::default(), 0.0);
        let gaps = (0..2000).map(|_| {
            let dt = f64::from(random.between(0.004, 0.05));
            target += 10.0 * dt;
            target - follow(target, dt)
        });
        let settled = &gaps.collect::<Vec<_>>()[200..];
        let [least, most] = [f64::min, f64::max].map(|pick| settled.iter().copied().reduce(pick));
        bench.row(format!("{name} | {:.1e}", most.unwrap() - least.unwrap()));
    };
    let mut spring = Spring::new(0.0, 0.0, SpringParams::default());
    row("`portamento`, `track`", &mut |target, dt| spring.track(target, dt));
    let mut spring = Spring::new(0.0, 0.0, SpringParams::default());
    row("`portamento`, `set_target` and `step`", &mut |target, dt| {
        spring.set_target(target);
        spring.step(dt)
    });
    let mut state = (0.0, 0.0);
    row("`charmed-harmonica`", &mut |target, dt| {
        state = harmonica::Spring::new(dt, 13.0, 1.0).update(state.0, state.1, target);
        state.0
    });
}

/// The exact curve, by bisection in `f64`.
fn exact([x1, y1, x2, y2]: [f64; 4], x: f64) -> f64 {
    let at = |a: f64, b: f64, t: f64| 3.0 * (1.0 - t) * t * ((1.0 - t) * a + t * b) + t * t * t;
    let halve = |(low, high): (f64, f64), _| {
        let middle = low.midpoint(high);
        if at(x1, x2, middle) < x { (middle, high) } else { (low, middle) }
    };
    at(y1, y2, (0..60).fold((0.0, 1.0), halve).0)
}

fn beziers(bench: &mut Bench) {
    const CURVES: [(&str, [f32; 4]); 5] = [
        ("ease", [0.25, 0.1, 0.25, 1.0]),
        ("ease-in", [0.42, 0.0, 1.0, 1.0]),
        ("ease-out", [0.0, 0.0, 0.58, 1.0]),
        ("(0.87, 0, 0.13, 1)", [0.87, 0.0, 0.13, 1.0]),
        ("(0.34, 1.56, 0.64, 1)", [0.34, 1.56, 0.64, 1.0]),
    ];
    bench.table(
        "The worst error of `cubic-bezier`.",
        "Curve | `portamento` | `batch::ease` | `animato` | `bevy_curve` | `glissade` | `keyframe` | `spanda`",
    );
    for (name, points @ [x1, y1, x2, y2]) in CURVES {
        let ease = Ease::cubic_bezier(x1, y1, x2, y2).unwrap();
        let bevy = bevy_curve::CubicSegment::new_bezier_easing([x1, y1], [x2, y2]);
        let glissade = glissade::Easing::bezier(x1, y1, x2, y2);
        let keyframe = keyframe::functions::BezierCurve::from([x1, y1].into(), [x2, y2].into());
        let curves: [&dyn Fn(f32) -> f64; 7] = [
            &|x| ease.at(x.into()),
            &|x| {
                let mut y = [0.0];
                batch::ease(&ease, &[x], &mut y);
                y[0].into()
            },
            &|x| animato::Easing::CubicBezier(x1, y1, x2, y2).apply(x).into(),
            &|x| bevy.ease(x).into(),
            &|x| glissade.ease(x).into(),
            &|x| keyframe.y(x.into()),
            &|x| spanda::easing::cubic_bezier_ease(x, x1, y1, x2, y2).into(),
        ];
        let errors = curves.map(|curve| {
            let xs = (1..10_000).map(|i| i as f32 / 1e4);
            let errors = xs.map(|x| (curve(x) - exact(points.map(f64::from), x.into())).abs());
            format!("{:.0e}", errors.fold(0.0, f64::max))
        });
        bench.row(format!("`{name}` | {}", errors.join(" | ")));
    }
}
