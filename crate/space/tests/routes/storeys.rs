//! Routes through whole buildings, against a search that knows nothing of the sheet: `polyanya` on each
//! storey by itself, and Floyd and Warshall's algorithm between the ends of the connectors.

use crate::oracle::{Oracle, Ratios, bricked_up};
use crate::plans::{Building, Dice, RADIUS, place};
use custodian_space::{
    Access, Closed, ConnectorKind, ConnectorSpec, DoorState, Plan, Sheet, Space,
};
use glam::Vec2;

type Place = (Vec2, usize);

struct Tower {
    /// By storey, each with its locked doors bricked up.
    floors: Vec<(Space, Oracle)>,
    elevations: Vec<f32>,
    connectors: Vec<ConnectorSpec>,
    closed: Closed,
    doors: Vec<DoorState>,
    space: Space,
}

impl Tower {
    /// Two to four random floors. Its connectors are of every kind, some closed, some upright, and some
    /// within one storey.
    fn random(seed: u64) -> Self {
        let dice = &mut Dice(seed);
        let count = dice.pick(&[2, 3, 4]);
        // Every fourth floor is far from the origin, and a building's floors are near each other.
        let floor = |storey: u64| Building::random(4 * (4 * seed + storey) + seed % 3, 3, 2);
        let buildings: Vec<Building> = (0..count).map(floor).collect();
        let floors: Vec<_> =
            buildings.iter().map(bricked_up).map(|it| (it.clone(), Oracle::new(&it))).collect();
        let elevations: Vec<f32> = floors.iter().map(|_| dice.between(-8.0, 8.0)).collect();
        let connectors: Vec<_> =
            (0..dice.pick(&[2, 5, 9])).map(|_| connector(&floors, dice)).collect();
        let is_closed = connectors.iter().map(|_| dice.between(0.0, 1.0) < 0.2).collect();
        let sheet =
            Sheet::new((Vec2::splat(-30.0), Vec2::splat(30.0)), &elevations, &connectors).unwrap();
        let mut plan = Plan { sheet, ..Plan::default() };
        for (storey, building) in buildings.iter().enumerate() {
            let mut moved = building.space.plan().clone();
            place(&mut moved, 0.0, plan.sheet.offset(storey));
            plan.rooms.extend(moved.rooms);
            plan.openings.extend(moved.openings);
            plan.walls.extend(moved.walls);
            plan.obstacles.extend(moved.obstacles);
        }
        Self {
            floors,
            elevations,
            connectors,
            closed: Closed { connectors: is_closed, ..Closed::default() },
            doors: buildings.into_iter().flat_map(|building| building.doors).collect(),
            space: Space::bake(&plan, RADIUS).unwrap(),
        }
    }

    fn by_polyanya(&self, from: Place, to: Place) -> Option<f32> {
        self.floors[from.1].1.shortest(from.0, to.0)
    }

    /// A flood of one floor may be well over the shortest way. Those of a building should add no error to that.
    fn by_a_flood_of_one_floor(&self, from: Place, to: Place) -> Option<f32> {
        let closed = Closed { connectors: vec![true; self.connectors.len()], ..Closed::default() };
        let access = Access { closed: &closed, ..Access::through(&self.doors) };
        let [from, to] = [from, to].map(|(at, storey)| self.space.sheet().place(at, storey));
        self.space.distances(from, access).to(&self.space, to)
    }

