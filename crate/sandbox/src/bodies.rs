//! Machines' bodies, and moving any body among walls and other bodies.

use crate::motion::Motion;
use crate::{SoundKind, World};
use custodian_mind::{Body, Condition};
use custodian_model::{LockerId, MachineId, OpeningId, Param::*, PropId, Tick};
use custodian_runtime::{Fact, Pose};
use custodian_space::{Access, Space};
use glam::Vec2;

/// Bodies stop this far apart, in metres, so that rounding cannot make them overlap.
const CLEARANCE: f32 = 0.001;

/// What the game has of a machine.
#[derive(Debug, Clone, PartialEq)]
pub struct MachineBody {
    pub at: Vec2,
    pub facing: f32,
    pub condition: Condition,
    pub(crate) orders: Orders,
    pub(crate) motion: Motion,
    /// For how long a body beyond a seam has kept it from crossing.
    pub(crate) kept_waiting: Tick,
}

/// What the runtime has asked of a body for the coming tick.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Orders {
    /// The step to take, and the way to face.
    pub stride: Option<(Vec2, f32)>,
    /// Where to be on the far side of a seam.
    pub cross: Option<Vec2>,
    /// A door to open (true) or shut.
    pub door: Option<(OpeningId, bool)>,
    pub locker: Option<LockerId>,
    pub switch: Option<PropId>,
    pub strike: bool,
    /// It has been relocated, and the runtime has yet to be told so.
    pub relocated: bool,
}

impl MachineBody {
    pub(crate) fn new(Body { at, facing, condition }: Body) -> Self {
        Self {
            at,
            facing,
            condition,
            orders: Orders::default(),
            motion: Motion::default(),
            kept_waiting: 0,
        }
    }

    /// Puts it somewhere else, where its orders no longer apply.
    pub(crate) fn put(&mut self, at: Vec2, facing: f32) {
        self.at = at;
        self.facing = facing;
        self.orders = Orders::default();
    }
}

impl World {
    pub(crate) fn move_machines(&mut self) {
        self.nearby.fill(self.stage.space().bounds(), self.bodies.iter().map(|body| body.at));
        // The furthest that any has gone since `nearby` was filled.
        let mut strayed = 0.0_f32;
        let mut in_reach = Vec::new();
        for who in MachineId::all(self.bodies.len()) {
            let orders = std::mem::take(&mut self.bodies[who].orders);
            if orders.relocated {
                self.tell_of_the_body(who);
            }
            if self.bodies[who].condition != Condition::Able {
                continue;
            }
            self.use_hands(who, orders);
            let mut moved = 0.0;
            if let Some((step, facing)) = orders.stride {
                let from = self.bodies[who].at;
                if step != Vec2::ZERO {
                    self.list_bodies_in_reach(who, step, strayed, &mut in_reach);
                }
                let at =
                    self.walk(from, step, &in_reach, self.access_of(self.machines()[who].kind));
                moved = at.distance(from);
                strayed = strayed.max(moved);
                let body = &mut self.bodies[who];
                body.at = at;
                body.facing = facing;
                self.tell_of_the_body(who);
            }
            self.bodies[who].motion.go(moved);
            if orders.cross.is_none() {
                self.bodies[who].kept_waiting = 0;
            }
            if orders.cross.is_some_and(|to| self.land(who, to)) {
                self.bodies[who].kept_waiting = 0;
                self.tell_of_the_body(who);
                // She is nowhere near where `nearby` has her.
                strayed = f32::INFINITY;
            }
            if self.bodies[who].motion.puts_a_foot_down(self.tuning[NoiseStride]) {
                self.machine_footstep(who);
            }
        }
    }

    fn tell_of_the_body(&mut self, machine: MachineId) {
        let body = &self.bodies[machine];
        self.tell(Fact::Machine { machine, pose: Pose::new(body.at.into(), body.facing) });
    }

    fn use_hands(&mut self, who: MachineId, orders: Orders) {
        if let Some((door, open)) = orders.door
            && self.can_reach(self.bodies[who].at, door)
        {
            self.work_door(Some(who), door, open);
        }
        if let Some(locker) = orders.locker {
            self.open_locker(who, locker);
        }
        if let Some(prop) = orders.switch {
            self.tell(Fact::SwitchedOn { machine: who, prop });
        }
        if orders.strike {
            self.bodies[who].motion.struck = Some(self.tick);
            self.tell(Fact::Struck(who));
        }
    }

    fn machine_footstep(&mut self, who: MachineId) {
        let Ok(status) = self.runtime.machine(who) else { return };
        let kind = if self.stage.space().sheet().is_in_a_vent(self.bodies[who].at) {
            SoundKind::Crawl
        } else if status.is_chasing {
            SoundKind::Chase
        } else {
            self.sound_of_work(who)
        };
        self.machine_sound(who, kind, self.bodies[who].at, status.footstep_range);
    }

    /// Every body but one: that machine's, or with `None` the player's.
    pub(crate) fn bodies_besides(&self, who: Option<MachineId>) -> impl Iterator<Item = Vec2> {
        let machines = MachineId::enumerate(&self.bodies)
            .filter(move |(id, body)| Some(*id) != who && body.condition == Condition::Able);
        machines.map(|(_, body)| body.at).chain(who.and(self.player.on_the_floor()))
    }

    /// Whether that machine, or with `None` the player, could stand there without touching a body.
    pub(crate) fn is_vacant(&self, at: Vec2, who: Option<MachineId>) -> bool {
        let width = 2.0 * self.stage.space().radius();
        self.bodies_besides(who).all(|other| other.distance(at) >= width)
    }

    /// Lists the bodies that a machine's step could meet, in the order of `bodies_besides`.
    fn list_bodies_in_reach(&self, who: MachineId, step: Vec2, strayed: f32, list: &mut Vec<Vec2>) {
        let reach = 2.0 * self.stage.space().radius() + Space::furthest_slide(step);
        list.clear();
        for other in self.nearby.around(self.bodies[who].at, reach + strayed) {
            let body = &self.bodies[other];
            if other != who.index() && body.condition == Condition::Able {
                list.push(body.at);
            }
        }
        let at = self.bodies[who].at;
        list.extend(self.player.on_the_floor().map(|it| self.stage.space().in_the_way(at, it)));
    }

    /// Where a step ends. A body slides round `others`, and never pushes them.
    pub(crate) fn walk(&self, from: Vec2, mut step: Vec2, others: &[Vec2], access: Access) -> Vec2 {
        if step == Vec2::ZERO {
            return from;
        }
        let width = 2.0 * self.stage.space().radius();
        // Bodies that were placed overlapping may part, but not close in.
        let bumps = |to: Vec2, other: Vec2| to.distance(other) < width.min(from.distance(other));
        for &other in others {
            if bumps(from + step, other) {
                let towards = (other - from).normalize_or_zero();
                let gap = (from.distance(other) - width - CLEARANCE).max(0.0);
                step -= towards * (step.dot(towards) - gap).max(0.0);
            }
        }
        let to = self.stage.space().slide(from, step, access);
        if others.iter().any(|&other| bumps(to, other)) { from } else { to }
    }
}
