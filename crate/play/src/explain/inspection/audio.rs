//! Subtitles, captions and stings, with the way that each reaches the player.
//!
//! They are read from the journal, so a rewound moment has the subtitles that it had when played.

use super::ears::{Ears, Heard};
use super::noises::{self, Caption};
use crate::explain::words;
use custodian_mind::{Alert, NoteKind};
use custodian_model::{Param, Speaker, TICKS_PER_SECOND, Tick, seconds, tick_at};
use custodian_runtime::Voice;
use custodian_runtime::inspect::{Event, EventId, EventKind};
use custodian_sandbox::World;
use serde::Serialize;
use ts_rs::TS;

/// No line lasts this long, even at the slowest pace.
const LONGEST_LINE: Tick = 60 * TICKS_PER_SECOND;
/// How long a subtitle outlasts its line, and one that was cut short.
const LINGER: Tick = TICKS_PER_SECOND / 2;
const LINGER_IF_CUT: Tick = 2 * TICKS_PER_SECOND;

/// What the page plays and subtitles at one moment.
#[derive(Debug, Clone, Serialize, TS)]
pub struct PlayerAudio {
    /// Oldest first.
    pub subtitles: Vec<Subtitle>,
    /// What can be heard of threats, but for their speech.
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
    /// The bearing in words, such as "north-east" or "behind".
    pub direction: &'static str,
    /// "overhead" or "below", if the speaker is.
    pub height: Option<&'static str>,
    /// With none, the player cannot hear it.
    pub heard: Option<Heard>,
}

/// A short sound that is not speech: of a machine's rising alert, or of something that moves.
#[derive(Debug, Clone, Copy, Serialize, TS)]
pub struct Sting {
    /// The alert that she has reached, or the sort of sound.
    #[ts(
        type = r#""suspicious" | "engaged" | "step" | "crawl" | "rattle" | "heel" | "whirr" | "sole" | "door" | "clatter""#
    )]
    pub kind: &'static str,
    /// How it reaches the player.
    pub heard: Heard,
}

impl PlayerAudio {
    /// `events` are those up to the world's tick. Only what came after `last` is new.
    pub fn new(world: &World, events: &[Event], last: Tick, ears: Ears) -> Self {
        let lately = events_after(world.tick.saturating_sub(LONGEST_LINE), events);
        let mut subtitles = Vec::new();
        for (i, event) in lately.iter().enumerate() {
            subtitles.extend(subtitle(event, &lately[i + 1..], last, world, ears));
        }
        let stings =
            events_after(last, events).iter().filter_map(|event| sting(event, world, ears));
        Self {
            subtitles,
            captions: noises::captions(world, ears),
            stings: stings.chain(noises::stings(world, last, ears)).collect(),
            damage: world.tuning[Param::SpeechDamage],
        }
    }
}

fn subtitle(
    said: &Event,
    later: &[Event],
    last: Tick,
    world: &World,
    ears: Ears,
) -> Option<Subtitle> {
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
    let hearing = world.hearing(at);
    let (bearing, direction) = ears.point(hearing.map_or(world.way_to(at), |it| it.from), world);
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
        heard: hearing.map(|it| ears.hear(it, world)),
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

/// Only for a machine that could hurt the player, and only as her alert rises.
fn sting(event: &Event, world: &World, ears: Ears) -> Option<Sting> {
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
    let heard = ears.hear(world.hearing(machine.body.at)?, world);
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
            PlayerAudio::new(play.world(), play.journal().events(), last, Ears::Plan)
        };
        (0..240).map(listen).collect()
    }

    #[test]
    fn a_threat_stings_from_her_side_and_a_bob_does_not() {
        let stings = |kind| heard_each_tick(kind, json!([])).into_iter().flat_map(|it| it.stings);
        assert!(stings("custodian").any(|it| it.kind == "engaged" && it.heard.pan < -0.9));
        assert_eq!(stings("bob").count(), 0);
    }

    /// She walks up and down to the player's south, behind a door that she opens.
    fn stings_from_the_south(facing: i32, ears: Ears) -> Vec<Sting> {
        let room =
            |id, y: i32| json!({ "id": id, "polygon": [[0, y], [4, y], [4, y + 4], [0, y + 4]] });
        let level = json!({
            "format": "custodian-level", "version": 1, "rooms": [room("ward", 0), room("hall", 4)],
            "openings": [{ "id": "door", "from": [1.3, 4], "to": [2.7, 4] }],
            "routes": [{ "id": "round", "points": [[2, 3], [2, 7]] }],
            "machines": [{ "id": "m", "kind": "custodian", "at": [2, 7], "route": "round", "tuning": { "sight.range": 1 } }],
            "player": { "at": [2, 0.5], "facing": facing },
        });
        let scenario = json!({ "format": "custodian-scenario", "version": 1, "level": level });
        let loaded = crate::open(Source::new("test", &scenario.to_string()), &NoFiles).unwrap();
        let mut play = Playthrough::new(loaded.setup).unwrap();
        let listen = |last| {
            play.step();
            PlayerAudio::new(play.world(), play.journal().events(), last, ears).stings
        };
        (0..240).flat_map(listen).collect()
    }

    #[test]
    fn in_first_person_her_steps_and_her_door_come_from_the_side_that_she_is_on() {
        let heard = |facing, kind| {
            let mut stings = stings_from_the_south(facing, Ears::FirstPerson).into_iter();
            let Heard { pan, behind, .. } = stings.find(|it| it.kind == kind).unwrap().heard;
            [pan.round(), behind.round()]
        };
        for kind in ["heel", "door"] {
            assert_eq!(heard(0, kind), [1.0, 0.0]);
            assert_eq!(heard(180, kind), [-1.0, 0.0]);
            assert_eq!(heard(270, kind), [0.0, 1.0]);
        }
        assert!(stings_from_the_south(0, Ears::Plan).is_empty());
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
