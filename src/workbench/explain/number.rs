//! Which known mistakes give exactly this number.

use crate::workbench::Part;
use crate::workbench::blocks::{Block, Tone};
use crate::workbench::mistakes::catalogue::{VARIANTS, Variant};
use crate::workbench::mistakes::grids::POOL;
use crate::workbench::mistakes::{Cuts, Fate, Model, Named, Puzzle, Shrinker};
use crate::{Answers, Contraption};

pub struct NumberExplanation {
    pub part: Part,
    pub got: i64,
    answers: Answers,
    /// The mistakes that give the number. Absent if the grid is too large to try them.
    pub mistakes: Option<Vec<Named>>,
    /// For part 2, the further mistakes that give the number as their part 1.
    pub from_part1: Vec<Named>,
}

pub fn number(contraption: &Contraption, part: Part, got: i64) -> NumberExplanation {
    let answers = crate::answers(contraption);
    let mut explanation = NumberExplanation {
        part,
        got,
        answers,
        mistakes: Some(Vec::new()),
        from_part1: Vec::new(),
    };
    if explanation.is_right() {
        return explanation;
    }
    if !Model::can_run_on(contraption.size(), part) {
        return NumberExplanation { mistakes: None, ..explanation };
    }

    let puzzle = Puzzle { contraption: contraption.clone(), answers, tiles: contraption.to_grid() };
    let giving = |part: Part| {
        // A mistake that leaves a part right explains nothing about it.
        let Some(count) = usize::try_from(got).ok().filter(|&count| count != part.of(&answers))
        else {
            return Vec::new();
        };
        let gives = |&variant: &&'static Variant| {
            let model = Variant::model(&[variant]);
            !variant.form.is_rare && can_miscount(&model, part) && model.gives(&puzzle, part, count)
        };
        Named::group(&VARIANTS.iter().filter(gives).collect::<Vec<_>>())
    };
    let mistakes = giving(part);
    if part == Part::Two {
        explanation.from_part1 = giving(Part::One);
        explanation
            .from_part1
            .retain(|one| mistakes.iter().all(|two| one.mistake.id != two.mistake.id));
    }
    NumberExplanation { mistakes: Some(mistakes), ..explanation }
}

fn can_miscount(model: &Model, part: Part) -> bool {
    !model.tracer.only_fails_to_finish()
        || model.misread.is_some()
        || part == Part::One && model.first_turn.is_some()
        || part == Part::Two && model.starts.is_some()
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
            blocks.extend(named.blocks().into_iter().chain(example(named, part)));
        }
        for named in &self.from_part1 {
            blocks.extend(named.blocks());
            blocks.push(Block::Text(format!(
                "It gives {got} for part 1. Did you enter that part's number?"
            )));
            blocks.extend(example(named, Part::One));
        }
        blocks
    }
}

/// A tiny grid on which the mistake gives a wrong number, if there is one.
pub fn example(named: &Named, part: Part) -> Option<Block> {
    named.variants.iter().find_map(|&variant| {
        let model = Variant::model(&[variant]);
        let wrong_count = |puzzle: &Puzzle| {
            let prediction = model.predict(puzzle, part);
            let is_wrong =
                prediction.fate == Fate::Finishes && prediction.count != part.of(&puzzle.answers);
            is_wrong.then_some(prediction.count)
        };
        let grid = POOL.iter().find(|puzzle| wrong_count(puzzle).is_some())?.contraption.clone();
        let shrinker = Shrinker::new(grid, Cuts::Square { smallest: 1 });
        let puzzle =
            Puzzle::new(shrinker.run(|grid| wrong_count(&Puzzle::new(grid.clone())).is_some()));
        let (right, wrong, start) = (puzzle.right(part), wrong_count(&puzzle)?, puzzle.start(part));
        let caption = format!(
            "Try this grid: part {part} is {right}, from {start}, and the mistake gives {wrong}."
        );
        Some(Block::Figure { contraption: puzzle.contraption, start, caption })
    })
}
