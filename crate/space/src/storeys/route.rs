//! Routes by way of connectors: A* over the seams, whose edges are routes across one panel.
//!
//! An edge is queued at its straight length, and is only routed once it comes to the front.

use crate::access::Access;
use crate::mesh::Spot;
use crate::route::{Crossing, Onward, Route};
use crate::sheet::{ConnectorKind, Seam};
use crate::space::Space;
use glam::Vec2;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A place from which a panel is crossed: the start, or the far side of a seam.
struct Entry {
    spot: Spot,
    walked: f32,
    /// The edge that led here.
    by: Option<usize>,
}

struct Edge {
    entry: usize,
    /// With none, it leads to the goal.
    seam: Option<Seam>,
    route: Option<Route>,
}

struct Journey<'a> {
    space: &'a Space,
    access: Access<'a>,
    goal: Spot,
    entries: Vec<Entry>,
    edges: Vec<Edge>,
    /// By [`Seam::index`].
    crossed: Vec<bool>,
    /// The estimate's bits above the edge's index, as in the search of a mesh.
    open: BinaryHeap<Reverse<u64>>,
}

impl Space {
    pub(crate) fn route_by_connectors(&self, start: Spot, goal: Spot, access: Access) -> Route {
        let mut journey = Journey {
            space: self,
            access,
            goal,
            entries: Vec::new(),
            edges: Vec::new(),
            crossed: vec![false; 4 * self.sheet().connectors().len()],
            open: BinaryHeap::new(),
        };
        journey.enter(Entry { spot: start, walked: 0.0, by: None });
        journey.search().unwrap_or_else(|| journey.as_near_as_can_be())
    }
}

impl Journey<'_> {
    fn search(&mut self) -> Option<Route> {
        while let Some(Reverse(key)) = self.open.pop() {
            let index = key as u32 as usize;
            let Edge { entry, seam, ref route } = self.edges[index];
            if seam.is_some_and(|seam| self.crossed[seam.index()]) {
                continue;
            }
            let Some(route) = route else {
                self.measure(index);
                continue;
            };
            let Some(seam) = seam else { return Some(self.joined(entry, route.clone())) };
            let walked = self.entries[entry].walked + route.length;
            self.crossed[seam.index()] = true;
            self.crossed[seam.reversed().index()] = true;
            if let Some(spot) = self.spot(seam.to) {
                self.enter(Entry { spot, walked, by: Some(index) });
            }
        }
        None
    }

    fn enter(&mut self, entry: Entry) {
        let at = entry.spot.point;
        self.entries.push(entry);
        let entry = self.entries.len() - 1;
        if self.space.sheet().share_a_panel(at, self.goal.point) {
            self.edges.push(Edge { entry, seam: None, route: None });
            self.queue(self.edges.len() - 1, at.distance(self.goal.point));
        }
        for &seam in self.space.sheet().seams_from(at) {
            if !self.crossed[seam.index()] && self.space.may_cross(seam, self.access) {
                self.edges.push(Edge { entry, seam: Some(seam), route: None });
                self.queue(self.edges.len() - 1, at.distance(seam.from));
            }
        }
    }

    /// Finds an edge's route, and queues it again at its true length.
    fn measure(&mut self, index: usize) {
        let Edge { entry, seam, .. } = self.edges[index];
        let Some(end) = seam.map_or(Some(self.goal), |seam| self.spot(seam.from)) else { return };
        let start = self.entries[entry].spot;
        let Some(points) = self.space.way_on_panel(start, end, self.access) else { return };
        let route = self.space.route_along(points, self.access);
        self.queue(index, route.length);
        self.edges[index].route = Some(route);
    }

    fn queue(&mut self, index: usize, length: f32) {
        let Edge { entry, seam, .. } = self.edges[index];
        let left = |seam: Seam| self.space.sheet().straight_distance(seam.mouth(), self.goal.point);
        let estimate = self.entries[entry].walked + length + seam.map_or(0.0, left);
        self.open.push(Reverse(u64::from(estimate.to_bits()) << 32 | index as u64));
    }

    fn spot(&self, point: Vec2) -> Option<Spot> {
        self.space.snap(point, self.space.radius)
    }

    /// Towards the goal if its panel was reached, or else towards the stairs that come nearest to it.
    fn as_near_as_can_be(&self) -> Route {
        let sheet = self.space.sheet();
        let is_reached = |point: &Vec2| self.entries_beside(*point).next().is_some();
        let stairs = sheet.connectors().iter().filter(|it| it.kind != ConnectorKind::Vent);
        let mouths = stairs.flat_map(|connector| connector.mouths).filter(is_reached);
        let left = |mouth: &Vec2| sheet.distance(*mouth, self.goal.point).to_bits();
        if is_reached(&self.goal.point) {
            return self.towards(self.goal);
        }
        let target = mouths.min_by_key(left).and_then(|mouth| self.spot(mouth));
        Route { complete: false, ..self.towards(target.unwrap_or(self.entries[0].spot)) }
    }

    /// Of the routes from each entry on the target's panel, the one that ends nearest. Some entry is there.
    fn towards(&self, target: Spot) -> Route {
        let whole = |entry: usize| {
            let last = self.space.route_on_panel(self.entries[entry].spot, target, self.access);
            self.joined(entry, last)
        };
        // To the centimetre, so that of two that end at one door the shorter wins.
        let miss = |route: &Route| (route.end().distance(target.point) * 100.0) as u32;
        let routes = self.entries_beside(target.point).map(whole);
        let best = routes.min_by_key(|route| (miss(route), route.length.to_bits()));
        best.expect("the target's panel has an entry")
    }

    fn entries_beside(&self, point: Vec2) -> impl Iterator<Item = usize> {
        let is_beside = move |entry: &usize| {
            self.space.sheet().share_a_panel(self.entries[*entry].spot.point, point)
        };
        (0..self.entries.len()).filter(is_beside)
    }

    /// The whole way to an entry, and then `route`.
    fn joined(&self, mut entry: usize, mut route: Route) -> Route {
        while let Some(Edge { entry: earlier, seam: Some(seam), route: Some(before) }) =
            self.entries[entry].by.map(|edge| &self.edges[edge])
        {
            let later = |it: &Crossing| Crossing { along: it.along + before.length, ..*it };
            route.crossings =
                before.crossings.iter().copied().chain(route.crossings.iter().map(later)).collect();
            let points = std::mem::replace(&mut route.points, before.points.clone());
            route.onward.insert(0, Onward { seam: *seam, points, left: route.length });
            route.length += before.length;
            entry = *earlier;
        }
        route
    }
}
