//! What is written to a terminal, whichever command writes it.

pub mod console;
pub mod paint;
pub mod progress;
pub mod screen;
