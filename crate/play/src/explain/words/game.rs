//! Beats, stagings, objectives, lights and stakes, in words.

use super::{Sentence, Tone, about, brief_refusal, percent, relocation_gate, tenths, tenths_above};
use custodian_mind::Gate;
use custodian_model::{Action, Beat, MachineKind, Objective};
use custodian_runtime::inspect::{BeatOutcome, ObjectiveState, StageGate};

pub(super) fn beat(
    beat: &Beat,
    outcome: BeatOutcome,
    gates: &[Gate<StageGate>],
) -> Sentence<'static> {
    let name = beat.label();
    let waits_on_her = beat.then.iter().any(|it| matches!(it, Action::Stage { .. }));
    let (tone, text) = match outcome {
        BeatOutcome::Fired => (Tone::Stalk, format!("“{name}” fires")),
        BeatOutcome::Landed if waits_on_her => (Tone::Stalk, format!("“{name}” lands")),
        BeatOutcome::Landed => (Tone::Detail, format!("“{name}” lands")),
        BeatOutcome::Missed => {
            (Tone::Refusal, format!("“{name}” misses. {}", causes(gates, MachineKind::Custodian)))
        }
    };
    Sentence::by("Beat", tone, text)
}

pub(super) fn staged(
    marker: &str,
    gates: &[Gate<StageGate>],
    kind: MachineKind,
) -> Sentence<'static> {
    if Gate::all_pass(gates) {
        return Sentence::by_machine(Tone::Stalk, format!("Stands at {marker}, to be seen"));
    }
    Sentence::by_machine(
        Tone::Refusal,
        format!("Does not get to {marker}. {}", causes(gates, kind)),
    )
}

fn causes(gates: &[Gate<StageGate>], kind: MachineKind) -> String {
    let causes: Vec<_> = Gate::failed(gates).map(|gate| stage_gate(gate, kind)).collect();
    causes.join(". ")
}

/// A gate of a beat, with its value against its limit. `kind` is that of the machine that it stages.
pub fn stage_gate(gate: &Gate<StageGate>, kind: MachineKind) -> String {
    if let Some(shared) = gate.kind.of_relocation() {
        return relocation_gate(&gate.renamed(shared), kind);
    }
    let either = |passed: &str, failed: &str| super::either(gate, passed, failed);
    let text = match (gate.kind, gate.value) {
        (StageGate::Present, _) => {
            either("She and the marker are there", "She or the marker is gone or unloaded")
        }
        (StageGate::Awake, _) => either("She is awake", "She is dormant"),
        (StageGate::Free, _) => either("She is free", "She is busy with the player"),
        (StageGate::OnFoot, Some(left)) => {
            format!("On foot she has {} m to go", tenths_above(left))
        }
        (StageGate::OnFoot, None) => "She knows of no way to walk there".into(),
        (StageGate::Latest, _) => "A later cue has sent her elsewhere".into(),
        (StageGate::Running, _) => "The run ended first".into(),
        _ => {
            let count = tenths(gate.limit.unwrap_or_default());
            format!("Beats have set each other off {count} times in a row, so this one is stopped")
        }
    };
    about(kind, &text)
}

/// A failed gate of a beat, in a few words.
pub fn brief_stage_refusal(gate: &Gate<StageGate>) -> &'static str {
    if let Some(shared) = gate.kind.of_relocation() {
        return brief_refusal(&gate.renamed(shared));
    }
    match gate.kind {
        StageGate::Present => "machine or marker gone",
        StageGate::Awake => "still dormant",
        StageGate::Free => "busy with the player",
        StageGate::OnFoot => "has not walked there",
        StageGate::Latest => "sent elsewhere",
        StageGate::Running => "run ended",
        _ => "beats set each other off",
    }
}

pub(super) fn objective(objective: &Objective, state: ObjectiveState) -> Sentence<'static> {
    let what = match state {
        ObjectiveState::Shown => "To do",
        ObjectiveState::Done => "Done",
    };
    Sentence::by("Objective", Tone::Plain, format!("{what}: {}", objective.text))
}

pub(super) fn life_lost(left: u32) -> Sentence<'static> {
    let text = match left {
        0 => "Loses the last life".into(),
        _ => format!("Loses a life, and has {left} left"),
    };
    Sentence::by("Player", Tone::Danger, text)
}

/// "dark", "dim (30%)" or "lit (90%)".
pub(crate) fn light(level: f32) -> String {
    match level {
        0.0 => "dark".into(),
        ..0.5 => format!("dim ({})", percent(level)),
        _ => format!("lit ({})", percent(level)),
    }
}
