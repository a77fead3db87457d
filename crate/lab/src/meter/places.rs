//! Where things happen: on the floor, at markers, and in which zone she is kept from relocating.

use super::signs::FORGET_TICKS;
use super::{able, is_stalking, where_the_player_stands};
use crate::record::{PlaceTallies, SparseTallies, Tally, When};
use custodian_mind::{Gate, RelocationGate, Verdict};
use custodian_model::{Level, MachineId, MarkerId, StoreyId, TICKS_PER_SECOND, Tick, ZoneId};
use custodian_runtime::inspect::{Event, EventKind, point};
use custodian_sandbox::World;
use custodian_space::Location;
use glam::Vec2;
use std::collections::BTreeMap;

/// Her place and her gates are sampled this often.
const SAMPLE_TICKS: Tick = TICKS_PER_SECOND / 2;
/// The player's place is sampled this often, so that even a sprint marks each cell that it crosses.
const PLAYER_SAMPLE_TICKS: Tick = TICKS_PER_SECOND / 6;
const MOST_CELLS_ACROSS: f32 = 80.0;
/// How many relocation gates there are.
pub const GATES: usize = RelocationGate::ALL.len();

/// Square cells over each storey of a level, a metre wide unless it is very large.
#[derive(Debug, Clone, Copy)]
pub struct Grid {
    origin: Vec2,
    pub cell: f32,
    columns: usize,
    rows: usize,
}

impl Grid {
    /// `level` is as written.
    pub fn over(level: &Level) -> Self {
        let corners = || level.rooms.iter().flat_map(|room| &room.polygon).copied().map(point);
        let origin = corners().reduce(Vec2::min).unwrap_or_default().floor();
        let size = corners().reduce(Vec2::max).unwrap_or_default() - origin;
        let cell = (size.max_element() / MOST_CELLS_ACROSS).ceil().max(1.0);
        let [columns, rows] = size.to_array().map(|metres| (metres / cell) as usize + 1);
        Self { origin, cell, columns, rows }
    }

    /// Each half of a connector counts on the storey of its end.
    fn cell_at(&self, point: Vec2, world: &World) -> usize {
        let Location { at, storey, .. } = world.stage.space().sheet().locate(point);
        let place = (at - self.origin) / self.cell;
        let row = storey * self.rows + (place.y as usize).min(self.rows - 1);
        row * self.columns + (place.x as usize).min(self.columns - 1)
    }

    pub fn storey(&self, cell: usize) -> StoreyId {
        StoreyId::new(cell / self.columns / self.rows)
    }

    /// In the plan.
    pub fn centre(&self, cell: usize) -> Vec2 {
        let row = cell / self.columns % self.rows;
        let place = Vec2::new((cell % self.columns) as f32, row as f32);
        self.origin + (place + 0.5) * self.cell
    }
}

#[derive(Default)]
struct Tallies(BTreeMap<usize, Tally>);

impl Tallies {
    fn add(&mut self, key: usize, count: u32, when: When) {
        self.0.entry(key).or_default().add(count, when);
    }

    fn sparse(self) -> SparseTallies {
        self.0.into_iter().collect()
    }
}

#[derive(Default)]
struct RunningTallies {
    stalking: Tallies,
    sole_blocker: Tallies,
    blocker: Tallies,
    markers: Tallies,
    detections: Tallies,
    captures: Tallies,
    presence: Tallies,
    player: Tallies,
    player_rooms: Tallies,
}

/// Tallies where things happen in one run.
pub struct PlaceMeter {
    grid: Grid,
    /// How many zones the level has.
    zones: usize,
    /// By machine, the marker that she stood at on the last tick.
    at_marker: Vec<Option<MarkerId>>,
    /// The last tick on which a measured machine saw the player.
    last_seen: Option<Tick>,
    tallies: RunningTallies,
}

impl PlaceMeter {
    pub fn new(world: &World) -> Self {
        Self {
            grid: Grid::over(&world.stage.written),
            zones: world.stage.level.zones().len(),
            at_marker: vec![None; world.machines().len()],
            last_seen: None,
            tallies: RunningTallies::default(),
        }
    }

    pub fn watch(&mut self, world: &World, events: &[Event], subjects: &[MachineId]) {
        for event in events {
            if let EventKind::CaptureStarted { at, .. } = event.kind {
                let when = When { tick: event.tick, who: event.who };
                self.tallies.captures.add(self.grid.cell_at(at, world), 1, when);
            }
        }
        if world.tick.is_multiple_of(PLAYER_SAMPLE_TICKS) {
            self.sample_player(world);
        }
        for who in able(subjects, world) {
            let machine = &world.machines()[who];
            let when = When { tick: world.tick, who: Some(who) };
            if machine.sees_player()
                && self
                    .last_seen
                    .replace(world.tick)
                    .is_none_or(|it| world.tick - it > FORGET_TICKS)
            {
                self.tallies.detections.add(self.grid.cell_at(world.player.at, world), 1, when);
            }
            let before = std::mem::replace(&mut self.at_marker[who], machine.mind.at_marker());
            if let Some(marker) = self.at_marker[who].filter(|now| Some(*now) != before) {
                self.tallies.markers.add(marker.index(), 1, when);
            }
            if world.tick.is_multiple_of(SAMPLE_TICKS) {
                self.sample(world, who, when);
            }
        }
    }

    pub fn finish(self) -> PlaceTallies {
        let tallies = self.tallies;
        PlaceTallies {
            stalking: tallies.stalking.sparse(),
            sole_blocker: tallies.sole_blocker.sparse(),
            blocker: tallies.blocker.sparse(),
            markers: tallies.markers.sparse(),
            detections: tallies.detections.sparse(),
            captures: tallies.captures.sparse(),
            presence: tallies.presence.sparse(),
            player: tallies.player.sparse(),
            player_rooms: tallies.player_rooms.sparse(),
        }
    }

    fn sample_player(&mut self, world: &World) {
        let at = where_the_player_stands(world);
        let when = When { tick: world.tick, who: None };
        self.tallies.player.add(self.grid.cell_at(at, world), PLAYER_SAMPLE_TICKS, when);
        if let Some(room) = world.stage.space().room_at(at) {
            self.tallies.player_rooms.add(room, PLAYER_SAMPLE_TICKS, when);
        }
    }

    fn sample(&mut self, world: &World, who: MachineId, when: When) {
        let machine = &world.machines()[who];
        let tallies = &mut self.tallies;
        tallies.presence.add(self.grid.cell_at(machine.body.at, world), SAMPLE_TICKS, when);
        if !is_stalking(machine) {
            return;
        }
        let zone = world.stage.floor.zone_at(machine.body.at).map_or(self.zones, ZoneId::index);
        tallies.stalking.add(zone, SAMPLE_TICKS, when);
        let failed = blockers(&world.inspect().verdict(who));
        for gate in &failed {
            tallies.blocker.add(zone * GATES + *gate as usize, SAMPLE_TICKS, when);
        }
        if let [gate] = failed[..] {
            tallies.sole_blocker.add(zone * GATES + gate as usize, SAMPLE_TICKS, when);
        }
    }
}

/// The gates that failed. `Alternative` is left out if her best marker fails too: it then fails as a
/// matter of course, and no marker's gate would ever count as the only blocker.
fn blockers(verdict: &Verdict) -> Vec<RelocationGate> {
    let best_fails = verdict.candidates.first().is_some_and(|best| !best.passes());
    let follows = |gate: &&Gate<_>| gate.kind == RelocationGate::Alternative && best_fails;
    verdict.gates.iter().filter(|gate| !gate.passed && !follows(gate)).map(|it| it.kind).collect()
}
