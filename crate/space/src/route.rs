//! Where a body can walk, and by what way.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::access::{Access, is_shut};
use crate::layout::Passage;
use crate::mesh::{Doorway, Spot, TOLERANCE};
use crate::plan::OpeningKind;
use crate::search::{Query, Search, Toll};
use crate::segment::{Segment, legs};
use crate::sheet::Seam;
use crate::space::Space;

/// A second way across an edge is worth trying if it may save this many metres.
const LEAST_GAIN: f32 = 0.5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Route {
    /// From the snapped start, as far as the first seam. No point repeats, so a route that goes
    /// nowhere has only one.
    pub points: Vec<Vec2>,
    /// The rest of it, if it takes a connector.
    pub onward: Vec<Onward>,
    /// Of all of it.
    pub length: f32,
    /// If false, the route ends at the reachable point nearest to the goal. So does one to a goal in
    /// a closed opening, which counts as complete if a body there would touch one at the goal.
    pub complete: bool,
    /// The doors and archways crossed, in order. A closed door also counts if the route comes so
    /// near that a body could not follow without opening it.
    pub crossings: Vec<Crossing>,
}

/// The part of a route from one seam to the next, or to its end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Onward {
    pub seam: Seam,
    pub points: Vec<Vec2>,
    /// Metres from the seam to the end of the whole route.
    pub left: f32,
}

impl Route {
    /// Its points, panel by panel.
    pub fn parts(&self) -> impl DoubleEndedIterator<Item = &[Vec2]> {
        std::iter::once(&self.points[..]).chain(self.onward.iter().map(|it| &it.points[..]))
    }

    /// Each straight stretch that is walked, as its two ends.
    pub fn legs(&self) -> impl Iterator<Item = &[Vec2]> {
        self.parts().flat_map(|points| points.windows(2))
    }

    /// All of its points. Two that follow each other on different panels are the sides of a seam.
    pub fn whole_path(&self) -> Vec<Vec2> {
        let mut path = self.points.clone();
        for onward in &self.onward {
            path.extend(&onward.points);
        }
        path
    }

    /// Its points on the panel where it ends.
    pub fn last_part(&self) -> &[Vec2] {
        self.onward.last().map_or(&self.points, |it| &it.points)
    }

