//! `lavabeam explore`. Only this file touches the terminal or the disk.

mod draw;
mod keys;
mod session;
#[cfg(test)]
mod tests;
mod view;

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crossterm::event::{Event, MouseEventKind};
use lavabeam::Contraption;
use lavabeam_draw::explorer::{Action, Explorer, Refusal};

use crate::commands::start::Start;
use crate::failure::{Failure, Result};
use crate::files::save::save;
use crate::files::source::Source;
use crate::signals::Interrupt;
use crate::terminal::screen::Screen;
use crate::terminal::{console, progress};
use session::{Dialog, Request, Session};

const FRAME: Duration = Duration::from_millis(33);

/// Move the start, play the beams and edit the grid, interactively
#[derive(clap::Args)]
#[command(after_help = "\
Press ? inside for the keys.

Examples:
  lavabeam explore input.txt --best
  lavabeam generate --size 20x36 --density 0.2 | lavabeam explore")]
pub struct Args {
    /// The grid, or - for standard input; with neither and nothing piped in, a sample
    file: Option<PathBuf>,
    #[command(flatten)]
    start: Start,
    /// Show no counts, which would give the answers away; the key a changes that
    #[arg(long)]
    hide_answers: bool,
}

pub fn run(args: &Args) -> Result {
    if !io::stdout().is_terminal() {
        return Err(Failure::new(
            "the explorer needs a terminal; `lavabeam show` draws without one",
        ));
    }
    let source = Source::or_sample(args.file.as_deref());
    let (contraption, note) = source.load_with_note()?;
    let file = (!source.is_stdin()).then(|| source.path.to_owned());
    let start = args.start.on(&contraption)?.map_or(Action::StartAtBest, Action::StartAt);
    let tiles = contraption.size().area();
    let mut session = Session::new(Explorer::new(contraption), file);
    (session.message, session.hides_answers) = (note, args.hide_answers);
    session.source = source.name();
    let solve = || -> std::result::Result<(), Refusal> {
        session.explorer.act(start)?;
        Ok(session.explorer.snapshot().map(drop)?)
    };
    progress::during(tiles, "solving", solve).map_err(|refusal| source.failure(refusal))?;

    let interrupt = Interrupt::catch()?;
    let outcome = interact(&mut session, &interrupt);
    // A closed terminal gives both a signal and an error, and the signal says it better.
    interrupt.check()?;
    outcome.map_err(|error| Failure::new(format!("the explorer had to stop: {error}")))
}

fn interact(session: &mut Session, interrupt: &Interrupt) -> io::Result<()> {
    let colours = console::colours();
    let mut screen = Screen::open()?;
    let (mut last_tick, mut is_stale) = (Instant::now(), true);
    loop {
        // Only drawing solves. So all the events that came meanwhile cost one solve between them,
        // and none if they end in quitting.
        let events = screen.events(FRAME)?;
        is_stale |= session.explorer.is_playing() || !events.iter().all(is_hover);
        session.act(Action::Tick(last_tick.elapsed()));
        last_tick = Instant::now();
        for event in &events {
            match keys::handle(session, event) {
                Some(Request::Quit) => return Ok(()),
                Some(Request::Save { path, overwrite }) => save_grid(session, path, overwrite),
                None => {}
            }
        }
        if interrupt.check().is_err() {
            return Ok(());
        }
        if is_stale {
            screen.draw(|frame| draw::draw(frame, session, colours).map_err(io::Error::other))?;
            is_stale = false;
        }
    }
}

fn is_hover(event: &Event) -> bool {
    matches!(event, Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved)
}

fn save_grid(session: &mut Session, path: PathBuf, overwrite: bool) {
    if is_named_as_picture(&path) {
        session.message =
            Some("not saved: the grid is text. Save it as .txt, then draw it with show -o".into());
    } else if !overwrite && path.symlink_metadata().is_ok() {
        session.dialog = Some(Dialog::Overwrite(path));
    } else {
        let outcome = text_of(session.explorer.contraption()).and_then(|text| save(&path, &text));
        session.saved(path, outcome);
    }
}

fn is_named_as_picture(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    ["png", "gif", "svg", "jpg", "jpeg", "webp", "bmp", "pdf"].iter().any(|&it| extension == it)
}

fn text_of(contraption: &Contraption) -> Result<Vec<u8>> {
    let (size, mut text) = (contraption.size(), Vec::new());
    let with_newlines = size.area() + size.rows;
    text.try_reserve_exact(with_newlines).map_err(|_| Failure::new("not saved: out of memory"))?;
    write!(text, "{contraption}")?;
    Ok(text)
}
