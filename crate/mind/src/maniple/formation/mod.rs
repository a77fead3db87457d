//! One formation, from taking its slots to its end.

mod watch;

use super::entrance::Entrance;
use super::muster::{Muster, muster};
use super::{Company, Dispatch, Duty, FormationEnd, FormationNote, FormationPhase, Petition};
use crate::{FormationGate, Gate, Pose, angle};
use custodian_model::{MachineId, Param::*, Shape, Tick, tick_at};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// Why it is over, and the gates if it could not be laid out again.
pub(super) type Ending = (FormationEnd, Vec<Gate<FormationGate>>);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Formation {
    pub serial: u32,
    pub petition: Petition,
    /// The machine that asked for it. With none, a script did.
    pub asker: Option<MachineId>,
    /// The latest phase that it announced.
    pub phase: FormationPhase,
    since: Tick,
    /// Where it is laid out: the place asked for, unless it has had to shift.
    centre: Vec2,
    /// Since when the player has been seen standing on a slot.
    slot_taken: Option<Tick>,
    /// The deadline for taking slots, while they are being taken.
    form_by: Option<Tick>,
    /// The deadline for containment, once it has formed.
    hold_until: Option<Tick>,
    pub(super) muster: Muster,
    entrance: Option<Entrance>,
    /// The rooms that were loaded when it was laid out.
    loaded: Vec<bool>,
    /// When one of its machines last perceived the player by it, or else when it formed.
    last_seen: Tick,
    /// Since when its BOBs have been looking into a ring with nobody in it.
    empty_since: Option<Tick>,
    called: Option<Tick>,
}

impl Formation {
    pub(super) fn new(
        serial: u32,
        petition: Petition,
        asker: Option<MachineId>,
        muster: Muster,
        company: Company,
    ) -> Self {
        Self {
            serial,
            petition,
            asker,
            phase: FormationPhase::Forming,
            form_by: Some(form_by(&muster, company)),
            since: company.now,
            centre: petition.at,
            slot_taken: None,
            hold_until: None,
            muster,
            entrance: None,
            loaded: company.loaded.to_vec(),
            last_seen: company.now,
            empty_since: None,
            called: None,
        }
    }

    /// Each member, and its place in the rank.
    pub fn slots(&self) -> impl Iterator<Item = (MachineId, Pose)> {
        self.muster.members.iter().copied().zip(self.muster.layout.slots.iter().copied())
    }

    /// Whether that machine is a member, asked for it, or is being let through.
    pub fn involves(&self, who: MachineId) -> bool {
        self.muster.members.contains(&who)
            || self.asker == Some(who)
            || self.entrance.is_some_and(|entrance| entrance.visitor == who)
    }

    pub fn has_formed(&self) -> bool {
        self.hold_until.is_some()
    }

    pub fn deadline(&self) -> Tick {
        self.form_by.into_iter().chain(self.hold_until).min().unwrap_or_default()
    }

    /// The member that has left its slot for an entrance.
    pub fn doorkeeper(&self) -> Option<MachineId> {
        self.entrance.map(|entrance| self.muster.members[entrance.slot])
    }

    pub(super) fn duty(&self, who: MachineId) -> Option<Duty> {
        let (_, slot) = self.slots().find(|(member, _)| *member == who)?;
        let aside = self
            .entrance
            .filter(|_| self.doorkeeper() == Some(who))
            .and_then(|entrance| entrance.aside);
        Some(Duty { serial: self.serial, slot: Pose { at: aside.unwrap_or(slot.at), ..slot } })
    }

    pub(super) fn note(&self, phase: FormationPhase) -> FormationNote {
        FormationNote {
            serial: self.serial,
            shape: self.petition.shape,
            at: self.petition.at,
            phase,
            end: None,
            gates: Vec::new(),
            slots: self.slots().map(|(who, slot)| (who, slot.at)).collect(),
            visitor: self.entrance.map(|entrance| entrance.visitor),
            deadline: Some(self.deadline()),
        }
    }

    pub(super) fn step(
        &mut self,
        roll: &[MachineId],
        company: Company,
        out: &mut Vec<Dispatch>,
    ) -> Result<(), Ending> {
        self.mend(roll, company, out)?;
        let witness = self.witness(company);
        if witness.is_some() {
            self.last_seen = company.now;
        }
        let looks_empty = witness.is_none() && self.looks_empty(company);
        self.empty_since = self.empty_since.or(Some(company.now)).filter(|_| looks_empty);
        if let Some(end) = self.reason_to_end(company) {
            return Err((end, Vec::new()));
        }
        if self.form_by.is_some() {
            self.follow_the_player(roll, company, out);
            self.shift_off_the_player(roll, company, out);
            self.take_slots(company, out);
        } else {
            self.keep_the_door(company, out);
        }
        // One that is slow to close does not keep the player waiting for a Custodian.
        let slow = company.now - self.since >= company.tuning.ticks(GroupReportInterval);
        if self.form_by.is_none() || (slow && witness.is_some()) {
            out.extend(self.call(witness, company));
        }
        Ok(())
    }

    fn announce(&mut self, phase: FormationPhase, out: &mut Vec<Dispatch>) {
        self.phase = phase;
        out.push(Dispatch::Note(self.note(phase)));
    }

