//! Occasions to speak that no event marks. They are looked for once a second.

use super::cues::nearest;
use super::{Cue, Speech, Voice, Weighing};
use crate::rules::State;
use custodian_mind::{Activity, Alert, Band, Tactic, WaitReason};
use custodian_model::{Context, MachineId, Param::*, Speaker, TICKS_PER_SECOND};
use glam::Vec2;

impl Speech {
    pub(super) fn find_idle_cues(&mut self, state: &State, cues: &mut Vec<Cue>) {
        if !state.tick.is_multiple_of(TICKS_PER_SECOND) {
            return;
        }
        let cue = |voice, context| Cue { voice, context, cause: None, line: None };
        let everyone = state.machines.iter().map(|machine| machine.id);
        let chance = 1.0 / state.values[SpeechSmallTalk];
        for who in everyone.clone().filter(|who| is_calm(*who, state)) {
            let context = small_talk(who, self.dice.unit(), chance, state);
            cues.extend(context.map(|context| cue(Voice::Machine(who), context)));
        }
        for who in everyone.filter(|who| self.would_taunt(*who, state)) {
            cues.push(cue(Voice::Machine(who), Context::Taunt));
        }
        cues.extend(self.chanter(state).map(|voice| cue(voice, Context::Chant)));
        if self.dice.unit() < chance {
            cues.extend(nearest(Speaker::Tannoy, state).map(|it| cue(it, Context::Announcement)));
        }
        cues.extend(vending_machine_at_hand(state).map(|voice| cue(voice, Context::Passing)));
    }

    /// She speaks only on her way somewhere, so her voice never comes from where she will wait.
    fn would_taunt(&self, who: MachineId, state: &State) -> bool {
        let voice = Voice::Machine(who);
        let is_recent = |tick| state.tick < tick + state.values.ticks(SpeechTauntAfter);
        // An occasion that had no line counts too, or she would be refused one every second.
        let tried = |last: &Weighing| last.context == Context::Taunt && is_recent(last.tick);
        state.machines[who].mind.activity() == Activity::Shadow
            && !self.history.iter().any(|said| said.voice == voice && is_recent(said.until))
            && !is_recent(0)
            && !self.weighing(voice).is_some_and(tried)
    }

    /// One BOB chants for all that stand in formation.
    fn chanter(&self, state: &State) -> Option<Voice> {
        let interval = state.values.ticks(SpeechChantInterval);
        let mut chants = self.history.iter().filter(|said| said.context == Context::Chant);
        if chants.any(|chant| state.tick - chant.since < interval) {
            return None;
        }
        let mut holding = state.formations().filter(|formation| formation.has_formed());
        holding.find_map(|formation| formation.slots().next()).map(|(who, _)| Voice::Machine(who))
    }
}

fn small_talk(who: MachineId, roll: f32, chance: f32, state: &State) -> Option<Context> {
    let machine = &state.machines[who];
    let queues = machine.mind.wait().is_some_and(|wait| wait.reason == WaitReason::Turn);
    match machine.mind.tactic() {
        // A wait or a meeting is brief, so it has to be likelier to get a word in.
        _ if queues && roll < 20.0 * chance => Some(Context::Queue),
        _ if roll < 2.0 * chance && companion(who, state).is_some() => Some(Context::Hail),
        Tactic::Routine if roll < chance => Some(Context::Chore),
        Tactic::Patrol | Tactic::Hunt if roll < chance => Some(Context::Patrol),
        _ => None,
    }
}

fn vending_machine_at_hand(state: &State) -> Option<Voice> {
    let player = state.player.on_the_floor()?;
    nearest(Speaker::Vending, state).filter(|voice| meets(player, state.place_of(*voice), state))
}

/// A calm machine beside this one.
pub(super) fn companion(who: MachineId, state: &State) -> Option<MachineId> {
    let at = state.machines[who].body.at;
    state.machines.iter().map(|machine| machine.id).find(|other| {
        *other != who && is_calm(*other, state) && meets(at, state.machines[*other].body.at, state)
    })
}

fn is_calm(who: MachineId, state: &State) -> bool {
    let machine = &state.machines[who];
    machine.is_awake()
        && machine.mind.alert() == Alert::Calm
        && machine.mind.tactic().band() == Band::Patrol
}

fn meets(a: Vec2, b: Vec2, state: &State) -> bool {
    a.distance(b) <= state.values[SpeechMeetRange]
        && state.stage.space().sight_line(a, b, &state.doors, false)
}
