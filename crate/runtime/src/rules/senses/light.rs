//! Seeing that a room's light has changed, and seeing where a torch shines.

use crate::rules::{Machine, State};
use custodian_mind::LightSeen;
use custodian_model::{MachineId, Param::*, RoomId, Tick};
use glam::Vec2;

/// A light that changed some time ago is looked for once in so many ticks, since it takes many lines.
const GLANCE: Tick = 6;
/// In metres: the gap between the points of a beam that are tried.
const BEAM_STEP: f32 = 1.0;
/// In metres: how much of a beam, next to the player, is too narrow to see. Only its end counts there.
const BEAM_ROOT: f32 = 2.0;

impl State {
    /// Seeing a light as she remembers it tells her nothing, so only the others are traced.
    pub(super) fn lights_in_view(&self, who: MachineId) -> Vec<LightSeen> {
        let machine = &self.machines[who];
        let is_glancing = (self.tick + who.index() as Tick).is_multiple_of(GLANCE);
        let mut seen = Vec::new();
        for change in self.lights.changes().iter().filter(|it| is_glancing || it.is_fresh) {
            let room = change.room;
            let level = self.lights.levels()[room];
            if level != machine.mind.light(room)
                && let Some(at) = self.part_in_view(room, machine)
            {
                seen.push(LightSeen { room, level, at, just_changed: change.is_fresh });
            }
        }
        // The list of changes is in the order in which they came, which she did not see.
        seen.sort_by_cached_key(|light| light.room);
        seen
    }

    fn part_in_view(&self, room: RoomId, machine: &Machine) -> Option<Vec2> {
        let floor = &self.stage.floor;
        let at = machine.body.at;
        if floor.space.sheet().is_in_a_vent(at) {
            return None;
        }
        // On stairs she is in the light of the room that they open on.
        let at = floor.space.sheet().on_a_storey(at);
        if !floor.room_is_within(room.index(), at, machine.mind.tuning()[SightRange]) {
            return None;
        }
        if floor.space.room_at(at) == Some(room.index()) {
            return Some(machine.body.at);
        }
        let mut places = floor.cells[floor.cells_in(room.index())].iter().map(|cell| cell.at);
        places.find(|place| self.makes_out(machine, *place))
    }

    /// The furthest part of the beam from the player that she sees.
    pub(super) fn beam_in_view(&self, who: MachineId) -> Option<Vec2> {
        let machine = &self.machines[who];
        let player = self.player.at;
        let reach = machine.mind.tuning()[SightRange] + self.values[PlayerTorchRange];
        if !self.player.torch || machine.sees_player() || machine.body.at.distance(player) > reach {
            return None;
        }
        let end = self.beam()?;
        let steps = ((end.distance(player) - BEAM_ROOT).max(0.0) / BEAM_STEP) as u8;
        let mut places =
            (0..=steps).map(|step| end.move_towards(player, f32::from(step) * BEAM_STEP));
        let is_underfoot =
            |place: Vec2| place.distance(machine.body.at) < self.stage.space().radius();
        places.find(|place| !is_underfoot(*place) && self.makes_out(machine, *place))
    }
}
