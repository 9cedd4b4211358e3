//! Strands that light each other form a **component** (a strongly connected component). The
//! components form a graph with no loops (the condensation, a DAG).
//!
//! This is the path-based search for strongly connected components, without recursion, and only
//! over the strands that some entry reaches. A component is finished after all that it lights, so
//! **a component lights only components with lower ids**. Every later stage leans on that order.

use std::ops::Range;

use prefetch_index::prefetch_index;

use super::strands::{IN_A_LINE, Strand, StrandId};
use crate::memory::{Result, TryPush};
use crate::pages::Pages;

pub type ComponentId = u32;

/// The empty component that stands for every strand no entry reaches.
pub const DARK: ComponentId = 0;

/// While a strand is on the path, its mark is this bit and its place there. Afterwards the mark is
/// its component.
const ON_PATH: u32 = 1 << 31;

/// The search waits on memory at every step, and mostly comes to a strand's neighbours in its row
/// later. So it fetches this many at once.
const NEIGHBOURS: usize = 16;

pub struct Components {
    /// The component of each strand.
    pub of_strand: Pages<ComponentId>,
    /// The component that each entry lights, in entry order.
    pub of_entry: Vec<ComponentId>,
    /// The summed length of each component's strands.
    pub weights: Vec<u32>,
    /// Where each component starts among the members and the successors, and then where they end.
    starts: Vec<Offsets>,
    successors: Vec<ComponentId>,
}

#[derive(Clone, Copy, Default)]
struct Offsets {
    members: u32,
    successors: u32,
}

impl Components {
    /// Finds the components, and also their **members**: the strands of one component after another.
    /// The rest of that list is unused.
    #[inline(always)]
    pub fn find(
        strands: &mut [Strand],
        mut entries: Vec<StrandId>,
    ) -> Result<(Self, Pages<StrandId>)> {
        let mut members = Pages::zeroed(strands.len())?;
        let mut search = Search::new(strands, &mut members);
        for entry in &mut entries {
            *entry = search.component_of(*entry)?;
        }
        // The braces free the stacks now, while memory is at its peak.
        let Search { weights, starts, successors, .. } = { search };
        let mut of_strand = Pages::zeroed(strands.len())?;
        of_strand.iter_mut().zip(strands).for_each(|(id, strand)| *id = strand.mark);
        Ok((Self { of_strand, of_entry: entries, weights, starts, successors }, members))
    }

    pub fn len(&self) -> usize {
        self.weights.len()
    }

    /// Every component, each after all that it lights.
    pub fn ids(&self) -> Range<ComponentId> {
        1..self.len() as ComponentId
    }

    #[inline(always)]
    pub fn members(&self, id: ComponentId) -> Range<usize> {
        self.starts[id as usize].members as usize..self.starts[id as usize + 1].members as usize
    }

    /// Starts to bring what is known of this component into the cache.
    #[inline(always)]
    pub fn prefetch(&self, id: ComponentId) {
        prefetch_index(&self.starts, id as usize);
        prefetch_index(&self.weights, id as usize);
    }

    /// The other components that this one lights directly, some perhaps more than once.
    #[inline(always)]
    pub fn successors(&self, id: ComponentId) -> &[ComponentId] {
        let (start, end) = (self.starts[id as usize], self.starts[id as usize + 1]);
        &self.successors[start.successors as usize..end.successors as usize]
    }
}

#[derive(Default)]
struct Search<'a> {
    strands: &'a mut [Strand],
    members: &'a mut [StrandId],
    /// These three are as in [`Components`], for the components that are finished.
    weights: Vec<u32>,
    starts: Vec<Offsets>,
    successors: Vec<ComponentId>,
    /// The strands that have been reached and are in no component yet, and their summed length.
    path: Vec<StrandId>,
    weight: u32,
    /// Strands that those on the path light, still to be visited.
    todo: Vec<StrandId>,
    /// Finished components that those on the path light.
    exits: Vec<ComponentId>,
    roots: Vec<Root>,
}

/// The first strand of what may become a component, as the state of the search on reaching it.
#[derive(Clone, Copy)]
struct Root {
    path: u32,
    weight: u32,
    todo: u32,
    exits: u32,
}

impl<'a> Search<'a> {
    fn new(strands: &'a mut [Strand], members: &'a mut [StrandId]) -> Self {
        let (weights, starts) = (vec![0], vec![Offsets::default(); 2]);
        Self { strands, members, weights, starts, ..Self::default() }
    }

    #[inline(always)]
    fn component_of(&mut self, start: StrandId) -> Result<ComponentId> {
        self.todo.try_push(start)?;
        while let Some(id) = self.todo.pop() {
            // If it was visited while it waited, whatever put it here reaches it that way too.
            if self.strands[id as usize].mark == DARK {
                self.visit(id)?;
            }
            while let Some(root) = self.roots.pop_if(|root| root.todo as usize == self.todo.len()) {
                self.finish(root)?;
            }
        }
        self.exits.clear();
        Ok(self.strands[start as usize].mark)
    }

    #[inline(always)]
    fn visit(&mut self, id: StrandId) -> Result<()> {
        let [path, todo, exits] =
            [self.path.len(), self.todo.len(), self.exits.len()].map(|len| len as u32);
        self.roots.try_push(Root { path, weight: self.weight, todo, exits })?;
        self.path.try_push(id)?;
        let strand = &mut self.strands[id as usize];
        strand.mark = ON_PATH | path;
        self.weight += strand.length;

        let lights = strand.lights;
        let block = id as usize / NEIGHBOURS * NEIGHBOURS;
        for line in 0..NEIGHBOURS / IN_A_LINE {
            prefetch_index(&*self.strands, block + line * IN_A_LINE);
        }
        // Both marks are fetched before either is looked at, so that their cache misses overlap.
        for (lit, mark) in lights.map(|lit| (lit, self.strands[lit as usize].mark)) {
            if mark == DARK {
                self.todo.try_push(lit)?;
            } else if mark & ON_PATH != 0 {
                // A loop: everything on the path since that strand is one component.
                while self.roots.pop_if(|root| root.path > mark - ON_PATH).is_some() {}
            } else {
                self.exits.try_push(mark)?;
            }
        }
        Ok(())
    }

    /// Makes a component of the path from `root` on.
    #[inline(always)]
    fn finish(&mut self, root: Root) -> Result<()> {
        let Self { weights, starts, successors, .. } = self;
        let component = weights.len() as ComponentId;
        let mut members = starts[component as usize].members;
        for &member in &self.path[root.path as usize..] {
            self.strands[member as usize].mark = component;
            self.members[members as usize] = member;
            members += 1;
        }
        for &exit in &self.exits[root.exits as usize..] {
            successors.try_push(exit)?;
        }
        weights.try_push(self.weight - root.weight)?;
        starts.try_push(Offsets { members, successors: successors.len() as u32 })?;

        self.path.truncate(root.path as usize);
        self.weight = root.weight;
        self.exits.truncate(root.exits as usize);
        self.exits.try_push(component)
    }
}
