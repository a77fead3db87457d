//! A* over the edges of a mesh, with the taut length of each corridor as its cost.
//!
//! The first corridor to cross an edge claims it, and a later one goes on only if it reaches an
//! end of the edge much sooner. That pruning is all that can make a path longer than the shortest.
//!
//! Most triangles offer no choice, so the queue is used only where corridors can part or meet.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::Vec2;

use crate::funnel::{BendId, Bends, Funnel};
use crate::mesh::{Mesh, Spot};
use crate::segment::{Segment, ordered};
use crate::triangulation::{Edge, Triangle};

/// What it takes to step from one region of the mesh into another.
pub(crate) enum Toll {
    Free,
    Barred,
    /// Keeps only this share of what is left of the budget.
    Share(f32),
}

pub(crate) struct Query<'a, F> {
    pub mesh: &'a Mesh,
    pub start: Spot,
    /// With none, the search floods all that it can reach.
    pub goal: Option<Spot>,
    /// The most that a path may cost.
    pub budget: f32,
    /// How much a corridor must gain at an end of a claimed edge to cross it too.
    pub least_gain: f32,
    /// Whether to make straight for the goal. A search that fails will then not have seen all it could.
    pub hurried: bool,
    /// Given the regions left and entered.
    pub toll: F,
}

impl<F: Fn(u32, u32) -> Toll> Query<'_, F> {
    #[inline]
    fn toll_between(&self, here: &Triangle, there: &Triangle) -> Toll {
        if here.region == there.region {
            Toll::Free
        } else {
            (self.toll)(here.region, there.region)
        }
    }
}

/// A corridor that has just crossed an edge.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    /// As a side of the triangle entered.
    pub edge: Edge,
    pub funnel: Funnel,
    parent: Option<u32>,
}

/// The end of a path.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Arrival {
    pub point: Vec2,
    pub cost: f32,
    last_bend: BendId,
    node: Option<u32>,
}

#[derive(Default)]
pub(crate) struct Search {
    pub bends: Bends,
    nodes: Vec<Node>,
    /// The estimate's bits above the node's index: floats that are not negative sort as integers.
    open: BinaryHeap<Reverse<u64>>,
    /// Nodes that have no rival, and so need not wait in `open`.
    unrivalled: Vec<u32>,
    /// The nodes that claimed their edges.
    settled: Vec<u32>,
    /// By triangle, for each side: the least cost so far at each end. Reset after each search.
    claims: Vec<[[f32; 2]; 3]>,
}

/// A corridor joins the queue after so many triangles with no choice, lest it go round a ring for ever.
const LONGEST_RUN: usize = 32;
const UNCLAIMED: [f32; 2] = [f32::INFINITY; 2];

thread_local! {
    /// Reused, so that a short search on a large mesh costs no more than on a small one.
    static SCRATCH: RefCell<Search> = RefCell::default();
}

impl Search {
    /// Searches, then lets `read` take what it needs from the result.
    pub fn run<F: Fn(u32, u32) -> Toll, T>(
        query: &Query<F>,
        read: impl FnOnce(&Self, Option<Arrival>) -> T,
    ) -> T {
        SCRATCH.with_borrow_mut(|search| {
            search.begin(query);
            let arrival = search.explore(query);
            search.forget_claims(query.mesh);
            read(search, arrival)
        })
    }

    fn begin<F: Fn(u32, u32) -> Toll>(&mut self, query: &Query<F>) {
        self.bends.restart(query.start.point);
        self.nodes.clear();
        self.open.clear();
        self.settled.clear();
        self.claims.resize(self.claims.len().max(query.mesh.triangles.len()), [UNCLAIMED; 3]);
        let triangle = query.start.triangle as usize;
        for side in 0..3 {
            let funnel = self.bends.open(Bends::START, query.mesh.triangles[triangle].side(side));
            self.leave(query, Edge::new(triangle, side), funnel, None);
        }
    }

    fn explore<F: Fn(u32, u32) -> Toll>(&mut self, query: &Query<F>) -> Option<Arrival> {
        if let Some(goal) = query.goal.filter(|goal| goal.triangle == query.start.triangle) {
            return Some(self.arrival(None, goal.point));
        }
        let mut best: Option<Arrival> = None;
        while let Some((estimate, index)) = self.next_node() {
            if best.is_some_and(|best| best.cost <= estimate) {
                break;
            }
            if !self.settle(query.mesh, index, query.least_gain) {
                continue;
            }
            let triangle = self.nodes[index as usize].edge.triangle() as u32;
            match query.goal.filter(|goal| goal.triangle == triangle) {
                None => self.expand(query, index),
                Some(goal) => {
                    let arrival = self.arrival(Some(index), goal.point);
                    best = best.filter(|best| best.cost <= arrival.cost).or(Some(arrival));
                }
            }
        }
        best
    }

