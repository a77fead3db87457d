//! The `custodian` command.
//!
//! **Internal:** its arguments and output are kept, but any release may change its code.

// The standard macros panic once their reader has gone.
#![deny(clippy::print_stdout, clippy::print_stderr)]

#[macro_use]
mod terminal;

mod audit;
mod coverage;
mod exploits;
mod export;
mod failure;
mod import;
mod import_again;
mod input;
mod interrupt;
mod moments;
mod names;
mod options;
mod params;
mod progress;
mod retuning;
mod run;
mod save_test;
mod share;
mod shell;
mod study;
mod what_if;
mod why;

use clap::{Parser, ValueEnum};
use custodian_model::{Problems, printable, schema};
use custodian_play::explain::trace;
use failure::Failure;
use std::io::{BufWriter, Write};
use std::process::ExitCode;

/// Checks, runs and shares levels and scenarios for the Custodian.
///
/// Exit status: 0 fine, 1 a failed expectation, a broken rule or an exploit, 2 bad input, 130 stopped by Ctrl-C.
#[derive(Parser)]
#[command(name = "custodian", version, after_help = "To begin: custodian run hospital")]
enum Command {
    /// Validate levels and scenarios
    Check {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<String>,
    },
    /// Run a scenario, a level or a link, and tell the story
    Run(run::Options),
    /// List a run's moments from the player's side: glimpses, near misses, chases and lulls
    Moments(moments::Options),
    /// Tell the chain of causes behind one event, or what stopped a tactic or a marker
    Why(why::Options),
    /// Replay the same player inputs under other tuning, and tell where the two runs part
    WhatIf(what_if::Options),
    /// Print a run as a test scenario, with waypoints and windows of time
    SaveTest(save_test::Options),
    /// Run many seeds under the fairness audit and the twin test
    Audit(audit::Options),
    /// Print a glTF grey box, or a Tiled, LDtk or Universal VTT map, as a level
    Import(import::Options),
    /// Export for a game: the tuning and markers as JSON or Unreal's data tables, or a glTF grey box
    Export(export::Options),
    /// Count the markers that she could relocate to, wherever the player stands
    Coverage(coverage::Options),
    #[command(flatten)]
    Study(study::Command),
    /// Search a level for cheap strategies that beat her
    Exploits(exploits::Options),
    /// List the tuning parameters
    Params(params::Options),
    /// Print a share link that carries the whole scenario
    Link(share::Options),
    /// Print the scenario in a link, with its level written in place
    Open { link: String },
    /// Print the JSON Schema of a file format
    Schema { format: Format },
}

#[derive(Clone, ValueEnum)]
enum Format {
    Level,
    Scenario,
    /// One line of `run --json`
    Trace,
}

fn main() -> ExitCode {
    let mut out = terminal::Inert(BufWriter::new(std::io::stdout().lock()));
    let result = execute(Command::parse(), &mut out);
    let flushed = out.flush();
    match result.and(flushed.map_err(Failure::from)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report().into(),
    }
}

fn execute(command: Command, out: &mut impl Write) -> Result<(), Failure> {
    match command {
        Command::Check { files } => return check(&files, out),
        Command::Run(options) => return run::run(options, out),
        Command::Moments(options) => return moments::moments(options, out),
        Command::Why(options) => return why::why(options, out),
        Command::WhatIf(options) => return what_if::what_if(options, out),
        Command::SaveTest(options) => return save_test::save_test(options, out),
        Command::Audit(options) => return audit::audit(options, out),
        Command::Import(options) => return import::import(options, out),
        Command::Export(options) => return export::export(options, out),
        Command::Coverage(options) => return coverage::coverage(options, out),
        Command::Study(command) => return study::execute(command, out),
        Command::Exploits(options) => return exploits::exploits(options, out),
        Command::Params(options) => return params::params(options, out),
        Command::Link(options) => return share::share(options, out),
        Command::Open { link } => {
            writeln!(out, "{}", input::open_link(&link)?.inlined().to_text())?
        }
        Command::Schema { format: Format::Level } => writeln!(out, "{:#}", schema::level())?,
        Command::Schema { format: Format::Scenario } => writeln!(out, "{:#}", schema::scenario())?,
        Command::Schema { format: Format::Trace } => writeln!(out, "{:#}", trace::schema())?,
    }
    Ok(())
}

/// Checks every file, even after a bad one.
fn check(files: &[String], out: &mut impl Write) -> Result<(), Failure> {
    let mut problems = Vec::new();
    for file in files {
        match input::open(file) {
            Ok(_) => writeln!(out, "{}: ok", printable(file))?,
            Err(found) => problems.extend(found.0),
        }
    }
    if problems.is_empty() { Ok(()) } else { Err(Problems(problems).into()) }
}
