//! The level file.

use crate::form::{self, Reader};
use crate::{Overrides, Shape};
use serde::{Deserialize, Serialize};

pub const LEVEL_FORMAT: &str = "custodian-level";
pub const LEVEL_VERSION: u32 = 1;

/// A marker with this tag can be walked to, but never relocated to.
pub const NO_RELOCATE: &str = "no_relocate";

/// x and y in metres.
pub type Point = [f64; 2];

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Level {
    #[serde(rename = "$schema", default, skip_serializing_if = "Option::is_none")]
    pub schema: Option<String>,
    pub format: String,
    pub version: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    pub rooms: Vec<Room>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub openings: Vec<Opening>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub walls: Vec<Wall>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub obstacles: Vec<Obstacle>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub markers: Vec<Marker>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub wake_points: Vec<WakePoint>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub routes: Vec<Route>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stations: Vec<Station>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lockers: Vec<Locker>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub items: Vec<Item>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub exits: Vec<Exit>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub props: Vec<Prop>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub machines: Vec<Machine>,
    pub player: PlayerStart,
}

impl Level {
    /// All that is wrong with it, short of baking a mesh.
    pub fn findings(&self) -> crate::Findings {
        let mut reader = Reader::read(&mut self.to_json(), form::LEVEL);
        reader.found.extend("", reader.doubts.sift(crate::validate::level(self), &reader.doubts));
        reader.found
    }

    /// The zones that rooms name, in order of first mention.
    pub fn zones(&self) -> Vec<&str> {
        let mut seen = std::collections::BTreeSet::new();
        let named = self.rooms.iter().filter_map(|room| room.zone.as_deref());
        named.filter(|zone| seen.insert(*zone)).collect()
    }

    /// The maniples that machines name, in order of first mention, after the one with no name.
    pub fn maniples(&self) -> Vec<Option<&str>> {
        let mut seen = std::collections::BTreeSet::new();
        let named = self.machines.iter().filter_map(|machine| machine.maniple.as_deref());
        [None].into_iter().chain(named.filter(|name| seen.insert(*name)).map(Some)).collect()
    }

    pub fn opening_index(&self, id: &str) -> Option<usize> {
        self.openings.iter().position(|opening| opening.id == id)
    }

    pub fn machine_index(&self, id: &str) -> Option<usize> {
        self.machines.iter().position(|machine| machine.id == id)
    }

    /// The same for an id that a person gave. The error suggests the one that they may have meant.
    pub fn find_machine(&self, id: &str) -> Result<usize, String> {
        self.machine_index(id).ok_or_else(|| {
            let ids = self.machines.iter().map(|machine| machine.id.as_str());
            format!("the level has no machine `{id}`{}", crate::suggest(id, ids))
        })
    }
}

/// A piece of floor. Each edge is a wall, except where an opening lies on it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Room {
    pub id: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    pub polygon: Vec<Point>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub zone: Option<String>,
    /// From 0 (dark) to 1.
    #[serde(default = "full_light")]
    pub light: f64,
}

fn full_light() -> f64 {
    1.0
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Opening {
    pub id: String,
    pub from: Point,
    pub to: Point,
    #[serde(default)]
    pub kind: OpeningKind,
    /// Only doors have a state.
    #[serde(default, skip_serializing_if = "is_default")]
    pub state: DoorState,
}

named! {
    #[derive(Default)]
    OpeningKind {
        #[default]
        Door = "door",
        Archway = "archway",
        /// Passes sight, not bodies.
        Window = "window",
    }
}

named! {
    #[derive(Default)]
    DoorState {
        Open = "open",
        /// Anyone can open it.
        #[default]
        Closed = "closed",
        /// No one can open it.
        Locked = "locked",
    }
}

named! {
    #[derive(Default)]
    Material {
        #[default]
        Solid = "solid",
        /// Stops bodies and hides a crouching player.
        Low = "low",
        /// Stops bodies only.
        Glass = "glass",
        /// Stops sight only.
        Curtain = "curtain",
    }
}

/// A free-standing wall of no thickness.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Wall {
    pub id: String,
    pub points: Vec<Point>,
    #[serde(default)]
    pub material: Material,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Obstacle {
    pub id: String,
    pub polygon: Vec<Point>,
    #[serde(default)]
    pub material: Material,
    /// How it is drawn. It changes nothing else.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub look: Option<Look>,
}

named! {
    Look {
        /// The pillow lies along the polygon's first edge.
        Bed = "bed",
        Slab = "slab",
        Desk = "desk",
        Table = "table",
        Seats = "seats",
        Shelf = "shelf",
        Cabinet = "cabinet",
        Equipment = "equipment",
        Plant = "plant",
        Pillar = "pillar",
    }
}

/// A place from which she can watch, or be found standing.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Marker {
    pub id: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    pub at: Point,
    #[serde(default)]
    pub facing: f64,
    #[serde(default)]
    pub kind: MarkerKind,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<String>,
}

