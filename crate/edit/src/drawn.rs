//! A piece as a floor plan draws it: in the editor, the import preview and the Lab.

use crate::draft::Draft;
use crate::fields::entrant;
use crate::piece::{Key, List, Piece};
use crate::stack::{Rank, Stack};
use crate::thickness::Rooms;
use custodian_model::plane::to_millimetres;
use custodian_model::{Level, Point};
use glam::DVec2;
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Drawn {
    pub key: Key,
    pub list: List,
    pub points: Vec<Point>,
    /// For each point of a route or a connector, its storey if that is not the one drawn.
    pub elsewhere: Vec<Option<Elsewhere>>,
    /// For an opening, how far each face of its wall is from it. Both are 0 if the wall is thin.
    pub faces: [f64; 2],
    pub facing: Option<f64>,
    pub label: String,
    /// Where its label goes.
    pub heart: Point,
    /// Its `kind`, or an obstacle's `look`.
    pub kind: Option<String>,
    /// Its `material`, or a door's `state`.
    pub style: Option<String>,
    pub light: f64,
    pub pauses: Vec<f64>,
    /// A room's, unless it is tile.
    pub surface: Option<String>,
    /// `safe` if it is closed to Custodians and open to the player; `closed` if to any others.
    pub access: Option<&'static str>,
    pub dormant: bool,
    /// Those three in words, such as "safe room, carpet".
    pub note: String,
}

/// Another storey than the one that is drawn.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Elsewhere {
    pub label: String,
    pub is_above: bool,
}

/// One storey of a level that is not being edited.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct DrawnStorey {
    /// `None`, and with an empty label, in a level that lists no storey.
    pub id: Option<String>,
    pub label: String,
    pub elevation: f64,
    /// All that is on it, with each connector and route that reaches it.
    pub pieces: Vec<Drawn>,
}

/// One for each storey, in the order of the file, so a `StoreyId` is an index among them.
pub fn draw_storeys(level: &Level) -> Vec<DrawnStorey> {
    let mut draft = Draft::new(level);
    let keys = Vec::from_iter(draft.of(List::Storeys).map(|storey| storey.key));
    let mut storeys = Vec::new();
    for index in 0..level.storey_count() {
        draft.shown = keys.get(index).copied();
        let listed = level.storeys.get(index);
        storeys.push(DrawnStorey {
            id: listed.map(|storey| storey.id.clone()),
            label: listed.map_or("", |storey| storey.label()).into(),
            elevation: listed.map_or(0.0, |storey| storey.elevation),
            pieces: draw_shown(&draft),
        });
    }
    storeys
}

pub fn draw_shown(draft: &Draft) -> Vec<Drawn> {
    let stack = draft.stack();
    let rooms = Rooms::of(draft);
    draft.pieces().map(|piece| drawn(piece, &stack, &rooms)).collect()
}

pub fn drawn(piece: &Piece, stack: &Stack, rooms: &Rooms) -> Drawn {
    let either = |a, b| piece.text(a).or(piece.text(b)).map(str::to_owned);
    let surface = piece.text("surface").filter(|surface| *surface != "tile");
    let (access, closed) = access(piece).unzip();
    let is_open_vent = piece.text("kind") == Some("vent")
        && piece.fields.get("closed_to").is_some_and(|_| closed.is_none());
    let closed = closed.as_deref().or(is_open_vent.then_some("open to all"));
    let notes = [closed, surface, piece.is_dormant().then_some("dormant")];
    let offsets = rooms.faces_of(piece).map_or([0.0; 2], |faces| faces.map(|face| face.offset));
    Drawn {
        key: piece.key,
        list: piece.list,
        points: plain(&piece.points),
        elsewhere: elsewhere(piece, stack),
        faces: to_millimetres(offsets.into()).into(),
        facing: piece.facing(),
        label: piece.label().into(),
        heart: stack.heart(piece).into(),
        kind: either("kind", "look"),
        style: either("material", "state"),
        light: piece.fields.get("light").and_then(|it| it.as_f64()).unwrap_or(1.0),
        pauses: piece.pauses(),
        surface: surface.map(str::to_owned),
        access,
        dormant: piece.is_dormant(),
        note: Vec::from_iter(notes.into_iter().flatten()).join(", "),
    }
}

fn elsewhere(piece: &Piece, stack: &Stack) -> Vec<Option<Elsewhere>> {
    match piece.list {
        List::Routes | List::Connectors => {
            stack.ranks(piece).into_iter().map(|rank| Elsewhere::at(rank, stack)).collect()
        }
        _ => Vec::new(),
    }
}

impl Elsewhere {
    /// `None` for the storey that is shown.
    pub(crate) fn at(rank: Rank, stack: &Stack) -> Option<Self> {
        let label = stack.label(rank).into();
        (rank != stack.shown).then_some(Self { label, is_above: rank > stack.shown })
    }
}

/// [`Drawn::access`] and its words, for a piece that says that it is closed to anyone.
fn access(piece: &Piece) -> Option<(&'static str, String)> {
    let closed_to = piece.names("closed_to");
    let is_safe = closed_to.contains(&"custodian") && !closed_to.contains(&"player");
    let is_hers = !closed_to.contains(&"custodian") && piece.list == List::Connectors;
    let words = match closed_to[..] {
        [] => return None,
        ["player"] => "staff only".into(),
        [_, _, _] if is_safe && piece.list == List::Rooms => "safe room".into(),
        [_, _, _] if is_safe => "player only".into(),
        [_, _, _] if is_hers => "Custodians only".into(),
        _ => format!("no {}", Vec::from_iter(closed_to.iter().map(|it| entrant(it))).join(" or ")),
    };
    Some((if is_safe { "safe" } else { "closed" }, words))
}

pub fn plain(points: &[DVec2]) -> Vec<Point> {
    points.iter().map(|point| point.to_array()).collect()
}
