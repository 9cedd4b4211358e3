//! The explorer and `show` on a real terminal.

use std::fs;
use std::os::unix::process::ExitStatusExt;

use rustix::process::Signal;
use tempfile::TempDir;

use crate::GRID;
use crate::pty::Terminal;

const EXPLORE: &str = "exec $LAVABEAM explore in.txt";
const CONTROL_U: &str = "\x15";
const CONTROL_Y: &str = "\x19";

fn start(script: &str) -> (Terminal, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in.txt"), GRID).unwrap();
    (Terminal::run(script, folder.path()), folder)
}

fn explore(script: &str) -> (Terminal, TempDir) {
    let (mut terminal, folder) = start(script);
    terminal.see("s save");
    (terminal, folder)
}

fn read(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

fn pasted(text: &str) -> String {
    format!("\x1b[200~{text}\x1b[201~")
}

/// A mouse report, at a place counted from 0.
fn mouse(button: u8, row: usize, col: usize) -> String {
    format!("\x1b[<{button};{};{}M", col + 1, row + 1)
}

#[test]
fn a_paste_does_nothing_outside_the_name_prompt() {
    let (mut terminal, folder) = explore(EXPLORE);
    assert!(terminal.screen().bracketed_paste());
    terminal
        .send(&pasted("up-ends\ryes"))
        .send("]")
        .see("from 0,0,down   part 1 7   part 2 8   in.txt");

    terminal.send("s").send(CONTROL_U).send(&pasted("new.txt\ryes")).see("Save as: new.txt▏");
    assert!(!folder.path().join("new.txt").exists());
    terminal.send("\r").see("saved new.txt");
    assert_eq!([read(&folder, "in.txt"), read(&folder, "new.txt")], [GRID, GRID]);
}

#[test]
fn prose_that_comes_as_keys_cannot_overwrite_a_file() {
    let (mut terminal, folder) = explore(EXPLORE);
    terminal.send("up-ends\r").see("Overwrite in.txt");
    terminal.send("yY\r").send("n").see("not saved");
    terminal.send("s\ryes\r").see("Overwrite in.txt");
    assert_eq!(read(&folder, "in.txt"), GRID);
    terminal.send(CONTROL_Y).see("saved in.txt");
    assert_eq!(read(&folder, "in.txt"), GRID.replacen('\\', "-", 1));
}

#[test]
fn a_failed_save_leaves_the_edits_unsaved() {
    let (mut terminal, _folder) = explore(EXPLORE);
    terminal.send("-s/x\r").see("can't write in.txt/x");
    terminal.send("q").see("Quit and lose the unsaved edits?");
    assert!(terminal.send("y").end().success() && terminal.is_whole());
}

#[test]
fn the_grid_is_not_saved_under_the_name_of_a_picture() {
    let (mut terminal, folder) = explore(EXPLORE);
    terminal.send("-s").send(CONTROL_U).send("out.PNG\r").see("not saved: the grid is text");
    terminal.send("q").see("Quit and lose the unsaved edits?");
    assert!(!folder.path().join("out.PNG").exists());
}

#[test]
fn a_long_burst_is_read_to_its_end() {
    let (mut terminal, _folder) = explore(EXPLORE);
    terminal.send(&(mouse(35, 10, 10).repeat(250) + "]")).see("from 0,0,down");
}

#[test]
fn a_drag_counts_though_other_events_follow_it() {
    let (mut terminal, _folder) = explore(EXPLORE);
    let place = |(row, line): (usize, String)| Some((row, line.chars().position(|c| c == '►')?));
    let (row, rim) = terminal.screen().rows(0, 80).enumerate().find_map(place).unwrap();
    let (press, drag, hover) = (0, 32, 35);
    let events = [mouse(press, row, rim), mouse(drag, row + 2, rim), mouse(hover, 0, 0)];
    terminal.send(&events.concat()).see("from 2,0,right");
}

#[test]
fn no_key_of_thousands_is_lost() {
    let (mut terminal, _folder) =
        explore(&format!("$LAVABEAM generate --size 3x1500 > in.txt; {EXPLORE}"));
    terminal.send(&"]|u".repeat(1200)).see("from 0,1199,down");
    assert!(terminal.send(&("[".repeat(3000) + "q")).end().success());
}

#[test]
fn a_signal_leaves_the_terminal_whole() {
    for signal in [Signal::HUP, Signal::INT, Signal::TERM] {
        let (mut terminal, _folder) =
            explore(&format!("exec env --default-signal sh -c '{EXPLORE}'"));
        assert!(!terminal.is_whole());
        // A paste that never ends must not hold it up.
        terminal.send("]\x1b[200~").see("from 0,0,down").signal(signal);
        assert_eq!(terminal.end().signal(), Some(signal.as_raw()));
        assert!(terminal.is_whole());
    }
}

#[test]
fn a_closed_terminal_ends_it_even_if_hang_ups_are_ignored() {
    let (mut terminal, _folder) = explore(&format!("trap '' HUP; {EXPLORE}"));
    terminal.close();
    assert_eq!(terminal.end().signal(), Some(Signal::HUP.as_raw()));
}

#[test]
fn with_no_grid_at_all_the_sample_opens() {
    let (mut terminal, _folder) = start("exec $LAVABEAM explore --hide-answers");
    terminal.see("part 2 ····   the sample").send("a").see("part 2 7482");

    let (mut terminal, _folder) = start("$LAVABEAM show");
    terminal.see("7066 of 12100 tiles");
    let (mut terminal, _folder) = start("$LAVABEAM solve");
    terminal.see("no input: name a FILE");
}

#[test]
fn a_grid_can_be_piped_in() {
    let (mut terminal, _folder) = explore("exec $LAVABEAM explore --best < in.txt");
    terminal.see("8 energized from 0,0,down").see("standard input");
    assert!(terminal.send("q").end().success() && terminal.is_whole());
}

#[test]
fn show_numbers_the_rows_and_columns_of_tiles_and_of_an_overview() {
    let (mut terminal, _folder) = start("$LAVABEAM show in.txt --style arrows");
    terminal.see("    0 1 2 3 4").see("2   \\ > / . .").see("7 of 15 tiles");

    let (mut terminal, _folder) = start("$LAVABEAM generate --size 40x400 | $LAVABEAM show");
    terminal.see("overview").see("tiles energized").see("\ntile, use");
    let screen = terminal.screen().contents();
    let numbers = ["0", "50", "100", "150", "200", "250", "300", "350"];
    assert!(screen.lines().any(|line| line.split_whitespace().eq(numbers)), "{screen}");
}

/// 25 million tiles take 10 MB as a grid, and over 100 MB with their light.
const TOO_LARGE: &str = "yes $(printf %5000s | tr ' ' .) | head -5000 > in.txt; ulimit -v 100000";

#[test]
fn a_grid_too_large_for_memory_gets_a_sentence() {
    for command in ["explore in.txt", "show in.txt", "show in.txt -o a.png"] {
        let (mut terminal, _folder) = start(&format!("{TOO_LARGE}; exec $LAVABEAM {command}"));
        assert_eq!(terminal.end().code(), Some(2), "{command}");
        assert!(terminal.see("in.txt: the grid is too large for the memory available").is_whole());
    }
}

#[test]
fn memory_that_runs_out_later_leaves_the_terminal_whole() {
    let (mut terminal, _folder) =
        explore(&format!("$LAVABEAM generate --size 4000 --density 0 > in.txt; {EXPLORE}"));
    terminal.limit_memory(20 << 20);
    assert_eq!(terminal.send("]").end().code(), Some(2));
    assert!(terminal.see("too large for the memory available").is_whole());
}
