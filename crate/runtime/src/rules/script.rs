//! What the actions of a script or a beat do to the machines.

use super::beats::Firing;
use super::calls::PendingCall;
use super::maniples::FormationRequest;
use super::{EventId, EventKind, NoiseKind, State, door_state, facing};
use crate::{Command, Voice};
use custodian_mind::{Call, Completion, Condition, Hearsay, Petition, Report, Tactic};
use custodian_model::{Action, Errand, MachineId, MarkerId, PropId, tick_at};
use glam::Vec2;

impl State {
    pub(super) fn run_script(&mut self, action: &Action) {
        let event = self.record(None, None, EventKind::Script(action.clone()));
        self.carry_out(action, event, None);
    }

    /// `None` for an id that the level lacks, which [`State::check`] has already refused.
    pub(super) fn carry_out(
        &mut self,
        action: &Action,
        event: EventId,
        firing: Option<Firing>,
    ) -> Option<()> {
        match action {
            Action::Place { to, who: None, facing: degrees, storey } => {
                self.player.place(
                    self.stage.place(*to, storey.as_deref()),
                    degrees.map_or(self.player.facing, facing),
                );
            }
            Action::Place { to, who: Some(name), facing: degrees, storey } => {
                let who = self.machine_named(name)?;
                let machine = &mut self.machines[who];
                machine.displace(
                    self.stage.place(*to, storey.as_deref()),
                    degrees.map_or(machine.body.facing, facing),
                );
            }
            Action::Noise { at, range, storey } => {
                self.make_recorded_noise(
                    NoiseKind::Scripted,
                    self.stage.place(*at, storey.as_deref()),
                    *range as f32,
                    Some(event),
                );
            }
            Action::Report { who, at, confidence, storey } => {
                let who = self.machine_named(who)?;
                let report = Report {
                    at: self.stage.place(*at, storey.as_deref()),
                    confidence: *confidence as f32,
                };
                self.machines[who].inbox.reports.push((report, event));
            }
            Action::Order { who, to, storey } => {
                let who = self.machine_named(who)?;
                self.machines[who]
                    .inbox
                    .orders
                    .push((self.stage.place(*to, storey.as_deref()), event));
            }
            Action::Door { id, state } => {
                self.set_door(self.stage.level.opening_id(id)?, door_state(*state));
            }
            // The game streams it, and says when it has.
            Action::Zone { id, .. } => {
                self.zones_asked_for[self.stage.zone_named(id)?] = Some(event);
            }
            Action::Remove { id } => self.remove(id),
            Action::Formation { shape, at, facing: degrees, maniple, storey } => {
                let at = self.stage.place(*at, storey.as_deref());
                let maniple = match maniple {
                    Some(name) => self.maniple_named(Some(name))?,
                    None => self.maniple_nearest(at),
                };
                let petition =
                    Petition { shape: *shape, at, facing: degrees.map(facing), word: None };
                self.formation_requests.push(FormationRequest {
                    maniple,
                    petition,
                    asker: None,
                    event,
                });
            }
            Action::Call { who, at, purpose, storey } => {
                self.call_by_script(
                    self.machine_named(who)?,
                    self.stage.place(*at, storey.as_deref()),
                    *purpose,
                    event,
                );
            }
            Action::Lock { axis, seconds } => self.lock_for(*axis, tick_at(*seconds), event),
            Action::Activate { who } => self.set_dormant(self.machine_named(who)?, false, event),
            Action::Deactivate { who } => self.set_dormant(self.machine_named(who)?, true, event),
            Action::Disposition { .. } | Action::Tune { .. } => {
                self.overlay.add(action);
                self.retune(Some(event));
            }
            Action::Light { id, level } => {
                for room in self.stage.level.rooms_named(id) {
                    self.set_light(room, *level as f32, None, event);
                }
            }
            Action::Torch { on } => {
                if self.note_torch(*on, Some(event)) {
                    self.commands.push(Command::SetTorch { on: *on });
                }
            }
            Action::Stage { who, marker, within } => {
                let marker = self.stage.level.marker_id(marker)?;
                self.cue(self.machine_named(who)?, marker, tick_at(*within), event, firing);
            }
            Action::Say { who, prop, line } => {
                let voice = self.voice_named(who.as_deref(), prop.as_deref())?;
                self.speech.prompt(voice, line, event);
            }
            Action::Drain { who } => {
                self.spend_charges(self.machine_named(who)?, usize::MAX, event)
            }
            Action::StaleCompletion { who: Some(name) } => {
                self.deliver_stale_move(self.machine_named(name)?, event);
            }
            Action::StaleCompletion { who: None } => self.deliver_stale_capture(event),
            // These are the game's to carry out.
            Action::Walk { .. }
            | Action::Look { .. }
            | Action::Use {}
            | Action::LoseCompletion {} => {}
        }
        Some(())
    }

