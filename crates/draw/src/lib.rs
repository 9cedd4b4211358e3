//! Shows the light.

pub mod entries;
pub mod explorer;
pub mod light;
pub mod picture;
