//! What scripts do to the world.

use crate::stage::{door_state, facing, point};
use crate::{EventKind, Journal, NoiseKind, Whereabouts, World};
use custodian_mind::{Body, Condition, Report};
use custodian_model::Action;
use glam::Vec2;

impl World {
    /// An id that the level lacks does nothing; validation has already refused it.
    pub(crate) fn act(&mut self, action: &Action, journal: &mut Journal) {
        let event = journal.add(self.tick, None, Vec::new(), EventKind::Script(action.clone()));
        let level = self.stage.level.clone();
        let machine = |id: &str| level.machines.iter().position(|machine| machine.id == id);
        match action {
            Action::Place { to, who: None, facing: turn } => {
                (self.player.at, self.player.whereabouts) = (point(*to), Whereabouts::Floor);
                self.player.facing = turn.map_or(self.player.facing, facing);
            }
            Action::Place { to, who: Some(who), facing: turn } => {
                machine(who)
                    .into_iter()
                    .for_each(|who| self.place(who, point(*to), turn.map(facing)));
            }
            // A walk is played through the controls, like any other.
            Action::Walk { .. } => {}
            Action::Use {} => self.use_what_is_at_hand(journal),
            Action::Look { facing: turn } => self.player.facing = facing(*turn),
            Action::Noise { at, range } => {
                self.make_noise(NoiseKind::Scripted, point(*at), *range as f32, Some(event))
                    .event(journal);
            }
            Action::Report { who, at, confidence } => {
                let report = Report { at: point(*at), confidence: *confidence as f32 };
                machine(who)
                    .into_iter()
                    .for_each(|who| self.machines[who].reports.push((report, event)));
            }
            Action::Order { who, to } => {
                machine(who)
                    .into_iter()
                    .for_each(|who| self.machines[who].orders.push((point(*to), event)));
            }
            Action::Door { id, state } => {
                let door = level.openings.iter().position(|opening| opening.id == *id);
                door.into_iter().for_each(|door| self.doors[door] = door_state(*state));
            }
            Action::Zone { id, loaded } => self.load_zone(id, *loaded),
            Action::Remove { id } => {
                if let Some(who) = machine(id) {
                    self.machines[who].body.condition = Condition::Destroyed;
                }
                if let Some(marker) = level.markers.iter().position(|marker| marker.id == *id) {
                    self.removed_markers[marker] = true;
                    self.machines.iter_mut().for_each(|machine| machine.mind.remove_marker(marker));
                }
            }
        }
    }

    fn place(&mut self, who: usize, at: Vec2, facing: Option<f32>) {
        let machine = &mut self.machines[who];
        machine.put(Body { at, facing: facing.unwrap_or(machine.body.facing), ..machine.body });
        machine.mind.displace(machine.body);
        self.wake_or_suspend_machines();
    }

    fn load_zone(&mut self, id: &str, loaded: bool) {
        let Some(zone) = self.stage.zone(id) else { return };
        self.zones[zone] = loaded;
        let rooms = self.stage.floor.rooms.iter();
        self.loaded = rooms.map(|room| room.zone.is_none_or(|zone| self.zones[zone])).collect();
        self.wake_or_suspend_machines();
    }

    fn wake_or_suspend_machines(&mut self) {
        for machine in self.machines.iter_mut().filter(|m| m.body.condition != Condition::Destroyed)
        {
            let loaded =
                self.stage.floor.zone_at(machine.body.at).is_none_or(|zone| self.zones[zone]);
            machine.body.condition = if loaded { Condition::Able } else { Condition::Unloaded };
        }
    }
}
