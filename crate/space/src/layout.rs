//! Reads a plan: where walls really stand once openings are cut, and what each opening joins.

use glam::Vec2;

use crate::grid::{Grid, distinct};
use crate::plan::{Material, OpeningKind, Plan};
use crate::polygon::{area, bounds, contains};
use crate::segment::{Segment, edges, legs};

/// How far an opening may be from a wall and still lie on it: 2 cm, and a little for rounding.
pub(crate) const ON_WALL: f32 = 0.022;
/// How far to each side of an opening its rooms are looked for.
pub(crate) const SILL: f32 = 0.03;
/// Room edges this close are one wall, and anything shorter is nothing.
const SAME: f32 = 0.002;

/// A stretch of wall between corners and openings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WallSegment {
    pub from: Vec2,
    pub to: Vec2,
    pub material: Material,
}

impl WallSegment {
    pub(crate) fn segment(&self) -> Segment {
        Segment::new(self.from, self.to)
    }
}

/// A stretch of an opening with one room on each side. Most openings are exactly one passage.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Passage {
    pub opening: usize,
    pub kind: OpeningKind,
    pub segment: Segment,
    /// By [`Segment::side_index`].
    pub rooms: [usize; 2],
}

#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub walls: Vec<WallSegment>,
    pub passages: Vec<Passage>,
    /// Stretches of openings that lead off the floor.
    pub brinks: Vec<Segment>,
    pub opening_rooms: Vec<[Option<usize>; 2]>,
    pub opening_on_wall: Vec<bool>,
    room_grid: Grid,
    room_areas: Vec<f32>,
    room_bounds: Vec<(Vec2, Vec2)>,
}

impl Layout {
    pub fn new(plan: &Plan) -> Self {
        let mut layout = Self {
            walls: Vec::new(),
            passages: Vec::new(),
            brinks: Vec::new(),
            opening_rooms: Vec::new(),
            opening_on_wall: vec![false; plan.openings.len()],
            room_grid: Grid::new(&plan.rooms),
            room_areas: plan.rooms.iter().map(|room| area(room)).collect(),
            room_bounds: plan.rooms.iter().map(|room| bounds(room.iter().copied())).collect(),
        };
        let room_edges = Lines::new(plan.rooms.iter().flat_map(|room| edges(room)));
        let openings = Lines::new(plan.openings.iter().map(|it| Segment::new(it.from, it.to)));
        layout.add_room_walls(&room_edges, &openings);
        for wall in &plan.walls {
            for leg in legs(&wall.points) {
                layout.add_wall(leg, wall.material, Vec::new(), &openings);
            }
        }
        for (opening, &segment) in openings.segments.iter().enumerate() {
            layout.add_opening(plan, opening, segment, &room_edges);
        }
        layout.accept_openings_between_walls(&openings);
        layout
    }

    /// Of nested rooms, the smallest.
    pub fn room_at(&self, plan: &Plan, point: Vec2) -> Option<usize> {
        // The passages of connectors were laid out as rooms, but are not among the plan's.
        let holds = |room: &usize| plan.rooms.get(*room).is_some_and(|it| contains(it, point));
        // A cell of the grid is as large as a room, so most of those that it names are not near.
        let is_in_bounds = |room: &usize| {
            let (low, high) = self.room_bounds[*room];
            point.cmpge(low).all() && point.cmple(high).all()
        };
        let rooms = self.room_grid.at(point).filter(is_in_bounds).filter(holds);
        rooms.min_by(|&a, &b| self.room_areas[a].total_cmp(&self.room_areas[b]))
    }

    /// The rooms within `reach`, and some that are further off.
    pub fn rooms_around(&self, point: Vec2, reach: f32) -> Vec<usize> {
        distinct(self.room_grid.around(point, reach))
    }

    fn add_room_walls(&mut self, room_edges: &Lines, openings: &Lines) {
        for (index, &edge) in room_edges.segments.iter().enumerate() {
            let shared = room_edges.lying_on(edge, SAME).filter(|&(other, _)| other < index);
            self.add_wall(edge, Material::Solid, shared.map(|(_, span)| span).collect(), openings);
        }
    }

