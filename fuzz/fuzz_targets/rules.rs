#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| merels_fuzz::rules(text));
