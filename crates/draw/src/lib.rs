//! Draws the light of the puzzle as characters, PNG, SVG or GIF. The command and the page both use
//! this crate, and it has no files, terminal or clock of its own. Its API may change in any release.
//!
//! There are four main types:
//!
//! - A [`Wavefront`](light::Wavefront) is the light of one start as it spreads, one tile in each
//!   step. It can go to any step, and can tell by which route the light gets to a tile.
//! - A [`Rim`](light::Rim) holds how many tiles each entry energizes. An entry is a start on the
//!   edge of the grid that faces inward. Pictures show these counts as a coloured band round the grid.
//! - A [`Scene`](picture::Scene) puts a grid together with a wavefront and, if you like, a rim. It
//!   says how each tile looks, and every format in [`picture`] draws a scene.
//! - An [`Explorer`](explorer::Explorer) is for a front end that lets the user play with a grid. It
//!   takes [actions](explorer::Action), such as an edit or a new start, keeps its own wavefront and
//!   rim up to date, and gives a scene for each frame.
//!
//! Apart from those, [`entries`] writes the count of every entry as CSV or JSON.
//!
//! # Example
//!
//! ```
//! use lavabeam::{Beam, Contraption};
//! use lavabeam_draw::explorer::{Action, Explorer};
//! use lavabeam_draw::light::Wavefront;
//! use lavabeam_draw::picture::{Scene, svg};
//!
//! let contraption: Contraption = ".|.\n...\n.-.".parse()?;
//!
//! // Draw the light of part 1 after its third step.
//! let mut light = Wavefront::finished(&contraption, Beam::PART1);
//! light.seek(&contraption, 3);
//! let picture = svg::svg(Scene::new(&contraption, &light))?;
//! assert!(picture.contains("3 of 9 tiles energized from 0,0,right"));
//!
//! // Or let an explorer keep the light, and tell it what the user does.
//! let mut explorer = Explorer::new(contraption);
//! explorer.act(Action::StartAt("1,0,right".parse()?))?;
//! assert_eq!(explorer.snapshot()?.scene.caption(), "3 of 9 tiles energized from 1,0,right");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod entries;
pub mod explorer;
pub mod light;
#[cfg(feature = "page")]
pub mod page;
pub mod picture;
