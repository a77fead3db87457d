//! A maniple: the BOBs that make formations together. It knows what its machines signal, and
//! gives each BOB a slot, which that BOB's own mind then takes.

mod dispatch;
mod entrance;
mod formation;
mod layout;
mod muster;

pub use dispatch::{
    Company, Dispatch, Duty, FormationEnd, FormationNote, FormationPhase, Petition,
};
pub use formation::Formation;

use crate::{Call, FormationGate, Gate};
use custodian_model::{Errand, MachineId, Param::*, Shape, Tick, Tuning, seconds};
use formation::Ending;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Maniple {
    /// Its BOBs, by rank.
    roll: Vec<MachineId>,
    formation: Option<Formation>,
    last_serial: u32,
    /// When it last stood down from a formation that had formed.
    stood_down: Option<Tick>,
    /// When it last refused a request or ended a formation.
    last_word: Option<Tick>,
}

impl Maniple {
    pub fn new(roll: Vec<MachineId>) -> Self {
        Self { roll, formation: None, last_serial: 0, stood_down: None, last_word: None }
    }

    pub fn roll(&self) -> &[MachineId] {
        &self.roll
    }

    /// Adds a BOB that has joined the level.
    pub fn enlist(&mut self, who: MachineId) {
        self.roll.push(who);
    }

    /// Takes a destroyed BOB off the roll.
    pub fn strike_off(&mut self, who: MachineId) {
        self.roll.retain(|member| *member != who);
    }

    /// Drops what it has worked out from the mesh, because the floor has been baked again.
    pub fn forget_floor(&mut self) {
        if let Some(formation) = &mut self.formation {
            formation.muster.forget_floods();
        }
    }

    pub fn formation(&self) -> Option<&Formation> {
        self.formation.as_ref()
    }

    pub fn duty(&self, who: MachineId) -> Option<Duty> {
        self.formation.as_ref()?.duty(who)
    }

    /// Its machines hear this, so that a dozen who see the same thing do not all ask.
    pub fn takes_requests(&self, now: Tick, tuning: &Tuning) -> bool {
        self.formation.is_none()
            && self.last_word.is_none_or(|last| now - last >= tuning.ticks(FormationRetry))
    }

    /// Takes a request from a machine, or with no `asker` from a script, which outranks any other.
    pub fn petition(
        &mut self,
        petition: Petition,
        asker: Option<MachineId>,
        company: Company,
    ) -> Vec<Dispatch> {
        let mut gates = asker.map_or_else(Vec::new, |_| self.readiness(company).into());
        // BOBs walk, so a ring round where a moving player was would close on empty floor.
        if let Some(word) = petition.word.filter(|_| petition.shape == Shape::Circle) {
            let pace = word.velocity.length();
            gates.push(Gate::at_most(FormationGate::Slow, pace, FormationMaxPace, company.tuning));
        }
        let ready = Gate::all_pass(&gates);
        let (of_the_place, muster) = muster::muster(&petition, &self.roll, company);
        gates.extend(of_the_place);
        self.last_serial += 1;
        let Some(muster) = muster.filter(|_| ready) else {
            self.last_word = Some(company.now);
            // A formation that is already there, its own or another maniple's, makes the call.
            let clashes = Gate::failed(&gates).any(|gate| gate.kind == FormationGate::Clear);
            let needs_her =
                self.formation.is_none() && !clashes && !company.has_a_custodian_on_it();
            let caller = asker.filter(|_| needs_her);
            return self.refuse(petition, caller, gates);
        };
        let mut out = Vec::from_iter(self.end((FormationEnd::Superseded, Vec::new()), company.now));
        let formation = Formation::new(self.last_serial, petition, asker, muster, company);
        out.push(Dispatch::Note(FormationNote {
            gates,
            ..formation.note(FormationPhase::Forming)
        }));
        self.formation = Some(formation);
        out
    }

    /// One tick, after every machine has thought.
    pub fn step(&mut self, company: Company) -> Vec<Dispatch> {
        let mut out = Vec::new();
        if let Some(Err(ending)) =
            self.formation.as_mut().map(|formation| formation.step(&self.roll, company, &mut out))
        {
            let last_call = self.formation.as_ref().and_then(|it| it.last_call(ending.0, company));
            out.extend(self.end(ending, company.now));
            out.extend(last_call);
        }
        out
    }

    /// Ends the formation that is under way, because time has run out.
    pub fn end_run(&mut self, now: Tick) -> Option<Dispatch> {
        self.end((FormationEnd::RunEnded, Vec::new()), now)
    }

    fn readiness(&self, Company { now, tuning, .. }: Company) -> [Gate<FormationGate>; 2] {
        let rest = self.stood_down.map(|tick| seconds(now - tick));
        [
            Gate::new(FormationGate::Idle, self.formation.is_none()),
            Gate::at_least(FormationGate::Rested, rest, FormationRest, tuning),
        ]
    }

    /// A `caller` that can have no formation passes its evidence to a Custodian instead.
    fn refuse(
        &self,
        petition: Petition,
        caller: Option<MachineId>,
        gates: Vec<Gate<FormationGate>>,
    ) -> Vec<Dispatch> {
        let note = FormationNote {
            serial: self.last_serial,
            shape: petition.shape,
            at: petition.at,
            phase: FormationPhase::Failed,
            end: Some(FormationEnd::Refused),
            gates,
            slots: Vec::new(),
            visitor: None,
            deadline: None,
        };
        let call = caller.zip(petition.word).map(|(from, word)| {
            let call = Call { errand: Errand::Inspect, word, post: word.at, scripted: false };
            Dispatch::Call { call, from, witness: true }
        });
        std::iter::once(Dispatch::Note(note)).chain(call).collect()
    }

    /// Every formation ends here.
    fn end(&mut self, (end, gates): Ending, now: Tick) -> Option<Dispatch> {
        let formation = self.formation.take()?;
        self.last_word = Some(now);
        let cut_short = matches!(
            end,
            FormationEnd::Superseded | FormationEnd::RunEnded | FormationEnd::Collected
        );
        let phase = if formation.has_formed() || cut_short {
            FormationPhase::Released
        } else {
            FormationPhase::Failed
        };
        self.stood_down = formation.has_formed().then_some(now).or(self.stood_down);
        Some(Dispatch::Note(FormationNote {
            end: Some(end),
            gates,
            visitor: None,
            ..formation.note(phase)
        }))
    }
}
