//! Attacks, captures, wake points and locks, in words.

use super::{GateWording, Sentence, Tone, against, either, tenths_below};
use custodian_mind::Gate;
use custodian_model::{Axis, Level, WakePointId};
use custodian_runtime::inspect::{
    BlowGate, CaptureOutcome, GripEnd, Holder, Release, Token, WakeCandidate, WakeGate,
};

pub(super) fn blow(gates: &[Gate<BlowGate>], stuns: bool) -> Sentence<'static> {
    let causes: Vec<_> = Gate::failed(gates).map(blow_gate).collect();
    match (causes.is_empty(), stuns) {
        (true, true) => Sentence::by_machine(Tone::Danger, "Stuns the player".into()),
        (true, false) => Sentence::by_machine(Tone::Danger, "Seizes the player".into()),
        (false, _) => Sentence::by_machine(Tone::Plain, format!("Misses: {}", causes.join("; "))),
    }
}

fn blow_gate(gate: &Gate<BlowGate>) -> String {
    let value = gate.value.unwrap_or_default();
    let limit = gate.limit.unwrap_or_default();
    match gate.kind {
        BlowGate::Reach if value <= limit => "the player is out of reach".into(),
        BlowGate::Reach => {
            let gap = (value * 100.0).ceil() / 100.0;
            format!("the player is {gap:.2} m away, and the blow reaches {limit:.2} m")
        }
        BlowGate::Clear => "something is in the way".into(),
        BlowGate::Unclaimed => "another machine has the player".into(),
        BlowGate::Grace => {
            format!(
                "the player was let go {} s ago, and is safe for {limit} s",
                tenths_below(value)
            )
        }
        BlowGate::Open => "the player is in a safe room".into(),
        BlowGate::Charge => "no charge left".into(),
    }
}

pub(super) fn grip_end(grip: &str, end: GripEnd) -> Sentence<'static> {
    let (tone, why) = match end {
        GripEnd::BrokeFree => (Tone::Danger, "the player broke free"),
        GripEnd::Subdued => (Tone::Detail, "the player did not break free"),
        GripEnd::WoreOff => (Tone::Plain, "it wore off"),
        GripEnd::OutOfReach => (Tone::Plain, "the player is out of reach"),
        GripEnd::OwnerDestroyed => (Tone::Plain, "the machine was destroyed"),
        GripEnd::OwnerUnloaded => (Tone::Plain, "the machine's zone was unloaded"),
        GripEnd::OwnerDeactivated => (Tone::Plain, "the machine was made dormant"),
        GripEnd::RunEnded => (Tone::Detail, "the run ended"),
    };
    Sentence::by_machine(tone, format!("The {grip} ends: {why}"))
}

/// The choice of a wake point, with why each other was refused.
pub(super) fn choice(
    chosen: Option<WakePointId>,
    candidates: &[WakeCandidate],
    level: &Level,
) -> Sentence<'static> {
    let mut refused = Vec::new();
    for candidate in candidates.iter().filter(|candidate| !candidate.passes()) {
        let causes: Vec<_> = Gate::failed(&candidate.gates).map(brief_wake_refusal).collect();
        refused.push(format!(
            "{}, {}",
            level.wake_points[candidate.id].label(),
            causes.join(" and ")
        ));
    }
    let rest = if refused.is_empty() {
        String::new()
    } else {
        format!(" (ruled out: {})", refused.join("; "))
    };
    let text = match chosen {
        Some(id) => format!("The player will wake at {}{rest}", level.wake_points[id].label()),
        None if candidates.is_empty() => "The level has no wake point".into(),
        None => format!("No wake point is safe{rest}"),
    };
    Sentence::by("Capture", Tone::Plain, text)
}

pub(super) fn end(result: CaptureOutcome) -> Sentence<'static> {
    let left =
        if matches!(result, CaptureOutcome::Woke | CaptureOutcome::Lost | CaptureOutcome::RunEnded)
        {
            ""
        } else {
            ", so the player wakes where they fell"
        };
    Sentence::by_machine(Tone::Plain, format!("The capture ends: {}{left}", outcome(result)))
}

