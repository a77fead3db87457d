//! What the runtime asks of a game.

use crate::{
    Axis, DoorState, ItemId, LockerId, MachineId, OpeningId, Point, Pose, PropId, RoomId, ZoneId,
};
use serde::{Deserialize, Serialize};

/// Something for the game to do. The runtime changes nothing of the game's, and learns what came of
/// a command from the next [`Fact`](crate::Fact)s.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Command {
    /// Move and turn a machine, with your own collision. Then tell [`Machine`](crate::Fact::Machine).
    Move {
        /// Which one.
        machine: MachineId,
        /// Metres to go in this tick.
        step: Point,
        /// The way to face, in radians.
        facing: f32,
    },
    /// Put a machine somewhere else at once. The player can see neither place. Then tell [`Machine`](crate::Fact::Machine).
    Relocate {
        /// Which one.
        machine: MachineId,
        /// Where it is to stand.
        to: Pose,
    },
    /// Put a machine through the mouth of a connector, inwards or outwards. It is a new point, but the same
    /// place in the building. If a body is there, wait or put her beside it. Then tell [`Machine`](crate::Fact::Machine).
    Cross {
        /// Which one.
        machine: MachineId,
        /// Its point from now on.
        to: Point,
    },
    /// She is about to come out of a vent. Shake its grille, so that the player is warned.
    Rattle {
        /// Who rattles it.
        machine: MachineId,
        /// The vent's mouth.
        at: Point,
        /// How far the sound should carry, in metres.
        range: f32,
    },
    /// Open or shut a door that is within her reach. Then tell [`WorkedDoor`](crate::Fact::WorkedDoor),
    /// even if it would not move.
    WorkDoor {
        /// Who works it.
        machine: MachineId,
        /// Which door.
        door: OpeningId,
        /// Open it, or else shut it.
        open: bool,
    },
    /// Open a locker. Then tell [`OpenedLocker`](crate::Fact::OpenedLocker).
    OpenLocker {
        /// Who opens it.
        machine: MachineId,
        /// Which locker.
        locker: LockerId,
    },
    /// She has found the player in a locker. Put them before it, and tell [`LeftLocker`](crate::Fact::LeftLocker).
    TurnOut {
        /// The spot before the locker.
        to: Point,
    },
    /// Her wind-up is over. Tell [`Struck`](crate::Fact::Struck) as the blow falls.
    Strike {
        /// Who strikes.
        machine: MachineId,
    },
    /// Take a control from the player. It comes once, however many owners come to hold that control.
    Lock {
        /// Which control.
        axis: Axis,
    },
    /// Give a control back, because its last owner has let go.
    Unlock {
        /// Which control.
        axis: Axis,
    },
    /// Darken the screen. It comes on each tick on which the darkness changes.
    Fade {
        /// From 0, clear, to 1, black.
        darkness: f32,
    },
    /// The screen is black. Load the place where the player is to wake, and then tell
    /// [`WakePointReady`](crate::Fact::WakePointReady). Without that, the capture times out.
    PrepareWakePoint {
        /// The capture's.
        serial: u32,
        /// The likely place, if any is safe yet. It is judged again when you are ready.
        at: Option<Point>,
    },
    /// Put the player at a wake point, and tell [`PlayerMoved`](crate::Fact::PlayerMoved).
    MovePlayer {
        /// The capture's.
        serial: u32,
        /// Where they wake.
        to: Pose,
    },
    /// Turn on a switch that is within her reach. Then tell [`SwitchedOn`](crate::Fact::SwitchedOn).
    SwitchOn {
        /// Who works it.
        machine: MachineId,
        /// Which switch.
        prop: PropId,
    },
    /// Light a room so, because of a switch, a beat or a script. The runtime takes it as done.
    SetLight {
        /// Which room.
        room: RoomId,
        /// From 0, dark, to 1.
        level: f32,
    },
    /// Switch the player's torch, for a beat or a script. The runtime takes it as done.
    SetTorch {
        /// On, or else off.
        on: bool,
    },
    /// Set a door without a sound, for a beat. The runtime takes it as done.
    SetDoor {
        /// Which door.
        door: OpeningId,
        /// How it is to stand.
        state: DoorState,
    },
    /// Stream a zone in or out, for a beat. Then tell [`Zone`](crate::Fact::Zone).
    Stream {
        /// Which zone.
        zone: ZoneId,
        /// In, or else out.
        loaded: bool,
    },
    /// Take a machine's body out of the level, for a beat. The runtime takes it as done.
    Remove {
        /// Which one.
        machine: MachineId,
    },
    /// A beat has fired. The commands for its actions follow; this is for the game's own music and effects.
    Beat {
        /// Its `id` in the level.
        id: String,
    },
    /// A capture has cost the player an item. Put it back in its place. The runtime takes it as done.
    ReturnItem {
        /// Which one.
        item: ItemId,
    },
    /// The screen is black, and the player's last life is gone. Nothing perceives them from now on.
    Lose,
    /// Speak a line. It is true of what the speaker perceived.
    Say {
        /// Who speaks.
        voice: Voice,
        /// The line's id, by which to find a recording.
        line: String,
        /// Its words.
        text: String,
        /// How long it is reckoned to last.
        seconds: f32,
    },
    /// Cut short the line that is being spoken.
    Hush {
        /// Who stops.
        voice: Voice,
    },
}

/// Who speaks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Voice {
    /// A machine.
    Machine(MachineId),
    /// A tannoy, a vending machine or a lever.
    Prop(PropId),
}

impl Voice {
    /// The machine, unless it is a prop that speaks.
    pub fn machine(self) -> Option<MachineId> {
        match self {
            Voice::Machine(machine) => Some(machine),
            Voice::Prop(_) => None,
        }
    }
}
