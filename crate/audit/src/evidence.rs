//! What a machine takes as evidence, and what she passes on, is what was perceived or scripted.

use crate::rule::Findings;
use crate::scene::{Machine, Scene};
use crate::{Rule, SLACK};
use custodian_mind::{FormationPhase, Gate, Hearsay, NoteKind, Sight, Sound, Source};
use custodian_model::{Action, MachineId, Param::*, Shape, Tick, tick_at};
use custodian_runtime::inspect::{Event, EventKind, Sensed, State, Step, point};
use glam::{FloatExt, Vec2};
use std::collections::VecDeque;

/// A place at which someone had good reason to put the player.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Lead {
    tick: Tick,
    at: Vec2,
}

/// What a script told one machine.
#[derive(Debug, Clone, Copy)]
struct Tip {
    who: MachineId,
    lead: Lead,
    confidence: f32,
}

/// A report that went out to a group.
#[derive(Debug, Clone, Copy)]
struct Report {
    from: MachineId,
    word: Hearsay,
}

/// The fields of one `Evidence` event.
#[derive(Clone, Copy)]
struct Claim {
    lead: Lead,
    confidence: f32,
    /// The index of the sound, scripted report or colleague's report behind it. A call has none.
    percept: Option<usize>,
}

#[derive(Debug, Clone)]
pub(crate) struct Evidence {
    /// The lists below are complete after this tick, which keeps up with the play.
    horizon: Tick,
    /// The audit has seen all that happened after this tick.
    start: Tick,
    /// Oldest first.
    leads: VecDeque<Lead>,
    tips: VecDeque<Tip>,
    /// By machine: when she last saw or felt the player.
    last_contact: Vec<Tick>,
    /// Those of the tick before.
    reports: Vec<Report>,
}

impl Evidence {
    pub fn new(state: &State) -> Self {
        Self {
            horizon: state.tick,
            start: state.tick,
            leads: VecDeque::new(),
            tips: VecDeque::new(),
            last_contact: vec![0; state.machines.len()],
            reports: Vec::new(),
        }
    }

    pub fn watch(&mut self, step: &Step, scene: &Scene, findings: &mut Findings) {
        self.forget_old_leads(step.tick);
        self.note_leads(step, scene);
        let mut reports = Vec::new();
        for event in &step.events {
            if let EventKind::Formation { note, .. } = &event.kind
                && note.phase == FormationPhase::Forming
            {
                let is_asked_for = self.is_asked_for(note.at, event.who, step, scene);
                findings.require(is_asked_for, event.who, Rule::FormationWithoutEvidence);
            }
            let Some(who) = event.who else { continue };
            match event.kind {
                EventKind::Mind(NoteKind::Evidence { source, at, confidence, origin, percept }) => {
                    let claim = Claim { lead: Lead { tick: origin, at }, confidence, percept };
                    self.judge(source, claim, &scene.machines[who], step, scene, findings);
                }
                EventKind::Mind(NoteKind::Witnessed(deed)) => {
                    let is_sensed = sensed_by(who, step).is_some_and(|it| it.deed == Some(deed));
                    findings.require(is_sensed, who, Rule::EvidenceNotSensed);
                }
                EventKind::Mind(NoteKind::ItemMissing { item }) => {
                    let is_sensed =
                        sensed_by(who, step).is_some_and(|it| it.items_gone.contains(&item));
                    findings.require(is_sensed, who, Rule::EvidenceNotSensed);
                }
                EventKind::Mind(NoteKind::SawLight { room, level, .. }) => {
                    let lights = sensed_by(who, step).map_or(&[][..], |it| &it.lights);
                    let is_sensed = lights.iter().any(|it| it.room == room && it.level == level);
                    findings.require(is_sensed, who, Rule::EvidenceNotSensed);
                }
                EventKind::Mind(NoteKind::Reported(word)) => {
                    let lead = Lead { tick: word.origin, at: word.at };
                    let is_hers = self.last_contact[who] >= lead.tick && self.is_known(lead);
                    findings.require(is_hers || lead.tick <= self.start, who, Rule::FalseReport);
                    reports.push(Report { from: who, word });
                }
                EventKind::Called(call) => {
                    let lead = Lead { tick: call.word.origin, at: call.word.at };
                    findings.require(self.may_be_known(lead), who, Rule::FalseReport);
                }
                _ => {}
            }
        }
        self.reports = reports;
    }

