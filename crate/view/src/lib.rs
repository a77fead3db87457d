//! The macroquad canvas. It draws a level and a plain frame, and decides nothing.
//!
//! [`View`] composes a [`Picture`] without touching a graphics card; [`open_window`] paints it.
//!
//! **Internal:** any release may change this crate. A game uses `custodian_runtime`.

#![allow(clippy::disallowed_methods, reason = "a picture need not be the same on every platform")]

mod area;
mod camera;
mod colour;
mod cues;
mod cutaway;
mod elsewhere;
mod eyes;
mod figures;
mod first_person;
mod glide;
mod glyphs;
mod grips;
mod lighting;
mod outlines;
mod outlook;
mod overlay;
mod painter;
mod plan;
mod scene;
mod shapes;
mod sketch;
mod speech;
#[cfg(test)]
mod tests;
mod text;
mod things;
mod view;
mod ways;
mod window;

pub use camera::Camera;

pub use glide::between;
pub use scene::{
    Duty, Gaze, Ghost, Jump, MarkerSign, MistakenLight, Options, Overlays, Post, Prompt, Report,
    Scene, Setback, Staging, Supply, Tile, Verdict, Waymark,
};
pub use text::{Bitmap, Style, Typesetter};
pub use view::View;
pub use window::{Picture, open_window};
