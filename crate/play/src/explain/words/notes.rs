//! What a mind notes, as sentences.

use super::{
    Tone, about, brief_refusal, change_of_tactic, evidence, failure, habit, nearest_miss, need,
    percent, place, purpose, reason, reason_after, relocation_gate, setback, tactic_doing, tenths,
    times,
};
use custodian_mind::{
    Alert, Attempt, Band, Deed, Failure, Gate, Need, NoteKind, Owner, RelocationGate, Role, Source,
    Tactic, Verdict, WaitReason, Whom,
};
use custodian_model::{Level, MachineKind};
use custodian_runtime::inspect::Stage;

/// A note's tone and words. Most of a BOB's notes are details, since a dozen of them react to every
/// footstep.
pub(super) fn tell(note: &NoteKind, kind: MachineKind, stage: &Stage) -> (Tone, String) {
    let (tone, text) = tell_note(note, kind, stage);
    let concerns_player = match note {
        NoteKind::Activity { tactic, .. } => matches!(tactic, Tactic::Challenge | Tactic::Flee),
        NoteKind::Petitioned { .. } | NoteKind::MoveStarted { .. } | NoteKind::MoveEnded { .. } => {
            true
        }
        NoteKind::Waiting { reason, whom, .. } => {
            *whom == Whom::Player || *reason == WaitReason::NoRoom
        }
        _ => false,
    };
    let tone = if kind == MachineKind::Bob && !concerns_player { Tone::Detail } else { tone };
    (tone, text)
}

fn tell_note(note: &NoteKind, kind: MachineKind, stage: &Stage) -> (Tone, String) {
    let markers = &stage.level.markers;
    match note {
        NoteKind::Evidence { source, at, confidence, .. } => {
            (Tone::Plain, evidence_gained(*source, &place(*at, stage), *confidence))
        }
        NoteKind::Alert { to: Alert::Calm, time_to_calm: Some(time), .. } => (
            Tone::Plain,
            format!("Calms down, {} s after the last sign of the player", tenths(*time)),
        ),
        NoteKind::Alert { to, reason: why, .. } => {
            (Tone::Detail, format!("Is now {}: {}", alert(*to), about(kind, reason(*why))))
        }
        NoteKind::Activity { from, tactic: chosen, reason: why, .. } => {
            let tone = match chosen.band() {
                Band::Engage => Tone::Danger,
                Band::Stalk => Tone::Stalk,
                _ => Tone::Plain,
            };
            (
                tone,
                format!(
                    "{}: {}",
                    about(kind, tactic_doing(*chosen)),
                    about(kind, reason_after(Some(*from), *why))
                ),
            )
        }
        NoteKind::MoveStarted { owner, purpose: why, requested, .. } => {
            let tone = if *owner == Owner::Script { Tone::Plain } else { Tone::Detail };
            let purpose = about(kind, purpose(*why));
            (tone, format!("Sets off for {purpose} {}", place(*requested, stage)))
        }
        NoteKind::MoveRerouted { .. } => (Tone::Detail, "Takes another way".into()),
        NoteKind::MoveEnded { failed, .. } => move_ended(failed, kind),
        NoteKind::Waiting { reason, whom, at, .. } => {
            super::waits::begun(*reason, *whom, *at, stage)
        }
        NoteKind::WaitEnded { outcome } => super::waits::ended(*outcome),
        NoteKind::MarkerChosen { marker: chosen, .. } => {
            (Tone::Stalk, format!("Chooses {} as the best marker", markers[*chosen].label()))
        }
        NoteKind::Relocated { from, to, marker: chosen } => (
            Tone::Stalk,
            format!(
                "Relocates unseen to {}, {} m away",
                markers[*chosen].label(),
                tenths(stage.space().sheet().straight_distance(*from, *to))
            ),
        ),
        NoteKind::Reported(report) if report.alarm => {
            (Tone::Danger, format!("Raises the alarm: the player is {}", place(report.at, stage)))
        }
        NoteKind::Reported(report) => {
            (Tone::Detail, format!("Reports the player {}", place(report.at, stage)))
        }
        NoteKind::Slot { role, at, .. } => {
            let part = match role {
                Role::Lead => "Goes in first",
                Role::CoverExit => "Leaves that to a colleague, and covers an exit",
                Role::Flank => "Leaves that to a colleague, and takes another part",
            };
            (Tone::Plain, format!("{part} {}", place(*at, stage)))
        }
        NoteKind::Witnessed(deed) => witnessed(*deed, &stage.level),
        NoteKind::Petitioned { shape, at } => {
            (Tone::Danger, format!("Asks for a {} {}", shape.name(), place(*at, stage)))
        }
        NoteKind::CallWeighed { errand, needs } => call_weighed(errand.label(), needs, kind),
        NoteKind::ItemMissing { item } => {
            (Tone::Plain, format!("Finds {} gone", stage.level.items[*item].label()))
        }
        NoteKind::Setback { tried, count, worn_out } => {
            let failed = format!("{} ({})", about(kind, setback(*tried)), times(*count));
            match change_of_tactic(*tried, *worn_out) {
                Some(change) => (Tone::Stalk, format!("{failed}. {}", about(kind, change))),
                // The look itself has been told.
                None if *tried == Attempt::Look => (Tone::Detail, failed),
                None => (Tone::Plain, failed),
            }
        }
        NoteKind::Habit { habit: which, door, strength, sure, faded } => {
            let (tone, verb) = match (sure, faded) {
                (true, _) => (Tone::Stalk, "Has learnt"),
                (false, true) => (Tone::Plain, "Is no longer sure"),
                // Any walk through the building teaches her of several doors once.
                (false, false) if door.is_some() => (Tone::Detail, "Suspects"),
                (false, false) => (Tone::Plain, "Suspects"),
            };
            let what = habit(*which, *door, stage);
            (tone, format!("{verb} that the player {what} ({} sure)", percent(*strength)))
        }
        NoteKind::NoiseIgnored { at, .. } => {
            (Tone::Refusal, format!("Ignores a noise {}, as one more decoy", place(*at, stage)))
        }
        NoteKind::SawLight { room, level, .. } => {
            let room = stage.level.rooms[*room].label();
            (Tone::Plain, format!("Sees that {room} is {}", super::game::light(*level)))
        }
        NoteKind::Restless => (Tone::Stalk, "Grows restless in the quiet, and hunts harder".into()),
        NoteKind::Disposition { to, reason: why, .. } => {
            (Tone::Stalk, format!("Is now {}: {}", to.label(), about(kind, reason(*why))))
        }
        NoteKind::RelocationRefused(verdict) => {
            (Tone::Refusal, relocation_refused(verdict, kind, &stage.level))
        }
    }
}

