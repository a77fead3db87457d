//! What the page draws: the pieces, and the marks that the tool leaves over them.

use crate::draft::{Draft, Keys};
use crate::gesture::Gesture;
use crate::grips::{Grip, grip_at, grips, piece_at};
use crate::piece::{Figure, Key, List, Piece};
use crate::{Editor, Tool};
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
    /// What a click would select.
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
}

impl SheetCopy {
    pub fn update(&mut self, editor: &Editor) -> Sheet {
        let draft = editor.on_show().0;
        let gone = self.0.extract_if(.., |key, _| draft.get(*key).is_none());
        let gone = gone.map(|(key, _)| key).collect();
        let differs = |piece: &&Rc<Piece>| {
            self.0.insert(piece.key, Rc::clone(piece)).is_none_or(|old| !Rc::ptr_eq(&old, piece))
        };
        Sheet { changed: draft.shared().iter().filter(differs).map(|it| drawn(it)).collect(), gone }
    }
}

/// Every piece of a level, for a floor plan that is not being edited.
pub fn draw_level(level: &Level) -> Vec<Drawn> {
    Draft::new(level).pieces().map(drawn).collect()
}

fn drawn(piece: &Piece) -> Drawn {
    let either = |a, b| piece.text(a).or(piece.text(b)).map(str::to_owned);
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
    }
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
        let selecting = self.tool == Tool::Select;
        let figure = self.tool.list().map(List::figure);
        let idle = selecting && self.is_pointing && self.drag.is_none();
        let snapped = matches!(figure, Some(Figure::Area | Figure::Line))
            .then(|| self.snapper().to_plan(pointer.at, &Keys::new()));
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
            hovered: idle.then(|| piece_at(draft, pointer)).flatten().map(|piece| piece.key),
            grips: grips.map(|(grip, at)| (grip_name(grip), at.into())).collect(),
            on_grip: idle && grip_at(draft, selection, pointer).is_some(),
            dragging: self.drag.is_some(),
            pauses: self.outline.iter().flat_map(|it| it.pauses.clone()).collect(),
            marquee: boxing.map(|drag| [drag.from.at.into(), pointer.at.into()]),
            snapped: snapped.map(Into::into),
            measure: last_leg.or_else(|| measure(reshaped?)),
            outline: plain(&outline),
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
    })
}

/// To the centimetre.
fn short(metres: f64) -> f64 {
    to_places(metres, 2)
}