named! {
    #[derive(Default)]
    MarkerKind {
        Door = "door",
        #[default]
        Corner = "corner",
        Alcove = "alcove",
        Sightline = "sightline",
    }
}

/// A place where a captured player may wake.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct WakePoint {
    pub id: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    pub at: Point,
    #[serde(default)]
    pub facing: f64,
}

/// A place where a machine stands and works.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Station {
    pub id: String,
    /// What she does there, such as "Checking a bed".
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    pub at: Point,
    #[serde(default)]
    pub facing: f64,
}

/// A square cupboard that the player can hide in. It stops bodies, but not sight.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Locker {
    pub id: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Its centre.
    pub at: Point,
    /// The way that its door faces.
    #[serde(default)]
    pub facing: f64,
}

impl Locker {
    /// The length of its sides, in metres.
    pub const SIZE: f32 = 0.8;
}

/// Something to steal. It may lie on furniture, within reach of the floor.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub id: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    pub at: Point,
}

/// Where a player who holds every item can leave.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Exit {
    pub id: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    pub at: Point,
}

/// A fixture that speaks. It stops nothing.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Prop {
    pub id: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    pub kind: PropKind,
    pub at: Point,
    #[serde(default)]
    pub facing: f64,
}

named! {
    PropKind {
        Tannoy = "tannoy",
        /// The player can use it, which makes a noise.
        Vending = "vending",
        /// The player can use it, which makes a noise.
        Lever = "lever",
    }
}

/// A round, walked in a loop by a machine or by the player's bot.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Route {
    pub id: String,
    pub points: Vec<Point>,
    /// Seconds to wait at each point, in order. Points beyond the list have no pause.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pauses: Vec<f64>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Machine {
    pub id: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    pub kind: MachineKind,
    pub at: Point,
    #[serde(default)]
    pub facing: f64,
    #[serde(default)]
    pub disposition: Disposition,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub route: Option<String>,
    /// The ids of the stations that she works at in turn, in place of a patrol.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stations: Vec<String>,
    /// Machines report only within their group. Those that name none are one group.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group: Option<String>,
    /// The maniple that a BOB serves in, or that a Pacifier asks. Those that name none are one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub maniple: Option<String>,
    /// The shape that a BOB or a Pacifier asks its maniple for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub formation: Shape,
    /// The zones whose markers she may use. Empty means all.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub zones: Vec<String>,
    /// She uses no marker that has one of these tags.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub avoid_tags: Vec<String>,
    /// Values for this machine alone. They win over the scenario's.
    #[serde(default, skip_serializing_if = "Overrides::is_empty")]
    pub tuning: Overrides,
}

named! {
    #[derive(Default)]
    MachineKind {
        #[default]
        Custodian = "custodian",
        Bob = "bob",
        Pacifier = "pacifier",
    }
}

named! {
    #[derive(Default)]
    Disposition {
        Friendly = "friendly",
        /// The classic guard, who never stalks.
        #[default]
        Procedural = "procedural",
        Suspicious = "suspicious",
        Watchful = "watchful",
        Hostile = "hostile",
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct PlayerStart {
    pub at: Point,
    #[serde(default)]
    pub facing: f64,
    /// The route that the `follower` bot walks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub route: Option<String>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

macro_rules! labelled {
    ($($item:ty),*) => {$(
        impl $item {
            /// What to call it on screen: its name, or else its id.
            pub fn label(&self) -> &str {
                self.name.as_deref().unwrap_or(&self.id)
            }
        }
    )*};
}
labelled!(Room, Marker, Machine, WakePoint, Station, Locker, Item, Exit, Prop);
