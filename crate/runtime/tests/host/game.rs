//! A game in which every body goes wherever it is told.

use custodian_runtime::inspect::{EventKind, Step};
use custodian_runtime::*;
use std::collections::BTreeMap;
use std::f32::consts::PI;

pub fn square(left: f32, right: f32) -> [Point; 4] {
    [[left, 0.0], [right, 0.0], [right, 6.0], [left, 6.0]]
}

pub fn at(x: f32, facing: f32) -> Pose {
    Pose::new([x, 3.0], facing)
}

/// A long hall, and a store behind a shut door at its east end, where the player is.
pub fn plan() -> Plan {
    let mut plan = Plan::new();
    plan.room("hall", &square(0.0, 20.0), 1.0).room("store", &square(20.0, 46.0), 1.0);
    plan.door("door", [20.0, 2.3], [20.0, 3.7], DoorState::Closed);
    plan.wake_point("cot", at(45.0, PI)).player(Pose::new([45.0, 0.5], 0.0));
    plan
}

pub fn guard(id: &str, x: f32, facing: f32) -> Brief {
    Brief::new(id, at(x, facing), Disposition::Procedural)
}

pub fn player(x: f32) -> Fact {
    Fact::Player(Figure::new(at(x, PI), [0.0; 2], Gait::Walk))
}

pub fn order(who: &str, x: f64) -> Fact {
    Fact::Script(Action::Order { who: who.into(), to: [x, 3.0], storey: None })
}

#[track_caller]
pub fn refuses<T>(result: Result<T, Error>, cause: &str) {
    let text = result.err().unwrap_or_else(|| panic!("`{cause}` was accepted")).to_string();
    assert!(text.contains(cause), "{text}");
}

/// Of the commands, it carries out only moves. A test answers the rest.
#[derive(Clone)]
pub struct Game {
    pub runtime: Runtime,
    pub commands: Vec<Command>,
    pub steps: Vec<Step>,
}

impl Game {
    pub fn of(cast: impl IntoIterator<Item = Brief>) -> Self {
        let mut plan = plan();
        for brief in cast {
            plan.machine(brief);
        }
        let tuning = Tuning::default();
        Self::on(Runtime::new(&plan.bake(&tuning).unwrap(), &tuning, 1).unwrap())
    }

    pub fn on(runtime: Runtime) -> Self {
        Self { runtime, commands: Vec::new(), steps: Vec::new() }
    }

    #[track_caller]
    pub fn tell(&mut self, fact: Fact) -> &mut Self {
        self.runtime.tell(fact).unwrap();
        self
    }

    pub fn run(&mut self, ticks: u32) -> &mut Self {
        self.run_with(ticks, &mut ByThePlan)
    }

    pub fn run_with(&mut self, ticks: u32, referee: &mut dyn Referee) -> &mut Self {
        for _ in 0..ticks {
            self.runtime.step(referee);
            self.steps.push(self.runtime.last_step().clone());
            self.take_commands();
        }
        self
    }

    pub fn take_commands(&mut self) {
        while let Some(command) = self.runtime.next_command() {
            if let Command::Move { machine, step, facing } = command {
                let [x, y] = self.runtime.machine(machine).unwrap().pose.at;
                let pose = Pose::new([x + step[0], y + step[1]], facing);
                self.tell(Fact::Machine { machine, pose });
            } else {
                self.commands.push(command);
            }
        }
    }

    /// Runs until a command comes that `pick` takes something from, which must be within 20 s.
    #[track_caller]
    pub fn until<T>(&mut self, pick: impl Fn(&Command) -> Option<T>) -> T {
        self.commands.clear();
        for _ in 0..600 {
            if let Some(found) = self.run(1).commands.iter().find_map(&pick) {
                return found;
            }
        }
        panic!("it never came: {:?}", self.commands)
    }

    pub fn id(&self, name: &str) -> MachineId {
        self.runtime.machine_id(name).unwrap()
    }

    pub fn status(&self, name: &str) -> MachineStatus<'_> {
        self.runtime.machine(self.id(name)).unwrap()
    }

    pub fn events(&self) -> impl Iterator<Item = &EventKind> {
        self.steps.iter().flat_map(|step| &step.events).map(|event| &event.kind)
    }

    /// How many pieces of evidence a machine has had, by the name of their source.
    pub fn evidence(&self, name: &str) -> BTreeMap<&'static str, usize> {
        let mut counts = BTreeMap::new();
        let events = self.steps.iter().flat_map(|step| &step.events);
        for event in events.filter(|event| event.who == Some(self.id(name))) {
            if let EventKind::Mind(custodian_mind::NoteKind::Evidence { source, .. }) = event.kind {
                *counts.entry(source.name()).or_default() += 1;
            }
        }
        counts
    }

    pub fn has(&self, name: &str, source: &str) -> bool {
        self.evidence(name).contains_key(source)
    }
}
