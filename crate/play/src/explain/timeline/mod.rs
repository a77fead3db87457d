//! The timeline: a lane for the player, the beats and each machine, with bands of alert and events.

mod signs;
mod tension;

pub use signs::GameSign;
pub use tension::{MomentMark, TensionTrack};

use crate::explain::why::beat_behind;
use crate::{History, Session, StoryLine, Tone};
use custodian_mind::{Alert, NoteKind};
use custodian_model::{Level, MachineId, MachineKind, Side, Tick};
use custodian_runtime::inspect::{Event, EventId, EventKind};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// From this many on, BOBs share a lane.
const CROWD: usize = 3;
/// So many different signs may stand side by side for one column, since a beat does much at once.
const MOST_SIGNS: usize = 3;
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
    /// What a gate refused.
    Refusals,
    /// What a machine perceived or was told.
    Evidence,
    /// Spoken lines.
    Speech,
    /// Whatever else a machine did.
    Decisions,
    /// What the player, the script and the sliders did.
    Inputs,
    /// Beats, lights, keys, lives and objectives.
    Game,
    /// Stalking, choosing markers and relocating.
    Stalking,
    /// Pursuits, attacks, alarms and captures.
    Danger,
}

/// The part of the timeline that is on show.
#[derive(Debug, Clone, Deserialize, TS)]
pub struct Window {
    /// Its first tick.
    pub from: Tick,
    /// Its last tick.
    pub to: Tick,
    /// How many events fit side by side.
    pub columns: u32,
    /// Events on other topics are left out.
    pub topics: Vec<Topic>,
    /// Each BOB has a lane.
    pub unfolded: bool,
}

/// One row of the timeline.
#[derive(Debug, Clone, Serialize, TS)]
pub struct Lane {
    /// Whose it is.
    pub name: String,
    /// It is the lane of the level's beats, and of what they do.
    pub of_beats: bool,
    /// None for the player and the beats, and several for a crowd.
    pub machines: Vec<MachineId>,
    /// It is one of a crowd that has been unfolded.
    pub member: bool,
    /// One, or during a what-if A's and then B's.
    pub bands: Vec<Band>,
}

/// What one run shows in one lane.
#[derive(Debug, Clone, Serialize, TS)]
pub struct Band {
    /// Which run it is.
    pub side: Side,
    /// How far its run has been played.
    pub end: Tick,
    /// Calm is left out. A crowd has the most urgent alert among them.
    pub spans: Vec<Span>,
    /// The most telling event in each column.
    pub marks: Vec<Entry>,
    /// Only the player's lane has it.
    pub tension: Option<TensionTrack>,
}

/// A stretch of time at one alert level.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Span {
    /// Its first tick.
    pub from: Tick,
    /// The first tick after it.
    pub to: Tick,
    /// The name of the alert level.
    pub alert: &'static str,
}

/// A line of the story, as the timeline and the list of events show it.
#[derive(Debug, Clone, Serialize, TS)]
pub struct Entry {
    /// Its event.
    pub id: EventId,
    /// When it happened.
    pub tick: Tick,
    /// The same in seconds.
    pub t: f32,
    /// The name of whoever acted.
    pub who: String,
    /// The machine concerned, if any.
    pub machine: Option<MachineId>,
    /// What happened.
    pub text: String,
    /// What it is filtered by.
    pub topic: Topic,
    /// What stands for it on the timeline, in place of its topic's glyph.
    pub sign: Option<GameSign>,
    /// By how many columns it stands aside for other signs.
    pub nudge: usize,
}

