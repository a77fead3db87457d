//! What the player has been told to do, and has done. No machine hears of it.

use super::{Event, EventId, EventKind, State};
use custodian_model::{ItemId, Level, ObjectiveId, Pattern, named, pattern};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// What these events do stays done, so they count even for an objective that has yet to be shown.
const LASTING: [&str; 4] = ["stole", "used", "key_used", "beat"];

named! {
    ObjectiveState {
        /// It is on screen for the first time, or again because its item was dropped.
        Shown = "shown",
        Done = "done",
    }
}

/// How every objective of the level stands.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Objectives(Vec<Progress>);

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct Progress {
    is_shown: bool,
    is_done: bool,
    /// The item that was taken to do it.
    item: Option<ItemId>,
}

impl Objectives {
    pub(super) fn new(level: &Level) -> Self {
        let first =
            |after: &Option<String>| Progress { is_shown: after.is_none(), ..Progress::default() };
        Self(level.objectives.iter().map(|objective| first(&objective.after)).collect())
    }

    /// Those that have been shown, whether or not they are done.
    pub fn shown(&self) -> impl Iterator<Item = ObjectiveId> {
        ObjectiveId::all(self.0.len()).filter(|id| self.0[*id].is_shown)
    }

    pub fn is_done(&self, id: ObjectiveId) -> bool {
        self.0[id].is_done
    }

    /// The patterns of those that are on screen and not done.
    pub(super) fn awaited<'a>(&'a self, level: &'a Level) -> impl Iterator<Item = &'a Pattern> {
        self.shown().filter(|id| !self.is_done(*id)).map(|id| &level.objectives[id].until)
    }
}

impl State {
    /// Shows those whose beat has fired.
    pub(super) fn show_objectives(&mut self) {
        let level = self.stage.level.clone();
        for (id, objective) in ObjectiveId::enumerate(&level.objectives) {
            let progress = &mut self.objectives.0[id];
            let after = objective.after.as_deref().filter(|_| !progress.is_shown);
            let Some(firing) = after.and_then(|it| self.beats.first_firing(level.beat_id(it)?))
            else {
                continue;
            };
            progress.is_shown = true;
            if !progress.is_done {
                self.record_objective(id, ObjectiveState::Shown, Some(firing));
            }
        }
    }

    /// `line` is the trace's line for the event, or else a frame.
    pub(super) fn try_objectives(&mut self, line: &Value, event: Option<&Event>) {
        for id in ObjectiveId::all(self.objectives.0.len()) {
            let until = &self.stage.level.objectives[id].until;
            let progress = &mut self.objectives.0[id];
            match event.map(|event| &event.kind) {
                Some(EventKind::Dropped { item }) if progress.item == Some(*item) => {
                    *progress = Progress { is_shown: progress.is_shown, ..Progress::default() };
                    if progress.is_shown {
                        self.record_objective(id, ObjectiveState::Shown, event.map(|it| it.id));
                    }
                }
                _ if progress.is_done || !pattern::matches(line, until) => {}
                _ if !progress.is_shown && !LASTING.contains(&pattern::event_of(until)) => {}
                kind => {
                    progress.is_done = true;
                    if let Some(EventKind::Stole { item }) = kind {
                        progress.item = Some(*item);
                    }
                    self.record_objective(id, ObjectiveState::Done, event.map(|it| it.id));
                }
            }
        }
    }

    fn record_objective(
        &mut self,
        objective: ObjectiveId,
        state: ObjectiveState,
        cause: Option<EventId>,
    ) {
        self.record(None, cause, EventKind::Objective { objective, state });
    }
}
