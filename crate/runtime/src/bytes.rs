//! The bytes of a save or a tape: a tag, a version, a checksum, and then deflated CBOR.
//!
//! CBOR names every field and variant, so what is stored does not depend on how types are laid out.
//!
//! Reading and writing all the runtime's types is ten times the code of its rules, and compiling
//! that for speed would add half to the page's build. So in wasm each function that leads here is
//! `inline`, which leaves it to be compiled by a crate that calls it, if any does.

use crate::Error;
use crate::rules::Fnv;
use miniz_oxide::{deflate, inflate};
use serde::{Serialize, de::DeserializeOwned};

/// The most that stored bytes may inflate to.
const MOST_BYTES: usize = 1 << 30;
/// The quickest level, since a game may save in the middle of a frame.
const DEFLATE_LEVEL: u8 = 1;

/// One kind of stored thing.
pub(crate) struct Format {
    /// What errors call it.
    pub name: &'static str,
    pub tag: [u8; 8],
    pub version: u32,
}

impl Format {
    pub fn write(&self, value: &impl Serialize) -> Vec<u8> {
        let body = deflate::compress_to_vec(&encode(value), DEFLATE_LEVEL);
        let version = self.version.to_le_bytes();
        [&self.tag[..], &version, &checksum(version, &body), &body].concat()
    }

    /// Checks the bytes, and returns their CBOR for [`Format::decode`].
    pub fn open(&self, bytes: &[u8]) -> Result<Vec<u8>, Error> {
        let name = self.name;
        let rest = bytes.strip_prefix(&self.tag);
        let rest =
            rest.ok_or_else(|| Error::new(format!("these bytes are not a Custodian {name}")))?;
        let (version, rest) = rest.split_first_chunk().ok_or_else(|| self.damaged())?;
        let (sum, body) = rest.split_first_chunk().ok_or_else(|| self.damaged())?;
        if *sum != checksum(*version, body) {
            return Err(self.damaged());
        }
        let version = u32::from_le_bytes(*version);
        if version > self.version {
            let newest = self.version;
            return Err(Error::new(format!(
                "this {name} is of version {version}, and this build reads up to {newest}; update Custodian"
            )));
        }
        inflate::decompress_to_vec_with_limit(body, MOST_BYTES).map_err(|_| self.damaged())
    }

    pub fn decode<T: DeserializeOwned>(&self, cbor: &[u8]) -> Result<T, Error> {
        ciborium::from_reader(cbor)
            .map_err(|cause| Error::new(format!("this {} cannot be read: {cause}", self.name)))
    }

    fn damaged(&self) -> Error {
        Error::new(format!("this {} is damaged or cut short", self.name))
    }
}

pub(crate) fn encode(value: &impl Serialize) -> Vec<u8> {
    let mut cbor = Vec::new();
    ciborium::into_writer(value, &mut cbor).expect("plain data can be written to memory");
    cbor
}

fn checksum(version: [u8; 4], body: &[u8]) -> [u8; 8] {
    let mut sum = Fnv::default();
    sum.add(&version);
    sum.add(body);
    sum.value().to_le_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_later_version_is_refused_by_name() {
        let format = |version| Format { name: "save", tag: *b"ANYTHING", version };
        let bytes = format(2).write(&7);
        assert_eq!(format(2).decode(&format(2).open(&bytes).unwrap()), Ok(7));
        let refusal = format(1).open(&bytes).unwrap_err().to_string();
        assert!(refusal.contains("version 2, and this build reads up to 1"), "{refusal}");
    }
}
