//! What a cut took from the level besides the text on the clipboard, so that a paste can return it.

use crate::Pointer;
use crate::draft::{Draft, Keys};
use crate::game::{self, Loss};
use crate::piece::{Key, List, Piece};
use crate::references::{self, Dropped};
use crate::subject::Subject;
use glam::DVec2;
use std::collections::{BTreeMap, BTreeSet};

/// The latest cut.
#[derive(Debug)]
pub struct Cut {
    /// What went to the clipboard.
    text: String,
    /// The level as it was.
    before: Draft,
    /// The pieces of `before` that went.
    taken: Keys,
    /// Mentions of them by pieces that stayed.
    dropped: Vec<Dropped>,
    /// The triggers and actions that named them.
    losses: Vec<Loss>,
    /// Where the player stood afterwards, which differs if the cut took the floor from under them.
    player_at: DVec2,
    pointer_at: DVec2,
    /// The pieces are in the level again, so a paste makes plain copies.
    pub is_back: bool,
}

impl Cut {
    /// `after` is `before` less the pieces, and still has its mentions of them.
    pub fn new(text: String, before: &Draft, after: &Draft, pointer: Pointer) -> Self {
        let keys = before.everything().map(|piece| piece.key);
        Self {
            text,
            before: before.clone(),
            taken: keys.filter(|key| after.get(*key).is_none()).collect(),
            dropped: references::drop_dangling(&mut after.clone()),
            losses: game::drop_dangling(&mut after.clone()),
            player_at: after.player().points[0],
            pointer_at: pointer.at,
            is_back: false,
        }
    }

    /// Whether pasting this text into the draft would be the return of what was cut.
    pub fn is_returned_by(&self, text: &str, draft: &Draft) -> bool {
        !self.is_back && text == self.text && !self.is_in(draft)
    }

    /// Whether the draft has all of its pieces, as it has when the cut is undone.
    pub fn is_in(&self, draft: &Draft) -> bool {
        let ids = draft.keys_by_id();
        self.pieces().all(|piece| ids.contains_key(&(piece.list, piece.id())))
    }

    /// Whether the pointer asks for the place that it came from: it has not moved since the cut, or
    /// it is over the gap that a room left.
    pub fn is_pointed_at(&self, pointer: Pointer) -> bool {
        pointer.at.distance(self.pointer_at) <= pointer.reach()
            || self.pieces().any(|piece| piece.list == List::Rooms && piece.contains(pointer.at))
    }

    /// Puts the pieces back where they were, in the plan and in their lists, with each mention of
    /// them. Returns them, and the player too if the cut had moved them.
    pub fn put_back(&self, draft: &mut Draft) -> Keys {
        let pieces = self.pieces().map(|piece| self.with_present_names(piece, draft)).collect();
        let added = draft.add(pieces);
        let new_keys: BTreeMap<Key, Key> =
            self.pieces().map(|piece| piece.key).zip(added.iter().copied()).collect();
        let old_order =
            self.before.everything().map(|it| *new_keys.get(&it.key).unwrap_or(&it.key));
        draft.reorder(old_order);
        for dropped in &self.dropped {
            let name = self.present_name(dropped.reference.subject, &dropped.name, |key| {
                draft.get(*new_keys.get(&key)?)
            });
            references::restore(draft, &Dropped { name, ..dropped.clone() });
        }
        for loss in &self.losses {
            let loss = loss.renamed(&|subject, name| {
                self.present_name(subject, name, |key| {
                    draft.get(*new_keys.get(&key).unwrap_or(&key))
                })
            });
            loss.restore(draft);
        }
        added.into_iter().chain(self.put_back_player(draft)).collect()
    }

    fn put_back_player(&self, draft: &mut Draft) -> Option<Key> {
        let was_at = self.before.player().points[0];
        let player = draft.player();
        if was_at == self.player_at || player.points[0] != self.player_at {
            return None;
        }
        let key = player.key;
        draft.change(key, |player| player.points[0] = was_at);
        Some(key)
    }

    /// What a piece names may have been renamed while it was on the clipboard, and so may its zone.
    fn with_present_names(&self, piece: &Piece, draft: &Draft) -> Piece {
        let mut piece = piece.clone();
        let present = |subject, name: &str| self.present_name(subject, name, |key| draft.get(key));
        for reference in references::all() {
            piece.map_names(reference.field, |name| Some(present(reference.subject, name)));
        }
        piece.map_names("zone", |zone| Some(present(Subject::Zones, zone)));
        game::map_names(&mut piece, &present);
        piece
    }

    /// What the bearers of a name at the time of the cut are called now, if they agree on it.
    /// `find` gives a piece as it is now, from the key that it had then.
    fn present_name<'a>(
        &self,
        subject: Subject,
        name: &str,
        find: impl Fn(Key) -> Option<&'a Piece>,
    ) -> String {
        let bearers = subject.named(&self.before, name).into_iter();
        let names: BTreeSet<&str> =
            bearers.filter_map(|it| find(it.piece.key)?.text(it.field)).collect();
        match Vec::from_iter(names)[..] {
            [only] => only.to_owned(),
            _ => name.to_owned(),
        }
    }

    fn pieces(&self) -> impl Iterator<Item = &Piece> {
        self.before.everything().filter(|piece| self.taken.contains(&piece.key))
    }
}
