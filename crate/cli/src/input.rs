//! Reads what an argument names: a file, a shipped level or a link. Warnings go to standard error.

use custodian_model::{
    Files, Loaded, MAX_BYTES, NoFiles, Problem, Problems, Setup, Source, link, shipped,
};
use std::io::Read;
use std::path::Path;

pub fn open(argument: &str) -> Result<Setup, Problems> {
    open_quietly(argument).map(warn)
}

/// It leaves the warnings to its caller.
pub fn open_quietly(argument: &str) -> Result<Loaded, Problems> {
    let path = Path::new(argument);
    if !path.is_file() {
        if let Some(source) = shipped::level(argument) {
            return custodian_play::open(source, &NoFiles);
        }
        if link::is_meant(argument) {
            return load_link(argument);
        }
        if !path.exists() && !argument.contains(['.', '/', '\\']) {
            return Err(no_such_level(argument).into());
        }
    }
    custodian_play::open(read(path)?, &Beside(path))
}

fn no_such_level(name: &str) -> Problem {
    let mut names: Vec<_> = shipped::LEVELS.iter().map(|level| level.name).collect();
    names.dedup();
    Problem::whole(name, format!("no such file, and the shipped levels are {}", names.join(", ")))
}

pub fn open_link(text: &str) -> Result<Setup, Problems> {
    load_link(text).map(warn)
}

fn load_link(text: &str) -> Result<Loaded, Problems> {
    let source = link::decode(text).map_err(|error| Problem::whole("link", error))?;
    custodian_play::open(source, &NoFiles)
}

fn warn(loaded: Loaded) -> Setup {
    loaded.warnings.iter().for_each(|warning| say!("{warning}"));
    loaded.setup
}

pub fn read(path: &Path) -> Result<Source, Problem> {
    Source::decode(&path.to_string_lossy(), &bytes(path, MAX_BYTES)?)
}

/// It stops one byte past the limit, which is enough to refuse the file.
pub fn bytes(path: &Path, limit: usize) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| {
            Problem::whole(&path.to_string_lossy(), format!("cannot be read: {error}"))
        })?;
    Ok(bytes)
}

/// Finds levels relative to a scenario file.
struct Beside<'a>(&'a Path);

impl Files for Beside<'_> {
    fn read(&self, path: &str) -> Result<Source, String> {
        let path = self.0.parent().unwrap_or(Path::new("")).join(path);
        read(&path).map_err(|problem| format!("{} {}", problem.file, problem.message))
    }
}
