//! No value on a slider can break a run.

use crate::support::{hospital, run_for};
use custodian_mind::Dice;
use custodian_model::{MachineId, Overrides, Param};
use wasm_bindgen_test::wasm_bindgen_test;

/// Each parameter is at an end of its range with this chance, and otherwise at its default.
fn extremes(dice: &mut Dice, chance: f32) -> Overrides {
    let mut layer = Overrides::default();
    for info in Param::ALL.iter().map(|param| param.info()) {
        if dice.unit() < chance {
            layer
                .set(info.key, info.setting(if dice.unit() < 0.5 { info.min } else { info.max }))
                .unwrap();
        }
    }
    layer
}

fn drag_sliders_about(seeds: u64) {
    for seed in 1..=seeds {
        let (mut play, mut dice) = (hospital(seed), Dice::new(seed, "sliders"));
        for chance in [0.0, 0.1, 0.3, 1.0, 0.1] {
            play.tune(extremes(&mut dice, chance));
            run_for(&mut play, 8.0);
            let markers = play.inspect(MachineId::new(0)).unwrap().markers;
            assert!(markers.iter().all(|marker| marker.score.is_finite()), "seed {seed}");
            assert!(
                play.world()
                    .machines()
                    .iter()
                    .all(|m| m.body.at.is_finite() && m.body.facing.is_finite()),
                "seed {seed}"
            );
        }
        play.end();
        assert_eq!(play.violations(), [], "seed {seed}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn sliders_dragged_to_their_ends_mid_run_break_no_rule() {
    drag_sliders_about(10);
}

#[test]
#[ignore = "slow"]
fn sliders_dragged_to_their_ends_break_no_rule_in_three_hundred_seeds() {
    drag_sliders_about(300);
}
