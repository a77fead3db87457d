//! The game's tick: tell the facts, step the runtime, and carry out its commands.

use crate::building::{self, Building, LOCKER, distance};
use crate::player::Player;
use custodian_runtime::*;
use std::collections::BTreeMap;

pub struct Game {
    pub runtime: Runtime,
    pub story: Vec<String>,
    building: Building,
    player: Player,
    bodies: BTreeMap<MachineId, Pose>,
    custodian: MachineId,
    /// What the story last said of her, and of the BOBs.
    activity: Option<Activity>,
    phase: Option<FormationPhase>,
}

impl Game {
    pub fn new(tuning: &Tuning, seed: u64) -> Result<Self, Error> {
        let floor = building::plan().bake(tuning)?;
        let runtime = Runtime::new(&floor, tuning, seed)?;
        Ok(Self {
            story: Vec::new(),
            building: Building::new(&floor, runtime.value(None, "body.radius")?)?,
            player: Player::new(floor.player_start()),
            bodies: runtime.machines().map(|machine| (machine.id, machine.pose)).collect(),
            custodian: runtime.machine_id("Custodian")?,
            activity: None,
            phase: None,
            runtime,
        })
    }

    pub fn is_over(&self) -> bool {
        self.player.captures == 2
    }

    pub fn tick(&mut self) -> Result<(), Error> {
        self.play_the_player()?;
        self.runtime.step(&mut self.building);
        while let Some(command) = self.runtime.next_command() {
            self.carry_out(command)?;
        }
        self.tell_the_story()
    }

    fn play_the_player(&mut self) -> Result<(), Error> {
        let from = self.player.pose.at;
        let step = self.player.wanted_step();
        let machines: Vec<Point> = self.bodies.values().map(|body| body.at).collect();
        let to = if self.player.hidden { from } else { self.building.walk(from, step, &machines) };
        let foot_fell = self.player.step_to(to, self.runtime.value(None, "noise.stride")?);
        let velocity = [(to[0] - from[0]) / TICK, (to[1] - from[1]) / TICK];
        self.runtime.tell(Fact::Player(Figure::new(self.player.pose, velocity, Gait::Walk)))?;
        if foot_fell {
            self.runtime.tell(Fact::Footstep)?;
        }
        let mut shut_doors = self.building.doors.iter().filter(|door| !door.open);
        if let Some(door) = shut_doors.find(|door| distance(to, door.middle) < 1.0) {
            self.work_door(door.id, None, true)?;
        }
        if self.player.could_hide() {
            self.lure_her_and_hide()?;
        }
        Ok(())
    }

    /// They bang on the locker now and then, and get into it too late: when she has seen them.
    fn lure_her_and_hide(&mut self) -> Result<(), Error> {
        if self.runtime.machine(self.custodian)?.awareness < 1.0 {
            if self.runtime.tick().is_multiple_of(300) {
                self.runtime.tell(Fact::Noise { at: self.player.pose.at, range: 60.0 })?;
            }
            return Ok(());
        }
        self.player.pose.at = LOCKER;
        self.player.hidden = true;
        self.player.has_hidden = true;
        self.say("The player hides in the locker".into());
        self.runtime.tell(Fact::Hid(self.runtime.floor().locker("locker")?))
    }

    fn carry_out(&mut self, command: Command) -> Result<(), Error> {
        match command {
            Command::Move { machine, step, facing } => {
                let at = self.building.walk(
                    self.bodies[&machine].at,
                    step,
                    &self.bodies_besides(machine),
                );
                let pose = Pose::new(at, facing);
                self.bodies.insert(machine, pose);
                self.runtime.tell(Fact::Machine { machine, pose })?;
            }
            Command::Relocate { machine, to } => {
                self.bodies.insert(machine, to);
                self.say(format!("She relocates to {:?}", to.at));
                self.runtime.tell(Fact::Machine { machine, pose: to })?;
            }
            Command::WorkDoor { machine, door, open } => {
                self.work_door(door, Some(machine), open)?
            }
            Command::OpenLocker { machine, locker } => {
                self.say("She opens the locker".into());
                self.runtime.tell(Fact::OpenedLocker { machine, locker })?;
            }
            Command::TurnOut { to } => {
                self.player.pose.at = to;
                self.player.hidden = false;
                self.say("The player is turned out".into());
                self.runtime.tell(Fact::LeftLocker)?;
            }
            Command::Strike { machine } => self.runtime.tell(Fact::Struck(machine))?,
            Command::Lock { axis } => self.set_control(axis, false),
            Command::Unlock { axis } => self.set_control(axis, true),
            Command::Fade { darkness: 1.0 } => self.say("The screen is black".into()),
            Command::Fade { darkness: 0.0 } => self.say("The screen is clear".into()),
            // This game has nothing to load.
            Command::PrepareWakePoint { serial, .. } => {
                self.runtime.tell(Fact::WakePointReady { serial })?;
            }
            Command::MovePlayer { serial, to } => {
                self.player.wake_at(to);
                self.say(format!("The player wakes at {:?}", to.at));
                self.runtime.tell(Fact::PlayerMoved { serial })?;
            }
            Command::Say { voice: Voice::Machine(machine), text, .. } => {
                self.say(format!("{}: “{text}”", self.runtime.machine(machine)?.name));
            }
            _ => {}
        }
        Ok(())
    }

    fn work_door(
        &mut self,
        door: OpeningId,
        by: Option<MachineId>,
        open: bool,
    ) -> Result<(), Error> {
        for own in self.building.doors.iter_mut().filter(|own| own.id == door) {
            own.open = open;
        }
        let state = if open { DoorState::Open } else { DoorState::Closed };
        self.runtime.tell(Fact::WorkedDoor { door, by, state })
    }

    fn set_control(&mut self, axis: Axis, free: bool) {
        if axis == Axis::Move {
            self.player.can_move = free;
        } else if free {
            // Only a capture takes their eyes.
            self.player.captures += 1;
        }
        self.say(format!("The player {} {}", if free { "can" } else { "cannot" }, axis.name()));
    }

    fn bodies_besides(&self, machine: MachineId) -> Vec<Point> {
        let others = self.bodies.iter().filter(|(other, _)| **other != machine);
        let player = (!self.player.hidden).then_some(self.player.pose.at);
        others.map(|(_, body)| body.at).chain(player).collect()
    }

    fn tell_the_story(&mut self) -> Result<(), Error> {
        let activity = self.runtime.machine(self.custodian)?.activity;
        if self.activity != Some(activity) {
            self.activity = Some(activity);
            self.say(format!("Her activity is {}", activity.name()));
        }
        let phase = self.runtime.formations().next().map(|ring| ring.phase);
        if self.phase != phase {
            self.phase = phase;
            self.say(format!("The ring is {}", phase.map_or("gone", FormationPhase::name)));
        }
        Ok(())
    }

    fn say(&mut self, text: String) {
        self.story.push(format!("{:6.1} s  {text}", self.runtime.tick() as f32 * TICK));
    }
}
