//! A run's numbers, places, gates and indices, as a trace writes them.

use super::line::{Point, TracedGate};
use super::names::{
    BeatRef, ConnectorRef, DoorRef, ExitRef, ItemRef, LockerRef, MachineRef, MarkerRef,
    ObjectiveRef, ParamKey, PropRef, RoomRef, StoreyRef, WakePointRef, ZoneRef,
};
use crate::rules::State;
use custodian_mind::Gate;
use custodian_model::{
    BeatId, ConnectorId, ExitId, ItemId, LockerId, MachineId, MarkerId, ObjectiveId, OpeningId,
    PropId, RoomId, TICKS_PER_SECOND, Tick, WakePointId, ZoneId, to_places,
};
use glam::Vec2;

/// Turns an index into one of the level's lists into the id that the level gives it.
#[derive(Clone, Copy)]
pub(super) struct Ids<'a>(pub &'a State);

impl Ids<'_> {
    pub fn machine(self, machine: MachineId) -> MachineRef {
        MachineRef(self.0.machines[machine].spec.id.clone())
    }

    pub fn marker(self, marker: MarkerId) -> MarkerRef {
        MarkerRef(self.0.stage.level.markers[marker].id.clone())
    }

    pub fn wake_point(self, wake_point: WakePointId) -> WakePointRef {
        WakePointRef(self.0.stage.level.wake_points[wake_point].id.clone())
    }

    pub fn door(self, door: OpeningId) -> DoorRef {
        DoorRef(self.0.stage.level.openings[door].id.clone())
    }

    pub fn item(self, item: ItemId) -> ItemRef {
        ItemRef(self.0.stage.level.items[item].id.clone())
    }

    pub fn locker(self, locker: LockerId) -> LockerRef {
        LockerRef(self.0.stage.level.lockers[locker].id.clone())
    }

    pub fn exit(self, exit: ExitId) -> ExitRef {
        ExitRef(self.0.stage.level.exits[exit].id.clone())
    }

    pub fn prop(self, prop: PropId) -> PropRef {
        PropRef(self.0.stage.level.props[prop].id.clone())
    }

    pub fn room(self, room: RoomId) -> RoomRef {
        RoomRef(self.0.stage.level.rooms[room].id.clone())
    }

    pub fn beat(self, beat: BeatId) -> BeatRef {
        BeatRef(self.0.stage.level.beats[beat].id.clone())
    }

    pub fn objective(self, objective: ObjectiveId) -> ObjectiveRef {
        ObjectiveRef(self.0.stage.level.objectives[objective].id.clone())
    }

    pub fn connector(self, connector: ConnectorId) -> ConnectorRef {
        ConnectorRef(self.0.stage.level.connectors[connector].id.clone())
    }

    /// As seen from above.
    pub fn point(self, point: Vec2) -> Point {
        let at = self.0.stage.space().sheet().locate(point).at;
        Point([number(at.x), number(at.y)])
    }

    /// The two sides of a seam are one point.
    pub fn points(self, path: &[Vec2]) -> Vec<Point> {
        let mut points: Vec<Point> = path.iter().map(|at| self.point(*at)).collect();
        if !self.0.stage.space().sheet().is_flat() {
            points.dedup_by_key(|point| point.0);
        }
        points
    }

    /// `None` if the level lists no storeys.
    pub fn storey_at(self, point: Vec2) -> Option<StoreyRef> {
        let storey = self.0.stage.space().sheet().locate(point).storey;
        Some(StoreyRef(self.0.stage.level.storeys.get(storey)?.id.clone()))
    }

    pub fn connector_at(self, point: Vec2) -> Option<ConnectorRef> {
        let connector = self.0.stage.space().sheet().locate(point).connector?;
        Some(self.connector(ConnectorId::new(connector)))
    }

    pub fn zone(self, zone: ZoneId) -> ZoneRef {
        ZoneRef(self.0.stage.level.zones()[zone].to_owned())
    }
}

pub(super) fn traced_gates<Name: Copy>(gates: &[Gate<Name>]) -> Vec<TracedGate<Name>> {
    gates
        .iter()
        .map(|gate| TracedGate {
            gate: gate.kind,
            passed: gate.passed,
            value: gate.value.filter(|value| value.is_finite()).map(number),
            limit: gate.limit.filter(|limit| limit.is_finite()).map(number),
            param: gate.param.map(|param| ParamKey(param.key())),
        })
        .collect()
}

pub(super) fn number(value: f32) -> f64 {
    to_places(value.into(), 4)
}

pub fn time(tick: Tick) -> f64 {
    to_places(f64::from(tick) / f64::from(TICKS_PER_SECOND), 4)
}

pub(super) fn degrees(radians: f32) -> f64 {
    to_places(f64::from(radians).to_degrees(), 3).rem_euclid(360.0)
}
