//! TypeScript declarations, made from the Rust types.

use std::collections::BTreeMap;
use ts_rs::{Config, TS, TypeVisitor};

#[derive(Default)]
pub struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl Declarations {
    /// Every declaration, in the order of their names.
    pub fn text(self) -> String {
        self.by_name.into_values().collect()
    }
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + ?Sized + 'static>(&mut self) {
        // Only a type with a declaration of its own has a path.
        if T::output_path().is_none() {
            return;
        }
        let text = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
        match self.by_name.insert(T::ident(&self.config), text.clone()) {
            None => T::visit_dependencies(self),
            Some(other) => {
                assert_eq!(text, other, "two types share a name; give one #[ts(rename)]")
            }
        }
    }
}
