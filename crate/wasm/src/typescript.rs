//! TypeScript declarations of every value that crosses the API, made from the Rust types.

use crate::{catalogue, line_book, pad, rewind, sandbox, sharing, sliders, speech};
use std::collections::BTreeMap;
use ts_rs::{Config, TS, TypeVisitor};

/// The text of the module that the page imports as `#types`.
pub fn declarations() -> String {
    let mut found = Declarations::default();
    found.visit::<catalogue::LevelEntry>();
    found.visit::<custodian_lab::Inspection>();
    found.visit::<custodian_lab::SavedTest>();
    found.visit::<custodian_lab::inspection::Earshot>();
    found.visit::<custodian_lab::inspection::FaultGroup>();
    found.visit::<custodian_lab::inspection::Plight>();
    found.visit::<custodian_lab::inspection::Situation>();
    found.visit::<custodian_lab::timeline::Lane>();
    found.visit::<custodian_lab::timeline::Window>();
    found.visit::<custodian_lab::why::Chain>();
    found.visit::<custodian_lab::why::WhyNot>();
    found.visit::<custodian_model::ParamInfo>();
    found.visit::<custodian_model::Preset>();
    found.visit::<line_book::BookRow>();
    found.visit::<pad::Pad>();
    found.visit::<rewind::Progress>();
    found.visit::<sandbox::About>();
    found.visit::<sandbox::Moment>();
    found.visit::<sharing::Selection>();
    found.visit::<sliders::Sliders>();
    found.visit::<speech::LineTerms>();
    found.visit::<speech::LineVerdict>();
    #[cfg(feature = "view")]
    found.visit::<custodian_view::Options>();
    #[cfg(feature = "view")]
    found.visit::<custodian_view::Waymark>();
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
