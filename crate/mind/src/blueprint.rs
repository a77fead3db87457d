//! From a building as files describe it to the floor that machines know.

use crate::{Fittings, Floor, MarkerSpec, Pose, RoomSpec, Switch, angle, closure::Closure};
use custodian_model::{self as model, Building, Entrant, Locker, PropId, PropKind, ZoneId};
use custodian_space::{self as space, BakeError, Plan, Sheet, Space};
use glam::Vec2;

impl Floor {
    /// For bodies of this radius.
    pub fn bake(level: &model::Level, radius: f32) -> Result<Self, BakeError> {
        let (sheet, level) = crate::sheet::lay_out(level)?;
        Self::on_sheet(&level.building(), sheet, radius)
    }

    /// For a building that has been [laid out](crate::sheet::lay_out).
    pub fn on_sheet(building: &Building, sheet: Sheet, radius: f32) -> Result<Self, BakeError> {
        let room = |room: &model::Room| RoomSpec {
            zone: building
                .zones
                .iter()
                .position(|zone| Some(*zone) == room.zone.as_deref())
                .map(ZoneId::new),
            light: room.light as f32,
            surface: room.surface,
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
        let mut floor = Self::new(
            Space::bake(&plan(building, sheet), radius)?,
            building.rooms.iter().map(room).collect(),
            building.markers.iter().map(marker).collect(),
            building.openings.iter().map(door).collect(),
            fittings(building, radius),
        );
        for who in Entrant::ALL {
            floor.closures[*who as usize] = Closure::new(*who, building, &floor.space);
        }
        Ok(floor)
    }
}

pub fn point([x, y]: model::Point) -> Vec2 {
    Vec2::new(x as f32, y as f32)
}

pub fn facing(degrees: f64) -> f32 {
    degrees.rem_euclid(360.0).to_radians() as f32
}

pub fn door_state(state: model::DoorState) -> space::DoorState {
    match state {
        model::DoorState::Open => space::DoorState::Open,
        model::DoorState::Closed => space::DoorState::Closed,
        model::DoorState::Locked => space::DoorState::Locked,
    }
}

pub fn points(points: &[model::Point]) -> Vec<Vec2> {
    points.iter().copied().map(point).collect()
}

pub fn pose(at: model::Point, degrees: f64) -> Pose {
    Pose { at: point(at), facing: facing(degrees) }
}

fn fittings(building: &Building, radius: f32) -> Fittings {
    let front = |locker: &Locker| {
        let Pose { at, facing } = pose(locker.at, locker.facing);
        // A little more than a body's radius out, so that the spot is on the mesh.
        Pose { at: at + angle::direction(facing) * (Locker::SIZE / 2.0 + 1.1 * radius), facing }
    };
    Fittings {
        stations: building
            .stations
            .iter()
            .map(|station| pose(station.at, station.facing))
            .collect(),
        lockers: building.lockers.iter().map(front).collect(),
        items: building.items.iter().map(|item| point(item.at)).collect(),
        exits: building.exits.iter().map(|exit| point(exit.at)).collect(),
        switches: PropId::enumerate(building.props)
            .filter(|(_, prop)| prop.kind == PropKind::Switch)
            .map(|(id, prop)| Switch {
                prop: id,
                at: point(prop.at),
                rooms: building.lights_of(prop),
                needs_an_item: prop.key.is_some(),
            })
            .collect(),
    }
}

/// The corners of a locker, starting with the two on either side of its door.
pub fn locker_outline(locker: &Locker) -> [Vec2; 4] {
    let at = point(locker.at);
    let ahead = angle::direction(facing(locker.facing)) * Locker::SIZE / 2.0;
    [
        at + ahead - ahead.perp(),
        at + ahead + ahead.perp(),
        at - ahead + ahead.perp(),
        at - ahead - ahead.perp(),
    ]
}

fn plan(building: &Building, sheet: Sheet) -> Plan {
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
        sheet,
        rooms: building.rooms.iter().map(|room| points(&room.polygon)).collect(),
        openings: building.openings.iter().map(opening).collect(),
        walls: building.walls.iter().map(wall).collect(),
        obstacles: building
            .obstacles
            .iter()
            .map(obstacle)
            .chain(building.lockers.iter().map(locker))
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
