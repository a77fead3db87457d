//! What comes of using doors, lockers, items and props: the event, the noise, and who may see it.

use super::{EventId, EventKind, NoiseKind, State, Whereabouts, point};
use crate::Command;
use custodian_mind::Deed;
use custodian_model::{
    ExitId, Gait, ItemId, LockerId, MachineId, OpeningId, Param::*, PropId, RoomId,
};
use custodian_space::DoorState;
use glam::Vec2;

impl State {
    pub(super) fn footstep(&mut self) {
        let range = match self.player.gait {
            Gait::Crouch => NoiseCrouch,
            Gait::Walk => NoiseWalk,
            Gait::Run => NoiseRun,
        };
        let range = self.values[range] * self.loudness_at(self.player.at);
        self.make_noise(NoiseKind::Footstep, self.player.at, range, None);
    }

    /// How many times as far a step carries at a place as on tile.
    pub(crate) fn loudness_at(&self, at: Vec2) -> f32 {
        self.values.loudness_of(self.stage.floor.surface_at(at))
    }

    pub(super) fn note_the_players_room(&mut self) {
        let room = self.stage.space().room_at(self.player.at).map(RoomId::new);
        if let Some(room) = room.filter(|room| self.player.room != Some(*room)) {
            self.player.room = Some(room);
            self.record(None, None, EventKind::Entered { room });
        }
    }

    /// Changes a door by no machine's hand, which makes it evidence to one who sees it move.
    pub(super) fn set_door(&mut self, door: OpeningId, state: DoorState) {
        let was = std::mem::replace(&mut self.doors[door], state);
        if (was == DoorState::Open) != (state == DoorState::Open) {
            self.doors_swung.push(door);
        }
    }

    /// Machines know their own kind, so only a door that the player works is a noise to them.
    pub(super) fn door_worked(&mut self, door: OpeningId, by: Option<MachineId>, state: DoorState) {
        let moved = self.doors[door] != state;
        let was_unlocked = moved && by.is_none() && self.doors[door] == DoorState::Locked;
        let key_used =
            self.stage.key_of(door).filter(|_| was_unlocked).map(|item| {
                self.record(None, self.theft_of(item), EventKind::KeyUsed { door, item })
            });
        match by {
            Some(_) => self.doors[door] = state,
            None => self.set_door(door, state),
        }
        let mut meant_to_shut = false;
        if let Some(who) = by {
            self.machines[who].inbox.tried_door = Some((door, state));
            meant_to_shut = self.machines[who].intent.door == Some((door, false));
        }
        let locked = state == DoorState::Locked;
        let rattled = locked && !meant_to_shut;
        if !moved && !rattled {
            return;
        }
        let open = state == DoorState::Open;
        let event = self.record(by, key_used, EventKind::Door { door, open, locked });
        if by.is_none() {
            let range =
                if self.player.gait == Gait::Crouch { NoiseDoorCrouched } else { NoiseDoor };
            let face = self.stage.floor.door_face(self.player.at, door);
            if moved {
                self.make_noise(NoiseKind::Door, face, self.values[range], Some(event));
            } else {
                self.make_rattle(face, self.values[range], event);
            }
        }
    }

    pub(super) fn stole(&mut self, item: ItemId) {
        self.stolen[item] = true;
        self.list_stolen_items();
        let event = self.record(None, None, EventKind::Stole { item });
        self.carried.retain(|(other, _)| *other != item);
        self.carried.push((item, event));
        self.deed = Some((Deed::Stole { item }, event));
    }

    fn theft_of(&self, item: ItemId) -> Option<EventId> {
        self.carried.iter().find(|(other, _)| *other == item).map(|(_, event)| *event)
    }

