//! Who goes first: one total order, which every machine works out alike.

use crate::{Band, Tactic};
use custodian_model::{MachineId, Param::*, Tick, Tuning};
use serde::{Deserialize, Serialize};

/// What a walk is for, the most urgent first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) enum Priority {
    Chase,
    /// Letting out a player whom she cannot capture.
    Player,
    /// Anything that evidence, a call, a maniple or a script has asked of her.
    Errand,
    Routine,
}

impl Priority {
    pub fn of(tactic: Tactic) -> Self {
        match tactic {
            Tactic::Pursue | Tactic::Attack => Priority::Chase,
            Tactic::Obey | Tactic::Form => Priority::Errand,
            _ if tactic.band() == Band::Patrol => Priority::Routine,
            _ => Priority::Errand,
        }
    }
}

/// How far she has got with a narrow place. Each stage is worth `crowd.turn_time` of seniority, so
/// that one side goes through together, and the other is not kept waiting for ever.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    Inside,
    Approaching,
    Waiting,
}

/// The lesser goes first. Fields are compared in order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Precedence {
    pub priority: Priority,
    seniority: Tick,
    /// The machine whose need this is.
    pub source: MachineId,
    /// Through how many machines that need has been passed on. It is negative for one who is
    /// cornered, and has to come out before the source can go in.
    relays: i8,
    rank: MachineId,
}

impl Precedence {
    /// `since` is when she first needed the way.
    pub fn new(
        priority: Priority,
        since: Tick,
        stage: Stage,
        rank: MachineId,
        tuning: &Tuning,
    ) -> Self {
        let mut seniority = since + stage as Tick * tuning.ticks(CrowdTurnTime);
        // Errands only have a head start, or a long search would hold up a patrol to its end.
        if priority == Priority::Routine {
            seniority += tuning.ticks(CrowdHeadStart);
        }
        let priority = priority.min(Priority::Errand);
        Self { priority, seniority, source: rank, relays: 0, rank }
    }

    /// For one who makes way for this: she goes before all that it goes before.
    pub fn passed_to(self, rank: MachineId) -> Self {
        Self { relays: self.relays.saturating_add(1), rank, ..self }
    }

    /// For one who can make way for this only by coming out past it.
    pub fn yielded_to(self, rank: MachineId) -> Self {
        Self { relays: i8::MIN, rank, ..self }
    }

    /// Whether it is that of a cornered machine, or of one who is letting her out.
    pub fn is_for_the_cornered(self) -> bool {
        self.relays < 0
    }
}
