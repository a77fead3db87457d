//! `custodian run`.

use crate::failure::Failure;
use crate::options::{self, warn_of_drift};
use crate::why::write_chain;
use custodian_model::{printable, seconds};
use custodian_play::Outcome;
use custodian_play::explain::why;
use std::io::Write;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    run: options::Run,
    /// Print the trace as JSON Lines
    #[arg(long)]
    json: bool,
    /// Add every body's pose to the trace after every Nth tick; implies --json
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    frames: Option<u32>,
}

pub fn run(options: Options, out: &mut impl Write) -> Result<(), Failure> {
    let setup = options.run.setup()?;
    let json = options.json || options.frames.is_some();
    let outcome = custodian_play::run(setup, options.frames, |line| {
        // Hours of the run may be left, which nobody would read.
        if json && let Err(error) = writeln!(out, "{line}") {
            Failure::Output(error).exit();
        }
    })?;
    warn_of_drift(outcome.play.drift());
    let written = if json { Ok(()) } else { tell(&outcome, out) };
    if outcome.passed() { Ok(written?) } else { Err(Failure::Run(outcome.complaints())) }
}

fn tell(Outcome { play, story_log, unmet }: &Outcome, out: &mut impl Write) -> std::io::Result<()> {
    let (story, events) = (story_log.lines(), play.journal().events());
    let width = story.iter().map(|line| line.who.chars().count()).max().unwrap_or(0).min(24);
    for line in play.setup().scenario.note.lines() {
        writeln!(out, "Note: {}", printable(line))?;
    }
    for line in story {
        let (id, who, text) =
            (format!("#{}", line.id), printable(&line.who), printable(&line.text));
        writeln!(out, "{:7.1} s  {id:>6}  {who:width$}  {text}", line.t)?;
    }
    let captures = events.iter().filter(|event| why::is_capture(event));
    for chain in captures.filter_map(|it| story_log.why(it.id, events, &play.world().stage)) {
        writeln!(out)?;
        write_chain(&chain, false, out)?;
        writeln!(out)?;
    }
    let (length, violations) = (seconds(play.tick()), play.violations().len());
    write!(
        out,
        "Ran {length:.1} s with seed {}. Hash {}. Rules broken: {violations}.",
        play.setup().scenario.seed,
        play.hash()
    )?;
    match play.setup().scenario.expect.len() {
        0 => writeln!(out),
        all => writeln!(out, " Expectations met: {} of {all}.", all - unmet.len()),
    }
}
