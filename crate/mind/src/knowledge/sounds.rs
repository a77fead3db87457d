//! What she makes of a sound: a walk, a door, a locker, or a clatter that may be a decoy.

use super::intake::Clue;
use super::{Attempt, Habit, Knowledge, Phase, Source};
use crate::note::{NoteId, NoteKind, Notes};
use crate::reason::News;
use crate::{Sound, Timbre, angle};
use custodian_model::{LockerId, Param::*, Tick, ascending};
use glam::{FloatExt, Vec2};
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

/// A clatter that she has yet to find anybody, or nobody, behind.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Clatter {
    at: Vec2,
    heard: Tick,
    /// Since when she has seen nobody round it.
    empty_since: Option<Tick>,
    pub note: NoteId,
}

impl Knowledge {
    /// `index` is the sound's place among her percepts.
    pub(super) fn hear(&mut self, index: usize, sound: &Sound, notes: &mut Notes) -> Option<News> {
        let faint = self.tuning[HearingFaintConfidence];
        let loud = self.tuning[HearingLoudConfidence];
        let clue = Clue::new(Source::Sound, sound.at, faint.lerp(loud, sound.loudness));
        let clue = Clue { percept: Some(index), ..clue };
        if sound.timbre == Timbre::Door {
            self.hear_swing(sound);
        }
        match sound.timbre {
            Timbre::Footstep => self.hear_footstep(clue, notes),
            Timbre::Locker => self.hear_locker(sound, clue, notes),
            _ if self.already_checked(sound.at) => None,
            Timbre::Door | Timbre::Rattle => self.hear_door(sound, clue, notes),
            Timbre::Clatter => self.hear_clatter(index, clue, notes),
        }
    }

    fn hear_footstep(&mut self, clue: Clue, notes: &mut Notes) -> Option<News> {
        self.test_clatter_against(clue.at, notes);
        // A walk is noted now and then, not step by step.
        let last = self.evidence.from(Source::Sound);
        let continues = last.is_some_and(|it| self.since(it.noted) <= self.tuning[LookDuration]);
        let velocity = self.pace_to(clue.at);
        self.gain(Clue { continues, velocity, ..clue }, News::Heard, notes)
    }

    /// The newest of a run of steps, once the player has too often kept ahead of her.
    pub(super) fn steps_to_chase(&self) -> Option<Vec2> {
        let is_a_walk =
            self.trail.is_some_and(|it| it.source == Source::Sound && it.velocity != Vec2::ZERO);
        let by_ear = self.is_worn_out(Attempt::Steps) || self.is_worn_out(Attempt::Chase);
        self.fresh_lead().filter(|_| is_a_walk && by_ear)
    }

    /// The way that a run of footsteps is going. Each is misplaced a little, so she averages.
    fn pace_to(&self, at: Vec2) -> Vec2 {
        let last = self.trail.filter(|last| last.origin < self.now && self.fresh_lead().is_some());
        let Some(last) = last else { return Vec2::ZERO };
        let pace =
            last.velocity.lerp(self.step_between(last.at, at) / self.since(last.origin), 1.0 / 3.0);
        pace.clamp_length_max(self.tuning[PlayerRunSpeed])
    }

    fn hear_door(&mut self, sound: &Sound, clue: Clue, notes: &mut Notes) -> Option<News> {
        let news = self.gain(clue, News::Heard, notes);
        let gap = |door| self.floor.distance_to_opening(sound.at, door);
        let doors = self.floor.door_spans().map(|(door, ..)| door);
        let nearest = doors.min_by(|a, b| gap(*a).total_cmp(&gap(*b)));
        if let Some(door) = nearest.filter(|door| gap(*door) <= self.error_in(sound))
            && let Some(heard) = self.noted_just_now(Source::Sound)
        {
            self.learn(Habit::Door, Some(door), heard, notes);
        }
        news
    }

