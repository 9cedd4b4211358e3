//! The words of a command line: as shells hand them to us, and as they can be typed again.

use std::ffi::OsString;

use crate::solver::PLACEHOLDER;
use crate::terminal::console::printable;

/// PowerShell takes a bare `{}` for an empty script block. It passes that on as `-encodedCommand`
/// and an empty word, which older versions drop, and adds options for the formats at the end.
pub fn without_powershell(words: &[OsString]) -> Vec<OsString> {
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

/// Our own command line, with the seed put in if it was `missing`.
pub fn to_run_again(missing_seed: Option<u64>) -> String {
    let words = without_powershell(&std::env::args_os().skip(1).collect::<Vec<_>>());
    let mut words: Vec<String> = words.iter().map(|word| word.to_string_lossy().into()).collect();
    if let Some(seed) = missing_seed {
        let after_check = words.iter().position(|word| word == "check").map_or(0, |at| at + 1);
        words.splice(after_check..after_check, ["--seed".into(), seed.to_string()]);
    }
    words.iter().fold("lavabeam".into(), |line, word| line + " " + &quoted(word))
}

/// For a POSIX shell. Control characters can't be printed as they are, so a word with any is
/// written as `$'…'`.
fn quoted(word: &str) -> String {
    if word == PLACEHOLDER {
        // The one spelling that PowerShell and cmd take too.
        return format!("\"{PLACEHOLDER}\"");
    }
    if printable(word) == word {
        return shlex::try_quote(word).unwrap_or_default().into();
    }
    let escaped = |byte: u8| std::ascii::escape_default(byte).to_string();
    format!("$'{}'", word.bytes().map(escaped).collect::<String>())
}
