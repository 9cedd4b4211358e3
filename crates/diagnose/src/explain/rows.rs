//! Which lines of a text could be the rows of a map, and the mark that each has for each tile.

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    text: &'a str,
}

/// How the marks of a row are set out.
#[derive(Clone, Copy)]
pub enum Layout {
    /// `# . #`, or a list such as `['#', '.', '#']` or `[True, False, True]`.
    Parted,
    /// `#.#`.
    Bare,
    /// Dark is a space, so the end of a line may be gone.
    Ragged,
}

/// Where a list of lists is printed on one line, each inner list counts as a line.
pub fn lines(text: &str) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
        let lists = line.split("], [").flat_map(|lists| lists.split("],["));
        lines.extend(lists.map(|text| Line { number, text }));
    }
    lines
}

impl Layout {
    pub const ALL: [Self; 3] = [Self::Parted, Self::Bare, Self::Ragged];

    /// For each line, its marks if it is a row of `cols` tiles, with or without a number in front.
    pub fn rows(self, lines: &[Line], cols: usize) -> Vec<Option<Vec<char>>> {
        let row = |(index, line): (usize, &Line)| {
            self.marks(line.text, cols).or_else(|| {
                let rest = after_row_number(lines, index)?;
                let after_separator = rest.trim_start().strip_prefix([':', '|']);
                self.marks(rest, cols).or_else(|| self.marks(after_separator?, cols))
            })
        };
        lines.iter().enumerate().map(row).collect()
    }

    fn marks(self, text: &str, cols: usize) -> Option<Vec<char>> {
        let marks: Vec<char> = match self {
            Self::Parted => {
                let words = text.split(|c: char| c.is_whitespace() || "[],'\"".contains(c));
                words.filter(|word| !word.is_empty()).map(mark).collect::<Option<_>>()?
            }
            Self::Bare => text.trim().chars().collect(),
            Self::Ragged => text.trim_end().chars().collect(),
        };
        let is_row = match self {
            Self::Parted | Self::Bare => marks.len() == cols,
            // Any short line would pass otherwise.
            Self::Ragged => {
                let is_spaces_or_last = |mark| mark == &' ' || Some(mark) == marks.last();
                marks.len() <= cols && marks.iter().all(is_spaces_or_last) && !marks.contains(&'.')
            }
        };
        is_row.then_some(marks)
    }
}

fn mark(word: &str) -> Option<char> {
    match word {
        "True" | "true" => Some('1'),
        "False" | "false" => Some('0'),
        r"\n" => Some('\n'),
        _ => word.parse().ok(),
    }
}

/// A number is a row's only if a line beside it counts on from it. Otherwise it may be a mark.
fn after_row_number<'a>(lines: &[Line<'a>], index: usize) -> Option<&'a str> {
    let numbered = |index: usize| {
        let text = lines.get(index)?.text.trim_start();
        let (digits, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
        Some((i64::from(digits.parse::<u32>().ok()?), rest))
    };
    let (number, rest) = numbered(index)?;
    let counts_on = |step: isize| {
        let beside = index.checked_add_signed(step).and_then(numbered);
        beside.is_some_and(|(other, _)| other == number + step as i64)
    };
    (counts_on(-1) || counts_on(1)).then_some(rest)
}
