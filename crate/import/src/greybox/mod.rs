//! Finds a building in bare triangles. Units are metres, and Y is up.
//!
//! `patches` finds each level surface that a body fits on, and cuts the mesh above it at the height of
//! the knee and of the eye. `climbs` walks from each along steps and ramps. `floors` tells floors from
//! roofs and furniture and groups them into storeys, and `plan` draws each storey.

mod area;
mod climbs;
mod doorways;
mod floors;
mod geometry;
mod mesh;
mod patches;
mod plan;
mod section;
mod slice;

pub use geometry::{Corners, Extent, Oblong, flat, normal, pierces, raised};
pub use mesh::Solid;
pub use plan::{Block, Doorway, Plan};

use crate::drawing::Spot;
use crate::report::{coordinates, count_any, listed, tenths};
use climbs::{Climb, Climbs, End};
use custodian_model::limits::{MAX_COORDINATE, MAX_STOREYS};
use custodian_model::plane::Bounds;
use custodian_model::{ascending, descending};
use glam::{DVec2, DVec3};
use mesh::Mesh;
use patches::Patch;

/// Heights above a floor. They are off the round numbers, at which faces lie.
const KNEE: f64 = 0.303;
const EYE: f64 = 1.503;
const HEAD: f64 = 1.703;
/// The highest step.
const STEP: f64 = 0.51;
/// Floors that differ by no more are of one storey.
const SPLIT_LEVEL: f64 = 1.25;
/// In square metres. Anything smaller may be a piece of furniture.
const ROOM: f64 = 9.5;
/// Ground is kept for this far around all that stands on it.
const SURROUND: f64 = 10.0;

pub struct Building {
    /// From the lowest up.
    pub plans: Vec<Plan>,
    pub flights: Vec<Flight>,
    pub assumed: Vec<String>,
    pub left_out: Vec<String>,
    /// The bounds, the height and the storey of each floor, from the lowest up.
    floors: Vec<(Bounds, f64, usize)>,
}

/// Stairs or a ramp from one storey to another.
pub struct Flight {
    /// The lower, and then the upper.
    pub ends: [Spot; 2],
    pub extent: Extent,
}

impl Building {
    /// A point, on the storey whose floor is next below it.
    pub fn spot(&self, at: DVec3) -> Spot {
        /// A thing may be sunk into its floor by this much.
        const SUNK: f64 = 0.25;
        let mut below = self.floors.iter().rev().filter(|(_, height, _)| *height <= at.y + SUNK);
        let nearest = below.clone().next();
        let floor = below.find(|(bounds, ..)| bounds.grown(1.0).holds(flat(at))).or(nearest);
        Spot { storey: floor.map_or(0, |(.., storey)| *storey), at: flat(at) }
    }
}

/// `feet` are places where something is known to stand.
pub fn survey(mut solids: Vec<Solid>, feet: &[DVec3]) -> Result<Building, String> {
    let whole = Extent::of(solids.iter().flat_map(|solid| &solid.triangles));
    let whole = whole.ok_or("it has no meshes to make a floor of")?.plan();
    let bounds = site(&solids, feet, whole)?;
    doubt_glass(&mut solids);
    let mesh = Mesh::new(solids, bounds)?;
    let (levels, mut patches) = patches::find(&mesh, feet)?;
    let mut climbs = climbs::find(&mesh, &patches)?;
    let landings = floors::landings(&patches, &climbs.all);
    if landings.contains(&true) {
        patches = patches.into_iter().zip(landings).filter(|it| !it.1).map(|it| it.0).collect();
        climbs = climbs::find(&mesh, &patches)?;
    }
    let is_floor = floors::find(&patches, &climbs.all, feet);
    let storeys = floors::storeys(&patches, &is_floor);
    check_floors(&mesh, &patches, &storeys)?;

    let storey_of = |patch: usize| storeys.iter().position(|floors| floors.contains(&patch));
    let ends_of = |climb: &Climb| {
        Vec::from_iter(
            climb
                .ends
                .iter()
                .filter_map(|end: &End| Some(Spot { storey: storey_of(end.patch)?, at: end.at })),
        )
    };
    let mut building = Building {
        plans: Vec::new(),
        flights: Vec::new(),
        assumed: Vec::new(),
        left_out: Vec::new(),
        floors: (0..patches.len())
            .filter_map(|it| Some((patches[it].bounds, patches[it].height, storey_of(it)?)))
            .collect(),
    };
    let mut flights = Vec::new();
    let mut steps = vec![Vec::new(); storeys.len()];
    let mut dead_ends = Vec::new();
    for climb in &climbs.all {
        let ends = ends_of(climb);
        let pairs = paired(&ends);
        let floors = climb.ends.iter().map(|end| raised(end.at, patches[end.patch].height));
        let rise = Extent::around(floors).map_or(climb.extent, |it| it.with(climb.extent)).size().y;
        match ends[..] {
            _ if !pairs.is_empty() => flights.push(climb),
            [end, _, ..] if rise <= SPLIT_LEVEL => steps[end.storey].push(climb),
            [end, ..] if rise > 2.0 * STEP => dead_ends.push(coordinates(end.at)),
            _ => {}
        }
        building
            .flights
            .extend(pairs.into_iter().map(|ends| Flight { ends, extent: climb.extent }));
    }
    for (floors, steps) in storeys.iter().zip(steps) {
        let floors = floors.iter().map(|floor| &patches[*floor]).collect();
        let storey =
            plan::Storey { mesh: &mesh, levels: &levels, floors, steps, flights: &flights };
        building.plans.push(storey.plan()?);
    }
    building.assumed.extend(doubt_up(&mesh));
    let count = dead_ends.len();
    let cause = format!(
        "that ends at no floor, or under a ceiling with no stairwell, from {}",
        listed(dead_ends)
    );
    count_any(&mut building.left_out, count, "flight", &cause);
    tell(&patches, &is_floor, &climbs, bounds, &mut building);
    Ok(building)
}

