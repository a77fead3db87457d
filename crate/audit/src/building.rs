//! The audit's own walls, doors and light, taken from the level's polygons.
//!
//! Where it could differ from the runtime's geometry, it lets more through: a line that only grazes
//! a wall is clear. So it never accuses on a rounding error.

use crate::SLACK;
use crate::grid::{Area, Grid};
use custodian_mind::angle;
use custodian_model::plane::{self, Ring, Segment};
use custodian_model::{Level, Locker, Material, OpeningId, OpeningKind, ascending};
use custodian_runtime::DoorState;
use custodian_runtime::inspect::{Stage, point};
use custodian_space::Sheet;
use glam::{DVec2, Vec2};
use std::f32::consts::TAU;

/// An opening this near a wall, in metres, cuts it.
const ON_WALL: f64 = 0.025;
/// How many points round a body's rim are traced to.
const RIM_POINTS: u8 = 32;

/// Someone who looks.
#[derive(Debug, Clone, Copy)]
pub struct Eye {
    /// Where they stand.
    pub at: Vec2,
    /// In radians.
    pub facing: f32,
    /// The whole angle of their view, in radians.
    pub fov: f32,
}

/// What a straight line carries.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Traffic {
    Sight,
    SightOfACrouch,
    Body,
    /// It passes over low things and through curtains.
    Hand,
    /// It passes furniture too. Doors and windows only muffle it.
    Sound,
}

#[derive(Debug, Clone, Copy)]
enum Fabric {
    Wall(Material),
    Furniture(Material),
    Opening(OpeningId, OpeningKind),
}

impl Fabric {
    fn stops(self, traffic: Traffic, doors: &[DoorState]) -> bool {
        let material = match self {
            Fabric::Wall(material) => material,
            _ if traffic == Traffic::Sound => return false,
            Fabric::Furniture(material) => material,
            Fabric::Opening(_, OpeningKind::Window) => Material::Glass,
            Fabric::Opening(door, OpeningKind::Door) if doors[door] != DoorState::Open => {
                Material::Solid
            }
            Fabric::Opening(..) => return false,
        };
        match material {
            Material::Solid => true,
            Material::Low => matches!(traffic, Traffic::SightOfACrouch | Traffic::Body),
            Material::Glass => matches!(traffic, Traffic::Body | Traffic::Hand | Traffic::Sound),
            Material::Curtain => matches!(traffic, Traffic::Sight | Traffic::SightOfACrouch),
        }
    }
}

/// One straight piece of a wall, of furniture or of an opening.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Barrier {
    span: Segment,
    fabric: Fabric,
}

impl Barrier {
    /// Whether it stops a line that passes right through it. One that starts or ends on it passes.
    pub fn blocks(&self, from: Vec2, to: Vec2, traffic: Traffic, doors: &[DoorState]) -> bool {
        let line = Segment::new(from.as_dvec2(), to.as_dvec2());
        self.fabric.stops(traffic, doors)
            && self.span.crosses(line)
            && line.ends().iter().all(|end| self.span.beside(*end).abs() > f64::from(SLACK))
    }
}

#[derive(Debug)]
struct Room {
    index: usize,
    outline: Ring,
    square_metres: f64,
}

/// All in a level that stops sight, sound or a body.
#[derive(Debug)]
pub struct Building {
    barriers: Grid<Barrier>,
    rooms: Grid<Room>,
    pub(crate) sheet: Sheet,
    /// Of a body, which sets the width of stairs.
    pub(crate) radius: f32,
}

