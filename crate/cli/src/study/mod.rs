//! `custodian batch`, `sweep`, `compare`, `rank` and `fit`.

mod flags;
mod game;
mod parse;
mod tell;
mod tension;
mod threads;

pub use flags::Command;

use crate::{failure::Failure, input, interrupt, names, options, retuning};
use custodian_lab::{
    Baseline, FitVerdict, MetricChange, Study, StudyFindings, StudyPlan, StudyQuestion,
    StudyReport, StudyTable,
};
use custodian_model::{Bound, Problem, Setup, Tick, printable};
use custodian_play::Layers;
use flags::Runs;
use std::io::Write;

pub fn execute(command: Command, out: &mut impl Write) -> Result<(), Failure> {
    interrupt::listen();
    let (Command::Batch { runs, .. }
    | Command::Sweep { runs, .. }
    | Command::Compare { runs, .. }
    | Command::Rank { runs, .. }
    | Command::Fit { runs, .. }) = &command;
    let mut setup = runs.run.adjust(input::open(&runs.run.input)?)?;
    let question = command.question(&mut setup)?;
    check_table(runs.table, &question)?;
    let plan = runs.plan(question, &setup)?;
    let baseline = command.baseline(&plan)?;
    let mut study = Study::new(setup, plan).map_err(|cause| Problem::whole("custodian", cause))?;
    if !runs.each_run {
        study.forgo_hashes();
    }
    study.warnings().iter().for_each(|warning| say!("warning: {}", printable(warning)));
    threads::finish(&mut study, runs.threads.count())?;
    let report = study.report();
    // A few runs say nothing against a baseline of many.
    let shifts = baseline.filter(|_| report.finished).map(|baseline| baseline.compare(&report));
    let written = if runs.json {
        let mut json = study.json(runs.each_run);
        shifts.iter().for_each(|shifts| json["baseline"] = serde_json::json!(shifts));
        writeln!(out, "{json}")
    } else if let Some(table) = runs.table {
        write!(out, "{}", study.table(table))
    } else if runs.csv || runs.each_run {
        write!(out, "{}", study.csv(runs.each_run))
    } else {
        let shown = if let Command::Sweep { metric, .. } = &command { &metric[..] } else { &[] };
        let lines = tell::lines(&study, &report, shown, shifts.as_deref());
        lines.iter().try_for_each(|line| writeln!(out, "{}", printable(line)))
    };
    if !report.finished {
        let (done, wanted) = (report.runs, study.progress().total);
        return Err(Failure::Interrupted {
            done,
            wanted,
            things: "runs",
            complaints: broken_rules(&report),
        });
    }
    let complaints = complaints(&report, &shifts.unwrap_or_default());
    if complaints.is_empty() { Ok(written?) } else { Err(Failure::Run(complaints)) }
}

impl Command {
    /// Leaves in the scenario the bounds that the question is about.
    fn question(&self, setup: &mut Setup) -> Result<StudyQuestion, Failure> {
        let mut bounds = std::mem::take(&mut setup.scenario.bounds);
        Ok(match self {
            Command::Batch { target, .. } => {
                bounds.extend(with_their_bots(target, setup)?);
                setup.scenario.bounds = bounds;
                StudyQuestion::Batch
            }
            Command::Sweep { vary, .. } => StudyQuestion::Sweep { sliders: vary.clone() },
            Command::Compare { against, .. } => {
                StudyQuestion::Compare { b: other(against, setup)? }
            }
            Command::Rank { metric, vary, .. } => {
                StudyQuestion::Rank { metric: *metric, sliders: parse::or_usual(vary.concat()) }
            }
            Command::Fit { target, vary, rounds, .. } => {
                let targets =
                    if target.is_empty() { bounds } else { with_their_bots(target, setup)? };
                setup.scenario.bounds.clone_from(&targets);
                StudyQuestion::Fit { targets, sliders: vary.clone(), rounds: *rounds }
            }
        })
    }

