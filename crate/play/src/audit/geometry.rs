//! The audit's own lines of sight, so that it shares no fault with the code that it checks.

use super::SLACK;
use custodian_mind::angle;
use custodian_sandbox::World;
use custodian_space::{DoorState, Material, OpeningKind};
use glam::Vec2;
use std::f32::consts::TAU;
use std::sync::Arc;

#[derive(Debug, Clone, Copy)]
struct Barrier {
    from: Vec2,
    to: Vec2,
    material: Material,
    /// It is there only while this door is shut.
    door: Option<usize>,
}

/// A square has a side of at least this many metres, and no axis has more than `MOST_SQUARES`.
const SQUARE: f32 = 3.0;
const MOST_SQUARES: f32 = 200.0;

/// The floor in squares, each with the barriers whose boxes meet it.
#[derive(Debug, Clone)]
pub(super) struct Geometry {
    bounds: (Vec2, Vec2),
    side: f32,
    squares: Arc<[Vec<Barrier>]>,
}

impl Geometry {
    pub fn new(world: &World) -> Self {
        let bounds = world.stage.space().bounds();
        let side = SQUARE.max((bounds.1 - bounds.0).max_element() / MOST_SQUARES);
        let empty = Self { bounds, side, squares: Arc::default() };
        let mut squares = vec![Vec::new(); empty.squares_under(bounds.0, bounds.1).count()];
        for barrier in barriers(world) {
            empty.squares_under(barrier.from, barrier.to).for_each(|it| squares[it].push(barrier));
        }
        Self { squares: squares.into(), ..empty }
    }

    /// Those that meet the box round two points.
    fn squares_under(&self, a: Vec2, b: Vec2) -> impl Iterator<Item = usize> + use<> {
        let (low, high) = self.bounds;
        let square = |point: Vec2| ((point.clamp(low, high) - low) / self.side).as_uvec2();
        let (first, last, columns) = (square(a.min(b)), square(a.max(b)), square(high).x + 1);
        let row =
            move |y: u32| (y * columns + first.x) as usize..(y * columns + last.x + 1) as usize;
        (first.y..last.y + 1).flat_map(row)
    }

    /// Whether an eye (place, facing, whole angle) has a line to any sampled part of a body.
    pub fn shows(&self, body: Vec2, (eye, facing, fov): (Vec2, f32, f32), world: &World) -> bool {
        let (radius, across) =
            (world.stage.space().radius() - SLACK, (body - eye).normalize_or_zero().perp());
        let width = [0.0, 0.8, -0.8, 0.4, -0.4].map(|share| across * share * (radius + SLACK));
        let rim = (0..32u8).map(|i| angle::direction(TAU * f32::from(i) / 32.0) * radius);
        width.into_iter().chain(rim).map(|offset| body + offset).any(|part| {
            let opaque = |material| matches!(material, Material::Solid | Material::Curtain);
            angle::off(eye, facing, part) <= fov / 2.0 && !self.blocked(eye, part, world, opaque)
        })
    }

    pub fn blocked(
        &self,
        a: Vec2,
        b: Vec2,
        world: &World,
        stops: impl Fn(Material) -> bool,
    ) -> bool {
        let side = |from: Vec2, to: Vec2, point: Vec2| {
            (to - from).as_dvec2().perp_dot((point - from).as_dvec2())
        };
        let (min, max) = (a.min(b), a.max(b));
        let blocks = |&Barrier { from, to, material, door }: &Barrier| {
            from.max(to).cmpge(min).all()
                && from.min(to).cmple(max).all()
                && stops(material)
                && door.is_none_or(|door| world.doors[door] != DoorState::Open)
                && side(a, b, from) * side(a, b, to) < 0.0
                && side(from, to, a) * side(from, to, b) < 0.0
        };
        self.squares_under(a, b).any(|square| self.squares[square].iter().any(blocks))
    }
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
