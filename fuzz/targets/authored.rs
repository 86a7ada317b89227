#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| portamento_fuzz::authored::check(text));