    /// A lead is kept for as long as the slowest report can take to say.
    fn forget_old_leads(&mut self, now: Tick) {
        let kept_for = tick_at(GroupReportTime.info().max) + 2;
        self.horizon = self.horizon.max(now.saturating_sub(kept_for));
        while self.leads.pop_front_if(|lead| lead.tick <= self.horizon).is_some() {}
        while self.tips.pop_front_if(|tip| tip.lead.tick <= self.horizon).is_some() {}
    }

    fn note_leads(&mut self, step: &Step, scene: &Scene) {
        let tick = step.tick;
        self.last_contact.resize(scene.machines.len(), 0);
        for sensed in &step.sensed {
            let Some(at) = contact(sensed) else { continue };
            self.last_contact[sensed.machine] = tick;
            if self.leads.back() != Some(&Lead { tick, at }) {
                self.leads.push_back(Lead { tick, at });
            }
            // She passes on her surest evidence, and a sound can be tuned to be as sure as sight.
            for sound in &sensed.sounds {
                if confidence_of(sound, &scene.machines[sensed.machine]) >= 1.0 - SLACK {
                    self.leads.push_back(Lead { tick, at: sound.at });
                }
            }
        }
        for action in scene.actions(step) {
            let (name, at, confidence) = match action {
                Action::Report { who, at, confidence, storey } => {
                    (who, scene.place(*at, storey), *confidence)
                }
                Action::Call { who, at, storey, .. } => (who, scene.place(*at, storey), 1.0),
                _ => continue,
            };
            if let Some(who) = scene.machine_named(name) {
                let lead = Lead { tick, at };
                self.tips.push_back(Tip { who, lead, confidence: confidence as f32 });
            }
        }
    }

    fn judge(
        &self,
        source: Source,
        claim: Claim,
        her: &Machine,
        step: &Step,
        scene: &Scene,
        findings: &mut Findings,
    ) {
        let (holds, rule) = match source {
            Source::Scripted => (self.was_scripted(claim, her, step), Rule::EvidenceNotScripted),
            Source::Shared => (self.was_shared(claim, her, step, scene), Rule::EvidenceNotShared),
            _ => (was_sensed(source, claim, her, step, scene), Rule::EvidenceNotSensed),
        };
        findings.require(holds, her.id, rule);
    }

    fn was_scripted(&self, claim: Claim, her: &Machine, step: &Step) -> bool {
        let is_its_source = |tip: &Tip| {
            tip.who == her.id
                && tip.lead == claim.lead
                && claim.confidence <= tip.confidence + SLACK
        };
        let is_an_old_call = claim.lead.tick <= self.horizon && accepted_a_call(her.id, step);
        self.tips.iter().any(is_its_source) || is_an_old_call
    }

    fn was_shared(&self, claim: Claim, her: &Machine, step: &Step, scene: &Scene) -> bool {
        let trust = her.values[GroupTrust];
        if claim.percept.is_none() {
            return accepted_a_call(her.id, step)
                && self.may_be_known(claim.lead)
                && claim.confidence <= trust + SLACK;
        }
        let is_its_source = |&Report { from, word }: &Report| {
            let sender = &scene.machines[from];
            let range = sender.values[if word.alarm { GroupAlarmRange } else { GroupRange }];
            claim.lead == Lead { tick: word.origin, at: word.at }
                && claim.confidence <= word.confidence * trust + SLACK
                && sender.spec.group == her.spec.group
                && scene.building.sheet.straight_distance(sender.at, her.at) <= range + SLACK
        };
        let was_sent_before_the_start =
            step.tick <= self.start + 1 && claim.lead.tick <= self.start;
        self.reports.iter().any(is_its_source) || was_sent_before_the_start
    }

