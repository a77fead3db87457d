use super::{hint, known};
use crate::{Claim, Dialogue, Findings, Line, MAX_LINE};
use std::collections::BTreeSet;

/// Words that would have a machine speak of seeing.
const SEEING: &[&str] = &["see", "sees", "seeing", "seen", "saw", "sight", "sighted", "spotted"];

pub(super) fn check_dialogue(dialogue: &Dialogue, found: &mut Findings) {
    let shipped = known(dialogue.defaults.lines().iter().map(|line| line.id.as_str()));
    for (i, id) in dialogue.remove.iter().enumerate() {
        if !shipped.contains(id.as_str()) {
            let message = format!("no shipped line is `{id}`{}", hint(id, &shipped, found));
            found.error(format!("dialogue/remove/{i}"), message);
        }
    }
    let mut seen = BTreeSet::new();
    for (i, line) in dialogue.lines.iter().enumerate() {
        let path = format!("dialogue/lines/{i}");
        if !seen.insert(line.id.as_str()) {
            found.error(format!("{path}/id"), format!("duplicate id `{}`", line.id));
        }
        line.error().into_iter().for_each(|error| found.error(&path, error));
        line.warning().into_iter().for_each(|warning| found.warn(&path, warning));
    }
}

impl Line {
    /// Why it cannot be used.
    pub fn error(&self) -> Option<String> {
        let (id, length) = (&self.id, self.text.chars().count());
        Some(match () {
            () if id.is_empty() => "an id cannot be empty".into(),
            () if self.text.trim().is_empty() => format!("`{id}` has no text"),
            () if length > MAX_LINE => {
                format!("`{id}` has {length} characters, but may have {MAX_LINE}")
            }
            () => return None,
        })
    }

    /// Why it would never be spoken, or might be spoken falsely.
    pub fn warning(&self) -> Option<String> {
        let (id, speaker, has) =
            (&self.id, self.speaker.name(), |claim| self.claims.contains(&claim));
        let text = self.text.to_lowercase();
        let seeing = text.split(|c: char| !c.is_alphabetic()).find(|word| SEEING.contains(word));
        Some(match seeing {
            _ if !self.speaker.meets(self.context) => format!(
                "`{id}` is never spoken: a {speaker} has no `{}` context",
                self.context.name()
            ),
            _ if self.speaker.is_prop() && !self.claims.is_empty() => {
                format!("`{id}` is never spoken: a {speaker} perceives nothing, so no claim holds")
            }
            _ if has(Claim::Sight) && has(Claim::LostSight) => {
                format!("`{id}` is never spoken: `sight` and `lost_sight` never hold together")
            }
            Some(word)
                if !self.speaker.is_prop() && !has(Claim::Sight) && !has(Claim::LostSight) =>
            {
                format!("`{id}` says “{word}”, but claims neither `sight` nor `lost_sight`")
            }
            _ => return None,
        })
    }
}
