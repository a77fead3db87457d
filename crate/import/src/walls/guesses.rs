//! The walls that a map's names and properties give, and what to try if those make no sound level.

use super::{Ground, Reading, Trust, is_candidate};
use crate::Refusal;
use crate::build::extent;
use crate::drawing::{Drawing, Group, Origin};
use crate::names::{self, Role, WALL};
use crate::shape::Shape;
use custodian_model::plane::contains;
use glam::DVec2;
use std::borrow::Cow;

/// The likeliest reading, and the others in the order in which to try them.
pub fn guesses(drawing: &Drawing) -> Result<(Reading<'_>, Vec<Reading<'_>>), Refusal> {
    let walls = named_walls(drawing);
    if !walls.contains(&true)
        && let Some(grid) = lone_grid(drawing)
    {
        return Ok(walls_or_floor(drawing, grid));
    }
    if !has_true_walls(drawing, &walls) && drawing.groups.iter().any(is_walkable_area) {
        let ground = Ground::Only(drawing.groups.iter().map(is_walkable_area).collect());
        let reading = Reading::new(Cow::Borrowed(drawing), walls, ground, Trust::Likely);
        reading.check_files()?;
        return Ok((reading, Vec::new()));
    }
    let has_unknowns = drawing.groups.iter().any(may_be_walls) || !drawing.missing.is_empty();
    let lacks_walls = !has_true_walls(drawing, &walls) || has_mere_blocks(drawing, &walls);
    if lacks_walls && has_unknowns && !has_rooms(drawing) {
        return Err(Refusal::WhichWalls("no name says what the walls are".into()));
    }
    let others = fallbacks(drawing, &walls);
    let first = Reading::new(Cow::Borrowed(drawing), walls, Ground::AsNamed, Trust::Likely);
    first.check_files()?;
    Ok((first, others))
}

/// By group: whether the first guess takes it for walls.
pub fn obvious(drawing: &Drawing) -> Vec<bool> {
    let walls = named_walls(drawing);
    if walls.contains(&true) { walls } else { lone_grid(drawing).unwrap_or(walls) }
}

/// All that is called a wall, but for a picture of walls that are also given exactly.
fn named_walls(drawing: &Drawing) -> Vec<bool> {
    let is_wall = |group: &Group| {
        let by_layer = group.origin == Origin::Objects && names::role(&group.layer) == Some(WALL);
        let furniture = matches!(group.role, Some(Role::Furniture(..)));
        !group.is_set_aside && (group.is_wall() || (furniture && by_layer))
    };
    let map = drawing.bounds.or_else(|| extent(drawing.groups.iter())).unwrap_or_default();
    let start = first_at(drawing, Role::Player).or_else(|| first_at(drawing, Role::Spawn));
    let mut exact = Vec::new();
    for group in drawing.groups.iter().filter(|it| is_wall(it) && !it.is_picture()) {
        let shapes = group.pieces.iter().map(|piece| &piece.shape);
        let is_drawn = group.origin == Origin::Objects;
        exact.extend(shapes.filter(|shape| !(is_drawn && shape.is_boundary(map, start))));
    }
    let mut budget = 50_000_000_usize;
    let mut used = |group: &Group| {
        let has_shapes = !group.pieces.is_empty() || !group.needs.is_empty();
        has_shapes
            && is_wall(group)
            && !(group.is_picture() && is_covered(group, &exact, &mut budget))
    };
    drawing.groups.iter().map(&mut used).collect()
}

/// Whether painted walls are only the picture of others that are given exactly.
fn is_covered(painted: &Group, exact: &[&Shape], budget: &mut usize) -> bool {
    const SAMPLES: usize = 40;
    let cost = SAMPLES.saturating_mul(exact.len());
    *budget = budget.saturating_sub(cost);
    let covers =
        |at: &DVec2| exact.iter().any(|it| matches!(it, Shape::Area(ring) if contains(ring, *at)));
    let step = painted.pieces.len().div_ceil(SAMPLES).max(1);
    // Off the centre, which may lie on the seam between two shapes.
    let samples: Vec<DVec2> =
        painted.pieces.iter().step_by(step).map(|it| it.shape.centre() + 0.01).collect();
    *budget > 0 && 2 * samples.iter().filter(|at| covers(at)).count() > samples.len()
}

/// A fence or a table is not enough to go on.
fn has_true_walls(drawing: &Drawing, walls: &[bool]) -> bool {
    drawing.groups.iter().zip(walls).any(|(group, wall)| *wall && group.role == Some(WALL))
}

