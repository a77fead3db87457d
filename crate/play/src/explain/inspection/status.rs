//! What she is doing, and what she knows.

use super::{EvidenceRow, MeterRow};
use crate::explain::words;
use custodian_mind::{Condition, Evidence, Mind, Source, Tactic};
use custodian_model::{
    Action, BeatId, MachineId, MachineKind, Param, RoomId, Tick, counted, seconds,
};
use custodian_runtime::inspect::Machine;
use custodian_sandbox::World;

/// The name of her alert, or else "dormant", "destroyed" or "unloaded".
pub fn alert_or_condition(who: MachineId, world: &World) -> &'static str {
    let machine = &world.machines()[who];
    match machine.body.condition {
        Condition::Able if machine.dormant => "dormant",
        Condition::Able => machine.mind.alert().name(),
        Condition::Destroyed => "destroyed",
        Condition::Unloaded => "unloaded",
    }
}

/// What she is doing and where, in a few words.
pub fn headline(who: MachineId, world: &World) -> String {
    let Machine { body, mind, kind, dormant, .. } = &world.machines()[who];
    let marker = mind.marker().map(|marker| world.stage.level.markers[marker].label());
    match (body.condition, mind.tactic(), marker) {
        (Condition::Destroyed, ..) => "Destroyed".into(),
        (Condition::Unloaded, ..) => "Suspended: the zone is unloaded".into(),
        _ if *dormant => format!("Dormant {}", words::place(body.at, &world.stage)),
        (_, Tactic::Stage, Some(marker)) if mind.bound_for().is_some() => {
            format!("Cued to {marker}")
        }
        (_, Tactic::Stage, Some(marker)) => format!("Standing at {marker}, to be seen"),
        (_, Tactic::Lurk, _) if let Some(room) = closed_room(&world.machines()[who], world) => {
            format!("Lurking outside {room}")
        }
        (_, Tactic::Relight, _) if let Some(current) = mind.current_move() => {
            format!("Going to the switch {}", words::place(current.resolved, &world.stage))
        }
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

/// The name of the room, closed to her, in which her newest evidence lies.
fn closed_room<'a>(machine: &Machine, world: &'a World) -> Option<&'a str> {
    let newest = machine.mind.evidence().max_by_key(|evidence| evidence.origin)?;
    let room = &world.stage.level.rooms[world.stage.space().room_at(newest.at)?];
    room.closed_to.contains(&machine.kind.into()).then(|| room.label())
}

/// For how long she has been doing it, and why.
pub fn because(machine: &Machine, now: Tick) -> String {
    let &Machine { ref mind, kind, dormant: is_dormant, .. } = machine;
    let (since, reason) = mind.began();
    let at_first = if is_dormant { "the level starts her so" } else { "she has no evidence" };
    let why = reason.map_or(at_first, |it| words::reason_after(mind.ended_before(), it));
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
    let mut remarks = Vec::from_iter(explanation(who, world));
    remarks.extend(lights_remembered(mind, world));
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

/// What an activity that is none of her usual business means, and what ends it.
fn explanation(who: MachineId, world: &World) -> Option<String> {
    let machine = &world.machines()[who];
    let tuning = machine.mind.tuning();
    let text = match machine.mind.tactic() {
        _ if machine.dormant => return Some(what_wakes(who, world)),
        Tactic::Stage => format!("Once there, she waits {} s to be seen", tuning[Param::StageHold]),
        Tactic::Lurk => format!(
            "Shut out: she lurks for {} s, then stays away for {} s",
            tuning[Param::LurkDuration],
            tuning[Param::LurkRespite]
        ),
        Tactic::Relight => "She means to put a light back on".into(),
        _ => return None,
    };
    Some(words::about(machine.kind, &text))
}

fn what_wakes(who: MachineId, world: &World) -> String {
    let level = &world.stage.level;
    let waking = Action::Activate { who: level.machines[who].id.clone() };
    let beats = BeatId::enumerate(&level.beats).filter(|(_, beat)| beat.then.contains(&waking));
    let mut to_come =
        beats.filter(|(id, beat)| beat.repeat || !world.inspect().beats.has_fired(*id));
    match to_come.next() {
        Some((_, beat)) => format!("Perceives nothing until the beat “{}”", beat.label()),
        None => "Perceives nothing, and no beat will change that".into(),
    }
}

/// The rooms that she takes to be lit otherwise than they are.
fn lights_remembered(mind: &Mind, world: &World) -> Option<String> {
    let rooms = &world.stage.level.rooms;
    let mut mistaken =
        RoomId::all(rooms.len()).filter(|room| mind.light(*room) != world.lights[*room]);
    let first = mistaken.next()?;
    let text = format!("Remembers {} as {}", rooms[first].label(), words::light(mind.light(first)));
    Some(match mistaken.count() {
        0 => text,
        more => format!("{text}, and is wrong about {}", counted(more, "more room")),
    })
}

/// Her evidence, newest first.
pub fn evidence_rows(machine: &Machine, world: &World) -> Vec<EvidenceRow> {
    let mut all: Vec<_> = machine.mind.evidence().collect();
    all.sort_by_cached_key(|evidence| std::cmp::Reverse(evidence.origin));
    all.into_iter().map(|evidence| evidence_row(evidence, machine, world)).collect()
}

fn evidence_row(evidence: &Evidence, machine: &Machine, world: &World) -> EvidenceRow {
    let mind = &machine.mind;
    let is_sure = evidence.confidence >= mind.tuning()[Param::EvidenceCertain];
    let what = words::evidence(evidence.source, is_sure);
    let place = match words::over_or_under(machine.body.at, evidence.at, &world.stage) {
        Some(place) if evidence.source != Source::Sight => format!("{place},"),
        _ => words::place(evidence.at, &world.stage),
    };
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
