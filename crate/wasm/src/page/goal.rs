//! The player's goal, and what the use key would do, in words.

use custodian_runtime::inspect::{Whereabouts, door_state, point};
use custodian_sandbox::{Usable, World};
use glam::Vec2;
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct Goal {
    /// Such as "Items 1 of 3".
    tally: Option<String>,
    /// What is left to do, or how it ended.
    text: String,
    escaped: bool,
}

impl Goal {
    /// `None` in a level with nothing to take and no way out.
    pub fn new(world: &World) -> Option<Self> {
        let level = &world.stage.level;
        let left = level.items.iter().zip(&world.stolen).filter(|(_, stolen)| !**stolen);
        let left: Vec<_> = left.map(|(item, _)| item.label()).collect();
        let exits: Vec<_> = level.exits.iter().map(|exit| exit.label()).collect();
        let (all, escaped) = (level.items.len(), world.player.whereabouts == Whereabouts::Escaped);
        let text = match (left.is_empty(), exits.is_empty()) {
            _ if escaped => "Escaped".into(),
            (false, _) => format!("Take {}", left.join(", ")),
            (true, false) => format!("Leave by {}", exits.join(" or ")),
            (true, true) if all > 0 => "All taken".into(),
            (true, true) => return None,
        };
        let tally = (all > 0).then(|| format!("Items {} of {all}", all - left.len()));
        Some(Self { tally, text, escaped })
    }
}

/// Where the thing within reach is, and what using it would do.
pub fn prompt(world: &World) -> Option<(Vec2, String)> {
    use custodian_model::DoorState::{Locked, Open};
    let level = &world.stage.level;
    Some(match world.usable()? {
        Usable::Door(door) => {
            let words = match world.doors[door] {
                state if state == door_state(Open) => "Shut the door",
                state if state == door_state(Locked) => "Try the locked door",
                _ => "Open the door",
            };
            let opening = &level.openings[door];
            (point(opening.from).midpoint(point(opening.to)), words.into())
        }
        Usable::Prop(prop) => {
            (point(level.props[prop].at), format!("Use {}", level.props[prop].label()))
        }
        Usable::Item(item) => {
            (point(level.items[item].at), format!("Take {}", level.items[item].label()))
        }
        Usable::Locker(locker) => {
            let inside = world.player.whereabouts == Whereabouts::Locker(locker);
            (point(level.lockers[locker].at), (if inside { "Come out" } else { "Hide" }).into())
        }
    })
}
