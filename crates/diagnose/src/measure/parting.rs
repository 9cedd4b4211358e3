//! The first place where a solver's beam and the right one differ.

use lavabeam::grid::{Direction, Point};
use lavabeam::{Beam, Tile};

use super::beam::{OwnBeam, Step};
use super::probe::{self, TILES};
use crate::Part;
use crate::course::Topic;
use crate::mistakes::grids;
use crate::observation::{Stopped, Subject};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parting {
    /// No tile has any effect on the answer.
    NoBeam,
    /// The beams are the same, so the slip is in the count.
    Counting,
    /// It reaches no stray tile, and yet counts more than the right beam has.
    Overcounting,
    /// The crash depends on no stray tile, and on the right path as far as this beam.
    CrashAfter(Beam),
    /// The first tile has no effect. The beam reaches this stray tile, if any.
    AtStart { instead: Option<Point> },
    /// After `beam`, the light should get to `lost` and doesn't. It reaches a stray tile `instead`, if
    /// there is one beside `beam`.
    Short { beam: Beam, lost: Point, instead: Option<Point> },
    /// `beam` should leave the grid, and the light gets to `stray` after that.
    PastEdge { beam: Beam, stray: Point },
    /// It reaches all the right tiles and also `stray`. That adjoins the optic `beside`, if we can tell
    /// which one sends it.
    Further { beside: Option<Beam>, stray: Point },
}

impl Parting {
    pub async fn find(subject: &mut impl Subject, own: &OwnBeam) -> Result<Self, Stopped> {
        let strays = own.strays();
        let is_reached = |step: &&Step| own.reached.contains(&step.beam.point());
        if own.reached.is_empty() {
            return Ok(Self::NoBeam);
        }
        if !own.seen.answers(&[Part::One])
            && strays.is_empty()
            && let Some(last) = own.right.iter().rfind(is_reached)
        {
            return Ok(Self::CrashAfter(last.beam));
        }
        if let Some(Step { beam: lost, before }) = first_lost(own) {
            // Two more than it reaches could be a first and a last tile that we can't see.
            let most = own.seen.puzzle.answers.part1.max(own.reached.len() + 2) as i64;
            if strays.is_empty() && own.seen.count(Part::One) > Some(most.into()) {
                return Ok(Self::Overcounting);
            }
            return Ok(match before {
                None => Self::AtStart { instead: own.stray_beside(Point::ORIGIN) },
                Some(beam) => Self::Short {
                    beam,
                    lost: lost.point(),
                    instead: own.stray_beside(beam.point()),
                },
            });
        }
        let Some(&first_stray) = strays.first() else { return Ok(Self::Counting) };

        let puzzle = &own.seen.puzzle;
        for &Step { beam, .. } in &own.right {
            let next_points = beam.next_beams(puzzle.tiles[beam.point()]).map(Beam::point);
            for outside in next_points.filter(|&next| !puzzle.size().contains(next)) {
                let far_side = puzzle.size().wrap(outside);
                let nearest = own.stray_beside(beam.point()).unwrap_or(first_stray);
                let stray = if strays.contains(&far_side) { far_side } else { nearest };
                if comes_after(subject, own, beam.point(), stray).await? {
                    return Ok(Self::PastEdge { beam, stray });
                }
            }
        }
        // The optic from which the longest stray lines go out.
        let line = |at: Point, way: Direction| {
            puzzle.tiles.ray(at + way, way).take_while(|(next, _)| strays.contains(next)).count()
        };
        let lines_from = |beam: Beam| {
            Direction::ALL.into_iter().map(|way| line(beam.point(), way)).sum::<usize>()
        };
        let mut optics: Vec<Beam> = own.right.iter().map(|step| step.beam).collect();
        optics.retain(|&beam| puzzle.tiles[beam.point()] != Tile::Empty && lines_from(beam) > 0);
        let most = optics.iter().map(|&beam| lines_from(beam)).max();
        optics.retain(|&beam| Some(lines_from(beam)) == most);
        Ok(match optics[..] {
            [beam] => Self::Further {
                beside: Some(beam),
                stray: own.stray_beside(beam.point()).unwrap_or(first_stray),
            },
            _ => Self::Further { beside: None, stray: first_stray },
        })
    }

    /// The topic that this is about. A case of the first few topics has floor, mirrors and edges, and so
    /// may fail on any of those, whichever it was `meant` to test.
    pub fn topic(self, own: &OwnBeam, meant: Topic) -> Topic {
        let puzzle = &own.seen.puzzle;
        let is_floor = |beam: Beam| puzzle.tiles[beam.point()] == Tile::Empty;
        let is_at_edge = |at: Point, facing: Direction| !puzzle.size().contains(at + facing);
        match self {
            _ if ![Topic::Mirrors, Topic::Edges].contains(&meant) => meant,
            Self::AtStart { .. } => Topic::Straight,
            Self::PastEdge { beam, .. } if is_floor(beam) => Topic::Edges,
            Self::CrashAfter(beam) if is_floor(beam) && is_at_edge(beam.point(), beam.facing()) => {
                Topic::Edges
            }
            Self::Short { beam, lost, instead } if is_floor(beam) => {
                if instead.is_none() && is_at_edge(lost, beam.facing()) {
                    Topic::Edges
                } else {
                    Topic::Straight
                }
            }
            _ => meant,
        }
    }

    /// Whether the beam goes wrong on a mirror.
    pub fn is_at_mirror(self, own: &OwnBeam) -> bool {
        let (Self::Short { beam, .. } | Self::Further { beside: Some(beam), .. }) = self else {
            return false;
        };
        matches!(own.seen.puzzle.tiles[beam.point()], Tile::ForwardMirror | Tile::BackMirror)
    }
}

/// The first step of the right light that the solver doesn't take. A beam's last tile can seem
/// unreached because of the way it is counted, so any other step comes before such a one.
fn first_lost(own: &OwnBeam) -> Option<Step> {
    let is_missing = |at: Point| !own.reached.contains(&at) && !own.passes_unseen(at);
    let is_last = |step: &Step| own.right.iter().all(|other| other.before != Some(step.beam));
    let lost = own.right.iter().filter(|step| {
        is_missing(step.beam.point())
            && step.before.is_none_or(|before| !is_missing(before.point()))
    });
    lost.min_by_key(|step| is_last(step)).copied()
}

/// Whether the light gets to `stray` by way of `exit`: if some change to `exit` leaves `stray` dark.
async fn comes_after(
    subject: &mut impl Subject,
    own: &OwnBeam,
    exit: Point,
    stray: Point,
) -> Result<bool, Stopped> {
    let puzzle = &own.seen.puzzle;
    for tile in TILES.into_iter().filter(|&tile| tile != puzzle.tiles[exit]) {
        let diverted = grids::with_tile(&puzzle.contraption, exit, tile);
        if let Some(seen) = subject.observe(&diverted).await?
            && seen.answers(&[Part::One])
            && probe::reaches(subject, &seen, stray).await?.is_none()
        {
            return Ok(true);
        }
    }
    Ok(false)
}
