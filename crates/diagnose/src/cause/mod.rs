//! Finds out by experiment what a solver does wrong.
//!
//! A `theory` is a right solver with a few variants of known mistakes applied, of which most are
//! single cells of the table, and with the starts of part 2 from a `census` if need be. One is
//! fitted to the `evidence`, and then has to pass a `challenge` on fresh grids. If it fails, those
//! runs are evidence for the next fit.
//!
//! A second slip that we have no model of would spoil every fit. So where no theory explains the
//! whole solver, one may explain the topics of the course up to some point.

mod census;
mod challenge;
mod evidence;
mod observation;
mod theory;

use super::Part;
use super::course::{COURSE, Topic};
use super::mistakes::catalogue::Variant;
use super::mistakes::grids::{self, square};
use super::mistakes::{Fate, Finding, Model, Named, Prediction, RuleFinding, Rules};
pub use evidence::topic_of;
use evidence::{Evidence, Scope};
use lavabeam::{Beam, Contraption};
pub use observation::{End, Observation, Outcome};
use theory::{ONLY_OF_STARTS, Theory};

/// The side of the grids on which part 2 is measured.
const SIDE: usize = 5;
/// Each theory that fails leaves more evidence, so few are ever needed.
const MOST_THEORIES: usize = 8;

/// The user has stopped the check, or the time for this stage is up.
pub struct Stopped;

/// A solver, as far as the search for a cause may know it.
// It stays on one thread, so its futures needn't be `Send`.
#[allow(async_fn_in_trait)]
pub trait Subject {
    /// What it does with `grid`, if it can be given that. No grid is run twice.
    async fn observe(&mut self, grid: &Contraption) -> Result<Option<Observation>, Stopped>;
    fn observations(&self) -> Vec<Observation>;
    fn parts(&self) -> &'static [Part];
    fn only_side(&self) -> Option<usize>;
    fn go_on(&self) -> Result<(), Stopped>;
}

pub enum Cause {
    Explained(Explained),
    /// The same grid gets different outcomes, so no model can predict them.
    Flaky,
    TooLarge,
    /// Time ran out, or the user stopped the check.
    Unfinished,
    Unknown,
}

pub struct Explained {
    pub findings: Vec<Finding>,
    pub mistakes: Vec<Named>,
    /// No grid tells some of the mistakes apart, so the solver may make only one of them.
    pub is_ambiguous: bool,
    /// The last topic that this is known to explain, if the solver has some other fault beyond.
    pub up_to: Option<Topic>,
}

/// Why the solver fails in `part` of the `failure`.
pub async fn find(subject: &mut impl Subject, failure: &Observation, part: Part) -> Cause {
    // A run with no answer may have failed in either part.
    let parts = if failure.answers(&[part]) { &[part] } else { subject.parts() };
    if !parts.iter().all(|&part| Model::can_run_on(failure.puzzle.size(), part)) {
        return Cause::TooLarge;
    }
    match explain(subject, failure, part).await {
        Ok(Some(mut explained)) => {
            // The mistake behind the grid that the user is shown comes first.
            let spares_it = |&variant: &&'static Variant| {
                let Prediction { count, fate } =
                    Variant::model(&[variant]).predict(&failure.puzzle, part);
                fate == Fate::Finishes && count as i64 == failure.puzzle.right(part)
            };
            explained.mistakes.sort_by_cached_key(|named| named.variants.iter().all(spares_it));
            Cause::Explained(explained)
        }
        Ok(None) => Cause::Unknown,
        Err(Stopped) => Cause::Unfinished,
    }
}

/// Tries the widest scope first, since that tells the most rivals apart.
async fn explain(
    subject: &mut impl Subject,
    failure: &Observation,
    part: Part,
) -> Result<Option<Explained>, Stopped> {
    let (parts, only_side) = (subject.parts(), subject.only_side());
    let whole = Scope { parts, up_to: Topic::Entries, side: only_side.unwrap_or(SIDE) };
    let one_part = Scope { parts: Part::selection(Some(part)), ..whole };
    let mut scopes = vec![whole];
    if part == Part::One {
        // A hang or a crash that leaves no answer can't be laid at one part's door.
        let scope = if failure.answers(&[part]) { one_part } else { whole };
        let topics = topics_that_fit(subject, scope, failure).await?;
        scopes.retain(|_| topics.contains(&Topic::Size) && parts.contains(&Part::Two));
        scopes.extend(topics.into_iter().rev().map(|up_to| Scope { up_to, ..scope }));
    } else {
        // Some slips in the entries show only at some sizes, and part 2 may have code of its own.
        let side = failure.puzzle.size().rows;
        scopes.extend((side > whole.side).then_some(Scope { side, ..whole }));
        scopes.extend((parts.len() > 1 && failure.answers(parts)).then_some(one_part));
    }

    for scope in scopes {
        let is_whole = scope.up_to >= Topic::Size && (scope.parts == parts || part == Part::Two);
        if let Some(explained) = examine(subject, scope).await? {
            // Among few grids, a slip that we don't know would look just as like them.
            let is_safe = scope.up_to >= Topic::Size || !explained.is_ambiguous;
            let up_to = (!is_whole).then_some(scope.up_to);
            return Ok(is_safe.then_some(Explained { up_to, ..explained }));
        }
    }
    Ok(None)
}

