//! Reads what an argument names: a file, a shipped level or a link. Warnings go to standard error.

use custodian_model::{Files, MAX_BYTES, NoFiles, Problem, Problems, Setup, Source, link, shipped};
use std::io::Read;
use std::path::Path;

pub fn open(argument: &str) -> Result<Setup, Problems> {
    let path = Path::new(argument);
    if !path.is_file() {
        if let Some(source) = shipped::level(argument) {
            return checked(source, &NoFiles);
        }
        if argument.contains("://") || (link::is_in(argument) && !argument.ends_with(".json")) {
            return open_link(argument);
        }
    }
    checked(read(path)?, &Beside(path))
}

pub fn open_link(text: &str) -> Result<Setup, Problems> {
    checked(link::decode(text).map_err(|error| Problem::whole("link", error))?, &NoFiles)
}

fn checked(source: Source, files: &dyn Files) -> Result<Setup, Problems> {
    let loaded = custodian_lab::open(source, files)?;
    loaded.warnings.iter().for_each(|warning| eprintln!("{warning}"));
    Ok(loaded.setup)
}

fn read(path: &Path) -> Result<Source, Problem> {
    let (name, mut bytes) = (path.to_string_lossy(), Vec::new());
    // One byte past the limit is enough to refuse it.
    let read = std::fs::File::open(path)
        .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| Problem::whole(&name, format!("cannot be read: {error}")))?;
    Source::decode(&name, &bytes)
}

/// Finds levels relative to a scenario file.
struct Beside<'a>(&'a Path);

impl Files for Beside<'_> {
    fn read(&self, path: &str) -> Result<Source, String> {
        let path = self.0.parent().unwrap_or(Path::new("")).join(path);
        read(&path).map_err(|problem| format!("{} {}", problem.file, problem.message))
    }
}
