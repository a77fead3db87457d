//! Edits and undo, and how the run follows them.

use super::visiting::SharedEdit;
use super::{Mode, Studio};
use crate::branches::Cause;
use crate::history::History;
use crate::references::OrphanCount;
use crate::{Content, Edit, LineEdit, News, Part, TuningEdit};
use custodian_model::Dialogue;
use custodian_play::Layers;

/// Whose values the sliders set, and whose steps are undone.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Target {
    Document,
    WhatIf,
    Probe,
}

#[derive(Debug, Clone, Copy)]
enum Way {
    Back,
    On,
}

impl Way {
    fn go<T: Clone + PartialEq>(self, history: &mut History<T>) -> bool {
        match self {
            Self::Back => history.undo(),
            Self::On => history.redo(),
        }
    }
}

impl Studio {
    /// One step to undo. If it is refused, nothing changes.
    pub fn edit(&mut self, edit: Edit) -> Result<(), String> {
        self.end_step();
        self.drag(edit)?;
        self.end_step();
        Ok(())
    }

    /// Part of a step that goes on until [`Studio::end_step`], as a drag or typing does.
    pub fn drag(&mut self, edit: Edit) -> Result<(), String> {
        // Another tab's change could end the probe, and its slider would then land in the document.
        if !(self.is_probing() && matches!(edit, Edit::Tuning(_))) {
            self.take_other_tabs_changes();
        }
        match edit {
            Edit::Tuning(edit) => self.tune(edit, self.mode == Mode::Play),
            Edit::Player(driver) if self.session().side().is_some() => {
                self.hand_to(driver);
                Ok(())
            }
            Edit::Player(driver) => {
                self.change(self.top(), edit)?;
                self.hand_to(driver);
                Ok(())
            }
            Edit::Line(edit) => self.edit_line(edit),
            Edit::Level(..) | Edit::Map(_) | Edit::Picture(_) | Edit::RemovePicture(_) => {
                self.build(edit)
            }
            // A note may be typed for minutes on end, so it is saved before its step is over.
            Edit::Note(_) if self.top() == 0 => self.change(0, edit).map(|()| self.save()),
            Edit::Note(_) | Edit::Lines(_) | Edit::Seed(_) | Edit::Bot(_) => {
                self.change(self.top(), edit)
            }
        }
    }

    /// Closes the step that is open, and saves.
    pub fn end_step(&mut self) {
        if let Some(history) = self.probe.as_mut().and_then(|probe| probe.moved.as_mut()) {
            history.end_step();
        }
        if let Some(history) = &mut self.shown_mut().run.what_if {
            history.end_step();
        }
        for index in 0..self.opened.len() {
            if self.opened[index].document.history.end_step() {
                self.revision += 1;
                if index == 0 {
                    self.save();
                }
            }
        }
    }

    /// Says what it changed, or `None` if there was nothing to undo. It never cuts a run.
    pub fn undo(&mut self) -> Option<Part> {
        self.travel(Way::Back)
    }

    /// As [`Studio::undo`].
    pub fn redo(&mut self) -> Option<Part> {
        self.travel(Way::On)
    }

    /// What the sliders show.
    pub fn layers(&self) -> Layers {
        match self.probed_layers() {
            Some(layers) => layers.clone(),
            None if self.mode == Mode::Play || self.target() == Target::WhatIf => {
                self.session().layers()
            }
            None => self.content().layers(),
        }
    }

    pub(super) fn target(&self) -> Target {
        if self.probe.is_some() {
            Target::Probe
        } else if self.session().side().is_some() && self.mode != Mode::Edit {
            Target::WhatIf
        } else {
            Target::Document
        }
    }

    /// As `target`, but a probe has nothing of its own to undo until one of its sliders is moved.
    pub(super) fn undo_target(&self) -> Target {
        match self.target() {
            Target::Probe if self.probed_layers().is_some() => Target::Probe,
            Target::Probe if self.session().side().is_some() => Target::WhatIf,
            Target::Probe => Target::Document,
            other => other,
        }
    }

    /// With `may_branch`, values that differ from those of a rewound moment take effect there.
    /// Otherwise they take effect where the run ends.
    pub(super) fn tune(&mut self, edit: TuningEdit, may_branch: bool) -> Result<(), String> {
        let target = self.target();
        if target == Target::Document {
            self.change(self.top(), Edit::Tuning(edit))?;
            if may_branch {
                let layers = self.content().layers();
                self.change_run(|session| session.tune(layers))?;
            }
            return Ok(());
        }
        let old = self.layers();
        let new = edit.applied_to(old.clone(), self.content().level())?;
        let history = match &mut self.probe {
            Some(probe) => &mut probe.moved,
            None => {
                self.change_run(|session| session.tune(new.clone()))?;
                &mut self.shown_mut().run.what_if
            }
        };
        history.get_or_insert_with(|| History::new(old)).set(new);
        Ok(())
    }

