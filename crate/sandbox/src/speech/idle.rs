//! Occasions to speak that no event marks. They are looked for once a second.

use super::cues::nearest;
use super::{Cue, Speech, Voice, Weighing};
use crate::World;
use custodian_mind::{Activity, Alert, Band, Condition, Tactic};
use custodian_model::{Context, Param::*, Speaker, TICKS_PER_SECOND};
use glam::Vec2;

impl Speech {
    pub(super) fn find_idle_cues(&mut self, world: &World, cues: &mut Vec<Cue>) {
        if !world.tick.is_multiple_of(TICKS_PER_SECOND) {
            return;
        }
        let cue = |voice, context| Cue { voice, context, cause: None };
        let (everyone, chance) = (0..world.machines.len(), 1.0 / world.tuning[SpeechSmallTalk]);
        for who in everyone.clone().filter(|who| is_calm(*who, world)) {
            let context = small_talk(who, self.dice.unit(), chance, world);
            cues.extend(context.map(|context| cue(Voice::Machine(who), context)));
        }
        for who in everyone.filter(|who| self.would_taunt(*who, world)) {
            cues.push(cue(Voice::Machine(who), Context::Taunt));
        }
        cues.extend(self.chanter(world).map(|voice| cue(voice, Context::Chant)));
        if self.dice.unit() < chance {
            cues.extend(nearest(Speaker::Tannoy, world).map(|it| cue(it, Context::Announcement)));
        }
        cues.extend(vending_machine_at_hand(world).map(|voice| cue(voice, Context::Passing)));
    }

    /// She speaks only on her way somewhere, so her voice never comes from where she will wait.
    fn would_taunt(&self, who: usize, world: &World) -> bool {
        let voice = Voice::Machine(who);
        let is_recent = |tick| world.tick < tick + world.tuning.ticks(SpeechTauntAfter);
        // An occasion that had no line counts too, or she would be refused one every second.
        let tried = |last: &Weighing| last.context == Context::Taunt && is_recent(last.tick);
        world.machines[who].mind.activity() == Activity::Shadow
            && !self.history.iter().any(|said| said.voice == voice && is_recent(said.until))
            && !is_recent(0)
            && !self.weighing(voice).is_some_and(tried)
    }

    /// One BOB chants for all that stand in formation.
    fn chanter(&self, world: &World) -> Option<Voice> {
        let interval = world.tuning.ticks(SpeechChantInterval);
        let mut chants = self.history.iter().filter(|said| said.context == Context::Chant);
        if chants.any(|chant| world.tick - chant.since < interval) {
            return None;
        }
        let mut holding = world.formations().filter(|formation| formation.has_formed());
        holding.find_map(|formation| formation.slots().next()).map(|(who, _)| Voice::Machine(who))
    }
}

fn small_talk(who: usize, roll: f32, chance: f32, world: &World) -> Option<Context> {
    let machine = &world.machines[who];
    let turn = machine.presence().and_then(|presence| presence.turn);
    match machine.mind.tactic() {
        // A wait or a meeting is brief, so it has to be likelier to get a word in.
        _ if turn.is_some_and(|turn| !turn.going) && roll < 20.0 * chance => Some(Context::Queue),
        _ if roll < 2.0 * chance && companion(who, world).is_some() => Some(Context::Hail),
        Tactic::Routine if roll < chance => Some(Context::Chore),
        Tactic::Patrol | Tactic::Hunt if roll < chance => Some(Context::Patrol),
        _ => None,
    }
}

fn vending_machine_at_hand(world: &World) -> Option<Voice> {
    let player = world.player.on_the_floor()?;
    nearest(Speaker::Vending, world).filter(|voice| meets(player, world.place_of(*voice), world))
}

/// A calm machine beside this one.
pub(super) fn companion(who: usize, world: &World) -> Option<usize> {
    let at = world.machines[who].body.at;
    (0..world.machines.len()).find(|other| {
        *other != who && is_calm(*other, world) && meets(at, world.machines[*other].body.at, world)
    })
}

fn is_calm(who: usize, world: &World) -> bool {
    let machine = &world.machines[who];
    machine.body.condition == Condition::Able
        && machine.mind.alert() == Alert::Calm
        && machine.mind.tactic().band() == Band::Patrol
}

fn meets(a: Vec2, b: Vec2, world: &World) -> bool {
    a.distance(b) <= world.tuning[SpeechMeetRange]
        && world.stage.space().sight_line(a, b, &world.doors, false)
}
