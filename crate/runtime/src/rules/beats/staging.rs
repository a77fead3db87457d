//! A `stage`, from its cue to her standing at the marker, or to its deadline.

use super::Firing;
use crate::referee::Questioner;
use crate::rules::{EventId, EventKind, Overruler, State};
use custodian_mind::{Gate, RelocationGate};
use custodian_model::{BeatId, MachineId, MarkerId, Param::PlanInterval, Tick, named};
use serde::{Deserialize, Serialize};

named! {
    /// The conditions for a beat to land. She comes to a marker either on foot or through the seven
    /// gates that a relocation has too.
    StageGate {
        /// Neither she nor the marker has been removed, and she is loaded.
        Present = "present",
        Awake = "awake",
        /// She is not at grips with the player, or in a formation.
        Free = "free",
        /// She has walked there in time. Its value is how far she has left to go.
        OnFoot = "on_foot",
        NotWatched = "not_watched",
        UnseenTime = "unseen_time",
        Navigation = "navigation",
        ZoneAndTags = "zone_and_tags",
        Loaded = "loaded",
        Unoccupied = "unoccupied",
        Hidden = "hidden",
        PlayerDistance = "player_distance",
        /// No later `stage` has sent her somewhere else.
        Latest = "latest",
        /// The run has not ended first.
        Running = "running",
        /// Beats are not setting each other off without end.
        Chain = "chain",
    }
}

impl StageGate {
    /// The relocation's gate of the same name, if there is one.
    pub fn of_relocation(self) -> Option<RelocationGate> {
        RelocationGate::ALL.iter().copied().find(|gate| gate.name() == self.name())
    }

    fn named_as(gate: RelocationGate) -> Option<Self> {
        Self::ALL.iter().copied().find(|own| own.name() == gate.name())
    }
}

/// A machine that has been cued to a marker, and is not there yet.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Staging {
    pub who: MachineId,
    pub marker: MarkerId,
    pub since: Tick,
    pub deadline: Tick,
    /// The action that asked for it.
    pub(in crate::rules) event: EventId,
    /// The firing that waits on it, unless it came from a script or the beat has already missed.
    firing: Option<Firing>,
}

impl Staging {
    pub fn beat(&self) -> Option<BeatId> {
        self.firing.map(|firing| firing.beat)
    }
}

impl State {
    pub(in crate::rules) fn cue(
        &mut self,
        who: MachineId,
        marker: MarkerId,
        within: Tick,
        event: EventId,
        firing: Option<Firing>,
    ) {
        let replaced = self.stagings.extract_if(.., |staging| staging.who == who).next();
        let since = self.tick;
        self.stagings.push(Staging { who, marker, since, deadline: since + within, event, firing });
        if let Some(replaced) = replaced {
            self.conclude(replaced, vec![Gate::new(StageGate::Latest, false)]);
        }
    }

    pub fn staging_of(&self, who: MachineId) -> Option<&Staging> {
        self.stagings.iter().find(|staging| staging.who == who)
    }

    /// It comes after every machine has thought, as any relocation does.
    pub(in crate::rules) fn advance_stagings(
        &mut self,
        game: &mut Questioner,
        overruler: &mut Overruler,
    ) {
        let mut index = 0;
        while let Some(&staging) = self.stagings.get(index) {
            match self.advance_staging(staging, game, overruler) {
                Some(gates) => {
                    self.stagings.remove(index);
                    self.conclude(staging, gates);
                }
                None => index += 1,
            }
        }
    }

    /// Its gates if it is over, which are none if she is there.
    fn advance_staging(
        &mut self,
        staging: Staging,
        game: &mut Questioner,
        overruler: &mut Overruler,
    ) -> Option<Vec<Gate<StageGate>>> {
        let Staging { who, marker, since, deadline, .. } = staging;
        let her = &self.machines[who];
        if her.mind.is_destroyed() || self.removed_markers[marker] {
            return Some(vec![Gate::new(StageGate::Present, false)]);
        }
        let is_late = self.tick >= deadline;
        let tries =
            is_late || (self.tick - since).is_multiple_of(her.mind.tuning().ticks(PlanInterval));
        if tries
            && !her.mind.is_on_stage(marker)
            && let Some(body) = self.consult(who, game, overruler, |her, judge| {
                her.mind.relocate_to_stage(marker, judge)
            })
        {
            self.relocate(who, body);
        }
        if self.machines[who].mind.is_on_stage(marker) {
            return Some(Vec::new());
        }
        if !is_late {
            return None;
        }
        let asked =
            self.consult(who, game, overruler, |her, judge| her.mind.stage_gates(marker, judge));
        Some(self.with_her_own_gates(staging, asked))
    }

    /// Every gate of a staging that is under way, as it stands now, for the designer.
    pub fn stage_gates(&self, staging: &Staging) -> Vec<Gate<StageGate>> {
        let mind = &self.machines[staging.who].mind;
        self.with_her_own_gates(
            *staging,
            mind.stage_gates(staging.marker, &mut self.judge_for(staging.who)),
        )
    }

    fn with_her_own_gates(
        &self,
        Staging { who, marker, .. }: Staging,
        of_relocation: Option<Vec<Gate<RelocationGate>>>,
    ) -> Vec<Gate<StageGate>> {
        let her = &self.machines[who];
        let mut gates = vec![
            Gate::new(StageGate::Present, her.is_able() && of_relocation.is_some()),
            Gate::new(StageGate::Awake, !her.dormant),
            Gate::new(StageGate::Free, !her.is_awake() || her.mind.is_free_to_stage()),
            Gate { value: her.mind.walk_to(marker), ..Gate::new(StageGate::OnFoot, false) },
        ];
        let judge = self.judge_for(who);
        for mut gate in of_relocation.into_iter().flatten() {
            judge.attach_value(&mut gate);
            gates.extend(StageGate::named_as(gate.kind).map(|kind| gate.renamed(kind)));
        }
        gates
    }

    pub(in crate::rules) fn end_stagings(&mut self) {
        while let Some(staging) = self.stagings.pop() {
            self.conclude(staging, vec![Gate::new(StageGate::Running, false)]);
        }
    }

    /// A beat lands when the last of its stagings does, and misses when the first of them does.
    fn conclude(&mut self, staging: Staging, gates: Vec<Gate<StageGate>>) {
        let staged = EventKind::Staged { marker: staging.marker, gates: gates.clone() };
        let event = self.record(Some(staging.who), [staging.event], staged);
        let Some(firing) = staging.firing else { return };
        if !Gate::all_pass(&gates) {
            for other in &mut self.stagings {
                other.firing.take_if(|other| *other == firing);
            }
        }
        if self.stagings.iter().all(|other| other.firing != Some(firing)) {
            self.settle(firing, gates, Some(event));
        }
    }
}
