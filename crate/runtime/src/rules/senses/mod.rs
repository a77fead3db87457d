//! The only way by which facts about the player reach a mind.

mod hearing;
mod light;
mod neighbours;
mod sight;

pub(super) use neighbours::Neighbourhood;

use super::{EventId, Machine, State};
use crate::referee::Questioner;
use custodian_mind::vision::Eyes;
use custodian_mind::{Blow, Deed, Percepts};
use custodian_model::MachineId;
use glam::Vec2;

/// Bodies this close, in metres, are in contact.
const CONTACT: f32 = 0.03;

impl State {
    /// Fills in her percepts for this tick. Returns, for each sound, the index of its noise.
    ///
    /// They are written in place, because in wasm each move of so large a value is a slow call.
    pub(super) fn perceive(&mut self, who: MachineId, game: &mut Questioner) -> Vec<usize> {
        let is_able = self.machines[who].is_awake();
        let Machine { body, dormant, eyes, inbox, percepts, .. } = &mut self.machines[who];
        let blow = inbox.blow.take();
        if !is_able {
            *eyes = Eyes::default();
            *percepts = Percepts::default();
        }
        percepts.now = self.tick;
        percepts.body = *body;
        percepts.dormant = *dormant;
        refill(&mut percepts.orders, &inbox.orders);
        if !is_able {
            return Vec::new();
        }
        percepts.blow = blow;
        percepts.tried_door = inbox.tried_door.take();
        percepts.call = inbox.call.map(|(call, _)| call);
        refill(&mut percepts.hearsay, &inbox.hearsay);
        refill(&mut percepts.reports, &inbox.reports);

        let saw_before = eyes.sees;
        let touch = self.feel(who);
        self.machines[who].percepts.touch = touch;
        self.machines[who].percepts.sight = self.look(who, touch.is_some(), game);
        let (sounds, noises) = self.listen(who);
        self.machines[who].percepts.sounds = sounds;
        self.machines[who].percepts.deed = self.deed_witnessed(who, saw_before, blow);
        let doors = self.doors_in_view(who);
        let swung =
            doors.iter().map(|(door, _)| *door).find(|door| self.doors_swung.contains(door));
        self.machines[who].percepts.door_swung = swung;
        self.machines[who].percepts.doors = doors;
        self.machines[who].percepts.items_gone = self.items_seen_gone(who);
        self.machines[who].percepts.items_back = self.items_seen_back(who);
        self.machines[who].percepts.lights = self.lights_in_view(who);
        self.machines[who].percepts.beam = self.beam_in_view(who);
        self.machines[who].percepts.cue = self.staging_of(who).map(|staging| staging.marker);
        self.machines[who].percepts.machines = self.machines_near(who);
        self.hand_over_lanes(who);
        self.machines[who].percepts.claims = self.claims_for(who);
        self.machines[who].percepts.duty = self.duty(who).map(|(duty, _)| duty);
        self.machines[who].percepts.may_ask = self.may_ask(who);
        self.machines[who].percepts.charges = self.machines[who].charges();
        noises
    }

    /// Where the player is, if they are against her, or she has just pulled them out of a locker.
    fn feel(&self, who: MachineId) -> Option<Vec2> {
        let machine = &self.machines[who];
        self.player.on_the_floor().filter(|player| {
            self.stage.are_touching(machine.body.at, *player, CONTACT, &self.doors)
                || (machine.inbox.found_player.is_some() && self.can_reach(who, *player))
        })
    }

    fn deed_witnessed(&self, who: MachineId, saw_before: bool, blow: Option<Blow>) -> Option<Deed> {
        let (deed, _) = self.deed?;
        let witnessed = match deed {
            // Getting into a locker ends her sight of them, so it is the tick before that counts.
            Deed::Hid { .. } => saw_before,
            Deed::Taken if blow == Some(Blow::Captured) => false,
            _ => self.machines[who].sees_player(),
        };
        witnessed.then_some(deed)
    }
}

/// Copies what is in an inbox, without the events that brought it.
fn refill<T: Copy>(percepts: &mut Vec<T>, inbox: &[(T, EventId)]) {
    percepts.clear();
    for (item, _) in inbox {
        percepts.push(*item);
    }
}
