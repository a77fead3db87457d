//! Everything that she knows. Decisions read this and the referee, and nothing else.

mod belief;
mod closed;
mod encounter;
mod evidence;
mod floods;
mod habits;
mod intake;
mod lights;
mod lockers;
mod locks;
mod logbook;
mod marker_lines;
mod pressure;
mod quiet;
mod rooms;
mod setbacks;
mod sounds;

pub(crate) use belief::Doorway;
pub(crate) use encounter::{Encounter, Phase};
pub use evidence::{Evidence, Source};
pub use habits::{Habit, Learnt};
pub(crate) use logbook::{Logbook, Milestone};
pub(crate) use marker_lines::LinesToMarkers;
pub use setbacks::Attempt;

use crate::{
    Blow, Body, Brief, Call, Claim, Condition, Duty, Floor, NoteId, Presence, Sighting, angle,
};
use custodian_model::{MarkerId, OpeningId, Param::*, StationId, Tick, Tuning, seconds};
use custodian_space::{Access, DoorState};
use evidence::EvidenceStore;
use floods::Floods;
use glam::Vec2;
use lights::Lights;
use lockers::Opened;
use rooms::Rooms;
use serde::{Deserialize, Serialize};
use setbacks::Setback;
use sounds::Clatter;
use std::sync::Arc;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Knowledge {
    /// The floor and the tuning are the game's, so a save leaves them out.
    #[serde(skip, default = "Floor::placeholder")]
    pub floor: Arc<Floor>,
    pub brief: Brief,
    #[serde(skip)]
    pub tuning: Tuning,
    pub now: Tick,
    pub body: Body,
    pub dormant: bool,
    /// The player, if she sees them on this tick.
    pub sighting: Option<Sighting>,
    pub last_sighting: Option<(Tick, Sighting)>,
    pub machines: Vec<Presence>,
    /// The player's body if she sees or feels it, even in a truce, so that she can step round it.
    pub obstacle: Option<Vec2>,
    pub evidence: EvidenceStore,
    /// The last evidence that she acted on. A search finishes its work even if that expires.
    pub trail: Option<Evidence>,
    /// Her best guess at where the player is.
    pub believed: Option<Vec2>,
    pub encounter: Encounter,
    setbacks: Vec<Setback>,
    /// When she last had a trail.
    last_roused: Tick,
    pub habits: Vec<Learnt>,
    clatter: Option<Clatter>,
    pub opened: Option<Opened>,
    quiet_ticks: Tick,
    /// When she last saw or heard the player on the move.
    last_stirred: Tick,
    /// The note of her growing restless, while she is.
    pub restless: Option<NoteId>,
    /// Each door as she last perceived it.
    pub doors: Vec<DoorState>,
    /// Since when her lead has been behind doors that she takes to be locked.
    locked_out_since: Option<Tick>,
    /// The doors that she takes to be locked but has once heard swing, and when.
    swings_heard: Vec<(OpeningId, Tick)>,
    /// When she last learnt by ear that a door is not locked.
    pub heard_a_way_open: Option<Tick>,
    lights: Lights,
    /// She takes no notice of what is in a place closed to her until this tick.
    stays_away_until: Tick,
    /// The marker at which she is asked to stand.
    pub cue: Option<MarkerId>,
    /// The last that she opened, and when.
    opened_door: Option<(OpeningId, Tick)>,
    /// By room, as the referee last answered.
    pub loaded: Vec<bool>,
    /// The same, by zone.
    zones_loaded: Vec<bool>,
    all_loaded: bool,
    pub rooms: Rooms,
    /// Each marker that she has stood at, and when she last did.
    pub markers_used: Vec<(MarkerId, Tick)>,
    pub marker_removed: Vec<bool>,
    /// The marker that she stands at.
    pub at_marker: Option<MarkerId>,
    pub last_relocation: Option<Tick>,
    pub last_ambush: Option<Tick>,
    /// When her last attack ended.
    pub last_attack: Option<Tick>,
    pub last_conversation: Option<Tick>,
    /// Her place in her route or her stations, while she is to go back to it.
    pub round: Option<usize>,
    pub pressure: f32,
    /// By item: she knows that it has been taken.
    pub items_gone: Vec<bool>,
    /// The note of the last deed that she saw, or item that she missed.
    pub grievance: Option<NoteId>,
    pub claims: Vec<Claim>,
    /// The call that she is weighing, or has just accepted.
    pub call: Option<Call>,
    pub duty: Option<Duty>,
    /// What has come of her attack on this tick.
    pub blow: Option<Blow>,
    pub charges: usize,
    #[serde(skip)]
    floods: Floods,
}

