//! What machines signal to those near them, so that they can share the floor.

use super::CONTACT;
use crate::rules::State;
use custodian_mind::{Lane, Presence};
use custodian_model::{MachineId, Param::CrowdRange};
use custodian_space::Nearby;
use std::sync::Arc;

/// A rank of BOBs is known from this many times further off. Otherwise she would try to go round
/// the half of it that she knew of.
const RANK_RANGE: f32 = 3.0;

/// Every machine's signal, taken once a tick so that none has newer word than another.
#[derive(Debug, Clone, Default)]
pub(in crate::rules) struct Neighbourhood {
    presences: Vec<Presence>,
    lanes: Vec<Arc<Lane>>,
    nearby: Nearby,
    any_slotted: bool,
    /// Room for the presences that one machine is given. All use it in turn, so it stays in the cache.
    spare_list: Vec<Presence>,
}

impl Neighbourhood {
    /// Takes back the list that a machine was given.
    pub fn reuse(&mut self, list: Vec<Presence>) {
        if list.capacity() > self.spare_list.capacity() {
            self.spare_list = list;
        }
    }
}

impl State {
    pub(in crate::rules) fn gather_presences(&mut self) {
        let Neighbourhood { presences, lanes, nearby, any_slotted, .. } = &mut self.neighbourhood;
        presences.clear();
        presences.extend(self.machines.iter().filter_map(|machine| machine.presence(self.tick)));
        nearby.fill(self.stage.space().bounds(), presences.iter().map(|presence| presence.at));
        *any_slotted = presences.iter().any(|presence| presence.slotted);
        lanes.clear();
        let able = self.machines.iter().filter(|machine| machine.is_able());
        lanes.extend(able.filter_map(|machine| machine.mind.lane().cloned()));
    }

    /// Gives her the lanes that pass near her, however far off their owners are. So she knows of one
    /// who is coming through a long passage before she goes in.
    pub(super) fn hand_over_lanes(&mut self, who: MachineId) {
        let machine = &mut self.machines[who];
        machine.percepts.lanes.clear();
        if machine.mind.reads_lanes(self.tick) {
            let range = machine.mind.tuning()[CrowdRange];
            let others = self.neighbourhood.lanes.iter().filter(|lane| lane.owner != who);
            let near = others.filter(|lane| lane.is_near(machine.body.at, range));
            machine.percepts.lanes.extend(near.cloned());
        }
    }

    pub(super) fn machines_near(&mut self, who: MachineId) -> Vec<Presence> {
        let Neighbourhood { presences, nearby, any_slotted, spare_list, .. } =
            &mut self.neighbourhood;
        let at = self.machines[who].body.at;
        let range = self.machines[who].mind.tuning()[CrowdRange];
        let reach = |slotted: bool| if slotted { RANK_RANGE * range } else { range };
        let mut near = std::mem::take(spare_list);
        near.clear();
        for index in nearby.around(at, reach(*any_slotted) + CONTACT) {
            let other = &presences[index];
            let reach = reach(other.slotted);
            if other.rank != who && other.at.distance_squared(at) <= reach * reach {
                near.push(*other);
            }
        }
        near
    }
}
