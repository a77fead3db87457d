//! Telling the group, and being told.

use crate::knowledge::{Evidence, Knowledge};
use crate::note::{NoteId, NoteKind, Notes};
use crate::{Gate, ReportGate, Source};
use custodian_model::{Param::*, Tick, seconds};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// One machine's first-hand observation, as it goes to the others.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Hearsay {
    pub at: Vec2,
    pub velocity: Vec2,
    pub confidence: f32,
    /// When it was observed. Telling does not make it newer.
    pub origin: Tick,
    /// It goes with a challenge, and carries further.
    pub alarm: bool,
}

impl Hearsay {
    pub(crate) fn of(&Evidence { at, velocity, confidence, origin, .. }: &Evidence) -> Self {
        Self { at, velocity, confidence, origin, alarm: false }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Reporter {
    /// What she is in the middle of saying, and the evidence behind it.
    saying: Option<(Hearsay, NoteId)>,
    last: Option<Hearsay>,
}

impl Reporter {
    /// The report that goes out on this tick. Only seeing or touching the player starts one, so
    /// being told can never cause another.
    pub fn step(&mut self, alarm: bool, known: &Knowledge, notes: &mut Notes) -> Option<Hearsay> {
        let tuning = &known.tuning;
        // Having stood down, she no longer stands by what she was saying.
        if known.trail.is_none() {
            self.break_off();
        }
        if let Some((saying, _)) = &mut self.saying {
            saying.alarm |= alarm;
        }
        let rested = self.last.is_none_or(|last| {
            known.since(last.origin) >= tuning[GroupReportInterval] || (alarm && !last.alarm)
        });
        if self.saying.is_none() && rested && tuning.on(GroupReports) && known.contact().is_some() {
            let observed = known.evidence.lead().filter(|lead| lead.source.is_first_hand());
            self.saying = observed.map(|lead| (Hearsay { alarm, ..Hearsay::of(lead) }, lead.note));
        }
        let said = |(saying, _): &mut (Hearsay, NoteId)| {
            known.now - saying.origin >= tuning.ticks(GroupReportTime)
        };
        let (report, evidence) = self.saying.take_if(said)?;
        notes.add(NoteKind::Reported(report), &[Some(evidence)]);
        self.last = Some(report);
        self.last
    }

    /// The note of the evidence behind what she is saying.
    pub fn note(&self) -> Option<NoteId> {
        self.saying.map(|(_, note)| note)
    }

    pub fn break_off(&mut self) {
        self.saying = None;
    }
}

/// The gates that are hers to judge. Range and group are the world's.
pub(crate) fn judge(
    report: &Hearsay,
    now: Tick,
    is_engaged: bool,
    known: &Knowledge,
) -> [Gate<ReportGate>; 4] {
    let tuning = &known.tuning;
    let age = seconds(now - report.origin);
    let strength = report.confidence
        * tuning[GroupTrust]
        * (1.0 - age / tuning[Source::Shared.life()]).max(0.0);
    let mut listening = Gate::switch(ReportGate::Listening, InvestigateAllowed, tuning);
    listening.passed &= known.is_able() && now >= known.encounter.truce_until;
    let outranks = |own: &Evidence| {
        let near = own.at.distance(report.at) <= tuning[EvidenceSamePlace];
        // A colleague's clear sighting says more than a faint sound elsewhere.
        let is_as_sure = own.source.is_first_hand() && own.confidence_at(now, tuning) >= strength;
        let holds_for =
            if !report.alarm && (is_as_sure || near) { tuning.ticks(GroupFirstHand) } else { 0 };
        own.origin + holds_for >= report.origin
    };
    // Even if she knows where the player is, it is news that a colleague needs her.
    let calls_her_out = report.alarm && !is_engaged && !known.is_rallied();
    let new = Gate::new(ReportGate::New, calls_her_out || !known.evidence.all().any(outranks));
    [
        listening,
        Gate::at_most(ReportGate::Age, age, GroupMaxAge, tuning),
        Gate::at_least(ReportGate::Strength, Some(strength), GroupMinConfidence, tuning),
        Gate { param: Some(GroupFirstHand), ..new },
    ]
}
