//! Turns percepts into knowledge.

use super::{Evidence, Knowledge, Source};
use crate::note::{NoteId, NoteKind, Notes, Reason};
use crate::{Call, Deed, Hearsay, Percepts, Question, Referee, Sight, Sound};
use custodian_model::{ItemId, Param::*, Tick, ZoneId};
use custodian_space::DoorState;
use glam::{FloatExt, Vec2};

/// Something perceived about the player, before it is evidence.
struct Clue {
    source: Source,
    at: Vec2,
    velocity: Vec2,
    confidence: f32,
    percept: Option<usize>,
    cause: Option<NoteId>,
    /// When it happened, if not just now.
    origin: Option<Tick>,
    /// It only continues what she already has, so it needs no note and no new plan.
    continues: bool,
}

impl Clue {
    fn new(source: Source, at: Vec2, confidence: f32) -> Self {
        Self {
            source,
            at,
            velocity: Vec2::ZERO,
            confidence,
            percept: None,
            cause: None,
            origin: None,
            continues: false,
        }
    }
}

impl Knowledge {
    /// Returns her reasons to plan at once, strongest last.
    pub fn perceive(&mut self, percepts: &Percepts, notes: &mut Notes) -> Vec<Reason> {
        self.now = percepts.now;
        self.body = percepts.body;
        self.machines.clone_from(&percepts.machines);
        self.claims.clone_from(&percepts.claims);
        self.duty = percepts.duty;
        self.blow = percepts.blow;
        self.charges = percepts.charges;
        self.sighting = None;
        self.note_doors(percepts);
        // With no trail she has no evidence either.
        if self.trail.is_some() {
            self.evidence.expire(self.now, &self.tuning);
            self.age_encounter();
        }
        self.floods.forget_unused(self.now);
        let mut news: Vec<_> = percepts
            .items_gone
            .iter()
            .filter_map(|item| self.miss(*item, percepts.deed, notes))
            .collect();
        for (i, report) in percepts.reports.iter().enumerate() {
            let clue = Clue::new(Source::Scripted, report.at, report.confidence);
            news.extend(self.gain(Clue { percept: Some(i), ..clue }, Reason::Told, notes));
        }
        // In a truce she lets the player be, but the rest of the world can still rouse her.
        let truce = self.now < self.encounter.truce_until;
        for (i, told) in percepts.hearsay.iter().enumerate() {
            let clue = Clue { percept: Some(i), ..self.hearsay(told) };
            news.extend(self.gain(clue, Reason::Shared, notes));
        }
        for (i, sound) in
            percepts.sounds.iter().enumerate().filter(|(_, sound)| !(truce && sound.footstep))
        {
            news.extend(self.hear(i, sound, notes));
        }
        if !truce {
            news.extend(percepts.touch.and_then(|at| self.feel(at, notes)));
            news.extend(self.see(percepts.sight, notes));
            news.extend(percepts.deed.and_then(|deed| self.witness(deed, notes)));
        }
        self.obstacle = percepts.touch;
        if let Sight::Confirmed(seen) = percepts.sight {
            self.last_sighting = Some((self.now, seen));
            self.obstacle = Some(seen.at);
        }
        self.feel_pressure();
        news
    }

    pub fn ask_what_is_loaded(&mut self, referee: &mut dyn Referee) {
        if self.all_loaded && referee.allows_every_zone() {
            return;
        }
        let mut changed = false;
        for (zone, loaded) in ZoneId::enumerate(&mut self.zones_loaded) {
            let answer = referee.allows(Question::Loaded { zone });
            changed |= std::mem::replace(loaded, answer) != answer;
        }
        if changed {
            self.all_loaded = !self.zones_loaded.contains(&false);
            self.loaded = self.floor.rooms_loaded(|zone| self.zones_loaded[zone]);
        }
    }

    /// Takes on the evidence in a call that she has accepted. `answer` is the note of that.
    pub fn take_word(&mut self, call: &Call, answer: NoteId, notes: &mut Notes) {
        let source = if call.scripted { Source::Scripted } else { Source::Shared };
        let clue = Clue { source, cause: Some(answer), ..self.hearsay(&call.word) };
        self.gain(clue, Reason::Called, notes);
    }

    fn hearsay(&self, told: &Hearsay) -> Clue {
        let clue = Clue::new(Source::Shared, told.at, told.confidence * self.tuning[GroupTrust]);
        Clue { origin: Some(told.origin), velocity: told.velocity, ..clue }
    }

