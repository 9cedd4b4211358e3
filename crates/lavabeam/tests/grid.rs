//! The grid toolkit at its edges. The doctests cover ordinary use.

use std::collections::HashSet;
use std::error::Error;

use lavabeam::grid::{Direction, Grid, ParseGridError, Point, Position, Rotation, Size};

fn digits(text: &str) -> Result<Grid<u32>, String> {
    Grid::parse(text, |c| c.to_digit(10).ok_or("not a digit")).map_err(|error| error.to_string())
}

#[test]
fn a_column_never_wraps_into_another_row() {
    let grid = digits("123\n456").unwrap();
    for (row, col) in [(0, 3), (1, -1), (-1, 3), (2, 0), (i32::MAX, i32::MAX), (i32::MIN, 0)] {
        assert_eq!(grid.get(Point::new(row, col)), None);
    }
}

#[test]
#[should_panic(expected = "0,3 is outside the 2 × 3 grid")]
fn indexing_outside_says_where() {
    let _ = digits("123\n456").unwrap()[Point::new(0, 3)];
}

#[test]
fn line_endings_do_not_matter() {
    for text in ["12\n34", "12\r\n34\r\n", "12\n34\n\n"] {
        assert_eq!(digits(text).unwrap().to_string(), "12\n34\n");
    }
}

#[test]
fn parse_errors_are_located() {
    assert_eq!(digits("\n").unwrap_err(), "the grid is empty");
    assert_eq!(digits("12\n3é").unwrap_err(), "line 2, column 2: not a digit");
    let ragged = "line 3, column 2: the row is 1 wide, but the first is 2";
    assert_eq!(digits("12\n34\n5").unwrap_err(), ragged);
}

#[test]
fn edge_positions_go_top_right_bottom_left() {
    let edges = Size::new(1, 2).edge_positions().map(|at| format!("{} {}", at.point, at.facing));
    let expected = ["0,0 down", "0,1 down", "0,1 left", "0,0 up", "0,1 up", "0,0 right"];
    assert_eq!(edges.collect::<Vec<_>>(), expected);
    assert_eq!(Size::new(0, 5).edge_positions().count(), 0);
}

#[test]
fn neighbours_are_distinct_and_in_bounds() {
    let point = Point::new(0, 1);
    assert_eq!(HashSet::from(point.neighbours8()).len(), 8);
    let grid = digits("123\n456").unwrap();
    assert_eq!(grid.neighbours4(point).map(|(_, &n)| n).collect::<Vec<_>>(), [3, 5, 1]);
    assert_eq!(grid.neighbours8(point).map(|(_, &n)| n).collect::<Vec<_>>(), [3, 6, 5, 4, 1]);
    for (direction, neighbour) in point.neighbours4_with_directions() {
        assert_eq!(neighbour - point, direction.offset());
    }
}

#[test]
fn two_quarter_turns_reverse_a_direction() {
    for direction in Direction::ALL {
        for turn in [Rotation::Clockwise, Rotation::CounterClockwise] {
            assert_eq!(direction.rotate(turn).rotate(turn).offset(), -direction.offset());
        }
    }
}

#[test]
fn a_width_applies_to_the_whole_value() {
    let at = Position::new(Point::new(1, -2), Direction::Up);
    let text = format!("{:>6}|{:4}|{at:^11}|{:*<7}|", at.point, at.facing, Size::new(2, 3));
    assert_eq!(text, "  1,-2|up  |  1,-2,up  |2 × 3**|");
}

#[test]
fn malformed_points_and_sizes_are_refused() {
    for text in ["", "1", "1,", "1,2,3", "1,x", "2147483648,0", "1x2x3", "-1x2"] {
        assert!(text.parse::<Point>().is_err() && text.parse::<Size>().is_err(), "{text}");
    }
}

#[test]
#[should_panic(expected = "2,0 is outside the 2 × 3 grid")]
fn swapping_outside_says_where() {
    digits("123\n456").unwrap().swap(Point::ORIGIN, Point::new(2, 0));
}

#[test]
fn a_huge_step_ends_a_ray() {
    let grid = digits("123\n456").unwrap();
    assert_eq!(grid.ray(Point::new(1, 1), Point::new(i32::MAX, 0)).count(), 1);
}

const TOO_LONG: usize = i32::MAX as usize + 1;

#[test]
#[should_panic(expected = "a 2147483648 × 1 grid is too large")]
fn points_are_never_cut_short() {
    let _ = Size::new(TOO_LONG, 1).points();
}

#[test]
#[should_panic(expected = "a 1 × 2147483648 grid is too large")]
fn edges_are_never_cut_short() {
    let _ = Size::new(1, TOO_LONG).edge_positions();
}

#[test]
#[cfg(target_pointer_width = "64")]
fn a_row_too_long_for_a_point_is_refused() {
    // Zeros that are never written take no memory.
    let row = String::from_utf8(vec![0; TOO_LONG]).unwrap();
    assert_eq!(Grid::parse_chars(&row), Err(ParseGridError::TooLarge));
}

/// This would not compile if the cause of a parse error had to be an `Error` itself.
#[test]
fn a_string_will_do_as_the_cause_of_a_parse_error() {
    let error = Grid::<u8>::parse("?", |_| Err("no")).unwrap_err();
    assert!(error.source().is_none());
    assert_eq!(Box::<dyn Error>::from(error).to_string(), "line 1, column 1: no");
}
