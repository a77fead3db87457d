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

    /// Whether it is a ring that a machine asked for, and has yet to close.
    fn is_closing(&self) -> bool {
        self.asker.is_some() && self.petition.shape == Shape::Circle && !self.has_formed()
    }

    /// Where one of its machines sees the player all but still, outside a ring that is closing.
    pub(super) fn stopped_outside(&self, company: Company) -> Option<Vec2> {
        // Laying a ring out is dear, so it is tried only as often as they plan.
        let is_due = company.now.is_multiple_of(company.tuning.ticks(PlanInterval));
        let outside = self.contacts(company).filter(|(_, beyond)| *beyond > 0.0);
        let seen = outside.filter_map(|(who, _)| company.minds[who].known.sighting).next()?;
        let is_still = seen.velocity.length() <= company.tuning[FormationMaxPace];
        (is_due && is_still && self.is_closing()).then_some(seen.at)
    }

    /// Whether the BOBs of a closing ring have a good enough view to tell that nobody is in it.
    pub(super) fn looks_empty(&self, company: Company) -> bool {
        let is_clear = |way: Vec2| {
            let place = self.centre + way * self.muster.layout.reach / 2.0;
            let sees_it = |who: &MachineId| company.minds[*who].known.sees_nobody_at(place);
            !company.floor.space.on_mesh(place) || self.muster.members.iter().any(sees_it)
        };
        let ways = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
        self.is_closing() && (self.all_are_seated(company) || ways.into_iter().all(is_clear))
    }

    /// Whether one of its machines now sees, feels or hears the player well outside it.
    fn has_player_left(&self, company: Company) -> bool {
        let margin = company.tuning[EvidenceSamePlace];
        let is_outside = |at: Vec2| at.distance(self.centre) - self.muster.layout.reach > margin;
        let hears_them_go = |who: &MachineId| {
            let lead = company.minds[*who].known.evidence.lead();
            // Only steps have a velocity, so a decoy does not count.
            lead.is_some_and(|it| {
                it.origin == company.now && it.velocity != Vec2::ZERO && is_outside(it.at)
            })
        };
        self.contacts(company).any(|(_, beyond)| beyond > margin)
            || self.muster.members.iter().any(hears_them_go)
    }

    /// A formation that has lost the player before it called anyone leaves them to a Custodian.
    pub(in crate::maniple) fn last_call(
        &self,
        end: FormationEnd,
        company: Company,
    ) -> Option<Dispatch> {
        let has_lost_them = matches!(end, FormationEnd::Empty | FormationEnd::PlayerLeft);
        if !has_lost_them || self.called.is_some() || company.has_a_custodian_on_it() {
            return None;
        }
        let seen_by = self.contacts(company).next().map(|(who, _)| who);
        let word = match seen_by {
            Some(who) => Hearsay::of(company.minds[who].known.evidence.lead()?),
            None => self.petition.word?,
        };
        let call = Call { errand: Errand::Inspect, word, post: word.at, scripted: false };
        Some(Dispatch::Call { call, from: seen_by.or(self.asker)?, witness: seen_by.is_some() })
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
            (FormationEnd::PlayerLeft, asked && self.has_player_left(company)),
            (
                FormationEnd::Empty,
                asked
                    && self.form_by.is_none()
                    && now - self.last_seen >= tuning.ticks(FormationEmptyTime),
            ),
            (
                FormationEnd::Empty,
                self.empty_since.is_some_and(|since| now - since >= tuning.ticks(LookDuration)),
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
            self.called = self.called.map(|_| now);
            return None;
        }
        if self.called.is_some_and(|last| now - last < tuning.ticks(GroupReportInterval)) {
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
            None if self.called.is_none() && now - self.last_seen >= tuning.ticks(LookDuration) => {
                (call(Errand::Inspect, self.petition.word?, self.petition.at), self.asker?)
            }
            None => return None,
        };
        self.called = Some(now);
        Some(Dispatch::Call { call, from, witness: witness.is_some() })
    }
}
