//! Tiled, LDtk and Universal VTT maps as levels. Nothing here does I/O.