    /// A line is the designer's own work wherever it is written, so it goes to their document too.
    fn edit_line(&mut self, edit: LineEdit) -> Result<(), String> {
        let [on_show, own] = self.lines_on_show_and_own();
        let for_own = edit.for_own_lines(&on_show, &own).filter(|_| self.top() > 0);
        self.change(self.top(), Edit::Line(edit))?;
        let Some(edit) = for_own else { return Ok(()) };
        self.change(0, Edit::Line(edit))?;
        let [now_on_show, now_own] = self.lines_on_show_and_own();
        let shared = SharedEdit { in_visit: [on_show, now_on_show], in_own: [own, now_own] };
        if let Some(visit) = &mut self.shown_mut().visit {
            visit.shared_edits.push(shared);
        }
        Ok(())
    }

    /// When such an edit is undone or redone in the visit, so it is in the designer's document.
    fn share_line_step(&mut self, before: &Dialogue) {
        let [on_show, own] = self.lines_on_show_and_own();
        let Some(visit) = &self.shown().visit else { return };
        let outcome = |edit: &SharedEdit| {
            let from = edit.in_visit.iter().position(|lines| lines == before)?;
            let to = 1 - from;
            let is_this_step = edit.in_visit[to] == on_show && edit.in_own[from] == own;
            is_this_step.then(|| edit.in_own[to].clone())
        };
        if let Some(lines) = visit.shared_edits.iter().rev().find_map(outcome) {
            self.change(0, Edit::Lines(lines)).expect("lines as a whole are never refused");
            self.end_step();
        }
    }

    fn lines_on_show_and_own(&self) -> [Dialogue; 2] {
        [self.content(), self.own_content()].map(|content| content.scenario.dialogue.clone())
    }

    /// To build on a shipped level, or on a visit, is to start a level of one's own.
    fn build(&mut self, edit: Edit) -> Result<(), String> {
        let before = self.content().clone();
        self.change(self.top(), edit)?;
        if *self.content() != before && (self.top() > 0 || self.place.shipped.is_some()) {
            self.make_own();
        }
        Ok(())
    }

    /// The one way in which an edit reaches a document.
    pub(super) fn change(&mut self, index: usize, edit: Edit) -> Result<(), String> {
        let count = self.opened[index].document.apply(edit)?;
        if count != OrphanCount::default() {
            self.news.push(News::Dropped { count });
        }
        self.opened[index].touch();
        self.update_run(index);
        Ok(())
    }

    fn travel(&mut self, way: Way) -> Option<Part> {
        self.end_step();
        if self.undo_target() != Target::Probe {
            self.take_other_tabs_changes();
        }
        match self.undo_target() {
            Target::Probe => way.go(self.probe.as_mut()?.moved.as_mut()?).then_some(Part::Tuning),
            Target::WhatIf => {
                let history = self.shown_mut().run.what_if.as_mut()?;
                let layers = way.go(history).then(|| history.now().clone())?;
                self.change_run(|session| session.tune(layers)).ok()?;
                Some(Part::Tuning)
            }
            Target::Document => {
                let before = self.content().clone();
                if !way.go(&mut self.shown_mut().document.history) {
                    return None;
                }
                self.revision += 1;
                if self.top() == 0 {
                    self.save();
                }
                self.share_line_step(&before.scenario.dialogue);
                self.update_run_and_player(self.top(), &before);
                Some(before.difference(self.content()))
            }
        }
    }

    /// Brings a run into line with a document that has been given other content as a whole.
    pub(super) fn update_run_and_player(&mut self, index: usize, before: &Content) {
        self.update_run(index);
        let opened = &mut self.opened[index];
        let player = opened.document.content().player();
        if player != before.player() {
            opened.run.session.hand_over_at_end(player);
        }
    }

    /// A run ends with its document's tuning, and has its lines and its saved bots. For another level,
    /// seed or script, or other sliders for a bot that has played, it starts again.
    pub(super) fn update_run(&mut self, index: usize) {
        let updated = if !self.opened[index].is_outdated() {
            let opened = &mut self.opened[index];
            let content = opened.document.content();
            opened.run.session.set_saved_bots(&content.scenario);
            opened.run.session.tune_at_end(content.layers());
            let lines = content.scenario.dialogue.clone();
            opened.run.session.set_dialogue(lines).map_err(|problem| problem.message)
        } else if self.mode == Mode::Edit {
            Ok(())
        } else {
            self.start_again(index, Cause::Edited)
        };
        if let Err(cause) = updated {
            self.mode = Mode::Edit;
            self.news.push(News::Unplayable { cause });
        }
    }
}
