//! The project's text files as the user has them, and other text in their place in the copy.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use lavabeam_diagnose::check::File;
use path_clean::PathClean;

use super::copy::ProjectCopy;
use super::project::{Kind, Origin, Project};
use crate::failure::{Failure, Result};
use crate::files::text::{decode, read};

const MOST_BYTES: usize = 32 << 20;

#[derive(Default)]
pub struct Texts(Vec<Text>);

struct Text {
    /// As seen from the working folder.
    name: String,
    real: PathBuf,
    /// Absent if the user has no such file.
    bytes: Option<Vec<u8>>,
    /// The copy may differ from `bytes`.
    is_changed: bool,
}

impl Texts {
    pub fn of(project: &Project, reads: Option<&Path>) -> Self {
        let name = |real: &Path| seen_from(&project.here, real);
        let own = project.entries.iter().filter(|it| matches!(it.kind, Kind::File(Origin::Own)));
        let mut paths: Vec<&PathBuf> = own.map(|entry| &entry.path).collect();
        paths.sort_by_cached_key(|&path| {
            let place_in_command = project.named.iter().position(|named| named == path);
            let climbs = project.here.ancestors().position(|folder| path.starts_with(folder));
            let name = name(path).to_lowercase();
            let lacks = |word| !name.contains(word);
            (place_in_command.unwrap_or(usize::MAX), climbs, lacks("16"), lacks("input"))
        });

        let text = |real: &PathBuf, bytes, is_changed| Text {
            name: name(real),
            real: real.clone(),
            bytes,
            is_changed,
        };
        // It may lie outside what was copied, so the first run writes it.
        let reads = reads.map(|path| project.here.join(path).clean());
        let mut texts: Vec<Text> = reads.iter().map(|real| text(real, read(real), true)).collect();
        let mut room = MOST_BYTES;
        for real in paths.into_iter().filter(|&path| Some(path) != reads.as_ref()) {
            let Some(bytes) = read(real) else { continue };
            let Some(left) = room.checked_sub(bytes.len()) else { break };
            room = left;
            texts.push(text(real, Some(bytes), false));
        }
        Self(texts)
    }

    /// The solver gets `text` for the user's own `real`, whatever that holds.
    pub fn stand_in(&mut self, here: &Path, real: PathBuf, text: String) {
        self.0.retain(|other| other.real != real);
        self.0.push(Text {
            name: seen_from(here, &real),
            real,
            bytes: Some(text.into()),
            is_changed: true,
        });
    }

    /// The real path and the text of each.
    pub fn originals(&self) -> impl Iterator<Item = (&Path, String)> {
        self.0.iter().map(|text| (&*text.real, text.decoded()))
    }

    pub fn files(&self) -> Vec<File> {
        self.0.iter().map(|text| File { name: text.name.clone(), text: text.decoded() }).collect()
    }

    /// Makes the copy hold `files`, and otherwise what the user has.
    pub fn serve(&mut self, files: &[File], copy: &mut ProjectCopy) -> Result {
        let listed: HashSet<&str> = files.iter().map(|file| file.name.as_str()).collect();
        for text in self.0.iter_mut().filter(|it| it.is_changed || listed.contains(&*it.name)) {
            let file = files.iter().find(|file| file.name == text.name);
            let bytes = file.map(|file| text.encoded(&file.text)).or_else(|| text.bytes.clone());
            text.is_changed = file.is_some();
            copy.replace(&text.real, bytes).map_err(|error| {
                Failure::new(format!("can't write {} in the project's copy: {error}", text.name))
            })?;
        }
        Ok(())
    }
}

impl Text {
    fn decoded(&self) -> String {
        decode(self.bytes.as_deref().unwrap_or_default())
    }

    /// The user's own text comes out byte for byte, and any other in UTF-16 if the file is.
    fn encoded(&self, text: &str) -> Vec<u8> {
        let Some(own) = &self.bytes else { return text.into() };
        let with_mark = "\u{FEFF}".encode_utf16().chain(text.encode_utf16());
        match Encoding::for_bom(own) {
            _ if text == self.decoded() => own.clone(),
            Some((it, _)) if it == UTF_16LE => with_mark.flat_map(u16::to_le_bytes).collect(),
            Some((it, _)) if it == UTF_16BE => with_mark.flat_map(u16::to_be_bytes).collect(),
            _ => text.into(),
        }
    }
}

fn seen_from(here: &Path, real: &Path) -> String {
    let path = pathdiff::diff_paths(real, here).unwrap_or_else(|| real.into());
    path.iter().map(|step| step.to_string_lossy()).collect::<Vec<_>>().join("/")
}
