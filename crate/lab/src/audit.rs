//! Watches a run for broken rules. It has its own geometry, so that it shares no fault with the
//! code that it checks.

use custodian_mind::{Condition, NoteKind, angle};
use custodian_model::{Action, Param::*, Tick};
use custodian_sim::{Event, EventKind, World};
use custodian_space::{DoorState, Material, OpeningKind};
use glam::Vec2;
use std::collections::BTreeSet;
use std::f32::consts::TAU;

/// Allows for rounding, in metres or radians.
const SLACK: f32 = 1e-3;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Violation {
    pub tick: Tick,
    /// The machine, or `None` for the player.
    pub who: Option<usize>,
    pub rule: &'static str,
}

#[derive(Debug, Clone, Copy)]
struct Barrier {
    from: Vec2,
    to: Vec2,
    material: Material,
    /// It is there only while this door is shut.
    door: Option<usize>,
}

#[derive(Debug, Clone)]
pub struct Audit {
    barriers: Vec<Barrier>,
    /// Where the player, and then each machine, stood on the last tick.
    last: Vec<Vec2>,
    /// Each machine and serial.
    open_moves: BTreeSet<(usize, u32)>,
    violations: Vec<Violation>,
}

impl Audit {
    pub fn new(world: &World) -> Self {
        Self {
            barriers: barriers(world),
            last: positions(world),
            open_moves: BTreeSet::new(),
            violations: Vec::new(),
        }
    }

    pub fn violations(&self) -> &[Violation] {
        &self.violations
    }

    /// Checks the world after a tick, with that tick's events.
    pub fn watch(&mut self, world: &World, events: &[Event]) {
        self.check_moves(events);
        self.check_relocations(world, events);
        self.check_sightings(world);
        self.check_bodies(world, events);
    }

    pub fn end(&mut self, tick: Tick, events: &[Event]) {
        self.check_moves(events);
        for (who, _) in std::mem::take(&mut self.open_moves) {
            self.violations.push(Violation { tick, who: Some(who), rule: "a move never ended" });
        }
    }

    fn check_moves(&mut self, events: &[Event]) {
        for event in events {
            let (Some(who), EventKind::Mind(note)) = (event.who, &event.kind) else { continue };
            let sound = match note {
                NoteKind::MoveStarted { serial, .. } => self.open_moves.insert((who, *serial)),
                NoteKind::MoveEnded { serial, .. } => self.open_moves.remove(&(who, *serial)),
                _ => true,
            };
            self.require(sound, event.tick, event.who, "a move started or ended twice");
        }
    }

    fn check_relocations(&mut self, world: &World, events: &[Event]) {
        let (player, fov) = (&world.player, world.tuning.radians(PlayerFov));
        for event in events {
            if let EventKind::Mind(NoteKind::Relocated { from, to, .. }) = event.kind {
                let seen = [from, to]
                    .iter()
                    .any(|body| self.shows(*body, (player.at, player.facing, fov), world));
                self.require(
                    !seen,
                    event.tick,
                    event.who,
                    "relocated from or into the player's view",
                );
            }
        }
    }

    fn check_sightings(&mut self, world: &World) {
        for (who, machine) in
            world.machines.iter().enumerate().filter(|(_, machine)| machine.sees_player())
        {
            let (body, tuning, player) = (machine.body, machine.mind.tuning(), world.player.at);
            let in_range =
                body.at.distance(player) <= tuning[SightRange] + tuning[SightLoseMargin] + SLACK;
            let eye = (body.at, body.facing, tuning.radians(SightFov) + SLACK);
            let fair =
                world.player.on_the_floor().is_some() && in_range && self.shows(player, eye, world);
            self.require(
                fair,
                world.tick,
                Some(who),
                "saw the player without range, angle and a clear line",
            );
        }
    }

