//! Each light as she last saw it, the switches that she means to work, and what a torch tells her.

use super::intake::Clue;
use super::{Knowledge, Source};
use crate::note::{NoteId, NoteKind, Notes};
use crate::reason::News;
use crate::{LightSeen, Switch};
use custodian_model::{MachineKind, Param::*, PropId, RoomId};
use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Lights {
    /// Only the rooms that she has seen lit otherwise than the plan shows.
    seen: Vec<(RoomId, f32)>,
    /// The switch of each room that she has found dark, with the note of that. Oldest first.
    to_work: Vec<(PropId, NoteId)>,
}

impl Lights {
    pub fn notes(&self) -> impl Iterator<Item = NoteId> {
        self.to_work.iter().map(|(_, note)| *note)
    }

    pub fn forget_switch(&mut self, prop: PropId) {
        self.to_work.retain(|(other, _)| *other != prop);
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
        let (prop, note) = self.lights.to_work.first()?;
        Some((self.floor.switch(*prop)?, *note))
    }

    pub fn means_to_work(&self, prop: PropId) -> bool {
        self.lights.to_work.iter().any(|(other, _)| *other == prop)
    }

    pub(super) fn see_light(&mut self, seen: LightSeen, notes: &mut Notes) -> Option<News> {
        let LightSeen { room, level, .. } = seen;
        let was = self.light_in(room.index());
        self.lights.seen.retain(|(other, _)| *other != room);
        if level != self.floor.rooms[room].light {
            self.lights.seen.push((room, level));
        }
        let note = notes.add(NoteKind::SawLight { room, level, was }, &[]);
        let floor = self.floor.clone();
        let its_own = floor.fittings.switches.iter().filter(|it| it.rooms.contains(&room));
        let gap = |switch: &&Switch| switch.at.distance(self.body.at);
        let switch = its_own.min_by(|a, b| gap(a).total_cmp(&gap(b)))?;
        self.lights.forget_switch(switch.prop);
        let is_hers_to_mend = self.brief.kind == MachineKind::Custodian && !switch.needs_an_item;
        let found_dark = (level < was && is_hers_to_mend).then_some(News::FoundDark);
        if found_dark.is_some() {
            self.lights.to_work.push((switch.prop, note));
        }
        // One switch may work several of the rooms that she sees.
        let is_telling = seen.just_changed && self.noted_just_now(Source::Light).is_none();
        if !is_telling || self.contact().is_some() || self.now < self.encounter.truce_until {
            return found_dark;
        }
        let clue = Clue::new(Source::Light, switch.at, self.tuning[LightSwitchConfidence]);
        self.gain(Clue { cause: Some(note), ..clue }, News::LightChanged, notes).or(found_dark)
    }

    /// It tells her of the lit place, and nothing of where the player stands.
    pub(super) fn see_beam(&mut self, at: Vec2, notes: &mut Notes) -> Option<News> {
        let last = self.evidence.from(Source::Light);
        let continues = last.is_some_and(|it| self.since(it.noted) <= self.tuning[SightFadeTime]);
        let clue = Clue::new(Source::Light, at, self.tuning[LightBeamConfidence]);
        self.gain(Clue { continues, ..clue }, News::SawBeam, notes)
    }
}
