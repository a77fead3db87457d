//! Captures, formations and faults, as the page calls them.

use crate::js::to_js;
use crate::page::sandbox::Sandbox;
use custodian_model::MachineId;
use custodian_play::explain::inspection::{Restraint, Situation, faults};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Sandbox {
    /// It is cheap enough to ask for on every frame.
    #[wasm_bindgen(unchecked_return_type = "T.Restraint | null")]
    pub fn restraint(&self) -> JsValue {
        to_js(&Restraint::new(self.live.world()))
    }

    #[wasm_bindgen(unchecked_return_type = "T.Situation")]
    pub fn situation(&self) -> JsValue {
        to_js(&Situation::new(self.live.world(), self.live.play().journal().events()))
    }

    /// Give a fault's action to `act`.
    #[wasm_bindgen(unchecked_return_type = "T.FaultGroup[]")]
    pub fn faults(&self, machine: usize) -> Result<JsValue, JsError> {
        let machine = MachineId::new(machine);
        // By way of a `Value`, as links are written, so that actions need no second serialiser.
        Ok(to_js(&serde_json::to_value(faults(self.live.world(), machine))?))
    }
}
