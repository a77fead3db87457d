//! What she is doing, and what she knows.

use super::{EvidenceRow, MeterRow};
use crate::explain::words;
use custodian_mind::{Condition, Evidence, Mind, Source, Tactic};
use custodian_model::{MachineId, MachineKind, Param, Tick, seconds};
use custodian_runtime::inspect::Machine;
use custodian_sandbox::World;

/// The name of her alert, or else "destroyed" or "unloaded".
pub fn alert_or_condition(who: MachineId, world: &World) -> &'static str {
    let machine = &world.machines()[who];
    match machine.body.condition {
        Condition::Able => machine.mind.alert().name(),
        Condition::Destroyed => "destroyed",
        Condition::Unloaded => "unloaded",
    }
}

/// What she is doing and where, in a few words.
pub fn headline(who: MachineId, world: &World) -> String {
    let Machine { body, mind, kind, .. } = &world.machines()[who];
    let marker = mind.marker().map(|marker| world.stage.level.markers[marker].label());
    match (body.condition, mind.tactic(), marker) {
        (Condition::Destroyed, ..) => "Destroyed".into(),
        (Condition::Unloaded, ..) => "Suspended: the zone is unloaded".into(),
        (_, Tactic::Observe, Some(marker)) => format!("Observing from {marker}"),
        (_, Tactic::Ambush, _) if let Some(current) = mind.current_move() => {
            format!("Slipping to an ambush {}", words::place(current.resolved, &world.stage))
        }
        (_, Tactic::Ambush, Some(marker)) => format!("Lying in wait: {marker}"),
        (_, Tactic::Routine, _)
            if mind.current_move().is_none()
                && let Some(station) = mind.station() =>
        {
            let station = world.stage.level.stations[station].label();
            format!("{station} {}", words::place(body.at, &world.stage))
        }
        (_, Tactic::Attack, _) if mind.is_winding_up() => "Winding up".into(),
        (_, Tactic::Attack, _) if world.inspect().hold.is_some_and(|hold| hold.owner == who) => {
            "Holding the player".into()
        }
        (_, Tactic::Form, _) if mind.duty().is_some_and(|duty| duty.is_met_at(body.at)) => {
            "Holding its slot".into()
        }
        (_, Tactic::Reposition, Some(marker)) => format!("Moving to {marker}"),
        (_, Tactic::Reposition, None) => {
            words::about(*kind, "Holding: the referee refused her markers")
        }
        (_, tactic, _) => {
            let doing = words::about(*kind, words::tactic_doing(tactic));
            format!("{doing} {}", words::place(body.at, &world.stage))
        }
    }
}

/// For how long she has been doing it, and why.
pub fn because(mind: &Mind, kind: MachineKind, now: Tick) -> String {
    let (since, reason) = mind.began();
    let why =
        reason.map_or("she has no evidence", |it| words::reason_after(mind.ended_before(), it));
    let why = words::about(kind, why);
    let text = format!("For {:.0} s, because {why}.", seconds(now - since));
    match mind.truce_left() {
        0 => text,
        left => {
            let truce = words::about(kind, "She leaves the player alone");
            format!("{text} {truce} for {:.0} s more.", seconds(left).ceil())
        }
    }
}

/// How long her activity has left, if a slider limits it.
pub fn time_left(mind: &Mind) -> Option<String> {
    mind.time_left().map(|left| format!("{:.0} s left.", seconds(left).ceil()))
}

