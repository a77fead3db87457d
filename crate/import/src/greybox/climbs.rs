//! Finds steps and ramps by walking off the edge of each patch, in small paces, until another is met.

use super::area::rim;
use super::geometry::{Extent, raised};
use super::mesh::{FLUSH, Hit, Mesh};
use super::patches::Patch;
use super::{KNEE, STEP};
use custodian_model::plane::{Bounds, Index, Sets, edges};
use glam::{DVec2, IVec2};
use std::collections::{BTreeMap, BTreeSet};

/// In metres. The walk keeps to a lattice of this spacing.
const PACE: f64 = 0.15;
const WAYS: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
/// Less than on a floor, since a grey box's stairwell is often too short.
const HEADROOM: f64 = 1.4;
/// In square metres. More sloping or uneven surface than this is terrain, or a roof.
pub const LARGEST: f64 = 400.0;
/// How far on to the floor a flight is entered.
const APPROACH: f64 = 0.45;

/// Steps, ramps and their landings, which are walked on from one to the next.
pub struct Climb {
    pub ends: Vec<End>,
    pub triangles: BTreeSet<usize>,
    pub extent: Extent,
}

/// Where a climb meets a patch.
#[derive(Clone, Copy)]
pub struct End {
    pub patch: usize,
    /// On the patch, in front of the first step.
    pub at: DVec2,
}

#[derive(Default)]
pub struct Climbs {
    pub all: Vec<Climb>,
    /// The patches from which a walk came on to terrain.
    pub by_terrain: BTreeSet<usize>,
}

/// A point of the lattice, on a surface that is no patch.
struct Tread {
    cell: IVec2,
    hit: Hit,
    /// Where a pace leads, for each of the [`WAYS`].
    links: [Option<Link>; 4],
}

#[derive(Clone, Copy)]
enum Link {
    Tread(usize),
    Patch(usize),
}

/// A pace from a tread on to a patch.
struct Contact {
    patch: usize,
    at: DVec2,
    way: DVec2,
}

struct Walk<'a> {
    mesh: &'a Mesh,
    patches: &'a [Patch],
    /// For each height that has patches, their edges.
    owners: Vec<(f64, Index<usize>)>,
    treads: Vec<Tread>,
    places: BTreeMap<([i32; 2], i64), usize>,
}

pub fn find(mesh: &Mesh, patches: &[Patch]) -> Result<Climbs, String> {
    let mut walk = Walk {
        mesh,
        patches,
        owners: owners(patches),
        treads: Vec::new(),
        places: BTreeMap::new(),
    };
    let mut climbs = Climbs::default();
    let mut terrain = BTreeSet::new();
    for (place, patch) in patches.iter().enumerate() {
        for sample in rim(&patch.free, 2.0 * PACE) {
            // A first step may stand on the patch, or lie beyond it.
            for side in [-PACE, PACE] {
                let first = walk.treads.len();
                walk.start(cell_of(sample.beyond(side)), patch.height);
                if walk.spread(first, &terrain) {
                    climbs.all.extend(walk.climbs(first));
                } else {
                    terrain.extend(first..walk.treads.len());
                    climbs.by_terrain.insert(place);
                }
                mesh.check_work()?;
            }
        }
    }
    Ok(climbs)
}

fn owners(patches: &[Patch]) -> Vec<(f64, Index<usize>)> {
    let places = Vec::from_iter(0..patches.len());
    let index = |level: &[usize]| {
        let rings =
            || level.iter().flat_map(|it| patches[*it].region.iter().map(move |ring| (ring, *it)));
        let sides = rings().flat_map(|(ring, place)| edges(ring).map(move |edge| (edge, place)));
        (patches[level[0]].height, Index::tagged(Bounds::of(rings().flat_map(|it| it.0)), sides))
    };
    places.chunk_by(|a, b| patches[*a].level == patches[*b].level).map(index).collect()
}

