//! How each beat stands, the stagings under way, and the sliders that beats have taken over.

use super::gates::{gate_row, relocation_row};
use super::{GateRow, Subject};
use crate::explain::why::beat_behind;
use crate::explain::{trigger, words};
use custodian_mind::Gate;
use custodian_model::{Action, Beat, BeatId, MachineId, MachineKind, Param, Tick, seconds};
use custodian_runtime::inspect::{BeatOutcome, Event, EventId, EventKind, StageGate, Staging};
use custodian_sandbox::World;
use serde::Serialize;
use ts_rs::TS;

/// One of the level's beats, at one moment.
#[derive(Debug, Clone, Serialize, TS)]
pub struct BeatRow {
    /// Its id in the level.
    pub id: String,
    /// Its name, for showing.
    pub name: String,
    /// How far it has got.
    pub state: BeatState,
    /// What it waits for, or when it happened.
    pub text: String,
    /// Those that it missed by, or that hold its staging now.
    pub gates: Vec<GateRow>,
    /// Its latest event.
    pub latest: Option<EventRef>,
}

/// How far a beat has got.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum BeatState {
    /// Nothing has set it off.
    Waiting,
    /// It is waiting out its delay.
    Due,
    /// A machine has yet to come to its marker.
    Fired,
    /// All that it asked for has been done.
    Landed,
    /// A gate refused it.
    Missed,
}

/// An event that the page can go to, and ask about.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
pub struct EventRef {
    /// The event.
    pub id: EventId,
    /// When it happened.
    pub tick: Tick,
    /// The machine concerned, if any.
    pub machine: Option<MachineId>,
}

impl From<&Event> for EventRef {
    fn from(event: &Event) -> Self {
        Self { id: event.id, tick: event.tick, machine: event.who }
    }
}

/// The inspector's section on a machine that has been cued to a marker.
#[derive(Debug, Clone, Serialize, TS)]
pub struct StagingPanel {
    /// Such as "Ward B doorway, 8 s left".
    pub status: String,
    /// Every gate, passed or failed.
    pub gates: Vec<GateRow>,
}

/// A slider that a beat or the script has set for the rest of the run.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct TakenOver {
    /// Such as "The beat “Finale”".
    pub by: String,
    /// What it set.
    pub value: f64,
    /// For the one machine, and not for all.
    pub alone: bool,
}

/// `events` are those up to the world's tick.
pub fn beat_rows(world: &World, events: &[Event]) -> Vec<BeatRow> {
    BeatId::enumerate(&world.stage.level.beats)
        .map(|(id, beat)| beat_row(id, beat, world, events))
        .collect()
}

fn beat_row(id: BeatId, beat: &Beat, world: &World, events: &[Event]) -> BeatRow {
    let rules = world.inspect();
    let run = rules.beats.run(id);
    let mut gates = Vec::new();
    let (state, text) = match (run.due(), &run.latest) {
        (Some(due), _) => {
            (BeatState::Due, format!("Due in {} s", words::tenths(seconds(due - world.tick))))
        }
        (None, None) => (BeatState::Waiting, waiting(beat, world)),
        (None, Some((_, BeatOutcome::Fired, _))) => {
            let mut each = Vec::new();
            for staging in rules.stagings.iter().filter(|staging| staging.beat() == Some(id)) {
                let name = world.stage.level.machines[staging.who].label();
                each.push(format!("{name} is cued to {}", staging_status(staging, world)));
                gates
                    .extend(staging_rows(staging.who, world).into_iter().filter(|row| !row.passed));
            }
            (BeatState::Fired, each.join(". "))
        }
        (None, Some((tick, outcome, judged))) => {
            let kind = staged_kind(beat, world);
            gates.extend(Gate::failed(judged).map(|gate| stage_row(gate, Subject::Past, kind)));
            let state =
                if *outcome == BeatOutcome::Landed { BeatState::Landed } else { BeatState::Missed };
            let mut text = format!("At {} s", words::tenths(seconds(*tick)));
            if beat.repeat && !run.is_stopped {
                let times = words::times(run.times_fired as usize);
                text += &format!(", having fired {times}. {}", waiting(beat, world));
            }
            (state, text)
        }
    };
    let latest = run.latest.as_ref().and_then(|(tick, ..)| latest_event(id, *tick, events));
    BeatRow { id: beat.id.clone(), name: beat.label().into(), state, text, gates, latest }
}

