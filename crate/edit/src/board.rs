//! What the page draws: the pieces, and the marks that the tool leaves over them.

use crate::draft::{Draft, Keys};
use crate::drawn::{Drawn, Elsewhere, drawn, plain};
use crate::gesture::Gesture;
use crate::grips::{Grip, grip_at, grips, piece_at};
use crate::piece::{Figure, Key, List, Piece};
use crate::stack::Stack;
use crate::thickness::{Rooms, reach};
use crate::{Editor, Picking, Tool};
use custodian_model::plane::Bounds;
use custodian_model::{Point, to_places};
use glam::DVec2;
use serde::Serialize;
use std::collections::BTreeMap;
use std::rc::Rc;
use ts_rs::TS;

/// The pieces, as they differ from the page's copy.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Redraw {
    pub changed: Vec<Drawn>,
    pub gone: Vec<Key>,
}

/// What the page was last sent, so that a drag sends one piece and not thousands.
#[derive(Debug, Default)]
pub struct BoardCopy {
    pieces: Pieces,
    stack: Option<Stack>,
}

type Pieces = BTreeMap<Key, Rc<Piece>>;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "EditMarks")]
pub struct Marks {
    pub tool: Tool,
    pub grid: f64,
    pub revision: u32,
    /// The one that is shown, by its place from the lowest up, as the next two are.
    pub storey: usize,
    /// The one that shows faintly.
    pub ghost: Option<usize>,
    /// Where the tool's connector would lead.
    pub leads_to: Option<usize>,
    pub selection: Vec<Key>,
    /// What a click would select or pick.
    pub hovered: Option<Key>,
    /// Each one's kind (`corner`, `far`, `edge` or `turn`) and place.
    pub grips: Vec<(&'static str, Point)>,
    pub on_grip: bool,
    pub dragging: bool,
    /// The corners drawn so far, and then the pointer's.
    pub outline: Vec<Point>,
    /// For each of the corners drawn, its storey if that is not shown.
    pub elsewhere: Vec<Option<Elsewhere>>,
    pub pauses: Vec<f64>,
    pub marquee: Option<[Point; 2]>,
    /// Where the next corner would land.
    pub snapped: Option<Point>,
    /// The size of what is being drawn or reshaped.
    pub measure: Option<String>,
    pub picking: Option<Picking>,
}

impl BoardCopy {
    pub fn update(&mut self, editor: &Editor) -> Redraw {
        let draft = editor.on_show().0;
        let stack = draft.stack();
        let now = BTreeMap::from_iter(draft.shared().map(|piece| (piece.key, Rc::clone(piece))));
        let old = std::mem::replace(&mut self.pieces, now);
        let is_restacked = self.stack.replace(stack.clone()).as_ref() != Some(&stack);
        let now = &self.pieces;
        // An opening is drawn through its wall, so it changes with the rooms beside it.
        let reshaped = unshared(&old, now).chain(unshared(now, &old));
        let reshaped = Vec::from_iter(reshaped.filter(|it| it.list == List::Rooms).map(reach));
        let differs = |piece: &&Rc<Piece>| {
            is_restacked
                || !is_in(piece, &old)
                || (piece.list == List::Openings
                    && reshaped.iter().any(|bounds| bounds.holds(piece.heart())))
        };
        let rooms = Rooms::of(draft);
        Redraw {
            changed: draft.shared().filter(differs).map(|it| drawn(it, &stack, &rooms)).collect(),
            gone: old.keys().copied().filter(|key| !now.contains_key(key)).collect(),
        }
    }
}

fn is_in(piece: &Rc<Piece>, pieces: &Pieces) -> bool {
    pieces.get(&piece.key).is_some_and(|other| Rc::ptr_eq(other, piece))
}

/// Those of the first that the second lacks, or has in another state.
fn unshared<'a>(pieces: &'a Pieces, others: &'a Pieces) -> impl Iterator<Item = &'a Piece> {
    pieces.values().filter(|piece| !is_in(piece, others)).map(Rc::as_ref)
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
        let stack = self.draft.stack();
        let picks_a_spot = self.picking.as_ref().is_some_and(|field| field.subject.is_none())
            || (figure == Some(Figure::Link) && self.proposal.is_none());
        let ranks = self.outline.iter().flat_map(|it| &it.ranks);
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
            storey: stack.shown,
            ghost: self.ghosted(&stack),
            leads_to: self.leads_to(&stack),
            elsewhere: ranks.map(|rank| Elsewhere::at(*rank, &stack)).collect(),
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
        Grip::FarEnd(_) => "far",
        Grip::Edge(_) => "edge",
        Grip::Turn => "turn",
    }
}

fn measure(piece: &Piece) -> Option<String> {
    let size = Bounds::of(&piece.points).size();
    Some(match piece.list.figure() {
        Figure::Area => format!("{} × {} m", short(size.x), short(size.y)),
        Figure::Line | Figure::Span | Figure::Link => {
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