/// The lattice is shifted off the round numbers at which faces meet.
fn point_of(cell: IVec2) -> DVec2 {
    cell.as_dvec2() * PACE + DVec2::new(0.0137, 0.0213)
}

fn cell_of(at: DVec2) -> IVec2 {
    ((at - point_of(IVec2::ZERO)) / PACE).round().as_ivec2()
}

impl Walk<'_> {
    /// The surface at a point that is within a step of some height, if a body fits over it.
    fn footing(&self, cell: IVec2, height: f64) -> Option<Hit> {
        let column = self.mesh.column(point_of(cell));
        let is_in_reach = |hit: &&Hit| {
            (hit.height - height).abs() <= STEP && self.mesh.triangles[hit.triangle].is_walkable()
        };
        let hit = *column.iter().rfind(is_in_reach)?;
        let is_clear =
            column.iter().all(|it| !(2.0 * FLUSH..HEADROOM).contains(&(it.height - hit.height)));
        is_clear.then_some(hit)
    }

    fn link(&mut self, cell: IVec2, hit: Hit) -> Link {
        /// A tread takes memory, so it counts for more than a test.
        const TREAD: usize = 100;
        let at = point_of(cell);
        let level =
            self.owners.iter().filter(|(height, _)| (height - hit.height).abs() < 2.0 * FLUSH);
        let owner = level
            .filter_map(|(_, edges)| edges.owner(at))
            .find(|it| self.patches[*it].bounds.holds(at));
        if let Some(patch) = owner {
            return Link::Patch(patch);
        }
        let key = (cell.to_array(), (hit.height * 1000.0).round() as i64);
        Link::Tread(*self.places.entry(key).or_insert_with(|| {
            self.mesh.charge(TREAD);
            self.treads.push(Tread { cell, hit, links: [None; 4] });
            self.treads.len() - 1
        }))
    }

    /// Adds a tread, if there is a new one at this point.
    fn start(&mut self, cell: IVec2, height: f64) {
        // The floor runs on under a wall, at the patch's own height.
        let is_step = |hit: &Hit| (hit.height - height).abs() > 2.0 * FLUSH;
        if let Some(hit) = self.footing(cell, height).filter(is_step) {
            self.link(cell, hit);
        }
    }

    /// Walks on from every tread from `first` on. It gives up, and returns false, on terrain.
    fn spread(&mut self, first: usize, terrain: &BTreeSet<usize>) -> bool {
        let mut place = first;
        while let Some(&Tread { cell, hit: here, .. }) = self.treads.get(place) {
            if (place - first) as f64 * PACE * PACE > LARGEST {
                return false;
            }
            for (side, way) in WAYS.into_iter().enumerate() {
                // A second pace clears the gap between two open steps.
                let mut ahead = [cell + way, cell + 2 * way].into_iter();
                let Some((next, hit)) =
                    ahead.find_map(|it| Some((it, self.footing(it, here.height)?)))
                else {
                    continue;
                };
                if !self.mesh.blocks(
                    point_of(cell),
                    point_of(next),
                    hit.height.max(here.height) + KNEE,
                ) {
                    let link = self.link(next, hit);
                    if matches!(link, Link::Tread(tread) if terrain.contains(&tread)) {
                        return false;
                    }
                    self.treads[place].links[side] = Some(link);
                }
            }
            place += 1;
        }
        true
    }

    /// Those that the treads from `first` on make. Only a tread with footing all round it counts, so
    /// a banister or the top of a wall is no way.
    fn climbs(&self, first: usize) -> Vec<Climb> {
        let treads = &self.treads[first..];
        let is_wide = |tread: &Tread| tread.links.iter().all(Option::is_some);
        let mut sets = Sets::new(treads.len());
        for (place, tread) in treads.iter().enumerate().filter(|(_, it)| is_wide(it)) {
            for link in tread.links.iter().flatten() {
                match *link {
                    Link::Tread(other) if other >= first && is_wide(&self.treads[other]) => {
                        sets.join(place, other - first)
                    }
                    _ => {}
                }
            }
        }
        let mut members = BTreeMap::<usize, Vec<&Tread>>::new();
        for (place, tread) in treads.iter().enumerate().filter(|(_, it)| is_wide(it)) {
            members.entry(sets.find(place)).or_default().push(tread);
        }
        members.values().filter_map(|treads| self.climb(treads)).collect()
    }

    fn climb(&self, treads: &[&Tread]) -> Option<Climb> {
        let ends =
            Vec::from_iter(mouths(treads).iter().filter_map(|mouth| self.end(mouth, treads)));
        let extent =
            Extent::around(treads.iter().map(|it| raised(point_of(it.cell), it.hit.height)))?;
        let triangles = treads.iter().map(|tread| tread.hit.triangle).collect();
        (!ends.is_empty()).then_some(Climb { ends, triangles, extent })
    }

    /// The lowest steps can be left to the side too, so the slope says which way is straight on.
    fn end(&self, mouth: &[Contact], treads: &[&Tread]) -> Option<End> {
        const NEAR: f64 = 1.0;
        let patch = mouth[0].patch;
        let floor = self.patches[patch].height;
        let around = Bounds::of(mouth.iter().map(|contact| &contact.at)).grown(NEAR / 2.0);
        let mut uphill = DVec2::ZERO;
        let mut rise = 0.0;
        for tread in treads
            .iter()
            .filter(|it| around.holds(point_of(it.cell)) && (it.hit.height - floor).abs() < NEAR)
        {
            rise += tread.hit.height - floor;
            for (link, way) in tread.links.iter().zip(WAYS) {
                let height = match link {
                    Some(Link::Tread(other)) => self.treads[*other].hit.height,
                    _ => tread.hit.height,
                };
                uphill += way.as_dvec2() * (height - tread.hit.height);
            }
        }
        let away = mouth.iter().map(|contact| contact.way).sum::<DVec2>().normalize_or(DVec2::X);
        let outwards =
            (-uphill * f64::signum(rise)).try_normalize().filter(|it| it.dot(away) > 0.3);
        let outwards = outwards.unwrap_or(away);
        let ahead =
            Vec::from_iter(mouth.iter().filter(|it| it.way.dot(outwards) > 0.3).map(|it| it.at));
        let middle = ahead.iter().sum::<DVec2>() / ahead.len() as f64;
        // Fewer are a chair, or the corner of a crate.
        (ahead.len() >= 3).then_some(End { patch, at: middle + outwards * APPROACH })
    }
}

