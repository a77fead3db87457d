//! glTF: scenes that are written here, those that Blender built, and levels that were exported.

mod blender;
mod damaged;
mod names;
mod round_trip;
mod scene;
mod shapes;
mod windows;

use crate::support::import;
use custodian_import::{Import, Map, Options};
use custodian_mind::Floor;
use custodian_model::{Level, Param, Point, Tuning};
use custodian_space::{Access, Space};
use glam::{DVec2, Vec2};

fn imported(bytes: &[u8]) -> Import {
    let map = Map::read("test.glb", bytes, None, &Vec::new());
    import(&map.unwrap_or_else(|it| panic!("{}", it.problem)), &Options::default())
}

fn elevations(level: &Level) -> Vec<f64> {
    level.storeys.iter().map(|storey| storey.elevation).collect()
}

/// A level's mesh, with every door open.
struct Baked(Space);

impl Baked {
    fn new(level: &Level) -> Self {
        Self(Floor::bake(level, Tuning::default()[Param::BodyRadius]).unwrap().space)
    }

    fn place(&self, (at, storey): (Point, usize)) -> Vec2 {
        self.0.sheet().place(DVec2::from(at).as_vec2(), storey)
    }

    fn stands(&self, at: Point, storey: usize) -> bool {
        self.0.on_mesh(self.place((at, storey)))
    }

    /// The length of the walk between two points, each on its storey.
    fn walk(&self, from: (Point, usize), to: (Point, usize)) -> Option<f32> {
        let route = self.0.route(self.place(from), self.place(to), Access::through(&[])).ok()?;
        route.complete.then_some(route.length)
    }
}

#[track_caller]
fn assert_near(found: Point, wanted: Point, within: f64) {
    assert!(DVec2::from(found).distance(wanted.into()) <= within, "{found:?} is not {wanted:?}");
}
