//! The store, and what it refused. That lasts as long as the tab, and is tried again when room is made.

use crate::{Store, StoreFault};
use std::collections::BTreeMap;

pub struct Storage {
    pub store: Box<dyn Store>,
    refused: BTreeMap<String, (String, StoreFault)>,
}

impl Storage {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self { store, refused: BTreeMap::new() }
    }

    pub fn fault(&self) -> Option<StoreFault> {
        self.refused.values().next().map(|(_, fault)| *fault)
    }

    pub fn keys(&self) -> Vec<String> {
        let mut keys = self.store.keys();
        keys.extend(self.refused.keys().cloned());
        keys
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.refused.get(key).map(|(text, _)| text.clone()).or_else(|| self.store.get(key))
    }

    pub fn set(&mut self, key: &str, text: String) {
        match self.store.set(key, &text) {
            Ok(()) => self.refused.remove(key),
            Err(fault) => self.refused.insert(key.into(), (text, fault)),
        };
    }

    pub fn refused(&self, key: &str) -> bool {
        self.refused.contains_key(key)
    }

    /// Moves both what is stored and any later text that was refused.
    pub fn rename(&mut self, from: &str, to: &str) {
        let stored = self.store.get(from);
        let refused = self.refused.remove(from).map(|(text, _)| text);
        // The old key goes first, to make room for the new.
        self.store.remove(from);
        for text in stored.into_iter().chain(refused) {
            self.set(to, text);
        }
    }

    pub fn remove(&mut self, key: &str) {
        self.store.remove(key);
        self.refused.remove(key);
        self.try_again();
    }

    /// Call it when room may have been made.
    pub fn try_again(&mut self) {
        for (key, (text, _)) in std::mem::take(&mut self.refused) {
            self.set(&key, text);
        }
    }
}
