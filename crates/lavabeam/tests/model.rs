//! The rules, the trace and the generator, against results worked out on paper.

use lavabeam::grid::{Direction, Point, Size};
use lavabeam::{Beam, Contraption, Tile, Trace, generate};

#[test]
fn each_tile_sends_each_beam_the_right_way() {
    // For a beam facing up, right, down and left.
    for (symbol, expected) in [
        ('.', ["up", "right", "down", "left"]),
        ('/', ["right", "up", "left", "down"]),
        ('\\', ["left", "down", "right", "up"]),
        ('|', ["up", "up down", "down", "up down"]),
        ('-', ["left right", "right", "left right", "left"]),
    ] {
        let onward = Direction::ALL.map(|facing| {
            let beams =
                Beam::new(Point::ORIGIN, facing).next_beams(Tile::try_from(symbol).unwrap());
            let checked = beams.inspect(|beam| assert_eq!(beam.point(), beam.facing().offset()));
            checked.map(|beam| beam.facing().name()).collect::<Vec<_>>().join(" ")
        });
        assert_eq!(onward, expected, "{symbol}");
    }
}

#[test]
fn a_loop_ends_and_leaves_its_middle_dark() {
    let ring: Contraption = "/.\\\n...\n\\./".parse().unwrap();
    let trace = Trace::new(&ring, "0,1,right".parse().unwrap()).unwrap();
    assert_eq!(trace.energized(), 8);
    assert!(!trace.energized_points().any(|point| point == Point::new(1, 1)));
}

#[test]
fn a_start_outside_is_an_error() {
    let error = Trace::new(&"..".parse().unwrap(), "0,2,left".parse().unwrap()).unwrap_err();
    assert_eq!((error.point, error.size), (Point::new(0, 2), Size::new(1, 2)));
}

#[test]
fn a_contraption_survives_the_trip_through_a_grid() {
    let contraption = generate(Size::new(3, 70), 0.5, 1).unwrap();
    assert_eq!(contraption.to_grid().to_string(), contraption.to_string());
    assert_eq!(Contraption::try_from(&contraption.to_grid()), Ok(contraption));
}

/// These bytes are a promise: if this fails, mend the generator and not the sample.
#[test]
fn a_seed_gives_the_same_grid_in_every_release() {
    let sample = generate(Size::new(110, 110), 0.1, 1).unwrap().to_string();
    assert!(sample.lines().eq(include_str!("../../../samples/puzzle.txt").lines()));
}

#[test]
fn the_generator_refuses_what_it_cannot_make() {
    for (rows, cols, density) in
        [(0, 5, 0.1), (16385, 16384, 0.1), (usize::MAX, 2, 0.1), (2, 2, 1.1), (2, 2, f64::NAN)]
    {
        assert!(generate(Size::new(rows, cols), density, 1).is_err());
    }
}
