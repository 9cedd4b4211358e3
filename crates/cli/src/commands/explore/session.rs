//! The explorer with all that a terminal adds to it: a window, dialogs and a file.

use std::path::PathBuf;

use lavabeam_draw::explorer::{Action, Explorer};

use super::view::View;
use crate::failure::{Failure, Result};
use crate::terminal::console;

pub struct Session {
    pub explorer: Explorer,
    pub view: View,
    pub dialog: Option<Dialog>,
    /// What came of the last key, where the picture doesn't show it.
    pub message: Option<String>,
    pub file: Option<PathBuf>,
    /// What the grid is called while it has no file.
    pub source: String,
    pub hides_answers: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Dialog {
    Help,
    SaveAs(String),
    Overwrite(PathBuf),
    Quit,
}

/// What the session needs the outside world to do.
#[derive(Debug, PartialEq, Eq)]
pub enum Request {
    Save { path: PathBuf, overwrite: bool },
    Quit,
}

impl Session {
    pub fn new(explorer: Explorer, file: Option<PathBuf>) -> Self {
        let view = View::new(explorer.contraption().size());
        Self {
            explorer,
            view,
            dialog: None,
            message: None,
            file,
            source: String::new(),
            hides_answers: false,
        }
    }

    pub fn act(&mut self, action: Action) {
        if let Err(refusal) = self.explorer.act(action) {
            self.message = Some(refusal.to_string());
        }
    }

    /// Acts, and scrolls to wherever that leaves the cursor.
    pub fn follow(&mut self, action: Action) {
        self.act(action);
        self.view.reveal(self.explorer.cursor());
    }

    pub fn toggle_overview(&mut self) {
        self.view.is_overview = !self.view.is_overview;
        self.view.reveal(self.explorer.cursor());
    }

    pub fn ask_for_name(&mut self) {
        let name = self.file.as_deref().map_or("grid.txt".into(), |file| file.to_string_lossy());
        self.dialog = Some(Dialog::SaveAs(name.into_owned()));
    }

    pub fn saved(&mut self, path: PathBuf, outcome: Result) {
        self.message = Some(match outcome {
            Ok(()) => {
                let message = format!("saved {}", console::name(&path));
                self.act(Action::MarkSaved);
                self.file = Some(path);
                message
            }
            Err(Failure::Message(message)) => message,
            Err(_) => format!("can't write {}", console::name(&path)),
        });
    }

    pub fn quit(&mut self) -> Option<Request> {
        if self.explorer.is_edited() {
            self.dialog = Some(Dialog::Quit);
            return None;
        }
        Some(Request::Quit)
    }
}
