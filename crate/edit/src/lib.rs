//! The level editor: edits, snapping and undo. Nothing here draws.
