//! A copy of one moment, changed as a designer supposes. It is judged and drawn, and never stepped.

use crate::{Journal, Whereabouts, World};
use custodian_mind::{Pose, Premise, Question, Referee, Sight, Source, Survey};
use custodian_model::{Param::*, Tick, tick_at};
use glam::Vec2;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Supposition {
    /// The machine whose evidence and timers these are.
    pub who: usize,
    pub player: Option<Pose>,
    /// Machines that stand elsewhere.
    pub machines: Vec<(usize, Pose)>,
    /// A sight or a sound, in place of her own evidence.
    pub evidence: Option<Source>,
    /// Where that is. With no place, it is wherever the player stands.
    pub evidence_at: Option<Vec2>,
    pub timers_run: bool,
    /// For how many seconds she has then been unseen, which bounds how far she can have gone.
    pub unseen: Option<f32>,
}

/// The referee's answers about her walks, which hold wherever the player stands.
#[derive(Debug, Default)]
pub struct Walks {
    /// All that those answers rest on, besides the doors and the mesh.
    given: (Vec2, Tick, Vec<bool>),
    answers: Vec<(Question, bool)>,
}

impl World {
    /// The seconds for which she has been unseen if her timers have run: as long as is supposed, or
    /// else the longest of the three, and never less than her gate asks.
    pub fn supposed_wait(&self, supposition: &Supposition) -> f32 {
        let Some(machine) = self.machines.get(supposition.who) else { return 0.0 };
        let tuning = machine.mind.tuning();
        let longest = tuning[RelocationSightAbsent].max(tuning[RelocationCooldown]);
        supposition.unseen.unwrap_or(longest).max(tuning[RelocationUnseenTime])
    }

    pub fn supposing(&self, supposition: &Supposition) -> World {
        let (mut world, who) = (self.clone(), supposition.who);
        let moved = supposition.player.is_some() || !supposition.machines.is_empty();
        if moved {
            world.rearrange(supposition);
        }
        let Some(machine) = self.machines.get(who) else { return world };
        let sight = if moved { world.glance(who) } else { machine.percepts.sight };
        let sighting = if let Sight::Confirmed(seen) = sight { Some(seen) } else { None };
        if supposition.timers_run {
            world.machines[who].watch.granted =
                Some(tick_at(world.supposed_wait(supposition).into()));
        }
        let at = supposition.evidence_at.unwrap_or(world.player.at);
        let seen = sighting.filter(|_| moved).map(|seen| (Source::Sight, seen.at));
        let machine = &world.machines[who];
        let premise = Premise {
            body: machine.body,
            sighting,
            clue: supposition.evidence.map(|source| (source, at)).or(seen),
            timers_run: supposition.timers_run,
        };
        world.machines[who].mind = machine.mind.supposing(&premise, &mut world.facts(who));
        world
    }

    /// Moves the bodies, and works out again what is loaded and what the player can see.
    fn rearrange(&mut self, supposition: &Supposition) {
        if let Some(Pose { at, facing }) = supposition.player {
            let player = &mut self.player;
            (player.at, player.facing) = (at, facing);
            (player.velocity, player.whereabouts) = (Vec2::ZERO, Whereabouts::Floor);
        }
        for &(who, Pose { at, facing }) in &supposition.machines {
            self.machines[who].displace(at, facing);
        }
        let unread = &mut Journal::default();
        self.noises.clear();
        self.stream(None, unread);
        self.machines.iter_mut().for_each(|machine| machine.senses.eyes = Default::default());
        self.watch_machines(unread);
    }

    /// What she would see, given time to be sure.
    fn glance(&mut self, who: usize) -> Sight {
        self.machines[who].senses.eyes.awareness = 1.0;
        let sight = self.perceive(who, &Default::default()).0.sight;
        self.machines[who].senses.eyes.awareness = f32::from(self.machines[who].sees_player());
        sight
    }

    /// As [`World::survey`], without the gates' values, for judging one moment with the player in
    /// many places. `walks` must be new for each moment.
    pub fn survey_recalling(&self, who: usize, walks: &mut Walks) -> Survey {
        let (machine, mut facts) = (&self.machines[who], self.facts(who));
        let given = (facts.her, facts.unseen, self.loaded.clone());
        if walks.given != given {
            *walks = Walks { given, answers: Vec::new() };
        }
        machine.mind.survey(&mut |question| {
            if !matches!(question, Question::CouldWalk { .. }) {
                return facts.allows(question);
            }
            let recalled = walks.answers.iter().find(|it| it.0 == question).map(|it| it.1);
            recalled.unwrap_or_else(|| {
                let answer = facts.allows(question);
                walks.answers.push((question, answer));
                answer
            })
        })
    }
}
