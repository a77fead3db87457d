//! Furniture. Whatever stops sight has a heavy outline, and whatever is low a light one.

use super::footprint::Footprint;
use crate::area::Area;
use crate::colour::{CURTAIN, Colour, FURNITURE, GLASS, LEAVES, LIT_FLOOR, SHADOW, WALL};
use crate::outlines::circle;
use crate::shapes::{Finish, Pen, Shapes};
use custodian_model::Look;
use custodian_space::polygon::sides;
use custodian_space::{Material, Obstacle};
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

pub fn draw(shapes: &mut Shapes, obstacle: &Obstacle, look: Option<Look>) {
    let outline = &obstacle.polygon;
    let Some(footprint) = Footprint::new(outline, look) else { return };
    let Footprint { origin, axes, size } = footprint;
    let mut piece = Piece { shapes, origin, axes, size };
    match look {
        Some(Look::Plant) => piece.plant(outline, obstacle.material),
        Some(look) if footprint.fits(outline) => {
            piece.body(outline, obstacle.material, look == Look::Pillar);
            piece.details(look);
        }
        _ => piece.body(outline, obstacle.material, true),
    }
}

/// Draws in a piece's [`Footprint`].
struct Piece<'a> {
    shapes: &'a mut Shapes,
    origin: Vec2,
    axes: [Vec2; 2],
    size: Vec2,
}

impl Piece<'_> {
    /// From the floor's colour at 0 towards `colour` at 1.
    fn tint(&self, colour: Colour, strength: f32) -> Colour {
        LIT_FLOOR.mix(colour, strength)
    }

    fn tone(&self, strength: f32) -> Colour {
        self.tint(FURNITURE, strength)
    }

    /// Takes shares of the box's sides.
    fn at(&self, x: f32, y: f32) -> Vec2 {
        self.origin + self.axes[0] * x * self.size.x + self.axes[1] * y * self.size.y
    }

    fn pad(&mut self, [left, top, right, bottom]: [f32; 4], colour: Colour) {
        let area =
            Area { least: vec2(left, top) * self.size, most: vec2(right, bottom) * self.size };
        let place = |p: Vec2| self.origin + self.axes[0] * p.x + self.axes[1] * p.y;
        let outline: Vec<Vec2> = area.rounded(0.08).into_iter().map(place).collect();
        self.shapes.patch(place(area.centre()), &outline, colour);
        self.shapes.outline(&outline, Pen::pixels(colour, 0.5));
    }

    fn rule(&mut self, from: [f32; 2], to: [f32; 2]) {
        let ends = [from, to].map(|[x, y]| self.at(x, y));
        self.shapes.line(&ends, Pen::pixels(self.tone(0.34), 0.8));
    }

    /// Divides the long side into parts about this many metres long.
    fn bays(&self, length: f32) -> impl Iterator<Item = (f32, f32)> + use<> {
        let count = (self.size.x / length).round().clamp(1.0, 200.0);
        (0..count as u32).map(move |i| (i as f32 / count, (i + 1) as f32 / count))
    }

    fn body(&mut self, outline: &[Vec2], material: Material, plain: bool) {
        let (fill, pen) = match material {
            Material::Solid if plain => (self.tint(WALL, 0.55), Pen::metres(WALL, 0.08)),
            Material::Solid => (self.tone(0.06), Pen::metres(self.tone(0.58), 0.07)),
            Material::Low => (self.tone(0.12), Pen::pixels(self.tone(0.36), 0.9)),
            Material::Glass => (self.tint(GLASS, 0.15), Pen::pixels(GLASS.faded(0.7), 0.9)),
            Material::Curtain => (self.tint(CURTAIN, 0.25), Pen::pixels(CURTAIN, 1.0)),
        };
        for (from, to) in sides(outline) {
            self.shapes.soft_line(from, to, Pen::metres(SHADOW.faded(0.35), 0.6));
        }
        self.shapes.fill(outline, fill, Finish::Plain);
        self.shapes.outline(outline, pen);
    }

    fn details(&mut self, look: Look) {
        match look {
            Look::Bed => self.bed(),
            Look::Slab => self.slab(),
            Look::Desk => self.desk(),
            Look::Table => self.pad([0.08, 0.16, 0.92, 0.84], self.tone(0.17)),
            Look::Seats => self.seats(),
            Look::Shelf => self.shelf(),
            Look::Cabinet => self.cabinet(),
            Look::Equipment => self.equipment(),
            Look::Plant | Look::Pillar => {}
        }
    }

    fn bed(&mut self) {
        self.pad([0.18, 0.06, 0.82, 0.22], self.tone(0.52));
        self.pad([0.07, 0.32, 0.93, 0.96], self.tint(CURTAIN, 0.34));
        self.pad([0.07, 0.3, 0.93, 0.4], self.tone(0.38));
    }

    fn slab(&mut self) {
        self.pad([0.06, 0.16, 0.94, 0.84], self.tone(0.28));
        self.shapes.disc(self.at(0.84, 0.5), self.size.y * 0.07, self.tone(0.02));
    }

    fn desk(&mut self) {
        for (from, to) in self.bays(1.6) {
            let part = |share: f32| from + (to - from) * share;
            self.pad([part(0.18), 0.26, part(0.52), 0.52], self.tone(0.32));
            self.pad([part(0.66), 0.3, part(0.82), 0.72], self.tone(0.23));
        }
    }

    fn seats(&mut self) {
        for (from, to) in self.bays(0.7) {
            let gap = (to - from) * 0.13;
            self.pad([from + gap, 0.17, to - gap, 0.83], self.tone(0.25));
        }
    }

    fn shelf(&mut self) {
        for (i, (from, to)) in self.bays(0.3).enumerate() {
            let (gap, depth) = ((to - from) * 0.2, [0.8, 0.62, 0.74, 0.8, 0.55][i % 5]);
            let ends = [0.2, depth].map(|y| self.at(from.midpoint(to), y));
            let width = (to - from - 2.0 * gap) * self.size.x;
            self.shapes.line(&ends, Pen::metres(self.tone([0.3, 0.2, 0.25][i % 3]), width));
        }
    }

    fn cabinet(&mut self) {
        for (from, to) in self.bays(0.9) {
            self.rule([from, 0.0], [to, 1.0]);
            self.rule([to, 0.0], [to, 1.0]);
        }
    }

    fn equipment(&mut self) {
        let (centre, radius) = (self.at(0.5, 0.5), self.size.y * 0.32);
        self.shapes.blob(
            &circle(centre, radius),
            self.tone(0.14),
            Pen::pixels(self.tone(0.4), 0.9),
        );
        self.shapes.disc(centre, radius * 0.35, self.tint(GLASS, 0.5));
    }

    fn plant(&mut self, outline: &[Vec2], material: Material) {
        let width = if material == Material::Solid { 0.07 } else { 0.0 };
        self.shapes.fill(outline, self.tint(LEAVES, 0.12), Finish::Plain);
        self.shapes.outline(outline, Pen::metres(self.tone(0.2 + 5.0 * width), width));
        let centre = self.at(0.5, 0.5);
        for (reach, turn, strength) in [(0.48, 0.0, 0.45), (0.32, 0.5, 0.7)] {
            for leaf in 0..8 {
                let way = Vec2::from_angle(TAU * (leaf as f32 + turn) / 8.0) * self.size.y * reach;
                let (middle, side) = (centre + way * 0.6, way.perp() * 0.2);
                let colour = self.tint(LEAVES, strength);
                let outline = [centre, middle + side, centre + way, middle - side];
                self.shapes.blob(&outline, colour, Pen::pixels(colour, 0.5));
            }
        }
    }
}
