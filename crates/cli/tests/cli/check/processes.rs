//! Signals, and what is left running.

use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use super::*;

/// Tells the test its id, and then waits. `$TOLD` is a folder outside the copy.
const WAITS: &str = r#"sh -c 'echo $$ >>"$TOLD/ids"; exec sleep 100'"#;

/// A check whose solver has begun to wait.
struct Waiting {
    check: Child,
    told: TempDir,
    _project: TempDir,
}

impl Waiting {
    /// The signals are set as `trap` says, whatever the tests were started with.
    fn start(trap: &str, timeout: &str, script: &str) -> Self {
        let (project, told) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let line = format!(r#"{trap}; exec "$0" check --timeout {timeout} -- sh -c "$1""#);
        let check = Command::new("sh")
            .args(["-c", &line, LAVABEAM, script])
            .env("TOLD", told.path())
            // As a build tool's cache, it may be written to.
            .env("CCACHE_DIR", told.path())
            .current_dir(&project)
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        soon(|| ids(&told).first().copied());
        Self { check, told, _project: project }
    }

    /// Returns what the check said.
    fn assert_dies_by(self, signal: Signal) -> String {
        kill_process(Pid::from_child(&self.check), signal).unwrap();
        let output = self.check.wait_with_output().unwrap();
        assert_eq!(output.status.signal(), Some(signal.as_raw()));
        soon(|| ids(&self.told).into_iter().all(is_gone).then_some(()));
        unwrapped(&output.stderr)
    }
}

fn ids(told: &TempDir) -> Vec<Pid> {
    let ids = fs::read_to_string(told.path().join("ids")).unwrap_or_default();
    ids.lines().filter_map(|id| Pid::from_raw(id.parse().ok()?)).collect()
}

/// Gives up in the end, but before a waiting solver does.
#[track_caller]
fn soon<T>(look: impl Fn() -> Option<T>) -> T {
    let look_later = |_| {
        thread::sleep(Duration::from_millis(20));
        look()
    };
    (0..2000).find_map(look_later).expect("it never happened")
}

fn is_gone(process: Pid) -> bool {
    matches!(state(process), None | Some(b'Z'))
}

fn state(process: Pid) -> Option<u8> {
    let id = process.as_raw_nonzero().to_string();
    let state = Command::new("ps").args(["-o", "stat=", "-p", &id]).output().unwrap();
    state.stdout.trim_ascii().first().copied()
}

/// A test run in the background of a script starts with Ctrl-C ignored, which is passed on.
fn ctrl_c_is_ignored() -> bool {
    Command::new("sh").args(["-c", "kill -INT $$"]).status().unwrap().success()
}

#[test]
fn an_interrupted_check_says_so_and_dies_by_the_signal() {
    let ctrl_c = (!ctrl_c_is_ignored()).then_some(Signal::INT);
    for signal in ctrl_c.into_iter().chain([Signal::TERM]) {
        let said = Waiting::start(":", "100", WAITS).assert_dies_by(signal);
        assert!(said.contains("Stopped"), "{said}");
    }
}

#[test]
fn a_check_that_is_killed_takes_the_solver_and_the_copy_with_it() {
    let leaves_its_group = if cfg!(target_os = "linux") { "setsid" } else { "" };
    let script = format!(r#"ln -s "$PWD" "$TOLD/copy"; {leaves_its_group} {WAITS} & {WAITS}"#);
    let waiting = Waiting::start(":", "100", &script);
    let both = soon(|| Some(ids(&waiting.told)).filter(|ids| ids.len() == 2));
    let copy = fs::read_link(waiting.told.path().join("copy")).unwrap();
    assert!(copy.exists() && !both.into_iter().any(is_gone));
    waiting.assert_dies_by(Signal::KILL);
    soon(|| (!copy.exists()).then_some(()));
}

#[test]
fn a_suspended_check_suspends_the_solver_and_its_time() {
    let waiting = Waiting::start(":", "0.3", WAITS);
    let (check, solver) = (Pid::from_child(&waiting.check), ids(&waiting.told)[0]);
    kill_process(check, Signal::STOP).unwrap();
    soon(|| (state(solver) == Some(b'T')).then_some(()));
    // The first run may take ten times the timeout.
    thread::sleep(Duration::from_secs(3));
    kill_process(check, Signal::CONT).unwrap();
    soon(|| (state(solver) == Some(b'S')).then_some(()));
    assert_eq!(ids(&waiting.told), [solver]);
    waiting.assert_dies_by(Signal::TERM);
}

#[test]
fn an_ignored_hang_up_stays_ignored() {
    // If it were caught, the solver would not inherit it as ignored, and would die before it waits.
    let waiting = Waiting::start("trap '' HUP", "100", &format!("kill -HUP $PPID $$; {WAITS}"));
    waiting.assert_dies_by(Signal::TERM);
}

#[test]
fn a_timeout_ends_all_that_the_solver_started() {
    let leaves_its_group = if cfg!(target_os = "linux") { "setsid" } else { "" };
    // The first run hangs, and the second notes how its child is, and stops the check.
    let script = format!(
        r#"if [ -s "$TOLD/ids" ]; then ps -o stat= -p $(cat "$TOLD/ids") >"$TOLD/state"; kill $PPID; fi
        {leaves_its_group} sleep 100 & echo $! >>"$TOLD/ids"; wait"#
    );
    let mut waiting = Waiting::start(":", "0.5", &script);
    waiting.check.wait().unwrap();
    let state = fs::read_to_string(waiting.told.path().join("state")).unwrap();
    assert!(matches!(state.trim().chars().next(), None | Some('Z')), "{state}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_child_that_left_the_group_does_not_survive_a_signal() {
    for wrapper in ["setsid", "timeout 100", "setsid timeout 100"] {
        Waiting::start(":", "100", &format!("{wrapper} {WAITS} & wait"))
            .assert_dies_by(Signal::TERM);
    }
}

#[test]
fn a_child_left_in_the_background_is_no_trouble() {
    check("", r#"sleep 5 >/dev/null 2>&1 & "$0""#).success();
}
