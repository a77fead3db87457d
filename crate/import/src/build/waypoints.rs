//! Routes that a machine gives by referring to other objects: in a list, or in a chain.

use super::scene::{Scene, Thing};
use crate::drawing::{Origin, Piece, Spot};
use crate::properties::keys;
use custodian_model::limits::MAX_POINTS;
use std::collections::{BTreeMap, BTreeSet};

pub struct Waypoints<'a> {
    scene: &'a Scene<'a>,
    /// Every object, with its storey, by its id. Whatever is referred to is a waypoint, however it is named.
    objects: BTreeMap<&'a str, (&'a Piece, usize)>,
}

impl<'a> Waypoints<'a> {
    pub fn new(scene: &'a Scene) -> Self {
        let groups = scene.drawing.groups.iter().filter(|group| group.origin == Origin::Objects);
        let pieces = groups.flat_map(|group| group.pieces.iter().map(|it| (it, group.storey)));
        Self { scene, objects: pieces.map(|it| (it.0.label.id.as_str(), it)).collect() }
    }

    /// The id and the place of each of a machine's waypoints, in order. A reference to one object
    /// that leads to no other gives none, since that object is the whole route.
    pub fn of(&self, machine: &Thing) -> Vec<(&'a str, Spot)> {
        let stops = match machine.label.properties.list(keys::ROUTE) {
            [first] => Some(self.chain(first)).filter(|chain| chain.len() > 1).unwrap_or_default(),
            ids => ids.iter().filter_map(|id| self.objects.get(id.as_str()).copied()).collect(),
        };
        let place =
            |piece: &Piece| self.scene.metres(piece.label.foot.unwrap_or(piece.shape.centre()));
        let stop = |(piece, storey): (&'a Piece, usize)| {
            (piece.label.id.as_str(), Spot { storey, at: place(piece) })
        };
        stops.into_iter().map(stop).collect()
    }

    /// Follows each object's `next`, until that ends or comes round again.
    fn chain(&self, first: &str) -> Vec<(&'a Piece, usize)> {
        // Tiled writes a reference to nothing as 0.
        let find = |id: &str| self.objects.get(id).copied().filter(|_| id != "0");
        let next = |(piece, _): &(&'a Piece, usize)| find(piece.label.properties.get(keys::NEXT)?);
        let mut seen = BTreeSet::new();
        let chain = std::iter::successors(find(first), next);
        // One more than a route may have, so that the cut is reported.
        chain.take_while(|(piece, _)| seen.insert(&piece.label.id)).take(MAX_POINTS + 1).collect()
    }
}
