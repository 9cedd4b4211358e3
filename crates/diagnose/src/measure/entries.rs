//! Tries each entry of part 2 on a grid where that entry alone is the best.

use std::cmp::Ordering;

use lavabeam::Beam;

use crate::Part;
use crate::mistakes::grids::{self, square};
use crate::observation::{Stopped, Subject};

/// Beyond this side, the runs would be too many.
const LARGEST_SIDE: usize = 10;

pub struct Entries {
    pub side: usize,
    pub standings: Vec<(Beam, Standing)>,
}

/// What part 2 gives when one entry is the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Right,
    /// Just what the other entries give.
    Missed,
    TooLow,
    TooHigh,
    NoAnswer,
}

impl Entries {
    /// On squares of this `side`. There are none if part 2 gives no answer at all.
    pub async fn measure(subject: &mut impl Subject, side: usize) -> Result<Option<Self>, Stopped> {
        let has_answered = subject.observations().iter().any(|seen| seen.answers(&[Part::Two]));
        if !(3..=LARGEST_SIDE).contains(&side) || !has_answered {
            return Ok(None);
        }
        let mut standings = Vec::new();
        for entry in square(side).edge_positions().map(Beam) {
            let grid = grids::won_by(side, entry);
            let Some(mut seen) = subject.observe(&grid).await? else { return Ok(None) };
            if !seen.is_right(Part::Two) {
                seen = subject.observe_again(&grid).await?.unwrap_or(seen);
            }
            let standing = match seen.count(Part::Two) {
                None => {
                    subject.go_on()?;
                    Standing::NoAnswer
                }
                // Every other entry lights one line.
                Some(count) if count == (side as i64).into() => Standing::Missed,
                Some(count) => match count.cmp(&seen.puzzle.right(Part::Two).into()) {
                    Ordering::Less => Standing::TooLow,
                    Ordering::Equal => Standing::Right,
                    Ordering::Greater => Standing::TooHigh,
                },
            };
            standings.push((entry, standing));
        }
        Ok(Some(Self { side, standings }))
    }

    pub fn of(&self, entry: Beam) -> Option<Standing> {
        self.standings.iter().find(|(other, _)| *other == entry).map(|&(_, standing)| standing)
    }
}
