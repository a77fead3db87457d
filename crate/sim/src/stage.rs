//! A level, baked. It never changes during a run, so snapshots share it.

use custodian_mind::{Brief, Fittings, Floor, MarkerSpec, Pose, RoomSpec, angle};
use custodian_model::{self as model, Level, Locker};
use custodian_space::{self as space, BakeError, Plan, Space};
use glam::Vec2;
use std::sync::Arc;

#[derive(Debug, Clone)]
pub struct Stage {
    pub level: Arc<Level>,
    pub floor: Arc<Floor>,
}

impl Stage {
    pub fn bake(level: Arc<Level>, radius: f32) -> Result<Self, BakeError> {
        let zones = level.zones();
        let room = |room: &model::Room| RoomSpec {
            zone: zones.iter().position(|zone| Some(*zone) == room.zone.as_deref()),
            light: room.light as f32,
        };
        let marker = |marker: &model::Marker| MarkerSpec {
            at: point(marker.at),
            facing: facing(marker.facing),
            kind: marker.kind,
            tags: marker.tags.clone(),
        };
        let door = |opening: &model::Opening| match opening.kind {
            model::OpeningKind::Door => door_state(opening.state),
            model::OpeningKind::Archway => space::DoorState::Open,
            model::OpeningKind::Window => space::DoorState::Closed,
        };
        let floor = Floor::new(
            Space::bake(&plan(&level), radius)?,
            level.rooms.iter().map(room).collect(),
            level.markers.iter().map(marker).collect(),
            level.openings.iter().map(door).collect(),
            fittings(&level, radius),
        );
        Ok(Self { level, floor: Arc::new(floor) })
    }

    pub fn space(&self) -> &Space {
        &self.floor.space
    }

    pub(crate) fn brief(&self, who: usize, nature: model::Disposition) -> Brief {
        let machine = &self.level.machines[who];
        let station =
            |id: &String| self.level.stations.iter().position(|station| station.id == *id);
        let route =
            self.level.routes.iter().find(|route| Some(&route.id) == machine.route.as_ref());
        let zones = if machine.zones.is_empty() { Vec::new() } else { self.level.zones() };
        let zone = |id: &String| zones.iter().position(|zone| zone == id);
        Brief {
            kind: machine.kind,
            shape: machine.formation,
            post: pose(machine.at, machine.facing),
            nature,
            rank: who,
            stations: machine.stations.iter().filter_map(station).collect(),
            route: route.map_or_else(Vec::new, |route| points(&route.points)),
            pauses: route.iter().flat_map(|it| &it.pauses).map(|it| model::tick_at(*it)).collect(),
            zones: machine.zones.iter().filter_map(zone).collect(),
            avoid_tags: machine.avoid_tags.clone(),
        }
    }

    pub(crate) fn maniple(&self, name: Option<&str>) -> usize {
        self.level.maniples().iter().position(|maniple| *maniple == name).unwrap_or(0)
    }

    pub(crate) fn zone(&self, id: &str) -> Option<usize> {
        self.level.zones().iter().position(|zone| *zone == id)
    }
}

pub fn point([x, y]: model::Point) -> Vec2 {
    Vec2::new(x as f32, y as f32)
}

pub(crate) fn facing(degrees: f64) -> f32 {
    degrees.rem_euclid(360.0).to_radians() as f32
}

pub fn door_state(state: model::DoorState) -> space::DoorState {
    match state {
        model::DoorState::Open => space::DoorState::Open,
        model::DoorState::Closed => space::DoorState::Closed,
        model::DoorState::Locked => space::DoorState::Locked,
    }
}

fn points(points: &[model::Point]) -> Vec<Vec2> {
    points.iter().copied().map(point).collect()
}

fn pose(at: model::Point, degrees: f64) -> Pose {
    Pose { at: point(at), facing: facing(degrees) }
}

fn fittings(level: &Level, radius: f32) -> Fittings {
    let front = |locker: &Locker| {
        let Pose { at, facing } = pose(locker.at, locker.facing);
        // A little more than a body's radius out, so that the spot is on the mesh.
        Pose { at: at + angle::direction(facing) * (Locker::SIZE / 2.0 + 1.1 * radius), facing }
    };
    Fittings {
        stations: level.stations.iter().map(|station| pose(station.at, station.facing)).collect(),
        lockers: level.lockers.iter().map(front).collect(),
        items: level.items.iter().map(|item| point(item.at)).collect(),
        exits: level.exits.iter().map(|exit| point(exit.at)).collect(),
    }
}

/// The corners of a locker, starting with the two on either side of its door.
pub fn locker_outline(locker: &Locker) -> [Vec2; 4] {
    let (at, ahead) =
        (point(locker.at), angle::direction(facing(locker.facing)) * Locker::SIZE / 2.0);
    [
        at + ahead - ahead.perp(),
        at + ahead + ahead.perp(),
        at - ahead + ahead.perp(),
        at - ahead - ahead.perp(),
    ]
}

fn plan(level: &Level) -> Plan {
    let opening = |opening: &model::Opening| space::Opening {
        from: point(opening.from),
        to: point(opening.to),
        kind: match opening.kind {
            model::OpeningKind::Door => space::OpeningKind::Door,
            model::OpeningKind::Archway => space::OpeningKind::Archway,
            model::OpeningKind::Window => space::OpeningKind::Window,
        },
    };
    let wall =
        |w: &model::Wall| space::Wall { points: points(&w.points), material: material(w.material) };
    let obstacle = |o: &model::Obstacle| space::Obstacle {
        polygon: points(&o.polygon),
        material: material(o.material),
    };
    // As glass, a locker stops bodies and lets whoever is inside see out.
    let locker = |locker| space::Obstacle {
        polygon: locker_outline(locker).into(),
        material: space::Material::Glass,
    };
    Plan {
        rooms: level.rooms.iter().map(|room| points(&room.polygon)).collect(),
        openings: level.openings.iter().map(opening).collect(),
        walls: level.walls.iter().map(wall).collect(),
        obstacles: level
            .obstacles
            .iter()
            .map(obstacle)
            .chain(level.lockers.iter().map(locker))
            .collect(),
    }
}

fn material(material: model::Material) -> space::Material {
    match material {
        model::Material::Solid => space::Material::Solid,
        model::Material::Low => space::Material::Low,
        model::Material::Glass => space::Material::Glass,
        model::Material::Curtain => space::Material::Curtain,
    }
}
