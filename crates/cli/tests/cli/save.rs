//! Saving over links, other people's files and open streams.

use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
use std::path::Path;

use rustix::process::{Pid, Signal, kill_process};
use snapbox::cmd::{Command, OutputAssert};

use crate::GRID;

/// Runs a script in `folder`, with the usual grid on standard input.
pub fn shell(script: &str, folder: &Path) -> OutputAssert {
    let script = format!("lavabeam() {{ \"$LAVABEAM\" \"$@\"; }}; {script}");
    let shell = Command::new("sh").args(["-c", &script]).current_dir(folder).stdin(GRID);
    shell.env("LAVABEAM", env!("CARGO_BIN_EXE_lavabeam")).assert()
}

fn is_picture(text: &str) -> bool {
    text.starts_with("<svg") && text.ends_with("</svg>\n")
}

#[test]
fn a_symbolic_link_survives_even_if_it_dangles() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name| folder.path().join(name);
    fs::create_dir(at("sub")).unwrap();
    symlink("sub/link", at("a.svg")).unwrap();
    symlink("target", at("sub/link")).unwrap();
    for _dangling_and_then_not in 0..2 {
        shell("lavabeam show -o a.svg", folder.path()).success();
        assert!(at("a.svg").is_symlink() && at("sub/link").is_symlink());
        assert!(is_picture(&fs::read_to_string(at("sub/target")).unwrap()));
        fs::write(at("sub/target"), "old").unwrap();
    }

    symlink("loop.svg", at("loop.svg")).unwrap();
    shell("lavabeam show -o loop.svg", folder.path()).code(2);
    assert!(at("loop.svg").is_symlink());
}

#[test]
fn the_owner_the_group_and_the_mode_stay() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.svg");
    fs::write(&path, "old").unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
    // Only root can give a file away, but anyone can give it to another group of theirs.
    if chown(&path, Some(54321), Some(54321)).is_err() {
        let groups = rustix::process::getgroups().unwrap();
        chown(&path, None, groups.last().map(|group| group.as_raw())).unwrap();
    }
    let identity =
        || fs::metadata(&path).map(|file| (file.uid(), file.gid(), file.mode())).unwrap();
    let before = identity();
    shell("lavabeam show -o a.svg", folder.path()).success();
    assert_eq!(identity(), before);
    assert!(is_picture(&fs::read_to_string(&path).unwrap()));
}

#[test]
fn a_name_may_be_as_long_as_the_system_allows() {
    let folder = tempfile::tempdir().unwrap();
    let name = "a".repeat(251) + ".svg";
    for _new_and_then_not in 0..2 {
        shell(&format!("umask 027; lavabeam show -o {name}"), folder.path()).success();
        let path = folder.path().join(&name);
        assert!(is_picture(&fs::read_to_string(&path).unwrap()));
        assert_eq!(fs::metadata(&path).unwrap().mode() & 0o777, 0o640);
    }
    shell(&format!("lavabeam show -o a{name}"), folder.path()).code(2);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_signal_leaves_no_draft_behind() {
    let folder = tempfile::tempdir().unwrap();
    shell("lavabeam generate --size 300 >grid.txt", folder.path()).success();
    let names = || fs::read_dir(&folder).unwrap().map(|file| file.unwrap().file_name());
    let mut show = std::process::Command::new(env!("CARGO_BIN_EXE_lavabeam"));
    let mut show =
        show.args(["show", "grid.txt", "-o", "a.svg"]).current_dir(&folder).spawn().unwrap();
    // The second file to appear is the draft.
    while names().count() == 1 {
        assert!(show.try_wait().unwrap().is_none_or(|_| names().count() > 1), "nothing was saved");
    }
    let _ = kill_process(Pid::from_child(&show), Signal::TERM);
    show.wait().unwrap();
    assert!(names().all(|name| name == "grid.txt" || name == "a.svg"));
    assert!(is_picture(&fs::read_to_string(folder.path().join("a.svg")).unwrap()));
}

#[test]
fn a_stream_keeps_what_else_is_written_to_it() {
    for (stream, number) in [("/dev/stdout", 1), ("/dev/stderr", 2), ("/dev/fd/3", 3)] {
        let folder = tempfile::tempdir().unwrap();
        symlink(stream, folder.path().join("a.svg")).unwrap();
        let open = if number == 3 { ">>" } else { ">" };
        let say = |word| format!("echo {word} >&{number}");
        let steps = [say("before"), "lavabeam show -o a.svg".into(), say("after")].join(" && ");
        shell(&format!("({steps}) {number}{open}log"), folder.path()).success();

        let log = fs::read_to_string(folder.path().join("log")).unwrap();
        let between = log.strip_prefix("before\n").and_then(|rest| rest.strip_suffix("after\n"));
        assert!(between.is_some_and(is_picture), "{stream}: {log}");
    }
}
