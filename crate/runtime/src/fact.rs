//! What a game tells the runtime.

use crate::{
    Action, Brief, Condition, DoorState, ExitId, Gait, ItemId, LockerId, MachineId, OpeningId,
    Point, Pose, PropId, RoomId, Tuning, ZoneId,
};
use serde::{Deserialize, Serialize};

/// Something that is so, or has just happened, in the game. A state holds until it is told again.
///
/// The runtime works out what the machines can perceive of each, so tell it the whole truth. Facts
/// count in the order told: tell where the player is before what they did there.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Fact {
    /// Where the player is, and how they move.
    Player(Figure),
    /// Where a machine's body is. After a jump of more than a metre she finds her way afresh.
    Machine {
        /// Whose body.
        machine: MachineId,
        /// Where it is now.
        pose: Pose,
    },
    /// A machine has been unloaded, loaded again or destroyed. Destruction is final.
    Condition {
        /// Which one.
        machine: MachineId,
        /// How it is now.
        condition: Condition,
    },
    /// A new machine is in the level. [`Runtime::machine_id`](crate::Runtime::machine_id) finds it.
    Joined(Box<Brief>),
    /// A door has changed without a sound.
    Door {
        /// Which one.
        door: OpeningId,
        /// How it stands now.
        state: DoorState,
    },
    /// Someone has opened or shut a door, or has tried to. It makes the noise that the tuning gives.
    WorkedDoor {
        /// Which one.
        door: OpeningId,
        /// A machine, or with `None` the player.
        by: Option<MachineId>,
        /// How it stands now. This is how a machine learns that it is locked.
        state: DoorState,
    },
    /// A room's light has changed, by no switch or beat of the level.
    Light {
        /// Which one.
        room: RoomId,
        /// From 0, dark, to 1.
        level: f32,
    },
    /// The player's torch is on, or off. Its beam goes the way that they face.
    Torch(bool),
    /// A machine has turned a switch on, as [`SwitchOn`](crate::Command::SwitchOn) asked.
    SwitchedOn {
        /// Who did.
        machine: MachineId,
        /// Which switch.
        prop: PropId,
    },
    /// A zone has been streamed in or out. No machine enters one that is out, and those in it are
    /// suspended until it is back, unless you tell their [`Condition`](Fact::Condition) yourself.
    Zone {
        /// Which one.
        zone: ZoneId,
        /// Whether it is in now.
        loaded: bool,
    },
    /// The player's foot has fallen. It is as loud as the tuning makes their gait and the surface.
    Footstep,
    /// Something that the player threw has landed, as loudly as `noise.throw`.
    Landed {
        /// Where.
        at: Point,
    },
    /// Any other sound that machines should heed.
    Noise {
        /// Where it was made.
        at: Point,
        /// How far it carries in the open, in metres.
        range: f32,
    },
    /// The player has taken an item.
    Stole(ItemId),
    /// The player has got into a locker.
    Hid(LockerId),
    /// The player is out of the locker that they hid in, by choice or after [`TurnOut`](crate::Command::TurnOut).
    LeftLocker,
    /// The player has used a prop, or has tried to without the item that it needs.
    Used(PropId),
    /// The player has left the level, and can no longer be perceived.
    Escaped(ExitId),
    /// The player has pressed the key that struggles against a hold.
    Struggled,
    /// The blow of a [`Strike`](crate::Command::Strike) has fallen. The runtime judges whether it lands.
    Struck(MachineId),
    /// A machine has opened a locker, as [`OpenLocker`](crate::Command::OpenLocker) asked.
    OpenedLocker {
        /// Who opened it.
        machine: MachineId,
        /// Which one.
        locker: LockerId,
    },
    /// Completes [`PrepareWakePoint`](crate::Command::PrepareWakePoint). An old serial changes nothing.
    WakePointReady {
        /// The command's.
        serial: u32,
    },
    /// Completes [`MovePlayer`](crate::Command::MovePlayer). An old serial changes nothing.
    PlayerMoved {
        /// The command's.
        serial: u32,
    },
    /// A script has acted, as a scenario's does, and so with angles in degrees.
    ///
    /// The runtime carries out what concerns machines, locks, lights and tuning, and takes a `place`,
    /// `door` or `remove` as done. A `walk`, `look`, `use` or `zone` is only recorded: tell what comes of it.
    Script(Action),
    /// The tuning has changed. It takes effect on this tick.
    Tuning(Tuning),
}

/// The player's body, as a machine could see it.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Figure {
    /// Where they stand, and the middle of their view.
    pub pose: Pose,
    /// In metres a second.
    pub velocity: Point,
    /// It sets how loud they are. One who crouches is harder to see, and hidden by low things.
    pub gait: Gait,
}

impl Figure {
    /// `velocity` is in metres a second.
    pub fn new(pose: Pose, velocity: Point, gait: Gait) -> Self {
        Self { pose, velocity, gait }
    }
}
