//! zlib, which has already read the words that most links hold. A link leaves that part out.

use super::LinkError;
use crate::limits::MAX_BYTES;
use miniz_oxide::deflate::core::{
    CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params,
};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

const PRIMER: &[u8] = include_bytes!("primer.txt");

pub fn deflate(text: &[u8]) -> Vec<u8> {
    let mut compressor = CompressorOxide::new(create_comp_flags_from_zip_params(10, 1, 0));
    let mut packed = Vec::new();
    for (input, flush) in [(PRIMER, TDEFLFlush::Sync), (text, TDEFLFlush::Finish)] {
        packed.clear();
        compress_to_output(&mut compressor, input, flush, |bytes| {
            packed.extend_from_slice(bytes);
            true
        });
    }
    packed
}

/// Whatever follows the end of the stream is ignored.
pub fn inflate(packed: &[u8], primed: bool) -> Result<Vec<u8>, LinkError> {
    let (primer, stream) = if primed {
        // zlib's header, and then the primer as a stored block.
        let length = PRIMER.len() as u16;
        let parts =
            [&[0x78, 0x9c, 0][..], &length.to_le_bytes(), &(!length).to_le_bytes(), PRIMER, packed];
        (PRIMER.len(), parts.concat())
    } else {
        (0, packed.to_vec())
    };
    match decompress_to_vec_zlib_with_limit(&stream, primer + MAX_BYTES) {
        Ok(mut text) => Ok(text.split_off(primer)),
        Err(error) => Err(match error.status {
            TINFLStatus::FailedCannotMakeProgress => LinkError::CutOff,
            TINFLStatus::HasMoreOutput => LinkError::TooLarge,
            _ => LinkError::Damaged,
        }),
    }
}
