//! A level, baked. It never changes during a run, so snapshots share it.

pub use custodian_mind::blueprint::{door_state, facing, locker_outline, point};

use crate::floor::load;
use custodian_mind::blueprint::{points, pose};
use custodian_mind::sheet::lay_out;
use custodian_mind::{Brief, Floor};
use custodian_model::{
    Disposition, ItemId, Level, Machine, MachineId, OpeningId, Point, PropId, StationId, ZoneId,
    tick_at,
};
use custodian_space::{BakeError, DoorState, Location, Space};
use glam::Vec2;
use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

const ONE_ROOM: &str = r#"{ "format": "custodian-level", "version": 1,
    "rooms": [{ "id": "r", "polygon": [[0,0],[2,0],[2,2],[0,2]] }], "player": { "at": [1,1] } }"#;

/// A level, and the floor that machines know of it.
#[derive(Debug, Clone)]
pub struct Stage {
    /// With its plan moved on to the sheet, so that its points are the run's. Its beats are as written.
    pub level: Arc<Level>,
    /// As its file has it.
    pub written: Arc<Level>,
    pub floor: Arc<Floor>,
}

impl Stage {
    /// For bodies of this radius.
    pub fn bake(written: Arc<Level>, radius: f32) -> Result<Self, BakeError> {
        let (sheet, level) = lay_out(&written)?;
        let level = match level {
            Cow::Borrowed(_) => written.clone(),
            Cow::Owned(moved) => Arc::new(moved),
        };
        let floor = Floor::on_sheet(&level.building(), sheet, radius)?;
        Ok(Self { level, written, floor: Arc::new(floor) })
    }

    /// The point for a place as a script or a beat gives it.
    pub fn place(&self, at: Point, storey: Option<&str>) -> Vec2 {
        self.space().sheet().place(point(at), self.level.storey_of(storey).index())
    }

    /// The reverse of [`Stage::place`]. A point in a connector gives the nearer mouth.
    pub fn as_written(&self, point: Vec2) -> (Vec2, Option<String>) {
        let sheet = self.space().sheet();
        let Location { at, storey, .. } = sheet.locate(sheet.on_a_storey(point));
        (at, (storey > 0).then(|| self.level.storeys[storey].id.clone()))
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
        self.space().distance(from, thing) <= reach
            && self.space().is_unobstructed(from, thing, doors)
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
