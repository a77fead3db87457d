//! What the overlays show beyond a frame: from the inspection, the journal and each mind.

use custodian_mind::{
    FormationEnd, FormationGate, FormationNote, Gate, Mind, Need, NoteKind, Tactic,
};
use custodian_model::{Disposition, ItemId, MachineId, RoomId, seconds};
use custodian_play::explain::inspection::{MarkerRow, MarkerStatus, wake_point_rows};
use custodian_play::probe::{Place, Probe, Shortfall};
use custodian_play::{brief_report_refusal, brief_stage_refusal};
use custodian_runtime::inspect::{self, Event, EventKind, StageGate};
use custodian_sandbox::{Journal, World};
use custodian_view::{
    Duty, Jump, MarkerSign, MistakenLight, Post, Report, Setback, Staging, Supply, Tile, Verdict,
};
use glam::Vec2;

/// How long each leaves its trace.
const JUMP_SECONDS: f32 = 4.0;
const REPORT_SECONDS: f32 = 3.0;
const SETBACK_SECONDS: f32 = 4.0;
/// A label has room for so many gates. The inspector has them all.
const MOST_REFUSALS: usize = 3;

pub fn marker(marker: &MarkerRow) -> MarkerSign {
    MarkerSign {
        index: marker.index,
        verdict: verdict(marker.status, &marker.reasons),
        shortlisted: marker.shortlisted,
        score: marker.score,
    }
}

pub fn wake_points(world: &World) -> Vec<Verdict> {
    let rows = wake_point_rows(world);
    rows.iter().map(|row| verdict(row.status, &row.reasons)).collect()
}

fn verdict(status: MarkerStatus, reasons: &[&'static str]) -> Verdict {
    match status {
        MarkerStatus::Chosen => Verdict::Chosen,
        MarkerStatus::Valid => Verdict::Valid,
        MarkerStatus::Rejected => Verdict::Rejected(reasons.first().unwrap_or(&"")),
    }
}

/// Requests are repeated, so only the newest with the same words is kept.
pub fn setbacks(world: &World, journal: &Journal) -> Vec<Setback> {
    let mut shown: Vec<Setback> = Vec::new();
    for (event, faded) in recent(world, journal, SETBACK_SECONDS) {
        let Some((at, words)) = setback(event, world) else { continue };
        if shown.iter().all(|newer| newer.words != words) {
            shown.push(Setback { at, words, faded });
        }
    }
    shown
}

fn setback(event: &Event, world: &World) -> Option<(Vec2, String)> {
    match &event.kind {
        EventKind::Formation { note, .. } => {
            let what = if note.end? == FormationEnd::Refused { "refused" } else { "ended" };
            Some((note.at, format!("{} {what}: {}", note.shape.name(), why_it_ended(note)?)))
        }
        EventKind::Staged { marker, gates } if !Gate::all_pass(gates) => Some((
            world.stage.floor.markers[*marker].at,
            format!("missed the cue: {}", refusals(gates)),
        )),
        EventKind::Mind(NoteKind::CallWeighed { errand, needs }) => {
            let why = match needs.iter().find(|need| !need.passed)?.kind {
                Need::Allowed => "calls are switched off",
                Need::Near => "it is too far to walk",
                Need::Route => "no way there",
                Need::Free => "busy with the player",
                _ => "the news is too old",
            };
            Some((
                world.machines()[event.who?].body.at,
                format!("will not come to {}: {why}", errand.label()),
            ))
        }
        _ => None,
    }
}

/// An end that was meant is no setback, and nor is asking for a ring that already stands.
fn why_it_ended(note: &FormationNote) -> Option<&'static str> {
    Some(match note.end? {
        FormationEnd::Refused => match note.gates.iter().find(|gate| !gate.passed)?.kind {
            FormationGate::Idle | FormationGate::Clear => return None,
            FormationGate::Rested => "too soon after the last",
            FormationGate::Loaded => "its zone is not loaded",
            FormationGate::Room => "too little room",
            FormationGate::Members => "too few BOBs",
            FormationGate::Slow => "the player is too quick",
        },
        FormationEnd::TimedOut => "too slow to form",
        FormationEnd::TimeUp => "it has held for long enough",
        FormationEnd::MemberLost => "lost a member",
        FormationEnd::Unloaded => "its zone is not loaded",
        FormationEnd::PlayerLeft => "the player got out",
        FormationEnd::Empty => "nobody in it",
        FormationEnd::Collected | FormationEnd::Superseded | FormationEnd::RunEnded => return None,
    })
}

