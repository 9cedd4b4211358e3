//! How a solver's printed map differs from the right one, and what would give exactly that map.

use super::compare::{Comparison, compare};
use super::parting::Maps;
use super::printed::MapError;
use crate::Part;
use crate::blocks::{Block, Tone, counted};
use crate::mistakes::catalogue::{STEPPED_OVER, VARIANTS, Variant};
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
    /// A mistake that has to be made as well as one of those.
    first_slip: Option<Named>,
    /// What all those mistakes share.
    pub findings: Vec<Finding>,
}

pub fn map(contraption: &Contraption, start: Beam, text: &str) -> Result<MapExplanation, MapError> {
    let Comparison { missing, extra, maps } = compare(contraption, start, text)?;
    let size = contraption.size();
    let mut on_top_of = None;
    let variants = if missing + extra == 0 {
        Some(Vec::new())
    } else if size.area() <= MOST_MODELLED && Model::has_room_for(size) {
        let mut variants = variants_giving(&maps, start, None);
        // A first tile that is stepped over is easy to see, and would hide any second slip.
        if variants.is_empty() && maps.is_missing(start.point()) {
            on_top_of = VARIANTS.iter().find(|variant| variant.form.detail == STEPPED_OVER);
            variants = variants_giving(&maps, start, on_top_of);
        }
        Some(variants)
    } else {
        None
    };
    let tables: Vec<Rules> =
        variants.iter().flatten().map(|&variant| Variant::model(&[variant]).tracer.rules).collect();
    let rules = RuleFinding::shared_by(&tables);
    let parting = if missing + extra > 0 { maps.parting(start, &rules) } else { Vec::new() };
    Ok(MapExplanation {
        start,
        energized: maps.right.find_all(&true).count(),
        missing,
        extra,
        hides_optics: maps.printed.values().contains(&None),
        parting,
        first_slip: on_top_of
            .filter(|_| variants.as_ref().is_some_and(|found| !found.is_empty()))
            .and_then(|variant| Named::group(&[variant]).pop()),
        mistakes: variants.as_deref().map(Named::group),
        findings: rules.into_iter().map(Finding::Rule).collect(),
    })
}

/// A map is far better evidence than a number, so rare variants are tried too.
fn variants_giving(
    maps: &Maps,
    start: Beam,
    on_top_of: Option<&'static Variant>,
) -> Vec<&'static Variant> {
    let is_printed = |map: Grid<bool>| map.iter().all(|(at, &lit)| maps.printed[at] != Some(!lit));
    let gives_it = |&variant: &&'static Variant| {
        let model = Variant::model(&on_top_of.into_iter().chain([variant]).collect::<Vec<_>>());
        model.can_miscount(Part::One) && model.map(&maps.tiles, start).is_some_and(is_printed)
    };
    VARIANTS.iter().filter(gives_it).collect()
}

impl MapExplanation {
    pub fn is_right(&self) -> bool {
        self.missing + self.extra == 0
    }

    pub fn named(&self) -> impl Iterator<Item = &Named> {
        self.first_slip.iter().chain(self.mistakes.iter().flatten())
    }

    /// The right count follows from the numbers of missing and extra tiles, so all three are among the
    /// words only if they are to `reveal` it.
    pub fn blocks(&self, reveal: bool) -> Vec<Block> {
        let Self { start, missing, extra, .. } = *self;
        let mut blocks = vec![if self.is_right() {
            Block::Verdict(Tone::Good, format!("Your map is right, from {start}."))
        } else {
            let difference = match (missing, extra) {
                _ if reveal => format!("{} missing and {extra} extra", counted(missing, "tile")),
                (0, _) => "light where there should be none".into(),
                (_, 0) => "some light missing".into(),
                _ => "some light missing, and some where there should be none".into(),
            };
            Block::Verdict(Tone::Bad, format!("From {start}, your map has {difference}."))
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
        if let Some(first) = &self.first_slip {
            blocks.push(Block::text("It takes two mistakes to give your map. The first is this:"));
            blocks.extend(first.blocks());
        }
        blocks.push(Block::text(match self.mistakes.as_deref() {
            None => super::number::TOO_LARGE,
            Some([]) => "No known mistake gives exactly this map. Is it from the same start?",
            Some(_) if self.first_slip.is_some() => "The second is among these:",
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
