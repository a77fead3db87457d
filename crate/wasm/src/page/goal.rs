//! The player's goal, and what the use key would do, in words.

use custodian_model::{ConnectorId, Entrant, ItemId, Level, OpeningId, PropId};
use custodian_play::storey_note;
use custodian_runtime::inspect::{Whereabouts, point};
use custodian_sandbox::{Usable, World};
use custodian_space::{Connector, ConnectorKind, DoorState, Vertical};
use glam::Vec2;
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, PartialEq, Serialize, TS)]
pub struct Goal {
    /// Such as "Items 1 of 3".
    tally: Option<String>,
    /// What is left to do, while the player is in the level.
    text: Option<String>,
    /// Those of the level's own that have been shown.
    objectives: Vec<ObjectiveRow>,
    lives: Option<Lives>,
}

#[derive(Debug, PartialEq, Serialize, TS)]
struct ObjectiveRow {
    text: String,
    done: bool,
}

#[derive(Debug, PartialEq, Serialize, TS)]
struct Lives {
    left: u32,
    of: u32,
}

impl Goal {
    /// `None` in a level with nothing to do and nothing to lose.
    pub fn new(world: &World) -> Option<Self> {
        let level = &world.stage.level;
        let runtime = world.runtime();
        let shown =
            runtime.objectives().map(|it| ObjectiveRow { text: it.text.into(), done: it.done });
        let objectives: Vec<_> = shown.collect();
        let open: Vec<_> =
            objectives.iter().filter(|it| !it.done).map(|it| it.text.as_str()).collect();
        let text = if open.is_empty() {
            items_and_exits(world).filter(|_| !is_an_objective_coming(world))
        } else {
            Some(open.join(" · "))
        };
        let taken = world.stolen.iter().filter(|stolen| **stolen).count();
        let tally =
            (!level.items.is_empty()).then(|| format!("Items {taken} of {}", level.items.len()));
        let at_first = level.stakes.and_then(|stakes| stakes.lives);
        let lives = runtime.lives().zip(at_first).map(|(left, of)| Lives { left, of });
        if text.is_none() && lives.is_none() && objectives.is_empty() {
            return None;
        }
        Some(Self { tally, text: text.filter(|_| runtime.outcome().is_none()), objectives, lives })
    }
}

/// Whether one is only waiting out the delay of its beat.
fn is_an_objective_coming(world: &World) -> bool {
    let level = &world.stage.level;
    let beats = &world.inspect().beats;
    let mut awaited = level.objectives.iter().filter_map(|it| level.beat_id(it.after.as_deref()?));
    awaited.any(|beat| !beats.has_fired(beat) && beats.run(beat).due().is_some())
}

/// What there is to do when the level does not say.
fn items_and_exits(world: &World) -> Option<String> {
    let level = &world.stage.level;
    let left = level.items.iter().zip(&world.stolen).filter(|(_, stolen)| !**stolen);
    let named = |name: &str, storey| name.to_owned() + &storey_note(storey, level);
    let left: Vec<_> = left.map(|(item, _)| named(item.label(), item.storey.as_deref())).collect();
    let exits: Vec<_> =
        level.exits.iter().map(|it| named(it.label(), it.storey.as_deref())).collect();
    if !left.is_empty() {
        Some(format!("Take {}", left.join(", ")))
    } else if !exits.is_empty() {
        Some(format!("Leave by {}", exits.join(" or ")))
    } else {
        (!level.items.is_empty()).then(|| "All taken".into())
    }
}

/// What the use key would do to the thing within reach.
#[derive(Debug, PartialEq)]
pub struct Prompt {
    pub at: Vec2,
    pub words: String,
    /// If not, the words say what the player lacks.
    pub works: bool,
}

pub fn prompt(world: &World) -> Option<Prompt> {
    let level = &world.stage.level;
    let thing = world.usable()?;
    let lacks = world.needs(thing).map(|item| level.items[item].label());
    let (at, words) = match thing {
        Usable::Door(door) => {
            let opening = &level.openings[door];
            let words =
                lacks.map_or_else(|| door_words(door, world), |key| format!("Locked: needs {key}"));
            (point(opening.from).midpoint(point(opening.to)), words)
        }
        Usable::Prop(prop) => {
            let words = match lacks {
                Some(item) => format!("{}: needs {item}", level.props[prop].label()),
                None => prop_words(prop, world),
            };
            (point(level.props[prop].at), words)
        }
        Usable::Item(item) => {
            (point(level.items[item].at), format!("Take {}", level.items[item].label()))
        }
        Usable::Connector(connector) => way_in(connector, world),
        Usable::Locker(locker) => {
            let inside = world.player.whereabouts == Whereabouts::Locker(locker);
            (point(level.lockers[locker].at), (if inside { "Come out" } else { "Hide" }).into())
        }
    };
    Some(Prompt { at, words, works: lacks.is_none() })
}

