//! The browser's storage, which the page hands over as an object.

use custodian_document::{Store, StoreFault};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const BROWSER_STORE: &str = r#"
export interface BrowserStore {
  get(key: string): string | undefined;
  /** Returns why it could not be stored, if it could not. */
  set(key: string, text: string): T.StoreFault | undefined;
  remove(key: string): void;
  keys(): string[];
  now(): number;
  newId(): string;
}"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "BrowserStore")]
    pub type BrowserStore;

    #[wasm_bindgen(method, js_name = get)]
    fn read(this: &BrowserStore, key: &str) -> Option<String>;
    #[wasm_bindgen(method, js_name = set)]
    fn write(this: &BrowserStore, key: &str, text: &str) -> Option<String>;
    #[wasm_bindgen(method, js_name = remove)]
    fn erase(this: &BrowserStore, key: &str);
    #[wasm_bindgen(method, js_name = keys)]
    fn list(this: &BrowserStore) -> Vec<String>;
    #[wasm_bindgen(method, js_name = now)]
    fn time(this: &BrowserStore) -> f64;
    #[wasm_bindgen(method, js_name = newId)]
    fn unique(this: &BrowserStore) -> String;
}

impl Store for BrowserStore {
    fn get(&self, key: &str) -> Option<String> {
        self.read(key)
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StoreFault> {
        match self.write(key, text).as_deref() {
            None => Ok(()),
            Some("full") => Err(StoreFault::Full),
            Some(_) => Err(StoreFault::Off),
        }
    }

    fn remove(&self, key: &str) {
        self.erase(key);
    }

    fn keys(&self) -> Vec<String> {
        self.list()
    }

    fn now(&self) -> f64 {
        self.time()
    }

    fn new_id(&self) -> String {
        self.unique()
    }
}
