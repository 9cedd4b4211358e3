//! The ways in which a grid can be handed to a solver.

use super::format::{Format, Twist};
use super::places::Place;
use crate::check::host::{File, Input, Plan};
use crate::check::runs::Handout;
use crate::mistakes::grids;
use lavabeam::Contraption;

const MOST_PLACES: usize = 32;
/// So many of the nearest places are tried alone.
const MOST_ALONE: usize = 4;

/// The places for a grid in the solver's project.
pub struct Places {
    /// Those that may be real inputs come first, and otherwise the nearest.
    pub all: Vec<Place>,
    /// The input to try on a solver that opens none.
    pub unread_input: Option<Input>,
    /// The files that have places.
    files: Vec<File>,
}

/// How grids are handed to the solver. They are always on standard input too.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Wiring {
    /// The places that hold them, by index. The others keep the user's own grids.
    pub served: Vec<usize>,
    pub only_side: Option<usize>,
    pub twists: Vec<Twist>,
}

impl Wiring {
    /// `grid` at the size that the solver takes, unless it is too large for that.
    pub fn resized(&self, grid: &Contraption) -> Option<Contraption> {
        self.only_side.map_or_else(|| Some(grid.clone()), |side| grids::resized(grid, side))
    }
}

impl Places {
    pub fn new(plan: &Plan) -> Self {
        let (mut files, mut places): (Vec<File>, Vec<Place>) = match &plan.reads {
            Some(file) => (vec![file.clone()], vec![Place::whole(file)]),
            None => (plan.files.clone(), plan.files.iter().flat_map(Place::all_in).collect()),
        };
        places.sort_by_key(|place| !place.holds_input());
        places.truncate(MOST_PLACES);
        files.retain(|file| places.iter().any(|place| place.file == file.name));
        let mut project = Self { all: places, unread_input: None, files };
        project.unread_input = plan.own.clone().or_else(|| project.only_input(&plan.files));
        project
    }

    pub fn input_at(&self, place: &Place) -> Option<Input> {
        place.input(&self.files.iter().find(|file| file.name == place.file)?.text)
    }

    /// The format of standard input.
    pub fn piped_format(&self) -> Format {
        self.unread_input.as_ref().map_or(Format::USUAL, |own| Format::of(&own.text))
    }

    pub fn indices(&self, is_wanted: impl Fn(&Place) -> bool) -> Vec<usize> {
        (0..self.all.len()).filter(|&index| is_wanted(&self.all[index])).collect()
    }

    /// The sets of places to try, the best first. Our grids are cheaper in files than in source that
    /// has to be built again, and wherever they are, the solver can't hang on a grid of its own. But
    /// one that first checks the example has to keep that.
    pub fn servings(&self) -> Vec<Vec<usize>> {
        let wide = [
            self.indices(|place| place.literal.is_none()),
            self.indices(|_| true),
            self.indices(Place::holds_input),
        ];
        let alone = (0..self.all.len().min(MOST_ALONE)).map(|index| vec![index]);
        let mut servings: Vec<Vec<usize>> = Vec::new();
        for serving in wide.into_iter().chain(alone) {
            if !servings.contains(&serving) {
                servings.push(serving);
            }
        }
        servings
    }

    pub fn has_crlf(&self) -> bool {
        self.piped_format().has_crlf || self.all.iter().any(|place| place.format.has_crlf)
    }

    /// The sides of the user's first few grids, which a solver may have written into its code.
    pub fn sides(&self) -> Vec<usize> {
        const SMALLEST: usize = 7;
        let own = self.unread_input.iter().map(|own| &own.contraption);
        let grids = own.chain(self.all.iter().filter_map(|place| place.grid.as_ref()));
        grids.map(|grid| grid.size().rows).filter(|&side| side >= SMALLEST).take(3).collect()
    }

    /// The nearest thing to `grid` that the solver can be given, and how. This is the one place where a
    /// grid is adapted: to the solver's only size, or with a rim of empty floor if a backslash on its own
    /// rim would escape a quote in the source.
    pub fn handout(&self, wiring: &Wiring, grid: &Contraption) -> Option<(Contraption, Handout)> {
        let written = |grid: Contraption| {
            let text = self.piped_format().twisted(&wiring.twists).file(&grid);
            let handout = self.handout_of(wiring, text, |index| {
                self.all[index].text_for(&grid, &wiring.twists)
            })?;
            Some((grid, handout))
        };
        let with_rim = || {
            let side = wiring.only_side.unwrap_or(grid.size().rows + 1);
            (side > grid.size().cols).then(|| written(grids::padded(grid, side)))?
        };
        written(wiring.resized(grid)?).or_else(with_rim)
    }

    /// `text` on standard input, and in each place that is served what `text_at` gives for its index.
    pub fn handout_of(
        &self,
        wiring: &Wiring,
        text: String,
        text_at: impl Fn(usize) -> Option<String>,
    ) -> Option<Handout> {
        let span =
            |index: usize| self.all[index].literal.as_ref().map(|literal| literal.span.clone());
        let mut served = wiring.served.clone();
        // From the end, so that the spans of a file's other places hold.
        served.sort_by_key(|&index| std::cmp::Reverse(span(index).map(|span| span.start)));
        let mut files = Vec::new();
        for file in &self.files {
            let mut changed = None;
            for &index in served.iter().filter(|&&index| self.all[index].file == file.name) {
                let File { text, .. } = changed.get_or_insert_with(|| file.clone());
                text.replace_range(span(index).unwrap_or(0..text.len()), &text_at(index)?);
            }
            files.extend(changed);
        }
        Some(Handout { text, files })
    }

    /// The project's one real input. A folder with another program in it is a neighbour's.
    fn only_input(&self, files: &[File]) -> Option<Input> {
        let solvers_folder = files.first().map(|file| folder_of(&file.name));
        let is_neighbours = |folder: &str| {
            let has_program =
                files.iter().any(|file| folder_of(&file.name) == folder && is_program(&file.name));
            has_program && !folder.is_empty() && Some(folder) != solvers_folder
        };
        let places = self.all.iter().filter(|place| !is_neighbours(folder_of(&place.file)));
        let mut inputs = places.filter_map(|place| self.input_at(place));
        let first = inputs.next()?;
        inputs.all(|other| other.contraption == first.contraption).then_some(first)
    }
}

fn folder_of(name: &str) -> &str {
    name.rsplit_once('/').map_or("", |(folder, _)| folder)
}

fn is_program(name: &str) -> bool {
    const DATA: [&str; 9] = ["txt", "in", "input", "out", "dat", "data", "test", "sample", "md"];
    let extension = std::path::Path::new(name).extension().and_then(|extension| extension.to_str());
    extension.is_some_and(|extension| !DATA.contains(&extension))
}
