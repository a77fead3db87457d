//! Presses, drags and clicks.

use super::{Editor, Reply};
use crate::gesture::{Drag, Gesture, Proposal};
use crate::grips::{Grip, edge_at, grip_at};
use crate::piece::Figure;
use crate::{Pointer, Tool, transform};

/// A press that moves fewer pixels than this is a click.
const CLICK_SLOP: f64 = 4.0;

impl Editor {
    pub(super) fn press(&mut self, pointer: Pointer) {
        self.drag = Some(Drag::begin(&self.draft, self.tool, &mut self.selection, pointer));
        self.point(pointer);
    }

    pub(super) fn point(&mut self, pointer: Pointer) {
        (self.pointer, self.is_pointing) = (pointer, true);
        if let Some(drag) = &mut self.drag {
            drag.moved |= drag.from.at.distance(pointer.at) > CLICK_SLOP * pointer.pixel;
        }
        // With no button down, a tool shows what a click would make.
        let hover = Drag { gesture: Gesture::Make, from: pointer, moved: false, hit: None };
        let drag = self.drag.as_ref().unwrap_or(&hover);
        let leads_to = self.leads_to(&self.draft.stack());
        let proposal = || drag.propose(self.tool, leads_to, &self.selection, self.snapper());
        self.proposal = self.outline.is_none().then(proposal).flatten();
    }

    pub(super) fn release(&mut self, pointer: Pointer) -> Reply {
        self.point(pointer);
        let (drag, proposal) = (self.drag.take(), self.proposal.take());
        match (drag, proposal, self.tool.list().map(|list| list.figure())) {
            (None, ..) => Ok(None),
            (_, Some(proposal), _) => self.keep_drawn(proposal),
            (.., Some(Figure::Area | Figure::Line | Figure::Link)) => self.add_corner(),
            (.., Some(Figure::Span)) => {
                Err("an opening goes on a wall: click a room's edge".into())
            }
            _ => Ok(None),
        }
    }

    pub(super) fn double_click(&mut self, pointer: Pointer) -> Reply {
        self.pointer = pointer;
        if self.tool != Tool::Select {
            return self.finish();
        }
        let outlined = |figure| matches!(figure, Figure::Area | Figure::Line);
        let Some(piece) = self.draft.only(&self.selection).filter(|it| outlined(it.list.figure()))
        else {
            return Ok(None);
        };
        let mut draft = self.draft.clone();
        if let Some(Grip::Corner(corner)) = grip_at(&draft, &self.selection, pointer) {
            draft.change(piece.key, |it| transform::remove_corner(it, corner));
        } else if let Some((i, edge)) =
            edge_at(piece, &draft.stack(), pointer).and_then(|i| piece.edges().enumerate().nth(i))
        {
            let at = edge.nearest(self.snapper().to_grid(pointer.at));
            draft.change(piece.key, |it| transform::insert_corner(it, i, at));
        }
        self.keep((draft, self.selection.clone()), None)
    }

    /// An outline that is refused stays, so that its last corners can be taken back.
    pub(super) fn finish(&mut self) -> Reply {
        self.outline.take_if(|outline| outline.points.len() < 2);
        let Some(outline) = self.outline.clone() else { return Ok(None) };
        let news = self.keep_drawn(outline.propose(self.tool, &self.draft))?;
        self.outline = None;
        Ok(news)
    }

    pub(super) fn cancel(&mut self) {
        let had_gesture = self.drag.take().is_some() | self.outline.take().is_some();
        if !had_gesture && std::mem::take(&mut self.tool) == Tool::Select {
            self.selection.clear();
        }
    }

    pub(super) fn take_back_corner(&mut self) {
        self.outline.iter_mut().for_each(|outline| outline.take_back());
        self.outline.take_if(|outline| outline.points.is_empty());
    }

    fn add_corner(&mut self) -> Reply {
        let mut outline = self.outline.take().unwrap_or_default();
        let closed = match self.leads_to(&self.draft.stack()) {
            Some(rank) => outline.click_end(rank, self.snapper()),
            None => outline.click(self.tool, self.snapper()),
        };
        self.outline = Some(outline);
        if closed { self.finish() } else { Ok(None) }
    }

    fn keep_drawn(&mut self, (mut draft, keys): Proposal) -> Reply {
        let made = draft.only(&keys).cloned();
        let news = made.and_then(|route| self.tool.assign(&mut draft, &route, &self.selection));
        self.keep((draft, keys), news)
    }
}
