//! Formations, in words.

use super::{GateWording, Tone, either, place, tenths, tenths_above, tenths_below};
use custodian_mind::{FormationEnd, FormationGate, FormationNote, FormationPhase, Gate};
use custodian_runtime::inspect::Stage;

pub(super) fn tell(note: &FormationNote, stage: &Stage) -> (Tone, String) {
    let shape = note.shape.name();
    let place = place(note.at, stage);
    let count = note.slots.len();
    let visitor = note.visitor.map_or("", |who| stage.level.machines[who].label());
    let mut causes = Vec::from_iter(note.end.and_then(end).map(str::to_owned));
    causes.extend(Gate::failed(&note.gates).map(|gate| formation_gate(gate).text));
    let why = causes.join(". ");
    match note.phase {
        FormationPhase::Forming => {
            (Tone::Danger, format!("Sends {count} BOBs to form a {shape} {place}"))
        }
        FormationPhase::Formed => (Tone::Danger, format!("The {shape} is formed {place}")),
        FormationPhase::Opened => (Tone::Danger, format!("The {shape} opens for {visitor}")),
        FormationPhase::Resealed => (Tone::Plain, format!("The {shape} reseals")),
        FormationPhase::Reforming => {
            (Tone::Plain, format!("Lays the {shape} out again, with {count} BOBs"))
        }
        FormationPhase::Failed => (Tone::Plain, format!("Cannot form a {shape} {place}. {why}")),
        FormationPhase::Released => (Tone::Plain, format!("The {shape} is released. {why}")),
    }
}

/// A refusal is explained by its gates alone.
fn end(end: FormationEnd) -> Option<&'static str> {
    Some(match end {
        FormationEnd::Refused => return None,
        FormationEnd::TimedOut => "Its BOBs did not reach their slots in time",
        FormationEnd::TimeUp => "It has held until its deadline",
        FormationEnd::MemberLost => "It lost a member",
        FormationEnd::Unloaded => "Its floor was unloaded",
        FormationEnd::PlayerLeft => "The player was seen or heard well outside it",
        FormationEnd::Empty => "Nobody has been seen in it",
        FormationEnd::Collected => "The player was captured",
        FormationEnd::Superseded => "A script asked for another",
        FormationEnd::RunEnded => "The run ended",
    })
}

/// How a formation stands, in a word or two.
pub fn formation_phase(phase: FormationPhase) -> &'static str {
    match phase {
        FormationPhase::Forming => "forming",
        FormationPhase::Reforming => "forming again",
        FormationPhase::Formed | FormationPhase::Resealed => "holding",
        FormationPhase::Opened => "open",
        FormationPhase::Failed => "failed",
        FormationPhase::Released => "released",
    }
}

/// A formation's gate in words.
pub fn formation_gate(gate: &Gate<FormationGate>) -> GateWording {
    let limit = tenths(gate.limit.unwrap_or_default());
    let (title, text) = match gate.kind {
        FormationGate::Idle => {
            ("Idle", either(gate, "No other formation", "It has a formation already"))
        }
        FormationGate::Rested => {
            let text = match gate.value {
                Some(age) => {
                    format!("The last was {} s before, needs {limit} s", tenths_below(age))
                }
                None => "No formation yet".into(),
            };
            ("Rested", text)
        }
        FormationGate::Slow => {
            let speed = tenths_above(gate.value.unwrap_or_default());
            ("Slow", format!("The player moves at {speed} m/s, needs at most {limit} m/s"))
        }
        FormationGate::Loaded => ("Loaded", either(gate, "Zone is loaded", "Zone is unloaded")),
        FormationGate::Room => ("Room", either(gate, "It fits there", "Too little room")),
        FormationGate::Clear => (
            "Clear",
            either(gate, "No other formation is there", "Another maniple's formation is there"),
        ),
        FormationGate::Members => {
            ("Members", format!("BOBs to hand: {}, needs {limit}", gate.value.unwrap_or_default()))
        }
    };
    GateWording { title, text }
}