fn waiting(beat: &Beat, world: &World) -> String {
    let level = &world.stage.level;
    let awaited = trigger::awaited(&beat.when, &world.stage);
    let earlier = beat.after.as_deref().and_then(|id| level.beat_id(id));
    match earlier.filter(|earlier| !world.inspect().beats.has_fired(*earlier)) {
        Some(earlier) => {
            format!("Waiting for “{}”, and then for {awaited}", level.beats[earlier].label())
        }
        None => format!("Waiting for {awaited}"),
    }
}

fn latest_event(id: BeatId, tick: Tick, events: &[Event]) -> Option<EventRef> {
    let until_then = &events[..events.partition_point(|event| event.tick <= tick)];
    let is_its = |event: &&Event| matches!(event.kind, EventKind::Beat { beat, .. } if beat == id);
    until_then.iter().rfind(is_its).map(EventRef::from)
}

/// Of the first machine that a beat stages, which decides between "she" and "it".
fn staged_kind(beat: &Beat, world: &World) -> MachineKind {
    let level = &world.stage.level;
    let staged = beat.then.iter().find_map(|action| match action {
        Action::Stage { who, .. } => level.machine_id(who),
        _ => None,
    });
    staged.map_or(MachineKind::Custodian, |who| level.machines[who].kind)
}

pub fn staging_panel(who: MachineId, world: &World) -> Option<StagingPanel> {
    let status = staging_status(world.inspect().staging_of(who)?, world);
    Some(StagingPanel { status, gates: staging_rows(who, world) })
}

fn staging_status(staging: &Staging, world: &World) -> String {
    let left = seconds(staging.deadline.saturating_sub(world.tick)).ceil();
    format!("{}, {left:.0} s left", world.stage.level.markers[staging.marker].label())
}

/// None, unless she has been cued.
pub fn staging_rows(who: MachineId, world: &World) -> Vec<GateRow> {
    let rules = world.inspect();
    let gates = rules.staging_of(who).map(|staging| rules.stage_gates(staging)).unwrap_or_default();
    gates
        .iter()
        .map(|gate| stage_row(gate, Subject::Staging(who), world.machines()[who].kind))
        .collect()
}

fn stage_row(gate: &Gate<StageGate>, subject: Subject, kind: MachineKind) -> GateRow {
    if let Some(shared) = gate.kind.of_relocation() {
        return relocation_row(&gate.renamed(shared), subject, kind);
    }
    let wording =
        words::GateWording { title: "To take the cue", text: words::stage_gate(gate, kind) };
    gate_row(gate, gate.kind.name(), wording, subject)
}

/// Whether a slider has been set for this machine alone, or else for all. `events` are those up to
/// the world's tick.
pub fn taken_over(
    param: Param,
    who: MachineId,
    world: &World,
    events: &[Event],
) -> Option<TakenOver> {
    let level = &world.stage.level;
    let overlay = &world.inspect().overlay;
    let machine = level.machines.get(who.index()).map(|spec| &spec.id);
    let own = machine.and_then(|id| overlay.machines.get(id)?.tuning.get(param));
    let value = own.or(overlay.shared.get(param))?;
    let whom = machine.filter(|_| own.is_some());
    let setting = events.iter().rfind(|event| {
        matches!(&event.kind, EventKind::Script(Action::Tune { tuning, who })
            if who.as_ref() == whom && tuning.get(param).is_some())
    });
    let by = match setting.and_then(|event| beat_behind(event, events)) {
        Some(beat) => format!("The beat “{}”", level.beats[beat].label()),
        None => "The script".into(),
    };
    Some(TakenOver { by, value, alone: own.is_some() })
}
