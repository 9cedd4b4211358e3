use std::collections::HashSet;
use std::time::Duration;

use lavabeam::grid::{Point, Size};
use lavabeam::workbench::light::Rim;
use lavabeam::{Beam, Contraption};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Cell;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::state::{Dialog, Explorer, Request};
use super::{draw, keys};
use crate::failure::Failure;
use crate::terminal::paint::Colours;

fn open(contraption: Contraption) -> Explorer {
    let rim = Rim::new(&contraption);
    Explorer::new(contraption, rim, Beam::PART1, Some("in.txt".into()))
}

fn small() -> Explorer {
    open("\\..|.\n.-./.\n\\./..".parse().unwrap())
}

fn large() -> Explorer {
    open(lavabeam::generate(Size::new(110, 110), 0.1, 1).unwrap())
}

fn typed(explorer: &mut Explorer, text: &str) -> Option<Request> {
    let code = |key| if key == '\n' { KeyCode::Enter } else { KeyCode::Char(key) };
    text.chars()
        .map(|key| keys::handle(explorer, &Event::Key(code(key).into())))
        .fold(None, |_, last| last)
}

fn click(explorer: &mut Explorer, button: MouseButton, column: u16, row: u16) {
    let kind = MouseEventKind::Down(button);
    keys::handle(
        explorer,
        &Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }),
    );
}

fn screen(explorer: &mut Explorer, width: u16, height: u16) -> Vec<String> {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    let frame = terminal.draw(|frame| {
        explorer.resize(draw::floor_size(frame.area()));
        draw::draw(frame, explorer, Colours::None);
    });
    let lines = frame.unwrap().buffer.content.chunks(width.max(1).into());
    lines
        .map(|cells| cells.iter().map(Cell::symbol).collect::<String>().trim_end().into())
        .collect()
}

#[test]
fn the_screen_shows_the_counts_the_light_and_the_keys() {
    let screen = screen(&mut small(), 80, 8);
    assert_eq!(screen[0], " 7 energized from 0,0,right   part 1 7   part 2 8   in.txt");
    assert!(screen[2].contains("►█┓ · │ | · "), "{screen:#?}");
    assert!(screen[7].starts_with(" ? keys  q quit") && screen[7].ends_with("s save"));
}

#[test]
fn the_start_circles_through_every_entry_and_back() {
    let mut explorer = small();
    let mut visited = HashSet::new();
    for _ in 0..16 {
        typed(&mut explorer, "]][");
        visited.insert(explorer.light.start());
    }
    assert_eq!(visited, explorer.contraption.entries().collect());
    typed(&mut explorer, "]]");
    assert_eq!(explorer.light.start().to_string(), "0,1,down");
}

#[test]
fn the_start_goes_on_any_tile_and_to_the_best_entry() {
    let mut explorer = small();
    typed(&mut explorer, "jl\n\n");
    assert_eq!(
        (explorer.light.start().to_string().as_str(), explorer.light.energized()),
        ("1,1,down", 5)
    );
    typed(&mut explorer, "b");
    assert_eq!(explorer.light.energized(), 8);
}

#[test]
fn the_mouse_picks_entries_and_edits_tiles() {
    let mut explorer = small();
    screen(&mut explorer, 14, 8);
    click(&mut explorer, MouseButton::Left, 12, 3);
    assert_eq!(explorer.light.start().to_string(), "1,4,left");
    click(&mut explorer, MouseButton::Right, 4, 2);
    assert!(explorer.contraption.to_string().starts_with("\\/."));
}

#[test]
fn playing_steps_and_speed() {
    let mut explorer = small();
    typed(&mut explorer, " <");
    explorer.tick(Duration::from_millis(350));
    assert_eq!(explorer.light.energized(), 3);
    typed(&mut explorer, "nnp");
    explorer.tick(Duration::from_secs(1));
    assert_eq!((explorer.playing, explorer.light.step()), (false, 4));
    typed(&mut explorer, " ");
    explorer.tick(Duration::from_secs(9));
    assert_eq!((explorer.playing, explorer.light.energized()), (false, 7));
}

#[test]
fn an_edit_solves_again_and_can_be_undone() {
    let mut explorer = small();
    typed(&mut explorer, "/");
    assert_eq!((explorer.rim.count(Beam::PART1), explorer.light.energized()), (1, 1));
    typed(&mut explorer, "ur-uu");
    assert_eq!((explorer.light.energized(), explorer.is_edited()), (7, false));
    assert_eq!(typed(&mut explorer, "q"), Some(Request::Quit));
}

#[test]
fn unsaved_edits_are_not_lost_without_asking() {
    let mut explorer = small();
    assert_eq!(typed(&mut explorer, "/qn"), None);
    let control_c = Event::Key(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL));
    assert_eq!(keys::handle(&mut explorer, &control_c), None);
    assert_eq!(keys::handle(&mut explorer, &control_c), Some(Request::Quit));

    let save = |overwrite| Some(Request::Save { path: "in.txt2".into(), overwrite });
    assert_eq!(typed(&mut explorer, "s2\n"), save(false));
    explorer.ask_to_overwrite("in.txt2".into());
    assert_eq!(typed(&mut explorer, "y"), save(true));
    explorer.saved("in.txt2".into(), Err(Failure::new("the disk is full")));
    typed(&mut explorer, "q");
    assert_eq!(explorer.dialog.take(), Some(Dialog::Quit));
    explorer.saved("in.txt2".into(), Ok(()));
    assert_eq!(typed(&mut explorer, "q"), Some(Request::Quit));
}

#[test]
fn the_view_follows_the_cursor_and_the_overview_shows_everything() {
    let mut explorer = large();
    let is_shown = |explorer: &Explorer, point| {
        let cell = explorer.view.layout().cell_of(point);
        explorer.view.window.points().any(|place| explorer.view.cell_at(place) == Some(cell))
    };
    let (first, last) = (Point::ORIGIN, Point::new(109, 109));
    screen(&mut explorer, 80, 24);
    typed(&mut explorer, &"JL".repeat(12));
    assert!(is_shown(&explorer, last) && !is_shown(&explorer, first));
    typed(&mut explorer, "o");
    assert!(is_shown(&explorer, last) && is_shown(&explorer, first));
}

#[test]
fn any_window_leaves_the_answers_alone() {
    let mut explorer = large();
    let count = explorer.light.energized();
    for (width, height) in [(0, 0), (1, 1), (3, 4), (200, 2), (2, 60), (80, 24)] {
        for keys in ["o", "?", "xs", "\n", "oJ"] {
            screen(&mut explorer, width, height);
            typed(&mut explorer, keys);
        }
    }
    assert_eq!(explorer.light.energized(), count);
}
