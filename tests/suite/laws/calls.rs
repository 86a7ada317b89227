//! Random calls with extreme numbers, as the fuzzer makes them.

use proptest::prelude::*;

use crate::support::for_all;

use crate::fuzzed::calls as script;

#[test]
fn no_sequence_of_calls_panics_hangs_or_poisons_a_motion() {
    for_all(30_000, prop::collection::vec(any::<u8>(), 0..120), |bytes| script::run(&bytes));
}
