//! How each step changes the picture.

use super::is_recent;
use super::{Latest, Machine, Noise, Scene, admit};
use custodian_mind::{NoteKind, Timbre, angle};
use custodian_model::{
    self as model, Action, Disposition, Gait, Locker, LockerId, MachineId, OpeningId, Param::*,
    PropKind, Tuning as Values,
};
use custodian_runtime::inspect::{EventKind, Step, Whereabouts, door_state, facing, point};
use custodian_runtime::{Command, Condition, DoorState, Fact, Tuning};
use glam::Vec2;
use std::sync::Arc;

/// Two poses that differ by less, in metres and radians, are the same but for rounding.
const SAME: f32 = 0.005;

impl Scene {
    /// Brings the picture to the moment at which the machines perceive.
    pub fn take_in_facts(&mut self, step: &Step, already_known: usize) {
        // A blow that she struck as she opened a locker is judged once the player is out of it.
        let mut blows = std::mem::take(&mut self.latest.blows);
        blows.retain(|(who, _)| self.player.found_by.contains(who));
        self.latest = Latest { blows, ..Latest::default() };
        let (known, new) = step.facts.split_at(already_known.min(step.facts.len()));
        let joined_before = known.iter().filter(|fact| matches!(fact, Fact::Joined(_))).count();
        let mut joined = step.joined.iter().skip(joined_before);
        for fact in new {
            match fact {
                Fact::Machine { machine, pose } => {
                    let her = &mut self.machines[*machine];
                    let at = Vec2::from(pose.at);
                    // A game that is late tells of her last steps before a relocation after it.
                    let is_there = at.distance(her.at) < SAME
                        && angle::between(pose.facing, her.facing).abs() < SAME;
                    her.relocated =
                        her.relocated.filter(|tick| is_recent(*tick, step.tick) && !is_there);
                    if her.relocated.is_none() {
                        her.at = at;
                        her.facing = pose.facing;
                    }
                }
                Fact::Joined(_) => {
                    if let Some((id, spec)) = joined.next() {
                        self.join(*id, spec);
                    }
                }
                _ => self.take_in(fact, step),
            }
        }
        self.follow_beats(step);
        self.follow_the_rules_doings(step);
    }

    /// The actions are taken from the level, and not from the runtime's word for them.
    fn follow_beats(&mut self, step: &Step) {
        let level = self.level.clone();
        for command in &step.commands {
            if let Command::Beat { id } = command
                && let Some(beat) = level.beat_id(id)
            {
                self.latest.beats.push(beat);
                for action in &level.beats[beat].then {
                    self.follow_script(action);
                }
            }
        }
    }