/// Her urge if she may engage, her pressure if she may stalk, and the quiet if she hunts.
pub fn meters(mind: &Mind) -> Vec<MeterRow> {
    let tuning = mind.tuning();
    let mut meters = Vec::new();
    if tuning.on(Param::EngageAllowed) {
        let urge = mind.urge();
        let limit = tuning[Param::EngageChallengeAt];
        meters.push(MeterRow {
            name: "Urge",
            share: (urge / limit).min(1.0),
            text: format!("{}, engages at {limit}", words::hundredths_below(urge)),
            param: Param::EngageAggression.key(),
        });
    }
    if tuning.on(Param::StalkAllowed) {
        let pressure = mind.pressure();
        let limit = tuning[Param::PressureLimit];
        meters.push(MeterRow {
            name: "Pressure",
            share: (pressure / limit).min(1.0),
            text: format!("{pressure:.0}, withdraws at {limit}"),
            param: Param::PressureLimit.key(),
        });
    }
    if tuning.on(Param::HuntAllowed) {
        let quiet = mind.quiet();
        let limit = tuning[Param::QuietLimit];
        let state = if mind.is_restless() { "restless since" } else { "restless at" };
        meters.push(MeterRow {
            name: "Quiet",
            share: (quiet / limit).min(1.0),
            text: format!("{quiet:.0} s, {state} {limit} s"),
            param: Param::QuietLimit.key(),
        });
    }
    meters
}

/// A sentence for each thing that applies to her only now and then.
pub fn remarks(who: MachineId, world: &World) -> Vec<String> {
    let stage = &world.stage;
    let machine = &world.machines()[who];
    let mind = &machine.mind;
    let mut remarks = Vec::new();
    if machine.kind == MachineKind::Pacifier {
        let full = mind.tuning().count(Param::PacifierCharges);
        remarks.push(format!("Charges: {} of {full}", machine.charges()));
    }
    if let Some(duty) = mind.duty() {
        let place = words::place(duty.slot.at, stage);
        remarks.push(format!("Has a slot in formation {} {place}", duty.serial));
    }
    if let Some(call) = mind.call() {
        let place = words::place(call.post, stage);
        remarks.push(format!("Called to {} {place}", call.errand.name()));
    }
    if let Some(wait) = mind.wait() {
        let what = words::wait(wait.reason, wait.whom, wait.at, stage);
        let left = seconds(wait.deadline.saturating_sub(world.tick)).ceil();
        remarks.push(format!("{what}, for {left:.0} s more at most"));
    }
    if let Some((slot, slots)) = mind.slot() {
        remarks.push(format!("Shares this lead: slot {} of {slots}", slot + 1));
    }
    for (item, &is_gone) in stage.level.items.iter().zip(mind.items_gone()) {
        if is_gone {
            remarks.push(format!("Knows that {} is gone", item.label()));
        }
    }
    remarks
}

/// Her evidence, newest first.
pub fn evidence_rows(mind: &Mind, world: &World) -> Vec<EvidenceRow> {
    let mut all: Vec<_> = mind.evidence().collect();
    all.sort_by_cached_key(|evidence| std::cmp::Reverse(evidence.origin));
    all.into_iter().map(|evidence| evidence_row(evidence, mind, world)).collect()
}

fn evidence_row(evidence: &Evidence, mind: &Mind, world: &World) -> EvidenceRow {
    let is_sure = evidence.confidence >= mind.tuning()[Param::EvidenceCertain];
    let what = words::evidence(evidence.source, is_sure);
    let place = words::place(evidence.at, &world.stage);
    let age = seconds(world.tick - evidence.origin);
    let text = match evidence.source {
        Source::Sight if mind.has_sighting() => format!("Sees the player {place}"),
        _ if age >= 1.0 => format!("{what} {place} {age:.0} s ago"),
        // She has lost them since, and her tactics' rows say so.
        Source::Sight => format!("{what} {place} a moment ago"),
        _ => format!("{what} {place} just now"),
    };
    EvidenceRow {
        source: evidence.source.name(),
        text,
        confidence: evidence.confidence_at(world.tick, mind.tuning()),
        param: evidence.source.life().key(),
    }
}

/// The move under way, in a sentence.
pub fn movement(mind: &Mind, kind: MachineKind, world: &World) -> Option<String> {
    let current = mind.current_move()?;
    let serial = current.serial;
    let owner = current.owner.name();
    let purpose = words::about(kind, words::purpose(current.purpose));
    let place = words::place(current.resolved, &world.stage);
    let left = seconds(current.deadline.saturating_sub(world.tick));
    let partial = if current.follower.is_complete() { "" } else { " The path stops short." };
    Some(format!(
        "Move {serial}, owned by {owner}: to {purpose} {place}, {left:.0} s to its deadline.{partial}"
    ))
}
