//! Lists that grow with the grid are made here, so that running out of memory is an error and not
//! the end of the process.

#![expect(clippy::missing_errors_doc, reason = "the only error here is a lack of memory")]

use crate::grid::{Grid, Size};

/// The system would not give the memory that a grid needs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, thiserror::Error)]
#[error("the grid is too large for the memory available")]
#[non_exhaustive]
pub struct OutOfMemory;

pub type Result<T> = std::result::Result<T, OutOfMemory>;

/// Asks for `bytes` and gives them back, ahead of work that has no way to report a refusal.
pub fn ensure_room(bytes: usize) -> Result<()> {
    // The compiler may remove an allocation that nothing uses.
    std::hint::black_box(with_room::<u8>(bytes)?);
    Ok(())
}

/// An empty list that takes `len` items without growing.
pub fn with_room<T>(len: usize) -> Result<Vec<T>> {
    let mut list = Vec::new();
    list.try_reserve_exact(len).map_err(|_| OutOfMemory)?;
    Ok(list)
}

/// A list of `len` copies of `item`.
pub fn filled<T: Clone>(len: usize, item: T) -> Result<Vec<T>> {
    let mut list = with_room(len)?;
    list.resize(len, item);
    Ok(list)
}

/// A grid of copies of `cell`.
#[expect(clippy::missing_panics_doc, reason = "the list has the grid's size")]
pub fn grid<T: Clone>(size: Size, cell: T) -> Result<Grid<T>> {
    Ok(Grid::from_vec(size, filled(size.area(), cell)?).expect("there is a cell for each point"))
}

/// The `items` as a list.
pub fn collect<T>(items: impl ExactSizeIterator<Item = T>) -> Result<Vec<T>> {
    let mut list = with_room(items.len())?;
    list.extend(items);
    Ok(list)
}

/// All of a scratch `list`, made at least `len` long.
#[inline(always)]
pub fn lengthen(list: &mut Vec<u32>, len: usize) -> Result<&mut [u32]> {
    if list.len() < len {
        // Enough that a real input needs no second call.
        resize(list, len.max(list.len() * 3 / 2).max(1280))?;
    }
    Ok(list)
}

#[cold]
fn resize(list: &mut Vec<u32>, len: usize) -> Result<()> {
    list.try_reserve_exact(len - list.len()).map_err(|_| OutOfMemory)?;
    list.resize(len, 0);
    Ok(())
}

/// A list that can refuse to grow.
pub trait TryPush<T> {
    /// [`Vec::push`], unless memory runs out.
    fn try_push(&mut self, item: T) -> Result<()>;
}

impl<T> TryPush<T> for Vec<T> {
    #[inline(always)]
    fn try_push(&mut self, item: T) -> Result<()> {
        if self.len() == self.capacity() {
            grow(self)?;
            self.push(item);
        } else {
            // On its own, so that the compiler sees that this `push` needs no check.
            self.push(item);
        }
        Ok(())
    }
}

#[cold]
fn grow<T>(list: &mut Vec<T>) -> Result<()> {
    list.try_reserve(1).map_err(|_| OutOfMemory)
}

/// For the functions whose signatures have no place for the error.
///
/// # Panics
/// If memory has run out.
#[track_caller]
pub fn or_panic<T>(result: Result<T>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => panic!("{error}"),
    }
}
