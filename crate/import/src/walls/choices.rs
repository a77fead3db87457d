//! What the user is offered as the walls.

use super::chosen::AROUND;
use super::families::Census;
use super::guesses::{is_walkable_area, obvious};
use super::tile_list::{has_numbered_tiles, written};
use super::{Ground, Reading, full_name, is_candidate, is_in_layer};
use crate::Format;
use crate::build::extent;
use crate::drawing::{Drawing, Group, Origin};
use crate::names::Role;
use custodian_model::counted;
use custodian_model::plane::{Bounds, area};
use serde::Serialize;
use std::collections::BTreeSet;
use ts_rs::TS;

const MOST_CHOICES: usize = 60;
/// Of the layers whose tiles are offered, and of the families of each.
const MOST_LAYERS: usize = 8;
const MOST_FAMILIES: usize = 12;
/// A layer that is painted on more than this share of its extent has floor in it.
const FULL: f64 = 0.7;

/// Something that could be the walls.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct WallChoice {
    pub name: String,
    /// Such as "tile layer, 120 tiles".
    pub about: String,
    /// Its name says that it is, so it is tried first unless others are chosen.
    pub obvious: bool,
}

/// Whole layers and the kinds in them; then all that is around a layer; then sets of tiles.
pub fn choices(drawing: &Drawing) -> Vec<WallChoice> {
    let walls = obvious(drawing);
    let mut choices = by_name(drawing, &walls);
    let walkable = drawing.groups.iter().filter(|group| is_walkable_area(group)).take(MOST_LAYERS);
    choices.extend(walkable.map(|group| WallChoice {
        name: format!("{AROUND}{}", group.layer),
        about: "all outside its shapes".into(),
        obvious: false,
    }));
    let layers = doubtful_layers(drawing, walls.contains(&true));
    choices.extend(layers.iter().filter_map(|groups| around(drawing, groups)));
    let (families, tiles): (Vec<_>, Vec<_>) = layers.iter().map(|groups| by_number(groups)).unzip();
    choices.extend(families.concat());
    // Layer by layer in turn, so that each keeps its commonest.
    let each_nth = |n| tiles.iter().filter_map(move |own: &Vec<WallChoice>| own.get(n).cloned());
    let mut singles: Vec<_> = (0..MOST_CHOICES).flat_map(each_nth).collect();
    singles.truncate(MOST_CHOICES.saturating_sub(choices.len()));
    choices.extend(tiles.iter().flatten().filter(|it| singles.contains(it)).cloned());
    let mut seen = BTreeSet::new();
    choices.retain(|choice| seen.insert(choice.name.clone()));
    choices
}

/// The names of the choices that a guess comes to.
pub fn ticked(reading: &Reading) -> Vec<String> {
    let walls = by_name(&reading.drawing, &reading.walls).into_iter().filter(|it| it.obvious);
    let mut names: Vec<String> = walls.map(|choice| choice.name).collect();
    if let Ground::Only(floors) = &reading.ground {
        let floors = reading.drawing.groups.iter().zip(floors).filter(|(_, is_floor)| **is_floor);
        names.extend(floors.map(|(group, _)| format!("{AROUND}{}", group.layer)));
    }
    names
}

/// Whole layers, and then the kinds in any layer that has several. `walls` is by group.
fn by_name(drawing: &Drawing, walls: &[bool]) -> Vec<WallChoice> {
    let mut candidates: Vec<(&Group, bool)> = drawing
        .groups
        .iter()
        .zip(walls.iter().copied())
        .filter(|(it, _)| is_candidate(it))
        .collect();
    // Furniture is kept whatever is chosen.
    candidates.retain(|(it, wall)| {
        *wall || it.origin != Origin::Objects || !matches!(it.role, Some(Role::Furniture(..)))
    });
    candidates.sort_by_cached_key(|(_, wall)| !wall);
    candidates.truncate(20 * MOST_CHOICES);
    let mut layers = Vec::<WallChoice>::new();
    let mut kinds = Vec::<WallChoice>::new();
    for (group, wall) in &candidates {
        let kin = || candidates.iter().filter(|(other, _)| other.layer == group.layer);
        let peers = || kin().filter(|(other, _)| is_in_layer(other));
        let whole = is_in_layer(group) && peers().all(|(_, wall)| *wall);
        if is_in_layer(group) && !layers.iter().any(|choice| choice.name == group.layer) {
            let about = about(drawing, group, peers().map(|(it, _)| it.count).sum(), true);
            layers.push(WallChoice { name: group.layer.clone(), about, obvious: whole });
        }
        // Tiles that a property makes walls may have no class to go by.
        let name = match numbers(group) {
            Some(numbers) if group.kind.is_empty() && *wall && !whole => {
                format!("{}:{numbers}", group.layer)
            }
            _ => full_name(group),
        };
        let is_part = name != group.layer && (peers().count() > 1 || !is_in_layer(group));
        if is_part && !kinds.iter().any(|choice| choice.name == name) {
            let about = about(drawing, group, group.count, false);
            kinds.push(WallChoice { name, about, obvious: *wall && !whole });
        }
    }
    layers.append(&mut kinds);
    layers.sort_by_cached_key(|choice| !choice.obvious);
    layers.truncate(MOST_CHOICES);
    layers
}

