//! Installed packages that are too many to copy. They are put where their language looks for
//! packages, and where its package managers don't install any.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::copy::{self, ProjectCopy};
use super::project::{Kind, Project};
use super::roots::{NODE_PACKAGES, PYTHON_PACKAGES};

/// Returns the folders with the packages' programs, which belong on the `PATH`.
pub fn lend(project: &Project, copy: &ProjectCopy) -> io::Result<Vec<PathBuf>> {
    let lent = project.entries.iter().filter(|entry| matches!(entry.kind, Kind::Lent));
    let (python, mut node): (Vec<PathBuf>, Vec<PathBuf>) =
        lent.map(|entry| entry.path.clone()).partition(|path| path.ends_with(PYTHON_PACKAGES));
    for packages in python {
        add_to_search_path(&packages, &copy.of(&packages))?;
    }

    // Node looks in every folder above a script, so each of those above the copy can hold one link.
    let root = project.roots.first().unwrap_or(&project.here);
    let outside = root.ancestors().skip(project.roots.len().min(1));
    node.extend(outside.map(|folder| folder.join(NODE_PACKAGES)).filter(|path| path.is_dir()));
    let copied_root = copy.of(root);
    let above = copied_root.ancestors().skip(1).take_while(|it| it.starts_with(&copy.base));
    for (packages, folder) in node.iter().zip(above) {
        copy::link(packages, &folder.join(NODE_PACKAGES));
    }
    Ok(node.iter().map(|packages| packages.join(".bin")).collect())
}

/// Python reads a `.pth` file as it starts, and this one is first by name.
fn add_to_search_path(real: &Path, copied: &Path) -> io::Result<()> {
    // Python may read the bytecode that is there, but must add none.
    let only_read = "import sys; sys.dont_write_bytecode = True";
    fs::write(copied.join("0-lavabeam.pth"), format!("{}\n{only_read}\n", real.display()))
}
