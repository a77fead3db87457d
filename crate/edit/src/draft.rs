//! A level as pieces. Clones share them, so a proposal costs a pointer a piece.

use crate::piece::{Key, List, Piece};
use crate::stack::Stack;
use crate::subject::Subject;
use crate::{game, references};
use custodian_model::plane::{Bounds, Segment};
use custodian_model::{Level, Severity};
use serde_json::{Map, Value};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

pub type Keys = BTreeSet<Key>;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Draft {
    /// The level's own fields, such as its name.
    pub head: Map<String, Value>,
    /// Those of one list are in the order of the file.
    pieces: Vec<Rc<Piece>>,
    /// Each one's index in `pieces`.
    indices: Rc<BTreeMap<Key, usize>>,
    next_key: Key,
    /// The storey that tools work on. With none, the first.
    pub shown: Option<Key>,
}

impl Draft {
    pub fn new(level: &Level) -> Self {
        let Ok(Value::Object(mut head)) = serde_json::to_value(level) else {
            unreachable!("a level is an object of plain data")
        };
        let mut draft = Self::default();
        for &list in List::ALL {
            let items = match head.shift_remove(list.name()) {
                Some(Value::Array(items)) => items,
                one => Vec::from_iter(one),
            };
            for piece in items.iter().filter_map(|item| Piece::read(list, item)) {
                draft.push(piece);
            }
        }
        Self { head, ..draft }
    }

    /// The error gives every reason why it is no level.
    pub fn level(&self) -> Result<Level, String> {
        let mut json = Value::Object(self.head.clone());
        for &list in List::ALL {
            let mut items = self.of(list).map(Piece::write);
            json[list.name()] =
                if list == List::Player { items.next().into() } else { items.collect() };
        }
        let level: Level = serde_json::from_value(json).map_err(|error| error.to_string())?;
        let findings = level.findings();
        let errors = findings.iter().filter(|(severity, ..)| *severity == Severity::Error);
        let messages: Vec<&str> = errors.map(|(.., message)| message).take(10).collect();
        if messages.is_empty() { Ok(level) } else { Err(messages.join("\n")) }
    }

    pub fn stack(&self) -> Stack {
        Stack::new(self.of(List::Storeys), self.shown)
    }

    /// Those on the storey that is shown.
    pub fn shared(&self) -> impl Iterator<Item = &Rc<Piece>> {
        let stack = self.stack();
        self.pieces.iter().filter(move |piece| stack.shows(piece))
    }

    /// Those on the storey that is shown.
    pub fn pieces(&self) -> impl Iterator<Item = &Piece> {
        self.shared().map(Rc::as_ref)
    }

    /// Those of one list on the storey that is shown.
    pub fn here(&self, list: List) -> impl Iterator<Item = &Piece> {
        let stack = self.stack();
        self.of(list).filter(move |piece| stack.shows(piece))
    }

    /// The pieces on every storey, the beats, the objectives and the storeys themselves.
    pub fn everything(&self) -> impl Iterator<Item = &Piece> {
        self.pieces.iter().map(Rc::as_ref)
    }

    /// Those of one list, on any storey.
    pub fn of(&self, list: List) -> impl Iterator<Item = &Piece> {
        self.everything().filter(move |piece| piece.list == list)
    }

    pub fn get(&self, key: Key) -> Option<&Piece> {
        self.index(key).map(|index| self.pieces[index].as_ref())
    }

    pub fn player(&self) -> &Piece {
        self.of(List::Player).next().expect("the player is never removed")
    }

    /// Each piece's key, by its list and its id.
    pub fn keys_by_id(&self) -> BTreeMap<(List, &str), Key> {
        self.everything().map(|piece| ((piece.list, piece.id()), piece.key)).collect()
    }

    pub fn among<'a>(&'a self, keys: &'a Keys) -> impl Iterator<Item = &'a Piece> {
        keys.iter().filter_map(|key| self.get(*key))
    }

    /// The piece, if there is exactly one.
    pub fn only<'a>(&'a self, keys: &'a Keys) -> Option<&'a Piece> {
        self.among(keys).next().filter(|_| keys.len() == 1)
    }

    /// Those of the keys that can be selected together. A beat or an objective is selected alone.
    pub fn selectable(&self, keys: &Keys) -> Keys {
        let on_the_plan = self.among(keys).filter(|piece| piece.list.is_on_the_plan());
        let mut selectable: Keys = on_the_plan.map(|piece| piece.key).collect();
        if selectable.is_empty() {
            let beat = self.among(keys).find(|piece| piece.list != List::Storeys);
            selectable.extend(beat.map(|piece| piece.key));
        }
        selectable
    }

    /// The keys, less those of pieces that are wholly on other storeys.
    pub fn in_view(&self, keys: &Keys) -> Keys {
        let stack = self.stack();
        let in_view = self.among(keys).filter(|it| !it.list.is_on_the_plan() || stack.shows(it));
        in_view.map(|piece| piece.key).collect()
    }

    /// Shows the storey of the first of these pieces, unless any of them is in view.
    pub fn turn_to(&mut self, keys: &Keys) {
        if self.in_view(keys).is_empty() {
            let stack = self.stack();
            let rank = self.among(keys).next().map(|first| stack.rank_of(first, 0));
            self.shown = rank.map_or(self.shown, |rank| stack.key(rank));
        }
    }