    /// For each pair of these places, the shortest way, given those within a storey.
    fn shortest(
        &self,
        places: &[Place],
        within: fn(&Self, Place, Place) -> Option<f32>,
    ) -> Vec<Vec<f32>> {
        let mut nodes = places.to_vec();
        nodes.extend(self.connectors.iter().flat_map(|connector| connector.ends));
        let on_the_flat = |from: Place, to: Place| {
            if from == to {
                Some(0.0)
            } else if from.1 == to.1 {
                within(self, from, to)
            } else {
                None
            }
        };
        let row = |from: &Place| {
            nodes.iter().map(|to| on_the_flat(*from, *to).unwrap_or(f32::INFINITY)).collect()
        };
        let mut ways: Vec<Vec<f32>> = nodes.iter().map(row).collect();
        for (index, connector) in self.connectors.iter().enumerate() {
            let [from, to] = connector.ends.map(|(at, storey)| at.extend(self.elevations[storey]));
            let first = places.len() + 2 * index;
            let length = from.distance(to).max(1.0);
            if self.closed.has_connector(index) {
                continue;
            }
            for (near, far) in [(first, first + 1), (first + 1, first)] {
                for from in 0..nodes.len() {
                    for to in 0..nodes.len() {
                        ways[from][to] =
                            ways[from][to].min(ways[from][near] + length + ways[far][to]);
                    }
                }
            }
        }
        ways
    }
}

fn some_place(floors: &[(Space, Oracle)], dice: &mut Dice) -> Place {
    let storey = dice.between(0.0, floors.len() as f32) as usize % floors.len();
    (dice.point_on(&floors[storey].0), storey)
}

fn connector(floors: &[(Space, Oracle)], dice: &mut Dice) -> ConnectorSpec {
    let kind = dice.pick(&[ConnectorKind::Stairs, ConnectorKind::Ladder, ConnectorKind::Vent]);
    let from = some_place(floors, dice);
    let mut to = some_place(floors, dice);
    if kind == ConnectorKind::Ladder && to.1 != from.1 && floors[to.1].0.on_mesh(from.0) {
        to.0 = from.0;
    }
    ConnectorSpec { kind, ends: [from, to] }
}

fn compare(seeds: u64) {
    let (mut routes, mut floods) = (Ratios::default(), Ratios::default());
    let (mut unreachable, mut by_two_or_more) = (0, 0);
    for seed in 0..seeds {
        let tower = Tower::random(seed);
        let dice = &mut Dice(seed + 1000);
        let places: Vec<Place> = (0..10).map(|_| some_place(&tower.floors, dice)).collect();
        let shortest = tower.shortest(&places, Tower::by_polyanya);
        let flooded = tower.shortest(&places, Tower::by_a_flood_of_one_floor);
        let space = &tower.space;
        let access = Access { closed: &tower.closed, ..Access::through(&tower.doors) };
        let islands = space.islands(access);
        let points: Vec<Vec2> =
            places.iter().map(|(at, storey)| space.sheet().place(*at, *storey)).collect();
        for (a, &from) in points.iter().enumerate() {
            let flood = space.distances(from, access);
            for (b, &to) in points.iter().enumerate().filter(|(b, _)| *b != a) {
                let route = space.route(from, to, access).unwrap();
                let walk = flood.to(space, to);
                let shortest = Some(shortest[a][b]).filter(|length| length.is_finite());
                let are_joined = islands.at(space, from) == islands.at(space, to);
                let reached = [route.complete, walk.is_some(), are_joined];
                assert_eq!(
                    reached,
                    [shortest.is_some(); 3],
                    "seed {seed}: {:?} to {:?}",
                    places[a],
                    places[b]
                );
                let walked: f32 = route.legs().map(|leg| leg[0].distance(leg[1])).sum();
                assert!((walked - route.length).abs() < 0.01, "seed {seed}: {route:?}");
                routes.0.extend(shortest.map(|shortest| route.length / shortest));
                floods.0.extend(walk.map(|walk| walk / flooded[a][b]));
                unreachable += u64::from(shortest.is_none());
                by_two_or_more += u64::from(route.complete && route.onward.len() >= 4);
            }
        }
    }
    println!("unreachable: {unreachable}; by two connectors or more: {by_two_or_more}");
    assert!(unreachable > 5 * seeds && by_two_or_more > 2 * seeds);
    routes.check("routes", 1.01, 1.1);
    floods.check("floods", 1.001, 1.01);
}

#[test]
fn routes_between_storeys_agree_with_an_independent_search() {
    compare(18);
}

#[test]
#[ignore = "slow"]
fn routes_in_three_hundred_buildings_agree_with_an_independent_search() {
    compare(300);
}
