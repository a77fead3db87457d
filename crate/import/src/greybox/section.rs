//! What stands in the way of a body on a floor at one height.

use super::area::{self, sealed};
use super::geometry::{flat, shadow};
use super::mesh::{Mesh, Part};
use super::slice::slice;
use super::{EYE, HEAD, KNEE};
use custodian_model::Material;
use custodian_model::plane::{Bounds, Ring, Segment};
use glam::DVec3;

/// Boxes that miss each other by less than twice this were meant to meet.
const CRACK: f64 = 0.025;

#[derive(Default)]
pub struct Section {
    /// What is solid at the height of the eye.
    pub tall: Vec<Ring>,
    /// All else that stops a body.
    pub low: Vec<Ring>,
    /// Walls of no thickness.
    pub lines: Vec<(Material, Segment)>,
}

impl Section {
    /// Of those of the parts that reach into an area.
    pub fn of<'a>(
        mesh: &Mesh,
        parts: impl Iterator<Item = &'a Part>,
        floor: f64,
        within: Bounds,
        feet: &[DVec3],
    ) -> Result<Self, String> {
        let band = [floor + KNEE, floor + HEAD];
        let is_in_the_way = |part: &&Part| {
            part.extent.max.y > band[0]
                && part.extent.min.y < band[1]
                && part.extent.plan().grown(0.1).overlaps(within)
        };
        let parts = Vec::from_iter(parts.filter(is_in_the_way));
        let here = feet.iter().filter(|at| (floor - KNEE..band[1]).contains(&at.y));
        let feet = Vec::from_iter(here.copied().map(flat));
        let knee = slice(mesh, &parts, floor + KNEE, &feet)?;
        let eye = slice(mesh, &parts, floor + EYE, &feet)?;
        let faces = parts.iter().flat_map(|part| &mesh.triangles[part.triangles.clone()]);
        let overhangs = faces.filter(|it| {
            !it.is_upright() && it.extent.max.y > band[0] && it.extent.min.y < band[1]
        });
        let low = mesh.fuse(overhangs.map(|it| shadow(&it.corners, band)).chain(knee.solid))?;
        let tall = sealed(&mesh.fuse(eye.solid.into_iter())?, CRACK);
        let low = area::tidied(&area::without(&sealed(&low, CRACK), &tall)).concat();

        let stands_at = |line: &Segment, height: f64| {
            let across = line.direction().perp() * 0.05;
            mesh.blocks(line.middle() - across, line.middle() + across, floor + height)
        };
        let mut lines = Vec::new();
        for line in eye.lines {
            lines.push((
                if stands_at(&line, KNEE) { Material::Solid } else { Material::Curtain },
                line,
            ));
        }
        let short = knee.lines.into_iter().filter(|line| !stands_at(line, EYE));
        lines.extend(short.map(|line| (Material::Low, line)));
        Ok(Self { tall, low, lines })
    }
}
