//! A solver's own beam as a picture, and where it parts from the right one in a sentence.

use lavabeam::grid::{Direction, Point};
use lavabeam::{Beam, Tile};

use crate::Part;
use crate::blocks::{Block, Panel, Tone, counted, side_by_side};
use crate::measure::{OwnBeam, Parting, Turn};
use crate::mistakes::{Rules, in_words};

impl OwnBeam {
    pub(super) fn blocks(&self, parting: Parting) -> Vec<Block> {
        let (size, tiles) = (self.seen.puzzle.size(), &self.seen.puzzle.tiles);
        let yours = |at| match at {
            _ if self.reached.contains(&at) => '#',
            _ if self.passes_unseen(at) => '?',
            _ => '.',
        };
        let panels: [Panel<'_>; 3] = [
            ("grid", &|at| tiles[at].symbol()),
            ("right", &|at| if self.should_reach(at) { '#' } else { '.' }),
            ("yours", &yours),
        ];
        // A beam that we can't see is not drawn as darkness.
        let shown = if parting == Parting::NoBeam { &panels[..2] } else { &panels };
        let picture = side_by_side(size, shown);
        let mut sentences = self.sentence(parting);
        if size.points().any(|at| self.passes_unseen(at)) {
            sentences += " No change to a tile marked ? shows in your answer.";
        }
        vec![Block::Diagram(picture), Block::Text(sentences)]
    }

    fn sentence(&self, parting: Parting) -> String {
        let count = self.seen.count(Part::One).map_or(String::new(), |count| count.to_string());
        match parting {
            Parting::NoBeam => "No change to any one tile changes its result on this grid, so we can't see its beam.".into(),
            Parting::Counting if self.seen.count(Part::One) > Some(self.seen.puzzle.right(Part::One).into()) => format!(
                "Inside the grid the tracing is right, and the counting is not: your beam reaches the right {}, but \
                 it counts {count}. It may count a tile twice, or a place outside the grid.",
                counted(self.seen.puzzle.answers.part1, "tile")
            ),
            Parting::Counting => format!(
                "Your beam reaches just the right tiles, so the tracing is right here and the counting is not: \
                 there are {}, and it counts {count}.",
                self.seen.puzzle.answers.part1
            ),
            Parting::Overcounting => format!(
                "Your solver counts {count}, but we found only {} (#) with any effect on that. Either it counts tiles \
                 that its beam doesn't reach, or its light gets everywhere by more than one way.",
                counted(self.reached.len(), "tile")
            ),
            Parting::CrashAfter(beam) => format!(
                "The crash depends on the tiles marked #. The last of them is {}, which the beam reaches going {}. \
                 It should {} there.",
                self.place(beam.point()),
                beam.facing(),
                self.should(beam)
            ),
            Parting::AtStart { instead } => {
                let start = format!("The beam starts on {} going right, and should {} there.", self.place(Point::ORIGIN), self.should(Beam::PART1));
                let instead = instead.map_or(String::new(), |stray| format!(", and your beam {}", goes(Point::ORIGIN, stray)));
                format!("{start} But that tile has no effect on your answer{instead}.")
            }
            Parting::Short { beam, lost, instead } => {
                let arrival = self.arrival(beam);
                match instead {
                    Some(stray) => format!("{arrival} there, but it {}.{}", goes(beam.point(), stray), transposed(beam, stray)),
                    None if self.is_confirmed() => format!("{arrival} there, but it doesn't get to {lost}."),
                    None => format!("{arrival} there, but {lost} has no effect on your answer: the beam doesn't get there, or that tile doesn't act on it."),
                }
            }
            Parting::PastEdge { beam, stray } => {
                format!("{} there, but it doesn't end at the edge: it goes on to reach {stray}.", self.arrival(beam))
            }
            Parting::Further { beside: Some(beam), stray } => {
                format!("{} there, but it also {}.", self.arrival(beam), goes(beam.point(), stray))
            }
            Parting::Further { beside: None, stray } => {
                format!("Your beam reaches all the right tiles, but also {stray}, which should stay dark.")
            }
        }
    }

    /// Whether as many tiles were reached as the solver counts. Then the picture is what it counts.
    fn is_confirmed(&self) -> bool {
        let unseen = self.seen.puzzle.size().points().filter(|&at| self.passes_unseen(at)).count();
        self.seen.count(Part::One) == Some(((self.reached.len() + unseen) as i64).into())
    }

    fn arrival(&self, beam: Beam) -> String {
        let at = beam.point();
        let is_shared = self.right.iter().any(|step| step.beam.point() == at && step.beam != beam);
        let shared = if is_shared { ", a tile that light meets more than once" } else { "" };
        format!(
            "Your beam reaches {} going {}{shared}. It should {}",
            self.place(at),
            beam.facing(),
            self.should(beam)
        )
    }

    fn place(&self, at: Point) -> String {
        match self.seen.puzzle.tiles[at] {
            Tile::Empty => at.to_string(),
            optic => format!("the {optic} at {at}"),
        }
    }

    fn should(&self, beam: Beam) -> String {
        let ways = Rules::right().ways(self.seen.puzzle.tiles[beam.point()], beam.facing());
        let leaves = ways.iter().all(|way| !self.seen.puzzle.size().contains(beam.point() + way));
        match (ways.len(), ways.contains(beam.facing()), leaves) {
            (2, ..) => format!("split and go {}", in_words(ways)),
            (_, true, true) => "leave the grid".into(),
            (_, true, false) => "go straight on".into(),
            (_, false, true) => format!("turn {} and leave the grid", in_words(ways)),
            (_, false, false) => format!("turn {}", in_words(ways)),
        }
    }
}

/// The way from `at` to a neighbour.
fn goes(at: Point, neighbour: Point) -> String {
    match Direction::ALL.into_iter().find(|&way| at + way == neighbour) {
        Some(way) => format!("goes {way}"),
        None => format!("goes diagonally, to {neighbour}"),
    }
}

/// A solver that looks its tiles up the wrong way round depends on the same tiles as one that starts down.
fn transposed(beam: Beam, stray: Point) -> &'static str {
    let starts_down = beam == Beam::PART1 && stray == Point::new(1, 0);
    if starts_down { " Exchanging row and column has the same effect." } else { "" }
}

pub fn turn_blocks(turns: &[Turn]) -> Vec<Block> {
    let item = |turn: &Turn| {
        let tone = turn
            .is_right
            .map_or(Tone::Neutral, |is_right| if is_right { Tone::Good } else { Tone::Bad });
        (format!("{} {} to {}", turn.mirror(), turn.from, turn.to), tone)
    };
    let mut turns = turns.to_vec();
    turns.sort_by_key(|turn| turn.mirror() == Tile::BackMirror);
    let heading = if turns.iter().all(|turn| turn.is_right.is_some()) {
        "The eight turns"
    } else {
        "The eight turns (a dot means that we can't tell)"
    };
    vec![Block::Heading(heading.into()), Block::Checklist(turns.iter().map(item).collect())]
}