/// How a capture ended, as a clause.
pub fn outcome(outcome: CaptureOutcome) -> &'static str {
    match outcome {
        CaptureOutcome::Woke => "the player woke at a wake point",
        CaptureOutcome::Lost => "it took the last life",
        CaptureOutcome::NoWakePoint => "no wake point was safe",
        CaptureOutcome::WakePointRemoved => "its wake point was removed",
        CaptureOutcome::WakePointUnloaded => "its wake point was unloaded",
        CaptureOutcome::WakePointUnsafe => "its wake point turned unsafe",
        CaptureOutcome::TimedOut => "it took too long",
        CaptureOutcome::OwnerDestroyed => "the machine was destroyed",
        CaptureOutcome::OwnerUnloaded => "the machine's zone was unloaded",
        CaptureOutcome::RunEnded => "the run ended",
    }
}

/// "The Custodian's capture", or "the script".
pub fn holder(holder: Holder, level: &Level) -> String {
    holder.machine().map_or("the script".into(), |who| {
        format!("{}'s {}", level.machines[who].label(), holder.name())
    })
}

pub(super) fn lock(token: &Token, level: &Level) -> String {
    format!("The lock on {}, for {},", control(token.axis), holder(token.holder, level))
}

/// One of the player's controls, as a noun.
pub fn control(axis: Axis) -> &'static str {
    match axis {
        Axis::Move => "moving",
        Axis::Look => "looking",
    }
}

pub(super) fn release(token: &Token, result: Release, level: &Level) -> Sentence<'static> {
    let (tone, what) = match result {
        Release::Restored => (Tone::Detail, "ends, and the player has the control back"),
        Release::StillHeld => (Tone::Detail, "ends, but another lock still holds the control"),
        Release::NotHeld => (Tone::Plain, "cannot be ended: it is over already"),
        Release::WrongOwner => (Tone::Plain, "cannot be ended: it belongs to someone else"),
    };
    Sentence::by("Controls", tone, format!("{} {what}", lock(token, level)))
}

/// A completion that was ignored, because its serial is not the current one.
pub(super) fn stale(of_a_move: bool, serial: u32, current: Option<u32>) -> Sentence<'static> {
    let what = if of_a_move { "move" } else { "capture" };
    let now = current
        .map_or("none is under way".into(), |current| format!("{what} {current} is under way"));
    Sentence::by(
        "Capture",
        Tone::Plain,
        format!("Ignores a late message that {what} {serial} is done: {now}"),
    )
}

/// A wake point's gate in words.
pub fn wake_gate(gate: &Gate<WakeGate>) -> GateWording {
    let (title, text) = match gate.kind {
        WakeGate::Present => ("Still there", either(gate, "It is there", "It has been removed")),
        WakeGate::Loaded => {
            ("Zone loaded", either(gate, "Its zone is loaded", "Its zone is not loaded"))
        }
        WakeGate::Navigation if gate.barred => {
            ("Room to stand", "It is behind a door that is still locked".into())
        }
        WakeGate::Navigation => {
            ("Room to stand", either(gate, "A body can stand there", "No body can stand there"))
        }
        WakeGate::Unoccupied => {
            ("Nobody on it", either(gate, "Nobody is standing on it", "A machine stands on it"))
        }
        WakeGate::MachineDistance => {
            let keep_off = against(gate, "must be", "m");
            let text = match gate.value {
                Some(gap) => format!("It is {} m from a machine{keep_off}", tenths_below(gap)),
                None => "No machine is about".into(),
            };
            ("Distance from machines", text)
        }
        WakeGate::Unseen => (
            "Out of their sight",
            either(gate, "No machine could see it", "A machine could see it"),
        ),
    };
    GateWording { title, text }
}

/// A failed gate in a few words.
pub fn brief_wake_refusal(gate: &Gate<WakeGate>) -> &'static str {
    match gate.kind {
        WakeGate::Navigation if gate.barred => "locked away",
        WakeGate::Present => "removed",
        WakeGate::Loaded => "zone not loaded",
        WakeGate::Navigation => "no room to stand",
        WakeGate::Unoccupied => "a machine is on it",
        WakeGate::MachineDistance => "too near a machine",
        WakeGate::Unseen => "in a machine's sight",
    }
}
