//! Carries out what the runtime asks.

use crate::{SoundKind, World};
use custodian_mind::Condition;
use custodian_model::{Param::CaptureMoveTime, Tick};
use custodian_runtime::inspect::{CaptureStep, Whereabouts};
use custodian_runtime::{Command, Fact};

/// A wake point that is being loaded. It takes `capture.move_time`, standing in for a real game's wait.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Loading {
    serial: u32,
    since: Tick,
}

impl World {
    /// What a machine's hands and feet are to do waits for her turn in the next tick.
    pub(crate) fn carry_out_commands(&mut self) {
        while let Some(command) = self.runtime.next_command() {
            match command {
                Command::Move { machine, step, facing } => {
                    self.bodies[machine].orders.stride = Some((step.into(), facing));
                }
                Command::Cross { machine, to } => {
                    self.bodies[machine].orders.cross = Some(to.into())
                }
                Command::Rattle { machine, at, range } => {
                    self.machine_sound(machine, SoundKind::Rattle, at.into(), range);
                }
                Command::WorkDoor { machine, door, open } => {
                    self.bodies[machine].orders.door = Some((door, open));
                }
                Command::OpenLocker { machine, locker } => {
                    self.bodies[machine].orders.locker = Some(locker);
                }
                Command::SwitchOn { machine, prop } => {
                    self.bodies[machine].orders.switch = Some(prop)
                }
                Command::SetLight { room, level } => self.lights[room] = level,
                Command::SetTorch { on } => self.player.torch = on,
                Command::SetDoor { door, state } => self.doors[door] = state,
                Command::Stream { zone, loaded } => self.zones[zone].held_out = !loaded,
                Command::Remove { machine } => {
                    self.bodies[machine].condition = Condition::Destroyed
                }
                Command::ReturnItem { item } => self.stolen[item] = false,
                Command::Lose => self.player.whereabouts = Whereabouts::Lost,
                Command::Strike { machine } => self.bodies[machine].orders.strike = true,
                Command::Relocate { machine, to } => {
                    self.bodies[machine].put(to.at.into(), to.facing);
                    self.bodies[machine].orders.relocated = true;
                }
                Command::TurnOut { to } => self.leave_locker(to.into()),
                Command::Lock { axis } => self.locked.push(axis),
                Command::Unlock { axis } => self.locked.retain(|locked| *locked != axis),
                Command::Fade { darkness } => self.fade = darkness,
                Command::PrepareWakePoint { serial, .. } => {
                    self.loading = Some(Loading { serial, since: self.tick });
                }
                Command::MovePlayer { serial, to } => {
                    self.player.at = to.at.into();
                    self.player.facing = to.facing;
                    self.player.whereabouts = Whereabouts::Floor;
                    self.tell(Fact::PlayerMoved { serial });
                }
                // Speech is drawn and voiced from frames, so that it follows a rewind.
                _ => {}
            }
        }
    }

    pub(crate) fn go_on_loading(&mut self) {
        let Some(Loading { serial, since }) = self.loading else { return };
        let awaited = self.inspect().capture.is_some_and(|it| it.step == CaptureStep::Preparing);
        if !awaited {
            self.loading = None;
        } else if self.tick - since >= self.tuning.ticks(CaptureMoveTime) && !self.losing_completion
        {
            self.loading = None;
            self.tell(Fact::WakePointReady { serial });
        }
    }
}
