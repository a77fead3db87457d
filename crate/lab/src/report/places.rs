//! Where things happened over all runs: what blocks her in each zone, markers, and heat maps.

use super::StudySpot;
use crate::meter::{GATES, Grid};
use crate::record::{PlaceTallies, Record, SparseTallies};
use crate::words::storey_key;
use custodian_mind::RelocationGate;
use custodian_model::{Level, Param, TICKS_PER_SECOND, descending};
use custodian_play::{relocation_title, room_name};
use serde::Serialize;
use std::collections::BTreeMap;
use ts_rs::TS;

/// A marker is overused if it has this many times an even share of the visits.
const OVERUSED_SHARE: f64 = 3.0;
/// With fewer visits than this, no marker is overused.
const OVERUSED_VISITS: f64 = 5.0;

/// Where things happened in a batch.
#[derive(Debug, Clone, Serialize, TS)]
pub struct StudyPlaces {
    /// One for each zone in which she stalked.
    pub blockers: Vec<ZoneBlockers>,
    /// Every marker, the most used first.
    pub markers: Vec<MarkerUse>,
    /// Totals for each cell of the floor.
    pub heat: HeatMaps,
    /// Where the player went: over all runs, and then for each bot if several play.
    pub player: Vec<PlayerMap>,
}

/// Where the player went in some runs.
#[derive(Debug, Clone, Serialize, TS)]
pub struct PlayerMap {
    /// The bot that played them, or `None` for all runs.
    pub bot: Option<String>,
    /// How many runs they are.
    pub runs: usize,
    /// The seconds spent in each cell of the heat maps' grid, over all of them.
    pub cells: Vec<HeatCell>,
    /// Every room, in the level's order.
    pub rooms: Vec<RoomVisits>,
}

/// A room, and the player's visits to it.
#[derive(Debug, Clone, Serialize, TS)]
pub struct RoomVisits {
    /// Its id in the level.
    pub id: String,
    /// Its name on the page.
    pub name: String,
    /// The id of its storey, in a level that has several.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub storey: Option<String>,
    /// In how many runs the player was there.
    pub runs: usize,
    /// How long they were there, in seconds a run.
    pub seconds: f64,
    /// Their first arrival, in the run in which they stayed longest.
    pub example: Option<StudySpot>,
}

/// What kept her from relocating while she stalked in one zone.
#[derive(Debug, Clone, Serialize, TS)]
pub struct ZoneBlockers {
    /// `None` for floor that is in no zone.
    pub zone: Option<String>,
    /// How long she stalked there, in seconds a run.
    pub stalking: f64,
    /// The gates that ever failed there. The longest `alone` comes first.
    pub gates: Vec<Blocker>,
}

/// A relocation gate, and how long it failed in one zone.
#[derive(Debug, Clone, Serialize, TS)]
pub struct Blocker {
    /// Its name in a trace.
    pub gate: &'static str,
    /// Its name on the page.
    pub title: &'static str,
    /// The slider that governs it.
    pub param: Option<&'static str>,
    /// How long it was the only gate that failed, in seconds a run.
    pub alone: f64,
    /// How long it failed, with others or alone, in seconds a run.
    pub at_all: f64,
    /// From the run in which it blocked her longest, alone if it ever did.
    pub example: StudySpot,
}

/// How much a marker was used, beside the others.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum MarkerUsage {
    /// She never stood there.
    Never,
    /// She stood there, but not too often.
    Used,
    /// It had far more than an even share of her visits.
    Overused,
}

/// A marker, and her visits to it.
#[derive(Debug, Clone, Serialize, TS)]
pub struct MarkerUse {
    /// Its id in the level.
    pub id: String,
    /// Its name on the page.
    pub name: String,
    /// Where it is.
    pub at: [f64; 2],
    /// The id of its storey, in a level that has several.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub storey: Option<String>,
    /// How often she came to stand there, over all runs.
    pub visits: f64,
    /// Its share of the visits to all markers.
    pub share: f64,
    /// Whether that is none, some or too many.
    pub usage: MarkerUsage,
    /// From the run with the most visits.
    pub example: Option<StudySpot>,
}

/// Totals for square cells of the floor. A cell in which nothing happened is left out.
#[derive(Debug, Clone, Serialize, TS)]
pub struct HeatMaps {
    /// The side of a cell, in metres.
    pub cell: f32,
    /// How often the player was detected there.
    pub detections: Vec<HeatCell>,
    /// How often the player was captured there.
    pub captures: Vec<HeatCell>,
    /// The seconds that she spent there.
    pub presence: Vec<HeatCell>,
}

/// One cell of a heat map.
#[derive(Debug, Clone, Serialize, TS)]
pub struct HeatCell {
    /// Its centre.
    pub at: [f32; 2],
    /// The id of its storey, in a level that has several.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub storey: Option<String>,
    /// The total over all runs.
    pub amount: f64,
    /// From the run that gave most.
    pub example: StudySpot,
}

/// One tally, summed over runs.
#[derive(Clone, Copy)]
struct Total {
    sum: f64,
    /// How many runs gave any.
    runs: usize,
    /// The most that any one run gave.
    most: u32,
    /// A moment of that run.
    example: StudySpot,
}

/// Totals by the key of their tallies.
type Totals = BTreeMap<usize, Total>;

/// Sums one of each run's lists of tallies.
fn totals(runs: &[&Record], list: fn(&PlaceTallies) -> &SparseTallies) -> Totals {
    let mut totals = BTreeMap::new();
    for record in runs {
        for (key, tally) in list(&record.places) {
            let example = StudySpot::new(record, tally.first);
            let total = totals.entry(*key).or_insert(Total { sum: 0.0, runs: 0, most: 0, example });
            total.sum += f64::from(tally.count);
            total.runs += 1;
            if tally.count > total.most {
                total.most = tally.count;
                total.example = example;
            }
        }
    }
    totals
}

