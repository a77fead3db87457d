//! The level editor: storeys, tools, snapping, properties, beats and suggested markers.
//!
//! The page sends [`Command`]s, with the pointer in metres, and draws what it is handed back.
//! Nothing here draws or does I/O. An edit that would make the level invalid is refused, so a
//! level under edit can always be saved and played.
//!
//! **Internal:** any release may change this crate. A game uses `custodian_runtime`.

mod belongings;
mod board;
mod clipboard;
mod command;
mod cut;
mod draft;
mod drawn;
mod duplicate;
mod editor;
mod fields;
mod fittings;
mod game;
mod gesture;
mod grips;
mod last_edit;
mod openings;
mod outline;
mod panel;
mod piece;
mod properties;
mod references;
mod renames;
mod resize;
mod review;
mod snap;
mod stack;
mod storeys;
mod subject;
mod suggest;
mod thickness;
mod ties;
mod tool;
mod transform;
mod trim;
mod whereabouts;

pub use board::{BoardCopy, Marks, Redraw};
pub use command::{Command, Pointer};
pub use drawn::{Drawn, DrawnStorey, Elsewhere, draw_storeys};
pub use editor::{Editor, Picking, StoreyRow, Storeys, starter};
pub use game::{BeatMark, Listed, Phrase, Sentence};
pub use last_edit::{ClipboardUse, LastEdit, Renamed};
pub use piece::{Key, List};
pub use properties::{Control, Field, Offer, Properties};
pub use review::{Sight, Warning};
pub use ties::{FarEnd, Tie, Ties};
pub use tool::Tool;
