//! Doorways and windows, which are known by their lintels.

use super::area::{self, Lookup};
use super::geometry::Oblong;
use super::mesh::{FLUSH, MERGING, Mesh};
use super::patches::Level;
use super::{HEAD, KNEE};
use custodian_model::plane::Ring;
use glam::DVec2;

/// All in metres. A wider lintel with no sill is a beam, and a deeper one the roof of a passage.
const WIDTHS: std::ops::RangeInclusive<f64> = 0.4..=4.5;
const DEEPEST: f64 = 1.55;
const HIGHEST: f64 = 4.0;

/// A hole in a wall. Its width runs from jamb to jamb.
pub struct Gap {
    pub oblong: Oblong,
    pub has_sill: bool,
}

pub fn find(mesh: &Mesh, level: &Level) -> Result<Vec<Gap>, String> {
    let heights = level.height + HEAD..level.height + HIGHEST;
    let tall = Lookup::new(&level.section.tall);
    let low = Lookup::new(&level.section.low);
    let corners: usize = level.section.tall.iter().map(Vec::len).sum();
    let mut gaps = Vec::new();
    for (height, faces) in mesh.levels(|it| it.normal.y < 0.0 && heights.contains(&it.extent.max.y))
    {
        if faces.iter().map(|face| face.area()).sum::<f64>() < 0.02 {
            continue;
        }
        mesh.charge(MERGING / 4 * corners);
        let undersides = mesh.fuse(faces.iter().map(|face| face.outline()))?;
        let spans = area::without(&undersides, &level.section.tall);
        for region in area::blunted(&area::tidied(&spans).concat(), 0.01) {
            let Some(around) = Oblong::around(&region[0]) else { continue };
            let as_gap = |oblong: Oblong| {
                let is_gap = spans_a_gap(oblong, &tall, &low)
                    && hangs_lowest(mesh, oblong, &tall, level.height, height)
                    && !is_a_ladder(mesh, oblong, &tall, level.height);
                is_gap.then(|| Gap { oblong, has_sill: has_sill(oblong, &tall, &low) })
            };
            gaps.extend([around, around.turned()].into_iter().find_map(as_gap));
        }
    }
    Ok(gaps)
}

/// Points along each face of a gap, so far out from it. Furniture may stand before some of them.
pub fn faces(oblong: Oblong, by: f64) -> [Vec<DVec2>; 2] {
    let middles = oblong.turned().beyond_ends(by).ends();
    middles.map(|centre| along(Oblong { centre, ..oblong }).collect())
}

/// A small square over each corner at which furniture touches a jamb. No room could hold the floor
/// on both sides of such a point.
pub fn pinches(oblong: Oblong, tall: &Lookup) -> impl Iterator<Item = Ring> {
    const SIZE: f64 = 0.06;
    let is_pinched = move |corner: &DVec2| {
        let [along, across] = [oblong.along, oblong.along.perp()]
            .map(|way| way * way.dot(*corner - oblong.centre).signum() * SIZE / 2.0);
        tall.holds(*corner + across - along) && !tall.holds(*corner + across + along)
    };
    let square = move |centre| Oblong { centre, width: SIZE, depth: SIZE, ..oblong }.ring();
    oblong.ring().into_iter().filter(is_pinched).map(square)
}

/// Points from jamb to jamb, of which one is the middle.
fn along(oblong: Oblong) -> impl Iterator<Item = DVec2> {
    const SPACING: f64 = 0.2;
    let each_way = ((oblong.width / 2.0 - 0.1) / SPACING) as i32;
    (-each_way..=each_way).map(move |step| oblong.centre + oblong.along * SPACING * f64::from(step))
}

/// Whether there is wall at each of its ends, and a way up to it from either side.
fn spans_a_gap(oblong: Oblong, tall: &Lookup, low: &Lookup) -> bool {
    oblong.width >= *WIDTHS.start()
        && oblong.depth <= DEEPEST
        && oblong.beyond_ends(0.02).ends().iter().all(|at| tall.holds(*at))
        && (oblong.width <= *WIDTHS.end() || has_sill(oblong, tall, low))
        && faces(oblong, 0.02).iter().all(|face| face.iter().any(|at| !tall.holds(*at)))
}

/// A sill runs from jamb to jamb, though something tall may stand on it.
fn has_sill(oblong: Oblong, tall: &Lookup, low: &Lookup) -> bool {
    let inner = Oblong { width: (oblong.width / 2.0).max(oblong.width - 1.0), ..oblong };
    let points = || along(inner).chain(inner.beyond_ends(0.0).ends());
    points().any(|at| low.holds(at)) && points().all(|at| low.holds(at) || tall.holds(at))
}

/// Two posts with rungs between them would pass for a narrow window.
fn is_a_ladder(mesh: &Mesh, oblong: Oblong, tall: &Lookup, floor: f64) -> bool {
    const WIDEST: f64 = 0.8;
    let hits = mesh.column(oblong.centre).into_iter();
    oblong.width < WIDEST
        && !oblong.beyond_ends(0.15).ends().iter().any(|at| tall.holds(*at))
        && hits.filter(|hit| (floor + KNEE..floor + HEAD).contains(&hit.height)).count() >= 4
}

/// Whether it is seen from below, and lower than the ceiling. A wall of the storey above is neither.
fn hangs_lowest(mesh: &Mesh, oblong: Oblong, tall: &Lookup, floor: f64, height: f64) -> bool {
    let ceiling = |points: Vec<DVec2>| {
        let over = |at: DVec2| {
            let mut heights = mesh.column(at).into_iter().map(|hit| hit.height);
            heights.find(|it| *it > floor + HEAD).unwrap_or(f64::MAX)
        };
        points.into_iter().filter(|at| !tall.holds(*at)).map(over).fold(f64::MIN, f64::max)
    };
    let [left, right] = faces(oblong, 0.1).map(ceiling);
    let lowest = ceiling(along(oblong).collect()).min(left).min(right);
    lowest > height - 2.0 * FLUSH && left.max(right) > height + 4.0 * FLUSH
}