impl Building {
    /// From the level's own polygons.
    pub fn new(stage: &Stage) -> Self {
        let outlines = room_outlines(stage);
        let barriers = barriers(&stage.level, &outlines)
            .into_iter()
            .map(|(span, fabric)| (area_of(span), Barrier { span, fabric }));
        let rooms = outlines.into_iter().enumerate().map(|(index, outline)| {
            let area = Area::round(outline.iter().map(|corner| corner.as_vec2())).grown(SLACK);
            (area, Room { index, square_metres: plane::area(&outline).abs(), outline })
        });
        Self {
            barriers: Grid::new(barriers.collect()),
            rooms: Grid::new(rooms.collect()),
            sheet: stage.space().sheet().clone(),
            radius: stage.space().radius(),
        }
    }

    /// Whether an eye has a line to any part of a body, at any range. `doors` is by opening.
    pub fn shows(&self, eye: Eye, body: Vec2, radius: f32, doors: &[DoorState]) -> bool {
        let across = self.sheet.step_between(eye.at, body).normalize_or_zero().perp();
        let width = [0.0, 0.8, -0.8, 0.4, -0.4].map(|share| across * share);
        let rim =
            (0..RIM_POINTS).map(|i| angle::direction(TAU * f32::from(i) / f32::from(RIM_POINTS)));
        width.into_iter().chain(rim).any(|offset| {
            let part = body + offset * (radius - SLACK);
            angle::off(eye.at, eye.facing, self.sheet.image(eye.at, part)) <= eye.fov / 2.0
                && self.is_clear(eye.at, part, Traffic::Sight, doors)
        })
    }

    pub(crate) fn is_clear(
        &self,
        from: Vec2,
        to: Vec2,
        traffic: Traffic,
        doors: &[DoorState],
    ) -> bool {
        if !self.sheet.share_a_panel(from, to) {
            return self.is_clear_across(from, to, traffic, doors);
        }
        self.obstruction(from, to, traffic, doors).is_none()
    }

    /// Something that stops a straight line on one panel, if anything does.
    pub(crate) fn obstruction(
        &self,
        from: Vec2,
        to: Vec2,
        traffic: Traffic,
        doors: &[DoorState],
    ) -> Option<&Barrier> {
        self.barriers.find(Area::between(from, to), |it| it.blocks(from, to, traffic, doors))
    }

    /// Whether any wall, opening or furniture is within `reach`.
    pub(crate) fn is_near_anything(&self, at: Vec2, reach: f32) -> bool {
        let is_near = |barrier: &Barrier| barrier.span.distance(at.as_dvec2()) <= f64::from(reach);
        self.barriers.find(Area::between(at, at).grown(reach), is_near).is_some()
    }

    /// The windows and shut doors that a straight line passes, each after how many metres, in order.
    pub(crate) fn panes_passed(
        &self,
        from: Vec2,
        to: Vec2,
        doors: &[DoorState],
    ) -> Vec<(f32, Segment)> {
        let mut panes = Vec::new();
        self.barriers.visit(Area::between(from, to), |barrier| {
            let pane = barrier.span;
            if matches!(barrier.fabric, Fabric::Opening(..))
                && barrier.blocks(from, to, Traffic::Hand, doors)
                && panes.iter().all(|(_, other)| *other != pane)
            {
                let before = pane.beside(from.as_dvec2());
                let after = pane.beside(to.as_dvec2());
                panes.push((from.distance(to) * (before / (before - after)) as f32, pane));
            }
        });
        panes.sort_by_cached_key(|it| ascending(it.0));
        panes
    }

    /// The room that a point is in, by index. Near an edge it is looked for a hair to each side,
    /// since such a point could count as in either room.
    pub(crate) fn rooms_at(&self, at: Vec2) -> [Option<usize>; 4] {
        let at = self.sheet.on_a_storey(at);
        if !self.is_near_anything(at, 2.0 * ON_WALL as f32) {
            return [self.room_at(at); 4];
        }
        let sides = [[1.0, 0.5], [-0.5, 1.0], [-1.0, -0.5], [0.5, -1.0]];
        sides.map(|side| self.room_at(at + Vec2::from(side) * SLACK))
    }