    /// By a script, or by a machine that has the player before her now.
    fn is_asked_for(
        &self,
        centre: Vec2,
        asker: Option<MachineId>,
        step: &Step,
        scene: &Scene,
    ) -> bool {
        let Some(who) = asker else {
            return scene.actions(step).any(
                |action| matches!(action, Action::Formation { at, storey, .. } if scene.place(*at, storey) == centre),
            );
        };
        let her = &scene.machines[who];
        // A wall is set a little ahead of the player.
        let ahead = match her.spec.formation {
            Shape::Wall => 2.0 * her.values[FormationMinRadius] + scene.radius(),
            _ => 0.0,
        };
        self.last_contact[who] == step.tick
            && self.all_leads().any(|it| it.tick == step.tick && it.at.distance(centre) <= ahead)
    }

    fn all_leads(&self) -> impl Iterator<Item = Lead> {
        self.leads.iter().rev().copied().chain(self.tips.iter().map(|tip| tip.lead))
    }

    fn is_known(&self, lead: Lead) -> bool {
        self.all_leads().any(|known| known == lead)
    }

    /// A call can pass on what was perceived before the horizon.
    fn may_be_known(&self, lead: Lead) -> bool {
        lead.tick <= self.horizon || self.is_known(lead)
    }
}

fn was_sensed(source: Source, claim: Claim, her: &Machine, step: &Step, scene: &Scene) -> bool {
    let Some(sensed) = sensed_by(her.id, step) else { return false };
    let at = match (source, sensed.sight) {
        (Source::Sight, Sight::Glimpse(at)) => Some(at),
        (Source::Sight, Sight::Confirmed(seen)) => Some(seen.at),
        (Source::Touch, _) => sensed.touch,
        (Source::Door, _) => {
            let door = sensed.door_swung.map(|door| scene.span_of(door));
            // The audit's doors are as the level has them, and hers are rounded.
            let is_there =
                door.is_some_and(|it| it.distance(claim.lead.at.as_dvec2()) <= f64::from(SLACK));
            let is_modest = claim.confidence <= her.values[EvidenceDoorConfidence] + SLACK;
            (is_there && is_modest).then_some(claim.lead.at)
        }
        (Source::Light, _) => {
            let is_modest = |limit| claim.confidence <= her.values[limit] + SLACK;
            let is_the_beam = sensed.beam == Some(claim.lead.at) && is_modest(LightBeamConfidence);
            let is_a_switch = is_switch_of_a_changed_light(claim.lead.at, sensed, scene)
                && is_modest(LightSwitchConfidence);
            (is_the_beam || is_a_switch).then_some(claim.lead.at)
        }
        (Source::Sound, _) => {
            let sound = claim.percept.and_then(|index| sensed.sounds.get(index));
            sound.filter(|it| claim.confidence <= confidence_of(it, her) + SLACK).map(|it| it.at)
        }
        _ => None,
    };
    claim.lead.tick == step.tick && at == Some(claim.lead.at)
}

fn is_switch_of_a_changed_light(at: Vec2, sensed: &Sensed, scene: &Scene) -> bool {
    let level = &scene.level;
    let switches = level.props.iter().filter(|prop| point(prop.at) == at);
    let mut rooms = switches.flat_map(|prop| &prop.lights).flat_map(|id| level.rooms_named(id));
    rooms.any(|room| sensed.lights.iter().any(|seen| seen.room == room && seen.just_changed))
}

fn sensed_by(who: MachineId, step: &Step) -> Option<&Sensed> {
    step.sensed.iter().find(|sensed| sensed.machine == who)
}

/// Where she sees or feels the player.
fn contact(sensed: &Sensed) -> Option<Vec2> {
    match sensed.sight {
        Sight::Confirmed(seen) => Some(seen.at),
        _ => sensed.touch,
    }
}

fn confidence_of(sound: &Sound, her: &Machine) -> f32 {
    her.values[HearingFaintConfidence].lerp(her.values[HearingLoudConfidence], sound.loudness)
}

fn accepted_a_call(who: MachineId, step: &Step) -> bool {
    let accepts = |event: &Event| match &event.kind {
        EventKind::Mind(NoteKind::CallWeighed { needs, .. }) => Gate::all_pass(needs),
        _ => false,
    };
    step.events.iter().any(|event| event.who == Some(who) && accepts(event))
}
