//! How a solver's time grows with the side, for one that is right but slow.

use std::time::Duration;

use super::host::{Ending, Host};
use super::runs::{Trial, times, work};
use super::search;
use super::solver::Solver;
use crate::Part;
use crate::mistakes::Puzzle;

/// A real input that takes longer than this is worth a word.
const SLOW: Duration = Duration::from_secs(10);
/// Less work than this is lost in the noise of starting.
const MEASURABLE: Duration = Duration::from_millis(20);
/// Plain brute force takes the steps to the power 1, and a list used as a set to the power 2.
const STEEP_POWER: f64 = 1.5;

#[derive(Default)]
pub struct Speed {
    /// The side and the time of each large grid that was finished, the smallest first.
    pub timings: Vec<(usize, Duration)>,
    /// It takes long at the real size, or didn't finish there.
    pub is_slow: bool,
    pub growth: Option<Growth>,
    /// For the real size, if it didn't finish there.
    pub estimate: Option<Duration>,
}

/// How many times longer a grid of twice the side takes.
#[derive(Clone, Copy)]
pub struct Growth {
    pub measured: f64,
    pub of_brute_force: f64,
    pub is_steep: bool,
}

impl Speed {
    pub fn of(solver: &Solver<'_, impl Host>) -> Self {
        let (connection, start_up) = (&solver.connection, solver.runs.start_up());
        let mut ladder = search::ladder(connection);
        let real = Puzzle::new(ladder.pop().expect("a ladder ends at the real size"));
        let has_ended = |trial: &&Trial| trial.run.ending != Ending::TimedOut;
        let on_real = solver.trial_on_own_input().or_else(|| solver.trial_on(&real.contraption));
        let on_real = on_real.map(|trial| &**trial).filter(has_ended);
        let rungs = ladder.iter().filter_map(|grid| solver.trial_on(grid));
        let mut trials: Vec<&Trial> =
            rungs.map(|trial| &**trial).filter(has_ended).chain(on_real).collect();
        trials.sort_by_key(|trial| trial.puzzle.size().area());

        let has_part2 = connection.parts().contains(&Part::Two);
        let steps =
            |puzzle: &Puzzle| if has_part2 { work(puzzle) } else { puzzle.answers.part1 as f64 };
        let working = |trial: &Trial| trial.run.elapsed.saturating_sub(start_up);
        let last = trials.last().copied();
        let noise = MEASURABLE.max(start_up / 4);
        let power = last.filter(|last| working(last) > 2 * noise).and_then(|last| {
            let basis =
                trials.iter().rfind(|trial| 2.0 * steps(&trial.puzzle) <= steps(&last.puzzle))?;
            let longer = working(last).div_duration_f64(working(basis).max(noise));
            Some(longer.log(steps(&last.puzzle) / steps(&basis.puzzle)).max(1.0))
        });

        let of_brute_force: f64 = if has_part2 { 8.0 } else { 4.0 };
        let growth = |power| Growth {
            measured: of_brute_force.powf(power),
            of_brute_force,
            is_steep: power > STEEP_POWER,
        };
        let estimate = |(last, power): (&Trial, f64)| {
            times(working(last), (steps(&real) / steps(&last.puzzle)).powf(power))
                .saturating_add(start_up)
        };
        Self {
            timings: trials
                .iter()
                .map(|trial| (trial.puzzle.size().rows, trial.run.elapsed))
                .collect(),
            is_slow: on_real.is_none_or(|trial| working(trial) > SLOW),
            growth: power.map(growth),
            estimate: last.zip(power).filter(|_| on_real.is_none()).map(estimate),
        }
    }
}
