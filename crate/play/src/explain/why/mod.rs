//! An event's chain of causes in plain words, back to what the player did.
//!
//! It follows the journal's `cause` lists, so a new kind of event needs nothing here.

mod beats;
mod not;
mod wording;

pub(crate) use beats::beat_behind;
pub use not::{WhyNot, why_not};

use crate::explain::words;
use crate::{History, StoryLog, Tone};
use custodian_mind::{NoteKind, Source};
use custodian_model::{MachineId, MachineKind, Tick};
use custodian_runtime::inspect::{Event, EventId, EventKind, Stage};
use serde::Serialize;
use std::collections::BTreeSet;
use ts_rs::TS;

/// A long chain is told by how it began and how it ended.
const OPENING_STEPS: usize = 3;
const CLOSING_STEPS: usize = 6;
/// The short version has no more than this, if it can help it.
const SHORT_STEPS: usize = 12;

/// All that led to one event.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Chain {
    /// The event that was asked about.
    pub event: EventId,
    /// Its heading, such as "How did she find me?".
    pub question: &'static str,
    /// Oldest first. The last is the event itself.
    pub steps: Vec<Cause>,
}

/// One step of a chain.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Cause {
    /// The event that it tells of. One event may give two steps.
    pub event: EventId,
    /// When it happened.
    pub tick: Tick,
    /// The same in seconds.
    pub t: f32,
    /// The name of whoever acted.
    pub who: String,
    /// The machine that acted, if one did.
    pub machine: Option<MachineId>,
    /// A beat acted.
    pub by_beat: bool,
    /// What happened.
    pub text: String,
    /// What sort of event it is.
    pub tone: Tone,
    /// It is in the short version of the chain.
    pub key: bool,
    /// Where it happened, as a point of the sheet. So are those of `way`.
    pub at: [f32; 2],
    /// The storey of that, as an index into the level's storeys.
    pub storey: usize,
    /// How a sight or a sound came to her, or where she jumped from.
    pub way: Vec<[f32; 2]>,
}

impl StoryLog {
    /// The chain that led to an event, or `None` if there is no such event. `all` are the events
    /// that this log watched.
    pub fn why(&self, id: EventId, all: &[Event], stage: &Stage) -> Option<Chain> {
        let asked = all.get(id.checked_sub(1)? as usize)?;
        let mut steps: Vec<Cause> = Vec::new();
        let mut roots = vec![id];
        for event in ancestry(&roots, all) {
            roots.extend(beats::cue_behind(event, all, self));
        }
        let ancestry = ancestry(&roots, all);
        let triggers = beats::triggers(&ancestry);
        for &event in &ancestry {
            let is_wanted = event.id == id || triggers.contains(&event.id);
            let told = wording::steps(event, self.circumstances(event.id), all, stage).into_iter();
            steps.extend(told.filter(|step| step.tone != Tone::Detail || is_wanted));
        }
        for step in &mut steps {
            step.storey = stage.space().sheet().locate(step.at.into()).storey;
        }
        mark_short_version(&mut steps, all);
        let is_a_finding =
            is_capture(asked) || self.first_sighting(all, stage).is_some_and(|it| it.id == id);
        let question = match words::kind_of_actor(asked, stage) {
            _ if !is_a_finding => "Why?",
            MachineKind::Custodian => "How did she find me?",
            _ => "How did it find me?",
        };
        Some(Chain { event: id, question, steps })
    }

    /// The first time that a Custodian saw the player. A friendly one's sightings are not in the story.
    fn first_sighting<'a>(&self, events: &'a [Event], stage: &Stage) -> Option<&'a Event> {
        let mut told = self.lines().iter().map_while(|line| events.get(line.id as usize - 1));
        told.find(|event| {
            matches!(event.kind, EventKind::Mind(NoteKind::Evidence { source: Source::Sight, .. }))
                && words::kind_of_actor(event, stage) == MachineKind::Custodian
        })
    }
}

impl History {
    /// The chain that led to an event, or `None` if there is no such event.
    pub fn why(&self, id: EventId) -> Option<Chain> {
        self.story_log().why(id, self.events(), &self.world().stage)
    }

