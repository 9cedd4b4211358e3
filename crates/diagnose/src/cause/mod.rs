//! Looks for a known mistake that predicts what a solver does.
//!
//! A `theory` is a right solver with a few variants of known mistakes applied, and with the starts of
//! part 2 from a `census` if need be. One is fitted to the `evidence`, and then has to pass a
//! `challenge` on fresh grids. If it fails, those runs are evidence for the next fit.
//!
//! A second slip that we have no model of would spoil every fit. So a theory may explain only the
//! topics of the course up to some point.

mod census;
mod challenge;
mod evidence;
mod theory;

use crate::Part;
use crate::course::{COURSE, Topic};
use crate::measure::{OwnBeam, shows_part1_alone};
use crate::mistakes::catalogue::Variant;
use crate::mistakes::{End, Finding, Model, Named, Prediction, RuleFinding, Rules};
use crate::observation::{Observation, Stopped, Subject};
use evidence::{Evidence, Scope};
use theory::{ONLY_OF_STARTS, Theory};

/// Each theory that fails leaves more evidence, so few are ever needed.
const MOST_THEORIES: usize = 8;

pub enum Cause {
    Explained(Explained),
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

/// What a cause has to explain.
pub struct Symptom<'a> {
    pub failure: &'a Observation,
    pub part: Part,
    /// The solver's beam on that grid, if it was measured.
    pub beam: Option<&'a OwnBeam>,
    /// What the solver wrote to standard error there.
    pub error: &'a str,
    /// The side of the small grids that the solver gets.
    pub side: usize,
}

pub async fn find(subject: &mut impl Subject, symptom: &Symptom<'_>) -> Cause {
    let Symptom { failure, part, .. } = *symptom;
    // A run with no answer may have failed in either part.
    let parts = if failure.answers(&[part]) || shows_part1_alone(subject) {
        Part::selection(Some(part))
    } else {
        subject.parts()
    };
    if !parts.iter().all(|&part| Model::can_run_on(failure.puzzle.size(), part)) {
        return Cause::TooLarge;
    }
    match explain(subject, symptom, parts).await {
        Ok(Some(mut explained)) => {
            // The mistake behind the grid that the user is shown comes first.
            let spares_it = |&variant: &&'static Variant| {
                let Prediction { count, end } =
                    Variant::model(&[variant]).predict(&failure.puzzle, part);
                end == End::Finished && count as i64 == failure.puzzle.right(part)
            };
            explained.mistakes.sort_by_cached_key(|named| named.variants.iter().all(spares_it));
            Cause::Explained(explained)
        }
        Ok(None) => Cause::Unknown,
        Err(Stopped) => Cause::Unfinished,
    }
}

/// Tries the widest scope first, since that tells the most rivals apart. `at_fault` are the parts in
/// which the failure may lie.
async fn explain(
    subject: &mut impl Subject,
    symptom: &Symptom<'_>,
    at_fault: &'static [Part],
) -> Result<Option<Explained>, Stopped> {
    let whole = Scope {
        parts: subject.parts(),
        up_to: Topic::Entries,
        side: symptom.side,
        prints_as_it_goes: shows_part1_alone(subject),
    };
    let mut scopes = Vec::new();
    if symptom.part == Part::One {
        let topics = topics_that_fit(subject, Scope { parts: at_fault, ..whole }, symptom).await?;
        if topics.contains(&Topic::Size) && whole.parts.contains(&Part::Two) {
            scopes.push(whole);
        }
        // The first topic is worth a try too, as an unknown slip may spoil the challenge of the last.
        for &up_to in topics.last().into_iter().chain(topics.first().filter(|_| topics.len() > 1)) {
            scopes.push(Scope { parts: at_fault, up_to, ..whole });
        }
    } else {
        scopes.push(whole);
        // Some slips in the entries show only at some sizes, and part 2 may have code of its own.
        let at_its_size = Scope { side: symptom.failure.puzzle.size().rows, ..whole };
        if at_its_size.side > whole.side && at_its_size.can_take_census() {
            scopes.push(at_its_size);
        }
        if at_fault != whole.parts {
            scopes.push(Scope { parts: at_fault, ..whole });
        }
    }

    for scope in scopes {
        let has_all_topics = scope.up_to >= Topic::Size;
        if let Some(mut explained) = examine(subject, scope, symptom).await? {
            tell_apart_by_error(&mut explained, symptom.error);
            let is_whole =
                has_all_topics && (scope.parts == whole.parts || symptom.part == Part::Two);
            let up_to = if is_whole { None } else { Some(scope.up_to) };
            // Among few grids, a slip that we don't know would look just as like them.
            let is_safe = has_all_topics || !explained.is_ambiguous;
            return Ok(is_safe.then_some(Explained { up_to, ..explained }));
        }
    }
    Ok(None)
}