    pub fn end(&self) -> Vec2 {
        self.last_part().last().copied().unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Crossing {
    pub opening: usize,
    pub at: Vec2,
    /// Metres from the start of the route.
    pub along: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RouteError {
    #[error("the start is off the walkable mesh")]
    StartOffMesh,
    #[error("the goal is off the walkable mesh")]
    GoalOffMesh,
}

impl Space {
    /// A short way from `from` to `to`. Each is first moved up to two radii onto the mesh.
    pub fn route(&self, from: Vec2, to: Vec2, access: Access) -> Result<Route, RouteError> {
        let start = self.snap(from, self.snap_distance()).ok_or(RouteError::StartOffMesh)?;
        let goal = self.snap(to, self.snap_distance()).ok_or(RouteError::GoalOffMesh)?;
        Ok(if self.sheet().is_flat() {
            self.route_on_panel(start, goal, access)
        } else {
            self.route_by_connectors(start, goal, access)
        })
    }

    /// The points of a way that takes no connector, if one gets there.
    pub(crate) fn way_on_panel(
        &self,
        start: Spot,
        goal: Spot,
        access: Access,
    ) -> Option<Vec<Vec2>> {
        let query = self.walk(start, Some(goal), access);
        Search::run(&query, |search, arrival| Some(search.path(arrival?)))
    }

    pub(crate) fn route_on_panel(&self, start: Spot, goal: Spot, access: Access) -> Route {
        let found = self.way_on_panel(start, goal, access);
        let is_found = found.is_some();
        let points = found.unwrap_or_else(|| {
            let query = Query { hurried: false, ..self.walk(start, Some(goal), access) };
            Search::run(&query, |search, _| {
                let may_end = |region| !self.is_barred(region, access);
                search.path(search.nearest_reached(&self.mesh, start, goal.point, may_end))
            })
        });
        let is_beside = |end: &Vec2| end.distance(goal.point) <= 2.0 * self.radius;
        let complete = is_found
            || (self.is_in_closed_opening(goal, access) && points.last().is_some_and(is_beside));
        Route { complete, ..self.route_along(points, access) }
    }

    fn is_in_closed_opening(&self, spot: Spot, access: Access) -> bool {
        let region = self.mesh.triangles[spot.triangle as usize].region;
        let mut doorways = self.mesh.doorways(region).iter();
        doorways.any(|it| access.closed.has_opening(self.layout.passages[it.passage].opening))
    }

    /// The route by way of points that the caller has found walkable.
    pub fn route_along(&self, points: Vec<Vec2>, access: Access) -> Route {
        Route {
            length: legs(&points).fold(0.0, |sum, leg| sum + leg.length()),
            complete: true,
            crossings: self.crossings(&points, access),
            points,
            onward: Vec::new(),
        }
    }

    /// Whether the straight line is wholly on the mesh, and goes only where a route may.
    pub fn walkable_line(&self, from: Vec2, to: Vec2, access: Access) -> bool {
        let Some(start) = self.mesh.nearest(from, 0.0, |_| true) else { return false };
        let line = Segment::new(from, to);
        // Routes graze corners and run along edges, so follow every edge that the line nears.
        let ahead = line.direction();
        let length = line.length();
        let meets = |edge: Segment| {
            let [a, b] = edge.ends().map(|end| end - from);
            let [a, b] = [a, b].map(|end| Vec2::new(ahead.dot(end), ahead.perp_dot(end)));
            a.max(b).cmpge(Vec2::splat(-TOLERANCE)).all()
                && a.min(b).cmple(Vec2::new(length, 0.0) + TOLERANCE).all()
        };
        let holds_end = |index: usize| self.mesh.triangles[index].holds(to, TOLERANCE);
        length == 0.0
            || self.mesh.connects(start, holds_end, |edge, here, beyond| {
                meets(edge) && self.may_step(here.region, beyond.region, access)
            })
    }

    pub(crate) fn walk<'a>(
        &'a self,
        start: Spot,
        goal: Option<Spot>,
        access: Access<'a>,
    ) -> Query<'a, impl Fn(u32, u32) -> Toll> {
        let toll =
            move |from, to| if self.may_step(from, to, access) { Toll::Free } else { Toll::Barred };
        // A flood keeps one corridor for each edge, so it never takes a second.
        let least_gain = if goal.is_some() { LEAST_GAIN } else { f32::MAX };
        Query {
            mesh: &self.mesh,
            start,
            goal,
            budget: f32::INFINITY,
            least_gain,
            hurried: true,
            toll,
        }
    }

    /// A body that starts in a barred doorway may move about in it and leave, but not go through.
    fn may_step(&self, from: u32, to: u32, access: Access) -> bool {
        from == to
            || self.mesh.entered(from, to).all(|doorway| {
                let through = self.mesh.faces(from, doorway);
                !self.bars(if through { doorway.opposite() } else { doorway }, access)
            })
    }

    pub(crate) fn is_barred(&self, region: u32, access: Access) -> bool {
        self.mesh.doorways(region).iter().any(|&doorway| self.bars(doorway, access))
    }

    fn bars(&self, doorway: Doorway, access: Access) -> bool {
        let passage = &self.layout.passages[doorway.passage];
        access.is_locked(passage) || access.forbids(passage, doorway.side)
    }

    fn crossings(&self, points: &[Vec2], access: Access) -> Vec<Crossing> {
        let (mut crossed, mut brushed) = (Vec::new(), Vec::new());
        let mut walked = 0.0;
        for leg in legs(points) {
            for passage in self.passages_near(leg).filter(|&it| !access.is_locked(it)) {
                let opening = passage.opening;
                let record =
                    |at: Vec2| Crossing { opening, at, along: walked + leg.from.distance(at) };
                if let Some(at) = crossing_point(leg, passage.segment) {
                    crossed.push(record(at));
                } else if passage.kind == OpeningKind::Door && is_shut(access.doors, opening) {
                    let near = brushing_point(leg, passage.segment, self.radius, points[0]);
                    brushed.extend(near.map(record));
                }
            }
            walked += leg.length();
        }
        for brush in brushed {
            if crossed.iter().all(|it| it.opening != brush.opening) {
                crossed.push(brush);
            }
        }
        crossed.sort_by(|a, b| a.along.total_cmp(&b.along).then(a.opening.cmp(&b.opening)));
        crossed.dedup_by(|a, b| a.opening == b.opening && a.along - b.along < 0.01);
        crossed
    }

    fn passages_near(&self, leg: Segment) -> impl Iterator<Item = &Passage> {
        let reach = self.radius + TOLERANCE;
        let (low, high) = (leg.from.min(leg.to) - reach, leg.from.max(leg.to) + reach);
        let near = self.passage_grid.along(leg, reach).map(|index| &self.layout.passages[index]);
        near.filter(move |it| it.segment.bounds_overlap(Segment::new(low, high)))
    }
}

fn crossing_point(leg: Segment, passage: Segment) -> Option<Vec2> {
    let changes_side = passage.side_index(leg.from) != passage.side_index(leg.to);
    (changes_side && leg.touches(passage)).then(|| leg.at(passage.fraction_met_by(leg)))
}

/// Where `leg` is nearest to a door that it does not cross, if that is within `radius`.
/// The route's `start` does not count: a body against a door may walk away without opening it.
fn brushing_point(leg: Segment, door: Segment, radius: f32, start: Vec2) -> Option<Vec2> {
    let points = [leg.from, leg.closest(door.from), leg.closest(door.to), leg.to];
    let gaps = points.into_iter().filter(|&it| it != start).map(|it| (door.distance(it), it));
    gaps.min_by(|a, b| a.0.total_cmp(&b.0)).filter(|it| it.0 < radius).map(|it| it.1)
}
