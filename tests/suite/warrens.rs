//! Seeded levels with narrow passages, clutter and crowds, in which every machine must keep getting
//! somewhere. The full count is ignored by default:
//! `cargo test --release -p custodian-tests warrens -- --ignored --nocapture`.

use crate::support::{rectangle, run_for, start};
use custodian_mind::{Dice, Failure, NoteKind};
use custodian_play::Playthrough;
use custodian_runtime::inspect::EventKind;
use glam::{Vec2, vec2};
use serde_json::{Value, json};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

const SECONDS: f64 = 180.0;
/// In metres: the least distance between two machines' starts, and from a start to a wall.
const ELBOW_ROOM: f32 = 0.9;
const WALL_ROOM: f32 = 0.45;

#[derive(Debug, Clone, Copy)]
struct Area {
    low: Vec2,
    high: Vec2,
}

impl Area {
    fn between(a: Vec2, b: Vec2) -> Self {
        Self { low: a.min(b), high: a.max(b) }
    }

    fn polygon(self) -> Value {
        rectangle(self.low.x.into(), self.low.y.into(), self.high.x.into(), self.high.y.into())
    }

    fn distance(self, at: Vec2) -> f32 {
        at.clamp(self.low, self.high).distance(at)
    }
}

/// Halls on a grid, joined by doors and by passages one body wide, some of them bent or blind.
struct Warren {
    dice: Dice,
    rooms: Vec<Value>,
    openings: Vec<Value>,
    furniture: Vec<Area>,
    halls: Vec<Area>,
    /// Places in passages and doorways, where a machine is in everyone's way.
    awkward: Vec<Vec2>,
}

impl Warren {
    /// On a grid of 1/16 m, which floats hold exactly, so that walls which should meet do.
    fn length(&mut self, least: f32, most: f32) -> f32 {
        (self.dice.range(least, most) * 16.0).round() / 16.0
    }

    fn chance(&mut self, chance: f32) -> bool {
        self.dice.unit() < chance
    }

    fn below(&mut self, count: usize) -> usize {
        (self.dice.unit() * count as f32) as usize % count
    }

    fn add_room(&mut self, polygon: Value) {
        self.rooms.push(json!({ "id": format!("room{}", self.rooms.len()), "polygon": polygon }));
    }

    fn add_opening(&mut self, from: Vec2, to: Vec2) {
        let mut opening =
            json!({ "id": format!("way{}", self.openings.len()), "from": from, "to": to });
        match self.below(3) {
            0 => opening["kind"] = json!("archway"),
            1 => opening["state"] = json!("open"),
            _ => opening["state"] = json!("closed"),
        }
        self.openings.push(opening);
        self.awkward.push(from.midpoint(to));
    }

    /// Joins a hall to what lies `gap` further `along`. A blind passage stops short of it.
    fn add_passage(&mut self, hall: Area, along: Vec2, gap: f32, is_blind: bool) {
        let across = Vec2::ONE - along;
        let breadth = self.length(0.9, 1.5);
        let corner = hall.high * along + hall.low * across;
        let place = |forward: f32, aside: f32| corner + along * forward + across * aside;
        let room = (hall.high - hall.low).dot(across) - breadth - 0.25;
        let entry = self.length(0.25, room);
        self.add_opening(place(0.0, entry), place(0.0, entry + breadth));
        if gap == 0.0 {
            return;
        }
        let length = if is_blind { gap - 1.0 } else { gap };
        let bend = self.length(1.0, length - breadth - 0.5);
        let exit = self.length(0.25, room);
        let is_bent = length > 4.0 && (exit - entry).abs() > 0.25 && self.chance(0.6);
        let exit = if is_bent { exit } else { entry };
        let (inner, outer) =
            if exit > entry { (bend + breadth, bend) } else { (bend, bend + breadth) };
        let mut outline = vec![place(0.0, entry)];
        outline.extend([place(inner, entry), place(inner, exit)].into_iter().filter(|_| is_bent));
        outline.extend([place(length, exit), place(length, exit + breadth)]);
        let far_side = [place(outer, exit + breadth), place(outer, entry + breadth)];
        outline.extend(far_side.into_iter().filter(|_| is_bent));
        outline.push(place(0.0, entry + breadth));
        self.add_room(json!(outline));
        self.awkward.push(place(length - 0.5, exit + breadth / 2.0));
        if !is_blind {
            self.add_opening(place(length, exit), place(length, exit + breadth));
        }
    }

