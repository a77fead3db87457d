//! Subtitles, captions and stings, with the way that each reaches the player.
//!
//! They are read from the journal, so a rewound moment has the subtitles that it had when played.

use super::hidden_sounds::{self, Caption};
use crate::explain::words;
use custodian_mind::{Alert, NoteKind};
use custodian_model::{Param, Speaker, TICKS_PER_SECOND, Tick, seconds, tick_at};
use custodian_runtime::Voice;
use custodian_runtime::inspect::{Event, EventId, EventKind};
use custodian_sandbox::World;
use custodian_sandbox::frame::Hearing;
use glam::Vec2;
use serde::Serialize;
use ts_rs::TS;

/// No line lasts this long, even at the slowest pace.
const LONGEST_LINE: Tick = 60 * TICKS_PER_SECOND;
/// How long a subtitle outlasts its line, and one that was cut short.
const LINGER: Tick = TICKS_PER_SECOND / 2;
const LINGER_IF_CUT: Tick = 2 * TICKS_PER_SECOND;
/// Clockwise from +x, with north at the top of the plan.
const COMPASS: [&str; 8] =
    ["east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"];

/// What the page plays and subtitles at one moment.
#[derive(Debug, Clone, Serialize, TS)]
pub struct PlayerAudio {
    /// Oldest first.
    pub subtitles: Vec<Subtitle>,
    /// What can be heard of machines on other storeys and in vents.
    pub captions: Vec<Caption>,
    /// Those that began after the tick that was last asked about.
    pub stings: Vec<Sting>,
    /// The `speech.damage` slider.
    pub damage: f32,
}

/// A line that is being spoken, or has only just ended.
#[derive(Debug, Clone, Serialize, TS)]
pub struct Subtitle {
    /// The event in which it began.
    pub id: EventId,
    /// The speaker's name.
    pub name: String,
    /// The kind of speaker.
    pub voice: Speaker,
    /// Tells two speakers of a kind apart.
    pub variant: usize,
    /// The line itself.
    pub text: String,
    /// How long it takes to say in full.
    pub seconds: f32,
    /// It began after the tick that was last asked about.
    pub fresh: bool,
    /// It was cut short.
    pub cut: bool,
    /// It is of the lowest priority.
    pub small_talk: bool,
    /// In degrees from the player: the way that it comes, or if unheard, straight to the speaker.
    pub bearing: f32,
    /// The bearing as a point of the compass, such as "north-east".
    pub direction: &'static str,
    /// "overhead" or "below", if the speaker is.
    pub height: Option<&'static str>,
    /// With none, the player cannot hear it.
    pub heard: Option<Heard>,
}

/// How a sound reaches the player.
#[derive(Debug, Clone, Copy, Serialize, TS)]
pub struct Heard {
    /// From -1, the left of the plan, to 1.
    pub pan: f32,
    /// How loud it is, from 0 to 1.
    pub gain: f32,
    /// It comes through something solid.
    pub muffled: bool,
}

impl From<Hearing> for Heard {
    fn from(Hearing { from, loudness, muffled }: Hearing) -> Self {
        Self { pan: from.x, gain: loudness, muffled }
    }
}

/// A short sound that warns the player: of a machine's rising alert, or of one that is out of sight.
#[derive(Debug, Clone, Copy, Serialize, TS)]
pub struct Sting {
    /// The alert that she has reached, or the sound that she makes.
    #[ts(type = r#""suspicious" | "engaged" | "step" | "crawl" | "rattle""#)]
    pub kind: &'static str,
    /// How it reaches the player.
    pub heard: Heard,
}

/// The way that a sound made there comes from, and how it is heard, if it is.
fn hear(at: Vec2, world: &World) -> Option<(Vec2, Heard)> {
    let it = world.hearing(at)?;
    Some((it.from, it.into()))
}

impl PlayerAudio {
    /// `events` are those up to the world's tick. Only what came after `last` is new.
    pub fn new(world: &World, events: &[Event], last: Tick) -> Self {
        let lately = events_after(world.tick.saturating_sub(LONGEST_LINE), events);
        let mut subtitles = Vec::new();
        for (i, event) in lately.iter().enumerate() {
            subtitles.extend(subtitle(event, &lately[i + 1..], last, world));
        }
        let stings = events_after(last, events).iter().filter_map(|event| sting(event, world));
        Self {
            subtitles,
            captions: hidden_sounds::captions(world),
            stings: stings.chain(hidden_sounds::stings(world, last)).collect(),
            damage: world.tuning[Param::SpeechDamage],
        }
    }
}

