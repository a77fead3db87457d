//! What the player can use: doors, items, lockers, props and exits.

use crate::{SoundKind, World};
use custodian_mind::angle;
use custodian_model::{
    Axis, ConnectorId, ExitId, ItemId, LockerId, MachineId, OpeningId, Param::*, PropId, PropKind,
};
use custodian_runtime::Fact;
use custodian_runtime::inspect::{Whereabouts, point};
use custodian_space::DoorState;
use glam::Vec2;

/// Something that the use key works.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Usable {
    Door(OpeningId),
    Item(ItemId),
    Locker(LockerId),
    Prop(PropId),
    /// A ladder, or a vent that is open to the player.
    Connector(ConnectorId),
}

impl World {
    /// What the player would use: within reach, and nearest to just ahead of them.
    pub fn usable(&self) -> Option<Usable> {
        match self.player.whereabouts {
            _ if !self.allows(Axis::Move) => return None,
            Whereabouts::Locker(locker) => return Some(Usable::Locker(locker)),
            Whereabouts::Escaped | Whereabouts::Lost => return None,
            Whereabouts::Floor => {}
        }
        let floor = &self.stage.floor;
        let at = self.player.at;
        let hand = at + angle::direction(self.player.facing) * floor.space.radius();
        let doors = (floor.door_spans())
            .filter(|(door, ..)| self.can_reach(at, *door))
            .map(|(door, ..)| (Usable::Door(door), floor.distance_to_opening(hand, door)));
        let things = (self.things())
            .filter(|(_, place)| self.is_at_hand(at, *place))
            .map(|(thing, place)| (thing, hand.distance(place)));
        doors.chain(things).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(thing, _)| thing)
    }

    /// The item that a locked door or a prop wants, if the player lacks it.
    pub fn needs(&self, thing: Usable) -> Option<ItemId> {
        let wanted = match thing {
            Usable::Door(door) if self.doors[door] == DoorState::Locked => self.stage.key_of(door),
            Usable::Prop(prop) => self.stage.item_for(prop),
            _ => None,
        };
        wanted.filter(|item| !self.stolen[*item])
    }

    /// All that can be used but doors, each with its place.
    fn things(&self) -> impl Iterator<Item = (Usable, Vec2)> {
        let fittings = &self.stage.floor.fittings;
        let items = ItemId::enumerate(&fittings.items)
            .filter(|(item, _)| !self.stolen[*item])
            .map(|(item, at)| (Usable::Item(item), *at));
        let lockers = LockerId::enumerate(&fittings.lockers)
            .map(|(locker, front)| (Usable::Locker(locker), front.at));
        let props = PropId::enumerate(&self.stage.level.props)
            .filter(|(_, prop)| prop.kind != PropKind::Tannoy)
            .map(|(id, prop)| (Usable::Prop(id), point(prop.at)));
        let connectors = (self.ways_to_climb()).map(|seam| {
            (Usable::Connector(ConnectorId::new(seam.connector)), self.first_rung(seam))
        });
        items.chain(lockers).chain(props).chain(connectors)
    }

    pub(crate) fn use_what_is_at_hand(&mut self) {
        self.tell_of_the_player();
        if !self.allows(Axis::Move) {
            self.tell(Fact::Struggled);
        }
        match self.usable() {
            Some(Usable::Door(door)) => {
                self.work_door(None, door, self.doors[door] != DoorState::Open)
            }
            Some(Usable::Item(item)) => {
                self.stolen[item] = true;
                self.tell(Fact::Stole(item));
            }
            Some(Usable::Locker(locker)) if self.player.whereabouts == Whereabouts::Floor => {
                self.hide(locker);
            }
            Some(Usable::Locker(locker)) => {
                let front = self.stage.floor.fittings.lockers[locker].at;
                // The door will not open against a machine that stands before it.
                if self.is_vacant(front, None) {
                    self.leave_locker(front);
                }
            }
            Some(Usable::Prop(prop)) => self.tell(Fact::Used(prop)),
            Some(Usable::Connector(connector)) => self.climb(connector),
            None => {}
        }
    }

    /// A player who holds every item leaves on reaching an exit.
    pub(crate) fn try_exits(&mut self) {
        let Some(at) = self.player.on_the_floor() else { return };
        if self.stolen.contains(&false) || !self.allows(Axis::Move) {
            return;
        }
        let exits = &self.stage.floor.fittings.exits;
        if let Some(exit) = exits.iter().position(|exit| self.is_at_hand(at, *exit)) {
            self.player.whereabouts = Whereabouts::Escaped;
            self.tell(Fact::Escaped(ExitId::new(exit)));
        }
    }

    pub(crate) fn open_locker(&mut self, machine: MachineId, locker: LockerId) {
        let front = self.stage.floor.fittings.lockers[locker].at;
        let reach = self.tuning.locker_reach();
        if self.stage.is_at_hand(self.bodies[machine].at, front, reach, &self.doors) {
            self.door_sound(machine, SoundKind::Machine, front);
            self.tell(Fact::OpenedLocker { machine, locker });
        }
    }

    pub(crate) fn leave_locker(&mut self, front: Vec2) {
        self.player.at = front;
        self.player.whereabouts = Whereabouts::Floor;
        self.tell(Fact::LeftLocker);
    }

    fn hide(&mut self, locker: LockerId) {
        self.player.whereabouts = Whereabouts::Locker(locker);
        self.player.at = point(self.stage.level.lockers[locker].at);
        self.player.facing = self.stage.floor.fittings.lockers[locker].facing;
        self.tell(Fact::Hid(locker));
    }

    fn is_at_hand(&self, from: Vec2, thing: Vec2) -> bool {
        self.stage.is_at_hand(from, thing, self.tuning[DoorReach], &self.doors)
    }
}
