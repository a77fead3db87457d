//! The audit's own picture of the world, kept from what the game tells.

use crate::building::{Building, Traffic};
use crate::{LATE, SLACK};
use custodian_mind::{NoteKind, angle};
use custodian_model::plane::Segment;
use custodian_model::{
    self as model, Action, Disposition, Gait, Level, Locker, LockerId, MachineId, OpeningId, Param,
    Param::*, Tick, Tuning as Values,
};
use custodian_runtime::inspect::{EventKind, State, Step, Whereabouts, door_state, facing, point};
use custodian_runtime::{Command, Condition, DoorState, Fact, Tuning};
use glam::Vec2;
use std::sync::Arc;

/// How far before a door, in metres, it is seen, touched and heard from.
const DOOR_FACE: f32 = 0.05;

#[derive(Debug, Clone)]
pub(crate) struct Scene {
    pub level: Arc<Level>,
    pub building: Arc<Building>,
    tuning: Tuning,
    /// For the player and the building.
    pub values: Values,
    pub player: Player,
    /// By id.
    pub machines: Vec<Machine>,
    /// By opening.
    pub doors: Vec<DoorState>,
    /// By item.
    pub stolen: Vec<bool>,
    pub latest: Latest,
}

#[derive(Debug, Clone)]
pub(crate) struct Player {
    pub whereabouts: Whereabouts,
    pub at: Vec2,
    pub facing: f32,
    pub velocity: Vec2,
    pub gait: Gait,
    /// The machines that have opened the locker that they are in.
    found_by: Vec<MachineId>,
}

#[derive(Debug, Clone)]
pub(crate) struct Machine {
    pub id: MachineId,
    pub spec: Arc<model::Machine>,
    pub at: Vec2,
    pub facing: f32,
    pub condition: Condition,
    pub values: Values,
    disposition: Disposition,
    /// The door that she last worked, and how she found it.
    pub tried_door: Option<(OpeningId, DoorState)>,
}

/// What happened in the latest step, and does not last.
#[derive(Debug, Clone, Default)]
pub(crate) struct Latest {
    pub noises: Vec<Noise>,
    /// The bodies that were put somewhere, and did not walk there. `None` is the player.
    pub placed: Vec<Option<MachineId>>,
    /// The doors that were open for some of the step, and then shut.
    pub doors_shut: Vec<OpeningId>,
    /// The machines that pulled the player out of a locker.
    pub turned_out_by: Vec<MachineId>,
    /// The machines that struck, each with her values at that moment.
    pub blows: Vec<(MachineId, Values)>,
    /// Some slider may have changed.
    pub retuned: bool,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Noise {
    pub at: Vec2,
    pub range: f32,
    pub is_footstep: bool,
}

impl Machine {
    pub fn is_able(&self) -> bool {
        self.condition == Condition::Able
    }
}

impl Player {
    pub fn is_on_the_floor(&self) -> bool {
        self.whereabouts == Whereabouts::Floor
    }
}

impl Scene {
    pub fn new(state: &State) -> Self {
        let machines = state.machines.iter().map(|machine| Machine {
            id: machine.id,
            spec: machine.spec.clone(),
            at: machine.body.at,
            facing: machine.body.facing,
            condition: machine.body.condition,
            values: machine.mind.tuning().clone(),
            disposition: machine.mind.disposition(),
            tried_door: machine.tried_door(),
        });
        let player = Player {
            whereabouts: state.player.whereabouts,
            at: state.player.at,
            facing: state.player.facing,
            velocity: state.player.velocity,
            gait: state.player.gait,
            found_by: Vec::from_iter(state.player.found_by.map(|(who, _)| who)),
        };
        Self {
            level: state.stage.level.clone(),
            building: Arc::new(Building::new(&state.stage.level)),
            tuning: state.tuning.clone(),
            values: state.values.clone(),
            player,
            machines: machines.collect(),
            doors: state.doors.clone(),
            stolen: state.stolen.clone(),
            latest: Latest::default(),
        }
    }

    /// Of every body.
    pub fn radius(&self) -> f32 {
        self.values[BodyRadius]
    }

    pub fn is_clear(&self, from: Vec2, to: Vec2, traffic: Traffic) -> bool {
        self.building.is_clear(from, to, traffic, &self.doors)
    }

    /// Whether a thing is within `reach`, with no wall or pane between.
    pub fn is_at_hand(&self, from: Vec2, thing: Vec2, reach: f32) -> bool {
        from.distance(thing) <= reach + SLACK && self.is_clear(from, thing, Traffic::Hand)
    }

    /// From 0, dark, to 1. On the edge of two rooms, that of the brighter.
    pub fn light_at(&self, at: Vec2) -> f32 {
        let light = |room: Option<usize>| room.map_or(1.0, |it| self.level.rooms[it].light as f32);
        self.building.rooms_at(at).map(light).into_iter().fold(0.0, f32::max)
    }