    fn add_wall(&mut self, line: Segment, material: Material, mut gaps: Vec<Span>, cuts: &Lines) {
        for (opening, span) in cuts.lying_on(line, ON_WALL) {
            self.opening_on_wall[opening] = true;
            gaps.push(span);
        }
        gaps.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut start = 0.0;
        for (gap_start, gap_end) in gaps.into_iter().chain([(1.0, 1.0)]) {
            if (gap_start - start) * line.length() > SAME {
                let Segment { from, to } = line.part(start, gap_start);
                self.walls.push(WallSegment { from, to, material });
            }
            start = gap_end.max(start);
        }
    }

    fn add_opening(&mut self, plan: &Plan, opening: usize, line: Segment, room_edges: &Lines) {
        let kind = plan.openings[opening].kind;
        let stretches = self.stretches(plan, line, room_edges);
        for &(segment, rooms) in &stretches {
            match rooms {
                [Some(left), Some(right)] => {
                    self.passages.push(Passage { opening, kind, segment, rooms: [left, right] });
                }
                _ => self.brinks.push(segment),
            }
        }
        let main = stretches.iter().max_by_key(|(segment, rooms)| {
            (rooms.iter().flatten().count(), segment.length().to_bits())
        });
        self.opening_rooms.push(main.map_or([None; 2], |&(_, rooms)| rooms));
    }

    /// Splits an opening wherever the room on either side of it changes.
    fn stretches(&self, plan: &Plan, line: Segment, room_edges: &Lines) -> Vec<Stretch> {
        let spans = room_edges.lying_on(line, ON_WALL).flat_map(|(_, span)| [span.0, span.1]);
        let mut stops: Vec<f32> = spans.chain([0.0, 1.0]).collect();
        stops.sort_unstable_by(f32::total_cmp);
        let sill = line.direction().perp() * SILL;
        let mut stretches: Vec<Stretch> = Vec::new();
        let parts = stops.windows(2).map(|pair| line.part(pair[0], pair[1]));
        for part in parts.filter(|part| part.length() > SAME) {
            let rooms = [sill, -sill].map(|offset| self.room_at(plan, part.at(0.5) + offset));
            match stretches.last_mut() {
                Some((last, last_rooms)) if *last_rooms == rooms => last.to = part.to,
                _ => stretches.push((part, rooms)),
            }
        }
        stretches
    }

    /// A door that spans the gap between two walls cuts neither, but is no mistake.
    fn accept_openings_between_walls(&mut self, openings: &Lines) {
        let walls = Lines::new(self.walls.iter().map(WallSegment::segment));
        for (on_wall, opening) in self.opening_on_wall.iter_mut().zip(&openings.segments) {
            *on_wall |=
                opening.length() > SAME && opening.ends().iter().all(|&end| walls.pass(end));
        }
    }
}

/// The start and end of a part of a segment, as fractions of it.
type Span = (f32, f32);
type Stretch = (Segment, [Option<usize>; 2]);

struct Lines {
    segments: Vec<Segment>,
    grid: Grid,
}

impl Lines {
    fn new(segments: impl Iterator<Item = Segment>) -> Self {
        let segments: Vec<Segment> = segments.collect();
        Self { grid: Grid::new(segments.iter().map(|segment| segment.ends())), segments }
    }

    fn pass(&self, point: Vec2) -> bool {
        self.grid.around(point, ON_WALL).any(|it| self.segments[it].distance(point) <= ON_WALL)
    }

    /// Those that run along `line`, and the part of it that each covers.
    fn lying_on(&self, line: Segment, within: f32) -> impl Iterator<Item = (usize, Span)> {
        let near = distinct(self.grid.along(line, within)).into_iter();
        near.filter_map(move |index| Some((index, overlap(line, self.segments[index], within)?)))
    }
}

fn overlap(line: Segment, other: Segment, within: f32) -> Option<Span> {
    let [a, b] = other.ends().map(|end| line.fraction_nearest(end));
    let (start, end) = (a.min(b), a.max(b));
    let part = line.part(start, end);
    let parallel = line.direction().perp_dot(other.direction()).abs() < 0.25;
    let close = part.ends().iter().all(|&point| other.distance(point) <= within);
    (parallel && close && part.length() > SAME).then_some((start, end))
}
