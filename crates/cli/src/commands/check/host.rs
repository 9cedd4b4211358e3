//! The command line as the host of a check: it runs the user's program, and shows how far it has got.

use std::io::Write;
use std::time::Duration;

use indicatif::ProgressBar;
use lavabeam_diagnose::blocks::Block;
use lavabeam_diagnose::check::{Host, Job, Run};

use crate::commands::blocks;
use crate::failure::{Failure, Result};
use crate::solver::Program;
use crate::terminal::progress;

pub struct CommandLine<'a> {
    program: &'a mut Program,
    spinner: ProgressBar,
    /// A person is waiting, so what is sure is printed as it comes.
    is_waited_for: bool,
    told: Vec<Block>,
    /// What kept us from running it.
    failure: Option<Failure>,
}

impl<'a> CommandLine<'a> {
    pub fn new(program: &'a mut Program, is_waited_for: bool) -> Self {
        Self {
            program,
            spinner: progress::spinner(""),
            is_waited_for,
            told: Vec::new(),
            failure: None,
        }
    }

    fn print(&self, blocks: &[Block]) {
        let mut out: Box<dyn Write> = if self.is_waited_for {
            Box::new(anstream::stdout())
        } else {
            Box::new(anstream::stderr())
        };
        // If this can't be written, nor can the rest of the report, which says so.
        let _ =
            self.spinner.suspend(|| blocks::write(&mut out, blocks).and_then(|()| writeln!(out)));
    }

    /// The blocks that have been printed already.
    pub fn finish(self) -> Result<Vec<Block>> {
        drop(self.spinner);
        self.failure.map_or(Ok(self.told), Err)
    }
}

impl Host for CommandLine<'_> {
    async fn run(&mut self, job: Job) -> Option<Run> {
        self.spinner.set_message(format!("{}, up to {} s", job.progress, job.limit.as_secs()));
        self.program.run(&job).map_err(|failure| self.failure = Some(failure)).ok()?
    }

    fn now(&self) -> Duration {
        self.program.now()
    }

    fn is_stopped(&self) -> bool {
        self.program.is_stopped()
    }

    fn tell_news(&mut self, news: Block) {
        self.print(&[news]);
    }

    fn tell_lead(&mut self, lead: Vec<Block>) {
        if self.is_waited_for {
            self.print(&lead);
            self.told = lead;
        }
    }
}
