//! Control locks, against a model that is only a list of who holds what.

use custodian_mind::Dice;
use custodian_model::{Axis, MachineId};
use custodian_runtime::inspect::{Holder, Locks, Release, Token};
use std::collections::BTreeSet;
use wasm_bindgen_test::wasm_bindgen_test;

const HOLDERS: [Holder; 5] = [
    Holder::Hold(MachineId::new(0)),
    Holder::Stun(MachineId::new(1)),
    Holder::Capture(MachineId::new(0)),
    Holder::Capture(MachineId::new(1)),
    Holder::Script,
];

fn pick<T: Copy>(dice: &mut Dice, from: &[T]) -> T {
    from[(dice.unit() * from.len() as f32) as usize]
}

/// One that was issued, perhaps long released, or a forgery of one.
fn some_token(dice: &mut Dice, issued: &[Token]) -> Token {
    let token = pick(dice, &issued[issued.len().saturating_sub(5)..]);
    match pick(dice, &[0, 0, 0, 0, 1, 2, 3]) {
        1 => Token { holder: pick(dice, &HOLDERS), ..token },
        2 => Token { axis: pick(dice, Axis::ALL), ..token },
        3 => Token { serial: token.serial + 1, ..token },
        _ => token,
    }
}

fn expected(model: &mut Vec<Token>, token: Token) -> Release {
    if !model.contains(&token) {
        let serial_is_held = model.iter().any(|held| held.serial == token.serial);
        return if serial_is_held { Release::WrongOwner } else { Release::NotHeld };
    }
    model.retain(|held| *held != token);
    if model.iter().any(|held| held.axis == token.axis) {
        Release::StillHeld
    } else {
        Release::Restored
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn random_orders_of_lock_and_release_agree_with_a_simple_model() {
    let mut seen = BTreeSet::new();
    for seed in 1..=300 {
        let mut dice = Dice::new(seed, "locks");
        let (mut locks, mut model, mut issued) = (Locks::default(), vec![], vec![]);
        for _ in 0..80 {
            if issued.is_empty() || dice.unit() < 0.2 {
                let token = locks.lock(pick(&mut dice, Axis::ALL), pick(&mut dice, &HOLDERS));
                model.push(token);
                issued.push(token);
            } else {
                let token = some_token(&mut dice, &issued);
                let result = locks.release(token);
                assert_eq!(result, expected(&mut model, token), "seed {seed}");
                seen.insert(result);
            }
            for axis in Axis::ALL {
                let free = model.iter().all(|held| held.axis != *axis);
                assert_eq!(locks.allows(*axis), free, "seed {seed}");
            }
        }
    }
    assert_eq!(seen.len(), Release::ALL.len());
}
