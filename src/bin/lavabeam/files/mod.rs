//! Reading and writing the user's files.

pub mod project;
pub mod save;
pub mod scratch;
pub mod source;
pub mod stand_in;
