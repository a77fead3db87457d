//! Occasions to speak that come with an event.

use super::{Cue, Voice};
use crate::rules::{Event, EventKind, GripEnd, State};
use custodian_mind::{
    Activity, Band, Deed, FormationNote, FormationPhase, Gate, Habit, NoteKind, Purpose, Reason,
    Tactic,
};
use custodian_model::{Context, MachineId, PropId, Speaker};

pub(super) fn of_event(event: &Event, state: &State) -> Option<Cue> {
    let hers = |context| Some((Voice::Machine(event.who?), context));
    let (voice, context) = match &event.kind {
        EventKind::Mind(NoteKind::Reported(report)) if report.alarm => {
            Some((nearest(Speaker::Tannoy, state)?, Context::Alarm))
        }
        EventKind::Mind(NoteKind::Habit { habit, sure: true, .. }) => {
            // She does not give away a place where she is lying in wait.
            let mind = &state.machines[event.who?].mind;
            let is_hidden = mind.at_marker().is_some() || mind.tactic() == Tactic::Ambush;
            hers(of_habit(*habit)).filter(|_| !is_hidden)
        }
        EventKind::Mind(note) => hers(of_note(note)?),
        EventKind::ReportJudged { from, gates } if Gate::all_pass(gates) => {
            Some((Voice::Machine(*from), Context::Shared))
        }
        EventKind::Struck { gates, stuns: true } if Gate::all_pass(gates) => hers(Context::Stun),
        EventKind::HoldEnded(GripEnd::BrokeFree) => hers(Context::BrokeFree),
        EventKind::Charges(0) => hers(Context::NoCharge),
        EventKind::CaptureEnded { .. } => {
            Some((nearest(Speaker::Tannoy, state)?, Context::Admission))
        }
        // A switch has only what a beat gives it to say.
        EventKind::UsedProp { prop } if state.stage.floor.switch(*prop).is_some() => None,
        EventKind::UsedProp { prop } => Some((Voice::Prop(*prop), Context::Use)),
        EventKind::Formation { note, .. } => Some((spokesman(note, state)?, of_phase(note.phase)?)),
        _ => None,
    }?;
    Some(Cue { voice, context, cause: Some(event.id), line: None })
}

fn of_note(note: &NoteKind) -> Option<Context> {
    match note {
        NoteKind::Activity { from, tactic, reason, .. } => of_activity(*from, *tactic, *reason),
        NoteKind::Witnessed(Deed::Stole { .. }) => Some(Context::Theft),
        NoteKind::ItemMissing { .. } => Some(Context::Missing),
        NoteKind::MoveStarted { purpose: Purpose::Locker, .. } => Some(Context::Locker),
        _ => None,
    }
}

fn of_activity(from: Activity, tactic: Tactic, reason: Reason) -> Option<Context> {
    let was_checking = matches!(from, Activity::Search | Activity::Inspect | Activity::Investigate);
    let gave_up = !matches!(
        reason,
        Reason::SawCapture
            | Reason::Deactivated
            | Reason::Unloaded
            | Reason::Destroyed
            | Reason::Retuned
    );
    Some(match (tactic, reason) {
        (Tactic::Look | Tactic::Investigate, Reason::Heard) => Context::Noise,
        (
            Tactic::Look | Tactic::Investigate,
            Reason::Glimpsed | Reason::DoorMoved | Reason::SawBeam,
        ) => Context::Glimpse,
        (Tactic::Look | Tactic::Investigate, Reason::Told | Reason::Shared) => Context::Told,
        // She does not give away a position from which she hopes to be discovered.
        (Tactic::Observe, Reason::Sighted | Reason::Noticed) => Context::Watching,
        (Tactic::Withdraw, _) => Context::Withdraw,
        (Tactic::Search | Tactic::Inspect, _) => Context::Search,
        (Tactic::Challenge, _) => Context::Challenge,
        (Tactic::Flee, _) => Context::Flee,
        (Tactic::Pursue, _) => Context::Pursue,
        (Tactic::Attack, _) => Context::Attack,
        (Tactic::Capture, _) => Context::Capture,
        (Tactic::Converse, _) => Context::Greeting,
        (Tactic::Answer, _) => Context::Support,
        (Tactic::Obey, _) => Context::Order,
        _ if tactic.band() == Band::Patrol && was_checking && gave_up => Context::GiveUp,
        _ => return None,
    })
}

fn of_habit(habit: Habit) -> Context {
    match habit {
        Habit::Lockers => Context::LockerHabit,
        Habit::Decoys => Context::DecoyHabit,
        Habit::Door => Context::DoorHabit,
    }
}

fn of_phase(phase: FormationPhase) -> Option<Context> {
    match phase {
        FormationPhase::Forming => Some(Context::Muster),
        FormationPhase::Formed => Some(Context::Contained),
        FormationPhase::Opened => Some(Context::Entrance),
        FormationPhase::Released => Some(Context::Dismissed),
        _ => None,
    }
}

/// The member nearest to its centre speaks for a formation.
fn spokesman(note: &FormationNote, state: &State) -> Option<Voice> {
    let gap = |who: &MachineId| state.machines[*who].body.at.distance(note.at);
    let members = note.slots.iter().map(|(who, _)| *who);
    let present = members.filter(|who| state.machines[*who].is_awake());
    present.min_by(|a, b| gap(a).total_cmp(&gap(b))).map(Voice::Machine)
}

/// The prop of that kind nearest to the player. A prop decides nothing, so it may know.
pub(super) fn nearest(speaker: Speaker, state: &State) -> Option<Voice> {
    let gap = |voice: &Voice| state.stage.space().distance(state.place_of(*voice), state.player.at);
    let props = PropId::all(state.stage.level.props.len()).map(Voice::Prop);
    props.filter(|prop| state.speaker_of(*prop) == speaker).min_by(|a, b| gap(a).total_cmp(&gap(b)))
}
