//! An order for the relay in which each source lights much the same as the one before.
//!
//! Every component hangs from the successor with the heaviest path beyond it. That makes a forest
//! in which a component lights all that its parent does. Going through it depth-first keeps
//! together the sources that share a heavy part, so each region's hub is painted about once.

use super::components::{ComponentId, Components, DARK};

/// The distinct `sources`, in the order to count them.
pub fn tour(
    components: &Components,
    sources: impl Iterator<Item = ComponentId>,
) -> Vec<ComponentId> {
    let mut wanted = vec![false; components.len()];
    sources.for_each(|id| wanted[id as usize] = true);

    let mut parents = vec![DARK; components.len()];
    let mut paths = components.weights.clone();
    for id in components.ids() {
        let heaviest = components.successors(id).iter().max_by_key(|&&next| paths[next as usize]);
        let parent = heaviest.copied().unwrap_or(DARK);
        parents[id as usize] = parent;
        paths[id as usize] += paths[parent as usize];
    }

    // Parents have lower ids, so one pass down sizes the subtrees and one pass up places them.
    let mut slots: Vec<u32> = wanted.iter().map(|&wanted| u32::from(wanted)).collect();
    for id in components.ids().rev() {
        slots[parents[id as usize] as usize] += slots[id as usize];
    }
    let mut order = vec![DARK; std::mem::take(&mut slots[DARK as usize]) as usize];
    for id in components.ids() {
        let (index, parent) = (id as usize, parents[id as usize] as usize);
        let first = slots[parent];
        slots[parent] += slots[index];
        slots[index] = first + u32::from(wanted[index]);
        if wanted[index] {
            order[first as usize] = id;
        }
    }
    order
}
