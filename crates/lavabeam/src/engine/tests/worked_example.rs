//! `docs/engine.md` takes one grid through every stage. Each of its drawings is made here.

use super::*;
use crate::engine::components::ComponentId;
use crate::engine::floor::Floor;
use crate::engine::strands::StrandId;
use crate::grid::Direction::{Down, Up};
use crate::grid::Grid;

const GRID: &str = "-....\n|.\\..\n-.|./\n.....\n";

/// The sweep's last strand is on no tile.
const SPARE: StrandId = 1;

fn assert_documented(drawing: &str) {
    let doc = include_str!("../../../../../docs/engine.md").replace('\r', "");
    let lines: Vec<&str> = drawing.lines().map(str::trim_end).collect();
    let drawing = lines.join("\n");
    assert!(doc.contains(&drawing), "docs/engine.md lacks:\n{drawing}\n");
}

fn letter(strand: StrandId) -> char {
    char::from(b'a' + strand as u8)
}

fn strand(letter: char) -> StrandId {
    StrandId::from(letter) - StrandId::from('a')
}

fn words(items: impl Iterator<Item = impl ToString>) -> String {
    items.map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

/// Maps of the grid, side by side under their titles.
fn maps(size: Size, maps: &[(&str, &dyn Fn(Point) -> char)]) -> String {
    let titles = maps.iter().map(|(title, _)| format!("{title:13}"));
    let row = |row| {
        let of = |map: &dyn Fn(Point) -> char| {
            words((0..size.cols as i32).map(|col| map(Point::new(row, col))))
        };
        words(maps.iter().map(|(_, map)| format!("{:13}", of(map)))) + "\n"
    };
    words(titles) + "\n" + &(0..size.rows as i32).map(row).collect::<String>()
}

/// For each tile, the strands that own its `across` and its `down` bit.
fn owners(network: &Network<'_>) -> Grid<[char; 2]> {
    let mut owners = Grid::filled(network.tiles.size, ['?'; 2]);
    let strands = network.components.of_strand.len() - SPARE as usize;
    let mut all = crate::pages::Pages::zeroed(strands).unwrap();
    all.iter_mut().zip(0..).for_each(|(member, strand)| *member = strand);
    let origins = origins::Origins::new(network.tiles, &network.row_starts, all).unwrap();
    for (strand, origin) in (0..).zip(origins.of(0..strands)) {
        let mut floor = Floor::dark(network).unwrap();
        floor.flip(origin);
        for (point, owners) in &mut owners {
            let lit = floor.lit[point.row as usize];
            for (owner, bits) in owners.iter_mut().zip([lit.across, lit.down]) {
                if bits >> point.col & 1 == 1 {
                    *owner = letter(strand);
                }
            }
        }
    }
    owners
}

#[test]
fn packing() {
    let contraption: Contraption = GRID.parse().unwrap();
    let word = |at: Point| contraption.packed().words[at.row as usize];
    let bit = |bits: u64, at: Point| if bits >> at.col & 1 == 1 { '1' } else { '0' };
    assert_documented(&maps(
        contraption.size(),
        &[
            ("tiles", &|at| contraption.get(at).unwrap().symbol()),
            ("optics", &|at| bit(word(at).optics, at)),
            ("ends_row", &|at| bit(word(at).ends_row, at)),
            ("ends_col", &|at| bit(word(at).ends_col, at)),
        ],
    ));
}

#[test]
fn strands() {
    let contraption: Contraption = GRID.parse().unwrap();
    let Sweep { strands, entries, .. } = sweep(&contraption, Level::new());
    let owners = owners(&network(&contraption, Level::new()));
    let Size { rows, cols } = contraption.size();

    // A `/` or `-` has no bit for the strand above it, but in this grid none comes round a `\`.
    let above = |at: Point| match contraption.get(at) {
        _ if at.row == 0 => letter(at.col as StrandId),
        Some(Tile::ForwardMirror | Tile::HorizontalSplitter) => owners[at + Up][1],
        _ => owners[at][1],
    };
    let mut drawing = Grid::filled(Size::new(2 * rows + 1, 4 * cols + 1), ' ');
    for at in contraption.size().points() {
        let middle = Point::new(2 * at.row + 1, 4 * at.col + 2);
        drawing[middle] = contraption.get(at).unwrap().symbol();
        drawing[middle + Up] = above(at);
        drawing[middle - Point::new(0, 2)] = owners[at][0];
        // The next tile overwrites these, unless this one is on the edge.
        drawing[middle + Point::new(0, 2)] = letter(entries[cols + at.row as usize]);
        drawing[middle + Down] = letter(entries[cols + rows + at.col as usize]);
    }
    assert_documented(&drawing.to_string());

    let row = |title: &str, cell: &dyn Fn(StrandId) -> String| {
        format!("{title:7}")
            + &words((0..strands.len() as StrandId - SPARE).map(|id| format!("{:>3}", cell(id))))
            + "\n"
    };
    let lights = |id: StrandId| {
        let others = strands[id as usize].lights.into_iter().filter(|&lit| lit != id);
        others.map(letter).collect()
    };
    let table = [
        row("strand", &|id| letter(id).to_string()),
        row("length", &|id| strands[id as usize].length.to_string()),
        row("lights", &lights),
    ];
    assert_documented(&table.concat());
    assert_documented(&maps(
        contraption.size(),
        &[("across", &|at| owners[at][0]), ("down", &|at| owners[at][1])],
    ));
}

#[test]
fn components() {
    let contraption: Contraption = GRID.parse().unwrap();
    let network = network(&contraption, Level::new());
    let (components, mut relay) = (&network.components, Relay::new(&network).unwrap());
    let row = |id: ComponentId| {
        let members = (0..).zip(&*components.of_strand).filter(|&(_, &of)| of == id);
        let members = words(members.map(|(strand, _)| letter(strand)));
        let (weight, lights) =
            (components.weights[id as usize], words(components.successors(id).iter()));
        format!("| {id} | {members} | {weight} | {lights} | {} |\n", relay.count(id))
    };
    assert_documented(&components.ids().map(row).collect::<String>());
}

#[test]
fn the_hub() {
    let contraption: Contraption = GRID.parse().unwrap();
    let owners = owners(&network(&contraption, Level::new()));
    let Sweep { mut strands, entries, .. } = sweep(&contraption, Level::new());
    let counts = traced(&contraption);
    let mut flood = Flood::new(&mut strands);
    let mut hub = StrandSet::empty(flood.strands.len()).unwrap();
    hub.insert(strand('i'));
    flood.light(&mut hub, 1).unwrap();

    let mut best = Vec::new();
    flood.remainder(strand('e'), |id| best.push(id)).unwrap();
    let is_lit = |owner: char| flood.strands[strand(owner) as usize].mark >= flood::LIT;
    let is_left = |owner: char| best.contains(&strand(owner));
    let shade = |is_on: bool| if is_on { '#' } else { '.' };
    let hub = |at: Point| owners[at].into_iter().any(is_lit);
    let remainder = |at: Point| owners[at].into_iter().any(is_left);
    assert_documented(&maps(
        contraption.size(),
        &[
            ("hub's light", &|at| shade(hub(at))),
            ("remainder", &|at| shade(remainder(at))),
            ("both", &|at| shade(hub(at) || remainder(at))),
        ],
    ));

    let energized = contraption.size().points().filter(|&at| hub(at)).count() as u32;
    let row = |name: char| {
        let index = entries.iter().position(|&start| start == strand(name)).unwrap();
        let entry = contraption.entries().nth(index).unwrap();
        let mut found = Vec::new();
        let reach = flood.remainder(strand(name), |id| found.push(letter(id))).unwrap();
        let remainder = words(found.into_iter());
        let hub = if reach.met_light { energized } else { 0 };
        let (weight, count) = (reach.weight, counts[index]);
        format!("| `{entry}` | {remainder} | {hub} + {weight} | {count} |\n")
    };
    assert_documented(&['e', 'k', 'a', 'b'].map(row).concat());
}

#[test]
fn the_relay_and_the_lanes() {
    let contraption: Contraption = GRID.parse().unwrap();
    let network = network(&contraption, Level::new());
    let owners = owners(&network);
    let component = |name: char| network.components.of_strand[strand(name) as usize];
    let lit_from = |name: char| {
        let mut relay = Relay::new(&network).unwrap();
        relay.count(component(name));
        let owners = &owners;
        move |at: Point| owners[at].into_iter().any(|owner| relay.is_lit(component(owner)))
    };

    let (from, to) = (lit_from('e'), lit_from('k'));
    let change = |at| match (from(at), to(at)) {
        (true, true) => '#',
        (true, false) => '-',
        (false, true) => '+',
        (false, false) => '.',
    };
    assert_documented(&maps(contraption.size(), &[("e to k", &change)]));

    let lanes = ['e', 'b', 'n'].map(lit_from);
    let mask = |at| lanes.iter().rfold(0, |mask, is_lit| 2 * mask + u8::from(is_lit(at)));
    assert_documented(&maps(contraption.size(), &[("masks", &|at| char::from(b'0' + mask(at)))]));
}
