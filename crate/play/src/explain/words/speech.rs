//! Why a line was, or was not, spoken.

use super::{GateWording, Sentence, Tone, either, spaced, tenths, tenths_below};
use custodian_mind::Gate;
use custodian_model::{Claim, Context, Level, Line};
use custodian_runtime::Voice;
use custodian_runtime::inspect::{SpeechEnd, SpeechGate};

/// The name of the machine or prop that speaks.
pub fn voice(voice: Voice, level: &Level) -> &str {
    match voice {
        Voice::Machine(who) => level.machines[who].label(),
        Voice::Prop(prop) => level.props[prop].label(),
    }
}

/// A story leaves out small talk, most of which is far from the player.
pub(super) fn said<'a>(speaker: Voice, line: &Line, level: &'a Level) -> Sentence<'a> {
    let tone = if line.context.priority() == 0 && line.context != Context::Chant {
        Tone::Detail
    } else {
        Tone::Speech
    };
    Sentence::by(voice(speaker, level), tone, format!("“{}”", line.text))
}

pub(super) fn cut(speaker: Voice, why: SpeechEnd, level: &Level) -> Sentence<'_> {
    let why = match why {
        SpeechEnd::Interrupted => "something more urgent is being said",
        SpeechEnd::ClaimLapsed => "it is no longer true",
        SpeechEnd::Silenced => "the speaker is silenced",
    };
    Sentence::by(voice(speaker, level), Tone::Detail, format!("Breaks off: {why}"))
}

pub(super) fn refused<'a>(
    speaker: Voice,
    context: Context,
    gates: &[Gate<SpeechGate>],
    level: &'a Level,
) -> Sentence<'a> {
    let causes: Vec<_> = Gate::failed(gates).map(|gate| speech_gate(gate).text).collect();
    Sentence::by(
        voice(speaker, level),
        Tone::Detail,
        format!("Says no {} line. {}", spaced(context.name()), causes.join(". ")),
    )
}

/// A speech gate in words.
pub fn speech_gate(gate: &Gate<SpeechGate>) -> GateWording {
    let (title, text) = match gate.kind {
        SpeechGate::Able => ("Able", either(gate, "Able to speak", "Unloaded, or speech is off")),
        SpeechGate::Cooldown => ("Cooldown", time_since(gate, "Last spoke", "No pause is owed")),
        SpeechGate::ContextCooldown => (
            "Context cooldown",
            time_since(gate, "The like was said", "The like has not been said nearby"),
        ),
        SpeechGate::Floor => {
            ("Floor", either(gate, "Has the floor", "Someone in earshot has the floor"))
        }
        SpeechGate::Line => {
            ("Line", either(gate, "A line is true and fresh", "No line is true and fresh"))
        }
    };
    GateWording { title, text }
}

/// A cooldown's words: how long ago `what` happened, or `never` if it has not.
fn time_since(gate: &Gate<SpeechGate>, what: &str, never: &str) -> String {
    let limit = tenths(gate.limit.unwrap_or_default());
    match gate.value {
        Some(age) => format!("{what} {} s before, needs {limit} s", tenths_below(age)),
        None => never.into(),
    }
}

/// Why a line's claim is not true.
pub fn false_claim(claim: Claim) -> &'static str {
    match claim {
        Claim::Sight => "does not see the player",
        Claim::LostSight => "has not lost sight of the player",
        Claim::Sound => "heard nothing",
        Claim::Told => "was told nothing",
        Claim::GroupKnows => "no report was accepted",
        Claim::Instructed => "has no order",
        Claim::KnowsLockers | Claim::KnowsDecoys | Claim::KnowsDoor => "has not learnt that habit",
    }
}
