//! What the player can use: doors, items, lockers, props and exits.

use crate::stage::point;
use crate::{Event, EventId, EventKind, Journal, NoiseKind, Whereabouts, World};
use custodian_mind::{Deed, NoteKind, angle};
use custodian_model::{Axis, Param::*, PropKind};
use custodian_space::DoorState;
use glam::Vec2;

/// Each holds an index into the level's list of that kind; a door's is among the openings.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Usable {
    Door(usize),
    Item(usize),
    Locker(usize),
    Prop(usize),
}

impl World {
    /// What the player would use: within reach, and nearest to just ahead of them.
    pub fn usable(&self) -> Option<Usable> {
        let (floor, at) = (&self.stage.floor, self.player.at);
        match self.player.whereabouts {
            _ if !self.locks.allows(Axis::Move) => return None,
            Whereabouts::Locker(locker) => return Some(Usable::Locker(locker)),
            Whereabouts::Escaped => return None,
            Whereabouts::Floor => {}
        }
        let hand = at + angle::direction(self.player.facing) * floor.space.radius();
        let doors = floor.door_spans().filter(|(door, ..)| self.can_reach(at, *door));
        let doors =
            doors.map(|(door, ..)| (Usable::Door(door), floor.distance_to_opening(hand, door)));
        let items = floor.fittings.items.iter().enumerate().filter(|(i, _)| !self.stolen[*i]);
        let items = items.map(|(i, item)| (Usable::Item(i), *item));
        let lockers = floor
            .fittings
            .lockers
            .iter()
            .enumerate()
            .map(|(i, front)| (Usable::Locker(i), front.at));
        let props = self
            .stage
            .level
            .props
            .iter()
            .enumerate()
            .filter(|(_, prop)| prop.kind != PropKind::Tannoy);
        let props = props.map(|(i, prop)| (Usable::Prop(i), point(prop.at)));
        let things =
            items.chain(lockers).chain(props).filter(|(_, place)| self.at_hand(at, *place));
        let all = doors.chain(things.map(|(thing, place)| (thing, hand.distance(place))));
        all.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(thing, _)| thing)
    }

    pub(crate) fn use_what_is_at_hand(&mut self, journal: &mut Journal) {
        if let Some(hold) = &mut self.hold {
            hold.presses += 1;
        }
        match self.usable() {
            Some(Usable::Door(door)) => {
                self.work_door(None, door, self.doors[door] != DoorState::Open, journal)
            }
            Some(Usable::Item(item)) => {
                self.stolen[item] = true;
                let event = journal.add(self.tick, None, Vec::new(), EventKind::Stole { item });
                self.deed = Some((Deed::Stole { item }, event));
            }
            Some(Usable::Locker(locker)) if self.player.whereabouts == Whereabouts::Floor => {
                self.hide(locker, journal)
            }
            Some(Usable::Locker(locker)) => self.come_out(locker, journal),
            Some(Usable::Prop(prop)) => {
                // It clunks whether or not it speaks, so that speech changes nothing that is heard.
                let event = journal.add(self.tick, None, Vec::new(), EventKind::UsedProp { prop });
                self.make_noise(
                    NoiseKind::Prop,
                    point(self.stage.level.props[prop].at),
                    self.tuning[NoiseProp],
                    Some(event),
                );
            }
            None => {}
        }
    }

    /// A player who holds every item leaves on reaching an exit.
    pub(crate) fn try_exits(&mut self, journal: &mut Journal) {
        let Some(at) = self
            .player
            .on_the_floor()
            .filter(|_| !self.stolen.contains(&false) && self.locks.allows(Axis::Move))
        else {
            return;
        };
        if let Some(exit) =
            self.stage.floor.fittings.exits.iter().position(|exit| self.at_hand(at, *exit))
        {
            self.player.whereabouts = Whereabouts::Escaped;
            journal.add(self.tick, None, Vec::new(), EventKind::Escaped { exit });
        }
    }

    /// A player who is inside is turned out, and she has hold of them.
    pub(crate) fn open_locker(&mut self, who: usize, locker: usize, journal: &mut Journal) {
        let (at, front) =
            (self.machines[who].body.at, self.stage.floor.fittings.lockers[locker].at);
        if !self.at_hand(at, front) {
            return;
        }
        let found = self.player.whereabouts == Whereabouts::Locker(locker);
        let activity = journal.of_note(who, self.machines[who].mind.activity_note());
        let mut cause = Vec::from_iter(activity);
        if found {
            cause.extend(hiding(who, journal));
        }
        let opened = EventKind::OpenedLocker { locker, found };
        let event = journal.add(self.tick, Some(who), cause, opened);
        self.make_noise(NoiseKind::Machine, front, self.tuning[NoiseDoor], Some(event));
        if found {
            self.step_out(locker, Some(event), journal);
            self.machines[who].unmasked = Some(event);
        }
    }

    fn hide(&mut self, locker: usize, journal: &mut Journal) {
        let front = self.stage.floor.fittings.lockers[locker];
        let event = journal.add(self.tick, None, Vec::new(), EventKind::Hid { locker });
        self.deed = Some((Deed::Hid { locker }, event));
        self.player.whereabouts = Whereabouts::Locker(locker);
        (self.player.at, self.player.facing) =
            (point(self.stage.level.lockers[locker].at), front.facing);
        self.make_noise(NoiseKind::Door, front.at, self.tuning[NoiseLocker], Some(event));
    }

    /// The door will not open against a machine that stands before it.
    fn come_out(&mut self, locker: usize, journal: &mut Journal) {
        let (front, width) =
            (self.stage.floor.fittings.lockers[locker].at, 2.0 * self.stage.space().radius());
        if self.bodies_besides(None).all(|body| body.distance(front) >= width) {
            let event = self.step_out(locker, None, journal);
            self.make_noise(NoiseKind::Door, front, self.tuning[NoiseLocker], Some(event));
        }
    }

    fn step_out(
        &mut self,
        locker: usize,
        cause: Option<EventId>,
        journal: &mut Journal,
    ) -> EventId {
        (self.player.at, self.player.whereabouts) =
            (self.stage.floor.fittings.lockers[locker].at, Whereabouts::Floor);
        journal.add(self.tick, None, Vec::from_iter(cause), EventKind::LeftLocker { locker })
    }

    fn at_hand(&self, from: Vec2, thing: Vec2) -> bool {
        from.distance(thing) <= self.tuning[DoorReach]
            && self.stage.space().throw_reach(from, thing, &self.doors) == thing
    }
}

/// The event with which the player last hid, and then this machine's sight of that, if she saw it.
fn hiding(who: usize, journal: &Journal) -> Vec<EventId> {
    let events = journal.events();
    let is_hiding = |event: &Event| matches!(event.kind, EventKind::Hid { .. });
    let Some(hid) = events.iter().rposition(is_hiding) else { return Vec::new() };
    let seen = events[hid..].iter().find(|event| {
        event.who == Some(who)
            && matches!(event.kind, EventKind::Mind(NoteKind::Witnessed(Deed::Hid { .. })))
    });
    [&events[hid]].into_iter().chain(seen).map(|event| event.id).collect()
}
