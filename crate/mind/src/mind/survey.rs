//! Reading a mind. All of it takes `&self`, so nothing that a designer asks can reach her.

use super::Mind;
use crate::{
    Activity, Alert, Candidate, Choice, Evidence, Move, Reason, Referee, Tactic, Verdict, markers,
    relocation,
};
use custodian_model::{Tick, Tuning};
use custodian_space::DoorState;
use glam::Vec2;

/// Every marker and gate, judged for the designer.
#[derive(Debug, Clone, PartialEq)]
pub struct Survey {
    /// What she would be told if she asked now.
    pub verdict: Verdict,
    /// Whether she would go if every gate passed.
    pub wants_to_move: bool,
    /// All markers, not only her shortlist, in her own order.
    pub markers: Vec<Candidate>,
}

impl Mind {
    pub fn survey(&self, referee: &mut dyn Referee) -> Survey {
        let known = &self.known;
        let verdict = relocation::judge(self.is_stalking(), known, referee);
        let judge = |ranked| relocation::candidate(ranked, known, referee);
        let markers = markers::rank(known).iter().map(judge).collect();
        Survey { verdict, wants_to_move: self.wants_to_move(), markers }
    }

    pub fn alert(&self) -> Alert {
        self.alert.level()
    }

    pub fn activity(&self) -> Activity {
        self.tenure.tactic.activity()
    }

    pub fn tactic(&self) -> Tactic {
        self.tenure.tactic
    }

    /// When her present tactic began, and why. Her first has no reason.
    pub fn began(&self) -> (Tick, Option<Reason>) {
        (self.tenure.since, self.tenure.note.map(|_| self.tenure.reason))
    }

    /// The tactics as they were weighed when she last chose one.
    pub fn choices(&self) -> &[Choice] {
        &self.choices
    }

    pub fn tuning(&self) -> &Tuning {
        &self.known.tuning
    }

    pub fn evidence(&self) -> impl Iterator<Item = &Evidence> {
        self.known.evidence.all()
    }

    /// Her best guess at where the player is.
    pub fn believed(&self) -> Option<Vec2> {
        self.known.believed
    }

    /// The belief map: an index into the floor's cells, and its probability.
    pub fn belief(&self) -> Vec<(usize, f32)> {
        self.known.belief()
    }

    /// Each door as she last perceived it.
    pub fn doors(&self) -> &[DoorState] {
        &self.known.doors
    }

    pub fn current_move(&self) -> Option<&Move> {
        self.mover.current()
    }

    pub fn at_marker(&self) -> Option<usize> {
        self.known.at_marker
    }

    /// The marker that she is walking to, and so has reserved.
    pub fn bound_for(&self) -> Option<usize> {
        self.task.bound_for()
    }

    /// Ticks for which she will go on leaving the player alone.
    pub fn truce_left(&self) -> Tick {
        self.known.encounter.truce_until.saturating_sub(self.known.now)
    }
}
