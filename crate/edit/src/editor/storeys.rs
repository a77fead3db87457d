//! The storey that is shown, and the commands of the storey list.

use super::{Editor, Reply};
use crate::draft::Keys;
use crate::drawn::{Drawn, draw_shown};
use crate::piece::{Figure, List};
use crate::properties::{self, Field};
use crate::stack::{Rank, Stack};
use crate::storeys::{self, Contents};
use crate::{Key, Tool, fields, game};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

/// The storey list.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "EditStoreys")]
pub struct Storeys {
    /// From the lowest up, which is how commands, marks and warnings number them.
    /// A level that lists no storey has no row.
    pub rows: Vec<StoreyRow>,
    /// The form of the one that is shown.
    pub fields: Vec<Field>,
    /// What would go with that one, in words.
    pub holds: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "EditStoreyRow")]
pub struct StoreyRow {
    pub id: String,
    pub label: String,
    pub elevation: f64,
    /// It is where all is that names no storey.
    pub is_first: bool,
}

impl Editor {
    pub fn storeys(&self) -> Storeys {
        let stack = self.draft.stack();
        let mut rows = Vec::new();
        for storey in stack.top_down().rev() {
            rows.push(StoreyRow {
                id: storey.id().into(),
                label: storey.label().into(),
                elevation: storey.elevation(),
                is_first: rows.len() == stack.rank(None),
            });
        }
        let mut fields = Vec::new();
        if let Some(shown) = stack.get(stack.shown) {
            for key in fields::of(Some(List::Storeys)) {
                fields.push(properties::field(&self.draft, key, &[shown.fields.get(key.name)]));
            }
        }
        Storeys { rows, fields, holds: Contents::of_shown(&self.draft).words(&self.draft) }
    }

    /// The pieces of the storey that shows faintly under this one.
    pub fn ghost(&self) -> Vec<Drawn> {
        let stack = self.draft.stack();
        let Some(rank) = self.ghosted(&stack) else { return Vec::new() };
        let mut draft = self.draft.clone();
        draft.shown = stack.key(rank);
        draw_shown(&draft)
    }

    /// The storey of the far end of a connector that is being drawn or is selected, so that the end
    /// can be put on a floor. Otherwise the one below.
    pub(crate) fn ghosted(&self, stack: &Stack) -> Option<Rank> {
        let selected = self.draft.only(&self.selection).filter(|it| it.list == List::Connectors);
        let mut ends = Vec::new();
        if let Some(far_end) = self.leads_to(stack) {
            ends.extend(self.outline.iter().flat_map(|outline| &outline.ranks));
            ends.push(far_end);
        } else if let Some(connector) = selected {
            ends = stack.ranks(connector);
        }
        ends.into_iter().find(|rank| *rank != stack.shown).or(stack.shown.checked_sub(1))
    }

    /// Where a connector drawn with this tool leads. From the top storey, up is down.
    pub(crate) fn leads_to(&self, stack: &Stack) -> Option<Rank> {
        let rank = stack.beyond(stack.shown, self.climb);
        let rank = rank.or(stack.beyond(stack.shown, -self.climb)).unwrap_or(stack.shown);
        (self.tool.list().map(List::figure) == Some(Figure::Link)).then_some(rank)
    }

    pub(super) fn take_up(&mut self, tool: Tool) {
        if tool != self.tool {
            self.climb = if tool == Tool::Vent { 0 } else { 1 };
        }
        self.tool = tool;
    }

    pub(super) fn lead_to(&mut self, rank: Rank) {
        let stack = self.draft.stack();
        self.climb = rank.min(stack.count() - 1) as isize - stack.shown as isize;
    }

    /// A pick, a route and a connector go on there, with the selection that they are for.
    pub(super) fn show_storey(&mut self, rank: Rank) {
        let stack = self.draft.stack();
        if rank == stack.shown || rank >= stack.count() {
            return;
        }
        self.draft.shown = stack.key(rank);
        self.drag = None;
        if !matches!(self.tool.list(), Some(List::Routes | List::Connectors)) {
            self.outline = None;
        }
        if self.picking.is_none() && self.outline.is_none() {
            self.selection = self.draft.in_view(&self.selection);
        }
    }

    /// A beat that marks nothing on this storey brings on show the lowest on which it does.
    pub(super) fn select(&mut self, keys: Vec<Key>) -> Reply {
        self.selection = self.draft.selectable(&keys.into_iter().collect());
        let Some(beat) = self.selected_beat() else { return Ok(None) };
        let stack = self.draft.stack();
        let has_a_mark = |rank: &Rank| {
            let there = Stack::new(self.draft.of(List::Storeys), stack.key(*rank));
            game::marks(&self.draft, &there, beat).iter().any(|mark| mark.elsewhere.is_none())
        };
        if let Some(rank) = [stack.shown].into_iter().chain(0..stack.count()).find(has_a_mark) {
            self.show_storey(rank);
        }
        Ok(None)
    }

    /// Shows the selection's storey if none of it is on this one, and lets go of what is elsewhere.
    pub(super) fn follow_selection(&mut self) {
        self.draft.turn_to(&self.selection);
        self.selection = self.draft.in_view(&self.selection);
    }

    pub(super) fn add_storey(&mut self, is_above: bool) -> Reply {
        let mut draft = self.draft.clone();
        storeys::add(&mut draft, is_above);
        self.keep((draft, Keys::new()), None)
    }

    pub(super) fn copy_storey(&mut self) -> Reply {
        let mut draft = self.draft.clone();
        let news = storeys::copy(&mut draft);
        self.keep((draft, Keys::new()), Some(news))
    }

    pub(super) fn move_storey(&mut self, is_upwards: bool) -> Reply {
        let mut draft = self.draft.clone();
        storeys::swap(&mut draft, is_upwards);
        self.keep((draft, self.selection.clone()), None)
    }

    pub(super) fn set_storey(&mut self, key: &str, value: Value) -> Reply {
        let mut draft = self.draft.clone();
        let stack = draft.stack();
        let is_field = fields::of(Some(List::Storeys)).iter().any(|it| it.name == key);
        let storey = stack.key(stack.shown).filter(|_| is_field);
        let storey = storey.ok_or_else(|| format!("the storey has no `{key}`"))?;
        properties::set(&mut draft, &[storey].into(), key, value)?;
        self.keep((draft, self.selection.clone()), None)
    }

    pub(super) fn remove_storey(&mut self) -> Reply {
        let mut draft = self.draft.clone();
        let stack = draft.stack();
        let Some(storey) = stack.get(stack.shown).filter(|_| stack.count() > 1) else {
            return Err("a level needs a storey".into());
        };
        let next = stack.shown.checked_sub(1).unwrap_or(1);
        if stack.shown == stack.rank(None) {
            storeys::pin(&mut draft);
        }
        let contents = Contents::of_shown(&draft);
        let mut news = format!("{} went, with {}.", storey.label(), contents.words(&draft));
        contents.remove_from(&mut draft);
        if let Some(moved) = self.rehouse_player(&mut draft) {
            news = format!("{news} {moved}");
        } else if stack.shows(draft.player()) {
            draft.change(draft.player().key, |player| stack.put_on(player, next));
            news = format!("{news} The player now starts on {}.", stack.label(next));
        }
        draft.remove(&[storey.key].into());
        draft.shown = stack.key(next);
        self.keep((draft, Keys::new()), Some(news))
    }
}
