//! The twin test. A run is forked while no machine perceives the player. The twin's player is put
//! somewhere else unperceived, and moved again every so often; its machines are given the
//! original's referee answers and beat firings. They must stay identical until one perceives something different.

mod whole_run;

pub use whole_run::{Audited, audit_run};

use custodian_audit::{Building, Eye, Rule, Violation};
use custodian_mind::{Dice, Percepts, Question, Sight};
use custodian_model::{Action, BeatId, MachineId, Param::*, TICKS_PER_SECOND, Tick};
use custodian_runtime::inspect::{Answers, Event, EventKind, Step};
use custodian_runtime::{Command, Fact};
use custodian_sandbox::{Controls, Input, World};
use glam::Vec2;
use serde::Serialize;
use std::sync::Arc;

/// How often the twin's player is moved, and how long after one fork ends the next may start.
const HOP: Tick = TICKS_PER_SECOND / 2;
/// How many places are tried for each hop.
const TRIES: usize = 12;
/// In metres: every other hop lands about this near a machine, where a cheat would show most.
const NEAR: f32 = 3.0;

/// Steps a world. Tests pass one that cheats.
pub type Stepper<'a> = &'a mut dyn FnMut(&mut World, &[Input], Answers);

/// How much the twin test has really compared.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct TwinTally {
    /// How many twins were made.
    pub forks: u64,
    /// Ticks on which every machine was compared with its twin.
    pub compared: u64,
    /// Those of them on which some machine had evidence.
    pub with_evidence: u64,
    /// Referee answers that the twin's own world would have given differently.
    pub overruled: u64,
}

impl std::ops::AddAssign for TwinTally {
    fn add_assign(&mut self, other: Self) {
        self.forks += other.forks;
        self.compared += other.compared;
        self.with_evidence += other.with_evidence;
        self.overruled += other.overruled;
    }
}

/// The twin test of one run.
#[derive(Debug, Clone)]
pub struct Twins {
    twin: Option<World>,
    next_hop: Tick,
    dice: Dice,
    building: Arc<Building>,
    /// How much it has compared.
    pub tally: TwinTally,
    /// Moments at which a machine and its twin parted, though they had perceived the same.
    pub differences: Vec<Violation>,
}

impl Twins {
    /// The seed picks the places to which the twin's player is moved.
    pub fn new(world: &World, seed: u64) -> Self {
        Self {
            twin: None,
            next_hop: 0,
            dice: Dice::new(seed, "twin"),
            building: Arc::new(Building::new(&world.stage)),
            tally: TwinTally::default(),
            differences: Vec::new(),
        }
    }

    /// Call before each of the original's ticks. It forks if it has no twin and can.
    pub fn before(&mut self, world: &World) {
        let unperceived = world.inspect().locks.held().is_empty()
            && world.machines().iter().all(|machine| !senses_the_player(&machine.percepts));
        if self.twin.is_none() && world.tick >= self.next_hop && unperceived {
            self.twin = Some(world.clone());
            self.tally.forks += 1;
        }
    }

    /// Call after it, with the referee's answers in order.
    pub fn after(
        &mut self,
        original: &World,
        original_answers: &[(Question, bool)],
        step: Stepper,
    ) {
        let Some(mut twin) = self.twin.take() else { return };
        let played = original.runtime().last_step();
        let mut inputs: Vec<Input> = played.events.iter().filter_map(shared_action).collect();
        inputs.extend(self.hop(&twin).into_iter().flatten());
        twin.fire_only(&beats_fired(played, original));
        let mut original_answers = original_answers.iter();
        let mut overruled = 0;
        step(&mut twin, &inputs, &mut |question, own| {
            let answer = original_answers
                .next()
                .filter(|(asked, _)| *asked == question)
                .map_or(own, |(_, answer)| *answer);
            overruled += u64::from(answer != own);
            answer
        });
        let retuned = played.facts.iter().any(|fact| matches!(fact, Fact::Tuning(_)));
        if retuned || perceive_differently(original, &twin) {
            self.next_hop = original.tick + HOP;
        } else if let Some(who) = first_to_differ(original, &twin) {
            self.differences.push(Violation { tick: original.tick, who, rule: Rule::TwinsDiffer });
            self.next_hop = original.tick + HOP;
        } else {
            let roused =
                original.machines().iter().any(|machine| machine.mind.evidence().next().is_some());
            self.tally +=
                TwinTally { forks: 0, compared: 1, with_evidence: roused.into(), overruled };
            self.twin = Some(twin);
        }
    }

