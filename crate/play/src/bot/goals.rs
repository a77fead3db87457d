//! What the level asks of the player now, as the screen tells it.

use custodian_model::pattern::{allows, event_of};
use custodian_model::{
    ExitId, ItemId, Level, Objective, ObjectiveId, OpeningId, Param::DoorReach, Pattern, PropId,
    PropKind,
};
use custodian_runtime::inspect::point;
use custodian_sandbox::{Usable, World};
use custodian_space::DoorState;
use glam::Vec2;

/// The seconds for which a bot leaves alone what it has done, though it is still asked for.
pub(super) const RETRY_TIME: f32 = 45.0;

/// Something to take, use or reach.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Goal {
    Item(ItemId),
    Prop(PropId),
    Room(usize),
    Spot(Vec2),
    Exit(ExitId),
}

impl Goal {
    /// Where it is. A room with no floor to stand on is nowhere.
    pub fn place(self, world: &World) -> Option<Vec2> {
        let floor = &world.stage.floor;
        match self {
            Self::Item(item) => Some(floor.fittings.items[item]),
            Self::Prop(prop) => Some(point(world.stage.level.props[prop].at)),
            Self::Room(room) => middle_of(room, world),
            Self::Spot(at) => Some(at),
            Self::Exit(exit) => Some(floor.fittings.exits[exit]),
        }
    }

    /// Where to stand to have it in reach.
    pub fn stand(self, world: &World) -> Option<Vec2> {
        world.stage.space().nearest(self.place(world)?, world.tuning[DoorReach])
    }

    /// What the use key must work, unless it is enough to get there.
    pub fn usable(self) -> Option<Usable> {
        match self {
            Self::Item(item) => Some(Usable::Item(item)),
            Self::Prop(prop) => Some(Usable::Prop(prop)),
            _ => None,
        }
    }
}

/// All that is left to do before leaving: the items that the player lacks, the props that want an
/// item which they hold, and what the objectives on show ask for.
pub(super) fn tasks(world: &World) -> Vec<Goal> {
    let level = &world.stage.level;
    let lacking = ItemId::enumerate(&world.stolen).filter(|(_, stolen)| !**stolen);
    let mut goals: Vec<Goal> = lacking.map(|(item, _)| Goal::Item(item)).collect();
    for prop in PropId::all(level.props.len()) {
        let is_carried = |item| world.inspect().carries(item);
        if world.stage.item_for(prop).is_some_and(is_carried) && !world.inspect().is_supplied(prop)
        {
            goals.push(Goal::Prop(prop));
        }
    }
    for goal in asked_for(world) {
        if !goals.contains(&goal) {
            goals.push(goal);
        }
    }
    goals
}

/// The objectives that are on show and not yet done.
pub(super) fn open_objectives(world: &World) -> impl Iterator<Item = &Objective> {
    let progress = &world.inspect().objectives;
    let all = ObjectiveId::enumerate(&world.stage.level.objectives);
    let is_open = |id| progress.shown().any(|shown| shown == id) && !progress.is_done(id);
    all.filter(move |(id, _)| is_open(*id)).map(|(_, objective)| objective)
}

/// What those objectives ask for, but for a prop that wants an item which the player lacks.
pub(super) fn asked_for(world: &World) -> Vec<Goal> {
    let mut goals = Vec::new();
    for objective in open_objectives(world) {
        goals.extend(named_by(&objective.until, world));
    }
    goals.retain(|goal| goal.usable().is_none_or(|it| world.needs(it).is_none()));
    goals
}

/// The rooms whose names are in the words of those objectives, as in "Take the fuse from the morgue".
pub(super) fn rooms_mentioned(world: &World) -> Vec<usize> {
    let mut rooms = Vec::new();
    for objective in open_objectives(world) {
        let text = format!(" {} ", words_of(&objective.text));
        for (index, room) in world.stage.level.rooms.iter().enumerate() {
            if text.contains(&format!(" {} ", words_of(room.name.as_ref().unwrap_or(&room.id)))) {
                rooms.push(index);
            }
        }
    }
    rooms
}

/// In lower case, with one space for all that stands between two words.
fn words_of(text: &str) -> String {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ").to_lowercase()
}