/// The part of the plan that is looked at. A ground plane may run on to the horizon.
fn site(solids: &[Solid], feet: &[DVec3], whole: Bounds) -> Result<Bounds, String> {
    let stands = |corners: &&Corners| {
        let size = Extent::of([*corners]).map_or(DVec3::ZERO, Extent::size);
        let is_rim_of_slab = size.y < 2.0 && flat(size).length() > 40.0 * size.y;
        size.y > KNEE && !is_rim_of_slab
    };
    let standing = solids.iter().flat_map(|solid| &solid.triangles).filter(stands).flatten();
    let used = Bounds::around(standing.copied().map(flat)).map_or(whole, |walls| {
        let feet = feet.iter().copied().map(flat).filter(|at| whole.holds(*at));
        Bounds::around(feet.chain(walls.corners())).unwrap_or(walls).grown(SURROUND)
    });
    let site = Bounds { min: used.min.max(whole.min), max: used.max.min(whole.max) }.grown(0.1);
    let furthest = site.min.abs().max(site.max.abs()).max_element();
    if furthest > 2.0 * MAX_COORDINATE {
        return Err(format!(
            "at this scale it reaches {furthest:.0} m from the origin, and the limit is {MAX_COORDINATE} m"
        ));
    }
    Ok(site)
}

/// If most of it is see-through, that is only how the grey box was shaded.
fn doubt_glass(solids: &mut [Solid]) {
    let surface = |is_clear: bool| -> f64 {
        let own = solids.iter().filter(|solid| solid.is_clear == is_clear);
        own.flat_map(|solid| &solid.triangles).map(|it| flat(normal(it)).length()).sum()
    };
    if surface(true) > surface(false) {
        solids.iter_mut().for_each(|solid| solid.is_clear = false);
    }
}

/// Floors and ceilings are most of a building's surface, so they show which way is up.
fn doubt_up(mesh: &Mesh) -> Option<String> {
    let facing: DVec3 = mesh.triangles.iter().map(|it| normal(&it.corners).abs()).sum();
    let cure =
        "Y is up, though most faces look along Z; if it lies on its side, export it with Y up";
    (facing.z > 1.25 * facing.y.max(facing.x)).then(|| cure.into())
}

fn check_floors(mesh: &Mesh, patches: &[Patch], storeys: &[Vec<usize>]) -> Result<(), String> {
    let floors = || storeys.iter().flatten().map(|floor| &patches[*floor]);
    let slopes = mesh.triangles.iter().filter(|it| it.is_walkable() && !it.is_level());
    let sloping: f64 = slopes.map(mesh::Triangle::area).sum();
    let level: f64 = floors().map(|floor| floor.area).sum();
    if sloping > (4.0 * level).max(climbs::LARGEST / 4.0) && floors().all(|it| it.enclosure < 0.3) {
        Err("it is open terrain, which is not read: a level needs floors that are level".into())
    } else if storeys.is_empty() {
        Err("it has no floor: no level surface of 2 by 2 m looks up, with room to stand on it; \
            check the scale, that Y is up, and that the floor's faces are not flipped"
            .into())
    } else if storeys.len() > MAX_STOREYS {
        Err(format!("it has {} storeys, and a level may have {MAX_STOREYS}", storeys.len()))
    } else {
        Ok(())
    }
}

/// Joins each end of a climb to the nearest on the next storey that it reaches, since stairs may fork.
fn paired(ends: &[Spot]) -> Vec<[Spot; 2]> {
    let mut pairs = Vec::new();
    for &end in ends {
        let next = |is_up: bool| {
            let others = ends
                .iter()
                .filter(|it| it.storey != end.storey && (it.storey > end.storey) == is_up);
            others
                .min_by_key(|it| (it.storey.abs_diff(end.storey), ascending(it.distance(end))))
                .copied()
        };
        for pair in
            [next(true).map(|it| [end, it]), next(false).map(|it| [it, end])].into_iter().flatten()
        {
            if !pairs.contains(&pair) {
                pairs.push(pair);
            }
        }
    }
    pairs
}

fn tell(
    patches: &[Patch],
    is_floor: &[bool],
    climbs: &Climbs,
    site: Bounds,
    building: &mut Building,
) {
    let unused =
        patches.iter().zip(is_floor).filter(|(patch, is_floor)| !**is_floor && patch.area > ROOM);
    let mut unused = Vec::from_iter(unused.map(|(patch, _)| patch));
    unused.sort_by_cached_key(|patch| descending(patch.area));
    let each = listed(
        unused.iter().map(|it| format!("{:.0} m² at {} m", it.area, tenths(it.height))).collect(),
    );
    let cause = format!("that no walls enclose and no stairs reach, such as a roof: {each}");
    count_any(&mut building.left_out, unused.len(), "level surface", &cause);
    if climbs.by_terrain.iter().any(|patch| is_floor[*patch]) {
        building.left_out.push("Sloping or uneven ground, which is not read as floor".into());
    }
    let inner = site.grown(-0.05);
    let is_cropped = |at: &DVec2| !inner.holds(*at);
    if building.plans.iter().flat_map(|plan| &plan.floor).flatten().any(is_cropped) {
        building
            .left_out
            .push(format!("Ground more than {SURROUND} m beyond all that stands on it"));
    }
}
