//! A run as the player lived it: its named moments in words, and a story of only what they perceived.

use crate::explain::perceived::{self, Perceived};
use crate::explain::words;
use crate::{History, Playthrough};
use custodian_model::{MachineId, Param, Tick, seconds, to_places};
use custodian_runtime::inspect::trace::time;
use custodian_runtime::inspect::{Event, EventId, Stage};
use custodian_sandbox::{Moment, MomentKind, World};
use serde::Serialize;
use ts_rs::TS;

/// A cause that adds less than this to the curve is not named.
const LEAST_CAUSE: f32 = 0.05;

/// A named moment, in words.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct ToldMoment {
    /// The time of `tick`, in seconds.
    pub t: f64,
    /// What sort of moment it was.
    #[ts(
        type = r#""heard" | "glimpse" | "long_lull" | "face_to_face" | "chase_survived" | "caught" | "near_miss""#
    )]
    pub kind: MomentKind,
    /// The curve at `tick`.
    pub tension: f64,
    /// Its tensest tick.
    pub tick: Tick,
    /// Its first tick.
    pub from: Tick,
    /// Its last tick.
    pub until: Tick,
    /// The threat, if there was one.
    pub machine: Option<MachineId>,
    /// Its kind on the page, such as "Near miss".
    pub name: &'static str,
    /// What happened.
    pub text: String,
}

/// One line of the player's story.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct PlayersLine {
    /// When it happened.
    pub tick: Tick,
    /// The same in seconds.
    pub t: f32,
    /// Whoever acted, or the name of the moment.
    pub who: String,
    /// What happened.
    pub text: String,
    /// The curve then.
    pub tension: f32,
    /// The machine concerned, if any.
    pub machine: Option<MachineId>,
    /// Its event. A named moment has none.
    pub event: Option<EventId>,
}

/// The player's side of the tick on show.
#[derive(Debug, Clone, Serialize, TS)]
pub struct PlayersSide {
    /// The curve, from 0 to 1.
    pub tension: f32,
    /// What adds to it now, most first.
    pub causes: Vec<TensionCause>,
    /// The story so far, newest first.
    pub lines: Vec<PlayersLine>,
}

/// One thing that adds to the curve.
#[derive(Debug, Clone, Serialize, TS)]
pub struct TensionCause {
    /// The key of its slider.
    pub key: &'static str,
    /// That slider's name.
    pub label: &'static str,
    /// How much it would add by itself.
    pub adds: f32,
}

/// The named moments of a run so far.
#[derive(Debug, Clone, Default)]
pub struct MomentLog {
    /// Each with the tick on which it was found to be over.
    ended: Vec<(Tick, Moment)>,
    under_way: Vec<Moment>,
}

impl MomentLog {
    /// Call it once after every tick.
    pub fn watch(&mut self, world: &World) {
        self.ended.extend(world.tension().just_ended().iter().map(|moment| (world.tick, *moment)));
        self.note_those_under_way(world);
    }

    /// In order of time, with those that there would be if the run ended now.
    pub fn moments(&self) -> Vec<Moment> {
        let ended = self.ended.iter().map(|(_, moment)| moment);
        let mut moments: Vec<Moment> = ended.chain(&self.under_way).copied().collect();
        moments.sort_by_cached_key(|moment| moment.tick as usize);
        moments
    }

    /// Forgets all after that world's tick.
    fn cut(&mut self, world: &World) {
        self.ended.retain(|(tick, _)| *tick <= world.tick);
        self.note_those_under_way(world);
    }

    fn note_those_under_way(&mut self, world: &World) {
        self.under_way.clear();
        self.under_way.extend(world.tension().under_way());
    }
}

/// The player's story of a run so far.
#[derive(Debug, Clone, Default)]
pub struct PlayersStory {
    log: MomentLog,
    /// What they did, saw and heard.
    perceived: Vec<PlayersLine>,
}

impl PlayersStory {
    /// Call it once after every tick, with the events of that tick.
    pub(crate) fn watch(&mut self, play: &Playthrough, news: &[Event]) {
        let world = play.world();
        self.log.watch(world);
        for event in news {
            let Some(Perceived { who, text }) = perceived::tell(event, world) else { continue };
            self.perceived.push(PlayersLine {
                tick: event.tick,
                t: seconds(event.tick),
                who,
                text,
                tension: world.tension().level(),
                machine: event.who,
                event: Some(event.id),
            });
        }
    }