/// A newline that is taken for a tile crashes on the same grids as a bound that is one too far.
fn tell_apart_by_error(explained: &mut Explained, error: &str) {
    let has = |id: &str| explained.mistakes.iter().any(|named| named.mistake.id == id);
    if !(explained.is_ambiguous && has("newline-counted") && has("bounds-off-by-one")) {
        return;
    }
    // Indented lines quote the source.
    let message: String = error.lines().filter(|line| !line.starts_with(' ')).collect();
    let ruled_out = match message.to_lowercase() {
        message if message.contains(r"\n") => "bounds-off-by-one",
        message if message.contains("out of range") || message.contains("bounds") => {
            "newline-counted"
        }
        _ => return,
    };
    explained.mistakes.retain(|named| named.mistake.id != ruled_out);
    explained.is_ambiguous = explained.mistakes.len() > 1;
}

/// Goes on with part 1 of the course, a topic at a time, for as long as some theory fits.
async fn topics_that_fit(
    subject: &mut impl Subject,
    scope: Scope,
    symptom: &Symptom<'_>,
) -> Result<Vec<Topic>, Stopped> {
    let first = Topic::of_grid(&symptom.failure.puzzle.contraption, scope.side);
    let (mut topics, mut theory) = (Vec::new(), Theory::default());
    for up_to in Topic::ALL.into_iter().filter(|topic| (first..Topic::Entries).contains(topic)) {
        observe_course(subject, up_to).await?;
        let evidence = Evidence::new(subject, Scope { up_to, ..scope });
        if !theory.agrees_with(&evidence) {
            let Some(better) = Theory::fit(&evidence, &|| subject.go_on())? else { break };
            theory = better;
        }
        topics.push(up_to);
    }
    Ok(topics)
}

async fn observe_course(subject: &mut impl Subject, up_to: Topic) -> Result<(), Stopped> {
    for case in COURSE.iter().filter(|case| case.topic <= up_to && !case.is_large()) {
        subject.observe(&case.puzzle.contraption).await?;
    }
    Ok(())
}

async fn examine(
    subject: &mut impl Subject,
    scope: Scope,
    symptom: &Symptom<'_>,
) -> Result<Option<Explained>, Stopped> {
    observe_course(subject, scope.up_to).await?;
    let mut evidence = Evidence::new(subject, scope);
    if scope.can_take_census() && scope.up_to == Topic::Entries {
        census::try_each_entry(subject, &mut evidence).await?;
    }
    for _ in 0..MOST_THEORIES {
        let known_before = evidence.observations.len();
        let Some(mut theory) = Theory::fit(&evidence, &|| subject.go_on())? else { break };
        if !theory.agrees_with(&evidence) && scope.can_take_census() {
            theory.census = census::take(subject, &mut evidence, theory.model().tracer).await?;
        }
        if theory.has_fault()
            && theory.agrees_with(&evidence)
            && theory.is_simple_enough_for(scope)
            && let Some(alike) = challenge::challenge(subject, &mut evidence, &theory).await?
            && symptom.beam.is_none_or(|beam| beam.is_like_that_of(&theory.model()))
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
        theory.census.is_some() && Theory { variants, census: None }.agrees_with(evidence)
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
