//! A small picture of a choice of walls.

use super::chosen::Selection;
use crate::drawing::{Drawing, Group, Piece};
use crate::shape::Shape;
use custodian_model::plane::{Bounds, as_outline};
use glam::DVec2;
use std::fmt::Write;

const MOST_CORNERS: usize = 40_000;

/// SVG paths of a choice, in a square of side 100: its areas, and its lines.
pub fn sketch(drawing: &Drawing, name: &str, bounds: Bounds) -> [String; 2] {
    let Some(selection) = Selection::new(drawing, name) else { return Default::default() };
    let scale = 100.0 / bounds.size().max_element().max(1e-6);
    let draw = |path: &mut String, points: &[DVec2]| {
        path.push('M');
        for at in points.iter().map(|at| (*at - bounds.centre()) * scale + 50.0) {
            let _ = write!(path, "{:.1} {:.1} ", at.x, at.y);
        }
    };
    let mut areas = String::new();
    let mut lines = String::new();
    if selection.is_floor {
        // Wound the other way, so that the floor is cut out of it.
        draw(&mut areas, &Vec::from_iter(bounds.corners().into_iter().rev()));
    }
    let mut corners = 0;
    for piece in drawing.groups.iter().flat_map(|group| pieces(group, &selection)) {
        corners += piece.shape.points().len();
        match &piece.shape {
            _ if corners > MOST_CORNERS => break,
            Shape::Area(ring) => draw(&mut areas, &as_outline(ring.clone())),
            other => draw(&mut lines, other.points()),
        }
    }
    [areas, lines]
}

fn pieces<'a>(group: &'a Group, selection: &Selection) -> Vec<&'a Piece> {
    match &selection.tiles {
        Some(tiles) => tiles.pieces_in(group).collect(),
        None if selection.takes_all_of(group) => group.pieces.iter().collect(),
        None => Vec::new(),
    }
}
