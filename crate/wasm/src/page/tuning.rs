//! The tuning panel's calls.

use crate::js::{from_js, refusal, to_js};
use crate::page::sandbox::Sandbox;
use crate::page::sliders::Sliders;
use custodian_document::{Edit, Studio, TuningEdit};
use custodian_model::{Disposition, MachineId, Param};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Sandbox {
    /// For one machine, or without one for all. Without a value, it resets the slider.
    /// It is part of a step that goes on until `endStep`.
    #[wasm_bindgen(js_name = moveSlider)]
    pub fn move_slider(
        &mut self,
        key: &str,
        machine: Option<usize>,
        value: Option<f64>,
    ) -> Result<(), JsError> {
        let machine = machine.map(MachineId::new);
        let param = Param::find(key).map_err(refusal)?;
        let machine = match machine {
            Some(who) => Some((who, self.disposition(who)?)),
            None => None,
        };
        self.drag(Edit::Tuning(TuningEdit::Slider { param, machine, value }))
    }

    #[wasm_bindgen(js_name = setDisposition)]
    pub fn set_disposition(
        &mut self,
        machine: usize,
        #[wasm_bindgen(unchecked_param_type = "T.Disposition")] disposition: JsValue,
    ) -> Result<(), JsError> {
        let machine = MachineId::new(machine);
        self.edit(Edit::Tuning(TuningEdit::Disposition(machine, from_js(disposition)?)))
    }

    /// What is set for single machines stays.
    #[wasm_bindgen(js_name = setShared)]
    pub fn set_shared(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "T.Overrides")] shared: JsValue,
    ) -> Result<(), JsError> {
        self.edit(Edit::Tuning(TuningEdit::Shared(from_js(shared)?)))
    }

    #[wasm_bindgen(js_name = setLayers)]
    pub fn set_layers(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "T.Layers")] layers: JsValue,
    ) -> Result<(), JsError> {
        self.edit(Edit::Tuning(TuningEdit::All(from_js(layers)?)))
    }

    /// Takes values that a view left behind.
    #[wasm_bindgen(js_name = takeOffer)]
    pub fn take_offer(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "T.OfferedValues")] values: JsValue,
        document: u32,
    ) -> Result<(), JsError> {
        let values = from_js(values)?;
        self.live.change(|studio| studio.take_offer(values, document)).map_err(refusal)
    }

    /// Takes those of the probe, of B, or of the rewound moment.
    #[wasm_bindgen(js_name = useValuesOnShow)]
    pub fn use_values_on_show(&mut self) -> Result<(), JsError> {
        self.live.change(Studio::use_values_on_show).map_err(refusal)
    }

    /// Leaves the visit, and takes its values along. False if they are no different.
    #[wasm_bindgen(js_name = useValuesOfVisit)]
    pub fn use_values_of_visit(&mut self) -> Result<bool, JsError> {
        self.live.change(Studio::use_values_of_visit).map_err(refusal)
    }

    /// With `alone`, the sliders are that machine's own.
    #[wasm_bindgen(unchecked_return_type = "T.Sliders")]
    pub fn sliders(&self, machine: usize, alone: bool) -> JsValue {
        let machine = MachineId::new(machine);
        let sliders = Sliders::new(
            &self.live.play().setup().level,
            self.live.layers(),
            self.live.machine(machine),
            alone,
        );
        to_js(&sliders.during(self.live.play(), machine, alone))
    }
}

impl Sandbox {
    fn disposition(&self, who: MachineId) -> Result<Disposition, JsError> {
        let (_, now) = self.live.machine(who).ok_or_else(|| refusal("there is no such machine"))?;
        Ok(now)
    }
}
