//! Sorts the tiles of one layer into families, by which lie next to which. Walls touch walls and
//! floor touches floor, so a layer of a hundred different tiles comes down to a few choices.

use super::tile_list::tiles_in;
use crate::drawing::Piece;
use custodian_model::ascending;
use custodian_model::plane::{Bounds, millimetres};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// Only so many of the commonest tiles are weighed, which bounds the time.
const MOST_WEIGHED: usize = 256;
/// Being next to each other in the tileset counts as touching this many times in the map.
const NEIGHBOURS: f64 = 4.0;
const HAIR: f64 = 1e-3;

/// How the tiles of a layer lie. All is by tile number.
#[derive(Default)]
pub struct Census {
    /// How often each is painted.
    pub counts: BTreeMap<u32, usize>,
    /// Those that somewhere have nothing painted beside them, as a building's outer walls do.
    pub rim: BTreeSet<u32>,
    /// The length along which two touch.
    contacts: BTreeMap<(u32, u32), f64>,
}

/// A row of one tile.
#[derive(Clone, Copy)]
struct Run {
    tile: u32,
    bounds: Bounds,
}

impl Census {
    pub fn of<'a>(pieces: impl Iterator<Item = &'a Piece>) -> Self {
        let mut census = Self::default();
        let mut rows: BTreeMap<i32, Vec<Run>> = BTreeMap::new();
        for piece in pieces {
            let Some(tile) = piece.label.tile else { continue };
            let bounds = piece.shape.bounds();
            *census.counts.entry(tile).or_default() += tiles_in(piece);
            census.touch(tile, tile, (tiles_in(piece) - 1) as f64);
            rows.entry(millimetres(bounds.min)[1]).or_default().push(Run { tile, bounds });
        }
        for row in rows.values_mut() {
            row.sort_by_cached_key(|it| ascending(it.bounds.min.x));
        }
        for row in rows.values() {
            let Bounds { min, max } = row[0].bounds;
            census.along(row);
            for top in [min - (max - min), max] {
                census.across(row, rows.get(&millimetres(top)[1]).map_or(&[], Vec::as_slice));
            }
        }
        census
    }

    fn touch(&mut self, a: u32, b: u32, length: f64) {
        *self.contacts.entry((a, b)).or_default() += length;
    }

    fn along(&mut self, row: &[Run]) {
        for stretch in row.chunk_by(|a, b| b.bounds.min.x < a.bounds.max.x + HAIR) {
            self.rim.extend([stretch[0].tile, stretch[stretch.len() - 1].tile]);
            for pair in stretch.windows(2) {
                self.touch(pair[0].tile, pair[1].tile, 1.0);
            }
        }
    }

    /// Between a row and the one above or below it.
    fn across(&mut self, row: &[Run], other: &[Run]) {
        for Run { tile, bounds } in row {
            let first = other.partition_point(|it| it.bounds.max.x < bounds.min.x + HAIR);
            let mut bare = bounds.size().x;
            for beside in
                other[first..].iter().take_while(|it| it.bounds.min.x < bounds.max.x - HAIR)
            {
                let shared =
                    bounds.max.min(beside.bounds.max).x - bounds.min.max(beside.bounds.min).x;
                bare -= shared;
                // The other row counts the same contact.
                self.touch(*tile, beside.tile, shared / 2.0);
            }
            if bare > HAIR {
                self.rim.insert(*tile);
            }
        }
    }

    /// The tiles, commonest first.
    pub fn commonest(&self) -> Vec<u32> {
        let mut tiles = Vec::from_iter(self.counts.keys().copied());
        tiles.sort_by_cached_key(|tile| Reverse(self.counts[tile]));
        tiles
    }

    /// Sets of tiles that touch each other more than chance would have them, and then the sets
    /// within each: walls and pavement may first be one family, against water.
    pub fn families(&self) -> Vec<BTreeSet<u32>> {
        let mut tiles = self.commonest();
        tiles.truncate(MOST_WEIGHED);
        tiles.sort();
        let mut families = self.divide(&tiles);
        let within = families.iter().map(|family| self.divide(family));
        let within: Vec<_> = within.filter(|parts| parts.len() > 1).flatten().collect();
        families.extend(within);
        // A rare tile goes with the one that is numbered before it.
        let with_rare = |tile: u32| {
            let place = tiles.partition_point(|other| *other < tile);
            let first = if place == 0 { 0 } else { tile };
            let end = tiles.get(place + 1).copied().unwrap_or(u32::MAX);
            self.counts.range(first..end).map(|(tile, _)| *tile)
        };
        families.into_iter().map(|it| it.into_iter().flat_map(with_rare).collect()).collect()
    }

    /// Like tiles lie together in a tileset, so it finds stretches of numbers, and then joins
    /// those. `tiles` and each result are in order, and the most painted result comes first.
    fn divide(&self, tiles: &[u32]) -> Vec<Vec<u32>> {
        let affinity = self.affinity(tiles);
        let numbers = |mut places: Vec<usize>| {
            places.sort();
            Vec::from_iter(places.into_iter().map(|place| tiles[place]))
        };
        let families = regrouped(joined(stretches(&affinity), &affinity), &affinity);
        let mut parts = Vec::from_iter(families.into_iter().map(numbers));
        parts.sort_by_cached_key(|part| Reverse(self.count(part)));
        parts
    }

    /// How often any of these is painted.
    pub fn count<'a>(&self, tiles: impl IntoIterator<Item = &'a u32>) -> usize {
        tiles.into_iter().map(|tile| self.counts[tile]).sum()
    }

    /// For each pair of `tiles`: how much they touch, less how much they would by chance.
    fn affinity(&self, tiles: &[u32]) -> Vec<Vec<f64>> {
        let mut table = vec![vec![0.0; tiles.len()]; tiles.len()];
        for ((a, b), length) in &self.contacts {
            if let (Ok(a), Ok(b)) = (tiles.binary_search(a), tiles.binary_search(b)) {
                table[a][b] += length;
                table[b][a] += length;
            }
        }
        let sums: Vec<f64> = table.iter().map(|row| row.iter().sum()).collect();
        let total = sums.iter().sum::<f64>().max(HAIR);
        for (row, own) in table.iter_mut().zip(&sums) {
            for (cell, other) in row.iter_mut().zip(&sums) {
                *cell -= own * other / total;
            }
        }
        // A tile that is seldom painted has shown little, so its place in the tileset counts too.
        for next in 1..tiles.len() {
            if tiles[next] - tiles[next - 1] == 1 {
                table[next - 1][next] += NEIGHBOURS;
                table[next][next - 1] += NEIGHBOURS;
            }
        }
        table
    }
}

