//! Where two runs first differ, and the first decision that differed.

use super::Session;
use crate::explain::event_pattern::event_pattern;
use crate::explain::words;
use crate::{History, Tone};
use custodian_mind::NoteKind;
use custodian_model::{MachineId, Side, Tick, seconds};
use custodian_runtime::inspect::{Event, EventId, EventKind};
use serde::Serialize;
use ts_rs::TS;

/// How many decisions of each run are compared, after they part, before the search gives up.
const MOST_COMPARED: usize = 64;

/// Where the two runs of a what-if first differ.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Divergence {
    /// The first tick on which the two differ.
    pub tick: Tick,
    /// The same in seconds.
    pub t: f32,
    /// `None` while they differ only in where bodies are, as after a change of speed.
    pub decision: Option<Decision>,
}

/// The first thing that a machine decided differently in the two runs.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Decision {
    /// When she decided.
    pub tick: Tick,
    /// The same in seconds.
    pub t: f32,
    /// The machine.
    pub machine: MachineId,
    /// Her name.
    pub who: String,
    /// What she did in A and in B, each with its event unless she only carried on.
    pub sides: [(String, Option<EventId>); 2],
}

impl Session {
    /// Where A and B first differ. `None` while they are the same, as far as both have been played.
    pub fn divergence(&self) -> Option<Divergence> {
        let runs = [self.history(Side::A)?, self.history(Side::B)?];
        let last = runs[0].end().min(runs[1].end());
        let ticks: Vec<Tick> = (0..=last).collect();
        // A hash covers every tick before it, so once two differ they go on differing.
        let same = ticks.partition_point(|&tick| hash_at(runs[0], tick) == hash_at(runs[1], tick));
        let moved = *ticks.get(same)?;
        // What a mind decides, its body does on the next tick.
        let decision = first_difference(runs, moved.saturating_sub(1), last);
        let tick = decision.as_ref().map_or(moved, |decision| decision.tick.min(moved));
        Some(Divergence { tick, t: seconds(tick), decision })
    }

    /// Each slider that B has moved, in words.
    pub fn differences(&self) -> Vec<String> {
        let level = &self.a.play().setup().level;
        self.b.as_ref().map(|b| b.layers().differences(b.base(), level)).unwrap_or_default()
    }

    /// The first tick on which B no longer replays A's player.
    pub fn takeover(&self) -> Option<Tick> {
        self.b.as_ref()?.takeover()
    }
}

fn hash_at(run: &History, tick: Tick) -> String {
    run.track()[tick as usize].hash.to_string()
}

fn first_difference(runs: [&History; 2], from: Tick, last: Tick) -> Option<Decision> {
    let [a, b] = runs.map(|run| decisions(run, from, last));
    let play = runs[0].play();
    let pairs = a.iter().zip(&b);
    let shared = pairs
        .take_while(|(a, b)| a.tick == b.tick && event_pattern(a, play) == event_pattern(b, play));
    let index = shared.count();
    let next = [a.get(index).copied(), b.get(index).copied()];
    let first = next.into_iter().flatten().min_by_key(|event| (event.tick, event.who))?;
    let tick = first.tick;
    let machine = first.who?;
    let sides = [0, 1].map(|side| match next[side] {
        Some(event) if event.tick == tick && event.who == Some(machine) => {
            (words::tell(event, &runs[side].world().stage).text, Some(event.id))
        }
        _ => (carrying_on(runs[side], machine, tick), None),
    });
    let who = play.world().stage.level.machines[machine].label().into();
    Some(Decision { tick, t: seconds(tick), machine, who, sides })
}

fn decisions(run: &History, from: Tick, last: Tick) -> Vec<&Event> {
    let lines = run.story_log().through(last);
    let lines = &lines[lines.partition_point(|line| line.tick < from)..];
    let told = lines
        .iter()
        .filter(|line| !matches!(line.tone, Tone::Refusal | Tone::Detail | Tone::Speech));
    let events = told.map(|line| &run.events()[line.id as usize - 1]);
    events.filter(|event| is_decision(event)).take(MOST_COMPARED).collect()
}

/// Whether a machine did it, and did not only perceive it.
fn is_decision(event: &Event) -> bool {
    let perceived = matches!(
        event.kind,
        EventKind::Mind(NoteKind::Evidence { .. }) | EventKind::ReportJudged { .. }
    );
    event.who.is_some() && !perceived
}

fn carrying_on(run: &History, who: MachineId, tick: Tick) -> String {
    match run.activity_of(who, tick).map(|event| &event.kind) {
        Some(EventKind::Mind(NoteKind::Activity { tactic, .. })) => {
            let doing =
                words::about(run.world().machines()[who].kind, words::tactic_doing(*tactic));
            format!("Goes on {}", doing.to_lowercase())
        }
        _ => "Goes on as before".into(),
    }
}