/// The paces from some treads on to patches, in groups that lie side by side.
fn mouths(treads: &[&Tread]) -> Vec<Vec<Contact>> {
    /// In paces.
    const GAP: i32 = 4;
    let mut contacts = Vec::new();
    let mut cells = BTreeMap::new();
    for tread in treads {
        for (link, way) in tread.links.iter().zip(WAYS) {
            if let Some(Link::Patch(patch)) = *link {
                let square = (tread.cell + way).div_euclid(IVec2::splat(GAP));
                let count = cells.len();
                let place = *cells.entry((patch, square.to_array())).or_insert(count);
                contacts.push((
                    place,
                    Contact { patch, at: point_of(tread.cell + way), way: way.as_dvec2() },
                ));
            }
        }
    }
    let mut sets = Sets::new(cells.len());
    for (&(patch, [x, y]), &place) in &cells {
        for neighbour in [[x + 1, y - 1], [x + 1, y], [x + 1, y + 1], [x, y + 1]] {
            if let Some(other) = cells.get(&(patch, neighbour)) {
                sets.join(place, *other);
            }
        }
    }
    let mut mouths = BTreeMap::<usize, Vec<Contact>>::new();
    for (place, contact) in contacts {
        mouths.entry(sets.find(place)).or_default().push(contact);
    }
    mouths.into_values().collect()
}
