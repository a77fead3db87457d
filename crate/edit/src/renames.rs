//! Finds what an edit renamed, and has each mention of it follow.

use crate::draft::{Draft, Keys};
use crate::last_edit::Renamed;
use crate::piece::{List, Piece};
use crate::{game, references};
use custodian_model::NO_RELOCATE;
use std::collections::{BTreeMap, BTreeSet};

/// Mentions in `after` follow whatever has another name than it had `before`.
pub fn follow(before: &Draft, after: &mut Draft) -> Vec<Renamed> {
    let mut renamed = renamed_ids(before, after);
    for (from, to) in renamed_sets(before, after, "zone", |piece| piece.list == List::Rooms) {
        renamed.push(Renamed { what: "zones", from, to });
    }
    for (from, to) in renamed_maniples(before, after) {
        replace(after, "maniple", &from, &to);
        renamed.push(Renamed { what: "maniples", from, to });
    }
    for change in &renamed {
        for reference in references::all() {
            if reference.subject.is_renamed(&change.from, change, before) {
                replace(after, reference.field, &change.from, &change.to);
            }
        }
        follow_in_beats(before, after, change);
    }
    if let Some((from, to)) = renamed_tag(before, after) {
        replace(after, "avoid_tags", &from, &to);
    }
    renamed
}

fn follow_in_beats(before: &Draft, after: &mut Draft, change: &Renamed) {
    let holders = after.of(List::Beats).chain(after.of(List::Objectives));
    for key in Vec::from_iter(holders.map(|piece| piece.key)) {
        after.change(key, |holder| {
            game::map_names(holder, &|subject, name| {
                if subject.is_renamed(name, change, before) {
                    change.to.clone()
                } else {
                    name.into()
                }
            });
        });
    }
}

/// Where a list has the new name already, the old one is only dropped.
fn replace(draft: &mut Draft, field: &str, from: &str, to: &str) {
    let holders = draft.everything().filter(|piece| piece.names(field).contains(&from));
    for key in Vec::from_iter(holders.map(|piece| piece.key)) {
        draft.change(key, |holder| {
            let replacement = (!holder.names(field).contains(&to)).then_some(to);
            holder.map_names(field, |name| {
                if name == from { replacement.map(str::to_owned) } else { Some(name.to_owned()) }
            });
        });
    }
}

fn renamed_ids(before: &Draft, after: &Draft) -> Vec<Renamed> {
    let mut renamed = Vec::new();
    for old in before.everything() {
        if let Some(new) = after.get(old.key)
            && new.id() != old.id()
        {
            let what = old.list.name();
            renamed.push(Renamed { what, from: old.id().into(), to: new.id().into() });
        }
    }
    renamed
}

/// A zone or a maniple is only a name that its members share, in `field`. It is renamed when they
/// all take one other name. While any keeps the old name, the rest have merely left it.
fn renamed_sets(
    before: &Draft,
    after: &Draft,
    field: &str,
    is_member: impl Fn(&Piece) -> bool,
) -> Vec<(String, String)> {
    let mut new_names: BTreeMap<&str, BTreeSet<Option<&str>>> = BTreeMap::new();
    for old in before.everything().filter(|piece| is_member(piece)) {
        if let (Some(name), Some(new)) = (old.text(field), after.get(old.key)) {
            new_names.entry(name).or_default().insert(new.text(field));
        }
    }
    let mut renamed = Vec::new();
    for (from, names) in new_names {
        if let [Some(to)] = Vec::from_iter(names)[..]
            && to != from
        {
            renamed.push((from.to_owned(), to.to_owned()));
        }
    }
    renamed
}

/// A maniple's members are its BOBs, and other machines only ask it. One that has no BOBs yet
/// belongs to those who ask.
fn renamed_maniples(before: &Draft, after: &Draft) -> Vec<(String, String)> {
    let is_bob = |piece: &Piece| piece.text("kind") == Some("bob");
    let bobs = before.of(List::Machines).filter(|machine| is_bob(machine));
    let served: BTreeSet<&str> = bobs.filter_map(|bob| bob.text("maniple")).collect();
    renamed_sets(before, after, "maniple", |piece| {
        is_bob(piece) || piece.text("maniple").is_some_and(|name| !served.contains(name))
    })
}

/// A tag is renamed when a new one takes its place on exactly the markers that had it.
fn renamed_tag(before: &Draft, after: &Draft) -> Option<(String, String)> {
    let old = markers_by_tag(before);
    let new = markers_by_tag(after);
    let gone = Vec::from_iter(old.keys().filter(|tag| !new.contains_key(*tag)));
    let come = Vec::from_iter(new.keys().filter(|tag| !old.contains_key(*tag)));
    let ([from], [to]) = (&gone[..], &come[..]) else { return None };
    // That tag has a meaning of its own, so taking it or leaving it is no change of name.
    let is_rename = old[*from] == new[*to] && **from != NO_RELOCATE && **to != NO_RELOCATE;
    is_rename.then(|| (from.to_string(), to.to_string()))
}

fn markers_by_tag(draft: &Draft) -> BTreeMap<&str, Keys> {
    let mut markers: BTreeMap<&str, Keys> = BTreeMap::new();
    for marker in draft.of(List::Markers) {
        for tag in marker.names("tags") {
            markers.entry(tag).or_default().insert(marker.key);
        }
    }
    markers
}
