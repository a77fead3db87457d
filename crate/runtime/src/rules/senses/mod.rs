//! The only way by which facts about the player reach a mind.

mod hearing;
mod neighbours;
mod sight;

pub(super) use neighbours::Neighbourhood;

use super::State;
use crate::referee::Questioner;
use custodian_mind::vision::Eyes;
use custodian_mind::{Blow, Deed, Percepts};
use custodian_model::MachineId;
use glam::Vec2;

/// Bodies this close, in metres, are in contact.
const CONTACT: f32 = 0.03;

impl State {
    /// All that she is given on this tick. Also returns, for each sound, the index of its noise.
    pub(super) fn perceive(
        &mut self,
        who: MachineId,
        game: &mut Questioner,
    ) -> (Percepts, Vec<usize>) {
        let machine = &mut self.machines[who];
        let blow = machine.inbox.blow.take();
        let orders = machine.inbox.orders.iter().map(|(to, _)| *to).collect();
        let bare = Percepts { now: self.tick, body: machine.body, orders, ..Percepts::default() };
        if !machine.is_able() {
            machine.eyes = Eyes::default();
            return (bare, Vec::new());
        }
        let tried_door = machine.inbox.tried_door.take();
        let saw_before = machine.sees_player();
        let touch = self.feel(who);
        let sight = self.look(who, touch.is_some(), game);
        let (sounds, noises) = self.listen(who);
        let machines = self.machines_near(who);
        let machine = &self.machines[who];
        let percepts = Percepts {
            sight,
            sounds,
            touch,
            deed: self.deed_witnessed(who, saw_before, blow),
            items_gone: self.items_seen_gone(who),
            hearsay: machine.inbox.hearsay.iter().map(|(report, _)| *report).collect(),
            claims: self.claims_for(who),
            doors: self.doors_in_view(who),
            tried_door,
            machines,
            duty: self.duty(who).map(|(duty, _)| duty),
            may_ask: self.may_ask(who),
            call: machine.inbox.call.map(|(call, _)| call),
            blow,
            charges: machine.charges(),
            reports: machine.inbox.reports.iter().map(|(report, _)| *report).collect(),
            ..bare
        };
        (percepts, noises)
    }

    /// Where the player is, if they are against her, or she has just pulled them out of a locker.
    fn feel(&self, who: MachineId) -> Option<Vec2> {
        let machine = &self.machines[who];
        self.player.on_the_floor().filter(|player| {
            machine.inbox.found_player.is_some()
                || self.stage.are_touching(machine.body.at, *player, CONTACT, &self.doors)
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
