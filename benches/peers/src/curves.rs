//! `batch::ease` beside a loop over each peer's fastest form of a curve, which the compiler is free to
//! inline and vectorise: a plain function or a unit struct where there is one, and Bevy's unclamped.

use std::hint::black_box;

use bevy_curve::{CubicSegment, Curve, JumpAt, StepsCurve};
use keyframe::{EasingFunction, functions};
use portamento::{Ease, Jump, batch};

use crate::bench::{Bench, Random, agree};

const COUNT: usize = 4096;

type Map = Box<dyn Fn(&[f32], &mut [f32])>;

fn peer(name: &'static str, curve: impl Fn(f32) -> f32 + 'static) -> (&'static str, Map) {
    (name, Box::new(move |xs, ys| xs.iter().zip(ys).for_each(|(x, y)| *y = curve(*x))))
}

struct Case {
    name: &'static str,
    ease: Ease,
    peers: Vec<(&'static str, Map)>,
}

/// Each line has our name, then that in `simple-easing`, `bevy_curve`, both `animato` and `spanda`,
/// `keyframe` and `lilt`.
macro_rules! cases {
    ($($ours:ident: $($simple:ident)?, $($bevy:ident)?, $($function:ident)?, $($keyframe:ident)?, $($lilt:ident)?;)*) => {
        vec![$(Case {
            name: stringify!($ours),
            ease: Ease::$ours,
            peers: vec![
                $(peer("simple-easing", simple_easing::$simple),)?
                $(peer("bevy_curve", |x| bevy_curve::$bevy.sample_unchecked(x)),)?
                $(peer("animato", animato::easing::$function), peer("spanda", spanda::easing::$function),)?
                $(peer("keyframe", |x| functions::$keyframe.y(x.into()) as f32),)?
                $(peer("lilt", |x| lilt::Easing::$lilt.value(x)),)?
            ],
        }),*]
    };
}

fn bezier(name: &'static str, [x1, y1, x2, y2]: [f32; 4]) -> Case {
    let bevy = CubicSegment::new_bezier_easing([x1, y1], [x2, y2]);
    let keyframe = functions::BezierCurve::from([x1, y1].into(), [x2, y2].into());
    Case {
        name,
        ease: Ease::cubic_bezier(x1, y1, x2, y2).unwrap(),
        peers: vec![
            peer("bevy_curve", move |x| bevy.ease(x)),
            peer("animato", move |x| animato::easing::cubic_bezier(x, x1, y1, x2, y2)),
            peer("spanda", move |x| spanda::easing::cubic_bezier_ease(x, x1, y1, x2, y2)),
            peer("keyframe", move |x| keyframe.y(x.into()) as f32),
        ],
    }
}

fn cases() -> Vec<Case> {
    let mut cases = cases! {
        Cosine: sine_in_out, SineInOutCurve, ease_in_out_sine, EaseInOut, EaseInOut;
        Linear: linear, LinearCurve, , Linear, Linear;
        Smoothstep: , SmoothStepCurve, , , ;
        Smootherstep: , SmootherStepCurve, , , ;
        SineIn: sine_in, SineInCurve, ease_in_sine, EaseIn, EaseIn;
        SineOut: sine_out, SineOutCurve, ease_out_sine, EaseOut, EaseOut;
        QuadIn: quad_in, QuadraticInCurve, ease_in_quad, EaseInQuad, EaseInQuad;
        QuadOut: quad_out, QuadraticOutCurve, ease_out_quad, EaseOutQuad, EaseOutQuad;
        QuadInOut: quad_in_out, QuadraticInOutCurve, ease_in_out_quad, EaseInOutQuad, EaseInOutQuad;
        CubicIn: cubic_in, CubicInCurve, ease_in_cubic, EaseInCubic, EaseInCubic;
        CubicOut: cubic_out, CubicOutCurve, ease_out_cubic, EaseOutCubic, EaseOutCubic;
        CubicInOut: cubic_in_out, CubicInOutCurve, ease_in_out_cubic, EaseInOutCubic, EaseInOutCubic;
        QuartIn: quart_in, QuarticInCurve, ease_in_quart, EaseInQuart, EaseInQuart;
        QuartOut: quart_out, QuarticOutCurve, ease_out_quart, EaseOutQuart, EaseOutQuart;
        QuartInOut: quart_in_out, QuarticInOutCurve, ease_in_out_quart, EaseInOutQuart, EaseInOutQuart;
        QuintIn: quint_in, QuinticInCurve, ease_in_quint, EaseInQuint, EaseInQuint;
        QuintOut: quint_out, QuinticOutCurve, ease_out_quint, EaseOutQuint, EaseOutQuint;
        QuintInOut: quint_in_out, QuinticInOutCurve, ease_in_out_quint, EaseInOutQuint, EaseInOutQuint;
        ExpoIn: expo_in, ExponentialInCurve, ease_in_expo, , EaseInExpo;
        ExpoOut: expo_out, ExponentialOutCurve, ease_out_expo, , EaseOutExpo;
        ExpoInOut: expo_in_out, ExponentialInOutCurve, ease_in_out_expo, , EaseInOutExpo;
        CircIn: circ_in, CircularInCurve, ease_in_circ, , EaseInCirc;
        CircOut: circ_out, CircularOutCurve, ease_out_circ, , EaseOutCirc;
        CircInOut: circ_in_out, CircularInOutCurve, ease_in_out_circ, , EaseInOutCirc;
        BackIn: back_in, BackInCurve, ease_in_back, , EaseInBack;
        BackOut: back_out, BackOutCurve, ease_out_back, , EaseOutBack;
        // Bevy's has another overshoot.
        BackInOut: back_in_out, , ease_in_out_back, , EaseInOutBack;
        ElasticIn: elastic_in, ElasticInCurve, ease_in_elastic, , EaseInElastic;
        ElasticOut: elastic_out, ElasticOutCurve, ease_out_elastic, , EaseOutElastic;
        ElasticInOut: elastic_in_out, ElasticInOutCurve, ease_in_out_elastic, , EaseInOutElastic;
        // Bevy's bounces at other times.
        BounceIn: bounce_in, , ease_in_bounce, , EaseInBounce;
        BounceOut: bounce_out, , ease_out_bounce, , EaseOutBounce;
        BounceInOut: bounce_in_out, , ease_in_out_bounce, , EaseInOutBounce;
    };
    cases.push(bezier("CssEase", [0.25, 0.1, 0.25, 1.0]));
    cases.push(bezier("CssEaseInOut", [0.42, 0.0, 0.58, 1.0]));
    cases.push(Case {
        name: "steps(8, start)",
        ease: Ease::steps(8, Jump::Start).unwrap(),
        peers: vec![
            peer("bevy_curve", |x| StepsCurve(8, JumpAt::Start).sample_unchecked(x)),
            peer("animato", |x| animato::easing::steps(x, 8)),
        ],
    });
    cases
}

/// The curves that no peer has.
fn unmatched() -> [(&'static str, Ease); 4] {
    [
        ("Acdc", Ease::Acdc),
        ("cruise(0.1, 0.3)", Ease::cruise(0.1, 0.3).unwrap()),
        ("power(2.5)", Ease::power(2.5).unwrap()),
        ("linear(), 5 stops", "linear(0, 0.6, 1.1, 0.95, 1)".parse().unwrap()),
    ]
}

pub fn run(bench: &mut Bench) {
    let mut random = Random::default();
    // Half a page apart. At a whole number of pages, a copy is many times slower on some
    // processors, which would flatter us.
    let mut buffer = vec![0.0; 3 * COUNT];
    let aligned = buffer.as_ptr().align_offset(64);
    let (xs, rest) = buffer[aligned..].split_at_mut(COUNT);
    xs.fill_with(|| random.between(0.0, 1.0));
    let (xs, ys, mut ours) = (&*xs, &mut rest[512..][..COUNT], vec![0.0; COUNT]);
    let mut time = |bench: &mut Bench, name: &str, map: &dyn Fn(&[f32], &mut [f32])| {
        bench.time(name, COUNT, || map(black_box(xs), black_box(ys)))
    };

    let copy = time(bench, "copy", &|xs, ys| ys.copy_from_slice(xs));
    bench.table(
        &format!("Curves over 4,096 values, in ns a value. A copy takes {copy:.3}."),
        "Curve | Ours | Fastest peer | Theirs | Times as fast | Copies",
    );
    for Case { name, ease, peers } in cases() {
        batch::ease(&ease, xs, &mut ours);
        // Peers leave these curves about 2^-10 off their ends, or solve them loosely.
        let loose = ["Expo", "Elastic", "Css"].iter().any(|family| name.starts_with(family));
        let mut best = ("", f64::INFINITY);
        for (peer, map) in peers {
            let (id, mut theirs) = (format!("{name}/{peer}"), xs.to_vec());
            map(xs, &mut theirs);
            agree(&id, ours.clone(), theirs, if loose { 3e-3 } else { 1e-4 });
            let cost = time(bench, &id, &map);
            best = if cost < best.1 { (peer, cost) } else { best };
        }
        let cost = time(bench, &format!("{name}/ours"), &|xs, ys| batch::ease(&ease, xs, ys));
        let ((peer, theirs), copies) = (best, cost / copy);
        let ratio = theirs / cost;
        bench.row(format!(
            "`{name}` | {cost:.3} | `{peer}` | {theirs:.3} | {ratio:.1} | {copies:.1}"
        ));
    }
    for (name, ease) in unmatched() {
        let cost = time(bench, &format!("{name}/ours"), &|xs, ys| batch::ease(&ease, xs, ys));
        bench.row(format!("`{name}` | {cost:.3} | none | | | {:.1}", cost / copy));
    }
}
