//! An outline or a line that is being drawn, a click to a corner.

use crate::draft::{Draft, Keys};
use crate::gesture::Proposal;
use crate::snap::Snapper;
use crate::stack::Rank;
use crate::{List, Tool};
use glam::DVec2;

/// Seconds that a shift-click on a route waits.
const PAUSE: f64 = 3.0;

#[derive(Debug, Clone, Default)]
pub struct Outline {
    pub points: Vec<DVec2>,
    pub pauses: Vec<f64>,
    /// The storey of each point. Only those of a route or a connector can differ.
    pub ranks: Vec<Rank>,
}

impl Outline {
    /// Returns whether the click closed it, by coming back to the start.
    pub fn click(&mut self, tool: Tool, snapper: Snapper) -> bool {
        let at = snapper.to_plan(snapper.pointer.at, &Keys::new());
        let rank = snapper.draft.stack().shown;
        let closes = self.points.len() > 2
            && self.ranks[0] == rank
            && self.points[0].distance(at) <= snapper.pointer.reach();
        // Rooms and routes close by themselves; a wall needs its first point again.
        if closes && tool == Tool::Wall {
            self.push(self.points[0], rank, 0.0);
        } else if !closes {
            self.push(at, rank, if snapper.pointer.extend { PAUSE } else { 0.0 });
        }
        closes
    }

    /// Returns whether the connector now has both of its ends. The second is on the storey that is
    /// shown if the designer has changed that since the first, and otherwise on `leads_to`.
    pub fn click_end(&mut self, leads_to: Rank, snapper: Snapper) -> bool {
        let shown = snapper.draft.stack().shown;
        // One that was refused has its second end tried again.
        if self.points.len() > 1 {
            self.take_back();
        }
        let rank = if self.ranks.first() == Some(&shown) { leads_to } else { shown };
        self.push(snapper.to_grid(snapper.pointer.at), rank, 0.0);
        self.points.len() > 1
    }

    /// A second click on one spot adds nothing.
    fn push(&mut self, at: DVec2, rank: Rank, pause: f64) {
        if self.points.last() != Some(&at) || self.ranks.last() != Some(&rank) {
            self.points.push(at);
            self.ranks.push(rank);
            self.pauses.push(pause);
        }
    }

    pub fn take_back(&mut self) {
        self.points.pop();
        self.pauses.pop();
        self.ranks.pop();
    }

    pub fn propose(self, tool: Tool, draft: &Draft) -> Proposal {
        let mut draft = draft.clone();
        let keys = match tool.list() {
            Some(List::Routes | List::Connectors) => {
                tool.make_across(&mut draft, self.points, &self.ranks)
            }
            _ => tool.make(&mut draft, self.points),
        };
        for key in keys.iter().filter(|_| tool.list() == Some(List::Routes)) {
            draft.change(*key, |route| route.set_pauses(self.pauses.clone()));
        }
        (draft, keys)
    }
}
