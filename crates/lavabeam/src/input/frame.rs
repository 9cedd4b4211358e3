//! What stands round the rows of a block on their own lines.
//!
//! The locator takes any gap. But a gap may also be damage that two rows happen to share, so the
//! reader takes only a **frame**: quotes, or text that is set apart from the tiles. The part of the
//! frame before a row is its **head**, and the part after a row is its **tail**.

use super::locate::{Block, is_between_strings, pattern, separator};
use super::looks::{QUOTES, count_tiles, kinds_of_tile, lines, runs};

/// Narrower rows in a frame can't be told from the punctuation of any list or sum.
const NARROWEST: usize = 3;
/// Every line is compared with the frame, so a longer frame would make reading slow.
const LONGEST: usize = 200;
/// If this many rows all start with the same splitter, it is more likely a border or a diff's `-`.
const MANY_ROWS: usize = 6;
const OPENERS: [char; 6] = ['"', '\'', '`', '(', '[', '{'];
const CLOSERS: [char; 6] = ['"', '\'', '`', ')', ']', '}'];

impl<'a> Block<'a> {
    pub fn head(self) -> &'a str {
        self.gap.rsplit_once('\n').map_or("", |(_, head)| head.trim())
    }

    pub fn tail(self) -> &'a str {
        self.gap.rsplit_once('\n').map_or("", |(tail, _)| tail.trim())
    }

    /// The whole lines above the first row, or above the quote that opens its string.
    pub fn above(self) -> &'a str {
        let before = self.opening().unwrap_or(self.before());
        &before[..before.rfind('\n').unwrap_or(0)]
    }

    /// The whole lines below the last row.
    pub fn below(self) -> &'a str {
        self.after().trim_start_matches(|c| c != '\n')
    }

    /// The rows that stand in a frame. If the gap is no frame, only the first row is left. A first
    /// row that lacks the head is dropped, as it is the end of a title such as `Day 16 ---`.
    pub fn framed_rows(self) -> Option<Self> {
        let block =
            if self.has_frame() { self } else { Self { last: self.first, gap: "", ..self } };
        let before = block.before().trim_end_matches([' ', '\t']);
        // A line much longer than the head is no head, so we don't search back to its start.
        let limit = 2 * block.head().len() + 1;
        let length = before.bytes().rev().take(limit).take_while(|&byte| byte != b'\n').count();
        let line_start = before.get(before.len() - length..);
        let has_head = line_start.is_some_and(|start| is_alike(start, block.head()));
        let needs_opener = is_between_strings(block.gap) || block.gap.trim_matches(' ') == ",";
        if before.ends_with(OPENERS) || (has_head && !needs_opener) {
            Some(block)
        } else {
            block.rows().nth(1).map(|first| Self { first, ..block })
        }
    }

    /// Whether the gap is line ends, the code between two strings, a comma, or marks that are set
    /// apart from the tiles.
    fn has_frame(self) -> bool {
        let (head, tail) = (self.head(), self.tail());
        if self.gap.trim().is_empty() {
            return self.gap.contains('\n');
        }
        if head.len() + tail.len() > LONGEST {
            return false;
        }
        if is_between_strings(self.gap) {
            return lines(self.gap).count() <= 2 && runs(self.gap).all(|run| run.len() <= 2);
        }
        let is_set_apart = self.gap.starts_with([' ', '\t', '\n', ',', ';', '$', '<', ']', ')'])
            && self.gap.ends_with([' ', '\t', '\n', ',', ';', ':', '>', '[', '(']);
        // An empty line between two rows may have the head too.
        let mut inner_lines = self.gap.split('\n').skip(1).filter(|line| !line.trim().is_empty());
        // Comment marks, bullets, gutters and closing tags have tiles. Other tiles may be a row's.
        let has_only_marks = runs(head)
            .all(|run| kinds_of_tile(run) == 1 && !run.starts_with(".."))
            && !head.starts_with('.')
            && count_tiles(tail) == tail.matches("</").count();
        self.gap.trim_matches(' ') == ","
            || (self.gap.contains('\n')
                && is_set_apart
                && inner_lines.all(|line| is_alike(line, head))
                && has_only_marks
                && self.rows().any(|row| row.len() >= NARROWEST && kinds_of_tile(row) > 1)
                && !self.has_border())
    }

    /// Whether every row starts with a `|` or `-` that may as well belong to the frame.
    fn has_border(self) -> bool {
        let may_be_border = separator(self.last) == " " || self.rows().nth(MANY_ROWS - 1).is_some();
        let starts_all = |mark| self.rows().all(|row| row.starts_with(mark));
        may_be_border && (starts_all('|') || starts_all('-'))
    }

    /// The lines of `part` without the frame, where they have it. Empty ones are left out.
    pub fn unframed_lines(self, part: &'a str) -> impl DoubleEndedIterator<Item = &'a str> {
        let (head, tail) = (self.head(), self.tail());
        let (head_length, tail_length) = (pattern(head).count(), pattern(tail).count());
        let unframed = lines(part).filter(move |line| !is_alike(line, tail)).map(move |line| {
            let head_end = pattern(line).take(head_length).last().map_or(0, |(end, _)| end);
            let has_head = line.get(..head_end).is_some_and(|start| is_alike(start, head));
            let line = if has_head { &line[head_end..] } else { line };
            let tail_start = pattern(line).nth_back(tail_length).map_or(0, |(end, _)| end);
            let has_tail = line.get(tail_start..).is_some_and(|end| is_alike(end, tail));
            if has_tail { line[..tail_start].trim() } else { line.trim() }
        });
        unframed.filter(|line| !line.is_empty())
    }

    /// The text up to and including the quote or bracket that the first row is inside, if any.
    pub fn opening(self) -> Option<&'a str> {
        let before = self.before().trim_ascii_end();
        let is_adjacent = before.ends_with(OPENERS);
        // Otherwise the string may start with a title, or with a damaged row.
        let opening = if is_adjacent { before } else { &before[..=before.rfind(QUOTES)?] };
        let [opener, closer] = delimiters(opening)?;
        let is_apostrophe = opening.strip_suffix('\'').is_some_and(|word| {
            word.ends_with(|last: char| last.is_alphanumeric() && !"rRb".contains(last))
        });
        let is_open = is_adjacent || opening.matches(opener).count() % 2 == 1;
        let is_literal = is_open && !is_apostrophe && !opening.ends_with("``");
        (is_literal && self.after().contains(closer)).then_some(opening)
    }

    /// The quotes or brackets that the first row is in.
    pub fn delimiters(self) -> Option<[char; 2]> {
        delimiters(self.opening()?)
    }

    /// A quote or bracket before the first row that is never closed.
    pub fn stray_opener(self) -> Option<&'a str> {
        let before = self.before().trim_end_matches([' ', '\t']);
        let opener = &before[before.strip_suffix(OPENERS)?.len()..];
        self.opening().is_none().then_some(opener)
    }

    /// What follows the last row on its line, if that is neither the tail nor the literal's end.
    pub fn stray_ending(self) -> Option<&'a str> {
        // Zig starts each line of a string with `\\`, and ends the string with a `;` below it.
        let is_zig = self.last.starts_with(r"\\") && lines(self.after()).next() == Some(";");
        let ending = if is_zig { self.after().trim() } else { self.after().split('\n').next()? };
        let is_closed =
            self.delimiters().is_some_and(|[_, closer]| ending.trim().starts_with(closer));
        let is_fine = is_closed || ending.trim().is_empty() || is_alike(ending, self.tail());
        (!is_fine).then_some(ending)
    }

    /// The row at which the line numbers jump: rows are missing there, or another grid starts.
    pub fn row_after_a_jump(self) -> Option<&'a str> {
        self.head().find(|c: char| c.is_ascii_digit())?;
        let number = |before: &str| {
            let head = before.rsplit('\n').next()?;
            head.split(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse::<u64>().ok())
        };
        let mut previous = number(self.before());
        let mut usual_step = None;
        for (above, row) in self.rows().zip(self.rows().skip(1)) {
            let gap = self.text.between(above, row);
            let current = number(gap);
            if let Some((previous, current)) = previous.zip(current) {
                // A number that never changes, as in `day 16:`, is no line number.
                let step = current.wrapping_sub(previous);
                if step != *usual_step.get_or_insert(step)
                    || step > gap.matches('\n').count() as u64
                {
                    return Some(row);
                }
            }
            previous = current;
        }
        None
    }
}

/// The quote or bracket that ends `opening`, and the one that closes it.
fn delimiters(opening: &str) -> Option<[char; 2]> {
    OPENERS.into_iter().zip(CLOSERS).map(<[char; 2]>::from).find(|pair| opening.ends_with(pair[0]))
}

/// Whether two texts differ only in their white space and their numbers.
fn is_alike(one: &str, other: &str) -> bool {
    pattern(one).map(|(_, byte)| byte).eq(pattern(other).map(|(_, byte)| byte))
}
