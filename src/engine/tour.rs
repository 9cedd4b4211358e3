//! An order for the relay in which each source lights much the same as the one before.
//!
//! Every component draws a few lottery numbers, the lower the heavier it is. A source's signature
//! is the lowest number of each draw among all that it lights (a weighted min-hash). Two sources
//! share a number about as often as they share a tile, so sorting by signature brings like
//! together. Ties keep their order along the edge, where neighbours tend to be alike anyway.

use super::components::{ComponentId, Components};

type Signature = [u16; 16];

/// A component that lights fewer tiles than this is cheap in any order, and gets no signature.
const HEAVY: u32 = 256;

/// So few sources are counted sooner than sorted.
const FEW: usize = 24;

/// The distinct `sources`, in the order to count them.
#[inline(always)]
pub fn tour(
    components: &Components,
    sources: impl Iterator<Item = ComponentId>,
) -> Vec<ComponentId> {
    let mut seen = vec![false; components.len()];
    let mut order: Vec<ComponentId> =
        sources.filter(|&id| !std::mem::replace(&mut seen[id as usize], true)).collect();
    if order.len() <= FEW {
        return order;
    }

    // Below `HEAVY` a bound on the component's count; from there on, the place of its signature.
    let mut loads = components.weights.clone();
    let mut signatures: Vec<Signature> = Vec::new();
    for id in components.ids() {
        let (mut weight, mut inherited) = (loads[id as usize], None);
        for &next in components.successors(id) {
            match loads[next as usize].checked_sub(HEAVY) {
                None => weight = weight.saturating_add(loads[next as usize]),
                Some(place) => inherited = Some(lowest(signatures[place as usize], inherited)),
            }
        }
        if weight >= HEAVY || inherited.is_some() {
            signatures.push(lowest(draw(id, weight), inherited));
            weight = HEAVY + signatures.len() as u32 - 1;
        }
        loads[id as usize] = weight;
    }

    let mut heavy: Vec<ComponentId> =
        order.extract_if(.., |id| loads[*id as usize] >= HEAVY).collect();
    heavy.sort_by_key(|&id| &signatures[(loads[id as usize] - HEAVY) as usize]);
    order.splice(..0, heavy);
    order
}

#[inline(always)]
fn lowest(signature: Signature, other: Option<Signature>) -> Signature {
    other.map_or(signature, |other| std::array::from_fn(|draw| signature[draw].min(other[draw])))
}

/// Random numbers divided by `weight`, on a logarithmic scale.
#[inline(always)]
fn draw(id: ComponentId, weight: u32) -> Signature {
    // In steps of 1/1024, plus a constant: the top bits of a float are close enough.
    let logarithm = |value: u32| ((value >> 1 | 1) as i32 as f32).to_bits() >> 13;
    std::array::from_fn(|draw| {
        let mixed = (id << 4 | draw as u32).wrapping_mul(0x9E37_79B1);
        let random = (mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B);
        (logarithm(random) + (31 << 10) - logarithm(weight)) as u16
    })
}
