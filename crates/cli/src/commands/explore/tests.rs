use std::time::Duration;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use lavabeam::Contraption;
use lavabeam::grid::{Point, Size};
use lavabeam_draw::explorer::{Action, Explorer};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Cell;

use super::session::{Dialog, Request, Session};
use super::{draw, keys};
use crate::failure::Failure;
use crate::terminal::paint::Colours;

fn open(contraption: Contraption) -> Session {
    Session::new(Explorer::new(contraption), Some("in.txt".into()))
}

fn small() -> Session {
    open("\\..|.\n.-./.\n\\./..".parse().unwrap())
}

fn large() -> Session {
    open(lavabeam::generate(Size::new(110, 110), 0.1, 1).unwrap())
}

fn typed(session: &mut Session, text: &str) -> Option<Request> {
    let code = |key| if key == '\n' { KeyCode::Enter } else { KeyCode::Char(key) };
    text.chars()
        .map(|key| keys::handle(session, &Event::Key(code(key).into())))
        .fold(None, |_, last| last)
}

fn click(session: &mut Session, button: MouseButton, column: u16, row: u16) {
    let kind = MouseEventKind::Down(button);
    keys::handle(
        session,
        &Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }),
    );
}

fn screen(session: &mut Session, width: u16, height: u16) -> Vec<String> {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    let frame = terminal.draw(|frame| draw::draw(frame, session, Colours::None).unwrap());
    let lines = frame.unwrap().buffer.content.chunks(width.max(1).into());
    lines
        .map(|cells| cells.iter().map(Cell::symbol).collect::<String>().trim_end().into())
        .collect()
}

fn control(session: &mut Session, key: char) -> Option<Request> {
    keys::handle(session, &Event::Key(KeyEvent::new(KeyCode::Char(key), KeyModifiers::CONTROL)))
}

/// The lines of the small grid's floor, without the rim, after `keys`.
fn floor_after(keys: &str) -> Vec<String> {
    let mut session = small();
    typed(&mut session, keys);
    let floor = |line: &String| line.chars().skip(4).take(9).collect();
    screen(&mut session, 16, 10)[3..6].iter().map(floor).collect()
}

#[test]
fn the_screen_shows_the_counts_the_light_and_the_keys() {
    let screen = screen(&mut small(), 80, 10);
    assert_eq!(screen[0], " 7 energized from 0,0,right   part 1 7   part 2 8   in.txt");
    assert_eq!(screen[1].trim(), "0 1 2 3 4");
    assert!(screen[3].contains("0 ►▒┓ · │ | · "), "{screen:#?}");
    assert!(screen[2].trim().starts_with("██▒▒"), "only the best entry is solid: {screen:#?}");
    assert_eq!(screen[1].find('0'), screen[3].chars().position(|symbol| symbol == '┓'));
    assert!(screen[9].starts_with(" ? keys  q quit") && screen[9].ends_with("s save"));
}

#[test]
fn the_tile_under_the_cursor_says_how_light_reaches_it() {
    let mut session = open(".|.\\\n.\\./".parse().unwrap());
    let mut said = |keys| {
        typed(&mut session, keys);
        screen(&mut session, 80, 10).swap_remove(7)
    };
    assert_eq!(said("l"), " 0,1 |  lit going right at step 2, left at 8");
    assert_eq!(said("hj"), " 1,0 .  stays dark");
}

#[test]
fn without_colour_heads_are_arrows_and_dimmed_beams_are_dashed() {
    assert_eq!(floor_after("ppp"), ["┓ · · | ·", "│ - · / ·", "┗─►─/ · ·"]);
    assert_eq!(floor_after("jjlw"), ["┓ · ╎ | ·", "│ - ╎ / ·", "┗─►─/ · ·"]);
}

#[test]
fn the_overview_shows_each_head_once() {
    let mut session = open(lavabeam::generate(Size::new(110, 110), 0.0, 1).unwrap());
    typed(&mut session, "oJ");
    for (width, height, steps) in [(80, 24, 1..110), (400, 130, 7..9)] {
        for step in steps {
            session.act(Action::Seek(step));
            let arrows = screen(&mut session, width, height).concat().matches('►').count();
            assert_eq!(arrows, 2, "the start and the head at step {step}");
        }
    }
}

#[test]
fn the_mouse_picks_entries_and_edits_tiles() {
    let mut session = small();
    screen(&mut session, 16, 10);
    click(&mut session, MouseButton::Left, 14, 4);
    assert_eq!(session.explorer.start().to_string(), "1,4,left");
    click(&mut session, MouseButton::Right, 6, 3);
    assert!(session.explorer.contraption().to_string().starts_with("\\/."));
    click(&mut session, MouseButton::Middle, 8, 5);
    assert_eq!(session.explorer.cursor(), Point::new(2, 2));
    assert_eq!(session.explorer.start().to_string(), "1,4,left");
}

