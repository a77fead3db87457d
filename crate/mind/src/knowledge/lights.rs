//! Each light as she last saw it, the switches that she means to work, and what a torch tells her.

use super::intake::Clue;
use super::{Attempt, Knowledge, Source};
use crate::note::{NoteId, NoteKind, Notes};
use crate::reason::News;
use crate::{LightSeen, Switch};
use custodian_model::{MachineKind, Param::*, PropId, RoomId, Tick};
use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Lights {
    /// Only the rooms that she has seen lit otherwise than the plan shows.
    seen: Vec<(RoomId, f32)>,
    /// Oldest first.
    dark: Vec<DarkRoom>,
    /// When she last took a torch's beam for evidence.
    last_beam: Option<Tick>,
}

/// A room that she has found dark, and means to light.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
struct DarkRoom {
    room: RoomId,
    switch: PropId,
    /// That of her finding it so.
    note: NoteId,
}

impl Lights {
    pub fn notes(&self) -> impl Iterator<Item = NoteId> {
        self.dark.iter().map(|it| it.note)
    }

    pub fn forget_switch(&mut self, prop: PropId) {
        self.dark.retain(|it| it.switch != prop);
    }
}

impl Knowledge {
    /// A room's light, as she last saw it.
    #[inline]
    pub fn light_in(&self, room: usize) -> f32 {
        let seen = self.lights.seen.iter().find(|(other, _)| other.index() == room);
        seen.map_or(self.floor.rooms[room].light, |(_, level)| *level)
    }

    /// The next switch that she means to turn on, and the note of why.
    pub fn switch_to_work(&self) -> Option<(&Switch, NoteId)> {
        let first = self.lights.dark.first()?;
        Some((self.floor.switch(first.switch)?, first.note))
    }

    pub fn means_to_work(&self, prop: PropId) -> bool {
        self.lights.dark.iter().any(|it| it.switch == prop)
    }

    pub(super) fn see_light(&mut self, seen: LightSeen, notes: &mut Notes) -> Option<News> {
        let LightSeen { room, level, .. } = seen;
        let was = self.light_in(room.index());
        self.lights.seen.retain(|(other, _)| *other != room);
        if level != self.floor.rooms[room].light {
            self.lights.seen.push((room, level));
        }
        let note = notes.add(NoteKind::SawLight { room, level, was }, &[]);
        self.lights.dark.retain(|it| it.room != room);
        let mut found_dark = None;
        if level < was
            && let Some(switch) = self.nearest_switch(room, |switch| self.may_work(switch))
        {
            self.lights.dark.push(DarkRoom { room, switch: switch.prop, note });
            found_dark = Some(News::FoundDark);
        }
        // One switch may work several of the rooms that she sees.
        let is_telling = seen.just_changed && self.noted_just_now(Source::Light).is_none();
        if !is_telling || self.contact().is_some() || self.now < self.encounter.truce_until {
            return found_dark;
        }
        let at = self.nearest_switch(room, |_| true)?.at;
        let clue = Clue::new(Source::Light, at, self.tuning[LightSwitchConfidence]);
        self.gain(Clue { cause: Some(note), ..clue }, News::LightChanged, notes).or(found_dark)
    }

    fn nearest_switch(&self, room: RoomId, will_do: impl Fn(&Switch) -> bool) -> Option<&Switch> {
        let its_own = self.floor.fittings.switches.iter().filter(|it| it.rooms.contains(&room));
        let gap = |switch: &&Switch| self.distance_to(switch.at);
        its_own.filter(|switch| will_do(switch)).min_by(|a, b| gap(a).total_cmp(&gap(b)))
    }

    fn may_work(&self, switch: &Switch) -> bool {
        self.brief.kind == MachineKind::Custodian
            && !switch.needs_an_item
            && !self.is_shut_out_of(switch.at)
    }

    /// Whether her lead is a torch's beam.
    pub(super) fn is_following_a_beam(&self) -> bool {
        let lit = self.trail.filter(|lead| lead.source == Source::Light);
        lit.is_some_and(|lead| Some(lead.origin) == self.lights.last_beam)
    }

    /// It tells her of the lit place, and nothing of where the player stands.
    pub(super) fn see_beam(&mut self, at: Vec2, notes: &mut Notes) -> Option<News> {
        // Or a torch that is shone out of a safe room would hold her there for ever.
        if self.is_worn_out(Attempt::Beam) {
            return None;
        }
        self.lights.last_beam = Some(self.now);
        let last = self.evidence.from(Source::Light);
        let continues = last.is_some_and(|it| self.since(it.noted) <= self.tuning[SightFadeTime]);
        let clue = Clue::new(Source::Light, at, self.tuning[LightBeamConfidence]);
        self.gain(Clue { continues, ..clue }, News::SawBeam, notes)
    }
}
