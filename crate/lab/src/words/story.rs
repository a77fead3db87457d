//! Each event as a sentence.

use super::{
    brief_refusal, evidence, failure, place, purpose, reason, relocation_gate, report_gate, tactic,
    tenths,
};
use crate::Playthrough;
use custodian_mind::{Alert, Band, Deed, Failure, NoteKind, Owner, RelocationGate, Role, Source};
use custodian_model::{Action, Disposition, Tick, seconds};
use custodian_sim::{Event, EventId, EventKind, NoiseKind, Stage, point};
use serde::Serialize;
use ts_rs::TS;

/// How much an event matters to the story.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    /// Bookkeeping, which a story leaves out.
    Detail,
    Plain,
    Refusal,
    Stalk,
    Danger,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct StoryLine {
    pub id: EventId,
    pub tick: Tick,
    pub t: f32,
    /// The machine's name, or "Player", "Script" or "Tuning".
    pub who: String,
    pub text: String,
    pub tone: Tone,
}

impl Playthrough {
    /// The events after the one with this id (0 for all), in words, without the details.
    pub fn story(&self, after: EventId) -> Vec<StoryLine> {
        let all = self.journal().events();
        let events = all
            .iter()
            .skip(after as usize)
            .filter(|event| !repeats_a_refusal(event, all) && !self.goes_unheeded(event));
        events
            .map(|event| tell(event, &self.world().stage))
            .filter(|line| line.tone != Tone::Detail)
            .collect()
    }

    /// A friendly machine hears every step and is sent every report, and cares for neither.
    fn goes_unheeded(&self, event: &Event) -> bool {
        let friendly = event.who.is_some_and(|who| {
            self.world().machines[who].mind.disposition() == Disposition::Friendly
        });
        friendly
            && matches!(
                event.kind,
                EventKind::Mind(NoteKind::Evidence { .. }) | EventKind::ReportJudged { .. }
            )
    }
}

/// A story gives a refusal when its first cause changes; the trace has them all.
fn repeats_a_refusal(event: &Event, all: &[Event]) -> bool {
    let first_cause = |event: &Event| match &event.kind {
        EventKind::Mind(NoteKind::RelocationRefused(verdict)) => {
            Some(verdict.gates.iter().find(|gate| !gate.passed).map(|gate| gate.kind))
        }
        EventKind::Mind(NoteKind::Alert { .. }) => Some(None),
        // That a cooldown follows a relocation goes without saying.
        EventKind::Mind(NoteKind::Relocated { .. }) => Some(Some(RelocationGate::Cooldown)),
        _ => None,
    };
    let mut earlier =
        all[..event.id as usize - 1].iter().rev().filter(|other| other.who == event.who);
    let refusal = matches!(event.kind, EventKind::Mind(NoteKind::RelocationRefused(_)));
    refusal
        && first_cause(event)
            .flatten()
            .is_some_and(|cause| earlier.find_map(first_cause) == Some(Some(cause)))
}

pub fn tell(event: &Event, stage: &Stage) -> StoryLine {
    let level = &stage.level;
    let (actor, tone, text) = match &event.kind {
        EventKind::Mind(note) => {
            let (tone, text) = tell_note(note, stage);
            ("", tone, text)
        }
        EventKind::Noise { kind, at, range } => {
            let (tone, what) = match kind {
                NoiseKind::Thrown => (Tone::Plain, "A thrown thing lands"),
                NoiseKind::Footstep => (Tone::Detail, "A footstep"),
                _ => (Tone::Detail, "A noise"),
            };
            let actor = if *kind == NoiseKind::Scripted { "Script" } else { "Player" };
            (actor, tone, format!("{what} {}, carrying {} m", place(*at, stage), tenths(*range)))
        }
        EventKind::Door { door, open, locked } => {
            let id = &level.openings[*door].id;
            match (locked, open) {
                (true, _) => ("Player", Tone::Plain, format!("Finds {id} locked")),
                (_, true) => ("Player", Tone::Detail, format!("Opens {id}")),
                (_, false) => ("Player", Tone::Plain, format!("Shuts {id}")),
            }
        }
        EventKind::Discovered { marker } => (
            "",
            Tone::Stalk,
            format!("Is discovered standing at {}", level.markers[*marker].label()),
        ),
        EventKind::ReportJudged { from, gates } => {
            let (sender, failed) =
                (level.machines[*from].label(), gates.iter().filter(|gate| !gate.passed));
            match failed.map(report_gate).collect::<Vec<_>>().join("; ") {
                causes if causes.is_empty() => {
                    ("", Tone::Plain, format!("Accepts a report from {sender}"))
                }
                causes => ("", Tone::Refusal, format!("Refuses a report from {sender}: {causes}")),
            }
        }
        EventKind::Stole { item } => {
            ("Player", Tone::Plain, format!("Takes {}", level.items[*item].label()))
        }
        EventKind::Hid { locker } => {
            ("Player", Tone::Plain, format!("Hides in {}", level.lockers[*locker].label()))
        }
        EventKind::LeftLocker { locker } => {
            ("Player", Tone::Plain, format!("Comes out of {}", level.lockers[*locker].label()))
        }
        EventKind::OpenedLocker { locker, found } => {
            let (tone, what) =
                if *found { (Tone::Danger, "the player") } else { (Tone::Plain, "nobody") };
            ("", tone, format!("Opens {} and finds {what}", level.lockers[*locker].label()))
        }
        EventKind::Escaped { exit } => {
            ("Player", Tone::Plain, format!("Escapes by {}", level.exits[*exit].label()))
        }
        EventKind::Script(action) => ("Script", Tone::Plain, tell_action(action, stage)),
        EventKind::Tuned { param, value } => (
            "Tuning",
            Tone::Detail,
            format!("{} is now {}", param.key(), param.info().unit.show(*value)),
        ),
    };
    let who = event.who.map_or(actor, |who| level.machines[who].label()).to_owned();
    StoryLine { id: event.id, tick: event.tick, t: seconds(event.tick), who, text, tone }
}

