//! Text as a solver printed it, less what was meant for a terminal.

/// Drops the sequences that colour text or move the cursor, such as `ESC[32m`. Tabs and line ends
/// stay.
pub fn without_escapes(text: &str) -> String {
    anstream::adapter::strip_str(text).to_string()
}
