//! How sound travels: as a route does, on a mesh that has thin walls and no furniture.

use std::f32::consts::FRAC_PI_2;

use glam::Vec2;

use crate::access::{DoorState, is_shut};
use crate::barrier::{SOUND, stopped_by};
use crate::layout::{Layout, Passage};
use crate::mesh::{Mesh, Spot};
use crate::outline::{Contour, Growth};
use crate::plan::{BakeError, OpeningKind, Plan};
use crate::search::{Query, Search, Toll};
use crate::segment::Segment;
use crate::space::Space;
use crate::triangulation::Edge;

/// Thick enough to meet a door that is a little off its wall.
const WALL: Growth = Growth { distance: 0.03, max_turn: FRAC_PI_2 };
const DOORWAY: Growth = Growth { distance: 0.005, ..WALL };
/// A sound made this near a door is the door's own, and rings out on both sides of it.
const ON_DOOR: f32 = 0.003;
/// Without furniture the edges are long, and the first corridor across one is often not the best.
const LEAST_GAIN: f32 = 0.05;
/// Keeps sums finite.
const MAX_RANGE: f32 = 1e5;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Heard {
    /// How many metres further the sound would have carried.
    pub remaining: f32,
    /// From the source to the listener. It passes from panel to panel where the sound does.
    pub path: Vec<Vec2>,
    /// The shut doors and windows passed, in order.
    pub muffled_by: Vec<usize>,
    /// It came through a floor, or the side of a vent.
    pub is_through_a_floor: bool,
}

pub(crate) fn bake_air(plan: &Plan, layout: &Layout) -> Result<Mesh, BakeError> {
    let walls = layout.walls.iter().filter(|wall| stopped_by(wall.material) & SOUND != 0);
    let lines = walls.map(|wall| wall.segment()).chain(layout.brinks.iter().copied());
    let blockers: Vec<Contour> = lines.map(|line| WALL.segment(line)).collect();
    Mesh::new(plan, layout, &blockers, DOORWAY, |_| true)
}

impl Space {
    /// How a sound that carries `range` metres reaches a listener on its panel, by the way that leaves most.
    /// Each shut door or window multiplies what is left of the range by `muffle`.
    pub fn hear(
        &self,
        source: Vec2,
        range: f32,
        listener: Vec2,
        doors: &[DoorState],
        muffle: f32,
    ) -> Option<Heard> {
        let line = Segment::new(source, listener);
        let range = Some(range).filter(|&range| range >= line.length())?.min(MAX_RANGE);
        if self.barriers.block(line, SOUND, doors) {
            return Sound { space: self, source, range, doors, muffle }.travel_to(listener);
        }
        let remaining = Some(range - line.length()).filter(|&left| left >= 0.0)?;
        Some(Heard { remaining, path: vec![source, listener], ..Heard::default() })
    }
}

struct Sound<'a> {
    space: &'a Space,
    source: Vec2,
    range: f32,
    doors: &'a [DoorState],
    muffle: f32,
}

impl Sound<'_> {
    fn travel_to(&self, listener: Vec2) -> Option<Heard> {
        let (start, goal) = (self.in_air(self.source)?, self.in_air(listener)?);
        let budget = self.range - start.point.distance(self.source);
        let toll = |from, to| {
            let shares = self.mufflers(from, to).map(|_| self.muffle.clamp(0.0, 1.0));
            shares.reduce(|a, b| a * b).map_or(Toll::Free, Toll::Share)
        };
        let query = Query {
            mesh: &self.space.air,
            start,
            goal: Some(goal),
            budget,
            least_gain: LEAST_GAIN,
            hurried: false,
            toll,
        };
        Search::run(&query, |search, arrival| {
            let remaining = budget - arrival?.cost - goal.point.distance(listener);
            let mut path = [&[self.source], &search.path(arrival?)[..], &[listener]].concat();
            path.dedup();
            let mut muffled_by: Vec<usize> =
                search.corridor(arrival?).flat_map(|edge| self.mufflers_at(edge)).collect();
            muffled_by.reverse();
            (remaining >= 0.0).then_some(Heard {
                remaining,
                path,
                muffled_by,
                is_through_a_floor: false,
            })
        })
    }

    /// Steps out of the thickness of a wall, on the side where the point is.
    fn in_air(&self, point: Vec2) -> Option<Spot> {
        self.space.air.nearest(point, 5.0 * WALL.distance, |target| {
            let path = Segment::new(point, target);
            let mut near = self.space.barriers.along(path, 0.0);
            !near.any(|it| it.stops(SOUND, self.doors) && it.segment.is_crossed_by(path))
        })
    }

    fn mufflers_at(&self, edge: Edge) -> impl Iterator<Item = usize> {
        let air = &self.space.air;
        let [left, entered] = [air.twin(edge), edge].map(|it| air.triangles[it.triangle()].region);
        self.mufflers(left, entered)
    }

    /// The openings that muffle a step from one region into another.
    fn mufflers(&self, from: u32, to: u32) -> impl Iterator<Item = usize> {
        let air = &self.space.air;
        air.entered(from, to)
            .filter(move |&doorway| air.faces(from, doorway))
            .map(|doorway| &self.space.layout.passages[doorway.passage])
            .filter(|passage| self.is_muffled_by(passage))
            .map(|passage| passage.opening)
    }

    fn is_muffled_by(&self, passage: &Passage) -> bool {
        let shut = match passage.kind {
            OpeningKind::Door => is_shut(self.doors, passage.opening),
            OpeningKind::Window => true,
            OpeningKind::Archway => false,
        };
        shut && passage.segment.distance(self.source) > ON_DOOR
    }
}
