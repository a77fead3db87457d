//! Any bytes, as a pasted link and as what a link unpacks to. Few changes to a whole link would
//! get past its checksum.
#![no_main]

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let packed = URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(bytes, 1));
    for text in [String::from_utf8_lossy(bytes).into_owned(), format!("#c1.{packed}")] {
        if let Ok(source) = custodian_model::link::decode(&text) {
            custodian_fuzz::open_and_share(source);
        }
    }
});
