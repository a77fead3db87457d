//! The events that make a level a game, and the signs that the most telling of them have.

use crate::History;
use crate::explain::why::beat_behind;
use custodian_model::{Action, ItemId, Level};
use custodian_runtime::inspect::{BeatOutcome, Event, EventKind, ObjectiveState};
use serde::Serialize;
use ts_rs::TS;

/// Least telling first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum GameSign {
    /// A light has come on.
    Lit,
    /// A light has gone out, or down.
    Dark,
    /// A key has been taken or used.
    Key,
    /// An objective is done.
    Objective,
    /// A beat has fired.
    Fired,
    /// A beat that waited on a machine has landed.
    Landed,
    /// A beat has missed.
    Missed,
    /// A life, or the run, is lost.
    Life,
}

pub fn is_of_the_game(event: &Event, run: &History) -> bool {
    let has_no_sign = matches!(
        event.kind,
        EventKind::Objective { .. } | EventKind::Dropped { .. } | EventKind::PropRefused { .. }
    );
    has_no_sign || of(event, run).is_some() || beat_behind(event, run.events()).is_some()
}

pub fn of(event: &Event, run: &History) -> Option<GameSign> {
    Some(match event.kind {
        EventKind::Beat { outcome: BeatOutcome::Fired, .. } => GameSign::Fired,
        EventKind::Beat { outcome: BeatOutcome::Landed, .. } => GameSign::Landed,
        EventKind::Beat { outcome: BeatOutcome::Missed, .. } => GameSign::Missed,
        EventKind::Objective { state: ObjectiveState::Done, .. } => GameSign::Objective,
        EventKind::LifeLost { .. } | EventKind::Lost => GameSign::Life,
        EventKind::KeyUsed { .. } => GameSign::Key,
        EventKind::Stole { item } if is_a_key(item, &run.world().stage.level) => GameSign::Key,
        EventKind::UsedProp { .. }
        | EventKind::SwitchedOn { .. }
        | EventKind::Script(Action::Light { .. }) => return of_its_light(event, run),
        _ => return None,
    })
}

fn is_a_key(item: ItemId, level: &Level) -> bool {
    let doors = level.openings.iter().map(|door| &door.key);
    let mut keys = doors.chain(level.props.iter().map(|prop| &prop.key));
    keys.any(|key| key.as_ref() == Some(&level.items[item].id))
}

/// By the first room that it changed.
fn of_its_light(cause: &Event, run: &History) -> Option<GameSign> {
    let later = run.events()[cause.id as usize..].iter();
    let of_this_tick = later.take_while(|event| event.tick == cause.tick);
    of_this_tick.filter(|event| event.cause.contains(&cause.id)).find_map(|event| {
        let EventKind::Light { room, level } = event.kind else { return None };
        let usual = run.world().stage.level.rooms[room].light as f32;
        Some(if level == 0.0 || level < usual { GameSign::Dark } else { GameSign::Lit })
    })
}
