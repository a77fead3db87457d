//! What should be known before a report is believed: that it was cut short, or rests on few runs.

use super::StudyFindings;
use crate::plan::StudyQuestion;
use crate::study::Study;

/// With fewer runs, a rate's interval can span more than half of its scale.
const ENOUGH_RUNS: usize = 10;

impl Study {
    /// What the findings rest on, if the study has not finished.
    pub(super) fn cut_short(&self) -> Option<String> {
        if self.schedule.is_complete() {
            return None;
        }
        let counted = self.runs_in_every_arm();
        let planned = self.plan.seeds;
        Some(match self.plan.question {
            StudyQuestion::Fit { .. } => {
                "Cut short before an answer was checked on fresh seeds, so there is no verdict."
                    .into()
            }
            _ if counted == 0 => "Cut short before there was anything to show.".into(),
            StudyQuestion::Batch => {
                format!("Cut short: the figures rest on {counted} of the {planned} runs.")
            }
            _ => format!(
                "Cut short: the figures rest on {counted} of the {planned} runs for each tuning. \
                Only seeds that every tuning has played are counted."
            ),
        })
    }

    /// Says so if the findings rest on a handful of runs.
    pub(super) fn too_few(&self, findings: &StudyFindings) -> Option<String> {
        let runs = match findings {
            StudyFindings::Fit { answer } => self.schedule.arms[answer.as_ref()?.arm].runs().len(),
            _ => self.runs_in_every_arm(),
        };
        (1..ENOUGH_RUNS).contains(&runs).then(|| {
            format!("Too few runs: figures from only {runs} may be mostly luck. Play more.")
        })
    }
}
