//! Why a line was, or was not, spoken.

use super::{GateWording, Sentence, Tone, against, either, spaced, tenths_below};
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
        format!("Keeps silent on {}. {}", occasion(context), causes.join(". ")),
    )
}

/// An occasion to speak, by the name that the editor of lines gives it.
pub fn occasion(context: Context) -> String {
    format!("“{}”", spaced(context.name()))
}

/// A speech gate in words.
pub fn speech_gate(gate: &Gate<SpeechGate>) -> GateWording {
    let (title, text) = match gate.kind {
        SpeechGate::Able => (
            "Able to speak",
            either(gate, "Speech is on", "Speech is off, or the zone is not loaded"),
        ),
        SpeechGate::Cooldown => (
            "Pause between lines",
            time_since(gate, "The last line was", "This line need not wait for a pause"),
        ),
        SpeechGate::ContextCooldown => (
            "Pause between similar lines",
            time_since(gate, "A similar line was", "Nobody nearby has said anything similar"),
        ),
        SpeechGate::Floor => (
            "Nobody else is speaking",
            either(gate, "Nobody nearby is in the middle of a line", "Someone nearby is speaking"),
        ),
        SpeechGate::Line => (
            "A line to say",
            either(
                gate,
                "There is a true line, not said lately",
                "Every line is untrue, or was said lately",
            ),
        ),
    };
    GateWording { title, text }
}

/// A cooldown's words: how long before `what` happened, or `never` if it has not.
fn time_since(gate: &Gate<SpeechGate>, what: &str, never: &str) -> String {
    match gate.value {
        Some(age) => {
            format!("{what} {} s before{}", tenths_below(age), against(gate, "must be", "s"))
        }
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
        Claim::GroupKnows => "has believed no report",
        Claim::Instructed => "has no order",
        Claim::KnowsLockers | Claim::KnowsDecoys | Claim::KnowsDoor => "has not learnt that habit",
    }
}
