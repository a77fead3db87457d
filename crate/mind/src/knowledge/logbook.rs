//! All that an activity can change in what she knows: milestones as it goes, and its outcome.

use super::{Attempt, Knowledge, Phase, Source};
use crate::activity::CurrentActivity;
use crate::note::{NoteId, Notes};
use crate::reason::Outcome;
use crate::{Band, Tactic};
use custodian_model::{LockerId, MarkerId, Param::*, PropId, Tick};

/// Something that an activity has done on its way.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Milestone {
    /// She has left the place where she stood.
    SetOff,
    AtMarker(MarkerId),
    /// She could not get there. Counting it as used sends her somewhere else next.
    MissedMarker(MarkerId),
    /// This point of her route, or station, is next.
    Round(usize),
    RoomChecked(usize),
    /// She has opened it or could not get to it, and the note of why she picked it.
    LockerTried(LockerId, Option<NoteId>),
    /// She is lying low to let the player breathe.
    Resting,
    /// She is in her place, outside somewhere that is closed to her.
    Lurking,
    /// She has worked it, or could not get to it.
    SwitchTried(PropId),
}

/// What she knows, as an activity has it: all to read, and only milestones to write.
pub(crate) struct Logbook<'a>(&'a mut Knowledge);

impl std::ops::Deref for Logbook<'_> {
    type Target = Knowledge;

    fn deref(&self) -> &Knowledge {
        self.0
    }
}

impl<'a> Logbook<'a> {
    pub fn new(known: &'a mut Knowledge) -> Self {
        Self(known)
    }

    pub fn log(&mut self, milestone: Milestone) {
        let known = &mut *self.0;
        match milestone {
            Milestone::SetOff => known.at_marker = None,
            Milestone::AtMarker(marker) => known.stand_at(marker),
            Milestone::MissedMarker(marker) => known.count_as_used(marker),
            Milestone::Round(next) => known.round = Some(next),
            Milestone::RoomChecked(room) => known.rooms.check_off(room, known.now),
            Milestone::LockerTried(locker, because) => known.note_locker_tried(locker, because),
            Milestone::Resting => known.pressure = 0.0,
            Milestone::Lurking => {
                known.encounter.lurking_since.get_or_insert(known.now);
            }
            Milestone::SwitchTried(prop) => known.lights.forget_switch(prop),
        }
    }
}

impl Knowledge {
    /// She has begun a tactic.
    pub fn note_start(&mut self, tactic: Tactic) {
        match tactic {
            Tactic::Ambush => self.last_ambush = Some(self.now),
            Tactic::Withdraw => self.note_withdrawal(),
            // It takes the place of her look, or she could not follow evidence that comes out.
            Tactic::Lurk if self.encounter.phase == Phase::Fresh => {
                self.encounter.phase = Phase::Looked;
            }
            _ => {}
        }
        // Away from her route she will pick it up at the nearest point. Stations keep their turn.
        let stays_by_it = matches!(tactic, Tactic::Patrol | Tactic::Converse | Tactic::Look);
        if !stays_by_it && self.brief.stations.is_empty() {
            self.round = None;
        }
    }

    /// She is at a tactic on this tick. Some cooldowns run from the last such tick.
    pub fn note_doing(&mut self, tactic: Tactic) {
        match tactic {
            Tactic::Attack => self.last_attack = Some(self.now),
            Tactic::Converse => self.last_conversation = Some(self.now),
            _ => {}
        }
    }