impl Session {
    /// The lanes, with what each run has within the window.
    pub fn timeline(&self, window: &Window) -> Vec<Lane> {
        let mut lanes = lanes(&self.shown().world().stage.level, window.unfolded);
        for side in [Side::A, Side::B] {
            let Some(run) = self.history(side) else { continue };
            let lines = run.story_log().through(window.to);
            let lines = &lines[lines.partition_point(|line| line.tick < window.from)..];
            for lane in &mut lanes {
                let spans = spans(run, lane, window);
                let marks = marks(run, lines, lane, window);
                let tension = lane.is_the_players().then(|| TensionTrack::new(run, window));
                lane.bands.push(Band { side, end: run.end(), spans, marks, tension });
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
        let now = self.play().tick();
        let lines = self.story_log().lines().iter();
        let mut wanted = lines.filter(|line| topics.contains(&self.topic(line)));
        let found = if later {
            wanted.find(|line| line.tick > now)
        } else {
            wanted.rfind(|line| line.tick < now)
        };
        found.map(|line| self.entry(line))
    }

    fn event(&self, line: &StoryLine) -> &Event {
        &self.events()[line.id as usize - 1]
    }

    fn topic(&self, line: &StoryLine) -> Topic {
        match (line.tone, &self.event(line).kind) {
            _ if signs::is_of_the_game(self.event(line), self) => Topic::Game,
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
        let event = self.event(line);
        let sign = signs::of(event, self);
        Entry {
            id,
            tick,
            t,
            who,
            text,
            machine: event.who,
            topic: self.topic(line),
            sign,
            nudge: 0,
        }
    }
}

fn lanes(level: &Level, unfolded: bool) -> Vec<Lane> {
    let everyone = MachineId::all(level.machines.len());
    let mut crowd: Vec<_> =
        everyone.clone().filter(|who| level.machines[*who].kind == MachineKind::Bob).collect();
    if crowd.len() < CROWD {
        crowd.clear();
    }
    let mut lanes = vec![Lane::new("Player", Vec::new())];
    if !level.beats.is_empty() {
        lanes.push(Lane { of_beats: true, ..Lane::new("Beats", Vec::new()) });
    }
    for who in everyone.filter(|who| !crowd.contains(who)) {
        lanes.push(Lane::new(level.machines[who].label(), vec![who]));
    }
    if !crowd.is_empty() {
        lanes.push(Lane::new(&format!("{} BOBs", crowd.len()), crowd.clone()));
    }
    if unfolded {
        for who in crowd {
            lanes.push(Lane { member: true, ..Lane::new(level.machines[who].label(), vec![who]) });
        }
    }
    lanes
}

impl Lane {
    fn new(name: &str, machines: Vec<MachineId>) -> Self {
        Self { name: name.into(), of_beats: false, machines, member: false, bands: Vec::new() }
    }

    fn is_the_players(&self) -> bool {
        self.machines.is_empty() && !self.of_beats
    }

    fn shows(&self, event: &Event, all: &[Event]) -> bool {
        match event.who {
            Some(who) => self.machines.contains(&who),
            None => self.machines.is_empty() && self.of_beats == beat_behind(event, all).is_some(),
        }
    }
}

fn spans(run: &History, lane: &Lane, window: &Window) -> Vec<Span> {
    let mut spans = Vec::<Span>::new();
    let mut from = window.from;
    let last = window.to.min(run.end());
    while from <= last {
        let mut urgency = 0;
        let mut to = last + 1;
        for alerts in lane.machines.iter().map(|who| run.story_log().alerts(*who)) {
            let next = alerts.partition_point(|(tick, _)| *tick <= from);
            let rank = URGENCY.iter().position(|alert| *alert == alerts[next - 1].1);
            urgency = urgency.max(rank.unwrap_or(0));
            to = alerts.get(next).map_or(to, |(tick, _)| to.min(*tick));
        }
        let alert = URGENCY[urgency].name();
        match spans.last_mut() {
            Some(span) if span.to == from && span.alert == alert => span.to = to,
            _ if urgency > 0 => spans.push(Span { from, to, alert }),
            _ => {}
        }
        from = to;
    }
    spans
}

/// The most telling event in each column, or else its few most telling signs.
fn marks(run: &History, lines: &[StoryLine], lane: &Lane, window: &Window) -> Vec<Entry> {
    let width = (window.to.saturating_sub(window.from) / window.columns.max(1)).max(1);
    let mut marks = Vec::new();
    let mut column: Vec<Mark> = Vec::new();
    for line in lines.iter().filter(|line| lane.shows(run.event(line), run.events())) {
        let topic = run.topic(line);
        if !window.topics.contains(&topic) {
            continue;
        }
        if column.first().is_some_and(|first| line.tick - first.line.tick >= width) {
            marks.extend(entries(run, &std::mem::take(&mut column)));
        }
        join(&mut column, Mark { line, rank: (topic, signs::of(run.event(line), run)) });
    }
    marks.extend(entries(run, &column));
    marks
}

#[derive(Clone, Copy)]
struct Mark<'a> {
    line: &'a StoryLine,
    rank: (Topic, Option<GameSign>),
}

/// A mark takes the place of a less telling one, unless both are signs and there is room.
fn join<'a>(column: &mut Vec<Mark<'a>>, mark: Mark<'a>) {
    if column.iter().any(|other| other.rank == mark.rank) {
        return;
    }
    column.push(mark);
    while column.len() > room_in(column) {
        let least = (0..column.len()).min_by_key(|place| column[*place].rank).unwrap_or(0);
        column.remove(least);
    }
}

fn room_in(column: &[Mark]) -> usize {
    if column.iter().all(|mark| mark.rank.1.is_some()) { MOST_SIGNS } else { 1 }
}

fn entries(run: &History, column: &[Mark]) -> Vec<Entry> {
    column.iter().enumerate().map(|(nudge, mark)| Entry { nudge, ..run.entry(mark.line) }).collect()
}