    pub fn span_of(&self, door: OpeningId) -> Segment {
        let opening = &self.level.openings[door];
        Segment::new(opening.from.into(), opening.to.into())
    }

    /// The point just before a door that is nearest to someone, but clear of its posts.
    pub fn face_of(&self, door: OpeningId, from: Vec2) -> Vec2 {
        let span = self.span_of(door);
        let leaf = Segment::new(span.from.lerp(span.to, 0.1), span.from.lerp(span.to, 0.9));
        leaf.nearest(from.as_dvec2()).as_vec2().move_towards(from, DOOR_FACE)
    }

    /// The machine that a script means. One that is destroyed counts only if there is no other.
    pub fn machine_named(&self, name: &str) -> Option<MachineId> {
        let named = self.machines.iter().filter(|machine| machine.spec.id == name);
        named.min_by_key(|machine| machine.condition == Condition::Destroyed).map(|it| it.id)
    }

    /// Brings the picture to the moment at which the machines perceive.
    pub fn take_in_facts(&mut self, step: &Step, already_known: usize) {
        self.latest = Latest::default();
        let (known, new) = step.facts.split_at(already_known.min(step.facts.len()));
        let joined_before = known.iter().filter(|fact| matches!(fact, Fact::Joined(_))).count();
        let mut joined = step.joined.iter().skip(joined_before);
        for fact in new {
            match fact {
                Fact::Machine { machine, pose } => {
                    let her = &mut self.machines[*machine];
                    her.at = pose.at.into();
                    her.facing = pose.facing;
                }
                Fact::Joined(_) => {
                    if let Some((id, spec)) = joined.next() {
                        self.join(*id, spec);
                    }
                }
                _ => self.take_in(fact, step),
            }
        }
    }

    /// Brings the picture to the end of the step.
    pub fn take_in_decisions(&mut self, step: &Step) {
        for event in &step.events {
            if let EventKind::Mind(NoteKind::Disposition { to, .. }) = event.kind
                && let Some(who) = event.who
            {
                let her = &mut self.machines[who];
                her.disposition = to;
                her.values = self.tuning.values_of(&her.spec, to);
                self.latest.retuned = true;
            }
        }
        for command in &step.commands {
            if let Command::Relocate { machine, to } = command {
                self.machines[*machine].at = to.at.into();
                self.machines[*machine].facing = to.facing;
            }
        }
    }

    fn take_in(&mut self, fact: &Fact, step: &Step) {
        match *fact {
            Fact::Player(figure) => {
                self.player.at = figure.pose.at.into();
                self.player.facing = figure.pose.facing;
                self.player.velocity = figure.velocity.into();
                self.player.gait = figure.gait;
            }
            Fact::Condition { machine, condition } => {
                let her = &mut self.machines[machine];
                if her.condition != Condition::Destroyed {
                    her.condition = condition;
                }
            }
            Fact::Door { door, state } => self.set_door(door, state),
            Fact::WorkedDoor { door, by, state } => self.work_door(door, by, state),
            Fact::Footstep => self.tread(),
            Fact::Landed { at } => self.make_noise(at.into(), self.values[NoiseThrow]),
            Fact::Noise { at, range } => self.make_noise(at.into(), range),
            Fact::Used(prop) => {
                self.make_noise(point(self.level.props[prop].at), self.values[NoiseProp]);
            }
            Fact::Stole(item) => self.stolen[item] = true,
            Fact::Hid(locker) => {
                self.player.whereabouts = Whereabouts::Locker(locker);
                self.make_noise(self.front_of(locker), self.values[NoiseLocker]);
            }
            Fact::OpenedLocker { machine, locker } => self.open_locker(machine, locker),
            Fact::LeftLocker => self.leave_locker(),
            Fact::Escaped(_) => self.player.whereabouts = Whereabouts::Escaped,
            Fact::Struck(who) => self.latest.blows.push((who, self.machines[who].values.clone())),
            Fact::PlayerMoved { serial } => self.wake(serial, step),
            Fact::Script(ref action) => {
                self.follow_script(action);
            }
            Fact::Tuning(ref tuning) => self.retune(tuning),
            _ => {}
        }
    }

    fn follow_script(&mut self, action: &Action) -> Option<()> {
        match action {
            Action::Place { to, who: None, facing: degrees } => {
                self.place_player(point(*to), degrees.map_or(self.player.facing, facing));
            }
            Action::Place { to, who: Some(name), facing: degrees } => {
                let who = self.machine_named(name)?;
                let her = &mut self.machines[who];
                her.at = point(*to);
                her.facing = degrees.map_or(her.facing, facing);
                self.latest.placed.push(Some(who));
            }
            Action::Noise { at, range } => self.make_noise(point(*at), *range as f32),
            Action::Door { id, state } => {
                self.set_door(self.level.opening_id(id)?, door_state(*state));
            }
            Action::Remove { id } => {
                let who = self.machine_named(id)?;
                self.machines[who].condition = Condition::Destroyed;
            }
            _ => {}
        }
        Some(())
    }

