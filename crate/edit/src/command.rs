//! What the page can ask of the editor.

use crate::{Key, Tool};
use glam::DVec2;
use serde::Deserialize;
use serde_json::Value;
use ts_rs::TS;

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize, TS)]
#[ts(rename = "EditPointer")]
pub struct Pointer {
    #[ts(type = "[number, number]")]
    pub at: DVec2,
    /// The length of a pixel in metres, so that reach is the same at any zoom.
    pub pixel: f64,
    /// Shift: add to the selection, or pause at this point of a route.
    pub extend: bool,
    /// Alt: do not snap.
    pub free: bool,
    /// Control or Command: leave a room's contents and neighbours behind.
    pub alone: bool,
}

impl Pointer {
    /// How near a thing must be to count as under it.
    pub(crate) fn reach(self) -> f64 {
        8.0 * self.pixel
    }
}

#[derive(Debug, Clone, PartialEq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "EditCommand")]
pub enum Command {
    Press(Pointer),
    Point(Pointer),
    Release(Pointer),
    /// The pointer has left the board.
    Leave,
    /// Ends a line or an outline; or adds a corner to the selected piece, or removes one.
    DoubleClick(Pointer),
    /// Ends the line or the outline that is being drawn.
    Finish,
    /// Drops the pick or the gesture; failing that the tool; failing that the selection.
    Cancel,
    Use(Tool),
    /// Its spacing in metres.
    Grid(f64),
    Select(Vec<Key>),
    SelectAll,
    /// The next piece after the selected one, or with `false` the one before.
    SelectNext(bool),
    /// The selection with what its rooms hold, or the last corner drawn.
    Delete,
    /// Deletes what [`Editor::copy`](crate::Editor::copy) gives, so that a paste can put it back.
    Cut,
    Duplicate,
    Paste(String),
    /// By so many metres.
    Nudge([f64; 2]),
    /// Clockwise, by so many degrees.
    Turn(f64),
    /// A field of the selection, or of the level if nothing is selected.
    Set(String, #[ts(type = "unknown")] Value),
    /// The next click on the plan sets this field. Any other command gives that up.
    Pick(String),
    SuggestMarkers,
    /// Its trigger names the selected piece, if a trigger can.
    AddBeat,
    /// As for a beat.
    AddObjective,
    /// Moves the selected beat or objective one place down its list, or with `false` up.
    Reorder(bool),
    /// One of this kind, at the end of the selected beat.
    AddAction(String),
    RemoveAction(usize),
    /// From one place in the selected beat to another.
    MoveAction(usize, usize),
    /// By its place from the lowest up. A pick, a route or a connector goes on there.
    ShowStorey(usize),
    /// The storey that the connectors drawn from here lead to, numbered in the same way.
    LeadTo(usize),
    /// An empty one above the one that is shown, or with `false` below it.
    AddStorey(bool),
    /// A copy above the one that is shown, of its rooms, openings, walls and furniture.
    CopyStorey,
    /// Swaps the one that is shown with the one above, or with `false` the one below.
    MoveStorey(bool),
    /// A field of the one that is shown.
    SetStorey(String, #[ts(type = "unknown")] Value),
    /// The one that is shown, with all that is on it.
    RemoveStorey,
}
