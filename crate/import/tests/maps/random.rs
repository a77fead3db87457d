//! However the floor is divided into rooms, it must be walled exactly as the map is.

use crate::support::*;
use crate::uvtt::line;
use custodian_import::Options;
use custodian_model::Point;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use serde_json::json;

fn share(dice: &mut Pcg32) -> f64 {
    f64::from(dice.next_u32()) / f64::from(u32::MAX)
}

#[test]
fn random_tiles_keep_every_wall_and_gain_none() {
    const SIDE: usize = 16;
    for seed in 0..12 {
        let mut dice = Pcg32::new(seed, 1);
        let density = 0.05 + 0.35 * share(&mut dice);
        let solid: Vec<bool> =
            (0..SIDE * SIDE).map(|at| share(&mut dice) < density && at != 8 * SIDE + 8).collect();
        let rows = solid
            .chunks(SIDE)
            .map(|row| row.iter().map(|it| if *it { '#' } else { '.' }).collect());
        let picture = rows.collect::<Vec<String>>().join("\n");
        let start = objects("Start", "<object x='85' y='85'/>");
        let map = read(&tmx(SIDE, SIDE, &(layer("Walls", &picture) + &start)), &[]);
        let level = map.import(&Options::default()).unwrap().level;
        let middle = |at: usize| [(at % SIDE) as f64 + 0.51, (at / SIDE) as f64 + 0.47];
        assert!(is_floor(&level, middle(8 * SIDE + 8)), "seed {seed}");
        for at in (0..SIDE * SIDE).filter(|at| is_floor(&level, middle(*at))) {
            assert!(!solid[at], "seed {seed}, cell {at}\n{picture}");
            let beside =
                [at.wrapping_sub(1), at + 1].into_iter().filter(|it| it / SIDE == at / SIDE);
            for next in
                beside.chain([at.wrapping_sub(SIDE), at + SIDE]).filter(|it| *it < solid.len())
            {
                let blocked = is_blocked(&level, [middle(at), middle(next)]);
                assert_eq!(blocked, solid[next], "seed {seed}, cell {at} to {next}\n{picture}");
            }
        }
    }
}

#[test]
fn random_lines_keep_every_wall_and_gain_none() {
    for seed in 0..20 {
        let mut dice = Pcg32::new(seed, 2);
        let mut point = || [0.0; 2].map(|_| 20.0 * share(&mut dice));
        let walls: Vec<[Point; 2]> = (0..8).map(|_| [point(), point()]).collect();
        let drawn: Vec<_> = walls.iter().map(|wall| line(wall)).collect();
        let map =
            json!({ "resolution": { "map_size": { "x": 20, "y": 20 } }, "line_of_sight": drawn });
        let options = Options { scale: Some(1.0), ..Options::default() };
        let level = read(&map.to_string(), &[]).import(&options).unwrap().level;
        let mut tried = 0;
        for _ in 0..400 {
            let (from, aside) = (point(), point());
            let step = [from, [0, 1].map(|axis| from[axis] + (aside[axis] - 10.0) / 10.0)];
            // Near its end, a wall may have been joined to another.
            let is_near = |end: &Point| (0..2).all(|axis| (end[axis] - from[axis]).abs() < 1.25);
            if step.iter().all(|at| is_floor(&level, *at)) && !walls.iter().flatten().any(is_near) {
                let expected = walls.iter().any(|wall| cross(step, *wall));
                assert_eq!(is_blocked(&level, step), expected, "seed {seed}, {step:?}");
                tried += 1;
            }
        }
        assert!(tried > 50, "seed {seed} kept too little floor");
    }
}
