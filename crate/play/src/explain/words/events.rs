//! Each event as a sentence.

use super::{
    Sentence, StoryLine, Tone, capture, formations, game, notes, opening, place, report_gate,
    script, speech, tenths,
};
use custodian_mind::{Gate, ReportGate};
use custodian_model::ConnectorKind;
use custodian_model::{MachineKind, ParamInfo, counted, seconds};
use custodian_runtime::inspect::{ConnectorState, Event, EventKind, NoiseKind, Stage};
use glam::Vec2;

/// Any event as a line of the story, even one that the story leaves out.
pub fn tell(event: &Event, stage: &Stage) -> StoryLine {
    let Sentence { actor, tone, text } = sentence(event, stage);
    // A formation is the squad's doing, whoever asked for it.
    let machine = match event.kind {
        EventKind::Formation { .. } => None,
        _ => event.who,
    };
    let who = machine.map_or(actor, |who| stage.level.machines[who].label()).to_owned();
    StoryLine { id: event.id, tick: event.tick, t: seconds(event.tick), who, text, tone }
}

/// The kind of the event's machine, which decides between "she" and "it".
pub fn kind_of_actor(event: &Event, stage: &Stage) -> MachineKind {
    event.who.map_or(MachineKind::Custodian, |who| stage.level.machines[who].kind)
}

fn sentence<'a>(event: &Event, stage: &'a Stage) -> Sentence<'a> {
    let level = &stage.level;
    let kind = kind_of_actor(event, stage);
    match &event.kind {
        EventKind::Mind(note) => {
            let (tone, text) = notes::tell(note, kind, stage);
            Sentence::by_machine(tone, text)
        }
        EventKind::Noise { kind, at, range } => noise(*kind, *at, *range, stage),
        EventKind::Door { door: id, open, locked } => door(&opening(*id, stage), *open, *locked),
        EventKind::Discovered { marker } => Sentence::by_machine(
            Tone::Stalk,
            format!("Is discovered standing at {}", level.markers[*marker].label()),
        ),
        EventKind::ReportJudged { from, gates } => {
            report(level.machines[*from].label(), gates, kind)
        }
        EventKind::Stole { item } => {
            Sentence::by_player(format!("Takes {}", level.items[*item].label()))
        }
        EventKind::Hid { locker } => {
            Sentence::by_player(format!("Hides in {}", level.lockers[*locker].label()))
        }
        EventKind::LeftLocker { locker } => {
            let verb = if event.cause.is_empty() { "Comes" } else { "Is pulled" };
            Sentence::by_player(format!("{verb} out of {}", level.lockers[*locker].label()))
        }
        EventKind::OpenedLocker { locker, found } => {
            let tone = if *found { Tone::Danger } else { Tone::Plain };
            let what = if *found { "the player" } else { "nobody" };
            Sentence::by_machine(
                tone,
                format!("Opens {} and finds {what}", level.lockers[*locker].label()),
            )
        }
        EventKind::Escaped { exit } => {
            Sentence::by_player(format!("Escapes by {}", level.exits[*exit].label()))
        }
        EventKind::Script(action) => {
            let actor = if event.cause.is_empty() { "Script" } else { "Beat" };
            Sentence::by(actor, Tone::Plain, script::tell(action, stage))
        }
        EventKind::Entered { room } => {
            Sentence::by("Player", Tone::Detail, format!("Enters {}", level.rooms[*room].label()))
        }
        EventKind::KeyUsed { door, item } => {
            let key = level.items[*item].label();
            Sentence::by_player(format!("Unlocks {} with {key}", opening(*door, stage)))
        }
        EventKind::PropRefused { prop, item } => {
            let needed = level.items[*item].label();
            Sentence::by_player(format!(
                "Tries {}, which needs {needed}",
                level.props[*prop].label()
            ))
        }
        EventKind::Connector { connector, state, at } => {
            let connector = &level.connectors[*connector];
            let (name, room) = (connector.label(), place(*at, stage));
            let is_a_vent = connector.kind == ConnectorKind::Vent;
            let words = match state {
                ConnectorState::Entered if is_a_vent => format!("Crawls into {name}, {room}"),
                ConnectorState::Entered => format!("Takes {name}, {room}"),
                ConnectorState::Rattled => format!("Rattles the grille of {name}, {room}"),
                ConnectorState::Left if is_a_vent => format!("Comes out of {name}, {room}"),
                ConnectorState::Left => format!("Steps off {name}, {room}"),
            };
            match event.who {
                Some(_) => Sentence::by_machine(Tone::Plain, words),
                None => Sentence::by_player(words),
            }
        }
        EventKind::Light { room, level: light } => {
            // The switch or the action behind it has been told, once for all its rooms.
            let tone = if event.cause.is_empty() { Tone::Plain } else { Tone::Detail };
            Sentence::by(
                "Light",
                tone,
                format!("{} is now {}", level.rooms[*room].label(), game::light(*light)),
            )
        }
        EventKind::SwitchedOn { prop } => {
            Sentence::by_machine(Tone::Plain, format!("Turns {} on", level.props[*prop].label()))
        }
        EventKind::Torch { on } => {
            Sentence::by_player(format!("The torch goes {}", if *on { "on" } else { "off" }))
        }
        EventKind::Beat { beat, outcome, gates } => {
            game::beat(&level.beats[*beat], *outcome, gates)
        }
        EventKind::Staged { marker, gates } => {
            game::staged(level.markers[*marker].label(), gates, kind)
        }
        EventKind::Objective { objective, state } => {
            game::objective(&level.objectives[*objective], *state)
        }
        EventKind::Dropped { item } => Sentence::by_player(format!(
            "Drops {}, which goes back to its place",
            level.items[*item].label()
        )),
        EventKind::LifeLost { left } => game::life_lost(*left),
        EventKind::Lost => {
            Sentence::by("Player", Tone::Danger, "Is taken for good. The run is lost".into())
        }
        EventKind::Formation { note, .. } => {
            let (tone, text) = formations::tell(note, stage);
            Sentence::by("Squad", tone, text)
        }
        EventKind::Called(call) => Sentence::by_machine(
            Tone::Danger,
            format!("Calls a Custodian to {} {}", call.errand.label(), place(call.word.at, stage)),
        ),
        EventKind::Zone { zone, loaded } => {
            let tone = if event.cause.is_empty() { Tone::Plain } else { Tone::Detail };
            let what = if *loaded { "loads" } else { "unloads" };
            Sentence::by("Streaming", tone, format!("The zone {} {what}", level.zones()[*zone]))
        }
        EventKind::UsedProp { prop } => {
            Sentence::by_player(format!("Uses {}", level.props[*prop].label()))
        }
        EventKind::Said { voice, line, .. } => speech::said(*voice, line, level),
        EventKind::LineCut { voice, why } => speech::cut(*voice, *why, level),
        EventKind::LineRefused { voice, context, gates } => {
            speech::refused(*voice, *context, gates, level)
        }
        EventKind::Struck { gates, stuns } => capture::blow(gates, *stuns),
        EventKind::HoldEnded(end) => capture::grip_end("hold", *end),
        EventKind::StunEnded(end) => capture::grip_end("stun", *end),
        EventKind::Charges(0) => Sentence::by_machine(Tone::Plain, "Has no charge left".into()),
        EventKind::Charges(left) => {
            Sentence::by_machine(Tone::Plain, format!("Has {} left", counted(*left, "charge")))
        }
        EventKind::CaptureStarted { at, .. } => {
            Sentence::by_machine(Tone::Danger, format!("Captures the player {}", place(*at, stage)))
        }
        EventKind::WakePointChosen { chosen, candidates, .. } => {
            capture::choice(*chosen, candidates, level)
        }
        EventKind::Woke { wake_point, to, .. } => {
            let name = level.wake_points[*wake_point].label();
            Sentence::by_player(format!("Wakes at {name} {}", place(*to, stage)))
        }
        EventKind::CaptureEnded { outcome, .. } => capture::end(*outcome),
        EventKind::Locked(token) => Sentence::by(
            "Controls",
            Tone::Detail,
            format!("{} begins", capture::lock(token, level)),
        ),
        EventKind::Released { token, result } => capture::release(token, *result, level),
        EventKind::CompletionIgnored { serial, current } => {
            capture::stale(event.who.is_some(), *serial, *current)
        }
        EventKind::Tuned { param, value } => {
            let ParamInfo { group, label, unit, .. } = param.info();
            Sentence::by(
                "Tuning",
                Tone::Detail,
                format!("{group}: “{label}” is now {}", unit.show(*value)),
            )
        }
    }
}