    #[inline]
    fn next_node(&mut self) -> Option<(f32, u32)> {
        let key = self.unrivalled.pop().map(u64::from).or_else(|| Some(self.open.pop()?.0))?;
        Some((f32::from_bits((key >> 32) as u32), key as u32))
    }

    /// Claims the node's edge, unless corridors about as good have.
    fn settle(&mut self, mesh: &Mesh, index: u32, least_gain: f32) -> bool {
        let Node { edge, funnel, .. } = self.nodes[index as usize];
        if !self.gains(edge, funnel, least_gain) {
            return false;
        }
        let [left, right] = *self.claim(edge);
        let left = ordered(left, self.bends[funnel.left].cost).0;
        let right = ordered(right, self.bends[funnel.right].cost).0;
        *self.claim(edge) = [left, right];
        *self.claim(mesh.twin(edge)) = [right, left];
        self.settled.push(index);
        true
    }

    #[inline]
    fn gains(&self, edge: Edge, funnel: Funnel, least_gain: f32) -> bool {
        let [left, right] = self.claims[edge.triangle()][edge.side()];
        left - self.bends[funnel.left].cost > least_gain
            || right - self.bends[funnel.right].cost > least_gain
    }

    fn claim(&mut self, edge: Edge) -> &mut [f32; 2] {
        &mut self.claims[edge.triangle()][edge.side()]
    }

    fn forget_claims(&mut self, mesh: &Mesh) {
        // After a wide search, one sweep is quicker than going back to each edge.
        if self.settled.len() > mesh.triangles.len() / 4 {
            self.claims[..mesh.triangles.len()].fill([UNCLAIMED; 3]);
            return;
        }
        for &index in &self.settled {
            let edge = self.nodes[index as usize].edge;
            for edge in [edge, mesh.twin(edge)] {
                self.claims[edge.triangle()][edge.side()] = UNCLAIMED;
            }
        }
    }

    fn expand<F: Fn(u32, u32) -> Toll>(&mut self, query: &Query<F>, index: u32) {
        let Node { edge, funnel, .. } = self.nodes[index as usize];
        let exits = edge.exits();
        let corner = query.mesh.triangles[edge.triangle()].corners[exits[1].side()];
        for (exit, funnel) in exits.into_iter().zip(self.bends.split(funnel, corner)) {
            self.leave(query, exit, funnel, Some(index));
        }
    }

    /// Takes a corridor out of a triangle. In a hurry it shuns dead ends, and goes on until it has a choice.
    #[inline]
    fn leave<F: Fn(u32, u32) -> Toll>(
        &mut self,
        query: &Query<F>,
        mut exit: Edge,
        mut funnel: Funnel,
        parent: Option<u32>,
    ) {
        let Mesh { triangles, bridges, .. } = query.mesh;
        if let Some(goal) = query.goal.filter(|_| query.hurried).map(|it| it.triangle as usize) {
            if !bridges.may_lead(exit, goal)
                || !self.gains(query.mesh.twin(exit), funnel, query.least_gain)
            {
                return;
            }
            for _ in 0..LONGEST_RUN {
                let edge = query.mesh.twin(exit);
                let (here, there) = (&triangles[exit.triangle()], &triangles[edge.triangle()]);
                let exits = edge.exits();
                let goes_left = bridges.may_lead(exits[1], goal);
                if goes_left == bridges.may_lead(exits[0], goal)
                    || edge.triangle() == goal
                    || !matches!(query.toll_between(here, there), Toll::Free)
                {
                    break;
                }
                let way = usize::from(goes_left);
                funnel = self.bends.split(funnel, there.corners[exits[1].side()])[way];
                exit = exits[way];
            }
        }
        self.offer(query, exit, funnel, parent);
    }

