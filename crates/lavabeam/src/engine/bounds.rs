//! Part 2 on any grid, by branch and bound. Part 2 needs only the largest count, so an entry whose
//! upper bound is too low never has to be counted.
//!
//! Summing the weights of all that a component lights gives a bound on its count, but a loose one
//! where paths meet again. Here the hub is simply the heaviest component. With its light counted
//! exactly, only an entry's remainder needs that loose bound.

use std::cmp::Reverse;

use super::Maximum;
use super::components::{ComponentId, Components};
use super::network::Network;
use super::relay::Relay;
use super::schedule::{self, count_all};
use super::tour::Lottery;
use crate::memory::Result;
use crate::pages::Pages;
use crate::threads;

/// Finds the best entry, and on the way counts the entry with the index `asked`.
pub fn maximum(network: &Network<'_>, asked: usize) -> Result<Maximum> {
    let entries = &network.components.of_entry;
    let mut relay = Relay::new(network)?;
    let (favourite, lottery) = threads::both(
        schedule::threads(network, entries.len()),
        || Favourite::find(&network.components, &mut relay),
        || Lottery::new(network),
    );
    let Favourite { index: favourite, count: to_beat, bounds } = favourite?;
    let rivals = entries.iter().enumerate().filter(|&(index, &id)| {
        index == asked || (bounds[id as usize], Reverse(index)) > (to_beat, Reverse(favourite))
    });
    let mut counts = count_all(network, relay, lottery?, rivals.map(|(_, &id)| id))?;
    counts[entries[favourite] as usize] = to_beat;

    Ok(Maximum::among(entries.iter().map(|&id| counts[id as usize]), asked))
}

/// The entry with the highest bound.
struct Favourite {
    index: usize,
    count: u32,
    /// The bound of every component.
    bounds: Pages<u32>,
}

impl Favourite {
    fn find(components: &Components, relay: &mut Relay<'_>) -> Result<Self> {
        let entries = &components.of_entry;
        let hub = index_of_largest(components.weights.iter().copied()) as ComponentId;
        let bounds = bounds(components, relay.count(hub), relay)?;
        let index = index_of_largest(entries.iter().map(|&id| bounds[id as usize]));
        Ok(Self { index, count: relay.count(entries[index]), bounds })
    }
}

fn index_of_largest(values: impl Iterator<Item = u32>) -> usize {
    Maximum::among(values, 0).best
}

/// For each component, no fewer tiles than it energizes. The relay has `lit` tiles lit.
pub fn bounds(components: &Components, lit: u32, relay: &Relay<'_>) -> Result<Pages<u32>> {
    let mut bounds = Pages::zeroed(components.len())?;
    let mut remainders = Pages::zeroed(components.len())?;
    // Slices spare the loop from asking at every step which kind of pages these are.
    let (totals, remainders) = (&mut bounds[..], &mut remainders[..]);
    for id in components.ids() {
        let mut total = components.weights[id as usize];
        let mut remainder = total;
        for &next in components.successors(id) {
            total = total.saturating_add(totals[next as usize]);
            remainder = remainder.saturating_add(remainders[next as usize]);
        }
        remainder = if relay.is_lit(id) { 0 } else { remainder };
        remainders[id as usize] = remainder;
        totals[id as usize] = total.min(lit.saturating_add(remainder));
    }
    Ok(bounds)
}
