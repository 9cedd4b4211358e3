//! Which known mistakes give exactly this number.

use super::examples::examples;
use crate::Part;
use crate::blocks::{Block, Tone};
use crate::mistakes::catalogue::{VARIANTS, Variant};
use crate::mistakes::{Model, Named, Puzzle};
use lavabeam::{Answers, Contraption, OutOfMemory};

pub struct NumberExplanation {
    pub part: Part,
    pub got: i64,
    answers: Answers,
    /// The mistakes that give the number, likeliest first. Absent if the grid is too large to try them.
    pub mistakes: Option<Vec<Named>>,
    /// For part 2, the further mistakes that give the number as their part 1.
    pub from_part1: Vec<Named>,
}

pub fn number(
    contraption: &Contraption,
    part: Part,
    got: i64,
) -> Result<NumberExplanation, OutOfMemory> {
    let answers = lavabeam::try_answers(contraption)?;
    let mut explanation = NumberExplanation {
        part,
        got,
        answers,
        mistakes: Some(Vec::new()),
        from_part1: Vec::new(),
    };
    if explanation.is_right() {
        return Ok(explanation);
    }
    if !Model::can_run_on(contraption.size(), part) || !Model::has_room_for(contraption.size()) {
        return Ok(NumberExplanation { mistakes: None, ..explanation });
    }

    let puzzle = Puzzle { contraption: contraption.clone(), answers, tiles: contraption.to_grid() };
    let giving = |part: Part| {
        // A mistake that leaves a part right explains nothing about it.
        let Some(count) = usize::try_from(got).ok().filter(|&count| count != part.of(&answers))
        else {
            return Vec::new();
        };
        let gives = |&variant: &&Variant| Variant::model(&[variant]).gives(&puzzle, part, count);
        let mut named = Named::group(&tried(part).filter(gives).collect::<Vec<_>>());
        named.sort_by(|one, other| likelihood(other, part).total_cmp(&likelihood(one, part)));
        named
    };
    let mistakes = giving(part);
    // Near part 2's answer, a number is meant for part 2, and these would only add names by chance.
    let is_near = got.abs_diff(answers.part2 as i64) <= answers.part2 as u64 / 20;
    if part == Part::Two && !is_near {
        explanation.from_part1 = giving(Part::One);
        explanation
            .from_part1
            .retain(|one| mistakes.iter().all(|two| one.mistake.id != two.mistake.id));
    }
    Ok(NumberExplanation { mistakes: Some(mistakes), ..explanation })
}

/// Each variant that is tried is one more number that gets a name by chance, so the rare are not.
pub(super) fn tried(part: Part) -> impl Iterator<Item = &'static Variant> {
    let is_likely = |variant: &&Variant| !variant.form.is_rare;
    let miscounts = move |&variant: &&Variant| Variant::model(&[variant]).can_miscount(part);
    VARIANTS.iter().filter(is_likely).filter(miscounts)
}

/// The share of a mistake's variants that give the number. One of forty may well do so by chance.
fn likelihood(named: &Named, part: Part) -> f64 {
    let all = tried(part).filter(|variant| variant.mistake.id == named.mistake.id);
    named.variants.len() as f64 / all.count() as f64
}

impl NumberExplanation {
    pub fn correct(&self) -> usize {
        self.part.of(&self.answers)
    }

    pub fn is_right(&self) -> bool {
        self.got == self.correct() as i64
    }

    pub fn named(&self) -> impl Iterator<Item = &Named> {
        self.mistakes.iter().flatten().chain(&self.from_part1)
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

        let Some(mistakes) = &self.mistakes else {
            blocks.push(Block::text(super::TOO_LARGE));
            return blocks;
        };
        blocks.push(Block::Text(if self.named().next().is_none() {
            "No known mistake gives that number.".into()
        } else {
            format!(
                "What follows gives exactly {got} on your grid. That is evidence, not proof: \
                 a number can match by chance."
            )
        }));
        for named in mistakes {
            blocks.extend(named.blocks().into_iter().chain(examples(named, part)));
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
