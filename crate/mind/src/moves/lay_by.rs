//! Finds somewhere to stand out of the way, and the walk to it: aside if there is room, or else
//! along the passage to where there is. It spreads from her over a lattice, as her body would
//! slide, so the shape of the place does not matter.

use super::Lane;
use crate::knowledge::Knowledge;
use custodian_model::Param::CrowdNarrow;
use custodian_space::{Access, DoorState, Gap, Route, polygon};
use glam::{IVec2, Vec2, ivec2};
use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

/// In body widths: the spacing of the lattice.
const STEP: f32 = 0.5;
/// In body widths: how far she stands from a lane, and from other bodies.
pub(super) const BERTH: f32 = 1.25;
/// In body widths: how far she keeps from a body as she passes it. Any less, and she could get wedged.
const PASSING: f32 = 1.15;
/// In body widths: those who wait leave this much between them if they can, so that one can pass.
const ELBOW_ROOM: f32 = 2.1;
/// In body widths: how far the mouth of a gap reaches.
const MOUTH: f32 = 3.0;
/// In body widths: how much further she would walk to avoid each of these.
const IN_A_MOUTH: f32 = 4.0;
const ON_A_LESSER_LANE: f32 = 3.0;
const CRAMPED: f32 = 1.0;
const STEP_THROUGH_A_BODY: f32 = 1.5;
/// In how many steps she makes the most of the last body width.
const NUDGES: u8 = 16;
/// A bound on work.
const MOST_NODES: usize = 2000;
const NEIGHBOURS: [IVec2; 8] = [
    ivec2(1, 0),
    ivec2(0, 1),
    ivec2(-1, 0),
    ivec2(0, -1),
    ivec2(1, 1),
    ivec2(-1, 1),
    ivec2(-1, -1),
    ivec2(1, -1),
];

/// What she needs of a lay-by.
#[derive(Debug, Clone, Default)]
pub(super) struct LayBy<'a> {
    /// The lanes that she must leave clear.
    pub off: Vec<&'a Lane>,
    /// Those that she would rather leave clear.
    pub rather_off: Vec<&'a Lane>,
    /// The bodies that will not make way for her.
    pub obstacles: Vec<Vec2>,
    /// It must be on open floor, since she does not know which way the other will go on.
    pub in_the_open: bool,
    /// The gap that she is stopping, if she may be only in its mouth.
    pub gap: Option<Gap>,
}

#[derive(Debug, Clone, Copy)]
struct Node {
    cell: IVec2,
    at: Vec2,
    parent: usize,
    cost: f32,
    /// The last gap on the way here.
    gap: Option<Gap>,
}

pub(super) enum Found {
    Clear(Route),
    /// There is none. This leads as far out of the way as she can get.
    Cramped(Route),
}

impl LayBy<'_> {
    pub fn find(&self, known: &Knowledge) -> Found {
        let mut search = Search::new(self, known);
        let mut best: Option<(f32, usize)> = None;
        while let Some(Reverse((_, index))) = search.open.pop() {
            let node = search.nodes[index];
            if best.is_some_and(|(cost, _)| cost <= node.cost) {
                break;
            }
            let cost = search.cost_of_standing(&node).map(|cost| cost + node.cost);
            if let Some(cost) = cost.filter(|cost| best.is_none_or(|(least, _)| *cost < least)) {
                best = Some((cost, index));
            }
            search.spread_from(index);
        }
        match best {
            Some((_, index)) => Found::Clear(search.route_to(index)),
            None => {
                let index = search.squeeze_in();
                Found::Cramped(search.route_to(index))
            }
        }
    }
}

/// Whether a body there would be in a gap, or straight before it.
pub(super) fn is_in_the_mouth(gap: Gap, at: Vec2, width: f32) -> bool {
    let offset = at - gap.middle;
    offset.dot(gap.axis).abs() < MOUTH * width && offset.perp_dot(gap.axis).abs() < BERTH * width
}

struct Search<'a> {
    needs: &'a LayBy<'a>,
    known: &'a Knowledge,
    width: f32,
    /// She can open any that is not locked.
    doors: Vec<DoorState>,
    standing: Vec<Vec2>,
    nodes: Vec<Node>,
    reached: BTreeSet<[i32; 2]>,
    /// The bits of a cost, which sort as it does, and a node.
    open: BinaryHeap<Reverse<(u32, usize)>>,
}

impl<'a> Search<'a> {
    fn new(needs: &'a LayBy, known: &'a Knowledge) -> Self {
        let opened = |door: &DoorState| match door {
            DoorState::Locked => DoorState::Locked,
            _ => DoorState::Open,
        };
        let standing = known.machines.iter().filter(|other| other.is_standing());
        let mut search = Self {
            needs,
            known,
            width: 2.0 * known.floor.space.radius(),
            doors: known.doors.iter().map(opened).collect(),
            standing: standing.map(|other| other.at).chain(known.obstacle).collect(),
            nodes: Vec::new(),
            reached: BTreeSet::new(),
            open: BinaryHeap::new(),
        };
        let at = known.body.at;
        search.add(Node { cell: IVec2::ZERO, at, parent: 0, cost: 0.0, gap: needs.gap });
        search
    }

    fn add(&mut self, node: Node) {
        let breadth = self.known.tuning[CrowdNarrow] * self.width;
        let gap = self.known.floor.space.gap_at(node.at, breadth).or(node.gap);
        self.reached.insert(node.cell.into());
        self.open.push(Reverse((node.cost.to_bits(), self.nodes.len())));
        self.nodes.push(Node { gap, ..node });
    }

