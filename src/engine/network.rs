//! What the counting strategies share: the components, and where their strands lie.

use fearless_simd::Level;

use super::components::Components;
use super::origins::OriginTable;
use super::strands::Sweep;
use super::vectorized;
use crate::memory::Result;
use crate::packed::Packed;

pub struct Network<'a> {
    pub level: Level,
    pub tiles: &'a Packed,
    pub components: Components,
    pub origins: OriginTable<'a>,
}

impl<'a> Network<'a> {
    /// The strands must have no marks.
    pub fn new(sweep: Sweep<'a>, level: Level) -> Result<Self> {
        let tiles = sweep.origins.tiles;
        // The braces free the rest of the sweep now.
        let Sweep { strands, entries, .. } = { sweep };
        vectorized!(level, {
            let components = Components::find(strands, entries)?;
            // Not built earlier, so that it needs no memory until the strands are gone.
            let origins = OriginTable::new(tiles, components.of_strand.len())?;
            Ok(Self { level, tiles, components, origins })
        })
    }
}
