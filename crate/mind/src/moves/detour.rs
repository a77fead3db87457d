//! A way round bodies that stand in her path. The mesh knows nothing of them, and swerving alone
//! would leave her caught in the notch between two.

use super::walk::{STILL, Walk};
use super::{Follower, Presence};
use crate::{angle, knowledge::Knowledge};
use custodian_model::Param::*;
use custodian_space::{Access, DoorState, polygon};
use glam::Vec2;
use std::f32::consts::TAU;

/// In body widths: how near the first body must be, and how far along her path she may rejoin it.
const TRIGGER: f32 = 5.0;
const HORIZON: f32 = 14.0;
/// In body widths: how much further she will walk before she asks a machine to make way instead.
const WORTH: f32 = 3.0;
/// Each body is rounded by the corners of a polygon that keeps this many widths from its centre.
const CORNERS: u8 = 8;
const BERTH: f32 = 1.14;

impl Walk {
    /// Bends her path round any bodies that stand on it, if there is a way.
    pub(super) fn go_round(&mut self, follower: &mut Follower, known: &Knowledge) {
        let at = known.body.at;
        let width = 2.0 * known.floor.space.radius();
        let due = self
            .last_detour
            .is_none_or(|last| known.since(last) >= 2.0 * known.tuning[PlanInterval]);
        if !due {
            return;
        }
        self.is_hemmed_in = false;
        let standing = self.neighbours(known).filter(|other| other.is_standing());
        let bodies: Vec<Vec2> = standing.map(|other| other.at).collect();
        if bodies.is_empty() {
            return;
        }
        self.last_detour = Some(known.now);
        let samples = follower.samples(at, width / 2.0, HORIZON * width);
        let blocked =
            |(point, _): &(Vec2, usize)| bodies.iter().any(|body| body.distance(*point) < width);
        if !samples.iter().take(2 * TRIGGER as usize).any(blocked) {
            return;
        }
        self.is_hemmed_in = true;
        // If someone stands on her very destination, no detour will get her past them.
        let Some(free) = samples.iter().rposition(|sample| !blocked(sample)) else { return };
        let Some(last) = samples[..free].iter().rposition(blocked) else { return };
        let goals = &samples[last + 1..=free];
        let goal = goals[goals.len().min(4) - 1];
        let doors = doors_for_detour(follower, known);
        // Those who would make way are not worth a long way round.
        let is_firm = |it: Presence| it.stands_firm && bodies.contains(&it.at);
        let longest = if self.neighbours(known).any(is_firm) {
            f32::INFINITY
        } else {
            (last + goals.len().min(4)) as f32 * width / 2.0 + WORTH * width
        };
        let access = Access { doors: &doors, ..known.passage() };
        if let Some(way) = way_round(goal.0, longest, &bodies, access, known) {
            self.is_hemmed_in = false;
            follower.splice(at, way, goal.1, known.floor.space.radius());
            // One detour after another, with no ground gained, is still a stall.
            self.closest = follower.remaining(at) - 2.0 * STILL;
        }
    }
}

/// A detour opens no door that her path does not.
fn doors_for_detour(follower: &Follower, known: &Knowledge) -> Vec<DoorState> {
    let mut doors = known.doors_as_they_stand();
    for crossing in &follower.route().crossings {
        doors[crossing.opening] = known.doors[crossing.opening];
    }
    doors
}

/// The shortest way by the corners round each body, found by A*. It ends with `goal`.
fn way_round(
    goal: Vec2,
    longest: f32,
    bodies: &[Vec2],
    access: Access,
    known: &Knowledge,
) -> Option<Vec<Vec2>> {
    let space = &known.floor.space;
    let width = 2.0 * known.floor.space.radius();
    let corner = |i: u8| angle::direction(TAU * f32::from(i) / f32::from(CORNERS)) * BERTH * width;
    let ring: [Vec2; CORNERS as usize] = std::array::from_fn(|i| corner(i as u8));
    let corners = bodies.iter().flat_map(|body| ring.map(|corner| *body + corner));
    let free = |point: &Vec2| {
        bodies.iter().all(|body| body.distance(*point) > width) && space.on_mesh(*point)
    };
    let mut nodes = vec![space.nearest(known.body.at, width)?, goal];
    nodes.extend(corners.filter(free));
    let clear = |a: Vec2, b: Vec2| {
        // She may already be against a body, and must be able to slide off it.
        let berth =
            |body: &Vec2| if body.distance(a) < BERTH * width - 0.01 { 0.9 * width } else { width };
        let misses = |body: &Vec2| {
            let gap = polygon::distance_to_segment(*body, a, b);
            gap >= width || gap >= berth(body).min(body.distance(a)) - 1e-3
        };
        bodies.iter().all(misses) && space.walkable_line(a, b, access)
    };
    let mut cost = vec![f32::INFINITY; nodes.len()];
    let mut parent = vec![0; nodes.len()];
    let mut open: Vec<usize> = (0..nodes.len()).collect();
    cost[0] = 0.0;
    loop {
        let estimate = |node: usize| cost[node] + nodes[node].distance(goal);
        let best =
            (0..open.len()).min_by(|a, b| estimate(open[*a]).total_cmp(&estimate(open[*b])))?;
        let node = Some(open.swap_remove(best)).filter(|node| estimate(*node) < longest)?;
        if node == 1 {
            let back = std::iter::successors(Some(1), |node| {
                Some(parent[*node]).filter(|parent| *parent != 0)
            });
            let mut way: Vec<Vec2> = back.map(|node| nodes[node]).collect();
            way.reverse();
            return Some(way);
        }
        for &next in &open {
            let through = cost[node] + nodes[node].distance(nodes[next]);
            if through < cost[next] && clear(nodes[node], nodes[next]) {
                cost[next] = through;
                parent[next] = node;
            }
        }
    }
}
