//! The engine's promises about work, in its own measure of it. No clock is involved.

use super::shapes::{buses, cascade, walled};
use super::*;
use crate::engine::lanes::LANES;
use crate::packed::WORD;

/// The work of the relay and of the lanes for every entry, in the order of the tour.
pub fn effort(network: &Network<'_>, batch_work: u64) -> [u64; 2] {
    let sources = network.components.of_entry.iter().copied();
    let order = tour::tour(Lottery::new(network).unwrap(), sources).unwrap();
    let mut worker = Worker::new(network, Relay::new(network).unwrap(), batch_work);
    worker.count(order.iter().zip(&mut vec![0; order.len()])).unwrap();
    [worker.relay.work, worker.lanes_work]
}

/// With so much credit that the lanes never step in.
fn relay_alone(network: &Network<'_>) -> u64 {
    effort(network, 1 << 40)[0]
}

fn lanes_alone(network: &Network<'_>) -> u64 {
    network.components.of_entry.len().div_ceil(LANES) as u64 * lanes::work(network)
}

#[test]
fn where_no_order_helps_the_lanes_bound_the_work() {
    let contraption = buses(Size::new(3000, 30), 1);
    let network = network(&contraption, Level::new());
    let bound = 3 * lanes_alone(&network) / 2;
    let effort = effort(&network, lanes::work(&network));
    assert!(effort[0] + effort[1] <= bound, "{effort:?} against {bound}");
    assert!(relay_alone(&network) > bound, "this grid is too easy to show anything");
}

#[test]
fn the_tour_lights_each_region_about_once() {
    let contraption = walled(Size::new(300, 800), 100, 1);
    let network = network(&contraption, Level::new());
    let area = contraption.size().area() as u64;
    let mut along_the_edge = Relay::new(&network).unwrap();
    for &id in &network.components.of_entry {
        along_the_edge.count(id);
    }
    assert!(relay_alone(&network) <= 4 * area, "{} for {area} tiles", relay_alone(&network));
    assert!(along_the_edge.work > 30 * area, "this grid is too easy to show anything");
}

#[test]
fn the_tour_keeps_the_order_of_cones_that_lie_side_by_side() {
    let contraption = cascade(Size::new(600, 600));
    let network = network(&contraption, Level::new());
    let area = contraption.size().area() as u64;
    assert!(relay_alone(&network) <= 11 * area, "{} for {area} tiles", relay_alone(&network));
}

#[test]
fn the_short_cut_serves_nearly_every_grid_of_the_puzzles_kind() {
    let gives_up = |&seed: &u64| {
        let contraption = crate::generate(Size::new(110, 110), 0.1, seed).unwrap();
        let mut sweep = sweep(&contraption, Level::new());
        shortcut::maximum(&mut sweep, 0, Level::new(), Sizes::TUNED).is_err()
    };
    let seeds: Vec<u64> = (0..200).filter(gives_up).collect();
    assert!(seeds.len() <= 4, "it gave up on {seeds:?}");
}

#[test]
fn an_estimate_that_stops_at_once_still_pays_for_its_row() {
    let contraption = crate::generate(Size::new(2, 100 * WORD), 0.0, 1).unwrap();
    let mut sweep = sweep(&contraption, Level::new());
    let mut hub = Hub::find(&mut sweep, 0, Level::new(), Sizes::TUNED).unwrap();
    let before = hub.credit;
    hub.estimate(hub.entries[0], u32::MAX).unwrap();
    assert!((100..200).contains(&(before - hub.credit)), "it paid {}", before - hub.credit);
}

#[test]
fn the_short_cut_gives_up_soon_where_there_are_many_hubs() {
    let contraption = walled(Size::new(300, 800), 100, 1);
    let mut sweep = sweep(&contraption, Level::new());
    let mut hub = Hub::find(&mut sweep, 0, Level::new(), Sizes::TUNED).unwrap();
    let entries = hub.entries;
    let served = entries.chunks(1).take_while(|start| hub.bounds(start).is_ok()).count();
    assert!(served < entries.len() / 4, "it went on for {served} entries");
}

#[test]
fn the_short_cut_gives_up_inside_the_first_large_cone() {
    let contraption = cascade(Size::new(1200, 1200));
    let flooded = |sweep: Sweep<'_>| sweep.strands.iter().filter(|strand| strand.mark != 0).count();
    let mut tried = sweep(&contraption, Level::new());
    let mut hub = Hub::find(&mut tried, 0, Level::new(), Sizes::TUNED).unwrap();
    let entries = hub.entries;
    let &last = entries.iter().find(|&&start| hub.bounds(&[start]).is_err()).unwrap();
    let mut whole = sweep(&contraption, Level::new());
    Flood::new(&mut whole.strands).explore(last, |_| {}).unwrap();
    let (tried, cone) = (flooded(tried), flooded(whole));
    assert!(tried < cone / 2, "it flooded {tried} strands, and the cone has {cone}");
}
