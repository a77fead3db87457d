//! The tension curve over many runs, and their best and dullest moments.

use super::StudySpot;
use crate::meter::sample_ticks;
use crate::metric::seconds;
use crate::record::{KeptMoment, Record, When};
use crate::study::Study;
use custodian_model::{BotKind, TICKS_PER_SECOND, Tick, descending, to_places};
use custodian_play::explain::players_side::moment_name;
use custodian_sandbox::MomentKind;
use serde::Serialize;
use ts_rs::TS;

/// How many of the best moments are listed, and of the dullest.
const LISTED: usize = 5;
/// A moment opens this long before it begins, so that it can be watched coming.
const LEAD_IN: Tick = 3 * TICKS_PER_SECOND;
/// The band ends once fewer than one run in so many is still going.
const ONE_RUN_IN: usize = 5;

/// How tense the runs of one tuning were.
#[derive(Debug, Clone, Serialize, TS)]
pub struct TensionFindings {
    /// The spread of the curve at even times.
    pub band: Vec<BandPoint>,
    /// The tensest moments that the player came through, each from another run.
    pub best: Vec<StudyMoment>,
    /// The longest lulls, each from another run.
    pub dullest: Vec<StudyMoment>,
}

/// The spread of the curve at one time, over the runs that were still going.
#[derive(Debug, Clone, Serialize, TS)]
pub struct BandPoint {
    /// In seconds.
    pub t: f64,
    /// How many runs were still going.
    pub runs: usize,
    /// A tenth of them lie below this.
    pub low: f64,
    /// A quarter lie below this.
    pub lower_quartile: f64,
    /// Half lie below this.
    pub median: f64,
    /// A quarter lie above this.
    pub upper_quartile: f64,
    /// A tenth lie above this.
    pub high: f64,
    /// The run that lies at `high`, at this time.
    pub spot: StudySpot,
}

/// A named moment in one of a study's runs.
#[derive(Debug, Clone, Serialize, TS)]
pub struct StudyMoment {
    /// What sort of moment it was.
    #[ts(type = r#"ToldMoment["kind"]"#)]
    pub kind: MomentKind,
    /// Its kind on the page, such as "Near miss".
    pub name: &'static str,
    /// What happened.
    pub text: String,
    /// When it began, in seconds.
    pub t: f64,
    /// How long it lasted.
    pub seconds: f64,
    /// The curve at its peak. For a lull, it is the curve once it had become long.
    pub tension: f64,
    /// The run's seed, as text.
    pub seed: String,
    /// The bot that played it.
    pub bot: Option<BotKind>,
    /// Just before it begins.
    pub spot: StudySpot,
}

impl Study {
    pub(super) fn tension_findings(&self, runs: &[&Record]) -> TensionFindings {
        TensionFindings {
            band: band(runs),
            best: self.in_turn(&KeptMoment::BEST, runs),
            dullest: self.in_turn(&[MomentKind::LongLull], runs),
        }
    }

    /// The kinds take turns, or chases would fill the list. Each gives the best that it has left.
    fn in_turn(&self, kinds: &[MomentKind], runs: &[&Record]) -> Vec<StudyMoment> {
        let mut listed: Vec<StudyMoment> = Vec::new();
        for kind in kinds.iter().cycle().take(LISTED * kinds.len()) {
            let unlisted = runs.iter().filter(|run| listed.iter().all(|it| it.spot.run != run.run));
            let of_kind = unlisted.filter_map(|run| {
                Some((*run, run.tension.moments.iter().find(|moment| moment.kind == *kind)?))
            });
            let best = of_kind.min_by_key(|(_, moment)| descending(moment.merit()));
            listed.extend(best.map(|(run, moment)| self.study_moment(run, moment)));
        }
        listed.truncate(LISTED);
        listed
    }

    fn study_moment(&self, run: &Record, moment: &KeptMoment) -> StudyMoment {
        let opens = When { tick: moment.start.tick.saturating_sub(LEAD_IN), ..moment.start };
        StudyMoment {
            kind: moment.kind,
            name: moment_name(moment.kind),
            text: moment.text.clone(),
            t: to_places(seconds(moment.start.tick), 2),
            seconds: to_places(seconds(moment.ticks), 2),
            tension: from_hundredths(moment.tension),
            seed: self.seed_of(run.run).to_string(),
            bot: self.plan.bot_of(run.run),
            spot: StudySpot::new(run, Some(opens)),
        }
    }
}

fn band(runs: &[&Record]) -> Vec<BandPoint> {
    let mut points = Vec::new();
    for sample in 0.. {
        let mut going: Vec<&Record> = runs.to_vec();
        going.retain(|run| sample < run.tension.curve.len());
        if going.is_empty() || going.len() * ONE_RUN_IN < runs.len() {
            break;
        }
        going.sort_by_cached_key(|run| usize::from(run.tension.curve[sample]));
        let last = going.len() - 1;
        let level = |place: usize| from_hundredths(going[place].tension.curve[sample]);
        let tick = (sample as Tick + 1) * sample_ticks(going[0].length);
        points.push(BandPoint {
            t: to_places(seconds(tick), 2),
            runs: going.len(),
            low: level(last / 10),
            lower_quartile: level(last / 4),
            median: level(last / 2),
            upper_quartile: level(last - last / 4),
            high: level(last - last / 10),
            spot: StudySpot::new(going[last - last / 10], Some(When { tick, who: None })),
        });
    }
    points
}

fn from_hundredths(level: u8) -> f64 {
    f64::from(level) / 100.0
}
