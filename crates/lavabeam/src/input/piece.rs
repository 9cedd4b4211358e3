//! A line, a row or a literal: a range of a sheet's text, which so knows what stands round it.

use std::iter;
use std::ops::{Deref, Range};

use super::looks::is_tile;

#[derive(Clone, Copy)]
pub struct Piece<'a> {
    whole: &'a str,
    start: usize,
    end: usize,
}

impl<'a> Piece<'a> {
    pub fn all_of(whole: &'a str) -> Self {
        Self { whole, start: 0, end: whole.len() }
    }

    pub fn range(self) -> Range<usize> {
        self.start..self.end
    }

    pub fn text(self) -> &'a str {
        &self.whole[self.range()]
    }

    /// The first `len` bytes.
    pub fn take(self, len: usize) -> Self {
        Self { end: self.end.min(self.start + len), ..self }
    }

    /// All but the first `len` bytes.
    pub fn skip(self, len: usize) -> Self {
        Self { start: self.end.min(self.start + len), ..self }
    }

    pub fn before(self) -> Self {
        Self { start: 0, end: self.start, ..self }
    }

    pub fn after(self) -> Self {
        Self { start: self.end, end: self.whole.len(), ..self }
    }

    /// The shortest piece that holds both.
    pub fn cover(self, other: Self) -> Self {
        Self { start: self.start.min(other.start), end: self.end.max(other.end), ..self }
    }

    pub fn gap_to(self, later: Self) -> Self {
        Self { start: self.end, end: later.start, ..self }
    }

    pub fn breaks_after(self) -> usize {
        self.after().bytes().take_while(|&byte| byte == b'\n').count()
    }

    pub fn past_blanks(self) -> Self {
        self.skip(self.len() - self.trim_ascii_start().len())
    }

    /// The lines that are not blank. Unlike a split, it passes a run of blank ones in one go.
    pub fn lines(mut self) -> impl Iterator<Item = Self> {
        iter::from_fn(move || {
            let rest = self.past_blanks();
            let line = rest.take(rest.find('\n').unwrap_or(rest.len()));
            self = rest.skip(line.len());
            (!line.is_empty()).then_some(line)
        })
    }

    pub fn last_line(self) -> Option<Self> {
        let text = self.take(self.trim_ascii_end().len());
        (!text.is_empty()).then(|| text.skip(text.rfind('\n').map_or(0, |at| at + 1)))
    }

    /// The unbroken runs of tiles.
    pub fn runs(self) -> impl Iterator<Item = Self> {
        self.runs_of(is_tile)
    }

    pub fn runs_of(mut self, belongs: impl Fn(u8) -> bool) -> impl Iterator<Item = Self> {
        iter::from_fn(move || {
            let rest = self.skip(self.bytes().position(&belongs)?);
            let run = rest.take(rest.bytes().take_while(|&byte| belongs(byte)).count());
            self = rest.skip(run.len());
            Some(run)
        })
    }
}

impl Deref for Piece<'_> {
    type Target = str;

    fn deref(&self) -> &str {
        self.text()
    }
}
