//! What version 1 did in ways of its own: a tween's turn, a wait before a cut, and an end on its frame.

use approx::{abs_diff_eq, assert_abs_diff_eq};
use portamento::prelude::*;
use portamento::{Delay, Then};

type Pair = [f64; 2];

/// Tweens of 2 s on fourteen curves, each saved at six times after a turn. With each are the value and the velocity that
/// version 1 gave then, and its value when three eighths of the time left had passed.
fn turned_tweens() -> Vec<(Tween<Pair>, Pair, Pair, Pair)> {
    let text = String::from_utf8(crate::golden("v1-turned-tweens.jsonl")).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_turned_tween_loads_where_it_was_and_as_fast_and_stays_near_its_way() {
    assert_eq!(turned_tweens().len(), 84);
    for (mut tween, value, velocity, _) in turned_tweens() {
        let seen = [tween.value(), tween.velocity(), tween.target()];
        let expected = [value, velocity, [-4.0, 3.0]];
        assert!(
            abs_diff_eq!(seen.as_flattened(), expected.as_flattened(), epsilon = 1e-9),
            "{tween:?}: {seen:?}"
        );
        for _ in 0..200 {
            let [x, y] = tween.step(0.01);
            // The old way ran from between -1 and 11 to -4, and from 1 to 3, and an elastic curve overshoots by 37%.
            assert!((-10.0..14.0).contains(&x) && (0.5..4.0).contains(&y), "{tween:?}: {x}, {y}");
        }
        assert!(tween.arrived() && tween.duration().get() == 2.0);
    }
}

#[test]
fn a_turned_tween_keeps_its_whole_way_on_a_curve_that_sets_out_gently() {
    let gentle = [Ease::Cosine, Ease::Acdc, Ease::QuintIn, Ease::CssEase, Ease::Linear];
    let mut count = 0;
    for (mut tween, _, _, later) in turned_tweens() {
        let has_begun = tween.elapsed().get() > 0.0 || tween.warp().slope(0.0) == 0.0;
        if gentle.contains(tween.warp()) && has_begun {
            let left = tween.duration() - tween.elapsed();
            assert_abs_diff_eq!(tween.step(left * 0.375)[..], later[..], epsilon = 1e-9);
            count += 1;
        }
    }
    assert_eq!(count, 28);
}

#[test]
fn a_turned_tween_is_saved_again_whole() {
    for (mut tween, ..) in turned_tweens() {
        tween.step(0.01);
        let bytes = postcard::to_allocvec(&tween).unwrap();
        assert_eq!(postcard::from_bytes::<Tween<Pair>>(&bytes).unwrap(), tween);
    }
}

fn line(from: f64, to: f64, duration: f64, elapsed: f64) -> String {
    let leg = format!(r#"{{"from":{from},"residue":0,"to":{to},"way":1,"elapsed":[{elapsed},0]}}"#);
    format!(r#"{{"v1":{{"leg":{leg},"duration":{duration},"ease":"linear","velocity":null}}}}"#)
}

#[test]
fn a_delayed_cut_shows_its_start_as_soon_as_it_is_loaded() {
    let (cut, whole) = (line(0.0, 1.0, 0.0, 0.0), r#"{"elapsed":[0,0],"lent":0}"#);
    let text = format!(r#"{{"v1":{{"motion":{cut},"wait":1,"waited":[0,0],"whole":{whole}}}}}"#);
    let mut delay: Delay<Tween<f64>> = serde_json::from_str(&text).unwrap();
    assert_eq!([delay.value(), delay.step(0.5), delay.step(0.5)], [0.0, 0.0, 1.0]);
}

/// As version 1 saved a move of 0.1 s after a wait of 9.9 s, when 500 steps of an `f32`'s 0.02 had fallen a little short.
#[test]
fn time_that_was_lent_to_a_delayed_move_is_not_given_to_the_next() {
    let whole = |lent| format!(r#"{{"elapsed":["9.999999776482582",0],"lent":"{lent}"}}"#);
    let (first, second) = (line(0.0, 1.0, 0.1, 0.1), line(1.0, 2.0, 1.0, 0.0));
    let (inner, outer) = (whole(2.2351741826853733e-7), whole(0.0));
    let first =
        format!(r#"{{"v1":{{"motion":{first},"wait":9.9,"waited":[9.9,0],"whole":{inner}}}}}"#);
    let text = format!(r#"{{"v1":{{"first":{first},"second":{second},"whole":{outer}}}}}"#);
    let mut chain: Then<Delay<Tween<f64>>, Tween<f64>> = serde_json::from_str(&text).unwrap();
    assert!(chain.value() == 1.0 && chain.parts().0.arrived());
    assert_abs_diff_eq!(chain.step(0.5), 1.4999997764825816, epsilon = 1e-12);
}
