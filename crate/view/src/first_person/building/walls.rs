//! Walls, glass, rails and curtains.

use super::super::model::{Builder, Finish, Paint};
use super::stairs::Flight;
use super::{CEILING, LOW, Site, TALL};
use crate::colour::Colour;
use crate::plan::walls::solid_pieces;
use custodian_space::{Material, WallSegment};
use glam::Vec2;

/// The plan's walls have no thickness. Here they have twice this, in metres.
pub const HALF_THICKNESS: f32 = 0.06;
pub const PLASTER: Paint = Finish::Wall.of(0xb4b8aa);
pub const STEEL: Paint = Finish::Metal.of(0x6c7474);
const GLASS: Paint = Finish::Film.coloured(Colour::hex(0x4d6c74).faded(0.1));
const CURTAIN: Paint = Finish::Cloth.of(0x7fa79d);
/// The width of one fold of a curtain, in metres, and the most folds in one.
const FOLD: f32 = 0.11;
const MOST_FOLDS: f32 = 400.0;
/// The most metres between the posts of a pane.
const PANE: f32 = 1.6;

/// A stretch of wall, whose foot and top may slope. Each pair is by end.
#[derive(Clone, Copy)]
pub struct Slab {
    pub ends: [Vec2; 2],
    pub bottom: [f32; 2],
    pub top: [f32; 2],
}

impl Slab {
    pub fn new(ends: [Vec2; 2], bottom: f32, top: f32) -> Self {
        Self { ends, bottom: [bottom; 2], top: [top; 2] }
    }

    /// Between two shares of its length.
    fn part(self, shares: [f32; 2]) -> Self {
        let along = |[from, to]: [f32; 2]| shares.map(|share| from + (to - from) * share);
        let ends = shares.map(|share| self.ends[0].lerp(self.ends[1], share));
        Self { ends, bottom: along(self.bottom), top: along(self.top) }
    }

    /// What is left of it round a flight of stairs.
    fn cut_by(self, flight: Flight, site: Site) -> Vec<Self> {
        let in_plan = |ends: [Vec2; 2]| ends.map(|end| end - site.cutaway.offset());
        let Some([first, last]) = flight.crossing(in_plan(self.ends)) else { return vec![self] };
        let middle = self.part([first, last]);
        let treads = in_plan(middle.ends).map(|at| flight.height_at(at) - site.elevation());
        let height = |above: f32| {
            [0, 1].map(|end| (treads[end] + above).min(middle.top[end]).max(middle.bottom[end]))
        };
        let under = Self { top: height(-0.2), ..middle };
        let over = Self { bottom: height(CEILING), ..middle };
        let parts = [self.part([0.0, first]), under, over, self.part([last, 1.0])];
        parts.into_iter().filter(|it| it.ends[0] != it.ends[1] && it.top != it.bottom).collect()
    }

    /// Each face is lit by the room that it looks into.
    pub fn build(self, builder: &mut Builder, site: Site) {
        let Self { ends: [from, to], bottom, top } = self;
        let along = (to - from).normalize_or_zero() * HALF_THICKNESS;
        let (out, middle) = (along.perp(), from.midpoint(to));
        for out in [out, -out] {
            builder.lighting = site.lamps.at(middle + out);
            let [from, to] = [from + out, to + out];
            let face = [
                from.extend(bottom[0]),
                to.extend(bottom[1]),
                to.extend(top[1]),
                from.extend(top[0]),
            ];
            builder.face(&face, PLASTER);
        }
        for (end, at, beyond) in [(0, from, -along), (1, to, along)] {
            builder.lighting = site.lamps.round(at + beyond + out / 2.0);
            builder.upright([at - out, at + out], [bottom[end], top[end]], PLASTER);
        }
        for heights in [bottom, top].into_iter().filter(|it| ![[0.0; 2], [CEILING; 2]].contains(it))
        {
            let corner = |end: usize, out: Vec2| (self.ends[end] + out).extend(heights[end]);
            builder
                .face(&[corner(0, out), corner(1, out), corner(1, -out), corner(0, -out)], PLASTER);
        }
    }
}

pub fn build(builder: &mut Builder, site: Site) {
    let space = site.cutaway.space();
    let here = space.wall_segments().iter().filter(|wall| site.cutaway.holds(wall.from));
    let walls: Vec<WallSegment> = here.copied().collect();
    for wall in solid_pieces(&walls, space) {
        // Past its ends, to fill corners. It stops just short of the far face of a wall that it meets.
        let over = (wall.to - wall.from).normalize_or_zero() * (HALF_THICKNESS - 0.004);
        let mut slabs = vec![Slab::new([wall.from - over, wall.to + over], 0.0, CEILING)];
        for flight in site.flights() {
            slabs = slabs.into_iter().flat_map(|slab| slab.cut_by(flight, site)).collect();
        }
        for slab in slabs {
            slab.build(builder, site);
        }
    }
    for WallSegment { from, to, material } in walls {
        builder.lighting = site.lamps.round(from.midpoint(to));
        match material {
            Material::Solid => {}
            Material::Low => Slab::new([from, to], 0.0, LOW).build(builder, site),
            Material::Glass => pane(builder, [from, to], [0.0, CEILING]),
            Material::Curtain => curtain(builder, [from, to]),
        }
    }
}

/// Glass in a frame, between two heights.
pub fn pane(builder: &mut Builder, [from, to]: [Vec2; 2], [bottom, top]: [f32; 2]) {
    let length = from.distance(to);
    builder.facing(from, (to - from).to_angle(), |builder| {
        let bays = (length / PANE).ceil().clamp(1.0, MOST_FOLDS);
        for post in 0..=bays as u32 {
            let x = length * post as f32 / bays;
            builder.block([x - 0.02, -0.03, bottom], [x + 0.02, 0.03, top], STEEL);
        }
        for height in [bottom, top - 0.04] {
            builder.block([0.0, -0.035, height], [length, 0.035, height + 0.04], STEEL);
        }
    });
    builder.upright([from, to], [bottom, top], GLASS);
}

/// It hangs to the floor, or her feet would show under it.
pub fn curtain(builder: &mut Builder, [from, to]: [Vec2; 2]) {
    let folds = (from.distance(to) / FOLD).round().clamp(1.0, MOST_FOLDS) as u32;
    let out = (to - from).perp().normalize_or_zero();
    let crease = |fold: u32| {
        let depth = if fold == 0 || fold == folds {
            0.0
        } else {
            [0.04, -0.03, 0.02, -0.045, 0.0][fold as usize % 5]
        };
        from.lerp(to, fold as f32 / folds as f32) + out * depth
    };
    for fold in 0..folds {
        builder.upright([crease(fold), crease(fold + 1)], [0.0, TALL], CURTAIN);
    }
    builder.rod(from.extend(TALL + 0.02), to.extend(TALL + 0.02), 0.02, STEEL);
    for end in [from, to] {
        builder.rod(end.extend(TALL), end.extend(CEILING), 0.012, STEEL);
    }
}
