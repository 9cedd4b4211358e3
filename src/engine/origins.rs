//! Where each strand starts, for walking it.

use super::strands::StrandId;
use crate::memory::{self, Result};
use crate::packed::{Packed, WORD, ones};

/// An optic's place is its word × 64 + its bit.
#[derive(Clone, Copy)]
pub enum Origin {
    Top { col: usize },
    Left { row: usize },
    Optic { place: u32 },
}

/// Marks a place that is a row's number.
const LEFT: u32 = 1 << 31;

pub struct Origins {
    cols: usize,
    /// For each strand after the columns' own: its row, or its optic's place.
    places: Vec<u32>,
}

impl Origins {
    #[inline(always)]
    pub fn new(tiles: &Packed, strands: usize) -> Result<Self> {
        let mut places = memory::with_room(strands - tiles.size.cols)?;
        for (row, words) in tiles.rows().enumerate() {
            places.push(LEFT | row as u32);
            for (index, word) in (row * words.len()..).zip(words) {
                for bit in ones(word.stoppers()) {
                    places.push((index * WORD + bit) as u32);
                }
            }
        }
        Ok(Self { cols: tiles.size.cols, places })
    }

    #[inline(always)]
    pub fn get(&self, strand: StrandId) -> Origin {
        match (strand as usize).checked_sub(self.cols).map(|index| self.places[index]) {
            None => Origin::Top { col: strand as usize },
            Some(place @ LEFT..) => Origin::Left { row: (place - LEFT) as usize },
            Some(place) => Origin::Optic { place },
        }
    }
}
