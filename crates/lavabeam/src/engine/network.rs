//! The **network** is the graph that every way of counting shares: the components, and where their
//! strands lie on the grid.

use fearless_simd::{Level, dispatch};

use super::components::Components;
use super::origins::Origins;
use super::strands::StrandId;
use super::sweep::Sweep;
use crate::memory::Result;
use crate::packed::Packed;

pub struct Network<'a> {
    pub level: Level,
    pub tiles: &'a Packed,
    pub components: Components,
    pub origins: Origins,
    pub row_starts: Vec<StrandId>,
}

impl<'a> Network<'a> {
    /// The strands must have no marks.
    pub fn new(sweep: Sweep<'a>, level: Level) -> Result<Self> {
        let Sweep { tiles, mut strands, entries, row_starts } = sweep;
        dispatch!(level, _ => {
            let (components, members) = Components::find(&mut strands, entries)?;
            drop(strands);
            // Not built earlier, so that it needs no memory until the strands are gone.
            let origins = Origins::new(tiles, &row_starts, members)?;
            Ok(Self { level, tiles, components, origins, row_starts })
        })
    }
}
