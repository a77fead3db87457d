//! Checks that need the baked mesh or resolved tuning.

mod closed;
mod connectors;
mod duplicates;
mod game;
mod placement;
mod progress;
mod reach;
mod relocation;
mod void;
mod waking;

use custodian_model::{
    Action, BotKind, Files, Findings, Level, Loaded, Param, Param::*, Point, Problem, Problems,
    Scenario, Source, suggest,
};
use custodian_runtime::inspect::{Stage, point};
use custodian_sandbox::World;
use glam::Vec2;
use reach::Reachability;

/// Reads a level or scenario and checks all that can be checked without running it.
pub fn open(source: Source, files: &dyn Files) -> Result<Loaded, Problems> {
    let name = source.name.clone();
    let mut loaded = custodian_model::load(source, files)?;
    let scenario = &loaded.setup.scenario;
    let level = &loaded.setup.level;
    let stage = Stage::bake(level.clone(), scenario.body_radius())
        .map_err(|error| Problem::whole(&name, error))?;
    let in_level = level_warnings(&stage, scenario);
    let mut in_scenario = Findings::default();
    check_script(scenario, &stage, &mut in_scenario);
    if scenario.bot == Some(BotKind::Follower) && level.player.route.is_none() {
        let cure = "name one in the level's `player.route`";
        in_scenario.warn("bot", format!("the follower has no route, so it explores; {cure}"));
    }
    for (param, message) in tuning_warnings(level, scenario) {
        in_scenario.warn(format!("tuning/{}", param.key()), message);
    }
    loaded.report(in_level, in_scenario)?;
    Ok(loaded)
}

/// What will not play as meant in a valid level, under the scenario's tuning.
/// Each path starts with the item to select, such as `rooms/3`.
pub fn level_warnings(stage: &Stage, scenario: &Scenario) -> Findings {
    let world = World::on(stage.clone(), scenario);
    let reach = Reachability::new(stage, scenario);
    let mut found = Findings::default();
    duplicates::check(&stage.level, &mut found);
    void::check(stage, &mut found);
    connectors::check(stage, &mut found);
    placement::check(stage, &mut found);
    reach.check(&mut found);
    closed::check(stage, &mut found);
    game::check(stage, scenario, &mut found);
    waking::check(&world, scenario, &mut found);
    relocation::check(&world, &reach, &mut found);
    found
}

/// Timers that leave a stalking machine no window in which to relocate, and the slider at fault.
pub fn tuning_warnings(level: &Level, scenario: &Scenario) -> Vec<(Param, String)> {
    let mut warnings = Vec::new();
    if level.markers.is_empty() {
        return warnings;
    }
    for machine in &level.machines {
        let adjustment = scenario.adjustment(machine);
        let tuning = adjustment.resolve(machine, adjustment.nature(machine), &scenario.tuning);
        let window = tuning.exact(EvidenceSightLife) * (1.0 - tuning.exact(StalkMinConfidence));
        for wait in [RelocationUnseenTime, RelocationSightAbsent] {
            if tuning.on(StalkAllowed) && tuning.exact(wait) >= window {
                let who = machine.label();
                let key = wait.key();
                let needed = tuning.exact(wait);
                let cause = format!(
                    "she stalks for {window:.1} s after a sighting, but `{key}` needs {needed} s"
                );
                let cure = "lower it, or raise `evidence.sight_life`";
                let message = format!("{who} has no window in which to relocate: {cause}; {cure}");
                warnings.push((wait, message));
            }
        }
    }
    warnings
}

/// A polygon of a level file, in the numbers that geometry uses.
fn outline(polygon: &[Point]) -> Vec<Vec2> {
    polygon.iter().copied().map(point).collect()
}

fn check_script(scenario: &Scenario, stage: &Stage, found: &mut Findings) {
    for (i, step) in scenario.script.iter().enumerate() {
        check_action(&format!("script/{i}"), &step.action, scenario, stage, found);
    }
}

/// An action of the script, or of a beat.
fn check_action(
    path: &str,
    action: &Action,
    scenario: &Scenario,
    stage: &Stage,
    found: &mut Findings,
) {
    let key = match action {
        Action::Place { .. } | Action::Walk { .. } | Action::Order { .. } => "to",
        Action::Say { line, .. } => return check_line(path, line, scenario, found),
        _ => "at",
    };
    if let Some((at, storey)) = action.place()
        && stage.space().room_at(stage.place(at, storey)).is_none()
    {
        found.warn(format!("{path}/{key}"), format!("{at:?} is outside every room"));
    }
}

fn check_line(path: &str, id: &str, scenario: &Scenario, found: &mut Findings) {
    let lines = scenario.dialogue.resolve();
    if lines.iter().all(|line| line.id != id) {
        let hint = suggest(id, lines.iter().map(|line| line.id.as_str()));
        let problem = format!("there is no line `{id}`, so nothing will be said{hint}");
        found.warn(format!("{path}/line"), problem);
    }
}
