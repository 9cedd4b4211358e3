//! Beams to pictures, with no I/O. Every format draws one [`Scene`] in the colours of one palette.

pub mod animation;
pub mod mosaic;
pub mod palette;
pub mod raster;
mod scene;
pub mod svg;
pub mod text;

pub use scene::{Scene, Style};
