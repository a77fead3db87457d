//! Where things happened over all runs: what blocks her in each zone, markers, and heat maps.

use super::Spot;
use crate::meter::{GATES, Grid};
use crate::record::{Places, Record, Sparse};
use custodian_mind::RelocationGate;
use custodian_model::{Level, Param, TICKS_PER_SECOND};
use custodian_play::relocation_title;
use serde::Serialize;
use std::collections::BTreeMap;
use ts_rs::TS;

/// A marker is overused with this many times an even share of the visits, and at least `OFTEN`.
const OVERUSE: f64 = 3.0;
const OFTEN: f64 = 5.0;

#[derive(Debug, Clone, Serialize, TS)]
#[ts(rename = "StudyPlaces")]
pub struct Whereabouts {
    /// The zones in which she stalked.
    pub blockers: Vec<ZoneBlockers>,
    /// The most used first.
    pub markers: Vec<MarkerUse>,
    pub heat: HeatMaps,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct ZoneBlockers {
    /// None for floor that is in no zone.
    pub zone: Option<String>,
    /// Seconds a run, as are each gate's.
    pub stalking: f64,
    /// Those that ever failed there, by their time as the only blocker.
    pub gates: Vec<Blocker>,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct Blocker {
    pub gate: &'static str,
    pub title: &'static str,
    /// The slider that governs it.
    pub param: Option<&'static str>,
    pub alone: f64,
    pub at_all: f64,
    /// From the run in which it blocked her longest, alone if it ever did.
    pub example: Spot,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "MarkerUsage")]
pub enum Usage {
    Never,
    Used,
    Overused,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct MarkerUse {
    pub id: String,
    pub name: String,
    pub at: [f64; 2],
    pub visits: f64,
    /// Of all visits to markers.
    pub share: f64,
    pub usage: Usage,
    pub example: Option<Spot>,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct HeatMaps {
    /// The side of a cell, in metres.
    pub cell: f32,
    /// Counts, at the player's place.
    pub detections: Vec<HeatCell>,
    pub captures: Vec<HeatCell>,
    /// Seconds, at hers.
    pub presence: Vec<HeatCell>,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct HeatCell {
    /// Its centre.
    pub at: [f32; 2],
    /// Over all runs.
    pub amount: f64,
    pub example: Spot,
}

/// A sum over runs, with the run that gave most.
#[derive(Clone, Copy)]
struct Total {
    sum: f64,
    most: u32,
    example: Spot,
}

fn totals(runs: &[&Record], pick: fn(&Places) -> &Sparse) -> BTreeMap<usize, Total> {
    let mut totals = BTreeMap::new();
    for record in runs {
        for (key, tally) in pick(&record.places) {
            let example = Spot::new(record, tally.first);
            let total = totals.entry(*key).or_insert(Total { sum: 0.0, most: 0, example });
            total.sum += f64::from(tally.count);
            if tally.count > total.most {
                (total.most, total.example) = (tally.count, example);
            }
        }
    }
    totals
}

impl Whereabouts {
    pub(crate) fn new(runs: &[&Record], level: &Level) -> Self {
        let grid = Grid::over(level);
        let map = |pick: fn(&Places) -> &Sparse, unit: u32| {
            let cell = |(cell, total): (usize, Total)| HeatCell {
                at: grid.centre(cell).into(),
                amount: total.sum / f64::from(unit),
                example: total.example,
            };
            totals(runs, pick).into_iter().map(cell).collect()
        };
        let heat = HeatMaps {
            cell: grid.cell,
            detections: map(|it| &it.detections, 1),
            captures: map(|it| &it.captures, 1),
            presence: map(|it| &it.presence, TICKS_PER_SECOND),
        };
        Self { blockers: blockers(runs, level), markers: markers(runs, level), heat }
    }
}

fn blockers(runs: &[&Record], level: &Level) -> Vec<ZoneBlockers> {
    let (alone, at_all) = (totals(runs, |it| &it.sole_blocker), totals(runs, |it| &it.blocker));
    let per_run = |total: &Total| total.sum / f64::from(TICKS_PER_SECOND) / runs.len() as f64;
    let blocker = |(key, total): (&usize, &Total)| {
        let gate = RelocationGate::ALL[key % GATES];
        Blocker {
            gate: gate.name(),
            title: relocation_title(gate),
            param: slider_of(gate).map(Param::key),
            alone: alone.get(key).map_or(0.0, per_run),
            at_all: per_run(total),
            example: alone.get(key).unwrap_or(total).example,
        }
    };
    let of_zone = |(zone, stalking): (usize, Total)| {
        let mut gates: Vec<_> =
            at_all.range(zone * GATES..(zone + 1) * GATES).map(blocker).collect();
        gates.sort_by(|a, b| b.alone.total_cmp(&a.alone).then(b.at_all.total_cmp(&a.at_all)));
        let zone = level.zones().get(zone).map(|name| (*name).into());
        ZoneBlockers { zone, stalking: per_run(&stalking), gates }
    };
    totals(runs, |it| &it.stalking).into_iter().map(of_zone).collect()
}

fn slider_of(gate: RelocationGate) -> Option<Param> {
    use {Param::*, RelocationGate::*};
    match gate {
        UnseenTime => Some(RelocationUnseenTime),
        SightAbsent => Some(RelocationSightAbsent),
        Cooldown => Some(RelocationCooldown),
        RecentMarkers => Some(RelocationRecentDistance),
        Navigation => Some(RelocationSpeed),
        Hidden => Some(RelocationViewMargin),
        PlayerDistance => Some(RelocationMinPlayerDistance),
        Stalking | NotWatched | ZoneAndTags | Loaded | Unoccupied | Alternative => None,
    }
}

fn markers(runs: &[&Record], level: &Level) -> Vec<MarkerUse> {
    let totals = totals(runs, |it| &it.markers);
    let all: f64 = totals.values().map(|total| total.sum).sum();
    let too_many = (OVERUSE * all / level.markers.len() as f64).max(OFTEN);
    let markers = level.markers.iter().enumerate().map(|(i, marker)| {
        let visits = totals.get(&i).map_or(0.0, |total| total.sum);
        let usage = match visits {
            0.0 => Usage::Never,
            _ if visits >= too_many => Usage::Overused,
            _ => Usage::Used,
        };
        MarkerUse {
            id: marker.id.clone(),
            name: marker.label().into(),
            at: marker.at,
            visits,
            share: visits / all.max(1.0),
            usage,
            example: totals.get(&i).map(|total| total.example),
        }
    });
    let mut markers: Vec<_> = markers.collect();
    markers.sort_by(|a, b| b.visits.total_cmp(&a.visits));
    markers
}
