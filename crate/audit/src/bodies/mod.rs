//! No body goes through a wall or into another, moves when it may not, or vanishes in view.

mod closed;
mod crossings;
mod crowd;
mod orders;

use crate::building::{Eye, Traffic};
use crate::rule::Findings;
use crate::scene::{Machine, Scene, admit, is_recent};
use crate::{LATE, Rule, SLACK};
use crossings::Crossings;
use crowd::Crowd;
use custodian_model::{
    Axis, Entrant, MachineId,
    Param::{PlayerFov, RelocationViewMargin},
    Tick,
};
use custodian_runtime::inspect::{CaptureStep, Query, State, Step};
use custodian_runtime::{Command, DoorState};
use glam::Vec2;
use orders::Orders;
use std::borrow::Cow;

/// A body this near something, in metres, may be sliding along it.
const BESIDE: f32 = 0.1;

/// One body, as the last step left it.
#[derive(Debug, Clone)]
struct Body {
    at: Vec2,
    facing: f32,
    /// It was out on the floor, and not hidden, unloaded or destroyed.
    was_present: bool,
    /// It came to be where it now is by some other means than walking.
    is_placed: bool,
    orders: Orders,
}

impl Body {
    fn new(at: Vec2, facing: f32, was_present: bool) -> Self {
        Self { at, facing, was_present, is_placed: false, orders: Orders::default() }
    }
}

/// A relocation that the game may still be carrying out.
#[derive(Debug, Clone, Copy)]
struct Relocation {
    who: MachineId,
    tick: Tick,
    /// Where she was, and where she was sent.
    ends: [Vec2; 2],
}

#[derive(Debug, Clone)]
pub(crate) struct Bodies {
    /// By machine.
    machines: Vec<Body>,
    player: Body,
    /// Every machine by index, and the player after them.
    crowd: Crowd,
    relocations: Vec<Relocation>,
    crossings: Crossings,
    /// The game has been told to move the player to a wake point, and has yet to say that it did.
    is_waking: bool,
    /// Since when the player has been forbidden to move.
    locked_since: Option<Tick>,
    /// Commands that were given before the audit started may be carried out until this tick.
    orders_unknown_until: Tick,
}

impl Bodies {
    pub fn new(state: &State, scene: &Scene) -> Self {
        let player = &scene.player;
        let machines =
            scene.machines.iter().map(|her| Body::new(her.at, her.facing, her.is_able()));
        let step = state.capture.map(|capture| capture.step);
        let mut crossings = Crossings::default();
        for her in &state.machines {
            if let Some((mouth, since)) = her.last_rattle() {
                crossings.note_rattle(her.id, mouth, since);
            }
        }
        Self {
            crossings,
            machines: machines.collect(),
            player: Body::new(player.at, player.facing, player.is_on_the_floor()),
            crowd: Crowd::default(),
            relocations: Vec::new(),
            is_waking: matches!(step, Some(CaptureStep::Moving { .. })),
            locked_since: (!state.locks.allows(Axis::Move)).then_some(state.tick),
            orders_unknown_until: if state.tick == 0 { 0 } else { state.tick + 1 + LATE },
        }
    }

    pub fn watch(&mut self, step: &Step, scene: &Scene, findings: &mut Findings) {
        self.note_placings(step, scene);
        let machines = &scene.machines;
        let place = |index: usize| machines.get(index).map_or(scene.player.at, |her| her.at);
        self.crowd.update(machines.len() + 1, place);
        self.judge_overlaps(scene, findings);

        // A body may have gone through a door before it shut.
        let mut doors = Cow::from(&scene.doors);
        for door in &scene.latest.doors_shut {
            doors.to_mut()[*door] = DoorState::Open;
        }
        closed::judge_blows(step, scene, findings);
        self.follow_player(step.tick, &doors, scene, findings);
        for (index, her) in machines.iter().enumerate() {
            let body = &self.machines[index];
            if !body.is_placed && (body.at != her.at || body.facing != her.facing) {
                self.judge_machine(her, step.tick, &doors, scene, findings);
            }
            let body = &mut self.machines[index];
            body.at = her.at;
            body.facing = her.facing;
            body.was_present = her.is_able();
            body.is_placed = false;
        }
        self.read_commands(step, scene, findings);
    }

    fn note_placings(&mut self, step: &Step, scene: &Scene) {
        for (id, _) in &step.joined {
            let her = &scene.machines[*id];
            admit(&mut self.machines, *id, Body::new(her.at, her.facing, true));
        }
        // A game that is late may add moves that it still owed her at either end.
        self.relocations.retain(|relocation| is_recent(relocation.tick, step.tick));
        for &Relocation { who, ends, .. } in &self.relocations {
            let body = &mut self.machines[who];
            let her = &scene.machines[who];
            let reach = body.orders.owed() + scene.radius();
            body.is_placed |= ends.iter().any(|end| end.distance(her.at) <= reach);
        }
        self.player.is_placed = self.is_waking || !scene.player.is_on_the_floor();
        for who in &scene.latest.placed {
            match who {
                Some(who) => self.machines[*who].is_placed = true,
                None => {
                    self.player.is_placed = true;
                    self.is_waking = false;
                }
            }
        }
    }

