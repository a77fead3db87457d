//! Seeing the player, doors and the places of items.

use crate::referee::{Query, Questioner};
use crate::rules::{Machine, Player, State};
use custodian_mind::vision::{self, Showing};
use custodian_mind::{Sight, Sighting, angle};
use custodian_model::{Gait, ItemId, MachineId, OpeningId, Param::*};
use custodian_space::DoorState;
use glam::Vec2;

/// How far out from the centre, in radii, the sides of a body are traced to.
const SHOULDER: f32 = 0.8;

impl State {
    /// She needs no time to be sure of a player whom she is `touching`.
    pub(super) fn look(&mut self, who: MachineId, touching: bool, game: &mut Questioner) -> Sight {
        let Player { at, facing, velocity, .. } = self.player;
        let time = self.time_to_be_sure(&self.machines[who], game);
        let in_view = time.map(|time| (Sighting { at, facing, velocity }, time));
        let machine = &mut self.machines[who];
        machine.eyes.look(machine.mind.tuning(), in_view, touching)
    }

    /// The seconds that she needs to be sure, if the player is in view at all.
    ///
    /// Sight is harder to start than to keep, so that it cannot flicker at an edge. To start, their
    /// centre must be in range, cone and line. To keep them, their centre or either shoulder will
    /// do, anywhere in her widest cone and a margin further off.
    fn time_to_be_sure(&self, machine: &Machine, game: &mut Questioner) -> Option<f32> {
        let player = self.player.on_the_floor()?;
        let space = self.stage.space();
        let tuning = machine.mind.tuning();
        let eye = machine.body.at;
        let distance = space.distance(eye, player);
        if distance > vision::longest_range(tuning, self.player.torch) + tuning[SightLoseMargin] {
            return None;
        }
        let crouched = self.player.gait == Gait::Crouch;
        let showing = Showing {
            light: self.light_at(player),
            crouched,
            torch: self.player.torch,
            speed: self.player.velocity.length(),
        };
        let mut shows = |part: Vec2| {
            let off = angle::off(eye, machine.body.facing, space.image(eye, part));
            machine.eyes.cover(tuning, distance, off, showing)
                && space.sight_line(eye, part, &self.doors, crouched)
                // A shoulder that pokes through a wall shows nothing of them.
                && (!machine.eyes.sees || space.sight_line(player, part, &self.doors, false))
                && game.ask(Query::LineClear { machine: machine.id, from: eye.into(), to: part.into() })
        };
        let in_view = if machine.eyes.sees {
            let side = space.sheet().step_between(eye, player).normalize_or_zero().perp()
                * space.radius()
                * SHOULDER;
            [player, player + side, player - side].into_iter().any(shows)
        } else {
            shows(player)
        };
        in_view.then(|| vision::confirm_time(tuning, distance, showing))
    }

    /// Whether she can see something as large and plain as a door.
    pub(super) fn makes_out(&self, machine: &Machine, thing: Vec2) -> bool {
        vision::makes_out(machine.mind.tuning(), machine.body, thing)
            && self.stage.space().sight_line(machine.body.at, thing, &self.doors, false)
    }

    /// Seeing a door as she remembers it tells her nothing, so only the others are traced.
    pub(super) fn doors_in_view(&self, who: MachineId) -> Vec<(OpeningId, bool)> {
        let machine = &self.machines[who];
        let floor = &self.stage.floor;
        let at = machine.body.at;
        let reach = self.values[DoorReach];
        // A door's face is a little nearer than the door.
        let range = machine.mind.tuning()[SightRange].max(reach) + floor.space.radius();
        let mut seen = Vec::new();
        for door in floor.space.doors_around(at, range).map(OpeningId::new) {
            let open = self.doors[door] == DoorState::Open;
            let remembered_open = machine.mind.doors()[door] == DoorState::Open;
            if open != remembered_open
                && (floor.door_is_at_hand(at, door, reach, &self.doors)
                    || self.makes_out(machine, floor.door_face(at, door)))
                && !seen.contains(&(door, open))
            {
                seen.push((door, open));
            }
        }
        seen
    }

    pub(super) fn items_seen_gone(&self, who: MachineId) -> Vec<ItemId> {
        let machine = &self.machines[who];
        let places = &self.stage.floor.fittings.items;
        let mut gone = Vec::new();
        for &item in &self.stolen_items {
            if !machine.mind.items_gone()[item] && self.makes_out(machine, places[item]) {
                gone.push(item);
            }
        }
        gone
    }

    pub(super) fn items_seen_back(&self, who: MachineId) -> Vec<ItemId> {
        let machine = &self.machines[who];
        let places = &self.stage.floor.fittings.items;
        let mut back = Vec::new();
        for &item in &self.dropped {
            let is_news = machine.mind.items_gone()[item] && !self.stolen[item];
            if is_news && self.makes_out(machine, places[item]) {
                back.push(item);
            }
        }
        back
    }
}
