//! Nobody walks into what is closed to them, and no blow reaches into a safe room.

use crate::Rule;
use crate::rule::Findings;
use crate::scene::Scene;
use custodian_mind::Gate;
use custodian_model::plane::Segment;
use custodian_model::{Entrant, OpeningId};
use custodian_runtime::inspect::{EventKind, Step};
use custodian_space::Layer;
use glam::Vec2;

/// Whether a step leads into a room or a connector, or through an opening, that is closed to someone.
pub(super) fn trespasses(who: Entrant, from: Vec2, to: Vec2, scene: &Scene) -> bool {
    if !scene.has_closures || from == to {
        return false;
    }
    let sheet = &scene.building.sheet;
    if !sheet.share_a_panel(from, to) {
        return match sheet.layer(to) {
            Layer::Connector(index) => scene.level.connectors[index].is_closed_to(who),
            Layer::Storey(_) => scene.is_closed_at(who, to),
        };
    }
    let step = Segment::new(from.as_dvec2(), to.as_dvec2());
    let mut closed =
        OpeningId::enumerate(&scene.level.openings).filter(|(_, it)| it.closed_to.contains(&who));
    closed.any(|(opening, _)| scene.span_of(opening).crosses(step))
        || (scene.is_closed_at(who, to) && !scene.is_closed_at(who, from))
}

pub(super) fn judge_blows(step: &Step, scene: &Scene, findings: &mut Findings) {
    for event in &step.events {
        if let (EventKind::Struck { gates, .. }, Some(who)) = (&event.kind, event.who) {
            let is_safe = scene.is_closed_at(scene.machines[who].spec.kind.into(), scene.player.at);
            findings.require(!(is_safe && Gate::all_pass(gates)), who, Rule::BlowInSafeRoom);
        }
    }
}
