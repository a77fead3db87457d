//! `custodian batch`, `sweep`, `compare`, `rank` and `fit`.

mod parse;
mod progress;
mod tell;
mod threads;

use crate::{failure::Failure, input, options};
use clap::value_parser;
use custodian_lab::Layers;
use custodian_model::{BotKind, Bound, Metric, Problem, Setup, Tick, printable};
use custodian_study::{
    Baseline, Findings, Plan, Question, Report, Shift, Span, Study, Verdict, bot_name,
};
use std::io::Write;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Run many seeds, and print metrics with 95% intervals
    Batch {
        #[command(flatten)]
        runs: Runs,
        /// Fail unless a metric lies in this range, as well as the scenario's own `bounds`
        #[arg(long, value_name = TARGET, value_parser = parse::target)]
        target: Vec<Bound>,
        /// Fail on a change beyond the noise from this output of `batch --json`
        #[arg(long, value_name = "FILE")]
        baseline: Option<String>,
    },
    /// Run many seeds at each value of one parameter, or at each pair of values of two
    Sweep {
        #[command(flatten)]
        runs: Runs,
        /// KEY, KEY=FROM..TO, KEY=FROM..TO:STEPS or KEY=A,B,C; give it twice for a grid
        #[arg(long, required = true, value_name = "KEY[=VALUES]", value_parser = parse::span)]
        vary: Vec<Span>,
        /// What to print as text; --json and --csv have every metric
        #[arg(long, value_name = "NAME", value_parser = parse::metric,
            default_values = ["capture_rate", "time_to_detection", "stalked_share"])]
        metric: Vec<Metric>,
    },
    /// Run two tunings on the same seeds, and say which differences are beyond the noise
    Compare {
        #[command(flatten)]
        runs: Runs,
        /// What B has: KEY=VALUE, a preset or a scenario's tuning. Left out, it is the link's what-if
        #[arg(long, value_name = "KEY=VALUE|PRESET|FILE")]
        against: Vec<String>,
    },
    /// Rank parameters by their effect on a metric
    Rank {
        #[command(flatten)]
        runs: Runs,
        /// The metric to rank them by
        #[arg(long, value_name = "NAME", value_parser = parse::metric, default_value = "capture_rate")]
        metric: Metric,
        /// A key, a prefix such as `sight`, or `all`. Left out, a dozen that usually matter
        #[arg(long, value_name = "KEY", value_parser = parse::keys)]
        vary: Vec<Vec<String>>,
    },
    /// Search for values that meet targets, and check them on fresh seeds
    Fit {
        #[command(flatten)]
        runs: Runs,
        /// Such as capture_rate=30%..40% or time_to_calm=20.. Left out, the scenario's `bounds`
        #[arg(long, value_name = TARGET, value_parser = parse::target)]
        target: Vec<Bound>,
        /// A parameter that may move: anywhere, or between two values
        #[arg(long, required = true, value_name = "KEY[=FROM..TO]", value_parser = parse::span)]
        vary: Vec<Span>,
        /// The most rounds of searching
        #[arg(long, value_name = "N", default_value_t = 6)]
        rounds: u32,
    },
}

const TARGET: &str = "[BOT:]METRIC=MIN..MAX";

#[derive(clap::Args)]
pub struct Runs {
    #[command(flatten)]
    run: options::Run,
    /// How many runs each tuning gets, with seeds counting up from the scenario's [default: 100
    /// for batch and compare, otherwise 30]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    seeds: Option<u32>,
    /// Give the runs to each bot in turn
    #[arg(long, conflicts_with = "bot")]
    all_bots: bool,
    /// Start from this preset in place of the scenario's tuning
    #[arg(long, value_name = "NAME", value_parser = parse::preset)]
    preset: Option<custodian_model::Overrides>,
    /// How many to use; the results are the same [default: all cores]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Print a table as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Add every run's values to the JSON, or else print them as CSV
    #[arg(long)]
    each_run: bool,
}

pub fn execute(command: Command, out: &mut impl Write) -> Result<(), Failure> {
    let (Command::Batch { runs, .. }
    | Command::Sweep { runs, .. }
    | Command::Compare { runs, .. }
    | Command::Rank { runs, .. }
    | Command::Fit { runs, .. }) = &command;
    let mut setup = runs.setup()?;
    let question = command.question(&mut setup)?;
    let plan = runs.plan(question, &setup);
    let baseline = command.baseline(&plan)?;
    let mut study = Study::new(setup, plan).map_err(|cause| Problem::whole("custodian", cause))?;
    study.warnings().iter().for_each(|warning| eprintln!("warning: {}", printable(warning)));
    threads::finish(&mut study, runs.threads.map(usize::from))?;
    let report = study.report();
    let shifts = baseline.map(|baseline| baseline.shifts(&report));
    let written = if runs.json {
        let mut json = study.json(runs.each_run);
        shifts.iter().for_each(|shifts| json["baseline"] = serde_json::json!(shifts));
        writeln!(out, "{json}")
    } else if runs.csv || runs.each_run {
        write!(out, "{}", study.csv(runs.each_run))
    } else {
        let shown = if let Command::Sweep { metric, .. } = &command { &metric[..] } else { &[] };
        let lines = tell::lines(&report, shown, shifts.as_deref());
        lines.iter().try_for_each(|line| writeln!(out, "{}", printable(line)))
    };
    let complaints = complaints(&report, &shifts.unwrap_or_default());
    if complaints.is_empty() { Ok(written?) } else { Err(Failure::Run(complaints)) }
}

