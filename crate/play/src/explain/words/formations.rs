//! Formations, in words.

use super::{GateWording, Tone, against, either, place, tenths, tenths_above, tenths_below};
use custodian_mind::{FormationEnd, FormationGate, FormationNote, FormationPhase, Gate};
use custodian_model::counted;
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
        FormationPhase::Resealed => (Tone::Plain, format!("The {shape} closes again")),
        FormationPhase::Reforming => {
            (Tone::Plain, format!("Lays the {shape} out again, with {count} BOBs"))
        }
        FormationPhase::Failed => (Tone::Plain, format!("Cannot form a {shape} {place}. {why}")),
        FormationPhase::Released => (Tone::Plain, format!("The {shape} breaks up. {why}")),
    }
}

/// A refusal is explained by its gates alone.
fn end(end: FormationEnd) -> Option<&'static str> {
    Some(match end {
        FormationEnd::Refused => return None,
        FormationEnd::TimedOut => "Its BOBs were too slow to take their places",
        FormationEnd::TimeUp => "It has held for as long as it may",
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
        FormationPhase::Released => "broken up",
    }
}

/// A formation's gate in words.
pub fn formation_gate(gate: &Gate<FormationGate>) -> GateWording {
    let limit = tenths(gate.limit.unwrap_or_default());
    let (title, text) = match gate.kind {
        FormationGate::Idle => (
            "Squad is free",
            either(gate, "The squad has no other formation", "The squad is in a formation already"),
        ),
        FormationGate::Rested => {
            let text = match gate.value {
                Some(age) => {
                    let wait = against(gate, "it must wait", "s");
                    format!("The squad's last formation was {} s before{wait}", tenths_below(age))
                }
                None => "The squad has made no formation yet".into(),
            };
            ("Squad is rested", text)
        }
        FormationGate::Slow => {
            let speed = tenths_above(gate.value.unwrap_or_default());
            (
                "Player is slow enough",
                format!(
                    "The player is moving at {speed} m/s, and can be ringed at up to {limit} m/s"
                ),
            )
        }
        FormationGate::Loaded => {
            ("Zone loaded", either(gate, "Its zone is loaded", "Its zone is not loaded"))
        }
        FormationGate::Room => {
            ("Room for it", either(gate, "It fits there", "There is too little room"))
        }
        FormationGate::Clear => (
            "Floor is clear",
            either(gate, "No other formation is there", "Another squad's formation is there"),
        ),
        FormationGate::Members => {
            let free = counted(gate.value.unwrap_or_default() as usize, "BOB");
            ("Enough BOBs", format!("The squad has {free} free, and it takes {limit} BOBs"))
        }
    };
    GateWording { title, text }
}
