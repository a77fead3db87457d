//! The study commands and their options.

use super::parse;
use crate::{names, options};
use clap::value_parser;
use custodian_lab::{SliderSpan, StudyTable};
use custodian_model::{Bound, Metric};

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
        vary: Vec<SliderSpan>,
        /// What to print as text; --json and --csv have every metric
        #[arg(long, value_name = "NAME", value_parser = names::metric,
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
        #[arg(long, value_name = "NAME", value_parser = names::metric, default_value = "capture_rate")]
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
        vary: Vec<SliderSpan>,
        /// The most rounds of searching
        #[arg(long, value_name = "N", default_value_t = 6)]
        rounds: u32,
    },
}

const TARGET: &str = "[BOT:]METRIC[@BEAT]=MIN..MAX";

#[derive(clap::Args)]
pub struct Runs {
    #[command(flatten)]
    pub run: options::Run,
    /// How many runs each tuning gets, with seeds counting up from the scenario's [default: 100
    /// for batch and compare, otherwise 30]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub seeds: Option<u32>,
    #[command(flatten)]
    pub bots: options::SeveralBots,
    #[command(flatten)]
    pub threads: options::Threads,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    /// Print a table as CSV
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
    /// Add every run's values to the JSON, or else print them as CSV
    #[arg(long)]
    pub each_run: bool,
    /// Print another table as CSV: beats, misses, or from a batch the player's rooms or map
    #[arg(long, value_name = "NAME", value_parser = parse::table, conflicts_with_all = ["json", "each_run"])]
    pub table: Option<StudyTable>,
}
