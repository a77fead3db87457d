//! A level's storeys from the lowest up, and which pieces are on the one that is shown.

use crate::piece::{Key, List, Piece};
use custodian_model::ascending;
use custodian_model::plane::Segment;
use glam::DVec2;
use serde_json::Value;

/// A storey's place in the building. The lowest has 0.
pub type Rank = usize;

/// A level that lists no storey has one, with no key and no id.
#[derive(Debug, Clone, PartialEq)]
pub struct Stack {
    /// Those of one elevation are in the order of the file.
    storeys: Vec<Piece>,
    /// The one that the file lists first, which is where a piece is that names none.
    first: Rank,
    pub shown: Rank,
}

impl Stack {
    /// The storeys come in the order of the file. If `shown` is none of them, the first is shown.
    pub fn new<'a>(listed: impl Iterator<Item = &'a Piece>, shown: Option<Key>) -> Self {
        let mut storeys = Vec::from_iter(listed.cloned());
        let first = storeys.first().map(|storey| storey.key);
        storeys.sort_by_cached_key(|storey| ascending(storey.elevation()));
        let rank = |key| storeys.iter().position(|storey| Some(storey.key) == key);
        let first = rank(first).unwrap_or(0);
        let shown = rank(shown).unwrap_or(first);
        Self { storeys, first, shown }
    }

    pub fn count(&self) -> usize {
        self.storeys.len().max(1)
    }

    pub fn get(&self, rank: Rank) -> Option<&Piece> {
        self.storeys.get(rank)
    }

    pub fn top_down(&self) -> impl DoubleEndedIterator<Item = &Piece> {
        self.storeys.iter().rev()
    }

    /// The storey so many above another, or below it, if there is one.
    pub fn beyond(&self, rank: Rank, climb: isize) -> Option<Rank> {
        rank.checked_add_signed(climb).filter(|rank| *rank < self.count())
    }

    pub fn find(&self, id: &str) -> Option<Rank> {
        self.storeys.iter().position(|storey| storey.id() == id)
    }

    pub fn key(&self, rank: Rank) -> Option<Key> {
        self.get(rank).map(|storey| storey.key)
    }

    pub fn id(&self, rank: Rank) -> Option<&str> {
        self.get(rank).map(Piece::id)
    }

    pub fn label(&self, rank: Rank) -> &str {
        self.get(rank).map_or("", Piece::label)
    }

    /// The storey that a `storey` key means.
    pub fn rank(&self, id: Option<&str>) -> Rank {
        id.and_then(|id| self.find(id)).unwrap_or(self.first)
    }

    /// The storey of one of a piece's points.
    pub fn rank_of(&self, piece: &Piece, point: usize) -> Rank {
        if self.count() == 1 { 0 } else { self.rank(piece.storey(point)) }
    }

    /// The storey of each of a piece's points.
    pub fn ranks(&self, piece: &Piece) -> Vec<Rank> {
        (0..piece.points.len()).map(|point| self.rank_of(piece, point)).collect()
    }

    pub fn shows_point(&self, piece: &Piece, point: usize) -> bool {
        self.rank_of(piece, point) == self.shown
    }

    /// Whether any of it is on the storey that is shown.
    pub fn shows(&self, piece: &Piece) -> bool {
        match piece.list {
            List::Routes | List::Connectors => self.points(piece).next().is_some(),
            list => list.is_on_the_plan() && self.shows_point(piece, 0),
        }
    }

    pub fn shows_all(&self, piece: &Piece) -> bool {
        (0..piece.points.len()).all(|point| self.shows_point(piece, point))
    }

    /// Those of its edges that have both ends on the storey that is shown, each with its index.
    pub fn edges(&self, piece: &Piece) -> impl Iterator<Item = (usize, Segment)> {
        let is_shown = |point| self.shows_point(piece, point % piece.points.len());
        piece.edges().enumerate().filter(move |(start, _)| is_shown(*start) && is_shown(start + 1))
    }

    /// Those of its points that are on the storey that is shown.
    pub fn points(&self, piece: &Piece) -> impl Iterator<Item = DVec2> {
        let shown = (0..piece.points.len()).filter(|point| self.shows_point(piece, *point));
        shown.map(|point| piece.points[point])
    }

    /// Where to write its name on the storey that is shown.
    pub fn heart(&self, piece: &Piece) -> DVec2 {
        let leaves = piece.list == List::Routes && !self.shows_all(piece);
        self.points(piece).next().filter(|_| leaves).unwrap_or_else(|| piece.heart())
    }

    /// Puts each of a piece's points on a storey. One that is there already stays as it is written.
    pub fn put(&self, piece: &mut Piece, ranks: &[Rank]) {
        let ids = Vec::from_iter(ranks.iter().map(|rank| self.id(*rank)));
        let first = self.id(self.first);
        if ids.iter().enumerate().all(|(point, id)| piece.storey(point).or(first) == *id) {
            return;
        }
        for (field, id) in piece.list.storey_keys().iter().zip(&ids) {
            piece.set(field, (*id).into());
        }
        if piece.list == List::Routes {
            let is_level = ids.iter().all(|id| *id == ids[0]);
            piece.set("storeys", if is_level { Value::Null } else { ids.into() });
        }
    }

    /// Puts the whole of a piece on one storey.
    pub fn put_on(&self, piece: &mut Piece, rank: Rank) {
        self.put(piece, &vec![rank; piece.points.len()]);
    }

    /// Moves a piece from the storey that another stack shows to the one that this shows. Its points
    /// elsewhere stay as many storeys away. Returns whether there are storeys for them all.
    pub fn take_in(&self, piece: &mut Piece, source: &Self) -> bool {
        let climb = self.shown as isize - source.shown as isize;
        let ranks = source.ranks(piece).into_iter().map(|rank| self.beyond(rank, climb));
        let Some(ranks) = ranks.collect::<Option<Vec<Rank>>>() else { return false };
        self.put(piece, &ranks);
        true
    }
}