/// Whether an objective asks only that the player hold out until something happens.
pub(super) fn is_told_to_wait(world: &World) -> bool {
    open_objectives(world).any(|objective| {
        let in_the_end = event_of(behind_beats(&objective.until, &world.stage.level));
        matches!(event_of(&objective.until), "beat" | "frame")
            && in_the_end != "escaped"
            && named_by(&objective.until, world).is_empty()
    })
}

/// The exits, once the player has every item.
pub(super) fn exits(world: &World) -> Vec<Goal> {
    let count = if world.stolen.contains(&false) { 0 } else { world.stage.level.exits.len() };
    ExitId::all(count).map(Goal::Exit).collect()
}

/// The levers and switches that the player could work, for when nothing else helps.
pub(super) fn levers(world: &World) -> Vec<Goal> {
    let props = PropId::enumerate(&world.stage.level.props);
    let levers = props.filter(|(_, prop)| matches!(prop.kind, PropKind::Lever | PropKind::Switch));
    let workable = levers.filter(|(id, _)| world.needs(Usable::Prop(*id)).is_none());
    workable.map(|(id, _)| Goal::Prop(id)).collect()
}

/// A locked door says which key it needs, so one whose key is in hand is as good as unlocked.
pub(super) fn count_keys(doors: &mut [DoorState], world: &World) {
    for (door, state) in OpeningId::enumerate(doors) {
        let has_key = || world.stage.key_of(door).is_some_and(|key| world.stolen[key]);
        if *state == DoorState::Locked && has_key() {
            *state = DoorState::Closed;
        }
    }
}

/// A place on a room's floor, near its middle.
pub(super) fn middle_of(room: usize, world: &World) -> Option<Vec2> {
    let floor = &world.stage.floor;
    let cells = &floor.cells[floor.cells_in(room)];
    let is_on_the_flat = |at: &Vec2| floor.space.sheet().connector_at(*at).is_none();
    let places = cells.iter().map(|cell| cell.at).filter(is_on_the_flat);
    let centre = places.clone().sum::<Vec2>() / places.clone().count().max(1) as f32;
    places.min_by(|a, b| a.distance(centre).total_cmp(&b.distance(centre)))
}

/// What the player must do for a pattern to match. Exits are wanted in any case.
fn named_by(pattern: &Pattern, world: &World) -> Vec<Goal> {
    let level = &world.stage.level;
    let pattern = behind_beats(pattern, level);
    let mut goals = Vec::new();
    match event_of(pattern) {
        "stole" => {
            for (id, item) in ItemId::enumerate(&level.items) {
                if !world.stolen[id] && allows(pattern, "item", &item.id) {
                    goals.push(Goal::Item(id));
                }
            }
        }
        "used" => {
            for (id, prop) in PropId::enumerate(&level.props) {
                if prop.kind != PropKind::Tannoy && allows(pattern, "prop", &prop.id) {
                    goals.push(Goal::Prop(id));
                }
            }
        }
        "entered" => {
            for (index, room) in level.rooms.iter().enumerate() {
                if allows(pattern, "room", &room.id) {
                    goals.push(Goal::Room(index));
                }
            }
        }
        // To open a door is to visit the rooms on both sides of it.
        "door" | "key_used" => {
            let door = pattern.get("door").and_then(|id| level.opening_id(id.as_str()?));
            let rooms = door.map(|door| world.stage.space().opening_rooms(door.index()));
            goals.extend(rooms.into_iter().flatten().flatten().map(Goal::Room));
        }
        "frame" => goals.extend(trigger_spot(pattern).map(Goal::Spot)),
        _ => {}
    }
    goals
}

/// An objective that waits for a beat asks for whatever sets that beat off.
fn behind_beats<'a>(mut pattern: &'a Pattern, level: &'a Level) -> &'a Pattern {
    for _ in &level.beats {
        match pattern.get("beat").and_then(|id| level.beat_id(id.as_str()?)) {
            Some(beat) => pattern = &level.beats[beat].when,
            None => break,
        }
    }
    pattern
}

fn trigger_spot(pattern: &Pattern) -> Option<Vec2> {
    let near = &pattern.get("player")?["at"]["near"];
    Some(point([near[0].as_f64()?, near[1].as_f64()?]))
}
