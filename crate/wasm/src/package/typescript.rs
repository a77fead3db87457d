//! Every type that the package exports, for its TypeScript declarations.

use super::values;
use crate::Declarations;
use custodian_model::{Action, Param};
use custodian_play::explain::trace::{Frame, TraceEvent};
use ts_rs::TypeVisitor;

/// The text of the package's `types.d.ts`.
pub fn package_types() -> String {
    let mut found = Declarations::default();
    found.visit::<Action>();
    found.visit::<TraceEvent>();
    found.visit::<Frame>();
    found.visit::<values::Options>();
    found.visit::<values::Controls>();
    found.visit::<values::Outcome>();
    found.visit::<values::Parameter>();
    found.visit::<values::Reasons>();
    found.visit::<values::Cause>();
    let setting = |param: &Param| {
        let info = param.info();
        let kind = if info.unit == custodian_model::Unit::Switch { "boolean" } else { "number" };
        let [min, max] = [info.min, info.max].map(|it| info.unit.show(it));
        format!("  /** {} From {min} to {max}. */\n  \"{}\"?: {kind};\n", info.help, info.key)
    };
    let settings: String = Param::ALL.iter().map(setting).collect();
    let tuning = format!("/** Values by parameter. */\nexport type Tuning = {{\n{settings}}};\n");
    found.text() + &tuning
}
