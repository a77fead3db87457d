//! The walls that the user names.

use super::tile_list::TileList;
use super::{Ground, Reading, Trust, choices, full_name, is_in_layer};
use crate::drawing::{Drawing, Group};
use crate::names::{self, Role};
use custodian_model::suggest;
use std::borrow::Cow;

/// The name that asks for an open floor.
const NONE: &str = "none";
/// Before a name, it says that this is the floor, and all around it is wall.
pub const AROUND: &str = "around:";

pub fn chosen<'a>(drawing: &'a Drawing, wanted: &[String]) -> Result<Reading<'a>, String> {
    let mut split = Cow::Borrowed(drawing);
    let mut selections = Vec::new();
    for name in wanted.iter().filter(|name| !name.eq_ignore_ascii_case(NONE)) {
        let selection = Selection::new(drawing, name).ok_or_else(|| unknown(drawing, name))?;
        if let Some(tiles) = &selection.tiles {
            tiles.split_off(split.to_mut());
        }
        selections.push(selection);
    }
    let by_group = |is_floor: bool| -> Vec<bool> {
        let of_kind = || selections.iter().filter(|it| it.is_floor == is_floor);
        split.groups.iter().map(|group| of_kind().any(|it| it.takes_all_of(group))).collect()
    };
    let (walls, floors) = (by_group(false), by_group(true));
    let ground = if floors.contains(&true) { Ground::Only(floors) } else { Ground::AsNamed };
    let reading = Reading::new(split, walls, ground, Trust::Chosen);
    reading.check_files()?;
    Ok(reading)
}

fn unknown(drawing: &Drawing, name: &str) -> String {
    let all = choices(drawing);
    let known = || all.iter().map(|choice| choice.name.as_str());
    let (hint, list) = (suggest(name, known()), known().collect::<Vec<_>>().join("`, `"));
    format!("the map has no layer or type `{name}`{hint} (it has `{list}`)")
}

/// What one of the user's names means.
pub struct Selection<'a> {
    name: &'a str,
    /// It came after [`AROUND`].
    pub is_floor: bool,
    /// What it lists, if it is no group's name.
    pub tiles: Option<TileList>,
}

impl<'a> Selection<'a> {
    /// `None` if it means nothing in this drawing.
    pub fn new(drawing: &Drawing, name: &'a str) -> Option<Self> {
        Self::exactly(drawing, name, false)
            .or_else(|| Self::exactly(drawing, name.strip_prefix(AROUND)?, true))
    }

    fn exactly(drawing: &Drawing, name: &'a str, is_floor: bool) -> Option<Self> {
        let by_name = Self { name, is_floor, tiles: None };
        if drawing.groups.iter().any(|group| by_name.takes_all_of(group)) {
            return Some(by_name);
        }
        let tiles = TileList::parse(name)?;
        let is_painted = drawing.groups.iter().any(|group| tiles.pieces_in(group).next().is_some());
        is_painted.then_some(Self { tiles: Some(tiles), ..by_name })
    }

    /// A group answers to its layer, its kind, or `layer:kind`.
    pub fn takes_all_of(&self, group: &Group) -> bool {
        if let Some(tiles) = &self.tiles {
            return !group.pieces.is_empty()
                && tiles.pieces_in(group).count() == group.pieces.len();
        }
        let is = |known: &str| !known.is_empty() && names::matches(self.name, known);
        let is_ground = matches!(group.role, Some(Role::Floor | Role::Scenery | Role::Room));
        let is_of_layer =
            if self.is_floor { !group.own_role || is_ground } else { is_in_layer(group) };
        (is(&group.layer) && is_of_layer)
            || (is(&group.kind) && !group.is_set_aside)
            || (!group.kind.is_empty() && is(&full_name(group)))
    }
}
