//! `custodian audit`.

use crate::{failure::Failure, interrupt, options};
use custodian_model::{BotKind, Problem, Setup, seconds};
use custodian_play::{Audited, TwinTally, audit_run};
use rayon::prelude::*;
use serde_json::{Value, json};
use std::io::Write;

/// Past this many, more of the same help nobody.
const MOST_LISTED: usize = 50;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    run: options::Run,
    /// How many runs, with seeds counting up from the scenario's
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    seeds: u32,
    #[command(flatten)]
    bots: options::SeveralBots,
    #[command(flatten)]
    threads: options::Threads,
    /// Print the totals as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn audit(options: Options, out: &mut impl Write) -> Result<(), Failure> {
    interrupt::listen();
    let setup = options.run.setup()?;
    let runs = play(&setup, &options)?;
    let totals = Totals::of(runs.iter().map(|(_, run)| run));
    if options.json {
        writeln!(out, "{}", totals.json())?
    } else {
        totals.tell(out)?
    }
    let complaints: Vec<_> = runs
        .iter()
        .flat_map(|(name, run)| complaints(name, run, &setup))
        .take(MOST_LISTED)
        .collect();
    let wanted = options.seeds as usize;
    if runs.len() < wanted {
        return Err(Failure::Interrupted { done: runs.len(), wanted, things: "runs", complaints });
    }
    if complaints.is_empty() { Ok(()) } else { Err(Failure::Run(complaints)) }
}

/// Each run with its name, in the order of the seeds. After Ctrl-C, only those that had begun.
fn play(setup: &Setup, options: &Options) -> Result<Vec<(String, Audited)>, Problem> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(options.threads.count()).build();
    let pool = pool.map_err(|error| Problem::whole("--threads", error))?;
    let bots = options.bots.chosen(setup)?;
    let one = |i: u32| {
        let setup = nth(setup, i, &bots);
        let name = name_of(&setup);
        audit_run(setup).map(|audited| (name, audited))
    };
    // The first is always played, so that there is something to report.
    let is_wanted = |i: &u32| *i == 0 || !interrupt::is_asked_for();
    pool.install(|| (0..options.seeds).into_par_iter().filter(is_wanted).map(one).collect())
}

#[derive(Default)]
struct Totals {
    runs: usize,
    ticks: usize,
    violations: usize,
    differences: usize,
    twins: TwinTally,
}

impl Totals {
    fn of<'a>(runs: impl Iterator<Item = &'a Audited>) -> Self {
        let mut totals = Self::default();
        for run in runs {
            totals.runs += 1;
            totals.ticks += run.ticks as usize;
            totals.violations += run.violations.len();
            totals.differences += run.differences.len();
            totals.twins += run.twins;
        }
        totals
    }

    fn json(&self) -> Value {
        let Self { runs, ticks, violations, differences, twins } = self;
        json!({
            "runs": runs, "ticks": ticks, "violations": violations, "differences": differences,
            "twins": twins,
        })
    }

    fn tell(&self, out: &mut impl Write) -> std::io::Result<()> {
        let Self { runs, ticks, violations, differences, twins } = self;
        let TwinTally { forks, compared, with_evidence, overruled } = twins;
        writeln!(
            out,
            "Runs: {runs}, of {ticks} ticks in all. Rules broken: {violations}.\n\
             Twins: {forks} forks, compared on {compared} ticks. Differences: {differences}.\n\
             On {with_evidence} of those ticks a machine had evidence; \
             {overruled} referee answers were overruled."
        )
    }
}

fn nth(setup: &Setup, i: u32, bots: &[BotKind]) -> Setup {
    let mut setup = setup.clone();
    let scenario = &mut setup.scenario;
    scenario.seed = scenario.seed.wrapping_add(i.into());
    if !bots.is_empty() {
        scenario.bot = Some(bots[i as usize % bots.len()]);
    }
    setup
}

/// The flags that would play this run again.
fn name_of(Setup { scenario, .. }: &Setup) -> String {
    let bot = scenario.bot.map_or(String::new(), |bot| format!(" {}", bot.flag()));
    format!("--seed {}{bot}", scenario.seed)
}

fn complaints<'a>(
    name: &'a str,
    run: &'a Audited,
    setup: &'a Setup,
) -> impl Iterator<Item = String> {
    run.violations.iter().chain(&run.differences).map(move |violation| {
        let who = violation
            .who
            .map_or(String::new(), |who| format!(" by {}", setup.level.machines[who].id));
        format!("{name}: rule broken at {:.2} s{who}: {}", seconds(violation.tick), violation.rule)
    })
}
