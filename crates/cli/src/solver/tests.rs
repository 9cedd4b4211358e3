//! The copy and its texts. What needs a process is tested through the command.

use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use lavabeam_diagnose::check::File;

use super::copy::ProjectCopy;
use super::project::Project;
use super::scratch::Scratch;
use super::texts::Texts;
use super::*;

struct Fixture {
    root: PathBuf,
    copy: ProjectCopy,
    texts: Texts,
    scratch: Scratch,
    _real: Scratch,
}

impl Fixture {
    /// A repository of `files`, in whose `day` folder `./run` is the command.
    fn new(files: &[(&str, &[u8])], reads: Option<&str>) -> Self {
        let (real, scratch) = (Scratch::new().unwrap(), Scratch::new().unwrap());
        let root = real.path().join("advent");
        for (name, bytes) in
            [(".git/HEAD", &b""[..]), ("day/run", b"#!/bin/sh")].iter().chain(files)
        {
            fs::create_dir_all(root.join(name).parent().unwrap()).unwrap();
            fs::write(root.join(name), bytes).unwrap();
        }
        fs::set_permissions(root.join("day/run"), fs::Permissions::from_mode(0o755)).unwrap();
        let project = Project::around(&root.join("day"), &["./run".into()], None);
        let mut copy = ProjectCopy::new(scratch.path());
        copy.update(&project, || true).unwrap();
        let texts = Texts::of(&project, reads.map(Path::new));
        Self { root, copy, texts, scratch, _real: real }
    }

    fn serve(&mut self, files: &[(&str, &str)]) {
        let file = |&(name, text): &(&str, &str)| File { name: name.into(), text: text.into() };
        self.texts.serve(&files.iter().map(file).collect::<Vec<_>>(), &mut self.copy).unwrap();
    }

    fn copied(&self, name: &str) -> PathBuf {
        self.copy.of(&self.root.join(name))
    }
}

#[test]
fn the_users_own_text_files_are_listed_likeliest_first() {
    let names = [
        "16.txt",
        "day/a.py",
        "day/input.txt",
        "day/z/16.txt",
        "day/node_modules/a.js",
        "day/.venv/pyvenv.cfg",
        "day/target/CACHEDIR.TAG",
    ];
    let mut files = names.map(|name| (name, &b"text"[..])).to_vec();
    files.push(("day/photo", b"\xFF\xD8\0\0"));
    let listed = Fixture::new(&files, Some("./missing")).texts.files();
    let names: Vec<&str> = listed.iter().map(|file| file.name.as_str()).collect();
    assert_eq!(names, ["missing", "run", "z/16.txt", "input.txt", "a.py", "../16.txt"]);
    assert_eq!((&*listed[0].text, &*listed[2].text), ("", "text"));
}

#[test]
fn a_file_is_put_back_in_a_later_second_and_keeps_its_mode() {
    let mut fixture = Fixture::new(&[], Some("new/input"));
    let (run, new) = (fixture.copied("day/run"), fixture.copied("day/new/input"));
    let second = || fs::metadata(&run).unwrap().mtime();
    let at_first = second();
    fixture.serve(&[("run", "changed"), ("new/input", "..")]);
    assert_eq!([&run, &new].map(|path| fs::read_to_string(path).unwrap()), ["changed", ".."]);
    let when_changed = second();
    fixture.serve(&[]);
    assert_eq!(fs::read_to_string(&run).unwrap(), "#!/bin/sh");
    assert!(at_first < when_changed && when_changed < second() && !new.exists());
    assert_eq!(fs::metadata(&run).unwrap().mode() & 0o777, 0o755);
}

#[test]
fn a_file_keeps_its_encoding() {
    let files: [(_, &[u8]); 2] = [("day/wide", b"\xFF\xFE|\0"), ("day/marked", b"\xEF\xBB\xBF|")];
    let mut fixture = Fixture::new(&files, None);
    assert!(fixture.texts.files()[1..].iter().all(|file| file.text == "|"));
    fixture.serve(&[("wide", "-"), ("marked", "|")]);
    assert_eq!(fs::read(fixture.copied("day/wide")).unwrap(), b"\xFF\xFE-\0");
    assert_eq!(fs::read(fixture.copied("day/marked")).unwrap(), files[1].1);
}

