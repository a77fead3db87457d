//! Saving and restoring a study. Its question is saved as one text, and its records are kept
//! one by one as they come in, so a long study never has to be written out whole.

use crate::plan::StudyPlan;
use crate::record::Record;
use crate::study::Study;
use custodian_model::{NoFiles, Setup, Source};
use serde::{Deserialize, Serialize};

/// Raise it when a [`Record`] or a [`SavedStudy`] changes its shape or its meaning.
const VERSION: u32 = 4;
/// The release of Custodian that plays runs now.
pub(crate) const RELEASE: &str = env!("CARGO_PKG_VERSION");

/// Read first, since the rest may have another shape in another version.
#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct SavedStudy {
    version: u32,
    release: String,
    /// The text of a scenario file.
    scenario: String,
    plan: StudyPlan,
    warnings: Vec<String>,
    /// The name of each arm. A record knows its arm only by number.
    arms: Vec<String>,
}

impl Study {
    /// The study as text, without its records.
    pub fn save(&self) -> String {
        let saved = SavedStudy {
            version: VERSION,
            release: self.release.clone(),
            scenario: self.setup.inlined().to_text(),
            plan: self.plan.clone(),
            warnings: self.warnings.clone(),
            arms: self.schedule.arms.iter().map(|arm| arm.name.clone()).collect(),
        };
        serde_json::json!(saved).to_string()
    }

    /// Takes the text from [`Study::save`], and that of each record in the order that it was accepted.
    /// The study hands out jobs for the records that are missing, and ignores any that come twice.
    pub fn restore(saved: &str, records: &[String]) -> Result<Self, String> {
        let Versioned { version } = read(saved)?;
        if version != VERSION {
            return Err("it was saved by another version of Custodian".into());
        }
        let saved: SavedStudy = read(saved)?;
        let mut study = Self::new(read_scenario(&saved.scenario)?, saved.plan)?;
        study.release = saved.release;
        study.warnings = saved.warnings;
        for text in records {
            let record: Record = read(text)?;
            if study.schedule.awaits(&record) {
                study.accept(record)?;
            }
        }
        if study.schedule.arms.iter().zip(&saved.arms).any(|(arm, name)| arm.name != *name) {
            return Err("this version of Custodian would have tried other values".into());
        }
        study.recall_jobs();
        Ok(study)
    }
}

pub(crate) fn read_scenario(text: &str) -> Result<Setup, String> {
    let loaded = custodian_model::load(Source::new("scenario", text), &NoFiles);
    Ok(loaded.map_err(|problems| problems.to_string())?.setup)
}

pub(crate) fn read<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, String> {
    serde_json::from_str(text).map_err(|error| format!("it is damaged: {error}"))
}