fn noise(kind: NoiseKind, at: Vec2, range: f32, stage: &Stage) -> Sentence<'static> {
    let (tone, what) = match kind {
        NoiseKind::Thrown => (Tone::Plain, "A thrown thing lands"),
        NoiseKind::Footstep => (Tone::Detail, "A footstep"),
        _ => (Tone::Detail, "A noise"),
    };
    let actor = if kind == NoiseKind::Scripted { "Script" } else { "Player" };
    Sentence::by(actor, tone, format!("{what} {}, carrying {} m", place(at, stage), tenths(range)))
}

fn door(door: &str, open: bool, locked: bool) -> Sentence<'static> {
    match (locked, open) {
        (true, _) => Sentence::by("Player", Tone::Plain, format!("Finds {door} locked")),
        (_, true) => Sentence::by("Player", Tone::Detail, format!("Opens {door}")),
        (_, false) => Sentence::by("Player", Tone::Plain, format!("Shuts {door}")),
    }
}

fn report(sender: &str, gates: &[Gate<ReportGate>], kind: MachineKind) -> Sentence<'static> {
    let causes: Vec<_> = Gate::failed(gates).map(|gate| report_gate(gate, kind)).collect();
    if causes.is_empty() {
        return Sentence::by_machine(Tone::Plain, format!("Believes a report from {sender}"));
    }
    Sentence::by_machine(
        Tone::Refusal,
        format!("Ignores a report from {sender}: {}", causes.join("; ")),
    )
}
