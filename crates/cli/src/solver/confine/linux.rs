//! Landlock, with which a thread gives up rights for itself and for every process that it starts.

use std::fs::File;
use std::path::PathBuf;
use std::process::Command;
use std::sync::mpsc::{self, Receiver, Sender};
use std::{io, thread};

use landlock::{
    ABI, AccessFs, AccessNet, CompatLevel, Compatible, NetPort, Ruleset, RulesetAttr,
    RulesetCreatedAttr, RulesetError, path_beneath_rules,
};

use crate::solver::process::Group;

/// Landlock tells ports apart, but not addresses. The web uses the ports below this one, and build
/// daemons and notebook kernels pick theirs from those above.
const FIRST_OPEN_PORT: u16 = 1024;
const PROXY_AND_WEB_PORTS: [u16; 4] = [1080, 3128, 8080, 8443];

/// A confined thread that starts commands for us. It lives on, as the rules take long to set up.
pub struct Sandbox {
    commands: Sender<(Command, File)>,
    started: Receiver<io::Result<Group>>,
}

impl Sandbox {
    /// There is none if the kernel can't confine.
    pub fn new(writable: &[PathBuf]) -> Option<Self> {
        let (commands, to_start) = mpsc::channel();
        let (hand_back, started) = mpsc::channel();
        let (tell, is_confined) = mpsc::channel();
        let writable = writable.to_vec();
        thread::spawn(move || {
            let _ = tell.send(confine_this_thread(&writable).is_ok());
            for (command, stdin) in to_start {
                let _ = hand_back.send(Group::start(command, stdin));
            }
        });
        is_confined.recv().ok()?.then_some(Self { commands, started })
    }

    pub fn start(&self, command: Command, stdin: File) -> io::Result<Group> {
        self.commands.send((command, stdin)).map_err(io::Error::other)?;
        self.started.recv().map_err(io::Error::other)?
    }
}

fn confine_this_thread(writable: &[PathBuf]) -> Result<(), RulesetError> {
    let writing = AccessFs::from_write(ABI::V3);
    let open_ports = (FIRST_OPEN_PORT..=u16::MAX)
        .filter(|port| !PROXY_AND_WEB_PORTS.contains(port))
        .map(|port| Ok::<_, RulesetError>(NetPort::new(port, AccessNet::ConnectTcp)));
    Ruleset::default()
        // The first version of Landlock refuses every move between folders, which builds need.
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_write(ABI::V2))?
        .set_compatibility(CompatLevel::BestEffort)
        .handle_access(writing)?
        .handle_access(AccessNet::ConnectTcp)?
        .create()?
        .add_rules(path_beneath_rules(writable, writing))?
        .add_rules(path_beneath_rules(["/dev"], AccessFs::WriteFile | AccessFs::Truncate))?
        // Python's process pools keep their locks here.
        .add_rules(path_beneath_rules(["/dev/shm"], writing))?
        .add_rules(open_ports)?
        .restrict_self()
        .map(drop)
}
