//! What is under the pointer: a piece, or one of the selection's grips.

use crate::Pointer;
use crate::draft::{Draft, Keys};
use crate::piece::{Figure, List, Piece};
use custodian_model::plane::{direction, nearest};
use glam::{DVec2, dvec2};

/// Metres from its centre within which a body or a fitting is under the pointer.
const POINT_RADIUS: f64 = 0.4;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Grip {
    Corner(usize),
    Edge(usize),
    Turn,
}

pub fn piece_at(draft: &Draft, pointer: Pointer) -> Option<&Piece> {
    piece_among(&Vec::from_iter(draft.pieces()), pointer)
}

/// The nearest point, or else the topmost line, or else the smallest area.
pub fn piece_among<'a>(pieces: &[&'a Piece], pointer: Pointer) -> Option<&'a Piece> {
    let of = |figure: fn(Figure) -> bool| {
        pieces.iter().copied().filter(move |it| figure(it.list.figure()))
    };
    let points = of(|figure| figure == Figure::Point).map(|it| (it, it.distance(pointer.at)));
    let lines = of(|figure| matches!(figure, Figure::Line | Figure::Span));
    let lines = lines.filter(|it| it.distance(pointer.at) <= pointer.reach());
    let areas = pieces.iter().copied().filter(|it| it.contains(pointer.at));
    nearest(points, pointer.reach().max(POINT_RADIUS))
        .or_else(|| lines.max_by_key(|it| it.list))
        .or_else(|| nearest(areas.map(|it| (it, it.area())), f64::INFINITY))
}

/// Those that are drawn. An area's edge can be held anywhere along it.
pub fn grips(draft: &Draft, selection: &Keys, pixel: f64) -> Vec<(Grip, DVec2)> {
    let mut grips = Vec::from_iter(turn_grip(draft, selection, pixel).map(|at| (Grip::Turn, at)));
    if let Some(piece) = draft.only(selection).filter(|it| it.list.figure() != Figure::Point) {
        grips.extend(piece.points.iter().enumerate().map(|(i, at)| (Grip::Corner(i), *at)));
        let edges = piece.edges().enumerate().filter(|_| piece.list.figure() == Figure::Area);
        let long = edges.filter(|(_, edge)| edge.length() > 40.0 * pixel);
        grips.extend(long.map(|(i, edge)| (Grip::Edge(i), edge.middle())));
    }
    grips
}

pub fn grip_at(draft: &Draft, selection: &Keys, pointer: Pointer) -> Option<Grip> {
    let drawn = grips(draft, selection, pointer.pixel).into_iter();
    nearest(drawn.map(|(grip, at)| (grip, at.distance(pointer.at))), pointer.reach()).or_else(
        || {
            let room = draft.only(selection).filter(|it| it.list == List::Rooms)?;
            // A door on the wall is the smaller target, so it wins.
            let clear = piece_at(draft, pointer).is_none_or(|it| it.list.figure() == Figure::Area);
            edge_at(room, pointer).filter(|_| clear).map(Grip::Edge)
        },
    )
}

pub fn edge_at(piece: &Piece, pointer: Pointer) -> Option<usize> {
    nearest(piece.edges().map(|edge| edge.distance(pointer.at)).enumerate(), pointer.reach())
}

fn turn_grip(draft: &Draft, selection: &Keys, pixel: f64) -> Option<DVec2> {
    let bounds = draft.bounds(selection);
    match draft.only(selection) {
        Some(piece) if !piece.list.is_on_the_plan() => None,
        Some(piece) if matches!(piece.list.figure(), Figure::Point | Figure::Span) => {
            Some(piece.points[0] + direction(piece.facing()?) * (POINT_RADIUS + 26.0 * pixel))
        }
        _ => (!selection.is_empty()).then(|| dvec2(bounds.centre().x, bounds.min.y - 26.0 * pixel)),
    }
}
