//! The script's inputs, and the hash of its outputs.

use std::fmt::Debug;

use portamento::prelude::*;

/// A fixed stream of numbers. It uses only arithmetic that IEEE 754 defines to the bit.
#[derive(Default)]
pub struct Dice(u64);

impl Dice {
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        // Knuth's MMIX generator.
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        low + (high - low) * ((self.0 >> 11) as f64 / (1_u64 << 53) as f64)
    }

    /// An uneven frame; now and then a bad, tiny or long one.
    pub fn dt(&mut self) -> Seconds {
        match self.between(0.0, 50.0) as u8 {
            0 => f64::NAN.into(),
            1 => (-1.0).into(),
            2 => 1e-9.into(),
            3 => self.between(0.5, 3.0).into(),
            4..20 => (1.0_f32 / 60.0).into(),
            _ => self.between(0.001, 0.15).into(),
        }
    }
}

/// Hashes results, and prints a line for each part of the script.
pub struct Tape {
    hash: u64,
    records: usize,
}

impl Tape {
    pub const BLANK: Self = Self { hash: 0xcbf29ce484222325, records: 0 };

    /// FNV-1a over the `Debug` text, which is different for any two floats but NaNs.
    pub fn record(&mut self, result: &dyn Debug) {
        let text = format!("{result:?}");
        assert!(!text.contains("NaN"), "record {} is {text}", self.records);
        for byte in text.bytes().chain([b'\n']) {
            self.hash = (self.hash ^ u64::from(byte)).wrapping_mul(0x100000001b3);
        }
        self.records += 1;
    }

    pub fn cut(&mut self, part: &str) {
        let Self { hash, records } = std::mem::replace(self, Self::BLANK);
        assert!(records > 0, "{part} recorded nothing");
        crate::console::say(&format!("scalar {hash:016x} {records:6} {part}"));
    }
}

#[test]
fn one_bit_changes_the_hash() {
    let hash = |x: f64| {
        let mut tape = Tape::BLANK;
        tape.record(&[x]);
        tape.hash
    };
    for x in [0.0, 0.1, 1.0, 1e300_f64] {
        for bit in (0..52).chain([63]) {
            assert_ne!(hash(x), hash(f64::from_bits(x.to_bits() ^ 1 << bit)), "{x}, bit {bit}");
        }
    }
}