    /// What switches and stakes have changed in the world, all before any machine perceives it.
    fn follow_the_rules_doings(&mut self, step: &Step) {
        for event in &step.events {
            match event.kind {
                EventKind::Light { room, level } => {
                    self.lights[room] = level;
                    self.latest.lights_changed.extend(event.who.is_none().then_some(room));
                }
                EventKind::Dropped { item } => self.stolen[item] = false,
                EventKind::Lost => self.player.whereabouts = Whereabouts::Lost,
                _ => {}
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
                self.machines[*machine].relocated = Some(step.tick);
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
            Fact::Door { door, state } => self.set_door(door, None, state),
            Fact::WorkedDoor { door, by, state } => self.work_door(door, by, state),
            Fact::Footstep => self.tread(),
            Fact::Landed { at } => {
                self.make_noise(Timbre::Clatter, at.into(), self.values[NoiseThrow])
            }
            Fact::Noise { at, range } => self.make_noise(Timbre::Clatter, at.into(), range),
            Fact::Used(prop) => {
                let prop = &self.level.props[prop];
                let range = if prop.kind == PropKind::Switch { NoiseSwitch } else { NoiseProp };
                self.make_noise(Timbre::Clatter, point(prop.at), self.values[range]);
            }
            Fact::Torch(on) => self.player.torch = on,
            Fact::Stole(item) => self.stolen[item] = true,
            Fact::Hid(locker) => {
                self.player.whereabouts = Whereabouts::Locker(locker);
                self.make_noise(Timbre::Locker, self.front_of(locker), self.values[NoiseLocker]);
            }
            Fact::OpenedLocker { machine, locker } => self.open_locker(machine, locker),
            Fact::LeftLocker => self.leave_locker(),
            Fact::Escaped(_) => self.player.whereabouts = Whereabouts::Escaped,
            Fact::Struck(who) => self.latest.blows.push((who, self.machines[who].values.clone())),
            Fact::PlayerMoved { serial } => self.wake(serial, step),
            Fact::Script(ref action) => {
                self.follow_script(action);
            }
            Fact::Tuning(ref tuning) => {
                self.given_tuning = tuning.clone();
                self.retune();
            }
            _ => {}
        }
    }

    fn follow_script(&mut self, action: &Action) -> Option<()> {
        match action {
            Action::Place { to, who: None, facing: degrees, storey } => {
                self.place_player(
                    self.place(*to, storey),
                    degrees.map_or(self.player.facing, facing),
                );
            }
            Action::Place { to, who: Some(name), facing: degrees, storey } => {
                let at = self.place(*to, storey);
                let who = self.machine_named(name)?;
                let her = &mut self.machines[who];
                her.relocated = None;
                her.at = at;
                her.facing = degrees.map_or(her.facing, facing);
                self.latest.placed.push(Some(who));
            }
            Action::Noise { at, range, storey } => {
                self.make_noise(Timbre::Clatter, self.place(*at, storey), *range as f32)
            }
            Action::Door { id, state } => {
                self.set_door(self.level.opening_id(id)?, None, door_state(*state));
            }
            Action::Activate { who } | Action::Deactivate { who } => {
                let who = self.machine_named(who)?;
                self.machines[who].dormant = matches!(action, Action::Deactivate { .. });
            }
            Action::Tune { .. } | Action::Disposition { .. } => {
                self.overlay.add(action);
                self.retune();
            }
            Action::Torch { on } => self.player.torch = *on,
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
            dormant: spec.dormant,
            values: self.tuning.values_of(spec, disposition),
            disposition,
            relocated: None,
            tried_door: None,
        };
        admit(&mut self.machines, id, machine);
        self.latest.placed.push(Some(id));
    }

    fn retune(&mut self) {
        let tuning = &self.overlay.over(&self.given_tuning);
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

    fn set_door(&mut self, door: OpeningId, by: Option<MachineId>, state: DoorState) {
        if by.is_none() && (self.doors[door] == DoorState::Open) != (state == DoorState::Open) {
            self.latest.doors_swung.push(door);
        }
        if self.doors[door] == DoorState::Open && state != DoorState::Open {
            self.latest.doors_shut.push(door);
        }
        self.doors[door] = state;
    }

    fn work_door(&mut self, door: OpeningId, by: Option<MachineId>, state: DoorState) {
        let moved = self.doors[door] != state;
        self.set_door(door, by, state);
        match by {
            Some(who) => self.machines[who].tried_door = Some((door, state)),
            None if moved || state == DoorState::Locked => {
                let is_eased = self.player.gait == Gait::Crouch;
                let range = if is_eased { NoiseDoorCrouched } else { NoiseDoor };
                self.make_noise(
                    if moved { Timbre::Door } else { Timbre::Rattle },
                    self.face_of(door, self.player.at),
                    self.values[range],
                );
            }
            None => {}
        }
    }

    fn tread(&mut self) {
        let range = match self.player.gait {
            Gait::Crouch => NoiseCrouch,
            Gait::Walk => NoiseWalk,
            Gait::Run => NoiseRun,
        };
        // On the edge of two rooms, that of the louder.
        let rooms = self.building.rooms_at(self.player.at);
        let loudness = |room: Option<usize>| {
            room.map_or(1.0, |it| self.values.loudness_of(self.level.rooms[it].surface))
        };
        // A vent has a floor of its own.
        let rooms =
            if self.building.sheet.is_in_a_vent(self.player.at) { [None; 4] } else { rooms };
        let loudness = rooms.map(loudness).into_iter().fold(0.0, f32::max);
        self.make_noise(Timbre::Footstep, self.player.at, self.values[range] * loudness);
    }

    fn make_noise(&mut self, timbre: Timbre, at: Vec2, range: f32) {
        self.latest.noises.push(Noise { at, range, timbre });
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
            && self.is_at_hand(self.machines[who].at, front, self.values.locker_reach())
            && !self.player.found_by.contains(&who)
        {
            self.player.found_by.push(who);
        }
    }

    fn leave_locker(&mut self) {
        let Whereabouts::Locker(locker) = self.player.whereabouts else { return };
        let front = self.front_of(locker);
        self.latest.turned_out_by.append(&mut self.player.found_by);
        self.make_noise(Timbre::Locker, front, self.values[NoiseLocker]);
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
