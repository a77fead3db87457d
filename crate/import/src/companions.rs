//! The other files that a map names: tilesets, templates, levels and buffers.

use crate::limits::{MAX_BYTES, MAX_COMPANIONS};
use crate::names::folded;
use custodian_model::{Problem, clipped, decode};
use std::borrow::Cow;
use std::cmp::Reverse;

/// Finds the files that a map names.
pub trait Companions {
    /// `path` is relative to the map, with `/` between its parts.
    fn read(&self, path: &str) -> Option<Vec<u8>>;
}

/// Named files, as from a drop, which may have lost their folders.
impl Companions for Vec<(String, Vec<u8>)> {
    fn read(&self, path: &str) -> Option<Vec<u8>> {
        let parts = |name: &str| Vec::from_iter(name.rsplit(['/', '\\']).map(folded));
        let wanted = parts(path);
        // Of two that end alike, the one that lies deeper is likely to be a backup.
        let likeness = |name: &str| {
            let own = parts(name);
            (own.iter().zip(&wanted).take_while(|(a, b)| a == b).count(), Reverse(own.len()))
        };
        let (name, bytes) = self.iter().max_by_key(|(name, _)| likeness(name))?;
        (likeness(name).0 > 0).then(|| bytes.clone())
    }
}

/// Reads a map's files within the limits, and remembers what was wrong with them.
pub(crate) struct Shelf<'a> {
    from: &'a dyn Companions,
    files: usize,
    bytes: usize,
    pub missing: Vec<String>,
    /// Those with bytes that are no letters. Only a name can hold one, so the map still opens.
    pub garbled: Vec<String>,
}

impl<'a> Shelf<'a> {
    pub fn new(from: &'a dyn Companions) -> Self {
        Self { from, files: 0, bytes: 0, missing: Vec::new(), garbled: Vec::new() }
    }

    /// Counts a file against the limit.
    pub fn count(&mut self, path: &str, bytes: &[u8]) -> Result<(), Problem> {
        self.bytes += bytes.len();
        if self.bytes > MAX_BYTES {
            let with = if self.files > 0 { "with this, " } else { "" };
            let message = format!("{with}the map is larger than {} MB", MAX_BYTES >> 20);
            return Err(Problem::whole(path, message));
        }
        Ok(())
    }

    /// The text of the map or of a companion.
    pub fn text<'b>(&mut self, path: &str, bytes: &'b [u8]) -> Result<Cow<'b, str>, Problem> {
        self.count(path, bytes)?;
        let decoded = decode(path, bytes)?;
        if decoded.has_odd_bytes {
            self.garbled.push(path.into());
        }
        Ok(decoded.text)
    }

    /// A companion's text, unless it is missing.
    pub fn read(&mut self, path: &str) -> Result<Option<String>, Problem> {
        let Some(bytes) = self.find(path)? else { return Ok(None) };
        Ok(Some(self.text(path, &bytes)?.into_owned()))
    }

    /// A companion that is not text, unless it is missing.
    pub fn read_bytes(&mut self, path: &str) -> Result<Option<Vec<u8>>, Problem> {
        let bytes = self.find(path)?;
        self.count(path, bytes.as_deref().unwrap_or_default())?;
        Ok(bytes)
    }

    fn find(&mut self, path: &str) -> Result<Option<Vec<u8>>, Problem> {
        self.files += 1;
        if self.files > MAX_COMPANIONS {
            let message = format!("the map names more than {MAX_COMPANIONS} other files");
            return Err(Problem::whole(path, message));
        }
        let Some(bytes) = self.from.read(path) else {
            self.missing.extend((!self.missing.iter().any(|it| it == path)).then(|| path.into()));
            return Ok(None);
        };
        Ok(Some(bytes))
    }
}

/// What `path` means when the companion `within` names it. The map itself is "".
pub(crate) fn resolve(within: &str, path: &str) -> String {
    let mut parts: Vec<&str> = within.split('/').collect();
    parts.pop();
    if path.starts_with('/') {
        parts = vec![""];
    }
    for part in path.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")) {
        if part == ".." && parts.last().is_some_and(|last| *last != "..") {
            parts.pop();
        } else {
            parts.push(part);
        }
    }
    clipped(&parts.join("/"), 400)
}
