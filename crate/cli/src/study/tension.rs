//! The part of a batch's text that tells of its best and dullest moments.

use custodian_lab::{StudyMoment, TensionFindings};

/// Each is followed by the flags with which `custodian moments` or `run` plays its run again.
pub fn moments(TensionFindings { best, dullest, .. }: &TensionFindings) -> Vec<String> {
    let mut lines = Vec::new();
    for (heading, moments) in [("Best moments:", best), ("Dullest moments:", dullest)] {
        lines.extend((!moments.is_empty()).then(|| heading.to_owned()));
        for StudyMoment { name, text, t, tension, seed, bot, .. } in moments {
            let bot = bot.map(|bot| format!(" {}", bot.flag())).unwrap_or_default();
            lines.push(format!("  {name} at {t:.0} s, tension {tension:.2}: --seed {seed}{bot}"));
            lines.push(format!("    {text}"));
        }
    }
    lines
}
