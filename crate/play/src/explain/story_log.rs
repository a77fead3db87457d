//! What a run looked like as each event happened, kept so that it can be told without a replay.

use crate::explain::players_side::PlayersStory;
use crate::explain::words;
use crate::{Playthrough, StoryLine};
use custodian_mind::{Alert, NoteKind, Source};
use custodian_model::{Gait, LockerId, MachineId, MarkerId, OpeningId, TICKS_PER_SECOND, Tick};
use custodian_runtime::inspect::{Event, EventId, EventKind, Stage};
use custodian_sandbox::World;
use custodian_space::DoorState;
use glam::Vec2;

/// A sighting this soon after the player left a locker is put down to their leaving it.
const JUST_CAME_OUT: Tick = 2 * TICKS_PER_SECOND;

/// The story of a run so far, with the circumstances of each event and each machine's alerts.
#[derive(Debug, Clone, Default)]
pub struct StoryLog {
    lines: Vec<StoryLine>,
    /// By event.
    circumstances: Vec<Circumstances>,
    /// By machine: each alert, and the tick on which it began.
    alerts: Vec<Vec<(Tick, Alert)>>,
    players_story: PlayersStory,
}

/// How things truly stood when an event happened. It is for the designer, and never reaches a mind.
#[derive(Debug, Clone)]
pub(crate) struct Circumstances {
    pub player: Vec2,
    pub gait: Gait,
    pub moving: bool,
    pub torch: bool,
    /// For sight and touch: the locker that the player has just chosen to leave.
    pub left_locker: Option<LockerId>,
    /// Where the event's machine stood, or else the player.
    pub actor: Vec2,
    /// The marker at which the event's machine stood.
    pub marker: Option<MarkerId>,
    /// For sight and sound: the way that it came to her.
    pub way: Box<[Vec2]>,
    /// The last opening on that way, and whether it was open.
    pub through: Option<(OpeningId, bool)>,
}

impl StoryLog {
    /// Adds what has happened since the last call. Call it after every tick.
    pub fn watch(&mut self, play: &Playthrough) {
        let world = play.world();
        let seen = self.circumstances.len();
        let news = &play.journal().events()[seen..];
        self.circumstances.extend(news.iter().map(|event| Circumstances::new(event, play)));
        self.players_story.watch(play, news);
        let mut told = play.story(seen as EventId).into_iter().peekable();
        for event in news {
            if let Some(line) = told.next_if(|line| line.id == event.id) {
                let ear = self.circumstances(event.id).actor;
                self.lines.push(with_height_of_sound(line, event, ear, &world.stage));
            }
            self.note_slider(event, play);
        }
        self.alerts.resize(world.machines().len(), Vec::new());
        for (alerts, machine) in self.alerts.iter_mut().zip(world.machines()) {
            if alerts.last().is_none_or(|(_, alert)| *alert != machine.mind.alert()) {
                alerts.push((world.tick, machine.mind.alert()));
            }
        }
    }

    /// The story, oldest first.
    pub fn lines(&self) -> &[StoryLine] {
        &self.lines
    }

    /// The same run as the player lived it.
    pub fn players_story(&self) -> &PlayersStory {
        &self.players_story
    }

    /// The story up to and including a tick.
    pub fn through(&self, last: Tick) -> &[StoryLine] {
        &self.lines[..self.lines.partition_point(|line| line.tick <= last)]
    }

    pub(crate) fn circumstances(&self, id: EventId) -> &Circumstances {
        &self.circumstances[id as usize - 1]
    }

    pub(crate) fn alerts(&self, who: MachineId) -> &[(Tick, Alert)] {
        &self.alerts[who]
    }

    /// Forgets all after the tick that the playthrough is at.
    pub(crate) fn cut(&mut self, play: &Playthrough) {
        let last = play.tick();
        self.players_story.cut(play.world());
        self.lines.truncate(self.through(last).len());
        self.circumstances.truncate(play.journal().events().len());
        for alerts in &mut self.alerts {
            alerts.retain(|(tick, _)| *tick <= last);
        }
    }

    /// Adds a line for a change of tuning. A drag changes a value on every tick, and is told once.
    fn note_slider(&mut self, event: &Event, play: &Playthrough) {
        let EventKind::Tuned { param, .. } = event.kind else { return };
        // The action that set it has been told.
        if !event.cause.is_empty() {
            return;
        }
        self.lines.pop_if(|line| {
            let last = play.journal().get(line.id).map(|last| &last.kind);
            matches!(last, Some(EventKind::Tuned { param: same, .. }) if *same == param)
                && event.tick - line.tick <= TICKS_PER_SECOND
        });
        self.lines.push(words::tell(event, &play.world().stage));
    }
}

