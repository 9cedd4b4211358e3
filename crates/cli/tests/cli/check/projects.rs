//! The user's files. Most solvers here look round the copy once, and then stop the check.

use std::collections::BTreeMap;
use std::os::unix::fs::{PermissionsExt, chown, symlink};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;
use std::time::SystemTime;

use lavabeam::grid::Size;
use tempfile::TempDir;

use super::*;

/// A home folder with a repository, `advent`. The solver's folder is `day16`, and its input is in
/// `inputs/16`.
pub struct Project {
    pub home: PathBuf,
    _folder: TempDir,
}

impl Project {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let project = Self { home: folder.path().canonicalize().unwrap(), _folder: folder };
        project.write("../.git/HEAD", "");
        project.write("../inputs/16", &input());
        project
    }

    /// From the solver's folder.
    pub fn path(&self, path: &str) -> PathBuf {
        self.home.join("advent/day16").join(path)
    }

    pub fn write(&self, path: &str, text: &str) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), text).unwrap();
    }

    pub fn write_program(&self, path: &str, script: &str) {
        self.write(path, &format!("#!/bin/sh\n{script}\n"));
        fs::set_permissions(self.path(path), fs::Permissions::from_mode(0o755)).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    pub fn contents(&self) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
        let entries = walkdir::WalkDir::new(&self.home).into_iter().map(Result::unwrap);
        entries.map(|entry| (entry.path().into(), fs::read(entry.path()).ok())).collect()
    }

    pub fn check(&self, options: &str, script: &str) -> OutputAssert {
        check_in(&self.path(""), options, script)
    }

    pub fn lavabeam(&self) -> Command {
        let mut lavabeam = Command::new(LAVABEAM);
        lavabeam.current_dir(self.path("")).env("HOME", &self.home);
        lavabeam
    }

    /// Each line of `script` must succeed in the copy, and change nothing of the user's.
    #[track_caller]
    pub fn assert_harmless(&self, script: &str) {
        let before = self.contents();
        run_once(&mut self.lavabeam(), script, &[]);
        assert!(self.contents() == before, "the user's files have changed");
    }
}

/// Runs `script` as the solver, with `words` after it. Returns what `check` said. The script's log is
/// in a folder that passes for a build tool's cache. What a command names is copied, so a script
/// that expects a file to be absent looks for it by a pattern.
#[track_caller]
pub fn run_once(lavabeam: &mut Command, script: &str, words: &[&str]) -> String {
    let folder = tempfile::tempdir().unwrap();
    fs::set_permissions(&folder, fs::Permissions::from_mode(0o777)).unwrap();
    let log = folder.path().join("log");
    let script = format!("(set -ex; {script}; echo done) >\"$LOG\" 2>&1; kill $PPID; sleep 60");
    let solver = ["check", "--timeout", "60", "--", "sh", "-c", &script, "sh"];
    let said = unwrapped(
        &lavabeam
            .args(solver)
            .args(words)
            .env("LOG", &log)
            .env("CCACHE_DIR", folder.path())
            .output()
            .unwrap()
            .stderr,
    );
    let log = fs::read_to_string(log).unwrap_or_default();
    assert!(log.ends_with("\ndone\n"), "{log}\n{said}");
    said
}

pub fn input() -> String {
    lavabeam::generate(Size::new(20, 20), 0.1, 1).unwrap().to_string()
}

