//! A level being edited: the draft, the selection and the tool. Undo is the document's.

mod beats;
mod picking;
mod pointing;
mod removing;
mod scenario;
mod showing;
mod storeys;

pub use picking::Picking;
pub use scenario::starter;
pub use storeys::{StoreyRow, Storeys};

use crate::cut::Cut;
use crate::draft::{Draft, Keys};
use crate::duplicate::duplicate;
use crate::gesture::{self, Drag, Proposal};
use crate::outline::Outline;
use crate::snap::Snapper;
use crate::{Command, Field, Key, LastEdit, List, Pointer, Tool};
use crate::{clipboard, fittings, game, references, renames, suggest, transform};
use custodian_model::{Level, Scenario, Setup};
use custodian_runtime::inspect::Stage;
use std::cell::OnceCell;
use std::sync::Arc;

/// News for the designer, or why nothing was changed.
pub type Reply = Result<Option<String>, String>;

#[derive(Debug)]
pub struct Editor {
    pub(crate) draft: Draft,
    pub(crate) selection: Keys,
    /// The draft as a level. It is always valid.
    level: Arc<Level>,
    /// For its tuning, on which warnings and sight lines depend.
    pub(crate) scenario: Scenario,
    /// Baked when first asked for after each change.
    pub(crate) stage: OnceCell<Result<Stage, String>>,
    revision: u32,
    last_edit: LastEdit,
    cut: Option<Cut>,
    pub(crate) tool: Tool,
    /// How many storeys up a new connector leads.
    climb: isize,
    pub(crate) grid: f64,
    pub(crate) pointer: Pointer,
    /// The pointer is over the board.
    pub(crate) is_pointing: bool,
    pub(crate) drag: Option<Drag>,
    pub(crate) outline: Option<Outline>,
    /// What letting go, or clicking here, would make.
    pub(crate) proposal: Option<Proposal>,
    /// The field that the next click sets.
    pub(crate) picking: Option<Field>,
}