    /// Queues the corridor that leaves a triangle by `exit`.
    #[inline]
    fn offer<F: Fn(u32, u32) -> Toll>(
        &mut self,
        query: &Query<F>,
        exit: Edge,
        mut funnel: Funnel,
        parent: Option<u32>,
    ) {
        let here = &query.mesh.triangles[exit.triangle()];
        let Some(edge) = here.twin(exit.side()) else { return };
        if !self.gains(edge, funnel, query.least_gain) {
            return;
        }
        let toll = query.toll_between(here, &query.mesh.triangles[edge.triangle()]);
        match toll {
            Toll::Barred => return,
            Toll::Free
                if query.goal.is_none() && query.mesh.bridges.is_off_loops(exit.triangle()) =>
            {
                self.unrivalled.push(self.nodes.len() as u32);
                return self.nodes.push(Node { edge, funnel, parent });
            }
            _ => {}
        }
        let (mouth, goal) = (here.side(exit.side()), query.goal.map(|goal| goal.point));
        let (last, aim) = self.best_crossing(funnel, mouth, goal);
        let mut cost = self.bends.cost_via(last, aim);
        if let Toll::Share(share) = toll {
            cost = cost.max(query.budget - (query.budget - cost) * share);
            let apex = self.bends.add_at_cost(last, aim, cost);
            funnel = self.bends.open(apex, mouth);
        }
        let estimate = cost + goal.map_or(0.0, |goal| aim.distance(goal));
        if estimate <= query.budget {
            self.open.push(Reverse(u64::from(estimate.to_bits()) << 32 | self.nodes.len() as u64));
            self.nodes.push(Node { edge, funnel, parent });
        }
    }

    /// Where the way to `goal` should cross the funnel's mouth, and the last bend before that.
    #[inline]
    fn best_crossing(&self, funnel: Funnel, mouth: Segment, goal: Option<Vec2>) -> (BendId, Vec2) {
        let mut from = funnel.apex;
        loop {
            let point = aim(self.bends[from].point, mouth, goal);
            let last = self.bends.last_before(funnel, point);
            if last <= from || goal.is_none() {
                return (last, point);
            }
            // A later bend is in the way, so aim again from there.
            from = last;
        }
    }

    fn arrival(&self, node: Option<u32>, point: Vec2) -> Arrival {
        let funnel = node.map(|node| self.nodes[node as usize].funnel);
        let last_bend = funnel.map_or(Bends::START, |it| self.bends.last_before(it, point));
        Arrival { point, cost: self.bends.cost_via(last_bend, point), last_bend, node }
    }

    /// Of the ground reached in regions where a path `may_end`, the point nearest to `target`.
    pub fn nearest_reached(
        &self,
        mesh: &Mesh,
        start: Spot,
        target: Vec2,
        may_end: impl Fn(u32) -> bool,
    ) -> Arrival {
        let entered =
            self.settled.iter().map(|&it| (Some(it), self.nodes[it as usize].edge.triangle()));
        let reached = std::iter::once((None, start.triangle as usize)).chain(entered);
        let (node, point) = reached
            .map(|(node, triangle)| (node, &mesh.triangles[triangle]))
            .filter(|(_, triangle)| may_end(triangle.region))
            .map(|(node, triangle)| (node, triangle.closest(target)))
            .min_by_key(|(_, point)| point.distance_squared(target).to_bits())
            .unwrap_or((None, start.point));
        self.arrival(node, point)
    }

    pub fn settled(&self) -> impl Iterator<Item = &Node> {
        self.settled.iter().map(|&index| &self.nodes[index as usize])
    }

    pub fn path(&self, arrival: Arrival) -> Vec<Vec2> {
        self.bends.path(arrival.last_bend, arrival.point)
    }

    /// The edges crossed, from the arrival back to the start. A hurried search leaves some out.
    pub fn corridor(&self, arrival: Arrival) -> impl Iterator<Item = Edge> {
        let node = |index: Option<u32>| index.map(|index| &self.nodes[index as usize]);
        std::iter::successors(node(arrival.node), move |it| node(it.parent)).map(|it| it.edge)
    }
}

/// The point of `mouth` on the shortest way from `from` to `goal`; with no goal, its middle.
#[inline]
fn aim(from: Vec2, mouth: Segment, goal: Option<Vec2>) -> Vec2 {
    let Some(goal) = goal else { return mouth.at(0.5) };
    let span = mouth.to - mouth.from;
    let [before, after] = [from, goal].map(|point| span.perp_dot(point - mouth.from).abs());
    // Unsigned heights mirror a goal that lies on the near side, which is what a detour needs.
    let share = if before > 0.0 { before / (before + after) } else { 0.0 };
    mouth.closest(from + (goal - from) * share)
}