/// The nearer mouth of a ladder or a vent, and where it leads.
fn way_in(connector: ConnectorId, world: &World) -> (Vec2, String) {
    let (level, sheet) = (&world.stage.level, world.stage.space().sheet());
    let Connector { kind, mouths, storeys, .. } = sheet.connectors()[connector];
    let [first, second] = mouths.map(|mouth| mouth.distance(world.player.at));
    let near = usize::from(second < first);
    let verb = if kind == ConnectorKind::Vent { "Crawl" } else { "Climb" };
    let beyond = || level.storeys[storeys[1 - near]].label();
    let words = match sheet.vertical(mouths[near], mouths[1 - near]) {
        Some(Vertical::Above) => format!("{verb} up to {}", beyond()),
        Some(Vertical::Below) => format!("{verb} down to {}", beyond()),
        None => format!("{verb} along {}", level.connectors[connector].label()),
    };
    (mouths[near], words)
}

fn door_words(door: OpeningId, world: &World) -> String {
    let level = &world.stage.level;
    let words = match (world.doors[door], world.stage.key_of(door)) {
        (DoorState::Locked, Some(key)) => format!("Unlock with {}", level.items[key].label()),
        (DoorState::Locked, None) => keyless_lock_words(door, level),
        (DoorState::Open, _) => "Shut the door".into(),
        (DoorState::Closed, _) => "Open the door".into(),
    };
    let is_barred = level.openings[door].closed_to.contains(&Entrant::Player);
    if is_barred { format!("{words} (staff only)") } else { words }
}

/// If a beat unlocks it, the player is told what to look for.
fn keyless_lock_words(door: OpeningId, level: &Level) -> String {
    let Some(beat) = level.beat_that_unlocks(&level.openings[door]) else {
        return "Try the locked door".into();
    };
    let awaited = beat.when.get("prop").and_then(|id| id.as_str());
    match level.props.iter().find(|prop| Some(prop.id.as_str()) == awaited) {
        Some(prop) => format!("Locked: it is worked from {}", prop.label()),
        None => "Locked: it is not time yet".into(),
    }
}

fn prop_words(prop: PropId, world: &World) -> String {
    let level = &world.stage.level;
    let with = |item: ItemId| format!(" with {}", level.items[item].label());
    let item = world.stage.item_for(prop).map(with).unwrap_or_default();
    format!("Use {}{item}", level.props[prop].label())
}

#[cfg(test)]
mod tests {
    use super::*;
    use custodian_model::{NoFiles, load, shipped};
    use custodian_play::Playthrough;

    fn hospital() -> custodian_model::Setup {
        load(shipped::level("hospital").unwrap(), &NoFiles).unwrap().setup
    }

    #[test]
    fn a_door_that_a_beat_unlocks_says_what_it_waits_for() {
        let level = hospital().level;
        let words = |id| keyless_lock_words(level.opening_id(id).unwrap(), &level);
        assert_eq!(words("pharmacy-door"), "Locked: it is worked from the fuse box");
        assert_eq!(words("front-door"), "Locked: it is not time yet");
        assert_eq!(words("cold-store-hatch"), "Try the locked door");
    }

    #[test]
    fn the_prompt_at_a_ladder_and_the_goal_name_their_storeys() {
        let text =
            include_str!("../../../../tests/levels/tower.json").replace("[2, 5]", "[16.5, 6]");
        let setup = load(custodian_model::Source::new("tower", &text), &NoFiles).unwrap().setup;
        let world = World::new(&setup).unwrap();
        assert_eq!(prompt(&world).unwrap().words, "Climb down to Cellar");
        assert_eq!(Goal::new(&world).unwrap().text.unwrap(), "Take fuse (Cellar)");
    }

    #[test]
    fn between_two_objectives_the_player_is_not_sent_after_a_later_item() {
        let mut setup = hospital();
        setup.scenario.bot = Some(custodian_model::BotKind::Veteran);
        let mut play = Playthrough::new(setup.clone()).unwrap();
        let blackout = setup.level.beat_id("blackout").unwrap();
        while play.world().inspect().beats.run(blackout).due().is_none() {
            assert!(play.tick() < custodian_model::tick_at(300.0), "the fuse was never taken");
            play.step();
        }
        assert_eq!(Goal::new(play.world()).unwrap().text, None);
    }
}
