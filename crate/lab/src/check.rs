//! Checks that need the baked mesh or resolved tuning.

use crate::trace;
use custodian_model::{
    Action, Files, Findings, Level, Loaded, OpeningKind, Param, Param::*, Point, Problem, Problems,
    PropKind, Scenario, Source, Tuning,
};
use custodian_sim::{Stage, point};
use custodian_space::Access;

/// Reads a level or scenario and checks all that can be checked without running it.
pub fn open(source: Source, files: &dyn Files) -> Result<Loaded, Problems> {
    let name = source.name.clone();
    let mut loaded = custodian_model::load(source, files)?;
    let (scenario, level) = (&loaded.setup.scenario, &loaded.setup.level);
    let radius = Tuning::resolve(None, &[&scenario.tuning])[BodyRadius];
    let stage = Stage::bake(level.clone(), radius).map_err(|error| Problem::whole(&name, error))?;
    let (in_level, mut in_scenario) = (level_warnings(&stage, scenario), Findings::default());
    check_script(scenario, &stage, &mut in_scenario);
    for (param, message) in tuning_warnings(level, scenario) {
        in_scenario.warn(format!("tuning/{}", param.key()), message);
    }
    for (i, expectation) in scenario.expect.iter().enumerate() {
        for (path, pattern) in expectation.patterns() {
            trace::check_pattern(&format!("expect/{i}/{path}"), pattern, level, &mut in_scenario);
        }
    }
    loaded.report(in_level, in_scenario)?;
    Ok(loaded)
}

/// What will not play as meant in a valid level, under the scenario's tuning.
pub fn level_warnings(stage: &Stage, _scenario: &Scenario) -> Findings {
    let mut found = Findings::default();
    check_openings(stage, &mut found);
    check_places(stage, &mut found);
    check_markers(stage, &mut found);
    check_fittings(stage, &mut found);
    found
}

/// Timers that leave a stalking machine no window in which to relocate, and the slider at fault.
pub fn tuning_warnings(level: &Level, scenario: &Scenario) -> Vec<(Param, String)> {
    let mut warnings = Vec::new();
    for machine in level.machines.iter().filter(|_| !level.markers.is_empty()) {
        let adjustment = scenario.machines.get(&machine.id).cloned().unwrap_or_default();
        let tuning = adjustment.resolve(machine, adjustment.nature(machine), &scenario.tuning);
        let window = tuning.exact(EvidenceSightLife) * (1.0 - tuning.exact(StalkMinConfidence));
        for wait in [RelocationUnseenTime, RelocationSightAbsent] {
            if tuning.on(StalkAllowed) && tuning.exact(wait) >= window {
                let (who, key, needed) = (machine.label(), wait.key(), tuning.exact(wait));
                let cause = format!(
                    "she stalks for {window:.1} s after a sighting, but `{key}` needs {needed} s"
                );
                let cure = "lower it, or raise `evidence.sight_life`";
                warnings.push((
                    wait,
                    format!("{who} has no window in which to relocate: {cause}; {cure}"),
                ));
            }
        }
    }
    warnings
}

fn check_script(scenario: &Scenario, stage: &Stage, found: &mut Findings) {
    for (i, step) in scenario.script.iter().enumerate() {
        let (key, at) = match step.action {
            Action::Place { to, .. } | Action::Walk { to, .. } | Action::Order { to, .. } => {
                ("to", to)
            }
            Action::Noise { at, .. }
            | Action::Report { at, .. }
            | Action::Formation { at, .. }
            | Action::Call { at, .. } => ("at", at),
            _ => continue,
        };
        if stage.space().room_at(point(at)).is_none() {
            found.warn(format!("script/{i}/{key}"), format!("{at:?} is outside every room"));
        }
    }
}

fn check_openings(stage: &Stage, found: &mut Findings) {
    let body = 2.0 * stage.space().radius();
    for (i, opening) in stage.level.openings.iter().enumerate() {
        let (path, id) = (format!("openings/{i}"), &opening.id);
        let width = point(opening.from).distance(point(opening.to));
        if !stage.space().opening_on_wall(i) {
            found.warn(path, format!("`{id}` lies on no wall"));
        } else if opening.kind != OpeningKind::Window && width <= body + 0.03 {
            found.warn(
                path,
                format!("`{id}` is {width:.2} m wide, too narrow for a body of {body:.2} m"),
            );
        }
    }
}

fn check_places(stage: &Stage, found: &mut Findings) {
    let (level, space) = (&stage.level, stage.space());
    let off_mesh = |at: Point| space.nearest(point(at), space.radius()).is_none();
    let bodies = level
        .machines
        .iter()
        .enumerate()
        .map(|(i, m)| (format!("machines/{i}/at"), format!("`{}`", m.id), m.at));
    for (path, who, at) in
        bodies.chain([("player/at".into(), "the player".into(), level.player.at)])
    {
        if space.room_at(point(at)).is_none() {
            found
                .warn(path, format!("{who} starts at {at:?}, outside every room, and cannot move"));
        } else if off_mesh(at) {
            found.warn(path, format!("{who} starts at {at:?}, where a body does not fit"));
        }
    }
    for (i, route) in level.routes.iter().enumerate() {
        for (j, at) in route.points.iter().enumerate().filter(|(_, at)| off_mesh(**at)) {
            found.warn(
                format!("routes/{i}/points/{j}"),
                format!("{at:?} on `{}` is off the walkable mesh", route.id),
            );
        }
    }
}

fn check_markers(stage: &Stage, found: &mut Findings) {
    let (level, floor) = (&stage.level, &stage.floor);
    let access = Access { doors: &floor.doors, loaded: &vec![true; level.rooms.len()] };
    let mut unreached: Vec<usize> =
        (0..level.markers.len()).filter(|i| floor.marker_on_mesh(*i)).collect();
    for machine in &level.machines {
        if !unreached.is_empty() {
            let distances = floor.space.distances(point(machine.at), access);
            unreached.retain(|i| distances.to(&floor.space, floor.markers[*i].at).is_none());
        }
    }
    for (i, marker) in level.markers.iter().enumerate() {
        if !floor.marker_on_mesh(i) {
            found.warn(
                format!("markers/{i}/at"),
                format!("`{}` is off the walkable mesh", marker.id),
            );
        } else if !level.machines.is_empty() && unreached.binary_search(&i).is_ok() {
            found.warn(format!("markers/{i}/at"), format!("no machine can reach `{}`", marker.id));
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
    for (i, station) in level.stations.iter().enumerate() {
        require(
            "stations",
            i,
            &station.id,
            fittings.stations[i].at,
            radius,
            "is off the walkable mesh",
        );
    }
    for (i, wake) in level.wake_points.iter().enumerate() {
        require("wake_points", i, &wake.id, point(wake.at), radius, "is off the walkable mesh");
    }
    for (i, locker) in level.lockers.iter().enumerate() {
        require(
            "lockers",
            i,
            &locker.id,
            fittings.lockers[i].at,
            0.0,
            "has no room before its door; check its facing",
        );
    }
    for (i, item) in level.items.iter().enumerate() {
        require("items", i, &item.id, fittings.items[i], reach, "is out of reach of the floor");
    }
    for (i, prop) in
        level.props.iter().enumerate().filter(|(_, prop)| prop.kind != PropKind::Tannoy)
    {
        require("props", i, &prop.id, point(prop.at), reach, "is out of reach of the floor");
    }
    for (i, exit) in level.exits.iter().enumerate() {
        require("exits", i, &exit.id, fittings.exits[i], reach, "is out of reach of the floor");
    }
}
