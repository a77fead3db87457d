//! The timeline: a lane for the player and for each machine, with bands of alert and events.

use crate::{History, Session, StoryLine, Tone};
use custodian_mind::{Alert, NoteKind};
use custodian_model::{Level, MachineId, MachineKind, Side, Tick};
use custodian_runtime::inspect::{Event, EventId, EventKind};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// From this many on, BOBs share a lane.
const CROWD: usize = 3;
/// Least urgent first.
const URGENCY: [Alert; 6] = [
    Alert::Calm,
    Alert::Cooldown,
    Alert::Suspicious,
    Alert::Investigating,
    Alert::Searching,
    Alert::Engaged,
];

/// What events are filtered by. Where several share a place on the timeline, the last here shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    Refusals,
    Evidence,
    Speech,
    Decisions,
    /// What the player, the script and the sliders did.
    Inputs,
    Stalking,
    Danger,
}

/// The part of the timeline that is on show.
#[derive(Debug, Clone, Deserialize, TS)]
pub struct Window {
    pub from: Tick,
    pub to: Tick,
    /// How many events fit side by side.
    pub columns: u32,
    pub topics: Vec<Topic>,
    /// Each BOB has a lane.
    pub unfolded: bool,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct Lane {
    pub name: String,
    /// None for the player, and several for a crowd.
    pub machines: Vec<MachineId>,
    /// It is one of a crowd that has been unfolded.
    pub member: bool,
    /// One, or during a what-if A's and then B's.
    pub bands: Vec<Band>,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct Band {
    pub side: Side,
    /// How far its run has been played.
    pub end: Tick,
    /// Calm is left out. A crowd has the most urgent alert among them.
    pub spans: Vec<Span>,
    pub marks: Vec<Entry>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Span {
    pub from: Tick,
    pub to: Tick,
    pub alert: &'static str,
}

/// A line of the story, as the timeline and the list of events show it.
#[derive(Debug, Clone, Serialize, TS)]
pub struct Entry {
    pub id: EventId,
    pub tick: Tick,
    pub t: f32,
    pub who: String,
    pub machine: Option<MachineId>,
    pub text: String,
    pub topic: Topic,
}

impl Session {
    pub fn timeline(&self, window: &Window) -> Vec<Lane> {
        let mut lanes = lanes(&self.shown().world().stage.level, window.unfolded);
        for side in [Side::A, Side::B] {
            let Some(run) = self.history(side) else { continue };
            let lines = run.story_log().through(window.to);
            let lines = &lines[lines.partition_point(|line| line.tick < window.from)..];
            for lane in &mut lanes {
                let (spans, marks) = (spans(run, lane, window), marks(run, lines, lane, window));
                lane.bands.push(Band { side, end: run.end(), spans, marks });
            }
        }
        lanes
    }
}

impl History {
    /// The last lines on these topics up to the tick on show, newest first.
    pub fn recent(&self, topics: &[Topic], count: usize) -> Vec<Entry> {
        let lines = self.story_log().through(self.play().tick()).iter().rev();
        let wanted = lines.filter(|line| topics.contains(&self.topic(line)));
        wanted.take(count).map(|line| self.entry(line)).collect()
    }

    /// The nearest line on these topics after, or before, the tick on show.
    pub fn neighbour(&self, topics: &[Topic], later: bool) -> Option<Entry> {
        let (now, lines) = (self.play().tick(), self.story_log().lines().iter());
        let mut wanted = lines.filter(|line| topics.contains(&self.topic(line)));
        let found = match later {
            true => wanted.find(|line| line.tick > now),
            false => wanted.rfind(|line| line.tick < now),
        };
        found.map(|line| self.entry(line))
    }

    fn event(&self, line: &StoryLine) -> &Event {
        &self.events()[line.id as usize - 1]
    }

    fn topic(&self, line: &StoryLine) -> Topic {
        match (line.tone, &self.event(line).kind) {
            (Tone::Danger, _) => Topic::Danger,
            (Tone::Stalk, _) => Topic::Stalking,
            (Tone::Refusal, _) => Topic::Refusals,
            (Tone::Speech, _) => Topic::Speech,
            (_, EventKind::Mind(NoteKind::Evidence { .. }) | EventKind::ReportJudged { .. }) => {
                Topic::Evidence
            }
            (_, EventKind::Tuned { .. }) => Topic::Inputs,
            _ if self.event(line).who.is_none() => Topic::Inputs,
            _ => Topic::Decisions,
        }
    }

    fn entry(&self, line: &StoryLine) -> Entry {
        let StoryLine { id, tick, t, who, text, .. } = line.clone();
        Entry { id, tick, t, who, text, machine: self.event(line).who, topic: self.topic(line) }
    }
}

fn lanes(level: &Level, unfolded: bool) -> Vec<Lane> {
    let lane = |name: &str, machines, member| Lane {
        name: name.into(),
        machines,
        member,
        bands: Vec::new(),
    };
    let everyone = MachineId::all(level.machines.len());
    let mut crowd: Vec<_> =
        everyone.clone().filter(|who| level.machines[*who].kind == MachineKind::Bob).collect();
    if crowd.len() < CROWD {
        crowd.clear();
    }
    let single = |who: MachineId, member| lane(level.machines[who].label(), vec![who], member);
    let mut lanes = vec![lane("Player", Vec::new(), false)];
    lanes.extend(everyone.filter(|who| !crowd.contains(who)).map(|who| single(who, false)));
    if !crowd.is_empty() {
        lanes.push(lane(&format!("{} BOBs", crowd.len()), crowd.clone(), false));
        lanes.extend(crowd.iter().filter(|_| unfolded).map(|who| single(*who, true)));
    }
    lanes
}

fn spans(run: &History, lane: &Lane, window: &Window) -> Vec<Span> {
    let (mut spans, mut from, last) = (Vec::<Span>::new(), window.from, window.to.min(run.end()));
    while from <= last {
        let (mut urgency, mut to) = (0, last + 1);
        for alerts in lane.machines.iter().map(|who| run.story_log().alerts(*who)) {
            let next = alerts.partition_point(|(tick, _)| *tick <= from);
            let hers = URGENCY.iter().position(|alert| *alert == alerts[next - 1].1);
            urgency = urgency.max(hers.unwrap_or(0));
            to = alerts.get(next).map_or(to, |(tick, _)| to.min(*tick));
        }
        let alert = URGENCY[urgency].name();
        match spans.last_mut() {
            Some(span) if (span.to, span.alert) == (from, alert) => span.to = to,
            _ if urgency > 0 => spans.push(Span { from, to, alert }),
            _ => {}
        }
        from = to;
    }
    spans
}

/// The most telling event in each column.
fn marks(run: &History, lines: &[StoryLine], lane: &Lane, window: &Window) -> Vec<Entry> {
    let width = (window.to.saturating_sub(window.from) / window.columns.max(1)).max(1);
    let in_lane = |line: &&StoryLine| {
        run.event(line).who.map_or(lane.machines.is_empty(), |who| lane.machines.contains(&who))
    };
    let topics = lines.iter().filter(in_lane).map(|line| (line, run.topic(line)));
    let mut kept: Vec<(&StoryLine, Topic)> = Vec::new();
    for (line, topic) in topics.filter(|(_, topic)| window.topics.contains(topic)) {
        match kept.last_mut().filter(|(last, _)| line.tick - last.tick < width) {
            Some(last) if topic > last.1 => *last = (line, topic),
            Some(_) => {}
            None => kept.push((line, topic)),
        }
    }
    kept.into_iter().map(|(line, _)| run.entry(line)).collect()
}
