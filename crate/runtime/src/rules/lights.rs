//! The rooms' lights, their switches, and the player's torch.

use super::{EventId, EventKind, State};
use crate::Command;
use custodian_mind::{Floor, angle};
use custodian_model::{MachineId, Param::*, PropId, RoomId};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// How every room is lit.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Lights {
    /// By room.
    levels: Vec<f32>,
    /// Each room whose light has ever changed. A machine can be wrong about no other.
    changed: Vec<Change>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Change {
    pub room: RoomId,
    /// The most that it has ever had, which is what its switch turns it on to.
    brightest: f32,
    /// That of its latest change.
    pub event: EventId,
    /// That was on this tick, and by no machine's hand.
    pub is_fresh: bool,
}

impl Lights {
    pub(super) fn new(floor: &Floor) -> Self {
        Self { levels: floor.rooms.iter().map(|room| room.light).collect(), changed: Vec::new() }
    }

    /// By room, from 0, dark, to 1.
    pub fn levels(&self) -> &[f32] {
        &self.levels
    }

    pub(super) fn changes(&self) -> &[Change] {
        &self.changed
    }

    pub(super) fn change_of(&self, room: RoomId) -> Option<&Change> {
        self.changed.iter().find(|change| change.room == room)
    }

    pub(super) fn forget_switching(&mut self) {
        for change in &mut self.changed {
            change.is_fresh = false;
        }
    }

    fn brightest(&self, room: RoomId) -> f32 {
        self.change_of(room).map_or(self.levels[room], |change| change.brightest)
    }

    /// A room that has never been lit comes on in full.
    fn when_on(&self, room: RoomId) -> f32 {
        Some(self.brightest(room)).filter(|level| *level > 0.0).unwrap_or(1.0)
    }
}

impl State {
    /// From 0, dark, to 1.
    pub fn light_at(&self, at: Vec2) -> f32 {
        self.stage.space().room_at(at).map_or(1.0, |room| self.lights.levels[room])
    }

    /// Where the torch's beam ends, while it is on and the player is out in the open.
    pub fn beam(&self) -> Option<Vec2> {
        let at = self.player.on_the_floor().filter(|_| self.player.torch)?;
        let aim = at + angle::direction(self.player.facing) * self.values[PlayerTorchRange];
        Some(self.stage.space().beam_reach(at, aim, &self.doors))
    }

    /// False if it had that light already.
    pub(super) fn note_light(
        &mut self,
        room: RoomId,
        level: f32,
        by: Option<MachineId>,
        cause: Option<EventId>,
    ) -> bool {
        if self.lights.levels[room] == level {
            return false;
        }
        let brightest = self.lights.brightest(room).max(level);
        let event = self.record(by, cause, EventKind::Light { room, level });
        self.lights.levels[room] = level;
        self.lights.changed.retain(|change| change.room != room);
        self.lights.changed.push(Change { room, brightest, event, is_fresh: by.is_none() });
        true
    }

    pub(super) fn set_light(
        &mut self,
        room: RoomId,
        level: f32,
        by: Option<MachineId>,
        cause: EventId,
    ) {
        if self.note_light(room, level, by, Some(cause)) {
            self.commands.push(Command::SetLight { room, level });
        }
    }

    /// The player's hand turns its rooms off if all are fully on, and otherwise on. A machine's only on.
    pub(super) fn work_switch(&mut self, prop: PropId, by: Option<MachineId>, cause: EventId) {
        let floor = self.stage.floor.clone();
        let Some(switch) = floor.switch(prop) else { return };
        let is_on = |room: &RoomId| self.lights.levels[*room] >= self.lights.when_on(*room);
        let turns_off = by.is_none() && switch.rooms.iter().all(is_on);
        for &room in &switch.rooms {
            let level = if turns_off { 0.0 } else { self.lights.when_on(room) };
            self.set_light(room, level, by, cause);
        }
    }

    /// One that is out of her reach does nothing.
    pub(super) fn switched_on(&mut self, who: MachineId, prop: PropId) {
        let her = &self.machines[who];
        let reach = self.values[DoorReach];
        let Some(switch) = self.stage.floor.switch(prop) else { return };
        if her.is_awake() && self.stage.is_at_hand(her.body.at, switch.at, reach, &self.doors) {
            let event =
                self.record(Some(who), her.activity_event(), EventKind::SwitchedOn { prop });
            self.work_switch(prop, Some(who), event);
        }
    }

    /// False if it was so already.
    pub(super) fn note_torch(&mut self, on: bool, cause: Option<EventId>) -> bool {
        if std::mem::replace(&mut self.player.torch, on) == on {
            return false;
        }
        self.player.torch_event = Some(self.record(None, cause, EventKind::Torch { on }));
        true
    }
}