    /// The event with which a machine began what she was doing at a tick.
    pub fn activity_of(&self, who: MachineId, tick: Tick) -> Option<&Event> {
        activity_of(who, tick, self.events())
    }

    /// The latest capture up to the tick on show.
    pub fn last_capture(&self) -> Option<&Event> {
        self.play().journal().events().iter().rfind(|event| is_capture(event))
    }

    /// What answers "How did she find me?" at the tick on show: the latest capture, or else her first
    /// sighting.
    pub fn finding(&self) -> Option<&Event> {
        let events = self.play().journal().events();
        self.last_capture().or_else(|| self.story_log().first_sighting(events, &self.world().stage))
    }
}

/// The event with which a machine began what she was doing at a tick.
pub fn activity_of(who: MachineId, tick: Tick, events: &[Event]) -> Option<&Event> {
    let past = &events[..events.partition_point(|event| event.tick <= tick)];
    past.iter().rfind(|event| {
        event.who == Some(who) && matches!(event.kind, EventKind::Mind(NoteKind::Activity { .. }))
    })
}

/// Whether a capture began with this event.
pub fn is_capture(event: &Event) -> bool {
    matches!(event.kind, EventKind::CaptureStarted { .. })
}

/// These events and all that led to them, oldest first.
fn ancestry<'a>(roots: &[EventId], all: &'a [Event]) -> Vec<&'a Event> {
    let mut waiting = BTreeSet::from_iter(roots.iter().copied());
    let mut found = Vec::new();
    // A cause is always earlier, so taking the latest first meets each event once.
    while let Some(id) = waiting.pop_last() {
        let event = &all[id as usize - 1];
        waiting.extend(&event.cause);
        found.push(event);
    }
    found.reverse();
    found
}

/// Lockers and beats are always told, so the chain's end gives way to them.
fn mark_short_version(steps: &mut [Cause], all: &[Event]) {
    for closing_steps in (1..=CLOSING_STEPS).rev() {
        mark_key_steps(steps, closing_steps);
        mark_locker_steps(steps, all);
        beats::mark_steps(steps, all);
        if steps.iter().filter(|step| step.key).count() <= SHORT_STEPS {
            return;
        }
    }
}

/// Both ends of the chain without repeats, and the last thing that gave
/// the player away. A perception is kept together with what the player did to cause it.
fn mark_key_steps(steps: &mut [Cause], closing_steps: usize) {
    for step in steps.iter_mut() {
        step.key = false;
    }
    let fresh: Vec<usize> =
        (0..steps.len()).filter(|&i| i < OPENING_STEPS || !is_repeated_soon(i, steps)).collect();
    let closing = fresh.len().saturating_sub(closing_steps);
    for (place, &i) in fresh.iter().enumerate() {
        steps[i].key = place < OPENING_STEPS || place >= closing;
    }
    if let Some(deed) = steps.iter().rposition(Cause::is_the_players) {
        for step in steps[deed..].iter_mut().take(2) {
            step.key = true;
        }
    }
    for i in (1..steps.len()).rev() {
        if steps[i - 1].is_the_players() && steps[i - 1].tick == steps[i].tick {
            steps[i - 1].key = steps[i].key;
        }
    }
}

fn is_repeated_soon(index: usize, steps: &[Cause]) -> bool {
    let step = &steps[index];
    let mut soon = steps[index + 1..].iter().take(CLOSING_STEPS);
    soon.any(|later| later.who == step.who && later.text == step.text)
}

/// The last time that the player was found in a locker is always told: that they hid, whether she
/// saw it, what she was doing, and that she opened it.
fn mark_locker_steps(steps: &mut [Cause], all: &[Event]) {
    let mut events = steps.iter().map(|step| &all[step.event as usize - 1]);
    let found = events.rfind(|it| matches!(it.kind, EventKind::OpenedLocker { found: true, .. }));
    let Some(found) = found else { return };
    for step in steps {
        step.key |= step.event == found.id || found.cause.contains(&step.event);
    }
}

impl Cause {
    fn is_the_players(&self) -> bool {
        self.machine.is_none() && !self.by_beat
    }
}

impl std::fmt::Display for Cause {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{:7.1} s  {}: {}", self.t, self.who, self.text)
    }
}
