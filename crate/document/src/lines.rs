//! The lines as the editor lists them, and its edits as a patch on the shipped ones.

use custodian_model::{Dialogue, LevelRef, Line, Scenario, shipped};
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Shipped,
    Edited,
    Added,
    /// A shipped line that is left out. It is listed so that it can be restored.
    Deleted,
}

#[derive(Debug, Serialize, TS)]
pub struct BookRow {
    line: Line,
    origin: Origin,
    warning: Option<String>,
}

/// Added lines first, newest first, and then the shipped ones in their order.
pub fn rows(dialogue: &Dialogue) -> Vec<BookRow> {
    let row = |line: &Line, origin| BookRow { line: line.clone(), origin, warning: line.warning() };
    let in_force = dialogue.resolve();
    let added = in_force.iter().rev().filter(|line| original(dialogue, &line.id).is_none());
    let of_shipped = |old: &Line| match in_force.iter().find(|line| line.id == old.id) {
        Some(line) => row(line, if line == old { Origin::Shipped } else { Origin::Edited }),
        None => row(old, Origin::Deleted),
    };
    added
        .map(|it| row(it, Origin::Added))
        .chain(dialogue.defaults.lines().iter().map(of_shipped))
        .collect()
}

/// Adds the line, or replaces the one with its id. One put back as shipped leaves no patch.
pub(crate) fn put(dialogue: &mut Dialogue, line: Line) {
    dialogue.remove.retain(|id| *id != line.id);
    if !dialogue.replace
        && original(dialogue, &line.id).is_some_and(|old| says_the_same(old, &line))
    {
        return dialogue.lines.retain(|it| it.id != line.id);
    }
    match dialogue.lines.iter_mut().find(|it| it.id == line.id) {
        Some(old) => *old = line,
        None => dialogue.lines.push(line),
    }
}

pub(crate) fn delete(dialogue: &mut Dialogue, id: &str) {
    dialogue.lines.retain(|line| line.id != id);
    dialogue.remove.retain(|other| other != id);
    dialogue
        .remove
        .extend(original(dialogue, id).filter(|_| !dialogue.replace).map(|it| it.id.clone()));
}

pub(crate) fn restore(dialogue: &mut Dialogue, id: &str) {
    if let Some(line) = original(dialogue, id) {
        put(dialogue, line.clone());
    }
}

pub fn unused_id(dialogue: &Dialogue) -> String {
    let is_free = |id: &String| dialogue.lines.iter().all(|line| line.id != *id);
    (1..=dialogue.lines.len() + 1).map(|n| format!("line-{n}")).find(is_free).unwrap_or_default()
}

/// The line with this id, unless there is none or it is left out.
pub(crate) fn in_force(dialogue: &Dialogue, id: &str) -> Option<Line> {
    dialogue.resolve().into_iter().find(|line| line.id == id)
}

/// The id of an added line that says what this one does.
pub(crate) fn added_like(dialogue: &Dialogue, line: &Line) -> Option<String> {
    let mut added = dialogue.lines.iter().filter(|it| original(dialogue, &it.id).is_none());
    added.find(|it| says_the_same(it, line)).map(|it| it.id.clone())
}

/// Changes to the lines as a scenario, which the command line also reads. `None` if there are none.
pub fn file(scenario: &Scenario) -> Option<String> {
    let dialogue = Some(&scenario.dialogue).filter(|it| !it.is_empty())?.clone();
    let level = LevelRef::Named(shipped::LEVELS[0].reference());
    Some(Scenario { dialogue, defaults: scenario.defaults, ..Scenario::exploring(level) }.to_text())
}

/// The shipped line with this id.
pub(crate) fn original(dialogue: &Dialogue, id: &str) -> Option<&'static Line> {
    dialogue.defaults.lines().iter().find(|line| line.id == id)
}

/// The order of claims means nothing.
fn says_the_same(a: &Line, b: &Line) -> bool {
    let covers = |a: &Line, b: &Line| b.claims.iter().all(|claim| a.claims.contains(claim));
    (a.speaker, a.context, &a.text) == (b.speaker, b.context, &b.text)
        && covers(a, b)
        && covers(b, a)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_edit_can_be_taken_back_to_an_empty_patch() {
        for replace in [false, true] {
            let (mut patch, old) =
                (Dialogue { replace, ..Dialogue::default() }, &shipped::lines()[0]);
            let first = |patch: &Dialogue| rows(patch)[0].origin;
            put(&mut patch, Line { text: "Mine.".into(), ..old.clone() });
            assert_eq!(first(&patch), Origin::Edited);
            delete(&mut patch, &old.id);
            assert_eq!(first(&patch), Origin::Deleted);
            restore(&mut patch, &old.id);
            assert_eq!(first(&patch), Origin::Shipped);
            let id = unused_id(&patch);
            put(&mut patch, Line { id: id.clone(), ..old.clone() });
            assert_eq!(first(&patch), Origin::Added);
            assert_ne!(unused_id(&patch), id);
            delete(&mut patch, &id);
            assert_eq!(patch.is_empty(), !replace);
        }
    }
}
