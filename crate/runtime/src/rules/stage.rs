//! A level, baked. It never changes during a run, so snapshots share it.

pub use custodian_mind::blueprint::{door_state, facing, locker_outline, point};

use crate::floor::load;
use custodian_mind::blueprint::{points, pose};
use custodian_mind::{Brief, Floor};
use custodian_model::{
    Disposition, ItemId, Level, Machine, MachineId, OpeningId, PropId, StationId, ZoneId, tick_at,
};
use custodian_space::{BakeError, DoorState, Space};
use glam::Vec2;
use std::sync::{Arc, LazyLock};

const ONE_ROOM: &str = r#"{ "format": "custodian-level", "version": 1,
    "rooms": [{ "id": "r", "polygon": [[0,0],[2,0],[2,2],[0,2]] }], "player": { "at": [1,1] } }"#;

/// A level as it was written, and the floor that machines know of it.
#[derive(Debug, Clone)]
pub struct Stage {
    pub level: Arc<Level>,
    pub floor: Arc<Floor>,
}

impl Stage {
    /// For bodies of this radius.
    pub fn bake(level: Arc<Level>, radius: f32) -> Result<Self, BakeError> {
        let floor = Floor::bake(&level.building(), radius)?;
        Ok(Self { level, floor: Arc::new(floor) })
    }

    /// Its geometry.
    pub fn space(&self) -> &Space {
        &self.floor.space
    }

    /// Whether two bodies are within `gap` of each other, with no wall or pane between.
    pub fn are_touching(&self, a: Vec2, b: Vec2, gap: f32, doors: &[DoorState]) -> bool {
        self.is_at_hand(a, b, 2.0 * self.space().radius() + gap, doors)
    }

    /// Whether a thing is within `reach`, with no wall or pane between.
    pub fn is_at_hand(&self, from: Vec2, thing: Vec2, reach: f32, doors: &[DoorState]) -> bool {
        from.distance(thing) <= reach && self.space().throw_reach(from, thing, doors) == thing
    }

    /// The item with which the player unlocks a door.
    pub fn key_of(&self, door: OpeningId) -> Option<ItemId> {
        self.level.item_id(self.level.openings.get(door.index())?.key.as_deref()?)
    }

    /// The item that a prop needs.
    pub fn item_for(&self, prop: PropId) -> Option<ItemId> {
        self.level.item_id(self.level.props.get(prop.index())?.key.as_deref()?)
    }

    /// The zone that rooms name so.
    pub fn zone_named(&self, name: &str) -> Option<ZoneId> {
        self.level.zones().iter().position(|zone| *zone == name).map(ZoneId::new)
    }

    /// One empty room. It stands in for the stage of a state that has just been read from a save.
    pub(crate) fn placeholder() -> Self {
        static STAGE: LazyLock<Stage> = LazyLock::new(|| {
            let level = load("level", ONE_ROOM, None).expect("the level is valid").level;
            Stage::bake(level, 0.3).expect("a square room bakes")
        });
        STAGE.clone()
    }

    /// The fault, in words, if no floor is within `snap` of a place where `name` should stand.
    pub(crate) fn off_the_floor(&self, name: &str, at: Vec2, snap: f32) -> Option<String> {
        let is_off = self.space().nearest(at, snap).is_none();
        is_off.then(|| format!("`{name}` cannot stand at {at}: it is off the floor"))
    }

    /// A machine's standing instructions, with the level's ids looked up.
    pub(super) fn brief(&self, id: MachineId, machine: &Machine, nature: Disposition) -> Brief {
        let level = &self.level;
        let route = level.routes.iter().find(|route| Some(&route.id) == machine.route.as_ref());
        let stations = machine.stations.iter().filter_map(|name| {
            level.stations.iter().position(|station| station.id == *name).map(StationId::new)
        });
        Brief {
            kind: machine.kind,
            shape: machine.formation,
            post: pose(machine.at, machine.facing),
            nature,
            dormant: machine.dormant,
            rank: id,
            stations: stations.collect(),
            route: route.map_or_else(Vec::new, |route| points(&route.points)),
            pauses: route.iter().flat_map(|route| &route.pauses).copied().map(tick_at).collect(),
            zones: machine.zones.iter().filter_map(|name| self.zone_named(name)).collect(),
            avoid_tags: machine.avoid_tags.clone(),
        }
    }
}
