//! Doorways and windows, which are known by their lintels.

use super::HEAD;
use super::area::{self, Lookup};
use super::geometry::Oblong;
use super::mesh::{FLUSH, MERGING, Mesh};
use super::patches::Level;
use glam::DVec2;

/// All in metres. A wider lintel is a beam, and a deeper one the roof of a passage.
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
            let is_gap = |it: &Oblong| {
                spans_a_gap(*it, &tall) && hangs_lowest(mesh, *it, level.height, height)
            };
            if let Some(oblong) = [around, around.turned()].into_iter().find(is_gap) {
                let has_sill =
                    oblong.beyond_ends(-oblong.width / 4.0).ends().iter().all(|at| low.holds(*at));
                gaps.push(Gap { oblong, has_sill });
            }
        }
    }
    Ok(gaps)
}

/// Whether there is wall at each of its ends, and none to either side.
fn spans_a_gap(oblong: Oblong, tall: &Lookup) -> bool {
    let in_wall = |it: Oblong| it.beyond_ends(0.02).ends().map(|at| tall.holds(at));
    WIDTHS.contains(&oblong.width)
        && oblong.depth <= DEEPEST
        && in_wall(oblong) == [true; 2]
        && in_wall(oblong.turned()) == [false; 2]
}

/// Whether it is seen from below, and lower than the ceiling. A wall of the storey above is neither.
fn hangs_lowest(mesh: &Mesh, oblong: Oblong, floor: f64, height: f64) -> bool {
    let ceiling = |at: DVec2| {
        let mut heights = mesh.column(at).into_iter().map(|hit| hit.height);
        heights.find(|it| *it > floor + HEAD).unwrap_or(f64::MAX)
    };
    let [left, right] = oblong.turned().beyond_ends(0.1).ends().map(ceiling);
    let lowest = ceiling(oblong.centre).min(left).min(right);
    lowest > height - 2.0 * FLUSH && left.max(right) > height + 4.0 * FLUSH
}
