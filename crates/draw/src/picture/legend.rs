//! Two lines under a picture in pixels: what it shows, and what its colours mean.

use font8x8::legacy::BASIC_LEGACY;

use super::palette::Colour;
use super::scene::Scene;
use lavabeam::grid::{Grid, Point, Size};

/// The side of a letter, the height of a line and the gap at each end of it, in dots.
const LETTER: usize = 8;
const LINE: usize = 14;
const INDENT: usize = 14;
const LETTERS_IN_A_RAMP: usize = 4;
/// Enough for the key, and for most captions.
const LETTERS_IN_A_LINE: usize = 64;

/// The size of the legend under a picture of this `width`. The legend may be wider than the picture.
pub fn size(width: usize) -> Size {
    Size::new(2 * LINE * dot(width), width.max(line_length()))
}

/// Draws the legend at the foot of the `image`.
pub fn draw(image: &mut Grid<Colour>, scene: Scene<'_>) {
    let Size { rows, cols } = image.size();
    let top = rows - size(cols).rows;
    image.values_mut()[top * cols..].fill(Colour::MARGIN);
    let start = |line: usize| Point::new((line * LINE) as i32, INDENT as i32);
    let mut pen = Pen { image, top: top as i32, dot: dot(cols), at: start(0) };
    pen.write(&scene.caption(), Colour::LIT_OPTIC);

    pen.at = start(1);
    pen.write("early ", Colour::TEXT);
    pen.ramp(LETTERS_IN_A_RAMP, |lateness| Colour::lava(Scene::heat_at(lateness)));
    pen.write(" late", Colour::TEXT);
    if scene.rim.is_some() {
        pen.write("   entries: few ", Colour::TEXT);
        pen.ramp(LETTERS_IN_A_RAMP, Colour::rim);
        pen.write(" many tiles ", Colour::TEXT);
        pen.ramp(1, |_| Colour::BEST);
        pen.write(" best", Colour::TEXT);
    }
    if scene.target().is_some() {
        pen.write("   O", Colour::START);
        pen.write(" target", Colour::TEXT);
    }
}

const fn line_length() -> usize {
    LETTERS_IN_A_LINE * LETTER + 2 * INDENT
}

/// The side of a dot in pixels.
fn dot(width: usize) -> usize {
    (width / line_length()).clamp(1, 2)
}

struct Pen<'a> {
    image: &'a mut Grid<Colour>,
    top: i32,
    dot: usize,
    /// In dots from the legend's corner.
    at: Point,
}

impl Pen<'_> {
    fn write(&mut self, text: &str, colour: Colour) {
        for byte in text.bytes() {
            let rows = BASIC_LEGACY.get(usize::from(byte)).copied().unwrap_or_default();
            self.stamp(LETTER, |at| (rows[at.row as usize] >> at.col & 1 == 1).then_some(colour));
        }
    }

    fn ramp(&mut self, letters: usize, colour_at: impl Fn(f32) -> Colour) {
        let width = letters * LETTER;
        self.stamp(width, |at| Some(colour_at(at.col as f32 / width as f32)));
    }

    fn stamp(&mut self, width: usize, colour_at: impl Fn(Point) -> Option<Colour>) {
        for at in Size::new(LETTER, width).points() {
            let corner = Point::new(self.top, 0) + (self.at + at) * self.dot as i32;
            for pixel in Size::new(self.dot, self.dot).points() {
                if let Some((old, new)) = self.image.get_mut(corner + pixel).zip(colour_at(at)) {
                    *old = new;
                }
            }
        }
        self.at.col += width as i32;
    }
}
