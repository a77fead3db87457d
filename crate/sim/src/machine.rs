//! A machine's body, and the granting of what its mind intends.

use crate::senses::Senses;
use crate::watch::Watch;
use crate::{EventId, Journal, NoiseKind, Stage, World};
use custodian_mind::{Band, Body, Condition, Dice, Hearsay, Intent, Mind, Report, Tactic};
use custodian_model::{Adjustment, Disposition, Param::*, Scenario};
use custodian_space::DoorState;
use glam::Vec2;

#[derive(Debug, Clone, PartialEq)]
pub struct Machine {
    pub body: Body,
    pub mind: Mind,
    pub(crate) senses: Senses,
    pub(crate) watch: Watch,
    pub(crate) intent: Intent,
    pub(crate) tried_door: Option<(usize, DoorState)>,
    /// What the script has for her on this tick, and the events that said so.
    pub(crate) reports: Vec<(Report, EventId)>,
    pub(crate) orders: Vec<(Vec2, EventId)>,
    /// Her report of the last tick, and those that she has accepted on this one, with their events.
    pub(crate) said: Option<(Hearsay, EventId)>,
    pub(crate) told: Vec<(Hearsay, EventId)>,
    /// She has just found the player in a locker.
    pub(crate) unmasked: bool,
    pub(crate) adjustment: Adjustment,
    stride: f32,
}

impl Machine {
    pub(crate) fn new(who: usize, stage: &Stage, scenario: &Scenario) -> Self {
        let spec = &stage.level.machines[who];
        let adjustment = scenario.machines.get(&spec.id).cloned().unwrap_or_default();
        let brief = stage.brief(who, adjustment.nature(spec));
        let tuning = adjustment.resolve(spec, brief.nature, &scenario.tuning);
        let body =
            Body { at: brief.post.at, facing: brief.post.facing, condition: Condition::Able };
        let dice = |purpose: &str| Dice::new(scenario.seed, &format!("{purpose} {}", spec.id));
        Self {
            body,
            mind: Mind::new(stage.floor.clone(), brief, tuning, dice("mind")),
            senses: Senses::new(dice("senses")),
            watch: Watch::default(),
            intent: Intent::hold(body),
            tried_door: None,
            reports: Vec::new(),
            orders: Vec::new(),
            said: None,
            told: Vec::new(),
            unmasked: false,
            adjustment,
            stride: 0.0,
        }
    }

    /// Confirmed direct sight of some part of the player, on this tick.
    pub fn sees_player(&self) -> bool {
        self.senses.eyes.sees
    }

    /// Whether the player can see her well enough to know it: her centre, not just an edge.
    pub fn in_plain_view(&self) -> bool {
        self.watch.plain
    }

    /// The kind of noise that she makes at her ordinary work.
    pub(crate) fn noise_kind(&self) -> NoiseKind {
        if self.mind.disposition() == Disposition::Friendly {
            NoiseKind::Chores
        } else {
            NoiseKind::Machine
        }
    }

    pub(crate) fn put(&mut self, body: Body) {
        self.body = body;
        self.intent = Intent::hold(body);
    }
}

impl World {
    pub(crate) fn move_machine(&mut self, who: usize, journal: &mut Journal) {
        let Machine { body, intent, .. } = self.machines[who];
        if body.condition != Condition::Able {
            return;
        }
        if let Some((door, open)) = intent.door.filter(|(door, _)| self.can_reach(body.at, *door)) {
            self.work_door(Some(who), door, open, journal);
            self.machines[who].tried_door = Some((door, self.doors[door]));
        }
        if let Some(locker) = intent.locker {
            self.open_locker(who, locker, journal);
        }
        let at = self.walk(Some(who), body.at, intent.step);
        let machine = &mut self.machines[who];
        machine.body = Body { at, facing: intent.facing, ..body };
        machine.stride += at.distance(body.at);
        if machine.stride >= self.tuning[NoiseStride] {
            machine.stride = 0.0;
            let (kind, range) = match machine.mind.tactic() {
                Tactic::Pursue => (NoiseKind::Chase, NoiseMachineChase),
                tactic if tactic.band() == Band::Stalk => (NoiseKind::Machine, NoiseMachineStalk),
                _ => (machine.noise_kind(), NoiseMachine),
            };
            self.make_noise(kind, at, self.tuning[range], None);
        }
    }
}
