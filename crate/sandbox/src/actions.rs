//! What scripts do to the world.

use crate::calls::Summons;
use crate::maniples::Request;
use crate::stage::{door_state, facing, point};
use crate::{EventId, EventKind, Journal, Machine, NoiseKind, Whereabouts, World};
use custodian_mind::{Call, Completion, Condition, Hearsay, Petition, Report};
use custodian_model::{Action, Axis, Errand, Point, tick_at};
use glam::Vec2;

impl World {
    pub(crate) fn act(&mut self, action: &Action, journal: &mut Journal) {
        let event = journal.add(self.tick, None, Vec::new(), EventKind::Script(action.clone()));
        self.carry_out(action, event, journal);
    }

    /// `None`, and nothing done, for an id that the level lacks. Validation has already refused it.
    fn carry_out(&mut self, action: &Action, event: EventId, journal: &mut Journal) -> Option<()> {
        let level = self.stage.level.clone();
        let machine = |id: &str| level.machine_index(id);
        match action {
            Action::Place { to, who: None, facing } => self.place_player(*to, *facing),
            Action::Place { to, who: Some(who), facing } => self.place(machine(who)?, *to, *facing),
            // A walk is played through the controls, like any other.
            Action::Walk { .. } => {}
            Action::Use {} => self.use_what_is_at_hand(journal),
            Action::Look { .. } if !self.locks.allows(Axis::Look) => {}
            Action::Look { facing: turn } => self.player.facing = facing(*turn),
            Action::Noise { at, range } => {
                self.make_noise(NoiseKind::Scripted, point(*at), *range as f32, Some(event))
                    .event(journal);
            }
            Action::Report { who, at, confidence } => {
                let report = Report { at: point(*at), confidence: *confidence as f32 };
                self.machines[machine(who)?].reports.push((report, event));
            }
            Action::Order { who, to } => {
                self.machines[machine(who)?].orders.push((point(*to), event))
            }
            Action::Door { id, state } => self.doors[level.opening_index(id)?] = door_state(*state),
            Action::Zone { id, loaded } => {
                self.zones[self.stage.zone(id)?].held_out = !loaded;
                self.stream(Some(event), journal);
            }
            Action::Remove { id } => self.remove(id),
            Action::Formation { shape, at, facing: turn, maniple } => {
                let petition = Petition {
                    shape: *shape,
                    at: point(*at),
                    facing: turn.map(facing),
                    word: None,
                };
                self.ask_for_formation(petition, maniple.as_deref(), event);
            }
            Action::Call { who, at, purpose } => self.call(machine(who)?, *at, *purpose, event),
            Action::Lock { axis, seconds } => {
                self.lock_for(*axis, tick_at(*seconds), event, journal)
            }
            Action::Drain { who } => self.spend_charges(machine(who)?, usize::MAX, event, journal),
            Action::StaleCompletion { who: Some(who) } => {
                self.deliver_stale_move(machine(who)?, event, journal)
            }
            Action::StaleCompletion { who: None } => self.deliver_stale_capture(event, journal),
            Action::LoseCompletion {} => self.losing_completion = true,
        }
        Some(())
    }

    fn place_player(&mut self, to: Point, turn: Option<f64>) {
        (self.player.at, self.player.whereabouts) = (point(to), Whereabouts::Floor);
        self.player.facing = turn.map_or(self.player.facing, facing);
    }

    fn place(&mut self, who: usize, to: Point, turn: Option<f64>) {
        let machine = &mut self.machines[who];
        machine.displace(point(to), turn.map_or(machine.body.facing, facing));
    }

    fn ask_for_formation(&mut self, petition: Petition, maniple: Option<&str>, event: EventId) {
        let unit = match maniple {
            Some(_) => self.stage.maniple(maniple),
            None => self.unit_nearest(petition.at),
        };
        self.requests.push(Request { unit, petition, asker: None, event });
    }

    fn call(&mut self, who: usize, at: Point, errand: Errand, event: EventId) {
        let (at, origin) = (point(at), self.tick);
        let word = Hearsay { at, velocity: Vec2::ZERO, confidence: 1.0, origin, alarm: false };
        let call = Call { errand, word, post: at, scripted: true };
        self.summons.push(Summons { call, event, waiting: vec![who] });
    }

    fn remove(&mut self, id: &str) {
        let level = &self.stage.level;
        if let Some(who) = level.machine_index(id) {
            self.machines[who].body.condition = Condition::Destroyed;
        }
        if let Some(marker) = level.markers.iter().position(|marker| marker.id == id) {
            self.removed_markers[marker] = true;
            self.machines.iter_mut().for_each(|machine| machine.mind.remove_marker(marker));
        }
        if let Some(point) = level.wake_points.iter().position(|point| point.id == id) {
            self.removed_wake_points[point] = true;
        }
    }

    /// Late word of the move before her present one, as an engine's callback might bring.
    fn deliver_stale_move(&mut self, who: usize, cause: EventId, journal: &mut Journal) {
        let Machine { mind, body, .. } = &mut self.machines[who];
        let current = mind.current_move().map(|current| (current.serial, current.resolved));
        let (serial, destination) =
            current.map_or((mind.last_move_serial(), body.at), |(serial, to)| (serial - 1, to));
        if !mind.deliver(Completion { serial, destination }) {
            let kind =
                EventKind::CompletionIgnored { serial, current: current.map(|(serial, _)| serial) };
            journal.add(self.tick, Some(who), vec![cause], kind);
        }
    }

    /// The same for the capture before the present one, with a second release of the last lock.
    fn deliver_stale_capture(&mut self, cause: EventId, journal: &mut Journal) {
        let current = self.capture.map(|capture| capture.serial);
        let serial = current.map_or(self.captures, |serial| serial - 1);
        if !self.finish_move(serial, journal) {
            journal.add(
                self.tick,
                None,
                vec![cause],
                EventKind::CompletionIgnored { serial, current },
            );
        }
        self.last_released.into_iter().for_each(|token| self.release(token, cause, journal));
    }
}
