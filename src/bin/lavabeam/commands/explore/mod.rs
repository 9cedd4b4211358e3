//! `lavabeam explore`. Only this file touches the terminal or the disk.

mod draw;
mod keys;
mod state;
#[cfg(test)]
mod tests;
mod view;

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use lavabeam::workbench::light::Rim;
use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{
    self, DisableMouseCapture, EnableMouseCapture, Event, MouseEventKind,
};
use ratatui::crossterm::{execute, style};

use crate::commands::start::Start;
use crate::failure::{Failure, Result};
use crate::files::save::save;
use crate::files::source::Source;
use crate::signals::Interrupt;
use crate::terminal::paint::Colours;
use crate::terminal::{console, progress};
use state::{Explorer, Request};

const FRAME: Duration = Duration::from_millis(33);

/// Move the start, play the beams and edit the grid, interactively
#[derive(clap::Args)]
#[command(after_help = "\
Press ? inside for the keys.

Examples:
  lavabeam explore input.txt --best
  lavabeam generate --size 20x36 --density 0.2 | lavabeam explore")]
pub struct Args {
    /// The grid; - or nothing reads standard input
    file: Option<PathBuf>,
    #[command(flatten)]
    start: Start,
}

pub fn run(args: &Args) -> Result {
    if !io::stdout().is_terminal() {
        return Err(Failure::new(
            "the explorer needs a terminal; `lavabeam show` draws without one",
        ));
    }
    let source = Source::new(args.file.as_deref())?;
    let (contraption, note) = source.load_with_note()?;
    let file = (!source.is_stdin()).then(|| source.path.to_owned());
    let mut explorer =
        progress::during(contraption.size().area(), "solving", || -> Result<Explorer> {
            let rim = Rim::new(&contraption);
            let start = args.start.on(&contraption, &rim)?;
            Ok(Explorer::new(contraption, rim, start, file))
        })?;

    explorer.message = note;

    let (interrupt, colours) = (Interrupt::catch()?, console::colours());
    // The back end reads NO_COLOR by itself, which --color must be able to overrule.
    style::force_color_output(true);
    let trouble = |error: io::Error| Failure::new(format!("can't use the terminal: {error}"));
    let mut screen = Screen::open().map_err(trouble)?;
    interact(&mut explorer, &mut screen.0, colours, &interrupt).map_err(trouble)?;
    interrupt.check()
}

fn interact(
    explorer: &mut Explorer,
    terminal: &mut DefaultTerminal,
    colours: Colours,
    interrupt: &Interrupt,
) -> io::Result<()> {
    let (mut last_tick, mut stale) = (Instant::now(), true);
    while interrupt.check().is_ok() {
        // Drawing waits for the queue to empty, so that held keys don't leave a backlog.
        if stale && !event::poll(Duration::ZERO)? {
            terminal.draw(|frame| {
                explorer.resize(draw::floor_size(frame.area()));
                draw::draw(frame, explorer, colours);
            })?;
            stale = false;
        }
        let event = event::poll(FRAME)?.then(event::read).transpose()?;
        stale |= event.is_some() || explorer.playing;
        explorer.tick(last_tick.elapsed());
        last_tick = Instant::now();

        let Some(event) = event else { continue };
        let is_drag =
            matches!(event, Event::Mouse(mouse) if matches!(mouse.kind, MouseEventKind::Drag(_)));
        if is_drag && event::poll(Duration::ZERO)? {
            continue;
        }
        match keys::handle(explorer, &event) {
            Some(Request::Quit) => break,
            Some(Request::Save { path, overwrite: false }) if path.symlink_metadata().is_ok() => {
                explorer.ask_to_overwrite(path);
            }
            Some(Request::Save { path, .. }) => {
                let outcome = save(&path, explorer.contraption.to_string().as_bytes());
                explorer.saved(path, outcome);
            }
            None => {}
        }
    }
    Ok(())
}

/// The terminal in the explorer's modes, until this is dropped, whether by return or by panic.
struct Screen(DefaultTerminal);

impl Screen {
    fn open() -> io::Result<Self> {
        let screen = Self(ratatui::try_init()?);
        execute!(io::stdout(), EnableMouseCapture)?;
        Ok(screen)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // A terminal that has gone away needs no restoring.
        let _ = execute!(io::stdout(), DisableMouseCapture);
        // On a panic ratatui's hook has done this, and a second time would overwrite the message.
        if !std::thread::panicking() {
            let _ = ratatui::try_restore();
        }
    }
}