    /// Lays it out again, with any spare BOBs, if it has lost a member or its floor has changed.
    fn mend(
        &mut self,
        roll: &[MachineId],
        company: Company,
        out: &mut Vec<Dispatch>,
    ) -> Result<(), Ending> {
        let strayed = |who| {
            self.form_by.is_none()
                && self.doorkeeper() != Some(who)
                && !self.is_seated(who, company)
        };
        let lost = self
            .muster
            .members
            .iter()
            .any(|who| !company.minds[*who].is_free_to_muster() || strayed(*who));
        if !lost && self.loaded == company.loaded {
            return Ok(());
        }
        self.loaded = company.loaded.to_vec();
        let (gates, muster) = muster(&Petition { at: self.centre, ..self.petition }, roll, company);
        let end =
            if lost && gates[0].passed { FormationEnd::MemberLost } else { FormationEnd::Unloaded };
        let muster = muster.ok_or((end, gates))?;
        if lost || muster.layout != self.muster.layout {
            self.form_by = Some(form_by(&muster, company));
            self.entrance = None;
            self.muster = muster;
            self.announce(FormationPhase::Reforming, out);
        }
        Ok(())
    }

    /// A ring that is still closing moves to a player who has stepped out of it and stopped. It
    /// does so once, or its BOBs would only mill about. Its deadline stands.
    fn follow_the_player(&mut self, roll: &[MachineId], company: Company, out: &mut Vec<Dispatch>) {
        let has_moved = self.centre != self.petition.at;
        let Some(at) = self.stopped_outside(company).filter(|_| !has_moved) else { return };
        if let Some(muster) = muster(&Petition { at, ..self.petition }, roll, company).1 {
            self.centre = at;
            self.muster = muster;
            self.announce(FormationPhase::Reforming, out);
        }
    }

    /// If a member finds the player standing on its slot, the shape moves a little to have them
    /// inside it, or a wall to have them before it. Its deadline stands.
    fn shift_off_the_player(
        &mut self,
        roll: &[MachineId],
        company: Company,
        out: &mut Vec<Dispatch>,
    ) {
        let width = 2.0 * company.floor.space.radius();
        let taken = self.slots().find_map(|(who, slot)| {
            Some((
                company.minds[who].known.contact().filter(|at| at.distance(slot.at) < width)?,
                slot,
            ))
        });
        self.slot_taken = taken.and(self.slot_taken.or(Some(company.now)));
        let waited = self
            .slot_taken
            .take_if(|since| company.now - *since >= company.tuning.ticks(LookDuration));
        let Some(((player, slot), _)) = taken.zip(waited) else { return };
        let back = -angle::direction(slot.facing);
        let way = if self.petition.shape == Shape::Circle {
            (player - self.centre).normalize_or(back)
        } else {
            back
        };
        let shifted = |way: Vec2| {
            let at = self.centre + way * 1.5 * width;
            let facing = self
                .petition
                .facing
                .or((self.petition.shape == Shape::Wall).then_some(slot.facing));
            Some((at, muster(&Petition { at, facing, ..self.petition }, roll, company).1?))
        };
        if let Some((centre, muster)) = shifted(way).or_else(|| shifted(-way)) {
            self.centre = centre;
            self.muster = muster;
            self.announce(FormationPhase::Reforming, out);
        }
    }

    fn take_slots(&mut self, company: Company, out: &mut Vec<Dispatch>) {
        if self.all_are_seated(company) && self.empty_since.is_none() {
            self.form_by = None;
            self.last_seen = company.now;
            self.hold_until.get_or_insert(company.now + company.tuning.ticks(FormationHoldTime));
            self.announce(FormationPhase::Formed, out);
        } else if company.now.is_multiple_of(2 * company.tuning.ticks(PlanInterval)) {
            self.muster.reassign(company);
        }
    }

    fn all_are_seated(&self, company: Company) -> bool {
        self.muster.members.iter().all(|who| self.is_seated(*who, company))
    }

    fn is_seated(&self, who: MachineId, company: Company) -> bool {
        self.duty(who).is_some_and(|duty| duty.is_met_at(company.minds[who].known.body.at))
    }

    fn keep_the_door(&mut self, company: Company, out: &mut Vec<Dispatch>) {
        match self.entrance {
            None => {
                self.entrance = Entrance::wanted(&self.muster, company);
                if self.entrance.is_some() {
                    self.announce(FormationPhase::Opened, out);
                }
            }
            Some(open) if open.aside.is_some() => {
                let done = open.is_done(&self.muster, company);
                if done && let Some(entrance) = &mut self.entrance {
                    entrance.aside = None;
                }
            }
            Some(closing) if self.is_seated(self.muster.members[closing.slot], company) => {
                self.announce(FormationPhase::Resealed, out);
                self.entrance = None;
            }
            Some(_) => {}
        }
    }
}

fn form_by(muster: &Muster, Company { now, tuning, minds, .. }: Company) -> Tick {
    let slowest = muster
        .members
        .iter()
        .map(|who| minds[*who].tuning()[MoveFormSpeed])
        .fold(f32::INFINITY, f32::min);
    now + tick_at(f64::from(muster.longest_walk / slowest + tuning[FormationFormTime]))
}
