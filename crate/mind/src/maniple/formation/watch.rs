//! What a formation makes of what its machines perceive: when to give up, and when to call.

use super::Formation;
use crate::{Band, Call, Company, Dispatch, FormationEnd, Hearsay, Mind, Tactic};
use custodian_model::{Errand, MachineId, MachineKind, Param::*, Shape};
use glam::Vec2;

impl Formation {
    /// Its machines that perceive the player now, and how far beyond its reach they put them.
    fn contacts<'a>(&'a self, company: Company<'a>) -> impl Iterator<Item = (MachineId, f32)> {
        let beyond = |at: Vec2| at.distance(self.centre) - self.muster.layout.reach;
        let machines = self
            .muster
            .members
            .iter()
            .copied()
            .chain(self.asker)
            .filter(move |who| company.minds[*who].is_able());
        machines.filter_map(move |who| Some((who, beyond(company.minds[who].known.contact()?))))
    }

    pub(super) fn witness(&self, company: Company) -> Option<MachineId> {
        self.contacts(company).find(|(_, beyond)| *beyond <= 0.0).map(|(who, _)| who)
    }

    pub(super) fn reason_to_end(&self, company: Company) -> Option<FormationEnd> {
        let Company { now, tuning, minds, .. } = company;
        let asked = self.asker.is_some();
        let margin = tuning[EvidenceSamePlace];
        let collects = |mind: &&Mind| {
            mind.tactic() == Tactic::Capture
                && mind.known.body.at.distance(self.centre) <= self.muster.layout.reach + margin
        };
        let reasons = [
            (FormationEnd::Collected, minds.iter().any(collects)),
            (FormationEnd::TimeUp, self.hold_until.is_some_and(|until| now >= until)),
            (FormationEnd::TimedOut, self.form_by.is_some_and(|by| now >= by)),
            (
                FormationEnd::PlayerLeft,
                asked && self.contacts(company).any(|(_, beyond)| beyond > margin),
            ),
            (
                FormationEnd::Empty,
                asked
                    && self.form_by.is_none()
                    && now - self.last_seen >= tuning.ticks(FormationEmptyTime),
            ),
        ];
        reasons.into_iter().find_map(|(end, applies)| applies.then_some(end))
    }

    /// A call passes evidence, so with none there is no call. It is repeated until someone comes.
    pub(super) fn call(
        &mut self,
        witness: Option<MachineId>,
        Company { now, tuning, minds, .. }: Company,
    ) -> Option<Dispatch> {
        let coming = |mind: &&Mind| {
            mind.known.brief.kind == MachineKind::Custodian && mind.tactic().band() >= Band::Support
        };
        if minds.iter().any(coming) {
            self.last_call = self.last_call.map(|_| now);
            return None;
        }
        if self.last_call.is_some_and(|last| now - last < tuning.ticks(GroupReportInterval)) {
            return None;
        }
        let call = |errand, word: Hearsay, post| Call { errand, word, post, scripted: false };
        let (call, from) = match witness {
            Some(who) => {
                let word = Hearsay::of(minds[who].known.evidence.lead()?);
                let closed = self.petition.shape == Shape::Circle;
                (
                    if closed {
                        call(Errand::Collect, word, word.at)
                    } else {
                        call(Errand::Guard, word, self.muster.layout.mouth)
                    },
                    who,
                )
            }
            None if self.last_call.is_none()
                && now - self.last_seen >= tuning.ticks(LookDuration) =>
            {
                (call(Errand::Inspect, self.petition.word?, self.petition.at), self.asker?)
            }
            None => return None,
        };
        self.last_call = Some(now);
        Some(Dispatch::Call { call, from, witness: witness.is_some() })
    }
}
