//! What a study is asked, and on which runs.

use crate::slider::SliderSpan;
use custodian_model::{BotKind, Bound, MAX_SECONDS, Metric, Param};
use custodian_play::Layers;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The most runs that one study may have, since it keeps every run's record.
pub const MAX_RUNS: usize = 100_000;

/// A question, and the runs on which to answer it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct StudyPlan {
    /// How many runs each tuning gets, with seeds counting up from the scenario's.
    pub seeds: u32,
    /// How long each run lasts.
    pub seconds: f64,
    /// The bots take the runs in turn. With none, only the script moves the player.
    pub bots: Vec<BotKind>,
    /// What is asked.
    pub question: StudyQuestion,
}

/// The five kinds of study.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum StudyQuestion {
    /// How does this tuning play?
    Batch,
    /// How does it change along one slider, or across two?
    Sweep {
        /// One for a curve, or two for a grid.
        sliders: Vec<SliderSpan>,
    },
    /// How does another tuning differ from it?
    Compare {
        /// The other tuning. The scenario's own is A.
        b: Layers,
    },
    /// Which of these sliders moves a metric most?
    Rank {
        /// What to rank them by.
        metric: Metric,
        /// The sliders' keys.
        sliders: Vec<String>,
    },
    /// Which values of these sliders meet the targets?
    Fit {
        /// The range that each metric should lie in.
        targets: Vec<Bound>,
        /// The sliders that may move, and how far.
        sliders: Vec<SliderSpan>,
        /// How many rounds of new settings to try, unless a failed check earns more.
        rounds: u32,
    },
}

impl StudyPlan {
    /// Checks what can be checked without the scenario.
    pub(crate) fn check(&self) -> Result<(), String> {
        if self.seeds == 0 {
            return Err("a study needs at least one run".into());
        }
        if !(0.1..=MAX_SECONDS).contains(&self.seconds) {
            return Err(format!("a run must last from 0.1 to {MAX_SECONDS} s"));
        }
        let keys = self.question.slider_keys();
        for (i, key) in keys.iter().enumerate() {
            if keys[..i].contains(key) {
                return Err(format!("`{key}` is given twice"));
            }
        }
        for key in keys {
            Param::find(key)?;
        }
        Ok(())
    }

    /// The bot that plays the run with this number.
    pub(crate) fn bot_of(&self, run: u32) -> Option<BotKind> {
        self.bots.get(run as usize % self.bots.len().max(1)).copied()
    }
}

impl StudyQuestion {
    /// The keys of the sliders that it moves.
    pub(crate) fn slider_keys(&self) -> Vec<&str> {
        match self {
            Self::Batch | Self::Compare { .. } => Vec::new(),
            Self::Rank { sliders, .. } => sliders.iter().map(String::as_str).collect(),
            Self::Sweep { sliders } | Self::Fit { sliders, .. } => {
                sliders.iter().map(|span| span.key.as_str()).collect()
            }
        }
    }

    /// Whether it gives its sliders values of its own, in place of the scenario's.
    pub(crate) fn replaces_values(&self) -> bool {
        matches!(self, Self::Sweep { .. } | Self::Fit { .. })
    }
}