    /// The inputs that move the twin's player, if it is time and there is a hidden place.
    fn hop(&mut self, twin: &World) -> Option<[Input; 3]> {
        if twin.tick < self.next_hop {
            return None;
        }
        // A script can put the player only on a storey.
        let sheet = twin.stage.space().sheet();
        let to = (0..TRIES).find_map(|_| {
            self.some_place(twin)
                .map(|at| sheet.on_a_storey(at))
                .filter(|at| self.is_hidden(*at, twin))
        })?;
        self.next_hop = twin.tick + HOP;
        let (to, storey) = twin.stage.as_written(to);
        let place = Action::Place {
            to: to.as_dvec2().into(),
            who: None,
            facing: Some(self.dice.range(0.0, 360.0).into()),
            storey,
        };
        // A torch would show from further off than the place was chosen for.
        let unlit = Action::Torch { on: false };
        Some([Input::Act(place), Input::Act(unlit), Input::Controls(Controls::default())])
    }

    fn some_place(&mut self, twin: &World) -> Option<Vec2> {
        let floor = &twin.stage.floor;
        let dice = &mut self.dice;
        if dice.unit() < 0.5 {
            return dice.pick(&floor.cells).map(|cell| cell.at);
        }
        let machine = dice.pick(twin.machines())?;
        floor.space.nearest(
            machine.body.at + Vec2::new(dice.range(-NEAR, NEAR), dice.range(-NEAR, NEAR)),
            0.0,
        )
    }

    /// Whether no machine could see or feel a player who stood there.
    fn is_hidden(&self, at: Vec2, twin: &World) -> bool {
        let radius = twin.stage.space().radius();
        twin.machines().iter().filter(|machine| machine.is_able()).all(|machine| {
            let body = machine.body;
            let tuning = machine.mind.tuning();
            let gap = twin.stage.space().distance(body.at, at);
            let eye = Eye { at: body.at, facing: body.facing, fov: tuning.radians(SightFov) };
            let out_of_range = gap > tuning[SightRange] + tuning[SightLoseMargin];
            gap > 3.0 * radius
                && (out_of_range || !self.building.shows(eye, at, radius, &twin.doors))
        })
    }
}

/// What the script did to the world, as against what it made the player do.
fn shared_action(event: &Event) -> Option<Input> {
    match &event.kind {
        EventKind::Script(
            Action::Place { who: None, .. }
            | Action::Walk { .. }
            | Action::Look { .. }
            | Action::Use {},
        ) => None,
        // One with a cause is a beat's, and the twin fires that beat.
        EventKind::Script(action) if event.cause.is_empty() => Some(Input::Act(action.clone())),
        _ => None,
    }
}

fn beats_fired(step: &Step, world: &World) -> Vec<BeatId> {
    let fired = step.commands.iter().filter_map(|command| match command {
        Command::Beat { id } => world.stage.level.beat_id(id),
        _ => None,
    });
    fired.collect()
}

fn senses_the_player(percepts: &Percepts) -> bool {
    percepts.sight != Sight::Nothing || percepts.touch.is_some()
}

/// Only the senses can honestly carry the player's doings to a mind. A difference in any other
/// percept, such as a report or a neighbour's place, is no excuse.
fn perceive_differently(a: &World, b: &World) -> bool {
    let bumped = |world: &World, at: Vec2| {
        let space = world.stage.space();
        world.player.on_the_floor().is_some_and(|player| {
            // Across a seam she may be put beside them.
            let radii = if space.sheet().share_a_panel(at, player) { 2.5 } else { 7.0 };
            space.distance(at, player) < radii * space.radius()
        })
    };
    a.loaded != b.loaded
        || a.machines().iter().zip(b.machines()).any(|(one, other)| {
            !sense_the_same(&one.percepts, &other.percepts)
                || (one.body != other.body && (bumped(a, one.body.at) || bumped(b, other.body.at)))
        })
}

fn sense_the_same(a: &Percepts, b: &Percepts) -> bool {
    a.sight == b.sight
        && a.sounds == b.sounds
        && a.touch == b.touch
        && a.deed == b.deed
        && a.blow == b.blow
        && a.doors == b.doors
        && a.door_swung == b.door_swung
        && a.tried_door == b.tried_door
        && a.items_gone == b.items_gone
        && a.items_back == b.items_back
        && a.lights == b.lights
        && a.beam == b.beam
}

/// The machine, or with `Some(None)` a maniple.
fn first_to_differ(a: &World, b: &World) -> Option<Option<MachineId>> {
    let machine = MachineId::all(a.bodies.len()).find(|&who| {
        a.bodies[who] != b.bodies[who] || a.machines()[who].mind != b.machines()[who].mind
    });
    machine.map(Some).or((!a.inspect().maniples().eq(b.inspect().maniples())).then_some(None))
}
