//! `custodian link`.

use crate::{failure::Failure, input};
use custodian_model::link::{self, CHAT_LENGTH};
use std::io::Write;

#[derive(clap::Args)]
pub struct Options {
    #[arg(value_name = "FILE")]
    input: String,
    /// The address of the page that will open it
    #[arg(long, value_name = "URL", default_value = link::DEFAULT_BASE)]
    base: String,
    /// Print all that the link would hold as a file, which can be of any length
    #[arg(long, conflicts_with = "base")]
    file: bool,
}

pub fn share(options: Options, out: &mut impl Write) -> Result<(), Failure> {
    let setup = input::open(&options.input)?;
    if options.file {
        return Ok(write!(out, "{}", setup.saved_text())?);
    }
    let link = link::encode(&setup, &options.base);
    let length = link.chars().count();
    if length > CHAT_LENGTH {
        eprintln!(
            "warning: this link has {length} characters, and a chat message may cut it off at \
             {CHAT_LENGTH}; send a file instead: add `--file > shared.json`"
        );
    }
    Ok(writeln!(out, "{link}")?)
}
