//! `custodian export`.

use crate::{failure::Failure, input, retuning::Retuning};
use atomic_write_file::AtomicWriteFile;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use custodian_export::Part;
use custodian_model::tuning_file::Tuned;
use custodian_model::{Problem, printable};
use custodian_play::Session;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Options {
    /// A scenario file, a level file, a shipped level's name, or a link
    #[arg(value_name = "FILE_OR_LINK")]
    input: String,
    #[command(flatten)]
    tuning: Retuning,
    /// Which file to print: the JSON, the grey box, or one of those for Unreal Engine
    #[arg(long = "as", value_name = "PART", default_value = "json", value_parser = parts())]
    part: Part,
    /// Write all of the level's files into this folder, in place of any of the same names
    #[arg(long, value_name = "FOLDER", conflicts_with = "part")]
    to: Option<PathBuf>,
}

fn parts() -> impl TypedValueParser<Value = Part> {
    let words = Part::ALL.map(|part| PossibleValue::new(part.word()).help(part.about()));
    let find = |word: String| Part::ALL.into_iter().find(|part| part.word() == word);
    PossibleValuesParser::new(words).try_map(move |word| find(word).ok_or("no such part"))
}

/// The tuning is what the page's sliders show on opening the same file or link.
pub fn export(options: Options, out: &mut impl Write) -> Result<(), Failure> {
    let mut setup = input::open(&options.input)?;
    let layers = Session::open(setup.clone())?.layers();
    let shared = layers.shared.over(setup.scenario.defaults());
    (setup.scenario.tuning, setup.scenario.machines) = (shared, layers.machines);
    options.tuning.apply(&mut setup)?;
    let (shared, machines) = (&setup.scenario.tuning, &setup.scenario.machines);
    let tuned = Tuned { level: &setup.level, shared, machines };
    let Some(folder) = options.to else {
        return print(options.part, tuned, out);
    };
    std::fs::create_dir_all(&folder).map_err(|error| unwritten(&folder, error))?;
    // The files belong together, so none replaces an earlier file until all are on the disk.
    let mut drafts = Vec::new();
    for part in Part::ALL {
        let path = folder.join(part.file_name());
        // A table from an earlier export must not go on saying what the level no longer does.
        if !part.suits(tuned.level) && !path.exists() {
            continue;
        }
        let file =
            draft(&path, &bytes_of(part, tuned)?).map_err(|error| unwritten(&path, error))?;
        drafts.push((path, file));
    }
    let mut names = Vec::new();
    for (path, file) in drafts {
        file.commit().map_err(|error| unwritten(&path, error))?;
        names.push(printable(&path.to_string_lossy()));
    }
    Ok(writeln!(out, "{}", names.join("\n"))?)
}

fn print(part: Part, tuned: Tuned, out: &mut impl Write) -> Result<(), Failure> {
    if part != Part::Glb {
        return Ok(out.write_all(&bytes_of(part, tuned)?)?);
    }
    // `out` would escape the bytes that are not text, so these go past it, and never to a terminal.
    let mut binary = io::stdout();
    if binary.is_terminal() {
        let advice = "a grey box is not text; send it to a file, as with `> level.glb`";
        return Err(Problem::whole("--as glb", advice).into());
    }
    binary.write_all(&bytes_of(part, tuned)?)?;
    Ok(binary.flush()?)
}

fn bytes_of(part: Part, tuned: Tuned) -> Result<Vec<u8>, Problem> {
    if let Some(warning) = part.warning(tuned.level) {
        say!("{}: warning: {warning}", part.file_name());
    }
    part.write(tuned)
}

/// A file that takes the place of `path` when it is committed, and is removed if it is dropped.
fn draft(path: &Path, bytes: &[u8]) -> io::Result<AtomicWriteFile> {
    // A link into a game's folder stays a link, and its target is replaced.
    let target = if path.is_file() { path.canonicalize()? } else { path.into() };
    let mut file = AtomicWriteFile::open(target)?;
    file.write_all(bytes)?;
    // Some disks say only now that they are full.
    file.sync_all()?;
    Ok(file)
}

fn unwritten(path: &Path, error: io::Error) -> Problem {
    Problem::whole(&path.to_string_lossy(), format!("cannot be written: {error}"))
}
