//! Why there is no verdict, and the one edit that would bring one.

use super::output::ending;
use crate::blocks::{Block, Tone};
use crate::check::connect::{Clue, Source, Trouble};
use crate::check::host::Run;

impl Trouble {
    pub(super) fn blocks(&self, run: &Run) -> Vec<Block> {
        let verdict = Block::Verdict(Tone::Neutral, format!("No verdict: {}", self.sentence()));
        [verdict].into_iter().chain(self.hint().map(Block::Text)).chain(ending(run)).collect()
    }

    fn sentence(&self) -> String {
        match self {
            Self::NeverEnds(_) => "the solver never finished, though our first grid is small and empty.".into(),
            Self::MissingModule | Self::MissingFile(_) | Self::Crashes | Self::AssertsAnswer => {
                "the solver crashes on an empty floor, and gave no answer for our other grids either.".into()
            }
            Self::IgnoresGrid(_) => {
                "the solver seems not to read our grid: we found no number in its output that changes with the grid.".into()
            }
            Self::PrintsOnly(part) => format!("we found part {part} in what it prints, but no part {}.", part.other()),
            Self::Blocked(refusal) => format!(
                "the solver was stopped from writing outside its project, or from using the network, before it \
                 printed all its answers. It said: {}",
                refusal.chars().take(200).collect::<String>()
            ),
            Self::DoesNotCompile => "the solver doesn't compile.".into(),
            Self::Asks(question) => format!("the solver asks “{question}”, and gets our grid for an answer."),
            Self::UnitTests => "the command runs tests, and we found no answer in what they print.".into(),
            Self::NoAnswers => "the solver prints no number.".into(),
        }
    }

    /// The hint that holds for every front end, if there is one.
    fn hint(&self) -> Option<String> {
        Some(match self {
            Self::IgnoresGrid(None) => "If it keeps its answers in a file from one run to the next, turn that off.".into(),
            Self::NeverEnds(clue) | Self::IgnoresGrid(clue) => {
                clue.as_ref()?.sentences()
            }
            Self::MissingModule => {
                "A module that it needs is missing. Make it run by itself first.".into()
            }
            Self::AssertsAnswer => {
                "An assertion fails. If that is about an answer, take it out while you test.".into()
            }
            Self::Crashes => "If it fails like this by itself too, fix that error first.".into(),
            Self::NoAnswers => "Print the count, and test it again.".into(),
            Self::Blocked(_) => {
                "Print the answers first, or take that step out while you test. If a build needs a download, run \
                 the build once by itself.".into()
            }
            Self::UnitTests => "Add a line that prints the count for your input, and check a command that runs that line.".into(),
            Self::DoesNotCompile | Self::PrintsOnly(_) | Self::MissingFile(_) | Self::Asks(_) => return None,
        })
    }
}

impl Clue {
    fn sentences(&self) -> String {
        let Self { file, line, source } = self;
        match source {
            Source::HomeFolder => format!(
                "Line {line} of {file} has a path by way of the home folder, where we can't put a grid. Make \
                 it relative to the folder that you run the solver in."
            ),
            Source::Download => format!(
                "Line {line} of {file} seems to download the input. Save it as input.txt, and open that instead."
            ),
            Source::Installed => format!(
                "Line {line} of {file} makes this a package. If it is installed, that is what runs, and not \
                 our copy of it. Run the source file itself instead."
            ),
        }
    }
}
