//! A level, ready to be played.

use crate::rules::{Stage, point};
use crate::{
    DoorState, Entrant, Error, ExitId, ItemId, LockerId, OpeningId, Point, Pose, PropId, RoomId,
    Surface, Tuning, ZoneId,
};
use custodian_mind::blueprint::facing;
use custodian_model::{Files, Level, OpeningKind, Setup, Source, suggest};
use std::sync::Arc;

/// A whole level with its cast, baked for one size of body. Clones share it.
#[derive(Debug, Clone)]
pub struct Floor(#[doc(hidden)] pub Stage);

impl Floor {
    /// From a level file as the page saves it, or from a scenario that holds its level or names
    /// a shipped one.
    ///
    /// # Errors
    /// Each fault in the file, with its line and column.
    pub fn from_level(text: &str, tuning: &Tuning) -> Result<Self, Error> {
        Self::bake(load("level", text, None)?.level, tuning)
    }

    /// The door with this id.
    ///
    /// # Errors
    /// There is none. As for every lookup, the message suggests the one that may have been meant.
    pub fn door(&self, name: &str) -> Result<OpeningId, Error> {
        let door = self.doors().find(|(_, door, _)| *door == name);
        let names = self.doors().map(|(_, name, _)| name);
        door.map(|(id, ..)| id).ok_or_else(|| unknown("door", name, names))
    }

    /// Every door: its id, its name, and how it stands at the start.
    pub fn doors(&self) -> impl Iterator<Item = (OpeningId, &str, DoorState)> {
        let openings = OpeningId::enumerate(&self.0.level.openings);
        let doors = openings.filter(|(_, opening)| opening.kind == OpeningKind::Door);
        doors.map(|(id, door)| (id, door.id.as_str(), self.0.floor.doors[id]))
    }

    /// The item with which the player unlocks a door, if it has a key.
    pub fn key_of(&self, door: OpeningId) -> Option<ItemId> {
        self.0.key_of(door)
    }

    /// The item that a prop needs before it can be used, if any.
    pub fn item_for(&self, prop: PropId) -> Option<ItemId> {
        self.0.item_for(prop)
    }

    /// The room with this id.
    ///
    /// # Errors
    /// There is none.
    pub fn room(&self, name: &str) -> Result<RoomId, Error> {
        find("room", name, self.0.level.rooms.iter().map(|it| &*it.id)).map(RoomId::new)
    }

    /// Whether a place is in a room that someone never enters. Machines keep out of their own accord,
    /// and it is for the game to stop the player.
    pub fn is_closed_at(&self, who: Entrant, at: Point) -> bool {
        self.0.floor.is_closed_at(who, at.into())
    }

    /// What the floor is made of at a place, by which to choose the sound of a step.
    pub fn surface_at(&self, at: Point) -> Surface {
        self.0.floor.surface_at(at.into())
    }

    /// The locker with this id.
    ///
    /// # Errors
    /// There is none.
    pub fn locker(&self, name: &str) -> Result<LockerId, Error> {
        find("locker", name, self.0.level.lockers.iter().map(|it| &*it.id)).map(LockerId::new)
    }

    /// Every locker: its id, its name, and its centre with the way that its door faces.
    pub fn lockers(&self) -> impl Iterator<Item = (LockerId, &str, Pose)> {
        LockerId::enumerate(&self.0.level.lockers).map(|(id, locker)| {
            (id, &*locker.id, Pose::of(point(locker.at), facing(locker.facing)))
        })
    }

    /// The item with this id.
    ///
    /// # Errors
    /// There is none.
    pub fn item(&self, name: &str) -> Result<ItemId, Error> {
        find("item", name, self.0.level.items.iter().map(|it| &*it.id)).map(ItemId::new)
    }

    /// The prop with this id.
    ///
    /// # Errors
    /// There is none.
    pub fn prop(&self, name: &str) -> Result<PropId, Error> {
        find("prop", name, self.0.level.props.iter().map(|it| &*it.id)).map(PropId::new)
    }

    /// Every prop: its id, its name, and how it stands.
    pub fn props(&self) -> impl Iterator<Item = (PropId, &str, Pose)> {
        PropId::enumerate(&self.0.level.props)
            .map(|(id, prop)| (id, &*prop.id, Pose::of(point(prop.at), facing(prop.facing))))
    }

    /// The exit with this id.
    ///
    /// # Errors
    /// There is none.
    pub fn exit(&self, name: &str) -> Result<ExitId, Error> {
        find("exit", name, self.0.level.exits.iter().map(|it| &*it.id)).map(ExitId::new)
    }

    /// The zone that rooms name so.
    ///
    /// # Errors
    /// There is none.
    pub fn zone(&self, name: &str) -> Result<ZoneId, Error> {
        find("zone", name, self.0.level.zones().into_iter()).map(ZoneId::new)
    }

    /// Where the player starts.
    pub fn player_start(&self) -> Pose {
        let start = &self.0.level.player;
        Pose::of(point(start.at), facing(start.facing))
    }

    pub(crate) fn bake(level: Arc<Level>, tuning: &Tuning) -> Result<Self, Error> {
        Stage::bake(level, tuning.body_radius()).map(Self).map_err(Error::new)
    }

    /// Its stage, baked again if the tuning has another size of body.
    pub(crate) fn baked_for(&self, tuning: &Tuning) -> Result<Stage, Error> {
        if self.0.space().radius() == tuning.body_radius() {
            return Ok(self.0.clone());
        }
        Ok(Self::bake(self.0.written.clone(), tuning)?.0)
    }
}

/// Reads a level or a scenario. `what` stands for the file's name in errors.
pub(crate) fn load(what: &str, text: &str, level_file: Option<&str>) -> Result<Setup, Error> {
    let loaded = custodian_model::load(Source::new(what, text), &LevelFile(level_file));
    Ok(loaded.map_err(Error::new)?.setup)
}

/// The text of the file that a scenario names as its level. The runtime itself reads no files.
struct LevelFile<'a>(Option<&'a str>);

impl Files for LevelFile<'_> {
    fn read(&self, path: &str) -> Result<Source, String> {
        let remedy = "read that file, and give its text to `Floor::from_level` \
            and to `Tuning::from_scenario_and_level`";
        self.0.map(|text| Source::new(path, text)).ok_or_else(|| remedy.into())
    }
}

fn find<'a>(
    kind: &str,
    name: &str,
    names: impl Iterator<Item = &'a str> + Clone,
) -> Result<usize, Error> {
    names.clone().position(|other| other == name).ok_or_else(|| unknown(kind, name, names))
}

pub(crate) fn unknown<'a>(kind: &str, name: &str, names: impl Iterator<Item = &'a str>) -> Error {
    Error::new(format!("the level has no {kind} `{name}`{}", suggest(name, names)))
}
