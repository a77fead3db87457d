//! The building in three dimensions, made from the plan alone. A storey is built when it is first
//! seen, and again when a light changes.

mod doors;
mod fittings;
mod floors;
mod furniture;
mod openings;
mod stairs;
mod walls;

pub use fittings::grille;
pub use openings::DOOR_HEAD;

use super::lamps::Lamps;
use super::model::{Builder, Model};
use super::place::ease;
use crate::Scene;
use crate::cutaway::Cutaway;
use custodian_runtime::inspect::Stage;
use custodian_space::{Material, Space, polygon};
use doors::Doors;
use glam::{Affine3A, Vec2};
use stairs::Flight;
use std::rc::Rc;

/// Above the floor, in metres.
pub const CEILING: f32 = 2.9;
/// Whatever stops sight in the plan is at least this high, which is higher than she is.
pub const TALL: f32 = 2.6;
/// Low cover, which hides a crouching player.
const LOW: f32 = 1.0;

pub struct Building {
    flights: Vec<Flight>,
    /// The ends of each.
    curtains: Vec<(Vec2, Vec2)>,
    /// By storey.
    doors: Vec<Doors>,
    fixed: Vec<Kept<Vec<f32>>>,
    things: Vec<Kept<Vec<bool>>>,
}

/// A model, and what it was built for.
#[derive(Default)]
struct Kept<Key>(Option<(Key, Rc<Model>)>);

impl<Key: PartialEq> Kept<Key> {
    fn get(&mut self, key: Key, build: impl FnOnce() -> Model) -> Rc<Model> {
        self.0.take_if(|(built_for, _)| *built_for != key);
        self.0.get_or_insert_with(|| (key, Rc::new(build()))).1.clone()
    }
}

/// One storey, as it is lit.
#[derive(Clone, Copy)]
struct Site<'a> {
    stage: &'a Stage,
    cutaway: Cutaway<'a>,
    lamps: Lamps<'a>,
    flights: &'a [Flight],
}

impl Site<'_> {
    fn elevation(self) -> f32 {
        self.cutaway.sheet().elevation(self.cutaway.storey)
    }

    /// It takes points of the sheet, and heights above this storey's floor.
    fn builder(self) -> Builder {
        let mut builder = Builder::default();
        builder.frame =
            Affine3A::from_translation((-self.cutaway.offset()).extend(self.elevation()));
        builder
    }

    fn flights(self) -> impl Iterator<Item = Flight> {
        let storey = self.cutaway.storey;
        self.flights.iter().copied().filter(move |flight| flight.storeys.contains(&storey))
    }
}

impl Building {
    pub fn new(stage: &Stage) -> Self {
        let space = stage.space();
        let storeys = || 0..space.sheet().storey_count();
        Self {
            flights: Flight::all(space),
            curtains: curtains(space),
            doors: storeys().map(|storey| Doors::new(Cutaway::new(space, storey))).collect(),
            fixed: storeys().map(|_| Kept::default()).collect(),
            things: storeys().map(|_| Kept::default()).collect(),
        }
    }

    /// From 0 to 1, with an eye's face in a curtain. So near, the picture would cut through the cloth.
    pub fn smothering(&self, eye: Vec2) -> f32 {
        let gaps =
            self.curtains.iter().map(|&(from, to)| polygon::distance_to_segment(eye, from, to));
        1.0 - ease(0.12, 0.25, gaps.fold(f32::MAX, f32::min))
    }

    /// What an eye at this point of the sheet could see: its storey, or both at the ends of its stairs.
    /// `elapsed` is the seconds since the last picture.
    pub fn models(&mut self, scene: &Scene, eye: Vec2, elapsed: f32) -> Vec<Rc<Model>> {
        let (space, frame) = (scene.stage.space(), scene.frame);
        let flight = space.sheet().connector_at(eye).filter(|it| it.is_a_flight);
        let mut storeys =
            flight.map_or(vec![space.sheet().locate(eye).storey], |it| it.storeys.into());
        storeys.dedup();
        for doors in &mut self.doors {
            doors.swing(&frame.doors, elapsed);
        }
        let lamps = Lamps { space, levels: &frame.lights };
        let mut models = vec![Rc::new(stairs::darkness(&self.flights, eye, space))];
        for storey in storeys {
            let cutaway = Cutaway::new(space, storey);
            let site = Site { stage: scene.stage, cutaway, lamps, flights: &self.flights };
            models.extend(self.doors[storey].models(site));
            let things = || fittings::things(site, &frame.stolen);
            models.push(self.things[storey].get(frame.stolen.clone(), things));
            models.push(self.fixed[storey].get(frame.lights.clone(), || fixed(site)));
        }
        models
    }
}

fn curtains(space: &Space) -> Vec<(Vec2, Vec2)> {
    let walls = space.wall_segments().iter().filter(|it| it.material == Material::Curtain);
    let booths = space.plan().obstacles.iter().filter(|it| it.material == Material::Curtain);
    walls
        .map(|it| (it.from, it.to))
        .chain(booths.flat_map(|it| polygon::sides(&it.polygon)))
        .collect()
}

/// All of a storey that never moves, with the stairs that open on it.
fn fixed(site: Site) -> Model {
    let mut builder = site.builder();
    // What is clear comes last in each, since glass would hide a glow that was drawn after it.
    floors::build(&mut builder, site);
    fittings::build(&mut builder, site);
    furniture::build(&mut builder, site);
    walls::build(&mut builder, site);
    openings::build(&mut builder, site);
    builder.frame = Affine3A::IDENTITY;
    for flight in site.flights() {
        flight.build(&mut builder, site.lamps);
    }
    builder.finish()
}