impl StudyPlaces {
    /// `by_bot` has each bot's name and its share of the runs.
    pub(crate) fn new(runs: &[&Record], by_bot: &[(String, Vec<&Record>)], level: &Level) -> Self {
        let heat = HeatMaps {
            cell: Grid::over(level).cell,
            detections: heat_map(totals(runs, |it| &it.detections), level, 1),
            captures: heat_map(totals(runs, |it| &it.captures), level, 1),
            presence: heat_map(totals(runs, |it| &it.presence), level, TICKS_PER_SECOND),
        };
        let mut player = vec![player_map(None, runs, level)];
        for (bot, runs) in by_bot {
            player.push(player_map(Some(bot.clone()), runs, level));
        }
        Self {
            blockers: zone_blockers(runs, level),
            markers: marker_uses(runs, level),
            heat,
            player,
        }
    }
}

fn player_map(bot: Option<String>, runs: &[&Record], level: &Level) -> PlayerMap {
    let by_room = totals(runs, |it| &it.player_rooms);
    let mut rooms = Vec::new();
    for (index, room) in level.rooms.iter().enumerate() {
        let total = by_room.get(&index);
        let ticks = total.map_or(0.0, |total| total.sum / runs.len() as f64);
        rooms.push(RoomVisits {
            id: room.id.clone(),
            name: room_name(room, level),
            storey: storey_key(level.storey_of(room.storey.as_deref()), level),
            runs: total.map_or(0, |total| total.runs),
            seconds: ticks / f64::from(TICKS_PER_SECOND),
            example: total.map(|total| total.example),
        });
    }
    let cells = heat_map(totals(runs, |it| &it.player), level, TICKS_PER_SECOND);
    PlayerMap { bot, runs: runs.len(), cells, rooms }
}

/// `per_unit` is how much of a total makes an amount of 1.
fn heat_map(by_cell: Totals, level: &Level, per_unit: u32) -> Vec<HeatCell> {
    let grid = Grid::over(level);
    by_cell
        .into_iter()
        .map(|(cell, total)| HeatCell {
            at: grid.centre(cell).into(),
            storey: storey_key(grid.storey(cell), level),
            amount: total.sum / f64::from(per_unit),
            example: total.example,
        })
        .collect()
}

fn zone_blockers(runs: &[&Record], level: &Level) -> Vec<ZoneBlockers> {
    let failed_alone = totals(runs, |it| &it.sole_blocker);
    let failed = totals(runs, |it| &it.blocker);
    let seconds_a_run = |ticks: &Total| ticks.sum / f64::from(TICKS_PER_SECOND) / runs.len() as f64;
    let mut zones = Vec::new();
    for (zone, stalking) in totals(runs, |it| &it.stalking) {
        let mut gates = Vec::new();
        for (key, at_all) in failed.range(zone * GATES..(zone + 1) * GATES) {
            let gate = RelocationGate::ALL[key % GATES];
            let alone = failed_alone.get(key);
            gates.push(Blocker {
                gate: gate.name(),
                title: relocation_title(gate),
                param: slider_of(gate).map(Param::key),
                alone: alone.map_or(0.0, seconds_a_run),
                at_all: seconds_a_run(at_all),
                example: alone.unwrap_or(at_all).example,
            });
        }
        gates.sort_by(|a, b| b.alone.total_cmp(&a.alone).then(b.at_all.total_cmp(&a.at_all)));
        zones.push(ZoneBlockers {
            zone: level.zones().get(zone).map(|&name| name.into()),
            stalking: seconds_a_run(&stalking),
            gates,
        });
    }
    zones
}

fn slider_of(gate: RelocationGate) -> Option<Param> {
    use RelocationGate::*;
    match gate {
        UnseenTime => Some(Param::RelocationUnseenTime),
        SightAbsent => Some(Param::RelocationSightAbsent),
        Cooldown => Some(Param::RelocationCooldown),
        RecentMarkers => Some(Param::RelocationRecentDistance),
        Navigation => Some(Param::RelocationSpeed),
        Hidden => Some(Param::RelocationViewMargin),
        PlayerDistance => Some(Param::RelocationMinPlayerDistance),
        Stalking | NotWatched | ZoneAndTags | Loaded | Unoccupied | Alternative => None,
    }
}

fn marker_uses(runs: &[&Record], level: &Level) -> Vec<MarkerUse> {
    let by_marker = totals(runs, |it| &it.markers);
    let all_visits: f64 = by_marker.values().map(|total| total.sum).sum();
    let too_many = (OVERUSED_SHARE * all_visits / level.markers.len() as f64).max(OVERUSED_VISITS);
    let mut uses = Vec::new();
    for (index, marker) in level.markers.iter().enumerate() {
        let total = by_marker.get(&index);
        let visits = total.map_or(0.0, |total| total.sum);
        let usage = if visits == 0.0 {
            MarkerUsage::Never
        } else if visits >= too_many {
            MarkerUsage::Overused
        } else {
            MarkerUsage::Used
        };
        uses.push(MarkerUse {
            id: marker.id.clone(),
            name: marker.label().into(),
            at: marker.at,
            storey: storey_key(level.storey_of(marker.storey.as_deref()), level),
            visits,
            share: visits / all_visits.max(1.0),
            usage,
            example: total.map(|total| total.example),
        });
    }
    uses.sort_by_cached_key(|it| descending(it.visits));
    uses
}
