//! Taking in a level that was changed elsewhere: by an undo, or in another tab.

use super::Editor;
use crate::draft::{Draft, Keys};
use crate::piece::{Key, List, Piece};
use crate::{game, references, transform};
use custodian_model::Level;
use std::collections::BTreeMap;

impl Editor {
    /// Makes this the level, drops any gesture, and selects and shows what has come back or changed.
    /// Pieces that are still there keep their keys. The editor's own level changes nothing.
    pub fn show(&mut self, level: &Level) {
        if self.has(level) {
            return;
        }
        self.drag = None;
        self.outline = None;
        self.proposal = None;
        self.picking = None;
        let before = self.draft.clone();
        let changes = take_in(&mut self.draft, &self.level, level);
        self.draft.shown = changes.storey(&before, &self.draft);
        let storeys = |draft: &Draft| Vec::from_iter(draft.of(List::Storeys).map(|it| it.key));
        let is_about_storeys = storeys(&before) != storeys(&self.draft)
            || self.draft.among(&changes.changed).any(|piece| piece.list == List::Storeys);
        let selection = if is_about_storeys {
            self.draft.in_view(&self.selection)
        } else {
            changes.selection(&self.draft, &self.selection)
        };
        self.selection = self.draft.selectable(&selection);
        self.follow_selection();
        self.set_level(level.clone());
        if let Some(cut) = &mut self.cut {
            cut.is_back = cut.is_in(&self.draft);
        }
    }

    /// Saving and reading a level tidies its numbers, so it may come back a hair different.
    fn has(&self, level: &Level) -> bool {
        *self.level == *level
            || Self::read(&self.level.to_text()).is_ok_and(|saved| *saved.level == *level)
    }
}

/// How the pieces of a level differ from those of the one before it.
#[derive(Default)]
struct Changes {
    added: Keys,
    removed: Keys,
    changed: Keys,
    /// Changed only in what they name, which may be the mere effect of another piece's change.
    followed: Keys,
}

impl Changes {
    /// The storey to show: one that has come back, or else the one from which pieces have gone.
    fn storey(&self, before: &Draft, after: &Draft) -> Option<Key> {
        if let Some(storey) = after.among(&self.added).filter(|it| it.list == List::Storeys).last()
        {
            return Some(storey.key);
        }
        let mut before = before.clone();
        before.turn_to(&self.removed);
        before.shown
    }

    /// What the designer most likely acted on: a room, say, and not all that it carried.
    fn selection(self, draft: &Draft, selected: &Keys) -> Keys {
        let touched = if !self.added.is_empty() || !self.removed.is_empty() {
            self.added
        } else if !self.changed.is_empty() {
            self.changed
        } else {
            self.followed
        };
        let selected = draft.in_view(selected);
        if touched.is_empty() || (!selected.is_empty() && selected.is_subset(&touched)) {
            return selected;
        }
        let rooms = draft.among(&touched).filter(|piece| piece.list == List::Rooms);
        let rooms: Keys = rooms.map(|room| room.key).collect();
        let mut there = draft.clone();
        there.turn_to(&rooms);
        let carried = transform::with_contents(&there, &rooms);
        touched.difference(&carried).chain(&rooms).copied().collect()
    }
}

/// Turns the draft of level `old` into one of level `new`, touching only the pieces that differ.
fn take_in(draft: &mut Draft, old: &Level, new: &Level) -> Changes {
    let old = as_written(draft, old);
    let new = Draft::new(new);
    let matches = match_up(&old, &new, draft);
    let mut changes = Changes { removed: old.keys().copied().collect(), ..Changes::default() };
    let mut order = Vec::new();
    for piece in new.everything() {
        let Some(&key) = matches.get(&piece.key) else {
            let key = draft.push(piece.clone());
            changes.added.insert(key);
            order.push(key);
            continue;
        };
        order.push(key);
        changes.removed.remove(&key);
        let piece = Piece { key, ..piece.clone() };
        if piece == old[&key] {
            continue;
        }
        if without_mentions(&piece) == without_mentions(&old[&key]) {
            changes.followed.insert(key);
        } else {
            changes.changed.insert(key);
        }
        draft.change(key, |it| *it = piece);
    }
    draft.remove(&changes.removed);
    draft.reorder(order.into_iter());
    draft.head = new.head;
    changes
}

/// The draft's pieces by key, as its level has them. A tool leaves out defaults that a level spells
/// out, so only in this form can they be compared with another level's.
fn as_written(draft: &Draft, level: &Level) -> BTreeMap<Key, Piece> {
    let written = Draft::new(level);
    let mut pieces = BTreeMap::new();
    for &list in List::ALL {
        for (ours, piece) in draft.of(list).zip(written.of(list)) {
            pieces.insert(ours.key, Piece { key: ours.key, ..piece.clone() });
        }
    }
    pieces
}

/// For the key of a piece in `new`, that of the same piece in the draft: the one with its id, or
/// failing that one in its place, which has been renamed.
fn match_up(old: &BTreeMap<Key, Piece>, new: &Draft, draft: &Draft) -> BTreeMap<Key, Key> {
    let mut unclaimed = draft.keys_by_id();
    let mut matches = BTreeMap::new();
    let mut strangers = Vec::new();
    for piece in new.everything() {
        if let Some(key) = unclaimed.remove(&(piece.list, piece.id())) {
            matches.insert(piece.key, key);
        } else {
            strangers.push(piece);
        }
    }
    let mut unclaimed = Vec::from_iter(unclaimed.values().map(|key| &old[key]));
    for piece in strangers {
        let found =
            unclaimed.iter().position(|it| it.list == piece.list && it.points == piece.points);
        if let Some(index) = found {
            matches.insert(piece.key, unclaimed.remove(index).key);
        }
    }
    matches
}

fn without_mentions(piece: &Piece) -> Piece {
    let mut piece = piece.clone();
    for reference in references::all() {
        piece.fields.shift_remove(reference.field);
    }
    game::map_names(&mut piece, &|_, _| String::new());
    piece
}
