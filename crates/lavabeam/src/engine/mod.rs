//! Counts energized tiles without tracing each entry. `docs/engine.md` takes one grid through all
//! the stages, and the file of each stage opens with its idea.
//!
//! ```text
//!   sweep ─┬→ shortcut → hub → flood, overlay → brush     part 2, on most grids
//!          └→ components → network ─┬→ bounds ─┐          part 2 on the others, and every entry
//!                                   └──────────┴→ schedule ─┬→ tour, relay → floor → brush
//!                                                           └→ lanes
//! corridor                                                a grid of one row or one column
//! ```
//!
//! Only code that is inlined into a `dispatch!` gets the best instructions of this processor.

mod bounds;
mod brush;
mod components;
mod corridor;
mod flood;
mod floor;
mod hub;
mod lanes;
mod network;
mod origins;
mod overlay;
mod relay;
mod schedule;
mod shortcut;
mod strand_set;
mod strands;
mod sweep;
#[cfg(test)]
mod tests;
mod tour;
mod work;

use fearless_simd::Level;

use crate::beam::Beam;
use crate::contraption::Contraption;
use crate::memory::{self, OutOfMemory};
use crate::trace::Trace;
use corridor::is_corridor;
use hub::{GaveUp, Sizes};
use network::Network;
use relay::Relay;
use sweep::Sweep;
use tour::Lottery;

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

/// What both ways to part 2 find.
#[derive(Debug, PartialEq, Eq)]
struct Maximum {
    /// The count of the entry that was asked for.
    asked: u32,
    /// The index of the first entry with the largest count.
    best: usize,
    most: u32,
}

impl Maximum {
    /// From the `counts` of all entries, of which the one with the index `asked` is wanted too.
    fn among(counts: impl Iterator<Item = u32>, asked: usize) -> Self {
        let mut found = Self { asked: 0, best: 0, most: 0 };
        counts.enumerate().for_each(|(index, count)| {
            if index == asked {
                found.asked = count;
            }
            if count > found.most {
                (found.best, found.most) = (index, count);
            }
        });
        found
    }
}

/// Solves both parts.
///
/// On a large grid it may start threads, up to one a core. They have ended when it
/// returns, and where none can start, as in a browser, it does without.
///
/// ```
/// let answers = lavabeam::answers(&".|.\n...\n".parse()?);
/// assert_eq!((answers.part1, answers.part2), (3, 3));
/// # Ok::<(), lavabeam::InputError>(())
/// ```
///
/// # Panics
/// If memory runs out. [`try_answers`] returns that as an error.
pub fn answers(contraption: &Contraption) -> Answers {
    memory::or_panic(try_answers(contraption))
}

/// Solves both parts as [`answers`] does, but returns an error where that would panic.
///
/// # Errors
/// If memory runs out.
pub fn try_answers(contraption: &Contraption) -> Result<Answers, OutOfMemory> {
    let part1 = index_of_part1(contraption);
    let found = if is_corridor(contraption.packed()) {
        Maximum::among(corridor::counts(contraption.packed())?.into_iter(), part1)
    } else {
        let level = Level::new();
        let mut sweep = Sweep::new(contraption.packed(), level)?;
        match shortcut::maximum(&mut sweep, part1, level, Sizes::TUNED) {
            Ok(found) => found,
            Err(GaveUp) => bounds::maximum(&Network::new(sweep, level)?, part1)?,
        }
    };
    let best = contraption.entries().nth(found.best).unwrap_or(Beam::PART1);
    Ok(Answers { part1: found.asked as usize, part2: found.most as usize, best })
}

/// Solves part 1 alone, with one flood.
///
/// # Errors
/// If memory runs out.
pub fn try_part1(contraption: &Contraption) -> Result<usize, OutOfMemory> {
    if is_corridor(contraption.packed()) {
        return Ok(Trace::follow(contraption, Beam::PART1)?.energized());
    }
    let level = Level::new();
    let mut sweep = Sweep::new(contraption.packed(), level)?;
    let mut lit = strand_set::StrandSet::empty(sweep.strands.len())?;
    lit.insert(sweep.entries[index_of_part1(contraption)]);
    flood::Flood::new(&mut sweep.strands).light(&mut lit, Sizes::TUNED.band)?;
    let brush = brush::Brush::new(sweep.tiles, &sweep.row_starts, lit)?;
    Ok(overlay::Overlay::new(level, brush)?.energized as usize)
}

/// Counts every entry, in the order of [`Contraption::entries`]. It may start threads, as
/// [`answers`] may.
///
/// ```
/// let counts = lavabeam::entry_counts(&"./\n".parse()?).map(|count| count.energized);
/// assert_eq!(counts.len(), 6);
/// assert_eq!(counts.collect::<Vec<_>>(), [1, 2, 1, 1, 1, 2]);
/// # Ok::<(), lavabeam::InputError>(())
/// ```
///
/// # Panics
/// If memory runs out. [`try_entry_counts`] returns that as an error.
pub fn entry_counts(
    contraption: &Contraption,
) -> impl ExactSizeIterator<Item = EntryCount> + use<> {
    memory::or_panic(try_entry_counts(contraption))
}

/// Counts every entry as [`entry_counts`] does, but returns an error where that would panic.
///
/// # Errors
/// If memory runs out.
pub fn try_entry_counts(
    contraption: &Contraption,
) -> Result<impl ExactSizeIterator<Item = EntryCount> + use<>, OutOfMemory> {
    // The two are equally long, but only the list knows its length.
    let mut entries = contraption.entries();
    Ok(counts(contraption)?.into_iter().map(move |count| EntryCount {
        entry: entries.next().unwrap_or(Beam::PART1),
        energized: count as usize,
    }))
}

fn counts(contraption: &Contraption) -> Result<Vec<u32>, OutOfMemory> {
    if is_corridor(contraption.packed()) {
        return corridor::counts(contraption.packed());
    }
    let level = Level::new();
    let network = Network::new(Sweep::new(contraption.packed(), level)?, level)?;
    let sources = network.components.of_entry.iter().copied();
    let counts =
        schedule::count_all(&network, Relay::new(&network)?, Lottery::new(&network)?, sources)?;
    // Collecting reuses the entries' memory.
    Ok(network.components.of_entry.into_iter().map(|id| counts[id as usize]).collect())
}

/// Part 1 starts at the first entry of the left edge.
fn index_of_part1(contraption: &Contraption) -> usize {
    2 * contraption.size().cols + contraption.size().rows
}