fn tell_note(note: &NoteKind, stage: &Stage) -> (Tone, String) {
    let marker = |marker: &usize| stage.level.markers[*marker].label();
    match note {
        NoteKind::Evidence { source, at, confidence, .. } => {
            let what = evidence(*source, *source == Source::Sight && *confidence >= 1.0);
            (Tone::Plain, format!("{what} {} (confidence {confidence:.2})", place(*at, stage)))
        }
        NoteKind::Alert { to: Alert::Calm, time_to_calm: Some(time), .. } => {
            (Tone::Plain, format!("Calm again, {} s after her last evidence", tenths(*time)))
        }
        NoteKind::Alert { to, reason: why, .. } => {
            (Tone::Detail, format!("Alert is now {}: {}", to.name(), reason(*why)))
        }
        NoteKind::Activity { tactic: chosen, reason: why, .. } => {
            let tone = match chosen.band() {
                Band::Engage => Tone::Danger,
                Band::Stalk => Tone::Stalk,
                _ => Tone::Plain,
            };
            (tone, format!("{}: {}", tactic(*chosen).1, reason(*why)))
        }
        NoteKind::MoveStarted { serial, owner, purpose: why, requested, .. } => {
            let tone = if *owner == Owner::Script { Tone::Plain } else { Tone::Detail };
            (
                tone,
                format!("Move {serial} starts, to {} {}", purpose(*why), place(*requested, stage)),
            )
        }
        NoteKind::MoveRerouted { serial, .. } => {
            (Tone::Detail, format!("Move {serial} takes a new way"))
        }
        NoteKind::MoveEnded { serial, failed } if failed.is_empty() => {
            (Tone::Detail, format!("Move {serial} arrived"))
        }
        NoteKind::MoveEnded { serial, failed } => {
            let routine = matches!(failed[0], Failure::Superseded | Failure::RunEnded);
            let causes: Vec<_> = failed.iter().map(|cause| failure(*cause)).collect();
            (
                if routine { Tone::Detail } else { Tone::Refusal },
                format!("Move {serial} did not arrive: {}", causes.join("; ")),
            )
        }
        NoteKind::MarkerChosen { marker: chosen, score } => {
            (Tone::Stalk, format!("Chooses {} (score {:.2})", marker(chosen), score.total()))
        }
        NoteKind::Relocated { from, to, marker: chosen } => (
            Tone::Stalk,
            format!(
                "Relocates unseen to {}, {} m away",
                marker(chosen),
                tenths(from.distance(*to))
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
        NoteKind::Witnessed(Deed::Stole { item }) => {
            (Tone::Danger, format!("Sees the player take {}", stage.level.items[*item].label()))
        }
        NoteKind::Witnessed(Deed::Hid { locker }) => (
            Tone::Danger,
            format!("Sees the player hide in {}", stage.level.lockers[*locker].label()),
        ),
        NoteKind::ItemMissing { item } => {
            (Tone::Plain, format!("Finds {} gone", stage.level.items[*item].label()))
        }
        NoteKind::Disposition { to, reason: why, .. } => {
            (Tone::Stalk, format!("Turns {}: {}", to.name(), reason(*why)))
        }
        NoteKind::RelocationRefused(verdict) => {
            let failed = verdict.gates.iter().filter(|gate| !gate.passed);
            let causes: Vec<_> = failed.map(|gate| brief_refusal(gate).1).collect();
            let first = verdict
                .gates
                .iter()
                .find(|gate| !gate.passed)
                .map(relocation_gate)
                .unwrap_or_default();
            let rest = if causes.len() > 1 {
                format!("; also {}", causes[1..].join(", "))
            } else {
                String::new()
            };
            (Tone::Refusal, format!("Cannot relocate. {first}{rest}"))
        }
    }
}

fn tell_action(action: &Action, stage: &Stage) -> String {
    let place = |at| place(point(at), stage);
    match action {
        Action::Place { to, who, .. } => {
            format!("Puts {} {}", who.as_deref().unwrap_or("the player"), place(*to))
        }
        Action::Walk { to, .. } => format!("Sends the player to a spot {}", place(*to)),
        Action::Use {} => "Has the player use what is at hand".into(),
        Action::Look { facing } => format!("Turns the player to {facing}°"),
        Action::Noise { at, range } => {
            format!("Makes a noise {} that carries {range} m", place(*at))
        }
        Action::Report { who, at, .. } => format!("Tells {who} of something {}", place(*at)),
        Action::Order { who, to } => format!("Orders {who} to a spot {}", place(*to)),
        Action::Door { id, state } => {
            format!("Sets {id} to {}", format!("{state:?}").to_lowercase())
        }
        Action::Zone { id, loaded } => {
            format!("{} the zone {id}", if *loaded { "Loads" } else { "Unloads" })
        }
        Action::Remove { id } => format!("Removes {id}"),
    }
}