    /// The points that go when these pieces are moved, each as its piece and its index in that.
    ///
    /// A route leaves behind what it has on other storeys. So does a connector that goes with a
    /// room, since its far end must stay on its own floor.
    pub fn moving(&self, keys: &Keys) -> Vec<(Key, usize)> {
        let stack = self.stack();
        let has_room = self.among(keys).any(|piece| piece.list == List::Rooms);
        let mut moving = Vec::new();
        for piece in self.among(keys) {
            let is_whole = !stack.shows(piece) || (piece.list == List::Connectors && !has_room);
            let points =
                (0..piece.points.len()).filter(|it| is_whole || stack.shows_point(piece, *it));
            moving.extend(points.map(|point| (piece.key, point)));
        }
        moving
    }

    /// Of the points that would go if they were moved.
    pub fn bounds(&self, keys: &Keys) -> Bounds {
        let moving = self.moving(keys).into_iter();
        Bounds::of(moving.filter_map(|(key, point)| self.get(key)?.points.get(point)))
    }

    /// Every edge on the storey that is shown in which an opening can be cut.
    pub fn walls(&self) -> impl Iterator<Item = Segment> {
        self.pieces().filter(|piece| piece.is_walled()).flat_map(Piece::edges)
    }

    pub fn change(&mut self, key: Key, change: impl FnOnce(&mut Piece)) {
        if let Some(index) = self.index(key) {
            change(Rc::make_mut(&mut self.pieces[index]));
        }
    }

    /// Those that it leaves as they were are still shared.
    pub fn change_all(&mut self, change: impl Fn(&mut Piece)) {
        for shared in &mut self.pieces {
            let mut piece = Piece::clone(shared);
            change(&mut piece);
            if piece != **shared {
                *shared = Rc::new(piece);
            }
        }
    }

    /// Each keeps its id if that is free. Those that name each other go on doing so.
    /// Returns their keys, in the same order.
    pub fn add(&mut self, mut pieces: Vec<Piece>) -> Vec<Key> {
        let mut ids = Ids::new(self);
        // Those that can keep their ids do so first, lest one that cannot be given the id of another.
        let is_kept = Vec::from_iter(pieces.iter().map(|piece| ids.take(piece.list, piece.id())));
        let mut renamed = Vec::new();
        for (piece, _) in pieces.iter_mut().zip(is_kept).filter(|(_, is_kept)| !is_kept) {
            let id = ids.take_next(piece.list, piece.id());
            renamed.push((piece.list, piece.id().to_owned(), id.clone()));
            piece.set("id", id.into());
        }
        let new_name = |subject: Subject, name: &str| {
            let found =
                renamed.iter().find(|(list, old, _)| old == name && subject.has_ids_of(*list));
            found.map_or(name, |(.., new)| new).to_owned()
        };
        let references = references::all();
        for piece in &mut pieces {
            for reference in &references {
                piece.map_names(reference.field, |name| Some(new_name(reference.subject, name)));
            }
            game::map_names(piece, &new_name);
        }
        pieces.into_iter().map(|piece| self.push(piece)).collect()
    }

    /// The player stays.
    pub fn remove(&mut self, keys: &Keys) {
        self.pieces.retain(|piece| piece.list == List::Player || !keys.contains(&piece.key));
        self.reindex();
    }

    /// Puts the pieces with these keys in this order, ahead of any others.
    pub fn reorder(&mut self, order: impl Iterator<Item = Key>) {
        let ranks: BTreeMap<Key, usize> = order.zip(0..).collect();
        self.pieces
            .sort_by_cached_key(|piece| ranks.get(&piece.key).copied().unwrap_or(usize::MAX));
        self.reindex();
    }

    /// Maps the names that any piece has in this field. `None` drops the name.
    pub fn map_names(&mut self, field: &str, to: impl Fn(&str) -> Option<String>) {
        for shared in self.pieces.iter_mut().filter(|piece| piece.fields.contains_key(field)) {
            let mut piece = Piece::clone(shared);
            piece.map_names(field, &to);
            if piece != **shared {
                *shared = Rc::new(piece);
            }
        }
    }

    /// Gives it a key that no piece has had.
    pub fn push(&mut self, piece: Piece) -> Key {
        let key = self.next_key;
        self.next_key += 1;
        Rc::make_mut(&mut self.indices).insert(key, self.pieces.len());
        self.pieces.push(Rc::new(Piece { key, ..piece }));
        key
    }

    fn reindex(&mut self) {
        self.indices = Rc::new(self.everything().map(|piece| piece.key).zip(0..).collect());
    }

    fn index(&self, key: Key) -> Option<usize> {
        self.indices.get(&key).copied()
    }
}

/// The ids in use, and how far each stem has been counted.
struct Ids {
    taken: BTreeSet<(List, String)>,
    counts: BTreeMap<(List, String), u32>,
}

impl Ids {
    fn new(draft: &Draft) -> Self {
        let taken = draft.everything().map(|piece| (Self::scope(piece.list), piece.id().into()));
        Self { taken: taken.collect(), counts: BTreeMap::new() }
    }

    /// Ids are unique within a list, but markers, wake points and machines share one set.
    fn scope(list: List) -> List {
        match list {
            List::WakePoints | List::Machines => List::Markers,
            other => other,
        }
    }

    /// Returns whether it was free.
    fn take(&mut self, list: List, id: &str) -> bool {
        self.taken.insert((Self::scope(list), id.to_owned()))
    }

    /// The stem of `wish`, with the first free number.
    fn take_next(&mut self, list: List, wish: &str) -> String {
        let numbered = wish.rsplit_once('-').filter(|(_, end)| end.parse::<u32>().is_ok());
        let stem = numbered.map_or(wish, |(stem, _)| stem);
        loop {
            let count = self.counts.entry((Self::scope(list), stem.into())).or_insert(1);
            *count += 1;
            let id = format!("{stem}-{count}");
            if self.take(list, &id) {
                return id;
            }
        }
    }
}
