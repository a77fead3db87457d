//! What the library needs of a browser.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Why text could not be stored.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum StoreFault {
    /// There is no room for it.
    Full,
    /// The browser lets this page store nothing.
    Off,
}

/// Text by key, shared by all tabs.
pub trait Store {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, text: &str) -> Result<(), StoreFault>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
    /// In milliseconds since 1970.
    fn now(&self) -> f64;
    /// An id that no tab has had before.
    fn new_id(&self) -> String;
}
