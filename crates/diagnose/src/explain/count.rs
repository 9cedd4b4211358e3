//! A count as people type or paste it.

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("that is not a count; give the whole number that you got, such as 7313")]
pub struct NotACount;

/// It may have a sign, and a mark between its thousands. A mark anywhere else could mean anything.
pub fn parse_count(text: &str) -> Result<i64, NotACount> {
    let groups: Vec<&str> = text.trim().split([',', '.', '\'', ' ', '_']).collect();
    let (first, thousands) = groups.split_first().ok_or(NotACount)?;
    let can_lead = first.parse::<i64>().is_ok_and(|first| first != 0);
    if !thousands.iter().all(|group| can_lead && group.len() == 3) {
        return Err(NotACount);
    }
    groups.concat().parse().map_err(|_| NotACount)
}