pub(crate) fn evidence_gained(source: Source, place: &str, confidence: f32) -> String {
    let what = evidence(source, source == Source::Sight && confidence >= 1.0);
    if confidence >= 1.0 {
        return format!("{what} {place}");
    }
    format!("{what} {place} ({} sure)", percent(confidence))
}

/// An alert level, to follow "is".
fn alert(alert: Alert) -> &'static str {
    match alert {
        Alert::Cooldown => "calming down",
        Alert::Engaged => "on to the player",
        _ => alert.name(),
    }
}

fn move_ended(failed: &[Failure], kind: MachineKind) -> (Tone, String) {
    let tone = match failed.first() {
        None => return (Tone::Detail, "Arrives".into()),
        Some(Failure::Superseded | Failure::RunEnded) => Tone::Detail,
        Some(_) => Tone::Refusal,
    };
    let causes: Vec<_> = failed.iter().map(|cause| about(kind, failure(*cause))).collect();
    (tone, format!("Does not get there: {}", causes.join("; ")))
}

fn witnessed(deed: Deed, level: &Level) -> (Tone, String) {
    let what = match deed {
        Deed::Stole { item } => format!("take {}", level.items[item].label()),
        Deed::Hid { locker } => format!("hide in {}", level.lockers[locker].label()),
        Deed::Taken => return (Tone::Plain, "Sees the player captured".into()),
    };
    (Tone::Danger, format!("Sees the player {what}"))
}

fn call_weighed(errand: &str, needs: &[Gate<Need>], kind: MachineKind) -> (Tone, String) {
    let causes: Vec<_> = Gate::failed(needs).map(|gate| need(gate, kind)).collect();
    if causes.is_empty() {
        return (Tone::Danger, format!("Accepts a call to {errand}"));
    }
    (Tone::Refusal, format!("Turns down a call to {errand}. {}", causes.join(". ")))
}

/// The first gate that failed in full, and the others in brief.
fn relocation_refused(verdict: &Verdict, kind: MachineKind, level: &Level) -> String {
    let mut text = String::from("Cannot relocate. ");
    let mut failed = Gate::failed(&verdict.gates);
    if let Some(first) = failed.next() {
        text += &relocation_gate(first, kind);
        if first.kind == RelocationGate::Alternative
            && let Some((_, miss)) = nearest_miss(verdict, level)
        {
            text += &format!(". {miss}");
        }
    }
    let others: Vec<_> = failed.map(brief_refusal).collect();
    if !others.is_empty() {
        text += &format!(". Also: {}", others.join(", "));
    }
    text
}
