//! From keys, pastes and the mouse to actions.

use std::path::PathBuf;

use crossterm::event::KeyCode::{self, Char};
use crossterm::event::MouseButton::{Left, Right};
use crossterm::event::{Event, KeyEvent, KeyModifiers, MouseEvent, MouseEventKind};
use lavabeam::grid::{Direction, Point};
use lavabeam::{Beam, Tile};
use lavabeam_draw::explorer::Action;
use lavabeam_draw::light::Rim;

use super::session::{Dialog, Request, Session};

pub const HELP: [(&str, &str); 20] = [
    ("arrows, h j k l", "move the cursor; with Shift, by 10"),
    ("PgUp PgDn", "move the cursor by a page"),
    ("wheel", "scroll; with Shift, sideways"),
    ("o", "overview of the whole grid, and back"),
    ("w", "why: the route to the cursor, and back"),
    ("a", "hide the answers, and show them"),
    ("middle click", "put the cursor here"),
    ("[ ]", "move the start round the edge"),
    ("Enter, click", "put the start here; again to turn it"),
    ("click or drag rim", "enter there"),
    ("b  1", "the best entry; the start of part 1"),
    ("Space", "play or pause"),
    ("n  p", "step to the next or the previous"),
    ("Home End", "the first or the last step"),
    ("< >", "slower, faster"),
    (r". / \ | -", "put that tile under the cursor"),
    ("right click", "change a tile to the next kind"),
    ("u  r", "undo, redo"),
    ("s", "save the grid"),
    ("q, Ctrl-C", "quit"),
];

/// The cells that a notch of the wheel scrolls.
const WHEEL_DOWN: Point = Point::new(3, 0);
const WHEEL_RIGHT: Point = Point::new(0, 6);

pub fn handle(session: &mut Session, event: &Event) -> Option<Request> {
    match (event, &mut session.dialog) {
        (Event::Key(key), _) if !key.is_release() => {
            session.message = None;
            // Alt with Control is how some keyboards type a backslash or a bar.
            if key.modifiers.difference(KeyModifiers::SHIFT) == KeyModifiers::CONTROL {
                return press_with_control(session, key.code);
            }
            return match session.dialog.take() {
                Some(dialog) => answer(session, dialog, key.code),
                None => press(session, *key),
            };
        }
        (Event::Paste(text), Some(Dialog::SaveAs(name))) => {
            let first_line = text.trim().split(char::is_control).next();
            name.push_str(first_line.unwrap_or_default());
        }
        (Event::Mouse(mouse), None) => point(session, *mouse),
        _ => {}
    }
    None
}

fn press(session: &mut Session, key: KeyEvent) -> Option<Request> {
    match key.code {
        Char('o') => session.toggle_overview(),
        Char('a') => session.hides_answers = !session.hides_answers,
        Char('s') => session.ask_for_name(),
        Char('?') => session.dialog = Some(Dialog::Help),
        Char('q') => return session.quit(),
        code => match playing_action(code) {
            // The user may have scrolled away from the cursor to watch.
            Some(action) => session.act(action),
            None => session.follow(cursor_action(key, session.view.window().rows as i32)?),
        },
    }
    None
}

fn playing_action(key: KeyCode) -> Option<Action> {
    Some(match key {
        Char(' ') => Action::TogglePlaying,
        Char('n') => Action::Step(1),
        Char('p') => Action::Step(-1),
        KeyCode::Home => Action::Seek(0),
        KeyCode::End => Action::Seek(usize::MAX),
        Char('<') => Action::Slower,
        Char('>') => Action::Faster,
        _ => return None,
    })
}

