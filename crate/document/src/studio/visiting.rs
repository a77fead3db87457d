//! Looking at something that is not the designer's own. Their document and its run wait beneath.

use super::{Opened, Studio};
use crate::branches::{Cause, read_link};
use crate::document::Document;
use crate::{Content, Edit, News, Values};
use custodian_model::{Dialogue, Setup, Side};
use custodian_play::Layers;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A visit lies over those of the kinds before its own, and takes the place of the rest. So the
/// Lab's run of a colleague's link leads back to that link.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum VisitKind {
    Link,
    Gallery,
    /// A run of another level, or of this one before it was edited.
    Branch,
    LabRun,
}

pub(super) struct Visit {
    pub kind: VisitKind,
    /// The tuning that it came with.
    start: Layers,
    /// The designer has changed it, or played it.
    pub touched: bool,
    /// Each edit of a line here that also went to the designer's own lines.
    pub shared_edits: Vec<SharedEdit>,
}

/// The lines before and after one edit.
pub(super) struct SharedEdit {
    pub in_visit: [Dialogue; 2],
    pub in_own: [Dialogue; 2],
}

impl Opened {
    pub(super) fn touch(&mut self) {
        if let Some(visit) = &mut self.visit {
            visit.touched = true;
        }
    }
}

impl Studio {
    /// What is being looked at in place of the document, if anything.
    pub fn visit_kind(&self) -> Option<VisitKind> {
        Some(self.shown().visit.as_ref()?.kind)
    }

    /// If no run can be made of it, nothing changes.
    pub fn visit(&mut self, kind: VisitKind, mut setup: Setup) -> Result<(), String> {
        // One that brings lines of its own needs them for its story.
        if kind == VisitKind::Gallery && setup.scenario.dialogue.is_empty() {
            self.give_own_lines(&mut setup);
        }
        let content = Content::of(&setup);
        let visit =
            Visit { kind, start: content.layers(), touched: false, shared_edits: Vec::new() };
        let opened = Opened { visit: Some(visit), ..self.start_document(content, setup)? };
        self.end_step();
        self.end_probe();
        self.leave_visits_from(kind);
        self.opened.push(opened);
        self.revision += 1;
        Ok(())
    }

    /// Goes back to what was on show before the visit.
    pub fn leave_visit(&mut self) {
        let Some(visit) = &self.shown().visit else { return };
        let start = visit.start.clone();
        self.end_step();
        self.end_probe();
        let values = self.content().offer(self.content().layers());
        self.drop_visit();
        // Only the sliders that the designer moved are theirs, and not all that the visit came with.
        if values.layers != start {
            let values = Values { since: Some(start), ..values };
            self.news.push(News::ValuesLeft { values, document: self.shown().serial });
        }
    }

    /// Goes back, and takes along the values that the sliders show, as one step to undo.
    /// False if they are no different.
    pub fn use_values_of_visit(&mut self) -> Result<bool, String> {
        if self.shown().visit.is_none() {
            return Ok(false);
        }
        let values = self.content().offer(self.layers());
        self.end_step();
        self.probe = None;
        self.drop_visit();
        // Or only B would get them.
        self.keep(Side::A)?;
        let before = self.content().layers();
        self.use_values(values)?;
        Ok(self.content().layers() != before)
    }

    /// Gives the visit on show the designer's lines, in place of those that it came with.
    pub fn use_own_lines(&mut self) -> Result<(), String> {
        self.edit(Edit::Lines(self.own_content().scenario.dialogue.clone()))
    }

    /// Shows a run from the list of branches. One of the document on show becomes its run again,
    /// and the run that it had takes a place in the list. Any other is a visit.
    pub fn return_to(&mut self, number: u32) -> Result<(), String> {
        let branch = self.branches.get(number).ok_or("that branch has gone")?;
        let setup = branch.setup()?;
        let fits = |index: &usize| {
            self.owner(*index) == branch.owner
                && self.opened[*index].document.content().is_played_by(&setup)
        };
        let Some(index) = (0..self.opened.len()).find(fits) else {
            return self.visit(VisitKind::Branch, setup);
        };
        let mut run = self.start_run(setup)?;
        run.from_list = true;
        self.branches.remove(number);
        while self.top() > index {
            self.leave_visit();
        }
        if self.session().length() > 0 {
            self.keep_run(index, Cause::Left);
        }
        self.replace_run(index, run);
        self.update_run(index);
        Ok(())
    }

    /// After a reload, goes back to a moment that this tab shared of the designer's own document.
    pub fn resume_moment(&mut self, link: &str) -> Result<(), String> {
        let setup = read_link(link)?;
        if !self.own_content().is_played_by(&setup) {
            self.keep_branch(0, &setup, Cause::Edited);
            self.news.push(News::MomentOutdated);
            return Ok(());
        }
        self.opened[0].viewpoint = setup.scenario.view.clone();
        let run = self.start_run(setup)?;
        self.replace_run(0, run);
        self.update_run(0);
        Ok(())
    }

    /// Leaves every visit of this kind, and of the kinds that lie over it.
    pub(super) fn leave_visits_from(&mut self, kind: VisitKind) {
        while self.shown().visit.as_ref().is_some_and(|visit| visit.kind >= kind) {
            self.leave_visit();
        }
    }

    /// For a level or a scenario that has no lines of its own.
    pub(super) fn give_own_lines(&self, setup: &mut Setup) {
        let mut content = Content::of(setup);
        content.set_lines(self.own_content().scenario.dialogue.clone());
        setup.scenario.dialogue = content.scenario.dialogue;
    }

    pub(super) fn start_document(
        &mut self,
        content: Content,
        setup: Setup,
    ) -> Result<Opened, String> {
        Ok(Opened {
            serial: self.next_serial(),
            document: Document::new(content),
            visit: None,
            viewpoint: setup.scenario.view.clone(),
            run: self.start_run(setup)?,
        })
    }

    /// Call it before a document is closed, to keep what only its run holds.
    pub(super) fn keep_run_on_closing(&mut self, index: usize) {
        match &self.opened[index].visit {
            Some(visit) if visit.touched => self.keep_run(index, Cause::Left),
            Some(_) => {}
            None => self.keep_run_if_played(index, Cause::Left),
        }
    }

    fn drop_visit(&mut self) {
        self.keep_run_on_closing(self.top());
        self.opened.pop();
        self.revision += 1;
        self.update_run(self.top());
    }
}
