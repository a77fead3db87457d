//! Every segment that can stop something, in one grid.

use glam::Vec2;

use crate::access::{DoorState, is_shut};
use crate::grid::{Grid, distinct};
use crate::layout::{Layout, ON_WALL};
use crate::plan::{Material, OpeningKind, Plan};
use crate::segment::{Segment, edges};

/// Barriers run this far past their ends, so that those which meet truly cross.
const OVERLAP: f32 = 0.0005;
/// A wall that ends this near another was meant to meet it.
const WELD: f32 = 0.005;

/// A set of the things that a barrier can stop.
pub(crate) type Stops = u8;
pub(crate) const SIGHT: Stops = 1;
/// Sight of something that crouches.
pub(crate) const LOW_SIGHT: Stops = 2;
pub(crate) const BODY: Stops = 4;
pub(crate) const THROW: Stops = 8;
pub(crate) const SOUND: Stops = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Wall,
    Obstacle,
    /// Stops things only while this opening is shut.
    Door(u32),
    /// Stops nothing itself. Lets bodies find this entry of [`Layout::passages`].
    Passage(u32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Barrier {
    pub segment: Segment,
    pub stops: Stops,
    pub kind: Kind,
}

impl Barrier {
    #[inline]
    pub fn stops(&self, what: Stops, doors: &[DoorState]) -> bool {
        self.stops & what != 0
            && !matches!(self.kind, Kind::Door(opening) if !is_shut(doors, opening as usize))
    }
}

pub(crate) fn stopped_by(material: Material) -> Stops {
    match material {
        Material::Solid => SIGHT | LOW_SIGHT | BODY | THROW | SOUND,
        Material::Low => LOW_SIGHT | BODY,
        Material::Glass => BODY | THROW | SOUND,
        Material::Curtain => SIGHT | LOW_SIGHT,
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Barriers {
    list: Vec<Barrier>,
    grid: Grid,
}

impl Barriers {
    pub fn new(plan: &Plan, layout: &Layout) -> Self {
        let all = of_layout(layout).chain(of_openings(plan)).chain(of_obstacles(plan));
        let bare = Self::index(all.collect());
        let welds: Vec<Barrier> = bare.list.iter().flat_map(|it| bare.welds(it)).collect();
        let sealed = bare.list.into_iter().chain(welds);
        Self::index(
            sealed.map(|it| Barrier { segment: it.segment.extended(OVERLAP), ..it }).collect(),
        )
    }

    fn index(list: Vec<Barrier>) -> Self {
        Self { grid: Grid::new(list.iter().map(|barrier| barrier.segment.ends())), list }
    }

    /// Short barriers that close the cracks between the ends of `barrier` and its neighbours.
    fn welds<'a>(&'a self, barrier: &'a Barrier) -> impl Iterator<Item = Barrier> + 'a {
        barrier.segment.ends().into_iter().flat_map(move |end| {
            let near = self.distinct_around(end, ON_WALL);
            near.filter_map(move |other| weld(barrier, end, other))
        })
    }

    /// May name a barrier twice, and some that are further away.
    pub fn along(&self, path: Segment, reach: f32) -> impl Iterator<Item = &Barrier> {
        self.grid.along(path, reach).map(|index| &self.list[index])
    }

    /// As [`Self::along`], with the index of each.
    pub fn indexed_along(
        &self,
        path: Segment,
        reach: f32,
    ) -> impl Iterator<Item = (usize, &Barrier)> {
        self.grid.along(path, reach).map(|index| (index, &self.list[index]))
    }

    pub fn get(&self, index: usize) -> Option<&Barrier> {
        self.list.get(index)
    }

    /// May name a barrier twice, and some that are further away.
    pub fn around(&self, point: Vec2, reach: f32) -> impl Iterator<Item = &Barrier> {
        self.grid.around(point, reach).map(|index| &self.list[index])
    }

    pub fn all(&self) -> impl Iterator<Item = &Barrier> {
        self.list.iter()
    }

    pub fn distinct_around(&self, point: Vec2, reach: f32) -> impl Iterator<Item = &Barrier> {
        let is_near = |&index: &usize| self.list[index].segment.distance(point) <= reach;
        let near = distinct(self.grid.around(point, reach).filter(is_near));
        near.into_iter().map(|index| &self.list[index])
    }

    pub fn block(&self, path: Segment, what: Stops, doors: &[DoorState]) -> bool {
        self.grid.any_along(path, |index| {
            let barrier = &self.list[index];
            barrier.stops(what, doors) && path.touches(barrier.segment)
        })
    }
}

fn weld(barrier: &Barrier, end: Vec2, other: &Barrier) -> Option<Barrier> {
    let (kind, reach) = match (barrier.kind, other.kind) {
        (door @ Kind::Door(_), _) | (_, door @ Kind::Door(_)) => (door, ON_WALL),
        _ => (Kind::Wall, WELD),
    };
    let segment = Segment::new(end, other.segment.closest(end));
    // No body fits through such a crack anyway.
    let stops = barrier.stops & other.stops & !BODY;
    let is_crack = (OVERLAP / 10.0..=reach).contains(&segment.length())
        && !barrier.segment.touches(other.segment);
    (is_crack && stops != 0).then_some(Barrier { segment, stops, kind })
}

fn of_layout(layout: &Layout) -> impl Iterator<Item = Barrier> + '_ {
    let walls = layout.walls.iter().map(|it| (it.segment(), stopped_by(it.material), Kind::Wall));
    let brinks = layout.brinks.iter().map(|&segment| (segment, BODY, Kind::Wall));
    let passages = layout.passages.iter().zip(0..).map(|(it, n)| (it.segment, 0, Kind::Passage(n)));
    walls.chain(brinks).chain(passages).map(|(segment, stops, kind)| Barrier {
        segment,
        stops,
        kind,
    })
}

fn of_openings(plan: &Plan) -> impl Iterator<Item = Barrier> + '_ {
    plan.openings.iter().zip(0..).filter_map(|(opening, index)| {
        let (material, kind) = match opening.kind {
            OpeningKind::Door => (Material::Solid, Kind::Door(index)),
            OpeningKind::Window => (Material::Glass, Kind::Wall),
            OpeningKind::Archway => return None,
        };
        let segment = Segment::new(opening.from, opening.to);
        (segment.length() > 0.0).then_some(Barrier { segment, stops: stopped_by(material), kind })
    })
}

fn of_obstacles(plan: &Plan) -> impl Iterator<Item = Barrier> + '_ {
    plan.obstacles.iter().flat_map(|obstacle| {
        let stops = stopped_by(obstacle.material) & !SOUND;
        let sides = edges(&obstacle.polygon).filter(|side| side.length() > 0.0);
        sides.map(move |segment| Barrier { segment, stops, kind: Kind::Obstacle })
    })
}
