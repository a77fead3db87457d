//! Painted tiles that are chosen by their numbers, as in `Level:1-12,40`.

use crate::drawing::{Drawing, Group, Origin, Piece};
use crate::names::{self, Role};
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

pub struct TileList {
    /// With none, it means every layer.
    layer: Option<String>,
    ranges: Vec<RangeInclusive<u32>>,
}

impl TileList {
    pub fn parse(name: &str) -> Option<Self> {
        let (layer, numbers) = match name.rsplit_once(':') {
            Some((layer, numbers)) => (Some(layer.to_owned()), numbers),
            None => (None, name),
        };
        let range = |text: &str| {
            let (first, last) = text.split_once('-').unwrap_or((text, text));
            Some(first.trim().parse().ok()?..=last.trim().parse().ok()?)
        };
        Some(Self { layer, ranges: numbers.split(',').map(range).collect::<Option<_>>()? })
    }

    /// The pieces of a group that it lists.
    pub fn pieces_in<'a>(&self, group: &'a Group) -> impl Iterator<Item = &'a Piece> {
        let is_meant = match &self.layer {
            Some(layer) => names::matches(layer, &group.layer),
            None => !group.is_set_aside,
        };
        let pieces = if is_meant && has_numbered_tiles(group) { &group.pieces[..] } else { &[] };
        pieces.iter().filter(|piece| self.holds(piece))
    }

    fn holds(&self, piece: &Piece) -> bool {
        piece.label.tile.is_some_and(|tile| self.ranges.iter().any(|range| range.contains(&tile)))
    }

    /// Moves what it lists into groups of their own, since a role belongs to a whole group.
    pub fn split_off(&self, drawing: &mut Drawing) {
        let mut listed = Vec::new();
        for group in &mut drawing.groups {
            if self.pieces_in(group).next().is_none() {
                continue;
            }
            let (pieces, rest): (Vec<_>, _) = group.pieces.drain(..).partition(|it| self.holds(it));
            let count = pieces.iter().map(tiles_in).sum::<usize>().min(group.count);
            let kind = written(&pieces.iter().filter_map(|it| it.label.tile).collect(), &[]);
            listed.push(Group { kind, own_role: true, count, pieces, ..group.clone() });
            group.pieces = rest;
            group.count -= count;
        }
        drawing.groups.append(&mut listed);
    }
}

/// Whether it is tiles that can be chosen by number. Doors and spawns stay what they are.
pub fn has_numbered_tiles(group: &Group) -> bool {
    let is_thing = group.role.is_some_and(|it| it.stands() || matches!(it, Role::Opening(_)));
    let has_numbers = group.pieces.first().is_some_and(|piece| piece.label.tile.is_some());
    group.origin == Origin::Tiles && has_numbers && !(is_thing && group.own_role)
}

/// How many tiles a painted row has. One is a unit wide, but in an LDtk layer with a finer grid.
pub fn tiles_in(row: &Piece) -> usize {
    (row.shape.bounds().size().x.round() as usize).max(1)
}

/// Such as "1-12,40". A range may span numbers that the layer lacks: those not in `used`, which
/// is in order. With none used, only neighbours form a range.
pub fn written(tiles: &BTreeSet<u32>, used: &[u32]) -> String {
    let follows = |a: &u32, b: &u32| {
        let next = used.get(used.partition_point(|tile| tile <= a));
        b - a == 1 || next == Some(b)
    };
    let range = |run: &[u32]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    let tiles = Vec::from_iter(tiles.iter().copied());
    tiles.chunk_by(follows).map(range).collect::<Vec<_>>().join(",")
}