impl Command {
    /// Leaves in the scenario the bounds that the question is about.
    fn question(&self, setup: &mut Setup) -> Result<Question, Failure> {
        let mut bounds = std::mem::take(&mut setup.scenario.bounds);
        Ok(match self {
            Command::Batch { target, .. } => {
                bounds.extend(target);
                setup.scenario.bounds = bounds;
                Question::Batch
            }
            Command::Sweep { vary, .. } => Question::Sweep { sliders: vary.clone() },
            Command::Compare { against, .. } => Question::Compare { b: other(against, setup)? },
            Command::Rank { metric, vary, .. } => {
                Question::Rank { metric: *metric, sliders: parse::or_usual(vary.concat()) }
            }
            Command::Fit { target, vary, rounds, .. } => {
                let targets = if target.is_empty() { bounds } else { target.clone() };
                setup.scenario.bounds.clone_from(&targets);
                Question::Fit { targets, sliders: vary.clone(), rounds: *rounds }
            }
        })
    }

    fn baseline(&self, plan: &Plan) -> Result<Option<Baseline>, Problem> {
        let Command::Batch { baseline: Some(path), .. } = self else { return Ok(None) };
        let text =
            std::fs::read_to_string(path).map_err(|error| format!("cannot be read: {error}"));
        let read = text.and_then(|text| Baseline::read(text.trim_start_matches('\u{feff}'), plan));
        read.map(Some).map_err(|cause| Problem::whole(path, cause))
    }
}

impl Runs {
    fn setup(&self) -> Result<Setup, Failure> {
        let mut setup = input::open(&self.run.input)?;
        if let Some(preset) = &self.preset {
            setup.scenario.tuning = preset.clone();
            setup.scenario.recording.changes.iter_mut().for_each(|change| change.tuning = None);
        }
        Ok(self.run.adjust(setup)?)
    }

    fn plan(&self, question: Question, Setup { scenario, level }: &Setup) -> Plan {
        let bounded = || scenario.bounds.iter().filter_map(|bound| bound.bot);
        let plays = |bot: &BotKind| {
            let is_bounded = self.run.bot.is_none() && bounded().any(|it| it == *bot);
            match self.all_bots {
                true => BotKind::suited_to(level).contains(bot),
                false => scenario.bot == Some(*bot) || is_bounded,
            }
        };
        let bots: Vec<_> = BotKind::ALL.iter().copied().filter(plays).collect();
        for bot in bounded().filter(|bot| question == Question::Batch && !bots.contains(bot)) {
            eprintln!("warning: the {} plays no run, so its bound is not checked", bot_name(bot));
        }
        let has_few_tunings = matches!(question, Question::Batch | Question::Compare { .. });
        let seeds = self.seeds.unwrap_or(if has_few_tunings { 100 } else { 30 });
        Plan { seeds, seconds: scenario.seconds, bots, question }
    }
}

/// B of a comparison: A, with each of `against` applied in turn.
fn other(against: &[String], Setup { scenario, .. }: &Setup) -> Result<Layers, Failure> {
    let refuse = |cause: String| Problem::whole("--against", cause);
    if against.is_empty() {
        let missing =
            || refuse("give B something to differ in: KEY=VALUE, a preset or a file".into());
        let b = scenario.what_if.clone().ok_or_else(missing)?;
        return Ok(Layers { shared: b.tuning, machines: b.machines });
    }
    let mut b = Layers::at(scenario, Tick::MAX);
    for change in against {
        if change.contains('#') || std::path::Path::new(change).is_file() {
            b = Layers::at(&input::open(change)?.scenario, Tick::MAX);
        } else if change.contains('=') {
            options::set(std::slice::from_ref(change), &mut b.shared)
                .map_err(|it| refuse(it.message))?;
        } else {
            b.shared =
                parse::preset(change).map_err(|it| refuse(format!("no such file, and {it}")))?;
        }
    }
    Ok(b)
}

/// All that makes the exit status 1.
fn complaints(report: &Report, shifts: &[Shift]) -> Vec<String> {
    let mut complaints: Vec<_> = report.broken_rules.iter().map(|it| it.text.clone()).collect();
    match &report.findings {
        Findings::Batch { bounds, .. } => {
            let missed = bounds.iter().filter(|check| !check.met);
            complaints.extend(missed.map(|it| format!("failed: {}", tell::miss(it))));
        }
        Findings::Fit { answer: Some(answer) } if answer.verdict != Verdict::Met => {
            let missed = answer.targets.iter().filter(|check| !check.met);
            complaints.extend(missed.map(|it| format!("not met: {}", tell::miss(it))));
        }
        _ => {}
    }
    let changed = shifts.iter().filter(|shift| shift.difference.beyond_noise);
    complaints.extend(changed.map(|shift| format!("changed beyond the noise: {shift}")));
    complaints
}
