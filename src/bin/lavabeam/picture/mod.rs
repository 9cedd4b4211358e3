//! Beams to pictures, with no I/O. Every format draws one [`Scene`] in the colours of one palette.

pub mod animation;
pub mod mosaic;
pub mod palette;
pub mod raster;
mod rim;
mod scene;
pub mod svg;
pub mod text;
mod wavefront;

pub use rim::Rim;
pub use scene::{Scene, Style};
pub use wavefront::Wavefront;
