//! Asking for help: a machine of its maniple, and a maniple of a Custodian.

use crate::knowledge::{Evidence, Knowledge};
use crate::note::{NoteKind, Notes};
use crate::{Blow, Hearsay, Petition, angle};
use custodian_model::{Errand, MachineKind, Param::*, Shape, Tick};
use glam::Vec2;
use serde::{Deserialize, Serialize};
use std::f32::consts::PI;

/// A call for support: evidence and a purpose. It commands nothing.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Call {
    pub errand: Errand,
    pub word: Hearsay,
    /// Where she is asked to come.
    pub post: Vec2,
    /// From a script, whose word is scripted evidence, not shared.
    pub scripted: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Petitioner {
    last: Option<Tick>,
}

impl Petitioner {
    /// One who `wants` a formation asks for it where she now sees or feels the player.
    pub fn step(&mut self, wants: bool, known: &Knowledge, notes: &mut Notes) -> Option<Petition> {
        let tuning = &known.tuning;
        let is_custodian = known.brief.kind == MachineKind::Custodian;
        let asks = tuning.on(if is_custodian { SupportCustodianAsks } else { SupportAsks });
        let rested = self.last.is_none_or(|last| known.since(last) >= tuning[SupportInterval]);
        let lead = known
            .evidence
            .lead()
            .filter(|_| asks && wants && rested && known.contact().is_some())?;
        let petition = petition(lead, known);
        self.last = Some(known.now);
        notes.add(
            NoteKind::Petitioned { shape: petition.shape, at: petition.at },
            &[Some(lead.note)],
        );
        Some(petition)
    }
}

/// The shape is turned against the way that the player was going, or else the way away from her.
fn petition(lead: &Evidence, known: &Knowledge) -> Petition {
    let shape = known.brief.shape;
    let space = &known.floor.space;
    let ahead = lead
        .velocity
        .normalize_or(known.step_between(known.body.at, lead.at).normalize_or(Vec2::X));
    let (at, facing) = match shape {
        Shape::Circle | Shape::Corridor => (lead.at, angle::of(ahead)),
        Shape::Horseshoe => (lead.at, angle::of(ahead) + PI),
        Shape::Wall => {
            let step = ahead * 2.0 * known.tuning[FormationMinRadius];
            (space.slide(lead.at, step, known.access()), angle::of(ahead) + PI)
        }
    };
    // One whom it has just stunned is going nowhere.
    let velocity = if known.blow == Some(Blow::Landed) { Vec2::ZERO } else { lead.velocity };
    Petition {
        shape,
        at,
        facing: Some(facing),
        word: Some(Hearsay { velocity, ..Hearsay::of(lead) }),
    }
}
