//! The API that the page calls. It turns values into JavaScript and back, and decides nothing.

#[cfg(feature = "view")]
mod canvas;
mod catalogue;
mod js;
mod live;
mod pad;
mod sandbox;
mod sliders;
mod typescript;
#[cfg(feature = "view")]
mod typesetter;

pub use typescript::declarations;
