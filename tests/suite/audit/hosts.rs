//! Games that host the runtime otherwise than the sandbox does. None of that is a cheat.

use super::scenes;
use crate::support::start;
use custodian_audit::{Rule, audit_tape};
use custodian_runtime::inspect::{EventKind, Step};
use custodian_runtime::{
    Action, Brief, ByThePlan, Command, Condition, Disposition, Fact, Figure, Gait, MachineId, Pose,
    Runtime, Tape,
};
use glam::Vec2;
use serde_json::Value;
use std::collections::VecDeque;
use wasm_bindgen_test::wasm_bindgen_test;

/// How a game carries out commands.
#[derive(Debug, Clone, Copy)]
struct Habits {
    /// For how many ticks a command waits.
    delay: usize,
    /// It holds its moves back, and makes them together on every tick that is a multiple of this.
    moves_every: u32,
    /// The share of each step that it makes.
    pace: f32,
    /// It refuses every move on a tick that is a multiple of this.
    refuses_every: u32,
}

const PROMPT: Habits = Habits { delay: 0, moves_every: 1, pace: 1.0, refuses_every: u32::MAX };

/// A game with one body for each machine, and a player who stands still.
struct Game {
    runtime: Runtime,
    habits: Habits,
    /// By machine.
    bodies: Vec<Vec2>,
    /// The commands of each recent step, oldest first.
    waiting: VecDeque<Vec<Command>>,
    tape: Tape,
}

impl Game {
    /// It tells the scene's script all at once.
    fn new(scene: Value, habits: Habits) -> Self {
        let play = start(scene);
        let runtime = play.world().runtime().clone();
        let bodies = runtime.inspect().machines.iter().map(|machine| machine.body.at).collect();
        let tape = Tape::new(&runtime);
        let mut game = Self { runtime, habits, bodies, waiting: VecDeque::new(), tape };
        for step in &play.setup().scenario.script {
            game.tell(Fact::Script(step.action.clone()));
        }
        game
    }

    fn tell(&mut self, fact: Fact) {
        self.runtime.tell(fact).unwrap();
    }

    /// It tells what came of each step straight after it, so it always stops in an open tick.
    fn play(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.runtime.step(&mut ByThePlan);
            self.tape.record(&self.runtime).unwrap();
            self.waiting.push_back(std::iter::from_fn(|| self.runtime.next_command()).collect());
            let is_due = self.runtime.tick().is_multiple_of(self.habits.moves_every);
            while is_due && self.waiting.len() > self.habits.delay {
                for command in self.waiting.pop_front().unwrap() {
                    self.carry_out(command);
                }
            }
        }
    }

    fn carry_out(&mut self, command: Command) {
        let refuses = self.runtime.tick().is_multiple_of(self.habits.refuses_every);
        match command {
            Command::Move { machine, step, facing } if !refuses => {
                let step = Vec2::from(step) * self.habits.pace;
                let state = self.runtime.inspect();
                let at = state.stage.space().slide(
                    self.bodies[machine],
                    step,
                    state.access(state.machines[machine].kind),
                );
                self.put(machine, Pose::new(at.into(), facing));
            }
            Command::Relocate { machine, to } => self.put(machine, to),
            Command::Strike { machine } => self.tell(Fact::Struck(machine)),
            Command::PrepareWakePoint { serial, .. } => self.tell(Fact::WakePointReady { serial }),
            Command::MovePlayer { serial, to } => {
                self.tell(Fact::Player(Figure::new(to, [0.0; 2], Gait::Walk)));
                self.tell(Fact::PlayerMoved { serial });
            }
            _ => {}
        }
    }

    fn put(&mut self, machine: MachineId, pose: Pose) {
        self.bodies[machine] = pose.at.into();
        self.tell(Fact::Machine { machine, pose });
    }

    fn has_had(&self, wanted: impl Fn(&Step) -> bool) -> bool {
        self.tape.steps().iter().any(wanted)
    }
}

fn wakes(step: &Step) -> bool {
    step.events.iter().any(|event| matches!(event.kind, EventKind::Woke { .. }))
}

fn relocates(step: &Step) -> bool {
    step.commands.iter().any(|command| matches!(command, Command::Relocate { .. }))
}

fn hears(step: &Step) -> bool {
    step.sensed.iter().any(|sensed| !sensed.sounds.is_empty())
}

