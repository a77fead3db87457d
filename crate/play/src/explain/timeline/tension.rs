//! The player's lane: the tension curve, and the named moments that there is room for.

use super::Window;
use crate::History;
use crate::explain::players_side::ToldMoment;
use custodian_model::{Tick, descending};
use custodian_sandbox::{Moment, MomentKind};
use serde::Serialize;
use ts_rs::TS;

/// The curve has this many points for each event that fits side by side.
const POINTS_A_COLUMN: u32 = 3;
/// A point is the greatest of so many ticks' values, so that no peak falls between two points.
const LOOKS_A_POINT: Tick = 8;
/// The columns that a moment's sign takes.
const SIGN_COLUMNS: Tick = 2;
/// The columns that it takes with its name.
const NAME_COLUMNS: Tick = 10;

/// What one run shows of the player's tension.
#[derive(Debug, Clone, Serialize, TS)]
pub struct TensionTrack {
    /// The ticks between two points. The first is at the window's first tick.
    pub stride: Tick,
    /// The curve in hundredths, as far as the run has been played.
    pub points: Vec<u8>,
    /// In order of time.
    pub moments: Vec<MomentMark>,
}

/// A named moment in the player's lane.
#[derive(Debug, Clone, Serialize, TS)]
pub struct MomentMark {
    /// The moment.
    pub moment: ToldMoment,
    /// There is room for its name beside its sign.
    pub is_named: bool,
}

impl TensionTrack {
    pub(super) fn new(run: &History, window: &Window) -> Self {
        let column = (window.to.saturating_sub(window.from) / window.columns.max(1)).max(1);
        let stride = (column / POINTS_A_COLUMN).max(1);
        let end = window.to.min(run.end()) as usize;
        let shown = run.track().get(window.from as usize..=end).unwrap_or_default();
        let points = shown.chunks(stride as usize).map(|ticks| {
            let looks = ticks.iter().step_by(stride.div_ceil(LOOKS_A_POINT) as usize);
            (100.0 * looks.map(|tick| tick.tension).fold(0.0, f32::max)).round() as u8
        });
        Self { stride, points: points.collect(), moments: marks(run, window, column) }
    }
}

/// The more telling moments take their room first: all the signs, and then the names.
fn marks(run: &History, window: &Window, column: Tick) -> Vec<MomentMark> {
    let mut moments = run.story_log().players_story().moments();
    moments.retain(|moment| (window.from..=window.to).contains(&moment.tick));
    moments.sort_by_cached_key(|it| descending(f64::from(it.kind as u8) + f64::from(it.tension)));
    let mut shown: Vec<Moment> = Vec::new();
    for moment in moments {
        if shown.iter().all(|it| it.tick.abs_diff(moment.tick) >= SIGN_COLUMNS * column) {
            shown.push(moment);
        }
    }

    let mut marks: Vec<MomentMark> = Vec::new();
    for moment in &shown {
        let is_under_a_name = |mark: &MomentMark| {
            mark.is_named && room_for_name(mark.moment.tick, column).contains(&moment.tick)
        };
        if marks.iter().any(is_under_a_name) {
            continue;
        }
        let room = room_for_name(moment.tick, column);
        let is_named = moment.kind != MomentKind::Heard
            && room.end <= window.to
            && marks.iter().all(|mark| !room.contains(&mark.moment.tick));
        marks.push(MomentMark { moment: ToldMoment::new(moment, &run.world().stage), is_named });
    }
    marks.sort_by_cached_key(|mark| mark.moment.tick as usize);
    marks
}

fn room_for_name(tick: Tick, column: Tick) -> std::ops::Range<Tick> {
    tick..tick + NAME_COLUMNS * column
}
