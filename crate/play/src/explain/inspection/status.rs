//! What she is doing, and what she knows.

use super::{EvidenceRow, MeterRow};
use crate::explain::words;
use custodian_mind::{Condition, Evidence, Mind, Source, Tactic};
use custodian_model::{
    Action, BeatId, MachineId, MachineKind, Param, RoomId, Tick, counted, seconds,
};
use custodian_runtime::inspect::{Machine, Whereabouts};
use custodian_sandbox::World;

/// Her headline tells of a hidden player who is in her room and no further off than this, in metres.
const NEAR_THE_LOCKER: f32 = 5.0;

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

/// What she is doing in a word or two, such as "patrolling".
pub fn doing(who: MachineId, world: &World) -> &'static str {
    let machine = &world.machines()[who];
    match machine.body.condition {
        Condition::Able if !machine.dormant => words::status_word(machine.mind.tactic()),
        _ => alert_or_condition(who, world),
    }
}

/// What she is doing and where, in a few words.
pub fn headline(who: MachineId, world: &World) -> String {
    let activity = activity_and_place(who, world);
    match gap_to_hidden_player(&world.machines()[who], world) {
        Some(gap) => format!("{activity}, {} m from the hidden player", words::tenths(gap)),
        None => activity,
    }
}

/// The designer is told of a near miss, of which she herself may know nothing.
fn gap_to_hidden_player(machine: &Machine, world: &World) -> Option<f32> {
    let space = world.stage.space();
    let is_hidden = matches!(world.player.whereabouts, Whereabouts::Locker(_));
    let is_about = machine.body.condition == Condition::Able && !machine.dormant;
    let shares_the_room = space.room_at(machine.body.at) == space.room_at(world.player.at);
    let gap = machine.body.at.distance(world.player.at);
    (is_hidden && is_about && shares_the_room && gap <= NEAR_THE_LOCKER).then_some(gap)
}

