//! What is under the pointer: a piece, or one of the selection's grips.

use crate::Pointer;
use crate::draft::{Draft, Keys};
use crate::piece::{Figure, List, Piece};
use crate::stack::Stack;
use custodian_model::plane::{Segment, direction, nearest};
use glam::{DVec2, dvec2};

/// Metres from its centre within which a body or a fitting is under the pointer.
const POINT_RADIUS: f64 = 0.4;
/// As they are drawn, in metres.
const STAIRS_WIDTH: f64 = 1.75;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Grip {
    Corner(usize),
    /// That of a connector, on another storey.
    FarEnd(usize),
    Edge(usize),
    Turn,
}

pub fn piece_at(draft: &Draft, pointer: Pointer) -> Option<&Piece> {
    piece_among(&Vec::from_iter(draft.pieces()), &draft.stack(), pointer)
}

/// The nearest point, or else the topmost line, or else the smallest area.
pub fn piece_among<'a>(pieces: &[&'a Piece], stack: &Stack, pointer: Pointer) -> Option<&'a Piece> {
    let of = |figure: fn(Figure) -> bool| {
        pieces.iter().copied().filter(move |it| figure(it.list.figure()))
    };
    let points = of(|figure| matches!(figure, Figure::Point | Figure::Link))
        .flat_map(|it| stack.points(it).map(move |at| (it, at.distance(pointer.at))));
    let lines = of(|figure| matches!(figure, Figure::Line | Figure::Span | Figure::Link));
    let lines = lines.filter(|it| is_under(it, stack, pointer));
    let areas = pieces.iter().copied().filter(|it| it.contains(pointer.at));
    nearest(points, pointer.reach().max(POINT_RADIUS))
        .or_else(|| lines.max_by_key(|it| it.list))
        .or_else(|| nearest(areas.map(|it| (it, it.area())), f64::INFINITY))
}

/// Whether the pointer is on what is drawn of a line.
fn is_under(line: &Piece, stack: &Stack, pointer: Pointer) -> bool {
    let Pointer { at, .. } = pointer;
    if line.list == List::Routes {
        return stack.points(line).any(|point| point.distance(at) <= pointer.reach())
            || edge_at(line, stack, pointer).is_some();
    }
    let is_on_treads = |flight: Segment| {
        (0.0..flight.length()).contains(&flight.along(at))
            && flight.beside(at).abs() <= STAIRS_WIDTH / 2.0
    };
    let is_stairs = line.list == List::Connectors && line.text("kind") == Some("stairs");
    line.distance(at) <= pointer.reach() || (is_stairs && line.edges().any(is_on_treads))
}

/// Those that are drawn. An area's edge can be held anywhere along it.
pub fn grips(draft: &Draft, selection: &Keys, pixel: f64) -> Vec<(Grip, DVec2)> {
    let stack = draft.stack();
    let mut grips = Vec::from_iter(turn_grip(draft, selection, pixel).map(|at| (Grip::Turn, at)));
    let Some(piece) = draft.only(selection).filter(|it| it.list.figure() != Figure::Point) else {
        return grips;
    };
    for (i, at) in piece.points.iter().enumerate() {
        let is_shown = stack.shows_point(piece, i);
        // An upright connector is moved by its near end, so the grip of the far one stands aside.
        if is_shown && !is_upright(piece) {
            grips.push((Grip::Corner(i), *at));
        } else if !is_shown && piece.list == List::Connectors {
            let aside = if is_upright(piece) { POINT_RADIUS + 18.0 * pixel } else { 0.0 };
            grips.push((Grip::FarEnd(i), *at + dvec2(aside, 0.0)));
        }
    }
    let edges = piece.edges().enumerate().filter(|_| piece.list.figure() == Figure::Area);
    let long = edges.filter(|(_, edge)| edge.length() > 40.0 * pixel);
    grips.extend(long.map(|(i, edge)| (Grip::Edge(i), edge.middle())));
    grips
}

/// Whether it is a connector with one end right over the other.
fn is_upright(piece: &Piece) -> bool {
    piece.list == List::Connectors && piece.points[0] == piece.points[1]
}

pub fn grip_at(draft: &Draft, selection: &Keys, pointer: Pointer) -> Option<Grip> {
    let drawn = grips(draft, selection, pointer.pixel).into_iter();
    nearest(drawn.map(|(grip, at)| (grip, at.distance(pointer.at))), pointer.reach()).or_else(
        || {
            let room = draft.only(selection).filter(|it| it.list == List::Rooms)?;
            // A door on the wall is the smaller target, so it wins.
            let clear = piece_at(draft, pointer).is_none_or(|it| it.list.figure() == Figure::Area);
            edge_at(room, &draft.stack(), pointer).filter(|_| clear).map(Grip::Edge)
        },
    )
}

pub fn edge_at(piece: &Piece, stack: &Stack, pointer: Pointer) -> Option<usize> {
    nearest(stack.edges(piece).map(|(i, edge)| (i, edge.distance(pointer.at))), pointer.reach())
}

fn turn_grip(draft: &Draft, selection: &Keys, pixel: f64) -> Option<DVec2> {
    let bounds = draft.bounds(selection);
    match draft.only(selection) {
        Some(piece) if !piece.list.is_on_the_plan() || is_upright(piece) => None,
        Some(piece) if matches!(piece.list.figure(), Figure::Point | Figure::Span) => {
            Some(piece.points[0] + direction(piece.facing()?) * (POINT_RADIUS + 26.0 * pixel))
        }
        _ => (!selection.is_empty()).then(|| dvec2(bounds.centre().x, bounds.min.y - 26.0 * pixel)),
    }
}
