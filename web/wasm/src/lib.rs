//! The workbench, handed to the page. No rule, count, cause or reader is here: this crate carries
//! values across, and lays the workbench's sprites on the screen.

mod blocks;
mod check;
mod download;
mod explain;
mod explorer;
mod problem;
mod screen;
mod wire;