    /// Forgets all after that world's tick.
    pub(crate) fn cut(&mut self, world: &World) {
        self.log.cut(world);
        self.perceived.retain(|line| line.tick <= world.tick);
    }

    /// The named moments, in order of time.
    pub fn moments(&self) -> Vec<Moment> {
        self.log.moments()
    }

    /// At most `count` lines up to and including the tick `last`, oldest first.
    pub fn lines(&self, last: Tick, count: usize, stage: &Stage) -> Vec<PlayersLine> {
        let perceived = &self.perceived[..self.perceived.partition_point(|it| it.tick <= last)];
        let mut lines = latest(perceived, count).to_vec();
        let mut moments = self.moments();
        moments.retain(|moment| moment.tick <= last);
        for moment in latest(&moments, count) {
            let told = ToldMoment::new(moment, stage);
            let place = lines.partition_point(|line| line.tick < moment.tick);
            let line = PlayersLine {
                tick: moment.tick,
                t: seconds(moment.tick),
                who: told.name.into(),
                text: told.text,
                tension: moment.tension,
                machine: moment.who,
                event: None,
            };
            lines.insert(place, line);
        }
        lines.split_off(lines.len().saturating_sub(count))
    }
}

fn latest<T>(items: &[T], count: usize) -> &[T] {
    &items[items.len().saturating_sub(count)..]
}

impl History {
    /// The player's side of the tick on show, with the last `count` lines of their story.
    pub fn players_side(&self, count: usize) -> PlayersSide {
        let world = self.world();
        let mut lines = self.story_log().players_story().lines(world.tick, count, &world.stage);
        lines.reverse();
        PlayersSide { tension: world.tension().level(), causes: causes(world), lines }
    }
}

fn causes(world: &World) -> Vec<TensionCause> {
    let mut causes: Vec<(Param, f32)> = world.tension().causes().collect();
    causes.retain(|(_, adds)| *adds >= LEAST_CAUSE);
    causes.sort_by_cached_key(|(_, adds)| custodian_model::descending(*adds));
    let named = causes.into_iter().map(|(param, adds)| TensionCause {
        key: param.key(),
        label: param.info().label,
        adds,
    });
    named.collect()
}

impl ToldMoment {
    /// Puts a moment into words.
    pub fn new(moment: &Moment, stage: &Stage) -> Self {
        Self {
            t: time(moment.tick),
            kind: moment.kind,
            tension: to_places(moment.tension.into(), 4),
            tick: moment.tick,
            from: moment.from,
            until: moment.until,
            machine: moment.who,
            name: moment_name(moment.kind),
            text: describe(moment, stage),
        }
    }
}

/// A kind of moment on the page, such as "Near miss".
pub fn moment_name(kind: MomentKind) -> &'static str {
    match kind {
        MomentKind::Heard => "Heard",
        MomentKind::Glimpse => "Glimpse",
        MomentKind::LongLull => "Long lull",
        MomentKind::FaceToFace => "Face to face",
        MomentKind::ChaseSurvived => "Chase survived",
        MomentKind::Caught => "Caught",
        MomentKind::NearMiss => "Near miss",
    }
}

fn describe(moment: &Moment, stage: &Stage) -> String {
    let her = moment.who.map_or("", |who| stage.level.machines[who].label());
    let metres = moment.distance.unwrap_or_default();
    let length = seconds(moment.until - moment.from).max(1.0);
    let place = match moment.locker {
        Some(locker) => format!("hidden in {}", stage.level.lockers[locker].label()),
        None => words::place(moment.at, stage),
    };
    match moment.kind {
        MomentKind::Heard => format!("Hears {her} about {metres:.0} m away, while {place}"),
        MomentKind::Glimpse => format!("Sees {her} {metres:.0} m away, while {place}"),
        MomentKind::LongLull => {
            format!("No sight or sound of a threat for {length:.0} s, starting {place}")
        }
        MomentKind::FaceToFace => {
            format!("{her} sees the player from {metres:.1} m away {place}, and gives no chase")
        }
        MomentKind::ChaseSurvived if moment.was_seized => {
            format!("{her} seizes the player {place}, but they get away")
        }
        MomentKind::ChaseSurvived => {
            format!("{her} chases the player for {length:.0} s, and they get away")
        }
        MomentKind::Caught => {
            format!("{her} captures the player {place}, {length:.0} s after coming for them")
        }
        MomentKind::NearMiss => {
            format!("{her} comes within {metres:.1} m and does not find the player {place}")
        }
    }
}