impl Knowledge {
    pub fn new(floor: Arc<Floor>, brief: Brief, tuning: Tuning) -> Self {
        Self {
            tuning,
            now: 0,
            body: Body { at: brief.post.at, facing: brief.post.facing, ..Body::default() },
            dormant: brief.dormant,
            sighting: None,
            last_sighting: None,
            machines: Vec::new(),
            obstacle: None,
            evidence: EvidenceStore::default(),
            trail: None,
            believed: None,
            encounter: Encounter::default(),
            setbacks: Vec::new(),
            last_roused: 0,
            habits: Vec::new(),
            clatter: None,
            opened: None,
            quiet_ticks: 0,
            last_stirred: 0,
            restless: None,
            doors: floor.doors.clone(),
            locked_out_since: None,
            swings_heard: Vec::new(),
            heard_a_way_open: None,
            lights: Lights::default(),
            stays_away_until: 0,
            cue: None,
            opened_door: None,
            loaded: vec![true; floor.rooms.len()],
            zones_loaded: vec![true; floor.zones],
            all_loaded: true,
            rooms: Rooms::new(&floor),
            markers_used: Vec::new(),
            marker_removed: vec![false; floor.markers.len()],
            at_marker: None,
            last_relocation: None,
            last_ambush: None,
            last_attack: None,
            last_conversation: None,
            round: Some(0),
            pressure: 0.0,
            items_gone: vec![false; floor.fittings.items.len()],
            grievance: None,
            claims: Vec::new(),
            call: None,
            duty: None,
            blow: None,
            charges: 0,
            floods: Floods::default(),
            brief,
            floor,
        }
    }