    fn join(&mut self, id: MachineId, spec: &Arc<model::Machine>) {
        let disposition = nature(spec, &self.tuning);
        let machine = Machine {
            id,
            spec: spec.clone(),
            at: point(spec.at),
            facing: facing(spec.facing),
            condition: Condition::Able,
            values: self.tuning.values_of(spec, disposition),
            disposition,
            tried_door: None,
        };
        admit(&mut self.machines, id, machine);
        self.latest.placed.push(Some(id));
    }

    fn retune(&mut self, tuning: &Tuning) {
        for her in &mut self.machines {
            if nature(&her.spec, tuning) != nature(&her.spec, &self.tuning) {
                her.disposition = nature(&her.spec, tuning);
            }
            her.values = tuning.values_of(&her.spec, her.disposition);
        }
        // A crowd that is tuned alike reads one copy, which then stays in the cache.
        for index in 1..self.machines.len() {
            if self.machines[index].values == self.machines[index - 1].values {
                self.machines[index].values = self.machines[index - 1].values.clone();
            }
        }
        self.values = Values::resolve(None, &[tuning.shared_layer()]);
        self.tuning = tuning.clone();
        self.latest.retuned = true;
    }

    fn set_door(&mut self, door: OpeningId, state: DoorState) {
        if self.doors[door] == DoorState::Open && state != DoorState::Open {
            self.latest.doors_shut.push(door);
        }
        self.doors[door] = state;
    }

    fn work_door(&mut self, door: OpeningId, by: Option<MachineId>, state: DoorState) {
        let moved_or_rattled = self.doors[door] != state || state == DoorState::Locked;
        self.set_door(door, state);
        match by {
            Some(who) => self.machines[who].tried_door = Some((door, state)),
            None if moved_or_rattled => {
                let is_eased = self.player.gait == Gait::Crouch;
                let range = if is_eased { NoiseDoorCrouched } else { NoiseDoor };
                self.make_noise(self.face_of(door, self.player.at), self.values[range]);
            }
            None => {}
        }
    }

    fn tread(&mut self) {
        let range: Param = match self.player.gait {
            Gait::Crouch => NoiseCrouch,
            Gait::Walk => NoiseWalk,
            Gait::Run => NoiseRun,
        };
        let noise = Noise { at: self.player.at, range: self.values[range], is_footstep: true };
        self.latest.noises.push(noise);
    }

    fn make_noise(&mut self, at: Vec2, range: f32) {
        self.latest.noises.push(Noise { at, range, is_footstep: false });
    }

    /// Where someone stands who has just come out of it.
    fn front_of(&self, locker: LockerId) -> Vec2 {
        let locker = &self.level.lockers[locker];
        let out = Locker::SIZE / 2.0 + 1.1 * self.radius();
        point(locker.at) + angle::direction(facing(locker.facing)) * out
    }

    fn open_locker(&mut self, who: MachineId, locker: LockerId) {
        let front = self.front_of(locker);
        if self.player.whereabouts == Whereabouts::Locker(locker)
            && self.is_at_hand(self.machines[who].at, front, self.values[DoorReach])
            && !self.player.found_by.contains(&who)
        {
            self.player.found_by.push(who);
        }
    }

    fn leave_locker(&mut self) {
        let Whereabouts::Locker(locker) = self.player.whereabouts else { return };
        let front = self.front_of(locker);
        self.latest.turned_out_by.append(&mut self.player.found_by);
        self.make_noise(front, self.values[NoiseLocker]);
        self.place_player(front, self.player.facing);
    }

    /// Word of a capture that is already over moves nobody, and then there is no such event.
    fn wake(&mut self, completed: u32, step: &Step) {
        for event in &step.events {
            if let EventKind::Woke { serial, wake_point, to, .. } = event.kind
                && serial == completed
            {
                self.place_player(to, facing(self.level.wake_points[wake_point].facing));
            }
        }
    }

    fn place_player(&mut self, at: Vec2, facing: f32) {
        self.player.whereabouts = Whereabouts::Floor;
        self.player.at = at;
        self.player.facing = facing;
        self.player.found_by.clear();
        self.latest.placed.push(None);
    }
}

/// The disposition that a machine starts with.
fn nature(spec: &model::Machine, tuning: &Tuning) -> Disposition {
    tuning.adjustment(&spec.id).and_then(|own| own.disposition).unwrap_or(spec.disposition)
}

/// Gives a machine that has joined her entry in a list by id: a destroyed one's, or a new one.
pub(crate) fn admit<T>(list: &mut Vec<T>, id: MachineId, entry: T) {
    match list.get_mut(id.index()) {
        Some(place) => *place = entry,
        None => list.push(entry),
    }
}

/// Whether a game may still be carrying out a command of that tick.
pub(crate) fn is_recent(commanded: Tick, now: Tick) -> bool {
    now - commanded <= 1 + LATE
}
