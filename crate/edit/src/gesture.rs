//! What the pointer does between a press and a release.
//!
//! A gesture never changes the level. It proposes a draft, which the editor shows and may keep.

use crate::draft::{Draft, Keys};
use crate::grips::{Grip, grip_at, piece_at};
use crate::openings::Wall;
use crate::piece::{Figure, Key, List, Piece, SAME};
use crate::snap::Snapper;
use crate::stack::Rank;
use crate::{Pointer, Tool, openings, transform};
use custodian_model::plane::{Bounds, Segment, degrees_of, nearest, to_millimetres};
use glam::DVec2;
use serde_json::Value;

/// A draft, and what would be selected in it.
pub type Proposal = (Draft, Keys);

#[derive(Debug, Clone)]
pub enum Gesture {
    Marquee,
    /// `anchor` is the point of theirs that snaps.
    Move {
        anchor: DVec2,
    },
    Grip(Grip),
    /// The tool's piece, in one press.
    Make,
}

/// A gesture under way.
#[derive(Debug, Clone)]
pub struct Drag {
    pub gesture: Gesture,
    pub from: Pointer,
    /// It has left the place of the press, so it is no click.
    pub moved: bool,
    /// What was under the press.
    pub hit: Option<Key>,
}

impl Drag {
    /// A press with the select tool may change the selection at once.
    pub fn begin(draft: &Draft, tool: Tool, selection: &mut Keys, from: Pointer) -> Self {
        let hit = piece_at(draft, from);
        let gesture = match (grip_at(draft, selection, from), hit) {
            _ if tool != Tool::Select => Gesture::Make,
            (Some(grip), _) => Gesture::Grip(grip),
            // Rooms cover the floor, so a box must be able to start on one.
            (_, Some(it))
                if !from.extend && (it.list != List::Rooms || selection.contains(&it.key)) =>
            {
                if !selection.contains(&it.key) {
                    *selection = [it.key].into();
                }
                let corners = it.points.iter().map(|at| (*at, at.distance(from.at)));
                Gesture::Move { anchor: nearest(corners, f64::INFINITY).unwrap_or(from.at) }
            }
            _ => Gesture::Marquee,
        };
        Self { gesture, from, moved: false, hit: hit.map(|it| it.key) }
    }

    /// `leads_to` is the storey of the far end, if the tool draws a connector.
    pub fn propose(
        &self,
        tool: Tool,
        leads_to: Option<Rank>,
        selection: &Keys,
        snapper: Snapper,
    ) -> Option<Proposal> {
        let Snapper { draft, pointer, .. } = snapper;
        match self.gesture {
            Gesture::Make => match leads_to {
                Some(rank) => self.make_connector(tool, rank, snapper),
                None => self.make(tool, snapper),
            },
            Gesture::Marquee if self.moved => Some((draft.clone(), self.boxed(selection, snapper))),
            Gesture::Move { anchor } if self.moved => {
                let wish = anchor + pointer.at - self.from.at;
                Some((moved(selection, anchor, wish, snapper), selection.clone()))
            }
            Gesture::Grip(grip) if self.moved => {
                Some((self.pulled(grip, selection, snapper)?, selection.clone()))
            }
            Gesture::Grip(_) => None,
            Gesture::Marquee | Gesture::Move { .. } => {
                Some((draft.clone(), self.clicked(selection)))
            }
        }
    }

    fn clicked(&self, selection: &Keys) -> Keys {
        let hit = Keys::from_iter(self.hit);
        if self.from.extend { selection ^ &hit } else { hit }
    }

    fn boxed(&self, selection: &Keys, snapper: Snapper) -> Keys {
        let bounds = Bounds::of(&[self.from.at, snapper.pointer.at]);
        let stack = snapper.draft.stack();
        let is_inside = |piece: &&Piece| stack.points(piece).all(|at| bounds.grown(SAME).holds(at));
        let inside = snapper.draft.pieces().filter(is_inside);
        let kept = selection.iter().copied().filter(|_| self.from.extend);
        inside.map(|it| it.key).chain(kept).collect()
    }

    fn pulled(&self, grip: Grip, selection: &Keys, snapper: Snapper) -> Option<Draft> {
        let Snapper { draft, pointer, .. } = snapper;
        // A connector's end stands clear of the walls, so they do not draw it.
        let to = match draft.only(selection) {
            Some(piece) if piece.list == List::Connectors => snapper.to_grid(pointer.at),
            _ => snapper.to_plan(pointer.at, selection),
        };
        Some(match (grip, draft.only(selection)) {
            (Grip::Turn, _) => self.turned(selection, snapper),
            (Grip::Corner(end), Some(piece)) if piece.list.figure() == Figure::Span => {
                let line = Segment::new(piece.points[1 - end], piece.points[end]);
                let width = snapper.length(line.along(pointer.at)).max(snapper.grid.min(0.5));
                let mut draft = draft.clone();
                draft.change(piece.key, |it| {
                    it.points[end] = to_millimetres(line.at(width));
                });
                draft
            }
            (Grip::Corner(i) | Grip::FarEnd(i), piece) => {
                transform::move_corner(draft, piece?, i, to, pointer.alone)
            }
            (Grip::Edge(i), piece) => transform::move_edge(draft, piece?, i, to, pointer.alone),
        })
    }

