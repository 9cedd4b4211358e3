//! Systems other than Linux and macOS have no sandbox that a user can set up.

use std::fs::File;
use std::io;
use std::path::PathBuf;
use std::process::Command;

use crate::solver::process::Group;

pub enum Sandbox {}

impl Sandbox {
    pub fn new(_writable: &[PathBuf]) -> Option<Self> {
        None
    }

    pub fn start(&self, _: Command, _stdin: File) -> io::Result<Group> {
        match *self {}
    }
}
