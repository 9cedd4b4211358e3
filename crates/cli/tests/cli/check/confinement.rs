//! What a solver is kept from doing, where the system can confine it and where it can't.

use std::net::TcpListener;
use std::process::Command;

use super::projects::{Project, run_once};
use super::*;

/// Writes to the home folder, by a path that we can't see in the command.
const WRITES_HOME: &str = r#"echo 5 >"$HOME"/answers.txt"#;

fn check(project: &Project, options: &str, solver: &[&str]) -> Command {
    let mut lavabeam = project.lavabeam();
    lavabeam.args(format!("check {PATIENCE} {options} --").split_whitespace()).args(solver);
    lavabeam
}

fn done(mut command: Command) -> OutputAssert {
    OutputAssert::new(command.output().unwrap())
}

/// Landlock came with Linux 5.19 in the form that we need.
fn can_confine() -> bool {
    #[cfg(target_os = "linux")]
    {
        use landlock::{AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr};
        let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        strict.handle_access(AccessFs::Refer).is_ok()
    }
    #[cfg(not(target_os = "linux"))]
    cfg!(target_os = "macos")
}

/// A thread may have 16 layers of rules. After that, nothing that it starts can be confined further.
#[cfg(target_os = "linux")]
fn without_landlock(test: impl FnOnce() + Send) {
    use landlock::{Ruleset, RulesetAttr, RulesetCreatedAttr};
    let everything = landlock::AccessFs::Refer;
    std::thread::scope(|scope| {
        scope.spawn(|| {
            for _ in 0..16 {
                let rules = Ruleset::default().handle_access(everything).unwrap().create().unwrap();
                let _ = rules
                    .add_rules(landlock::path_beneath_rules(["/"], everything))
                    .unwrap()
                    .restrict_self();
            }
            test();
        });
    });
}

#[test]
fn a_write_outside_the_copy_is_stopped_and_is_no_fault() {
    let project = Project::new();
    project.write("../../answers.txt", "mine");
    let (answers_first, writes_first) =
        (format!("{LAVABEAM}; {WRITES_HOME}"), format!("{WRITES_HOME} && {LAVABEAM}"));
    done(check(&project, "", &["sh", "-c", &answers_first])).success();
    if can_confine() {
        let stopped = done(check(&project, "", &["sh", "-c", &writes_first])).code(2);
        assert_says(&stopped, "was stopped from writing");
        assert_says(&stopped, "--unconfined");
    }
    assert_eq!(project.read("../../answers.txt"), "mine");

    done(check(&project, "--unconfined", &["sh", "-c", &writes_first])).success();
    assert_eq!(project.read("../../answers.txt"), "5\n");
}

#[test]
fn a_build_tool_has_its_own_cache_or_a_new_one() {
    let project = Project::new();
    project.write("../../.npm/old", "");
    let mut lavabeam = project.lavabeam();
    lavabeam.env_remove("npm_config_cache").env_remove("GOCACHE");
    let script = r#"touch "$HOME"/.npm/new; mkdir -p "${GOCACHE:-$HOME/.cache/go-build}"/00; echo >/dev/null"#;
    run_once(&mut lavabeam, script, &[]);
    assert!(project.path("../../.npm/new").exists() && !project.path("../../.cache").exists());
}

#[test]
fn a_cache_that_is_the_home_folder_does_not_open_it() {
    let (project, home) = (Project::new(), tempfile::tempdir().unwrap());
    let mut lavabeam = project.lavabeam();
    run_once(
        lavabeam.env("HOME", home.path()).env("GOCACHE", home.path()),
        &format!("{WRITES_HOME} || true"),
        &[],
    );
    assert!(!home.path().join("answers.txt").exists());
}

#[test]
fn the_web_is_out_of_reach_and_a_daemon_on_the_loopback_is_not() {
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    server.set_nonblocking(true).unwrap();
    let (project, port) = (Project::new(), server.local_addr().unwrap().port());
    let python = |code: &str| format!("python3 -c 'import socket, urllib.request as web; {code}'");
    let submits = python(&format!(r#"web.urlopen("http://127.0.0.1:{port}/answer", b"5", 5)"#));
    run_once(
        project.lavabeam().env("no_proxy", "*"),
        &format!("if {submits}; then false; fi"),
        &[],
    );
    assert!(server.accept().is_err());

    run_once(
        &mut project.lavabeam(),
        &python(&format!(r#"socket.create_connection(("127.0.0.1", {port}))"#)),
        &[],
    );
    assert!(server.accept().is_ok());
}

#[test]
fn aocd_hands_over_our_grid_and_prints_what_is_submitted() {
    let project = Project::new();
    let code = "import aocd; print(aocd.data); aocd.submit(5, part=\"b\")";
    run_once(
        &mut project.lavabeam(),
        &format!("python3 -c '{code}' >out; (cat {{}}; echo Part 2: 5) | cmp out"),
        &[],
    );
}

#[test]
fn a_command_that_submits_is_never_run() {
    let refused =
        done(check(&Project::new(), "--unconfined", &["no-such-solver", "--submit", "1"]));
    assert_says(&refused.code(2), "locks you out");
}

#[test]
fn poetry_is_given_the_packages_of_the_real_project() {
    let project = Project::new();
    project
        .write("../../env/lib/python/site-packages/day16.pth", project.path("").to_str().unwrap());
    let run = format!(
        r#"[ "$VIRTUAL_ENV" -ef "$HOME"/env ] && [ "${{PYTHONPATH%%:*}}" -ef . ] && {LAVABEAM}"#
    );
    project.write_program(
        "../../bin/poetry",
        &format!(r#"if [ $1 = env ]; then echo "$HOME"/env; else {run}; fi"#),
    );
    done(check(&project, "", &["../../bin/poetry", "run"])).success();
}

#[cfg(target_os = "linux")]
#[test]
fn where_the_system_cannot_confine_the_solver_gets_a_home_of_its_own() {
    let project = Project::new();
    project.write("../../answers.txt", "mine");
    project.write("../../.cargo/registry/index", "mine");
    without_landlock(|| {
        project.assert_harmless(&format!(r#"{WRITES_HOME}; grep mine "$HOME"/.cargo/registry/index; test "$HOME"/advent/day16 -ef ."#));
    });
}

#[cfg(target_os = "linux")]
#[test]
fn where_the_system_cannot_confine_an_absolute_path_is_refused() {
    let project = Project::new();
    project.write("day16.py", &format!("\nopen('{}/answers.txt', 'w')", project.home.display()));
    without_landlock(|| {
        assert_says(
            &done(check(&project, "", &[LAVABEAM])).code(2),
            "line 2 of day16.py has the path",
        );
        done(check(&project, "--unconfined", &[LAVABEAM])).success();
    });
}