/// Whether the only walls are too few small objects to enclose anything, beside tiles that could.
fn has_mere_blocks(drawing: &Drawing, walls: &[bool]) -> bool {
    /// In tiles.
    const SMALL: f64 = 3.0;
    const MOST: usize = 3;
    let used = || drawing.groups.iter().zip(walls).filter(|(_, it)| **it).map(|(group, _)| group);
    let pieces = || used().flat_map(|group| &group.pieces);
    used().all(|group| group.origin == Origin::Objects)
        && pieces().nth(MOST).is_none()
        && pieces().all(|piece| piece.shape.bounds().size().max_element() <= SMALL)
        && drawing.groups.iter().any(|it| it.origin != Origin::Objects && may_be_walls(it))
}

/// Its name says nothing, or only that these walls are behind something, as "Background walls" does.
fn may_be_walls(group: &Group) -> bool {
    let is_backdrop = group.role == Some(Role::Scenery) && names::has_word(&group.layer, "wall");
    is_candidate(group) && (group.role.is_none() || is_backdrop)
}

fn has_rooms(drawing: &Drawing) -> bool {
    let is_area = |group: &Group| group.pieces.iter().any(|it| matches!(it.shape, Shape::Area(_)));
    drawing.groups.iter().any(|group| {
        group.role == Some(Role::Room) && group.origin == Origin::Objects && is_area(group)
    })
}

/// By group: whether it is the map's only IntGrid value, if that has no telling name.
fn lone_grid(drawing: &Drawing) -> Option<Vec<bool>> {
    let is_grid = |group: &Group| group.origin == Origin::Grid && !group.is_set_aside;
    let grids: Vec<&Group> = drawing.groups.iter().filter(|group| is_grid(group)).collect();
    matches!(grids[..], [only] if only.role.is_none())
        .then(|| drawing.groups.iter().map(is_grid).collect())
}

/// Where the first thing with this role stands.
fn first_at(drawing: &Drawing, role: Role) -> Option<DVec2> {
    let groups = drawing.groups.iter().filter(|group| group.role == Some(role));
    let first = groups.flat_map(|group| &group.pieces).next()?;
    Some(first.label.foot.unwrap_or(first.shape.centre()))
}

/// Whether it is shapes that are drawn to say where a body may go.
pub fn is_walkable_area(group: &Group) -> bool {
    let is_called_so = |name: &str| names::has_word(name, "walkable navmesh");
    group.origin == Origin::Objects
        && group.role == Some(Role::Floor)
        && !group.is_set_aside
        && (is_called_so(&group.layer) || is_called_so(&group.kind))
        && group.pieces.iter().any(|piece| matches!(piece.shape, Shape::Area(_)))
}

/// One unnamed value is how LDtk starts a project. It is painted as walls, unless the player
/// stands on it.
fn walls_or_floor(drawing: &Drawing, grid: Vec<bool>) -> (Reading<'_>, Vec<Reading<'_>>) {
    let start = first_at(drawing, Role::Player);
    let painted = drawing.groups.iter().zip(&grid).filter(|(_, is_grid)| **is_grid);
    let mut cells = painted.flat_map(|(group, _)| &group.pieces);
    let stands_on_it = start.is_some_and(|at| cells.any(|it| it.shape.bounds().holds(at)));
    let reading = |walls, ground, assumed| Reading {
        assumed: Some(assumed),
        ..Reading::new(Cow::Borrowed(drawing), walls, ground, Trust::Likely)
    };
    let as_walls = reading(grid.clone(), Ground::AsNamed, "The only IntGrid value is the walls");
    if !stands_on_it {
        return (as_walls, Vec::new());
    }
    let assumed = "The only IntGrid value is the floor, since the player stands on it";
    (reading(vec![false; grid.len()], Ground::Only(grid), assumed), vec![as_walls])
}

/// Each gives up the weakest of the evidence.
fn fallbacks<'a>(drawing: &'a Drawing, walls: &[bool]) -> Vec<Reading<'a>> {
    let reading = |walls, ground, assumed| Reading {
        assumed: Some(assumed),
        ..Reading::new(Cow::Borrowed(drawing), walls, ground, Trust::Fallback)
    };
    let mut readings = Vec::new();
    if drawing.groups.iter().any(|group| group.role == Some(Role::Floor)) {
        let assumed =
            "The painted floor does not join the level up, so all between the walls is floor";
        readings.push(reading(walls.to_vec(), Ground::Everywhere, assumed));
    }
    let mut only = |is_kept: fn(&Group) -> bool, assumed| {
        let fewer: Vec<bool> =
            drawing.groups.iter().zip(walls).map(|(group, wall)| *wall && is_kept(group)).collect();
        if fewer != walls && has_true_walls(drawing, &fewer) {
            readings.push(reading(fewer, Ground::AsNamed, assumed));
        }
    };
    only(
        |group| !group.is_picture(),
        "Painted walls would break the level up, so they are only a picture",
    );
    only(
        |group| group.own_role || group.origin == Origin::Collision,
        "What is a wall only by its layer's name would break the level up, so it is none",
    );
    only(
        |group| group.hidden.is_none(),
        "Hidden walls would break the level up, so they are not used",
    );
    readings
}