    /// Bodies that were placed overlapping may part, but not close in.
    fn judge_overlaps(&self, scene: &Scene, findings: &mut Findings) {
        let body = |index: usize| self.machines.get(index).unwrap_or(&self.player);
        let walks = |index: usize| {
            // Bodies squeeze past each other at the mouth of a connector.
            let now = scene.machines.get(index).map_or(scene.player.at, |her| her.at);
            !body(index).is_placed
                && scene.building.sheet.share_a_panel(body(index).at, now)
                && scene.machines.get(index).is_none_or(Machine::is_able)
        };
        self.crowd.visit_pairs(2.0 * scene.radius() - SLACK, |a, b| {
            let gap_before = body(a.index).at.distance(body(b.index).at);
            if walks(a.index) && walks(b.index) && a.at.distance(b.at) < gap_before - SLACK {
                for mover in [a, b].iter().filter(|it| it.at != body(it.index).at) {
                    let who = scene.machines.get(mover.index).map(|her| her.id);
                    findings.accuse(who, Rule::IntoBody);
                }
            }
        });
    }

    fn follow_player(
        &mut self,
        now: Tick,
        doors: &[DoorState],
        scene: &Scene,
        findings: &mut Findings,
    ) {
        let to = scene.player.at;
        let from = std::mem::replace(&mut self.player.at, to);
        if from != to && !self.player.is_placed {
            let is_clear = scene.building.is_clear(from, to, Traffic::Body, doors);
            findings.require(is_clear, None, Rule::ThroughWall);
            findings.require(
                !closed::trespasses(Entrant::Player, from, to, scene),
                None,
                Rule::Trespassed,
            );
            let may_move = self.locked_since.is_none_or(|since| now - since <= LATE);
            findings.require(may_move, None, Rule::MovedWhileLocked);
        }
    }

    /// Checks a machine that has moved or turned.
    fn judge_machine(
        &mut self,
        her: &Machine,
        now: Tick,
        doors: &[DoorState],
        scene: &Scene,
        findings: &mut Findings,
    ) {
        let body = &mut self.machines[her.id];
        if !body.was_present && !her.is_able() {
            return findings.accuse(her.id, Rule::MovedWhileAbsent);
        }
        if body.at != her.at && !scene.building.is_clear(body.at, her.at, Traffic::Body, doors) {
            findings.accuse(her.id, Rule::ThroughWall);
        }
        if closed::trespasses(her.spec.kind.into(), body.at, her.at, scene) {
            findings.accuse(her.id, Rule::Trespassed);
        }
        if now <= self.orders_unknown_until {
            return;
        }
        if !scene.building.sheet.share_a_panel(body.at, her.at) {
            return findings.require(
                self.crossings.explain(her, now, scene),
                her.id,
                Rule::MovedUncommanded,
            );
        }
        let mut as_commanded =
            body.facing == her.facing || body.orders.turn_her(body.facing, her.facing, now);
        if body.at != her.at {
            let moved = her.at - body.at;
            let owed = body.orders.spend(moved, now);
            as_commanded &= body.orders.lead_to(moved, owed, now)
                || self.was_deflected(her, moved.length(), owed, scene);
        }
        findings.require(as_commanded, her.id, Rule::MovedUncommanded);
    }

    /// Between two obstacles a step can be turned any way, and a wall may push out a body that
    /// overlaps it.
    fn was_deflected(&self, her: &Machine, moved: f32, owed: f32, scene: &Scene) -> bool {
        let radius = scene.radius();
        let mut near = self.crowd.around(her.at, 2.0 * (radius + owed) + BESIDE);
        if moved <= owed + SLACK && near.any(|other| other.index != her.id.index()) {
            return true;
        }
        owed > 0.0
            && moved <= owed + radius
            && scene.building.is_near_anything(her.at, radius + moved + BESIDE)
    }

    fn read_commands(&mut self, step: &Step, scene: &Scene, findings: &mut Findings) {
        for command in &step.commands {
            self.crossings.read(command, step.tick, scene, findings);
            match *command {
                Command::Move { machine, step: stride, facing } => {
                    findings.require(
                        !scene.machines[machine].dormant,
                        machine,
                        Rule::MovedWhileAbsent,
                    );
                    self.machines[machine].orders.add(step.tick, stride.into(), facing);
                }
                Command::Relocate { machine, to } => {
                    let ends = [scene.machines[machine].at, to.at.into()];
                    let margin = scene.machines[machine].values[RelocationViewMargin];
                    let is_seen = is_in_view(ends[0], 0.0, step, scene)
                        || is_in_view(ends[1], margin, step, scene);
                    findings.require(!is_seen, machine, Rule::RelocatedInView);
                    let is_closed =
                        scene.is_closed_at(scene.machines[machine].spec.kind.into(), ends[1]);
                    findings.require(!is_closed, machine, Rule::Trespassed);
                    self.machines[machine].at = to.at.into();
                    self.machines[machine].facing = to.facing;
                    self.relocations.push(Relocation { who: machine, tick: step.tick, ends });
                }
                // A game that is prompt has moved them already.
                Command::MovePlayer { to, .. } => self.is_waking = scene.player.at != to.at.into(),
                Command::Lock { axis: Axis::Move } => self.locked_since = Some(step.tick),
                Command::Unlock { axis: Axis::Move } => {
                    self.locked_since = None;
                    self.is_waking = false;
                }
                _ => {}
            }
        }
    }
}

/// Whether the player could see a body there, by the plan or by the game's own word.
/// A refusal that took in more than `margin` round the body says nothing of it.
fn is_in_view(body: Vec2, margin: f32, step: &Step, scene: &Scene) -> bool {
    let fov = scene.values.radians(PlayerFov);
    let eye = Eye { at: scene.player.at, facing: scene.player.facing, fov };
    let mut refused = step.refusals.iter().map(|refusal| refusal.query);
    scene.building.shows(eye, body, scene.radius(), &scene.doors)
        || refused.any(|query| matches!(query, Query::Hidden { at, radius } if body == at.into() && radius <= scene.radius() + margin))
}
