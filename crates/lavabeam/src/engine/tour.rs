//! The **tour** is an order for the relay in which each source lights much the same tiles as the
//! source before it. It comes from locality-sensitive hashing.
//!
//! Every component draws a few lottery numbers, the lower the heavier it is. A source's signature
//! is the lowest number of each draw among all that it lights (a weighted min-hash). Two sources
//! share a number about as often as they share a tile, so grouping by signature brings similar
//! sources together. As far as that allows, sources keep their order along the edge, where
//! neighbours tend to be alike anyway.

use fearless_simd::dispatch;

use super::components::{ComponentId, Components};
use super::network::Network;
use crate::memory::{self, Result, TryPush};

const DRAWS: usize = 16;
type Signature = [u16; DRAWS];
/// Higher than any number that is drawn.
const UNDRAWN: Signature = [u16::MAX; DRAWS];

/// Two sources that share so many of their numbers are much alike.
const ALIKE: usize = 12;

/// A component that lights fewer tiles than this is cheap in any order, and gets no signature.
const HEAVY: u32 = 256;

/// Lottery numbers are logarithms, with so many steps to each doubling.
const STEPS: u32 = 1 << 10;

/// The weights in a class differ by up to four doublings.
const CLASS: u32 = 4 * STEPS;

/// How much a component lights.
#[derive(Clone, Copy)]
enum Load {
    /// At most so many tiles.
    Light { weight: u32 },
    /// Many tiles. This is the index of the component's signature.
    Heavy { signature: u32 },
}

/// A heavy source.
struct Stop {
    id: ComponentId,
    signature: u32,
    /// Its place in the order so far, which at first is that along the edge.
    place: u32,
    /// What it shares with the other stops of its group.
    group: u32,
}

impl Stop {
    /// By group and then by place, as one number that is quick to sort by.
    fn rank(&self) -> u64 {
        u64::from(self.group) << 32 | u64::from(self.place)
    }
}

/// The load of every component, and its signature if it is heavy. Any sources can use it.
pub struct Lottery {
    loads: Vec<Load>,
    signatures: Vec<Signature>,
}

impl Lottery {
    pub fn new(network: &Network<'_>) -> Result<Self> {
        dispatch!(network.level, _ => sign(&network.components))
    }
}

/// The distinct `sources`, in the order to count them.
pub fn tour(
    Lottery { loads, signatures }: Lottery,
    sources: impl Iterator<Item = ComponentId>,
) -> Result<Vec<ComponentId>> {
    let (mut order, mut seen) = (Vec::new(), memory::filled(loads.len(), false)?);
    for id in sources.filter(|&id| !std::mem::replace(&mut seen[id as usize], true)) {
        order.try_push(id)?;
    }
    let mut stops = Vec::new();
    for (place, &id) in (0..).zip(&order) {
        if let Load::Heavy { signature } = loads[id as usize] {
            stops.try_push(Stop { id, signature, place, group: 0 })?;
        }
    }
    keep_runs_together(&mut stops, &signatures);
    sort_by_class(&mut stops, &signatures);
    gather(&mut stops, &signatures, 0);

    // The sources that light few tiles come last, where they fill the gaps between threads.
    order.retain(|&id| matches!(loads[id as usize], Load::Light { .. }));
    order.splice(..0, stops.iter().map(|stop| stop.id));
    Ok(order)
}

/// Where each source along the edge is much like the last, no order is better, though the first and
/// the last of such a run may share nothing. So all of it goes under the first one's signature.
fn keep_runs_together(stops: &mut [Stop], signatures: &[Signature]) {
    let (mut last, mut first_of_run) = (UNDRAWN, 0);
    for stop in stops {
        let own = signatures[stop.signature as usize];
        if own.iter().zip(last).filter(|&(&own, last)| own == last).count() < ALIKE {
            first_of_run = stop.signature;
        }
        (last, stop.signature) = (own, first_of_run);
    }
}

/// Puts sources of about the same weight together, the heaviest first. One repaint can change a
/// great light for another, where going by way of a small one takes two.
fn sort_by_class(stops: &mut [Stop], signatures: &[Signature]) {
    for stop in &mut *stops {
        let sum: u32 = signatures[stop.signature as usize].iter().copied().map(u32::from).sum();
        stop.group = sum / DRAWS as u32 / CLASS;
    }
    stops.sort_unstable_by_key(Stop::rank);
    for (stop, place) in stops.iter_mut().zip(0..) {
        stop.place = place;
    }
}

/// Groups the stops by their number in this `draw`, and each group by the later draws. A group
/// stands where its first member stood.
fn gather(stops: &mut [Stop], signatures: &[Signature], draw: usize) {
    if stops.len() <= 2 || draw == DRAWS {
        return;
    }
    let same_group = |a: &Stop, b: &Stop| a.group == b.group;

    for stop in &mut *stops {
        stop.group = signatures[stop.signature as usize][draw].into();
    }
    stops.sort_unstable_by_key(Stop::rank);
    for group in stops.chunk_by_mut(same_group) {
        let first = group[0].place;
        for stop in group {
            stop.group = first;
        }
    }
    stops.sort_unstable_by_key(Stop::rank);
    for group in stops.chunk_by_mut(same_group) {
        gather(group, signatures, draw + 1);
    }
}

#[inline(always)]
fn sign(components: &Components) -> Result<Lottery> {
    let mut loads = memory::with_room(components.len())?;
    let mut signatures: Vec<Signature> = Vec::new();
    loads.push(Load::Light { weight: 0 });
    for id in components.ids() {
        // The light successors have no numbers of their own, so this component draws for them.
        let (mut weight, mut lowest) = (components.weights[id as usize], UNDRAWN);
        for &next in components.successors(id) {
            match loads[next as usize] {
                Load::Light { weight: more } => weight = weight.saturating_add(more),
                Load::Heavy { signature } => lower(&mut lowest, signatures[signature as usize]),
            }
        }
        if weight >= HEAVY || lowest != UNDRAWN {
            lower(&mut lowest, (0..).map(|nth| draw(id, nth, weight)));
            // A component that adds few tiles to a large lit area seldom changes the signature.
            if signatures.last() != Some(&lowest) {
                signatures.try_push(lowest)?;
            }
            loads.push(Load::Heavy { signature: signatures.len() as u32 - 1 });
        } else {
            loads.push(Load::Light { weight });
        }
    }
    Ok(Lottery { loads, signatures })
}

#[inline(always)]
fn lower(signature: &mut Signature, numbers: impl IntoIterator<Item = u16>) {
    for (lowest, number) in signature.iter_mut().zip(numbers) {
        *lowest = number.min(*lowest);
    }
}

/// A random number divided by `weight`, on a logarithmic scale.
#[inline(always)]
fn draw(id: ComponentId, nth: u32, weight: u32) -> u16 {
    let seed = id.wrapping_mul(DRAWS as u32) + nth;
    let mixed = seed.wrapping_mul(0x9E37_79B1);
    let random = (mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B);
    // The offset keeps the difference above zero.
    (logarithm(random) + 31 * STEPS - logarithm(weight)) as u16
}

/// About `STEPS` × log₂ `value`, plus a constant. A float's bits are its exponent and then its
/// fraction, which is close enough.
#[inline(always)]
fn logarithm(value: u32) -> u32 {
    // Vector units convert only signed numbers.
    let half = (value >> 1 | 1) as i32;
    (half as f32).to_bits() >> (f32::MANTISSA_DIGITS - 1 - STEPS.ilog2())
}
