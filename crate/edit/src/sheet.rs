//! What the page draws: the pieces, and the marks that the tool leaves over them.

use crate::draft::{Draft, Keys};
use crate::fields::entrant;
use crate::gesture::Gesture;
use crate::grips::{Grip, grip_at, grips, piece_at};
use crate::piece::{Figure, Key, List, Piece};
use crate::{Editor, Picking, Tool};
use custodian_model::plane::Bounds;
use custodian_model::{Level, Point, to_places};
use glam::DVec2;
use serde::Serialize;
use std::collections::BTreeMap;
use std::rc::Rc;
use ts_rs::TS;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Drawn {
    pub key: Key,
    pub list: List,
    pub points: Vec<Point>,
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

/// The pieces, as they differ from the page's copy.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Sheet {
    pub changed: Vec<Drawn>,
    pub gone: Vec<Key>,
}

/// What the page was last sent, so that a drag sends one piece and not thousands.
#[derive(Debug, Default)]
pub struct SheetCopy(BTreeMap<Key, Rc<Piece>>);

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "EditMarks")]
pub struct Marks {
    pub tool: Tool,
    pub grid: f64,
    pub revision: u32,
    pub selection: Vec<Key>,
    /// What a click would select or pick.
    pub hovered: Option<Key>,
    /// Each one's kind (`corner`, `edge` or `turn`) and place.
    pub grips: Vec<(&'static str, Point)>,
    pub on_grip: bool,
    pub dragging: bool,
    /// The corners drawn so far, and then the pointer's.
    pub outline: Vec<Point>,
    pub pauses: Vec<f64>,
    pub marquee: Option<[Point; 2]>,
    /// Where the next corner would land.
    pub snapped: Option<Point>,
    /// The size of what is being drawn or reshaped.
    pub measure: Option<String>,
    pub picking: Option<Picking>,
}

impl SheetCopy {
    pub fn update(&mut self, editor: &Editor) -> Sheet {
        let draft = editor.on_show().0;
        let gone = self.0.extract_if(.., |key, _| draft.get(*key).is_none());
        let gone = gone.map(|(key, _)| key).collect();
        let differs = |piece: &&Rc<Piece>| {
            self.0.insert(piece.key, Rc::clone(piece)).is_none_or(|old| !Rc::ptr_eq(&old, piece))
        };
        Sheet { changed: draft.shared().filter(differs).map(|it| drawn(it)).collect(), gone }
    }
}

/// Every piece of a level, for a floor plan that is not being edited.
pub fn draw_level(level: &Level) -> Vec<Drawn> {
    Draft::new(level).pieces().map(drawn).collect()
}

fn drawn(piece: &Piece) -> Drawn {
    let either = |a, b| piece.text(a).or(piece.text(b)).map(str::to_owned);
    let surface = piece.text("surface").filter(|surface| *surface != "tile");
    let (access, closed) = access(piece).unzip();
    let notes = [closed.as_deref(), surface, piece.is_dormant().then_some("dormant")];
    Drawn {
        key: piece.key,
        list: piece.list,
        points: plain(&piece.points),
        facing: piece.facing(),
        label: piece.label().into(),
        heart: piece.heart().into(),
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

/// [`Drawn::access`] and its words, for a room or an opening that is closed to anyone.
fn access(piece: &Piece) -> Option<(&'static str, String)> {
    let closed_to = piece.names("closed_to");
    let is_safe = closed_to.contains(&"custodian") && !closed_to.contains(&"player");
    let words = match closed_to[..] {
        [] => return None,
        ["player"] => "staff only".into(),
        [_, _, _] if is_safe && piece.list == List::Rooms => "safe room".into(),
        [_, _, _] if is_safe => "player only".into(),
        _ => format!("no {}", Vec::from_iter(closed_to.iter().map(|it| entrant(it))).join(" or ")),
    };
    Some((if is_safe { "safe" } else { "closed" }, words))
}

fn plain(points: &[DVec2]) -> Vec<Point> {
    points.iter().map(|point| point.to_array()).collect()
}

impl Editor {
    /// The proposal, while there is one. A piece that is only hovering is not yet selected.
    pub(crate) fn on_show(&self) -> (&Draft, &Keys) {
        match &self.proposal {
            Some((draft, keys)) if self.drag.is_some() => (draft, keys),
            Some((draft, _)) => (draft, &self.selection),
            None => (&self.draft, &self.selection),
        }
    }

    /// `pixel` is the length of one in metres.
    pub fn marks(&self, pixel: f64) -> Marks {
        let ((draft, selection), pointer) = (self.on_show(), self.pointer);
        let drag = self.drag.as_ref().filter(|drag| drag.moved);
        let boxing = drag.filter(|drag| matches!(drag.gesture, Gesture::Marquee));
        let selecting = self.tool == Tool::Select && self.picking.is_none();
        let figure = self.tool.list().map(List::figure);
        let idle = selecting && self.is_pointing && self.drag.is_none();
        let hovered = if idle { piece_at(draft, pointer) } else { self.pointed_candidate() };
        let picks_a_spot = self.picking.as_ref().is_some_and(|field| field.subject.is_none());
        let snapped = matches!(figure, Some(Figure::Area | Figure::Line))
            .then(|| self.snapper().to_plan(pointer.at, &Keys::new()))
            .or_else(|| picks_a_spot.then(|| self.snapper().to_grid(pointer.at)));
        let outline: Vec<DVec2> =
            self.outline.iter().flat_map(|it| it.points.iter().copied().chain(snapped)).collect();
        let grips =
            grips(draft, selection, pixel).into_iter().filter(|_| selecting && boxing.is_none());
        let reshaped = draft.only(selection).filter(|_| drag.is_some() && boxing.is_none());
        let last_leg = outline.last_chunk().map(|[a, b]| format!("{} m", short(a.distance(*b))));
        Marks {
            tool: self.tool,
            grid: self.grid,
            revision: self.revision(),
            selection: selection.iter().copied().collect(),
            hovered: hovered.filter(|_| self.is_pointing).map(|piece| piece.key),
            grips: grips.map(|(grip, at)| (grip_name(grip), at.into())).collect(),
            on_grip: idle && grip_at(draft, selection, pointer).is_some(),
            dragging: self.drag.is_some(),
            pauses: self.outline.iter().flat_map(|it| it.pauses.clone()).collect(),
            marquee: boxing.map(|drag| [drag.from.at.into(), pointer.at.into()]),
            snapped: snapped.map(Into::into),
            measure: last_leg.or_else(|| measure(reshaped?)),
            outline: plain(&outline),
            picking: self.picking(),
        }
    }
}

fn grip_name(grip: Grip) -> &'static str {
    match grip {
        Grip::Corner(_) => "corner",
        Grip::Edge(_) => "edge",
        Grip::Turn => "turn",
    }
}

fn measure(piece: &Piece) -> Option<String> {
    let size = Bounds::of(&piece.points).size();
    Some(match piece.list.figure() {
        Figure::Area => format!("{} × {} m", short(size.x), short(size.y)),
        Figure::Line | Figure::Span => {
            format!("{} m", short(piece.edges().map(|it| it.length()).sum()))
        }
        Figure::Point => format!("{}°", piece.facing()?),
        Figure::Nothing => return None,
    })
}

/// To the centimetre.
fn short(metres: f64) -> f64 {
    to_places(metres, 2)
}
