//! Any bytes, as a pasted link and as what a link unpacks to. Few changes to a whole link would
//! get past its checksum.
#![no_main]

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let packed = URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(bytes, 1));
    let pasted = String::from_utf8_lossy(bytes).into_owned();
    for text in [pasted, format!("#c1.{packed}"), format!("#c2.{}", primed(bytes))] {
        if let Ok(source) = custodian_model::link::decode(&text) {
            custodian_fuzz::open_and_share(source);
        }
    }
});

/// The bytes as a last, stored block, with the checksum that they have after the primer.
fn primed(bytes: &[u8]) -> String {
    const PRIMER: &[u8] = include_bytes!("../../crate/model/src/link/primer.txt");
    let length = bytes.len() as u16;
    let checksum = miniz_oxide::mz_adler32_oxide(miniz_oxide::mz_adler32_oxide(1, PRIMER), bytes);
    let header = [length.to_le_bytes(), (!length).to_le_bytes()].concat();
    URL_SAFE_NO_PAD.encode([&[1], &header[..], bytes, &checksum.to_be_bytes()].concat())
}