    /// Furniture stands a body's width from the walls and from other pieces, so it seals nothing.
    fn furnish(&mut self, hall: Area) {
        for _ in 0..self.below(7) {
            let size = vec2(self.length(0.5, 3.0), self.length(0.5, 3.0));
            let free = hall.high - hall.low - size - 1.0;
            let low = hall.low + vec2(self.length(1.0, free.x), self.length(1.0, free.y));
            let piece = Area::between(low, low + size);
            let is_apart = |other: &Area| {
                (other.low - piece.high).max(piece.low - other.high).max_element() >= 0.9
            };
            if self.furniture.iter().all(is_apart) {
                self.furniture.push(piece);
            }
        }
    }

    fn spot(&mut self) -> Vec2 {
        if self.chance(0.15) {
            let index = self.below(self.awkward.len());
            return self.awkward[index];
        }
        loop {
            let index = self.below(self.halls.len());
            let Area { low, high } = self.halls[index];
            let x = self.length(low.x + WALL_ROOM, high.x - WALL_ROOM);
            let at = vec2(x, self.length(low.y + WALL_ROOM, high.y - WALL_ROOM));
            if self.furniture.iter().all(|piece| piece.distance(at) >= WALL_ROOM) {
                return at;
            }
        }
    }

    fn build(seed: u64) -> Self {
        let mut warren = Self {
            dice: Dice::new(seed, "warren"),
            rooms: Vec::new(),
            openings: Vec::new(),
            furniture: Vec::new(),
            halls: Vec::new(),
            awkward: Vec::new(),
        };
        let (columns, rows) = (2 + warren.below(2), 1 + warren.below(2));
        let size = vec2(warren.length(5.5, 9.0), warren.length(5.5, 9.0));
        let [gap_x, gap_y] =
            [(); 2].map(|()| if warren.chance(0.25) { 0.0 } else { warren.length(3.5, 12.0) });
        for (column, row) in (0..rows).flat_map(|row| (0..columns).map(move |it| (it, row))) {
            let low = vec2(column as f32, row as f32) * (size + vec2(gap_x, gap_y));
            let hall = Area::between(low, low + size);
            warren.add_room(hall.polygon());
            warren.halls.push(hall);
            warren.furnish(hall);
            // Each row is joined from end to end, and the first column joins the rows.
            let joins_down = row + 1 < rows && (column == 0 || warren.chance(0.5));
            for (along, gap, joins) in
                [(Vec2::X, gap_x, column + 1 < columns), (Vec2::Y, gap_y, joins_down)]
            {
                if joins || (gap > 0.0 && warren.chance(0.4)) {
                    warren.add_passage(hall, along, gap, !joins);
                }
            }
        }
        warren
    }
}

