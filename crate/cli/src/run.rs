//! `custodian run`.

use crate::failure::Failure;
use crate::options::{self, warn_of_drift};
use crate::why::write_chain;
use custodian_model::{printable, seconds};
use custodian_play::Outcome;
use custodian_play::explain::players_side::PlayersLine;
use custodian_play::explain::why;
use std::io::{self, Write};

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
    /// Tell only what the player did, saw and heard, with their tension
    #[arg(long, conflicts_with_all = ["json", "frames"])]
    players_side: bool,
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
    let written = if json { Ok(()) } else { tell(&outcome, options.players_side, out) };
    if outcome.passed() { Ok(written?) } else { Err(Failure::Run(outcome.complaints())) }
}

fn tell(outcome: &Outcome, players_side: bool, out: &mut impl Write) -> io::Result<()> {
    for line in outcome.play.setup().scenario.note.lines() {
        writeln!(out, "Note: {}", printable(line))?;
    }
    if players_side {
        tell_players_side(outcome, out)?;
    } else {
        tell_story(outcome, out)?;
    }
    sum_up(outcome, out)
}

fn tell_players_side(
    Outcome { play, story_log, .. }: &Outcome,
    out: &mut impl Write,
) -> io::Result<()> {
    let story = story_log.players_story().lines(play.tick(), usize::MAX, &play.world().stage);
    let width = story.iter().map(|line| line.who.chars().count()).max().unwrap_or(0).min(24);
    writeln!(out, "{:>9}  Tension", "Time")?;
    for PlayersLine { t, tension, who, text, .. } in &story {
        writeln!(out, "{t:7.1} s  {tension:7.2}  {:width$}  {}", printable(who), printable(text))?;
    }
    Ok(())
}

fn tell_story(Outcome { play, story_log, .. }: &Outcome, out: &mut impl Write) -> io::Result<()> {
    let (story, events) = (story_log.lines(), play.journal().events());
    let width = story.iter().map(|line| line.who.chars().count()).max().unwrap_or(0).min(24);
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
    Ok(())
}

fn sum_up(Outcome { play, unmet, .. }: &Outcome, out: &mut impl Write) -> io::Result<()> {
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