impl Circumstances {
    fn new(event: &Event, play: &Playthrough) -> Self {
        let world = play.world();
        let player = &play.world().player;
        let machine = event.who.map(|who| &world.machines()[who]);
        let actor = machine.map_or(player.at, |machine| machine.body.at);
        let way = match event.kind {
            EventKind::Mind(NoteKind::Evidence { source: Source::Sight, .. }) => {
                vec![player.at, actor]
            }
            EventKind::Mind(NoteKind::Evidence { source: Source::Sound, .. }) => {
                sound_path(event, actor, play).unwrap_or_default()
            }
            EventKind::Mind(NoteKind::Evidence { source: Source::Light, at, .. })
                if is_of_a_beam(event, play.journal().events()) =>
            {
                vec![player.at, at, actor]
            }
            _ => Vec::new(),
        };
        Self {
            player: player.at,
            gait: player.gait,
            moving: player.velocity != Vec2::ZERO,
            torch: player.torch,
            left_locker: locker_just_left(event, play),
            actor,
            marker: machine.and_then(|machine| machine.mind.at_marker()),
            through: last_opening(&way, world),
            way: way.into(),
        }
    }
}

/// An event does not say where she stood, so only the log can tell that a sound was over her head.
fn with_height_of_sound(line: StoryLine, event: &Event, ear: Vec2, stage: &Stage) -> StoryLine {
    let EventKind::Mind(NoteKind::Evidence { source: Source::Sound, at, confidence, .. }) =
        event.kind
    else {
        return line;
    };
    let Some(place) = words::over_or_under(ear, at, stage) else { return line };
    StoryLine { text: words::evidence_gained(Source::Sound, &place, confidence), ..line }
}

/// Whether evidence of a light came from the torch, and not from a room's light that changed.
pub(crate) fn is_of_a_beam(evidence: &Event, all: &[Event]) -> bool {
    evidence.cause.iter().any(|id| matches!(all[*id as usize - 1].kind, EventKind::Torch { .. }))
}

fn locker_just_left(event: &Event, play: &Playthrough) -> Option<LockerId> {
    let EventKind::Mind(NoteKind::Evidence { source: Source::Sight | Source::Touch, .. }) =
        event.kind
    else {
        return None;
    };
    let earlier = play.journal().events()[..event.id as usize - 1].iter().rev();
    let mut lately = earlier.take_while(|it| event.tick - it.tick <= JUST_CAME_OUT);
    lately.find_map(|it| match it.kind {
        EventKind::LeftLocker { locker } if it.cause.is_empty() => Some(locker),
        _ => None,
    })
}

fn sound_path(heard: &Event, ear: Vec2, play: &Playthrough) -> Option<Vec<Vec2>> {
    let made = play.journal().get(*heard.cause.last()?)?;
    let EventKind::Noise { at, .. } = made.kind else { return None };
    let noise = play.world().sounds.iter().rfind(|noise| noise.at == at)?;
    noise.paths.iter().min_by(|a, b| gap_to(ear, a).total_cmp(&gap_to(ear, b))).cloned()
}

/// How far from the ear a path ends.
fn gap_to(ear: Vec2, path: &[Vec2]) -> f32 {
    path.last().map_or(f32::MAX, |end| end.distance(ear))
}

fn last_opening(way: &[Vec2], world: &World) -> Option<(OpeningId, bool)> {
    let openings = &world.stage.space().plan().openings;
    let sheet = world.stage.space().sheet();
    for leg in way.windows(2).rev().filter(|leg| sheet.share_a_panel(leg[0], leg[1])) {
        let crossed = OpeningId::enumerate(openings).filter_map(|(id, opening)| {
            Some((id, crossing([leg[0], leg[1]], [opening.from, opening.to])?))
        });
        if let Some((id, _)) = crossed.max_by(|a, b| a.1.total_cmp(&b.1)) {
            return Some((id, world.doors[id] == DoorState::Open));
        }
    }
    None
}

/// How far along the first segment it meets the second. A path bends on a jamb, so ends count.
fn crossing([a, b]: [Vec2; 2], [c, d]: [Vec2; 2]) -> Option<f32> {
    let turn = (b - a).perp_dot(d - c);
    let shares = [(c - a).perp_dot(d - c) / turn, (c - a).perp_dot(b - a) / turn];
    shares.iter().all(|share| (-0.01..=1.01).contains(share)).then_some(shares[0])
}