    /// The building as she knows it. Plans rest on this alone, so the referee cannot sway a tactic.
    pub fn access(&self) -> Access<'_> {
        Access { doors: &self.doors, loaded: &[], closed: self.closed() }
    }

    /// The same, less what the referee forbids. Only moves, and the choice of a spot, use it.
    pub fn passage(&self) -> Access<'_> {
        Access { loaded: if self.all_loaded { &[] } else { &self.loaded }, ..self.access() }
    }

    /// The doors with every shut one counted as locked, for a step that opens none.
    pub fn doors_as_they_stand(&self) -> Vec<DoorState> {
        self.doors
            .iter()
            .map(|door| if *door == DoorState::Open { *door } else { DoorState::Locked })
            .collect()
    }

    /// Loaded, and awake.
    pub fn is_able(&self) -> bool {
        self.body.condition == Condition::Able && !self.dormant
    }

    pub fn is_loaded_at(&self, spot: Vec2) -> bool {
        self.all_loaded || self.floor.space.room_at(spot).is_none_or(|room| self.loaded[room])
    }

    /// Whether no unloaded zone lies at a spot or bars the way to it.
    pub fn may_go_to(&self, spot: Vec2) -> bool {
        let route = || self.floor.space.route(self.body.at, spot, self.passage());
        self.all_loaded || route().is_ok_and(|route| route.complete)
    }

    /// A door within reach that she believes to be locked.
    pub fn locked_door_at_hand(&self) -> Option<OpeningId> {
        let near = |door: &OpeningId| {
            self.floor.distance_to_opening(self.body.at, *door) <= self.tuning[DoorReach]
        };
        self.floor
            .door_spans()
            .map(|(door, ..)| door)
            .filter(|door| self.doors[*door] == DoorState::Locked)
            .find(near)
    }

    /// For the same plan, baked again.
    pub fn set_floor(&mut self, floor: Arc<Floor>) {
        self.rooms.seen = floor.unseen.clone();
        self.floor = floor;
        self.floods = Floods::default();
    }

    /// Gives a mind that was read from a save the floor that it was saved on.
    pub fn restore_floor(&mut self, floor: Arc<Floor>) {
        if self.rooms.seen == floor.unseen {
            self.rooms.seen = floor.unseen.clone();
        }
        self.floor = floor;
    }

    /// Straight through walls, but by the stairs to another storey.
    #[inline]
    pub fn distance(&self, a: Vec2, b: Vec2) -> f32 {
        self.floor.space.distance(a, b)
    }

    /// The same, from her.
    #[inline]
    pub fn distance_to(&self, place: Vec2) -> f32 {
        self.distance(self.body.at, place)
    }

    /// From one place to another as seen from above, whatever their storeys.
    #[inline]
    pub fn step_between(&self, from: Vec2, to: Vec2) -> Vec2 {
        self.floor.space.sheet().step_between(from, to)
    }

    /// Whether one could see from one point to the other, with the doors as she knows them.
    pub fn in_line(&self, from: Vec2, to: Vec2) -> bool {
        self.floor.space.sight_line(from, to, &self.doors, false)
    }

    /// Whether she has any use for a map of where she has looked, and where the player may be.
    pub fn keeps_a_map(&self) -> bool {
        let on = |switch| self.tuning.on(switch);
        (on(InvestigateAllowed) && on(InvestigateWalks))
            || on(StalkAllowed)
            || on(HuntAllowed)
            || self.rooms.robbed.is_some()
    }

    /// Seconds since a tick.
    pub fn since(&self, tick: Tick) -> f32 {
        seconds(self.now - tick)
    }

    pub fn since_sighting(&self) -> Option<f32> {
        self.last_sighting.map(|(tick, _)| self.since(tick))
    }

    /// Whether she sees the player, or did so a moment ago.
    pub fn tracking(&self) -> bool {
        self.since_sighting().is_some_and(|age| age <= self.tuning[SightFadeTime])
    }

    /// Whether something is in view on this tick that she is not yet sure of.
    pub fn has_a_glimpse(&self) -> bool {
        self.sighting.is_none()
            && self.evidence.from(Source::Sight).is_some_and(|sight| sight.origin == self.now)
    }

    /// Where the player is, if she sees or touches them on this tick.
    pub fn contact(&self) -> Option<Vec2> {
        let felt = |e: &&Evidence| e.origin == self.now && e.source == Source::Touch;
        self.sighting.map(|seen| seen.at).or(self.evidence.all().find(felt).map(|e| e.at))
    }

    /// Where a blow could find the player: where she sees or feels them, or has them cornered.
    pub fn prey(&self) -> Option<Vec2> {
        self.contact().or_else(|| self.cornered_at())
    }

    /// Where a chase could find them: there, at steps that keep getting away from her, or where she
    /// last saw them as they slipped her blow.
    pub fn quarry(&self) -> Option<Vec2> {
        let has_just_struck = self.last_attack == Some(self.now);
        let slipped = self.last_sighting.filter(|(tick, _)| {
            has_just_struck
                && self.encounter.hider.is_none()
                && self.trail.is_some()
                && self.since(*tick) < self.lose_time()
        });
        self.prey().or_else(|| self.steps_to_chase()).or(slipped.map(|(_, seen)| seen.at))
    }

    /// Whether she sees the player facing her.
    pub fn noticed(&self) -> bool {
        let half_angle = self.tuning.radians(StalkFacingAngle) / 2.0;
        self.sighting.is_some_and(|seen| {
            angle::off(seen.at, seen.facing, self.floor.space.image(seen.at, self.body.at))
                <= half_angle
        })
    }

    /// The place of evidence so new that it holds her gaze.
    pub fn fresh_lead(&self) -> Option<Vec2> {
        let fresh = |lead: &&Evidence| self.since(lead.origin) <= self.tuning[LookDuration];
        self.evidence.lead().filter(fresh).map(|lead| lead.at)
    }

    /// The most that any of her evidence is worth now.
    pub fn confidence(&self) -> f32 {
        self.evidence.all().map(|e| e.confidence_at(self.now, &self.tuning)).fold(0.0, f32::max)
    }

    /// The station whose turn it is.
    pub fn station(&self) -> Option<StationId> {
        let stations = &self.brief.stations;
        stations.get(self.round.unwrap_or(0) % stations.len().max(1)).copied()
    }

    /// Every note that she may yet name as a cause.
    pub fn notes_in_use(&self) -> Vec<NoteId> {
        let evidence = self.evidence.all().chain(&self.trail);
        let mut notes: Vec<NoteId> = evidence.map(|evidence| evidence.note).collect();
        notes.extend(self.setbacks.iter().map(|setback| setback.note));
        notes.extend(self.habits.iter().map(|habit| habit.note));
        notes.extend(self.encounter.suspects.iter().map(|(_, note)| *note));
        notes.extend(self.clatter.map(|clatter| clatter.note));
        notes.extend(self.opened.and_then(|opened| opened.because));
        notes.extend(self.lights.notes());
        notes.extend(self.restless);
        notes.extend(self.grievance);
        notes
    }

    pub fn stand_at(&mut self, marker: MarkerId) {
        self.at_marker = Some(marker);
        self.count_as_used(marker);
    }

    fn count_as_used(&mut self, marker: MarkerId) {
        self.markers_used.retain(|(used, _)| *used != marker);
        self.markers_used.push((marker, self.now));
    }
}
