use std::collections::HashSet;
use std::time::Duration;

use super::Action::{self, *};
use super::{Explorer, Refusal};
use crate::light::Arrival;
use lavabeam::grid::{Direction, Point};
use lavabeam::{Beam, Tile};

fn small() -> Explorer {
    Explorer::new("\\..|.\n.-./.\n\\./..".parse().unwrap())
}

/// The count on show after `actions`.
fn after(explorer: &mut Explorer, actions: &[Action]) -> usize {
    for &action in actions {
        explorer.act(action).unwrap();
    }
    explorer.snapshot().unwrap().scene.light.energized()
}

#[test]
fn the_start_circles_through_every_entry_and_back() {
    let mut explorer = small();
    let mut visited = HashSet::new();
    for _ in 0..16 {
        after(&mut explorer, &[NextEntry, NextEntry, PreviousEntry]);
        visited.insert(explorer.start());
    }
    assert_eq!(visited, explorer.contraption().entries().collect());
    after(&mut explorer, &[NextEntry; 2]);
    assert_eq!(explorer.start().to_string(), "0,1,down");
}

#[test]
fn the_light_enters_from_the_rim_but_not_from_its_corners() {
    let mut explorer = small();
    after(&mut explorer, &[EnterFrom(Point::new(3, 1)), EnterFrom(Point::new(-1, -1))]);
    assert_eq!(explorer.start().to_string(), "2,1,up");
}

#[test]
fn the_start_goes_on_any_tile_and_to_the_best_entry() {
    let mut explorer = small();
    let count = after(&mut explorer, &[MoveCursor(Point::new(1, 1)), StartAtCursor, StartAtCursor]);
    assert_eq!((explorer.start().to_string().as_str(), count), ("1,1,down", 5));
    after(&mut explorer, &[NextEntry]);
    assert_eq!(explorer.start().to_string(), "0,1,down");
    assert_eq!(after(&mut explorer, &[StartAtBest]), 8);
}

#[test]
fn nothing_leaves_the_grid() {
    let (mut explorer, outside) = (small(), Point::new(3, 0));
    for action in [PutCursor(outside), StartAt(Beam::new(outside, Direction::Up))] {
        assert!(matches!(explorer.act(action), Err(Refusal::Outside(_))));
    }
    assert_eq!(after(&mut explorer, &[MoveCursor(Point::new(i32::MAX, i32::MIN)); 2]), 7);
    assert_eq!(explorer.cursor(), Point::new(2, 0));
}

#[test]
fn playing_steps_and_speed() {
    let (mut explorer, tick) = (small(), |millis| Tick(Duration::from_millis(millis)));
    assert_eq!(after(&mut explorer, &[TogglePlaying, Slower, tick(350)]), 3);
    assert_eq!(after(&mut explorer, &[Step(1), Step(1), Step(-1), tick(1000)]), 4);
    assert_eq!(after(&mut explorer, &[TogglePlaying, tick(9000)]), 7);
    assert!(!explorer.is_playing());
    assert_eq!(after(&mut explorer, &[Step(1), Step(1), Step(-1)]), 6);
}

#[test]
fn an_edit_solves_again_and_can_be_undone() {
    let mut explorer = small();
    assert_eq!(after(&mut explorer, &[Edit(Tile::ForwardMirror)]), 1);
    assert_eq!(explorer.snapshot().unwrap().rim.count(Beam::PART1), 1);
    assert!(explorer.is_edited());
    assert_eq!(after(&mut explorer, &[Undo, Redo, CycleTile, Undo, Undo]), 7);
    assert_eq!((explorer.is_edited(), explorer.act(Undo)), (false, Err(Refusal::NothingToUndo)));
    after(&mut explorer, &[CycleTile, MarkSaved]);
    assert_eq!((explorer.is_edited(), explorer.act(Redo)), (false, Err(Refusal::NothingToRedo)));
    after(&mut explorer, &[Undo]);
    assert!(explorer.is_edited());
}

#[test]
fn moves_and_edits_solve_nothing_until_a_snapshot() {
    let mut explorer = small();
    explorer.snapshot().unwrap();
    for action in [NextEntry, CycleTile, Undo, StartAtCursor, TogglePlaying, Seek(2)] {
        explorer.act(action).unwrap();
    }
    assert!(explorer.rim.is_none() && explorer.light.is_none());
}

#[test]
fn the_route_follows_the_cursor_the_start_and_the_edits() {
    let mut explorer = small();
    let mut steps_after = |actions: &[Action]| {
        after(&mut explorer, actions);
        explorer.snapshot().unwrap().scene.focus.route().map(|route| route.steps)
    };
    assert_eq!(steps_after(&[PutCursor(Point::new(2, 1)), ToggleRoute]), Some(4));
    assert_eq!(steps_after(&[MoveCursor(Point::new(0, 1))]), Some(5));
    assert_eq!(steps_after(&[StartAt("2,4,left".parse().unwrap())]), Some(3));
    assert_eq!(
        steps_after(&[PutCursor(Point::new(2, 3)), CycleTile, MoveCursor(Point::new(0, -1))]),
        None
    );
    assert_eq!(steps_after(&[Undo]), Some(2));
    assert_eq!(steps_after(&[ToggleRoute]), None);
    assert_eq!(
        explorer.snapshot().unwrap().arrivals(),
        [Arrival { facing: Direction::Left, step: 2 }]
    );
}