    fn spread_from(&mut self, parent: usize) {
        let from = self.nodes[parent];
        let step = STEP * self.width;
        for offset in NEIGHBOURS {
            let cell = from.cell + offset;
            if self.nodes.len() >= MOST_NODES || self.reached.contains(&cell.to_array()) {
                continue;
            }
            let target = self.known.body.at + cell.as_vec2() * step;
            let access = Access { doors: &self.doors, ..self.known.passage() };
            let at = self.known.floor.space.slide(from.at, target - from.at, access);
            if at.distance(target) > 0.75 * step
                || !self.misses_obstacles(from.at, at, PASSING)
                || (parent == 0 && self.scrapes_an_obstacle(from.at, at))
            {
                continue;
            }
            let toll = if self.has_a_body_within(at, 1.0) { STEP_THROUGH_A_BODY } else { 0.0 };
            let cost = from.cost + from.at.distance(at) + toll * self.width;
            self.add(Node { cell, at, parent, cost, gap: from.gap });
        }
    }

    /// By so many body widths. She may already be nearer than that, and can then only draw away.
    fn misses_obstacles(&self, from: Vec2, to: Vec2, widths: f32) -> bool {
        self.needs.obstacles.iter().all(|body| {
            let least = body.distance(from).min(widths * self.width);
            polygon::distance_to_segment(*body, from, to) >= least - 1e-4
        })
    }

    /// If she is against one, a step along its side may only wedge her between it and a wall.
    fn scrapes_an_obstacle(&self, from: Vec2, to: Vec2) -> bool {
        let way = (to - from).normalize_or_zero();
        let mut against =
            self.needs.obstacles.iter().filter(|it| it.distance(from) < PASSING * self.width);
        against.any(|body| way.dot((from - *body).normalize_or_zero()) < 0.3)
    }

    fn has_a_body_within(&self, at: Vec2, widths: f32) -> bool {
        self.standing.iter().any(|body| body.distance(at) < widths * self.width)
    }

    /// In metres of walking. `None` if she may not stand there.
    fn cost_of_standing(&self, node: &Node) -> Option<f32> {
        let is_on = |lane: &&Lane| lane.stretch.comes_within(node.at, BERTH);
        let in_a_mouth = node.gap.is_some_and(|gap| is_in_the_mouth(gap, node.at, self.width));
        if self.needs.off.iter().any(is_on)
            || self.has_a_body_within(node.at, 1.05)
            || (in_a_mouth && self.needs.in_the_open)
        {
            return None;
        }
        let drawbacks = [
            (in_a_mouth, IN_A_MOUTH),
            (self.needs.rather_off.iter().any(is_on), ON_A_LESSER_LANE),
            (self.has_a_body_within(node.at, ELBOW_ROOM), CRAMPED),
        ];
        let widths: f32 = drawbacks.iter().filter(|(has, _)| *has).map(|(_, cost)| cost).sum();
        Some(widths * self.width)
    }

    /// Adds the node that is least in the way. Centimetres count here, so it leaves the lattice.
    fn squeeze_in(&mut self) -> usize {
        let roomiest =
            |a: &(usize, Vec2), b: &(usize, Vec2)| self.room(a.1).total_cmp(&self.room(b.1));
        let places = self.nodes.iter().map(|node| node.at).enumerate();
        let (parent, mut at) = places.max_by(roomiest).unwrap_or_default();
        for _ in 0..NUDGES {
            let nudge = |way: IVec2| way.as_vec2() * self.width / f32::from(NUDGES);
            let slide = |way| self.known.floor.space.slide(at, nudge(way), self.known.passage());
            let nudged =
                NEIGHBOURS.map(slide).into_iter().filter(|to| self.misses_obstacles(at, *to, 1.0));
            at =
                nudged.fold(at, |best, to| if self.room(to) > self.room(best) { to } else { best });
        }
        self.nodes.push(Node { at, parent, ..self.nodes[parent] });
        self.nodes.len() - 1
    }

    /// Greater the further a place is from the owners of the lanes, and the more to one side.
    fn room(&self, at: Vec2) -> f32 {
        let stretches = self.needs.off.iter().map(|lane| &lane.stretch);
        let rooms = stretches.map(|it| it.start().distance(at) + 2.0 * it.distance(at));
        rooms.fold(f32::INFINITY, f32::min)
    }

    /// Pulled straight, wherever that crosses no wall or obstacle.
    fn route_to(&self, last: usize) -> Route {
        let space = &self.known.floor.space;
        let back = std::iter::successors(Some(last), |&it| (it > 0).then(|| self.nodes[it].parent));
        let on_mesh = |at: Vec2| space.nearest(at, space.radius()).unwrap_or(at);
        let mut steps: Vec<Vec2> = back.map(|index| on_mesh(self.nodes[index].at)).collect();
        steps.reverse();
        let mut points = vec![steps[0]];
        for pair in steps[1..].windows(2) {
            let corner = points[points.len() - 1];
            if !self.misses_obstacles(corner, pair[1], PASSING)
                || !space.walkable_line(corner, pair[1], self.known.passage())
            {
                points.push(pair[0]);
            }
        }
        points.extend(steps.last());
        points.dedup();
        space.route_along(points, self.known.passage())
    }
}