    fn see(&mut self, sight: Sight, notes: &mut Notes) -> Option<Reason> {
        let before = self.evidence.from(Source::Sight).copied();
        let recent = before.filter(|e| self.since(e.origin) <= self.tuning[SightFadeTime]);
        match sight {
            Sight::Nothing => None,
            Sight::Glimpse(at) => {
                // A glimpse cannot make her less sure than an earlier sighting has left her.
                let kept = before.map_or(0.0, |e| e.confidence_at(self.now, &self.tuning));
                let confidence = self.tuning[EvidenceGlimpseConfidence].max(kept);
                let clue = Clue::new(Source::Sight, at, confidence);
                self.gain(Clue { continues: recent.is_some(), ..clue }, Reason::Glimpsed, notes)
            }
            Sight::Confirmed(seen) => {
                self.sighting = Some(seen);
                self.encounter.hider = None;
                let sure = self.encounter.phase == super::Phase::Certain;
                let continues = recent.is_some() && self.tracking() && sure;
                let clue = Clue::new(Source::Sight, seen.at, 1.0);
                self.gain(
                    Clue { velocity: seen.velocity, continues, ..clue },
                    Reason::Sighted,
                    notes,
                )
            }
        }
    }

    fn hear(&mut self, index: usize, sound: &Sound, notes: &mut Notes) -> Option<Reason> {
        if !sound.footstep && self.already_checked(sound.at) {
            return None;
        }
        let faint = self.tuning[HearingFaintConfidence];
        let loud = self.tuning[HearingLoudConfidence];
        let clue = Clue::new(Source::Sound, sound.at, faint.lerp(loud, sound.loudness));
        // A walk is noted now and then, not step by step.
        let just_noted = |e: &Evidence| self.since(e.noted) <= self.tuning[LookDuration];
        let continues = sound.footstep && self.evidence.from(Source::Sound).is_some_and(just_noted);
        let velocity = if sound.footstep { self.pace_to(sound.at) } else { Vec2::ZERO };
        self.gain(Clue { percept: Some(index), continues, velocity, ..clue }, Reason::Heard, notes)
    }

    /// The way that a run of footsteps is going. Each is misplaced a little, so she averages.
    fn pace_to(&self, at: Vec2) -> Vec2 {
        let last = self.trail.filter(|last| last.origin < self.now && self.fresh_lead().is_some());
        let pace = |last: Evidence| {
            last.velocity.lerp((at - last.at) / self.since(last.origin), 1.0 / 3.0)
        };
        last.map_or(Vec2::ZERO, pace).clamp_length_max(self.tuning[PlayerRunSpeed])
    }

    fn feel(&mut self, at: Vec2, notes: &mut Notes) -> Option<Reason> {
        let just_felt = |e: &Evidence| self.since(e.origin) <= self.tuning[LookDuration];
        let continues = self.evidence.from(Source::Touch).is_some_and(just_felt);
        self.gain(Clue { continues, ..Clue::new(Source::Touch, at, 1.0) }, Reason::Touched, notes)
    }

    fn gain(&mut self, clue: Clue, reason: Reason, notes: &mut Notes) -> Option<Reason> {
        let Clue { source, at, velocity, confidence, percept, cause, origin, continues } = clue;
        if confidence <= 0.0 {
            return None;
        }
        let origin = origin.unwrap_or(self.now);
        let (note, noted) = match self.evidence.from(source) {
            Some(before) if continues => (before.note, before.noted),
            _ => (
                notes.add(NoteKind::Evidence { source, at, confidence, origin, percept }, &[cause]),
                self.now,
            ),
        };
        self.evidence.record(Evidence { source, at, velocity, confidence, origin, note, noted });
        self.trail = self.evidence.lead().copied();
        self.believed = self.trail.map(|lead| lead.at);
        (!continues && self.react(source, confidence)).then_some(reason)
    }

    fn witness(&mut self, deed: Deed, notes: &mut Notes) -> Option<Reason> {
        let sighting = self.evidence.from(Source::Sight)?.note;
        self.grievance = Some(notes.add(NoteKind::Witnessed(deed), &[Some(sighting)]));
        Some(match deed {
            Deed::Stole { item } => {
                self.items_gone[item] = true;
                Reason::SawTheft
            }
            Deed::Taken => Reason::SawCapture,
            Deed::Hid { locker } => {
                self.mark_visited();
                self.encounter.hider = Some(locker);
                Reason::SawHide
            }
        })
    }

    /// An empty place says nothing of where the player is, so it makes no evidence.
    fn miss(&mut self, item: ItemId, deed: Option<Deed>, notes: &mut Notes) -> Option<Reason> {
        if deed == Some(Deed::Stole { item }) || std::mem::replace(&mut self.items_gone[item], true)
        {
            return None;
        }
        let room = self.floor.space.room_at(self.floor.fittings.items[item]);
        self.rooms.robbed = room.filter(|_| self.tuning.on(InvestigateWalks));
        self.grievance = Some(notes.add(NoteKind::ItemMissing { item }, &[]));
        Some(Reason::ItemMissing)
    }

    fn note_doors(&mut self, percepts: &Percepts) {
        if let Some((door, state)) = percepts.tried_door {
            self.doors[door] = state;
        }
        for &(door, open) in &percepts.doors {
            if open != (self.doors[door] == DoorState::Open) {
                self.doors[door] = if open { DoorState::Open } else { DoorState::Closed };
                self.rooms.door_changed(door, &self.floor);
            }
        }
    }
}
