//! Strands that light each other form a component, and the components form a graph with no loops.
//!
//! This is the path-based search for strongly connected components, without recursion, and only
//! over the strands that some entry reaches. A component is finished after all that it lights, so
//! **a component lights only components with lower ids**. Every later stage leans on that order.

use std::ops::Range;

use super::strands::{StrandId, Strands};

pub type ComponentId = u32;

/// The empty component that stands for every strand no entry reaches.
pub const DARK: ComponentId = 0;

/// While a strand is on the path, its mark is this bit and its place there. Afterwards the mark is
/// its component.
const ON_PATH: u32 = 1 << 31;

pub struct Components {
    /// The component of each strand.
    pub of_strand: Vec<ComponentId>,
    /// The component that each entry lights, in entry order.
    pub of_entry: Vec<ComponentId>,
    /// The summed length of each component's strands.
    pub weights: Vec<u32>,
    /// Where each component starts in the two lists below, and then where they end.
    starts: Vec<Offsets>,
    members: Vec<StrandId>,
    successors: Vec<ComponentId>,
}

#[derive(Clone, Copy, Default)]
struct Offsets {
    members: u32,
    successors: u32,
}

/// The first strand of what may become a component, as the heights of the stacks on reaching it.
#[derive(Clone, Copy)]
struct Root {
    path: u32,
    todo: u32,
    exits: u32,
    weight: u32,
}

impl Components {
    #[inline(always)]
    pub fn find(Strands { mut strands, mut entries }: Strands) -> Self {
        let room = strands.len().min(4096);
        let mut weights: Vec<u32> = Vec::with_capacity(room);
        let mut starts: Vec<Offsets> = Vec::with_capacity(room);
        weights.push(0);
        starts.extend([Offsets::default(); 2]);
        let mut members: Vec<StrandId> = Vec::with_capacity(strands.len());
        let mut successors: Vec<ComponentId> = Vec::with_capacity(room);

        let mut path: Vec<StrandId> = Vec::with_capacity(room);
        let mut todo: Vec<StrandId> = Vec::with_capacity(room);
        let mut exits: Vec<ComponentId> = Vec::with_capacity(room);
        let mut roots: Vec<Root> = Vec::with_capacity(room);
        let mut weight = 0;
        for entry in &mut entries {
            todo.push(*entry);
            while let Some(id) = todo.pop() {
                let strand = &mut strands[id as usize];
                if strand.mark == DARK {
                    let place = path.len() as u32;
                    roots.push(Root {
                        path: place,
                        todo: todo.len() as u32,
                        exits: exits.len() as u32,
                        weight,
                    });
                    strand.mark = ON_PATH | place;
                    weight += strand.length;
                    path.push(id);
                    let lights = strand.lights;
                    let marks = lights.map(|lit| strands[lit as usize].mark);
                    for (lit, mark) in lights.into_iter().zip(marks) {
                        if mark == DARK {
                            todo.push(lit);
                        } else if mark & ON_PATH != 0 {
                            // A loop: everything on the path since that strand is one component.
                            while roots.pop_if(|root| root.path > mark - ON_PATH).is_some() {}
                        } else {
                            exits.push(mark);
                        }
                    }
                }

                while let Some(root) = roots.pop_if(|root| root.todo as usize == todo.len()) {
                    let component = weights.len() as ComponentId;
                    for &member in &path[root.path as usize..] {
                        strands[member as usize].mark = component;
                        members.push(member);
                    }
                    path.truncate(root.path as usize);
                    for &exit in &exits[root.exits as usize..] {
                        successors.push(exit);
                    }
                    exits.truncate(root.exits as usize);
                    exits.push(component);
                    weights.push(weight - root.weight);
                    weight = root.weight;
                    starts.push(Offsets {
                        members: members.len() as u32,
                        successors: successors.len() as u32,
                    });
                }
            }
            exits.clear();
            *entry = strands[*entry as usize].mark;
        }
        drop((path, todo, exits, roots));
        let mut of_strand: Vec<ComponentId> =
            strands.into_iter().map(|strand| strand.mark).collect();
        of_strand.shrink_to_fit();
        Self { of_strand, of_entry: entries, weights, starts, members, successors }
    }

    pub fn len(&self) -> usize {
        self.weights.len()
    }

    /// Every component, each after all that it lights.
    pub fn ids(&self) -> Range<ComponentId> {
        1..self.len() as ComponentId
    }

    #[inline(always)]
    pub fn members(&self, id: ComponentId) -> &[StrandId] {
        let (start, end) = (self.starts[id as usize], self.starts[id as usize + 1]);
        &self.members[start.members as usize..end.members as usize]
    }

    /// The other components that this one lights directly, some perhaps more than once.
    #[inline(always)]
    pub fn successors(&self, id: ComponentId) -> &[ComponentId] {
        let (start, end) = (self.starts[id as usize], self.starts[id as usize + 1]);
        &self.successors[start.successors as usize..end.successors as usize]
    }
}
