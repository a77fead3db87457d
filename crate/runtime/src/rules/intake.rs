//! Takes in what the game tells, one fact at a time.

use super::{EventKind, NoiseKind, State};
use crate::Fact;
use custodian_mind::Condition;
use custodian_model::{Param::NoiseThrow, ZoneId};

impl State {
    /// The fact has passed [`State::check`].
    pub(crate) fn take_in(&mut self, fact: &Fact) {
        match *fact {
            Fact::Player(figure) => {
                self.player.at = figure.pose.at.into();
                self.player.facing = figure.pose.facing;
                self.player.velocity = figure.velocity.into();
                self.player.gait = figure.gait;
            }
            Fact::Machine { machine, pose } => {
                let sheet = self.stage.space().sheet();
                self.machines[machine].move_to(pose.at.into(), pose.facing, self.tick, sheet);
            }
            Fact::Condition { machine, condition } => {
                let machine = &mut self.machines[machine];
                machine.suspended_by_zone = false;
                if machine.body.condition != Condition::Destroyed {
                    machine.body.condition = condition;
                }
            }
            Fact::Joined(ref brief) => self.join(brief),
            Fact::Door { door, state } => self.set_door(door, state),
            Fact::WorkedDoor { door, by, state } => self.door_worked(door, by, state),
            Fact::Light { room, level } => {
                self.note_light(room, level, None, None);
            }
            Fact::Torch(on) => {
                self.note_torch(on, None);
            }
            Fact::SwitchedOn { machine, prop } => self.switched_on(machine, prop),
            Fact::Zone { zone, loaded } => self.zone_streamed(zone, loaded),
            Fact::Footstep => self.footstep(),
            Fact::Landed { at } => {
                self.make_recorded_noise(
                    NoiseKind::Thrown,
                    at.into(),
                    self.values[NoiseThrow],
                    None,
                );
            }
            Fact::Noise { at, range } => {
                self.make_recorded_noise(NoiseKind::Scripted, at.into(), range, None);
            }
            Fact::Stole(item) => self.stole(item),
            Fact::Hid(locker) => self.hid(locker),
            Fact::LeftLocker => self.left_locker(),
            Fact::Used(prop) => self.used(prop),
            Fact::Escaped(exit) => self.escaped(exit),
            Fact::Struggled => self.struggled(),
            Fact::Struck(machine) => self.judge_blow(machine),
            Fact::OpenedLocker { machine, locker } => self.locker_opened(machine, locker),
            Fact::WakePointReady { serial } => self.wake_point_ready(serial, None),
            Fact::PlayerMoved { serial } => self.player_moved(serial),
            Fact::Script(ref action) => self.run_script(action),
            Fact::Tuning(ref tuning) => {
                self.given_tuning = tuning.clone();
                self.retune(None);
            }
        }
    }

    fn zone_streamed(&mut self, zone: ZoneId, loaded: bool) {
        let asked_by = self.zones_asked_for[zone].take();
        if self.zones_loaded[zone] == loaded {
            return;
        }
        self.zones_loaded[zone] = loaded;
        self.rooms_loaded = self.stage.floor.rooms_loaded(|zone| self.zones_loaded[zone]);
        self.record(None, asked_by, EventKind::Zone { zone, loaded });
        for machine in &mut self.machines {
            if self.stage.floor.zone_at(machine.body.at) != Some(zone) {
                continue;
            }
            match machine.body.condition {
                Condition::Able if !loaded => {
                    machine.body.condition = Condition::Unloaded;
                    machine.suspended_by_zone = true;
                }
                Condition::Unloaded if loaded && machine.suspended_by_zone => {
                    machine.body.condition = Condition::Able;
                }
                _ => {}
            }
        }
    }
}
