//! The files that the page offers.

use lavabeam::workbench::entries;
use lavabeam::workbench::explorer::Explorer;
use lavabeam::workbench::picture::{animation, raster, svg};
use serde::Deserialize;
use tsify::Tsify;

use crate::problem::Result;

#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Txt,
    Png,
    Svg,
    Gif,
    Csv,
}

impl Format {
    pub fn encode(self, explorer: &mut Explorer) -> Result<Vec<u8>> {
        Ok(match self {
            Self::Txt => explorer.contraption().to_string().into(),
            Self::Png => raster::png(explorer.snapshot().scene)?,
            Self::Svg => svg::svg(explorer.snapshot().scene)?.into(),
            Self::Gif => animation::gif(explorer.snapshot().scene)?,
            Self::Csv => {
                let mut csv = Vec::new();
                entries::write_csv(lavabeam::try_entry_counts(explorer.contraption())?, &mut csv)?;
                csv
            }
        })
    }
}
