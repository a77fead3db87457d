//! A level's storeys from the lowest up, and which pieces are on the one that is shown.

use crate::piece::{Key, List, Piece};
use custodian_model::ascending;
use glam::DVec2;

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
        self.storeys.iter().position(|storey| Some(storey.id()) == id).unwrap_or(self.first)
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

    /// Those of its points that are on the storey that is shown.
    pub fn points(&self, piece: &Piece) -> impl Iterator<Item = DVec2> {
        let shown = (0..piece.points.len()).filter(|point| self.shows_point(piece, *point));
        shown.map(|point| piece.points[point])
    }

    /// Where to write its name on the storey that is shown.
    pub fn heart(&self, piece: &Piece) -> DVec2 {
        let leaves = piece.list == List::Routes && self.points(piece).count() < piece.points.len();
        self.points(piece).next().filter(|_| leaves).unwrap_or_else(|| piece.heart())
    }
}
