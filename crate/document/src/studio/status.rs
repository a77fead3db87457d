//! What the page shows of the document, and of what is being looked at in its place.

use super::editing::Target;
use super::{Mode, Studio, VisitKind};
use crate::history::History;
use crate::{BranchRow, Entry, Part, Picture, Place, StoreFault};
use custodian_play::Layers;
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "DocumentStatus")]
pub struct Status {
    /// Changes when another document comes on show.
    pub serial: u32,
    /// Changes when the content on show has.
    pub revision: u32,
    /// Of the content on show, as are the note and the pictures.
    pub title: String,
    pub note: String,
    pub pictures: Vec<Picture>,
    /// Of the designer's own document.
    pub own_serial: u32,
    pub place: Place,
    pub saving: Saving,
    /// Names this tab's save for the shipped levels.
    pub shipped_id: String,
    pub mode: Mode,
    /// The last is on show.
    pub visits: Vec<VisitRow>,
    /// What an undo and a redo would change.
    pub undo: Option<Part>,
    pub redo: Option<Part>,
    pub branches: Vec<BranchRow>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct VisitRow {
    pub serial: u32,
    pub kind: VisitKind,
    /// The title of what lies beneath it.
    pub back_to: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Saving {
    /// Nothing has been changed, so there is nothing to save.
    Untouched,
    Saved,
    /// Another tab has saved a later level.
    Overtaken,
    #[serde(untagged)]
    Refused(StoreFault),
}

/// A way of looking at the run, in which the page does not show the document as it stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "RunView")]
pub enum View {
    Rewound,
    WhatIf,
    Probe,
}

impl Studio {
    pub fn status(&self) -> Status {
        let content = self.content();
        let visits = self.opened.windows(2).filter_map(|pair| {
            Some(VisitRow {
                serial: pair[1].serial,
                kind: pair[1].visit.as_ref()?.kind,
                back_to: pair[0].document.content().title().into(),
            })
        });
        let [undo, redo] = self.next_steps();
        Status {
            serial: self.shown().serial,
            revision: self.revision,
            title: content.title().into(),
            note: content.scenario.note.clone(),
            pictures: content.pictures.clone(),
            own_serial: self.opened[0].serial,
            place: self.place.clone(),
            saving: self.saving(),
            shipped_id: self.shipped_id.clone(),
            mode: self.mode,
            visits: visits.collect(),
            undo,
            redo,
            branches: self.branches.rows(),
        }
    }

    /// Saved levels and those in the bin, the latest first.
    pub fn entries(&self) -> Vec<Entry> {
        self.library.entries()
    }

    /// The innermost, if there is any.
    pub fn view(&self) -> Option<View> {
        let is_rewound = self.session().tick() < self.session().length();
        match self.target() {
            Target::Probe => Some(View::Probe),
            Target::WhatIf => Some(View::WhatIf),
            Target::Document => (is_rewound && self.mode == Mode::Play).then_some(View::Rewound),
        }
    }

    /// Whether using the values of that view would change anything.
    pub fn view_has_other_values(&self) -> bool {
        match &self.probe {
            Some(probe) => self.probed_layers().is_some_and(|layers| *layers != probe.start),
            None => self.layers() != self.content().layers(),
        }
    }

    fn saving(&self) -> Saving {
        match self.library.fault() {
            Some(fault) => Saving::Refused(fault),
            None if self.overtaken => Saving::Overtaken,
            None if self.library.has(&self.place.id) => Saving::Saved,
            None => Saving::Untouched,
        }
    }

    /// What an undo and a redo would change.
    fn next_steps(&self) -> [Option<Part>; 2] {
        let sliders: Option<&History<Layers>> = match self.undo_target() {
            Target::Probe => self.probe.as_ref().and_then(|probe| probe.moved.as_ref()),
            Target::WhatIf => self.shown().run.what_if.as_ref(),
            Target::Document => {
                let history = &self.shown().document.history;
                let steps = [history.previous(), history.next()];
                return steps.map(|step| Some(step?.difference(history.now())));
            }
        };
        let steps = [sliders.and_then(History::previous), sliders.and_then(History::next)];
        steps.map(|step| step.and(Some(Part::Tuning)))
    }
}
