//! Things that do not fit where they have been put.

use super::void::{OUTSIDE_ROOMS, is_on_floor};
use custodian_model::{Findings, OpeningKind, Param::DoorReach, Point, PropKind, Tuning};
use custodian_runtime::inspect::{Stage, point};

/// A way through needs this much, in metres, beyond the width of a body.
const DOOR_CLEARANCE: f32 = 0.03;
const OFF_MESH: &str =
    "is where no body can stand; move it on to open floor, clear of walls and furniture";
const OUT_OF_REACH: &str = "is out of reach of the floor; move it nearer to where a body can stand";
const BOXED_IN: &str = "has no room before its door; turn it to face open floor";

/// Warns of each opening, start, route point and fitting that is badly placed.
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
        let path = format!("openings/{i}");
        let id = &opening.id;
        let width = point(opening.from).distance(point(opening.to));
        if !stage.space().opening_on_wall(i) {
            let cure = "move it on to a wall or a room's edge";
            found.warn(path, format!("`{id}` lies on no wall; {cure}"));
        } else if opening.kind != OpeningKind::Window && width <= body + DOOR_CLEARANCE {
            let problem = format!("is {width:.2} m wide, too narrow for a body of {body:.2} m");
            found.warn(path, format!("`{id}` {problem}; widen it to {enough:.1} m or more"));
        }
    }
}

fn fits(at: Point, stage: &Stage) -> bool {
    stage.space().nearest(point(at), stage.space().radius()).is_some()
}

fn check_starts(stage: &Stage, found: &mut Findings) {
    for (i, machine) in stage.level.machines.iter().enumerate() {
        if let Some(problem) = start_problem(machine.at, stage.written.machines[i].at, stage) {
            found.warn(format!("machines/{i}/at"), format!("`{}` {problem}", machine.id));
        }
    }
    if let Some(problem) = start_problem(stage.level.player.at, stage.written.player.at, stage) {
        found.warn("player/at", format!("the player {problem}"));
    }
}

fn start_problem(at: Point, written: Point, stage: &Stage) -> Option<String> {
    let problem = match stage.space().room_at(point(at)) {
        None => "outside every room, and cannot move; move the start into a room",
        Some(_) if fits(at, stage) => return None,
        Some(_) => "where a body does not fit; move the start clear of walls and furniture",
    };
    Some(format!("starts at {written:?}, {problem}"))
}

fn check_routes(stage: &Stage, found: &mut Findings) {
    for (i, route) in stage.level.routes.iter().enumerate() {
        for j in (0..route.points.len()).filter(|j| !fits(route.points[*j], stage)) {
            let at = stage.written.routes[i].points[j];
            let path = format!("routes/{i}/points/{j}");
            found.warn(path, format!("{at:?} on `{}` {OFF_MESH}", route.id));
        }
    }
}

fn check_fittings(stage: &Stage, found: &mut Findings) {
    let level = &stage.level;
    let fittings = &stage.floor.fittings;
    let space = stage.space();
    let mut require_floor = |list: &str, i: usize, id: &str, at, within: f32, problem: &str| {
        if space.nearest(at, within).is_none() {
            found.warn(format!("{list}/{i}/at"), format!("`{id}` {problem}"));
        }
    };
    let radius = space.radius();
    let reach = Tuning::default()[DoorReach];
    for (i, marker) in level.markers.iter().enumerate() {
        require_floor("markers", i, &marker.id, point(marker.at), radius, OFF_MESH);
    }
    for (i, station) in level.stations.iter().enumerate() {
        require_floor("stations", i, &station.id, fittings.stations[i].at, radius, OFF_MESH);
    }
    for (i, wake) in level.wake_points.iter().enumerate() {
        require_floor("wake_points", i, &wake.id, point(wake.at), radius, OFF_MESH);
    }
    for (i, locker) in level.lockers.iter().enumerate() {
        let problem = if is_on_floor(stage, point(locker.at)) { BOXED_IN } else { OUTSIDE_ROOMS };
        require_floor("lockers", i, &locker.id, fittings.lockers[i].at, 0.0, problem);
    }
    for (i, item) in level.items.iter().enumerate() {
        require_floor("items", i, &item.id, fittings.items[i], reach, OUT_OF_REACH);
    }
    for (i, prop) in level.props.iter().enumerate().filter(|it| it.1.kind != PropKind::Tannoy) {
        require_floor("props", i, &prop.id, point(prop.at), reach, OUT_OF_REACH);
    }
    for (i, exit) in level.exits.iter().enumerate() {
        require_floor("exits", i, &exit.id, fittings.exits[i], reach, OUT_OF_REACH);
    }
}
