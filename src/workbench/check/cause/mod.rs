//! Finds out by experiment what a solver does wrong.
//!
//! A `theory` is a right solver with a few variants of known mistakes applied, of which most are
//! single cells of the table, and with the starts of part 2 from a `census` if need be. One is
//! fitted to the `evidence` of every run so far. Then it has to pass a `challenge`: to predict
//! grids that tell it from its rivals, and fresh ones. If it fails, those runs are evidence for the
//! next fit. Nothing here depends on the seed.

mod census;
mod challenge;
mod evidence;
mod theory;

use super::Host;
use super::bench::{Bench, SMALL, Stopped, Trial};
use super::format::Format;
use crate::grid::Directions;
use crate::workbench::Part;
use crate::workbench::mistakes::catalogue::{VARIANTS, Variant};
use crate::workbench::mistakes::grids::{self, square};
use crate::workbench::mistakes::{Finding, Model, Named, Puzzle, RuleFinding, Rules, Tracer};
use crate::{Beam, Contraption};
use evidence::Evidence;
use theory::Theory;

/// The side of the grids on which a solver is measured.
const SIDE: usize = 5;
/// Each theory that fails leaves more evidence, so few are ever needed.
const MOST_THEORIES: usize = 8;

pub enum Cause {
    /// One, or one for each part if no one theory covers both.
    Explained(Vec<Explained>),
    /// The solver is right on the same grid in another format, or in the same one written plainly.
    Format {
        fails: Format,
        works: Format,
    },
    /// The same grid gets different outcomes, so no model can predict them.
    Flaky,
    TooLarge,
    /// Time ran out, or the user stopped the check.
    Unfinished,
    Unknown,
}

pub struct Explained {
    /// The only part that this is known of.
    pub part: Option<Part>,
    pub findings: Vec<Finding>,
    pub mistakes: Vec<Named>,
    /// No grid tells some of the mistakes apart, so the solver may make only one of them.
    pub is_ambiguous: bool,
}

pub async fn find(bench: &mut Bench<'_, impl Host>, failure: &Trial) -> Cause {
    let size = failure.puzzle.size();
    if !bench.parts.iter().all(|&part| Model::can_run_on(size, part)) {
        return Cause::TooLarge;
    }
    bench.begin("looking for the cause", 50);
    let mut found = Vec::new();
    match explain(bench, failure, &mut found).await {
        _ if !found.is_empty() => Cause::Explained(found),
        Ok(()) => Cause::Unknown,
        Err(Stopped) => Cause::Unfinished,
    }
}

async fn explain(
    bench: &mut Bench<'_, impl Host>,
    failure: &Trial,
    found: &mut Vec<Explained>,
) -> Result<(), Stopped> {
    // An empty floor tells a path that is too long from a grid that is too large.
    bench.try_on(&grids::empty(failure.puzzle.size())).await?;
    for grid in table_grids().into_iter().chain([grids::closed_rings()]) {
        bench.try_on(&bench.fitted(grid)).await?;
    }

    // Some slips in the entries show only at some sizes.
    let failing_side = Some(failure.puzzle.size().rows.max(4))
        .filter(|&side| side != SIDE && side * side <= SMALL);
    let sides: Vec<usize> = bench
        .way
        .side
        .map_or_else(|| [SIDE].into_iter().chain(failing_side).collect(), |side| vec![side]);
    for &side in &sides {
        found.extend(examine(bench, None, side).await?);
        if !found.is_empty() {
            return Ok(());
        }
    }
    // The parts may have code of their own, or one may have a second fault that we can't model.
    if let &[one, two] = bench.parts {
        for part in [one, two] {
            found.extend(examine(bench, Some(part), sides[0]).await?);
        }
    }
    Ok(())
}

/// Explains all that the solver does, or its answers to `only` one part.
async fn examine(
    bench: &mut Bench<'_, impl Host>,
    only: Option<Part>,
    side: usize,
) -> Result<Option<Explained>, Stopped> {
    let mut evidence = Evidence::new(bench, only, side);
    if evidence.can_take_census() {
        for entry in square(side).edge_positions() {
            evidence.observe(bench, &grids::won_by(side, Beam(entry))).await?;
        }
    }
    for _ in 0..MOST_THEORIES {
        let runs_before = bench.runs;
        let Some(mut theory) = Theory::fit(&evidence, &|| bench.go_on())? else { break };
        if !evidence.agrees_with(&theory) && evidence.can_take_census() {
            theory.census = census::take(bench, &mut evidence, theory.model().tracer).await?;
        }
        if theory.has_fault()
            && evidence.agrees_with(&theory)
            && let Some(alike) = challenge::challenge(bench, &mut evidence, &theory).await?
        {
            return Ok(Some(conclude(&evidence, theory, &alike, only)));
        }
        if bench.runs == runs_before {
            break;
        }
    }
    Ok(None)
}

/// For each cell of the table, the simplest grids on which the count of part 1 depends on it.
fn table_grids() -> Vec<Contraption> {
    const GRIDS_A_CELL: usize = 2;
    let random =
        |index| Puzzle::new(grids::random(square(SIDE), [0.1, 0.2, 0.3][index % 3], 0, index));
    let mut stock: Vec<Puzzle> =
        (0..1500).map(random).filter(|puzzle| !puzzle.has_loop()).collect();
    stock.sort_by_cached_key(|puzzle| grids::optics(&puzzle.contraption).len());
    let showing = |(tile, facing)| {
        let mut model = Model::right();
        model.tracer.rules.set(tile, facing, Directions::NONE);
        let shows = move |puzzle: &&Puzzle| {
            model.predict(puzzle, Part::One).count + 1 < puzzle.answers.part1
        };
        stock.iter().filter(shows).take(GRIDS_A_CELL).map(|puzzle| puzzle.contraption.clone())
    };
    Rules::cells().flat_map(showing).collect()
}

/// What `theory` shares with those `alike` it, and the names of them all.
fn conclude(
    evidence: &Evidence,
    theory: Theory,
    alike: &[Theory],
    part: Option<Part>,
) -> Explained {
    let all = || alike.iter().chain([&theory]);
    let tables: Vec<Rules> = all().map(|theory| theory.model().tracer.rules).collect();
    let mut variants: Vec<&Variant> =
        all().flat_map(|theory| theory.variants.iter().copied()).collect();
    let has_mistake =
        |theory: &Theory, id| theory.variants.iter().any(|variant| variant.mistake.id == id);
    let is_ambiguous =
        variants.iter().any(|variant| !all().all(|theory| has_mistake(theory, variant.mistake.id)));

    // The starts were measured, but there may be a name for them as well.
    let names_the_starts = |&variant: &&'static Variant| {
        let variants = theory.variants.iter().copied().chain([variant]).collect();
        changes_only_starts(variant) && evidence.agrees_with(&Theory { variants, census: None })
    };
    if theory.census.is_some() {
        variants.extend(VARIANTS.iter().filter(names_the_starts));
    }
    let rules = RuleFinding::shared_by(&tables).into_iter().map(Finding::Rule);
    let entries = theory.census.map(|census| Finding::Entries(census.finding));
    Explained {
        part,
        findings: rules.chain(entries).collect(),
        mistakes: Named::group(&variants),
        is_ambiguous,
    }
}

fn changes_only_starts(variant: &Variant) -> bool {
    let model = Variant::model(&[variant]);
    model.starts.is_some() && model.tracer == Tracer::right()
}
