//! Getting past the bodies that she perceives.

use super::steering::STILL;
use super::{Move, Purpose};
use crate::knowledge::Knowledge;
use custodian_model::{DT, Param::*};
use glam::Vec2;

impl Move {
    /// Bends her step round the nearest body that she perceives in her way.
    pub(super) fn sidestep(&mut self, step: Vec2, known: &Knowledge) -> Vec2 {
        let (at, space) = (known.body.at, &known.floor.space);
        let (ahead, width) = (step.normalize_or_zero(), 2.0 * space.radius());
        let lookahead = (3.0 * width).min(self.follower.remaining(at));
        let in_the_way = |body: &Vec2| {
            let along = (*body - at).dot(ahead);
            along > 0.0 && along < lookahead && ahead.perp_dot(*body - at).abs() < width
        };
        let bodies = self.obstacles(known).filter(in_the_way);
        let Some(body) = bodies.min_by(|a, b| a.distance(at).total_cmp(&b.distance(at))) else {
            return step;
        };
        self.follower.cut_corner(at, space, known.passage());
        // Dead ahead, both keep to their right, so two machines never mirror each other.
        let away = if ahead.perp_dot(body - at) > STILL { -ahead.perp() } else { ahead.perp() };
        let free = |side: &Vec2| space.on_mesh(body + *side * width);
        let side = [away, -away].into_iter().find(free).unwrap_or(Vec2::ZERO);
        (ahead + side).normalize_or_zero() * step.length()
    }

    /// The body that she is up against. In a chase, the player's is no obstacle.
    pub(super) fn against(&self, known: &Knowledge) -> Option<Vec2> {
        self.obstacles(known)
            .find(|other| other.distance(known.body.at) < 3.0 * known.floor.space.radius())
    }

    fn obstacles<'a>(&self, known: &'a Knowledge) -> impl Iterator<Item = Vec2> + use<'a> {
        known
            .machines
            .iter()
            .copied()
            .chain(known.obstacle.filter(|_| self.purpose != Purpose::Chase))
    }

    /// Where two bodies jam, one steps aside and waits. Both see the same two positions, so they
    /// agree on which. If that one has no room to move, the other does so a moment later.
    pub(super) fn give_way(&mut self, known: &Knowledge) -> Option<Vec2> {
        let (at, patience) = (known.body.at, known.tuning.ticks(MoveBlockedTime));
        let against = self.against(known);
        let her_turn = |other: &Vec2| {
            self.stalled
                >= patience
                    * if at.to_array() < other.to_array() || Some(*other) == known.obstacle {
                        1
                    } else {
                        3
                    }
                    / 4
        };
        if let Some(other) = against.filter(her_turn).filter(|_| self.giving_way.is_none()) {
            self.giving_way = self.lay_by(other, known).map(|aside| (aside, known.now + patience));
        }
        let (aside, mut until) = self.giving_way.filter(|(_, until)| known.now < *until)?;
        let all_clear =
            self.obstacles(known).all(|other| other.distance(at) > 2.0 * known.tuning[DoorReach]);
        if all_clear && at.distance(aside) <= STILL {
            until = known.now + 1;
            self.giving_way = Some((aside, until));
        }
        self.deadline += 1;
        // When the wait is over she finds her way again from where she stands.
        self.stalled = if known.now + 1 == until { patience / 4 } else { 0 };
        Some((aside - at).clamp_length_max(known.tuning[self.speed] * DT))
    }

    /// A near spot away from the other machine: behind her and off her line, if there is one.
    fn lay_by(&self, other: Vec2, known: &Knowledge) -> Option<Vec2> {
        let (floor, at, width) = (&known.floor, known.body.at, 2.0 * known.floor.space.radius());
        let beyond =
            self.follower.ahead().iter().find(|point| point.distance(at) > floor.cell_size);
        let ahead = (*beyond.unwrap_or(&self.resolved) - at).normalize_or_zero();
        let start = floor.space.nearest(at, width)?;
        let free = |spot: &Vec2| {
            spot.distance(other) > 2.0 * width
                && (other - at).dot((*spot - at).normalize_or_zero()) < width / 4.0
                && floor.space.walkable_line(start, *spot, known.passage())
        };
        let in_the_way = |spot: &Vec2| {
            ahead.dot(*spot - at) > 0.0 || ahead.perp_dot(*spot - at).abs() < 1.25 * width
        };
        let spots = floor.cells_within(at, 4.0 * floor.cell_size).map(|cell| floor.cells[cell].at);
        spots.filter(free).min_by(|a, b| {
            in_the_way(a).cmp(&in_the_way(b)).then(a.distance(at).total_cmp(&b.distance(at)))
        })
    }
}