fn subtitle(said: &Event, later: &[Event], last: Tick, world: &World) -> Option<Subtitle> {
    let EventKind::Said { voice, ref line, seconds: length } = said.kind else { return None };
    let end = said.tick + tick_at(length.into());
    if world.tick >= end + LINGER_IF_CUT {
        return None;
    }
    let cut = cut_at(voice, end, later);
    if world.tick >= cut.map_or(end + LINGER, |tick| tick + LINGER_IF_CUT) {
        return None;
    }
    let at = world.inspect().place_of(voice);
    let variant = match voice {
        Voice::Machine(who) => who.index(),
        Voice::Prop(prop) => prop.index(),
    };
    let hearing = hear(at, world);
    let (bearing, direction) = compass(hearing.map_or(world.way_to(at), |(from, _)| from));
    Some(Subtitle {
        id: said.id,
        name: words::voice_name(voice, &world.stage.level).into(),
        voice: line.speaker,
        variant,
        text: line.text.clone(),
        seconds: seconds(end - said.tick),
        fresh: said.tick > last,
        cut: cut.is_some(),
        small_talk: line.context.priority() == 0,
        bearing,
        direction,
        height: world.stage.space().sheet().vertical(world.player.at, at).map(words::vertical),
        heard: hearing.map(|(_, heard)| heard),
    })
}

/// The tick on which a line that was to last until `end` was cut short, if it was.
fn cut_at(speaker: Voice, end: Tick, later: &[Event]) -> Option<Tick> {
    let mut during = later.iter().take_while(|event| event.tick < end);
    let cut =
        during.find(|it| matches!(it.kind, EventKind::LineCut { voice, .. } if voice == speaker));
    cut.map(|event| event.tick)
}

fn events_after(tick: Tick, events: &[Event]) -> &[Event] {
    &events[events.partition_point(|event| event.tick <= tick)..]
}

pub(super) fn compass(way: Vec2) -> (f32, &'static str) {
    let bearing = custodian_mind::angle::of(way).to_degrees().round().rem_euclid(360.0);
    (bearing, COMPASS[(bearing / 45.0).round() as usize % COMPASS.len()])
}

/// Only for a machine that could hurt the player, and only as her alert rises.
fn sting(event: &Event, world: &World) -> Option<Sting> {
    let EventKind::Mind(NoteKind::Alert { from, to, .. }) = event.kind else { return None };
    let machine = &world.machines()[event.who?];
    let switches = [Param::EngageAllowed, Param::EngageCombatAllowed];
    let is_threat = switches.into_iter().all(|switch| machine.mind.tuning().on(switch));
    let rises = matches!(
        (from, to),
        (Alert::Calm | Alert::Cooldown, Alert::Suspicious) | (_, Alert::Engaged)
    );
    if !is_threat || !rises {
        return None;
    }
    let (_, heard) = hear(machine.body.at, world)?;
    Some(Sting { kind: to.name(), heard })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Playthrough;
    use custodian_model::{NoFiles, Source};
    use serde_json::{Value, json};

    /// The player stands in plain view of a machine to their west, and is put away after 3 s.
    fn heard_each_tick(kind: &str, lines: Value) -> Vec<PlayerAudio> {
        let room =
            |id, x: i32| json!({ "id": id, "polygon": [[x, 0], [x + 14, 0], [x + 14, 4], [x, 4]] });
        let level = json!({
            "format": "custodian-level", "version": 1, "rooms": [room("hall", 0), room("cell", 20)],
            "machines": [{ "id": "m", "kind": kind, "at": [1, 2] }], "player": { "at": [6, 2] },
        });
        let scenario = json!({
            "format": "custodian-scenario", "version": 1, "level": level,
            "dialogue": { "replace": true, "lines": lines },
            "script": [{ "t": 3, "do": "place", "to": [25, 2] }],
        });
        let loaded = crate::open(Source::new("test", &scenario.to_string()), &NoFiles).unwrap();
        let mut play = Playthrough::new(loaded.setup).unwrap();
        let listen = |last| {
            play.step();
            PlayerAudio::new(play.world(), play.journal().events(), last)
        };
        (0..240).map(listen).collect()
    }

    #[test]
    fn a_threat_stings_from_her_side_and_a_bob_does_not() {
        let stings = |kind| heard_each_tick(kind, json!([])).into_iter().flat_map(|it| it.stings);
        assert!(stings("custodian").any(|it| it.kind == "engaged" && it.heard.pan < -0.9));
        assert_eq!(stings("bob").count(), 0);
    }

    #[test]
    fn a_line_that_is_cut_short_stays_for_a_moment() {
        let line = |context| json!({ "id": context, "speaker": "custodian", "context": context, "claims": ["sight"], "text": "Stop. ".repeat(30) });
        let ticks = heard_each_tick("custodian", json!([line("pursue")]));
        let shown: Vec<_> = ticks.into_iter().flat_map(|it| it.subtitles).collect();
        assert_eq!((shown[0].direction, shown[0].cut), ("west", false));
        assert_eq!(shown.iter().filter(|it| it.fresh).count(), 1);
        assert_eq!(shown.iter().filter(|it| it.cut).count(), LINGER_IF_CUT as usize);
    }
}