impl Editor {
    /// It shows the storey on which the player starts.
    pub fn new(setup: Setup) -> Self {
        let mut draft = Draft::new(&setup.level);
        draft.turn_to(&[draft.player().key].into());
        Self {
            draft,
            selection: Keys::new(),
            level: setup.level,
            scenario: setup.scenario,
            stage: OnceCell::new(),
            revision: 0,
            last_edit: LastEdit::default(),
            cut: None,
            tool: Tool::Select,
            climb: 1,
            grid: 0.5,
            pointer: Pointer::default(),
            is_pointing: false,
            drag: None,
            outline: None,
            proposal: None,
            picking: None,
        }
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    /// Goes up with every change to the level, by `show` too.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// What the edit that made this revision did. It is empty if no edit made it.
    pub fn last_edit(&self) -> &LastEdit {
        &self.last_edit
    }

    /// The selection as text for the clipboard, if it holds anything that can be copied.
    pub fn copy(&self) -> Option<String> {
        let pieces = clipboard::copies(&self.draft, &self.selection);
        (!pieces.is_empty()).then(|| clipboard::write(&pieces, &self.draft))
    }

    pub fn obey(&mut self, command: Command) -> Reply {
        self.proposal = None;
        let reply = self.carry_out(command);
        if self.picking.is_none() && self.outline.is_none() {
            self.follow_selection();
        }
        reply
    }

    fn carry_out(&mut self, command: Command) -> Reply {
        match command {
            Command::Press(pointer) | Command::DoubleClick(pointer) if self.picking.is_some() => {
                self.point(pointer);
            }
            Command::Release(pointer) if self.picking.is_some() => return self.pick(pointer),
            Command::Cancel | Command::Finish if self.picking.is_some() => self.picking = None,
            Command::Press(pointer) => self.press(pointer),
            Command::Point(pointer) => self.point(pointer),
            Command::Release(pointer) => return self.release(pointer),
            Command::DoubleClick(pointer) => return self.double_click(pointer),
            Command::Leave => self.is_pointing = false,
            Command::Finish => return self.finish(),
            Command::Cancel => self.cancel(),
            Command::Grid(metres) => {
                self.grid = if metres > 0.01 { metres.min(10.0) } else { 0.01 }
            }
            Command::ShowStorey(rank) => self.show_storey(rank),
            Command::LeadTo(rank) => self.lead_to(rank),
            Command::Delete if self.outline.is_some() => self.take_back_corner(),
            other => {
                self.drag = None;
                self.outline = None;
                self.picking = None;
                self.follow_selection();
                return self.act(other);
            }
        }
        Ok(None)
    }

    /// A command that is done at once, and ends any gesture.
    fn act(&mut self, command: Command) -> Reply {
        let (mut draft, mut selection) = (self.draft.clone(), self.selection.clone());
        let snapper = Snapper { pointer: Pointer::default(), ..self.snapper() };
        let (carried, mut news) = (|| gesture::carried(&self.selection, snapper), None);
        match command {
            Command::Use(tool) => self.take_up(tool),
            Command::Select(keys) => return self.select(keys),
            Command::SelectAll => selection = draft.pieces().map(|piece| piece.key).collect(),
            Command::SelectNext(later) => selection = self.neighbour(later).into_iter().collect(),
            Command::Delete => return self.delete(),
            Command::Cut => return self.cut(),
            Command::Paste(text) => return self.paste(&text),
            Command::Duplicate => {
                let (copies, news) = duplicate(&mut draft, &selection, self.grid.max(0.5));
                return self.keep((draft, copies), news);
            }
            Command::Nudge(by) => transform::shift(&mut draft, &carried(), by.into()),
            Command::Turn(degrees) => {
                transform::turn(
                    &mut draft,
                    &carried(),
                    gesture::pivot(&selection, snapper),
                    degrees,
                );
            }
            Command::Set(field, value) => return self.set(&field, value),
            Command::Pick(field) => return self.start_picking(&field),
            Command::AddBeat => return self.add(List::Beats),
            Command::AddObjective => return self.add(List::Objectives),
            Command::Reorder(later) => return self.reorder(later),
            Command::AddAction(kind) => return self.add_action(&kind),
            Command::RemoveAction(index) => return self.remove_action(index),
            Command::MoveAction(from, to) => return self.move_action(from, to),
            Command::AddStorey(is_above) => return self.add_storey(is_above),
            Command::CopyStorey => return self.copy_storey(),
            Command::MoveStorey(is_upwards) => return self.move_storey(is_upwards),
            Command::SetStorey(field, value) => return self.set_storey(&field, value),
            Command::RemoveStorey => return self.remove_storey(),
            Command::SuggestMarkers => {
                let added = suggest::furnish(&mut draft, self.stage()?);
                (selection, news, self.tool) = (added.keys, Some(added.summary), Tool::Select);
            }
            _ => {}
        }
        self.keep((draft, selection), news)
    }

    /// Makes a proposal the level, if it is valid and differs.
    /// Mentions of what it renames or deletes follow. Returns the news, with any of its own.
    fn keep(&mut self, (mut draft, selection): Proposal, news: Option<String>) -> Reply {
        let mut news = Vec::from_iter(news);
        if draft != self.draft {
            let renamed = renames::follow(&self.draft, &mut draft);
            news.extend(self.mend(&mut draft));
            crate::game::reword_objectives(self.scene(), &mut draft);
            let level = draft.level()?;
            if level != *self.level {
                self.draft = draft;
                self.set_level(level);
                self.last_edit.renamed = renamed;
            }
        }
        self.selection = self.draft.selectable(&selection);
        Ok((!news.is_empty()).then(|| news.join(" ")))
    }

    /// Takes out whatever names a thing that the draft lacks. Returns news of all that the designer
    /// might not see for themselves.
    fn mend(&self, draft: &mut Draft) -> Vec<String> {
        let before = &self.draft;
        let mut news = fittings::drop_unsuited(draft);
        for loss in game::drop_dangling(draft) {
            news.push(loss.news(self.scene(), draft));
        }
        for dropped in references::drop_dangling(draft) {
            news.extend(dropped.news(before, draft));
        }
        news.extend(references::news_of_freed(before, draft));
        news.extend(fittings::news_of_hidden_zones(before, draft));
        news.extend(game::news_of_spots_left(before, draft));
        news
    }

    fn set_level(&mut self, level: Level) {
        (self.level, self.stage) = (Arc::new(level), OnceCell::new());
        self.revision += 1;
        self.last_edit = LastEdit::default();
    }

    fn neighbour(&self, later: bool) -> Option<Key> {
        let keys: Vec<Key> = self.draft.pieces().map(|piece| piece.key).collect();
        let now = self.selection.first().and_then(|key| keys.iter().position(|it| it == key));
        let next = now.map_or(0, |now| now + if later { 1 } else { keys.len() - 1 });
        keys.get(next.checked_rem(keys.len())?).copied()
    }

    pub(crate) fn snapper(&self) -> Snapper<'_> {
        Snapper { draft: &self.draft, grid: self.grid, pointer: self.pointer }
    }
}
