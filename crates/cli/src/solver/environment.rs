//! The solver's environment: the user's own, changed so that tools work in the copy and stay there.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use lavabeam_diagnose::notebook;
use walkdir::WalkDir;

use super::caches;
use super::copy::{self, ProjectCopy};
use super::scratch::{MARK, Scratch};

/// Nothing listens on the discard port, and the sandbox refuses it.
const NOWHERE: (&str, u16) = ("127.0.0.1", 9);

/// What differs from our own environment. A variable with no value is removed.
pub struct Environment(BTreeMap<OsString, Option<OsString>>);

impl Environment {
    /// For a solver whose working folder is the copy of `here`.
    pub fn new(here: &Path, copy: &ProjectCopy, scratch: &Scratch) -> io::Result<Self> {
        let redirected =
            env::vars_os().map(|(name, value)| (name, Some(copy.redirected_os(&value))));
        let mut ours = Self(redirected.collect());
        ours.set("PWD", copy.of(here));
        ours.set(MARK, scratch.grid());
        let temporary = scratch.folder("tmp")?;
        for name in ["TMPDIR", "TEMP", "TMP", "XDG_RUNTIME_DIR"] {
            ours.set(name, &temporary);
        }
        ours.tell_java("java.io.tmpdir", temporary.display());

        // Python then prints to our pipe as it does to a terminal: at once, and any character.
        ours.set("PYTHONUNBUFFERED", "1");
        ours.set("PYTHONIOENCODING", "utf-8");
        let stand_ins = scratch.folder("python")?;
        fs::write(stand_ins.join("aocd.py"), include_str!("aocd.py"))?;
        fs::write(stand_ins.join("lavabeam_notebook.py"), notebook::RUNNER)?;
        ours.search_first("PYTHONPATH", stand_ins);
        // A plot would open a window on each run, and wait for the user to close it.
        ours.set("MPLBACKEND", "Agg");

        // In a folder outside the project, these would leave our grid in a build that Cargo thinks is
        // fresh, or in an environment that points at the copy.
        ours.set("CARGO_BUILD_BUILD_DIR", "{workspace-root}/target");
        ours.set("UV_PROJECT_ENVIRONMENT", ".venv");
        Ok(ours)
    }

    pub fn set(&mut self, name: &str, value: impl AsRef<OsStr>) {
        self.0.insert(self.key(name), Some(value.as_ref().into()));
    }

    pub fn get(&self, name: &str) -> OsString {
        self.0.get(&self.key(name)).cloned().flatten().unwrap_or_default()
    }

    /// Puts `folder` at the front of a search path such as `PATH`.
    pub fn search_first(&mut self, name: &str, folder: PathBuf) {
        let old = self.get(name);
        let rest = env::split_paths(&old).filter(|_| !old.is_empty());
        if let Ok(path) = env::join_paths([folder].into_iter().chain(rest)) {
            self.set(name, path);
        }
    }

    /// Most programs that use the web obey these, on any system.
    pub fn lead_proxies_nowhere(&mut self) {
        let (host, port) = NOWHERE;
        for name in ["http_proxy", "https_proxy", "all_proxy", "no_proxy"] {
            let value =
                if name == "no_proxy" { String::new() } else { format!("http://{host}:{port}") };
            self.set(name, &value);
            self.set(&name.to_uppercase(), &value);
        }
        self.set("NODE_USE_ENV_PROXY", "1");
        for protocol in ["http", "https"] {
            self.tell_java(&format!("{protocol}.proxyHost"), host);
            self.tell_java(&format!("{protocol}.proxyPort"), port);
        }
        // Package managers then use what they have, and don't wait to try again.
        for name in ["CARGO_NET_OFFLINE", "UV_OFFLINE", "npm_config_offline"] {
            self.set(name, "true");
        }
    }

    /// Where the system can't confine, the copy of the home folder becomes the solver's home.
    pub fn move_home(&mut self, copy: &ProjectCopy) -> io::Result<()> {
        let Some(real) = env::home_dir().and_then(|home| dunce::canonicalize(home).ok()) else {
            return Ok(());
        };
        let home = copy.of(&real);
        fs::create_dir_all(&home)?;
        for tool in caches::in_home().map(|path| real.join(path)).filter(|tool| tool.exists()) {
            if !copy.of(&tool).exists() {
                copy::link(&tool, &copy.make_way_to(&tool)?);
            }
        }
        self.set("HOME", &home);
        self.set("USERPROFILE", &home);
        self.tell_java("user.home", home.display());
        for name in ["XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"] {
            self.0.insert(name.into(), None);
        }
        Ok(())
    }

    /// Poetry knows a project's packages by its path, so it would find none for the copy.
    pub fn activate_packages_of(&mut self, tool: &OsStr, copy: &ProjectCopy) {
        if Path::new(tool).file_stem().is_none_or(|name| name != "poetry") {
            return;
        }
        let Ok(answer) = Command::new(tool).args(["env", "info", "--path"]).output() else {
            return;
        };
        let folder = copy.redirected(String::from_utf8_lossy(&answer.stdout).trim());
        if !folder.is_empty() {
            self.set("VIRTUAL_ENV", folder);
            self.set("CONDA_DEFAULT_ENV", "");
        }
    }

    /// A project that is installed as editable is imported from its real folder, which a `.pth`
    /// file among the packages names. This puts the copy ahead of that.
    pub fn import_from_copy(&mut self, copy: &ProjectCopy) {
        const DEPTH_OF_PACKAGES: usize = 4;
        let files = WalkDir::new(self.get("VIRTUAL_ENV")).max_depth(DEPTH_OF_PACKAGES);
        for file in files.into_iter().flatten().map(walkdir::DirEntry::into_path) {
            if file.extension().is_some_and(|extension| extension == "pth") {
                for line in fs::read_to_string(file).unwrap_or_default().lines() {
                    let copied = copy.redirected(line);
                    if copied != line && Path::new(&copied).is_dir() {
                        self.search_first("PYTHONPATH", copied.into());
                    }
                }
            }
        }
    }

    pub fn apply_to(&self, command: &mut Command) {
        for (name, value) in &self.0 {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
    }

    /// Java reads none of the usual variables.
    fn tell_java(&mut self, property: &str, value: impl std::fmt::Display) {
        let mut options = self.get("JAVA_TOOL_OPTIONS");
        options.push(format!(" \"-D{property}={value}\""));
        self.set("JAVA_TOOL_OPTIONS", options);
    }

    /// To Windows, `Path` and `PATH` are one variable.
    fn key(&self, name: &str) -> OsString {
        let is_same = |key: &&OsString| cfg!(windows) && key.eq_ignore_ascii_case(name);
        self.0.keys().find(is_same).cloned().unwrap_or_else(|| name.into())
    }
}

/// `stderr` without the line in which Java says that it has read our options.
pub fn without_java_notice(stderr: &str) -> String {
    let is_notice = |line: &&str| line.starts_with("Picked up JAVA_TOOL_OPTIONS");
    stderr.split_inclusive('\n').filter(|line| !is_notice(line)).collect()
}
