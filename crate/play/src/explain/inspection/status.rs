//! What she is doing, and what she knows.

use super::{EvidenceRow, MeterRow};
use crate::explain::words;
use custodian_mind::{Condition, Mind, Source, Tactic, Turn};
use custodian_model::{MachineId, MachineKind, Param, Tick, seconds};
use custodian_sandbox::World;

/// Her alert, unless she is out of the run.
pub fn alert_or_condition(who: MachineId, world: &World) -> &'static str {
    match world.machines()[who].body.condition {
        Condition::Able => world.machines()[who].mind.alert().name(),
        Condition::Destroyed => "destroyed",
        Condition::Unloaded => "unloaded",
    }
}

pub fn headline(who: MachineId, world: &World) -> String {
    let (body, mind) = (world.machines()[who].body, &world.machines()[who].mind);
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
            format!(
                "{} {}",
                world.stage.level.stations[station].label(),
                words::place(body.at, &world.stage)
            )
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
            words::about(world.machines()[who].kind, "Holding: the referee refused her markers")
        }
        (_, tactic, _) => {
            format!(
                "{} {}",
                words::about(world.machines()[who].kind, words::tactic(tactic).1),
                words::place(body.at, &world.stage)
            )
        }
    }
}

pub fn because(mind: &Mind, kind: MachineKind, now: Tick) -> String {
    let (since, reason) = mind.began();
    let why = words::about(kind, reason.map_or("she has no evidence", words::reason));
    let text = format!("For {:.0} s, because {why}.", seconds(now - since));
    match mind.truce_left() {
        0 => text,
        left => {
            let truce = words::about(kind, "She leaves the player alone");
            format!("{text} {truce} for {:.0} s more.", seconds(left).ceil())
        }
    }
}

pub fn time_left(mind: &Mind) -> Option<String> {
    mind.time_left().map(|left| format!("{:.0} s left.", seconds(left).ceil()))
}

pub fn meters(mind: &Mind) -> Vec<MeterRow> {
    let (tuning, urge, pressure) = (mind.tuning(), mind.urge(), mind.pressure());
    let (engages, limit) = (tuning[Param::EngageChallengeAt], tuning[Param::PressureLimit]);
    let rows = [
        (
            Param::EngageAllowed,
            "Urge",
            urge / engages,
            format!("{}, engages at {engages}", words::hundredths_below(urge)),
            Param::EngageAggression,
        ),
        (
            Param::StalkAllowed,
            "Pressure",
            pressure / limit,
            format!("{pressure:.0}, withdraws at {limit}"),
            Param::PressureLimit,
        ),
    ];
    let hers = rows.into_iter().filter(|(switch, ..)| tuning.on(*switch));
    hers.map(|(_, name, share, text, param)| MeterRow {
        name,
        share: share.min(1.0),
        text,
        param: param.key(),
    })
    .collect()
}

pub fn remarks(who: MachineId, world: &World) -> Vec<String> {
    let (machine, level) = (&world.machines()[who], &world.stage.level);
    let (mind, place) = (&machine.mind, |at| words::place(at, &world.stage));
    let queue = |turn: Turn| format!("Queues for {}", words::opening(turn.opening, &world.stage));
    let remarks = [
        (machine.kind == MachineKind::Pacifier).then(|| {
            format!(
                "Charges: {} of {}",
                machine.charges(),
                mind.tuning().count(Param::PacifierCharges)
            )
        }),
        mind.duty()
            .map(|duty| format!("Has a slot in formation {} {}", duty.serial, place(duty.slot.at))),
        mind.call().map(|call| format!("Called to {} {}", call.errand.name(), place(call.post))),
        machine
            .presence(world.tick)
            .and_then(|presence| presence.turn)
            .filter(|turn| turn.held)
            .map(queue),
        mind.slot().map(|(slot, of)| format!("Shares this lead: slot {} of {of}", slot + 1)),
    ];
    let gone = level.items.iter().zip(mind.items_gone()).filter(|(_, gone)| **gone);
    remarks
        .into_iter()
        .flatten()
        .chain(gone.map(|(item, _)| format!("Knows that {} is gone", item.label())))
        .collect()
}

pub fn evidence_rows(mind: &Mind, world: &World) -> Vec<EvidenceRow> {
    let mut all: Vec<_> = mind.evidence().collect();
    all.sort_by_key(|evidence| std::cmp::Reverse(evidence.origin));
    let row = |evidence: &custodian_mind::Evidence| {
        let what = words::evidence(
            evidence.source,
            evidence.confidence >= mind.tuning()[Param::EvidenceCertain],
        );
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
    };
    all.into_iter().map(row).collect()
}

pub fn movement(mind: &Mind, kind: MachineKind, world: &World) -> Option<String> {
    let current = mind.current_move()?;
    let (serial, owner) = (current.serial, current.owner.name());
    let purpose = words::about(kind, words::purpose(current.purpose));
    let (place, left) = (
        words::place(current.resolved, &world.stage),
        seconds(current.deadline.saturating_sub(world.tick)),
    );
    let partial = if current.follower.is_complete() { "" } else { " The path stops short." };
    Some(format!(
        "Move {serial}, owned by {owner}: to {purpose} {place}, {left:.0} s to its deadline.{partial}"
    ))
}