    fn check_bodies(&mut self, world: &World, events: &[Event]) {
        let now = positions(world);
        for (index, (from, to)) in
            std::mem::replace(&mut self.last, now.clone()).into_iter().zip(now).enumerate()
        {
            let who = index.checked_sub(1);
            if from == to || events.iter().any(|event| carries(event, who, world)) {
                continue;
            }
            let through = self.blocked(from, to, world, |material| material != Material::Curtain);
            let able = who.is_none_or(|who| world.machines[who].body.condition == Condition::Able);
            self.require(!through, world.tick, who, "passed through a wall");
            self.require(able, world.tick, who, "moved while unloaded or destroyed");
        }
    }

    /// Whether an eye (place, facing, whole angle) has a line to any sampled part of a body.
    fn shows(&self, body: Vec2, (eye, facing, fov): (Vec2, f32, f32), world: &World) -> bool {
        let (radius, across) =
            (world.stage.space().radius() - SLACK, (body - eye).normalize_or_zero().perp());
        let width = [0.0, 0.8, -0.8, 0.4, -0.4].map(|share| across * share * (radius + SLACK));
        let rim = (0..32u8).map(|i| angle::direction(TAU * f32::from(i) / 32.0) * radius);
        width.into_iter().chain(rim).map(|offset| body + offset).any(|part| {
            let opaque = |material| matches!(material, Material::Solid | Material::Curtain);
            angle::off(eye, facing, part) <= fov / 2.0 && !self.blocked(eye, part, world, opaque)
        })
    }

    fn blocked(&self, a: Vec2, b: Vec2, world: &World, stops: impl Fn(Material) -> bool) -> bool {
        let side = |from: Vec2, to: Vec2, point: Vec2| {
            (to - from).as_dvec2().perp_dot((point - from).as_dvec2())
        };
        let (min, max) = (a.min(b), a.max(b));
        self.barriers.iter().any(|&Barrier { from, to, material, door }| {
            from.max(to).cmpge(min).all()
                && from.min(to).cmple(max).all()
                && stops(material)
                && door.is_none_or(|door| world.doors[door] != DoorState::Open)
                && side(a, b, from) * side(a, b, to) < 0.0
                && side(from, to, a) * side(from, to, b) < 0.0
        })
    }

    fn require(&mut self, holds: bool, tick: Tick, who: Option<usize>, rule: &'static str) {
        if !holds {
            self.violations.push(Violation { tick, who, rule });
        }
    }
}

/// Whether the event moves that body by other means than walking.
fn carries(event: &Event, who: Option<usize>, world: &World) -> bool {
    match &event.kind {
        EventKind::Mind(NoteKind::Relocated { .. }) => event.who == who,
        EventKind::Hid { .. } | EventKind::LeftLocker { .. } => who.is_none(),
        EventKind::Script(Action::Place { who: id, .. }) => {
            id.as_ref() == who.map(|who| &world.stage.level.machines[who].id)
        }
        _ => false,
    }
}

fn positions(world: &World) -> Vec<Vec2> {
    std::iter::once(world.player.at)
        .chain(world.machines.iter().map(|machine| machine.body.at))
        .collect()
}

fn barriers(world: &World) -> Vec<Barrier> {
    let (space, plan) = (world.stage.space(), world.stage.space().plan());
    let fixed = |from, to, material| Barrier { from, to, material, door: None };
    let walls = space.wall_segments().iter().map(|wall| fixed(wall.from, wall.to, wall.material));
    let edges = plan.obstacles.iter().flat_map(|obstacle| {
        let corners = &obstacle.polygon;
        corners
            .iter()
            .zip(corners.iter().cycle().skip(1))
            .map(|(a, b)| fixed(*a, *b, obstacle.material))
    });
    let openings = plan.openings.iter().enumerate().filter_map(|(i, opening)| match opening.kind {
        OpeningKind::Door => {
            Some(Barrier { door: Some(i), ..fixed(opening.from, opening.to, Material::Solid) })
        }
        OpeningKind::Window => Some(fixed(opening.from, opening.to, Material::Glass)),
        OpeningKind::Archway => None,
    });
    walls.chain(edges).chain(openings).collect()
}
