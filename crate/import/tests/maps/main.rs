//! The importers, on small maps that are written here or kept in `tests/cases`.

mod again;
mod bad_input;
mod buildings;
mod cases;
mod choices;
mod game;
mod gltf;
mod judging;
mod ldtk;
mod limits;
mod names;
mod random;
mod reports;
mod storeys;
mod support;
mod tiled;
mod tiled_layers;
mod tiled_pictures;
mod uvtt;
