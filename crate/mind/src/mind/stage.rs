//! Her part in a beat's `stage`. She walks there, and relocates as soon as the gates allow.

use super::Mind;
use crate::reason::Summons;
use crate::{
    Band, Body, Failure, Gate, NoteKind, Referee, RelocationGate, Tactic, markers, staging,
};
use custodian_model::MarkerId;

impl Mind {
    /// Awake, and not at grips with the player or in a formation. No beat breaks off a chase.
    pub fn is_free_to_stage(&self) -> bool {
        self.known.is_able()
            && self.current.tactic.band() != Band::Engage
            && self.current.tactic != Tactic::Form
    }

    /// Whether she has come to stand at the marker to which she was cued.
    pub fn is_on_stage(&self, marker: MarkerId) -> bool {
        self.task.stage() == Some(marker) && self.known.at_marker == Some(marker)
    }

    /// The gates of a relocation to a marker that a beat names. `None` if it has been removed.
    pub fn stage_gates(
        &self,
        marker: MarkerId,
        referee: &mut dyn Referee,
    ) -> Option<Vec<Gate<RelocationGate>>> {
        staging::gates(marker, &self.known, referee)
    }

    /// How far she still has to walk to a marker, if she knows of a way.
    pub fn walk_to(&self, marker: MarkerId) -> Option<f32> {
        let spot = self.known.floor.marker_spots[marker]?;
        self.known.distances_from(self.known.body.at).to_spot(spot)
    }

    /// Relocates to the marker that she is making for, if every gate passes, and returns where her
    /// body goes. Call it once every machine has thought.
    pub fn relocate_to_stage(
        &mut self,
        marker: MarkerId,
        referee: &mut dyn Referee,
    ) -> Option<Body> {
        if self.task.stage() != Some(marker) || !Gate::all_pass(&self.stage_gates(marker, referee)?)
        {
            return None;
        }
        self.mover.release(Failure::Superseded, &mut self.notes);
        let known = &mut self.known;
        let spec = &known.floor.markers[marker];
        let relocated = NoteKind::Relocated { from: known.body.at, to: spec.at, marker };
        self.notes.add(relocated, &[self.current.note]);
        known.body = Body { at: spec.at, facing: spec.facing, ..known.body };
        known.last_relocation = Some(known.now);
        known.stand_at(marker);
        Some(known.body)
    }

    /// With no way there that she knows of, she goes on with what she was doing.
    pub(super) fn take_cue(&mut self, referee: &mut dyn Referee) {
        let Some(marker) = self.known.cue else { return };
        let is_new = self.task.stage() != Some(marker);
        let is_reachable = || markers::unscored(marker, &self.known).is_some_and(|it| it.reachable);
        if is_new && self.is_free_to_stage() && is_reachable() {
            self.begin(Tactic::Stage, Summons::Staged, referee);
        }
    }
}
