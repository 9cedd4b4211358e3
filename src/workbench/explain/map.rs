//! How a solver's printed map differs from the right one, and what would give exactly that map.

use super::parting::Maps;
use super::printed::{self, MapError};
use crate::grid::Grid;
use crate::workbench::Part;
use crate::workbench::blocks::{Block, Tone, counted};
use crate::workbench::mistakes::catalogue::{VARIANTS, Variant};
use crate::workbench::mistakes::{Finding, Model, Named, RuleFinding, Rules};
use crate::{Beam, Contraption, Trace};

pub struct MapExplanation {
    start: Beam,
    energized: usize,
    /// The tiles that should be lit and aren't, and the other way round.
    pub missing: usize,
    pub extra: usize,
    /// The map leaves the optics showing, so it says nothing of them.
    hides_optics: bool,
    parting: Vec<Block>,
    /// The mistakes that give exactly this map. Absent if the grid is too large to try them.
    pub mistakes: Option<Vec<Named>>,
    /// What all those mistakes share.
    pub findings: Vec<Finding>,
}

pub fn map(contraption: &Contraption, start: Beam, text: &str) -> Result<MapExplanation, MapError> {
    let trace = Trace::new(contraption, start)?;
    let tiles = contraption.to_grid();
    let printed = printed::read(text, &tiles, start.point())?;
    let right = trace.directions().map(|facings| !facings.is_empty());
    let maps = Maps { tiles: &tiles, right: &right, printed: &printed };
    let missing = tiles.size().points().filter(|&at| maps.is_missing(at)).count();
    let extra = tiles.size().points().filter(|&at| maps.is_extra(at)).count();

    let is_printed =
        |map: Grid<bool>| map.iter().all(|(at, &lit)| printed[at].is_none_or(|shown| shown == lit));
    let gives_it = |&variant: &&'static Variant| {
        Variant::model(&[variant]).map(&tiles, start).is_some_and(is_printed)
    };
    // A map is far better evidence than a number, so rare variants are tried too.
    let variants: Option<Vec<&Variant>> = if missing + extra == 0 {
        Some(Vec::new())
    } else {
        Model::can_run_on(tiles.size(), Part::One)
            .then(|| VARIANTS.iter().filter(gives_it).collect())
    };
    let tables: Vec<Rules> =
        variants.iter().flatten().map(|&variant| Variant::model(&[variant]).tracer.rules).collect();
    let rules = RuleFinding::shared_by(&tables);

    let only_rule = <[RuleFinding; 1]>::try_from(&rules[..]).ok().map(|[rule]| rule);
    let parting = (missing + extra > 0).then(|| maps.parting(start, only_rule)).flatten();
    Ok(MapExplanation {
        start,
        energized: trace.energized(),
        missing,
        extra,
        hides_optics: printed.values().contains(&None),
        parting: parting.map(|parting| maps.blocks(&parting)).unwrap_or_default(),
        mistakes: variants.as_deref().map(Named::group),
        findings: rules.into_iter().map(Finding::Rule).collect(),
    })
}

impl MapExplanation {
    pub fn is_right(&self) -> bool {
        self.missing + self.extra == 0
    }

    /// The right count is among the words only if they are to `reveal` it.
    pub fn blocks(&self, reveal: bool) -> Vec<Block> {
        let Self { start, missing, extra, .. } = *self;
        let mut blocks = vec![if self.is_right() {
            Block::Verdict(Tone::Good, format!("Your map is right, from {start}."))
        } else {
            let missing = counted(missing, "tile");
            Block::Verdict(
                Tone::Bad,
                format!("From {start}, your map has {missing} missing and {extra} extra."),
            )
        }];
        if self.hides_optics {
            blocks.push(Block::text(
                "It doesn't show which mirrors and splitters are lit, so only the empty tiles were compared.",
            ));
        }
        if reveal {
            blocks.push(Block::Text(format!("The right count is {}.", self.energized)));
        }
        if self.is_right() {
            blocks.push(Block::text(
                "If your number is wrong all the same, look at how you count the tiles.",
            ));
            return blocks;
        }

        blocks.extend(self.parting.iter().cloned());
        blocks.push(Block::text(match self.mistakes.as_deref() {
            None => super::TOO_LARGE,
            Some([]) => "No known mistake gives exactly this map. Is it from the same start?",
            Some([only]) if only.variants.len() == 1 || !self.findings.is_empty() => {
                "This gives exactly your map:"
            }
            Some(_) => "Each of these gives exactly your map, so this grid can't tell them apart:",
        }));
        blocks.extend(self.findings.iter().flat_map(Finding::blocks));
        blocks.extend(self.mistakes.iter().flatten().flat_map(Named::blocks));
        blocks
    }
}
