//! Carries requests to maniples, and their slots to BOBs.

use crate::{Answers, EventId, EventKind, Journal, World};
use custodian_mind::{Company, Condition, Dispatch, Duty, Formation, Maniple, Petition, Question};
use custodian_model::{Level, MachineKind};

/// A maniple, and the latest event of its formation.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Unit {
    pub maniple: Maniple,
    event: Option<EventId>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Request {
    pub unit: usize,
    pub petition: Petition,
    pub asker: Option<usize>,
    pub event: EventId,
}

pub(crate) fn units(level: &Level) -> Vec<Unit> {
    let unit = |name: Option<&str>| {
        let serves = |who: &usize| {
            level.machines[*who].kind == MachineKind::Bob
                && level.machines[*who].maniple.as_deref() == name
        };
        Unit {
            maniple: Maniple::new((0..level.machines.len()).filter(serves).collect()),
            event: None,
        }
    };
    level.maniples().into_iter().map(unit).collect()
}

impl World {
    pub fn maniples(&self) -> impl Iterator<Item = &Maniple> {
        self.units.iter().map(|unit| &unit.maniple)
    }

    pub fn formations(&self) -> impl Iterator<Item = &Formation> {
        self.maniples().filter_map(Maniple::formation)
    }

    /// A BOB's slot, and the event that gave it.
    pub(crate) fn duty(&self, who: usize) -> Option<(Duty, Option<EventId>)> {
        let unit = &self.units[self.machines[who].unit];
        Some((unit.maniple.duty(who)?, unit.event))
    }

    pub(crate) fn may_ask(&self, who: usize) -> bool {
        let unit = self.machines[who].unit;
        self.units[unit].maniple.takes_requests(self.tick, &self.tuning)
            && self.requests.iter().all(|request| request.unit != unit)
    }

    pub(crate) fn unit_nearest(&self, at: glam::Vec2) -> usize {
        let bobs = self.units.iter().enumerate().flat_map(|(i, unit)| {
            unit.maniple.roll().iter().map(move |who| (i, self.machines[*who].body))
        });
        let present = bobs.filter(|(_, body)| body.condition == Condition::Able);
        present
            .min_by(|a, b| a.1.at.distance(at).total_cmp(&b.1.at.distance(at)))
            .map_or(0, |(unit, _)| unit)
    }

    pub(crate) fn advance_formations(&mut self, journal: &mut Journal, answers: Answers) {
        if self.requests.is_empty() && self.formations().next().is_none() {
            return;
        }
        let zones = self.zones.iter().enumerate();
        let zones: Vec<bool> =
            zones.map(|(zone, it)| answers(Question::Loaded { zone }, it.loaded)).collect();
        let loaded = self.stage.floor.rooms_loaded(|zone| zones[zone]);
        for unit in 0..self.units.len() {
            let dispatches = self.with_maniple(unit, &loaded, Maniple::step);
            self.dispatch(unit, dispatches, None, journal);
        }
        for request in std::mem::take(&mut self.requests) {
            let dispatches = self.with_maniple(request.unit, &loaded, |maniple, company| {
                maniple.petition(request.petition, request.asker, company)
            });
            self.dispatch(request.unit, dispatches, Some(&request), journal);
        }
    }

    pub(crate) fn end_formations(&mut self, journal: &mut Journal) {
        for unit in 0..self.units.len() {
            let ended = Vec::from_iter(self.units[unit].maniple.end_run(self.tick));
            self.dispatch(unit, ended, None, journal);
        }
    }

    fn with_maniple(
        &mut self,
        unit: usize,
        loaded: &[bool],
        act: impl FnOnce(&mut Maniple, Company) -> Vec<Dispatch>,
    ) -> Vec<Dispatch> {
        let minds: Vec<_> = self.machines.iter().map(|machine| &machine.mind).collect();
        let company = Company {
            now: self.tick,
            floor: &self.stage.floor,
            tuning: &self.tuning,
            minds: &minds,
            loaded,
        };
        act(&mut self.units[unit].maniple, company)
    }

    fn dispatch(
        &mut self,
        unit: usize,
        dispatches: Vec<Dispatch>,
        request: Option<&Request>,
        journal: &mut Journal,
    ) {
        let mut cause = request.map(|request| request.event).or(self.units[unit].event);
        let asker = request.and_then(|request| request.asker);
        for dispatch in dispatches {
            match dispatch {
                Dispatch::Note(note) => {
                    let Unit { maniple, event } = &mut self.units[unit];
                    let current = maniple.formation().is_some_and(|it| it.serial == note.serial);
                    let kind = EventKind::Formation(Box::new(note));
                    cause = Some(journal.add(self.tick, asker, Vec::from_iter(cause), kind));
                    *event = if current { cause } else { *event };
                }
                Dispatch::Call { call, from, witness } => {
                    self.summon(call, from, witness, cause, journal)
                }
            }
        }
    }
}