#[wasm_bindgen_test(unsupported = test)]
fn a_game_may_be_late_or_slow_and_may_refuse_moves() {
    let all_habits = [
        PROMPT,
        Habits { delay: 1, ..PROMPT },
        Habits { delay: 3, ..PROMPT },
        Habits { moves_every: 3, ..PROMPT },
        Habits { pace: 0.6, ..PROMPT },
        Habits { refuses_every: 4, delay: 1, ..PROMPT },
    ];
    for habits in all_habits {
        let scenes = [scenes::noise(), scenes::capture(), scenes::relocation()];
        for (scene, its_point) in scenes.into_iter().zip([hears, wakes, relocates]) {
            let mut game = Game::new(scene, habits);
            game.play(1200);
            assert!(game.has_had(its_point), "{habits:?}");
            assert_eq!(audit_tape(&game.tape).unwrap(), [], "{habits:?}");
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn word_of_her_last_steps_before_a_relocation_does_not_undo_it() {
    let mut game = Game::new(scenes::relocation(), Habits { delay: 1, ..PROMPT });
    let machine = MachineId::new(0);
    let mut before = game.runtime.machine(machine).unwrap().pose;
    while !game.has_had(relocates) {
        assert!(game.runtime.tick() < 1200);
        before = game.runtime.machine(machine).unwrap().pose;
        game.play(1);
    }
    let elsewhere = Pose::new([before.at[0] + 0.1, before.at[1]], before.facing);
    game.tell(Fact::Machine { machine, pose: elsewhere });
    let marker = game.runtime.inspect().machines[machine].mind.at_marker().unwrap();
    game.play(2);
    let her = &game.runtime.inspect().machines[machine];
    assert_eq!(her.mind.at_marker(), Some(marker));
    assert_eq!(her.body.at, game.runtime.inspect().stage.floor.markers[marker].at);
    game.play(300);
    assert_eq!(audit_tape(&game.tape).unwrap(), []);
}

#[wasm_bindgen_test(unsupported = test)]
fn play_may_go_on_after_an_end_in_the_middle_of_a_tick() {
    let mut game = Game::new(scenes::quiet(), PROMPT);
    game.play(3);
    let post = Pose::new([3.0, 3.0], 0.0);
    game.tell(Fact::Joined(Box::new(Brief::new("late", post, Disposition::Procedural))));
    game.bodies.push(post.at.into());
    game.tell(Fact::Noise { at: [5.0, 3.0], range: 20.0 });
    game.runtime.end();
    game.tape.record(&game.runtime).unwrap();
    game.tell(Fact::Noise { at: [6.0, 3.0], range: 20.0 });
    game.play(90);
    assert!(game.has_had(hears));
    assert_eq!(audit_tape(&game.tape).unwrap(), []);
    assert_eq!(game.tape.replay().unwrap().hash(), game.runtime.hash());
}

#[wasm_bindgen_test(unsupported = test)]
fn a_game_that_hurries_her_is_caught() {
    let mut game = Game::new(scenes::errand(), Habits { pace: 1.2, ..PROMPT });
    game.play(60);
    assert_eq!(audit_tape(&game.tape).unwrap()[0].rule, Rule::MovedUncommanded);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_tape_may_begin_between_the_facts_of_a_tick() {
    for scene in [scenes::noise(), scenes::capture()] {
        let mut game = Game::new(scene, Habits { delay: 1, ..PROMPT });
        for _ in 0..30 {
            game.tape = Tape::new(&game.runtime);
            game.play(11);
            assert_eq!(audit_tape(&game.tape).unwrap(), [], "tick {}", game.runtime.tick());
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_tape_refuses_a_gap_that_the_audit_would_misread() {
    let mut game = Game::new(scenes::quiet(), PROMPT);
    for ticks_recorded in [2, 0] {
        game.tape = Tape::new(&game.runtime);
        game.play(ticks_recorded);
        game.runtime.step(&mut ByThePlan);
        game.runtime.step(&mut ByThePlan);
        let refusal = game.tape.record(&game.runtime).unwrap_err().to_string();
        assert!(refusal.contains("record once after each step"), "{refusal}");
        assert_eq!(audit_tape(&game.tape).unwrap(), []);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn machines_may_come_and_go_and_be_placed_by_script() {
    let mut game = Game::new(scenes::errand(), PROMPT);
    game.play(30);
    let first = game.runtime.machine_id("c1").unwrap();
    game.tell(Fact::Condition { machine: first, condition: Condition::Destroyed });
    game.play(5);

    // One takes the first's place, and sees the player at once. The other has a place of her own.
    let posts = [[18.0, 7.0], [3.0, 3.0]];
    for (name, at) in ["c2", "c3"].into_iter().zip(posts) {
        let brief = Brief::new(name, Pose::new(at, 0.0), Disposition::Friendly);
        game.tell(Fact::Joined(Box::new(brief)));
    }
    game.bodies = posts.map(Vec2::from).into();
    game.play(60);
    assert_eq!(game.runtime.machine_id("c2").unwrap(), first.successor());
    assert!(game.runtime.inspect().machines[0].sees_player());

    game.tell(Fact::Script(Action::Place {
        to: [24.0, 4.0],
        who: Some("c3".into()),
        facing: None,
        storey: None,
    }));
    game.bodies[1] = Vec2::new(24.0, 4.0);
    game.play(60);
    assert_eq!(audit_tape(&game.tape).unwrap(), []);
}
