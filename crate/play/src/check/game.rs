//! A level that cannot be finished, beats that can never fire, and keys and switches that do nothing.

use super::progress::Progress;
use custodian_model::{Action, DoorState, Findings, Level, OpeningId, PropKind, Scenario};
use custodian_runtime::inspect::{Stage, point};
use custodian_space::Access;
use glam::Vec2;

pub fn check(stage: &Stage, scenario: &Scenario, found: &mut Findings) {
    let level = &stage.level;
    check_fittings(level, found);
    if level.exits.is_empty() && level.beats.is_empty() && level.objectives.is_empty() {
        return;
    }
    let progress = Progress::new(stage, scenario);
    check_finish(stage, &progress, found);
    for (i, beat) in level.beats.iter().enumerate() {
        if let Some(why) = progress.why_never(beat.after.as_deref(), &beat.when) {
            let cure = "change what it waits for, or make that possible";
            let name = beat.name.as_ref().map(|name| format!(" ({name})")).unwrap_or_default();
            let problem = format!("`{}`{name} can never fire: {why}", beat.id);
            found.warn(format!("beats/{i}"), format!("{problem}; {cure}"));
        }
        for (j, action) in beat.then.iter().enumerate() {
            super::check_action(&format!("beats/{i}/then/{j}"), action, scenario, stage, found);
            if let Action::Stage { who, .. } = action
                && progress.beats[i]
                && !progress.could_be_awake(who)
            {
                let problem = format!("`{}` always misses: nothing wakes `{who}`", beat.id);
                found.warn(format!("beats/{i}/then/{j}"), format!("{problem}; activate her first"));
            }
        }
    }
    for (i, objective) in level.objectives.iter().enumerate() {
        if let Some(why) = progress.why_never(objective.after.as_deref(), &objective.until) {
            let cure = "change what it waits for, or make that possible";
            found.warn(
                format!("objectives/{i}"),
                format!("`{}` ({}) can never be done: {why}; {cure}", objective.id, objective.text),
            );
        }
    }
}

fn check_fittings(level: &Level, found: &mut Findings) {
    for (i, door) in level.openings.iter().enumerate().filter(|(_, it)| it.key.is_some()) {
        let locks_it = |action: &Action| matches!(action, Action::Door { id, state: DoorState::Locked } if *id == door.id);
        let is_ever_locked = door.state == DoorState::Locked
            || level.beats.iter().flat_map(|it| &it.then).any(locks_it);
        if !is_ever_locked {
            let problem = format!("`{}` has a key, but is never locked", door.id);
            found.warn(
                format!("openings/{i}/key"),
                format!("{problem}; set its `state` to `locked`"),
            );
        }
    }
    for (i, prop) in level.props.iter().enumerate() {
        if prop.kind == PropKind::Switch && prop.lights.is_empty() {
            let problem = format!("the switch `{}` works no lights", prop.id);
            found.warn(format!("props/{i}"), format!("{problem}; name its rooms in `lights`"));
        }
    }
}

/// The player needs every item, and then any exit.
fn check_finish(stage: &Stage, progress: &Progress, found: &mut Findings) {
    let level = &stage.level;
    let fittings = &stage.floor.fittings;
    let mut warn = |path: String, id: &str, at: Vec2| {
        if let Some(why) = what_bars(at, id, stage, progress) {
            found.warn(path, format!("the level cannot be finished: `{id}` {why}"));
        }
    };
    for (i, item) in level.items.iter().enumerate() {
        if !progress.items[i] && !level.exits.is_empty() {
            warn(format!("items/{i}"), &item.id, fittings.items[i]);
        }
    }
    if !fittings.exits.iter().any(|exit| progress.can_reach(*exit)) {
        for (i, exit) in level.exits.iter().enumerate() {
            warn(format!("exits/{i}"), &exit.id, fittings.exits[i]);
        }
    }
}

/// `None` if no door or closure is to blame. Then the place is sealed off or out of reach, which
/// has a warning of its own.
fn what_bars(at: Vec2, id: &str, stage: &Stage, progress: &Progress) -> Option<String> {
    let level = &stage.level;
    let start = point(level.player.at);
    let way = |access: Access| {
        let mut routes =
            progress.stands_for(at).filter_map(|to| stage.space().route(start, to, access).ok());
        routes.find(|route| route.complete)
    };
    let unlocked = Access::through(&[]);
    let Some(route) = way(Access { closed: progress.access().closed, ..unlocked }) else {
        return way(unlocked)
            .map(|_| "is where the player may not go; move it, or change `closed_to`".into());
    };
    let crossed = route.crossings.iter().map(|crossing| OpeningId::new(crossing.opening));
    let mut locked =
        crossed.filter(|door| progress.doors[*door] == custodian_space::DoorState::Locked);
    let door = &level.openings[locked.next()?];
    Some(match &door.key {
        Some(key) if key == id => {
            format!("is behind `{}`, which it is the key to; move it to this side", door.id)
        }
        Some(key) => {
            format!("is behind `{}`, whose key `{key}` cannot be reached; move the key", door.id)
        }
        None => format!(
            "is behind `{}`, which nothing unlocks; give it a key, or a beat that can fire",
            door.id
        ),
    })
}
