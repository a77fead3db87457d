//! Carries requests to maniples, and their slots to BOBs.

use super::{EventId, EventKind, Machine, Overruler, State};
use custodian_mind::{Company, Dispatch, Duty, Formation, Maniple, Petition, Question};
use custodian_model::{MachineId, ManipleId, ZoneId};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// A maniple, and what the journal knows it by.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct NamedManiple {
    pub name: Option<String>,
    pub maniple: Maniple,
    /// The latest event of its formation.
    event: Option<EventId>,
}

impl NamedManiple {
    pub fn new(name: Option<&str>) -> Self {
        Self { name: name.map(String::from), maniple: Maniple::new(Vec::new()), event: None }
    }
}

/// A request that waits for the end of the tick.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct FormationRequest {
    pub maniple: ManipleId,
    pub petition: Petition,
    /// With none, a script asks.
    pub asker: Option<MachineId>,
    pub event: EventId,
}

impl State {
    /// Every maniple, starting with the one that has no name.
    pub fn maniples(&self) -> impl Iterator<Item = &Maniple> {
        self.maniples.iter().map(|named| &named.maniple)
    }

    /// The formations that are under way.
    pub fn formations(&self) -> impl Iterator<Item = &Formation> {
        self.maniples().filter_map(Maniple::formation)
    }

    pub(super) fn maniple_named(&self, name: Option<&str>) -> Option<ManipleId> {
        self.maniples.iter().position(|it| it.name.as_deref() == name).map(ManipleId::new)
    }

    /// A new one takes the place of any that no machine names, so that waves of BOBs need no more memory.
    pub(super) fn find_or_add_maniple(&mut self, name: Option<&str>) -> ManipleId {
        if let Some(id) = self.maniple_named(name) {
            return id;
        }
        let disbanded = ManipleId::enumerate(&self.maniples).find(|(id, named)| {
            named.name.is_some() && self.machines.iter().all(|machine| machine.maniple != *id)
        });
        if let Some((id, _)) = disbanded {
            self.maniples[id] = NamedManiple::new(name);
            return id;
        }
        self.maniples.push(NamedManiple::new(name));
        ManipleId::new(self.maniples.len() - 1)
    }

    /// That of the nearest loaded BOB, or else the one with no name.
    pub(super) fn maniple_nearest(&self, at: Vec2) -> ManipleId {
        let bobs = self.maniples().flat_map(Maniple::roll).map(|who| &self.machines[*who]);
        let gap = |bob: &Machine| self.stage.space().distance(bob.body.at, at);
        let nearest = bobs.filter(|bob| bob.is_awake()).min_by(|a, b| gap(a).total_cmp(&gap(b)));
        nearest.map_or(ManipleId::new(0), |bob| bob.maniple)
    }

    /// A BOB's slot, and the event that gave it.
    pub(super) fn duty(&self, who: MachineId) -> Option<(Duty, Option<EventId>)> {
        let named = &self.maniples[self.machines[who].maniple];
        Some((named.maniple.duty(who)?, named.event))
    }

    /// Whether her maniple would hear a request from her now.
    pub(super) fn may_ask(&self, who: MachineId) -> bool {
        let hers = self.machines[who].maniple;
        self.maniples[hers].maniple.takes_requests(self.tick, &self.values)
            && self.formation_requests.iter().all(|request| request.maniple != hers)
    }

    pub(super) fn advance_formations(&mut self, overruler: &mut Overruler) {
        if self.formation_requests.is_empty() && self.formations().next().is_none() {
            return;
        }
        let zones: Vec<bool> = ZoneId::enumerate(&self.zones_loaded)
            .map(|(zone, loaded)| overruler.review(Question::Loaded { zone }, *loaded))
            .collect();
        let loaded = self.stage.floor.rooms_loaded(|zone| zones[zone]);
        for id in ManipleId::all(self.maniples.len()) {
            let dispatches = self.with_maniple(id, &loaded, Maniple::step);
            self.dispatch(id, dispatches, None);
        }
        for request in std::mem::take(&mut self.formation_requests) {
            let dispatches = self.with_maniple(request.maniple, &loaded, |maniple, company| {
                maniple.petition(request.petition, request.asker, company)
            });
            self.dispatch(request.maniple, dispatches, Some(&request));
        }
    }

    pub(super) fn end_formations(&mut self) {
        for id in ManipleId::all(self.maniples.len()) {
            let ended = Vec::from_iter(self.maniples[id].maniple.end_run(self.tick));
            self.dispatch(id, ended, None);
        }
    }

    /// Lets a maniple act, with all that it may know.
    fn with_maniple(
        &mut self,
        id: ManipleId,
        loaded: &[bool],
        act: impl FnOnce(&mut Maniple, Company) -> Vec<Dispatch>,
    ) -> Vec<Dispatch> {
        let minds: Vec<_> = self.machines.iter().map(|machine| &machine.mind).collect();
        let taken: Vec<Vec2> = ManipleId::enumerate(self.maniples())
            .filter(|(other, _)| *other != id)
            .filter_map(|(_, maniple)| maniple.formation())
            .flat_map(|formation| formation.slots().map(|(_, slot)| slot.at))
            .collect();
        let company = Company {
            now: self.tick,
            floor: &self.stage.floor,
            tuning: &self.values,
            minds: &minds,
            loaded,
            taken: &taken,
        };
        act(&mut self.maniples[id].maniple, company)
    }

    /// Records what a maniple says, and passes on its calls.
    fn dispatch(
        &mut self,
        id: ManipleId,
        dispatches: Vec<Dispatch>,
        request: Option<&FormationRequest>,
    ) {
        let mut cause = request.map(|request| request.event).or(self.maniples[id].event);
        let asker = request.and_then(|request| request.asker);
        for dispatch in dispatches {
            match dispatch {
                Dispatch::Note(note) => {
                    let formation = self.maniples[id].maniple.formation();
                    let is_current = formation.is_some_and(|it| it.serial == note.serial);
                    let kind = EventKind::Formation { maniple: id, note: Box::new(note) };
                    cause = Some(self.record(asker, cause, kind));
                    if is_current {
                        self.maniples[id].event = cause;
                    }
                }
                Dispatch::Call { call, from, witness } => {
                    self.call_for_support(call, from, witness, cause);
                }
            }
        }
    }
}
