use super::size::check_size;
use super::{
    check_facing, check_own_tuning, check_point, check_range, check_reference, known, polygon,
};
use crate::limits::MAX_PAUSE;
use crate::text::shown;
use crate::{Findings, Level, Point};
use std::collections::BTreeSet;

pub fn level(level: &Level) -> Findings {
    let mut found = Findings::default();
    check_ids(level, &mut found);
    if check_size(level, &mut found) {
        check_geometry(level, &mut found);
    }
    check_poses(level, &mut found);
    check_pauses(level, &mut found);
    check_references(level, &mut found);
    super::storeys::check(level, &mut found);
    super::game::check(level, &mut found);
    found
}

fn check_ids(level: &Level, found: &mut Findings) {
    macro_rules! unique {
        ($($list:ident),+) => {{
            let mut seen = BTreeSet::new();
            $(for (i, item) in level.$list.iter().enumerate() {
                let path = format!("{}/{i}/id", stringify!($list));
                if item.id.is_empty() {
                    found.error(path, "an id cannot be empty");
                } else if !seen.insert(item.id.as_str()) {
                    found.error(path, format!("duplicate id `{}`", item.id));
                }
            })+
        }};
    }
    unique!(storeys);
    unique!(connectors);
    unique!(rooms);
    unique!(openings);
    unique!(walls);
    unique!(obstacles);
    unique!(routes);
    unique!(stations);
    unique!(lockers);
    unique!(items);
    unique!(exits);
    unique!(props);
    unique!(beats);
    unique!(objectives);
    // A script's `remove` names any of these three by id alone.
    unique!(markers, wake_points, machines);
}

fn check_geometry(level: &Level, found: &mut Findings) {
    if level.rooms.is_empty() {
        found.error("rooms", "a level needs at least one room");
    }
    for (i, room) in level.rooms.iter().enumerate() {
        check_polygon(format!("rooms/{i}/polygon"), &room.id, &room.polygon, found);
        check_range(format!("rooms/{i}/light"), room.light, 0.0..=1.0, found);
    }
    for (i, obstacle) in level.obstacles.iter().enumerate() {
        check_polygon(format!("obstacles/{i}/polygon"), &obstacle.id, &obstacle.polygon, found);
    }
    for (i, wall) in level.walls.iter().enumerate() {
        check_line(format!("walls/{i}/points"), &wall.id, &wall.points, 2, found);
    }
    for (i, route) in level.routes.iter().enumerate() {
        check_line(format!("routes/{i}/points"), &route.id, &route.points, 1, found);
    }
    for (i, opening) in level.openings.iter().enumerate() {
        check_point(format!("openings/{i}/from"), opening.from, found);
        check_point(format!("openings/{i}/to"), opening.to, found);
        if opening.from == opening.to {
            found.error(format!("openings/{i}/to"), format!("`{}` has no width", opening.id));
        }
    }
}

fn check_polygon(path: String, id: &str, points: &[Point], found: &mut Findings) {
    if let Some(fault) = polygon::fault(points) {
        found.error(&path, format!("the polygon of `{id}` {fault}"));
    }
    check_line(path, id, points, 0, found);
}

fn check_line(path: String, id: &str, points: &[Point], least: usize, found: &mut Findings) {
    if points.len() < least {
        found.error(&path, format!("`{id}` has {} points, but needs {least}", points.len()));
    }
    for (i, point) in points.iter().enumerate() {
        check_point(format!("{path}/{i}"), *point, found);
    }
}

fn check_poses(level: &Level, found: &mut Findings) {
    let mut pose = |item: String, at, facing| {
        check_point(format!("{item}/at"), at, found);
        check_facing(&item, facing, found);
    };
    pose("player".into(), level.player.at, level.player.facing);
    macro_rules! poses {
        ($($list:ident),+) => {$(
            for (i, item) in level.$list.iter().enumerate() {
                pose(format!("{}/{i}", stringify!($list)), item.at, item.facing);
            }
        )+};
    }
    poses!(markers, wake_points, machines, stations, lockers, props);
    for (i, item) in level.items.iter().enumerate() {
        check_point(format!("items/{i}/at"), item.at, found);
    }
    for (i, exit) in level.exits.iter().enumerate() {
        check_point(format!("exits/{i}/at"), exit.at, found);
    }
}

fn check_pauses(level: &Level, found: &mut Findings) {
    for (i, route) in level.routes.iter().enumerate() {
        let (id, pauses, points) = (&route.id, route.pauses.len(), route.points.len());
        // A route with no points has an error of its own.
        if pauses > points && points > 0 {
            let message =
                format!("`{id}` has {pauses} pauses, but may have one for each point: {points}");
            found.error(format!("routes/{i}/pauses"), message);
        }
        for (j, pause) in route.pauses.iter().enumerate() {
            if !(0.0..=MAX_PAUSE).contains(pause) {
                let range = format!("must be from 0 to {MAX_PAUSE} s");
                let message = format!("a pause on `{id}` is {} s, but {range}", shown(*pause));
                found.error(format!("routes/{i}/pauses/{j}"), message);
            }
        }
    }
}

fn check_references(level: &Level, found: &mut Findings) {
    let routes = known(level.routes.iter().map(|route| route.id.as_str()));
    let stations = known(level.stations.iter().map(|station| station.id.as_str()));
    let zones = known(level.zones());
    if let Some(route) = &level.player.route {
        check_reference("player/route".into(), "route", route, &routes, found);
    }
    for (i, machine) in level.machines.iter().enumerate() {
        if let Some(route) = &machine.route {
            check_reference(format!("machines/{i}/route"), "route", route, &routes, found);
        }
        for (j, zone) in machine.zones.iter().enumerate() {
            check_reference(format!("machines/{i}/zones/{j}"), "zone", zone, &zones, found);
        }
        for (j, station) in machine.stations.iter().enumerate() {
            check_reference(
                format!("machines/{i}/stations/{j}"),
                "station",
                station,
                &stations,
                found,
            );
        }
        check_own_tuning(&format!("machines/{i}/tuning"), &machine.tuning, found);
    }
}
