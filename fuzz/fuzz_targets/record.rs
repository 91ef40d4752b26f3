#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| merels_fuzz::records(bytes));
