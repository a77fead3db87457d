//! `custodian link`.

use crate::{failure::Failure, input, retuning::Retuning};
use custodian_model::link::{self, CHAT_LENGTH};
use custodian_model::{MAX_NOTE_LENGTH, Problem};
use std::io::Write;

const SETTING: &str = "CUSTODIAN_SHARE_BASE";

#[derive(clap::Args)]
pub struct Options {
    /// A scenario file, a level file, a shipped level's name, or a link
    #[arg(value_name = "FILE")]
    input: String,
    #[command(flatten)]
    tuning: Retuning,
    /// A few words for whoever opens it
    #[arg(long, value_name = "TEXT")]
    note: Option<String>,
    /// The address of the page that will open it. Left out, it is `CUSTODIAN_SHARE_BASE`, or else
    /// where `npm start` serves
    #[arg(long, value_name = "URL", value_parser = web_address)]
    base: Option<String>,
    /// Print all that the link would hold as a file, which can be of any length
    #[arg(long, conflicts_with = "base")]
    file: bool,
}

fn web_address(text: &str) -> Result<String, String> {
    let rest = text.strip_prefix("https://").or_else(|| text.strip_prefix("http://"));
    let is_whole = |rest: &str| {
        !rest.is_empty() && !rest.contains(|it: char| it.is_whitespace() || it.is_control())
    };
    if rest.is_some_and(is_whole) {
        Ok(text.into())
    } else {
        Err("it must be a web address, such as https://example.org/custodian/".into())
    }
}

/// As it is set now, or else as it was when this program was built.
pub fn base_from_setting() -> Result<String, Problem> {
    let settings =
        [std::env::var(SETTING).ok(), option_env!("CUSTODIAN_SHARE_BASE").map(Into::into)];
    let base = settings.into_iter().flatten().find(|it| !it.is_empty());
    web_address(base.as_deref().unwrap_or(link::DEFAULT_BASE))
        .map_err(|why| Problem::whole(SETTING, why))
}

pub fn share(options: Options, out: &mut impl Write) -> Result<(), Failure> {
    let mut setup = input::open(&options.input)?;
    options.tuning.apply(&mut setup)?;
    if let Some(note) = options.note {
        if note.chars().count() > MAX_NOTE_LENGTH {
            let cause = format!("the note is longer than {MAX_NOTE_LENGTH} characters");
            return Err(Problem::whole("--note", cause).into());
        }
        setup.scenario.note = note;
    }
    if options.file {
        return Ok(write!(out, "{}", setup.saved_text())?);
    }
    let link = link::encode(&setup, &options.base.map_or_else(base_from_setting, Ok)?);
    let length = link.chars().count();
    if length > CHAT_LENGTH {
        say!(
            "warning: this link has {length} characters, and a chat message may cut it off at \
             {CHAT_LENGTH}; send a file instead: add `--file > shared.json`"
        );
    }
    Ok(writeln!(out, "{link}")?)
}
