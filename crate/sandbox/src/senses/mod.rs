//! The only way by which facts about the player reach a mind.

mod sight;

use crate::{Machine, NoiseKind, World};
use custodian_mind::vision::{self, Eyes};
use custodian_mind::{Blow, Condition, Deed, Dice, Percepts, Presence, Sound, hearing};
use custodian_model::Param::*;
use custodian_space::DoorState;
use glam::Vec2;

/// Bodies this close, in metres, are in contact.
const CONTACT: f32 = 0.03;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Senses {
    pub eyes: Eyes,
    dice: Dice,
}

impl Senses {
    pub fn new(dice: Dice) -> Self {
        Self { eyes: Eyes::default(), dice }
    }
}

/// What any machine might notice on this tick, listed once for them all.
#[derive(Default)]
pub(crate) struct Stimuli {
    noises: Vec<usize>,
    stolen: Vec<usize>,
}

impl World {
    /// Also returns, for each sound, the index of the noise behind it.
    pub(crate) fn perceive(&mut self, who: usize, stimuli: &Stimuli) -> (Percepts, Vec<usize>) {
        let machine = &mut self.machines[who];
        let (body, orders) = (machine.body, machine.orders.iter().map(|(to, _)| *to).collect());
        let bare = Percepts { now: self.tick, body, orders, ..Percepts::default() };
        let (call, blow) = (machine.call.map(|(call, _)| call), machine.blow.take());
        if body.condition != Condition::Able {
            machine.senses.eyes = Eyes::default();
            return (bare, Vec::new());
        }
        let tried_door = machine.tried_door.take();
        let reports = machine.reports.iter().map(|(report, _)| *report).collect();
        let hearsay = machine.told.iter().map(|(report, _)| *report).collect();
        let unmasked = machine.unmasked.is_some();
        let saw = machine.sees_player();
        let felt = |player: &Vec2| unmasked || self.touching(body.at, *player, CONTACT);
        let touch = self.player.on_the_floor().filter(felt);
        let sight = self.look(who, touch.is_some());
        // Getting into a locker ends her sight of them, so for that it is the tick before that counts.
        let witnessed = |deed: &Deed| match deed {
            Deed::Hid { .. } => saw,
            Deed::Taken if blow == Some(Blow::Captured) => false,
            _ => self.machines[who].sees_player(),
        };
        let deed = self.deed.map(|(deed, _)| deed).filter(witnessed);
        let (sounds, noises) = self.listen(who, &stimuli.noises).into_iter().unzip();
        let machines = self.machines_near(who);
        let percepts = Percepts {
            sight,
            sounds,
            touch,
            deed,
            items_gone: self.items_seen_gone(who, &stimuli.stolen),
            hearsay,
            claims: self.claims_for(who),
            doors: self.doors_in_view(who),
            tried_door,
            machines,
            duty: self.duty(who).map(|(duty, _)| duty),
            may_ask: self.may_ask(who),
            call,
            blow,
            charges: self.machines[who].charges(),
            reports,
            ..bare
        };
        (percepts, noises)
    }

    pub(crate) fn stimuli(&self) -> Stimuli {
        let new = self.noises.partition_point(|noise| noise.tick < self.tick)..self.noises.len();
        Stimuli {
            noises: new.filter(|index| !self.noises[*index].kind.is_machine()).collect(),
            stolen: (0..self.stolen.len()).filter(|item| self.stolen[*item]).collect(),
        }
    }

    fn listen(&mut self, who: usize, audible: &[usize]) -> Vec<(Sound, usize)> {
        let mut sounds = Vec::new();
        for &index in audible {
            let (noise, machine) = (&self.noises[index], &self.machines[who]);
            let (source, range) = (noise.at, hearing::range(machine.mind.tuning(), noise.range));
            let Some(heard) = self.carry(source, range, machine.body.at) else { continue };
            let loudness = hearing::loudness(heard.remaining, range);
            let (machine, footstep) = (&mut self.machines[who], noise.kind == NoiseKind::Footstep);
            let error = hearing::error(machine.mind.tuning(), loudness, &mut machine.senses.dice);
            // She may misplace a sound, but not to the far side of a wall.
            let at = self.stage.space().throw_reach(source, source + error, &self.doors);
            self.noises[index].paths.push(heard.path);
            sounds.push((Sound { at, loudness, footstep }, index));
        }
        sounds
    }

    /// Whether she can see something as large and plain as a door.
    fn makes_out(&self, who: usize, thing: Vec2) -> bool {
        let (body, tuning) = (self.machines[who].body, self.machines[who].mind.tuning());
        vision::makes_out(tuning, body, thing)
            && self.stage.space().sight_line(body.at, thing, &self.doors, false)
    }

    fn doors_in_view(&self, who: usize) -> Vec<(usize, bool)> {
        let (Machine { body, mind, .. }, space) = (&self.machines[who], self.stage.space());
        // A door's face is a little nearer than the door.
        let range = mind.tuning()[SightRange].max(self.tuning[DoorReach]) + space.radius();
        let mut seen = Vec::new();
        for door in space.doors_around(body.at, range) {
            let open = self.doors[door] == DoorState::Open;
            // Seeing a door as she remembers it tells her nothing, so those need no trace.
            if open != (mind.doors()[door] == DoorState::Open)
                && (self.can_reach(body.at, door)
                    || self.makes_out(who, self.stage.floor.door_face(body.at, door)))
                && !seen.contains(&(door, open))
            {
                seen.push((door, open));
            }
        }
        seen
    }

    fn items_seen_gone(&self, who: usize, stolen: &[usize]) -> Vec<usize> {
        let (items, knows) =
            (&self.stage.floor.fittings.items, self.machines[who].mind.items_gone());
        stolen.iter().copied().filter(|i| !knows[*i] && self.makes_out(who, items[*i])).collect()
    }

    fn machines_near(&mut self, who: usize) -> Vec<Presence> {
        let machine = &self.machines[who];
        let (at, range) = (machine.body.at, machine.mind.tuning()[CrowdRange]);
        // A rank is known from further off, or she would try to go round the half that she knew of.
        let reach = |slotted: bool| if slotted { 3.0 * range } else { range };
        let mut near = std::mem::take(&mut self.neighbours);
        near.clear();
        for other in self.nearby.around(at, reach(self.any_slotted) + CONTACT) {
            let other = &self.presences[other];
            let reach = reach(other.slotted);
            if other.rank != who && other.at.distance_squared(at) <= reach * reach {
                near.push(*other);
            }
        }
        near
    }
}
