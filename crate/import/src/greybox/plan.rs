//! One storey's floors and sections, as a floor plan.

use super::area::{self, Lookup, joined, rim, shared, without};
use super::climbs::Climb;
use super::doorways;
use super::geometry::{Oblong, shadow};
use super::mesh::{FLUSH, Mesh, Part};
use super::patches::{Level, Patch, is_of_building};
use super::section::Section;
use super::{HEAD, STEP};
use crate::build::without_holes;
use crate::shape::Shape;
use custodian_model::Material;
use custodian_model::plane::{
    Ring, Segment, area as signed_area, chained, legs, millimetres, straightened,
};
use custodian_space::booleans::{difference, inside};
use std::collections::{BTreeMap, BTreeSet};

pub struct Plan {
    pub elevation: f64,
    /// What the walls leave. Blocks stand on it.
    pub floor: Vec<Ring>,
    pub blocks: Vec<Block>,
    pub doorways: Vec<Doorway>,
}

/// Furniture, or a wall of no thickness.
pub struct Block {
    pub shape: Shape,
    pub material: Material,
    /// See [`Solid::thing`](super::Solid::thing).
    pub thing: Option<usize>,
}

pub struct Doorway {
    /// Along the middle of the wall. If it leads nowhere, along the face that has floor.
    pub line: Segment,
    pub is_window: bool,
    pub leads_on: bool,
}

/// What a storey is made of.
pub struct Storey<'a> {
    pub mesh: &'a Mesh,
    pub levels: &'a [Level],
    /// The first gives it its elevation.
    pub floors: Vec<&'a Patch>,
    /// The climbs from one of its floors to another.
    pub steps: Vec<&'a Climb>,
    /// The climbs from one storey to another.
    pub flights: &'a [&'a Climb],
}

/// A plan while it is being drawn.
#[derive(Default)]
struct Draft {
    floor: Vec<Ring>,
    tall: Vec<Ring>,
    low: Vec<Ring>,
    blocks: Vec<Block>,
    doorways: Vec<Doorway>,
}

