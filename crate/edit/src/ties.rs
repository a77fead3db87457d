//! What the plan draws between pieces: from a key to its lock, and from a switch to its rooms.

use crate::game::{self, BeatMark};
use crate::references;
use crate::{Editor, Elsewhere};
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
    /// The one of its ends that is on another storey, if either is.
    pub far_end: Option<FarEnd>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "EditFarEnd")]
pub struct FarEnd {
    pub at: Point,
    /// Of the piece there.
    pub label: String,
    pub storey: Elsewhere,
}

impl Editor {
    /// Those with an end on the storey that is shown. They follow a drag.
    pub fn ties(&self) -> Ties {
        let (draft, selection) = self.on_show();
        let stack = draft.stack();
        let mut lines = Vec::new();
        for reference in references::all() {
            let field = reference.field;
            if field != "key" && field != "lights" {
                continue;
            }
            for holder in draft.everything() {
                let names = holder.names(field).into_iter();
                for named in names.flat_map(|name| reference.subject.named(draft, name)) {
                    let named = named.piece;
                    if !stack.shows(named) && !stack.shows(holder) {
                        continue;
                    }
                    let [from, to] = if field == "key" { [named, holder] } else { [holder, named] };
                    let selected = selection.contains(&from.key) || selection.contains(&to.key);
                    let far_end = [from, to].into_iter().find_map(|piece| {
                        let storey = Elsewhere::at(stack.rank_of(piece, 0), &stack)?;
                        Some(FarEnd {
                            at: piece.heart().into(),
                            label: piece.label().into(),
                            storey,
                        })
                    });
                    let [from, to] = [from.heart().into(), to.heart().into()];
                    lines.push(Tie { field, from, to, selected, far_end });
                }
            }
        }
        let beat =
            draft.only(selection).map(|it| game::marks(draft, &stack, it)).unwrap_or_default();
        Ties { lines, beat }
    }
}