#[test]
fn a_solver_finds_our_grids_in_place_of_its_input() {
    let project = Project::new();
    project.check("", r#""$0" ../inputs/16"#).success();
    assert_eq!(project.read("../inputs/16"), input());
}

#[test]
fn a_fixed_path_is_served_even_if_it_is_missing() {
    let project = Project::new();
    project.check("--reads ../new/16", r#""$0" ../new/16"#).success();
    assert!(!project.path("../new").exists());
    assert_says(&project.check("--reads ..", "true").code(2), "names no file");
}

#[test]
fn nothing_that_the_solver_writes_reaches_the_user() {
    let project = Project::new();
    let files = "notes node_modules/a/index.js vendor/a .venv/lib/a.pth ../../log ../../other/a";
    files.split(' ').for_each(|file| project.write(file, "mine"));
    let links = [
        ("notes", "inner"),
        ("../../log", "outer"),
        ("../../other", "folder"),
        ("../../other", "../../other/loop"),
        ("../../new", "dangling"),
    ];
    for (target, link) in links {
        symlink(project.path(target), project.path(link)).unwrap();
    }
    project.assert_harmless(
        "for file in inner outer folder/a node_modules/a/index.js vendor/a .venv/lib/a.pth; do
            grep mine $file; echo ours >$file
        done
        grep ours notes; echo >dangling; cp {} ../inputs/16; rm -r node_modules/*",
    );
}

#[test]
fn absolute_paths_in_the_command_and_the_environment_lead_to_the_copy() {
    let project = Project::new();
    project.write_program("bin/mark", r#"touch "$0.ran""#);
    let (before, real) = (project.contents(), project.path("").display().to_string());
    let mut lavabeam = project.lavabeam();
    lavabeam.env("PATH", format!("{real}bin:{}", std::env::var("PATH").unwrap()));
    let script = format!("mark; touch {real}made; test -e bin/mark.ran; test -e made");
    run_once(&mut lavabeam, &script, &[]);
    assert!(project.contents() == before);
}

#[test]
fn a_virtual_environment_points_at_the_copy_and_at_the_real_python() {
    let (project, packages) = (Project::new(), ".venv/lib/site-packages");
    let real = project.path("").display().to_string();
    project.write(".venv/pyvenv.cfg", "");
    project.write(".venv/CACHEDIR.TAG", "");
    project.write(&format!("{packages}/day16.pth"), &real);
    project.write_program(".venv/bin/pip", &format!("touch {real}.venv/installed"));
    project.write(".venv/bin/day16", &format!("#!{real}.venv/bin/python"));
    symlink("/bin/sh", project.path(".venv/bin/python")).unwrap();
    project.assert_harmless(&format!(
        ".venv/bin/pip; test $(cat {packages}/day16.pth) -ef .; test .venv/bin/python -ef /bin/sh
        test $(dirname $(cut -c 3- .venv/bin/day16)) -ef .venv/bin"
    ));
}

#[test]
fn packages_too_large_to_copy_are_found_where_no_installer_writes() {
    let project = Project::new();
    for packages in ["node_modules", "venv/lib/site-packages"] {
        project.write(&format!("{packages}/a/code"), "mine");
        // It has no blocks, so it takes no room.
        fs::File::create(project.path(packages).join("a/large")).unwrap().set_len(1 << 30).unwrap();
    }
    project.write_program("node_modules/.bin/tool", "true");
    let script = r#"test -d node_modules; rm -rf node_modules/* venv/lib/site-packages/a; tool; grep mine ../../node_modules/a/code
        grep mine "$(head -n 1 venv/lib/site-packages/*.pth)/a/code""#;
    run_once(&mut project.lavabeam(), script, &[]);
}

#[test]
fn cargo_builds_in_the_copy_with_its_path_dependencies() {
    let project = Project::new();
    project.write("Cargo.toml", "[dependencies]\ngrid = { path = \"../../grid\" }");
    project.write("../../grid/Cargo.toml", "");
    project.write("../../unrelated/Cargo.toml", "");
    project.write("target/CACHEDIR.TAG", "");
    project.write("target/release/.fingerprint/day16", "");
    project.write_program("target/release/day16", "true");
    project.assert_harmless(
        "test -e ../../grid/Cargo.toml; touch ../../grid/Cargo.lock; test ! -e ../../unrelated*
        target/release/day16; test ! -e target/release/.finger*",
    );
}

#[test]
fn the_copy_keeps_times() {
    let project = Project::new();
    for file in ["a-stale", "m-source", "z-stale"] {
        project.write(file, "mine");
    }
    for stale in ["a-stale", "z-stale"] {
        fs::File::open(project.path(stale)).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    }
    project.assert_harmless("test a-stale -ot m-source; test z-stale -ot m-source");
}

#[test]
fn of_the_home_folder_only_what_is_plainly_needed_is_copied() {
    let project = Project::new();
    for file in [".ssh/key", ".netrc", "letters/a", "helper.py", "advent/day16/solve.py"] {
        project.write(&format!("../../{file}"), "mine");
    }
    let script = "test $(ls -A | xargs | tr ' ' ,) = advent,helper.py; test -e advent/inputs/16";
    run_once(project.lavabeam().current_dir(&project.home), script, &["advent/day16/solve.py"]);

    let mut from_another_home = project.lavabeam();
    run_once(from_another_home.env("HOME", "/").current_dir(&project.home), "test ! -e .ss?", &[]);

    symlink(&project.home, project.path("home")).unwrap();
    run_once(&mut project.lavabeam(), "test ! -e hom?/.ssh", &[]);
}

#[test]
fn a_project_that_is_too_large_is_copied_in_part() {
    let project = Project::new();
    fs::File::create(project.path("film")).unwrap().set_len(3 << 30).unwrap();
    project.write_program("solver", "true");
    let said =
        run_once(&mut project.lavabeam(), "test ! -e fil?; ./solver; cp {} ../inputs/16", &[]);
    assert!(said.contains("too large to copy whole") && said.contains("film"), "{said}");
    assert_eq!(project.read("../inputs/16"), input());
}

#[test]
fn the_projects_path_in_its_source_leads_to_the_copy() {
    let project = Project::new();
    let input = project.home.join("advent/inputs/16");
    project.write_program("solve.sh", &format!(r#"{LAVABEAM} "{}" </dev/null"#, input.display()));
    project.check("", "./solve.sh").success();
}

#[test]
fn what_the_command_names_outside_the_project_is_copied() {
    let project = Project::new();
    project.write_program("../../tries/day16.sh", r#"grep mine "${0%/*}/helper"; echo 5 >>"$1""#);
    project.write("../../tries/helper", "mine");
    project.write("../../answers.txt", "mine");
    let answers = project.home.join("answers.txt").display().to_string();
    project.assert_harmless(&format!(
        "../../tries/day16.sh ../../answers.txt; grep mine5 {answers}; touch {answers}.new"
    ));
}

#[test]
fn a_program_that_is_older_than_its_source_is_not_run() {
    let project = Project::new();
    project.write("target/CACHEDIR.TAG", "");
    project.write("src/main.rs", "");
    project.write(
        "target/debug/day16.d",
        &format!("day16: {}", project.path("src/main.rs").display()),
    );
    project.write_program("target/debug/day16", LAVABEAM);
    project.check("", "target/debug/day16").success();
    fs::File::open(project.path("target/debug/day16"))
        .unwrap()
        .set_modified(SystemTime::UNIX_EPOCH)
        .unwrap();
    assert_says(&project.check("", "target/debug/day16").code(2), "Build it again");
}

#[test]
fn a_program_that_is_older_than_the_source_beside_it_is_not_run() {
    let project = Project::new();
    project.write_program("a.out", &format!("exec {LAVABEAM}\n\0"));
    fs::File::open(project.path("a.out")).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    project.write("day16.c", "");
    assert_says(&project.check("", "./a.out").code(2), "Build it again");
    project.assert_harmless("test a.out -ot day16.c");
}

#[test]
fn save_leaves_the_small_grid_that_the_solver_opens() {
    let project = Project::new();
    project.write("small.txt", ".|\n..\n");
    project.write_program("solve", &format!("echo $(($({LAVABEAM} --part 1 small.txt) + 1))"));
    assert_says(
        &project.check("--hint --save small.txt", "./solve").code(2),
        "--save would overwrite",
    );
    assert_eq!(project.read("small.txt"), ".|\n..\n");
}

#[test]
fn an_option_after_the_command_is_not_handed_on_in_silence() {
    assert_says(&command("check day16.ipynb --hint").assert().code(2), "put our options first");
}

#[test]
fn cargos_shared_target_is_replaced_by_one_in_the_copy() {
    let project = Project::new();
    let shared = project.home.join("shared");
    project.write_program("../../shared/debug/day16", "false");
    project.write(
        "../../.cargo/config.toml",
        &format!("[build]\ntarget-dir = \"{}\"", shared.display()),
    );
    project.write_program("run.sh", &format!("mkdir -p $CARGO_TARGET_DIR/debug; echo new >$CARGO_TARGET_DIR/debug/day16; grep new {}/debug/day16", shared.display()));
    let mut lavabeam = project.lavabeam();
    run_once(lavabeam.env_remove("CARGO_TARGET_DIR").env_remove("CARGO_HOME"), "./run.sh", &[]);
}

#[test]
fn cmakes_cache_names_the_copy_and_nothing_is_compiled_yet() {
    let project = Project::new();
    project.write(
        "build/CMakeCache.txt",
        &format!("CMAKE_HOME_DIRECTORY:INTERNAL={}", project.path("").display()),
    );
    project.write("build/CMakeFiles/main.cpp.o", "");
    project.assert_harmless(
        "test $(cut -d= -f2 build/CMakeCache.txt) -ef .; test ! -e build/CMakeFiles/*.o",
    );
}

#[test]
fn save_replaces_only_an_empty_file_or_a_small_bare_grid() {
    let project = Project::new();
    let is_refused = |options: &str, text: &str| {
        project.write("file", text);
        let done = command(&format!("check {options} --save file -- no-such-solver"));
        let done = done.current_dir(project.path("")).assert().code(2);
        unwrapped(&done.get_output().stderr).contains("--save would overwrite")
    };
    for text in [&input(), "Day 16\n.|\n..\n", "my notes\n", "print(5)\n", "\0\0"] {
        assert!(is_refused("", text), "{text}");
    }
    assert!(is_refused("--reads file", ".|\n..\n"));
    assert!(!is_refused("", ".|\n..\n") && !is_refused("", ""));
}

#[test]
fn a_command_that_does_not_start_gets_a_fitting_hint() {
    let project = Project::new();
    project.write("day16.py", "");
    for (program, hint) in [
        ("day16.py", "write ./day16.py"),
        ("./day16.py", "make it executable"),
        ("sh day16.py", "no shell is involved"),
        ("no-such-solver", "on your PATH"),
    ] {
        let done = command("check --").arg(program).current_dir(project.path("")).assert();
        assert_says(&done.code(2), hint);
    }
}

#[test]
fn the_copy_is_removed_whatever_is_left_in_it() {
    const NOBODY: u32 = 65534;
    let project = Project::new();
    let scratch = project.home.join("tmp");
    fs::create_dir(&scratch).unwrap();
    let mut lavabeam = project.lavabeam();
    // Nothing is locked to root, so then the check runs as another user, from a place they can reach.
    if rustix::process::geteuid().is_root() {
        let reachable = project.home.join("lavabeam");
        assert!(Command::new("cp").arg(LAVABEAM).arg(&reachable).status().unwrap().success());
        for folder in [&project.home, &scratch] {
            chown(folder, Some(NOBODY), None).unwrap();
        }
        lavabeam = Command::new(reachable);
        lavabeam.uid(NOBODY).gid(NOBODY).current_dir(project.path(""));
    }
    let script = "mkdir -p locked/in; touch $TMPDIR/left; chmod 500 locked";
    run_once(lavabeam.env("TMPDIR", &scratch), script, &[]);
    assert_eq!(fs::read_dir(scratch).unwrap().count(), 0);
}
