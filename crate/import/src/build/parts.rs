//! Which floor is part of the level, and which is outdoors or the hollow of a wall.

use super::outdoors::{self, Exposure, Plot};
use super::scene::{Scene, Thing};
use super::structure::HOLLOW;
use super::{floor, starts};
use crate::names::Role;
use crate::report::count_any;
use crate::{Refusal, Report};
use custodian_model::plane::Segment;

/// Rooms that doors and gaps join.
#[derive(Clone, Default)]
struct Part {
    area: f64,
    exposure: Exposure,
    has_door: bool,
    is_occupied: bool,
    /// A gap leads from it to canvas that was left out, as from the slot between two wings.
    opens_on_canvas: bool,
}

impl Part {
    /// As a place to start in. Open ground that no door leads to is seldom the level. If it is the
    /// canvas around a building, then however large it is, it only beats a hollow in a wall.
    fn worth(&self, is_on_canvas: bool) -> f64 {
        match (self.exposure.is_outdoors() && !self.has_door, is_on_canvas) {
            (false, _) => self.area,
            (true, false) => 0.1 * self.area,
            (true, true) => (0.1 * self.area).min(HOLLOW),
        }
    }

    /// Whether it is kept, besides the part that is `home` to the player.
    fn is_wanted(&self, home: &Part) -> bool {
        let is_surround = self.exposure.is_outdoors() && !home.exposure.is_outdoors();
        self.is_occupied
            || (self.has_door && self.area > 1.0)
            || (self.area > HOLLOW && !is_surround && !self.opens_on_canvas)
    }
}

struct Parts {
    /// By the room that names each. The other entries are empty.
    all: Vec<Part>,
    /// By room.
    part_of: Vec<usize>,
    /// The one in which the map starts the player.
    start: Option<usize>,
}

impl Parts {
    fn new(scene: &Scene, plots: &[Plot], doors: &[Segment], ways: &[Segment]) -> Self {
        let owners = floor::owners(scene.bounds, plots.iter().map(|plot| &plot.region));
        let part_of = floor::joined(&owners, plots.len(), ways.iter().copied());
        let mut all = vec![Part::default(); plots.len()];
        for (plot, part) in plots.iter().zip(&part_of) {
            all[*part].area += plot.area();
            all[*part].exposure.add(plot.exposure);
        }
        for room in doors.iter().flat_map(|door| floor::sides(&owners, *door)).flatten() {
            all[part_of[room]].has_door = true;
        }
        for way in ways {
            if let [Some(room), None] | [None, Some(room)] = floor::sides(&owners, *way) {
                all[part_of[room]].opens_on_canvas = true;
            }
        }
        let part_at = |thing: &Thing| {
            let at = Some(thing.at()).filter(|at| scene.bounds.holds(*at))?;
            Some(part_of[owners.owner(at)?])
        };
        let starts = starts::best(scene);
        let others = [Role::Enemy, Role::Item, Role::Exit].into_iter().flat_map(|it| scene.all(it));
        for part in starts.iter().copied().chain(others).filter_map(part_at) {
            all[part].is_occupied = true;
        }
        for room in scene.landings().filter_map(|at| owners.owner(at)) {
            all[part_of[room]].is_occupied = true;
        }
        let start = starts.into_iter().find_map(part_at);
        Self { all, part_of, start }
    }
}

/// The rooms to keep, and those of them in which the player could start, best first. `ways` are
/// the `doors` and the gaps.
pub fn in_use(
    scene: &Scene,
    mut plots: Vec<Plot>,
    doors: &[Segment],
    ways: &[Segment],
    report: &mut Report,
) -> Result<(Vec<Plot>, Vec<usize>), Refusal> {
    let mut dropped = Vec::new();
    if outdoors::is_only_canvas(scene, &plots, ways) {
        dropped.push(plots.extract_if(.., |plot| plot.is_outdoors).map(|plot| plot.area()).sum());
    }
    let Parts { all, part_of, start } = Parts::new(scene, &plots, doors, ways);
    let enclosed =
        plots.iter().zip(&part_of).filter(|(_, part)| !all[**part].exposure.is_outdoors());
    let enclosed = Vec::from_iter(enclosed.map(|(plot, _)| plot));
    let is_on_canvas = outdoors::is_building_on_canvas(scene, &enclosed);
    let worth = |part: &usize| all[*part].worth(is_on_canvas);
    let best = (0..all.len()).max_by(|a, b| worth(a).total_cmp(&worth(b)));
    let no_floor = || Refusal::WhichWalls("the walls leave no floor".into());
    let home = start.or(best).ok_or_else(no_floor)?;
    let is_kept = |part: usize| part == home || all[part].is_wanted(&all[home]);
    dropped.extend((0..all.len()).filter(|it| !is_kept(*it)).map(|it| all[it].area));
    dropped.retain(|area| *area > 0.1);
    let area: f64 = dropped.iter().sum();
    let place = format!("outside the walls or hollow within them, {area:.0} m² in all");
    count_any(&mut report.left_out, dropped.len(), "area", &place);

    let kept: Vec<(Plot, usize)> =
        plots.into_iter().zip(part_of).filter(|it| is_kept(it.1)).collect();
    let could_be_home = |room: &usize| kept[*room].1 == home || !kept[*room].0.is_outdoors;
    let mut homes: Vec<usize> = (0..kept.len()).filter(could_be_home).collect();
    homes.sort_by_cached_key(|room| {
        let (plot, part) = &kept[*room];
        (*part != home, plot.area() < HOLLOW, plot.is_outdoors, -plot.area() as i64)
    });
    Ok((kept.into_iter().map(|(plot, _)| plot).collect(), homes))
}
