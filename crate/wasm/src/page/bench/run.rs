//! A playthrough, as the Lab runs one: with its bot, its audit and its hash.

use custodian_play::Playthrough;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Run(Playthrough);

#[wasm_bindgen]
impl Run {
    #[wasm_bindgen(constructor)]
    pub fn new(scenario: &str) -> Result<Run, JsError> {
        let play = Playthrough::new(super::read(scenario)?);
        play.map(Self).map_err(|problem| JsError::new(&problem.to_string()))
    }

    pub fn step(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.0.step());
    }

    /// The x and y of each machine in turn.
    pub fn places(&self) -> Vec<f32> {
        self.0.world().machines().iter().flat_map(|machine| machine.body.at.to_array()).collect()
    }

    pub fn events(&self) -> usize {
        self.0.journal().events().len()
    }

    pub fn violations(&self) -> usize {
        self.0.violations().len()
    }
}
