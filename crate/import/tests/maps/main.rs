//! The importers, on small maps that are written here.

mod bad_input;
mod ldtk;
mod random;
mod support;
mod tiled;
mod uvtt;