#[test]
fn nothing_is_written_through_a_link_that_the_solver_made() {
    let names = ["day/data/16", "day/soft", "day/hard"];
    let mut fixture = Fixture::new(&names.map(|name| (name, &b"mine"[..])), None);
    for name in ["day/data", "day/soft", "day/hard"] {
        let (real, copied) = (fixture.root.join(name), fixture.copied(name));
        copy::remove(&copied).unwrap();
        if name == "day/hard" { fs::hard_link(real, copied) } else { symlink(real, copied) }
            .unwrap();
    }
    fixture.serve(&[("data/16", "ours"), ("soft", "ours"), ("hard", "ours")]);
    for name in names {
        assert_eq!(fs::read_to_string(fixture.root.join(name)).unwrap(), "mine");
        assert_eq!(fs::read_to_string(fixture.copied(name)).unwrap(), "ours");
    }
}

#[test]
fn only_paths_into_the_project_are_redirected() {
    let fixture = Fixture::new(&[], None);
    let (real, copied) = (fixture.root.display(), fixture.copied(""));
    let copied = copied.display();
    assert_eq!(
        fixture.copy.redirected(&format!("cd {real}; run --out={real}/new '{real}/day'")),
        format!("cd {copied}; run --out={copied}/new '{copied}/day'")
    );
    assert_eq!(
        fixture.copy.redirected(&format!("-I{real}/a `file://{real}`")),
        format!("-I{copied}/a `file://{copied}`")
    );
    let others = format!("{real}-tools /mnt{real} ..{real}");
    assert_eq!(fixture.copy.redirected(&others), others);
}

#[test]
fn a_new_file_is_a_sign_of_a_build_and_a_growing_one_is_not() {
    const YEAR: Duration = Duration::from_secs(365 * 24 * 3600);
    let fixture = Fixture::new(&[("day/log", b"")], None);
    for entry in walkdir::WalkDir::new(fixture.scratch.path()) {
        let entry = fs::File::open(entry.unwrap().path()).unwrap();
        entry.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    }
    fs::write(fixture.copied("day/log"), "more").unwrap();
    assert!(fixture.scratch.time_since_new_file() > YEAR);
    fs::write(fixture.copied("day/main.o"), "").unwrap();
    assert!(fixture.scratch.time_since_new_file() < YEAR);
}

#[test]
fn a_path_outside_the_project_is_found_in_source_only() {
    let outside = std::env::temp_dir().join("answers.txt").display().to_string();
    let find = |name: &str, line: &str| {
        let file = File { name: name.into(), text: format!("x = 1\n{line}") };
        OutsidePath::find(&[file], &[std::env::temp_dir().join("advent")]).map(|found| found.line)
    };
    assert_eq!(find("a.py", &format!("open('{outside}', 'w')")), Some(2));
    assert_eq!(find("a.sh", &format!("echo 5 >{outside}")), Some(2));
    assert_eq!(find("a.md", &format!("open('{outside}')")), None);
    let inside = format!("open('{}')", outside.replace("answers", "advent/input"));
    for line in
        [&inside, &format!("# '{outside}'"), "dir + '/input.txt'", "c == '/'", "open('/dev/stdin')"]
    {
        assert_eq!(find("a.py", line), None, "{line}");
    }
}

#[test]
fn only_a_command_that_asks_to_submit_is_refused() {
    let is_refused = |word: &str| command::refuse_to_submit(&["run".into(), word.into()]).is_err();
    for word in
        ["--submit", "--submit=2", "submit", "--auto-submit", "SUBMIT=1", "make && aoc submit 1"]
    {
        assert!(is_refused(word), "{word}");
    }
    for word in ["--no-submit", "--submit=false", "submit_day16.py", "submitted/day16.py"] {
        assert!(!is_refused(word), "{word}");
    }
}

#[test]
fn an_update_brings_edits_and_keeps_what_was_built() {
    let mut fixture =
        Fixture::new(&[("day/edited", b"old"), ("day/gone", b""), ("day/same", b"")], None);
    fs::write(fixture.copied("day/built"), "").unwrap();
    let inode = |fixture: &Fixture| {
        fs::metadata(fixture.copied("day/same")).map(|file| (file.ino(), file.mtime())).unwrap()
    };
    let before = inode(&fixture);
    fs::write(fixture.root.join("day/edited"), "newer").unwrap();
    fs::rename(fixture.root.join("day/gone"), fixture.root.join("day/new")).unwrap();
    fixture.copy.update(&Project::around(&fixture.root, &[], None), || true).unwrap();
    assert_eq!(fs::read_to_string(fixture.copied("day/edited")).unwrap(), "newer");
    assert_eq!(
        ["gone", "new", "built"].map(|name| fixture.copied("day").join(name).exists()),
        [false, true, true]
    );
    assert_eq!(inode(&fixture), before);
}
