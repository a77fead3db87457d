//! Lays one storey out, without the floor that is no part of it.

use super::floor::{self, Floor};
use super::merge::Rooms;
use super::outdoors::{self, Exposure, Plot};
use super::parts::in_use;
use super::reach::Reach;
use super::scene::Scene;
use super::structure::Structure;
use super::{BODY, Output, check, write};
use crate::Refusal;
use crate::report::count_any;
use custodian_model::plane::{Index, Segment, area, legs, millimetres};
use custodian_model::{DoorState, Material, OpeningKind};
use custodian_space::booleans::Region;
use glam::DVec2;

pub fn lay_out(
    scene: &Scene,
    structure: &mut Structure,
    rooms: Rooms,
    out: &mut Output,
) -> Result<Floor, Refusal> {
    let Rooms { mut regions, gaps } = rooms;
    for region in &mut regions {
        region.iter_mut().for_each(|ring| *ring = write::unkinked(ring));
    }
    regions.retain(|region| area(&region[0]) > 1e-4);
    regions.sort_by_cached_key(|region| millimetres(DVec2::new(region[0][0].y, region[0][0].x)));
    let plots = outdoors::plots(regions, &gaps, structure);
    settle_portals(structure, &plots, &gaps, out);
    let passable = structure.doors.iter().filter(|door| door.kind != OpeningKind::Window);
    let doors: Vec<Segment> = passable.clone().map(|door| door.line).collect();
    let ways: Vec<Segment> = doors.iter().copied().chain(gaps.iter().map(|gap| gap.0)).collect();

    let (plots, homes) = in_use(scene, plots, &doors, &ways, &mut out.report)?;
    let indoors = Vec::from_iter(plots.iter().filter(|plot| !plot.is_outdoors));
    let is_building = outdoors::building(scene, &indoors).is_some();
    let outdoors = plots.iter().map(|plot| plot.is_outdoors).collect();
    let regions: Vec<Region> = plots.into_iter().map(|plot| plot.region).collect();
    let owners = floor::owners(scene.bounds, &regions);
    write::rooms(scene, &regions, &owners, out);
    write::openings(structure, &gaps, &owners, out);
    write::walls(structure, &regions, &owners, out);
    let blocks = write::obstacles(structure, &regions, &owners, out);
    let screens = structure.screens.iter().filter(|it| it.0 != Material::Curtain).map(|it| &it.1);
    let thin =
        Index::of(scene.bounds, structure.lines.iter().chain(screens).flat_map(|it| legs(it)));
    // The level's limits bound the time that baking its mesh takes.
    check(&out.level)?;
    let reach = Reach::new(&out.level).map_err(Refusal::WhichWalls)?;
    let mut floor = Floor::new(structure, &regions, &blocks, thin, reach);
    let unlocked = passable
        .filter(|door| door.state != DoorState::Locked)
        .map(|door| (door.line, door.line.length()));
    floor.join(unlocked.chain(gaps).filter(|(_, width)| *width >= BODY).map(|(line, _)| line));
    floor.homes = homes;
    floor.outdoors = outdoors;
    floor.is_building = is_building;
    Ok(floor)
}

/// A portal that is not closed is an open door between two rooms, and a window in an outer wall.
fn settle_portals(
    structure: &mut Structure,
    plots: &[Plot],
    gaps: &[(Segment, f64)],
    out: &mut Output,
) {
    let owners = floor::owners(structure.bounds, plots.iter().map(|plot| &plot.region));
    let doors =
        structure.doors.iter().filter(|it| it.kind != OpeningKind::Window).map(|it| it.line);
    let part_of = floor::joined(&owners, plots.len(), doors.chain(gaps.iter().map(|gap| gap.0)));
    let mut exposures = vec![Exposure::default(); plots.len()];
    for (plot, part) in plots.iter().zip(&part_of) {
        exposures[*part].add(plot.exposure);
    }
    let is_inner = |rooms: [usize; 2]| {
        let parts = rooms.map(|room| part_of[room]);
        // A room that a crop has cut through seems outdoors, but its wing does not.
        let joins_wings =
            parts[0] != parts[1] && parts.iter().all(|it| !exposures[*it].is_outdoors());
        joins_wings || rooms.iter().all(|room| !plots[*room].is_outdoors)
    };
    let mut windows = 0;
    let mut opened = 0;
    for door in structure.doors.iter_mut().filter(|door| door.is_unclosed) {
        if let [Some(a), Some(b)] = floor::sides(&owners, door.line)
            && is_inner([a, b])
        {
            door.kind = OpeningKind::Door;
            door.state = DoorState::Open;
        }
        if door.kind == OpeningKind::Door { opened += 1 } else { windows += 1 }
    }
    count_any(&mut out.report.assumed, windows, "unclosed portal", "read as a window");
    count_any(&mut out.report.assumed, opened, "unclosed portal", "read as an open door");
}
