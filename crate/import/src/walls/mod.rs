//! Which of a map's groups are its walls: those that the user names, or else guesses to try in turn.

mod choices;
mod chosen;
mod families;
mod guesses;
mod sketch;
mod tile_list;

pub use choices::{WallChoice, choices, ticked, title};
pub use chosen::chosen;
pub use guesses::guesses;
pub use sketch::sketch;

use crate::drawing::{Drawing, Group, Origin};
use crate::names::{Role, WALL};
use crate::report::quoted_list;
use std::borrow::Cow;

/// One way to read a drawing.
pub struct Reading<'a> {
    pub drawing: Cow<'a, Drawing>,
    /// By group: whether it is taken for walls.
    pub walls: Vec<bool>,
    /// By group: its role, once the walls are settled.
    pub roles: Vec<Option<Role>>,
    pub ground: Ground,
    pub trust: Trust,
    /// What the report must say of this guess.
    pub assumed: Option<&'static str>,
}

/// Where there is floor, besides that walls take some of it away.
#[derive(PartialEq)]
pub enum Ground {
    /// Where the map's floor is painted, if it seems to be painted in full.
    AsNamed,
    Everywhere,
    /// By group: whether it is floor. All else is wall.
    Only(Vec<bool>),
}

/// How hard the level that a reading makes is judged.
#[derive(Clone, Copy, PartialEq)]
pub enum Trust {
    /// The user has spoken, so whatever does not fit is left out and reported.
    Chosen,
    Likely,
    /// It drops walls, and that alone would join everything up. So what is left must be enclosed.
    Fallback,
}

impl<'a> Reading<'a> {
    fn new(drawing: Cow<'a, Drawing>, walls: Vec<bool>, ground: Ground, trust: Trust) -> Self {
        let roles = drawing.groups.iter().zip(&walls).map(|(group, wall)| role(group, *wall));
        Self { roles: roles.collect(), drawing, walls, ground, trust, assumed: None }
    }

    /// Of a drawing whose reader has settled what everything is.
    pub fn as_drawn(drawing: Drawing) -> Self {
        let walls = drawing.groups.iter().map(Group::is_wall).collect();
        Self::new(Cow::Owned(drawing), walls, Ground::AsNamed, Trust::Chosen)
    }

    /// Refuses walls whose shape is in a file that is missing.
    fn check_files(&self) -> Result<(), String> {
        let walls = self.drawing.groups.iter().zip(&self.walls).filter(|(_, wall)| **wall);
        let missing = quoted_list(walls.flat_map(|(group, _)| &group.needs).map(String::as_str));
        if missing.is_empty() {
            return Ok(());
        }
        Err(format!("some walls get their shape from a file that is missing: {missing}"))
    }
}

fn role(group: &Group, is_wall: bool) -> Option<Role> {
    match (group.role, is_wall) {
        (_, false) if group.is_wall() || group.is_set_aside => None,
        (role, false) | (role @ Some(Role::Wall(_)), true) => role,
        (role @ Some(Role::Furniture(..)), true) if group.origin == Origin::Objects => role,
        (_, true) => Some(WALL),
    }
}

/// Whether it could be chosen as the walls.
fn is_candidate(group: &Group) -> bool {
    let could = matches!(group.role, None | Some(Role::Wall(_) | Role::Furniture(..)));
    let has_size = group.pieces.iter().any(|piece| piece.shape.points().len() > 1);
    has_size && (could || (group.origin != Origin::Objects && !group.own_role))
}

/// Choosing a layer does not turn its doors and spawns into walls.
fn is_in_layer(group: &Group) -> bool {
    !group.own_role || matches!(group.role, Some(Role::Wall(_) | Role::Furniture(..)))
}

/// `layer:kind`, or its layer if it has no kind.
fn full_name(group: &Group) -> String {
    if group.kind.is_empty() {
        group.layer.clone()
    } else {
        format!("{}:{}", group.layer, group.kind)
    }
}
