//! Which known mistakes give exactly this number.

use std::sync::OnceLock;

use super::examples::examples;
use crate::Part;
use crate::blocks::{Block, Tone};
use crate::mistakes::catalogue::{VARIANTS, Variant};
use crate::mistakes::{Model, Named, Puzzle, Search};
use lavabeam::unstable::threads::{self, Queue};
use lavabeam::{Answers, Contraption, OutOfMemory};

pub const TOO_LARGE: &str = "This grid is too large to try the known mistakes on.";
const MOST_VARIANTS_ONE_OFF: usize = 16;

/// Whether a number is right, too low or too high. That is known long before the reason is.
#[derive(Clone, Copy)]
pub struct NumberVerdict {
    part: Part,
    got: i64,
    answers: Answers,
}

pub struct NumberExplanation {
    pub verdict: NumberVerdict,
    /// The mistakes that give the number, likeliest first. Absent if the grid is too large to try them.
    pub mistakes: Option<Vec<Named>>,
    /// If none does, the mistakes that give one less or one more, with the slip that makes up for that.
    pub one_off: Vec<[Named; 2]>,
    /// For part 2, the further mistakes that give the number as their part 1.
    pub from_part1: Vec<Named>,
}

pub fn number(
    contraption: &Contraption,
    part: Part,
    got: i64,
) -> Result<NumberExplanation, OutOfMemory> {
    Ok(NumberVerdict::new(contraption, part, got)?.explain(contraption))
}

impl NumberVerdict {
    pub fn new(contraption: &Contraption, part: Part, got: i64) -> Result<Self, OutOfMemory> {
        Ok(Self { part, got, answers: lavabeam::try_answers(contraption)? })
    }

    pub fn correct(&self) -> usize {
        self.part.of(&self.answers)
    }

    pub fn is_right(&self) -> bool {
        self.got == self.correct() as i64
    }

    /// The right answer is among the words only if they are to `reveal` it.
    pub fn blocks(&self, reveal: bool) -> Vec<Block> {
        let Self { got, part, .. } = *self;
        if self.is_right() {
            return vec![Block::Verdict(Tone::Good, format!("{got} is right for part {part}."))];
        }
        let side = if got > self.correct() as i64 { "high" } else { "low" };
        let mut blocks =
            vec![Block::Verdict(Tone::Bad, format!("{got} is too {side} for part {part}."))];
        if reveal {
            blocks.push(Block::Text(format!("The right answer is {}.", self.correct())));
        }
        let other = part.other();
        if got == other.of(&self.answers) as i64 {
            blocks.push(Block::Text(format!("It is the right answer to part {other}.")));
        }
        blocks
    }

    /// Tries the known mistakes on the `contraption` that the verdict is about.
    pub fn explain(self, contraption: &Contraption) -> NumberExplanation {
        let Self { part, got, answers } = self;
        let mut explanation = NumberExplanation {
            verdict: self,
            mistakes: Some(Vec::new()),
            one_off: Vec::new(),
            from_part1: Vec::new(),
        };
        if self.is_right() {
            return explanation;
        }
        if !Model::can_run_on(contraption.size(), part) || !Model::has_room_for(contraption.size())
        {
            return NumberExplanation { mistakes: None, ..explanation };
        }

        let tiles = contraption.to_grid().into();
        let puzzle = Puzzle { contraption: contraption.clone(), answers, tiles };
        let Ok([below, mistakes, above]) = near(&puzzle, part, got) else {
            return NumberExplanation { mistakes: None, ..explanation };
        };
        if mistakes.is_empty() {
            for (others, id) in [(below, "outside-counted"), (above, "first-tile-lost")] {
                // A mistake with many variants gives many numbers, and so would be near any.
                let has_few_variants =
                    |named: &Named| variants_tried(named, part) <= MOST_VARIANTS_ONE_OFF;
                let slip = || VARIANTS.iter().rfind(|variant| variant.mistake.id == id);
                let others = others
                    .into_iter()
                    .filter(|named| named.mistake.id != id && has_few_variants(named));
                explanation.one_off.extend(
                    others.filter_map(|named| Some([named, Named::group(&[slip()?]).pop()?])),
                );
            }
        }
        // Near part 2's answer, a number is meant for part 2, and these would only add names by chance.
        let is_near = got.abs_diff(answers.part2 as i64) <= answers.part2 as u64 / 20;
        if part == Part::Two && !is_near {
            [_, explanation.from_part1, _] = near(&puzzle, Part::One, got).unwrap_or_default();
            explanation
                .from_part1
                .retain(|one| mistakes.iter().all(|two| one.mistake.id != two.mistake.id));
        }
        NumberExplanation { mistakes: Some(mistakes), ..explanation }
    }
}