    /// She suspects each locker that it could have been, the likeliest first.
    fn hear_locker(&mut self, sound: &Sound, clue: Clue, notes: &mut Notes) -> Option<News> {
        self.gain(clue, News::Heard, notes);
        let heard = self.noted_just_now(Source::Sound)?;
        let fronts = &self.floor.fittings.lockers;
        let gap = |locker: &LockerId| fronts[*locker].at.distance(sound.at);
        let all = LockerId::all(fronts.len());
        let mut suspects: Vec<_> = all.filter(|it| gap(it) <= self.error_in(sound)).collect();
        suspects.sort_by_cached_key(|locker| ascending(gap(locker)));
        self.encounter.suspects = suspects.into_iter().map(|locker| (locker, heard)).collect();
        // One who was stalking or searching has nothing left to wait for.
        if self.encounter.certain_since.is_some() && self.locker_to_open().is_some() {
            self.encounter.phase = Phase::Visited;
        }
        Some(News::Heard)
    }

    fn hear_clatter(&mut self, index: usize, clue: Clue, notes: &mut Notes) -> Option<News> {
        let at = clue.at;
        let same_place = self.tuning[EvidenceSamePlace];
        // Nobody goes from one place to another without a step.
        if self.clatter.is_some_and(|last| last.at.distance(at) > same_place) {
            self.find_clatter_empty(notes);
        }
        if self.is_worn_out(Attempt::Noise) {
            let ignored = NoteKind::NoiseIgnored { at, percept: index };
            notes.add(ignored, &[self.setback_note(Attempt::Noise)]);
            return None;
        }
        let confidence = clue.confidence * (1.0 - self.sway_of(Habit::Decoys, None));
        let cause = self.habit(Habit::Decoys, None).map(|habit| habit.note);
        let news = self.gain(Clue { confidence, cause, ..clue }, News::Heard, notes);
        if let Some(note) = self.noted_just_now(Source::Sound).filter(|_| self.keeps_a_map()) {
            self.clatter.get_or_insert(Clatter { at, heard: self.now, empty_since: None, note });
        }
        news
    }

    /// She has perceived the player there. If they could not have come from the clatter, it was a decoy.
    pub(super) fn test_clatter_against(&mut self, player: Vec2, notes: &mut Notes) {
        let Some(clatter) = self.clatter else { return };
        let run = self.since(clatter.heard) * self.tuning[PlayerRunSpeed];
        if self.distance(player, clatter.at) > run + self.tuning[EvidenceSamePlace] {
            self.find_clatter_empty(notes);
        }
        self.clatter = None;
    }

    /// A clatter was empty if she has come near, and seen nobody round it for as long as a look takes.
    pub(super) fn look_at_clatter(&mut self, notes: &mut Notes) {
        let Some(clatter) = self.clatter else { return };
        let is_near = self.distance_to(clatter.at) <= self.tuning[StalkFollowDistance];
        let looks_empty = is_near && self.clatter_looks_empty();
        let empty_since = clatter.empty_since.or(Some(self.now)).filter(|_| looks_empty);
        self.clatter = Some(Clatter { empty_since, ..clatter });
        if empty_since.is_some_and(|tick| self.since(tick) >= self.tuning[LookDuration]) {
            self.find_clatter_empty(notes);
        }
    }

    /// She may have misplaced it, so she must see all the floor that it could have come from.
    pub(super) fn clatter_looks_empty(&self) -> bool {
        let Some(clatter) = self.clatter else { return false };
        let space = &self.floor.space;
        let error = self.tuning[HearingBlur].max(2.0 * space.radius());
        let is_clear = |way: u8| {
            let edge = clatter.at + angle::direction(f32::from(way) * TAU / 8.0) * error;
            let edge = space.throw_reach(clatter.at, edge, &self.doors);
            space.nearest(edge, error).is_none_or(|floor| self.sees_nobody_at(floor))
        };
        self.sees_nobody_at(clatter.at) && (0..8).all(is_clear)
    }

    pub(super) fn find_clatter_empty(&mut self, notes: &mut Notes) {
        if let Some(clatter) = self.clatter.take() {
            let failure = self.fail(Attempt::Noise, Some(clatter.note), notes);
            self.learn(Habit::Decoys, None, failure, notes);
        }
    }

    /// How far from where it seemed a sound may have been made.
    pub(super) fn error_in(&self, sound: &Sound) -> f32 {
        self.tuning[HearingBlur] * (1.0 - sound.loudness) + self.floor.space.radius() / 2.0
    }
}