/// Goes on with part 1 of the course, and says up to which topics some theory fits.
async fn topics_that_fit(
    subject: &mut impl Subject,
    scope: Scope,
    failure: &Observation,
) -> Result<Vec<Topic>, Stopped> {
    let first = topic_of(&failure.puzzle.contraption, subject.only_side());
    let mut topics = Vec::new();
    for up_to in Topic::ALL.into_iter().filter(|topic| (first..Topic::Entries).contains(topic)) {
        let hangs = observe_topic(subject, up_to).await?;
        let evidence = Evidence::new(subject, Scope { up_to, ..scope });
        match Theory::fit(&evidence, &|| subject.go_on())? {
            Some(_) => topics.push(up_to),
            // Later topics would most likely hang too, and use up the time.
            None if hangs => break,
            None => {}
        }
    }
    Ok(topics)
}

/// Whether the solver hangs on any of the cases.
async fn observe_topic(subject: &mut impl Subject, topic: Topic) -> Result<bool, Stopped> {
    let (only_side, mut hangs) = (subject.only_side(), false);
    let cases = COURSE.iter().filter(|case| case.topic == topic);
    for grid in cases.filter_map(|case| case.grid(only_side)) {
        hangs |= subject.observe(&grid).await?.is_some_and(|seen| seen.outcome.end == End::Hung);
    }
    Ok(hangs)
}

async fn examine(subject: &mut impl Subject, scope: Scope) -> Result<Option<Explained>, Stopped> {
    for topic in Topic::ALL.into_iter().filter(|&topic| topic <= scope.up_to) {
        observe_topic(subject, topic).await?;
    }
    let mut evidence = Evidence::new(subject, scope);
    if evidence.can_take_census() && scope.up_to == Topic::Entries {
        for entry in square(scope.side).edge_positions() {
            evidence.observe(subject, &grids::won_by(scope.side, Beam(entry))).await?;
        }
    }
    for _ in 0..MOST_THEORIES {
        let known_before = evidence.observations.len();
        let Some(mut theory) = Theory::fit(&evidence, &|| subject.go_on())? else { break };
        if !evidence.agrees_with(&theory) && evidence.can_take_census() {
            theory.census = census::take(subject, &mut evidence, theory.model().tracer).await?;
        }
        if theory.has_fault()
            && evidence.agrees_with(&theory)
            && let Some(alike) = challenge::challenge(subject, &mut evidence, &theory).await?
        {
            return Ok(Some(conclude(&evidence, theory, &alike)));
        }
        if evidence.observations.len() == known_before {
            break;
        }
    }
    Ok(None)
}

/// What `theory` shares with those `alike` it, and the names of them all.
fn conclude(evidence: &Evidence, theory: Theory, alike: &[Theory]) -> Explained {
    let all = || alike.iter().chain([&theory]);
    let tables: Vec<Rules> = all().map(|theory| theory.model().tracer.rules).collect();
    let mut variants: Vec<&Variant> =
        all().flat_map(|theory| theory.variants.iter().copied()).collect();
    let is_ambiguous = alike.iter().any(|rival| rival.ids() != theory.ids());

    // The starts were measured, but there may be a name for them as well.
    let names_the_starts = |&&variant: &&&'static Variant| {
        let variants = theory.variants.iter().copied().chain([variant]).collect();
        theory.census.is_some() && evidence.agrees_with(&Theory { variants, census: None })
    };
    variants.extend(ONLY_OF_STARTS.iter().filter(names_the_starts));
    let rules = RuleFinding::shared_by(&tables).into_iter().map(Finding::Rule);
    let entries = theory.census.map(|census| Finding::Entries(census.finding));
    Explained {
        findings: rules.chain(entries).collect(),
        mistakes: Named::group(&variants),
        is_ambiguous,
        up_to: None,
    }
}