impl Storey<'_> {
    pub fn plan(&self) -> Result<Plan, String> {
        let elevation = self.floors[0].height;
        let mut by_level = BTreeMap::<usize, Vec<Ring>>::new();
        for patch in &self.floors {
            by_level.entry(patch.level).or_default().extend(patch.region.iter().cloned());
        }
        let mut draft = Draft::default();
        // From the highest down, since a platform is in the way of nobody who stands on it.
        for (level, floor) in by_level.iter().rev() {
            let section = &self.levels[*level].section;
            let own = without(floor, &draft.floor);
            draft.low.extend(shared(&section.low, &own));
            draft.tall = joined(&draft.tall, &section.tall);
            draft.floor = joined(&draft.floor, floor);
        }
        for climb in &self.steps {
            let steps = without(&self.footprint(climb, [f64::MIN, f64::MAX]), &draft.tall);
            draft.low = without(&draft.low, &area::grown(&steps, 0.03));
            draft.floor = joined(&draft.floor, &steps);
        }
        if by_level.len() > 1 || !self.steps.is_empty() {
            draft.floor =
                without(&area::sealed(&draft.floor, 0.03), &without(&draft.tall, &draft.floor));
        }
        // From the ground outside, the raised floor in a doorway would seem to be a sill.
        for level in by_level.keys().rev() {
            draft.add_doorways(doorways::find(self.mesh, &self.levels[*level])?);
        }
        self.add_voids(&mut draft);
        for climb in self.flights {
            let steps = self.footprint(climb, [elevation + 2.0 * FLUSH, elevation + HEAD + STEP]);
            draft.floor = without(&draft.floor, &steps);
        }
        draft.floor = area::blunted(&draft.floor, 0.02).concat();
        draft.add_low();
        let ground = Lookup::new(&draft.floor);
        for (level, floor) in &by_level {
            let level = &self.levels[*level];
            let own =
                if by_level.len() > 1 { shared(floor, &draft.floor) } else { draft.floor.clone() };
            draft.blocks.extend(lines(&level.section.lines, &own, &ground, None));
            self.add_furniture(level.height, &own, &ground, &mut draft.blocks)?;
        }
        if by_level.len() > 1 {
            self.add_ledges(&ground, &mut draft.blocks);
        }
        let Draft { floor, blocks, doorways, .. } = draft;
        Ok(Plan { elevation, floor, blocks, doorways })
    }

    /// Of the part of a climb that lies between two heights.
    fn footprint(&self, climb: &Climb, heights: [f64; 2]) -> Vec<Ring> {
        let faces =
            climb.triangles.iter().map(|it| shadow(&self.mesh.triangles[*it].corners, heights));
        let walked = climb.extent.plan().grown(0.4).corners();
        area::sealed(&shared(&Vec::from_iter(faces), &[walked]), 0.1)
    }

    /// A hole in the floor stops bodies and not sight, as glass does. A stairwell by a wall is left out.
    fn add_voids(&self, draft: &mut Draft) {
        let built = area::sealed(&joined(&draft.floor, &draft.tall), 0.03);
        let outlines = Vec::from_iter(built.iter().filter(|ring| signed_area(ring) > 0.0).cloned());
        let [floor, tall] = [&draft.floor, &draft.tall].map(|rings| Lookup::new(rings));
        for void in difference(&outlines, &built) {
            let borders =
                |other: &Lookup| rim(&void, 0.25).filter(|it| other.holds(it.beyond(0.04))).count();
            let is_well =
                self.flights.iter().any(|it| it.extent.plan().overlaps(area::bounds(&void)));
            if borders(&floor) > 2 && !(is_well && borders(&tall) > 2) {
                draft.floor =
                    joined(&draft.floor, &without(&area::grown(&void, 0.01), &draft.tall));
                draft.blocks.extend(areas(&void, Material::Glass, None));
            }
        }
    }

    /// Each thing that stands apart from the building, and all that is of glass.
    fn add_furniture(
        &self,
        height: f64,
        floor: &[Ring],
        ground: &Lookup,
        blocks: &mut Vec<Block>,
    ) -> Result<(), String> {
        let mut things = BTreeMap::<Option<usize>, Vec<&Part>>::new();
        for part in self.mesh.parts.iter().filter(|part| !is_of_building(part)) {
            things.entry(part.thing).or_default().push(part);
        }
        let bounds = area::bounds(floor);
        let own = Lookup::new(floor);
        for (thing, parts) in things {
            let is_clear = parts.iter().all(|part| part.is_clear);
            let section = Section::of(self.mesh, parts.into_iter(), height, bounds, &[])?;
            let is_tall = area::size(&section.tall) > area::size(&section.low) / 2.0;
            let material = match (is_clear, is_tall) {
                (true, _) => Material::Glass,
                (_, true) => Material::Solid,
                _ => Material::Low,
            };
            for region in area::tidied(&joined(&section.tall, &section.low)) {
                if rim(&region, 0.5).any(|it| own.holds(it.beyond(-0.01))) {
                    blocks.extend(areas(&region, material, thing));
                }
            }
            let mut sheets = section.lines;
            for (material, _) in
                sheets.iter_mut().filter(|it| is_clear && it.0 != Material::Curtain)
            {
                *material = Material::Glass;
            }
            blocks.extend(lines(&sheets, floor, ground, thing));
        }
        Ok(())
    }

    /// A low wall, where one floor stands more than a step above another.
    fn add_ledges(&self, ground: &Lookup, blocks: &mut Vec<Block>) {
        for patch in &self.floors {
            let mut ledges = Vec::new();
            for sample in rim(&patch.region, 0.1).filter(|it| ground.holds(it.beyond(0.1))) {
                let column = self.mesh.column(sample.beyond(0.1));
                let next = column.iter().rfind(|hit| hit.height < patch.height + STEP);
                if next.is_some_and(|hit| hit.height < patch.height - STEP) {
                    let half = sample.outwards.perp() * sample.length / 2.0;
                    ledges.push((Material::Low, Segment::new(sample.at - half, sample.at + half)));
                }
            }
            blocks.extend(strung(ledges, None));
        }
    }
}

