//! Data into a designer's words. Nothing reads these back.
//!
//! A sentence has a subject, and a number has a unit. A phrase that stands beside a name, on the
//! plan or in a list, takes that name as its subject. `tests/suite/plain_words.rs` reads whole runs
//! for lapses.

mod capture;
mod events;
mod formations;
mod game;
mod gates;
mod lessons;
mod notes;
mod numbers;
mod pronouns;
mod script;
mod speech;
mod storeys;
mod story;
mod tactics;
mod terms;
mod waits;

pub(crate) use capture::{brief_wake_refusal, control, holder, outcome, wake_gate};
pub(crate) use events::{kind_of_actor, tell};
pub(crate) use formations::{formation_gate, formation_phase};
pub(crate) use game::light;
pub use game::{brief_stage_refusal, stage_gate};
pub(crate) use gates::{
    brief_need, brief_refusal, nearest_miss, need, refusal_rank, relocation_gate, report_gate,
};
pub use gates::{brief_report_refusal, relocation_title};
pub(crate) use lessons::{change_of_tactic, habit, setback, times, use_of_habit};
pub(crate) use notes::evidence_gained;
pub(crate) use numbers::{percent, percent_below, tenths};
pub(crate) use pronouns::about;
pub use speech::voice as voice_name;
pub(crate) use speech::{false_claim, occasion, speech_gate};
pub(crate) use storeys::{over_or_under, vertical};
pub use storeys::{room_name, storey_note};
pub use story::{StoryLine, Tone};
pub(crate) use tactics::{band, status_word, tactic_doing, tactic_help, tactic_name};
pub(crate) use terms::*;
pub(crate) use waits::wait;

use custodian_mind::Gate;
use custodian_model::{ConnectorKind, OpeningId, OpeningKind};
use custodian_runtime::inspect::Stage;
use glam::Vec2;
use numbers::{tenths_above, tenths_below};

/// "in Ward A", or coordinates where there is no room.
pub(crate) fn place(at: Vec2, stage: &Stage) -> String {
    let found = stage.space().sheet().locate(at);
    match (found.connector, stage.space().room_at(at)) {
        (Some(index), _) => {
            let connector = &stage.level.connectors[index];
            let preposition = if connector.kind == ConnectorKind::Vent { "in" } else { "on" };
            format!("{preposition} {}", connector.label())
        }
        (None, Some(room)) => format!("in {}", room_name(&stage.level.rooms[room], &stage.level)),
        (None, None) => {
            let storey = storey_note(stage.as_written(at).1.as_deref(), &stage.level);
            format!("at [{:.1}, {:.1}]{storey}", found.at.x, found.at.y)
        }
    }
}

/// "the door between Ward A and Corridor". An opening has no name of its own.
pub(crate) fn opening(id: OpeningId, stage: &Stage) -> String {
    let kind = match stage.level.openings[id].kind {
        OpeningKind::Door => "door",
        OpeningKind::Archway => "archway",
        OpeningKind::Window => "window",
    };
    let rooms = &stage.level.rooms;
    match stage.space().opening_rooms(id.index()) {
        [Some(one), Some(other)] if one != other => {
            format!("the {kind} between {} and {}", rooms[one].label(), rooms[other].label())
        }
        [Some(room), _] | [_, Some(room)] => format!("the {kind} in {}", rooms[room].label()),
        [None, None] => format!("the {kind}"),
    }
}

/// One of our own names, such as `give_up`, as words.
pub(crate) fn spaced(name: &str) -> String {
    name.replace('_', " ")
}

/// An event in words.
struct Sentence<'a> {
    /// Who is named if the event belongs to no machine.
    actor: &'a str,
    tone: Tone,
    text: String,
}

impl<'a> Sentence<'a> {
    fn by(actor: &'a str, tone: Tone, text: String) -> Self {
        Self { actor, tone, text }
    }

    /// For an event that always belongs to a machine, which is named in place of an actor.
    fn by_machine(tone: Tone, text: String) -> Self {
        Self::by("", tone, text)
    }

    fn by_player(text: String) -> Self {
        Self::by("Player", Tone::Plain, text)
    }
}

/// A gate in words.
pub(crate) struct GateWording {
    pub title: &'static str,
    /// Its value against its limit.
    pub text: String,
}

fn either<K>(gate: &Gate<K>, passed: &str, failed: &str) -> String {
    (if gate.passed { passed } else { failed }).to_owned()
}

/// How a value stands against its least, to follow the value: ", but needs 8 s" or "; 8 s is enough".
fn against<K>(gate: &Gate<K>, verb: &str, unit: &str) -> String {
    let limit = tenths(gate.limit.unwrap_or_default());
    if gate.passed {
        format!("; {limit} {unit} is enough")
    } else {
        format!(", but {verb} {limit} {unit}")
    }
}
