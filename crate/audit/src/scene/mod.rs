//! The audit's own picture of the world, kept from what the game tells.

mod changes;

use crate::building::{Building, Traffic};
use crate::{LATE, SLACK};
use custodian_mind::Timbre;
use custodian_model::plane::Segment;
use custodian_model::{
    self as model, BeatId, Disposition, Entrant, Gait, Level, MachineId, OpeningId,
    Param::BodyRadius, RoomId, Tick, Tuning as Values,
};
use custodian_runtime::inspect::{Overlay, State, Whereabouts};
use custodian_runtime::{Condition, DoorState, Tuning};
use glam::Vec2;
use std::sync::Arc;

/// How far before a door, in metres, it is seen, touched and heard from.
const DOOR_FACE: f32 = 0.05;

#[derive(Debug, Clone)]
pub(crate) struct Scene {
    pub level: Arc<Level>,
    pub building: Arc<Building>,
    /// The one in force, the one that the game gave, and what beats and scripts have laid over that.
    tuning: Tuning,
    given_tuning: Tuning,
    overlay: Overlay,
    /// For the player and the building.
    pub values: Values,
    pub player: Player,
    /// By id.
    pub machines: Vec<Machine>,
    /// By opening.
    pub doors: Vec<DoorState>,
    /// By room.
    pub lights: Vec<f32>,
    /// Some room, opening or connector may be closed to someone.
    pub has_closures: bool,
    /// By item.
    pub stolen: Vec<bool>,
    pub latest: Latest,
}

#[derive(Debug, Clone)]
pub(crate) struct Player {
    pub whereabouts: Whereabouts,
    pub at: Vec2,
    pub facing: f32,
    pub velocity: Vec2,
    pub gait: Gait,
    pub torch: bool,
    /// The machines that have opened the locker that they are in.
    found_by: Vec<MachineId>,
}

#[derive(Debug, Clone)]
pub(crate) struct Machine {
    pub id: MachineId,
    pub spec: Arc<model::Machine>,
    pub at: Vec2,
    pub facing: f32,
    pub condition: Condition,
    pub dormant: bool,
    pub values: Values,
    disposition: Disposition,
    /// When she relocated, until the game tells of her at the new place.
    relocated: Option<Tick>,
    /// The door that she last worked, and how she found it.
    pub tried_door: Option<(OpeningId, DoorState)>,
}

/// What happened in the latest step, and does not last.
#[derive(Debug, Clone, Default)]
pub(crate) struct Latest {
    pub noises: Vec<Noise>,
    /// The bodies that were put somewhere, and did not walk there. `None` is the player.
    pub placed: Vec<Option<MachineId>>,
    /// The doors that were open for some of the step, and then shut.
    pub doors_shut: Vec<OpeningId>,
    /// The doors that opened or shut by no machine's hand.
    pub doors_swung: Vec<OpeningId>,
    /// The machines that pulled the player out of a locker.
    pub turned_out_by: Vec<MachineId>,
    /// The machines that struck, each with her values at that moment.
    pub blows: Vec<(MachineId, Values)>,
    /// The rooms whose light changed by no machine's hand.
    pub lights_changed: Vec<RoomId>,
    /// The beats that fired, in order.
    pub beats: Vec<BeatId>,
    /// Some slider may have changed.
    pub retuned: bool,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Noise {
    pub at: Vec2,
    pub range: f32,
    pub timbre: Timbre,
}

impl Machine {
    pub fn is_able(&self) -> bool {
        self.condition == Condition::Able
    }

