//! What a study is asked, and on which runs.

use crate::slider::Span;
use custodian_model::{BotKind, Bound, MAX_SECONDS, Metric, Param};
use custodian_play::Layers;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// In one study, since it keeps every run's record.
pub const MAX_RUNS: usize = 100_000;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "StudyPlan")]
pub struct Plan {
    /// How many runs each tuning gets, with seeds counting up from the scenario's.
    pub seeds: u32,
    pub seconds: f64,
    /// They take the runs in turn. With none, only the script moves the player.
    pub bots: Vec<BotKind>,
    pub question: Question,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "StudyQuestion")]
pub enum Question {
    /// How does this tuning play?
    Batch,
    /// How does it change along one slider, or across two?
    Sweep { sliders: Vec<Span> },
    /// How does another tuning, B, differ from it?
    Compare { b: Layers },
    /// Which of these sliders moves a metric most?
    Rank { metric: Metric, sliders: Vec<String> },
    /// Which values of these sliders meet the targets?
    Fit { targets: Vec<Bound>, sliders: Vec<Span>, rounds: u32 },
}

impl Plan {
    pub(crate) fn check(&self) -> Result<(), String> {
        if self.seeds == 0 {
            return Err("a study needs at least one run".into());
        }
        if !(self.seconds >= 0.1 && self.seconds <= MAX_SECONDS) {
            return Err(format!("a run must last from 0.1 to {MAX_SECONDS} s"));
        }
        let keys = self.question.keys();
        match keys.iter().enumerate().find(|(i, key)| keys[..*i].contains(key)) {
            Some((_, key)) => Err(format!("`{key}` is given twice")),
            None => keys.into_iter().try_for_each(|key| Param::find(key).map(drop)),
        }
    }

    pub(crate) fn bot_of(&self, run: u32) -> Option<BotKind> {
        self.bots.get(run as usize % self.bots.len().max(1)).copied()
    }
}

impl Question {
    /// Of the sliders that it moves.
    pub(crate) fn keys(&self) -> Vec<&str> {
        match self {
            Question::Batch | Question::Compare { .. } => Vec::new(),
            Question::Rank { sliders, .. } => sliders.iter().map(String::as_str).collect(),
            Question::Sweep { sliders } | Question::Fit { sliders, .. } => {
                sliders.iter().map(|span| span.key.as_str()).collect()
            }
        }
    }
}
