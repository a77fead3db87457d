//! The level file.

use crate::form::{self, Form, Hint, Reader};
use crate::limits::{
    MAX_BEATS, MAX_CONNECTORS, MAX_MACHINES, MAX_PLACES, MAX_POINTS, MAX_ROOMS, MAX_SHAPES,
    MAX_STOREYS, MAX_TEXT, MAX_WAKE_POINTS,
};
use crate::storeys::NAMES_A_STOREY;
use crate::{
    Action, Beat, BeatId, Connector, ImportedValue, ItemId, MachineId, MarkerId, Objective,
    OpeningId, Overrides, RoomId, Shape, Stakes, Storey,
};

pub const LEVEL_FORMAT: &str = "custodian-level";
pub const LEVEL_VERSION: u32 = 1;

/// A marker with this tag can be walked to, but never relocated to.
pub const NO_RELOCATE: &str = "no_relocate";

/// x and y in metres.
pub type Point = [f64; 2];

const DEGREES: Hint = Hint::Range { min: 0.0, max: 360.0, step: 15.0, unit: "°" };
const NAMES_AN_ITEM: Hint = Hint::Names { list: "items", by: "id" };
const NAMES_A_ROUTE: Hint = Hint::Names { list: "routes", by: "id" };

object! {
    /// A floor plan and all that stands on it.
    pub struct Level {
        /// Where a text editor finds the JSON Schema of this file.
        #[serde(rename = "$schema", default, skip_serializing_if = "Option::is_none")]
        #[key(most = MAX_TEXT, hint = Hint::Hidden)]
        pub schema: Option<String>,
        /// Always `custodian-level`.
        #[key(form = Form::Format(LEVEL_FORMAT))]
        pub format: String,
        /// The version of the format.
        #[key(form = Form::Version)]
        pub version: u32,
        /// What the level is listed and downloaded as.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub name: Option<String>,
        /// The floors of the building. With none, it has one.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[key(most = MAX_STOREYS)]
        pub storeys: Vec<Storey>,
        /// The pieces of floor.
        #[key(most = MAX_ROOMS)]
        pub rooms: Vec<Room>,
        /// Doors, archways and windows.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[key(most = MAX_SHAPES)]
        pub openings: Vec<Opening>,
        /// Stairs, ladders and vents.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[key(most = MAX_CONNECTORS)]
        pub connectors: Vec<Connector>,
        /// Walls besides the edges of rooms.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[key(most = MAX_SHAPES)]
        pub walls: Vec<Wall>,
        /// Furniture and pillars.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[key(most = MAX_SHAPES)]
        pub obstacles: Vec<Obstacle>,
        /// Places from which she can watch.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[key(most = MAX_PLACES)]
        pub markers: Vec<Marker>,
        /// Places where a captured player may wake.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[key(most = MAX_WAKE_POINTS)]
        pub wake_points: Vec<WakePoint>,
        /// Patrols, and the round of the player's bot.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[key(most = MAX_PLACES)]
        pub routes: Vec<Route>,
        /// Places where a machine works.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[key(most = MAX_PLACES)]
        pub stations: Vec<Station>,
        /// Places to hide in.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[key(most = MAX_PLACES)]
        pub lockers: Vec<Locker>,
        /// Things to steal.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[key(most = MAX_PLACES)]
        pub items: Vec<Item>,
        /// Places to leave by.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[key(most = MAX_PLACES)]
        pub exits: Vec<Exit>,
        /// Fixtures that speak or can be used.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[key(most = MAX_PLACES)]
        pub props: Vec<Prop>,
        /// The cast.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[key(most = MAX_MACHINES)]
        pub machines: Vec<Machine>,
        /// What happens when.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[key(most = MAX_BEATS)]
        pub beats: Vec<Beat>,
        /// What the player is told to do. With none, it is to take every item and leave.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[key(most = MAX_BEATS)]
        pub objectives: Vec<Objective>,
        /// What a capture costs.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub stakes: Option<Stakes>,
        /// How the player starts.
        pub player: PlayerStart,
        /// The values that the map gave, if the level was imported. Only importing again reads them.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[key(most = MAX_SHAPES, hint = Hint::Hidden)]
        pub imported: Vec<ImportedValue>,
    }
}

