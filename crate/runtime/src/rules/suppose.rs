//! A copy of one moment, changed as a designer supposes. It is judged and drawn, and never stepped.

use super::State;
use crate::referee::{ByThePlan, Questioner};
use custodian_mind::{Pose, Premise, Question, Referee, Sight, Source, Survey};
use custodian_model::{MachineId, Param::*, Tick, tick_at};
use glam::Vec2;

/// What a designer supposes about a moment.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Supposition {
    /// The machine whose evidence and timers these are.
    pub who: MachineId,
    /// The player stands elsewhere.
    pub player: Option<Pose>,
    /// Machines that stand elsewhere.
    pub machines: Vec<(MachineId, Pose)>,
    /// A sight or a sound, in place of her own evidence.
    pub evidence: Option<Source>,
    /// Where that is. With no place, it is wherever the player stands.
    pub evidence_at: Option<Vec2>,
    /// Her last sighting, relocation and markers are too long ago to count.
    pub timers_run: bool,
    /// For how many seconds she has then been unseen, which bounds how far she can have gone.
    pub unseen: Option<f32>,
}

impl Supposition {
    /// Whether any body stands elsewhere.
    pub fn moves_bodies(&self) -> bool {
        self.player.is_some() || !self.machines.is_empty()
    }
}

/// The answers to whether she could have walked to each marker. They hold wherever the player stands.
#[derive(Debug, Default)]
pub struct WalkAnswers {
    /// All that they rest on, besides the doors and the mesh.
    her_place: Vec2,
    unseen_for: Tick,
    rooms_loaded: Vec<bool>,
    answers: Vec<(Question, bool)>,
}

impl State {
    /// The seconds for which she has been unseen if her timers have run: as long as is supposed, or
    /// else the longest of the three, and never less than her gate asks.
    pub fn supposed_wait(&self, supposition: &Supposition) -> f32 {
        let Some(machine) = self.machines.get(supposition.who.index()) else { return 0.0 };
        let tuning = machine.mind.tuning();
        let longest = tuning[RelocationSightAbsent].max(tuning[RelocationCooldown]);
        supposition.unseen.unwrap_or(longest).max(tuning[RelocationUnseenTime])
    }

    /// The game has already told where the supposition puts each body, and what is then loaded.
    pub(crate) fn suppose(&mut self, supposition: &Supposition) {
        let who = supposition.who;
        let moved = supposition.moves_bodies();
        if moved {
            self.look_afresh(supposition);
        }
        let Some(machine) = self.machines.get(who.index()) else { return };
        let sight = if moved { self.sight_given_time(who) } else { machine.percepts.sight };
        let sighting = if let Sight::Confirmed(seen) = sight { Some(seen) } else { None };
        if supposition.timers_run {
            let wait = tick_at(self.supposed_wait(supposition).into());
            self.machines[who].in_view.supposed_unseen = Some(wait);
        }
        let at = supposition.evidence_at.unwrap_or(self.player.at);
        let seen = sighting.filter(|_| moved).map(|seen| (Source::Sight, seen.at));
        let premise = Premise {
            body: self.machines[who].body,
            sighting,
            clue: supposition.evidence.map(|source| (source, at)).or(seen),
            timers_run: supposition.timers_run,
        };
        let mind = self.machines[who].mind.supposing(&premise, &mut self.judge_for(who));
        self.machines[who].mind = mind;
    }

    /// Drops what was seen and heard, and works out again what the player can see.
    fn look_afresh(&mut self, supposition: &Supposition) {
        if let Some(Pose { at, facing }) = supposition.player {
            self.player.place(at, facing);
        }
        for &(who, Pose { at, facing }) in &supposition.machines {
            self.machines[who].displace(at, facing);
        }
        self.noises.clear();
        for machine in &mut self.machines {
            machine.eyes = Default::default();
        }
        self.watch_machines(&mut Questioner::new(&mut ByThePlan));
    }

    /// What she would see, given time to be sure.
    fn sight_given_time(&mut self, who: MachineId) -> Sight {
        self.machines[who].eyes.awareness = 1.0;
        self.perceive(who, &mut Questioner::new(&mut ByThePlan));
        self.machines[who].eyes.awareness = f32::from(self.machines[who].sees_player());
        self.machines[who].percepts.sight
    }

    /// As [`State::survey`], without the gates' values, for judging one moment with the player in
    /// many places. `walks` must be new for each moment.
    pub fn survey_recalling(&self, who: MachineId, walks: &mut WalkAnswers) -> Survey {
        let mut judge = self.judge_for(who);
        let still_hold = walks.her_place == judge.her_place
            && walks.unseen_for == judge.unseen_for
            && walks.rooms_loaded == self.rooms_loaded;
        if !still_hold {
            *walks = WalkAnswers {
                her_place: judge.her_place,
                unseen_for: judge.unseen_for,
                rooms_loaded: self.rooms_loaded.clone(),
                answers: Vec::new(),
            };
        }
        self.machines[who].mind.survey(&mut |question| {
            if !matches!(question, Question::CouldWalk { .. }) {
                return judge.allows(question);
            }
            if let Some((_, answer)) = walks.answers.iter().find(|(asked, _)| *asked == question) {
                return *answer;
            }
            let answer = judge.allows(question);
            walks.answers.push((question, answer));
            answer
        })
    }
}
