//! A machine goes from storey to storey only by a connector's mouth, when she is told to, and comes
//! out of a vent only after her tell.

use crate::rule::Findings;
use crate::scene::{Machine, Scene, is_recent};
use crate::{Rule, SLACK};
use custodian_model::{MachineId, Param::VentTell, Tick};
use custodian_runtime::Command;
use custodian_space::Connector;
use glam::Vec2;

/// The commands to cross that may yet be carried out, and each machine's last rattle.
#[derive(Debug, Clone, Default)]
pub(super) struct Crossings {
    orders: Vec<Order>,
    rattles: Vec<Order>,
}

#[derive(Debug, Clone, Copy)]
struct Order {
    who: MachineId,
    at: Vec2,
    tick: Tick,
}

impl Crossings {
    /// For an audit that starts while she is giving her tell.
    pub fn note_rattle(&mut self, who: MachineId, at: Vec2, tick: Tick) {
        self.rattles.retain(|rattle| rattle.who != who);
        self.rattles.push(Order { who, at, tick });
    }

    pub fn read(&mut self, command: &Command, now: Tick, scene: &Scene, findings: &mut Findings) {
        match *command {
            Command::Rattle { machine, at, .. } => self.note_rattle(machine, at.into(), now),
            Command::Cross { machine, to } => {
                let to = Vec2::from(to);
                let her = &scene.machines[machine];
                // Each side of the seam may be a step and a sidestep from it.
                let reach = 2.0 * Connector::WIDTH * scene.radius();
                let is_at_a_mouth = scene.building.sheet.seam_between(her.at, to).is_some()
                    && scene.distance(her.at, to) <= reach;
                findings.require(is_at_a_mouth, machine, Rule::ThroughWall);
                if scene.building.sheet.is_in_a_vent(her.at) {
                    let has_warned = |rattle: &Order| {
                        rattle.who == machine
                            && rattle.at.distance(to) <= reach
                            && now - rattle.tick >= scene.values.ticks(VentTell)
                    };
                    findings.require(self.rattles.iter().any(has_warned), machine, Rule::NoTell);
                } else {
                    self.rattles.retain(|rattle| rattle.who != machine);
                }
                self.orders.retain(|order| is_recent(order.tick, now));
                self.orders.push(Order { who: machine, at: to, tick: now });
            }
            _ => {}
        }
    }

    /// Whether she has just been told to be where she is, or beside it if a body was there.
    pub fn explain(&self, her: &Machine, now: Tick, scene: &Scene) -> bool {
        let beside = Connector::WIDTH * scene.radius() + SLACK;
        self.orders.iter().any(|order| {
            order.who == her.id && is_recent(order.tick, now) && order.at.distance(her.at) <= beside
        })
    }
}
