//! A beat is the designer's own hand, so a chain always shows it, and what set it off.

use super::Cause;
use crate::StoryLog;
use crate::explain::{trigger, words};
use custodian_mind::{NoteKind, Source, Tactic};
use custodian_model::{Beat, BeatId};
use custodian_runtime::inspect::{BeatOutcome, Event, EventId, EventKind, Stage};

/// Within this many metres of where her cue left her, she is still there.
const STILL_THERE: f32 = 1.5;

/// The beat that an event is about, or whose action it is.
pub(crate) fn beat_behind(event: &Event, all: &[Event]) -> Option<BeatId> {
    match event.kind {
        EventKind::Beat { beat, .. } => Some(beat),
        EventKind::Script(_) => beat_behind(all.get(*event.cause.first()? as usize - 1)?, all),
        _ => None,
    }
}

/// The cue that put her where she saw the player from, if one did. The journal gives a sighting no
/// such cause, since she does not reason from it.
pub(super) fn cue_behind(event: &Event, all: &[Event], log: &StoryLog) -> Option<EventId> {
    let EventKind::Mind(NoteKind::Evidence { source: Source::Sight, .. }) = event.kind else {
        return None;
    };
    let saw_from = log.circumstances(event.id).actor;
    let earlier = all[..event.id as usize - 1].iter().rev();
    for earlier in earlier.filter(|earlier| earlier.who == event.who) {
        let EventKind::Mind(NoteKind::Activity { tactic, .. }) = earlier.kind else { continue };
        if tactic == Tactic::Stage {
            return Some(earlier.id);
        }
        // A glimpse ends her cue, and she may then make the player out without taking a step.
        if log.circumstances(earlier.id).actor.distance(saw_from) > STILL_THERE {
            return None;
        }
    }
    None
}

/// The events that set off, or armed, the beats among these. A story might leave them out.
pub(super) fn triggers(events: &[&Event]) -> Vec<EventId> {
    let firings = events.iter().filter(|event| is_a_firing(event));
    firings.flat_map(|firing| firing.cause.iter().copied()).collect()
}

/// A step as the beat's own.
pub(super) fn step(step: Cause, event: &Event, beat: &Beat, stage: &Stage) -> Cause {
    let text = match &event.kind {
        _ if is_a_firing(event) => {
            let delay = if beat.delay > 0.0 {
                format!(", and then for {} s", beat.delay)
            } else {
                String::new()
            };
            format!("Fires: it waited for {}{delay}", trigger::awaited(&beat.when, stage))
        }
        EventKind::Beat { outcome: BeatOutcome::Landed, .. } => "Lands".into(),
        EventKind::Beat { gates, .. } => {
            let failed = gates.iter().filter(|gate| !gate.passed);
            format!(
                "Misses: {}",
                failed.map(words::brief_stage_refusal).collect::<Vec<_>>().join(", ")
            )
        }
        _ => step.text,
    };
    Cause { who: format!("Beat “{}”", beat.label()), by_beat: true, text, ..step }
}

/// Puts each beat's last firing in the short version, with what set it off and what it did.
pub(super) fn mark_steps(steps: &mut [Cause], all: &[Event]) {
    let event_of = |step: &Cause| &all[step.event as usize - 1];
    let mut firings: Vec<&Event> = Vec::new();
    for firing in steps.iter().rev().map(event_of).filter(|event| is_a_firing(event)) {
        if firings.iter().all(|later| beat_behind(later, all) != beat_behind(firing, all)) {
            firings.push(firing);
        }
    }
    for step in steps {
        let event = event_of(step);
        step.key |= firings.iter().any(|firing| {
            let is_its_doing = step.by_beat && event.cause.contains(&firing.id);
            event.id == firing.id || firing.cause.contains(&event.id) || is_its_doing
        });
    }
}

fn is_a_firing(event: &Event) -> bool {
    matches!(event.kind, EventKind::Beat { outcome: BeatOutcome::Fired, .. })
}
