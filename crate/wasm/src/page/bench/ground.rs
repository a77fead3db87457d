//! A baked plan: its routes, and the same plan as Recast takes it.

use custodian_model::{Param::BodyRadius, Tuning};
use custodian_runtime::inspect::Stage;
use custodian_space::{Access, Material, OpeningKind, Route, Space, polygon};
use glam::Vec2;
use wasm_bindgen::prelude::*;

/// In metres. It is less than the headroom that Recast is told to leave, so nothing passes beneath.
const HEIGHT: f32 = 1.0;

#[wasm_bindgen]
pub struct Ground(Stage);

#[wasm_bindgen]
impl Ground {
    #[wasm_bindgen(constructor)]
    pub fn new(scenario: &str) -> Result<Ground, JsError> {
        Ok(Self(Stage::bake(super::read(scenario)?.level, Tuning::default()[BodyRadius])?))
    }

    pub fn radius(&self) -> f32 {
        self.0.space().radius()
    }

    /// Bakes the plan again, and returns the count of triangles.
    pub fn bake(&self) -> Result<usize, JsError> {
        Ok(Space::bake(self.0.space().plan(), self.radius())?.triangles().count())
    }

    pub fn is_walkable(&self, x: f32, y: f32) -> bool {
        self.0.space().on_mesh(Vec2::new(x, y))
    }

    /// The count of points on the route; 0 if none leads all the way.
    pub fn route(&self, from_x: f32, from_y: f32, to_x: f32, to_y: f32) -> usize {
        self.find([from_x, from_y], [to_x, to_y]).map_or(0, |route| route.points.len())
    }

    pub fn route_length(&self, from_x: f32, from_y: f32, to_x: f32, to_y: f32) -> Option<f32> {
        self.find([from_x, from_y], [to_x, to_y]).map(|route| route.length)
    }

    /// The floor and all that stops a body, as corners of triangles with y up. Doors are left out.
    pub fn soup(&self) -> Vec<f32> {
        let (space, plan) = (self.0.space(), self.0.space().plan());
        let solid = || plan.obstacles.iter().filter(|it| it.material != Material::Curtain);
        let walls = space.wall_segments().iter().filter(|it| it.material != Material::Curtain);
        let windows = plan.openings.iter().filter(|it| it.kind == OpeningKind::Window);
        let sides = solid().flat_map(|it| polygon::sides(&it.polygon));
        let upright = walls
            .map(|wall| (wall.from, wall.to))
            .chain(windows.map(|window| (window.from, window.to)))
            .chain(sides)
            .flat_map(|(a, b)| {
                [(a, 0.0), (b, 0.0), (b, HEIGHT), (a, 0.0), (b, HEIGHT), (a, HEIGHT)]
            });
        let floor = plan.rooms.iter().flat_map(|room| polygon::triangulate(room));
        let floor = floor.flat_map(|[a, b, c]| [a, c, b].map(|corner| (corner, 0.0)));
        // Lids face down, so that Recast does not take them for floor.
        let lids = solid().flat_map(|it| polygon::triangulate(&it.polygon)).flatten();
        let corners = floor.chain(upright).chain(lids.map(|corner| (corner, HEIGHT)));
        corners.flat_map(|(at, height)| [at.x, height, at.y]).collect()
    }

    fn find(&self, from: [f32; 2], to: [f32; 2]) -> Option<Route> {
        let access = Access::through(&self.0.floor.doors);
        self.0.space().route(from.into(), to.into(), access).ok().filter(|route| route.complete)
    }
}
