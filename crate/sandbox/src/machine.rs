//! A machine's body, and the granting of what its mind intends.

use crate::senses::Senses;
use crate::watch::Watch;
use crate::{EventId, Journal, NoiseKind, Stage, World};
use custodian_mind::{
    Band, Blow, Body, Call, Condition, Dice, Hearsay, Intent, Mind, Percepts, Presence, Report,
    Tactic,
};
use custodian_model::{Adjustment, DT, Disposition, MachineKind, Param::*, Scenario};
use custodian_space::DoorState;
use glam::Vec2;

#[derive(Debug, Clone, PartialEq)]
pub struct Machine {
    pub kind: MachineKind,
    pub body: Body,
    pub mind: Mind,
    /// What she was given on the last tick, but for the machines near her, which her mind keeps.
    pub percepts: Percepts,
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
    /// She has just found the player in a locker, with this event.
    pub(crate) unmasked: Option<EventId>,
    /// What has been set for her alone.
    pub adjustment: Adjustment,
    /// The call that is put to her on this tick, and its event.
    pub(crate) call: Option<(Call, EventId)>,
    /// Her maniple, among the level's.
    pub(crate) unit: usize,
    pub(crate) blow: Option<Blow>,
    /// Charges used and not yet regained. Part of one counts as used.
    pub(crate) spent: f32,
    velocity: Vec2,
    stride: f32,
}

impl Machine {
    pub(crate) fn new(who: usize, stage: &Stage, scenario: &Scenario) -> Self {
        let spec = &stage.level.machines[who];
        let adjustment = scenario.adjustment(spec);
        let brief = stage.brief(who, adjustment.nature(spec));
        let tuning = adjustment.resolve(spec, brief.nature, &scenario.shared_tuning());
        let body =
            Body { at: brief.post.at, facing: brief.post.facing, condition: Condition::Able };
        let dice = |purpose: &str| Dice::new(scenario.seed, &format!("{purpose} {}", spec.id));
        Self {
            kind: spec.kind,
            body,
            mind: Mind::new(stage.floor.clone(), brief, tuning, dice("mind")),
            percepts: Percepts::default(),
            senses: Senses::new(dice("senses")),
            watch: Watch::default(),
            intent: Intent::hold(body),
            tried_door: None,
            reports: Vec::new(),
            orders: Vec::new(),
            said: None,
            told: Vec::new(),
            unmasked: None,
            adjustment,
            call: None,
            unit: stage.maniple(spec.maniple.as_deref()),
            blow: None,
            spent: 0.0,
            velocity: Vec2::ZERO,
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

    /// Only a Pacifier has any.
    pub fn charges(&self) -> usize {
        let left = self.mind.tuning()[PacifierCharges] - self.spent;
        if self.kind == MachineKind::Pacifier { left.max(0.0) as usize } else { 0 }
    }

    /// Whether a player could tell that she will not lay hands on them: she is friendly, a BOB, or
    /// a Pacifier at its chores.
    pub fn looks_harmless(&self) -> bool {
        match self.kind {
            MachineKind::Bob => true,
            MachineKind::Pacifier if self.mind.tactic().band() < Band::Search => true,
            _ => self.mind.disposition() == Disposition::Friendly,
        }
    }

    /// What she signals to other machines, while she is loaded.
    pub fn presence(&self) -> Option<Presence> {
        (self.body.condition == Condition::Able)
            .then(|| self.mind.presence(self.body.at, self.velocity))
    }

    /// The kind of noise that she makes at her ordinary work.
    pub(crate) fn noise_kind(&self) -> NoiseKind {
        if self.looks_harmless() { NoiseKind::Chores } else { NoiseKind::Machine }
    }

    pub(crate) fn put(&mut self, body: Body) {
        self.body = body;
        self.intent = Intent::hold(body);
    }

    /// Puts her somewhere that she did not choose, and tells her so.
    pub(crate) fn displace(&mut self, at: Vec2, facing: f32) {
        self.put(Body { at, facing, ..self.body });
        self.mind.displace(self.body);
    }
}

impl World {
    pub(crate) fn move_machines(&mut self, journal: &mut Journal) {
        let places = self.machines.iter().map(|machine| machine.body.at);
        self.nearby.fill(self.stage.space().bounds(), places);
        let (mut strayed, mut others) = (0.0_f32, Vec::new());
        for who in 0..self.machines.len() {
            let Machine { body, intent, .. } = self.machines[who];
            if body.condition != Condition::Able {
                continue;
            }
            self.use_hands(who, journal);
            if intent.step != Vec2::ZERO {
                self.list_bodies_in_reach(who, strayed, &mut others);
            }
            let at = self.walk(body.at, intent.step, &others);
            strayed = strayed.max(at.distance(body.at));
            self.step_to(who, Body { at, facing: intent.facing, ..body });
        }
    }

    /// Takes what each machine signals, now that bodies have moved.
    pub(crate) fn gather_presences(&mut self) {
        self.presences.clear();
        self.presences.extend(self.machines.iter().filter_map(Machine::presence));
        let places = self.presences.iter().map(|presence| presence.at);
        self.nearby.fill(self.stage.space().bounds(), places);
        self.any_slotted = self.presences.iter().any(|presence| presence.slotted);
    }

    fn use_hands(&mut self, who: usize, journal: &mut Journal) {
        let Machine { body, intent, .. } = self.machines[who];
        if let Some((door, open)) = intent.door.filter(|(door, _)| self.can_reach(body.at, *door)) {
            self.work_door(Some(who), door, open, journal);
            self.machines[who].tried_door = Some((door, self.doors[door]));
        }
        if let Some(locker) = intent.locker {
            self.open_locker(who, locker, journal);
        }
        if intent.strike {
            self.strike(who, journal);
        }
        if self.machines[who].spent > 0.0 {
            self.recharge(who, journal);
        }
    }

    fn step_to(&mut self, who: usize, body: Body) {
        let machine = &mut self.machines[who];
        let (from, at) = (std::mem::replace(&mut machine.body, body).at, body.at);
        machine.velocity = (at - from) / DT;
        machine.stride += at.distance(from);
        if machine.stride >= self.tuning[NoiseStride] {
            machine.stride = 0.0;
            let (kind, range) = match machine.mind.tactic() {
                Tactic::Pursue | Tactic::Attack => (NoiseKind::Chase, NoiseMachineChase),
                tactic if tactic.band() == Band::Stalk => (NoiseKind::Machine, NoiseMachineStalk),
                _ => (machine.noise_kind(), NoiseMachine),
            };
            self.make_noise(kind, at, self.tuning[range], None);
        }
    }
}
