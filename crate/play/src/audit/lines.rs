//! Every line is true for as long as it is spoken. Speech works from the journal, so this works
//! from what each machine was given to perceive.

use super::Findings;
use custodian_mind::{Gate, Tactic};
use custodian_model::{Claim, MachineId};
use custodian_runtime::inspect::{Event, EventKind};
use custodian_sandbox::World;

#[derive(Debug, Clone, Copy, Default)]
struct Perceived {
    saw: bool,
    heard: bool,
    told: bool,
    ordered: bool,
    believed: bool,
}

#[derive(Debug, Clone)]
pub(super) struct Lines {
    /// By machine, over the whole run.
    perceived: Vec<Perceived>,
}

impl Lines {
    pub fn new(world: &World) -> Self {
        Self { perceived: vec![Perceived::default(); world.machines().len()] }
    }

    pub fn watch(&mut self, world: &World, events: &[Event], found: &mut Findings) {
        for (machine, so_far) in world.machines().iter().zip(&mut self.perceived) {
            let percepts = &machine.percepts;
            so_far.saw |= machine.sees_player();
            so_far.heard |= !percepts.sounds.is_empty();
            so_far.told |= !percepts.hearsay.is_empty()
                || !percepts.reports.is_empty()
                || machine.mind.call().is_some();
            so_far.ordered |= !percepts.orders.is_empty();
        }
        for event in events {
            if let EventKind::ReportJudged { from, gates } = &event.kind {
                self.perceived[*from].believed |= Gate::all_pass(gates);
            }
        }
        let started = events.iter().filter_map(|event| match &event.kind {
            EventKind::Said { voice, line, .. } => Some((*voice, line)),
            _ => None,
        });
        let going_on = world
            .inspect()
            .speech
            .speaking()
            .iter()
            .filter(|said| said.since < world.tick)
            .map(|said| (said.voice, &said.line));
        for (voice, line) in started.chain(going_on) {
            let holds =
                |claim: &Claim| voice.machine().is_some_and(|who| self.holds(*claim, who, world));
            found.require(
                line.claims.iter().all(holds),
                voice.machine(),
                "spoke a line whose claims are false",
            );
        }
    }

    fn holds(&self, claim: Claim, who: MachineId, world: &World) -> bool {
        let (machine, so_far) = (&world.machines()[who], self.perceived[who]);
        match claim {
            Claim::Sight => machine.sees_player(),
            Claim::LostSight => so_far.saw && !machine.sees_player(),
            Claim::Sound => so_far.heard,
            Claim::Told => so_far.told,
            Claim::GroupKnows => so_far.believed,
            Claim::Instructed => so_far.ordered && machine.mind.tactic() == Tactic::Obey,
        }
    }
}