    fn turned(&self, selection: &Keys, snapper: Snapper) -> Draft {
        let (mut draft, pointer) = (snapper.draft.clone(), snapper.pointer);
        let pivot = pivot(selection, snapper);
        let heading = degrees_of(pointer.at - pivot);
        let degrees = match draft.only(selection).and_then(Piece::facing) {
            Some(facing) => snapper.degrees(heading) - facing,
            None => snapper.degrees(heading - degrees_of(self.from.at - pivot)),
        };
        transform::turn(&mut draft, &carried(selection, snapper), pivot, degrees);
        draft
    }

    fn make(&self, tool: Tool, snapper: Snapper) -> Option<Proposal> {
        let (mut draft, to, none) = (snapper.draft.clone(), snapper.pointer.at, Keys::new());
        let ends = || [self.from.at, to].map(|end| snapper.to_plan(end, &none));
        let figure = tool.list()?.figure();
        let points = match figure {
            Figure::Point => vec![snapper.to_grid(self.from.at)],
            Figure::Span => return self.make_opening(tool, snapper),
            Figure::Area => {
                Some(Bounds::of(&ends())).filter(|it| it.size().min_element() > SAME)?.corners()
            }
            Figure::Line => Some(ends()).filter(|[a, b]| a.distance(*b) > SAME)?.into(),
            Figure::Link | Figure::Nothing => return None,
        };
        let facing = snapper.degrees(degrees_of(to - points[0]));
        // A second click on one spot would hide a twin there.
        let twin = draft.pieces().find(|it| Some(it.list) == tool.list() && it.points == points);
        let keys = twin.map(|it| [it.key].into()).unwrap_or_else(|| tool.make(&mut draft, points));
        for key in keys.iter().filter(|_| self.moved) {
            draft.change(*key, |piece| piece.face(facing));
        }
        (self.moved || figure == Figure::Point).then_some((draft, keys))
    }

    /// By a drag from end to end. A click makes a ladder that goes straight up or down.
    fn make_connector(&self, tool: Tool, leads_to: Rank, snapper: Snapper) -> Option<Proposal> {
        let mut draft = snapper.draft.clone();
        let stack = draft.stack();
        let from = snapper.to_grid(self.from.at);
        let to = if self.moved { snapper.to_grid(snapper.pointer.at) } else { from };
        if from == to && (tool != Tool::Ladder || leads_to == stack.shown) {
            return None;
        }
        let ranks = [stack.shown, leads_to];
        let is_twin = |it: &&Piece| it.points == [from, to] && stack.ranks(it) == ranks;
        let twin = draft.of(List::Connectors).find(is_twin).map(|it| [it.key].into());
        let keys = twin.unwrap_or_else(|| tool.make_across(&mut draft, vec![from, to], &ranks));
        Some((draft, keys))
    }

    /// It takes the place and the id of one that it overlaps, and by a click on it, its width too.
    fn make_opening(&self, tool: Tool, snapper: Snapper) -> Option<Proposal> {
        let (mut draft, at) = (snapper.draft.clone(), self.from.at);
        let wall = Wall::near(&draft, at, 2.0 * self.from.reach())?;
        let dragged = openings::between(wall.line, [at, snapper.pointer.at], snapper);
        let under = draft.here(List::Openings).find(|it| wall.is_cut_at(it, at));
        let points = match under {
            _ if self.moved && dragged[0] != dragged[1] => dragged,
            Some(old) => old.points.clone(),
            None => openings::centred(wall.line, at, tool.width(), snapper),
        };
        let made = Piece::new(List::Openings, points, Value::Null);
        let overlapped = draft.here(List::Openings).filter(|it| wall.is_shared(it, &made));
        let mut overlapped = Keys::from_iter(overlapped.map(|it| it.key));
        let Some(first) = overlapped.pop_first() else {
            let keys = tool.make(&mut draft, made.points);
            return Some((draft, keys));
        };
        draft.remove(&overlapped);
        draft.change(first, |opening| tool.remake_opening(opening, made.points));
        Some((draft, [first].into()))
    }
}

/// What goes when the selection is moved or turned.
pub fn carried(selection: &Keys, snapper: Snapper) -> Keys {
    if snapper.pointer.alone {
        selection.clone()
    } else {
        transform::with_contents(snapper.draft, selection)
    }
}

/// With a room in it, a point of the grid, so that a quarter turn leaves its corners on the grid.
pub fn pivot(selection: &Keys, snapper: Snapper) -> DVec2 {
    let centre = snapper.draft.bounds(selection).centre();
    let has_room = snapper.draft.among(selection).any(|it| it.list == List::Rooms);
    if has_room { snapper.to_grid(centre) } else { centre }
}

fn moved(selection: &Keys, anchor: DVec2, wish: DVec2, snapper: Snapper) -> Draft {
    let (mut draft, pointer) = (snapper.draft.clone(), snapper.pointer);
    let opening = snapper.draft.only(selection).filter(|it| it.list == List::Openings);
    if let Some(opening) = opening
        && let Some(wall) = Wall::near(&draft, pointer.at, 4.0 * pointer.reach())
    {
        let span = Segment::new(opening.points[0], opening.points[1]);
        let points =
            openings::centred(wall.line, span.middle() + wish - anchor, span.length(), snapper);
        draft.change(opening.key, |it| it.points = points);
        return draft;
    }
    let keys = carried(selection, snapper);
    let has_outline =
        draft.among(selection).any(|it| !matches!(it.list.figure(), Figure::Point | Figure::Link));
    let to = if has_outline { snapper.to_plan(wish, &keys) } else { snapper.to_grid(wish) };
    transform::shift(&mut draft, &keys, to - anchor);
    draft
}
