//! The **overlay** counts a union of tiles: it paints the strands that a flood found, with or
//! without the hub's light under them.
//!
//! Each tile that the hub has lit already takes one from what the strands' length promised. So most
//! entries are seen to lose long before they are painted whole.

use fearless_simd::{Level, dispatch};

use super::brush::Brush;
use super::strands::StrandId;
use super::work;
use crate::memory::Result;
use crate::packed::WORD;
use crate::pages::Pages;

pub struct Overlay<'a> {
    level: Level,
    /// The brush's strands are the chosen ones.
    brush: Brush<'a>,
    /// The tiles that the hub energizes, a word for each word of tiles, and their number.
    hub: Pages<u64>,
    pub energized: u32,
    chosen: Chosen,
}

/// Which ids have been chosen since the last count, and how many times.
#[derive(Clone, Copy)]
struct Chosen {
    lowest: StrandId,
    highest: StrandId,
    visits: u64,
}

impl Chosen {
    const NONE: Self = Self { lowest: StrandId::MAX, highest: 0, visits: 0 };
}

impl<'a> Overlay<'a> {
    /// The hub is the strands of the `brush`.
    pub fn new(level: Level, mut brush: Brush<'a>) -> Result<Self> {
        let mut hub = Pages::<u64>::zeroed(brush.tiles.words.len())?;
        // A sparse grid has no hub.
        let is_dark = brush.strands.words.iter().all(|&word| word == 0);
        let energized = dispatch!(level, simd => {
            let mut energized = 0;
            if !is_dark {
                brush.paint(simd, 0..=StrandId::MAX, &mut hub, |tiles, lit| {
                    *tiles = lit.across | lit.down;
                    energized += tiles.count_ones();
                    true
                });
            }
            energized
        });
        brush.strands.words.fill(0);
        Ok(Self { level, brush, hub, energized, chosen: Chosen::NONE })
    }

    /// Adds a strand to those that the next count paints.
    #[inline(always)]
    pub fn choose(&mut self, id: StrandId) {
        self.brush.strands.insert(id);
        let Chosen { lowest, highest, visits } = self.chosen;
        self.chosen =
            Chosen { lowest: lowest.min(id), highest: highest.max(id), visits: visits + 1 };
    }

    /// The tiles under the chosen strands, whose summed length is `weight`, and `with_hub` under the
    /// hub. It may stop early with a bound, if that is below `least`. It gives the work done as well.
    pub fn count(&mut self, weight: u32, with_hub: bool, least: u32) -> (u32, u64) {
        let Chosen { lowest, highest, visits } = std::mem::replace(&mut self.chosen, Chosen::NONE);
        let (held, mask) = if with_hub { (self.energized, u64::MAX) } else { (0, 0) };
        let (count, words) = dispatch!(self.level, simd => {
            let (mut bound, mut unpainted) = (held + weight, weight);
            let words = self.brush.paint(simd, lowest..=highest, &mut self.hub, |hub, lit| {
                let light = lit.across | lit.down;
                unpainted -= light.count_ones();
                bound -= (light & *hub & mask).count_ones();
                bound >= least
            });
            (if bound < least { bound } else { bound - unpainted }, words)
        });
        let chosen = lowest as usize / WORD..highest as usize / WORD + 1;
        let chosen = self.brush.strands.words.get_mut(chosen).unwrap_or_default();
        chosen.fill(0);
        (count, words as u64 + work::VISIT * visits + work::wipe(chosen.len()))
    }
}