/// Up to sixteen machines of every kind, which patrol, work, hunt or stand. Noises stir them up.
/// One run in four has the player among them.
fn scenario(seed: u64) -> Value {
    let mut warren = Warren::build(seed);
    let (mut machines, mut routes, mut stations) = (Vec::new(), Vec::new(), Vec::new());
    let mut starts: Vec<Vec2> = Vec::new();
    let count = 3 + warren.below(14);
    while starts.len() <= count {
        let at = warren.spot();
        if starts.iter().all(|other| other.distance(at) >= ELBOW_ROOM) {
            starts.push(at);
        }
    }
    for (index, at) in starts[1..].iter().enumerate() {
        let id = format!("m{index}");
        let kind = ["bob", "bob", "custodian", "pacifier"][warren.below(4)];
        let mut machine = json!({ "id": id, "kind": kind, "at": at, "disposition": "procedural" });
        let points = Vec::from_iter((0..2 + warren.below(3)).map(|_| warren.spot()));
        match warren.below(8) {
            0 | 1 => {}
            2 => machine["disposition"] = json!("hostile"),
            3 => {
                let names = Vec::from_iter((0..points.len()).map(|it| format!("{id}-{it}")));
                stations
                    .extend(names.iter().zip(points).map(|(id, at)| json!({ "id": id, "at": at })));
                machine["stations"] = json!(names);
            }
            _ => {
                routes.push(json!({ "id": id, "points": points }));
                machine["route"] = json!(id);
            }
        }
        machines.push(machine);
    }
    let script = Vec::from_iter((0..warren.below(4)).map(
        |index| json!({ "t": 10 + 40 * index, "do": "noise", "at": warren.spot(), "range": 20 }),
    ));
    warren.add_room(rectangle(-20.0, -20.0, -17.0, -17.0));
    let has_player = seed.is_multiple_of(4);
    let obstacles = Vec::from_iter(warren.furniture.iter().enumerate().map(
        |(index, piece)| json!({ "id": format!("piece{index}"), "polygon": piece.polygon() }),
    ));
    let mut scenario = json!({
        "seed": seed,
        "seconds": SECONDS,
        "script": script,
        "level": {
            "rooms": warren.rooms, "openings": warren.openings, "obstacles": obstacles,
            "routes": routes, "stations": stations, "machines": machines,
            "player": { "at": if has_player { starts[0] } else { vec2(-18.0, -18.0) } },
        },
    });
    if has_player {
        scenario["bot"] = json!("explorer");
    }
    scenario
}

#[derive(Debug, Default)]
struct Tally {
    arrivals: usize,
    /// Moves that ended as blocked or timed out, with the player out of the way and with them in it.
    setbacks: [usize; 2],
    violations: Vec<String>,
}

fn count(seed: u64, play: &Playthrough, tally: &mut Tally) {
    for event in play.journal().events() {
        let EventKind::Mind(NoteKind::MoveEnded { failed, .. }) = &event.kind else { continue };
        match failed.first() {
            None => tally.arrivals += 1,
            Some(Failure::Blocked | Failure::TimedOut) => {
                tally.setbacks[usize::from(play.bot().is_some())] += 1;
            }
            Some(_) => {}
        }
    }
    tally.violations.extend(play.violations().first().map(|it| format!("seed {seed}: {it:?}")));
}

/// Plays the seeds on all cores.
fn assert_all_get_somewhere(seeds: u64) {
    let next_seed = AtomicU64::new(1);
    let tally = Mutex::new(Tally::default());
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                let taken = std::iter::repeat_with(|| next_seed.fetch_add(1, Ordering::Relaxed));
                for seed in taken.take_while(|seed| *seed <= seeds) {
                    let mut play = start(scenario(seed));
                    run_for(&mut play, SECONDS);
                    count(seed, &play, &mut tally.lock().unwrap());
                }
            });
        }
    });
    let tally = tally.into_inner().unwrap();
    println!("{seeds} levels: {tally:#?}");
    assert_eq!(tally.violations, [""; 0]);
    // With no player in the way, hardly a move should fail, whether or not the audit would mind.
    assert!(tally.setbacks[0] * 1000 <= tally.arrivals);
}

#[test]
fn machines_keep_getting_somewhere_in_eight_levels() {
    assert_all_get_somewhere(8);
}

#[test]
#[ignore = "slow"]
fn machines_keep_getting_somewhere_in_a_thousand_levels() {
    assert_all_get_somewhere(1000);
}
