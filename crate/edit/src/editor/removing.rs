//! Delete, cut and paste.

use super::{Editor, Reply};
use crate::belongings::with_belongings;
use crate::cut::Cut;
use crate::draft::{Draft, Keys};
use crate::panel::Panel;
use crate::piece::{List, Piece};
use crate::{ClipboardUse, clipboard, openings, transform};
use custodian_model::{ascending, counted};
use glam::DVec2;

/// How far from the middle of a room a place for the player is looked for, in metres.
const NEAR_THE_MIDDLE: f32 = 3.0;

impl Editor {
    pub(super) fn delete(&mut self) -> Reply {
        let (draft, news) = self.without_selection();
        self.keep((draft, self.selection.clone()), news)
    }

    pub(super) fn cut(&mut self) -> Reply {
        let Some(text) = self.copy() else { return Ok(None) };
        let (draft, news) = self.without_selection();
        let cut = Cut::new(text, &self.draft, &draft, self.pointer);
        let news = self.keep((draft, self.selection.clone()), news)?;
        self.cut = Some(cut);
        self.last_edit.clipboard = Some(ClipboardUse::Cut);
        Ok(news)
    }

    /// On the storey that is shown, under the pointer, by whole steps of the grid. What was cut comes back with all that named
    /// it, and to its old place unless the pointer asks for another.
    pub(super) fn paste(&mut self, text: &str) -> Reply {
        let mut draft = self.draft.clone();
        let cut = self.cut.as_ref().filter(|cut| cut.is_returned_by(text, &draft));
        let (mut pieces, source) = match cut {
            Some(cut) => cut.contents(&draft),
            None => clipboard::read(text)?,
        };
        let stack = draft.stack();
        let left_out = pieces.extract_if(.., |piece| !stack.take_in(piece, &source)).count();
        if pieces.is_empty() {
            return Err("from here, it would reach a storey that the level lacks".into());
        }
        let news = (left_out > 0).then(|| {
            let pieces = counted(left_out, "piece");
            format!("Left out {pieces} that would reach a storey that the level lacks.")
        });
        let keys = match cut {
            Some(cut) => cut.put_back(pieces, &mut draft),
            None => Keys::from_iter(draft.add(pieces)),
        };
        let is_return = cut.is_some();
        if !cut.is_some_and(|cut| !self.is_pointing || cut.is_pointed_at(self.pointer)) {
            let by = self.snapper().to_grid(self.pointer.at - draft.bounds(&keys).centre());
            transform::shift_whole(&mut draft, &keys, by);
            openings::drop_doubled(&mut draft, &keys);
        }
        let news = self.keep((draft, keys), news)?;
        if let Some(cut) = &mut self.cut {
            cut.is_back |= is_return;
        }
        self.last_edit.clipboard = Some(ClipboardUse::Paste);
        Ok(news)
    }

    /// The draft less the selection and what goes with it, and news of what else that changed.
    fn without_selection(&self) -> (Draft, Option<String>) {
        let mut draft = self.draft.clone();
        let going = with_belongings(&draft, &self.selection);
        draft.remove(&going);
        let mut news = Vec::new();
        let others = going.difference(&self.selection).count();
        if others > 0 {
            news.push(format!("{} went with it.", counted(others, "other piece")));
        }
        news.extend(self.rehouse_player(&mut draft));
        (draft, (!news.is_empty()).then(|| news.join(" ")))
    }

    /// A level needs its player, so one whose room has gone moves to the nearest that is left, on
    /// the nearest storey that has any.
    pub(super) fn rehouse_player(&self, draft: &mut Draft) -> Option<String> {
        let key = draft.player().key;
        let at = draft.player().points[0];
        let stack = draft.stack();
        let has_floor = |draft: &Draft| draft.here(List::Rooms).any(|room| room.contains(at));
        if !stack.shows(draft.player()) || has_floor(draft) || !has_floor(&self.draft) {
            return None;
        }
        let mut rooms = Vec::from_iter(draft.of(List::Rooms));
        rooms.sort_by_cached_key(|it| {
            (stack.rank_of(it, 0).abs_diff(stack.shown), ascending(it.distance(at)))
        });
        let (room, to) = rooms.into_iter().find_map(|it| Some((it, self.open_floor(it)?)))?;
        let rank = stack.rank_of(room, 0);
        let storey =
            if rank == stack.shown { String::new() } else { format!(", on {}", stack.label(rank)) };
        let news = format!("The player now starts in {}{storey}.", room.label());
        draft.change(key, |player| {
            player.map_points(|_| to);
            stack.put_on(player, rank);
        });
        Some(news)
    }

    /// A place near the middle of a room where a body fits.
    fn open_floor(&self, room: &Piece) -> Option<DVec2> {
        let stage = self.stage().ok()?;
        let panel = Panel::of(stage, room.storey(0));
        let at =
            panel.to_plan(stage.space().nearest(panel.to_sheet(room.heart()), NEAR_THE_MIDDLE)?);
        room.contains(at).then_some(at)
    }
}
