//! Moving a body among walls and other bodies.

use crate::{Machine, World};
use custodian_mind::Condition;
use custodian_space::Space;
use glam::Vec2;

impl World {
    /// Every body but one: that machine's, or with `None` the player's.
    pub(crate) fn bodies_besides(&self, who: Option<usize>) -> impl Iterator<Item = Vec2> {
        let present = self.machines.iter().enumerate().filter(move |(i, machine)| {
            Some(*i) != who && machine.body.condition == Condition::Able
        });
        present.map(|(_, machine)| machine.body.at).chain(who.and(self.player.on_the_floor()))
    }

    /// Lists the bodies that a machine's step could meet, in the order of `bodies_besides`. None has
    /// gone further than `strayed` since `nearby` was filled.
    pub(crate) fn list_bodies_in_reach(&self, who: usize, strayed: f32, list: &mut Vec<Vec2>) {
        let Machine { body, intent, .. } = &self.machines[who];
        let reach = 2.0 * self.stage.space().radius() + Space::furthest_slide(intent.step);
        list.clear();
        for other in self.nearby.around(body.at, reach + strayed) {
            let body = &self.machines[other].body;
            if other != who && body.condition == Condition::Able {
                list.push(body.at);
            }
        }
        list.extend(self.player.on_the_floor());
    }

    /// Where a step ends. A body slides round `others`, and never pushes them.
    pub(crate) fn walk(&self, from: Vec2, mut step: Vec2, others: &[Vec2]) -> Vec2 {
        if step == Vec2::ZERO {
            return from;
        }
        let width = 2.0 * self.stage.space().radius();
        // Bodies that were placed overlapping may part, but not close in.
        let bumps = |to: Vec2, other: Vec2| to.distance(other) < width.min(from.distance(other));
        for &other in others {
            if bumps(from + step, other) {
                let towards = (other - from).normalize_or_zero();
                let gap = (from.distance(other) - width - CLEARANCE).max(0.0);
                step -= towards * (step.dot(towards) - gap).max(0.0);
            }
        }
        let to = self.stage.space().slide(from, step, self.access());
        if others.iter().any(|&other| bumps(to, other)) { from } else { to }
    }

    /// Whether two bodies are within `gap` of each other, with no wall or pane between.
    pub(crate) fn touching(&self, a: Vec2, b: Vec2, gap: f32) -> bool {
        let space = self.stage.space();
        a.distance(b) <= 2.0 * space.radius() + gap && space.throw_reach(a, b, &self.doors) == b
    }
}

/// Bodies stop this far apart, in metres, so that rounding cannot make them overlap.
const CLEARANCE: f32 = 0.001;
