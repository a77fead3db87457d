//! Starts, markers, routes and stations that lie where the level is closed to those who use them.

use custodian_model::{Entrant, Findings, Machine, MachineKind, Point};
use custodian_runtime::inspect::{Stage, point};

const CURE: &str = "move it, or change `closed_to`";

pub fn check(stage: &Stage, found: &mut Findings) {
    let level = &stage.level;
    for (i, wake) in level.wake_points.iter().enumerate() {
        let at = point(wake.at);
        let place = if stage.floor.is_closed_at(Entrant::Player, at) {
            "in a room"
        } else if stage.floor.shuts_out(Entrant::Player, point(level.player.at), at) {
            "behind a way"
        } else {
            continue;
        };
        let problem = format!("`{}` is {place} that is closed to the player", wake.id);
        found.warn(format!("wake_points/{i}/at"), format!("{problem}; {CURE}"));
    }
    for (i, machine) in level.machines.iter().enumerate() {
        if stage.floor.is_closed_at(machine.kind, point(machine.at)) {
            let problem = format!("`{}` starts in a room that is closed to it", machine.id);
            found.warn(format!("machines/{i}/at"), format!("{problem}; {CURE}"));
        }
        check_round(machine, stage, found);
    }
    let custodians: Vec<_> =
        level.machines.iter().filter(|it| it.kind == MachineKind::Custodian).collect();
    for (i, marker) in level.markers.iter().enumerate().filter(|_| !custodians.is_empty()) {
        if custodians.iter().all(|her| is_shut_out(her, marker.at, stage)) {
            let problem = format!("`{}` is where no Custodian may go", marker.id);
            found.warn(format!("markers/{i}/at"), format!("{problem}; {CURE}"));
        }
    }
}

fn check_round(machine: &Machine, stage: &Stage, found: &mut Findings) {
    let level = &stage.level;
    let who = &machine.id;
    for (i, route) in
        level.routes.iter().enumerate().filter(|(_, it)| Some(&it.id) == machine.route.as_ref())
    {
        if let Some(j) = route.points.iter().position(|at| is_shut_out(machine, *at, stage)) {
            let problem = format!(
                "{:?} on `{}` is where `{who}` may not go",
                stage.written.routes[i].points[j], route.id
            );
            found.warn(format!("routes/{i}/points/{j}"), format!("{problem}; {CURE}"));
        }
    }
    for (i, station) in level.stations.iter().enumerate() {
        if machine.stations.contains(&station.id) && is_shut_out(machine, station.at, stage) {
            let problem = format!("`{}` is where `{who}` may not go", station.id);
            found.warn(format!("stations/{i}/at"), format!("{problem}; {CURE}"));
        }
    }
}

fn is_shut_out(machine: &Machine, at: Point, stage: &Stage) -> bool {
    stage.floor.shuts_out(machine.kind, point(machine.at), point(at))
}
