//! What the plan draws between pieces: from a key to its lock, and from a switch to its rooms.

use crate::Editor;
use crate::game::{self, BeatMark};
use crate::references;
use custodian_model::Point;
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "EditTies")]
pub struct Ties {
    pub lines: Vec<Tie>,
    /// What sets off the selected beat or completes the selected objective, and what the beat acts on.
    pub beat: Vec<BeatMark>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "EditTie")]
pub struct Tie {
    /// The field that makes it: `key` or `lights`.
    pub field: &'static str,
    /// The item or the switch.
    pub from: Point,
    pub to: Point,
    /// The piece at one of its ends is.
    pub selected: bool,
}

impl Editor {
    /// Those on the storey that is shown. They follow a drag.
    pub fn ties(&self) -> Ties {
        let (draft, selection) = self.on_show();
        let stack = draft.stack();
        let mut lines = Vec::new();
        for reference in references::all() {
            let field = reference.field;
            if field != "key" && field != "lights" {
                continue;
            }
            for holder in draft.pieces() {
                let names = holder.names(field).into_iter();
                for named in names.flat_map(|name| reference.subject.named(draft, name)) {
                    let named = named.piece;
                    if !stack.shows(named) {
                        continue;
                    }
                    let [from, to] = if field == "key" { [named, holder] } else { [holder, named] };
                    let selected = selection.contains(&from.key) || selection.contains(&to.key);
                    let [from, to] = [from.heart().into(), to.heart().into()];
                    lines.push(Tie { field, from, to, selected });
                }
            }
        }
        let beat =
            draft.only(selection).map(|it| game::marks(draft, &stack, it)).unwrap_or_default();
        Ties { lines, beat }
    }
}