impl Level {
    /// All that is wrong with it, short of baking a mesh.
    pub fn findings(&self) -> crate::Findings {
        let mut reader = Reader::read(&mut self.to_json(), form::LEVEL);
        reader.found.extend("", reader.repairs.sift(crate::validate::level(self), &reader.repairs));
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

    pub fn opening_id(&self, id: &str) -> Option<OpeningId> {
        self.openings.iter().position(|opening| opening.id == id).map(OpeningId::new)
    }

    pub fn machine_id(&self, id: &str) -> Option<MachineId> {
        self.machines.iter().position(|machine| machine.id == id).map(MachineId::new)
    }

    pub fn item_id(&self, id: &str) -> Option<ItemId> {
        self.items.iter().position(|item| item.id == id).map(ItemId::new)
    }

    pub fn marker_id(&self, id: &str) -> Option<MarkerId> {
        self.markers.iter().position(|marker| marker.id == id).map(MarkerId::new)
    }

    pub fn beat_id(&self, id: &str) -> Option<BeatId> {
        self.beats.iter().position(|beat| beat.id == id).map(BeatId::new)
    }

    /// The first beat that would leave a door open, or only closed.
    pub fn beat_that_unlocks(&self, door: &Opening) -> Option<&Beat> {
        let unlocks_it = |action: &Action| match action {
            Action::Door { id, state } => *id == door.id && *state != DoorState::Locked,
            _ => false,
        };
        self.beats.iter().find(|beat| beat.then.iter().any(unlocks_it))
    }

    /// The room with this id, or else the rooms of the zone with this name.
    pub fn rooms_named(&self, id: &str) -> Vec<RoomId> {
        rooms_named(&self.rooms, id)
    }

    /// The machine with an id that a person gave. The error suggests the one that they may have meant.
    pub fn find_machine(&self, id: &str) -> Result<MachineId, String> {
        self.machine_id(id).ok_or_else(|| {
            let ids = self.machines.iter().map(|machine| machine.id.as_str());
            format!("the level has no machine `{id}`{}", crate::suggest(id, ids))
        })
    }
}

object! {
    /// A piece of floor. Each edge is a wall, except where an opening lies on it.
    pub struct Room {
        /// What scripts and traces call it.
        pub id: String,
        /// What the page calls it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub name: Option<String>,
        /// Its corners, in order.
        #[key(most = MAX_POINTS)]
        pub polygon: Vec<Point>,
        /// The storey that it is on. With none, the first.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[key(hint = NAMES_A_STOREY)]
        pub storey: Option<String>,
        /// Rooms of one zone load together, and a machine can be kept to it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[key(hint = Hint::Shared)]
        pub zone: Option<String>,
        /// From 0, dark, to 1. She is slower to see in the dark.
        #[serde(default = "full_light")]
        #[key(hint = Hint::Range { min: 0.0, max: 1.0, step: 0.1, unit: "" })]
        pub light: f64,
        /// How far steps carry on it.
        #[serde(default, skip_serializing_if = "is_default")]
        pub surface: Surface,
        /// Who never enters. No blow lands on a player in a room that is closed to the attacker.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub closed_to: Vec<Entrant>,
    }
}

pub(crate) fn rooms_named(rooms: &[Room], id: &str) -> Vec<RoomId> {
    if let Some(room) = rooms.iter().position(|room| room.id == id) {
        return vec![RoomId::new(room)];
    }
    let in_zone = RoomId::enumerate(rooms).filter(|(_, room)| room.zone.as_deref() == Some(id));
    in_zone.map(|(room, _)| room).collect()
}

named! {
    /// From quiet to loud.
    #[derive(Default)]
    Surface {
        Carpet = "carpet",
        #[default]
        Tile = "tile",
        Water = "water",
        Glass = "glass",
    }
}

named! {
    /// Someone to whom a room or an opening can be closed.
    Entrant {
        Player = "player",
        Custodian = "custodian",
        Bob = "bob",
        Pacifier = "pacifier",
    }
}

impl From<MachineKind> for Entrant {
    fn from(kind: MachineKind) -> Self {
        match kind {
            MachineKind::Custodian => Self::Custodian,
            MachineKind::Bob => Self::Bob,
            MachineKind::Pacifier => Self::Pacifier,
        }
    }
}

fn full_light() -> f64 {
    1.0
}

object! {
    /// A gap in the wall that it lies on.
    pub struct Opening {
        /// What scripts and traces call it.
        pub id: String,
        /// One end.
        pub from: Point,
        /// The other end.
        pub to: Point,
        /// The storey that it is on. With none, the first.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[key(hint = NAMES_A_STOREY)]
        pub storey: Option<String>,
        /// A window passes sight, but no body.
        #[serde(default)]
        pub kind: OpeningKind,
        /// How a door starts. Only a player with its key can open a locked one.
        #[serde(default, skip_serializing_if = "is_default")]
        pub state: DoorState,
        /// The item with which the player unlocks it, for good.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[key(hint = NAMES_AN_ITEM)]
        pub key: Option<String>,
        /// Who never goes through.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub closed_to: Vec<Entrant>,
    }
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
        /// Only a player with its key can open it.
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

object! {
    /// A free-standing wall of no thickness.
    pub struct Wall {
        /// What scripts and traces call it.
        pub id: String,
        /// Its ends and bends, in order.
        #[key(most = MAX_POINTS)]
        pub points: Vec<Point>,
        /// The storey that it is on. With none, the first.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[key(hint = NAMES_A_STOREY)]
        pub storey: Option<String>,
        /// Low hides a crouching player; glass stops only bodies; a curtain stops only sight.
        #[serde(default)]
        pub material: Material,
    }
}

object! {
    /// Something that stands on the floor and takes up room.
    pub struct Obstacle {
        /// What scripts and traces call it.
        pub id: String,
        /// Its corners, in order.
        #[key(most = MAX_POINTS)]
        pub polygon: Vec<Point>,
        /// The storey that it is on. With none, the first.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[key(hint = NAMES_A_STOREY)]
        pub storey: Option<String>,
        /// Low hides a crouching player; glass stops only bodies; a curtain stops only sight.
        #[serde(default)]
        pub material: Material,
        /// How it is drawn in play. It changes nothing else.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub look: Option<Look>,
    }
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

object! {
    /// A place from which she can watch, or be found standing.
    pub struct Marker {
        /// What scripts and traces call it.
        pub id: String,
        /// What the page calls it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub name: Option<String>,
        /// Where it stands.
        pub at: Point,
        /// The storey that it is on. With none, the first.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[key(hint = NAMES_A_STOREY)]
        pub storey: Option<String>,
        /// 0 is to the right, and 90 is down.
        #[serde(default)]
        #[key(hint = DEGREES)]
        pub facing: f64,
        /// When seen she slips round a corner, shuts a door, steps out of an alcove, or holds a
        /// sightline.
        #[serde(default)]
        pub kind: MarkerKind,
        /// Labels, by which a machine can be kept from it.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[key(help = "With commas. She may walk to a marker tagged no_relocate, \
            but not relocate to it")]
        pub tags: Vec<String>,
    }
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

object! {
    /// A place where a captured player may wake.
    pub struct WakePoint {
        /// What scripts and traces call it.
        pub id: String,
        /// What the page calls it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub name: Option<String>,
        /// Where it stands.
        pub at: Point,
        /// The storey that it is on. With none, the first.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[key(hint = NAMES_A_STOREY)]
        pub storey: Option<String>,
        /// 0 is to the right, and 90 is down.
        #[serde(default)]
        #[key(hint = DEGREES)]
        pub facing: f64,
    }
}

object! {
    /// A place where a machine stands and works.
    pub struct Station {
        /// What scripts and traces call it.
        pub id: String,
        /// What she does there, such as "Checking a bed".
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[key(help = "What the page calls it")]
        pub name: Option<String>,
        /// Where it stands.
        pub at: Point,
        /// The storey that it is on. With none, the first.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[key(hint = NAMES_A_STOREY)]
        pub storey: Option<String>,
        /// 0 is to the right, and 90 is down.
        #[serde(default)]
        #[key(hint = DEGREES)]
        pub facing: f64,
    }
}

object! {
    /// A square cupboard that the player can hide in. It stops bodies, but not sight.
    pub struct Locker {
        /// What scripts and traces call it.
        pub id: String,
        /// What the page calls it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub name: Option<String>,
        /// Its centre.
        pub at: Point,
        /// The storey that it is on. With none, the first.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[key(hint = NAMES_A_STOREY)]
        pub storey: Option<String>,
        /// The way that its door faces.
        #[serde(default)]
        #[key(hint = DEGREES, help = "0 is to the right, and 90 is down")]
        pub facing: f64,
    }
}

impl Locker {
    /// The length of its sides, in metres.
    pub const SIZE: f32 = 0.8;
}

object! {
    /// Something to steal. It may lie on furniture, within reach of the floor.
    pub struct Item {
        /// What scripts and traces call it.
        pub id: String,
        /// What the page calls it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub name: Option<String>,
        /// Where it stands.
        pub at: Point,
        /// The storey that it is on. With none, the first.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[key(hint = NAMES_A_STOREY)]
        pub storey: Option<String>,
    }
}

object! {
    /// Where a player who holds every item can leave.
    pub struct Exit {
        /// What scripts and traces call it.
        pub id: String,
        /// What the page calls it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub name: Option<String>,
        /// Where it stands.
        pub at: Point,
        /// The storey that it is on. With none, the first.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[key(hint = NAMES_A_STOREY)]
        pub storey: Option<String>,
    }
}

object! {
    /// A fixture that speaks, or that the player can use. It stops nothing.
    pub struct Prop {
        /// What scripts and traces call it.
        pub id: String,
        /// What the page calls it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub name: Option<String>,
        /// Using a vending machine or a lever makes a noise. A switch works lights.
        pub kind: PropKind,
        /// Where it stands.
        pub at: Point,
        /// The storey that it is on. With none, the first.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[key(hint = NAMES_A_STOREY)]
        pub storey: Option<String>,
        /// 0 is to the right, and 90 is down.
        #[serde(default)]
        #[key(hint = DEGREES)]
        pub facing: f64,
        /// The rooms or zones that a switch turns off and on.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[key(hint = Hint::Names { list: "rooms", by: "id" })]
        pub lights: Vec<String>,
        /// An item that it needs and uses up, as a fuse box does its fuse.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[key(hint = NAMES_AN_ITEM)]
        pub key: Option<String>,
    }
}

named! {
    PropKind {
        Tannoy = "tannoy",
        /// The player can use it, which makes a noise.
        Vending = "vending",
        /// The player can use it, which makes a noise.
        Lever = "lever",
        /// It turns its `lights` off and on.
        Switch = "switch",
    }
}

object! {
    /// A round, walked in a loop by a machine or by the player's bot.
    pub struct Route {
        /// What scripts and traces call it.
        pub id: String,
        /// The places that it visits, in order.
        #[key(most = MAX_POINTS)]
        pub points: Vec<Point>,
        /// The storey that it is on. With none, the first.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[key(hint = NAMES_A_STOREY)]
        pub storey: Option<String>,
        /// Seconds to wait at each point, in order. Points beyond the list have no pause.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[key(most = MAX_POINTS)]
        pub pauses: Vec<f64>,
        /// The storey of each point, in order. Points beyond the list are on `storey`.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[key(most = MAX_POINTS, hint = NAMES_A_STOREY)]
        pub storeys: Vec<String>,
    }
}

object! {
    /// One of the cast.
    pub struct Machine {
        /// What scripts and traces call it.
        pub id: String,
        /// What the page calls it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub name: Option<String>,
        /// BOBs form rings, and the Pacifier stuns.
        pub kind: MachineKind,
        /// Where it stands.
        pub at: Point,
        /// The storey that it is on. With none, the first.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[key(hint = NAMES_A_STOREY)]
        pub storey: Option<String>,
        /// 0 is to the right, and 90 is down.
        #[serde(default)]
        #[key(hint = DEGREES)]
        pub facing: f64,
        /// Procedural is the classic guard, who never stalks. Watchful and hostile ones hunt.
        #[serde(default)]
        #[key(help = "One who goes by the book never stalks. Watchful and hostile ones hunt")]
        pub disposition: Disposition,
        /// She stands there, perceives nothing and does nothing, until she is activated.
        #[serde(default, skip_serializing_if = "is_default")]
        pub dormant: bool,
        /// Her patrol, walked in a loop.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[key(hint = NAMES_A_ROUTE)]
        pub route: Option<String>,
        /// Where she works in turn, in place of a patrol.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[key(hint = Hint::Names { list: "stations", by: "id" })]
        pub stations: Vec<String>,
        /// Machines report only within their group. Those that name none are one group.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[key(hint = Hint::Shared, help = "Machines report only within their group")]
        pub group: Option<String>,
        /// The maniple that a BOB serves in, or that a Pacifier asks. Those that name none are one.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[key(
            hint = Hint::Shared,
            help = "The squad that a BOB serves in, or that another machine asks"
        )]
        pub maniple: Option<String>,
        /// The shape that it asks its maniple for.
        #[serde(default, skip_serializing_if = "is_default")]
        #[key(help = "The shape that it asks its squad for")]
        pub formation: Shape,
        /// The zones whose markers she may use. None means all.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[key(hint = Hint::Names { list: "rooms", by: "zone" })]
        pub zones: Vec<String>,
        /// She uses no marker that has one of these tags.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub avoid_tags: Vec<String>,
        /// Values for this machine alone. They win over the scenario's.
        #[serde(default, skip_serializing_if = "Overrides::is_empty")]
        #[key(help = "Values for this machine alone. They win over the sliders")]
        pub tuning: Overrides,
    }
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

impl Disposition {
    /// What a designer reads. Files and traces hold its [`name`](Self::name).
    pub fn label(self) -> &'static str {
        match self {
            Self::Procedural => "by the book",
            _ => self.name(),
        }
    }
}

object! {
    /// How the player starts.
    pub struct PlayerStart {
        /// Where it stands.
        pub at: Point,
        /// The storey that it is on. With none, the first.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[key(hint = NAMES_A_STOREY)]
        pub storey: Option<String>,
        /// 0 is to the right, and 90 is down.
        #[serde(default)]
        #[key(hint = DEGREES)]
        pub facing: f64,
        /// The route that the follower bot walks.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[key(hint = NAMES_A_ROUTE)]
        pub route: Option<String>,
    }
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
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
labelled!(Storey, Connector, Room, Marker, Machine, WakePoint, Station, Locker, Item, Exit, Prop);