    /// Of nested rooms, the smallest.
    fn room_at(&self, at: Vec2) -> Option<usize> {
        let mut found = None;
        let mut smallest = f64::INFINITY;
        self.rooms.visit(Area::between(at, at), |room| {
            if room.square_metres < smallest && plane::contains(&room.outline, at.as_dvec2()) {
                found = Some(room.index);
                smallest = room.square_metres;
            }
        });
        found
    }
}

fn area_of(segment: Segment) -> Area {
    Area::between(segment.from.as_vec2(), segment.to.as_vec2())
}

/// As written, but for a room that baking has taken into a thick wall, as far as its door.
fn room_outlines(stage: &Stage) -> Vec<Ring> {
    let outline = |(written, baked): (&custodian_model::Room, &Vec<Vec2>)| {
        if written.polygon.iter().map(|corner| point(*corner)).eq(baked.iter().copied()) {
            plane::vectors(&written.polygon)
        } else {
            baked.iter().map(|corner| corner.as_dvec2()).collect()
        }
    };
    stage.level.rooms.iter().zip(&stage.space().plan().rooms).map(outline).collect()
}

fn barriers(level: &Level, rooms: &[Ring]) -> Vec<(Segment, Fabric)> {
    let mut all = Vec::new();
    for (id, opening) in OpeningId::enumerate(&level.openings) {
        let span = Segment::new(opening.from.into(), opening.to.into());
        all.push((span, Fabric::Opening(id, opening.kind)));
    }
    let openings = Grid::new(all.iter().map(|(span, _)| (area_of(*span), *span)).collect());
    let mut add_wall = |line: Segment, material: Material| {
        let stretches = without_openings(line, &openings);
        all.extend(stretches.into_iter().map(|stretch| (stretch, Fabric::Wall(material))));
    };
    for room in rooms {
        for edge in plane::edges(room) {
            add_wall(edge, Material::Solid);
        }
    }
    for wall in &level.walls {
        for leg in plane::legs(&plane::vectors(&wall.points)) {
            add_wall(leg, wall.material);
        }
    }
    let obstacles = level.obstacles.iter().map(|it| (plane::vectors(&it.polygon), it.material));
    // A locker stops bodies but not sight, as glass does.
    let lockers = level.lockers.iter().map(|locker| (outline_of(locker), Material::Glass));
    for (outline, material) in obstacles.chain(lockers) {
        all.extend(plane::edges(&outline).map(|edge| (edge, Fabric::Furniture(material))));
    }
    all
}

/// What is left of a wall once each opening that lies on it is cut out.
fn without_openings(wall: Segment, openings: &Grid<Segment>) -> Vec<Segment> {
    let mut gaps = Vec::new();
    openings.visit(area_of(wall).grown(ON_WALL as f32), |opening| {
        let [a, b] = opening.ends().map(|end| wall.along(end).clamp(0.0, wall.length()));
        let is_on_it = [a, b].iter().all(|metres| opening.distance(wall.at(*metres)) <= ON_WALL);
        let is_in_line = wall.direction().perp_dot(opening.direction()).abs() < 0.3;
        if is_on_it && is_in_line {
            gaps.push(a.min(b)..a.max(b));
        }
    });
    gaps.sort_by_cached_key(|it| ascending(it.start));
    gaps.push(wall.length()..wall.length());
    let mut stretches = Vec::new();
    let mut start = 0.0;
    for gap in gaps {
        if gap.start - start > 2.0 * plane::TOUCH {
            stretches.push(Segment::new(wall.at(start), wall.at(gap.start)));
        }
        start = gap.end.max(start);
    }
    stretches
}

fn outline_of(locker: &Locker) -> Ring {
    let centre = DVec2::from(locker.at);
    let ahead = plane::direction(locker.facing) * f64::from(Locker::SIZE) / 2.0;
    let aside = ahead.perp();
    [ahead - aside, ahead + aside, aside - ahead, -ahead - aside].map(|it| centre + it).into()
}