    fn baseline(&self, plan: &StudyPlan) -> Result<Option<Baseline>, Problem> {
        let Command::Batch { baseline: Some(path), .. } = self else { return Ok(None) };
        let read = Baseline::read(input::read(path.as_ref())?.text(), plan);
        read.map(Some).map_err(|cause| Problem::whole(path, cause))
    }
}

impl Runs {
    fn plan(&self, question: StudyQuestion, setup: &Setup) -> Result<StudyPlan, Problem> {
        let scenario = &setup.scenario;
        let bounded = || scenario.bounds.iter().filter_map(|bound| bound.bot);
        let mut bots = self.bots.chosen(setup)?;
        if bots.is_empty() {
            bots = scenario.all_bots();
            bots.retain(|bot| {
                let is_bounded = self.run.bot.is_none() && bounded().any(|it| it == *bot);
                scenario.bot == Some(*bot) || is_bounded
            });
        }
        for bot in bounded().filter(|bot| question == StudyQuestion::Batch && !bots.contains(bot)) {
            say!("warning: the {} plays no run, so its bound is not checked", bot.name());
        }
        let has_few_tunings =
            matches!(question, StudyQuestion::Batch | StudyQuestion::Compare { .. });
        let seeds = self.seeds.unwrap_or(if has_few_tunings { 100 } else { 30 });
        Ok(StudyPlan { seeds, seconds: scenario.seconds, bots, question })
    }
}

/// Refuses a table that this kind of study would leave empty, before any run is played.
fn check_table(table: Option<StudyTable>, question: &StudyQuestion) -> Result<(), Problem> {
    use StudyQuestion::*;
    let commands = match (table, question) {
        (None, _) | (_, Batch) => return Ok(()),
        (Some(StudyTable::Rooms | StudyTable::Map), _) => "`batch`",
        (_, Sweep { .. } | Compare { .. }) => return Ok(()),
        (_, Rank { .. } | Fit { .. }) => "`batch`, `sweep` and `compare`",
    };
    Err(Problem::whole("--table", format!("that table comes only from {commands}")))
}

/// The targets, with each bot as the scenario spells it.
fn with_their_bots(targets: &[Bound], setup: &Setup) -> Result<Vec<Bound>, Problem> {
    let mut targets = targets.to_vec();
    for bot in targets.iter_mut().filter_map(|target| target.bot.as_mut()) {
        *bot = options::find_bot(*bot, "--target", setup)?;
    }
    Ok(targets)
}

/// B of a comparison: A, with each of `against` applied in turn.
fn other(against: &[String], Setup { scenario, level }: &Setup) -> Result<Layers, Failure> {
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
            retuning::set(std::slice::from_ref(change), level, &mut b.shared, &mut b.machines)
                .map_err(|it| refuse(it.message))?;
        } else {
            b.shared =
                names::preset(change).map_err(|it| refuse(format!("no such file, and {it}")))?;
        }
    }
    Ok(b)
}

fn broken_rules(report: &StudyReport) -> Vec<String> {
    report.broken_rules.iter().map(|it| it.text.clone()).collect()
}

/// All that makes the exit status 1.
fn complaints(report: &StudyReport, shifts: &[MetricChange]) -> Vec<String> {
    let mut complaints = broken_rules(report);
    match &report.findings {
        StudyFindings::Batch { bounds, .. } => {
            let missed = bounds.iter().filter(|check| !check.met);
            complaints.extend(missed.map(|it| format!("failed: {}", tell::miss(it))));
        }
        StudyFindings::Fit { answer: Some(answer) } if answer.verdict != FitVerdict::Met => {
            let missed = answer.targets.iter().filter(|check| !check.met);
            complaints.extend(missed.map(|it| format!("not met: {}", tell::miss(it))));
        }
        _ => {}
    }
    let changed = shifts.iter().filter(|shift| shift.difference.beyond_noise);
    complaints.extend(changed.map(|shift| format!("changed beyond the noise: {shift}")));
    complaints
}