/// Those of its tiles, as a list.
fn numbers(group: &Group) -> Option<String> {
    let tiles = || group.pieces.iter().filter_map(|piece| piece.label.tile).collect();
    has_numbered_tiles(group).then(|| written(&tiles(), &[]))
}

fn about(drawing: &Drawing, group: &Group, count: usize, whole: bool) -> String {
    let (layer, unit) = match group.origin {
        _ if drawing.format == Format::UniversalVtt => return counted(count, "line"),
        Origin::Collision => return format!("{} on tiles", counted(count, "shape")),
        Origin::Objects => ("object layer", "object"),
        Origin::Tiles => ("tile layer", "tile"),
        Origin::Grid => ("IntGrid layer", "cell"),
    };
    let hidden = if group.hidden.is_some() { "hidden " } else { "" };
    if whole { format!("{hidden}{layer}, {}", counted(count, unit)) } else { counted(count, unit) }
}

/// The painted layers that could hold floor, or floor and walls together, each as its groups. The
/// largest come first.
fn doubtful_layers(drawing: &Drawing, has_walls: bool) -> Vec<Vec<&Group>> {
    let is_painted = |it: &&Group| has_numbered_tiles(it) || it.origin == Origin::Grid;
    let mut groups: Vec<&Group> = drawing.groups.iter().filter(is_painted).collect();
    groups.sort_by_key(|group| &group.layer);
    let is_doubtful = |groups: &&[&Group]| {
        let is_unknown = groups.iter().any(|group| group.role.is_none());
        let is_filled = groups.iter().all(|group| group.is_wall())
            && extent(groups.iter().copied()).is_some_and(|extent| share(groups, extent) > FULL);
        !has_walls || is_unknown || is_filled
    };
    let layers = groups.chunk_by(|a, b| a.layer == b.layer).filter(is_doubtful);
    let mut layers: Vec<Vec<&Group>> = layers.map(<[_]>::to_vec).collect();
    layers.sort_by_cached_key(|groups| {
        std::cmp::Reverse(groups.iter().map(|it| it.count).sum::<usize>())
    });
    layers.truncate(MOST_LAYERS);
    layers
}

/// How much of a rectangle they cover.
fn share(groups: &[&Group], of: Bounds) -> f64 {
    let pieces = groups.iter().flat_map(|group| &group.pieces);
    pieces.map(|piece| area(piece.shape.points()).abs()).sum::<f64>() / of.size().element_product()
}

/// The choice that takes a layer for the floor, if it leaves room for walls and is no mere scatter.
fn around(drawing: &Drawing, groups: &[&Group]) -> Option<WallChoice> {
    let extent = extent(groups.iter().copied())?;
    let could_be_floor = share(groups, extent) > 0.1
        && share(groups, drawing.bounds.unwrap_or(extent.grown(1.0))) < 0.999
        && !groups.iter().all(|group| group.is_wall() && group.own_role);
    could_be_floor.then(|| WallChoice {
        name: format!("{AROUND}{}", groups[0].layer),
        about: "all that it leaves unpainted".into(),
        obvious: false,
    })
}

/// A layer's families of tiles, and its commonest single tiles.
fn by_number(groups: &[&Group]) -> (Vec<WallChoice>, Vec<WallChoice>) {
    let census = Census::of(groups.iter().flat_map(|group| &group.pieces));
    let used = Vec::from_iter(census.counts.keys().copied());
    let choice = |tiles: &BTreeSet<u32>, remark: &str| WallChoice {
        name: format!("{}:{}", groups[0].layer, written(tiles, &used)),
        about: counted(census.count(tiles), "tile") + remark,
        obvious: false,
    };
    let mut commonest = census.commonest();
    commonest.truncate(if used.len() > 1 { MOST_CHOICES } else { 0 });
    let is_new = |tiles: &BTreeSet<u32>| {
        let is_offered = tiles.len() == 1 && commonest.iter().any(|tile| tiles.contains(tile));
        !is_offered && !tiles.is_empty() && tiles.len() < used.len()
    };
    let mut families = census.families();
    families.retain(|family| is_new(family));
    families.truncate(MOST_FAMILIES);
    // Where the floor runs to the rim as well, the rim says nothing.
    let is_outline = census.count(&census.rim) as f64 <= FULL * census.count(&used) as f64;
    let rim = (is_outline && is_new(&census.rim))
        .then(|| choice(&census.rim, " of the kinds on its rim"));
    families.retain(|family| rim.is_none() || *family != census.rim);
    let families = families.iter().map(|family| choice(family, " that lie together"));
    let singles = commonest.iter().map(|tile| choice(&BTreeSet::from([*tile]), ""));
    (rim.into_iter().chain(families).collect(), singles.collect())
}

/// What a group is called in a report.
pub fn title(group: &Group) -> String {
    match group.origin {
        Origin::Collision => "the tiles' collision shapes".into(),
        Origin::Tiles if !group.own_role => format!("the tile layer `{}`", group.layer),
        _ => format!("`{}`", full_name(group)),
    }
}
