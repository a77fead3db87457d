//! One machine at one moment, in words, for the inspector. It is worked out when asked for.

mod audio;
mod beats;
mod ears;
mod faults;
mod gates;
mod lessons;
mod lights;
mod noises;
mod offer;
mod remedy;
mod restraint;
mod rows;
mod situation;
mod speech;
mod status;

pub use audio::{PlayerAudio, Sting, Subtitle};
pub use beats::{BeatRow, BeatState, EventRef, StagingPanel, TakenOver, taken_over};
pub use ears::{Ears, Heard};
pub use faults::{Fault, FaultGroup, faults};
pub use lessons::LessonRow;
pub use lights::LightRow;
pub use noises::Caption;
pub use offer::{Offer, Offers};
pub use remedy::{ClickedGate, Remedy};
pub use restraint::{GripRow, Restraint};
pub use rows::*;
pub use situation::{FormationRow, OwnerRow, Situation, WakePointRow, ZoneRow, wake_point_rows};
pub use speech::{LineRow, SpeechPanel};
pub use status::{alert_or_condition, doing};

use crate::Playthrough;
use custodian_model::MachineId;
use custodian_runtime::inspect::MarkerRoute;
use custodian_sandbox::World;
use gates::{detailed_marker_row, is_for_kind, marker_row, relocation_panel, tactic_row};
use status::{because, evidence_rows, headline, meters, movement, remarks, time_left};

impl Playthrough {
    /// The inspection of a machine on this tick. `None` if the level has no such machine.
    pub fn inspect(&self, who: MachineId) -> Option<Inspection> {
        Inspection::new(self.world(), who)
    }
}

impl Inspection {
    /// In full detail. `None` if the level has no such machine.
    pub fn new(world: &World, who: MachineId) -> Option<Self> {
        Self::build(world, who, &[], true)
    }

    /// Without its markers' terms and gates. `routes` are those to her first markers, if they have
    /// been found already.
    pub fn brief(world: &World, who: MachineId, routes: &[MarkerRoute]) -> Option<Self> {
        Self::build(world, who, routes, false)
    }

    fn build(world: &World, who: MachineId, routes: &[MarkerRoute], detail: bool) -> Option<Self> {
        let marker_row = if detail { detailed_marker_row } else { marker_row };
        let spec = world.stage.level.machines.get(who.index())?;
        let machine = &world.machines()[who];
        let mind = &machine.mind;
        let survey = world.inspect().survey_along(who, routes);
        let mut markers: Vec<_> = survey
            .markers
            .iter()
            .map(|it| marker_row(it, &survey, machine, &world.stage))
            .collect();
        markers.sort_by_cached_key(|marker| marker.index);
        let choices =
            mind.choices().into_iter().filter(|it| is_for_kind(it, spec.kind, mind.tuning()));
        Some(Inspection {
            id: spec.id.clone(),
            name: spec.label().into(),
            kind: spec.kind,
            disposition: mind.disposition(),
            alert: mind.alert().name(),
            activity: mind.activity().name(),
            headline: headline(who, world),
            because: because(machine, world.tick),
            time_left: time_left(mind),
            meters: meters(mind, spec.kind),
            remarks: remarks(who, world),
            evidence: evidence_rows(machine, world),
            lessons: lessons::lesson_rows(mind, spec.kind, world),
            movement: movement(mind, spec.kind, world),
            tactics: choices.map(|choice| tactic_row(&choice, machine)).collect(),
            staging: beats::staging_panel(who, world),
            relocation: relocation_panel(&survey, machine, &world.stage.level),
            markers,
            speech: speech::speech_panel(who, world),
        })
    }
}
