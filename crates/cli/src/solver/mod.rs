//! The user's solver, run in a copy of their project, where it can do no harm.
//!
//! | Place | Its one job |
//! |---|---|
//! | `roots`, `paths`, `project` | Where the project ends, what the command names, and what is copied |
//! | `scratch`, `copy`, `lend` | The temporary folder, the copy, and packages too large for it |
//! | `builds`, `caches` | Where builds go and which are stale, and the build tools' own folders |
//! | `texts` | The text files, and other text in their place |
//! | `command`, `environment` | The words and the variables that the solver gets |
//! | `confine`, `process` | The sandbox, and one run in it |
//! | `program` | All of those together |

mod builds;
mod caches;
mod command;
mod confine;
mod copy;
mod environment;
mod lend;
mod paths;
mod process;
mod program;
mod project;
mod roots;
mod scratch;
#[cfg(all(test, unix))]
mod tests;
mod texts;

pub use command::PLACEHOLDER;
pub use paths::{OutsidePath, is_source};
pub use process::serve_if_called;
pub use program::{Options, Program};