fn activity_and_place(who: MachineId, world: &World) -> String {
    let Machine { body, mind, kind, dormant, .. } = &world.machines()[who];
    let marker = mind.marker().map(|marker| world.stage.level.markers[marker].label());
    match (body.condition, mind.tactic(), marker) {
        (Condition::Destroyed, ..) => "Destroyed".into(),
        (Condition::Unloaded, ..) => "Suspended: the zone is not loaded".into(),
        _ if *dormant => format!("Dormant {}", words::place(body.at, &world.stage)),
        (_, Tactic::Stage, Some(marker)) if mind.bound_for().is_some() => {
            format!("Cued to {marker}")
        }
        (_, Tactic::Stage, Some(marker)) => format!("Standing at {marker}, to be seen"),
        (_, Tactic::Lurk, _) if let Some(room) = closed_room(&world.machines()[who], world) => {
            format!("Lurking outside {room}")
        }
        (_, Tactic::Lurk, _) => format!("Lurking {}", words::place(body.at, &world.stage)),
        (_, Tactic::Relight, _) if let Some(current) = mind.current_move() => {
            format!("Going to the switch {}", words::place(current.resolved, &world.stage))
        }
        (_, Tactic::Observe, Some(marker)) => format!("Watching from {marker}"),
        (_, Tactic::Ambush, _) if let Some(current) = mind.current_move() => {
            format!("Slipping to an ambush {}", words::place(current.resolved, &world.stage))
        }
        (_, Tactic::Ambush, Some(marker)) => format!("Lying in wait at {marker}"),
        (_, Tactic::Routine, _)
            if mind.current_move().is_none()
                && let Some(station) = mind.station() =>
        {
            let station = world.stage.level.stations[station].label();
            format!("{station} {}", words::place(body.at, &world.stage))
        }
        (_, Tactic::Attack, _) if mind.is_winding_up() => "Winding up to strike".into(),
        (_, Tactic::Attack, _) if world.inspect().hold.is_some_and(|hold| hold.owner == who) => {
            "Holding the player".into()
        }
        (_, Tactic::Form, _) if mind.duty().is_some_and(|duty| duty.is_met_at(body.at)) => {
            "Standing in formation".into()
        }
        (_, Tactic::Reposition, Some(marker)) => format!("Moving to {marker}"),
        (_, Tactic::Reposition, None) => {
            words::about(*kind, "Waiting: she can use none of her markers")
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
    let text = match reason {
        Some(reason) => {
            let why = words::reason_after(mind.ended_before(), reason);
            format!("She began {}, because {why}.", ago(seconds(now - since)))
        }
        None if is_dormant => "She has been dormant since the start.".into(),
        None => "Nothing has disturbed her so far.".into(),
    };
    let text = words::about(kind, &text);
    match mind.truce_left() {
        0 => text,
        left => {
            let truce = words::about(kind, "She leaves the player alone");
            format!("{text} {truce} for {:.0} s more.", seconds(left).ceil())
        }
    }
}

fn ago(age: f32) -> String {
    if age < 1.0 { "just now".into() } else { format!("{age:.0} s ago") }
}

/// How long her activity has left, if a slider limits it.
pub fn time_left(mind: &Mind) -> Option<String> {
    mind.time_left().map(|left| format!("{:.0} s left.", seconds(left).ceil()))
}

/// Her urge if she may engage, her pressure if she may stalk, and the quiet if she hunts.
pub fn meters(mind: &Mind, kind: MachineKind) -> Vec<MeterRow> {
    let tuning = mind.tuning();
    let mut meters = Vec::new();
    if tuning.on(Param::EngageAllowed) {
        let urge = mind.urge();
        let limit = tuning[Param::EngageChallengeAt];
        let when =
            if urge >= limit { "on sight".into() } else { format!("at {}", words::percent(limit)) };
        meters.push(MeterRow {
            name: "Urge",
            help: words::about(
                kind,
                "Her urge to strike grows as she nears the player, stalks and fails",
            ),
            share: (urge / limit).min(1.0),
            text: format!("{}, engages {when}", words::percent_below(urge)),
            param: Param::EngageAggression.key(),
        });
    }
    if tuning.on(Param::StalkAllowed) {
        let pressure = mind.pressure();
        let limit = tuning[Param::PressureLimit];
        meters.push(MeterRow {
            name: "Pressure",
            help: words::about(
                kind,
                "The pressure on the player builds while she is near or faces them",
            ),
            share: (pressure / limit).min(1.0),
            text: format!("{}, backs off at 100%", words::percent_below(pressure / limit)),
            param: Param::PressureLimit.key(),
        });
    }
    if tuning.on(Param::HuntAllowed) {
        let quiet = mind.quiet();
        let limit = tuning[Param::QuietLimit];
        let state = if mind.is_restless() { "restless since" } else { "restless at" };
        meters.push(MeterRow {
            name: "Quiet",
            help: words::about(kind, "After too long with no sign of the player, she hunts harder"),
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
        remarks.push(format!("Has {} of {full} charges left", machine.charges()));
    }
    if let Some(duty) = mind.duty() {
        let place = words::place(duty.slot.at, stage);
        remarks.push(format!("Has a place in a formation {place}"));
    }
    if let Some(call) = mind.call() {
        let place = words::place(call.post, stage);
        remarks.push(format!("Called to {} {place}", call.errand.label()));
    }
    if let Some(wait) = mind.wait() {
        let what = words::wait(wait.reason, wait.whom, wait.at, stage);
        let left = seconds(wait.deadline.saturating_sub(world.tick)).ceil();
        remarks.push(format!("{what}, for {left:.0} s more at most"));
    }
    if let Some((slot, slots)) = mind.slot() {
        remarks.push(format!("Searches part {} of {slots}, beside colleagues", slot + 1));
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
            "She lurks for {} s, then stays away for {} s",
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
    let purpose = words::about(kind, words::purpose(current.purpose));
    let place = words::place(current.resolved, &world.stage);
    let left = seconds(current.deadline.saturating_sub(world.tick));
    let partial = if current.follower.is_complete() { "" } else { " The way stops short." };
    let she = words::about(kind, "She");
    Some(format!("{she} is heading for {purpose} {place}, and gives up in {left:.0} s.{partial}"))
}