    pub fn is_awake(&self) -> bool {
        self.is_able() && !self.dormant
    }
}

impl Player {
    pub fn is_on_the_floor(&self) -> bool {
        self.whereabouts == Whereabouts::Floor
    }
}

impl Scene {
    pub fn new(state: &State) -> Self {
        let machines = state.machines.iter().map(|machine| Machine {
            id: machine.id,
            spec: machine.spec.clone(),
            at: machine.body.at,
            facing: machine.body.facing,
            condition: machine.body.condition,
            dormant: machine.dormant,
            values: machine.mind.tuning().clone(),
            disposition: machine.mind.disposition(),
            relocated: machine.relocated,
            tried_door: machine.tried_door(),
        });
        let player = Player {
            whereabouts: state.player.whereabouts,
            at: state.player.at,
            facing: state.player.facing,
            velocity: state.player.velocity,
            gait: state.player.gait,
            torch: state.player.torch,
            found_by: Vec::from_iter(state.player.found_by.map(|(who, _)| who)),
        };
        let level = &state.stage.level;
        Self {
            level: state.stage.level.clone(),
            building: Arc::new(Building::new(&state.stage)),
            tuning: state.tuning.clone(),
            given_tuning: state.given_tuning.clone(),
            overlay: state.overlay.clone(),
            values: state.values.clone(),
            player,
            machines: machines.collect(),
            doors: state.doors.clone(),
            lights: state.lights.levels().into(),
            has_closures: level.rooms.iter().any(|room| !room.closed_to.is_empty())
                || level.openings.iter().any(|opening| !opening.closed_to.is_empty())
                || !level.connectors.is_empty(),
            stolen: state.stolen.clone(),
            latest: Latest::default(),
        }
    }

    /// Of every body.
    pub fn radius(&self) -> f32 {
        self.values[BodyRadius]
    }

    pub fn is_clear(&self, from: Vec2, to: Vec2, traffic: Traffic) -> bool {
        self.building.is_clear(from, to, traffic, &self.doors)
    }

    /// Straight across, or by way of the mouth of a connector.
    pub fn distance(&self, a: Vec2, b: Vec2) -> f32 {
        self.building.sheet.distance(a, b)
    }

    /// The point for a place as an action gives it.
    pub fn place(&self, at: model::Point, storey: &Option<String>) -> Vec2 {
        let storey = self.level.storey_of(storey.as_deref());
        self.building.sheet.place(custodian_runtime::inspect::point(at), storey.index())
    }

    /// How far a thing is from straight ahead of her.
    pub fn angle_off(&self, her: &Machine, thing: Vec2) -> f32 {
        custodian_mind::angle::off(her.at, her.facing, self.building.sheet.image(her.at, thing))
    }

    /// Whether a thing is within `reach`, with no wall or pane between.
    pub fn is_at_hand(&self, from: Vec2, thing: Vec2, reach: f32) -> bool {
        self.distance(from, thing) <= reach + SLACK && self.is_clear(from, thing, Traffic::Hand)
    }

    /// From 0, dark, to 1. On the edge of two rooms, that of the brighter.
    pub fn light_at(&self, at: Vec2) -> f32 {
        let light = |room: Option<usize>| room.map_or(1.0, |it| self.lights[it]);
        self.building.rooms_at(at).map(light).into_iter().fold(0.0, f32::max)
    }

    /// Whether a place is in a room that is closed to someone, and on the edge of no other.
    pub fn is_closed_at(&self, who: Entrant, at: Vec2) -> bool {
        let is_closed = |room: usize| self.level.rooms[room].closed_to.contains(&who);
        self.has_closures
            && self.building.rooms_at(at).into_iter().all(|it| it.is_some_and(is_closed))
    }

    pub fn span_of(&self, door: OpeningId) -> Segment {
        let opening = &self.level.openings[door];
        Segment::new(opening.from.into(), opening.to.into())
    }

    /// The point just before a door that is nearest to someone, but clear of its posts.
    pub fn face_of(&self, door: OpeningId, from: Vec2) -> Vec2 {
        let span = self.span_of(door);
        let leaf = Segment::new(span.from.lerp(span.to, 0.1), span.from.lerp(span.to, 0.9));
        leaf.nearest(from.as_dvec2()).as_vec2().move_towards(from, DOOR_FACE)
    }

    /// The machine that a script means. One that is destroyed counts only if there is no other.
    pub fn machine_named(&self, name: &str) -> Option<MachineId> {
        let named = self.machines.iter().filter(|machine| machine.spec.id == name);
        named.min_by_key(|machine| machine.condition == Condition::Destroyed).map(|it| it.id)
    }
}

/// Gives a machine that has joined her entry in a list by id: a destroyed one's, or a new one.
pub(crate) fn admit<T>(list: &mut Vec<T>, id: MachineId, entry: T) {
    match list.get_mut(id.index()) {
        Some(place) => *place = entry,
        None => list.push(entry),
    }
}

/// Whether a game may still be carrying out a command of that tick.
pub(crate) fn is_recent(commanded: Tick, now: Tick) -> bool {
    now - commanded <= 1 + LATE
}
