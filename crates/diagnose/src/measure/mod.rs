//! Experiments that show what a solver does, with no model of its mistake.
//!
//! | Place | What it measures |
//! |---|---|
//! | `beam` | The tiles that the solver's beam reaches on one grid |
//! | `parting` | Where that beam first parts from the right one |
//! | `turns` | Which of the eight turns at mirrors are right |
//! | `entries` | Which entries count in part 2 |

mod beam;
mod entries;
mod parting;
mod probe;
mod turns;

pub use beam::OwnBeam;
pub use entries::{Entries, Standing};
pub use parting::Parting;
pub use probe::shows_part1_alone;
pub use turns::{Turn, turns};
