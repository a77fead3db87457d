//! `custodian run`.

use crate::{failure::Failure, input};
use custodian_lab::Outcome;
use custodian_model::{BotKind, MAX_SECONDS, Problem, Setting, Setup, printable, seconds};
use std::io::Write;

#[derive(clap::Args)]
pub struct Options {
    /// A scenario file, a level file, a shipped level's name, or a link
    #[arg(value_name = "FILE_OR_LINK")]
    input: String,
    /// Use this seed in place of the scenario's
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Run for this long in place of the scenario's time
    #[arg(long, value_name = "S")]
    seconds: Option<f64>,
    /// Let this bot play in place of the scenario's: explorer, sneaker or runner
    #[arg(long, value_name = "NAME", value_parser = parse_bot)]
    bot: Option<BotKind>,
    /// Change a parameter; `custodian params` lists them
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
    /// Print the trace as JSON Lines
    #[arg(long)]
    json: bool,
    /// Add every body's pose to the trace after every Nth tick; implies --json
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    frames: Option<u32>,
}

pub fn run(options: Options, out: &mut impl Write) -> Result<(), Failure> {
    let setup = adjust(input::open(&options.input)?, &options)?;
    let json = options.json || options.frames.is_some();
    let mut written = Ok(());
    let outcome = custodian_lab::run(setup, options.frames, |line| {
        if json && written.is_ok() {
            written = writeln!(out, "{line}");
        }
    })?;
    if !json {
        written = tell(&outcome, out);
    }
    if outcome.passed() { Ok(written?) } else { Err(Failure::Run(complaints(&outcome))) }
}

fn adjust(mut setup: Setup, options: &Options) -> Result<Setup, Problem> {
    let scenario = &mut setup.scenario;
    scenario.seed = options.seed.unwrap_or(scenario.seed);
    scenario.bot = options.bot.or(scenario.bot);
    scenario.seconds = options.seconds.unwrap_or(scenario.seconds);
    if !(0.0..=MAX_SECONDS).contains(&scenario.seconds) {
        return Err(Problem::whole("--seconds", format!("must be from 0 to {MAX_SECONDS}")));
    }
    let before = custodian_lab::tuning_warnings(&setup.level, scenario);
    for pair in &options.set {
        let applied = parse_pair(pair).and_then(|(key, setting)| scenario.tuning.set(key, setting));
        applied.map_err(|message| Problem::whole("--set", message))?;
    }
    let after = custodian_lab::tuning_warnings(&setup.level, scenario);
    for (_, warning) in after.iter().filter(|warning| !before.contains(warning)) {
        eprintln!("--set: warning: {}", printable(warning));
    }
    Ok(setup)
}

fn parse_bot(name: &str) -> Result<BotKind, serde_json::Error> {
    serde_json::from_value(name.into())
}

fn parse_pair(pair: &str) -> Result<(&str, Setting), String> {
    let (key, value) =
        pair.split_once('=').ok_or_else(|| format!("`{pair}` should be KEY=VALUE"))?;
    let (key, value) = (key.trim(), value.trim());
    let setting = value
        .parse()
        .map(Setting::Number)
        .or_else(|_| value.to_lowercase().parse().map(Setting::Switch));
    Ok((
        key,
        setting
            .map_err(|_| format!("`{key}` is `{value}`, which is not a number, true or false"))?,
    ))
}

fn tell(Outcome { play, unmet }: &Outcome, out: &mut impl Write) -> std::io::Result<()> {
    let story = play.story(0);
    let width = story.iter().map(|line| line.who.chars().count()).max().unwrap_or(0).min(24);
    for line in &story {
        writeln!(
            out,
            "{:7.1} s  {:width$}  {}",
            line.t,
            printable(&line.who),
            printable(&line.text)
        )?;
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

fn complaints(Outcome { play, unmet }: &Outcome) -> Vec<String> {
    let machines = &play.setup().level.machines;
    let broken = play.violations().iter().map(|violation| {
        let who = violation.who.map_or("the player", |who| &machines[who].id);
        format!("rule broken at {:.2} s by {who}: {}", seconds(violation.tick), violation.rule)
    });
    unmet.iter().map(|unmet| format!("failed: {}", unmet.message)).chain(broken).collect()
}
