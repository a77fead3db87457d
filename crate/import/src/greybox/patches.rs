//! Level surfaces with room for a body on them. Any may be a floor, a roof or the top of a cupboard.

use super::area::{self, Lookup, blunted, rim, sealed, size, thickness};
use super::mesh::{Mesh, Part, Triangle};
use super::section::Section;
use super::{EYE, KNEE};
use crate::limits::{MAX_LEVEL_HEIGHTS, MAX_PATCHES};
use custodian_model::plane::{Bounds, Ring};
use custodian_space::booleans::Region;
use glam::DVec3;

/// In square metres, and in metres. A height at which no surface is as large and thick has no floor.
const LEAST_SURFACE: f64 = 4.0;
const LEAST_THICKNESS: f64 = 1.0;
/// In square metres.
const LEAST_PATCH: f64 = 1.0;
/// Half the width of a ledge, or of the top of a wall, that is no part of the floor beside it.
const LEDGE: f64 = 0.3;
/// Half the width of a crack between slabs.
const CRACK: f64 = 0.03;

/// A height at which there are patches.
pub struct Level {
    pub height: f64,
    pub section: Section,
}

/// A piece of surface that walls bound.
pub struct Patch {
    pub level: usize,
    pub height: f64,
    /// With the ground under low things.
    pub region: Region,
    pub lookup: Lookup,
    pub bounds: Bounds,
    pub area: f64,
    /// The part that nothing stands on.
    pub free: Vec<Ring>,
    /// How many metres of its outline run along walls, and what share of the outline that is.
    pub walled: f64,
    pub enclosure: f64,
}

pub fn find(mesh: &Mesh, feet: &[DVec3]) -> Result<(Vec<Level>, Vec<Patch>), String> {
    let surfaces = surfaces(mesh)?;
    let mut levels = Vec::new();
    let mut patches = Vec::new();
    for (place, (height, surface)) in surfaces.iter().enumerate() {
        // The ground runs on under a slab that lies on it.
        let over = surfaces[place + 1..].iter().take_while(|(other, _)| other - height <= KNEE);
        let covered = Vec::from_iter(over.flat_map(|(_, rings)| rings).cloned());
        let building = mesh.parts.iter().filter(|part| is_of_building(part));
        let section = Section::of(mesh, building, *height, area::bounds(surface).grown(1.0), feet)?;
        let open = area::without(surface, &area::joined(&section.tall, &covered));
        for region in area::tidied(&open) {
            patches.extend(Patch::new(mesh, levels.len(), *height, region, &section));
            mesh.check_work()?;
            if patches.len() > MAX_PATCHES {
                return Err(format!("it has more than {MAX_PATCHES} separate level surfaces"));
            }
        }
        levels.push(Level { height: *height, section });
    }
    Ok((levels, patches))
}

/// Furniture and glass stand on the floor, and do not bound it.
pub fn is_of_building(part: &Part) -> bool {
    part.thing.is_none() && !part.is_clear
}

/// Each height that may have a floor, from the lowest up, with all that looks up there.
fn surfaces(mesh: &Mesh) -> Result<Vec<(f64, Vec<Ring>)>, String> {
    let mut surfaces = Vec::new();
    for (height, faces) in mesh.levels(Triangle::is_walkable) {
        if faces.iter().map(|face| face.area()).sum::<f64>() < LEAST_SURFACE {
            continue;
        }
        let outlines = mesh.fuse(faces.iter().map(|face| face.outline()))?;
        let surface = sealed(&area::shared(&outlines, &[mesh.bounds.corners()]), CRACK);
        let regions = blunted(&surface, LEDGE);
        if regions.iter().any(|it| size(it) >= LEAST_SURFACE && thickness(it) >= LEAST_THICKNESS) {
            surfaces.push((height, regions.concat()));
        }
        if surfaces.len() > MAX_LEVEL_HEIGHTS {
            return Err(format!("it has level surfaces at more than {MAX_LEVEL_HEIGHTS} heights"));
        }
    }
    Ok(surfaces)
}

impl Patch {
    fn new(
        mesh: &Mesh,
        level: usize,
        height: f64,
        region: Region,
        section: &Section,
    ) -> Option<Self> {
        let bounds = area::bounds(&region);
        if size(&region) < LEAST_PATCH {
            return None;
        }
        let near = section.low.iter().filter(|ring| Bounds::of(*ring).overlaps(bounds));
        let free = area::without(&region, &Vec::from_iter(near.cloned()));
        if size(&free) < LEAST_PATCH {
            return None;
        }
        let samples = rim(&region, 0.5);
        let walled =
            samples.filter(|it| mesh.blocks(it.beyond(-0.1), it.beyond(0.4), height + EYE));
        let walled = walled.map(|sample| sample.length).sum();
        Some(Self {
            level,
            height,
            lookup: Lookup::new(&region),
            bounds,
            area: size(&region),
            free,
            walled,
            enclosure: walled / area::perimeter(&region),
            region,
        })
    }
}