pub fn stagings(world: &World) -> Vec<Staging> {
    let sign = |staging: &inspect::Staging| {
        let name = staging.beat().map_or("cue", |beat| world.stage.level.beats[beat].label());
        let left = seconds(staging.deadline.saturating_sub(world.tick)).ceil();
        let refusals = refusals(&world.inspect().stage_gates(staging));
        let words = format!("{name} · {left:.0} s left · {refusals}");
        Staging { who: staging.who, marker: staging.marker, words }
    };
    world.inspect().stagings.iter().map(sign).collect()
}

/// That she has not walked there goes without saying, unless it is all that there is to say.
fn refusals(gates: &[Gate<StageGate>]) -> String {
    let is_alone = Gate::failed(gates).count() == 1;
    let telling = Gate::failed(gates).filter(|gate| is_alone || gate.kind != StageGate::OnFoot);
    telling.take(MOST_REFUSALS).map(brief_stage_refusal).collect::<Vec<_>>().join(", ")
}

pub fn mistaken_lights(world: &World, who: MachineId) -> Vec<MistakenLight> {
    let mind = &world.machines()[who].mind;
    let rooms =
        RoomId::all(world.lights.len()).filter(|room| mind.light(*room) != world.lights[*room]);
    rooms
        .map(|room| MistakenLight { room, brighter: mind.light(room) > world.lights[room] })
        .collect()
}

/// Every item that has ever been dropped, whether or not it has been taken again.
pub fn dropped(journal: &Journal) -> Vec<ItemId> {
    let item = |event: &Event| match event.kind {
        EventKind::Dropped { item } => Some(item),
        _ => None,
    };
    journal.events().iter().filter_map(item).collect()
}

pub fn jumps(world: &World, journal: &Journal) -> Vec<Jump> {
    let jump = |(event, faded): (&Event, f32)| match event.kind {
        EventKind::Mind(NoteKind::Relocated { from, to, .. }) => Some(Jump { from, to, faded }),
        _ => None,
    };
    recent(world, journal, JUMP_SECONDS).filter_map(jump).collect()
}

/// One for each pair of machines: an alarm if there is one, or else the newest.
pub fn reports(world: &World, journal: &Journal) -> Vec<Report> {
    let judged = recent(world, journal, REPORT_SECONDS);
    let all = judged.filter_map(|(event, faded)| report(event, faded, journal));
    // A friendly machine refuses every report, which is no news.
    let friendly =
        |who: MachineId| world.machines()[who].mind.disposition() == Disposition::Friendly;
    let pair = |it: &Report| (it.from.min(it.to), it.from.max(it.to));
    let mut shown: Vec<Report> = Vec::new();
    for report in all.filter(|it| it.refusal.is_none() || !friendly(it.to)) {
        match shown.iter_mut().find(|newer| pair(newer) == pair(&report)) {
            Some(newer) if report.alarm && !newer.alarm => *newer = report,
            Some(_) => {}
            None => shown.push(report),
        }
    }
    shown
}

pub fn posts(world: &World) -> Vec<Post> {
    world.machines().iter().filter_map(|it| post(&it.mind, it.body.at)).collect()
}

/// Newest first, each with how much of its life is over.
fn recent<'a>(
    world: &World,
    journal: &'a Journal,
    life: f32,
) -> impl Iterator<Item = (&'a Event, f32)> {
    let now = world.tick;
    let events = journal.events().iter().rev();
    events.map(move |it| (it, seconds(now - it.tick) / life)).take_while(|(_, faded)| *faded < 1.0)
}

fn report(event: &Event, faded: f32, journal: &Journal) -> Option<Report> {
    let EventKind::ReportJudged { from, gates } = &event.kind else { return None };
    let sent = &journal.get(*event.cause.first()?)?.kind;
    Some(Report {
        from: *from,
        to: event.who?,
        alarm: matches!(sent, EventKind::Mind(NoteKind::Reported(said)) if said.alarm),
        refusal: gates.iter().find(|gate| !gate.passed).map(|it| brief_report_refusal(it.kind)),
        faded,
    })
}

fn post(mind: &Mind, stands_at: Vec2) -> Option<Post> {
    let duty = match mind.slot() {
        Some((slot, of)) => Duty::Slot { slot, of },
        None if mind.tactic() == Tactic::Ambush => Duty::Ambush,
        None => return None,
    };
    Some(Post { at: mind.current_move().map_or(stands_at, |current| current.resolved), duty })
}

pub fn coverage(probe: Option<&Probe>) -> Vec<Tile> {
    let tile = |Place { centre, size, count, .. }: &Place| {
        let count = count.as_ref()?;
        let supply = match count.shortfall {
            None => Supply::Enough,
            Some(Shortfall::OffShortlist) => Supply::OffShortlist,
            Some(Shortfall::TooFew) => Supply::TooFew,
        };
        Some(Tile { centre: *centre, size: *size, passing: count.passing, supply })
    };
    let places = probe.and_then(Probe::coverage).map_or(&[][..], |it| &it.places);
    places.iter().filter_map(tile).collect()
}
