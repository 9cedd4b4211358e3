//! Counts, fast. `docs/engine.md` has the whole picture, and each stage opens with its idea.
//!
//! ```text
//! strands → components → network ─┬→ bounds ─┬→ schedule ─┬→ tour, relay → floor
//!                                 └──────────┘            └→ lanes
//! ```

mod bounds;
mod components;
mod floor;
mod lanes;
mod network;
mod relay;
mod schedule;
mod strands;
#[cfg(test)]
mod tests;
mod tour;

use fearless_simd::Level;

use crate::beam::Beam;
use crate::contraption::Contraption;
use network::Network;
use relay::Relay;

/// The answers to both parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Answers {
    /// The tiles energized from the top left corner, facing right.
    pub part1: usize,
    /// The most tiles that any entry energizes.
    pub part2: usize,
    /// The first entry, in the order of [`Contraption::entries`], that gives `part2`.
    pub best: Beam,
}

/// An entry and the number of tiles that it energizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct EntryCount {
    /// The way in.
    pub entry: Beam,
    /// Its count.
    pub energized: usize,
}

/// Solves both parts.
///
/// ```
/// let answers = lavabeam::answers(&".|.\n...\n".parse()?);
/// assert_eq!((answers.part1, answers.part2), (3, 3));
/// # Ok::<(), lavabeam::InputError>(())
/// ```
pub fn answers(contraption: &Contraption) -> Answers {
    let size = contraption.size();
    let first_of_left_edge = 2 * size.cols + size.rows;
    let found = bounds::maximum(&Network::new(contraption, Level::new()), first_of_left_edge);
    let best = contraption.entries().nth(found.best).unwrap_or(Beam::PART1);
    Answers { part1: found.asked as usize, part2: found.most as usize, best }
}

/// Counts every entry, in the order of [`Contraption::entries`].
///
/// ```
/// let counts = lavabeam::entry_counts(&"./\n".parse()?).map(|count| count.energized);
/// assert_eq!(counts.collect::<Vec<_>>(), [1, 2, 1, 1, 1, 2]);
/// # Ok::<(), lavabeam::InputError>(())
/// ```
pub fn entry_counts(contraption: &Contraption) -> impl Iterator<Item = EntryCount> + use<> {
    let network = Network::new(contraption, Level::new());
    let sources = network.components.of_entry.iter().copied();
    let counts = schedule::count_all(&network, Relay::new(&network), sources);
    (contraption.entries().zip(network.components.of_entry))
        .map(move |(entry, id)| EntryCount { entry, energized: counts[id as usize] as usize })
}