    /// It clunks whether or not it speaks, so that speech changes nothing that is heard.
    pub(super) fn used(&mut self, prop: PropId) {
        let needed = self.stage.item_for(prop);
        if let Some(item) = needed.filter(|item| !self.stolen[*item]) {
            self.record(None, None, EventKind::PropRefused { prop, item });
            return;
        }
        let theft = needed.and_then(|item| self.theft_of(item));
        if let Some(item) = needed.filter(|_| !self.is_supplied(prop)) {
            self.props_supplied.push(prop);
            if !self.is_needed_elsewhere(item) {
                self.carried.retain(|(other, _)| *other != item);
            }
        }
        let event = self.record(None, theft, EventKind::UsedProp { prop });
        let at = point(self.stage.level.props[prop].at);
        let range = if self.stage.floor.switch(prop).is_some() { NoiseSwitch } else { NoiseProp };
        self.make_noise(NoiseKind::Prop, at, self.values[range], Some(event));
        self.work_switch(prop, None, event);
    }

    /// Whether a prop has been given the item that it needs.
    pub fn is_supplied(&self, prop: PropId) -> bool {
        self.props_supplied.contains(&prop)
    }

    /// Whether it is a door's key, or another prop is waiting for it.
    fn is_needed_elsewhere(&self, item: ItemId) -> bool {
        let stage = &self.stage;
        let awaits_it = |prop| stage.item_for(prop) == Some(item) && !self.is_supplied(prop);
        PropId::all(stage.level.props.len()).any(awaits_it)
            || OpeningId::all(self.doors.len()).any(|door| stage.key_of(door) == Some(item))
    }

    pub(super) fn escaped(&mut self, exit: ExitId) {
        self.player.whereabouts = Whereabouts::Escaped;
        self.record(None, None, EventKind::Escaped { exit });
    }

    pub(super) fn hid(&mut self, locker: LockerId) {
        let event = self.record(None, None, EventKind::Hid { locker });
        self.deed = Some((Deed::Hid { locker }, event));
        self.player.whereabouts = Whereabouts::Locker(locker);
        self.player.hid = Some(event);
        for machine in &mut self.machines {
            machine.saw_hide = None;
        }
        let front = self.stage.floor.fittings.lockers[locker].at;
        self.make_locker_noise(front, event);
    }

    /// A machine that has turned them out, and is still there, has hold of them. Otherwise it can be heard.
    pub(super) fn left_locker(&mut self) {
        let Whereabouts::Locker(locker) = self.player.whereabouts else { return };
        let front = self.stage.floor.fittings.lockers[locker].at;
        let found_by = self.player.found_by.filter(|(who, _)| self.can_reach(*who, front));
        self.player.place(front, self.player.facing);
        let cause = found_by.map(|(_, opened)| opened);
        let event = self.record(None, cause, EventKind::LeftLocker { locker });
        match found_by {
            Some((who, opened)) => self.machines[who].inbox.found_player = Some(opened),
            None => self.make_locker_noise(front, event),
        }
        if let Some(who) = self.player.blow_awaited.take() {
            self.judge_blow(who);
        }
    }

    /// Whether she could lay a hand on the front of a locker, or on whoever stands there.
    pub(super) fn can_reach(&self, who: MachineId, thing: Vec2) -> bool {
        let machine = &self.machines[who];
        machine.is_awake()
            && self.stage.is_at_hand(
                machine.body.at,
                thing,
                self.values.locker_reach(),
                &self.doors,
            )
    }

    /// One that is out of her reach shows her nothing.
    pub(super) fn locker_opened(&mut self, who: MachineId, locker: LockerId) {
        let machine = &self.machines[who];
        let front = self.stage.floor.fittings.lockers[locker].at;
        if !self.can_reach(who, front) {
            return;
        }
        let found = self.player.whereabouts == Whereabouts::Locker(locker);
        let mut cause = Vec::from_iter(machine.activity_event());
        // As she strikes, she only makes sure that they have not ducked in.
        if !found && machine.striking {
            return;
        }
        cause.extend(machine.locker_event());
        if found {
            cause.extend(self.player.hid);
            cause.extend(machine.saw_hide);
        }
        let event = self.record(Some(who), cause, EventKind::OpenedLocker { locker, found });
        if found {
            self.player.found_by = Some((who, event));
            self.commands.push(Command::TurnOut { to: front.into() });
        }
    }
}
