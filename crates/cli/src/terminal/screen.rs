//! The whole terminal, for an interactive command: its modes, and the events that come from it.

use std::io::{self, IsTerminal};
use std::mem::ManuallyDrop;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use crossterm::event::{
    self, DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
    Event,
};
use crossterm::{cursor, execute, style};
use ratatui::{DefaultTerminal, Frame};

/// Long enough for the rest of a burst to follow its first event, and too short to feel.
const BURST: Duration = Duration::from_millis(2);

/// The terminal is put back when this is dropped, whether by return or by panic.
pub struct Screen {
    /// Its own `drop` prints an error, and so panics, if the terminal has closed.
    terminal: ManuallyDrop<DefaultTerminal>,
    events: Receiver<io::Result<Event>>,
}

impl Screen {
    pub fn open() -> io::Result<Self> {
        // The back end reads NO_COLOR by itself, which --color must be able to overrule.
        style::force_color_output(true);
        let (sender, events) = mpsc::channel();
        let screen = Self { terminal: ManuallyDrop::new(ratatui::try_init()?), events };
        execute!(io::stdout(), EnableMouseCapture)?;
        // Not every terminal can mark pastes.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        // On a thread, because a read never returns after half an escape sequence or a hang-up.
        thread::Builder::new().spawn(move || while sender.send(event::read()).is_ok() {})?;
        Ok(screen)
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame<'_>) -> io::Result<()>) -> io::Result<()> {
        self.terminal.try_draw(draw).map(drop)
    }

    /// Every event that is waiting, or that comes within `patience`.
    pub fn events(&self, patience: Duration) -> io::Result<Vec<Event>> {
        if !io::stdout().is_terminal() {
            return Err(io::Error::other("the terminal has closed"));
        }
        let Ok(first) = self.events.recv_timeout(patience) else { return Ok(Vec::new()) };
        thread::sleep(BURST);
        std::iter::once(first).chain(self.events.try_iter()).collect()
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // A terminal that has gone away needs no restoring.
        let _ = execute!(io::stdout(), DisableMouseCapture, cursor::Show, DisableBracketedPaste);
        // On a panic ratatui's hook has done this, and a second time would overwrite the message.
        if !thread::panicking() {
            let _ = ratatui::try_restore();
        }
    }
}
