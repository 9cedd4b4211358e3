//! **Lanes** are bit slicing: they count 256 sources in one pass, at a cost that no shape of grid
//! can raise. A **source** is the component that an entry lights first.
//!
//! Each source gets a bit. The bits flow down through the components, and then a sweep gives every
//! tile the mask of the sources that energize it. The masks are summed column-wise in carry-save
//! form, which takes about one full adder a tile for all lanes together.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u64x4};

use super::components::ComponentId;
use super::network::Network;
use crate::memory::{self, Result};
use crate::packed::{WORD, ones};

pub const LANES: usize = 256;

/// Roughly what one pass costs, in the relay's measure of work.
pub fn work(network: &Network<'_>) -> u64 {
    let components = &network.components;
    (network.tiles.size.area() / 2 + 8 * (components.of_strand.len() + components.len())) as u64
}

/// Counts the tiles that each of at most [`LANES`] sources energizes.
pub fn count(network: &Network<'_>, sources: &[ComponentId], counts: &mut [u32]) -> Result<()> {
    dispatch!(network.level, simd => count_with(simd, network, sources, counts))
}

#[inline(always)]
fn count_with<S: Simd>(
    simd: S,
    network: &Network<'_>,
    sources: &[ComponentId],
    counts: &mut [u32],
) -> Result<()> {
    let components = &network.components;
    let none = u64x4::splat(simd, 0);
    let mut masks = memory::filled(components.len(), none)?;
    for (lane, &id) in sources.iter().enumerate() {
        masks[id as usize][lane / 64] |= 1 << (lane % 64);
    }
    for id in components.ids().rev() {
        let mask = masks[id as usize];
        for &next in components.successors(id) {
            masks[next as usize] |= mask;
        }
    }

    let of_strand = &*components.of_strand;
    let top = &of_strand[..network.tiles.size.cols];
    let mut columns = memory::collect(top.iter().map(|&id| masks[id as usize]))?;
    let mut tally = Tally { digits: [none; 32], pending: [none; PENDING], len: 0 };
    for (words, &first) in network.tiles.rows().zip(&network.row_starts) {
        let mut row = masks[of_strand[first as usize] as usize];
        let mut next = first as usize + 1;
        for (word, columns) in words.iter().zip(columns.chunks_mut(WORD)) {
            let tiles = tally.room_for(columns.len(), none);
            let mut done = 0;
            for bit in ones(word.optics) {
                for col in done..=bit {
                    tiles[col] = row | columns[col];
                }
                done = bit + 1;
                let ends_row = word.ends_row >> bit & 1 == 1;
                let ends_col = word.ends_col >> bit & 1 == 1;
                if ends_row || ends_col {
                    let starting = masks[of_strand[next] as usize];
                    next += 1;
                    tiles[bit] |= starting;
                    row = if ends_row { starting } else { row };
                    columns[bit] = if ends_col { starting } else { columns[bit] };
                } else {
                    // A `\`.
                    std::mem::swap(&mut row, &mut columns[bit]);
                }
            }
            for col in done..columns.len() {
                tiles[col] = row | columns[col];
            }
        }
    }

    tally.settle(none);
    for (lane, count) in counts.iter_mut().enumerate() {
        let bit = |digit: &u64x4<S>| (digit[lane / 64] >> (lane % 64) & 1) as u32;
        *count = tally.digits.iter().rfold(0, |count, digit| count << 1 | bit(digit));
    }
    Ok(())
}

/// A counter for every lane: `digits[i]` holds bit `i` of each.
struct Tally<S: Simd> {
    digits: [u64x4<S>; 32],
    /// The first `len` are masks that each add one to their lanes.
    pending: [u64x4<S>; PENDING],
    len: usize,
}

/// Enough to make the long carries rare, and few enough to stay in the first-level cache.
const PENDING: usize = 512;

impl<S: Simd> Tally<S> {
    #[inline(always)]
    fn room_for(&mut self, masks: usize, none: u64x4<S>) -> &mut [u64x4<S>] {
        if self.len + masks > PENDING {
            self.settle(none);
        }
        self.len += masks;
        &mut self.pending[self.len - masks..self.len]
    }

    /// Adds the pending masks to each digit two at a time, which leaves half as many carries.
    #[inline(always)]
    fn settle(&mut self, none: u64x4<S>) {
        for digit in &mut self.digits {
            if self.len % 2 == 1 {
                self.pending[self.len] = none;
            }
            self.len = self.len.div_ceil(2);
            let (carries, others) = self.pending.split_at_mut(self.len);
            let mut sum = *digit;
            for (a, &mut b) in carries.iter_mut().zip(others) {
                // A full adder. The carry takes the place of `a`.
                let (both, just_one) = (*a & b, *a ^ b);
                *a = both | (just_one & sum);
                sum ^= just_one;
            }
            *digit = sum;
        }
        self.len = 0;
    }
}