impl Draft {
    fn add_doorways(&mut self, gaps: Vec<doorways::Gap>) {
        let [floor, tall] = [&self.floor, &self.tall].map(|rings| Lookup::new(rings));
        let [mut opened, mut walled, mut sills] = [const { Vec::new() }; 3];
        for doorways::Gap { oblong, has_sill } in gaps {
            let sides =
                doorways::faces(oblong, 0.1).map(|face| face.iter().any(|at| floor.holds(*at)));
            if sides == [false; 2]
                || self
                    .doorways
                    .iter()
                    .any(|it| it.line.distance(oblong.centre) <= oblong.depth / 2.0 + 0.01)
            {
                continue;
            }
            let leads_on = sides == [true; 2];
            let faces = oblong.turned().beyond_ends(0.0).ends();
            let centre = if leads_on { oblong.centre } else { faces[usize::from(sides[1])] };
            let line = Oblong { centre, ..oblong }.beyond_ends(0.0);
            self.doorways.push(Doorway { line, is_window: has_sill, leads_on });
            let wider = Oblong { width: oblong.width + 0.02, ..oblong };
            let deeper = Oblong { depth: oblong.depth + 0.04, ..wider };
            sills.extend(has_sill.then(|| deeper.ring()));
            walled.extend(doorways::pinches(oblong, &tall));
            if leads_on { opened.push(deeper.ring()) } else { walled.push(wider.ring()) }
        }
        // Rooms may each have a slab of their own, with nothing under the door.
        self.floor = without(&joined(&self.floor, &without(&opened, &self.tall)), &walled);
        self.tall = joined(&self.tall, &walled);
        self.low = without(&self.low, &sills);
    }

    fn add_low(&mut self) {
        /// In metres. Anything thinner is what rounding has left of something else.
        const SLIVER: f64 = 0.015;
        let regions = area::tidied(&shared(&self.low, &self.floor));
        for region in regions.iter().filter(|region| area::thickness(region) > SLIVER) {
            self.blocks.extend(areas(region, Material::Low, None));
        }
    }
}

fn areas(region: &[Ring], material: Material, thing: Option<usize>) -> Vec<Block> {
    let block = |ring| Block { shape: Shape::Area(ring), material, thing };
    without_holes(region).into_iter().map(block).collect()
}

/// The parts of thin walls that stand on a floor, and not along the edge of the `ground`.
fn lines(
    all: &[(Material, Segment)],
    floor: &[Ring],
    ground: &Lookup,
    thing: Option<usize>,
) -> Vec<Block> {
    let mut kept = Vec::new();
    for material in Material::ALL {
        let own = Vec::from_iter(all.iter().filter(|it| it.0 == *material).map(|it| it.1.ends()));
        if own.is_empty() {
            continue;
        }
        let is_on_edge = |leg: &Segment| {
            [leg.from, leg.middle(), leg.to].iter().all(|at| ground.has_edge_near(*at, 0.02))
        };
        for line in inside(floor, &own) {
            kept.extend(legs(&line).filter(|leg| !is_on_edge(leg)).map(|leg| (*material, leg)));
        }
    }
    strung(kept, thing)
}

/// Joins segments that follow each other into lines. One that is there twice counts once.
fn strung(mut segments: Vec<(Material, Segment)>, thing: Option<usize>) -> Vec<Block> {
    let mut seen = BTreeSet::new();
    segments.retain(|(_, it)| seen.insert(BTreeSet::from(it.ends().map(millimetres))));
    let mut blocks = Vec::new();
    for run in segments.chunk_by(|a, b| a.0 == b.0) {
        for line in chained(run.iter().map(|it| it.1)) {
            blocks.push(Block {
                shape: Shape::Line(straightened(&line, 0.004)),
                material: run[0].0,
                thing,
            });
        }
    }
    blocks
}
