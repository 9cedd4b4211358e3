//! Reading and writing the user's files.

pub mod save;
pub mod source;
pub mod text;
