//! Things that do not fit where they have been put.

use super::void::{IN_THE_VOID, is_on_floor};
use custodian_model::{Findings, OpeningKind, Param::DoorReach, Point, PropKind, Tuning};
use custodian_runtime::inspect::{Stage, point};

/// A way through needs this much, in metres, beyond the width of a body.
const DOOR_CLEARANCE: f32 = 0.03;
const OFF_MESH: &str =
    "is off the walkable mesh; move it on to open floor, clear of walls and furniture";
const OUT_OF_REACH: &str = "is out of reach of the floor; move it nearer to where a body can stand";
const BOXED_IN: &str = "has no room before its door; turn it to face open floor";

pub fn check(stage: &Stage, found: &mut Findings) {
    check_openings(stage, found);
    check_starts(stage, found);
    check_routes(stage, found);
    check_fittings(stage, found);
}

fn check_openings(stage: &Stage, found: &mut Findings) {
    let body = 2.0 * stage.space().radius();
    let enough = ((body + DOOR_CLEARANCE) * 10.0 + 0.01).ceil() / 10.0;
    for (i, opening) in stage.level.openings.iter().enumerate() {
        let (path, id) = (format!("openings/{i}"), &opening.id);
        let width = point(opening.from).distance(point(opening.to));
        if !stage.space().opening_on_wall(i) {
            let cure = "move it on to a wall or a room's edge";
            found.warn(path, format!("`{id}` lies on no wall; {cure}"));
        } else if opening.kind != OpeningKind::Window && width <= body + DOOR_CLEARANCE {
            let fault = format!("is {width:.2} m wide, too narrow for a body of {body:.2} m");
            found.warn(path, format!("`{id}` {fault}; widen it to {enough:.1} m or more"));
        }
    }
}

fn fits(at: Point, stage: &Stage) -> bool {
    stage.space().nearest(point(at), stage.space().radius()).is_some()
}

fn check_starts(stage: &Stage, found: &mut Findings) {
    let mut check = |item: &str, who: &str, at: Point| {
        let fault = match stage.space().room_at(point(at)) {
            None => "outside every room, and cannot move; move the start into a room",
            Some(_) if fits(at, stage) => return,
            Some(_) => "where a body does not fit; move the start clear of walls and furniture",
        };
        found.warn(format!("{item}/at"), format!("{who} starts at {at:?}, {fault}"));
    };
    for (i, machine) in stage.level.machines.iter().enumerate() {
        check(&format!("machines/{i}"), &format!("`{}`", machine.id), machine.at);
    }
    check("player", "the player", stage.level.player.at);
}

fn check_routes(stage: &Stage, found: &mut Findings) {
    for (i, route) in stage.level.routes.iter().enumerate() {
        for (j, at) in route.points.iter().enumerate().filter(|(_, at)| !fits(**at, stage)) {
            let path = format!("routes/{i}/points/{j}");
            found.warn(path, format!("{at:?} on `{}` {OFF_MESH}", route.id));
        }
    }
}

fn check_fittings(stage: &Stage, found: &mut Findings) {
    let (level, fittings, space) = (&stage.level, &stage.floor.fittings, stage.space());
    let mut require = |list: &str, i: usize, id: &str, at, within: f32, fault: &str| {
        if space.nearest(at, within).is_none() {
            found.warn(format!("{list}/{i}/at"), format!("`{id}` {fault}"));
        }
    };
    let (radius, reach) = (space.radius(), Tuning::default()[DoorReach]);
    for (i, marker) in level.markers.iter().enumerate() {
        require("markers", i, &marker.id, point(marker.at), radius, OFF_MESH);
    }
    for (i, station) in level.stations.iter().enumerate() {
        require("stations", i, &station.id, fittings.stations[i].at, radius, OFF_MESH);
    }
    for (i, wake) in level.wake_points.iter().enumerate() {
        require("wake_points", i, &wake.id, point(wake.at), radius, OFF_MESH);
    }
    for (i, locker) in level.lockers.iter().enumerate() {
        let fault = if is_on_floor(stage, point(locker.at)) { BOXED_IN } else { IN_THE_VOID };
        require("lockers", i, &locker.id, fittings.lockers[i].at, 0.0, fault);
    }
    for (i, item) in level.items.iter().enumerate() {
        require("items", i, &item.id, fittings.items[i], reach, OUT_OF_REACH);
    }
    for (i, prop) in level.props.iter().enumerate().filter(|it| it.1.kind != PropKind::Tannoy) {
        require("props", i, &prop.id, point(prop.at), reach, OUT_OF_REACH);
    }
    for (i, exit) in level.exits.iter().enumerate() {
        require("exits", i, &exit.id, fittings.exits[i], reach, OUT_OF_REACH);
    }
}
