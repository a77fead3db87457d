//! Routes against `polyanya`, which finds true shortest paths.

use crate::oracle::{Oracle, Ratios, bricked_up};
use crate::plans::{Building, Dice, RADIUS, clearance};
use custodian_space::DoorState;

#[test]
fn routes_reach_what_polyanya_reaches_and_are_nearly_as_short() {
    let (mut routes, mut floods, mut unreachable) = (Ratios::default(), Ratios::default(), 0);
    for seed in 0..24 {
        let (building, mut dice) = (Building::random(seed, 5, 4), Dice(seed));
        let (space, access, bricked) = (&building.space, building.access(), bricked_up(&building));
        let (oracle, blockers) = (Oracle::new(&bricked), building.blockers(&[DoorState::Locked]));
        for _ in 0..80 {
            let [from, to] = [dice.point_on(&bricked), dice.point_on(&bricked)];
            let route = space.route(from, to, access).expect("both ends are on the mesh");
            let flood = space.distances(from, access).to(space, to);
            let near = space.distances_within(from, access, 12.0).to(space, to);
            assert_eq!(near, flood.filter(|walk| *walk <= 12.0), "seed {seed}: {from} to {to}");
            let shortest = oracle.shortest(from, to);
            let reached = [route.complete, flood.is_some()];
            assert_eq!(reached, [shortest.is_some(); 2], "seed {seed}: {from} to {to}");
            for leg in route.points.windows(2) {
                assert!(clearance([leg[0], leg[1]], &blockers) >= RADIUS, "seed {seed}: {leg:?}");
            }
            routes.0.extend(shortest.map(|shortest| route.length / shortest));
            floods.0.extend(shortest.zip(flood).map(|(shortest, flood)| flood / shortest));
            unreachable += u32::from(shortest.is_none());
        }
    }
    println!("unreachable: {unreachable}");
    assert!(unreachable > 100 && routes.0.len() > 500);
    routes.check("routes", 1.01, 1.1);
    floods.check("floods", 1.01, 1.2);
}
