//! The options that choose where the light comes in.

use lavabeam::{Beam, Contraption};

use crate::failure::{Failure, Result};

#[derive(clap::Args)]
pub struct Start {
    /// Start here and not as in part 1: ROW,COL,FACING, on any tile, counting from 0
    #[arg(long, value_name = "START", allow_hyphen_values = true)]
    from: Option<Beam>,
    /// Start at the best entry, as in part 2
    #[arg(long, conflicts_with = "from")]
    best: bool,
}

impl Start {
    /// The start, or `None` for the best entry, which each command has its cheapest way to find.
    pub fn on(&self, contraption: &Contraption) -> Result<Option<Beam>> {
        let start = self.from.unwrap_or(Beam::PART1);
        contraption.tile(start.point()).map_err(Failure::new)?;
        Ok((!self.best).then_some(start))
    }
}