#[test]
fn keys_reach_the_explorer() {
    let mut session = small();
    let mut header_after = |keys, millis| {
        typed(&mut session, keys);
        session.act(Action::Tick(Duration::from_millis(millis)));
        screen(&mut session, 80, 10).swap_remove(0)
    };
    assert!(header_after(" <", 350).starts_with(" 3 energized"));
    assert!(header_after("nnp", 1000).starts_with(" 4 energized"));
    assert!(header_after("jl\n\n", 0).starts_with(" 5 energized from 1,1,down"));
    assert!(header_after("b]][", 0).contains("from 0,1,down"));
    assert_eq!(
        header_after("1/ur", 0),
        " 1 energized from 0,0,right   part 1 1   part 2 11   *in.txt"
    );
}

#[test]
fn unsaved_edits_are_not_lost_without_asking() {
    let mut session = small();
    assert_eq!(typed(&mut session, "/qn"), None);
    assert_eq!(control(&mut session, 'c'), None);
    assert_eq!(control(&mut session, 'c'), Some(Request::Quit));

    let save = |overwrite| Some(Request::Save { path: "in.txt2".into(), overwrite });
    assert_eq!(typed(&mut session, "s2\n"), save(false));
    session.dialog = Some(Dialog::Overwrite("in.txt2".into()));
    assert_eq!(typed(&mut session, "y"), None);
    assert_eq!(control(&mut session, 'y'), save(true));
    for failure in [Failure::new("the disk is full"), Failure::ClosedPipe, Failure::Signal(2)] {
        session.saved("in.txt2".into(), Err(failure));
        assert_eq!(typed(&mut session, "q"), None);
        assert_eq!(session.dialog.take(), Some(Dialog::Quit));
    }
    session.saved("in.txt2".into(), Ok(()));
    assert_eq!(typed(&mut session, "q"), Some(Request::Quit));
}

#[test]
fn the_view_follows_the_cursor_and_the_overview_shows_everything() {
    let mut session = large();
    let is_shown = |Session { view, .. }: &Session, point| {
        let cell = Some(view.layout().cell_of(point));
        view.covered().positions().any(|position| view.cell_at(position) == cell)
    };
    let (first, last) = (Point::ORIGIN, Point::new(109, 109));
    screen(&mut session, 80, 24);
    keys::handle(&mut session, &Event::Key(KeyCode::PageDown.into()));
    assert_eq!(session.explorer.cursor(), Point::new(19, 0));
    typed(&mut session, &"JL".repeat(12));
    assert!(is_shown(&session, last) && !is_shown(&session, first));
    let lines = screen(&mut session, 80, 24);
    assert!(lines[1].ends_with("100  105") && lines[19].starts_with("109 "), "{lines:#?}");
    typed(&mut session, "o");
    assert!(is_shown(&session, last) && is_shown(&session, first));
}

/// Each window gets an edit of its own, far from what it first shows, so each has to solve anew.
#[test]
fn any_window_leaves_the_answers_alone() {
    let windows = [(0, 0), (1, 1), (3, 4), (7, 7), (200, 2), (2, 60), (80, 24), (300, 130)];
    for (index, (width, height)) in windows.into_iter().enumerate() {
        let mut session = large();
        let before = lavabeam::answers(session.explorer.contraption());
        let beyond_the_start = format!("{}-", "j".repeat(index));
        for keys in ["o", "?", "xw", "o", &beyond_the_start, "JJJJLLLL|", "wo", "b"] {
            typed(&mut session, keys);
            screen(&mut session, width, height);
        }
        let answers = lavabeam::answers(session.explorer.contraption());
        let (part1, part2, best) = (answers.part1, answers.part2, answers.best);
        assert_ne!(answers, before);
        assert_eq!(
            screen(&mut session, 80, 24)[0],
            format!(" {part2} energized from {best}   part 1 {part1}   part 2 {part2}   *in.txt")
        );
    }
}

#[test]
fn a_hides_every_count_and_shows_them_again() {
    let mut session = large();
    let mut header_after = |keys| {
        typed(&mut session, keys);
        screen(&mut session, 80, 24).remove(0)
    };
    let shown = header_after("");
    let hidden = " ···· energized from 0,0,right   part 1 ····   part 2 ····   in.txt";
    assert_eq!([header_after("a"), header_after("a")], [hidden.into(), shown]);
}