/// The mistakes that give one less than `got`, exactly that, and one more, each the likeliest first.
fn near(puzzle: &Puzzle, part: Part, got: i64) -> Result<[Vec<Named>; 3], OutOfMemory> {
    let Ok(got) = usize::try_from(got) else { return Ok(Default::default()) };
    // High caps come first this way, and one that gives too little rules out the lower ones.
    let tried: Vec<(&Variant, OnceLock<usize>)> =
        tried(part).rev().map(|variant| (variant, OnceLock::new())).collect();
    let queue = Queue::new(tried.iter())?;
    let work = || {
        let mut search = Search::new(puzzle, part, got.saturating_sub(1)..=got + 1);
        for (variant, answer) in queue.jobs() {
            if let Some(count) = search.answer(&Variant::model(&[variant])) {
                answer.get_or_init(|| count);
            }
        }
        Ok(())
    };
    threads::run(Model::threads_for(puzzle, part, got), work, work)?;

    Ok([got.wrapping_sub(1), got, got + 1].map(|count| {
        // A mistake that leaves a part right explains nothing about it.
        let is_wrong = count != part.of(&puzzle.answers);
        let giving =
            tried.iter().rev().filter(|(_, answer)| is_wrong && answer.get() == Some(&count));
        let variants: Vec<&Variant> = giving.map(|&(variant, _)| variant).collect();
        let mut named = Named::group(&variants);
        named.sort_by(|one, other| likelihood(other, part).total_cmp(&likelihood(one, part)));
        named
    }))
}

/// Each variant that is tried is one more number that gets a name by chance, so the rare are not.
pub(super) fn tried(part: Part) -> impl DoubleEndedIterator<Item = &'static Variant> {
    let is_likely = |variant: &&Variant| !variant.form.is_rare;
    let miscounts = move |&variant: &&Variant| Variant::model(&[variant]).can_miscount(part);
    VARIANTS.iter().filter(is_likely).filter(miscounts)
}

/// The share of a mistake's variants that give the number. One of forty may well do so by chance.
fn likelihood(named: &Named, part: Part) -> f64 {
    named.variants.len() as f64 / variants_tried(named, part) as f64
}

fn variants_tried(named: &Named, part: Part) -> usize {
    tried(part).filter(|variant| variant.mistake.id == named.mistake.id).count()
}

impl NumberExplanation {
    pub fn named(&self) -> impl Iterator<Item = &Named> {
        self.mistakes.iter().flatten().chain(self.one_off.iter().flatten()).chain(&self.from_part1)
    }

    /// The verdict, and then the reasons.
    pub fn blocks(&self, reveal: bool) -> Vec<Block> {
        self.verdict.blocks(reveal).into_iter().chain(self.reasons()).collect()
    }

    pub fn reasons(&self) -> Vec<Block> {
        let NumberVerdict { got, part, .. } = self.verdict;
        if self.verdict.is_right() {
            return Vec::new();
        }
        let Some(mistakes) = &self.mistakes else {
            return vec![Block::text(TOO_LARGE)];
        };
        let mut blocks = vec![Block::Text(if self.named().next().is_none() {
            "No known mistake gives that number.".into()
        } else {
            format!(
                "What follows gives exactly {got} on your grid. That is evidence, not proof: \
                 a number can match by chance."
            )
        })];
        for named in mistakes {
            blocks.extend(named.blocks().into_iter().chain(examples(named, part)));
        }
        for [named, slip] in &self.one_off {
            blocks.extend(named.blocks());
            blocks.push(Block::Text(format!(
                "By itself that is one away from your number. It takes {} as well: {}",
                slip.mistake.id, slip.mistake.what
            )));
            blocks.extend(examples(named, part));
        }
        for named in &self.from_part1 {
            blocks.extend(named.blocks());
            blocks.push(Block::Text(format!(
                "It gives {got} for part 1. Did you enter that part's number?"
            )));
            blocks.extend(examples(named, Part::One));
        }
        blocks
    }
}
