//! Hidden layers. People hide their collision shapes and spawns, which belong to the level, and
//! also other storeys and drafts, which do not.

use crate::drawing::{Drawing, Group, Origin};
use crate::names::{self, WALL};
use std::collections::BTreeSet;

/// Sets aside each hidden layer, or hidden group of layers, whose job a shown layer does already.
pub fn set_aside_other_storeys(drawing: &mut Drawing) {
    let drawn = || drawing.groups.iter().filter(|group| !group.pieces.is_empty());
    let shown = || drawn().filter(|group| group.hidden.is_none());
    let shown_jobs: BTreeSet<_> = shown().filter_map(job).collect();
    let shown_names: BTreeSet<_> = shown().map(|group| names::folded(&group.layer)).collect();
    let hidden_with = |test: &dyn Fn(&Group) -> bool| -> BTreeSet<usize> {
        drawn().filter(|group| test(group)).filter_map(|group| group.hidden).collect()
    };
    let mut aside = hidden_with(&|group| job(group).is_some_and(|job| shown_jobs.contains(&job)));
    // Walls that are only a picture are hidden to be out of the way, unless they are most of the
    // map's. A few solid trees or a fence do not replace them.
    let shown_walls = shown().filter(|it| it.role == Some(WALL) && it.origin != Origin::Collision);
    let shown_length: f64 = shown_walls.map(length).sum();
    let is_draft = |group: &Group| {
        group.is_picture()
            && !names::has_word(&group.layer, "obstacle obstruction")
            && 2.0 * shown_length >= length(group)
    };
    let needed = hidden_with(&|group| group.is_wall() && !is_draft(group));
    aside.extend(hidden_with(&Group::is_wall).difference(&needed));
    for group in &mut drawing.groups {
        let Some(hidden) = group.hidden.filter(|hidden| aside.contains(hidden)) else { continue };
        group.is_set_aside = true;
        // It can still be chosen, so it needs a name that no other has.
        let within = &drawing.hidden[hidden];
        if *within != group.layer {
            group.layer = format!("{within}/{}", group.layer);
        } else if shown_names.contains(&names::folded(&group.layer)) {
            group.layer = format!("hidden/{}", group.layer);
        }
    }
}

/// Roughly how many tiles of wall it has.
fn length(group: &Group) -> f64 {
    group.pieces.iter().map(|piece| piece.shape.bounds().size().max_element()).sum()
}

/// What makes two layers do the same job: "Walls 1" and "Walls 2" do, but "Layer 1" and "Layer 2"
/// need not. Of objects, only walls count.
fn job(group: &Group) -> Option<(usize, Origin, String)> {
    let name = match names::role(&group.layer) {
        Some(_) => names::words(&group.layer).join(" "),
        None => group.layer.clone(),
    };
    let counts = match group.origin {
        Origin::Tiles | Origin::Grid => true,
        Origin::Objects => group.is_wall(),
        Origin::Collision => false,
    };
    counts.then_some((group.storey, group.origin, name))
}
