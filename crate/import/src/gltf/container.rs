//! The chunks of a `.glb`, and the buffers of either kind of file.

use super::file::Buffer;
use crate::companions::{Shelf, resolve};
use crate::report::quoted_list;
use crate::text::base64;
use custodian_model::Problem;
use percent_encoding::percent_decode_str;
use std::borrow::Cow;

const HEADER: usize = 12;
const CUT_OFF: &str = "the file is cut off before its end";

pub fn is_binary(bytes: &[u8]) -> bool {
    bytes.starts_with(b"glTF")
}

/// The JSON of a `.glb`, and its own buffer if it has one.
pub fn chunks(bytes: &[u8]) -> Result<(&[u8], Option<&[u8]>), String> {
    let version = word(bytes, 4)?;
    if version != 2 {
        return Err(other_version(&version.to_string()));
    }
    let mut rest = bytes.get(HEADER..word(bytes, 8)?).ok_or(CUT_OFF)?;
    let mut json = None;
    let mut binary = None;
    while !rest.is_empty() {
        let (head, after) = rest.split_at_checked(8).ok_or(CUT_OFF)?;
        let (content, after) = after.split_at_checked(word(head, 0)?).ok_or(CUT_OFF)?;
        match &head[4..] {
            b"JSON" => json = json.or(Some(content)),
            b"BIN\0" => binary = binary.or(Some(content)),
            _ => {}
        }
        rest = after;
    }
    Ok((json.ok_or("the file is damaged: it has no chunk of JSON")?, binary))
}

pub fn other_version(version: &str) -> String {
    format!("this is glTF {version}, and only glTF 2 is read; export it again")
}

fn word(bytes: &[u8], at: usize) -> Result<usize, &'static str> {
    let four = bytes.get(at..).and_then(<[u8]>::first_chunk).ok_or(CUT_OFF)?;
    Ok(u32::from_le_bytes(*four) as usize)
}

/// `own` is the buffer inside a `.glb`.
pub fn buffers<'a>(
    file: &str,
    all: &[Buffer],
    own: Option<&'a [u8]>,
    shelf: &mut Shelf,
) -> Result<Vec<Cow<'a, [u8]>>, Problem> {
    let mut buffers = Vec::new();
    for (index, buffer) in all.iter().enumerate() {
        buffers.push(match buffer.uri.as_deref() {
            None => Cow::Borrowed(own.filter(|_| index == 0).unwrap_or_default()),
            Some(uri) if uri.starts_with("data:") => {
                let damaged = || format!("the file is damaged: buffer {index} is not base64");
                let bytes = uri.split_once("base64,").and_then(|(_, text)| base64(text));
                Cow::Owned(bytes.ok_or_else(|| Problem::whole(file, damaged()))?)
            }
            Some(uri) => {
                let path = resolve("", &percent_decode_str(uri).decode_utf8_lossy());
                Cow::Owned(shelf.read_bytes(&path)?.unwrap_or_default())
            }
        });
    }
    if !shelf.missing.is_empty() {
        let missing = quoted_list(shelf.missing.iter().map(String::as_str));
        let message = format!("its geometry is in a file that is missing: {missing}");
        return Err(Problem::whole(file, message));
    }
    Ok(buffers)
}
