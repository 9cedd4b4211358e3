//! Text as a solver printed it, less what was meant for a terminal.

/// Drops the sequences that colour text or move the cursor, such as `ESC[32m`.
pub fn without_escapes(text: &str) -> String {
    let mut pieces = text.split("\x1b[");
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let is_final = |character: char| ('@'..='~').contains(&character);
        plain += piece.split_once(is_final).map_or("", |(_, rest)| rest);
    }
    plain
}