fn cursor_action(key: KeyEvent, page: i32) -> Option<Action> {
    let is_shifted =
        key.modifiers.contains(KeyModifiers::SHIFT) || matches!(key.code, Char('A'..='Z'));
    let stride = if is_shifted { 10 } else { 1 };
    let go = |direction: Direction, tiles: i32| Action::MoveCursor(direction.offset() * tiles);
    Some(match key.code {
        KeyCode::Up | Char('k' | 'K') => go(Direction::Up, stride),
        KeyCode::Right | Char('l' | 'L') => go(Direction::Right, stride),
        KeyCode::Down | Char('j' | 'J') => go(Direction::Down, stride),
        KeyCode::Left | Char('h' | 'H') => go(Direction::Left, stride),
        KeyCode::PageUp => go(Direction::Up, page),
        KeyCode::PageDown => go(Direction::Down, page),
        Char('w') => Action::ToggleRoute,
        Char(']') | KeyCode::Tab => Action::NextEntry,
        Char('[') | KeyCode::BackTab => Action::PreviousEntry,
        KeyCode::Enter => Action::StartAtCursor,
        Char('b' | '2') => Action::StartAtBest,
        Char('1') => Action::StartAt(Beam::PART1),
        Char('u') => Action::Undo,
        Char('r') => Action::Redo,
        Char(symbol) => Action::Edit(Tile::try_from(symbol).ok()?),
        _ => return None,
    })
}

/// Some terminals send a paste as keys. No prose holds Ctrl-Y, so that is the key that overwrites.
fn press_with_control(session: &mut Session, key: KeyCode) -> Option<Request> {
    match (key, session.dialog.take()) {
        (Char('c' | 'C'), Some(Dialog::Quit)) => return Some(Request::Quit),
        (Char('c' | 'C'), _) => return session.quit(),
        (Char('y' | 'Y'), Some(Dialog::Overwrite(path))) => {
            return Some(Request::Save { path, overwrite: true });
        }
        (Char('u' | 'U'), Some(Dialog::SaveAs(_))) => {
            session.dialog = Some(Dialog::SaveAs(String::new()));
        }
        (_, dialog) => session.dialog = dialog,
    }
    None
}

/// Any key that a dialog has no use for closes it.
fn answer(session: &mut Session, dialog: Dialog, key: KeyCode) -> Option<Request> {
    match (dialog, key) {
        (Dialog::Quit, Char('y' | 'Y')) => return Some(Request::Quit),
        (Dialog::Quit, Char('s')) => session.ask_for_name(),
        // Closing here would let the user think that the file was written.
        (dialog @ Dialog::Overwrite(_), Char('y' | 'Y') | KeyCode::Enter) => {
            session.dialog = Some(dialog);
        }
        (Dialog::Overwrite(_), _) => session.message = Some("not saved".into()),
        (Dialog::SaveAs(name), KeyCode::Enter) if !name.is_empty() => {
            return Some(Request::Save { path: expand_home(name), overwrite: false });
        }
        (Dialog::SaveAs(mut name), key) if key != KeyCode::Esc => {
            match key {
                Char(character) => name.push(character),
                KeyCode::Backspace => drop(name.pop()),
                _ => {}
            }
            session.dialog = Some(Dialog::SaveAs(name));
        }
        _ => {}
    }
    None
}

fn expand_home(name: String) -> PathBuf {
    match (name.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => name.into(),
    }
}

fn point(session: &mut Session, mouse: MouseEvent) {
    let wheel =
        if mouse.modifiers.contains(KeyModifiers::SHIFT) { WHEEL_RIGHT } else { WHEEL_DOWN };
    match mouse.kind {
        MouseEventKind::ScrollUp => session.view.scroll_by(-wheel),
        MouseEventKind::ScrollDown => session.view.scroll_by(wheel),
        MouseEventKind::ScrollLeft => session.view.scroll_by(-WHEEL_RIGHT),
        MouseEventKind::ScrollRight => session.view.scroll_by(WHEEL_RIGHT),
        kind => {
            if let Some(cell) = session.view.cell_at((mouse.column, mouse.row).into()) {
                click(session, kind, session.view.layout().point_in(cell));
            }
        }
    }
}

fn click(session: &mut Session, kind: MouseEventKind, point: Point) {
    let size = session.explorer.contraption().size();
    match (kind, Rim::entry_from(size, point)) {
        (MouseEventKind::Down(Left) | MouseEventKind::Drag(Left), Some(entry)) => {
            session.act(Action::StartAt(entry));
        }
        (MouseEventKind::Down(button), None) if size.contains(point) => {
            session.act(Action::PutCursor(point));
            if button == Left {
                session.act(Action::StartAtCursor);
            } else if button == Right {
                session.act(Action::CycleTile);
            }
        }
        _ => {}
    }
}
