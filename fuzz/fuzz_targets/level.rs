//! Any bytes, as a level or a scenario file.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(source) = custodian_model::Source::decode("fuzz", bytes) {
        custodian_fuzz::open_and_share(source);
    }
});
