//! The files that the page offers.

use lavabeam_draw::entries;
use lavabeam_draw::explorer::Explorer;
use lavabeam_draw::picture::{Scene, animation, raster, svg};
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
    pub fn encode(self, explorer: &mut Explorer, hides_count: bool) -> Result<Vec<u8>> {
        let scene = Scene { hides_count, ..explorer.snapshot()?.scene };
        Ok(match self {
            Self::Txt => scene.contraption.to_string().into(),
            Self::Png => raster::png(scene)?,
            Self::Svg => svg::svg(scene)?.into(),
            Self::Gif => animation::gif(scene)?,
            Self::Csv => {
                let mut csv = Vec::new();
                entries::write_csv(lavabeam::try_entry_counts(scene.contraption)?, &mut csv)?;
                csv
            }
        })
    }
}
