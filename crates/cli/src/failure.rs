//! Why a command stopped.

use std::fmt::Display;
use std::io;
use std::process::ExitCode;

use crate::terminal::console;

pub type Result<T = ()> = std::result::Result<T, Failure>;

pub const FAULT_FOUND: u8 = 1;
pub const BAD_USAGE_OR_INPUT: u8 = 2;

#[derive(Debug)]
pub enum Failure {
    Message(String),
    /// Whoever read our output has seen enough.
    ClosedPipe,
    /// A signal, by its number, asked us to stop.
    Signal(u8),
}

impl Failure {
    pub fn new(message: impl Display) -> Self {
        Self::Message(message.to_string())
    }

    pub fn report(&self) -> ExitCode {
        match self {
            Self::Message(message) => {
                console::error(message);
                ExitCode::from(BAD_USAGE_OR_INPUT)
            }
            Self::ClosedPipe => ExitCode::SUCCESS,
            Self::Signal(number) => {
                // Only if we die by the signal does a shell stop the loop that we are in.
                let _ = signal_hook::low_level::emulate_default_handler((*number).into());
                ExitCode::from(128 + number)
            }
        }
    }
}

/// For writes to standard output. Any other I/O error gets its file's name where it happens.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::new(format!("can't write the output: {error}")),
        }
    }
}
