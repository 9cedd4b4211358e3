//! The light-beam puzzle of Advent of Code 2023, day 16.

pub mod grid;
