//! The Lempel-Ziv-Welch compression of GIF, made quick for frames in which little has changed.
//!
//! LZW writes the code of the longest known string of pixels, and then learns that string with one
//! more pixel. The `gif` crate finds the string pixel by pixel. But nearly all of our strings begin
//! with hundreds of unchanged pixels, so we keep a list of those runs and jump to the right one.

use super::palette::Colour;

const PIXEL_BITS: u8 = 8;
/// The codes below these two stand for single pixels, and those above for learned strings.
const CLEAR: u16 = 1 << PIXEL_BITS;
const END: u16 = CLEAR + 1;
const LAST_CODE: u16 = 4095;

/// The data of a frame: the number of bits in a pixel, and then the codes.
pub fn compress(mut pixels: &[u8]) -> Vec<u8> {
    let mut out = Bits { bytes: vec![PIXEL_BITS], pending: 0, pending_width: 0 };
    let mut strings = Strings::new();
    out.write(CLEAR, strings.newest);
    while !pixels.is_empty() {
        let (code, length) = strings.longest(pixels);
        pixels = &pixels[length..];
        out.write(code, strings.newest);
        strings.learn(code, pixels.first().copied().unwrap_or_default());
        if strings.newest == LAST_CODE {
            out.write(CLEAR, strings.newest);
            strings = Strings::new();
        }
    }
    out.write(END, strings.newest);
    out.bytes.push(out.pending as u8);
    out.bytes
}

struct Strings {
    /// For a pixel and the code of a string, the code of the two together, or 0 if there is none.
    longer: Vec<[u16; LAST_CODE as usize]>,
    /// The codes for 1, 2, 3… unchanged pixels.
    runs: Vec<u16>,
    newest: u16,
}

impl Strings {
    fn new() -> Self {
        let longer = vec![[0; LAST_CODE as usize]; 1 << PIXEL_BITS];
        Self { longer, runs: vec![Colour::UNCHANGED.0.into()], newest: END }
    }

    /// The code and the length of the longest string that `pixels` start with.
    fn longest(&self, pixels: &[u8]) -> (u16, usize) {
        let within_reach = pixels.iter().take(self.runs.len());
        let run = within_reach.take_while(|&&pixel| pixel == Colour::UNCHANGED.0).count();
        let (mut code, mut length) =
            if run == 0 { (pixels[0].into(), 1) } else { (self.runs[run - 1], run) };
        while let Some(&next) = pixels.get(length)
            && let longer @ 1.. = self.longer[usize::from(next)][usize::from(code)]
        {
            (code, length) = (longer, length + 1);
        }
        (code, length)
    }

    fn learn(&mut self, code: u16, next: u8) {
        self.newest += 1;
        self.longer[usize::from(next)][usize::from(code)] = self.newest;
        if next == Colour::UNCHANGED.0 && self.runs.last() == Some(&code) {
            self.runs.push(self.newest);
        }
    }
}

/// Bytes that fill from their lowest bit.
struct Bits {
    bytes: Vec<u8>,
    pending: u32,
    pending_width: u32,
}

impl Bits {
    /// A code takes as many bits as the `newest` code has.
    fn write(&mut self, code: u16, newest: u16) {
        self.pending |= u32::from(code) << self.pending_width;
        self.pending_width += newest.ilog2() + 1;
        // The last byte stays pending even if it is full, so that there is always one to end with.
        while self.pending_width > 8 {
            self.bytes.push(self.pending as u8);
            (self.pending, self.pending_width) = (self.pending >> 8, self.pending_width - 8);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use lavabeam::grid::Size;

    /// Seeded pixels, of which about a share of `density` have changed.
    fn frame(length: usize, density: f64) -> Vec<u8> {
        let grid = lavabeam::generate(Size::new(1, length), density, 1).unwrap().to_string();
        let pixel = |(at, tile)| if tile == b'.' { Colour::UNCHANGED.0 } else { tile ^ at as u8 };
        grid.trim_end().bytes().enumerate().map(pixel).collect()
    }

    fn assert_decodes(pixels: &[u8], width: usize) {
        let (width, height) = (width as u16, (pixels.len() / width) as u16);
        let buffer = compress(pixels).into();
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[0; 768]).unwrap();
        let frame = gif::Frame { width, height, buffer, ..gif::Frame::default() };
        encoder.write_lzw_pre_encoded_frame(&frame).unwrap();
        let bytes = encoder.into_inner().unwrap();
        let mut decoder = gif::Decoder::new(&bytes[..]).unwrap();
        assert!(decoder.read_next_frame().unwrap().unwrap().buffer == pixels, "{width} × {height}");
        assert!(decoder.read_next_frame().unwrap().is_none());
    }

    #[test]
    fn a_frame_decodes_however_much_of_it_has_changed() {
        for density in [0.0, 0.001, 0.02, 0.3, 1.0] {
            assert_decodes(&frame(200_000, density), 500);
        }
    }

    #[test]
    fn a_frame_may_end_just_where_the_codes_get_wider_or_run_out() {
        // No pair of pixels comes twice, so each pixel takes a code.
        let pairs = (0..16).flat_map(|low| (16..=255).flat_map(move |high| [low, high]));
        let pixels: Vec<u8> = pairs.collect();
        for codes in [512, 1024, 2048, 4096] {
            let near = codes - usize::from(END);
            (near - 4..near + 4).for_each(|length| assert_decodes(&pixels[..length], length));
        }
    }
}
