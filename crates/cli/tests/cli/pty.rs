//! A real pseudo-terminal, with a script running on it and a model of its screen.

use std::fs::File;
use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Resource, Rlimit, Signal, kill_process, prlimit};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, LocalModes, Winsize};

const ROWS: NonZeroU16 = NonZeroU16::new(24).unwrap();
const COLS: NonZeroU16 = NonZeroU16::new(80).unwrap();

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Terminal {
    /// The side that a terminal emulator holds, until it is closed.
    master: Option<File>,
    /// Held open, so that its modes and its last output outlive the script.
    slave: File,
    child: Child,
    model: vt100::Parser,
}

impl Terminal {
    /// `$LAVABEAM` is the binary. Signals go to the script, so it should `exec` that.
    pub fn run(script: &str, folder: &Path) -> Self {
        let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
        let master = File::from(pty::openpt(flags).unwrap());
        pty::unlockpt(&master).unwrap();
        let slave = File::from(pty::ioctl_tiocgptpeer(&master, flags).unwrap());
        let size = Winsize { ws_row: ROWS.get(), ws_col: COLS.get(), ws_xpixel: 0, ws_ypixel: 0 };
        termios::tcsetwinsize(&master, size).unwrap();
        let stream = || slave.try_clone().unwrap();
        let child = Command::new("setsid")
            .args(["--ctty", "sh", "-c", script])
            .envs([("LAVABEAM", env!("CARGO_BIN_EXE_lavabeam")), ("TERM", "xterm-256color")])
            .current_dir(folder)
            .stdin(stream())
            .stdout(stream())
            .stderr(stream())
            .spawn()
            .unwrap();
        Self { master: Some(master), slave, child, model: vt100::Parser::new(ROWS, COLS, 0) }
    }

    pub fn send(&mut self, text: &str) -> &mut Self {
        self.master.as_ref().unwrap().write_all(text.as_bytes()).unwrap();
        self
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    pub fn limit_memory(&self, bytes: u64) {
        let limit = Rlimit { current: Some(bytes), maximum: Some(bytes) };
        prlimit(Some(Pid::from_child(&self.child)), Resource::As, limit).unwrap();
    }

    pub fn close(&mut self) {
        self.master = None;
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.model.screen()
    }

    #[track_caller]
    pub fn see(&mut self, text: &str) -> &mut Self {
        self.wait_for(text, |terminal| terminal.screen().contents().contains(text).then_some(()));
        self
    }

    #[track_caller]
    pub fn end(&mut self) -> ExitStatus {
        let status = self.wait_for("the end", |terminal| terminal.child.try_wait().unwrap());
        while self.read() {}
        status
    }

    /// Whether a shell could carry on here as if nothing had run.
    pub fn is_whole(&self) -> bool {
        let modes = termios::tcgetattr(&self.slave).unwrap().local_modes;
        let screen = self.screen();
        modes.contains(LocalModes::ICANON | LocalModes::ECHO)
            && !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    }

    #[track_caller]
    fn wait_for<T>(&mut self, what: &str, found: impl Fn(&mut Self) -> Option<T>) -> T {
        let began = Instant::now();
        loop {
            if let Some(found) = found(self) {
                return found;
            }
            assert!(began.elapsed() < PATIENCE, "no {what:?} in\n{}", self.screen().contents());
            self.read();
        }
    }

    /// Waits a moment for output, and says whether there was any.
    fn read(&mut self) -> bool {
        let mut watched: Vec<_> =
            self.master.iter().map(|fd| PollFd::new(fd, PollFlags::IN)).collect();
        let moment = Timespec { tv_sec: 0, tv_nsec: 20_000_000 };
        let has_output = poll(&mut watched, Some(&moment)).unwrap() > 0;
        if has_output {
            let mut bytes = [0; 4096];
            let count = self.master.as_ref().unwrap().read(&mut bytes).unwrap();
            self.model.process(&bytes[..count]);
        }
        has_output
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
