//! The solver's command, as PowerShell hands it to us.

use std::ffi::OsString;

use crate::solver::PLACEHOLDER;

/// PowerShell takes a bare `{}` for an empty script block. It passes that on as `-encodedCommand`
/// and an empty word, which older versions drop, and adds options for the formats at the end.
pub fn as_typed(words: &[OsString]) -> Vec<OsString> {
    let is = |word: &OsString, name: &str| word.eq_ignore_ascii_case(name);
    let at = |name: &str| words.iter().rposition(|word| is(word, name));
    let (Some(block), Some(input), Some(output)) =
        (at("-encodedCommand"), at("-inputFormat"), at("-outputFormat"))
    else {
        return words.into();
    };
    let is_added = |index: usize| {
        [input, input + 1, output, output + 1].contains(&index)
            || index == block + 1 && words[index].is_empty()
    };
    let word =
        |index: usize| if index == block { PLACEHOLDER.into() } else { words[index].clone() };
    (0..words.len()).filter(|&index| !is_added(index)).map(word).collect()
}
