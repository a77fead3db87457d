//! Turns percepts into knowledge.

use super::{Attempt, Evidence, Habit, Knowledge, Phase, Source};
use crate::note::{NoteId, NoteKind, Notes};
use crate::reason::News;
use crate::{Call, Deed, Hearsay, Percepts, Question, Referee, Sight, Sighting, Timbre};
use custodian_model::{Errand, ItemId, OpeningId, Param::*, Tick, ZoneId};
use custodian_space::DoorState;
use glam::Vec2;

/// Something perceived about the player, before it is evidence.
#[derive(Clone, Copy)]
pub(super) struct Clue {
    pub source: Source,
    pub at: Vec2,
    pub velocity: Vec2,
    pub confidence: f32,
    pub percept: Option<usize>,
    pub cause: Option<NoteId>,
    /// When it happened, if not just now.
    pub origin: Option<Tick>,
    /// It only continues what she already has, so it needs no note and no new plan.
    pub continues: bool,
}

impl Clue {
    pub fn new(source: Source, at: Vec2, confidence: f32) -> Self {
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
    /// Returns what is new.
    pub fn perceive(&mut self, percepts: &Percepts, notes: &mut Notes) -> Vec<News> {
        self.now = percepts.now;
        self.body = percepts.body;
        self.machines.clone_from(&percepts.machines);
        self.claims.clone_from(&percepts.claims);
        self.dormant = false;
        self.cue = percepts.cue;
        self.duty = percepts.duty;
        self.blow = percepts.blow;
        self.charges = percepts.charges;
        self.sighting = None;
        self.note_doors(percepts);
        self.let_time_pass(notes);
        let mut news = Vec::new();
        for item in &percepts.items_gone {
            news.extend(self.miss(*item, percepts.deed, notes));
        }
        for item in &percepts.items_back {
            self.items_gone[*item] = false;
        }
        for (i, report) in percepts.reports.iter().enumerate() {
            let clue = Clue::new(Source::Scripted, report.at, report.confidence);
            news.extend(self.gain(Clue { percept: Some(i), ..clue }, News::Told, notes));
        }
        for (i, told) in percepts.hearsay.iter().enumerate() {
            let clue = Clue { percept: Some(i), ..self.hearsay(told) };
            news.extend(self.gain(clue, News::Shared, notes));
            if told.alarm {
                self.rally();
            }
        }
        // In a truce she lets the player be, but the rest of the world can still rouse her.
        let truce = self.now < self.encounter.truce_until;
        for (i, sound) in percepts.sounds.iter().enumerate() {
            if !(truce && sound.timbre == Timbre::Footstep) {
                news.extend(self.hear(i, sound, notes));
            }
        }
        if !truce {
            news.extend(percepts.touch.and_then(|at| self.feel(at, notes)));
            news.extend(self.see(percepts.sight, notes));
            news.extend(percepts.door_swung.and_then(|door| self.see_door_move(door, notes)));
            news.extend(percepts.deed.and_then(|deed| self.witness(deed, notes)));
            news.extend(percepts.beam.and_then(|at| self.see_beam(at, notes)));
        }
        for light in &percepts.lights {
            news.extend(self.see_light(*light, notes));
        }
        self.obstacle = percepts.touch;
        if let Sight::Confirmed(seen) = percepts.sight {
            self.last_sighting = Some((self.now, seen));
            self.obstacle = Some(seen.at);
        }
        self.doubt_locks();
        self.look_at_clatter(notes);
        self.feel_pressure();
        news
    }

    fn let_time_pass(&mut self, notes: &mut Notes) {
        // With no trail she has no evidence either.
        if self.trail.is_some() {
            self.evidence.expire(self.now, &self.tuning);
            self.age_encounter();
        }
        self.feel_the_quiet(notes);
        self.forget_old_setbacks();
        self.fade_habits(notes);
        self.floods.forget_unused(self.now);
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
        self.gain(clue, News::Shared, notes);
        if call.errand == Errand::Collect {
            self.rally();
        }
    }

    fn hearsay(&self, told: &Hearsay) -> Clue {
        let clue = Clue::new(Source::Shared, told.at, told.confidence * self.tuning[GroupTrust]);
        Clue { origin: Some(told.origin), velocity: told.velocity, ..clue }
    }

    fn see(&mut self, sight: Sight, notes: &mut Notes) -> Option<News> {
        let before = self.evidence.from(Source::Sight).copied();
        let is_recent = before.is_some_and(|e| self.since(e.origin) <= self.tuning[SightFadeTime]);
        match sight {
            Sight::Nothing => None,
            Sight::Confirmed(seen) if self.takes_no_notice_of(seen.at) => None,
            Sight::Glimpse(at) => {
                self.test_clatter_against(at, notes);
                // A glimpse cannot make her less sure than an earlier sighting has left her.
                let kept = before.map_or(0.0, |e| e.confidence_at(self.now, &self.tuning));
                let confidence = self.tuning[EvidenceGlimpseConfidence].max(kept);
                let clue = Clue::new(Source::Sight, at, confidence);
                self.gain(Clue { continues: is_recent, ..clue }, News::Glimpsed, notes)
            }
            Sight::Confirmed(seen) => self.recognise(seen, is_recent, notes),
        }
    }

    /// `is_recent` means that she saw or glimpsed them a moment ago.
    fn recognise(&mut self, seen: Sighting, is_recent: bool, notes: &mut Notes) -> Option<News> {
        self.sighting = Some(seen);
        self.find_out_in_the_open(seen.at, notes);
        let continues = is_recent && self.tracking() && self.encounter.phase == Phase::Certain;
        let clue = Clue { velocity: seen.velocity, ..Clue::new(Source::Sight, seen.at, 1.0) };
        let news = self.gain(Clue { continues, ..clue }, News::Sighted, notes);
        let note = self.evidence.from(Source::Sight)?.note;
        if !continues {
            self.judge_withdrawal(seen.at, note, notes);
        }
        if let Some((_, last)) = self.last_sighting.filter(|_| self.tracking())
            && last.at != seen.at
            && self.keeps_a_map()
            && let Some(door) = self.opening_between(last.at, seen.at)
        {
            self.learn(Habit::Door, Some(door), note, notes);
        }
        news
    }

    fn feel(&mut self, at: Vec2, notes: &mut Notes) -> Option<News> {
        self.find_out_in_the_open(at, notes);
        let just_felt = |e: &Evidence| self.since(e.origin) <= self.tuning[LookDuration];
        let continues = self.evidence.from(Source::Touch).is_some_and(just_felt);
        let clue = Clue { continues, ..Clue::new(Source::Touch, at, 1.0) };
        let news = self.gain(clue, News::Touched, notes);
        self.learn_from_locker(at, self.evidence.from(Source::Touch)?.note, notes);
        news
    }

    /// The player is there, and so is in no locker and behind no clatter elsewhere.
    fn find_out_in_the_open(&mut self, player: Vec2, notes: &mut Notes) {
        self.encounter.hider = None;
        self.encounter.suspects.clear();
        self.test_clatter_against(player, notes);
    }

    /// It tells her of the door's place, and nothing of where the player stands.
    fn see_door_move(&mut self, door: OpeningId, notes: &mut Notes) -> Option<News> {
        let span = &self.floor.space.plan().openings[door];
        let confidence = self.tuning[EvidenceDoorConfidence];
        let clue = Clue::new(Source::Door, span.from.midpoint(span.to), confidence);
        // With the player in sight, she knows who moved it.
        let news = self.contact().is_none().then(|| self.gain(clue, News::DoorMoved, notes))?;
        let seen = self.noted_just_now(Source::Door)?;
        self.learn(Habit::Door, Some(door), seen, notes);
        let just_opened =
            |(opened, tick)| opened == door && self.since(tick) <= self.tuning[LookDuration];
        if self.opened_door.is_some_and(just_opened) {
            self.fail(Attempt::Door, Some(seen), notes);
        }
        news
    }

    /// The note of evidence that she has gained on this tick.
    pub(super) fn noted_just_now(&self, source: Source) -> Option<NoteId> {
        self.evidence.from(source).filter(|it| it.noted == self.now).map(|it| it.note)
    }

    /// Makes evidence of a clue. Returns `news` if it is a reason to plan again.
    pub(super) fn gain(&mut self, clue: Clue, news: News, notes: &mut Notes) -> Option<News> {
        let Clue { source, at, velocity, confidence, percept, cause, origin, continues } = clue;
        if confidence <= 0.0 || self.takes_no_notice_of(at) {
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
        self.follow_lead();
        self.believed = self.trail.map(|lead| lead.at);
        self.quiet_ticks = 0;
        if velocity != Vec2::ZERO {
            self.last_stirred = self.last_stirred.max(origin);
        }
        (!continues && self.react(source, confidence)).then_some(news)
    }

    fn witness(&mut self, deed: Deed, notes: &mut Notes) -> Option<News> {
        let sighting = self.evidence.from(Source::Sight)?.note;
        let witnessed = notes.add(NoteKind::Witnessed(deed), &[Some(sighting)]);
        self.grievance = Some(witnessed);
        Some(match deed {
            Deed::Stole { item } => {
                self.items_gone[item] = true;
                News::SawTheft
            }
            Deed::Taken => {
                self.call_a_truce();
                News::SawCapture
            }
            Deed::Hid { locker } => {
                self.encounter.hider = Some(locker);
                self.encounter.bolthole = Some(locker);
                self.encounter.suspects.clear();
                self.break_off();
                self.fail(Attempt::Locker, Some(witnessed), notes);
                self.learn(Habit::Lockers, None, witnessed, notes);
                News::SawHide
            }
        })
    }

    /// An empty place says nothing of where the player is, so it makes no evidence.
    fn miss(&mut self, item: ItemId, deed: Option<Deed>, notes: &mut Notes) -> Option<News> {
        if deed == Some(Deed::Stole { item }) || std::mem::replace(&mut self.items_gone[item], true)
        {
            return None;
        }
        let room = self.floor.space.room_at(self.floor.fittings.items[item]);
        self.rooms.robbed = room.filter(|_| self.tuning.on(InvestigateWalks));
        self.grievance = Some(notes.add(NoteKind::ItemMissing { item }, &[]));
        Some(News::ItemMissing)
    }

    fn note_doors(&mut self, percepts: &Percepts) {
        if let Some((door, state)) = percepts.tried_door {
            self.doors[door] = state;
            self.swings_heard.retain(|(heard, _)| *heard != door);
            self.opened_door = (state == DoorState::Open).then_some((door, self.now));
        }
        for &(door, open) in &percepts.doors {
            if open != (self.doors[door] == DoorState::Open) {
                self.doors[door] = if open { DoorState::Open } else { DoorState::Closed };
                self.rooms.door_changed(door, &self.floor);
            }
        }
    }
}
