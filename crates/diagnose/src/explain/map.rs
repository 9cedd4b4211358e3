//! How a solver's printed map differs from the right one, and what would give exactly that map.

use super::compare::{Comparison, compare};
use super::parting::Maps;
use super::printed::MapError;
use crate::Part;
use crate::blocks::{Block, Tone, counted};
use crate::mistakes::catalogue::{VARIANTS, Variant};
use crate::mistakes::{Finding, Model, Named, RuleFinding, Rules};
use lavabeam::grid::Grid;
use lavabeam::{Beam, Contraption};

/// Each of some hundreds of variants is traced once, which takes a few seconds on this many tiles.
const MOST_MODELLED: usize = 300 * 300;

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
    let Comparison { missing, extra, mut parting, maps } = compare(contraption, start, text)?;
    let size = contraption.size();
    let variants = if missing + extra == 0 {
        Some(Vec::new())
    } else if size.area() <= MOST_MODELLED && Model::has_room_for(size) {
        Some(variants_giving(&maps, start))
    } else {
        None
    };
    let tables: Vec<Rules> =
        variants.iter().flatten().map(|&variant| Variant::model(&[variant]).tracer.rules).collect();
    let rules = RuleFinding::shared_by(&tables);
    if let [rule] = rules[..] {
        parting = maps.parting(start, Some(rule));
    }
    Ok(MapExplanation {
        start,
        energized: maps.right.find_all(&true).count(),
        missing,
        extra,
        hides_optics: maps.printed.values().contains(&None),
        parting,
        mistakes: variants.as_deref().map(Named::group),
        findings: rules.into_iter().map(Finding::Rule).collect(),
    })
}

/// A map is far better evidence than a number, so rare variants are tried too.
fn variants_giving(maps: &Maps, start: Beam) -> Vec<&'static Variant> {
    let is_printed = |map: Grid<bool>| map.iter().all(|(at, &lit)| maps.printed[at] != Some(!lit));
    let gives_it = |&variant: &&'static Variant| {
        let model = Variant::model(&[variant]);
        model.can_miscount(Part::One) && model.map(&maps.tiles, start).is_some_and(is_printed)
    };
    VARIANTS.iter().filter(gives_it).collect()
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
