//! The plain functions of `ease` on `f32`, one value at a time and in a user's own loop over a slice.

use std::f32::consts::PI;
use std::hint::black_box;

use bevy_curve::CubicSegment;
use portamento::{Ease, ease};

use crate::bench::{Bench, Random, agree};

const COUNT: usize = 2048;

/// The nanoseconds for one value at a time, and for each in a loop.
fn times(bench: &mut Bench, name: &str, xs: &[f32], curve: impl Fn(f32) -> f32) -> [f64; 2] {
    let mut ys = xs.to_vec();
    [
        bench.time(&format!("{name}/one"), COUNT, || {
            xs.iter().for_each(|&x| _ = black_box(curve(black_box(x))));
        }),
        bench.time(&format!("{name}/loop"), COUNT, || {
            black_box(&mut ys).iter_mut().zip(xs).for_each(|(y, x)| *y = curve(*x));
        }),
    ]
}

/// How many times as fast ours is, in both ways.
fn race(
    bench: &mut Bench,
    name: &str,
    ours: impl Fn(f32) -> f32,
    theirs: impl Fn(f32) -> f32,
) -> [f64; 2] {
    let mut random = Random::default();
    let xs = Vec::from_iter((0..COUNT).map(|_| random.between(0.0, 1.0)));
    // Peers leave these curves about 2^-10 off their ends, or solve them loosely.
    let is_loose = ["expo", "elastic", "css"].iter().any(|family| name.starts_with(family));
    let allowed = if is_loose { 3e-3 } else { 1e-5 };
    agree(name, xs.iter().map(|&x| ours(x)), xs.iter().map(|&x| theirs(x)), allowed);
    let ours = times(bench, &format!("{name}/ours"), &xs, ours);
    let theirs = times(bench, &format!("{name}/theirs"), &xs, theirs);
    [0, 1].map(|way| theirs[way] / ours[way])
}

fn acdc_by_hand(x: f32) -> f32 {
    if x < 0.1 {
        (1.0 - (5.0 * PI * x).cos()) / 18.0
    } else if x <= 0.9 {
        (20.0 * x - 1.0) / 18.0
    } else {
        1.0 - (1.0 - (5.0 * PI * (1.0 - x)).cos()) / 18.0
    }
}

pub fn run(bench: &mut Bench) {
    macro_rules! race_each {
        ($($curve:ident)*) => {
            [$((stringify!($curve), race(bench, stringify!($curve), ease::$curve, simple_easing::$curve))),*]
        };
    }
    let penner = race_each!(
        sine_in sine_out sine_in_out quad_in quad_out quad_in_out cubic_in cubic_out cubic_in_out
        quart_in quart_out quart_in_out quint_in quint_out quint_in_out expo_in expo_out expo_in_out
        circ_in circ_out circ_in_out back_in back_out back_in_out elastic_in elastic_out elastic_in_out
        bounce_in bounce_out bounce_in_out
    );
    let mean = [0, 1].map(|way| {
        (penner.iter().map(|(_, ratios)| ratios[way].ln()).sum::<f64>() / penner.len() as f64).exp()
    });
    let mut by_ratio = penner;
    by_ratio.sort_by(|a, b| a.1[0].total_cmp(&b.1[0]));
    let [worst, .., best] = by_ratio;

    let bezier = CubicSegment::new_bezier_easing([0.25, 0.1], [0.25, 1.0]);
    let (chosen, pointer): (_, fn(f32) -> f32) = (Ease::CubicOut, simple_easing::cubic_out);
    let rows = [
        ("Penner's 30 curves, the geometric mean".into(), "`simple-easing`", mean),
        (format!("The worst of those, `{}`", worst.0), "`simple-easing`", worst.1),
        (format!("The best, `{}`", best.0), "`simple-easing`", best.1),
        ("`cosine`".into(), "`simple-easing`", penner[2].1),
        (
            "`acdc`".into(),
            "its three branches by hand",
            race(bench, "acdc", ease::acdc, acdc_by_hand),
        ),
        (
            "`css_ease`".into(),
            "`bevy_curve`",
            race(bench, "css_ease", ease::css_ease, |x| bezier.ease(x)),
        ),
        (
            "`Ease::sample`, of `CubicOut`".into(),
            "`simple-easing`, by a pointer",
            race(bench, "sample", |x| black_box(&chosen).sample(x), |x| black_box(pointer)(x)),
        ),
    ];
    bench.table(
        "Plain functions on `f32`, as times as fast.",
        "Curve | Against | One value | A loop",
    );
    for (work, peer, [one, each]) in rows {
        bench.row(format!("{work} | {peer} | {one:.2} | {each:.2}"));
    }
}
