//! What stands in the way of a body on a floor at one height.

use super::area::{self, sealed};
use super::geometry::{flat, shadow};
use super::mesh::{Mesh, Part};
use super::slice::{MERGING, slice};
use super::{EYE, HEAD, KNEE};
use crate::limits::MAX_CROSSINGS;
use custodian_model::Material;
use custodian_model::plane::{Bounds, Index, Ring, Segment, edges};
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
        let mut low = knee.solid;
        for triangle in parts.iter().flat_map(|part| &mesh.triangles[part.triangles.clone()]) {
            let heights = triangle.extent;
            if !triangle.is_upright() && heights.max.y > band[0] && heights.min.y < band[1] {
                mesh.charge(MERGING);
                low.push(shadow(&triangle.corners, band));
            }
        }
        mesh.check_work()?;
        check_tangle(within, low.iter().chain(&eye.solid))?;
        let tall = sealed(&eye.solid, CRACK);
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

/// Refuses shapes that would take too long to merge.
pub fn check_tangle<'a>(
    within: Bounds,
    rings: impl Iterator<Item = &'a Ring> + Clone,
) -> Result<(), String> {
    /// So few cannot cross too often.
    const FEW: usize = 500;
    const MOST_METRES: f64 = 2e6;
    let sides = || rings.clone().flat_map(|ring| edges(ring));
    if sides().nth(FEW).is_some()
        && (sides().map(Segment::length).sum::<f64>() > MOST_METRES
            || Index::of(within, sides()).is_tangled(4 * MAX_CROSSINGS))
    {
        let cure = "export the grey box or the collision meshes alone, and check the scale";
        return Err(format!("too many of its faces cross each other; {cure}"));
    }
    Ok(())
}
