#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| portamento_fuzz::calls::run(bytes));
