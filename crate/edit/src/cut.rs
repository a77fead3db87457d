//! What a cut took from the level besides the text on the clipboard, so that a paste can return it.

use crate::Pointer;
use crate::draft::{Draft, Keys};
use crate::game::{self, Loss};
use crate::piece::{Key, List, Piece};
use crate::references::{self, Dropped};
use crate::stack::Stack;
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
    /// It took the floor from under the player.
    moved_player: bool,
    /// Where the player stood afterwards.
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
            moved_player: after.player() != before.player(),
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

    /// Its pieces, and the storeys that they were taken from.
    pub fn contents(&self, draft: &Draft) -> (Vec<Piece>, Stack) {
        let pieces = self.pieces().map(|piece| self.with_present_names(piece, draft));
        (pieces.collect(), self.before.stack())
    }

    /// Puts its contents back in their places in their lists, with each mention of them. Returns
    /// them, and the player too if the cut had moved them.
    pub fn put_back(&self, pieces: Vec<Piece>, draft: &mut Draft) -> Keys {
        let old_keys = Vec::from_iter(pieces.iter().map(|piece| piece.key));
        let added = draft.add(pieces);
        let new_keys: BTreeMap<Key, Key> =
            old_keys.into_iter().zip(added.iter().copied()).collect();
        let old_order =
            self.before.everything().map(|it| *new_keys.get(&it.key).unwrap_or(&it.key));
        draft.reorder(old_order);
        for dropped in &self.dropped {
            let name = self.present_name(dropped.reference.subject, &dropped.name, |key| {
                draft.get(*new_keys.get(&key)?)
            });
            references::restore(draft, &Dropped { name, ..dropped.clone() });
        }
        let former_first = self.former_first_storey(draft);
        for loss in &self.losses {
            let loss = loss.pinned(former_first);
            let loss = loss.renamed(&|subject, name| {
                self.present_name(subject, name, |key| {
                    draft.get(*new_keys.get(&key).unwrap_or(&key))
                })
            });
            loss.restore(draft);
        }
        added.into_iter().chain(self.put_back_player(draft)).collect()
    }

    /// The id that the storey had which was first at the time of the cut, if it is no longer first.
    fn former_first_storey(&self, draft: &Draft) -> Option<&str> {
        let was_first = self.before.of(List::Storeys).next()?;
        let is_first = draft.of(List::Storeys).next().is_some_and(|it| it.key == was_first.key);
        (!is_first).then(|| was_first.id())
    }

    fn put_back_player(&self, draft: &mut Draft) -> Option<Key> {
        let was = self.before.player();
        let player = draft.player();
        if !self.moved_player || player.points[0] != self.player_at {
            return None;
        }
        let key = player.key;
        let stack = draft.stack();
        draft.change(key, |player| {
            player.points[0] = was.points[0];
            player.set("storey", was.storey(0).into());
            stack.put_on(player, stack.shown);
        });
        Some(key)
    }

    /// What a piece names may have been renamed while it was on the clipboard, and so may its zone.
    /// Its storeys keep their old names, by which they are found among those of the time.
    fn with_present_names(&self, piece: &Piece, draft: &Draft) -> Piece {
        let mut piece = piece.clone();
        if let Some(storey) = self.former_first_storey(draft) {
            game::pin_actions(&mut piece, storey);
        }
        let present = |subject, name: &str| self.present_name(subject, name, |key| draft.get(key));
        let storeys = Subject::Any(List::Storeys);
        for reference in references::all().iter().filter(|it| it.subject != storeys) {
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
