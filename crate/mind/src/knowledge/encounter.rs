//! How far she has got with her present evidence.

use super::{Attempt, Knowledge, Source};
use crate::note::{NoteId, Notes};
use custodian_model::{LockerId, Param::*, Tick};
use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Phase {
    /// She has not reacted yet.
    #[default]
    Fresh,
    /// She has had her look, or needs none.
    Looked,
    /// She is sure that it is the player.
    Certain,
    /// She was sure, but it was long ago.
    Stale,
    /// She has been to the place, or lost a pursuit there.
    Visited,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Encounter {
    pub phase: Phase,
    /// When she became sure. Her patience runs from here.
    pub certain_since: Option<Tick>,
    /// She has engaged, so that only a new sighting will set her stalking again.
    pub chased: bool,
    /// How often a withdrawal has started her patience afresh.
    pub fresh_starts: usize,
    /// Where the player was when she last withdrew, until she next sights them.
    pub withdrew_from: Option<Vec2>,
    /// She has taken up an alarm or a call to collect, and heeds it until this tick.
    pub rallied_until: Tick,
    /// How often a noise has restarted her search.
    pub repeats: usize,
    /// The noise that she has checked, which she does not check twice.
    pub checked_noise: Option<Vec2>,
    /// Where she was when she took up her lead, and how far that was from it.
    pub took_up: Option<(Vec2, f32)>,
    /// The locker that she saw the player get into.
    pub hider: Option<LockerId>,
    /// The same, even if they have come out since.
    pub bolthole: Option<LockerId>,
    /// The lockers that she may have heard shut, each with the note of the sound.
    pub suspects: Vec<(LockerId, NoteId)>,
    pub lockers_opened: Vec<LockerId>,
    /// When she first took up her place outside somewhere that is closed to her.
    pub lurking_since: Option<Tick>,
    /// When her lead last came out of such a place.
    pub came_out: Option<Tick>,
    pub on_edge_until: Tick,
    /// She takes no notice of the player until this tick.
    pub truce_until: Tick,
}

impl Knowledge {
    /// Moves the encounter on for new evidence. False if that is no reason to plan again.
    pub(super) fn react(&mut self, source: Source, confidence: f32) -> bool {
        let at = self.body.at;
        let encounter = &mut self.encounter;
        if let Some(trail) = self.trail {
            encounter.took_up.get_or_insert((at, self.floor.space.distance(at, trail.at)));
        }
        if confidence >= self.tuning[EvidenceCertain] {
            encounter.phase = Phase::Certain;
            encounter.chased = false;
            encounter.certain_since.get_or_insert(self.now);
            return true;
        }
        match encounter.phase {
            Phase::Fresh if self.now < encounter.on_edge_until => encounter.phase = Phase::Looked,
            Phase::Visited | Phase::Stale => {
                if source == Source::Sound {
                    if encounter.repeats >= self.tuning.count(SearchMaxRepeats) {
                        return false;
                    }
                    encounter.repeats += 1;
                }
                // She has not forgotten whom she was stalking, and takes up the trail again.
                let resumes = encounter.certain_since.is_some()
                    && !encounter.chased
                    && self.tuning.on(StalkAllowed);
                let strong = confidence > self.tuning[StalkMinConfidence];
                encounter.phase = if resumes && strong { Phase::Certain } else { Phase::Looked };
            }
            Phase::Fresh | Phase::Looked | Phase::Certain => {}
        }
        true
    }

    /// Whether a sound is the one that she is searching for, or has just given up on.
    pub(super) fn already_checked(&self, at: Vec2) -> bool {
        let Encounter { phase, checked_noise, on_edge_until, .. } = self.encounter;
        let same = checked_noise.is_some_and(|n| n.distance(at) <= self.tuning[EvidenceSamePlace]);
        same && (phase == Phase::Visited || self.now < on_edge_until)
    }

    /// Certainty does not outlast the evidence behind it.
    pub(super) fn age_encounter(&mut self) {
        let faded = self.confidence() < self.tuning[StalkMinConfidence];
        if self.encounter.phase == Phase::Certain && faded {
            self.encounter.phase = Phase::Stale;
        }
    }

    /// Lets go of evidence that expired without her ever acting on it.
    pub fn forget_idle_evidence(&mut self) {
        if self.evidence.lead().is_none() && self.trail.take().is_some() {
            self.encounter = Encounter::default();
            self.clatter = None;
            self.believed = None;
        }
    }

    /// Whether she is on her way to an alarm, or to collect the player.
    pub fn is_rallied(&self) -> bool {
        self.now < self.encounter.rallied_until
    }

    pub(super) fn rally(&mut self) {
        self.encounter.rallied_until = self.now + self.tuning.ticks(SupportDuration);
        // A colleague has done the looking.
        if self.encounter.phase == Phase::Fresh {
            self.encounter.phase = Phase::Looked;
        }
    }

    /// She has the player in sight again. If they have not stirred, withdrawing did nothing.
    pub(super) fn judge_withdrawal(&mut self, player: Vec2, sighting: NoteId, notes: &mut Notes) {
        let left_at = self.encounter.withdrew_from.take();
        if left_at.is_some_and(|at| at.distance(player) <= self.tuning[EvidenceSamePlace] / 2.0) {
            self.fail(Attempt::Retreat, Some(sighting), notes);
        }
    }

    pub(super) fn mark_visited(&mut self) {
        self.encounter.phase = Phase::Visited;
        self.encounter.checked_noise = self.noise_in_hand();
        self.encounter.rallied_until = 0;
    }

    /// An engagement that has lost the player leaves her only a search. If they were beyond a
    /// window or a long way round, she first goes to where they were.
    pub(super) fn break_off(&mut self) {
        self.mark_visited();
        self.encounter.chased = true;
        if self.locker_to_open().is_none() && self.has_far_to_go() {
            self.encounter.phase = Phase::Stale;
        }
    }

    /// Whether the walk to her lead would take up much of a search.
    fn has_far_to_go(&self) -> bool {
        let Some(lead) = self.trail.filter(|_| self.tuning.on(InvestigateWalks)) else {
            return false;
        };
        let far = self.tuning[MoveSearchSpeed] * self.tuning[SearchDuration] / 2.0;
        let route = self.floor.space.route(self.body.at, lead.at, self.access());
        route.is_ok_and(|route| route.complete && route.length > far)
    }

    fn noise_in_hand(&self) -> Option<Vec2> {
        self.trail.filter(|lead| lead.source == Source::Sound).map(|noise| noise.at)
    }

    /// Drops her evidence, so that nothing old can rouse her again.
    pub fn stand_down(&mut self) {
        self.encounter = Encounter {
            checked_noise: self.noise_in_hand(),
            on_edge_until: self.now + self.tuning.ticks(CooldownDuration),
            truce_until: self.encounter.truce_until,
            ..Encounter::default()
        };
        self.evidence = Default::default();
        self.clatter = None;
        self.pressure = 0.0;
        self.trail = None;
        self.believed = None;
        self.sighting = None;
    }

    /// The player has been captured, which ends the encounter and all that failed in it.
    pub(super) fn call_a_truce(&mut self) {
        self.stand_down();
        self.encounter.truce_until = self.now + self.tuning.ticks(AttackTruce);
        self.setbacks.clear();
    }
}
