//! The laws of the grid toolkit, on grids that are not square.

use lavabeam::grid::Rotation::{Clockwise, CounterClockwise};
use lavabeam::grid::{Direction, Directions, Grid, Point, Position, Size};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

/// No two values are alike, so any misplaced one shows. A side may be zero.
fn grids() -> impl Strategy<Value = Grid<usize>> {
    (0..9usize, 0..9usize).prop_filter("square", |(rows, cols)| rows != cols).prop_map(
        |(rows, cols)| Grid::from_vec(Size::new(rows, cols), (0..rows * cols).collect()).unwrap(),
    )
}

/// Points inside those grids and round them.
fn points() -> impl Strategy<Value = Point> {
    (-3..10, -3..10).prop_map(|(row, col)| Point::new(row, col))
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(16),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn four_rotations_are_none(grid in grids(), turn in select(&[Clockwise, CounterClockwise][..])) {
        prop_assert_eq!(&grid.rotated(turn).rotated(turn).rotated(turn).rotated(turn), &grid);
        prop_assert_eq!(&grid.rotated(turn).rotated(turn.reverse()), &grid);
    }

    #[test]
    fn a_transpose_or_a_flip_twice_is_none(grid in grids()) {
        prop_assert_eq!(&grid.transposed().transposed(), &grid);
        prop_assert_eq!(&grid.flipped_left_right().flipped_left_right(), &grid);
        prop_assert_eq!(&grid.flipped_up_down().flipped_up_down(), &grid);
    }

    #[test]
    fn a_rotation_is_a_transpose_and_a_flip(grid in grids()) {
        prop_assert_eq!(grid.rotated(Clockwise), grid.transposed().flipped_left_right());
        prop_assert_eq!(grid.rotated(CounterClockwise), grid.transposed().flipped_up_down());
    }

    #[test]
    fn rows_and_columns_agree(grid in grids(), point in points()) {
        prop_assert_eq!(Size::new(grid.rows().len(), grid.cols().len()), grid.size());
        prop_assert!(grid.rows().flatten().eq(grid.values()));
        prop_assert!(grid.cols().flatten().eq(grid.transposed().values()));
        let by_row = || grid.row(point.row)?.get(usize::try_from(point.col).ok()?);
        let by_col = || grid.col(point.col)?.nth(usize::try_from(point.row).ok()?);
        prop_assert_eq!((by_row(), by_col()), (grid.get(point), grid.get(point)));
    }

    #[test]
    fn every_way_through_pairs_each_point_with_its_value(grid in grids()) {
        let pairs: Vec<_> = grid.size().points().map(|point| (point, grid[point])).collect();
        prop_assert_eq!(grid.iter().len(), pairs.len());
        prop_assert!(grid.iter().map(|(point, &value)| (point, value)).eq(pairs.clone()));
        prop_assert!(grid.clone().iter_mut().map(|(point, value)| (point, *value)).eq(pairs.clone()));
        prop_assert!(pairs.iter().all(|(point, value)| grid.find(value) == Some(*point)));
        prop_assert!(grid.into_iter().eq(pairs));
    }

    #[test]
    fn a_ray_goes_to_the_edge(grid in grids(), start in points(), step in select(&Point::COMPASS[..])) {
        let mut expected = start;
        for (point, &value) in grid.ray(start, step) {
            prop_assert_eq!((point, value), (expected, grid[expected]));
            expected += step;
        }
        prop_assert!(!grid.contains(expected));
    }

    #[test]
    fn a_wrapping_grid_repeats(grid in grids(), Point { row: down, col: across } in points()) {
        let shift = Point::new(down * grid.size().rows as i32, across * grid.size().cols as i32);
        prop_assert!(grid.iter().all(|(point, value)| grid.get_wrapping(point + shift) == value));
    }

    #[test]
    fn what_is_shown_can_be_read(grid in grids(), point in points(), facing in select(&Direction::ALL[..])) {
        prop_assert_eq!(point.to_string().parse(), Ok(point));
        prop_assert_eq!(grid.size().to_string().parse(), Ok(grid.size()));
        prop_assert_eq!(Direction::try_from(facing.arrow()), Ok(facing));
    }

    #[test]
    fn a_step_or_an_insertion_can_be_undone(point in points(), facing in select(&Direction::ALL[..])) {
        let position = Position::new(point, facing);
        prop_assert_eq!(position.step().step_back(), position);
        let mut set = Directions::from_iter([facing, facing.reverse()]);
        set.remove(facing);
        prop_assert!(set.len() == 1 && set.contains(facing.reverse()));
    }
}
