//! From keys and the mouse to changes of state.

use lavabeam::grid::{Direction, Point, Rotation};
use lavabeam::workbench::light::Rim;
use lavabeam::{Beam, Tile};
use ratatui::crossterm::event::KeyCode::{self, Char};
use ratatui::crossterm::event::{
    Event, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::draw::HEADER_LINES;
use super::state::{Dialog, Explorer, Request};

pub const HELP: [(&str, &str); 16] = [
    ("arrows, h j k l", "move the cursor; with Shift, by 10"),
    ("PgUp PgDn, wheel", "scroll; Shift-wheel sideways"),
    ("o", "overview of the whole grid, and back"),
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

pub fn handle(explorer: &mut Explorer, event: &Event) -> Option<Request> {
    match *event {
        Event::Key(key) if !key.is_release() => {
            explorer.message = None;
            let dialog = explorer.dialog.take();
            // Alt with Control is how some keyboards type a backslash or a bar.
            if key.modifiers == KeyModifiers::CONTROL {
                return match (key.code, dialog) {
                    (Char('c'), Some(Dialog::Quit)) => Some(Request::Quit),
                    (Char('c'), _) => explorer.quit(),
                    (Char('u'), Some(Dialog::SaveAs(_))) => {
                        answer(explorer, Dialog::SaveAs(String::new()), KeyCode::Null)
                    }
                    (_, dialog) => {
                        explorer.dialog = dialog;
                        None
                    }
                };
            }
            match dialog {
                Some(dialog) => answer(explorer, dialog, key.code),
                None => press(explorer, key),
            }
        }
        Event::Mouse(mouse) if explorer.dialog.is_none() => {
            point(explorer, mouse);
            None
        }
        _ => None,
    }
}

fn press(explorer: &mut Explorer, key: KeyEvent) -> Option<Request> {
    let is_shifted =
        key.modifiers.contains(KeyModifiers::SHIFT) || matches!(key.code, Char('A'..='Z'));
    let stride = |direction: Direction| direction.offset() * if is_shifted { 10 } else { 1 };
    let page = explorer.view.window.rows as i32;
    match key.code {
        KeyCode::Up | Char('k' | 'K') => explorer.move_cursor(stride(Direction::Up)),
        KeyCode::Right | Char('l' | 'L') => explorer.move_cursor(stride(Direction::Right)),
        KeyCode::Down | Char('j' | 'J') => explorer.move_cursor(stride(Direction::Down)),
        KeyCode::Left | Char('h' | 'H') => explorer.move_cursor(stride(Direction::Left)),
        KeyCode::PageUp => explorer.move_cursor(Point::new(-page, 0)),
        KeyCode::PageDown => explorer.move_cursor(Point::new(page, 0)),
        Char('o') => explorer.toggle_overview(),
        Char(']') | KeyCode::Tab => explorer.circle(Rotation::Clockwise),
        Char('[') | KeyCode::BackTab => explorer.circle(Rotation::CounterClockwise),
        KeyCode::Enter => explorer.start_on(explorer.cursor),
        Char('b' | '2') => explorer.jump_to(explorer.rim.best),
        Char('1') => explorer.jump_to(Beam::PART1),
        Char(' ') => explorer.toggle_playing(),
        Char('n') => explorer.seek(explorer.light.step() + 1),
        Char('p') => explorer.seek(explorer.light.step().saturating_sub(1)),
        KeyCode::Home => explorer.seek(0),
        KeyCode::End => explorer.seek(usize::MAX),
        Char('<') => explorer.change_speed(-1),
        Char('>') => explorer.change_speed(1),
        Char('u') => explorer.undo(),
        Char('r') => explorer.redo(),
        Char('s') => explorer.ask_for_name(),
        Char('?') => explorer.dialog = Some(Dialog::Help),
        Char('q') => return explorer.quit(),
        Char(symbol) => Tile::try_from(symbol).into_iter().for_each(|tile| explorer.edit(tile)),
        _ => {}
    }
    None
}

/// Any key that a dialog has no use for closes it.
fn answer(explorer: &mut Explorer, dialog: Dialog, key: KeyCode) -> Option<Request> {
    match (dialog, key) {
        (Dialog::Quit, Char('y' | 'Y')) => return Some(Request::Quit),
        (Dialog::Quit, Char('s')) => explorer.ask_for_name(),
        (Dialog::Overwrite(path), Char('y' | 'Y')) => {
            return Some(Request::Save { path, overwrite: true });
        }
        (Dialog::SaveAs(name), KeyCode::Enter) if !name.is_empty() => {
            let at_home =
                name.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
            return Some(Request::Save { path: at_home.unwrap_or(name.into()), overwrite: false });
        }
        (Dialog::SaveAs(mut name), key) if key != KeyCode::Esc => {
            match key {
                Char(character) => name.push(character),
                KeyCode::Backspace => drop(name.pop()),
                _ => {}
            }
            explorer.dialog = Some(Dialog::SaveAs(name));
        }
        _ => {}
    }
    None
}

fn point(explorer: &mut Explorer, mouse: MouseEvent) {
    let place = Point::new(i32::from(mouse.row) - i32::from(HEADER_LINES), mouse.column.into());
    let point = explorer.view.cell_at(place).map(|cell| explorer.view.layout().point_in(cell));
    let entry = point.and_then(|point| Rim::entry_from(explorer.contraption.size(), point));
    let tile = point.and_then(|point| Some((point, explorer.contraption.get(point)?)));
    let wheel = if mouse.modifiers.contains(KeyModifiers::SHIFT) {
        Point::new(0, 6)
    } else {
        Point::new(3, 0)
    };
    match (mouse.kind, entry, tile) {
        (MouseEventKind::ScrollUp, ..) => explorer.view.scroll_by(wheel * -1),
        (MouseEventKind::ScrollDown, ..) => explorer.view.scroll_by(wheel),
        (MouseEventKind::ScrollLeft, ..) => explorer.view.scroll_by(Point::new(0, -6)),
        (MouseEventKind::ScrollRight, ..) => explorer.view.scroll_by(Point::new(0, 6)),
        (
            MouseEventKind::Down(MouseButton::Left) | MouseEventKind::Drag(MouseButton::Left),
            Some(entry),
            _,
        ) => explorer.start_at(entry),
        (MouseEventKind::Down(MouseButton::Left), _, Some((point, _))) => explorer.start_on(point),
        (MouseEventKind::Down(MouseButton::Right), _, Some((point, tile))) => {
            explorer.cursor = point;
            explorer
                .edit(Tile::OPTICS.into_iter().find(|&next| next > tile).unwrap_or(Tile::Empty));
        }
        _ => {}
    }
}
