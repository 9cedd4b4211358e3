//! The spreading light as a GIF.

use std::io;

use super::lzw;
use super::palette::{self, Colour};
use super::raster::{Canvas, USUAL_SIDE};
use super::scene::Scene;
use crate::light::{Route, Wavefront};

const MOST_FRAMES: usize = 80;
const FEWEST_FRAMES: usize = 10;
/// Each frame looks at every tile, so a huge grid gets fewer frames.
const TILE_BUDGET: usize = 200_000_000;

/// In hundredths of a second.
const PREVIEW_DELAY: u16 = 80;
const FRAME_DELAY: u16 = 8;
const LAST_DELAY: u16 = 220;

/// Replays the finished light of `scene` from its start, as far as the end of its route if it has one.
pub fn gif(scene: Scene<'_>) -> io::Result<Vec<u8>> {
    let mut light = scene.light.replay(scene.contraption).map_err(io::Error::other)?;
    let route = scene.focus.route();
    let frames = (TILE_BUDGET / scene.size().area()).clamp(FEWEST_FRAMES, MOST_FRAMES);
    let mut canvas = Canvas::new(scene, USUAL_SIDE).map_err(io::Error::other)?;
    let (width, height) = (canvas.size().cols as u16, canvas.size().rows as u16);

    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &palette::table())
        .map_err(io::Error::other)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
    let mut shown = vec![Colour::UNCHANGED.0; canvas.size().area()];
    let mut add_frame = |light: &Wavefront, delay: u16| {
        let pixels = canvas.paint(Scene { light, ..scene });
        let pixel = |(&old, &new): (&u8, &u8)| if old == new { Colour::UNCHANGED.0 } else { new };
        let changes: Vec<u8> = shown.iter().zip(&pixels).map(pixel).collect();
        shown = pixels;
        let (buffer, transparent) = (lzw::compress(&changes).into(), Some(Colour::UNCHANGED.0));
        let frame = gif::Frame { width, height, delay, transparent, buffer, ..Default::default() };
        encoder.write_lzw_pre_encoded_frame(&frame).map_err(io::Error::other)
    };

    // Most sites show the first frame as the preview, so it is a copy of the last.
    light.seek(scene.contraption, route.map_or(usize::MAX, |route| route.steps));
    add_frame(&light, PREVIEW_DELAY)?;
    light.seek(scene.contraption, 0);
    for frame in 1..=frames {
        light.seek(scene.contraption, light.step() + 1);
        while progress(&light, route) < frame as f64 / frames as f64 {
            light.seek(scene.contraption, light.step() + 1);
        }
        if progress(&light, route) >= 1.0 {
            break;
        }
        add_frame(&light, FRAME_DELAY)?;
    }
    add_frame(&light, LAST_DELAY)?;
    encoder.into_inner().map_err(io::Error::other)
}

/// How far the animation has got, from 0 to 1. Without a route this is the mean of the share of
/// steps and the share of tiles. By steps alone, the fast spread in the middle would take too few
/// frames. By tiles alone, the last slow beams would.
fn progress(light: &Wavefront, route: Option<&Route>) -> f64 {
    let share = |done: usize, all: usize| if done < all { done as f64 / all as f64 } else { 1.0 };
    match route {
        Some(route) => share(light.step(), route.steps),
        None => share(light.step(), light.duration())
            .midpoint(share(light.energized(), light.final_count())),
    }
}
