//! Routes that a machine gives by referring to other objects: in a list, or in a chain.

use super::scene::{Scene, Thing};
use crate::drawing::{Origin, Piece};
use crate::properties::keys;
use custodian_model::limits::MAX_POINTS;
use glam::DVec2;
use std::collections::{BTreeMap, BTreeSet};

pub struct Waypoints<'a> {
    scene: &'a Scene<'a>,
    /// Every object, by its id. Whatever is referred to is a waypoint, however it is named.
    objects: BTreeMap<&'a str, &'a Piece>,
}

impl<'a> Waypoints<'a> {
    pub fn new(scene: &'a Scene) -> Self {
        let groups = scene.drawing.groups.iter().filter(|group| group.origin == Origin::Objects);
        let pieces = groups.flat_map(|group| &group.pieces);
        Self { scene, objects: pieces.map(|piece| (piece.label.id.as_str(), piece)).collect() }
    }

    /// The id and the place of each of a machine's waypoints, in order. A reference to one object
    /// that leads to no other gives none, since that object is the whole route.
    pub fn of(&self, machine: &Thing) -> Vec<(&'a str, DVec2)> {
        let stops = match machine.label.properties.list(keys::ROUTE) {
            [first] => Some(self.chain(first)).filter(|chain| chain.len() > 1).unwrap_or_default(),
            ids => ids.iter().filter_map(|id| self.objects.get(id.as_str()).copied()).collect(),
        };
        let place =
            |piece: &Piece| self.scene.metres(piece.label.foot.unwrap_or(piece.shape.centre()));
        stops.into_iter().map(|piece| (piece.label.id.as_str(), place(piece))).collect()
    }

    /// Follows each object's `next`, until that ends or comes round again.
    fn chain(&self, first: &str) -> Vec<&'a Piece> {
        // Tiled writes a reference to nothing as 0.
        let find = |id: &str| self.objects.get(id).copied().filter(|_| id != "0");
        let next = |piece: &&'a Piece| find(piece.label.properties.get(keys::NEXT)?);
        let mut seen = BTreeSet::new();
        let chain = std::iter::successors(find(first), next);
        // One more than a route may have, so that the cut is reported.
        chain.take_while(|piece| seen.insert(&piece.label.id)).take(MAX_POINTS + 1).collect()
    }
}
