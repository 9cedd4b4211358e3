//! What is usual among some widths or separators.

use std::collections::BTreeMap;

pub struct Majority<T> {
    /// The most common one. Of equally common ones the largest, as rows lose more than they gain.
    pub usual: T,
    pub count: usize,
    pub total: usize,
}

impl<T: Ord> Majority<T> {
    pub fn of(items: impl Iterator<Item = T>) -> Option<Self> {
        let mut counts = BTreeMap::<T, usize>::new();
        items.for_each(|item| *counts.entry(item).or_default() += 1);
        let total = counts.values().sum();
        let (usual, count) = counts.into_iter().max_by_key(|&(_, count)| count)?;
        Some(Self { usual, count, total })
    }
}
