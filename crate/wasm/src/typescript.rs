//! TypeScript declarations of every value that crosses the API, made from the Rust types.

use crate::{catalogue, live, pad, sandbox, sliders};
use std::collections::BTreeMap;
use ts_rs::{Config, TS, TypeVisitor};

/// The text of the module that the page imports as `#types`.
pub fn declarations() -> String {
    let mut found = Declarations::default();
    found.visit::<catalogue::LevelEntry>();
    found.visit::<custodian_lab::Inspection>();
    found.visit::<custodian_lab::StoryLine>();
    found.visit::<custodian_model::ParamInfo>();
    found.visit::<custodian_model::Preset>();
    found.visit::<live::Driver>();
    found.visit::<pad::Pad>();
    found.visit::<sandbox::About>();
    found.visit::<sandbox::Moment>();
    found.visit::<sliders::Sliders>();
    #[cfg(feature = "view")]
    found.visit::<custodian_view::Options>();
    found.by_name.into_values().collect()
}

#[derive(Default)]
struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + ?Sized + 'static>(&mut self) {
        // Only a type with a declaration of its own has a path.
        if T::output_path().is_none() {
            return;
        }
        let text = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
        if self.by_name.insert(T::ident(&self.config), text).is_none() {
            T::visit_dependencies(self);
        }
    }
}
