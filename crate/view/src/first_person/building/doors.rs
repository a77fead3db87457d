//! Doors that swing.

use super::super::model::{Builder, Finish, Model, Paint};
use super::super::place::ease;
use super::openings::{DOOR_HEAD, spill};
use super::walls::STEEL;
use super::{Kept, Site};
use crate::colour::Colour;
use crate::cutaway::Cutaway;
use crate::plan::doors::{Leaf, leaves};
use custodian_space::{DoorState, OpeningKind, Space};
use glam::{Vec2, vec3};
use std::rc::Rc;

const OPENING_SECONDS: f32 = 0.4;
const SHUTTING_SECONDS: f32 = 0.15;
/// A leaf with room to do so swings this many right angles, so that it is in nobody's way.
const WIDEST_SWING: f32 = 1.85;
const LEAF: Paint = Finish::Metal.of(0x5d716c);
const PANEL: Paint = Finish::Matt.of(0x4b5d59);
const LOCK: Colour = Colour::hex(0xffb03a);

/// Those of one storey.
pub struct Doors {
    all: Vec<Door>,
    /// The doors at rest, which are most of them. It is built for their states, and for the lights.
    resting: Kept<(Vec<Option<DoorState>>, Vec<f32>)>,
}

struct Door {
    opening: usize,
    ends: [Vec2; 2],
    leaves: Vec<Leaf>,
    state: DoorState,
    /// From 0, shut, to 1.
    open: f32,
}

impl Doors {
    pub fn new(cutaway: Cutaway) -> Self {
        let space = cutaway.space();
        let openings = space.plan().openings.iter().enumerate();
        let here =
            openings.filter(|(_, it)| it.kind == OpeningKind::Door && cutaway.holds(it.from));
        let all = here.filter(|(_, it)| it.from != it.to).map(|(opening, it)| Door {
            opening,
            ends: [it.from, it.to],
            leaves: leaves(opening, space).into_iter().map(|it| swung_wide(it, space)).collect(),
            state: DoorState::Closed,
            open: 0.0,
        });
        Self { all: all.collect(), resting: Kept::default() }
    }

    pub fn swing(&mut self, states: &[DoorState], elapsed: f32) {
        for door in &mut self.all {
            door.state = states[door.opening];
            let is_open = door.state == DoorState::Open;
            let step = elapsed / if is_open { OPENING_SECONDS } else { -SHUTTING_SECONDS };
            door.open = (door.open + step).clamp(0.0, 1.0);
        }
    }

    /// Those that are swinging, and the rest.
    pub fn models(&mut self, site: Site) -> [Rc<Model>; 2] {
        let build = |is_at_rest: bool| {
            let mut builder = site.builder();
            for door in self.all.iter().filter(|door| door.is_at_rest() == is_at_rest) {
                door.build(&mut builder, site);
            }
            builder.finish()
        };
        let states = self.all.iter().map(|door| door.is_at_rest().then_some(door.state));
        let key = (states.collect(), site.lamps.levels.to_vec());
        [Rc::new(build(false)), self.resting.get(key, || build(true))]
    }
}

/// As far as it goes without its tip passing through a wall.
fn swung_wide(leaf: Leaf, space: &Space) -> Leaf {
    let start = leaf.hinge + leaf.shut.perp().normalize() * 0.1 * leaf.swing.signum();
    let is_clear = |turn: &f32| {
        let tip = start + Vec2::from_angle(leaf.swing * turn).rotate(leaf.shut);
        space.throw_reach(start, tip, &[]) == tip
    };
    let turn = [WIDEST_SWING, 1.5].into_iter().find(is_clear).unwrap_or(1.0);
    Leaf { swing: leaf.swing * turn, ..leaf }
}

impl Door {
    fn is_at_rest(&self) -> bool {
        self.open == f32::from(self.state == DoorState::Open)
    }

    fn build(&self, builder: &mut Builder, site: Site) {
        if self.state != DoorState::Open && self.open > 0.0 {
            // The referee counts it as shut already, so nothing shows through it as it slams.
            builder.upright(self.ends, [0.0, DOOR_HEAD], Finish::Glowing.of(0x000000));
        }
        let open = ease(0.0, 1.0, self.open);
        for leaf in &self.leaves {
            // It comes clear of the wall's face as it opens.
            let clear = leaf.shut.perp().normalize() * leaf.swing.signum() * 0.1 * open;
            let way = Vec2::from_angle(leaf.swing * open).rotate(leaf.shut);
            self.build_leaf(builder, leaf.hinge + clear, way, site);
        }
        if self.state == DoorState::Open {
            spill(builder, self.opening, open, site);
        }
    }

    /// Each half of its thickness is lit by the room on that side.
    fn build_leaf(&self, builder: &mut Builder, hinge: Vec2, way: Vec2, site: Site) {
        let width = way.length();
        for side in [-1.0, 1.0] {
            builder.lighting = site.lamps.at(hinge + way / 2.0 + way.perp() / width * 0.04 * side);
            builder.facing(hinge, way.to_angle(), |builder| {
                let (face, proud) = (0.025 * side, 0.029 * side);
                builder.block([0.0, 0.0, 0.0], [width, face, DOOR_HEAD], LEAF);
                let line = [0.2, 0.8].map(|share| glam::vec2(width * share, proud));
                builder.upright(line, [1.25, 2.0], PANEL);
                builder.upright(line, [0.08, 0.35], STEEL);
                builder.block([width - 0.22, face, 1.03], [width - 0.1, 0.07 * side, 1.06], STEEL);
                if self.state == DoorState::Locked {
                    let lamp = vec3(width - 0.14, 0.04 * side, 1.17);
                    builder.ball(lamp, glam::Vec3::splat(0.018), Finish::Glowing.coloured(LOCK));
                }
            });
        }
    }
}
