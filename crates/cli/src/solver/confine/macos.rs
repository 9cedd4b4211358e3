//! `sandbox-exec`, which runs a command under a profile of rules. Of two rules, the later wins.

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::path::PathBuf;
use std::process::Command;

use crate::solver::process::Group;

const RULES: &str = r#"(version 1)
(allow default)
(deny network-outbound (remote ip))
(allow network-outbound (remote ip "localhost:*"))
(deny network-outbound (remote ip "localhost:80") (remote ip "localhost:443"))
(deny file-write*)
(allow file-write* (subpath "/dev"))
; The system's compilers keep their caches here.
(allow file-write* (regex #"^/private/var/folders/[^/]+/[^/]+/(C/|T/xcrun_db)"))"#;

pub struct Sandbox {
    options: Vec<OsString>,
}

impl Sandbox {
    /// There is none if the profile can't be applied, as inside another sandbox.
    pub fn new(writable: &[PathBuf]) -> Option<Self> {
        let (mut options, mut profile) = (Vec::new(), vec![RULES.to_owned()]);
        // As parameters, so that no name of a folder is read as a rule.
        for (index, folder) in writable.iter().enumerate() {
            let mut definition = OsString::from(format!("FOLDER{index}="));
            definition.push(folder);
            options.extend(["-D".into(), definition]);
            profile.push(format!(r#"(allow file-write* (subpath (param "FOLDER{index}")))"#));
        }
        options.extend(["-p".into(), profile.join("\n").into()]);
        let sandbox = Self { options };
        let trial = sandbox.around(&Command::new("/usr/bin/true")).output();
        trial.ok()?.status.success().then_some(sandbox)
    }

    #[expect(clippy::needless_pass_by_value, reason = "the other systems need the value")]
    pub fn start(&self, command: Command, stdin: File) -> io::Result<Group> {
        Group::start(self.around(&command), stdin)
    }

    fn around(&self, inner: &Command) -> Command {
        let mut outer = Command::new("/usr/bin/sandbox-exec");
        outer.args(&self.options).arg("--").arg(inner.get_program()).args(inner.get_args());
        for (name, value) in inner.get_envs() {
            match value {
                Some(value) => outer.env(name, value),
                None => outer.env_remove(name),
            };
        }
        if let Some(folder) = inner.get_current_dir() {
            outer.current_dir(folder);
        }
        outer
    }
}
