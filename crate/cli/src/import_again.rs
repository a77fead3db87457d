//! `custodian import --into`: a changed map, put into the level or scenario that was made of it.

use crate::import::list;
use crate::{failure::Failure, input};
use custodian_import::{Again, AgainReport, Import, import_again};
use custodian_model::{LevelRef, NoFiles, Problem, Scenario, Setup, Source};
use std::io::Write;

/// It prints a level for a level, and a scenario for a scenario.
pub fn merge(import: &Import, into: &str, out: &mut impl Write) -> Result<(), Failure> {
    let old = input::open_quietly(into)?.setup;
    let Again { setup, report, .. } = import_again(&old, &import.level, &import.guesses)
        .map_err(|cause| Problem::whole(into, cause))?;
    let text = if is_bare_level(&old) { setup.level.to_text() } else { setup.inlined().to_text() };
    let AgainReport { mut changed, kept, mut misfits } = report;
    let warnings = custodian_play::open(Source::new(into, &text), &NoFiles)?.warnings;
    misfits.extend(warnings.into_iter().map(|warning| warning.message));
    if changed.is_empty() {
        changed = vec!["Nothing".into()];
    }
    if let LevelRef::Named(name) = &old.scenario.level {
        changed.push(format!("The scenario now holds its level in place, and not `{name}`"));
    }
    list("Changed:", changed);
    list("Kept:", kept);
    list("Does not fit:", misfits);
    Ok(writeln!(out, "{text}")?)
}

/// A level that is opened by itself is given this scenario.
fn is_bare_level(setup: &Setup) -> bool {
    setup.scenario.to_text() == Scenario::exploring(setup.inlined().level).to_text()
}
