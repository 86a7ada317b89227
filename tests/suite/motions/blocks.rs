//! `fill`, beside the steps that it stands for.

use portamento::prelude::*;

const STEPS: [f64; 8] = [1.0 / 48_000.0, 1e-3, 0.0, f64::NAN, 1e-300, 0.02, 1e12, f64::INFINITY];

fn check<M: Retarget<Value = f64> + Clone>(motion: &M, fill: impl Fn(&mut M, &mut [f64], f64)) {
    for dt in STEPS {
        let (mut filled, mut stepped) = (motion.clone(), motion.clone());
        for (round, length) in [0, 1, 31, 32, 33, 512, 700, 64, 512].into_iter().enumerate() {
            if round == 7 {
                assert!(filled.set_target(-1.0) && stepped.set_target(-1.0));
            }
            let mut block = vec![f64::NAN; length];
            fill(&mut filled, &mut block, dt);
            for (index, &value) in block.iter().enumerate() {
                let expected = stepped.step(dt);
                let allowed = if stepped.arrived() { 0.0 } else { 1e-12 };
                assert!(
                    (value - expected).abs() <= allowed,
                    "{value}, not {expected}, at {index} of {length} by {dt}"
                );
            }
            assert_eq!(filled.arrived(), stepped.arrived());
            assert!(block.last().is_none_or(|&last| last == filled.value()));
        }
    }
}

#[test]
fn a_block_of_a_smooth_is_its_steps() {
    for rate in [0.0, 1e-9, 12.0, 900.0, 1e300] {
        check(&Smooth::new(2.0, 7.0, rate), |smooth, block, dt| smooth.fill(block, dt));
    }
}

#[test]
fn a_block_of_a_tween_is_its_steps() {
    for ease in [Ease::Linear, Ease::Cosine, Ease::BackOut, "steps(10)".parse().unwrap()] {
        for duration in [0.0, 0.01, 0.5, 30.0] {
            check(&Tween::new(2.0, 7.0, duration, ease.clone()), |tween, block, dt| {
                tween.fill(block, dt)
            });
        }
    }
}
