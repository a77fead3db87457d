//! "Save as test".

use crate::js::{refusal, to_js};
use custodian_model::{NoFiles, Source};
use custodian_play::Session;
use wasm_bindgen::prelude::*;

/// `scenario` is the text of a run, to the moment that it shows.
#[wasm_bindgen(js_name = asTest, unchecked_return_type = "T.SavedTest")]
pub fn as_test(scenario: &str, name: &str) -> Result<JsValue, JsError> {
    let setup = custodian_play::open(Source::new(name, scenario), &NoFiles)?.setup;
    let mut session = Session::open(setup).map_err(refusal)?;
    session.catch_up();
    let test = session.shown().as_test(name, None);
    Ok(to_js(&test.map_err(|problem| refusal(problem.message))?))
}