    fn set_dormant(&mut self, who: MachineId, dormant: bool, event: EventId) {
        let machine = &mut self.machines[who];
        // One that has only just been stilled needs this tick to stop and to forget.
        let is_too_soon = !dormant && machine.dormant && machine.mind.tactic() != Tactic::Dormant;
        machine.waking = is_too_soon.then_some(event);
        if !is_too_soon {
            machine.dormant = dormant;
            machine.inbox.roused = Some(event);
        }
    }

    /// Wakes those that were stilled and woken on the last tick.
    pub(super) fn finish_waking(&mut self) {
        for machine in &mut self.machines {
            if let Some(event) = machine.waking.take() {
                machine.dormant = false;
                machine.inbox.roused = Some(event);
            }
        }
    }

    fn voice_named(&self, machine: Option<&str>, prop: Option<&str>) -> Option<Voice> {
        let Some(prop) = prop else { return self.machine_named(machine?).map(Voice::Machine) };
        let index = self.stage.level.props.iter().position(|it| it.id == prop)?;
        Some(Voice::Prop(PropId::new(index)))
    }

    fn call_by_script(&mut self, who: MachineId, at: Vec2, errand: Errand, event: EventId) {
        let origin = self.tick;
        let word = Hearsay { at, velocity: Vec2::ZERO, confidence: 1.0, origin, alarm: false };
        let call = Call { errand, word, post: at, scripted: true };
        self.calls.push(PendingCall { call, event, waiting: vec![who] });
    }

    fn remove(&mut self, name: &str) {
        if let Some(who) = self.machine_named(name) {
            self.machines[who].body.condition = Condition::Destroyed;
        }
        let level = &self.stage.level;
        if let Some(index) = level.markers.iter().position(|marker| marker.id == name) {
            self.removed_markers[index] = true;
            for machine in &mut self.machines {
                machine.mind.remove_marker(MarkerId::new(index));
            }
        }
        if let Some(index) = level.wake_points.iter().position(|point| point.id == name) {
            self.removed_wake_points[index] = true;
        }
    }

    /// A fault: late word of the move before her present one, as an engine's callback might bring.
    fn deliver_stale_move(&mut self, who: MachineId, cause: EventId) {
        let machine = &mut self.machines[who];
        let stale = match machine.mind.current_move() {
            Some(current) => {
                Completion { serial: current.serial - 1, destination: current.resolved }
            }
            None => {
                Completion { serial: machine.mind.last_move_serial(), destination: machine.body.at }
            }
        };
        let current = machine.mind.current_move().map(|current| current.serial);
        if !machine.mind.deliver(stale) {
            let ignored = EventKind::CompletionIgnored { serial: stale.serial, current };
            self.record(Some(who), [cause], ignored);
        }
    }

    /// The same for the capture before the present one, with a second release of the last lock.
    fn deliver_stale_capture(&mut self, cause: EventId) {
        let serial = self.last_capture_serial - u32::from(self.capture.is_some());
        self.wake_point_ready(serial, Some(cause));
        if let Some(token) = self.last_released {
            self.release(token, cause);
        }
    }
}
