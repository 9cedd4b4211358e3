//! Beams to pictures, with no I/O. Every format draws one [`Scene`] in the colours of one palette.

pub mod animation;
pub mod diagram;
mod legend;
mod lzw;
pub mod mosaic;
pub mod palette;
pub mod raster;
pub mod ruler;
mod scene;
pub mod sprite;
pub mod svg;
pub mod text;

pub use scene::{Focus, Look, Scene, Style};
