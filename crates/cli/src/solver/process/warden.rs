//! A watchdog: a second process of ours, which acts when the check itself no longer can.
//!
//! The check writes it a line ten times a second. While the lines stop, as under Ctrl-Z, the warden
//! keeps the solver stopped too. When the pipe closes, however the check has ended, the warden ends
//! the solver and removes the temporary folder.

use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::{env, fs, thread};

use rustix::process::{Pid, Signal, kill_process, kill_process_group};

use super::clock::{POLL, SILENCE};
use crate::solver::scratch::{self, MARK};

/// It has a name of its own, so that `killall lavabeam` leaves it to do its work.
const NAME: &str = "solver-warden";
const FOLDER: &str = "SOLVER_WARDEN_FOLDER";

pub struct Warden {
    process: Mutex<Child>,
    scratch: PathBuf,
}

impl Warden {
    pub fn start(scratch: &Path) -> io::Result<Self> {
        let mut command = Command::new(env::current_exe()?);
        // In a group of its own, it gets no signal from the terminal.
        command.arg0(NAME).env(FOLDER, scratch).process_group(0);
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        Ok(Self { process: Mutex::new(command.spawn()?), scratch: scratch.into() })
    }

    /// Says that we are still running.
    pub fn beat(&self) {
        self.send("\n");
    }

    /// Names the process group of the run that is under way, if there is one.
    pub fn follow(&self, group: Option<u32>) {
        self.send(&format!("{}\n", group.unwrap_or(0)));
    }

    /// Ends the solver's processes that have left its group, as under `setsid` or `timeout`.
    pub fn end_strays(&self) {
        end_all(None, &self.scratch);
    }

    /// Has the warden do its last work now, and waits for that.
    pub fn dismiss(&self) {
        // Waiting closes its input.
        let _ = self.process.lock().unwrap_or_else(PoisonError::into_inner).wait();
    }

    fn send(&self, line: &str) {
        if let Some(pipe) = &mut self.process.lock().unwrap_or_else(PoisonError::into_inner).stdin {
            // If the warden is gone, each run's group is still ended.
            let _ = pipe.write_all(line.as_bytes());
        }
    }
}

/// If this process was started as a warden, does that job and never returns.
pub fn serve_if_called() {
    let is_called = env::args_os().next().is_some_and(|name| name == NAME);
    let (true, Some(scratch)) = (is_called, env::var_os(FOLDER)) else { return };
    // Linux names a process after its file.
    let _ = fs::write("/proc/self/comm", NAME);
    serve(scratch.as_ref());
    std::process::exit(0);
}

fn serve(scratch: &Path) {
    let (pass_on, lines) = mpsc::channel();
    thread::spawn(move || {
        io::stdin().lines().map_while(Result::ok).try_for_each(|line| pass_on.send(line))
    });
    let (mut group, mut is_stopped) = (None, false);
    loop {
        match lines.recv_timeout(SILENCE) {
            Ok(line) => {
                if let Ok(id) = line.parse() {
                    group = Pid::from_raw(id);
                }
                if std::mem::take(&mut is_stopped) {
                    signal_all(group, scratch, Signal::CONT);
                }
            }
            Err(RecvTimeoutError::Timeout) if is_stopped => {}
            Err(RecvTimeoutError::Timeout) => {
                is_stopped = true;
                signal_all(group, scratch, Signal::STOP);
            }
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    end_all(group, scratch);
    scratch::remove(scratch);
}

/// In rounds, since a process may start another just before it ends.
fn end_all(group: Option<Pid>, scratch: &Path) {
    const MOST_ROUNDS: usize = 1000;
    for _ in 0..MOST_ROUNDS {
        if signal_all(group, scratch, Signal::KILL) == 0 {
            break;
        }
        thread::sleep(POLL);
    }
}

/// Signals `group`, and every process whose environment marks it as this solver's. Only Linux shows
/// those. Returns how many of them there were.
fn signal_all(group: Option<Pid>, scratch: &Path, signal: Signal) -> usize {
    if let Some(group) = group {
        let _ = kill_process_group(group, signal);
    }
    let mark = format!("{MARK}={}", scratch.display());
    let marked = |process: fs::DirEntry| {
        let id = Pid::from_raw(process.file_name().to_str()?.parse().ok()?)?;
        let variables = fs::read(process.path().join("environ")).ok()?;
        String::from_utf8_lossy(&variables).contains(&mark).then_some(id)
    };
    let processes = fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(marked);
    processes.filter(|&id| kill_process(id, signal).is_ok()).count()
}