    /// An activity has ended.
    pub fn note_end(&mut self, ended: CurrentActivity, outcome: Outcome, notes: &mut Notes) {
        let tactic = ended.tactic;
        if let Some(tried) = self.what_failed(ended, outcome) {
            self.fail(tried, ended.note, notes);
        }
        let has_lost_them = self.trail.is_some() && self.quarry().is_none();
        match (tactic, outcome) {
            (_, Outcome::SearchTimedOut) => self.stand_down(),
            (_, Outcome::Outwaited) => self.give_up_lurking(),
            // They are not lost: she knows where they went.
            (_, Outcome::ShutOut) => {}
            (_, Outcome::CaptureOver) => self.call_a_truce(),
            (Tactic::Look, _) => self.note_look(notes),
            (Tactic::Investigate | Tactic::Inspect, _) => {
                if outcome == Outcome::NothingThere {
                    self.find_clatter_empty(notes);
                }
                self.mark_visited();
            }
            // A stalker who was called away goes back to her stalk, from where the call has brought her.
            (Tactic::Answer, _) if self.is_stalking_on() => self.encounter.rallied_until = 0,
            (Tactic::Follow, Outcome::CaughtUp) if !self.tracking() => self.forget_waits(),
            (Tactic::Answer | Tactic::Form, _) if has_lost_them => self.mark_visited(),
            _ if tactic.band() == Band::Engage && has_lost_them => self.break_off(),
            _ => {}
        }
    }

    fn is_stalking_on(&self) -> bool {
        self.encounter.phase == Phase::Certain && self.tuning.on(StalkAllowed)
    }

    fn what_failed(&self, ended: CurrentActivity, outcome: Outcome) -> Option<Attempt> {
        Some(match (ended.tactic, outcome) {
            (Tactic::Ambush, Outcome::AmbushExpired | Outcome::KeptAway) => Attempt::Ambush,
            (Tactic::Observe, Outcome::TimeUp) if self.waited_in_vain(ended) => Attempt::Watch,
            // One whom she saw get into a locker is not lost.
            (Tactic::Pursue, Outcome::LostSight | Outcome::TimeUp)
                if self.encounter.hider.is_none() =>
            {
                Attempt::Chase
            }
            (Tactic::Attack, Outcome::Missed) => Attempt::Blow,
            (Tactic::Investigate | Tactic::Inspect, Outcome::NothingThere | Outcome::TimeUp)
                if self.is_following_a_beam() =>
            {
                Attempt::Beam
            }
            (Tactic::Investigate | Tactic::Inspect, Outcome::NothingThere | Outcome::TimeUp)
                if self.last_stirred > ended.since + self.tuning.ticks(PlanCommitTime) =>
            {
                Attempt::Steps
            }
            (Tactic::Investigate | Tactic::Inspect, Outcome::TimeUp) => Attempt::Detour,
            (Tactic::Investigate | Tactic::Inspect, Outcome::MoveFailed) => Attempt::Route,
            (Tactic::Look, Outcome::Looked)
                if self.has_only_heard_since(ended.since) && !self.tuning.on(InvestigateWalks) =>
            {
                Attempt::Look
            }
            _ => return None,
        })
    }

    /// A first look from where she happens to be is no wait, and one in which the player stirred
    /// was not in vain.
    fn waited_in_vain(&self, watch: CurrentActivity) -> bool {
        let was_a_wait =
            self.at_marker.is_some() || matches!(watch.after, Some((Tactic::Observe, _)));
        was_a_wait && self.last_stirred < watch.since
    }

    fn has_only_heard_since(&self, tick: Tick) -> bool {
        self.evidence.all().all(|it| it.source == Source::Sound || it.origin < tick)
    }

    fn note_look(&mut self, notes: &mut Notes) {
        if self.encounter.phase == Phase::Fresh {
            self.encounter.phase = Phase::Looked;
        }
        // A look is all the checking that weak evidence gets.
        let is_weak =
            self.trail.is_some_and(|it| it.confidence < self.tuning[InvestigateConfidence]);
        if is_weak && self.clatter_looks_empty() {
            self.find_clatter_empty(notes);
        }
    }

    fn note_withdrawal(&mut self) {
        let overpressed = self.overpressed();
        let encounter = &mut self.encounter;
        encounter.withdrew_from = self.trail.map(|lead| lead.at);
        // The lull is real, so her patience starts again too. But it cannot do so for ever.
        if overpressed && encounter.fresh_starts < self.tuning.count(PressureFreshStarts) {
            encounter.fresh_starts += 1;
            encounter.certain_since = Some(self.now);
        }
    }
}
