use std::io::{BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};
use tempfile::TempDir;

use super::*;

/// A check whose solver has begun its third run, and waits there until the file `go` exists.
struct Waiting {
    check: Child,
    solver: Pid,
    folder: TempDir,
}

impl Waiting {
    /// The signals are set as `trap` says, whatever the tests were started with.
    fn start(trap: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        Command::new("mkfifo").arg(folder.path().join("told")).status().unwrap();
        let script = r#"echo >>runs; if [ $(wc -l <runs) -eq 3 ]; then echo $$ >told; until [ -e go ]; do sleep 0.05; done; fi; "$0""#;
        let check = Command::new("sh")
            .args([
                "-c",
                &format!(r#"{trap}; exec "$0" check --timeout 60 -- sh -c "$1" "$0""#),
                LAVABEAM,
                script,
            ])
            .current_dir(folder.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let told =
            BufReader::new(fs::File::open(folder.path().join("told")).unwrap()).lines().next();
        let solver = Pid::from_raw(told.unwrap().unwrap().parse().unwrap()).unwrap();
        Self { check, solver, folder }
    }

    fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.check), signal).unwrap();
    }

    fn solver_state(&self) -> String {
        let state = Command::new("ps")
            .args(["-o", "stat=", "-p", &self.solver.as_raw_nonzero().to_string()])
            .output();
        String::from_utf8(state.unwrap().stdout).unwrap().trim().into()
    }

    fn assert_goes_on_to_pass(self) {
        fs::write(self.folder.path().join("go"), "").unwrap();
        assert!(self.check.wait_with_output().unwrap().status.success());
    }
}

/// A test run in the background of a script starts with Ctrl-C ignored, which is passed on.
fn ctrl_c_is_ignored() -> bool {
    Command::new("sh").args(["-c", "kill -INT $$"]).status().unwrap().success()
}

#[test]
fn an_interrupted_check_says_how_far_it_got_and_dies_by_the_signal() {
    let ctrl_c = (!ctrl_c_is_ignored()).then_some(Signal::INT);
    for signal in ctrl_c.into_iter().chain([Signal::TERM]) {
        let mut waiting = Waiting::start(":");
        waiting.signal(signal);
        assert_eq!(waiting.check.wait().unwrap().signal(), Some(signal.as_raw()));
        assert_eq!(waiting.solver_state(), "");
        assert!(
            unwrapped(&waiting.check.wait_with_output().unwrap().stderr)
                .contains("Stopped after 2 runs")
        );
    }
}

#[test]
fn an_ignored_hang_up_stays_ignored() {
    let waiting = Waiting::start("trap '' HUP");
    waiting.signal(Signal::HUP);
    waiting.assert_goes_on_to_pass();
}

#[test]
fn ctrl_z_stops_the_solver_too() {
    let waiting = Waiting::start(":");
    waiting.signal(Signal::TSTP);
    let (_, status) =
        waitpid(Some(Pid::from_child(&waiting.check)), WaitOptions::UNTRACED).unwrap().unwrap();
    assert!(status.stopped());
    // A shell that is starting a child shows as waiting for it, so look more than once.
    assert!((0..200).any(|_| waiting.solver_state().starts_with(['T', 'D'])));
    waiting.signal(Signal::CONT);
    waiting.assert_goes_on_to_pass();
}

#[test]
fn a_solver_that_the_terminal_stops_is_run_without_one() {
    // As the system would, if it touched the terminal: a session leader has none to touch.
    let script = r#"[ -e stopped ] || { touch stopped; kill -STOP 0; }; "$0""#;
    check("--timeout 5", script).success();
}

#[test]
fn a_timeout_ends_the_whole_process_group() {
    let folder = tempfile::tempdir().unwrap();
    // The child holds the only writing end of a pipe, so `cat` ends when the child is gone.
    Command::new("mkfifo").arg(folder.path().join("held")).status().unwrap();
    let mut cat = Command::new("cat").arg(folder.path().join("held")).spawn().unwrap();
    let script = "[ -e began ] && exit 1; touch began; (sleep 20; touch survived) >held & wait";
    check_in(folder.path(), "--timeout 0.2", script).code(2);
    cat.wait().unwrap();
    assert!(!folder.path().join("survived").exists());
}

#[test]
fn a_child_left_in_the_background_is_no_trouble() {
    check("", r#"sleep 5 >/dev/null 2>&1 & "$0""#).success();
}
