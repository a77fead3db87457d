//! Where two runs part, and the first decision that differed.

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
const LOOKED_AT: usize = 64;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Divergence {
    /// The first tick on which the two differ.
    pub tick: Tick,
    pub t: f32,
    /// `None` while they differ only in where bodies are, as after a change of speed.
    pub decision: Option<Decision>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Decision {
    pub tick: Tick,
    pub t: f32,
    pub machine: MachineId,
    pub who: String,
    /// What she did in A and in B, each with its event unless she only carried on.
    pub sides: [(String, Option<EventId>); 2],
}

impl Session {
    /// `None` while the two are the same, as far as both have been played.
    pub fn divergence(&self) -> Option<Divergence> {
        let runs = [self.history(Side::A)?, self.history(Side::B)?];
        let last = runs[0].end().min(runs[1].end());
        let ticks: Vec<Tick> = (0..=last).collect();
        // A hash covers every tick before it, so once two differ they go on differing.
        let hash = |run: &History, tick: Tick| run.track()[tick as usize].hash.to_string();
        let moved =
            *ticks.get(ticks.partition_point(|it| hash(runs[0], *it) == hash(runs[1], *it)))?;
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

fn first_difference(runs: [&History; 2], from: Tick, last: Tick) -> Option<Decision> {
    let [a, b] = runs.map(|run| decisions(run, from, last));
    let key = |event: &Event| (event.tick, event_pattern(event, runs[0].play()));
    let index = (0..a.len().max(b.len()))
        .find(|i| a.get(*i).map(|it| key(it)) != b.get(*i).map(|it| key(it)))?;
    let pair = [a.get(index).copied(), b.get(index).copied()];
    let first = pair.into_iter().flatten().min_by_key(|event| (event.tick, event.who))?;
    let (tick, machine) = (first.tick, first.who?);
    let side = |side: usize| {
        let hers = pair[side].filter(|event| (event.tick, event.who) == (tick, first.who));
        let told =
            |event: &Event| (words::tell(event, &runs[side].world().stage).text, Some(event.id));
        hers.map_or_else(|| (carrying_on(runs[side], machine, tick), None), told)
    };
    let who = runs[0].world().stage.level.machines[machine].label().into();
    Some(Decision { tick, t: seconds(tick), machine, who, sides: [side(0), side(1)] })
}

fn decisions(run: &History, from: Tick, last: Tick) -> Vec<&Event> {
    let lines = run.story_log().through(last);
    let lines = &lines[lines.partition_point(|line| line.tick < from)..];
    let deeds = lines
        .iter()
        .filter(|line| !matches!(line.tone, Tone::Refusal | Tone::Detail | Tone::Speech));
    let is_decision = |event: &&Event| {
        let perceived = matches!(
            event.kind,
            EventKind::Mind(NoteKind::Evidence { .. }) | EventKind::ReportJudged { .. }
        );
        event.who.is_some() && !perceived
    };
    let events = deeds.map(|line| &run.events()[line.id as usize - 1]);
    events.filter(is_decision).take(LOOKED_AT).collect()
}

fn carrying_on(run: &History, who: MachineId, tick: Tick) -> String {
    match run.activity_of(who, tick).map(|event| &event.kind) {
        Some(EventKind::Mind(NoteKind::Activity { tactic, .. })) => {
            let doing = words::about(run.world().machines()[who].kind, words::tactic(*tactic).1);
            format!("Goes on {}", doing.to_lowercase())
        }
        _ => "Goes on as before".into(),
    }
}