/// Divides the tiles, in their order, into the stretches with the most affinity within them.
fn stretches(affinity: &[Vec<f64>]) -> Vec<Vec<usize>> {
    // For the first N tiles: the best total, and where its last stretch starts.
    let mut best = vec![(0.0, 0)];
    for end in 1..=affinity.len() {
        let mut within = 0.0;
        let mut found = (f64::MIN, 0);
        for start in (0..end).rev() {
            within += affinity[start][start + 1..end].iter().sum::<f64>();
            if best[start].0 + within > found.0 {
                found = (best[start].0 + within, start);
            }
        }
        best.push(found);
    }
    let mut stretches = Vec::new();
    let mut end = affinity.len();
    while end > 0 {
        let start = best[end].1;
        stretches.push(Vec::from_iter(start..end));
        end = start;
    }
    stretches
}

/// Joins the two families with the most affinity, for as long as any two have some.
fn joined(mut families: Vec<Vec<usize>>, affinity: &[Vec<f64>]) -> Vec<Vec<usize>> {
    let between = |a: &[usize], b: &[usize]| -> f64 {
        a.iter().flat_map(|a| b.iter().map(|b| affinity[*a][*b])).sum()
    };
    loop {
        let pairs = (0..families.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
        let weighed = pairs.map(|(a, b)| (between(&families[a], &families[b]), a, b));
        match weighed.max_by(|x, y| x.0.total_cmp(&y.0)) {
            Some((gain, a, b)) if gain > HAIR => {
                let other = families.remove(b);
                families[a].extend(other);
            }
            _ => return families,
        }
    }
}

/// Moves each tile to the family with which it has the most affinity, since a stretch of numbers
/// may have swept up a stranger.
fn regrouped(mut families: Vec<Vec<usize>>, affinity: &[Vec<f64>]) -> Vec<Vec<usize>> {
    for (tile, towards) in affinity.iter().enumerate() {
        for family in &mut families {
            family.retain(|member| *member != tile);
        }
        let pull = |family: &[usize]| family.iter().map(|member| towards[*member]).sum::<f64>();
        if let Some(best) = families.iter_mut().max_by(|a, b| pull(a).total_cmp(&pull(b))) {
            best.push(tile);
        }
    }
    families.retain(|family| !family.is_empty());
    families
}
